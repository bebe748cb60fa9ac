#include "lib/repair/describe.h"

#include "lib/base/array.h"
#include "lib/base/text.h"

MESSAGE(MSG_SLIP_WAS, "{entries} was {truth}");
MESSAGE(MSG_SLIP_WAS_PROBABLY, "{entries} was probably {truth}");
MESSAGE(MSG_SLIP_WAS_PERHAPS, "{entries} was perhaps {truth}");
MESSAGE(MSG_SLIP_LEFT_OUT, "left out");
MESSAGE(MSG_SLIP_DOUBLED, "written twice");
MESSAGE(MSG_SLIP_STRAY, "no part of the game");
MESSAGE(MSG_SLIP_SIGNAL, "the board's signal for the result");
MESSAGE(MSG_SLIP_SWAPPED, "{moves}, with the columns swapped");
PLURAL_MESSAGE(MSG_SLIP_SWAPPED_ROWS, "{moves}, with the columns swapped for {count} row",
               "{moves}, with the columns swapped for {count} rows");
MESSAGE(MSG_BETWEEN_SLIPS, "; ");

enum {
    MAX_QUOTED_BYTES = 24,
    MAX_QUOTED_ENTRIES = 4,
};

struct slip_description {
    const struct scoresheet *sheet;
    const struct suggestion *suggestion;
    enum certainty certainty;
    struct position position; /* before the slip */
};

struct notation scoresheet_notation(const struct scoresheet *sheet)
{
    size_t numeric = 0;

    for (size_t i = 0; i < sheet->count; i++)
        numeric += sheet->entries[i].text.len && ascii_is_digit(sheet->entries[i].text.data[0]);
    return (struct notation){numeric * 2 > sheet->count ? STYLE_NUMERIC : STYLE_STANDARD,
                             sheet->letters};
}

static void add_written(const struct slip_description *t, const struct slip *slip,
                        struct buffer *out)
{
    position_write_number(&t->position, out);
    for (size_t i = 0; i < MIN(slip->written, (size_t)MAX_QUOTED_ENTRIES); i++) {
        buffer_add_string(out, i ? " " : "");
        text_add_printable(out,
                           text_clip(t->sheet->entries[slip->entry + i].text, MAX_QUOTED_BYTES));
    }
    if (slip->written > MAX_QUOTED_ENTRIES)
        buffer_add_string(out, " …");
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

static void add_played(const struct slip_description *t, const struct slip *slip,
                       struct buffer *out)
{
    add_moves(t->position, t->suggestion->moves + slip->ply,
              MIN(slip->played, (size_t)MAX_QUOTED_ENTRIES), scoresheet_notation(t->sheet), out);
    if (slip->played > MAX_QUOTED_ENTRIES)
        buffer_add_string(out, " …");
}

/* What the entries were in truth: "Nbd7", "written twice". */
static void describe_truth(const struct slip_description *t, const struct slip *slip,
                           struct message *out)
{
    static const struct message_code *const phrases[] = {
        [SLIP_LEFT_OUT] = MSG_SLIP_LEFT_OUT,
        [SLIP_DOUBLED] = MSG_SLIP_DOUBLED,
        [SLIP_STRAY] = MSG_SLIP_STRAY,
        [SLIP_SIGNAL] = MSG_SLIP_SIGNAL,
    };
    struct buffer played = {0};

    if (phrases[slip->kind]) {
        message_set(out, phrases[slip->kind]);
        return;
    }
    add_played(t, slip, &played);
    if (slip->kind != SLIP_SWAPPED)
        message_set(out, MSG_VERBATIM, &played);
    else if (slip->written > 2)
        message_set(out, MSG_SLIP_SWAPPED_ROWS, &played, slip->written / 2);
    else
        message_set(out, MSG_SLIP_SWAPPED, &played);
    buffer_free(&played);
}

static void describe_slip(const struct slip_description *t, const struct slip *slip,
                          struct message *out)
{
    static const struct message_code *const sentences[] = {
        [CERTAINTY_PERHAPS] = MSG_SLIP_WAS_PERHAPS,
        [CERTAINTY_PROBABLY] = MSG_SLIP_WAS_PROBABLY,
        [CERTAINTY_SURE] = MSG_SLIP_WAS,
    };
    struct buffer entries = {0};
    struct message truth;

    if (slip->written) {
        add_written(t, slip, &entries);
    } else {
        position_write_number(&t->position, &entries);
        add_played(t, slip, &entries);
    }
    describe_truth(t, slip, &truth);
    message_append(out, sentences[t->certainty], &entries, &truth);
    buffer_free(&entries);
}

void describe_suggestion(const struct scoresheet *sheet, const struct suggestion *suggestion,
                         enum certainty certainty, struct message *out)
{
    struct slip_description t = {sheet, suggestion, certainty, sheet->start};
    size_t ply = 0;

    message_clear(out);
    for (size_t i = 0; i < suggestion->slip_count; i++) {
        for (; ply < suggestion->slips[i].ply; ply++)
            position_play(&t.position, suggestion->moves[ply]);
        if (i)
            message_append(out, MSG_BETWEEN_SLIPS);
        describe_slip(&t, &suggestion->slips[i], out);
    }
}

void suggestion_write_moves(const struct scoresheet *sheet, const struct suggestion *suggestion,
                            struct buffer *out)
{
    add_moves(sheet->start, suggestion->moves, suggestion->move_count, (struct notation){0}, out);
}
