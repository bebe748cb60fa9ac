#include "lib/game/notation.h"

#include "lib/base/array.h"
#include "lib/base/text.h"

MESSAGE(MSG_PIECE_PAWN, "pawn");
MESSAGE(MSG_PIECE_KNIGHT, "knight");
MESSAGE(MSG_PIECE_BISHOP, "bishop");
MESSAGE(MSG_PIECE_ROOK, "rook");
MESSAGE(MSG_PIECE_QUEEN, "queen");
MESSAGE(MSG_PIECE_KING, "king");
MESSAGE(MSG_PIECE_MAN, "man");
MESSAGE(MSG_PIECE_DRAUGHTS_KING, "king");
MESSAGE(MSG_PIECE_ANY, "piece");

enum {
    FIRST_FIGURINE = 0x2654,
    FIGURINE_COUNT = 12,
};

struct piece_spelling {
    const char *text;
    enum piece piece;
};

static const struct {
    const char *name;
    const char *other_names;
    const char *letters[KING + 1];
} languages[LETTERS_COUNT] = {
    {"english", "en", {"", "N", "B", "R", "Q", "K"}},
    {"german", "de danish da norwegian no swedish sv", {"", "S", "L", "T", "D", "K"}},
    {"dutch", "nl", {"", "P", "L", "T", "D", "K"}},
    {"french", "fr", {"", "C", "F", "T", "D", "R"}},
    {"spanish", "es italian it", {"", "C", "A", "T", "D", "R"}},
    {"portuguese", "pt", {"", "C", "B", "T", "D", "R"}},
    {"polish", "pl", {"", "S", "G", "W", "H", "K"}},
    {"czech", "cs", {"", "J", "S", "V", "D", "K"}},
    {"hungarian", "hu", {"", "H", "F", "B", "V", "K"}},
    {"russian", "ru", {"", "К", "С", "Л", "Ф", "Кр"}},
    {"ukrainian", "uk", {"", "К", "С", "Т", "Ф", "Кр"}},
    {"figurines", "figurine", {"", "♘", "♗", "♖", "♕", "♔"}},
};

/* Cyrillic clashes with no other language. The king comes first, in each mix of look-alikes. */
static const struct piece_spelling cyrillic[] = {
    {"Кр", KING}, {"Кp", KING},  {"Kр", KING},  {"Kp", KING}, {"КР", KING},
    {"кр", KING}, {"К", KNIGHT}, {"С", BISHOP}, {"Л", ROOK},  {"Т", ROOK},
    {"Ф", QUEEN}, {"к", KNIGHT}, {"л", ROOK},   {"ф", QUEEN}, {0},
};

static const struct piece_spelling latin_for_cyrillic[] = {
    {"K", KNIGHT}, {"C", BISHOP}, {"T", ROOK}, {0}};

/* A small b is always a file. */
static const struct piece_spelling small_english[] = {
    {"n", KNIGHT}, {"r", ROOK}, {"q", QUEEN}, {"k", KING}, {0},
};

/* German and Dutch leave these free, and people mix them in. */
static const struct piece_spelling mixed_in_english[] = {
    {"N", KNIGHT}, {"B", BISHOP}, {"R", ROOK}, {"Q", QUEEN}, {"P", PAWN}, {0},
};

const char *letters_name(enum letters letters)
{
    return languages[letters].name;
}

bool letters_parse(struct slice name, enum letters *out)
{
    for (*out = 0; *out < LETTERS_COUNT; ++*out) {
        struct slice others = slice_of(languages[*out].other_names);
        struct slice other;

        if (slice_is_caseless(name, languages[*out].name))
            return true;
        while (slice_word(&others, &other))
            if (slice_equal(name, other))
                return true;
    }
    return false;
}

const char *letters_of(enum letters letters, enum piece piece)
{
    return languages[letters].letters[piece];
}

static enum piece read_spelling(const struct piece_spelling *spellings, struct slice *text)
{
    for (; spellings->text; spellings++)
        if (text->data[0] == spellings->text[0] && slice_skip(text, spellings->text))
            return spellings->piece;
    return NO_PIECE;
}

static enum piece read_figurine(struct slice *text)
{
    struct slice rest = *text;
    uint32_t index = text_next(&rest) - FIRST_FIGURINE;

    if (index >= FIGURINE_COUNT)
        return NO_PIECE;
    /* Phones add a selector that makes the figurine an emoji, or keeps it from being one. */
    if (!slice_skip(&rest, "\ufe0e"))
        slice_skip(&rest, "\ufe0f");
    *text = rest;
    return KING - index % (KING + 1);
}

enum piece letters_read(enum letters letters, struct slice *text)
{
    if (text->len == 0)
        return NO_PIECE;

    enum piece found = read_spelling(cyrillic, text);
    if (found != NO_PIECE)
        return found;
    if ((unsigned char)text->data[0] > 0x7f)
        return read_figurine(text);
    for (enum piece piece = KNIGHT; piece <= KING; piece++)
        if (text->data[0] == languages[letters].letters[piece][0] &&
            slice_skip(text, languages[letters].letters[piece]))
            return piece;

    switch (letters) {
    case LETTERS_ENGLISH:
        return read_spelling(small_english, text);
    case LETTERS_GERMAN:
    case LETTERS_DUTCH:
        return read_spelling(mixed_in_english, text);
    case LETTERS_RUSSIAN:
    case LETTERS_UKRAINIAN:
        return read_spelling(latin_for_cyrillic, text);
    default:
        return NO_PIECE;
    }
}

const char *piece_name(enum piece piece)
{
    static const char *const names[] = {"pawn", "knight", "bishop", "rook", "queen",
                                        "king", "man",    "king",   "piece"};

    return names[piece];
}

const struct message_code *piece_word(enum piece piece)
{
    static const struct message_code *const words[] = {
        MSG_PIECE_PAWN, MSG_PIECE_KNIGHT, MSG_PIECE_BISHOP,        MSG_PIECE_ROOK, MSG_PIECE_QUEEN,
        MSG_PIECE_KING, MSG_PIECE_MAN,    MSG_PIECE_DRAUGHTS_KING, MSG_PIECE_ANY,
    };

    return words[piece];
}

char notation_plain_sign(uint32_t character)
{
    static const struct {
        uint32_t character;
        char plain;
    } look_alikes[] = {
        {U'а', 'a'}, {U'с', 'c'}, {U'е', 'e'}, {U'А', 'A'}, {U'В', 'B'}, {U'С', 'C'},
        {U'Е', 'E'}, {U'Н', 'H'}, {U'х', 'x'}, {U'Х', 'x'}, {U'×', 'x'}, {U'О', 'O'},
        {U'о', 'o'}, {U'†', '+'}, {U'‡', '#'}, {U'≠', '#'},
    };

    if (character == ':' || character == 'X')
        return 'x';
    if (character < 0x80)
        return (char)character;
    for (size_t i = 0; i < ARRAY_LEN(look_alikes); i++)
        if (look_alikes[i].character == character)
            return look_alikes[i].plain;
    return text_is_dash(character) ? '-' : '\0';
}
