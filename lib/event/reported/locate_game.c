/* Finds the pairing of the event that a reported game belongs to. */
#include "lib/base/array.h"
#include "lib/event/reported/result_import.h"

MESSAGE(MSG_IMPORT_PAIRED_OTHERWISE, "the event pairs {player} with {opponent} in that round");
MESSAGE(MSG_IMPORT_HAS_NO_GAME, "{player} has no game in that round of the event");
MESSAGE(MSG_IMPORT_UNNAMED, "a player is not named");
MESSAGE(MSG_IMPORT_NO_SUCH_PAIRING, "the event has no such pairing");
MESSAGE(MSG_IMPORT_NO_SUCH_ROUND, "the event has no such round");
MESSAGE(MSG_IMPORT_AMBIGUOUS,
        "it could be more than one game of the event; give the round and numbers");
MESSAGE(MSG_IMPORT_COLOURS_REVERSED, "the event pairs them with the colours the other way round");
MESSAGE(MSG_IMPORT_ALIAS_HINT, " --alias can say so");
MESSAGE(MSG_IMPORT_MAY_BE_PLAY_OFF, "it could be their game of the event or one of the play-off, "
                                    "which is round {round}; give the round");

const struct player_candidates *locate_candidates(const struct result_import *import,
                                                  const struct reported_game *game,
                                                  enum colour colour)
{
    static const struct player_candidates nobody = {0};

    return game->result.players[colour] == NOBODY
               ? &nobody
               : &import->candidates[game->result.players[colour]];
}

static bool among(const struct result_import *import, const struct player_candidates *candidates,
                  int number)
{
    for (int i = 0; i < candidates->count; i++) {
        if (import->event->players[candidates->players[i]].number == number)
            return true;
    }
    return false;
}

/* Counts the pairings that the game could be, with `first` in White's seat, and gives the last. */
static int find_pairings(const struct result_import *import, const struct reported_game *game,
                         enum colour first, bool open_only, struct game_location *out)
{
    const struct player_candidates *whites = locate_candidates(import, game, first);
    const struct player_candidates *blacks = locate_candidates(import, game, colour_other(first));
    int last_round = game->round ? MIN(game->round, EVENT_MAX_ROUNDS) : import->paired_rounds;
    int count = 0;

    for (int round = MAX(game->round, 1); round <= last_round; round++) {
        for (int i = 0; i < whites->count; i++) {
            const struct player *white = &import->event->players[whites->players[i]];
            struct event_entry entry = event_entry(import->event, white->number, round);

            if ((entry.seat == SEAT_BLACK && !import->has_matches) ||
                !among(import, blacks, entry.opponent) ||
                (open_only &&
                 !board_games_are_out(import->event, (struct board_place){round, white->number})))
                continue;
            *out =
                (struct game_location){round, white, event_player(import->event, entry.opponent)};
            count++;
        }
    }
    return count;
}

const struct player *locate_player(struct result_import *import, const struct reported_game *game,
                                   enum colour colour)
{
    const struct player_candidates *candidates = locate_candidates(import, game, colour);
    const char *name = reported_games_player_name(import->reported, game, colour);
    struct finding why;

    if (candidates->count == 1 && candidates->quality > QUALITY_PARTIAL_NAME)
        return &import->event->players[candidates->players[0]];
    if (game->result.players[colour] == NOBODY) {
        import_refuse(import->reported, game, MESSAGE_OF(MSG_IMPORT_UNNAMED), import->sink);
        return NULL;
    }
    if (lookup_explain_failure(&import->lookup, slice_of(name), candidates, &why))
        finding_append(&why, MSG_IMPORT_ALIAS_HINT);
    why.place = origin_place(game->origin);
    sink_take(import->sink, &why);
    return NULL;
}

static bool is_free(const struct event *event, const struct player *player, int round)
{
    return event_entry(event, player->number, round).kind == ENTRY_BLANK;
}

void locate_refuse_busy(const struct result_import *import, const struct reported_game *game,
                        const struct player *player)
{
    struct event_entry entry = event_entry(import->event, player->number, game->round);
    const struct player *opponent = event_player(import->event, entry.opponent);

    if (opponent)
        import_refuse(import->reported, game,
                      MESSAGE_OF(MSG_IMPORT_PAIRED_OTHERWISE, player->name, opponent->name),
                      import->sink);
    else
        import_refuse(import->reported, game, MESSAGE_OF(MSG_IMPORT_HAS_NO_GAME, player->name),
                      import->sink);
}

/* For a game that is no pairing of the event: enters it, if its round is still to be paired. */
static bool pair_new_game(struct result_import *import, const struct reported_game *game,
                          struct game_location *out)
{
    const struct player *white = locate_player(import, game, WHITE);
    const struct player *black = locate_player(import, game, BLACK);
    int planned = import->event->planned_rounds;

    if (!white || !black)
        return false;
    if (game->round == 0 || white == black) {
        import_refuse(import->reported, game, MESSAGE_OF(MSG_IMPORT_NO_SUCH_PAIRING), import->sink);
    } else if (game->round > (planned ? planned : EVENT_MAX_ROUNDS)) {
        import_refuse(import->reported, game, MESSAGE_OF(MSG_IMPORT_NO_SUCH_ROUND), import->sink);
    } else if (game->round <= import->paired_rounds ||
               !is_free(import->event, white, game->round)) {
        locate_refuse_busy(import, game, white);
    } else if (!is_free(import->event, black, game->round)) {
        locate_refuse_busy(import, game, black);
    } else {
        *out = (struct game_location){game->round, white, black};
        import->failed |=
            !event_pair(import->event, game->round, game->board, white->number, black->number);
        return !import->failed;
    }
    return false;
}

static void exchange_sides(struct reported_game *game)
{
    const struct event_game was = game->result;

    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        game->result.players[colour] = was.players[colour_other(colour)];
        game->result.kinds[colour] = was.kinds[colour_other(colour)];
    }
}

/* A game without colours takes those of the one pairing that it can be. */
static bool locate_without_colours(struct result_import *import, struct reported_game *game,
                                   struct game_location *out)
{
    struct game_location reversed = {0};
    int count = find_pairings(import, game, WHITE, false, out);
    int reversed_count = find_pairings(import, game, BLACK, false, &reversed);

    /* A pairing that has no colours either is found both ways. */
    if (count == 1 &&
        (reversed_count == 0 || (reversed_count == 1 && reversed.round == out->round)))
        return true;
    if (count == 0 && reversed_count == 1) {
        exchange_sides(game);
        *out = reversed;
        return true;
    }
    if (count + reversed_count) {
        import_refuse(import->reported, game, MESSAGE_OF(MSG_IMPORT_AMBIGUOUS), import->sink);
        return false;
    }
    if (!entry_kind_is_forfeit(game->result.kinds[WHITE])) {
        import_refuse(import->reported, game, MESSAGE_OF(MSG_IMPORT_NO_SUCH_PAIRING), import->sink);
        return false;
    }
    if (!pair_new_game(import, game, out))
        return false;
    event_set_flags(import->event, out->round, out->white->number, GAME_NO_COLOUR);
    event_set_flags(import->event, out->round, out->black->number, GAME_NO_COLOUR);
    return true;
}

/* Counts the pairs of one play-off for places that the game's players could be. */
static int find_in_play_offs(const struct result_import *import, const struct reported_game *game,
                             struct game_location *out)
{
    const struct event *event = import->event;
    const struct player_candidates *whites = locate_candidates(import, game, WHITE);
    int round = import->play_off_round, count = 0;

    for (int i = 0; round && (game->round == 0 || game->round >= round) && i < whites->count; i++) {
        const struct player *white = &event->players[whites->players[i]];
        const struct play_off *play_off = event_play_off(event, round, white->number);

        for (int k = 0; play_off && k < play_off->player_count; k++) {
            int black = play_off->players[k];

            if (black != white->number &&
                among(import, locate_candidates(import, game, BLACK), black)) {
                *out = (struct game_location){round, white, event_player(event, black)};
                count++;
            }
        }
    }
    return count;
}

static bool have_met(const struct event *event, struct game_location at)
{
    for (int round = 1; round < at.round; round++)
        if (event_entry(event, at.white->number, round).opponent == at.black->number)
            return true;
    return false;
}

bool locate_game(struct result_import *import, struct reported_game *game,
                 struct game_location *out)
{
    if ((game->round || !reported_game_is_of_match_row(game)) &&
        find_in_play_offs(import, game, out) == 1) {
        if (game->round || !have_met(import->event, *out))
            return true;
        import_refuse(import->reported, game, MESSAGE_OF(MSG_IMPORT_MAY_BE_PLAY_OFF, out->round),
                      import->sink);
        return false;
    }
    if (game->result.flags[WHITE] & GAME_NO_COLOUR && !import->has_matches)
        return locate_without_colours(import, game, out);

    int count = find_pairings(import, game, WHITE, false, out);
    if (count == 1 ||
        (count > 1 && !game->round && find_pairings(import, game, WHITE, true, out) == 1))
        return true;
    if (count > 1)
        import_refuse(import->reported, game, MESSAGE_OF(MSG_IMPORT_AMBIGUOUS), import->sink);
    else if (game->result.flags[WHITE] & GAME_NO_COLOUR)
        import_refuse(import->reported, game, MESSAGE_OF(MSG_IMPORT_NO_SUCH_PAIRING), import->sink);
    else if (find_pairings(import, game, BLACK, false, out))
        import_refuse(import->reported, game, MESSAGE_OF(MSG_IMPORT_COLOURS_REVERSED),
                      import->sink);
    else
        return pair_new_game(import, game, out);
    return false;
}
