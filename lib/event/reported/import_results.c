#include "lib/event/reported/import_results.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/event/reported/event_fit.h"
#include "lib/event/reported/reported_matches.h"
#include "lib/event/reported/result_import.h"
#include "lib/event/reported/result_order.h"

MESSAGE(MSG_IMPORT_REFUSED, "{white} – {black}: {cause}");
MESSAGE(MSG_IMPORT_REFUSED_IN_ROUND, "round {round}, {white} – {black}: {cause}");
MESSAGE(MSG_IMPORT_NO_STAGES, "it is a game of a tie-break stage, and the round has none");
MESSAGE(MSG_IMPORT_ONE_GAME_A_ROUND,
        "that is the result of a match, and the event has one game a round");
MESSAGE(MSG_IMPORT_NO_SUCH_BYE, "the event has no such bye");
MESSAGE(MSG_IMPORT_BYE_DIFFERS,
        "round {round}, {player}: the bye gives {reported} here and {kept} in the event, which "
        "counts; --bye changes it");
MESSAGE(MSG_IMPORT_TAKEN_FOR, "'{spelling}' is taken for '{name}'");
MESSAGE(MSG_IMPORT_THE_EVENT, "the event");
MESSAGE(MSG_IMPORT_BOARD_TAKEN,
        "round {round}, {white} – {black}: this is another game than that in {source}, which "
        "counts, and the event has one board for them");

/* The reports that one board has had so far. Each may be NULL. */
struct board_reports {
    const struct reported_game *giver;   /* of its result */
    const struct reported_game *fullest; /* with the most moves */
};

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

void import_refuse(const struct reported_games *reported, const struct reported_game *game,
                   struct message_view cause, const struct sink *sink)
{
    struct argument white = reported_games_player_argument(reported, game, WHITE);
    struct argument black = reported_games_player_argument(reported, game, BLACK);
    struct place place = origin_place(game->origin);

    if (game->round)
        sink_report(sink, SEVERITY_ERROR, FINDING_NOT_PAIRED, place, MSG_IMPORT_REFUSED_IN_ROUND,
                    game->round, white, black, cause);
    else
        sink_report(sink, SEVERITY_ERROR, FINDING_NOT_PAIRED, place, MSG_IMPORT_REFUSED, white,
                    black, cause);
}

void import_warn_of_conflict(const struct event *event, int round, const struct event_game *kept,
                             const struct reported_game *game, const struct reported_game *giver,
                             const struct sink *sink)
{
    struct message where;

    if (giver)
        message_set(&where, MSG_REPORTED_AT, giver->origin.input, giver->origin.line);
    else
        message_set(&where, MSG_IMPORT_THE_EVENT);
    sink_report(sink, SEVERITY_WARNING, FINDING_CONFLICTING_RESULT, origin_place(game->origin),
                MSG_REPORTED_CONFLICT, round, event_player(event, kept->players[WHITE])->name,
                event_player(event, kept->players[BLACK])->name, reported_game_result_name(game),
                entries_result_name(kept->kinds[WHITE], kept->kinds[BLACK]), &where);
}

/* False if the results agree. */
static bool warn_of_conflict(const struct result_import *import, const struct reported_game *game,
                             struct game_location at, const struct reported_game *giver)
{
    const struct event_game kept = {
        {at.white->number, at.black->number},
        {(uint8_t)event_entry(import->event, at.white->number, at.round).kind,
         (uint8_t)event_entry(import->event, at.black->number, at.round).kind}};

    if (event_game_is_out(&game->result) ||
        memcmp(kept.kinds, game->result.kinds, sizeof(kept.kinds)) == 0)
        return false;
    import_warn_of_conflict(import->event, at.round, &kept, game, giver, import->sink);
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
bool import_is_repeated(const struct reported_games *reported, const struct reported_game *game,
                        const struct reported_game *earlier)
{
    struct game_evidence a = reported_game_evidence(reported, game);
    struct game_evidence b = reported_game_evidence(reported, earlier);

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

    bool is_duplicate = import_is_repeated(import->reported, game, earlier);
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

/* A board goes by the first of its players. */
static void keep_located(struct result_import *import, struct reported_game *game,
                         struct game_location at)
{
    int white = at.white->number, black = at.black->number;
    struct match_games match = event_match_games(import->event, at.round, white);
    int first = match.count ? match.items->players[WHITE]
                            : event_play_off(import->event, at.round, white)->players[0];

    if (ARRAY_RESERVE(import->located, import->located_capacity, import->located_count + 1))
        import->located[import->located_count++] =
            (struct located_game){game,
                                  {at.round, first},
                                  {white, black},
                                  game_key_parse(slice_of(game->key)).match_game};
    else
        import->failed = true;
}

/* One error is enough for a row that holds several games. */
static bool follows_refused_game(const struct result_import *import,
                                 const struct reported_game *game)
{
    return reported_game_is_of_match_row(game) && game > import->reported->games &&
           game[-1].dropped == DROPPED_UNPLACED && game[-1].origin.input == game->origin.input &&
           game[-1].origin.line == game->origin.line;
}

static void import_game(struct result_import *import, struct reported_game *game)
{
    struct game_location at;

    if (follows_refused_game(import, game) || !locate_game(import, game, &at)) {
        reported_games_drop(import->reported, game, DROPPED_UNPLACED);
        return;
    }
    note_spelling(import, game, WHITE, at.white);
    note_spelling(import, game, BLACK, at.black);
    if (import->has_matches || at.round == import->play_off_round) {
        keep_located(import, game, at);
        return;
    }
    if (reported_game_is_of_match_row(game) || game->stage) {
        import_refuse(import->reported, game,
                      MESSAGE_OF(game->stage ? MSG_IMPORT_NO_STAGES : MSG_IMPORT_ONE_GAME_A_ROUND),
                      import->sink);
        reported_games_drop(import->reported, game, DROPPED_UNPLACED);
        return;
    }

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
    struct point_system points = match_point_system(&event->matches, &event->points);
    event_points kept = entry_points(&points, entry);
    event_points reported = entry_points(&points, (struct event_entry){.kind = kind});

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
    const struct player_candidates *candidates = locate_candidates(import, game, WHITE);
    int round = game->round ? game->round : import->paired_rounds;

    for (int i = 0; i < candidates->count; i++) {
        int number = import->event->players[candidates->players[i]].number;

        if (entry_kind_is_bye(event_entry(import->event, number, round).kind)) {
            warn_of_other_bye(import, game, number, round);
            return;
        }
    }

    const struct player *player = locate_player(import, game, WHITE);
    if (!player)
        return;
    if (game->round == 0 || round > EVENT_MAX_ROUNDS)
        import_refuse(import->reported, game, MESSAGE_OF(MSG_IMPORT_NO_SUCH_BYE), import->sink);
    else if (event_entry(import->event, player->number, round).kind != ENTRY_BLANK)
        locate_refuse_busy(import, game, player);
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
        .has_matches = options->has_matches,
        .paired_rounds = event_paired_rounds(event),
        .play_off_round = event_play_off_round(event),
    };

    result_order_settle(reported, &options->scoring);
    reported_matches_settle_rows(reported);
    if (!options->takes_any_event)
        event_fit_drop_others(event, options->scoring.game, reported, sink);
    if (options->prepare)
        options->prepare(options->context, event, reported);
    if (import.candidates && import.told && reported_matches_share_rounds(reported) &&
        lookup_init(&import.lookup, event->players, event->player_count))
        import_all(&import);
    else
        import.failed = true;
    if (import.located_count && !import.failed)
        options->enter_located(event, reported, import.located, import.located_count, sink);
    free(import.located);
    lookup_free(&import.lookup);
    intern_free(&import.seen);
    free(import.boards);
    free(import.candidates);
    free(import.told);
    return !import.failed;
}
