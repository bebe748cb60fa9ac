/* Junk in any one cell of a table of games is reported or kept as text, never read as a value. */
#include "formats/sheet/sheet.h"
#include "lib/base/random.h"
#include "tests/suites.h"

enum {
    GAMES = 3,
    TRIALS = 40, /* for each column */
    MAX_COLUMNS = 24,
    MAX_VALUES = 11,
};

/* A header, and the cells of each row under it. */
static const struct layout {
    const char *header, *row;
} layouts[] = {
    {"round;board;date;start time;event;site;white;white elo;white id;white title;white team;black;"
     "black elo;black fed;result;forfeit;white points;black points;played;remark",
     "2;3;2026-03-07;14:30;Open;Oslo;Arvel;2100;1503014;GM;North;Brisk;1900;NOR;1-0;no;1;0;1;"},
    {"Bo.;No.;;White;Rtg;Pts.;Result;Pts.;;Black;Rtg;No.",
     "1;12;IM;Arvel;2100;1½;½ - ½;2;;Brisk;1900;4"},
    {"Runde;Brett;NrW;NrS;ErgW;ErgS;Kontumaz;Erg", "3;4;5;8;1;0;K;1:0K"},
    {"Rd;Name;Colour;Res;Res;Name", "1;Arvel;white;0;1;Brisk"},
    {"Tisch;Weiß;Schwarz;Ergebnis;;", "1;Arvel;Brisk;1;-;0"},
    {"white;black;result;;white;black;result", "Arvel;Brisk;0-1;;Corvin;Dunmore;+/-"},
};

/* What was read from one line, and whether anything was said about it. */
struct reading_of_line {
    size_t line, games, findings;
    int64_t values[2][MAX_VALUES]; /* of each game; 0 is none */
    struct buffer texts;
    bool names_column;
};

static void note_finding(void *context, const struct finding *finding)
{
    struct reading_of_line *reading = context;

    reading->findings += finding->place.line == reading->line;
    reading->names_column |= finding->code == FINDING_UNREAD_COLUMN;
}

static bool note_game(void *context, const struct game_report *game)
{
    struct reading_of_line *reading = context;
    const struct reported_player *white = &game->players[WHITE], *black = &game->players[BLACK];
    struct date day;
    const int64_t values[MAX_VALUES] = {
        date_parse(game->date, &day) ? (day.year * 100 + day.month) * 100 + day.day : 0,
        game->outcome.result,
        game->outcome.forfeit,
        round_label_parse(game->round).number,
        game->board,
        white->number,
        black->number,
        white->rating,
        black->rating,
        game->has_points ? game->points[WHITE] : 0,
        game->has_points ? game->points[BLACK] : 0,
    };

    if (game->origin.line != reading->line)
        return true;
    ck_assert_uint_lt(reading->games, ARRAY_LEN(reading->values));
    memcpy(reading->values[reading->games++], values, sizeof(values));
    buffer_printf(&reading->texts, "%.*s|%.*s|%.*s|", SLICE_ARG(game->event), SLICE_ARG(game->site),
                  SLICE_ARG(game->date));
    for (const struct reported_player *p = white; p <= black; p++)
        buffer_printf(&reading->texts, "%.*s|%.*s|%.*s|%.*s|%.*s|", SLICE_ARG(p->name),
                      SLICE_ARG(p->id), SLICE_ARG(p->title), SLICE_ARG(p->federation),
                      SLICE_ARG(p->team));
    return true;
}

static size_t split_cells(const char *row, struct slice cells[MAX_COLUMNS])
{
    struct slice rest = slice_of(row);
    size_t count = 0;

    while (slice_split(&rest, ';', &cells[count]))
        count++;
    return count;
}

/* Reads the table, with `cells` in place of its own in `line`. */
static struct reading_of_line read_with(const struct layout *layout, size_t line,
                                        const struct slice *cells, size_t count)
{
    struct reading_of_line reading = {.line = line};
    struct sink sink = {note_finding, &reading};
    struct sheet_target target = {"sheet", &sink, NULL, note_game, &reading};
    struct buffer text = {0};

    buffer_printf(&text, "%s\n", layout->header);
    for (size_t at = 2; at < 2 + GAMES; at++) {
        for (size_t i = 0; at == line && i < count; i++)
            buffer_printf(&text, "%s%.*s", i ? ";" : "", SLICE_ARG(cells[i]));
        buffer_printf(&text, "%s\n", at == line ? "" : layout->row);
    }
    sheet_read_text(buffer_slice(&text), &target);
    buffer_free(&text);
    return reading;
}

/* Something that no value holds: alone, or before, within or after a part of the cell. */
static void make_junk(struct random *random, struct slice cell, struct buffer *out)
{
    static const char *const pieces[] = {"qz",  "@",  "&7",   "~",  "#REF!", "%",
                                         "7qz", "$1", "1-0!", "щщ", "^",     "☺"};
    size_t cut = random_below(random, cell.len + 1);

    ck_assert_ptr_nonnull(cell.data);
    while (cut < cell.len && (cell.data[cut] & 0xc0) == 0x80)
        cut++;
    buffer_clear(out);
    if (random_below(random, 3))
        buffer_add(out, slice_take(cell, cut));
    buffer_add_string(out, pieces[random_below(random, ARRAY_LEN(pieces))]);
    if (random_below(random, 3))
        buffer_add(out, slice_drop(cell, cut));
}

static void assert_no_new_value(const struct reading_of_line *clean,
                                const struct reading_of_line *junked, const char *junk)
{
    ck_assert_msg(junked->games == clean->games || junked->findings, "'%s' loses a game", junk);
    for (size_t game = 0; game < junked->games; game++) {
        for (size_t i = 0; i < MAX_VALUES; i++) {
            int64_t value = junked->values[game][i];

            ck_assert_msg(value == clean->values[game][i] || (value == 0 && junked->findings),
                          "'%s' changes value %zu to %d", junk, i, (int)value);
        }
    }
}

START_TEST(junk_is_reported_or_kept_as_text)
{
    const struct layout *layout = &layouts[_i];
    struct random random = {20260307 + (uint64_t)_i};
    struct slice cells[MAX_COLUMNS];
    size_t count = split_cells(layout->row, cells);
    struct reading_of_line clean = read_with(layout, 2, cells, count);
    struct buffer junk = {0};

    ck_assert(clean.games > 0 && clean.findings == 0);
    for (size_t trial = 0; trial < TRIALS * count; trial++) {
        size_t column = trial % count;
        struct slice cell = cells[column];

        make_junk(&random, cell, &junk);

        const char *text = buffer_string(&junk);
        cells[column] = slice_of(text);

        struct reading_of_line junked =
            read_with(layout, 2 + random_below(&random, GAMES), cells, count);
        ck_assert_msg(junked.findings || junked.names_column ||
                          slice_find(buffer_slice(&junked.texts), text),
                      "'%s' in column %zu is passed over", text, column + 1);
        assert_no_new_value(&clean, &junked, text);
        buffer_free(&junked.texts);
        cells[column] = cell;
    }
    buffer_free(&junk);
    buffer_free(&clean.texts);
}
END_TEST

void add_game_table_junk_tests(TCase *tc)
{
    tcase_add_loop_test(tc, junk_is_reported_or_kept_as_text, 0, ARRAY_LEN(layouts));
}
