#include "cmd/filter/opening_forfeit.h"

enum {
    MAX_GAMES_AHEAD = 64
};

static bool is_decisive(const struct record *record)
{
    struct outcome outcome;

    if (!result_parse(record_tag(record, "Result"), &outcome) || outcome.result == RESULT_NONE)
        result_parse(record->closing_result, &outcome);
    return outcome.result != result_reversed(outcome.result);
}

/* Sets *found if the next game that shows a kind has Black's score first. False if the scan ends.
 */
static bool look_ahead(const struct scan_result *scan, size_t piece, struct previous_kind *found)
{
    struct previous_kind next;
    size_t moveless = 0;

    while (++piece < scan->count) {
        if (scan->pieces[piece].status != SCAN_GAME)
            continue;
        if (kind_remember(&scan->pieces[piece].record, &next)) {
            if (next.game && next.game->black_scores_first)
                *found = next;
            return true;
        }
        if (++moveless == MAX_GAMES_AHEAD)
            return true;
    }
    return false;
}

bool opening_forfeit_of_source(const struct scan_result *scan, struct previous_kind *previous_kind)
{
    struct previous_kind own;

    for (size_t i = 0; i < scan->count; i++) {
        const struct record *record = &scan->pieces[i].record;

        if (scan->pieces[i].status == SCAN_GAME)
            return kind_remember(record, &own) || !is_decisive(record) ||
                   look_ahead(scan, i, previous_kind);
    }
    return true;
}

static bool is_draughts(struct previous_kind kind)
{
    return kind.game && kind.game->family == FAMILY_DRAUGHTS;
}

static bool opens_event(const struct record *record, struct previous_kind previous_kind)
{
    return !kind_from_previous(record, previous_kind) && is_decisive(record);
}

const struct game *opening_forfeit_kind(const struct scan_result *scan, size_t piece,
                                        struct previous_kind previous_kind)
{
    const struct record *record = &scan->pieces[piece].record;
    struct previous_kind next = {0};

    if (is_draughts(previous_kind) && opens_event(record, previous_kind))
        look_ahead(scan, piece, &next);
    return kind_from_previous(record, next);
}

size_t opening_forfeit_settled_pieces(const struct scan_result *scan, struct previous_kind last)
{
    struct previous_kind own;
    size_t settled = scan->count, moveless = 0;

    for (size_t i = scan->count; is_draughts(last) && moveless < MAX_GAMES_AHEAD && i-- > 0;) {
        const struct record *record = &scan->pieces[i].record;

        if (scan->pieces[i].status != SCAN_GAME)
            continue;
        if (record->has_moves || kind_remember(record, &own))
            break;
        moveless++;
        if (opens_event(record, last))
            settled = i;
    }
    return settled;
}
