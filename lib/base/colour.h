/* The two colours; also the two players, named by the colour that they had at the start. */
#ifndef LIB_BASE_COLOUR_H
#define LIB_BASE_COLOUR_H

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

/* As sentences write it. */
static inline const char *colour_title(enum colour colour)
{
    return colour == WHITE ? "White" : "Black";
}

#endif
