/* Says what each cell's result and colour are, and holds the two halves of each game together. */
#include "formats/sheet/crosstable/point_scales.h"
#include "formats/sheet/crosstable/reader.h"
#include "lib/base/array.h"

MESSAGE(MSG_CROSSTABLE_BAD_ROUND_CELL,
        "{name}: '{text}' under '{heading}' is not understood; write a game as 12w1, 12b½ or 12w+, "
        "and a bye as -1, -½ or -0");
MESSAGE(MSG_CROSSTABLE_BAD_GRID_CELL,
        "{name}: '{text}' under '{heading}' is not understood; write 1, ½, 0, + or -, and two "
        "results as 1 ½");
MESSAGE(MSG_CROSSTABLE_MEETS_SELF,
        "{name}: '{text}' under '{heading}' would be a game against themselves");
MESSAGE(MSG_CROSSTABLE_HALVES_DIFFER,
        "{name} has '{text}' under '{heading}', but {other} has '{other_text}' under "
        "'{other_heading}'; correct one of them");
MESSAGE(
    MSG_CROSSTABLE_DASHES,
    "a dash in both rows is taken for a game that is still to be played; write 0F in both for a "
    "double forfeit");

/* The letters for White and Black. A table's language shows in which two it uses. */
static const uint32_t colour_letters[][COLOUR_COUNT] = {
    {'w', 'b'}, {'w', 's'},   {'b', 'n'}, {0x431, 0x447}, {'w', 'z'}, {'b', 'p'},
    {'b', 'c'}, {'b', 0x10d}, {'v', 's'}, {'h', 's'},     {'b', 's'},
};

static struct slice text_of(const struct crosstable_reader *r, const struct result_cell *cell)
{
    return r->sheet->rows[cell->row].results[cell->column];
}

static struct slice heading_of(const struct crosstable_reader *r, const struct result_cell *cell)
{
    return r->sheet->headings[r->sheet->columns->results[cell->column].first];
}

static const uint32_t *choose_letters(const struct crosstable_reader *r)
{
    size_t counts[ARRAY_LEN(colour_letters)] = {0}, best = 0;

    for (const struct result_cell *cell = r->cells; cell < r->cells + r->cell_count; cell++) {
        for (size_t i = 0; cell->written.colour && i < ARRAY_LEN(colour_letters); i++)
            counts[i] += cell->written.colour == colour_letters[i][WHITE] ||
                         cell->written.colour == colour_letters[i][BLACK];
    }
    for (size_t i = 0; i < ARRAY_LEN(colour_letters); i++)
        best = counts[i] > counts[best] ? i : best;
    return colour_letters[best];
}

/* The scale under which most games are a win and a loss, or two draws. */
static struct point_scale choose_scale(const struct crosstable_reader *r)
{
    size_t counts[ARRAY_LEN(point_scales)] = {0}, best = 0;

    for (const struct result_cell *cell = r->cells; cell < r->cells + r->cell_count; cell++) {
        const struct result_cell *mate = crosstable_reader_mate(r, cell);

        if (!mate || cell->written.mark != MARK_POINTS || mate->written.mark != MARK_POINTS)
            continue;

        int high = MAX(cell->written.points, mate->written.points);
        int low = MIN(cell->written.points, mate->written.points);
        for (size_t i = 0; i < ARRAY_LEN(point_scales); i++)
            counts[i] += (high == point_scales[i].win && low == point_scales[i].loss) ||
                         (high == point_scales[i].draw && low == high);
    }
    for (size_t i = 0; i < ARRAY_LEN(point_scales); i++)
        best = counts[i] > counts[best] ? i : best;
    return point_scales[best];
}

/* Signs are forfeits beside letters or points, even those of byes, and in a round just paired. */
static bool signs_are_forfeits(const struct crosstable_reader *r)
{
    size_t counts[MARK_FORFEIT_LOSS + 1] = {0};
    bool byes_have_points = false;

    for (const struct result_cell *cell = r->cells; cell < r->cells + r->cell_count; cell++) {
        counts[cell->written.mark] +=
            cell->written.opponent && crosstable_reader_mate(r, cell) != cell;
        byes_have_points |= !cell->written.opponent && cell->written.mark == MARK_POINTS;
    }
    if (counts[MARK_POINTS] > 1 || counts[MARK_WIN] || counts[MARK_DRAW])
        return counts[MARK_POINTS] > 1 || counts[MARK_WIN];
    return counts[MARK_PENDING] > counts[MARK_PLUS] + counts[MARK_MINUS] ||
           (byes_have_points && counts[MARK_PENDING] &&
            crosstable_sheet_style(r->sheet) == STYLE_NUMBER_FIRST);
}

/* ENTRY_BLANK for what is no result. */
static enum entry_kind game_kind(struct written_result written, struct point_scale scale,
                                 bool has_forfeit_signs)
{
    static const enum entry_kind kinds[] = {
        [MARK_PENDING] = ENTRY_PENDING,
        [MARK_PLUS] = ENTRY_WIN,
        [MARK_MINUS] = ENTRY_LOSS,
        [MARK_WIN] = ENTRY_WIN,
        [MARK_DRAW] = ENTRY_DRAW,
        [MARK_LOSS] = ENTRY_LOSS,
        [MARK_FORFEIT_WIN] = ENTRY_FORFEIT_WIN,
        [MARK_FORFEIT_LOSS] = ENTRY_FORFEIT_LOSS,
    };

    if (has_forfeit_signs && (written.mark == MARK_PLUS || written.mark == MARK_MINUS))
        return written.mark == MARK_PLUS ? ENTRY_FORFEIT_WIN : ENTRY_FORFEIT_LOSS;
    if (written.mark != MARK_POINTS)
        return kinds[written.mark];
    if (written.points == scale.win || written.points == scale.draw)
        return written.points == scale.win ? ENTRY_WIN : ENTRY_DRAW;
    return written.points == scale.loss || written.points == 0 ? ENTRY_LOSS : ENTRY_BLANK;
}

static enum entry_kind bye_kind(enum entry_kind worth)
{
    if (worth == ENTRY_WIN || worth == ENTRY_FORFEIT_WIN)
        return ENTRY_FULL_BYE;
    if (worth == ENTRY_DRAW)
        return ENTRY_HALF_BYE;
    return worth == ENTRY_LOSS || worth == ENTRY_FORFEIT_LOSS ? ENTRY_ZERO_BYE : ENTRY_BLANK;
}

static void report_cell(struct crosstable_reader *r, struct result_cell *cell,
                        const struct message_code *message)
{
    cell->is_faulty = true;
    if (cell->cycle == 0 || !cell[-1].is_faulty)
        crosstable_reader_report(r, SEVERITY_FATAL, FINDING_BAD_SHEET, cell->row, message,
                                 crosstable_reader_name(r, cell->row), text_of(r, cell),
                                 heading_of(r, cell));
}

static void settle_cell(struct crosstable_reader *r, struct result_cell *cell,
                        const uint32_t *letters, bool has_forfeit_signs)
{
    struct written_result *written = &cell->written;
    enum entry_kind kind = game_kind(*written, r->scale, has_forfeit_signs);

    if (crosstable_reader_mate(r, cell) == cell) {
        if (!r->is_grid || (cell->cycle == 0 && !crosstable_cell_is_filler(text_of(r, cell))))
            report_cell(r, cell, MSG_CROSSTABLE_MEETS_SELF);
        return;
    }
    cell->kind = written->opponent ? kind : bye_kind(kind);
    cell->seat = written->colour == letters[WHITE]   ? SEAT_WHITE
                 : written->colour == letters[BLACK] ? SEAT_BLACK
                                                     : SEAT_NONE;
    if ((cell->kind == ENTRY_BLANK && written->mark != MARK_BLANK) ||
        (written->colour && cell->seat == SEAT_NONE))
        report_cell(r, cell,
                    r->is_grid ? MSG_CROSSTABLE_BAD_GRID_CELL : MSG_CROSSTABLE_BAD_ROUND_CELL);
}

/* An arbiter may rule 0-0 or ½-0, but never more than one point for a game. */
static bool kinds_agree(enum entry_kind a, enum entry_kind b)
{
    if (entry_kind_is_played(a) && entry_kind_is_played(b))
        return a == ENTRY_LOSS || b == ENTRY_LOSS || (a == ENTRY_DRAW && b == ENTRY_DRAW);
    if (entry_kind_is_forfeit(a) && entry_kind_is_forfeit(b))
        return a == ENTRY_FORFEIT_LOSS || b == ENTRY_FORFEIT_LOSS;
    return a == b;
}

static void check_halves(struct crosstable_reader *r, struct result_cell *cell)
{
    struct result_cell *mate = crosstable_reader_mate(r, cell);

    if (!mate || cell->is_faulty || mate->is_faulty || mate[-mate->cycle].is_faulty ||
        cell->kind == ENTRY_BLANK)
        return;

    bool meet = mate->written.opponent == r->keys[cell->row];
    if (meet && kinds_agree(cell->kind, mate->kind) && cell->seat == seat_other(mate->seat))
        return;
    cell->is_faulty = true;
    mate->is_faulty = meet;
    crosstable_reader_report(
        r, SEVERITY_FATAL, FINDING_BAD_SHEET, cell->row, MSG_CROSSTABLE_HALVES_DIFFER,
        crosstable_reader_name(r, cell->row), text_of(r, cell), heading_of(r, cell),
        crosstable_reader_name(r, mate->row), text_of(r, mate), heading_of(r, mate));
}

/* In a grid that has no plus sign, a dash is no sign for a result. */
static void clear_dashes(struct crosstable_reader *r)
{
    int first_row = NO_ROW;

    for (const struct result_cell *cell = r->cells; cell < r->cells + r->cell_count; cell++) {
        if (cell->written.mark == MARK_PLUS && crosstable_reader_mate(r, cell) != cell)
            return;
    }
    for (struct result_cell *cell = r->cells; cell < r->cells + r->cell_count; cell++) {
        struct result_cell *mate = crosstable_reader_mate(r, cell);

        if (!mate || mate == cell || cell->written.mark != MARK_MINUS ||
            mate->written.mark != MARK_MINUS)
            continue;
        cell->written.mark = mate->written.mark = MARK_BLANK;
        first_row = first_row == NO_ROW ? cell->row : first_row;
    }
    if (first_row != NO_ROW)
        crosstable_reader_report(r, SEVERITY_WARNING, FINDING_BAD_SHEET, first_row,
                                 MSG_CROSSTABLE_DASHES);
}

void crosstable_settle_results(struct crosstable_reader *r)
{
    if (r->is_grid)
        clear_dashes(r);

    const uint32_t *letters = choose_letters(r);
    bool has_forfeit_signs = signs_are_forfeits(r);

    r->scale = choose_scale(r);
    for (size_t i = 0; i < r->cell_count; i++)
        settle_cell(r, &r->cells[i], letters, has_forfeit_signs);
    for (size_t i = 0; i < r->cell_count; i++)
        check_halves(r, &r->cells[i]);
}
