#include "cmd/service/event/rank_matches.h"

PLURAL_MESSAGE(MSG_RANK_OTHER_MATCH_LENGTH, "--games: the event has {count} game to a match",
               "--games: the event has {count} games to a match");
MESSAGE(MSG_RANK_NO_MATCHES,
        "no two players meet in a match of several games here, so --match-points need --teams");
MESSAGE(MSG_RANK_MATCHES_NEED_ROUNDS,
        "--match-points needs the round of every game, or its MicroMatch tag, to find its match");
MESSAGE(MSG_RANK_SHORT_MATCH,
        "round {round}, {white} – {black}: the match lacks some of its {games} games");
MESSAGE(MSG_RANK_SHORT_MATCH_WITHOUT_ROUND,
        "{white} – {black}: the match lacks some of its {games} games");
PLURAL_MESSAGE(MSG_RANK_MORE_SHORT_MATCHES, ", and so does {count} other",
               ", and so do {count:,} others");
MESSAGE(MSG_RANK_SHORT_MATCH_GIVES_NOTHING, "; a match gives no points until it is decided");

MESSAGE(MSG_RANK_BYE_IN_ROWS,
        "round {round}: the bye of {player} is for the whole match, and its rows are not added up; "
        "give it one row, with the score of the match or such as '1-0, 1-0'");

bool rank_matches_override(struct event_job *job, struct event *event,
                           const struct section_request *request)
{
    if (request->match_games && request->match_games != event->matches.games &&
        !event_is_for_teams(event))
        return event_job_usage_error(job, MSG_RANK_OTHER_MATCH_LENGTH, event->matches.games);
    if (request->sets_match_points && event->matches.games > 1)
        event->matches.points = request->match_points;
    return true;
}

static bool scores_give_points(struct event_job *job, const struct section *section)
{
    const struct crosstable *crosstable = section->crosstable;
    const struct scoring *scoring = &section->scoring;

    for (int who = 0; who < crosstable->count; who++) {
        const struct crosstable_row *row = &crosstable->rows[who];

        for (size_t i = 0; row->unknown_games && i < row->result_count; i++) {
            const struct round_result *result = &row->results[i];
            struct match_games match = {result->games, result->game_count};

            if (result->opponent != NOBODY &&
                match_games_sum_is_open(match, scoring->win, scoring->draw, scoring->loss))
                return event_job_fail(job, FINDING_BAD_RESULT, NULL, MSG_MATCH_SUM_IS_OPEN,
                                      row->name, crosstable->rows[result->opponent].name);
        }
    }
    return true;
}

/* The same for games that have not been joined into matches. */
static bool reports_give_points(struct event_job *job, const struct section *section)
{
    const struct scoring *scoring = &section->scoring;

    for (size_t i = 1; i < section->report_count; i++) {
        const struct reported_game *a = section->reports[i - 1], *b = section->reports[i];
        const struct event_game match[] = {a->result, b->result};

        if (a->origin.line == b->origin.line &&
            match_games_sum_is_open((struct match_games){match, 2}, scoring->win, scoring->draw,
                                    scoring->loss))
            return event_job_fail(job, FINDING_BAD_RESULT, a->origin.input, MSG_MATCH_SUM_IS_OPEN,
                                  reported_games_player_argument(section->reported, a, WHITE),
                                  reported_games_player_argument(section->reported, a, BLACK));
    }
    return true;
}

static void warn_of_short_matches(struct event_job *job, const struct section *section)
{
    const struct reported_game *game = section->first_short_match;
    struct argument white = reported_games_player_argument(section->reported, game, WHITE);
    struct argument black = reported_games_player_argument(section->reported, game, BLACK);
    struct message text;

    if (game->round)
        message_set(&text, MSG_RANK_SHORT_MATCH, game->round, white, black, section->matches.games);
    else
        message_set(&text, MSG_RANK_SHORT_MATCH_WITHOUT_ROUND, white, black,
                    section->matches.games);
    if (section->short_matches > 1)
        message_append(&text, MSG_RANK_MORE_SHORT_MATCHES, section->short_matches - 1);
    if (section->matches.points.scores_whole)
        message_append(&text, MSG_RANK_SHORT_MATCH_GIVES_NOTHING);
    sink_report(&job->sink, SEVERITY_WARNING, FINDING_MISSING_DATA, origin_place(game->origin),
                &text);
}

static void warn_of_byes_in_rows(struct event_job *job, const struct section *section)
{
    const struct reported_games *reported = section->reported;

    for (size_t i = 0; i < section->report_count; i++) {
        const struct reported_game *bye = section->reports[i], *next = bye + 1;

        if (bye->states_bye_points && bye->result.kinds[WHITE] == ENTRY_PAIRING_BYE &&
            next < reported->games + reported->game_count && next->states_bye_points &&
            next->round == bye->round && next->origin.input == bye->origin.input &&
            next->result.players[WHITE] == bye->result.players[WHITE])
            sink_report(&job->sink, SEVERITY_WARNING, FINDING_BAD_RESULT, origin_place(bye->origin),
                        MSG_RANK_BYE_IN_ROWS, bye->round,
                        reported_games_player_argument(reported, bye, WHITE));
    }
}

bool rank_matches_check(struct event_job *job, const struct section *section,
                        const struct section_request *request)
{
    bool scores_whole = section->matches.points.scores_whole;

    if (request->match_points.scores_whole && !scores_whole)
        return event_job_usage_error(job, section->crosstable->rounds || section->event
                                              ? MSG_RANK_NO_MATCHES
                                              : MSG_RANK_MATCHES_NEED_ROUNDS);
    if (scores_whole && section->games_outside_matches)
        return event_job_usage_error(job, MSG_RANK_MATCHES_NEED_ROUNDS);
    if (section->matches.games > 1 && !scores_whole)
        warn_of_byes_in_rows(job, section);
    if (section->short_matches)
        warn_of_short_matches(job, section);
    return scores_whole || (scores_give_points(job, section) && reports_give_points(job, section));
}
