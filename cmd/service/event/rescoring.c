#include "cmd/service/event/rescoring.h"

#include "lib/checklist/fide_mode.h"
#include "lib/event/paired_scores.h"
#include "lib/event/reported/scoring.h"
#include "lib/event_edit/amend.h"
#include "lib/pairing/pairing.h"

MESSAGE(MSG_RESCORING_POINTS,
        "the event's results are scored anew: its points change from {before} to {now}");
MESSAGE(MSG_RESCORING_MATCH_POINTS,
        "the event's matches are scored anew: their points change from {before} to {now}");
MESSAGE(MSG_RESCORING_GAME, "the event has results, and its game changes from {before} to {now}");
MESSAGE(MSG_RESCORING_RULES,
        "the event has results, and its rules change from '{before}' to '{now}'");

struct rescoring rescoring_start(const struct event *event)
{
    struct rescoring scored = {event->points, scoring_of_event(event).game,
                               .match_points = event->matches.points};

    ruleset_for(NULL, scored.game, slice_of(event->info[INFO_RULES]), &scored.rules, NULL);
    return scored;
}

static bool has_results(const struct event *event)
{
    for (int round = event_paired_rounds(event); round >= 1; round--)
        if (amend_has_results(event, round))
            return true;
    return false;
}

/* As --points takes them. */
static void add_points(const struct rescoring *scored, struct buffer *out)
{
    const struct point_system *p = &scored->points;

    buffer_printf(out, "%s,%s,%s", event_points_text(p->win).text, event_points_text(p->draw).text,
                  event_points_text(p->loss).text);
    if (p->pairing_bye != p->win)
        buffer_printf(out, ",%s", event_points_text(p->pairing_bye).text);
}

static void add_match_points(const struct rescoring *scored, struct buffer *out)
{
    match_points_write(&scored->match_points, out);
}

static void add_game(const struct rescoring *scored, struct buffer *out)
{
    buffer_add_string(out, scored->game->name);
}

static void add_rules(const struct rescoring *scored, struct buffer *out)
{
    ruleset_write_tag(&scored->rules, out);
}

struct rescoring_part {
    const char *name; /* in the log */
    void (*add)(const struct rescoring *scored, struct buffer *out);
    const struct message_code *warning; /* or NULL */
};

static void report_part(struct event_edit *edit, struct rescoring_part part,
                        const struct rescoring *before, const struct rescoring *now)
{
    struct buffer was = {0}, is = {0};

    part.add(before, &was);
    part.add(now, &is);
    if (part.warning)
        event_job_report(edit->job, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, edit->name,
                         part.warning, &was, &is);
    event_log(edit->event, "before round %d: %s %s in place of %s",
              pairing_published_rounds(edit->event) + 1, part.name, buffer_string(&is),
              buffer_string(&was));
    edit->event->failed |= was.failed || is.failed;
    buffer_free(&was);
    buffer_free(&is);
}

void rescoring_report(struct event_edit *edit, const struct rescoring *before)
{
    struct rescoring now = rescoring_start(edit->event);
    bool has_other_points = memcmp(&now.points, &before->points, sizeof(now.points)) != 0;

    if (!has_results(edit->event)) {
        /* Nothing is scored anew, but FIDE wants any change after the start noted. */
        if (has_other_points && event_paired_rounds(edit->event) && checklist_applies(edit->event))
            report_part(edit, (struct rescoring_part){"points", add_points}, before, &now);
        return;
    }
    if (now.game != before->game)
        report_part(edit, (struct rescoring_part){"game", add_game, MSG_RESCORING_GAME}, before,
                    &now);
    else if (!ruleset_equal(&now.rules, &before->rules))
        report_part(edit, (struct rescoring_part){"rules", add_rules, MSG_RESCORING_RULES}, before,
                    &now);
    if (!match_points_equal(&now.match_points, &before->match_points)) {
        report_part(
            edit,
            (struct rescoring_part){"match points", add_match_points, MSG_RESCORING_MATCH_POINTS},
            before, &now);
        paired_scores_forget(edit->event);
    }
    if (has_other_points) {
        report_part(edit, (struct rescoring_part){"points", add_points, MSG_RESCORING_POINTS},
                    before, &now);
        paired_scores_forget(edit->event);
    }
}
