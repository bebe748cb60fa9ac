/* Reading report files, and writing them back. */
#include "formats/trf/trf.h"
#include "lib/simulation/simulation.h"
#include "tests/suites.h"

/* A player's record up to the points, which stand in columns 81-84; then the rank. */
#define ANNA "001    1 wWGM Ivanova, Anna                     2400 FID    24100001 1990/01/02 "
#define BORIS "001    2 m    Petrov, Boris                     2300                            "
#define CHEN "001    3      Chen, Wei                                                         "
#define GAME ANNA " 1.0    1     2 w 1\n" BORIS " 0.0    2     1 b 0\n"

struct findings_seen {
    int count;
    struct finding first;
};

static void keep_first_finding(void *context, const struct finding *finding)
{
    struct findings_seen *seen = context;

    if (seen->count++ == 0)
        seen->first = *finding;
}

static struct event *read_clean(const char *text)
{
    struct findings_seen seen = {0};
    struct event *event = trf_read(slice_of(text), &(struct sink){keep_first_finding, &seen});

    ck_assert_msg(seen.count == 0, "%zu:%zu: %s", seen.first.place.line, seen.first.place.column,
                  finding_text(&seen.first, &catalogue_english).text);
    return event;
}

/* Writes the event, frees it, and returns what is read back; that must write the same bytes. */
static struct event *through_file(struct event *event, struct buffer *text)
{
    struct buffer again = {0};

    ck_assert(trf_write(event, text, NULL));
    event_free(event);
    event = read_clean(buffer_string(text));
    ck_assert(trf_write(event, &again, NULL));
    ck_assert_msg(slice_equal(buffer_slice(&again), buffer_slice(text)), "%.2000s",
                  buffer_string(&again));
    buffer_free(&again);
    return event;
}

START_TEST(a_player_is_read_by_columns)
{
    struct event *event = read_clean(GAME);
    const struct player *anna = event_player(event, 1);

    ck_assert_str_eq(anna->name, "Ivanova, Anna");
    ck_assert_str_eq(anna->title, "WGM");
    ck_assert_str_eq(anna->federation, "FID");
    ck_assert_str_eq(anna->id, "24100001");
    ck_assert_str_eq(anna->born, "1990/01/02");
    ck_assert(anna->sex == 'w' && anna->rating == 2400 && anna->rank == 1);
    ck_assert(event_entry(event, anna->number, 1).opponent == 2 &&
              event_entry(event, anna->number, 1).seat == SEAT_WHITE);
    ck_assert_int_eq(event_entry(event, anna->number, 1).kind, ENTRY_WIN);
    event_free(event);
}
END_TEST

/* The player under test is number 3. */
static const struct {
    const char *name, *text;
    int round;
    enum entry_kind kind;
} forms[] = {
    {"bare CR",
     ANNA " 1.0    1     2 w 1\r" BORIS " 0.0    2     1 b 0\r" CHEN " 1.0       0000 - U\r", 1,
     ENTRY_PAIRING_BYE},
    {"CR LF and a byte-order mark", "\xef\xbb\xbf" CHEN " 0.5       0000 - h  \r\n" GAME, 1,
     ENTRY_HALF_BYE},
    {"only the letter", GAME CHEN " 1.0              U\n", 1, ENTRY_PAIRING_BYE},
    {"the older pairing bye", GAME CHEN " 1.0       0000 - +\n", 1, ENTRY_PAIRING_BYE},
    {"the older absence", GAME CHEN " 0.0    0  0000 - -\n", 1, ENTRY_ZERO_BYE},
    {"the older half point, a comma", GAME CHEN " 0,5       0000 - =\n", 1, ENTRY_HALF_BYE},
    {"a line cut short", GAME "001    3      Chen\n", 1, ENTRY_BLANK},
    {"a bye ahead, counted", GAME CHEN " 0.5       0000 - Z  0000 - H\n", 2, ENTRY_HALF_BYE},
    {"a bye ahead, not counted", GAME CHEN " 0.0       0000 - Z  0000 - H\n", 2, ENTRY_HALF_BYE},
    {"240", "240 F   2    3\n" GAME CHEN " 0.0\n", 2, ENTRY_FULL_BYE},
    {"XXZ", GAME CHEN " 0.0\nXXZ 3\n", 2, ENTRY_ZERO_BYE},
    {"a forfeit without colours",
     ANNA " 0.0          3 - -\n" BORIS " 0.0\n" CHEN " 1.0          1 - +\n", 1,
     ENTRY_FORFEIT_WIN},
    {"Z beside an opponent",
     ANNA " 1.0          3 w +\n" BORIS " 0.0\n" CHEN " 0.0          1 b Z\n", 1,
     ENTRY_FORFEIT_LOSS},
    {"a result to come", ANNA " 0.0          3 w\n" BORIS " 0.0\n" CHEN " 0.0          1 b ?\n", 1,
     ENTRY_PENDING},
    {"padding by bytes",
     GAME
     "001    3      M\xc3\xbcller, J\xc3\xb6rg                    1900                             "
     "0.5       0000 - H\n",
     1, ENTRY_HALF_BYE},
    {"Latin-1",
     GAME "001    3      M\xfcller, J\xf6rg                      1900                             "
          "0.5       0000 - H\n",
     1, ENTRY_HALF_BYE},
};

START_TEST(form_is_read_and_survives)
{
    struct buffer text = {0};
    struct event *event = read_clean(forms[_i].text);
    enum entry_kind kind = forms[_i].kind;

    ck_assert_msg(event_entry(event, 3, forms[_i].round).kind == kind, "%s", forms[_i].name);
    event = through_file(event, &text);
    ck_assert_int_eq(event_entry(event, 3, forms[_i].round).kind,
                     kind == ENTRY_BLANK ? ENTRY_ZERO_BYE : kind);
    event_free(event);
    buffer_free(&text);
}
END_TEST

static const struct {
    const char *text;
    event_points win, draw, loss, pairing_bye, zero_bye;
} scorings[] = {
    {"162  W 3.0    D 1.0\n" ANNA, 300, 100, 0, 300, 0},
    {"162  P 0.5    W 2.0    Z 0.5\n" ANNA, 200, 50, 0, 50, 50},
    {"XXS W=3 D=.5 W=4\n" ANNA, 400, 50, 0, 100, 0},
    {"BBU  1.0\nBBW  3.0\nBBD  2.0\nBBL  1.0\n" ANNA, 300, 200, 100, 100, 0},
    {"### arbiter points W=500 D=0 PAB=500\n" ANNA, 50000, 0, 0, 50000, 0},
};

START_TEST(points_are_read_and_survive)
{
    struct buffer text = {0};
    struct event *event = through_file(read_clean(scorings[_i].text), &text);
    const struct point_system *p = &event->points;

    ck_assert(p->win == scorings[_i].win && p->draw == scorings[_i].draw &&
              p->loss == scorings[_i].loss);
    ck_assert(p->pairing_bye == scorings[_i].pairing_bye && p->zero_bye == scorings[_i].zero_bye);
    event_free(event);
    buffer_free(&text);
}
END_TEST

static const struct {
    const char *text;
    enum severity severity;
    size_t line, column;
    const char *words;
} faults[] = {
    {"012 Nobody came\n", SEVERITY_FATAL, 0, 0, "no player records"},
    {GAME BORIS "\n", SEVERITY_FATAL, 3, 8, "taken in line 2"},
    {"001    0      Zero\n", SEVERITY_FATAL, 1, 8, "starting number"},
    {GAME " " CHEN "\n", SEVERITY_FATAL, 3, 2, "must start in column 1"},
    {GAME "001    3      Chen, Wei                         19x0\n", SEVERITY_FATAL, 3, 49,
     "rating"},
    {GAME CHEN " 0.0       0000 - Q\n", SEVERITY_FATAL, 3, 99, "result in round 1"},
    {GAME CHEN " 1.0          3 w 1\n", SEVERITY_FATAL, 3, 92, "their own opponent"},
    {GAME CHEN " 1.0          9 w 1\n", SEVERITY_FATAL, 3, 92, "nobody has that number"},
    {GAME CHEN " 1.0          1 b 1\n", SEVERITY_FATAL, 3, 92, "line 1 says otherwise"},
    {GAME CHEN " 1.0          1 - 1\n", SEVERITY_FATAL, 3, 97, "no colour"},
    {GAME CHEN " 1.0          1 w U\n", SEVERITY_FATAL, 3, 99, "both a bye and an opponent"},
    {ANNA " 1.0          2 w 1\n" BORIS " 0.0          1 w 0\n", SEVERITY_FATAL, 1, 97,
     "same colour"},
    {ANNA " 1.0          2 w 1\n" BORIS " 1.0          1 b 1\n", SEVERITY_FATAL, 1, 99,
     "the result 1"},
    {GAME "142 many\n", SEVERITY_FATAL, 3, 5, "number of rounds"},
    {GAME "152 X\n", SEVERITY_FATAL, 3, 5, "W or B"},
    {GAME "XXP 1 7\n", SEVERITY_FATAL, 3, 7, "starting number 7"},
    {ANNA " 0.0          2 w 0\n" BORIS " 0.0          1 b 0\n", SEVERITY_WARNING, 1, 99,
     "a ruling"},
    {ANNA " 3.0          2 w 1\n" BORIS " 0.0          1 b 0\n", SEVERITY_WARNING, 1, 81,
     "undeclared"},
    {ANNA " 1.0       0000 - U\n" BORIS " 1.0       0000 - U\n", SEVERITY_WARNING, 2, 99,
     "more than one"},
    {"062 3\n" GAME, SEVERITY_WARNING, 1, 5, "3 players are announced"},
};

START_TEST(fault_names_its_place)
{
    struct findings_seen seen = {0};
    struct event *event =
        trf_read(slice_of(faults[_i].text), &(struct sink){keep_first_finding, &seen});
    const struct finding *f = &seen.first;

    ck_assert_msg(f->severity == faults[_i].severity && f->place.line == faults[_i].line &&
                      f->place.column == faults[_i].column &&
                      strstr(finding_text(f, &catalogue_english).text, faults[_i].words),
                  "%zu:%zu: %s", f->place.line, f->place.column,
                  finding_text(f, &catalogue_english).text);
    ck_assert((event == NULL) == (f->severity == SEVERITY_FATAL));
    event_free(event);
}
END_TEST

static const char *const kept_lines[] = {
    "### a comment",
    "### arbiter novelty of a later version",
    "172 GER FIDON",
    "182 Some manager",
    "222 5400+30",
    "ZZZ a record of tomorrow",
    "GER    2      Petrov, Boris                     2210",
    "250       1.0   1   2    1    1",
    "260   1   3    1    2",
    "212 PTS,BH/C1",
};

START_TEST(line_survives)
{
    struct buffer source = {0}, text = {0};

    buffer_printf(&source, "\n%s\n", kept_lines[_i]);

    size_t len = source.len;
    buffer_add_string(&source, GAME);
    event_free(through_file(read_clean(buffer_string(&source)), &text));
    source.len = len;
    ck_assert_ptr_nonnull(strstr(buffer_string(&text), buffer_string(&source)));
    buffer_free(&source);
    buffer_free(&text);
}
END_TEST

static const char *const names[] = {
    "Константинопольский-Преображенский, Александр Маркович",
    "Wolfeschlegelsteinhausenbergerd, Hubert Blaine",
    "丁立人",
    "### arbiter seed 1",
};

START_TEST(name_survives)
{
    struct event *event = read_clean(GAME);
    struct buffer text = {0};

    event->players[0].name = event->players[0].club = names[_i];
    event = through_file(event, &text);
    ck_assert_str_eq(event->players[0].name, names[_i]);
    ck_assert_str_eq(event->players[0].club, names[_i]);
    ck_assert_int_eq(event->players[0].rating, 2400);
    event_free(event);
    buffer_free(&text);
}
END_TEST

START_TEST(a_name_edited_in_its_columns_holds)
{
    struct event *event =
        read_clean(GAME "### arbiter name 2 Petrovsky-Something, Boris and more\n");

    ck_assert_str_eq(event->players[1].name, "Petrov, Boris");
    event_free(event);
}
END_TEST

START_TEST(random_event_survives)
{
    struct simulation simulation = simulation_default();
    struct buffer text = {0};

    simulation.players = 20 + _i;
    simulation.rounds = 6;
    simulation.baku = _i % 2;

    struct event *first = simulation_run(simulation, (uint64_t)_i, NULL);
    struct event *second = through_file(simulation_run(simulation, (uint64_t)_i, NULL), &text);
    int differences = 0;
    for (int i = 0; i < simulation.players; i++) {
        for (int round = 1; round <= simulation.rounds; round++) {
            struct event_entry a = event_entry(first, first->players[i].number, round);
            struct event_entry b = event_entry(second, second->players[i].number, round);

            differences += a.opponent != b.opponent || a.seat != b.seat || a.kind != b.kind ||
                           event_virtual_points(first, &first->players[i], round) !=
                               event_virtual_points(second, &second->players[i], round);
        }
    }
    ck_assert_int_eq(differences, 0);
    event_free(first);
    event_free(second);
    buffer_free(&text);
}
END_TEST

void add_trf_tests(TCase *tc)
{
    tcase_add_test(tc, a_player_is_read_by_columns);
    tcase_add_loop_test(tc, form_is_read_and_survives, 0, ARRAY_LEN(forms));
    tcase_add_loop_test(tc, points_are_read_and_survive, 0, ARRAY_LEN(scorings));
    tcase_add_loop_test(tc, fault_names_its_place, 0, ARRAY_LEN(faults));
    tcase_add_loop_test(tc, line_survives, 0, ARRAY_LEN(kept_lines));
    tcase_add_loop_test(tc, name_survives, 0, ARRAY_LEN(names));
    tcase_add_test(tc, a_name_edited_in_its_columns_holds);
    tcase_add_loop_test(tc, random_event_survives, 0, 6);
}
