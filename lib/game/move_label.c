#include "lib/game/move_label.h"

#include "lib/base/array.h"

bool move_label_parse(struct slice text, struct move_label *out)
{
    static const struct {
        const char *suffix;
        enum move_half half;
    } halves[] = {{"", HALF_FIRST},  {".", HALF_FIRST},  {"...", HALF_SECOND},
                  {"w", HALF_WHITE}, {"…", HALF_SECOND}, {"b", HALF_BLACK}};
    size_t digits = 0;
    int64_t number;

    while (digits < text.len && ascii_is_digit(text.data[digits]))
        digits++;
    if (!slice_to_int(slice_take(text, digits), 1, UINT32_MAX, &number))
        return false;
    for (size_t i = 0; i < ARRAY_LEN(halves); i++) {
        if (slice_is_caseless(slice_drop(text, digits), halves[i].suffix)) {
            *out = (struct move_label){(uint32_t)number, halves[i].half};
            return true;
        }
    }
    return false;
}

bool move_label_is_due(struct move_label label, struct turn turn)
{
    if (turn.number != label.number)
        return false;
    if (label.half == HALF_WHITE || label.half == HALF_BLACK)
        return (turn.colour == WHITE) == (label.half == HALF_WHITE);
    return turn.second == (label.half == HALF_SECOND);
}

size_t move_label_find(struct move_label label, const struct line *line)
{
    struct line_cursor cursor;

    for (line_seek(&cursor, line, 0); cursor.ply < line->count; line_step(&cursor))
        if (move_label_is_due(label, position_turn(&cursor.position)))
            return cursor.ply + 1;
    return 0;
}
