#include "lib/game/piece_list_words.h"

#include "lib/base/array.h"
#include "lib/base/text.h"

MESSAGE(MSG_PIECES_BAD_WORD, "\"{word}\" is no piece or square; give a FEN, or a list with the "
                             "letters K, Q, R, B and N, such as 'Kg1 Nf3 a2 / Ke8 h7'");

enum {
    MAX_SHOWN_WORD_BYTES = 40,
    MAX_SQUARE_NUMBER = 99,
};

static const struct keyword {
    const char *spellings;
    enum list_part_type type;
    int value;
} keywords[] = {
    {"white whites w белые Белые", PART_SIDE, WHITE},
    {"black blacks чёрные Чёрные черные Черные", PART_SIDE, BLACK},
    {"move moves play", PART_TO_MOVE},
    {"v vs versus against - – —", PART_VERSUS},
    {"and on at to with has a an one lone bare", PART_NOTHING},
    {"two", PART_COUNT, 2},
    {"three", PART_COUNT, 3},
    {"king", PART_PIECE, KING},
    {"queen", PART_PIECE, QUEEN},
    {"rook", PART_PIECE, ROOK},
    {"bishop", PART_PIECE, BISHOP},
    {"knight", PART_PIECE, KNIGHT},
    {"pawn", PART_PIECE, PAWN},
    {"man", PART_PIECE, MAN},
    {"kings", PART_PIECES, KING},
    {"queens", PART_PIECES, QUEEN},
    {"rooks", PART_PIECES, ROOK},
    {"bishops", PART_PIECES, BISHOP},
    {"knights", PART_PIECES, KNIGHT},
    {"pawns", PART_PIECES, PAWN},
    {"men", PART_PIECES, MAN},
};

/* A b may be a file, a bishop or Black. The rest of the list tells which. */
struct word_reader {
    struct list_parts *parts;
    char black_prefix;       /* b or B, if White's pieces have a w or a W before them */
    bool prefixes_numbers;   /* as in "w31 b2" */
    bool has_capital_king;   /* so that a bishop would have a capital too */
    bool has_both_figurines; /* of the kings, so that a figurine tells the side */
    bool is_full;
};

static void add(struct word_reader *r, struct list_part part)
{
    r->is_full |= r->parts->count == MAX_LIST_PARTS;
    if (!r->is_full && part.type != PART_NOTHING)
        r->parts->items[r->parts->count++] = part;
}

static const struct keyword *find_keyword(struct slice word)
{
    char text[MAX_SHOWN_WORD_BYTES] = "";

    if (word.len >= sizeof(text))
        return NULL;
    memcpy(text, word.data, word.len);
    for (size_t i = 0; i < ARRAY_LEN(keywords); i++)
        for (struct slice rest = slice_of(keywords[i].spellings), one; slice_word(&rest, &one);)
            if (slice_is_caseless(one, text))
                return &keywords[i];
    return NULL;
}

static bool is_separator(uint32_t character)
{
    return text_is_space(character) || text_is_direction_mark(character) ||
           (character && character < 0x80 && strchr(",:.+&()'\"/|;", (int)character));
}

/* The next word, or one separator. `rest` is not empty. */
static struct slice take_word(struct slice *rest)
{
    const char *begin = rest->data;

    if (!is_separator(text_next(rest)))
        for (struct slice ahead = *rest; ahead.len && !is_separator(text_next(&ahead));)
            *rest = ahead;
    return slice_between(begin, rest->data);
}

static bool read_lettered_square(struct slice *word, struct list_part *out)
{
    struct slice rest = *word;
    char file = ascii_lower(notation_plain_sign(text_next(&rest)));
    struct slice rank = slice_run(&rest, ascii_is_digit, true);

    if (file < 'a' || file > 'h' || rank.len != 1 || rank.data[0] < '1' || rank.data[0] > '8')
        return false;
    *out = (struct list_part){PART_SQUARE, .square = {file - 'a', rank.data[0] - '1'}};
    *word = rest;
    return true;
}

static bool read_numbers(struct slice *word, struct list_part *out)
{
    struct slice rest = *word;
    int64_t first, last;

    if (!slice_to_int(slice_run(&rest, ascii_is_digit, true), 1, MAX_SQUARE_NUMBER, &first))
        return false;
    last = first;
    if ((slice_skip(&rest, "-") || slice_skip(&rest, "–")) &&
        !slice_to_int(slice_run(&rest, ascii_is_digit, true), first, MAX_SQUARE_NUMBER, &last))
        return false;
    *out = (struct list_part){PART_SQUARE, (int)last, {.number = (int)first}};
    *word = rest;
    return true;
}

static enum piece read_piece(struct word_reader *r, struct slice *word)
{
    struct slice ahead = *word;
    uint32_t sign = text_next(&ahead);

    if (r->has_both_figurines && sign >= U'♔' && sign <= U'♟')
        add(r, (struct list_part){PART_SIDE, sign < U'♚' ? WHITE : BLACK});
    if (slice_skip(word, "P") || slice_skip(word, "p"))
        return PAWN;
    if (slice_skip(word, "Д"))
        return DRAUGHTS_KING;
    if (!r->has_capital_king && slice_skip(word, "b"))
        return BISHOP;
    return letters_read(LETTERS_ENGLISH, word);
}

/* After a capital, a lettered square could be a bishop's, so a piece's letter must follow. */
static void read_prefix(struct word_reader *r, struct slice *word)
{
    bool is_white = word->data[0] == (r->black_prefix == 'b' ? 'w' : 'W');

    if (!r->black_prefix || word->len < 2 || (!is_white && word->data[0] != r->black_prefix))
        return;

    char next = word->data[1];
    if (ascii_is_digit(next) ? !r->prefixes_numbers
                             : r->black_prefix == 'B' && next != ascii_upper(next))
        return;
    add(r, (struct list_part){PART_SIDE, is_white ? WHITE : BLACK});
    *word = slice_drop(*word, 1);
}

/* "wKg1", "a2", "KNvKP", "2N", "K32". */
static bool read_signs(struct word_reader *r, struct slice word)
{
    read_prefix(r, &word);
    for (bool follows_piece = false; word.len;) {
        struct list_part part = {PART_VERSUS};

        /* In "Kp" the p is Russian for a king, unless there is no square, as in "Kp vs K". */
        if (slice_is(word, "Kp")) {
            add(r, (struct list_part){PART_PIECE, KING});
            word = slice_drop(word, 1);
        }
        if (!read_lettered_square(&word, &part) && !read_numbers(&word, &part) &&
            !(follows_piece &&
              (slice_skip(&word, "vs") || slice_skip(&word, "v") || slice_skip(&word, "-")))) {
            part = (struct list_part){PART_PIECE, (int)read_piece(r, &word)};
            if (part.value == NO_PIECE)
                return false;
        }
        follows_piece = part.type == PART_PIECE;
        add(r, part);
    }
    return true;
}

static bool read_word(struct word_reader *r, struct slice word, struct slice rest)
{
    const struct keyword *keyword = find_keyword(word);
    struct slice first = word;

    if (slice_is(word, "/") || slice_is(word, "|"))
        add(r, (struct list_part){PART_VERSUS});
    else if (slice_is(word, ";") || slice_is(word, "\n"))
        add(r, (struct list_part){PART_SEMICOLON});
    else if (slice_is_caseless(word, "b") && slice_starts(slice_trim(rest), ":"))
        add(r, (struct list_part){PART_SIDE, BLACK});
    else if (keyword)
        add(r, (struct list_part){keyword->type, keyword->value});
    else
        return is_separator(text_next(&first)) || read_signs(r, word);
    return true;
}

static void find_prefixes(struct word_reader *r, struct slice text)
{
    while (text.len) {
        struct slice word = take_word(&text);

        if (ascii_lower(word.data[0]) != 'w' || find_keyword(word))
            continue;
        r->black_prefix = word.data[0] == 'w' ? 'b' : 'B';
        word = slice_drop(word, 1);
        slice_skip(&word, "K");
        r->prefixes_numbers |= word.len && ascii_is_digit(word.data[0]);
    }
}

/* A number before a piece that has no square counts such pieces: "3 men 2 kings". */
static void find_counts(struct list_parts *parts)
{
    for (size_t i = parts->count; i-- > 1;) {
        struct list_part *number = &parts->items[i - 1];
        enum list_part_type type = parts->items[i].type;

        if (number->type == PART_SQUARE && number->square.number &&
            number->square.number == number->value && (type == PART_PIECE || type == PART_PIECES) &&
            (i + 1 == parts->count || parts->items[i + 1].type != PART_SQUARE))
            number->type = PART_COUNT;
    }
}

bool list_parts_read(struct slice text, struct list_parts *out, struct finding *why)
{
    struct word_reader r = {
        .parts = out,
        .has_capital_king = slice_find(text, "K"),
        .has_both_figurines = slice_find(text, "♔") && slice_find(text, "♚"),
    };

    out->count = 0;
    find_prefixes(&r, text);
    while (text.len && !r.is_full) {
        struct slice word = take_word(&text);

        if (!read_word(&r, word, text))
            return finding_set(why, FINDING_BAD_SETUP, MSG_PIECES_BAD_WORD,
                               text_clip(word, MAX_SHOWN_WORD_BYTES));
    }
    find_counts(out);
    return !r.is_full ||
           finding_set(why, FINDING_BAD_SETUP, MSG_PIECES_TOO_MANY, MAX_LISTED_PIECES);
}
