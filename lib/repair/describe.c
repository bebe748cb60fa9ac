#include "lib/repair/describe.h"

#include "lib/base/array.h"
#include "lib/base/text.h"

enum {
    MAX_QUOTED_BYTES = 24,
    MAX_QUOTED_ENTRIES = 4,
};

struct slip_description {
    const struct scoresheet *sheet;
    const struct suggestion *suggestion;
    const char *adverb;
    struct position position; /* before the slip */
    struct buffer *out;
};

struct notation scoresheet_notation(const struct scoresheet *sheet)
{
    size_t numeric = 0;

    for (size_t i = 0; i < sheet->count; i++)
        numeric += sheet->entries[i].text.len && ascii_is_digit(sheet->entries[i].text.data[0]);
    return (struct notation){numeric * 2 > sheet->count ? STYLE_NUMERIC : STYLE_STANDARD,
                             sheet->letters};
}

static void add_written(const struct slip_description *t, const struct slip *slip)
{
    position_write_number(&t->position, t->out);
    for (size_t i = 0; i < MIN(slip->written, (size_t)MAX_QUOTED_ENTRIES); i++) {
        buffer_add_string(t->out, i ? " " : "");
        text_add_printable(t->out,
                           text_clip(t->sheet->entries[slip->entry + i].text, MAX_QUOTED_BYTES));
    }
    if (slip->written > MAX_QUOTED_ENTRIES)
        buffer_add_string(t->out, " …");
}

static void add_moves(struct position position, const struct move *moves, size_t count,
                      struct notation notation, struct buffer *out)
{
    for (size_t i = 0; i < count; i++) {
        buffer_add_string(out, i ? " " : "");
        position.game->ops->write_move(&position, moves[i], notation, out);
        position_play(&position, moves[i]);
    }
}

static void add_played(const struct slip_description *t, const struct slip *slip)
{
    add_moves(t->position, t->suggestion->moves + slip->ply,
              MIN(slip->played, (size_t)MAX_QUOTED_ENTRIES), scoresheet_notation(t->sheet), t->out);
    if (slip->played > MAX_QUOTED_ENTRIES)
        buffer_add_string(t->out, " …");
}

static void describe_slip(const struct slip_description *t, const struct slip *slip)
{
    static const char *const verdicts[] = {
        [SLIP_LEFT_OUT] = "left out",
        [SLIP_DOUBLED] = "written twice",
        [SLIP_STRAY] = "no part of the game",
        [SLIP_SIGNAL] = "the board's signal for the result",
    };

    if (slip->written) {
        add_written(t, slip);
    } else {
        position_write_number(&t->position, t->out);
        add_played(t, slip);
    }
    buffer_printf(t->out, " was %s", t->adverb);
    if (verdicts[slip->kind])
        buffer_add_string(t->out, verdicts[slip->kind]);
    else
        add_played(t, slip);
    if (slip->kind == SLIP_SWAPPED)
        buffer_add_string(t->out, ", with the columns swapped");
    if (slip->kind == SLIP_SWAPPED && slip->written > 2)
        buffer_printf(t->out, " for %zu rows", slip->written / 2);
}

void suggestion_describe(const struct scoresheet *sheet, const struct suggestion *suggestion,
                         enum assurance assurance, struct buffer *out)
{
    static const char *const adverbs[] = {
        [ASSURANCE_PERHAPS] = "perhaps ",
        [ASSURANCE_PROBABLY] = "probably ",
        [ASSURANCE_PLAIN] = "",
    };
    struct slip_description t = {sheet, suggestion, adverbs[assurance], sheet->start, out};
    size_t ply = 0;

    for (size_t i = 0; i < suggestion->slip_count; i++) {
        for (; ply < suggestion->slips[i].ply; ply++)
            position_play(&t.position, suggestion->moves[ply]);
        buffer_add_string(out, i ? "; " : "");
        describe_slip(&t, &suggestion->slips[i]);
    }
}

void suggestion_write_moves(const struct scoresheet *sheet, const struct suggestion *suggestion,
                            struct buffer *out)
{
    add_moves(sheet->start, suggestion->moves, suggestion->move_count, (struct notation){0}, out);
}
