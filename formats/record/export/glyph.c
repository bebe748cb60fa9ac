#include "formats/record/export/glyph.h"

#include "lib/base/array.h"

enum {
    MAX_GLYPH = 255
};

/* A number's first sign is the one to print. */
static const struct {
    const char *sign;
    int number;
} signs[] = {
    {"!", 1},    {"?", 2},    {"!!", 3},   {"??", 4},  {"!?", 5},   {"?!", 6},  {"‼", 3},
    {"⁇", 4},    {"⁉", 5},    {"⁈", 6},    {"□", 7},   {"=", 10},   {"∞", 13},  {"~", 13},
    {"+=", 14},  {"+/=", 14}, {"⩲", 14},   {"=+", 15}, {"=/+", 15}, {"⩱", 15},  {"±", 16},
    {"+/-", 16}, {"∓", 17},   {"-/+", 17}, {"+−", 18}, {"+-", 18},  {"+–", 18}, {"−+", 19},
    {"-+", 19},  {"–+", 19},  {"⨀", 22},   {"⨀", 23},  {"↑", 36},   {"↑", 37},  {"→", 40},
    {"→", 41},   {"=/∞", 44}, {"=/∞", 45}, {"⇆", 132}, {"⇆", 133},  {"∆", 140}, {"N", 146},
};

bool glyph_parse(struct slice text, int *number)
{
    int64_t value;

    if (slice_skip(&text, "$")) {
        if (!slice_to_int(text, 0, MAX_GLYPH, &value))
            return false;
        *number = (int)value;
        return true;
    }
    /* PDN puts a move's strength in parentheses; "(=)" is an offer of a draw. */
    if ((slice_starts(text, "(!") || slice_starts(text, "(?")) && slice_ends(text, ")"))
        text = (struct slice){text.data + 1, text.len - 2};
    for (size_t i = 0; i < ARRAY_LEN(signs); i++) {
        if (slice_is(text, signs[i].sign)) {
            *number = signs[i].number;
            return true;
        }
    }
    return false;
}

const char *glyph_sign(int number)
{
    for (size_t i = 0; i < ARRAY_LEN(signs); i++)
        if (signs[i].number == number)
            return signs[i].sign;
    return NULL;
}
