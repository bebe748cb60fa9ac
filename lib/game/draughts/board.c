#include "lib/game/draughts/board.h"

#include "lib/base/text.h"
#include "lib/game/notation.h"

int draughts_square_numbered(const struct draughts_rules *rules, int number)
{
    if (number < 1 || number > rules->size * rules->size / 2)
        return NO_SQUARE;
    return number - 1 + (number - 1) / rules->size;
}

int draughts_square_at(const struct draughts_rules *rules, int file, int rank)
{
    int row = rules->size - 1 - rank;

    if (file < 0 || file >= rules->size || rank < 0 || row < 0 || (file + rank) % 2)
        return NO_SQUARE;
    return row * (rules->size / 2) + row / 2 + file / 2;
}

static int draughts_number(const struct draughts_rules *rules, int square)
{
    return square + 1 - square / (rules->size + 1);
}

int draughts_rank(const struct draughts_rules *rules, int square)
{
    return rules->size - 1 - (draughts_number(rules, square) - 1) / (rules->size / 2);
}

int draughts_file(const struct draughts_rules *rules, int square)
{
    return 2 * ((draughts_number(rules, square) - 1) % (rules->size / 2)) +
           draughts_rank(rules, square) % 2;
}

struct draughts_name draughts_name(const struct draughts_rules *rules, int square, bool in_letters)
{
    int number = draughts_number(rules, square);

    if (in_letters)
        return (struct draughts_name){{(char)('a' + draughts_file(rules, square)),
                                       (char)('1' + draughts_rank(rules, square))}};
    if (number < 10)
        return (struct draughts_name){{(char)('0' + number)}};
    return (struct draughts_name){{(char)('0' + number / 10), (char)('0' + number % 10)}};
}

int draughts_read_square(const struct draughts_rules *rules, struct slice *text)
{
    if (text->len == 0)
        return NOT_A_SQUARE_NAME;

    int number = 0;
    size_t digits = 0;
    for (; digits < text->len && digits < 3 && ascii_is_digit(text->data[digits]); digits++)
        number = number * 10 + text->data[digits] - '0';
    if (digits) {
        *text = slice_drop(*text, digits);
        return digits < 3 ? draughts_square_numbered(rules, number) : NOT_A_SQUARE_NAME;
    }

    struct slice rest = *text;
    int file = ascii_lower(notation_plain_sign(text_next(&rest))) - 'a';
    if (rules->size != 8 || file < 0 || file > 7 || rest.len == 0 || !ascii_is_digit(rest.data[0]))
        return NOT_A_SQUARE_NAME;
    *text = slice_drop(rest, 1);
    return draughts_square_at(rules, file, rest.data[0] - '1');
}
