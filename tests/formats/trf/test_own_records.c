/* The `### arbiter` records: their table, renumbering, and format numbers. */
#include "formats/trf/own_records.h"
#include "lib/event/renumber.h"
#include "tests/suites.h"

#define PLAYERS                                                                        \
    "001    1 m GM Anna                              2400 FID 12345678901 1990/01/02 " \
    " 0.5          2 w =     2 b  \n"                                                  \
    "001    2      Wolfeschlegelsteinhausenbergerdor                                 " \
    " 0.5          1 b =     1 w  \n"                                                  \
    "001    3  Mas Chen\n"

#define TEAMS "310   1 A name that is too long for its\n310   2 B"
#define MATCH TEAMS "\n" TRF_OWN_PREFIX "match 1 1 2 1"
#define OPEN_MATCH                                                                     \
    "001    4      Dora                                                              " \
    " 0.0          5 w       5 b  \n"                                                  \
    "001    5      Emil                                                              " \
    " 0.0          4 b       4 w  \n" TRF_OWN_PREFIX "games 2"
#define PLAY_OFF TRF_OWN_PREFIX "stages armageddon\n" TRF_OWN_PREFIX "play-off 3 1 2"

/* A line for each row of the table, and the same when every number has risen by 10. */
static const struct own_sample {
    const char *key, *before, *after;
    const char *needs; /* another line, without which it says nothing; or NULL */
} samples[] = {
    {"game", "russian", "russian"},
    {"rules", "shashki", "shashki"},
    {"points", "WW=50", "WW=50"},
    {"seed", "2", "2"},
    {"early", "2", "2", "192 BERGER_ROUNDROBIN"},
    {"games", "2", "2"},
    {"stages", "blitz:2", "blitz:2"},
    {"match-points", "3,1,0", "3,1,0", OPEN_MATCH},
    {"apart", "3 home town", "3 home town"},
    {"kept-apart", "2 1", "2 1", "260   2   2    1    3"},
    {"section", "2 Under 1600", "2 Under 1600"},
    {"first-board", "21 follows", "21 follows"},
    {"start", "2 2026-03-07 14:30", "2 2026-03-07 14:30"},
    {"left-fide-mode", "2 old-result-changed", "2 old-result-changed"},
    {"title", "3 Master", "13 Master"},
    {"name", "2 Wolfeschlegelsteinhausenbergerdorff", "12 Wolfeschlegelsteinhausenbergerdorff"},
    {"federation", "1 FIDE", "11 FIDE"},
    {"id", "1 123456789012", "11 123456789012"},
    {"born", "1 1990/01/02?", "11 1990/01/02?"},
    {"club", "1 2", "11 2"},
    {"k", "1 20", "11 20"},
    {"national-rating", "1 1850", "11 1850"},
    {"national-id", "1 A-17", "11 A-17"},
    {"field", "1 Class=5A", "11 Class=5A"},
    {"fixed-board", "1 99", "11 99"},
    {"checked-in", "1 3", "11 3"},
    {"withdrawn", "1 3", "11 3"},
    {"adjourned", "1 2", "11 2"},
    {"advances", "2 1", "12 1"},
    {"pairing-bye", "3 3", "13 3", "240 Z   3    3"},
    {"paired-with", "2 2 1", "12 2 1"},
    {"match-score", "4 1 1-1", "14 1 1-1", OPEN_MATCH},
    {"team-name", "1 A name that is too long for its columns",
     "11 A name that is too long for its columns", TEAMS},
    {"team-withdrawn", "2 3", "12 3", TEAMS},
    {"match", "2 1 1 4", "12 1 11 4", TEAMS},
    {"score", "1 1 2.5 1.5", "11 1 2.5 1.5", MATCH},
    {"date", "1 1 5 May", "11 1 5 May", MATCH},
    {"venue", "1 1 The Bell", "11 1 The Bell", MATCH},
    {"team-advances", "2 1", "12 1", MATCH},
    {"boards", "2 2", "2 12"},
    {"board-numbers", "2 21 99:2", "2 21 99:12"},
    {"play-off", "3 1 2", "3 11 12"},
    {"play-off-game", "3 2 1 1 D D", "3 12 11 1 D D", PLAY_OFF},
    {"log", "Anna (1) wins", "Anna (1) wins"},
    {"format", "1", "1"},
};

static const struct own_sample *sample_of(const struct own_record *record)
{
    for (size_t i = 0; i < ARRAY_LEN(samples); i++)
        if (strcmp(samples[i].key, record->key) == 0)
            return &samples[i];
    ck_abort_msg("the record %s needs a sample here", record->key);
    return NULL;
}

static int add_ten(int number, const void *context)
{
    (void)context;
    return number + 10;
}

/* Reads PLAYERS with one more line, renumbers, and writes the result to `out`. */
static void rewrite_renumbered(const char *line, struct buffer *out)
{
    struct buffer text = {0};

    buffer_printf(&text, PLAYERS "%s\n", line);

    struct event *event = trf_read(buffer_slice(&text), NULL);
    ck_assert_msg(event, "%s", line);
    ck_assert(event_renumber(event, &(struct renumbering){COMPETITOR_PLAYER, add_ten}));
    ck_assert(event_renumber(event, &(struct renumbering){COMPETITOR_TEAM, add_ten}));
    ck_assert(trf_write(event, out, NULL));
    event_free(event);
    buffer_free(&text);
}

START_TEST(renumbering_reaches_every_row_that_declares_a_reference)
{
    for (const struct own_record *record = own_records; record->key; record++) {
        const struct own_sample *sample = sample_of(record);
        bool has_reference = record->subject != OWN_EVENT && record->subject != OWN_FILE;
        struct buffer before = {0}, after = {0}, out = {0};

        ck_assert_msg(has_reference == (strcmp(sample->before, sample->after) != 0), "%s",
                      record->key);
        buffer_printf(&before, "%s\n" TRF_OWN_PREFIX "%s %s", sample->needs ? sample->needs : "",
                      record->key, sample->before);
        buffer_printf(&after, TRF_OWN_PREFIX "%s %s", record->key, sample->after);
        rewrite_renumbered(buffer_string(&before), &out);
        ck_assert_msg(strstr(buffer_string(&out), buffer_string(&after)), "%s",
                      buffer_string(&out));
        buffer_free(&before);
        buffer_free(&after);
        buffer_free(&out);
    }
}
END_TEST

START_TEST(renumbering_reaches_a_kept_national_record)
{
    struct buffer out = {0};

    rewrite_renumbered("GER    3      Chen", &out);
    ck_assert_ptr_nonnull(strstr(buffer_string(&out), "\nGER   13      Chen\n"));
    buffer_free(&out);
}
END_TEST

START_TEST(the_table_is_in_order_and_gives_the_format)
{
    int newest = 0;

    for (const struct own_record *record = own_records; record->key; record++) {
        ck_assert_msg(record == own_records || record[-1].subject <= record->subject, "%s",
                      record->key);
        newest = MAX(newest, record->format);
    }
    ck_assert_int_eq(newest, TRF_FORMAT);
}
END_TEST

START_TEST(only_a_record_newer_than_format_1_brings_the_format_line)
{
    const struct own_record newer = {"newer", 2, OWN_EVENT};
    struct event *event = event_new();
    struct buffer out = {0};
    struct own_writer writer = {own_records, event, &out};

    own_line_start(&writer, (struct own_line){own_records});
    buffer_clear(&out);
    own_records_write_footer(&writer);
    ck_assert_uint_eq(out.len, 0);

    own_line_start(&writer, (struct own_line){&newer});
    buffer_clear(&out);
    own_records_write_footer(&writer);
    ck_assert_str_eq(buffer_string(&out), "### arbiter format 2\n");
    buffer_free(&out);
    event_free(event);
}
END_TEST

static void read_team_strength(const struct own_input *in)
{
    in->own.team->strength = (int)slice_trim(in->value).len;
}

static void write_team_strength(struct own_writer *w, struct own_line own)
{
    if (!own.team->strength)
        return;
    own_line_start(w, own);
    buffer_add_char(w->out, ' ');
    buffer_add_repeated(w->out, '*', (size_t)own.team->strength);
    buffer_add_char(w->out, '\n');
}

/* None of our own rows is about a team. */
static const struct own_record team_table[] = {
    {"stars", 1, OWN_TEAM, read_team_strength, write_team_strength},
    {0},
};

START_TEST(a_record_about_a_team_follows_its_number)
{
    struct event *event = trf_read(SLICE(PLAYERS "310   1 North\n310   2 South\n"), NULL);
    struct trf_reader reader = {.event = event};
    struct trf_line line = {.text = SLICE(TRF_OWN_PREFIX "stars 2 ***")};
    struct buffer out = {0};

    ck_assert(own_records_read(team_table, &reader, &line) && !line.faulty);
    ck_assert(event_renumber(event, &(struct renumbering){COMPETITOR_TEAM, add_ten}));
    own_records_write_details(&(struct own_writer){team_table, event, &out});
    ck_assert_str_eq(buffer_string(&out), TRF_OWN_PREFIX "stars 12 ***\n");
    buffer_free(&out);
    event_free(event);
}
END_TEST

START_TEST(a_record_about_an_unknown_team_is_a_fault)
{
    struct event *event = trf_read(SLICE(PLAYERS "310   1 North\n"), NULL);
    struct trf_reader reader = {.event = event};
    struct trf_line line = {.text = SLICE(TRF_OWN_PREFIX "stars 3 ***")};

    ck_assert(own_records_read(team_table, &reader, &line) && line.faulty);
    ck_assert_int_eq(line.fault.code, FINDING_BAD_EVENT);
    ck_assert_uint_eq(line.fault.place.column, strlen(TRF_OWN_PREFIX "stars 3"));
    event_free(event);
}
END_TEST

static const struct {
    const char *text;
    bool is_written;
} formats[] = {
    {PLAYERS, true},
    {PLAYERS "### arbiter format 1\n", true},
    {PLAYERS "### arbiter format of the event: rapid\n", true},
    {PLAYERS "### arbiter format 2\n", true},
    {PLAYERS "### arbiter format 3\n", false},
    {"### arbiter format 3\n" PLAYERS "### arbiter format 1\n", false},
    {PLAYERS "### arbiter format 99999999999999999999999\n", false},
};

static void keep_finding(void *context, const struct finding *finding)
{
    *(struct finding *)context = *finding;
}

START_TEST(a_newer_format_is_read_but_not_written)
{
    struct event *event = trf_read(slice_of(formats[_i].text), NULL);
    struct finding why = {0};
    struct buffer out = {0};

    ck_assert_int_eq(event_entry(event, 1, 1).kind, ENTRY_DRAW);
    ck_assert(trf_write(event, &out, &(struct sink){keep_finding, &why}) == formats[_i].is_written);
    if (!formats[_i].is_written)
        ck_assert(why.code == FINDING_WOULD_LOSE_EVENT && why.severity == SEVERITY_FATAL &&
                  out.len == 0);
    buffer_free(&out);
    event_free(event);
}
END_TEST

START_TEST(more_games_than_a_match_has_are_refused)
{
    struct event *event = trf_read(SLICE(PLAYERS), NULL);
    struct finding why = {0};
    struct buffer out = {0};

    ck_assert(event_add_game(event, 1, 0, (struct event_game){{2, 1}, {ENTRY_WIN, ENTRY_LOSS}}));
    ck_assert(!trf_write(event, &out, &(struct sink){keep_finding, &why}));
    ck_assert(why.code == FINDING_LIMIT && out.len == 0);
    event_free(event);
}
END_TEST

void add_own_records_tests(TCase *tc)
{
    tcase_add_test(tc, renumbering_reaches_every_row_that_declares_a_reference);
    tcase_add_test(tc, renumbering_reaches_a_kept_national_record);
    tcase_add_test(tc, the_table_is_in_order_and_gives_the_format);
    tcase_add_test(tc, only_a_record_newer_than_format_1_brings_the_format_line);
    tcase_add_test(tc, a_record_about_a_team_follows_its_number);
    tcase_add_test(tc, a_record_about_an_unknown_team_is_a_fault);
    tcase_add_loop_test(tc, a_newer_format_is_read_but_not_written, 0, ARRAY_LEN(formats));
    tcase_add_test(tc, more_games_than_a_match_has_are_refused);
}
