#include "lib/base/colour.h"

#include "lib/base/message.h"

MESSAGE(MSG_SIDE_WHITE, "White");
MESSAGE(MSG_SIDE_BLACK, "Black");
MESSAGE(MSG_ADJECTIVE_WHITE, "white");
MESSAGE(MSG_ADJECTIVE_BLACK, "black");

const struct message_code *colour_word(enum colour colour)
{
    return colour == WHITE ? MSG_SIDE_WHITE : MSG_SIDE_BLACK;
}

const struct message_code *colour_adjective(enum colour colour)
{
    return colour == WHITE ? MSG_ADJECTIVE_WHITE : MSG_ADJECTIVE_BLACK;
}
