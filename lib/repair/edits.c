#include "lib/repair/edits.h"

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
struct edit_site {
    struct repair_search *search;
    const struct parsed_scoresheet *parsed;
    const struct sheet_version *version;
    size_t entry;
    size_t ply;
    const struct position *position;
    const struct move *read; /* what the entry reads as; NULL where the version stops */
    cost_t cost;             /* of the version before the entry */
};

cost_t edits_usual_cost(enum edit_group group)
{
    static const cost_t costs[] = {[EDITS_NEAR] = 5, [EDITS_UNRELATED] = 13, [EDITS_PAIR] = 11};

    return costs[group];
}

/* Reads on from `entry`, and returns where it stops. */
static size_t read_on(const struct edit_site *site, size_t entry, struct position *pos,
                      cost_t *cost)
{
    const struct parsed_scoresheet *parsed = site->parsed;
    size_t first = entry;
    struct move move;

    while (entry < parsed->sheet->count && *cost <= site->search->bound &&
           scoresheet_play(parsed, entry, pos, &move))
        *cost += scoresheet_capture_cost(parsed, &parsed->written_moves[entry++], move);
    site->search->nodes += entry - first + 3; /* the entry that fails is the slow one */
    return entry;
}

/* `after` is the position after the edit. */
static void try_edit(const struct edit_site *site, struct sheet_edit edit, struct position after,
                     cost_t cost)
{
    cost += site->cost;
    if (cost > site->search->bound || search_is_spent(site->search))
        return;

    size_t reach = read_on(site, site->entry + edit.slip.written, &after, &cost);
    struct sheet_version version = *site->version;

    edit.slip.entry = site->entry;
    edit.slip.ply = site->ply;
    version.edits[version.edit_count++] = edit;
    version.reach = reach;
    version.cost = cost;
    search_take(site->search, &version, site->version);
}

static size_t list_moves(const struct edit_site *site, const struct position *pos, struct move *out)
{
    size_t count = pos->game->ops->list_moves(pos, out);

    site->search->nodes += count / 2 + 1;
    return count;
}

static struct position after_move(const struct position *pos, struct move move)
{
    struct position after = *pos;

    position_play(&after, move);
    return after;
}

static void try_miswritten(const struct edit_site *site, bool near)
{
    const struct written_move *written = &site->parsed->written_moves[site->entry];
    struct move moves[MAX_MOVES];
    size_t count = list_moves(site, site->position, moves);

    for (size_t i = 0; i < count; i++) {
        cost_t cost = slip_cost(&site->parsed->names, written, moves[i]);

        if (near != (cost < edits_usual_cost(EDITS_PAIR)) ||
            (site->read && move_equal(*site->read, moves[i])))
            continue;
        try_edit(
            site,
            (struct sheet_edit){{SLIP_MISWRITTEN, .written = 1, .played = 1}, {moves[i]}, !near},
            after_move(site->position, moves[i]),
            cost + scoresheet_capture_cost(site->parsed, written, moves[i]));
    }
}

static void try_swapped(const struct edit_site *site)
{
    const struct parsed_scoresheet *parsed = site->parsed;
    struct position pos = *site->position;
    cost_t cost = position_turn(&pos).second ? swapped_across_rows : swapped_row;

    for (size_t count = 2; site->entry + count <= parsed->sheet->count; count += 2) {
        for (size_t back = 1; back <= 2; back++) {
            size_t entry = site->entry + count - back;
            struct move move;

            site->search->nodes += 2;
            if (!scoresheet_play(parsed, entry, &pos, &move))
                return;
            cost += scoresheet_capture_cost(parsed, &parsed->written_moves[entry], move);
        }
        try_edit(site, (struct sheet_edit){{SLIP_SWAPPED, .written = count, .played = count}}, pos,
                 cost);
        cost += count <= 8 ? further_row : 0;
    }
}

static cost_t numbering_credit(const struct edit_site *site, int gap)
{
    return site->parsed->gaps[site->entry] == gap ? shown_by_numbers : 0;
}

static void try_without(const struct edit_site *site, enum slip_kind kind, size_t count,
                        cost_t cost)
{
    if (site->entry + count <= site->parsed->sheet->count)
        try_edit(site, (struct sheet_edit){{kind, .written = count}}, *site->position, cost);
}

/* Whether `count` entries from here say again what those `distance` before them said. */
static bool repeats(const struct edit_site *site, size_t count, size_t distance)
{
    const struct sheet_entry *entry = site->parsed->sheet->entries + site->entry;

    if (site->entry < distance || site->entry + count > site->parsed->sheet->count)
        return false;
    for (; count; count--, entry++)
        if (!slice_equal(entry->text, (entry - distance)->text))
            return false;
    return true;
}

static void try_doubled(const struct edit_site *site)
{
    if (repeats(site, 1, 1))
        try_without(site, SLIP_DOUBLED, 1, doubled - numbering_credit(site, -1) / 2);
    else if (repeats(site, 1, 2))
        try_without(site, SLIP_DOUBLED, 1, doubled_later - numbering_credit(site, -1) / 2);
    if (repeats(site, 2, 2))
        try_without(site, SLIP_DOUBLED, 2, doubled - numbering_credit(site, -2) / 2);
}

static void try_stray(const struct edit_site *site)
{
    bool legible = site->parsed->written_moves[site->entry].legible;

    try_without(site, SLIP_STRAY, 1,
                (legible ? stray + stray_entry : stray) - numbering_credit(site, -1));
    try_without(site, SLIP_STRAY, 2, stray + 2 * stray_entry - numbering_credit(site, -2));
}

static bool is_king_to_centre(const struct written_move *written)
{
    return written->piece == KING && (written->to.file == 3 || written->to.file == 4) &&
           (written->to.rank == 3 || written->to.rank == 4);
}

/* The game may have ended where the version stops. A legal move is never taken for a signal. */
static void try_ending(const struct edit_site *site)
{
    const struct parsed_scoresheet *parsed = site->parsed;
    size_t left = parsed->sheet->count - site->entry;
    bool is_over = position_is_over(site->position);
    bool is_signal = parsed->model->has_signal && left <= MAX_STRAY_AT_END;

    for (size_t i = 0; is_signal && i < left; i++)
        is_signal = is_king_to_centre(&parsed->written_moves[site->entry + i]);
    if (is_signal)
        try_without(site, SLIP_SIGNAL, left,
                    parsed->sheet->result == RESULT_NONE && !is_over ? signal_without_result
                                                                     : signal_with_result);
    else if (left <= MAX_STRAY_AT_END && (is_over || left > 2))
        try_without(site, SLIP_STRAY, left,
                    (is_over ? after_the_end : stray) + stray_entry * (double)left);
}

static void try_move_left_out(const struct edit_site *site)
{
    struct move moves[MAX_MOVES];
    size_t count = list_moves(site, site->position, moves);
    cost_t cost = left_out + site->parsed->model->usual_move - numbering_credit(site, 1);

    for (size_t i = 0; i < count; i++)
        try_edit(site, (struct sheet_edit){{SLIP_LEFT_OUT, .played = 1}, {moves[i]}},
                 after_move(site->position, moves[i]), cost);
}

/* Whether the sheet gets past its fault from `pos`, where one side has moved and one has passed. */
static bool gets_further(const struct edit_site *site, struct position pos)
{
    cost_t cost = -COST_UNRELATED;

    return read_on(site, site->entry, &pos, &cost) > site->version->reach;
}

static struct position after_pass(struct position pos)
{
    pos.game->ops->pass(&pos);
    return pos;
}

/* Sets targets[from] to where the replies go that fix the fault by themselves. */
static void find_fixing_replies(const struct edit_site *site, struct square_set *targets)
{
    struct position passed = after_pass(*site->position);
    struct move replies[MAX_MOVES];
    size_t count = list_moves(site, &passed, replies);

    memset(targets, 0, (size_t)passed.game->square_limit * sizeof(*targets));
    for (size_t i = 0; i < count; i++)
        if (gets_further(site, after_move(&passed, replies[i])))
            square_set_add(&targets[replies[i].from], replies[i].to);
}

/*
 * There are too many pairs to try them all. Mostly one of the two moves fixes the fault without
 * the other, or they are an exchange; all are tried only next to the fault or where they are few.
 */
static void try_pair_left_out(const struct edit_site *site)
{
    cost_t cost = left_out + 2 * site->parsed->model->usual_move - numbering_credit(site, 2);
    struct move moves[MAX_MOVES];
    struct move replies[MAX_MOVES];
    struct square_set fixing[MAX_SQUARES];
    bool is_shown = numbering_credit(site, 2) > 0;

    if (position_turn(site->position).second)
        cost += further_row;
    if (site->cost + cost > site->search->bound)
        return;

    size_t count = list_moves(site, site->position, moves);
    bool tries_all = count <= FEW_MOVES || site->entry + 1 >= site->version->reach || is_shown;
    if (!tries_all)
        find_fixing_replies(site, fixing);
    for (size_t i = 0; i < count; i++) {
        struct position after = after_move(site->position, moves[i]);
        size_t reply_count = list_moves(site, &after, replies);
        bool with_any =
            tries_all || reply_count <= FEW_MOVES / 2 || gets_further(site, after_pass(after));

        for (const struct move *reply = replies; reply < replies + reply_count; reply++)
            if (with_any || square_set_has(&fixing[reply->from], reply->to) ||
                reply->to == moves[i].to || reply->to == moves[i].from)
                try_edit(site,
                         (struct sheet_edit){
                             {SLIP_LEFT_OUT, .played = 2}, {moves[i], *reply}, !is_shown},
                         after_move(&after, *reply), cost);
    }
}

static void try_near(const struct edit_site *site)
{
    try_miswritten(site, true);
    try_swapped(site);
    try_doubled(site);
    if (!site->read)
        try_ending(site);
    if (site->entry + PARITY_REACH > site->version->reach)
        try_move_left_out(site);
    if (numbering_credit(site, 2) > 0)
        try_pair_left_out(site);
}

static void try_site(const struct edit_site *site, enum edit_group group)
{
    if (group == EDITS_NEAR) {
        try_near(site);
    } else if (group == EDITS_UNRELATED) {
        try_miswritten(site, false);
        try_stray(site);
    } else if (numbering_credit(site, 2) == 0) {
        try_pair_left_out(site);
    }
}

/* Goes backward from the fault, so that a spent budget has looked at the likeliest places. */
void edits_try(struct repair_search *search, const struct sheet_version *version,
               enum edit_group group)
{
    struct parsed_scoresheet *parsed = search->parsed;
    const struct slip *last =
        version->edit_count ? &version->edits[version->edit_count - 1].slip : NULL;
    size_t first = last ? last->entry + last->written : 0;
    struct edit_site site = {search, parsed, version, version->reach,
                             scoresheet_trace(parsed, version)};

    search->nodes += site.ply;
    site.cost = version->cost;
    while (!search_is_spent(search)) {
        site.position = &parsed->steps[site.ply].before;
        try_site(&site, group);
        if (site.entry == first)
            break;
        site.entry--;
        site.ply--;
        site.read = &parsed->steps[site.ply].move;
        site.cost -=
            scoresheet_capture_cost(parsed, &parsed->written_moves[site.entry], *site.read);
    }
}
