#include "lib/pairing/dutch/criterion.h"

static const struct {
    const char *code, *fault;
} wordings[CRITERION_COUNT] = {
    [CRITERION_NONE] = {"", ""},
    [CRITERION_MET] = {"C1", "repeats a game"},
    [CRITERION_FORBIDDEN] = {"forbidden", "joins players whom the arbiter keeps apart"},
    [CRITERION_SECOND_BYE] = {"C2", "gives the bye to a player who has had a bye or a free win"},
    [CRITERION_SAME_ABSOLUTE] = {"C3", "joins players who must both have the same colour"},
    [CRITERION_BOTH_MOVED_DOWN] = {"bracket", "joins two players who have both moved down"},
    [CRITERION_COMPLETION] = {"C4", "leaves players who cannot all be paired"},
    [CRITERION_BYE_SCORE] = {"C5", "gives the bye to a higher score"},
    [CRITERION_PAIRS] = {"C6", "makes fewer pairs in the bracket"},
    [CRITERION_FLOATER_SCORES] = {"C7", "sends a higher score down"},
    [CRITERION_NEXT_PAIRS] = {"C8", "makes fewer pairs in the next bracket"},
    [CRITERION_NEXT_FLOATER_SCORES] = {"C8", "sends a higher score down from the next bracket"},
    [CRITERION_BYE_GAMES] = {"C9", "gives the bye to a player who has missed more games"},
    [CRITERION_WIDE_DIFFERENCE] = {"C10", "takes more colour differences beyond 2"},
    [CRITERION_THREE_IN_A_ROW] = {"C11", "gives more players one colour three times running"},
    [CRITERION_PREFERENCES] = {"C12", "denies more players their colour"},
    [CRITERION_STRONG_PREFERENCES] = {"C13", "denies more strong colour preferences"},
    [CRITERION_DOWN_AGAIN] = {"C14", "sends down more players who went down last round"},
    [CRITERION_UP_AGAIN] = {"C15", "brings up more players who went up last round"},
    [CRITERION_DOWN_TWO_BACK] = {"C16", "sends down more players who went down two rounds ago"},
    [CRITERION_UP_TWO_BACK] = {"C17", "brings up more players who went up two rounds ago"},
    [CRITERION_DOWN_AGAIN_SCORES] = {"C18", "sends a player who went down last round further down"},
    [CRITERION_UP_AGAIN_SCORES] = {"C19", "brings a player who went up last round further up"},
    [CRITERION_DOWN_TWO_BACK_SCORES] = {"C20",
                                        "sends a player who went down two rounds ago further down"},
    [CRITERION_UP_TWO_BACK_SCORES] = {"C21",
                                      "brings a player who went up two rounds ago further up"},
    [CRITERION_WHICH_MOVED_DOWN] = {"order", "passes over a higher moved-down player"},
    [CRITERION_MOVED_DOWN_OPPONENTS] = {"order", "gives a moved-down player a later opponent"},
    [CRITERION_EXCHANGES] = {"order", "needs more exchanges between the halves"},
    [CRITERION_EXCHANGE_DISTANCE] = {"order", "exchanges players who are further apart"},
    [CRITERION_EXCHANGED_DOWN] = {"order", "exchanges a higher player out of the top half"},
    [CRITERION_EXCHANGED_UP] = {"order", "exchanges a lower player into the top half"},
    [CRITERION_TRANSPOSITION] = {"order", "is as good, but comes later among the transpositions"},
};

const char *criterion_code(enum dutch_criterion criterion)
{
    return wordings[criterion].code;
}

const char *criterion_fault(enum dutch_criterion criterion)
{
    return wordings[criterion].fault;
}
