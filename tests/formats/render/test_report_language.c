/* Reports take their words from the catalogue that they are given; rows for scripts do not. */
#include "formats/render/pairing/report.h"
#include "formats/render/standings/report.h"
#include "lib/event_edit/amend.h"
#include "tests/lib/standings/pairing_cards.h"
#include "tests/suites.h"

static const struct translation texts[] = {
    {"MSG_CROSSTABLE_BYE", {"свободен"}},
    {"MSG_CROSSTABLE_WHITE_LETTER", {"б"}},
    {"MSG_FOOTER_PLAYERS", {"игрок: {count}", "игроков: {count}"}},
    {"MSG_GAME_CHESS", {"шахматы"}},
    {"MSG_PAIRINGS_ADJOURNED", {"отложена"}},
    {"MSG_PAIRINGS_BOARD_HEADING", {"Доска"}},
    {"MSG_PAIRINGS_ROUND", {"Тур {round}"}},
    {"MSG_PLACE_RANK", {"{rank}-е место из {count}"}},
    {"MSG_STANDINGS_ROUND_HEADING", {"Т{round}"}},
    {"MSG_STANDINGS_TITLE", {"Таблица"}},
};

static const char cards[] = "2400 3w1|2300 4b=|2200 1b0|2100 2w=|2000 U";

static struct catalogue russian(void)
{
    struct catalogue catalogue = catalogue_with(texts, ARRAY_LEN(texts));

    catalogue.language = "ru";
    return catalogue;
}

struct language_case {
    enum format format;
    const char *parts[6];
};

static void assert_holds_all(struct buffer *out, const struct language_case *expected)
{
    for (size_t i = 0; i < ARRAY_LEN(expected->parts) && expected->parts[i]; i++)
        assert_holds(buffer_slice(out), expected->parts[i]);
    buffer_free(out);
}

static const struct language_case pairing_lists[] = {
    {FORMAT_TEXT, {"Тур 1\n\nДоска ", "отложена"}},
    {FORMAT_HTML, {"<h1>Тур 1</h1>", ">Доска</th>", "отложена"}},
    {FORMAT_CSV, {"round,board,", ",adjourned"}},
};

START_TEST(pairings)
{
    struct catalogue catalogue = russian();
    struct event *event = event_of_cards(cards, "dutch");
    struct pairing_report report = {event, 1, 1, pairing_lists[_i].format, &catalogue};
    struct buffer out = {0};

    if (report.format == FORMAT_CSV)
        report.fields = "round,board,result";
    ck_assert(amend_result(event, 1, 1, (struct outcome){RESULT_NONE}, NULL));
    ck_assert(amend_adjourn(event, 1, 1, NULL));
    ck_assert(pairing_report_write(&report, &out, NULL));
    assert_holds_all(&out, &pairing_lists[_i]);
    event_free(event);
}
END_TEST

static const struct language_case crosstables[] = {
    {FORMAT_TEXT, {"Таблица\n", " свободен 1", "игроков: 5", "1-е место из 5", "б1", "\nШахматы"}},
    {FORMAT_HTML, {"<title>Таблица</title>", ">Т1</th>", "игроков: 5"}},
    {FORMAT_TSV, {"\tR1\n", "\tbye 1\n", "w1\n"}},
};

START_TEST(standings_and_a_place)
{
    struct catalogue catalogue = russian();
    struct event *event = event_of_cards(cards, "dutch");
    struct section_options options = {scoring_for(NULL, NULL, SLICE(""))};
    struct section_list sections = {0};
    struct standings standings = {0};
    struct standings_report report = {&standings, &(struct reported_games){0},
                                      crosstables[_i].format, &catalogue, .crosstable = true};
    struct buffer out = {0};
    struct finding why;

    ck_assert(sections_add_event(&sections, event, &options));
    ck_assert(standings_add(&standings, sections.items,
                            &(struct standings_options){.tiebreaks = "none"}, NULL));
    ck_assert(standings_write(&report, &out, &why));
    if (report.format == FORMAT_TEXT)
        ck_assert(standings_explain(&report, SLICE("1"), &out, &why));
    assert_holds_all(&out, &crosstables[_i]);
    standings_free(&standings);
    section_list_free(&sections);
    event_free(event);
}
END_TEST

void add_report_language_tests(TCase *tc)
{
    tcase_add_loop_test(tc, pairings, 0, ARRAY_LEN(pairing_lists));
    tcase_add_loop_test(tc, standings_and_a_place, 0, ARRAY_LEN(crosstables));
}
