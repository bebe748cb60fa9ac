/*
 * White and Black. The same type names the two players, by the colour that each had at the start.
 */
#ifndef LIB_BASE_COLOUR_H
#define LIB_BASE_COLOUR_H

struct message_code;

enum colour {
    WHITE,
    BLACK,
};

enum {
    COLOUR_COUNT = 2
};

static inline enum colour colour_other(enum colour colour)
{
    return (enum colour)(colour ^ 1);
}

/* As tables write it. */
static inline const char *colour_name(enum colour colour)
{
    return colour == WHITE ? "white" : "black";
}

/* As tags write it. */
static inline const char *colour_title(enum colour colour)
{
    return colour == WHITE ? "White" : "Black";
}

/* For messages: the side ("White"), and the colour of a thing ("white"). */
const struct message_code *colour_word(enum colour colour);
const struct message_code *colour_adjective(enum colour colour);

#endif
