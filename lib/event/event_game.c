#include "lib/event/event_game.h"

MESSAGE(MSG_ENTRY_BLANK, "absent");
MESSAGE(MSG_ENTRY_PENDING, "no result");
MESSAGE(MSG_ENTRY_WIN, "win");
MESSAGE(MSG_ENTRY_DRAW, "draw");
MESSAGE(MSG_ENTRY_LOSS, "loss");
MESSAGE(MSG_ENTRY_FORFEIT_WIN, "win by forfeit");
MESSAGE(MSG_ENTRY_FORFEIT_LOSS, "loss by forfeit");
MESSAGE(MSG_ENTRY_PAIRING_BYE, "bye");
MESSAGE(MSG_ENTRY_FULL_BYE, "full-point bye");
MESSAGE(MSG_ENTRY_HALF_BYE, "half-point bye");
MESSAGE(MSG_ENTRY_ZERO_BYE, "zero-point bye");

const struct message_code *entry_kind_name(enum entry_kind kind)
{
    static const struct message_code *const names[] = {
        [ENTRY_BLANK] = MSG_ENTRY_BLANK,
        [ENTRY_PENDING] = MSG_ENTRY_PENDING,
        [ENTRY_WIN] = MSG_ENTRY_WIN,
        [ENTRY_DRAW] = MSG_ENTRY_DRAW,
        [ENTRY_LOSS] = MSG_ENTRY_LOSS,
        [ENTRY_FORFEIT_WIN] = MSG_ENTRY_FORFEIT_WIN,
        [ENTRY_FORFEIT_LOSS] = MSG_ENTRY_FORFEIT_LOSS,
        [ENTRY_PAIRING_BYE] = MSG_ENTRY_PAIRING_BYE,
        [ENTRY_FULL_BYE] = MSG_ENTRY_FULL_BYE,
        [ENTRY_HALF_BYE] = MSG_ENTRY_HALF_BYE,
        [ENTRY_ZERO_BYE] = MSG_ENTRY_ZERO_BYE,
    };

    return names[kind];
}

enum entry_kind outcome_entry(struct outcome outcome, enum colour colour)
{
    switch (colour == WHITE ? outcome.result : result_reversed(outcome.result)) {
    case RESULT_NONE:
        return ENTRY_PENDING;
    case RESULT_WHITE_WINS:
        return outcome.forfeit ? ENTRY_FORFEIT_WIN : ENTRY_WIN;
    case RESULT_DRAW:
    case RESULT_HALF_ZERO:
        return ENTRY_DRAW;
    default:
        return outcome.forfeit ? ENTRY_FORFEIT_LOSS : ENTRY_LOSS;
    }
}

const char *entries_result_name(enum entry_kind white, enum entry_kind black)
{
    if (white == ENTRY_FORFEIT_WIN)
        return "+/-";
    if (black == ENTRY_FORFEIT_WIN)
        return "-/+";
    if (white == ENTRY_FORFEIT_LOSS && black == ENTRY_FORFEIT_LOSS)
        return "-/-";
    for (enum result result = RESULT_WHITE_WINS; result <= RESULT_ZERO_HALF; result++) {
        struct outcome outcome = {result, false};

        if (outcome_entry(outcome, WHITE) == white && outcome_entry(outcome, BLACK) == black)
            return result_name(result);
    }
    return result_name(RESULT_NONE);
}
