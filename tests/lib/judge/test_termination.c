/* The values of the Termination tag. */
#include "lib/judge/termination.h"
#include "tests/suites.h"

static const struct {
    const char *text;
    enum termination termination;
} values[] = {
    {"", TERMINATION_NORMAL},
    {"Normal", TERMINATION_NORMAL},
    {"unterminated", TERMINATION_NORMAL},
    {"Insufficient material", TERMINATION_NORMAL},
    {"time forfeit", TERMINATION_TIME},
    {" TIME_FORFEIT ", TERMINATION_TIME},
    {"Time", TERMINATION_TIME},
    {"Black forfeits on time", TERMINATION_TIME},
    {"ana won on time", TERMINATION_TIME},
    {"Game drawn by timeout vs insufficient material", TERMINATION_TIME},
    {"timeout won by resignation", TERMINATION_NORMAL},
    {"won on time won by checkmate", TERMINATION_NORMAL},
    {"sudden-deathly", TERMINATION_NORMAL},
    {"ana won - game abandoned", TERMINATION_ABANDONED},
    {"stalled connection", TERMINATION_ABANDONED},
    {"Game drawn by agreement", TERMINATION_AGREEMENT},
    {"Game drawn by repetition", TERMINATION_REPETITION},
    {"Game drawn by 50-move rule", TERMINATION_FIFTY_MOVES},
    {"forfeit", TERMINATION_FORFEIT},
    {"White won (no-show)", TERMINATION_FORFEIT},
    {"Rules infraction", TERMINATION_INFRACTION},
    {"illegal move", TERMINATION_ILLEGAL_MOVE},
    {"adjudication", TERMINATION_INTERRUPTED},
    {"emergency", TERMINATION_INTERRUPTED},
};

START_TEST(value_is_read)
{
    ck_assert_msg(termination_parse(slice_of(values[_i].text)) == values[_i].termination, "%s",
                  values[_i].text);
}
END_TEST

void add_termination_tests(TCase *tc)
{
    tcase_add_loop_test(tc, value_is_read, 0, ARRAY_LEN(values));
}
