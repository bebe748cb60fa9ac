#include "cmd/service/select/position_query.h"

#include <stdlib.h>

#include "lib/base/array.h"

MESSAGE(MSG_QUERY_FEN_EMPTY, "the FEN is empty");

/* Placement, side to move, castling and en passant. */
enum {
    MAX_FIELDS = 4
};

bool position_query_parse(struct slice fen, struct position_query *out, struct finding *why)
{
    struct setup setup = {.fen = slice_trim(fen), .unchecked = true};
    struct slice word;

    *out = (struct position_query){0};
    while (out->field_count < MAX_FIELDS && slice_word(&fen, &word))
        out->field_count++;
    if (out->field_count == 0)
        return finding_set(why, FINDING_BAD_SETUP, MSG_QUERY_FEN_EMPTY);
    for (const struct game *const *game = games; *game; game++) {
        /* The first game that knows the syntax has the words for a FEN that none can read. */
        struct finding *first_why = out->capacity ? NULL : why;

        if (!game_knows_fen_syntax(*game, setup.fen))
            continue;
        if (!ARRAY_RESERVE(out->positions, out->capacity, out->count + 1))
            return finding_out_of_memory(why);
        out->count += position_setup(&out->positions[out->count], *game, &setup, first_why);
    }
    return out->count > 0;
}

static bool same_fields(const struct position *a, const struct position *b, size_t count,
                        struct buffer *scratch)
{
    struct slice first, second, word, other;
    size_t middle;

    buffer_clear(scratch);
    a->game->ops->write_fen(a, scratch);
    middle = scratch->len;
    b->game->ops->write_fen(b, scratch);
    first = slice_take(buffer_slice(scratch), middle);
    second = slice_drop(buffer_slice(scratch), middle);
    for (; count && slice_word(&first, &word) && slice_word(&second, &other); count--)
        if (!slice_equal(word, other))
            return false;
    return true;
}

bool position_query_is_reached(const struct position_query *query, const struct line *line,
                               struct buffer *scratch)
{
    const struct position *wanted = NULL;
    struct line_cursor cursor;

    for (size_t i = 0; i < query->count; i++)
        if (query->positions[i].game == line->start.game)
            wanted = &query->positions[i];
    if (!wanted)
        return false;
    line_seek(&cursor, line, 0);
    do {
        if (position_same_pieces(wanted, &cursor.position) &&
            same_fields(wanted, &cursor.position, query->field_count, scratch))
            return true;
    } while (line_step(&cursor));
    return false;
}

void position_query_free(struct position_query *query)
{
    free(query->positions);
    *query = (struct position_query){0};
}
