/* The columns of a player's record: slips in reading them, and what other engines need of them. */
#include <stdio.h>

#include "formats/trf/cell.h"
#include "formats/trf/trf.h"
#include "lib/base/random.h"
#include "lib/event_edit/amend.h"
#include "lib/event_edit/entrants.h"
#include "lib/pairing/pairing.h"
#include "tests/suites.h"

static const char *const records[] = {
    "001    1 wWGM Ivanova, Anna                     2400 FID    24100001 1990/01/02  1.0    1  "
    "0000 - F ",
    "001    1 m  g Wolfeschlegelsteinhausenbergerdor  950 GER           0 1978       10.5 1000  "
    "0000 - H ",
    "001    1 m IM Li                                2150                             0.0       "
    "0000 - Z ",
};

static bool is_same_player(const struct player *a, const struct player *b)
{
    return a->number == b->number && a->rating == b->rating && a->rank == b->rank &&
           strcmp(a->name, b->name) == 0 && strcmp(a->title, b->title) == 0 &&
           strcmp(a->federation, b->federation) == 0 && strcmp(a->id, b->id) == 0 &&
           strcmp(a->born, b->born) == 0;
}

static void assert_same_or_refused(const struct event *clean, const char *text)
{
    struct event *event = trf_read(slice_of(text), NULL);

    ck_assert_msg(!event || (is_same_player(event->players, clean->players) &&
                             event_entry(event, 1, 1).kind == event_entry(clean, 1, 1).kind),
                  "misread: %s", text);
    event_free(event);
}

/* Each field from the title on, by its first and last column. */
static const struct {
    size_t first, last;
} fields[] = {{11, 13}, {15, 47}, {49, 52}, {54, 56}, {58, 68},
              {70, 79}, {81, 84}, {86, 89}, {92, 99}};

START_TEST(a_field_that_slips_by_a_column_is_read_rightly_or_refused)
{
    struct event *clean = trf_read(slice_of(records[_i]), NULL);
    char text[128];

    for (size_t f = 0; f < ARRAY_LEN(fields); f++) {
        size_t start = fields[f].first - 1, width = fields[f].last - start;

        for (size_t to = start - 1; to <= start + 1; to += 2) {
            if (records[_i][to < start ? to : start + width] != ' ')
                continue;
            snprintf(text, sizeof(text), "%s", records[_i]);
            memset(text + start, ' ', width);
            memcpy(text + to, records[_i] + start, width);
            assert_same_or_refused(clean, text);
        }
    }
    event_free(clean);
}
END_TEST

START_TEST(a_blank_too_many_or_too_few_is_read_rightly_or_refused)
{
    struct event *clean = trf_read(slice_of(records[_i]), NULL);
    char text[128];

    for (int at = 0; records[_i][at]; at++) {
        if (records[_i][at] != ' ' || records[_i][at - 1] == ',')
            continue;
        snprintf(text, sizeof(text), "%.*s %s", at, records[_i], records[_i] + at);
        assert_same_or_refused(clean, text);
        snprintf(text, sizeof(text), "%.*s%s", at, records[_i], records[_i] + at + 1);
        assert_same_or_refused(clean, text);
    }
    event_free(clean);
}
END_TEST

START_TEST(accents_taken_apart_after_padding_move_no_column)
{
    struct event *event = trf_read(
        SLICE("001    1      Mu\xcc\x88ller, Jo\xcc\x88rg                      1900 GER"), NULL);

    ck_assert_str_eq(event->players[0].name, "Müller, Jörg");
    ck_assert_int_eq(event->players[0].rating, 1900);
    event_free(event);
}
END_TEST

/* As bbpPairings reads a record: the points are those of its cells. Returns how many it has. */
static int check_record(struct slice text)
{
    struct trf_line line = {.text = text};
    event_points sum = 0;
    int round = 0;

    for (int column = TRF_FIRST_ROUND_COLUMN + 7; (size_t)column <= text.len;
         column += TRF_CELL_WIDTH, round++) {
        char letter = line_letter(&line, column);

        ck_assert_msg(letter, "%.*s", SLICE_ARG(text));
        if (strchr("1+UF", letter))
            sum += EVENT_POINT;
        else if (strchr("=H", letter))
            sum += EVENT_POINT / 2;
    }
    ck_assert_int_eq(line_points(&line, line_field(&line, 81, 84), MSG_TRF_THE_POINTS), sum);
    return round;
}

static void check_text(const struct event *event, struct slice text)
{
    int paired = event_paired_rounds(event);
    struct trf_line line = {0};

    for (const struct player *player = event->players; line_next(&text, &line);) {
        if (!slice_starts(line.text, "001"))
            continue;

        bool misses_next =
            paired < event->planned_rounds && !event_expects(event, player, paired + 1);
        ck_assert_int_eq(check_record(line.text), paired + misses_next);
        player++;
    }
}

static struct event *through_checked_file(struct event *event)
{
    struct buffer text = {0};

    ck_assert(trf_write(event, &text, NULL));
    check_text(event, buffer_slice(&text));

    struct event *again = trf_read(buffer_slice(&text), NULL);
    for (int number = 1; (size_t)number <= event->player_count; number++) {
        for (int round = 1; round <= event->planned_rounds; round++) {
            enum entry_kind kind = event_entry(event, number, round).kind;

            ck_assert(kind == ENTRY_BLANK || event_entry(again, number, round).kind == kind);
        }
    }
    buffer_free(&text);
    event_free(event);
    return again;
}

START_TEST(no_cell_lies_beyond_the_round_to_pair)
{
    enum {
        PLAYERS = 20,
        ROUNDS = 5
    };
    struct random random = {(uint64_t)_i};
    struct event *event = event_new();

    for (int i = 0; i < PLAYERS; i++)
        event_add_player(event);
    event->planned_rounds = ROUNDS;
    for (int round = 1; round <= ROUNDS; round++) {
        for (enum entry_kind kind = ENTRY_FULL_BYE; kind <= ENTRY_ZERO_BYE; kind++)
            entrants_book_bye(event, 1 + (int)random_below(&random, PLAYERS),
                              round + (int)random_below(&random, ROUNDS), kind, NULL);
        entrants_withdraw(event, 1 + (int)random_below(&random, PLAYERS));
        event = through_checked_file(event);
        ck_assert(pairing_next(event, NULL, 0, NULL));
        for (int board = 1; board <= PLAYERS / 2; board++)
            amend_result(event, round, board, (struct outcome){RESULT_WHITE_WINS}, NULL);
    }
    event_free(through_checked_file(event));
}
END_TEST

void add_columns_tests(TCase *tc)
{
    tcase_add_loop_test(tc, a_field_that_slips_by_a_column_is_read_rightly_or_refused, 0,
                        ARRAY_LEN(records));
    tcase_add_loop_test(tc, a_blank_too_many_or_too_few_is_read_rightly_or_refused, 0,
                        ARRAY_LEN(records));
    tcase_add_test(tc, accents_taken_apart_after_padding_move_no_column);
    tcase_add_loop_test(tc, no_cell_lies_beyond_the_round_to_pair, 0, 20);
}
