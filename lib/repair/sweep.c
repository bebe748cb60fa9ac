#include "lib/repair/sweep.h"

#include "lib/base/bits.h"

static const cost_t swapped_row = 5.7;
static const cost_t swapped_across_rows = 8.5; /* a second move with the first of the next row */
static const cost_t further_row = 0.7;
static const cost_t left_out = 7.0;
static const cost_t doubled = 5.0;
static const cost_t doubled_later = 9.0; /* after the opponent's move */
static const cost_t stray = 9.0;
static const cost_t stray_entry = 4.5;      /* that it should read as it does */
static const cost_t after_the_end = 1.0;    /* stray entries when no move is left */
static const cost_t shown_by_numbers = 6.0; /* comes off when the numbering has the same gap */
static const cost_t signal_with_result =
    -2.0; /* less than nothing: the other versions have a move to explain */
static const cost_t signal_without_result = 8.0;

enum {
    MAX_STRAY_AT_END = 4,
    PARITY_REACH = 8, /* a single move left out shows within so many entries */
    FEW_MOVES = 16,
};

/* One entry of a version, and the position in which it is due. */
struct spot {
    struct search *search;
    const struct page *page;
    const struct version *version;
    size_t entry;
    size_t ply;
    const struct position *position;
    const struct move *read; /* what the entry reads as; NULL where the version stops */
    cost_t cost;             /* of the version before the entry */
};

cost_t sweep_usual_cost(enum sweep sweep)
{
    static const cost_t costs[] = {[SWEEP_NEAR] = 5, [SWEEP_UNRELATED] = 13, [SWEEP_PAIR] = 11};

    return costs[sweep];
}

/* Reads on from `entry`, and returns where it stops. */
static size_t read_on(const struct spot *spot, size_t entry, struct position *pos, cost_t *cost)
{
    const struct page *page = spot->page;
    size_t first = entry;
    struct move move;

    while (entry < page->sheet->count && *cost <= spot->search->bound &&
           page_play(page, entry, pos, &move))
        *cost += page_capture_cost(page, &page->scribbles[entry++], move);
    spot->search->nodes += entry - first + 3; /* the entry that fails is the slow one */
    return entry;
}

/* `after` is the position after the edit. */
static void try_edit(const struct spot *spot, struct edit edit, struct position after, cost_t cost)
{
    cost += spot->cost;
    if (cost > spot->search->bound || search_is_spent(spot->search))
        return;

    size_t reach = read_on(spot, spot->entry + edit.slip.written, &after, &cost);
    struct version version = *spot->version;

    edit.slip.entry = spot->entry;
    edit.slip.ply = spot->ply;
    version.edits[version.edit_count++] = edit;
    version.reach = reach;
    version.cost = cost;
    search_take(spot->search, &version, spot->version);
}

static size_t list_moves(const struct spot *spot, const struct position *pos, struct move *out)
{
    size_t count = pos->game->ops->list_moves(pos, out);

    spot->search->nodes += count / 2 + 1;
    return count;
}

static struct position after_move(const struct position *pos, struct move move)
{
    struct position after = *pos;

    position_play(&after, move);
    return after;
}

static void try_miswritten(const struct spot *spot, bool near)
{
    const struct scribble *written = &spot->page->scribbles[spot->entry];
    struct move moves[MAX_MOVES];
    size_t count = list_moves(spot, spot->position, moves);

    for (size_t i = 0; i < count; i++) {
        cost_t cost = likeness_cost(&spot->page->atlas, written, moves[i]);

        if (near != (cost < sweep_usual_cost(SWEEP_PAIR)) ||
            (spot->read && move_equal(*spot->read, moves[i])))
            continue;
        try_edit(spot,
                 (struct edit){{SLIP_MISWRITTEN, .written = 1, .played = 1}, {moves[i]}, !near},
                 after_move(spot->position, moves[i]),
                 cost + page_capture_cost(spot->page, written, moves[i]));
    }
}

static void try_swapped(const struct spot *spot)
{
    const struct page *page = spot->page;
    struct position pos = *spot->position;
    cost_t cost = position_turn(&pos).second ? swapped_across_rows : swapped_row;

    for (size_t count = 2; spot->entry + count <= page->sheet->count; count += 2) {
        for (size_t back = 1; back <= 2; back++) {
            size_t entry = spot->entry + count - back;
            struct move move;

            spot->search->nodes += 2;
            if (!page_play(page, entry, &pos, &move))
                return;
            cost += page_capture_cost(page, &page->scribbles[entry], move);
        }
        try_edit(spot, (struct edit){{SLIP_SWAPPED, .written = count, .played = count}}, pos, cost);
        cost += count <= 8 ? further_row : 0;
    }
}

static cost_t numbering_credit(const struct spot *spot, int gap)
{
    return spot->page->gaps[spot->entry] == gap ? shown_by_numbers : 0;
}

static void try_without(const struct spot *spot, enum slip_kind kind, size_t count, cost_t cost)
{
    if (spot->entry + count <= spot->page->sheet->count)
        try_edit(spot, (struct edit){{kind, .written = count}}, *spot->position, cost);
}

/* Whether `count` entries from here say again what those `distance` before them said. */
static bool repeats(const struct spot *spot, size_t count, size_t distance)
{
    const struct sheet_entry *entry = spot->page->sheet->entries + spot->entry;

    if (spot->entry < distance || spot->entry + count > spot->page->sheet->count)
        return false;
    for (; count; count--, entry++)
        if (!slice_equal(entry->text, (entry - distance)->text))
            return false;
    return true;
}

static void try_doubled(const struct spot *spot)
{
    if (repeats(spot, 1, 1))
        try_without(spot, SLIP_DOUBLED, 1, doubled - numbering_credit(spot, -1) / 2);
    else if (repeats(spot, 1, 2))
        try_without(spot, SLIP_DOUBLED, 1, doubled_later - numbering_credit(spot, -1) / 2);
    if (repeats(spot, 2, 2))
        try_without(spot, SLIP_DOUBLED, 2, doubled - numbering_credit(spot, -2) / 2);
}

static void try_stray(const struct spot *spot)
{
    bool legible = spot->page->scribbles[spot->entry].legible;

    try_without(spot, SLIP_STRAY, 1,
                (legible ? stray + stray_entry : stray) - numbering_credit(spot, -1));
    try_without(spot, SLIP_STRAY, 2, stray + 2 * stray_entry - numbering_credit(spot, -2));
}

static bool is_king_to_centre(const struct scribble *written)
{
    return written->piece == KING && (written->to.file == 3 || written->to.file == 4) &&
           (written->to.rank == 3 || written->to.rank == 4);
}

/* The game may have ended where the version stops. A legal move is never taken for a signal. */
static void try_ending(const struct spot *spot)
{
    const struct page *page = spot->page;
    size_t left = page->sheet->count - spot->entry;
    bool is_over = spot->position->game->ops->ending(spot->position) != ENDING_NONE;
    bool is_signal = page->family->has_signal && left <= MAX_STRAY_AT_END;

    for (size_t i = 0; is_signal && i < left; i++)
        is_signal = is_king_to_centre(&page->scribbles[spot->entry + i]);
    if (is_signal)
        try_without(spot, SLIP_SIGNAL, left,
                    page->sheet->result == RESULT_NONE && !is_over ? signal_without_result
                                                                   : signal_with_result);
    else if (left <= MAX_STRAY_AT_END && (is_over || left > 2))
        try_without(spot, SLIP_STRAY, left,
                    (is_over ? after_the_end : stray) + stray_entry * (double)left);
}

static void try_move_left_out(const struct spot *spot)
{
    struct move moves[MAX_MOVES];
    size_t count = list_moves(spot, spot->position, moves);
    cost_t cost = left_out + spot->page->family->usual_move - numbering_credit(spot, 1);

    for (size_t i = 0; i < count; i++)
        try_edit(spot, (struct edit){{SLIP_LEFT_OUT, .played = 1}, {moves[i]}},
                 after_move(spot->position, moves[i]), cost);
}

/* Whether the sheet gets past its fault from `pos`, where one side has moved and one has passed. */
static bool gets_further(const struct spot *spot, struct position pos)
{
    cost_t cost = -COST_UNRELATED;

    return read_on(spot, spot->entry, &pos, &cost) > spot->version->reach;
}

static struct position after_pass(struct position pos)
{
    pos.game->ops->pass(&pos);
    return pos;
}

/* Sets a bit in targets[from] for each reply that cures the fault by itself. */
static void find_curing_replies(const struct spot *spot, uint64_t *targets)
{
    struct position passed = after_pass(*spot->position);
    struct move replies[MAX_MOVES];
    size_t count = list_moves(spot, &passed, replies);

    for (size_t i = 0; i < count; i++)
        if (gets_further(spot, after_move(&passed, replies[i])))
            targets[replies[i].from] |= bit(replies[i].to);
}

/*
 * There are too many pairs to try them all. Mostly one of the two moves cures the fault without
 * the other, or they are an exchange; all are tried only next to the fault or where they are few.
 */
static void try_pair_left_out(const struct spot *spot)
{
    cost_t cost = left_out + 2 * spot->page->family->usual_move - numbering_credit(spot, 2);
    struct move moves[MAX_MOVES];
    struct move replies[MAX_MOVES];
    uint64_t curing[64] = {0};
    bool is_shown = numbering_credit(spot, 2) > 0;

    if (position_turn(spot->position).second)
        cost += further_row;
    if (spot->cost + cost > spot->search->bound)
        return;

    size_t count = list_moves(spot, spot->position, moves);
    bool tries_all = count <= FEW_MOVES || spot->entry + 1 >= spot->version->reach || is_shown;
    if (!tries_all)
        find_curing_replies(spot, curing);
    for (size_t i = 0; i < count; i++) {
        struct position after = after_move(spot->position, moves[i]);
        size_t reply_count = list_moves(spot, &after, replies);
        bool with_any =
            tries_all || reply_count <= FEW_MOVES / 2 || gets_further(spot, after_pass(after));

        for (const struct move *reply = replies; reply < replies + reply_count; reply++)
            if (with_any || curing[reply->from] & bit(reply->to) || reply->to == moves[i].to ||
                reply->to == moves[i].from)
                try_edit(spot,
                         (struct edit){{SLIP_LEFT_OUT, .played = 2}, {moves[i], *reply}, !is_shown},
                         after_move(&after, *reply), cost);
    }
}

static void try_near(const struct spot *spot)
{
    try_miswritten(spot, true);
    try_swapped(spot);
    try_doubled(spot);
    if (!spot->read)
        try_ending(spot);
    if (spot->entry + PARITY_REACH > spot->version->reach)
        try_move_left_out(spot);
    if (numbering_credit(spot, 2) > 0)
        try_pair_left_out(spot);
}

static void try_spot(const struct spot *spot, enum sweep sweep)
{
    if (sweep == SWEEP_NEAR) {
        try_near(spot);
    } else if (sweep == SWEEP_UNRELATED) {
        try_miswritten(spot, false);
        try_stray(spot);
    } else if (numbering_credit(spot, 2) == 0) {
        try_pair_left_out(spot);
    }
}

/* Goes backward from the fault, so that a spent budget has looked at the likeliest places. */
void sweep_run(struct search *search, const struct version *version, enum sweep sweep)
{
    struct page *page = search->page;
    const struct slip *last =
        version->edit_count ? &version->edits[version->edit_count - 1].slip : NULL;
    size_t first = last ? last->entry + last->written : 0;
    struct spot spot = {search, page, version, version->reach, page_trace(page, version)};

    search->nodes += spot.ply;
    spot.cost = version->cost;
    while (!search_is_spent(search)) {
        spot.position = &page->steps[spot.ply].before;
        try_spot(&spot, sweep);
        if (spot.entry == first)
            break;
        spot.entry--;
        spot.ply--;
        spot.read = &page->steps[spot.ply].move;
        spot.cost -= page_capture_cost(page, &page->scribbles[spot.entry], *spot.read);
    }
}
