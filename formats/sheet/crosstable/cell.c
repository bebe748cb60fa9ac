#include "formats/sheet/crosstable/cell.h"

#include <utf8proc.h>

#include "lib/base/bye.h"
#include "lib/base/points.h"
#include "lib/base/text.h"
#include "lib/players/name.h"

enum {
    MOST_POINTS = 5 * POINTS_ONE,
    MAX_CELL_BYTES = 40,
    MAX_GAME_BYTES = 9,  /* less than a date takes */
    CYRILLIC_HA = 0x445, /* looks like an x */
};

/* Removes a sign from the front of *text. MARK_BLANK if there is none. */
static enum result_mark take_sign(struct slice *text)
{
    struct slice rest = *text;
    uint32_t c = rest.len ? text_next(&rest) : 0;
    enum result_mark mark = text_is_dash(c) ? MARK_MINUS
                            : c == '+'      ? MARK_PLUS
                            : c == '='      ? MARK_DRAW
                            : c == '>'      ? MARK_FORFEIT_WIN
                            : c == '<'      ? MARK_FORFEIT_LOSS
                                            : MARK_BLANK;

    if (mark != MARK_BLANK)
        *text = name_trim(rest);
    return mark;
}

/* The same for a letter, which is returned in lower case; 0 if there is none. */
static uint32_t take_letter(struct slice *text)
{
    struct slice rest = *text;
    utf8proc_int32_t c = rest.len ? (utf8proc_int32_t)text_next(&rest) : 0;
    utf8proc_category_t category = utf8proc_category(c);

    if (category != UTF8PROC_CATEGORY_LL && category != UTF8PROC_CATEGORY_LU)
        return 0;
    *text = name_trim(rest);
    return (uint32_t)utf8proc_tolower(c);
}

static int take_opponent(struct slice *text)
{
    int64_t number = 0;

    if (!slice_to_int(slice_run(text, ascii_is_digit, true), 1, CROSSTABLE_MAX_PLAYERS, &number) ||
        slice_starts(*text, ".") || slice_starts(*text, ","))
        return 0;
    *text = name_trim(*text);
    return (int)number;
}

/* All of `text` as one result: 1, ½, +, =, * or, for a forfeit, 1F. */
static struct written_result read_result(struct slice text)
{
    struct slice rest = text;
    enum result_mark sign = take_sign(&rest);
    int64_t points;

    if (text.len == 0 || slice_is(text, "*"))
        return (struct written_result){MARK_PENDING};
    if (sign != MARK_BLANK)
        return (struct written_result){rest.len ? MARK_JUNK : sign};
    if (slice_is_caseless(text, "1f") || slice_is_caseless(text, "0f"))
        return (struct written_result){text.data[0] == '1' ? MARK_FORFEIT_WIN : MARK_FORFEIT_LOSS};
    /* Two digits are two results. */
    if ((text.len > 1 && ascii_is_digit(text.data[0]) && ascii_is_digit(text.data[1])) ||
        !points_parse(text, &points) || points > MOST_POINTS)
        return (struct written_result){MARK_JUNK};
    return (struct written_result){MARK_POINTS, (int)points};
}

static enum result_mark result_of_letter(uint32_t letter)
{
    switch (letter) {
    case 'w':
        return MARK_WIN;
    case 'd':
        return MARK_DRAW;
    case 'l':
        return MARK_LOSS;
    case 'x':
        return MARK_FORFEIT_WIN;
    case 'f':
        return MARK_FORFEIT_LOSS;
    default:
        return MARK_JUNK;
    }
}

/* As read_result(), and W, D and L too, where they cannot be a colour. */
static struct written_result read_result_or_letter(struct slice text)
{
    struct slice rest = text;
    enum result_mark mark = result_of_letter(take_letter(&rest));

    if (rest.len == 0 && (mark == MARK_WIN || mark == MARK_DRAW || mark == MARK_LOSS))
        return (struct written_result){mark};
    return read_result(text);
}

static bool ends_points(char c)
{
    return c == '/' || c == '(';
}

/* 2/12w, or 1 (12). */
static struct written_result read_points_first(struct slice text)
{
    struct slice rest = text;
    struct written_result game = read_result(name_trim(slice_run(&rest, ends_points, false)));

    if (slice_ends(rest, ")") && slice_skip(&rest, "("))
        rest.len--;
    else if (!slice_skip(&rest, "/"))
        return (struct written_result){MARK_JUNK};
    game.opponent = take_opponent(&rest);
    game.colour = take_letter(&rest);
    if (rest.len || !game.opponent || game.mark == MARK_JUNK)
        return (struct written_result){MARK_JUNK};
    return game;
}

/* The opponent is 0 if the cell is no game in that style. */
static struct written_result read_game(struct slice text, enum cell_style style)
{
    if (style == STYLE_POINTS_FIRST)
        return read_points_first(text);

    enum result_mark mark = style == STYLE_SIGN_FIRST ? take_sign(&text) : MARK_BLANK;
    uint32_t colour = style == STYLE_NUMBER_FIRST ? 0 : take_letter(&text);
    struct written_result game = {0};

    if (style == STYLE_RESULT_FIRST) {
        mark = result_of_letter(colour);
        colour = 0;
    }

    int opponent = take_opponent(&text);
    if (!colour)
        colour = take_letter(&text);
    if (style == STYLE_NUMBER_FIRST && !colour && slice_skip(&text, ":"))
        game = read_result_or_letter(name_trim(text));
    else if (style == STYLE_NUMBER_FIRST || style == STYLE_COLOUR_FIRST)
        game = colour || text.len ? read_result(text) : game;
    else if (text.len == 0)
        game.mark = mark;
    if (!opponent || game.mark == MARK_BLANK || game.mark == MARK_JUNK)
        return (struct written_result){MARK_JUNK};
    if (colour == 'f' && (game.mark == MARK_PLUS || game.mark == MARK_MINUS)) {
        game.mark = game.mark == MARK_PLUS ? MARK_FORFEIT_WIN : MARK_FORFEIT_LOSS;
        colour = 0;
    }
    game.opponent = opponent;
    game.colour = colour;
    return game;
}

enum cell_style crosstable_cell_style(struct slice text)
{
    for (enum cell_style style = 0; style < STYLE_COUNT && text.len <= MAX_CELL_BYTES; style++) {
        struct written_result game = read_game(text, style);

        if (!game.opponent)
            continue;
        /* Without a colour, 1/2 is a half. */
        if (style == STYLE_POINTS_FIRST)
            return game.colour || slice_find(text, "(") ? style : STYLE_COUNT;
        /* Without a colour, 1½ may be a score, and -1 a bye. */
        if (!game.colour && (game.mark == MARK_POINTS || game.mark == MARK_MINUS) &&
            !(style == STYLE_NUMBER_FIRST && (game.mark == MARK_MINUS || slice_find(text, " "))))
            return STYLE_COUNT;
        if (style == STYLE_COLOUR_FIRST && (game.colour == 'd' || game.colour == 'l'))
            return STYLE_RESULT_FIRST;
        return style;
    }
    return STYLE_COUNT;
}

static bool is_filler(char c)
{
    return c == '-' || c == '0' || c == ' ';
}

static bool starts_result(char c)
{
    return ascii_is_digit(c) || c == '+' || c == '=' || c == "½"[0];
}

/*
 * The letters of US Chess: a bye, a half-point bye, a forfeit and an unplayed round. A bare B is a
 * colour, except where a letter gives each result.
 */
static enum result_mark bye_of_letter(struct slice text, enum cell_style style)
{
    uint32_t letter = take_letter(&text);
    bool is_filled =
        slice_run(&text, is_filler, true).len > 0 || (letter && style == STYLE_RESULT_FIRST);

    if (text.len)
        return MARK_JUNK;
    if (letter == 'h')
        return MARK_DRAW;
    if (is_filled && (letter == 'b' || letter == 'x'))
        return MARK_WIN;
    return letter == 'z' || (is_filled && (!letter || letter == 'u' || letter == 'f')) ? MARK_LOSS
                                                                                       : MARK_JUNK;
}

/* A round without an opponent: -1, -½, 0, "bye", "bye ½", "+BYE". */
static struct written_result read_bye(struct slice text, enum cell_style style)
{
    struct slice rest = text;
    enum result_mark sign = take_sign(&rest);

    /* A result in three columns has a dash for the opponent, and another for the colour. */
    if (sign == MARK_MINUS && slice_skip(&rest, "- "))
        rest = name_trim(rest);

    struct slice word = name_trim(slice_run(&rest, starts_result, false));
    /* The French federation's tables cut "exempt" short. */
    enum bye_word bye = slice_is_caseless(word, "exe") ? BYE_WORD_OTHER : bye_word_of(word);

    if (slice_is(text, "*") || bye_of_letter(text, style) != MARK_JUNK)
        return (struct written_result){slice_is(text, "*") ? MARK_LOSS
                                                           : bye_of_letter(text, style)};
    if ((word.len && bye == BYE_WORD_NONE) ||
        (rest.len && sign != MARK_BLANK && sign != MARK_MINUS))
        return (struct written_result){MARK_JUNK};
    if (rest.len)
        return read_result(rest);
    if (sign != MARK_BLANK)
        return (struct written_result){sign};
    return (struct written_result){bye == BYE_WORD_ABSENCE ? MARK_LOSS : MARK_WIN};
}

struct written_result crosstable_round_cell(struct slice text, enum cell_style style)
{
    if (text.len == 0 || text.len > MAX_CELL_BYTES)
        return (struct written_result){text.len ? MARK_JUNK : MARK_BLANK};

    struct written_result game = read_game(text, style);
    return game.opponent ? game : read_bye(text, style);
}

/* Removes the next of several results: a word, or without spaces a character. */
static struct slice take_result(struct slice *text, bool has_spaces)
{
    struct slice result = *text;

    if (has_spaces) {
        slice_word(text, &result);
        return result;
    }
    text_next(text);
    return slice_between(result.data, text->data);
}

int crosstable_grid_cell(struct slice text, struct written_result out[CROSSTABLE_MAX_CYCLES])
{
    bool has_spaces = slice_find(text, " ") != NULL;
    int count = 0;

    memset(out, 0, CROSSTABLE_MAX_CYCLES * sizeof(*out));
    if (text.len == 0)
        return 0;
    out[0] = read_result_or_letter(text);
    /* 1½ is a win and a draw. */
    if (out[0].mark != MARK_JUNK && !has_spaces && (!slice_ends(text, "½") || slice_is(text, "½")))
        return 1;
    for (; text.len; count++) {
        struct written_result result = read_result_or_letter(take_result(&text, has_spaces));

        if (result.mark == MARK_JUNK || count == CROSSTABLE_MAX_CYCLES) {
            memset(out, 0, CROSSTABLE_MAX_CYCLES * sizeof(*out));
            out[0].mark = MARK_JUNK;
            return 1;
        }
        out[count] = result;
    }
    return count;
}

enum cell_likeness crosstable_cell_likeness(struct slice text)
{
    struct written_result result = read_result_or_letter(text);
    int points = result.mark == MARK_POINTS ? result.points : -1;
    struct slice rest = text;
    int64_t number;

    if (result.mark == MARK_WIN || result.mark == MARK_PLUS || points >= POINTS_ONE)
        return LIKE_WIN;
    if (result.mark == MARK_DRAW || points > 0)
        return LIKE_DRAW;
    if (result.mark == MARK_LOSS || points == 0)
        return LIKE_LOSS;
    slice_run(&rest, ascii_is_digit, false);
    return rest.len && text.len <= MAX_GAME_BYTES &&
                   (text.data[0] == '-' || !points_parse(text, &number))
               ? LIKE_GAME
               : LIKE_NO_RESULT;
}

bool crosstable_cell_is_filler(struct slice text)
{
    while (text.len) {
        uint32_t letter = take_letter(&text);

        if (letter ? letter != 'x' && letter != CYRILLIC_HA
                   : starts_result(text.data[0]) && !slice_starts(text, "0") &&
                         !slice_starts(text, "·"))
            return false;
        if (!letter)
            text_next(&text);
    }
    return true;
}

bool crosstable_cell_is_absence(struct slice text)
{
    return slice_is(text, "*") || slice_is_caseless(text, "0f") ||
           bye_word_of(text) != BYE_WORD_NONE;
}
