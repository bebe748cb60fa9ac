#include "lib/event_edit/overwrite_check.h"

#include "lib/base/array.h"
#include "lib/event/board_games.h"

MESSAGE(MSG_OVERWRITE_WOULD_LOSE, "the event in this file has a game or a result that the new one "
                                  "lacks: round {round} of {player}");

/* A report file composes accents, so the list that it was made from may have more bytes. */
static bool is_same_name(const char *a, const char *b)
{
    return strlen(a) == strlen(b) ? strcmp(a, b) == 0 : player_names_compare(a, b) == 0;
}

static const char *name_of(const struct event *event, int number)
{
    return number ? event_player(event, number)->name : "";
}

/* Whether each result of the older board is in the newer, with the same colours. */
static bool keeps_games(const struct event *newer, struct board_place now,
                        const struct event *older, struct board_place then)
{
    for (int i = 0, count = board_games_count(older, then); i < count; i++) {
        struct event_game was = board_games_get(older, then, i).game;

        if (!event_game_is_known(&was))
            continue;
        if (i >= board_games_count(newer, now))
            return false;

        struct event_game is = board_games_get(newer, now, i).game;
        if (!event_game_is_known(&is) || memcmp(was.kinds, is.kinds, sizeof(was.kinds)) != 0 ||
            (was.players[WHITE] == then.player) != (is.players[WHITE] == now.player))
            return false;
    }
    return !event_entry(older, then.player, then.round).is_from_score ||
           match_games_score(event_match_games(older, then.round, then.player), then.player).own ==
               match_games_score(event_match_games(newer, now.round, now.player), now.player).own;
}

/* The first round of the older player's that the newer lacks; 0 when there is none. */
static int first_loss(const struct event *newer, const struct player *now,
                      const struct event *older, const struct player *then)
{
    int last = MAX(event_last_entry(older, then->number), event_play_off_round(older));

    for (int round = 1; round <= last; round++) {
        struct event_entry was = event_entry(older, then->number, round);
        struct event_entry is = event_entry(newer, now ? now->number : 0, round);

        if (entry_was_paired(was) &&
            (!entry_was_paired(is) || (was.seat && was.seat != is.seat) ||
             !is_same_name(name_of(older, was.opponent), name_of(newer, is.opponent)) ||
             (was.kind != ENTRY_PENDING && was.kind != is.kind)))
            return round;
        if (event_has_matches(older) &&
            !keeps_games(newer, (struct board_place){round, now ? now->number : 0}, older,
                         (struct board_place){round, then->number}))
            return round;
    }
    return 0;
}

/* Scores and forfeits of whole matches, which no player's games tell. */
static bool keeps_match(const struct event *newer, const struct event *older, int round,
                        const struct match *then)
{
    const struct fixture *had = event_fixture(older, round, then);
    const struct match *now = event_team_match(newer, round, then->competitors[WHITE]);

    if (!had->has_score && !team_match_is_forfeited(then))
        return true;
    if (!now || memcmp(now->competitors, then->competitors, sizeof(now->competitors)) != 0 ||
        memcmp(now->decisions, then->decisions, sizeof(now->decisions)) != 0)
        return false;

    const struct fixture *has = event_fixture(newer, round, now);
    return !had->has_score ||
           (has->has_score && memcmp(has->score, had->score, sizeof(has->score)) == 0);
}

static bool keeps_matches(const struct event *newer, const struct event *older, struct finding *why)
{
    for (int round = 1; (size_t)round <= older->round_count; round++) {
        const struct round_pairings *teams = &event_round(older, round)->of[COMPETITOR_TEAM];

        for (size_t i = 0; i < teams->match_count; i++)
            if (!keeps_match(newer, older, round, &teams->matches[i]))
                return finding_set(why, FINDING_WOULD_LOSE_EVENT, MSG_OVERWRITE_WOULD_LOSE, round,
                                   event_team_name(older, teams->matches[i].competitors[WHITE]));
    }
    return true;
}

bool overwrite_check_keeps_all(const struct event *newer, const struct event *older,
                               struct finding *why)
{
    size_t next = 0; /* the players keep their order, so the search goes on where it stopped */

    for (size_t i = 0; i < older->player_count; i++) {
        const struct player *then = &older->players[i];
        int lost = first_loss(newer, NULL, older, then);

        for (size_t tried = 0; lost && tried < newer->player_count; tried++) {
            const struct player *now = &newer->players[next++ % newer->player_count];

            if (is_same_name(now->name, then->name))
                lost = first_loss(newer, now, older, then);
        }
        if (lost)
            return finding_set(why, FINDING_WOULD_LOSE_EVENT, MSG_OVERWRITE_WOULD_LOSE, lost,
                               PLAYER_LABEL(older, then->number));
    }
    return keeps_matches(newer, older, why);
}
