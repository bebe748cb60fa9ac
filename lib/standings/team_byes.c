#include "lib/standings/team_byes.h"

#include <stdlib.h>

MESSAGE(MSG_TEAM_BYE_UNSCORED, "{team} has no match in round {round}, and gets nothing for it");
PLURAL_MESSAGE(MSG_TEAM_BYES_MORE, " (there is {count} more such case)",
               " (there are {count:,} more such cases)");
MESSAGE(MSG_TEAM_BYE_OPTION, "; if that was a bye, --team-bye MATCH,GAME gives its points");
MESSAGE(MSG_TEAM_BYE_UNDECIDED,
        "; it may have been absent, so a bye has to be recorded in the event or the sheet");

/* The first round that is left without points, and how many there are. */
struct unscored_rounds {
    const char *team;
    int round;
    size_t count;
};

/* No team of a Swiss gets the bye twice, so one that misses more rounds has left or come late. */
static bool may_have_had_bye(const struct crosstable *by_matches, const struct crosstable_row *team)
{
    return by_matches->round_robin || team->counts.of[ENTRY_BLANK] == 1;
}

/*
 * By round, the teams without a match that may have had the bye: none if the event records its
 * byes. NULL when out of memory.
 */
static int *count_candidates(const struct crosstable *by_matches)
{
    const struct crosstable_row *teams = by_matches->rows, *end = teams + by_matches->count;
    int *candidates = calloc((size_t)by_matches->rounds + 1, sizeof(*candidates));

    for (const struct crosstable_row *team = teams; team < end; team++)
        if (team->counts.of[ENTRY_PAIRING_BYE])
            return candidates;
    for (const struct crosstable_row *team = teams; candidates && team < end; team++)
        for (size_t i = 0; i < team->result_count; i++)
            candidates[team->results[i].round] +=
                team->results[i].kind == ENTRY_BLANK && may_have_had_bye(by_matches, team);
    return candidates;
}

static void note_unscored(struct unscored_rounds *unscored, const char *team, int round)
{
    if (unscored->count++ == 0 || round < unscored->round) {
        unscored->team = team;
        unscored->round = round;
    }
}

static void report(const struct unscored_rounds *unscored, const struct message_code *advice,
                   const struct sink *sink)
{
    struct message text;

    if (unscored->count == 0)
        return;
    message_set(&text, MSG_TEAM_BYE_UNSCORED, unscored->team, unscored->round);
    if (unscored->count > 1)
        message_append(&text, MSG_TEAM_BYES_MORE, unscored->count - 1);
    message_append(&text, advice);
    sink_report(sink, SEVERITY_NOTE, FINDING_MISSING_DATA, (struct place){0}, &text);
}

static void give_bye(struct crosstable *crosstable, int team, size_t index, event_points points,
                     event_points board_win)
{
    struct crosstable_row *row = &crosstable->rows[team];

    row->results[index].kind = ENTRY_PAIRING_BYE;
    row->results[index].points = points;
    for (int board = 0; board < crosstable->board_count; board++)
        row->boards[board] += board_win;
}

bool team_byes_settle(struct crosstable *by_matches, struct crosstable *by_games,
                      const struct team_options *options, const struct sink *sink)
{
    int *candidates = count_candidates(by_matches);
    struct unscored_rounds byes = {0}, doubtful = {0};

    if (!candidates)
        return false;
    for (int team = 0; team < by_matches->count; team++) {
        struct crosstable_row *row = &by_matches->rows[team];

        for (size_t i = 0; i < row->result_count; i++) {
            int round = row->results[i].round;
            bool is_bye = candidates[round] == 1 && may_have_had_bye(by_matches, row);

            if (row->results[i].kind != ENTRY_BLANK)
                continue;
            if (is_bye && options->sets_bye) {
                event_points board_win = by_games->win / by_games->board_count;

                give_bye(by_matches, team, i, options->bye_match, board_win);
                give_bye(by_games, team, i, options->bye_game, board_win);
                continue;
            }
            row->results[i].kind = by_games->rows[team].results[i].kind = ENTRY_ZERO_BYE;
            /* A round robin's free round is expected, and gives nothing. */
            if (!by_matches->round_robin || options->sets_bye)
                note_unscored(is_bye ? &byes : &doubtful, row->name, round);
        }
    }
    free(candidates);
    crosstable_finish(by_matches);
    crosstable_finish(by_games);
    report(&byes, MSG_TEAM_BYE_OPTION, sink);
    report(&doubtful, MSG_TEAM_BYE_UNDECIDED, sink);
    return true;
}
