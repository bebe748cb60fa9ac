#include "lib/pairing/dutch/criterion.h"

MESSAGE(MSG_CRITERION_NONE, "follows from another board's fault");
MESSAGE(MSG_CRITERION_MET, "repeats a game");
MESSAGE(MSG_CRITERION_FORBIDDEN, "joins players whom the arbiter keeps apart");
MESSAGE(MSG_CRITERION_SECOND_BYE, "gives the bye to a player who has had a bye or a free win");
MESSAGE(MSG_CRITERION_SAME_ABSOLUTE, "joins players who must both have the same colour");
MESSAGE(MSG_CRITERION_BOTH_MOVED_DOWN, "joins two players who have both moved down");
MESSAGE(MSG_CRITERION_COMPLETION, "leaves players who cannot all be paired");
MESSAGE(MSG_CRITERION_BYE_SCORE, "gives the bye to a higher score");
MESSAGE(MSG_CRITERION_PAIRS, "makes fewer pairs in the bracket");
MESSAGE(MSG_CRITERION_FLOATER_SCORES, "sends a higher score down");
MESSAGE(MSG_CRITERION_NEXT_PAIRS, "makes fewer pairs in the next bracket");
MESSAGE(MSG_CRITERION_NEXT_FLOATER_SCORES, "sends a higher score down from the next bracket");
MESSAGE(MSG_CRITERION_BYE_GAMES, "gives the bye to a player who has missed more games");
MESSAGE(MSG_CRITERION_WIDE_DIFFERENCE, "takes more colour differences beyond 2");
MESSAGE(MSG_CRITERION_THREE_IN_A_ROW, "gives more players one colour three times running");
MESSAGE(MSG_CRITERION_PREFERENCES, "denies more players their colour");
MESSAGE(MSG_CRITERION_STRONG_PREFERENCES, "denies more strong colour preferences");
MESSAGE(MSG_CRITERION_DOWN_AGAIN, "sends down more players who went down last round");
MESSAGE(MSG_CRITERION_UP_AGAIN, "brings up more players who went up last round");
MESSAGE(MSG_CRITERION_DOWN_TWO_BACK, "sends down more players who went down two rounds ago");
MESSAGE(MSG_CRITERION_UP_TWO_BACK, "brings up more players who went up two rounds ago");
MESSAGE(MSG_CRITERION_DOWN_AGAIN_SCORES, "sends a player who went down last round further down");
MESSAGE(MSG_CRITERION_UP_AGAIN_SCORES, "brings a player who went up last round further up");
MESSAGE(MSG_CRITERION_DOWN_TWO_BACK_SCORES,
        "sends a player who went down two rounds ago further down");
MESSAGE(MSG_CRITERION_UP_TWO_BACK_SCORES, "brings a player who went up two rounds ago further up");
MESSAGE(MSG_CRITERION_WHICH_MOVED_DOWN, "passes over a higher moved-down player");
MESSAGE(MSG_CRITERION_MOVED_DOWN_OPPONENTS, "gives a moved-down player a later opponent");
MESSAGE(MSG_CRITERION_EXCHANGES, "needs more exchanges between the halves");
MESSAGE(MSG_CRITERION_EXCHANGE_DISTANCE, "exchanges players who are further apart");
MESSAGE(MSG_CRITERION_EXCHANGED_DOWN, "exchanges a higher player out of the top half");
MESSAGE(MSG_CRITERION_EXCHANGED_UP, "exchanges a lower player into the top half");
MESSAGE(MSG_CRITERION_TRANSPOSITION, "is as good, but comes later among the transpositions");

static const struct pairing_rule rules[CRITERION_COUNT] = {
    [CRITERION_NONE] = {"", MSG_CRITERION_NONE},
    [CRITERION_MET] = {"C1", MSG_CRITERION_MET},
    [CRITERION_FORBIDDEN] = {"forbidden", MSG_CRITERION_FORBIDDEN},
    [CRITERION_SECOND_BYE] = {"C2", MSG_CRITERION_SECOND_BYE},
    [CRITERION_SAME_ABSOLUTE] = {"C3", MSG_CRITERION_SAME_ABSOLUTE},
    [CRITERION_BOTH_MOVED_DOWN] = {"bracket", MSG_CRITERION_BOTH_MOVED_DOWN},
    [CRITERION_COMPLETION] = {"C4", MSG_CRITERION_COMPLETION},
    [CRITERION_BYE_SCORE] = {"C5", MSG_CRITERION_BYE_SCORE},
    [CRITERION_PAIRS] = {"C6", MSG_CRITERION_PAIRS},
    [CRITERION_FLOATER_SCORES] = {"C7", MSG_CRITERION_FLOATER_SCORES},
    [CRITERION_NEXT_PAIRS] = {"C8", MSG_CRITERION_NEXT_PAIRS},
    [CRITERION_NEXT_FLOATER_SCORES] = {"C8", MSG_CRITERION_NEXT_FLOATER_SCORES},
    [CRITERION_BYE_GAMES] = {"C9", MSG_CRITERION_BYE_GAMES},
    [CRITERION_WIDE_DIFFERENCE] = {"C10", MSG_CRITERION_WIDE_DIFFERENCE},
    [CRITERION_THREE_IN_A_ROW] = {"C11", MSG_CRITERION_THREE_IN_A_ROW},
    [CRITERION_PREFERENCES] = {"C12", MSG_CRITERION_PREFERENCES},
    [CRITERION_STRONG_PREFERENCES] = {"C13", MSG_CRITERION_STRONG_PREFERENCES},
    [CRITERION_DOWN_AGAIN] = {"C14", MSG_CRITERION_DOWN_AGAIN},
    [CRITERION_UP_AGAIN] = {"C15", MSG_CRITERION_UP_AGAIN},
    [CRITERION_DOWN_TWO_BACK] = {"C16", MSG_CRITERION_DOWN_TWO_BACK},
    [CRITERION_UP_TWO_BACK] = {"C17", MSG_CRITERION_UP_TWO_BACK},
    [CRITERION_DOWN_AGAIN_SCORES] = {"C18", MSG_CRITERION_DOWN_AGAIN_SCORES},
    [CRITERION_UP_AGAIN_SCORES] = {"C19", MSG_CRITERION_UP_AGAIN_SCORES},
    [CRITERION_DOWN_TWO_BACK_SCORES] = {"C20", MSG_CRITERION_DOWN_TWO_BACK_SCORES},
    [CRITERION_UP_TWO_BACK_SCORES] = {"C21", MSG_CRITERION_UP_TWO_BACK_SCORES},
    [CRITERION_WHICH_MOVED_DOWN] = {"order", MSG_CRITERION_WHICH_MOVED_DOWN},
    [CRITERION_MOVED_DOWN_OPPONENTS] = {"order", MSG_CRITERION_MOVED_DOWN_OPPONENTS},
    [CRITERION_EXCHANGES] = {"order", MSG_CRITERION_EXCHANGES},
    [CRITERION_EXCHANGE_DISTANCE] = {"order", MSG_CRITERION_EXCHANGE_DISTANCE},
    [CRITERION_EXCHANGED_DOWN] = {"order", MSG_CRITERION_EXCHANGED_DOWN},
    [CRITERION_EXCHANGED_UP] = {"order", MSG_CRITERION_EXCHANGED_UP},
    [CRITERION_TRANSPOSITION] = {"order", MSG_CRITERION_TRANSPOSITION},
};

struct pairing_rule criterion_rule(enum dutch_criterion criterion)
{
    return rules[criterion];
}

enum dutch_criterion criterion_of_obstacle(enum swiss_obstacle obstacle)
{
    static const enum dutch_criterion criteria[] = {
        [OBSTACLE_NONE] = CRITERION_NONE,
        [OBSTACLE_MET] = CRITERION_MET,
        [OBSTACLE_FORBIDDEN] = CRITERION_FORBIDDEN,
        [OBSTACLE_SECOND_BYE] = CRITERION_SECOND_BYE,
        [OBSTACLE_SAME_COLOUR] = CRITERION_SAME_ABSOLUTE,
    };

    return criteria[obstacle];
}
