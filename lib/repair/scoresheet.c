#include "lib/repair/scoresheet.h"

#include <math.h>

static const cost_t false_sign = 5.5;     /* for a capture or a check that is none */
static const cost_t missing_origin = 3.5; /* on top of another slip in the entry */

/* How often a writer had the chance to lapse, and did. */
struct lapse_count {
    size_t chances;
    size_t lapses;
};

bool scoresheet_play(const struct parsed_scoresheet *parsed, size_t index, struct position *pos,
                     struct move *out)
{
    const struct game_ops *ops = pos->game->ops;
    struct slice text = parsed->sheet->entries[index].text;
    enum letters letters = parsed->sheet->letters;

    if (letters == LETTERS_ENGLISH && ops->play_plain && text.len &&
        ops->play_plain(pos, &text, 1, out))
        return true;
    if (!ops->read_move(pos, text, letters, out, NULL))
        return false;
    position_play(pos, *out);
    return true;
}

static struct traced_move *read_step(struct parsed_scoresheet *parsed, size_t index,
                                     struct traced_move *step)
{
    step[1].before = step->before;
    step->written = &parsed->written_moves[index];
    step->edited = false;
    scoresheet_play(parsed, index, &step[1].before, &step->move);
    return step + 1;
}

static struct traced_move *trace_edit(struct parsed_scoresheet *parsed,
                                      const struct sheet_edit *edit, struct traced_move *step)
{
    const struct slip *slip = &edit->slip;

    for (size_t i = 0; i < slip->played; i++) {
        if (slip->kind == SLIP_SWAPPED) {
            step = read_step(parsed, slip->entry + (i ^ 1), step);
            continue;
        }
        step->move = edit->moves[i];
        step->written = slip->written ? &parsed->written_moves[slip->entry] : NULL;
        step->edited = true;
        step[1].before = step->before;
        position_play(&step[1].before, step->move);
        step++;
    }
    return step;
}

size_t scoresheet_trace(struct parsed_scoresheet *parsed, const struct sheet_version *version)
{
    struct traced_move *step = parsed->steps;
    size_t entry = 0;

    step->before = parsed->sheet->start;
    for (size_t i = 0; i < version->edit_count; i++) {
        while (entry < version->edits[i].slip.entry)
            step = read_step(parsed, entry++, step);
        step = trace_edit(parsed, &version->edits[i], step);
        entry += version->edits[i].slip.written;
    }
    while (entry < version->reach)
        step = read_step(parsed, entry++, step);
    return (size_t)(step - parsed->steps);
}

cost_t scoresheet_capture_cost(const struct parsed_scoresheet *parsed,
                               const struct written_move *written, struct move move)
{
    if (written->capture_sign)
        return move_is_capture(move) ? 0 : false_sign;
    return move_is_capture(move) && written->legible ? parsed->habits.no_capture_sign : 0;
}

/* The move as a careful writer would have put it. */
static struct written_move proper_spelling(struct parsed_scoresheet *parsed,
                                           const struct traced_move *step)
{
    const struct game *game = step->before.game;

    buffer_clear(&parsed->spelling);
    game->ops->write_move(&step->before, step->move, (struct notation){0}, &parsed->spelling);
    return written_move_read(game, buffer_slice(&parsed->spelling), LETTERS_ENGLISH);
}

/* The step after any move holds the position that it leads to. */
static bool gives_check(const struct traced_move *step)
{
    return position_in_check(&step[1].before);
}

static bool names_origin(const struct written_move *written)
{
    return written->from.file != NOT_WRITTEN || written->from.rank != NOT_WRITTEN ||
           written->from.number != NOT_WRITTEN;
}

static bool has_target_of(const struct written_move *a, const struct written_move *b)
{
    return a->piece == b->piece && a->to.file == b->to.file && a->to.rank == b->to.rank;
}

cost_t scoresheet_spelling_cost(struct parsed_scoresheet *parsed, const struct traced_move *step)
{
    const struct written_move *written = step->written;
    cost_t cost = 0;

    if (!written || !written->legible)
        return 0;

    struct written_move proper = proper_spelling(parsed, step);
    if (written->check_sign != gives_check(step))
        cost += written->check_sign ? false_sign : parsed->habits.no_check_sign;
    if (names_origin(written) && !names_origin(&proper))
        cost += parsed->habits.needless_origin;
    if (!names_origin(written) && names_origin(&proper) && !has_target_of(written, &proper))
        cost += missing_origin;
    return cost;
}

static void count_chance(struct lapse_count *count, bool chance, bool lapse)
{
    count->chances += chance;
    count->lapses += chance && lapse;
}

/* The first lapse is forgiven: it may come of the very slip that is sought. */
static cost_t lapse_cost(struct lapse_count count, double prior)
{
    double lapses = count.lapses ? (double)count.lapses - 1 : 0;

    return -log((lapses + 2 * prior) / ((double)count.chances + 2));
}

static void learn_habits(struct parsed_scoresheet *parsed, size_t legal)
{
    struct lapse_count captures = {0};
    struct lapse_count checks = {0};
    struct lapse_count origins = {0};
    bool signs_captures = false;
    bool signs_checks = false;

    for (size_t i = 0; i < parsed->sheet->count; i++) {
        signs_captures |= parsed->written_moves[i].capture_sign;
        signs_checks |= parsed->written_moves[i].check_sign;
    }
    for (const struct traced_move *step = parsed->steps; step < parsed->steps + legal; step++) {
        struct written_move proper = proper_spelling(parsed, step);

        count_chance(&captures, move_is_capture(step->move), !step->written->capture_sign);
        count_chance(&checks, gives_check(step), !step->written->check_sign);
        count_chance(&origins, step->move.piece != PAWN && !names_origin(&proper),
                     names_origin(step->written));
    }
    parsed->habits = (struct writing_habits){
        .no_capture_sign = signs_captures ? lapse_cost(captures, 0.02) : 0,
        .no_check_sign = signs_checks ? lapse_cost(checks, 0.05) : 0,
        .needless_origin = lapse_cost(origins, 0.05),
    };
}

static void find_gaps(struct parsed_scoresheet *parsed)
{
    const struct sheet_entry *entries = parsed->sheet->entries;
    size_t last = SIZE_MAX;

    memset(parsed->gaps, 0, (parsed->sheet->count + 1) * sizeof(parsed->gaps[0]));
    for (size_t i = 0; i < parsed->sheet->count; i++) {
        if (entries[i].number == 0)
            continue;
        if (last != SIZE_MAX) {
            int64_t due = 2 * ((int64_t)entries[i].number - entries[last].number);
            int64_t gap = due - (int64_t)(i - last);

            for (size_t j = last; j <= i && gap != 0 && gap >= -2 && gap <= 2; j++)
                parsed->gaps[j] = (int)gap;
        }
        last = i;
    }
}

struct sheet_version scoresheet_open(struct parsed_scoresheet *parsed,
                                     const struct scoresheet *sheet)
{
    struct position pos = sheet->start;
    struct sheet_version version = {0};
    struct move move;

    parsed->sheet = sheet;
    parsed->model = repair_model_of(pos.game);
    square_names_start(&parsed->names, pos.game);
    for (size_t i = 0; i < sheet->count; i++)
        parsed->written_moves[i] =
            written_move_read(pos.game, sheet->entries[i].text, sheet->letters);
    find_gaps(parsed);
    while (version.reach < sheet->count && scoresheet_play(parsed, version.reach, &pos, &move))
        version.reach++;
    learn_habits(parsed, scoresheet_trace(parsed, &version));
    for (size_t i = 0; i < version.reach; i++)
        version.cost +=
            scoresheet_capture_cost(parsed, &parsed->written_moves[i], parsed->steps[i].move);
    return version;
}
