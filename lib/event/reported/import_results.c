#include "lib/event/reported/import_results.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/event/reported/event_fit.h"
#include "lib/event/reported/result_order.h"
#include "lib/players/lookup.h"

MESSAGE(MSG_IMPORT_REFUSED, "{white} – {black}: {cause}");
MESSAGE(MSG_IMPORT_REFUSED_IN_ROUND, "round {round}, {white} – {black}: {cause}");
MESSAGE(MSG_IMPORT_PAIRED_OTHERWISE, "the event pairs {player} with {opponent} in that round");
MESSAGE(MSG_IMPORT_HAS_NO_GAME, "{player} has no game in that round of the event");
MESSAGE(MSG_IMPORT_UNNAMED, "a player is not named");
MESSAGE(MSG_IMPORT_NO_SUCH_PAIRING, "the event has no such pairing");
MESSAGE(MSG_IMPORT_NO_SUCH_ROUND, "the event has no such round");
MESSAGE(MSG_IMPORT_NO_SUCH_BYE, "the event has no such bye");
MESSAGE(MSG_IMPORT_BYE_DIFFERS,
        "round {round}, {player}: the bye gives {reported} here and {kept} in the event, which "
        "counts; --bye changes it");
MESSAGE(MSG_IMPORT_AMBIGUOUS,
        "it could be more than one game of the event; give the round and numbers");
MESSAGE(MSG_IMPORT_COLOURS_REVERSED, "the event pairs them with the colours the other way round");
MESSAGE(MSG_IMPORT_ALIAS_HINT, " --alias can say so");
MESSAGE(MSG_IMPORT_TAKEN_FOR, "'{spelling}' is taken for '{name}'");
MESSAGE(MSG_IMPORT_THE_EVENT, "the event");
MESSAGE(MSG_IMPORT_BOARD_TAKEN,
        "round {round}, {white} – {black}: this is another game than that in {source}, which "
        "counts, and the event has one board for them");

/* A game's place in the event. `black` is NULL for a bye. */
struct game_location {
    int round;
    const struct player *white, *black;
};

/* The reports that one board has had so far. Each may be NULL. */
struct board_reports {
    const struct reported_game *giver;   /* of its result */
    const struct reported_game *fullest; /* with the most moves */
};

struct result_import {
    struct event *event;
    struct reported_games *reported;
    const struct sink *sink;
    struct player_lookup lookup;
    struct player_candidates *candidates; /* by spelling */
    bool *told;         /* by spelling: a message has said who it is, or that it is nobody */
    int paired_rounds;  /* before any game was taken */
    struct intern seen; /* the locations that games have had, as round and White's number */
    struct board_reports *boards; /* for each of them */
    size_t board_capacity;
    bool failed;
};

static void refuse(const struct result_import *import, const struct reported_game *game,
                   struct message_view cause)
{
    struct argument white = reported_games_player_argument(import->reported, game, WHITE);
    struct argument black = reported_games_player_argument(import->reported, game, BLACK);
    struct place place = origin_place(game->origin);

    if (game->round)
        sink_report(import->sink, SEVERITY_ERROR, FINDING_NOT_PAIRED, place,
                    MSG_IMPORT_REFUSED_IN_ROUND, game->round, white, black, cause);
    else
        sink_report(import->sink, SEVERITY_ERROR, FINDING_NOT_PAIRED, place, MSG_IMPORT_REFUSED,
                    white, black, cause);
}

static const struct player_candidates *candidates_of(const struct result_import *import,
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
    const struct player_candidates *whites = candidates_of(import, game, first);
    const struct player_candidates *blacks = candidates_of(import, game, colour_other(first));
    int last_round = game->round ? MIN(game->round, EVENT_MAX_ROUNDS) : import->paired_rounds;
    int count = 0;

    for (int round = MAX(game->round, 1); round <= last_round; round++) {
        for (int i = 0; i < whites->count; i++) {
            const struct player *white = &import->event->players[whites->players[i]];
            struct event_entry entry = event_entry(import->event, white->number, round);

            if (entry.seat == SEAT_BLACK || !among(import, blacks, entry.opponent) ||
                (open_only && entry.kind != ENTRY_PENDING))
                continue;
            *out =
                (struct game_location){round, white, event_player(import->event, entry.opponent)};
            count++;
        }
    }
    return count;
}

/* The one player that a side must be when no pairing helps, or NULL after an error. */
static const struct player *identified_player(struct result_import *import,
                                              const struct reported_game *game, enum colour colour)
{
    const struct player_candidates *candidates = candidates_of(import, game, colour);
    const char *name = reported_games_player_name(import->reported, game, colour);
    struct finding why;

    if (candidates->count == 1 && candidates->quality > QUALITY_PARTIAL_NAME)
        return &import->event->players[candidates->players[0]];
    if (game->result.players[colour] == NOBODY) {
        refuse(import, game, MESSAGE_OF(MSG_IMPORT_UNNAMED));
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

static void refuse_busy(const struct result_import *import, const struct reported_game *game,
                        const struct player *player)
{
    struct event_entry entry = event_entry(import->event, player->number, game->round);
    const struct player *opponent = event_player(import->event, entry.opponent);

    if (opponent)
        refuse(import, game, MESSAGE_OF(MSG_IMPORT_PAIRED_OTHERWISE, player->name, opponent->name));
    else
        refuse(import, game, MESSAGE_OF(MSG_IMPORT_HAS_NO_GAME, player->name));
}

/* For a game that is no pairing of the event: enters it, if its round is still to be paired. */
static bool pair_new_game(struct result_import *import, const struct reported_game *game,
                          struct game_location *out)
{
    const struct player *white = identified_player(import, game, WHITE);
    const struct player *black = identified_player(import, game, BLACK);
    int planned = import->event->planned_rounds;

    if (!white || !black)
        return false;
    if (game->round == 0 || white == black) {
        refuse(import, game, MESSAGE_OF(MSG_IMPORT_NO_SUCH_PAIRING));
    } else if (game->round > (planned ? planned : EVENT_MAX_ROUNDS)) {
        refuse(import, game, MESSAGE_OF(MSG_IMPORT_NO_SUCH_ROUND));
    } else if (game->round <= import->paired_rounds ||
               !is_free(import->event, white, game->round)) {
        refuse_busy(import, game, white);
    } else if (!is_free(import->event, black, game->round)) {
        refuse_busy(import, game, black);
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
        refuse(import, game, MESSAGE_OF(MSG_IMPORT_AMBIGUOUS));
        return false;
    }
    if (!entry_kind_is_forfeit(game->result.kinds[WHITE])) {
        refuse(import, game, MESSAGE_OF(MSG_IMPORT_NO_SUCH_PAIRING));
        return false;
    }
    if (!pair_new_game(import, game, out))
        return false;
    event_set_flags(import->event, out->round, out->white->number, GAME_NO_COLOUR);
    event_set_flags(import->event, out->round, out->black->number, GAME_NO_COLOUR);
    return true;
}

static bool locate(struct result_import *import, struct reported_game *game,
                   struct game_location *out)
{
    if (game->result.flags[WHITE] & GAME_NO_COLOUR)
        return locate_without_colours(import, game, out);

    int count = find_pairings(import, game, WHITE, false, out);
    if (count == 1 ||
        (count > 1 && !game->round && find_pairings(import, game, WHITE, true, out) == 1))
        return true;
    if (count > 1)
        refuse(import, game, MESSAGE_OF(MSG_IMPORT_AMBIGUOUS));
    else if (find_pairings(import, game, BLACK, false, out))
        refuse(import, game, MESSAGE_OF(MSG_IMPORT_COLOURS_REVERSED));
    else
        return pair_new_game(import, game, out);
    return false;
}

static void note_spelling(struct result_import *import, const struct reported_game *game,
                          enum colour colour, const struct player *player)
{
    int spelling = game->result.players[colour];
    const char *name = import->reported->roster.spellings[spelling].name;
    int64_t number;

    if (!import->told[spelling] && strcmp(name, player->name) != 0 &&
        !slice_to_int(slice_of(name), 0, INT64_MAX, &number))
        sink_report(import->sink, SEVERITY_NOTE, FINDING_MERGED_NAMES, origin_place(game->origin),
                    MSG_IMPORT_TAKEN_FOR, name, player->name);
    import->told[spelling] = true;
}

/* False if the results agree. */
static bool warn_of_conflict(const struct result_import *import, const struct reported_game *game,
                             struct game_location at, const struct reported_game *giver)
{
    enum entry_kind white = event_entry(import->event, at.white->number, at.round).kind;
    enum entry_kind black = event_entry(import->event, at.black->number, at.round).kind;
    struct message where;

    if (game->result.kinds[WHITE] == ENTRY_PENDING ||
        (white == game->result.kinds[WHITE] && black == game->result.kinds[BLACK]))
        return false;
    if (giver)
        message_set(&where, MSG_REPORTED_AT, giver->origin.input, giver->origin.line);
    else
        message_set(&where, MSG_IMPORT_THE_EVENT);
    sink_report(import->sink, SEVERITY_WARNING, FINDING_CONFLICTING_RESULT,
                origin_place(game->origin), MSG_REPORTED_CONFLICT, at.round, at.white->name,
                at.black->name, reported_game_result_name(game), entries_result_name(white, black),
                &where);
    return true;
}

/* NULL when out of memory. */
static struct board_reports *reports_at(struct result_import *import, struct game_location at)
{
    const int key[] = {at.round, at.white->number};
    size_t known = import->seen.count;
    int number = intern_add(&import->seen, (struct slice){(const char *)key, sizeof(key)});

    if (number == INTERN_NONE ||
        !ARRAY_RESERVE(import->boards, import->board_capacity, import->seen.count)) {
        import->failed = true;
        return NULL;
    }
    if (import->seen.count > known)
        import->boards[number] = (struct board_reports){0};
    return &import->boards[number];
}

/* Both were given to this event, so how they spell its name does not matter. */
static bool repeats(const struct result_import *import, const struct reported_game *game,
                    const struct reported_game *earlier)
{
    struct game_evidence a = reported_game_evidence(import->reported, game);
    struct game_evidence b = reported_game_evidence(import->reported, earlier);

    a.event = b.event;
    return is_same_game(&a, &b);
}

/* For a board that has its result. */
static void leave_out(struct result_import *import, struct reported_game *game,
                      struct game_location at, const struct board_reports *board)
{
    const struct reported_game *earlier = board->fullest;
    bool has_warned = warn_of_conflict(import, game, at, board->giver);

    if (!earlier)
        return;

    bool is_duplicate = repeats(import, game, earlier);
    reported_games_drop(import->reported, game,
                        is_duplicate ? DROPPED_DUPLICATE : DROPPED_BOARD_TAKEN);
    if (!is_duplicate && !has_warned && game->result.kinds[WHITE] != ENTRY_PENDING)
        sink_report(import->sink, SEVERITY_WARNING, FINDING_CONFLICTING_RESULT,
                    origin_place(game->origin), MSG_IMPORT_BOARD_TAKEN, at.round, at.white->name,
                    at.black->name,
                    MESSAGE_OF(MSG_REPORTED_AT, earlier->origin.input, earlier->origin.line));
}

static void enter_result(struct result_import *import, const struct reported_game *game,
                         struct game_location at)
{
    event_set_result(import->event, at.round, at.white->number, game->result.kinds[WHITE],
                     game->result.kinds[BLACK]);
    if (game->result.flags[WHITE] & GAME_UNRATED) {
        event_set_flags(import->event, at.round, at.white->number, GAME_UNRATED);
        event_set_flags(import->event, at.round, at.black->number, GAME_UNRATED);
    }
}

static void import_game(struct result_import *import, struct reported_game *game)
{
    struct game_location at;

    if (!locate(import, game, &at)) {
        reported_games_drop(import->reported, game, DROPPED_UNPLACED);
        return;
    }
    note_spelling(import, game, WHITE, at.white);
    note_spelling(import, game, BLACK, at.black);

    struct board_reports *board = reports_at(import, at);
    if (!board)
        return;
    if (event_entry(import->event, at.white->number, at.round).kind != ENTRY_PENDING) {
        leave_out(import, game, at, board);
    } else if (game->result.kinds[WHITE] != ENTRY_PENDING) {
        enter_result(import, game, at);
        board->giver = game;
    }
    if (game->result.kinds[WHITE] != ENTRY_PENDING && game->dropped != DROPPED_BOARD_TAKEN &&
        (!board->fullest || game->plies > board->fullest->plies))
        board->fullest = game;
    if (game->unsound)
        import->failed |= !reported_games_count(import->reported, game);
}

static void warn_of_other_bye(const struct result_import *import, const struct reported_game *game,
                              int number, int round)
{
    const struct event *event = import->event;
    struct event_entry entry = event_entry(event, number, round);
    enum entry_kind kind = game->result.kinds[WHITE];
    event_points kept = entry_points(&event->points, entry);
    event_points reported = entry_points(&event->points, (struct event_entry){.kind = kind});

    if (game->states_bye_points && kept != reported &&
        !(kind == ENTRY_PAIRING_BYE && entry.kind == ENTRY_FULL_BYE))
        sink_report(import->sink, SEVERITY_WARNING, FINDING_CONFLICTING_RESULT,
                    origin_place(game->origin), MSG_IMPORT_BYE_DIFFERS, round,
                    event_player(event, number)->name, event_points_text(reported).text,
                    event_points_text(kept).text);
}

/* The event's own byes stand. */
static void import_bye(struct result_import *import, const struct reported_game *game)
{
    const struct player_candidates *candidates = candidates_of(import, game, WHITE);
    int round = game->round ? game->round : import->paired_rounds;

    for (int i = 0; i < candidates->count; i++) {
        int number = import->event->players[candidates->players[i]].number;

        if (entry_kind_is_bye(event_entry(import->event, number, round).kind)) {
            warn_of_other_bye(import, game, number, round);
            return;
        }
    }

    const struct player *player = identified_player(import, game, WHITE);
    if (!player)
        return;
    if (game->round == 0 || round > EVENT_MAX_ROUNDS)
        refuse(import, game, MESSAGE_OF(MSG_IMPORT_NO_SUCH_BYE));
    else if (!is_free(import->event, player, round))
        refuse_busy(import, game, player);
    else
        import->failed |= !event_set_bye(import->event, round,
                                         (struct bye){player->number, game->result.kinds[WHITE]});
}

/* Those with the higher authority come first, and among equals those that name the event. */
static void import_all(struct result_import *import)
{
    const struct roster *roster = &import->reported->roster;

    for (size_t i = 0; i < roster->count; i++) {
        const struct spelling *s = &roster->spellings[i];

        import->candidates[i] =
            lookup_find(&import->lookup, slice_of(s->name), slice_of(s->id), s->number);
    }
    for (int pass = 2 * REPORT_SHEET + 1; pass >= 0; pass--) {
        for (size_t i = 0; i < import->reported->game_count && !import->failed; i++) {
            struct reported_game *game = &import->reported->games[i];

            if (game->dropped || 2 * game->source + !game->names_other_event != pass)
                continue;
            if (reported_game_is_bye(game))
                import_bye(import, game);
            else
                import_game(import, game);
        }
    }
}

bool event_import_results(struct event *event, struct reported_games *reported,
                          const struct import_options *options, const struct sink *sink)
{
    struct result_import import = {
        .event = event,
        .reported = reported,
        .sink = sink,
        .candidates = calloc(reported->roster.count + 1, sizeof(*import.candidates)),
        .told = calloc(reported->roster.count + 1, sizeof(*import.told)),
        .paired_rounds = event_paired_rounds(event),
    };

    result_order_settle(reported, &options->scoring);
    if (!options->takes_any_event)
        event_fit_drop_others(event, options->scoring.game, reported, sink);
    if (options->prepare)
        options->prepare(options->context, event, reported);
    if (import.candidates && import.told &&
        lookup_init(&import.lookup, event->players, event->player_count))
        import_all(&import);
    else
        import.failed = true;
    lookup_free(&import.lookup);
    intern_free(&import.seen);
    free(import.boards);
    free(import.candidates);
    free(import.told);
    return !import.failed;
}
