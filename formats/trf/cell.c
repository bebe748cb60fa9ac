#include "formats/trf/cell.h"

#include "formats/trf/trf.h"
#include "lib/base/array.h"

MESSAGE(MSG_TRF_THE_OPPONENT, "the opponent");
MESSAGE(MSG_TRF_BAD_COLOUR, "the colour in round {round} is \"{text}\", not w, b or -");
MESSAGE(MSG_TRF_BAD_RESULT,
        "the result in round {round} is \"{text}\", not one of 1 = 0 W D L + - U F H Z");
MESSAGE(MSG_TRF_BYE_AND_OPPONENT, "round {round} has both a bye and an opponent");
MESSAGE(MSG_TRF_GAME_WITHOUT_COLOUR, "the game in round {round} has no colour");
MESSAGE(MSG_TRF_COLOUR_WITHOUT_OPPONENT, "round {round} has a colour but no opponent");

/* Both by enum entry_kind. */
static const char rated_letters[] = " ?1=0+-UFHZ", unrated_letters[] = " ?WDL+-UFHZ";

/* The letters that follow an opponent, and the few that mean something else without one. */
static bool read_letter(char letter, struct trf_cell *cell)
{
    static const struct {
        char letter;
        enum entry_kind paired, alone;
    } letters[] = {
        {0, ENTRY_PENDING, ENTRY_BLANK},
        {'?', ENTRY_PENDING, ENTRY_BLANK},
        {'X', ENTRY_PENDING, ENTRY_BLANK},
        {'*', ENTRY_PENDING, ENTRY_BLANK},
        {'1', ENTRY_WIN, ENTRY_FULL_BYE},
        {'W', ENTRY_WIN, ENTRY_FULL_BYE},
        {'=', ENTRY_DRAW, ENTRY_HALF_BYE},
        {'D', ENTRY_DRAW, ENTRY_HALF_BYE},
        {'0', ENTRY_LOSS, ENTRY_ZERO_BYE},
        {'L', ENTRY_LOSS, ENTRY_ZERO_BYE},
        {'+', ENTRY_FORFEIT_WIN, ENTRY_PAIRING_BYE},
        {'-', ENTRY_FORFEIT_LOSS, ENTRY_ZERO_BYE},
        {'Z', ENTRY_FORFEIT_LOSS, ENTRY_ZERO_BYE},
        {'U', ENTRY_PAIRING_BYE, ENTRY_PAIRING_BYE},
        {'F', ENTRY_FULL_BYE, ENTRY_FULL_BYE},
        {'H', ENTRY_HALF_BYE, ENTRY_HALF_BYE},
    };

    for (size_t i = 0; i < ARRAY_LEN(letters); i++) {
        if (letters[i].letter != letter)
            continue;
        cell->kind = (uint8_t)(cell->opponent ? letters[i].paired : letters[i].alone);
        cell->unrated = entry_kind_is_played(cell->kind) && ascii_is_letter(letter);
        cell->unopposed = !cell->opponent && (letter == '+' || letter == '-');
        return true;
    }
    return false;
}

struct trf_cell trf_cell_read(struct trf_line *line, const struct trf_line *columns, int round)
{
    struct slice colour = line_field(columns, 6, 6), result = line_field(columns, 8, 8);
    char seat = ascii_lower(line_letter(columns, 6));
    struct trf_cell cell = {.seat = seat == 'w' ? SEAT_WHITE : SEAT_NONE};

    if (seat == 'b')
        cell.seat = SEAT_BLACK;
    line_expect_blank(line, line_field(columns, 5, 5));
    line_expect_blank(line, line_field(columns, 7, 7));
    line_expect_blank(line, line_field(columns, 9, 10));
    cell.opponent = (uint16_t)line_number(line, line_field(columns, 1, 4), TRF_MAX_PLAYERS,
                                          MSG_TRF_THE_OPPONENT);
    if (!cell.seat && seat && seat != '-')
        line_fail(line, colour.data, MSG_TRF_BAD_COLOUR, round, colour);
    if (!read_letter(ascii_upper(line_letter(columns, 8)), &cell))
        line_fail(line, result.data, MSG_TRF_BAD_RESULT, round, result);
    if (cell.opponent && entry_kind_is_bye(cell.kind))
        line_fail(line, result.data, MSG_TRF_BYE_AND_OPPONENT, round);
    if (!cell.seat && (entry_kind_is_played(cell.kind) || cell.kind == ENTRY_PENDING))
        line_fail(line, colour.data, MSG_TRF_GAME_WITHOUT_COLOUR, round);
    if (cell.seat && !cell.opponent && !cell.unopposed)
        line_fail(line, colour.data, MSG_TRF_COLOUR_WITHOUT_OPPONENT, round);
    if (!cell.opponent)
        cell.seat = SEAT_NONE;
    return cell;
}

/* As "%4d", or "0000" for nobody. A large report is almost all cells, and printf() is slow. */
static void write_opponent(int opponent, struct buffer *out)
{
    char text[] = "          ", *end = text + sizeof(text) - 1, *start = end;

    for (; opponent > 0; opponent /= 10)
        *--start = (char)('0' + opponent % 10);
    buffer_add(out, start == end ? SLICE("0000") : slice_between(MIN(start, end - 4), end));
}

void trf_cell_write(struct event_entry entry, struct buffer *out)
{
    struct trf_cell cell = {
        .kind = (uint8_t)entry.kind, .unrated = entry.unrated, .unopposed = entry.unopposed};
    const char rest[] = {' ', "-wb"[entry.seat], ' ',
                         (char)(entry.kind == ENTRY_PENDING ? ' ' : trf_cell_letter(cell))};

    if (entry.kind == ENTRY_BLANK) {
        buffer_add_repeated(out, ' ', TRF_CELL_WIDTH);
        return;
    }
    buffer_add(out, SLICE("  "));
    write_opponent(entry.opponent, out);
    buffer_add(out, (struct slice){rest, sizeof(rest)});
}

char trf_cell_letter(struct trf_cell cell)
{
    if (cell.unopposed)
        return cell.kind == ENTRY_PAIRING_BYE ? '+' : '-';
    return (cell.unrated ? unrated_letters : rated_letters)[cell.kind];
}

char trf_kind_letter(enum entry_kind kind)
{
    return unrated_letters[kind];
}

enum entry_kind trf_letter_kind(char letter)
{
    for (enum entry_kind kind = ENTRY_WIN; kind <= ENTRY_ZERO_BYE; kind++)
        if (unrated_letters[kind] == letter)
            return kind;
    return ENTRY_BLANK;
}
