#include "lib/event/reported/same_game.h"

#include "lib/base/array.h"
#include "lib/players/name.h"

enum {
    /* 1. e4 e5 and 1. e4 c5 are two games, though only one half-move differs. */
    LEAST_PLIES_WITH_A_SLIP = 4,
    /* A slip may leave out, repeat or exchange this many half-moves... */
    WIDEST_SLIP_PLIES = 4,
    /* ...if that many agree after it. */
    PLIES_AFTER_A_WIDE_SLIP = 12,
    /* Two games may share an opening of this length. */
    OPENING_PLIES = 20,
};

uint64_t event_name_hash(struct slice name)
{
    return name_is_unknown(name) ? 0 : name_keys(name).of[NAME_LETTERS];
}

static bool both_known_and_differ(uint64_t a, uint64_t b)
{
    return a && b && a != b;
}

static size_t common_length(struct slice a, struct slice b)
{
    size_t len = 0;

    while (len < a.len && len < b.len && a.data[len] == b.data[len])
        len++;
    return len;
}

/* Whether they are equal as far as the shorter goes. */
static bool run_together(struct slice a, struct slice b)
{
    return common_length(a, b) == MIN(a.len, b.len);
}

static size_t written_plies(const struct game_key *key)
{
    return key->moves.len + key->unread.len;
}

/* `a` and `b` start at the first half-move that differs. */
static bool rejoin_after_wide_slip(struct slice a, struct slice b)
{
    for (size_t i = 0; i <= WIDEST_SLIP_PLIES; i++) {
        for (size_t j = i % 2; j <= WIDEST_SLIP_PLIES; j += 2) {
            struct slice first = slice_drop(a, i), second = slice_drop(b, j);

            if (MIN(first.len, second.len) >= PLIES_AFTER_A_WIDE_SLIP &&
                run_together(first, second))
                return true;
        }
    }
    return false;
}

/* Whether the half-move at `at`, the first that differs, is all that does. */
static bool has_one_slip(const struct game_evidence *a, const struct game_evidence *b, size_t at)
{
    struct slice first = slice_drop(a->key.moves, at), second = slice_drop(b->key.moves, at);
    size_t compared = MIN(a->key.moves.len, b->key.moves.len);

    if (rejoin_after_wide_slip(first, second))
        return true;
    if (compared < LEAST_PLIES_WITH_A_SLIP ||
        !run_together(slice_drop(first, 1), slice_drop(second, 1)))
        return false;
    /* Where no move agrees after it, they may as well be two games that have just parted. */
    if (at + 1 == compared && (written_plies(&a->key) < OPENING_PLIES ||
                               both_known_and_differ((uint64_t)a->result, (uint64_t)b->result)))
        return false;
    /* A wrong move often makes a later one illegal, and the legal moves end there. */
    return written_plies(&a->key) == written_plies(&b->key);
}

/* What two records write after a fault at the same place can only be compared as text. */
static bool unread_moves_differ(const struct game_key *a, const struct game_key *b)
{
    size_t at = common_length(a->unread, b->unread);

    if (a->moves.len != b->moves.len || run_together(a->unread, b->unread))
        return false;
    return MIN(written_plies(a), written_plies(b)) < LEAST_PLIES_WITH_A_SLIP ||
           !run_together(slice_drop(a->unread, at + 1), slice_drop(b->unread, at + 1));
}

/* The legal moves of `shorter` are the first ones of `longer`. */
static enum moves_agreement compare_prefix(const struct game_key *shorter,
                                           const struct game_key *longer)
{
    if (unread_moves_differ(shorter, longer))
        return MOVES_DIFFER;
    /* A fault in the opening hides nearly all of a game, and only its length is left to go by. */
    if (shorter->unread.len && shorter->moves.len < MIN(longer->moves.len, (size_t)OPENING_PLIES) &&
        (written_plies(shorter) > written_plies(longer) + WIDEST_SLIP_PLIES ||
         written_plies(longer) > written_plies(shorter) + WIDEST_SLIP_PLIES))
        return MOVES_DIFFER;
    if (shorter->unread.len || longer->unread.len)
        return MOVES_HAVE_A_SLIP;
    if (shorter->moves.len < longer->moves.len)
        return MOVES_STOP_EARLY;
    /* The digits tell only where a piece went, so one came from another square. */
    return shorter->moves.len < LEAST_PLIES_WITH_A_SLIP ? MOVES_DIFFER : MOVES_HAVE_A_SLIP;
}

enum moves_agreement compare_moves(const struct game_evidence *a, const struct game_evidence *b)
{
    const struct game_key *first = &a->key, *second = &b->key;

    if (both_known_and_differ(first->start_hash, second->start_hash))
        return MOVES_DIFFER;
    if (!written_plies(first) || !written_plies(second) || first->line_hash == second->line_hash)
        return MOVES_AGREE;

    size_t common = common_length(first->moves, second->moves);
    if (common == first->moves.len)
        return compare_prefix(first, second);
    if (common == second->moves.len)
        return compare_prefix(second, first);
    return has_one_slip(a, b, common) ? MOVES_HAVE_A_SLIP : MOVES_DIFFER;
}

bool occasions_differ(const struct game_evidence *a, const struct game_evidence *b)
{
    if ((a->kind && b->kind && a->kind != b->kind) ||
        both_known_and_differ((uint64_t)a->key.match_game, (uint64_t)b->key.match_game) ||
        both_known_and_differ(a->round_part, b->round_part) ||
        both_known_and_differ((uint64_t)a->date.year, (uint64_t)b->date.year) ||
        both_known_and_differ((uint64_t)a->date.month, (uint64_t)b->date.month) ||
        both_known_and_differ((uint64_t)a->date.day, (uint64_t)b->date.day))
        return true;
    for (int i = 0; i < STAMP_COUNT; i++)
        if (game_stamps_differ(a->key.stamps[i], b->key.stamps[i]))
            return true;
    return false;
}

bool is_same_game(const struct game_evidence *a, const struct game_evidence *b)
{
    return !both_known_and_differ(a->event, b->event) && !occasions_differ(a, b) &&
           compare_moves(a, b) != MOVES_DIFFER;
}

void game_evidence_complete(struct game_evidence *known, const struct game_evidence *other)
{
    known->event = known->event ? known->event : other->event;
    known->kind = known->kind ? known->kind : other->kind;
    known->round_part = known->round_part ? known->round_part : other->round_part;
    if (date_compare(other->date, known->date) > 0)
        known->date = other->date;
    for (int i = 0; i < STAMP_COUNT; i++)
        if (!known->key.stamps[i])
            known->key.stamps[i] = other->key.stamps[i];
}
