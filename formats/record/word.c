#include "formats/record/word.h"

#include <strings.h>

#include "formats/io/code_pages.h"
#include "lib/base/array.h"
#include "lib/base/result.h"
#include "lib/base/text.h"
#include "lib/game/notation.h"

enum {
    MAX_SQUARE_DIGITS = 3, /* one more than a square has, so that a slip still looks like a move */
    MAX_MOVE_LETTERS = 4,  /* in a row, as in Nbxd7 */
    MAX_CHARACTER_BYTES = 4,
    DOS_END_OF_FILE = 0x1a,
};

static bool is_one_of(char c, const char *set)
{
    return c && strchr(set, c);
}

static bool is_high(char c)
{
    return (unsigned char)c > 0x7f;
}

/* Moves *text past one character. Games are cut from the text before it is recoded. */
static uint32_t take(const char **text)
{
    struct slice rest = {*text, MAX_CHARACTER_BYTES};
    uint32_t character = is_high(**text) ? text_next(&rest) : (unsigned char)**text;

    if (is_high(**text) && rest.len == MAX_CHARACTER_BYTES - 1)
        character = code_page_any_sign(**text);
    *text += is_high(**text) ? MAX_CHARACTER_BYTES - rest.len : 1;
    return character;
}

/* Beside spaces, the marks of writing direction that come with text copied from a page. */
static bool is_invisible(uint32_t c)
{
    return text_is_space(c) || c == 0x200e || c == 0x200f || (c >= 0x202a && c <= 0x202e) ||
           (c >= 0x2066 && c <= 0x2069);
}

static size_t filler_length(const char *text)
{
    const char *after = text;

    if (ascii_is_space(*text) || *text == '.' || *text == ',' || *text == DOS_END_OF_FILE)
        return 1;
    if (*text == '\\')
        return text[1] == 'r' || text[1] == 'n' ? 2 : 0;
    if (*text == '<' && strncasecmp(text, "<br", 3) == 0) {
        after = text + 3 + strspn(text + 3, " /");
        return *after == '>' ? (size_t)(after + 1 - text) : 0;
    }
    if (!is_high(*text))
        return 0;

    uint32_t character = take(&after);
    return is_invisible(character) || character == U'…' ? (size_t)(after - text) : 0;
}

const char *word_skip_filler(const char *text, const char *end)
{
    for (size_t len; text < end && (len = filler_length(text));)
        text += len;
    return text;
}

static const char *find_word_end(const char *text, const char *end)
{
    do
        take(&text);
    while (text < end && (ascii_is_letter(*text) || ascii_is_digit(*text) ||
                          (!is_one_of(*text, "{}()[];$*") && !filler_length(text))));
    return text;
}

/* What annotators put after a move, or between moves. */
static bool is_mark(uint32_t c)
{
    if (c < 0x80)
        return is_one_of((char)c, "!?+#=/-~");
    return text_is_dash(c) || c == U'±' || c == U'∓' || c == U'⩲' || c == U'⩱' || c == U'∞' ||
           c == U'□' || c == U'‼' || c == U'†' || c == U'‡' || c == U'≠' || c == U'⨀' ||
           c == U'⟳' || c == U'∆' || (c >= U'⁇' && c <= U'⁉') || (c >= U'←' && c <= U'⇆');
}

static const char *before_marks(const char *text, const char *end)
{
    const char *kept = text;

    while (text < end)
        if (!is_mark(take(&text)))
            kept = text;
    return kept;
}

/* A plus that begins a verdict such as +- is none. */
static const char *skip_check_sign(const char *text)
{
    for (int signs = 0; signs < 2; signs++) {
        const char *after = text;
        char sign = notation_plain_sign(take(&after));

        if ((sign != '+' && sign != '#') || (sign == '+' && is_one_of(*after, "-=/")))
            break;
        text = after;
    }
    return text;
}

/* Past a dash or a capture sign, with the spaces around it; NULL if there is none. */
static const char *skip_sign(const char *text)
{
    text = skip_spaces(text);
    return is_one_of(notation_plain_sign(take(&text)), "-x") ? skip_spaces(text) : NULL;
}

static const char *skip_en_passant(const char *text)
{
    if (text_starts(text, "e.p"))
        return text + 3 + (text[3] == '.');
    if (text_starts(text, "ep") && !ascii_is_letter(text[2]))
        return text + 2;
    return text;
}

static struct movetext_word read_bare_number(const char *text, const char *end,
                                             struct word_context context)
{
    struct slice digits = slice_between(text, end);

    if (*end == '.')
        return (struct movetext_word){WORD_NUMBER, end};
    if (slice_is(digits, "0000"))
        return (struct movetext_word){WORD_NULL_MOVE, end};
    if (slice_is(digits, "00") || slice_is(digits, "000"))
        return (struct movetext_word){WORD_MOVE, skip_check_sign(end)};
    if (digits.len == 4 && (context.after_number || context.after_numeric_move))
        return (struct movetext_word){WORD_MOVE, end};
    return (struct movetext_word){digits.len > MAX_SQUARE_DIGITS ? WORD_STRAY : WORD_NUMBER, end};
}

static struct movetext_word read_numeric(const char *text, const char *end,
                                         struct word_context context)
{
    const char *first_end = skip_digits(text);
    const char *last_end = first_end;
    bool too_long = first_end - text > MAX_SQUARE_DIGITS;
    const char *next;

    while ((next = skip_sign(last_end)) && ascii_is_digit(*next)) {
        last_end = skip_digits(next);
        too_long |= last_end - next > MAX_SQUARE_DIGITS;
    }
    if (last_end > first_end)
        return (struct movetext_word){too_long ? WORD_STRAY : WORD_MOVE, skip_check_sign(last_end)};
    if (next && *first_end != ' ' && first_end[1] != '-' && !too_long)
        return (struct movetext_word){WORD_MOVE, find_word_end(text, end)};
    if (is_one_of(*first_end, "%/'\"+="))
        return (struct movetext_word){WORD_STRAY, find_word_end(text, end)};
    return read_bare_number(text, first_end, context);
}

static bool is_castling(struct slice word)
{
    int rounds = 0;

    while (word.len) {
        char sign = notation_plain_sign(text_next(&word));

        if (!is_one_of(sign, "Oo0-"))
            return false;
        rounds += sign != '-';
    }
    return rounds >= 2;
}

/* "Kx", "Qd", "NxB" and "exd": a chess move that has lost its rank. */
static bool is_fragment(struct slice word)
{
    if (word.len < 2 || word.len > MAX_MOVE_LETTERS)
        return false;

    bool lettered = is_one_of(word.data[0], "KQRBN");
    for (size_t i = lettered; i < word.len; i++)
        if (!is_one_of(word.data[i], i && word.data[i - 1] == 'x' ? "abcdefghQRBNP" : "abcdefghx:"))
            return false;

    int files_apart = word.data[0] - word.data[word.len - 1];
    if (is_one_of(word.data[1], "x:") || (word.len > 2 && word.data[2] == 'x'))
        return true;
    return word.len == 2 && (lettered || files_apart == 1 || files_apart == -1);
}

static bool is_shaped_like_move(struct slice word)
{
    bool has_digit = false;
    int letters = 0;

    if (!ascii_is_letter(word.data[0]) && !is_high(word.data[0]) && !is_one_of(word.data[0], "?@"))
        return false;
    for (struct slice rest = word; rest.len;) {
        uint32_t c = text_next(&rest);

        has_digit |= c >= '0' && c <= '9';
        letters = c > '@' && !text_is_dash(c) ? letters + 1 : 0;
        if (letters > MAX_MOVE_LETTERS + 1)
            return false;
    }
    return has_digit || is_castling(word) || is_fragment(word);
}

static struct movetext_word read_marks(struct slice word, struct word_context context)
{
    const char *after_sign = skip_sign(word.data);
    size_t queries = strspn(word.data, "?");
    enum word_type type = WORD_GLYPH;

    if (slice_is(word, "--") || slice_is(word, "––"))
        type = WORD_NULL_MOVE;
    else if (queries == word.len && !context.touches_move && (queries > 2 || context.after_number))
        type = WORD_MOVE;
    else if (after_sign && after_sign >= slice_end(word))
        type = context.after_number ? WORD_NULL_MOVE : WORD_STRAY;
    else if (slice_starts(word, "---"))
        type = WORD_STRAY;
    return (struct movetext_word){type, slice_end(word)};
}

static bool starts_square(const char *text)
{
    char file = ascii_lower(notation_plain_sign(take(&text)));

    return file >= 'a' && file <= 'h' && ascii_is_digit(*text);
}

/* "♘ f3". A lone N after a move marks a novelty, and D a diagram. */
static bool is_lone_piece(struct slice word, struct word_context context)
{
    const char *next = skip_spaces(slice_end(word));

    if (word.data[0] >= 'a' && word.data[0] <= 'z')
        return false;
    if ((word.data[0] == 'N' && !context.after_number) ||
        letters_read(LETTERS_ENGLISH, &word) == NO_PIECE || word.len)
        return false;
    return starts_square(next) || (skip_sign(next) && starts_square(skip_sign(next)));
}

/* In "e52.Nf3" the next move's number has lost the space before it. */
static const char *before_glued_number(const char *text, const char *end)
{
    const char *number = end;

    if (*end != '.')
        return end;
    while (number > text && ascii_is_digit(number[-1]))
        number--;
    if (number == end || number == text)
        return end;
    return number[-1] >= 'a' && number[-1] <= 'h' ? number + 1 : number;
}

/* In "Qf7#1-0" it is the result that has. */
static const char *before_glued_result(const char *text, const char *end)
{
    const char *result = end - result_suffix_length(slice_between(text, end));

    return result < end && result - text > 1 && is_one_of(result[-1], "12345678+#!?O") ? result
                                                                                       : end;
}

/* "Nf3N" and "h4!N" mark a novelty. After the last two ranks it may be a pawn's new piece. */
static const char *before_novelty(const char *text, const char *end)
{
    if (end - text < 3 || end[-1] != 'N')
        return end;

    bool is_piece_move = *text >= 'A' && *text <= 'Z' && text[1] >= 'a' && *text != 'P';
    return is_one_of(end[-2], is_piece_move ? "12345678!?+O" : "3456!?+O") ? end - 1 : end;
}

/* Past "O - O" or "O - O - O"; NULL if neither stands here. */
static const char *skip_spaced_castling(const char *text)
{
    const char *end = NULL;

    if (*text != 'O')
        return NULL;
    for (const char *next = skip_sign(text + 1); next && *next == 'O'; next = skip_sign(end))
        end = next + 1;
    return end && memchr(text, ' ', (size_t)(end - text)) ? end : NULL;
}

/* Past the "(Q)" of a promotion, in any letters, if it stands here. */
static const char *skip_new_piece(const char *text)
{
    const char *after = text + 1;

    if (*text != '(' || (!ascii_is_letter(*after) && !is_high(*after)))
        return text;
    take(&after);
    return *after == ')' ? after + 1 : text;
}

/* From the last letter or digit of a move to its end. */
static const char *skip_ending(const char *core_end)
{
    if (core_end[-1] == 'e' && skip_en_passant(core_end - 1) > core_end)
        core_end = skip_en_passant(core_end - 1);
    else if (is_one_of(core_end[-1], "18"))
        core_end = skip_new_piece(core_end);
    return skip_check_sign(core_end);
}

static struct movetext_word read_lettered(const char *text, const char *end,
                                          struct word_context context)
{
    const char *word_end = before_glued_number(text, find_word_end(text, end));
    const char *castling_end = skip_spaced_castling(text);

    if (castling_end)
        return (struct movetext_word){WORD_MOVE, skip_check_sign(castling_end)};
    word_end = before_novelty(text, before_glued_result(text, word_end));
    if (is_lone_piece(slice_between(text, word_end), context)) {
        const char *next = skip_spaces(word_end);

        word_end = find_word_end(starts_square(next) ? next : skip_sign(next), end);
    } else if (word_end - text == 3 && is_one_of(text[2], "-x") && starts_square(text) &&
               starts_square(skip_spaces(word_end))) {
        word_end = find_word_end(skip_spaces(word_end), end);
    }

    struct slice word = slice_between(text, word_end);
    struct slice core = slice_between(text, before_marks(text, word_end));
    if (core.len == 0)
        return read_marks(word, context);
    if (slice_is(core, "Z0") || slice_is(core, "@@@@"))
        return (struct movetext_word){WORD_NULL_MOVE, slice_end(core)};
    if (slice_is(word, "D") || slice_is(word, "N") || slice_is(word, "TN") || slice_is(word, "!N"))
        return (struct movetext_word){WORD_GLYPH, word_end};
    if (is_shaped_like_move(core))
        return (struct movetext_word){WORD_MOVE, skip_ending(slice_end(core))};
    if (core.len == 1 && text[1] == '?' && is_one_of(*text, "KQRBNabcdefgh"))
        return (struct movetext_word){WORD_MOVE, word_end};
    return (struct movetext_word){WORD_STRAY, word_end};
}

struct movetext_word word_read(const char *text, const char *end, struct word_context context)
{
    if (ascii_is_digit(*text))
        return read_numeric(text, end, context);
    if (*text == '$') {
        const char *after = skip_digits(text + 1);

        return (struct movetext_word){after > text + 1 ? WORD_GLYPH : WORD_STRAY, after};
    }
    if (skip_en_passant(text) > text)
        return (struct movetext_word){WORD_EN_PASSANT, skip_check_sign(skip_en_passant(text))};

    const char *after_sign = skip_sign(text);
    if (after_sign && starts_square(after_sign) && !context.after_number) {
        const char *core_end = before_marks(after_sign, find_word_end(after_sign, end));

        return (struct movetext_word){WORD_CONTINUATION, skip_ending(core_end)};
    }
    return read_lettered(text, end, context);
}

struct movetext_word word_in_parentheses(const char *text)
{
    const char *inside = text + 1;
    const char *marks_end = inside + strspn(inside, "!?=+D");
    const char *mark_end = skip_en_passant(inside);

    if (marks_end > inside && *marks_end == ')')
        return (struct movetext_word){WORD_GLYPH, marks_end + 1};
    if (mark_end > inside && *mark_end == ')')
        return (struct movetext_word){WORD_EN_PASSANT, mark_end + 1};
    return (struct movetext_word){WORD_STRAY, text};
}
