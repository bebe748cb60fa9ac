#include "lib/repair/page.h"

#include <math.h>

static const cost_t false_sign = 5.5;     /* for a capture or a check that is none */
static const cost_t missing_origin = 3.5; /* on top of another slip in the entry */

/* How often a writer had the chance to lapse, and did. */
struct tally {
    size_t chances;
    size_t lapses;
};

bool page_play(const struct page *page, size_t index, struct position *pos, struct move *out)
{
    const struct game_ops *ops = pos->game->ops;
    struct slice text = page->sheet->entries[index].text;
    enum letters letters = page->sheet->letters;

    if (letters == LETTERS_ENGLISH && ops->play_plain && text.len &&
        ops->play_plain(pos, &text, 1, out))
        return true;
    if (!ops->read_move(pos, text, letters, out, NULL))
        return false;
    position_play(pos, *out);
    return true;
}

static struct step *read_step(struct page *page, size_t index, struct step *step)
{
    step[1].before = step->before;
    step->written = &page->scribbles[index];
    step->edited = false;
    page_play(page, index, &step[1].before, &step->move);
    return step + 1;
}

static struct step *trace_edit(struct page *page, const struct edit *edit, struct step *step)
{
    const struct slip *slip = &edit->slip;

    for (size_t i = 0; i < slip->played; i++) {
        if (slip->kind == SLIP_SWAPPED) {
            step = read_step(page, slip->entry + (i ^ 1), step);
            continue;
        }
        step->move = edit->moves[i];
        step->written = slip->written ? &page->scribbles[slip->entry] : NULL;
        step->edited = true;
        step[1].before = step->before;
        position_play(&step[1].before, step->move);
        step++;
    }
    return step;
}

size_t page_trace(struct page *page, const struct version *version)
{
    struct step *step = page->steps;
    size_t entry = 0;

    step->before = page->sheet->start;
    for (size_t i = 0; i < version->edit_count; i++) {
        while (entry < version->edits[i].slip.entry)
            step = read_step(page, entry++, step);
        step = trace_edit(page, &version->edits[i], step);
        entry += version->edits[i].slip.written;
    }
    while (entry < version->reach)
        step = read_step(page, entry++, step);
    return (size_t)(step - page->steps);
}

cost_t page_capture_cost(const struct page *page, const struct scribble *written, struct move move)
{
    if (written->capture_sign)
        return move.taken ? 0 : false_sign;
    return move.taken && written->legible ? page->habits.no_capture_sign : 0;
}

/* The move as a careful writer would have put it. */
static struct scribble proper_spelling(struct page *page, const struct step *step)
{
    const struct game *game = step->before.game;

    buffer_clear(&page->spelling);
    game->ops->write_move(&step->before, step->move, (struct notation){0}, &page->spelling);
    return scribble_read(game, buffer_slice(&page->spelling), LETTERS_ENGLISH);
}

static bool names_origin(const struct scribble *scribble)
{
    return scribble->from.file != NOT_WRITTEN || scribble->from.rank != NOT_WRITTEN ||
           scribble->from.number != NOT_WRITTEN;
}

static bool has_target_of(const struct scribble *a, const struct scribble *b)
{
    return a->piece == b->piece && a->to.file == b->to.file && a->to.rank == b->to.rank;
}

cost_t page_spelling_cost(struct page *page, const struct step *step)
{
    const struct scribble *written = step->written;
    cost_t cost = 0;

    if (!written || !written->legible)
        return 0;

    struct scribble proper = proper_spelling(page, step);
    if (written->check_sign != proper.check_sign)
        cost += written->check_sign ? false_sign : page->habits.no_check_sign;
    if (names_origin(written) && !names_origin(&proper))
        cost += page->habits.needless_origin;
    if (!names_origin(written) && names_origin(&proper) && !has_target_of(written, &proper))
        cost += missing_origin;
    return cost;
}

static void count_chance(struct tally *tally, bool chance, bool lapse)
{
    tally->chances += chance;
    tally->lapses += chance && lapse;
}

/* The first lapse is forgiven: it may come of the very slip that is sought. */
static cost_t lapse_cost(struct tally tally, double prior)
{
    double lapses = tally.lapses ? (double)tally.lapses - 1 : 0;

    return -log((lapses + 2 * prior) / ((double)tally.chances + 2));
}

static void learn_habits(struct page *page, size_t legal)
{
    struct tally captures = {0};
    struct tally checks = {0};
    struct tally origins = {0};
    bool signs_captures = false;
    bool signs_checks = false;

    for (size_t i = 0; i < page->sheet->count; i++) {
        signs_captures |= page->scribbles[i].capture_sign;
        signs_checks |= page->scribbles[i].check_sign;
    }
    for (const struct step *step = page->steps; step < page->steps + legal; step++) {
        struct scribble proper = proper_spelling(page, step);

        count_chance(&captures, step->move.taken, !step->written->capture_sign);
        count_chance(&checks, proper.check_sign, !step->written->check_sign);
        count_chance(&origins, step->move.piece != PAWN && !names_origin(&proper),
                     names_origin(step->written));
    }
    page->habits = (struct habits){
        .no_capture_sign = signs_captures ? lapse_cost(captures, 0.02) : 0,
        .no_check_sign = signs_checks ? lapse_cost(checks, 0.05) : 0,
        .needless_origin = lapse_cost(origins, 0.05),
    };
}

static void find_gaps(struct page *page)
{
    const struct sheet_entry *entries = page->sheet->entries;
    size_t last = SIZE_MAX;

    memset(page->gaps, 0, (page->sheet->count + 1) * sizeof(page->gaps[0]));
    for (size_t i = 0; i < page->sheet->count; i++) {
        if (entries[i].number == 0)
            continue;
        if (last != SIZE_MAX) {
            int64_t due = 2 * ((int64_t)entries[i].number - entries[last].number);
            int64_t gap = due - (int64_t)(i - last);

            for (size_t j = last; j <= i && gap != 0 && gap >= -2 && gap <= 2; j++)
                page->gaps[j] = (int)gap;
        }
        last = i;
    }
}

struct version page_open(struct page *page, const struct scoresheet *sheet)
{
    struct position pos = sheet->start;
    struct version version = {0};
    struct move move;

    page->sheet = sheet;
    page->family = family_of(pos.game);
    atlas_start(&page->atlas, pos.game);
    for (size_t i = 0; i < sheet->count; i++)
        page->scribbles[i] = scribble_read(pos.game, sheet->entries[i].text, sheet->letters);
    find_gaps(page);
    while (version.reach < sheet->count && page_play(page, version.reach, &pos, &move))
        version.reach++;
    learn_habits(page, page_trace(page, &version));
    for (size_t i = 0; i < version.reach; i++)
        version.cost += page_capture_cost(page, &page->scribbles[i], page->steps[i].move);
    return version;
}
