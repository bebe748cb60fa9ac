#include "lib/event/intake/results.h"

#include <stdio.h>
#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/event/intake/lookup.h"

/* A game's place in the event. `black` is NULL for a bye. */
struct seating {
    int round;
    const struct event_player *white, *black;
};

struct taking {
    struct event *event;
    struct ledger *ledger;
    const struct sink *sink;
    struct lookup lookup;
    struct fits *fits;  /* by spelling */
    bool *told;         /* by spelling: a message has said who it is, or that it is nobody */
    int paired_rounds;  /* before any game was taken */
    struct intern seen; /* the seatings that games have had, as round and White's number */
    const struct ledger_game **firsts; /* for each, the game that gave its result, or NULL */
    size_t first_capacity;
    bool failed;
};

static void refuse(const struct taking *t, const struct ledger_game *game, const char *cause)
{
    char round[32] = "";

    if (game->round)
        snprintf(round, sizeof(round), "round %d, ", game->round);
    legacy_origin_report(t->sink, game->origin, SEVERITY_ERROR, FINDING_NOT_PAIRED, "%s%s – %s: %s",
                         round, ledger_name(t->ledger, game, WHITE),
                         ledger_name(t->ledger, game, BLACK), cause);
}

static const struct fits *fits_of(const struct taking *t, const struct ledger_game *game,
                                  enum colour colour)
{
    static const struct fits nobody = {0};

    return game->players[colour] == NOBODY ? &nobody : &t->fits[game->players[colour]];
}

static bool among(const struct taking *t, const struct fits *fits, int number)
{
    for (int i = 0; i < fits->count; i++) {
        if (t->event->players[fits->players[i]].number == number)
            return true;
    }
    return false;
}

/* Counts the pairings that the game could be, with `first` in White's seat, and gives the last. */
static int find_pairings(const struct taking *t, const struct ledger_game *game, enum colour first,
                         bool open_only, struct seating *out)
{
    const struct fits *whites = fits_of(t, game, first);
    const struct fits *blacks = fits_of(t, game, colour_other(first));
    int last_round = game->round ? game->round : t->paired_rounds, count = 0;

    for (int round = MAX(game->round, 1); round <= last_round; round++) {
        for (int i = 0; i < whites->count; i++) {
            const struct event_player *white = &t->event->players[whites->players[i]];
            struct event_entry entry = event_entry(white, round);

            if (entry.seat == SEAT_BLACK || !among(t, blacks, entry.opponent) ||
                (open_only && entry.kind != ENTRY_PENDING))
                continue;
            *out = (struct seating){round, white, event_player(t->event, entry.opponent)};
            count++;
        }
    }
    return count;
}

/* The one player that a side must be when no pairing helps, or NULL after an error. */
static const struct event_player *sure_player(struct taking *t, const struct ledger_game *game,
                                              enum colour colour)
{
    const struct fits *fits = fits_of(t, game, colour);
    const char *name = ledger_name(t->ledger, game, colour);
    struct finding why;

    if (fits->count == 1 && fits->fit > FIT_PART)
        return &t->event->players[fits->players[0]];
    if (game->players[colour] == NOBODY) {
        refuse(t, game, "a player is not named");
        return NULL;
    }
    lookup_refuse(&t->lookup, slice_of(name), fits, &why);
    legacy_origin_report(
        t->sink, game->origin, SEVERITY_ERROR, why.code, "%s%s", LEGACY_TEXT(&why),
        LEGACY_TEXT(&why)[strlen(LEGACY_TEXT(&why)) - 1] == '?' ? " --alias can say so" : "");
    return NULL;
}

static bool is_free(const struct event_player *player, int round)
{
    return event_entry(player, round).kind == ENTRY_BLANK;
}

static void refuse_busy(const struct taking *t, const struct ledger_game *game,
                        const struct event_player *player)
{
    struct event_entry entry = event_entry(player, game->round);
    const struct event_player *opponent = event_player(t->event, entry.opponent);
    char cause[FINDING_TEXT_SIZE];

    if (opponent)
        snprintf(cause, sizeof(cause), "the event pairs %s with %s in that round", player->name,
                 opponent->name);
    else
        snprintf(cause, sizeof(cause), "%s has no game in that round of the event", player->name);
    refuse(t, game, cause);
}

/* For a game that is no pairing of the event: enters it, if its round is still to be paired. */
static bool seat_afresh(struct taking *t, const struct ledger_game *game, struct seating *out)
{
    const struct event_player *white = sure_player(t, game, WHITE);
    const struct event_player *black = sure_player(t, game, BLACK);
    int planned = t->event->planned_rounds;

    if (!white || !black)
        return false;
    if (game->round == 0 || white == black) {
        refuse(t, game, "the event has no such pairing");
    } else if (game->round > (planned ? planned : EVENT_MAX_ROUNDS)) {
        refuse(t, game, "the event has no such round");
    } else if (game->round <= t->paired_rounds || !is_free(white, game->round)) {
        refuse_busy(t, game, white);
    } else if (!is_free(black, game->round)) {
        refuse_busy(t, game, black);
    } else {
        *out = (struct seating){game->round, white, black};
        t->failed |= !event_pair(t->event, game->round, game->board, white->number, black->number);
        return !t->failed;
    }
    return false;
}

static bool seat(struct taking *t, const struct ledger_game *game, struct seating *out)
{
    int count = find_pairings(t, game, WHITE, false, out);

    if (count == 1 || (count > 1 && !game->round && find_pairings(t, game, WHITE, true, out) == 1))
        return true;
    if (count > 1)
        refuse(t, game, "it could be more than one game of the event; give the round and numbers");
    else if (find_pairings(t, game, BLACK, false, out))
        refuse(t, game, "the event pairs them with the colours the other way round");
    else
        return seat_afresh(t, game, out);
    return false;
}

static void tell_spelling(struct taking *t, const struct ledger_game *game, enum colour colour,
                          const struct event_player *player)
{
    int spelling = game->players[colour];
    const char *name = t->ledger->roster.spellings[spelling].name;
    int64_t number;

    if (!t->told[spelling] && strcmp(name, player->name) != 0 &&
        !slice_to_int(slice_of(name), 0, INT64_MAX, &number))
        legacy_origin_report(t->sink, game->origin, SEVERITY_NOTE, FINDING_MERGED_NAMES,
                             "'%s' is taken for '%s'", name, player->name);
    t->told[spelling] = true;
}

static void warn_of_conflict(const struct taking *t, const struct ledger_game *game,
                             struct seating at, const struct ledger_game *first)
{
    enum entry_kind white = event_entry(at.white, at.round).kind;
    enum entry_kind black = event_entry(at.black, at.round).kind;
    char where[FINDING_TEXT_SIZE] = "the event";

    if (game->kinds[WHITE] == ENTRY_PENDING ||
        (white == game->kinds[WHITE] && black == game->kinds[BLACK]))
        return;
    if (first)
        snprintf(where, sizeof(where), "%s:%zu", first->origin.input, first->origin.line);
    legacy_origin_report(t->sink, game->origin, SEVERITY_WARNING, FINDING_CONFLICTING_RESULT,
                         "round %d, %s – %s: %s here, but %s in %s, which counts", at.round,
                         at.white->name, at.black->name,
                         entries_result_name(game->kinds[WHITE], game->kinds[BLACK]),
                         entries_result_name(white, black), where);
}

static void take_game(struct taking *t, struct ledger_game *game)
{
    struct seating at;

    if (!seat(t, game, &at))
        return;
    tell_spelling(t, game, WHITE, at.white);
    tell_spelling(t, game, BLACK, at.black);

    const int key[] = {at.round, at.white->number};
    size_t known = t->seen.count;
    int number = intern_add(&t->seen, (struct slice){(const char *)key, sizeof(key)});
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): an array of pointers */
    if (number == INTERN_NONE || !ARRAY_RESERVE(t->firsts, t->first_capacity, t->seen.count)) {
        t->failed = true;
        return;
    }
    if (t->seen.count > known)
        t->firsts[number] = NULL;
    if (event_entry(at.white, at.round).kind != ENTRY_PENDING) {
        warn_of_conflict(t, game, at, t->firsts[number]);
    } else if (game->kinds[WHITE] != ENTRY_PENDING) {
        event_set_result(t->event, at.round, at.white->number, game->kinds[WHITE],
                         game->kinds[BLACK]);
        t->firsts[number] = game;
    }
    if (game->unsound)
        t->failed |= !ledger_count(t->ledger, game);
}

/* The event's own byes stand. */
static void take_bye(struct taking *t, const struct ledger_game *game)
{
    const struct fits *fits = fits_of(t, game, WHITE);
    int round = game->round ? game->round : t->paired_rounds;

    for (int i = 0; i < fits->count; i++) {
        if (event_entry(&t->event->players[fits->players[i]], round).kind >= ENTRY_PAIRING_BYE)
            return;
    }

    const struct event_player *player = sure_player(t, game, WHITE);
    if (!player)
        return;
    if (game->round == 0 || round > EVENT_MAX_ROUNDS)
        refuse(t, game, "the event has no such bye");
    else if (!is_free(player, round))
        refuse_busy(t, game, player);
    else
        t->failed |= !event_put(t->event, round, player->number,
                                (struct event_entry){.kind = game->kinds[WHITE]});
}

static void take_all(struct taking *t)
{
    const struct roster *roster = &t->ledger->roster;

    for (size_t i = 0; i < roster->count; i++) {
        const struct spelling *s = &roster->spellings[i];

        t->fits[i] = lookup_find(&t->lookup, slice_of(s->name), slice_of(s->id), s->number);
    }
    for (int source = REPORT_SHEET; source >= REPORT_RECORD; source--) {
        for (size_t i = 0; i < t->ledger->game_count && !t->failed; i++) {
            struct ledger_game *game = &t->ledger->games[i];

            if (game->source != source)
                continue;
            if (ledger_game_is_bye(game))
                take_bye(t, game);
            else
                take_game(t, game);
        }
    }
}

bool event_take_results(struct event *event, struct ledger *ledger, const struct sink *sink)
{
    struct taking t = {
        .event = event,
        .ledger = ledger,
        .sink = sink,
        .fits = calloc(ledger->roster.count + 1, sizeof(*t.fits)),
        .told = calloc(ledger->roster.count + 1, sizeof(*t.told)),
        .paired_rounds = event_paired_rounds(event),
    };

    if (t.fits && t.told && lookup_init(&t.lookup, event->players, event->player_count))
        take_all(&t);
    else
        t.failed = true;
    lookup_free(&t.lookup);
    intern_free(&t.seen);
    free(t.firsts);
    free(t.fits);
    free(t.told);
    return !t.failed;
}
