/* Crosstables as events. */
#include <stdio.h>

#include "formats/sheet/crosstable/crosstable_sheet.h"
#include "formats/sheet/crosstable_text.h"
#include "lib/base/random.h"
#include "tests/suites.h"

struct outcome_log {
    struct buffer findings; /* "[code line]" for each */
    struct buffer cards;    /* "1 A: 2w1 H|" for each player, and then what the table lacks */
    struct buffer texts;    /* the players' cells that are kept as they are */
};

static void note_finding(void *context, const struct finding *finding)
{
    struct outcome_log *log = context;

    buffer_printf(&log->findings, "[%s %zu]", finding_code_name(finding->code),
                  finding->place.line);
}

static void note_player(struct outcome_log *log, const struct event *event,
                        const struct player *player)
{
    buffer_printf(&log->cards, "%d:", player->number);
    for (int round = 1; round <= event_last_entry(event, player->number); round++) {
        struct event_entry entry = event_entry(event, player->number, round);

        buffer_printf(&log->cards, " %.0d%.*s%c", entry.opponent, entry.seat != SEAT_NONE,
                      entry.seat == SEAT_WHITE ? "w" : "b", ".*1=0+-UFHZ"[entry.kind]);
    }
    buffer_add_char(&log->cards, '|');
    buffer_printf(&log->texts, "%s|%s|%s|", player->name, player->title, player->federation);
}

static bool note_event(void *context, const struct sheet_event *read)
{
    struct outcome_log *log = context;

    for (size_t i = 0; i < read->event->player_count; i++)
        note_player(log, read->event, &read->event->players[i]);
    buffer_printf(&log->cards, "%s%s%s%s", read->missing_players ? " part" : "",
                  read->lacks_colours ? " no colours" : "", read->lacks_rounds ? " no rounds" : "",
                  read->lacks_numbers ? " no numbers" : "");
    event_free(read->event);
    return true;
}

static struct outcome_log read_table(struct slice text)
{
    struct outcome_log log = {0};
    struct sink sink = {note_finding, &log};
    struct sheet_target target = {"sheet", &sink, event_new(), .context = &log,
                                  .take_event = note_event};

    crosstable_text_read(text, NULL, &target);
    if (target.players->player_count)
        buffer_printf(&log.cards, "list of %zu", target.players->player_count);
    event_free(target.players);
    return log;
}

static void log_free(struct outcome_log *log)
{
    buffer_free(&log->findings);
    buffer_free(&log->cards);
    buffer_free(&log->texts);
}

#define ROUNDS "No.;Name;1.Rd;2.Rd\n"
#define GRID "No.;Name;1;2;3\n"
#define THREE "1: 2w1 3b=|2: 1b0 U|3: H 1w=|"
#define THREE_IN_GRID "1: Z 21 3=|2: 31 10 Z|3: 20 Z 1=| no colours no rounds"

static const struct {
    const char *text, *findings, *cards;
} tables[] = {
    {ROUNDS "1;A;2w1;3b½\n2;B;1b0;-1\n3;C;-½;1w½\n", "", THREE},
    {ROUNDS "3;C;-0,5;1w0,5\n1;A; 2 w 1;3b=\n2;B;1b0;bye\n", "", THREE},
    {"Nr.;Name;Runde 1;Runde 2\n1;A;2w1;3s½\n2;B;1s0;spielfrei\n3;C;-½;1w½\n", "", THREE},
    {"No.;Nom;R1;R2\n1;A;+ 2B;= 3N\n2;B;- 1N;EXEMPT\n3;C;=;= 1B\n", "", THREE},
    {"No.;Name;R1;R2\n1;A;+W2;=B3\n2;B;-B1;+BYE\n3;C;=BYE;=W1\n", "", THREE},
    {"No.;Name;R1;;;R2;;\n1;A;2;w;1;3;b;½\n2;B;1;b;0;-;-;1\n3;C;-;-;½;1;w;½\n", "", THREE},
    {"Open\n\nNo  Name      R1   R2\n 1  A Long   2w1  3b½\n 2  B        1b0  bye\n"
     " 3  C      bye ½  1w½\n",
     "", THREE},
    {ROUNDS "1;A;2w1;3b½\n" ROUNDS "2;B;1b0;-1\n3;C;-½;1w½\n", "", THREE},
    {"Rk.;SNo;Name;1.Rd;2.Rd\n1;1;A;3w1;2b½\n2;3;C;-½;1w½\n;2;B;1b0;-1\n", "", THREE},
    {"Rk.;Name;Rtg;1.Rd\n1;B;1500;2b1\n2;A;1600;1w0\n", "", "1: 2w0|2: 1b1| no numbers"},
    {"Name;Rtg;1.Rd;Pts\nB;1500;2b1;1\nA;1600;1w0;0\n", "", "1: 2w0|2: 1b1| no numbers"},
    {ROUNDS "1;A;2w+;2b\n2;B;1b-;1w\n3;C;-1;\n4;D;-1;0\n", "",
     "1: 2w+ 2b*|2: 1b- 1w*|3: F Z|4: F Z|"},
    {ROUNDS "1;A;2w1;-½\n2;B;1b0;\n", "", "1: 2w1 H|2: 1b0|"},
    {ROUNDS "1;A;2w1;0\n2;B;1b0;0\n", "", "1: 2w1|2: 1b0|"},
    {ROUNDS "1;A;2w0;2b½\n2;B;1b0;1w0\n", "[event-note 2][event-note 2]", "1: 2w0 2b=|2: 1b0 1w0|"},
    {ROUNDS "1;A;2w2;2b1\n2;B;1b0;1w1\n", "[event-note 0]", "1: 2w1 2b=|2: 1b0 1w=|"},
    {ROUNDS "1;A;W2;D2\n2;B;L1;D1\n", "", "1: 21 2=|2: 10 1=| no colours"},
    {ROUNDS "1;A;2w1;7b½\n2;B;1b0;-0\n", "", "1: 2w1 3b=|2: 1b0 Z|3: . 1w=| part"},
    {"No.;Name;1.Rd;Pts.\n1;A;2w1;½\n2;B;1b0;0\n", "[points-mismatch 2]", "1: 2w1|2: 1b0|"},
    {"No.;Name;1.Rd;Pts.;TB1;Paid\n1;A;2w1;1;7;y\n2;B;1b0;0;3;n\n", "[unread-column 0]",
     "1: 2w1|2: 1b0|"},

    {GRID "1;A;*;1;½\n2;B;0;X;+\n3;C;½;-;\n", "",
     "1: Z 21 3=|2: 3+ 10 Z|3: 2- Z 1=| no colours no rounds"},
    {"No.;Name;1;2\n1;A;xx;1 ½ 0\n2;B;xx;xx\n", "[bad-sheet 3]", ""},
    {"No.;Name;1;2\n1;A;xx;1½0\n2;B;0 ½ 1;xx\n", "",
     "1: 21 2= 20|2: 10 1= 11| no colours no rounds"},

    {"Name;R1 opp;R1 col;R1 res;R2 opp;R2 col;R2 res\nA;2;W;1;3;B;0.5\nB;1;B;0;bye;;1\n"
     "C;bye;;0.5;1;W;0.5\n",
     "", THREE},
    {"No.;Name;Round 1 (4 May);Round 2 (11 May)\n1;A;1/2w;½/3b\n2;B;0/1b;EXE\n3;C;-½;½/1w\n", "",
     THREE},
    {"No.;Name;Rounds;\n;;1;2\n1;A;2w1;3b½\n2;B;1b0;-1\n3;C;-½;1w½\n", "", THREE},
    {"Players\n" ROUNDS "1;A;2w1;3b½\n2;B;1b0;-1\n3;C;-½;1w½\n;Arbiter;Kim;\n", "[skipped-row 6]",
     THREE},
    {ROUNDS "1;A;2:W;2:+\n2;B;1:L;1:-\n", "", "1: 21 2+|2: 10 1-| no colours"},
    {ROUNDS "1;A;1 (2);0.5 (2)\n2;B;0 (1);0.5 (1)\n", "", "1: 21 2=|2: 10 1=| no colours"},
    {"No.;Name;1.Rd;3.Rd\n1;A;2w1;2b1\n2;B;1b0;1w0\n", "[bad-sheet 0]", ""},
    {"No.;Name;2.Rd\n1;A;2w1\n2;B;1b0\n", "[bad-sheet 0]", ""},

    {GRID "1;A;-;W;D\n2;B;L;-;W\n3;C;D;L;-\n", "", THREE_IN_GRID},
    {GRID "1;A;***;1-0;½-½\n2;B;0-1;***;1 - 0\n3;C;½-½;0 - 1;***\n", "", THREE_IN_GRID},
    {"Name;A;B;C\nAnn;;1;½\nBob;0;;1\nCy;½;0;\n", "", THREE_IN_GRID},
    {";Ann;Bob;Cy\nAnn;x;1;½\nBob;0;x;1\nCy;½;0;x\n", "", THREE_IN_GRID},
    {"Name;Young;Lee;Ray\nAnn Lee;½;x;1\nBob Ray;1;0;x\nCy Young;x;½;0\n", "", THREE_IN_GRID},
    {"|No|Name|1|2|3|\n|---|---|---|---|---|\n|1|A|*|1|½|\n|2|B|0|*|1|\n|3|C|½|0|*|\n", "",
     THREE_IN_GRID},
    {"No.;Name;1;2;3;Rk\n1;A;*;1;½;I\n2;B;0;*;1;II\n3;C;½;0;*;III\n", "", THREE_IN_GRID},
    {"No  Name    1    2\n 1  A       *  1 ½\n 2  B     0 ½    *\n", "",
     "1: 21 2=|2: 10 1=| no colours no rounds"},

    {"Name;R1;R2\nA;1;½\nB;0;½\n", "[bad-sheet 1]", ""},
    {"Name;R1;R2\nA;+B (2);-B (2)\nB;-A (1);+A (1)\n", "[bad-sheet 1]", ""},
    {"No.;Name;1;2\n1;A;*;1\n2;B;0;*\n3;C;½;0\n", "[bad-sheet 1]", ""},
    {"Name;R1;R2;Total\nA;1;½;1,5\nB;0;½;0,5\n", "[bad-sheet 1][unread-column 0]", "list of 2"},
    {"Name;R1;R2\nA;1;0\nB;1;1\n", "[unread-column 0]", "list of 2"},
    {"Name;R1;R2\nA;0.5;0\nB;;0.5\n", "[unread-column 0]", "list of 2"},

    {ROUNDS "1;A;2w1;2b1\n2;B;1b1;1b0\n", "[bad-sheet 2][bad-sheet 2]", ""},
    {ROUNDS "1;A;2w1;1w1\n2;B;1b0;won\n", "[bad-sheet 2][bad-sheet 3]", ""},
    {ROUNDS "1;A;2w1;\n2;B;3b0;\n3;C;2w1;\n", "[bad-sheet 2]", ""},
    {ROUNDS "1;A;2w1;\n1;B;1b0;\n", "[bad-sheet 3]", ""},
    {GRID "1;A;*;1;½\n2;B;1;*;1\n3;C;½;;*\n", "[bad-sheet 2][bad-sheet 3]", ""},

    {ROUNDS "7;A;*;0F\n9;B;;bye\n", "[bad-sheet 0]", ""},
    {"Name;R1;R2\nA;yes;no\nB;yes;yes\n", "[unread-column 0]", "list of 2"},
};

START_TEST(crosstables_in_text)
{
    struct outcome_log log = read_table(slice_of(tables[_i].text));

    assert_slice(buffer_slice(&log.findings), tables[_i].findings);
    assert_slice(buffer_slice(&log.cards), tables[_i].cards);
    log_free(&log);
}
END_TEST

static const char *const sound_tables[] = {
    "No.;;Name;Rtg;FED;1.Rd;2.Rd;3.Rd;Pts.;Rk.\n"
    "1;GM;A;2500;NOR;3w1;2b½;5w+;2,5;1\n2;;B;2400;SWE;4b1;1w½;-½;2;2\n"
    "3;FM;C;2300;NOR;1b0;5w1;4b0;1;4\n4;IM;D;0;FIN;2w0;-1;3w1;2;3\n5;;E;2100;DEN;-1;3b0;1b-;1;5\n",
    "No.;Name;Rtg;1;2;3;4;Pts.;Rk.\n1;A;2500;*;1;½;+;2,5;1\n2;B;2400;0;*;1;1;2;2\n"
    "3;C;2300;½;0;*;0;0,5;4\n4;D;2200;-;0;1;*;1;3\n",
};

/* Junk has a letter that no result has, with anything before and after it. */
static void add_junk(struct random *random, struct buffer *out)
{
    static const char *const parts[] = {"",  "",  "1",   "2w", "½", "-",
                                        "+", "0", "3b1", " ",  "?", "."};
    static const char *const cores[] = {"q", "junk", "#REF!", "Ж", "1.Feb", "j/k"};

    buffer_add_string(out, parts[random_below(random, ARRAY_LEN(parts))]);
    buffer_add_string(out, cores[random_below(random, ARRAY_LEN(cores))]);
    buffer_add_string(out, parts[random_below(random, ARRAY_LEN(parts))]);
}

static void assert_junk_is_no_value(struct slice table, struct slice cell, struct slice junk,
                                    struct slice cards)
{
    struct buffer text = {0};
    char kept[32];

    ck_assert_ptr_nonnull(table.data);
    buffer_add(&text, slice_between(table.data, cell.data));
    buffer_add(&text, junk);
    buffer_add(&text, slice_between(slice_end(cell), slice_end(table)));
    snprintf(kept, sizeof(kept), "%.*s|", SLICE_ARG(junk));

    struct outcome_log log = read_table(buffer_slice(&text));
    ck_assert_msg(log.findings.len || slice_find(buffer_slice(&log.texts), kept),
                  "junk passes in silence:\n%s", buffer_string(&text));
    ck_assert_msg(log.cards.len == 0 || slice_equal(buffer_slice(&log.cards), cards),
                  "junk changes the event:\n%s", buffer_string(&text));
    log_free(&log);
    buffer_free(&text);
}

static bool ends_cell(char c)
{
    return c == ';' || c == '\n';
}

START_TEST(junk_in_any_cell_is_reported_or_kept_as_text)
{
    const struct slice table = slice_of(sound_tables[(size_t)_i % ARRAY_LEN(sound_tables)]);
    struct outcome_log sound = read_table(table);
    struct random random = {(uint64_t)_i};
    struct slice rest = table, header;

    assert_slice(buffer_slice(&sound.findings), "");
    for (slice_split(&rest, '\n', &header); rest.len; rest = slice_drop(rest, 1)) {
        struct slice cell = slice_run(&rest, ends_cell, false);
        struct buffer junk = {0};

        add_junk(&random, &junk);
        assert_junk_is_no_value(table, cell, slice_trim(buffer_slice(&junk)),
                                buffer_slice(&sound.cards));
        buffer_free(&junk);
    }
    log_free(&sound);
}
END_TEST

void add_crosstable_sheet_tests(TCase *tc)
{
    tcase_add_loop_test(tc, crosstables_in_text, 0, ARRAY_LEN(tables));
    tcase_add_loop_test(tc, junk_in_any_cell_is_reported_or_kept_as_text, 0, 12);
}
