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
    {"TimeForfeit", TERMINATION_TIME},
    {"White's flag fell", TERMINATION_TIME},
    {"White exceeded the time limit", TERMINATION_TIME},
    {"White did not arrive on time", TERMINATION_FORFEIT},
    {"Game drawn by timeout vs insufficient material", TERMINATION_TIME},
    {"timeout won by resignation", TERMINATION_NORMAL},
    {"won on time won by checkmate", TERMINATION_MATE},
    {"sudden-deathly", TERMINATION_NOT_UNDERSTOOD},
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
    {"ana a gagné au temps", TERMINATION_TIME},
    {"ana a gagné par abandon", TERMINATION_NORMAL},
    {"ana a gagné - partie abandonnée", TERMINATION_ABANDONED},
    {"ana a gagné par échec et mat", TERMINATION_MATE},
    {"Partie nulle par répétition", TERMINATION_REPETITION},
    {"Nulle : temps écoulé contre matériel insuffisant", TERMINATION_TIME},
    {"ana ha ganado por tiempo", TERMINATION_TIME},
    {"ana ganó por abandono", TERMINATION_NORMAL},
    {"Partida en tablas por mutuo acuerdo", TERMINATION_AGREEMENT},
    {"ana gewinnt durch Zeitüberschreitung", TERMINATION_TIME},
    {"Remis durch 50-Züge-Regel", TERMINATION_FIFTY_MOVES},
    {"ana venceu por desistência", TERMINATION_NORMAL},
    {"ana ha vinto per tempo", TERMINATION_TIME},
    {"ana wygrywa na czas", TERMINATION_TIME},
    {"ana ВЫИГРАЛ ПО ВРЕМЕНИ", TERMINATION_TIME},
    {"ana переміг, бо суперник здався", TERMINATION_NORMAL},
    {"ana süre ile kazandı", TERMINATION_TIME},
    {"ana超时获胜", TERMINATION_TIME},
    {"ana 시간승", TERMINATION_TIME},
    {"White won", TERMINATION_NORMAL},
    {"ana won by a miracle", TERMINATION_NOT_UNDERSTOOD},
    {"contretemps", TERMINATION_NOT_UNDERSTOOD},
};

START_TEST(value_is_read)
{
    ck_assert_msg(termination_parse(slice_of(values[_i].text)) == values[_i].termination, "%s",
                  values[_i].text);
}
END_TEST

START_TEST(a_name_is_no_word)
{
    struct slice text = SLICE("Tempo-7 a gagné par abandon");

    ck_assert_int_eq(termination_parse_of(text, SLICE("bo"), SLICE("Tempo-7")), TERMINATION_NORMAL);
    ck_assert_int_eq(termination_parse_of(SLICE("Time forfeit"), SLICE("Time"), SLICE("bo")),
                     TERMINATION_TIME);
}
END_TEST

void add_termination_tests(TCase *tc)
{
    tcase_add_loop_test(tc, value_is_read, 0, ARRAY_LEN(values));
    tcase_add_test(tc, a_name_is_no_word);
}
