#include "lib/checklist/fide_mode.h"

#include "lib/base/array.h"
#include "lib/pairing/pairing.h"

MESSAGE(MSG_FIDE_MODE_LEFT, "since round {round}, because {cause}");
MESSAGE(MSG_FIDE_MODE_FORBIDDEN_PAIRS, "forbidden pairs were added after round 1 was paired");
MESSAGE(MSG_FIDE_MODE_OLD_RESULT,
        "a result was changed after the round that followed it had ended");
MESSAGE(MSG_FIDE_MODE_ENDS, "{deed}; the event leaves FIDE mode, and cannot return to it");
MESSAGE(MSG_FIDE_MODE_HAS_ENDED, "{deed}; the event has been out of FIDE mode since round {round}");

static const struct {
    const char *code; /* as the event keeps it */
    const struct message_code *words;
} causes[] = {
    [FIDE_EXIT_FORBIDDEN_PAIRS] = {"late-forbidden-pairs", MSG_FIDE_MODE_FORBIDDEN_PAIRS},
    [FIDE_EXIT_OLD_RESULT] = {"old-result-changed", MSG_FIDE_MODE_OLD_RESULT},
};

static bool are_fide_rules(const struct game *game, struct slice tag)
{
    struct ruleset rules;

    return ruleset_for(NULL, game, tag, &rules, NULL) && rules.book == BOOK_FIDE &&
           ruleset_is_for(&rules, game);
}

bool checklist_applies(const struct event *event)
{
    return are_fide_rules(scoring_of_event(event).game, slice_of(event->info[INFO_RULES]));
}

bool checklist_applies_to_scoring(const struct scoring *scoring)
{
    return are_fide_rules(scoring->game, slice_of(scoring->rules));
}

enum fide_mode fide_mode_of(const struct event *event, struct message *why)
{
    const struct fide_exit *left = &event->fide_exit;

    if (!left->round)
        return checklist_applies(event) ? FIDE_MODE_ON : FIDE_MODE_OTHER_RULES;
    message_set(why, MSG_FIDE_MODE_LEFT, left->round, left->cause);
    for (size_t i = 0; i < ARRAY_LEN(causes); i++)
        if (strcmp(causes[i].code, left->cause) == 0)
            message_set(why, MSG_FIDE_MODE_LEFT, left->round, causes[i].words);
    return FIDE_MODE_LEFT;
}

void fide_mode_leave(struct event *event, enum fide_exit_cause cause, struct message_view deed,
                     const struct sink *sink)
{
    if (event->fide_exit.round) {
        checklist_warn(event, sink, FINDING_FIDE_CHECKLIST, MSG_FIDE_MODE_HAS_ENDED, deed,
                       event->fide_exit.round);
        return;
    }
    event->fide_exit = (struct fide_exit){MAX(pairing_present_round(event), 1), causes[cause].code};
    checklist_warn(event, sink, FINDING_LEFT_FIDE_MODE, MSG_FIDE_MODE_ENDS, deed);
}

void checklist_warn_view(struct event *event, const struct sink *sink, enum finding_code code,
                         struct message_view message)
{
    int round = pairing_present_round(event);
    struct buffer words = {0};

    sink_report_view(sink, SEVERITY_WARNING, code, (struct place){0}, message);
    message_write_view(&words, &catalogue_english, message);
    event_log(event, "%s %d: warning: %s", round ? "round" : "before round", MAX(round, 1),
              buffer_string(&words));
    event->failed |= words.failed;
    buffer_free(&words);
}
