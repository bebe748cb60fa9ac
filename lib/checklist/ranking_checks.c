#include "lib/checklist/ranking_checks.h"

#include "lib/checklist/fide_mode.h"
#include "lib/pairing/pairing.h"

MESSAGE(MSG_CHECKLIST_NOT_FINAL, "all rounds are paired, but results are missing: these standings "
                                 "are not final, and FIDE takes no report without them");
MESSAGE(MSG_CHECKLIST_LEAVER, "{name} has left with under half of the games played, and FIDE takes "
                              "such a player out of a round robin; --drop-leavers does");
MESSAGE(MSG_CHECKLIST_OTHER_LOTS, "the lots are drawn anew, and may give another order; without "
                                  "--seed they are the event's own");
PLURAL_MESSAGE(MSG_CHECKLIST_WRONG_RANKS,
               "{count} rank in the file is wrong: {player} has {stated}, and is {rank} by {basis}",
               "{count} ranks in the file are wrong; the first is that of {player}, who has "
               "{stated}, and is {rank} by {basis}");
MESSAGE(MSG_CHECKLIST_BY_POINTS, "points");

/* warn(sink, MSG_CODE, arguments…) */
#define warn(sink, ...) \
    sink_report(sink, SEVERITY_WARNING, FINDING_FIDE_CHECKLIST, (struct place){0}, __VA_ARGS__)

static void review_leavers(const struct crosstable *crosstable, const struct sink *sink)
{
    for (int who = 0; who < crosstable->count; who++) {
        const struct crosstable_row *row = &crosstable->rows[who];

        if (!row->counts.of[ENTRY_PENDING] && crosstable_is_leaver(crosstable, who))
            warn(sink, MSG_CHECKLIST_LEAVER, row->name);
    }
}

/* The games of a team match need not be known, as long as its score is. */
static bool lacks_final_results(const struct standings_table *table, int total_rounds)
{
    const struct crosstable *crosstable =
        table->kind == STANDING_TEAMS ? table->team_crosstable : table->section->crosstable;

    if (crosstable->rounds < total_rounds ||
        (event_is_for_teams(table->section->event) && table->kind != STANDING_TEAMS))
        return false;
    for (int who = 0; who < crosstable->count; who++)
        if (crosstable->rows[who].counts.of[ENTRY_PENDING])
            return true;
    return false;
}

static void review_event_table(const struct standings_table *table, int last_round,
                               const struct sink *sink)
{
    const struct event *event = table->section->event;
    const struct ranking *ranking = table->ranking;
    int total = pairing_total_rounds(event);
    bool is_whole = !last_round || last_round >= total;

    if (is_whole && pairing_is_finished(event) && lacks_final_results(table, total))
        warn(sink, MSG_CHECKLIST_NOT_FINAL);
    if (is_whole && ranking->crosstable->round_robin && table->kind == STANDING_PLAYERS &&
        !event_is_for_teams(event))
        review_leavers(ranking->crosstable, sink);
    if (event->has_seed && ranking->rules.seed != event->seed &&
        tiebreak_list_find(&ranking->rules.tiebreaks, TIEBREAK_LOTS))
        warn(sink, MSG_CHECKLIST_OTHER_LOTS);
}

static void review_table(const struct standings_table *table, int last_round,
                         const struct sink *sink)
{
    const struct section *section = table->section;
    const struct tiebreak *buchholz = tiebreak_list_find_buchholz(&table->ranking->rules.tiebreaks);

    if (section->event ? !checklist_applies(section->event)
                       : !checklist_applies_to_scoring(&section->scoring))
        return;
    if (buchholz && table->ranking->crosstable->round_robin)
        warn(sink, MSG_CHECKLIST_BUCHHOLZ, buchholz->label);
    if (section->event)
        review_event_table(table, last_round, sink);
}

void checklist_review_standings(const struct standings *standings, int last_round,
                                const struct sink *sink)
{
    for (size_t i = 0; i < standings->count; i++) {
        const struct standings_table *table = &standings->tables[i];
        const char *label = table->section->label;
        struct file_sink labelled = {sink, *label ? label : NULL};
        struct sink of_section = file_sink_open(&labelled);

        if (table->owns_ranking)
            review_table(table, last_round, &of_section);
    }
}

struct wrong_ranks {
    int count;
    int number, stated, rank; /* of the best-placed player who has one */
};

/* Those who are level may have any of the places that they share. */
static struct wrong_ranks find_wrong_ranks(const struct ranking *ranking)
{
    struct wrong_ranks wrong = {0};

    for (int i = 0, end = 0; i < ranking->count; i++) {
        const struct placing *placing = &ranking->placings[i];
        const struct player *player = ranking->crosstable->rows[placing->who].player;

        while (end < ranking->count && ranking->placings[end].rank <= placing->rank)
            end++;
        if (!player->rank || (player->rank >= placing->rank && player->rank <= end))
            continue;
        if (wrong.count++ == 0)
            wrong = (struct wrong_ranks){1, player->number, player->rank, placing->rank};
    }
    return wrong;
}

/* Finds none if the event's tie-breaks do not apply to it. False when out of memory. */
static bool rank_anew(const struct event *event, bool drops_leavers, struct wrong_ranks *out)
{
    const struct standings_options options = {
        .tiebreaks = *event->info[INFO_TIEBREAKS] ? NULL : "none", .drops_leavers = drops_leavers};
    struct section_list sections = {0};
    struct standings standings = {0};
    bool has_memory = sections_add_event(
        &sections, event, &(struct section_options){.scoring = scoring_of_event(event)});

    *out = (struct wrong_ranks){0};
    if (has_memory && standings_add(&standings, sections.items, &options, NULL))
        *out = find_wrong_ranks(standings.tables->ranking);
    standings_free(&standings);
    section_list_free(&sections);
    return has_memory;
}

static bool states_ranks(const struct event *event)
{
    for (size_t i = 0; i < event->player_count; i++)
        if (event->players[i].rank)
            return true;
    return false;
}

bool checklist_review_stated_ranks(const struct event *event, const struct sink *sink)
{
    const char *tiebreaks = event->info[INFO_TIEBREAKS];
    struct wrong_ranks wrong, without_leavers;

    if (!states_ranks(event) || event_is_for_teams(event) || event_paired_rounds(event) == 0 ||
        pairing_has_games_out(event) || !checklist_applies(event))
        return true;
    if (!rank_anew(event, false, &wrong))
        return false;
    if (wrong.count && pairing_system_of(event)->cycles) {
        if (!rank_anew(event, true, &without_leavers))
            return false;
        if (without_leavers.count < wrong.count)
            wrong = without_leavers;
    }
    if (wrong.count)
        sink_report(sink, SEVERITY_WARNING, FINDING_RANK_DIFFERS, (struct place){0},
                    MSG_CHECKLIST_WRONG_RANKS, wrong.count, PLAYER_LABEL(event, wrong.number),
                    wrong.stated, wrong.rank,
                    *tiebreaks ? ARGUMENT(tiebreaks) : ARGUMENT(MSG_CHECKLIST_BY_POINTS));
    return true;
}
