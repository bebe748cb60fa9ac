/* Junk in any one cell of a list is reported or kept as text, and changes no other cell's value. */
#include <stdio.h>

#include "formats/sheet/sheet.h"
#include "lib/base/random.h"
#include "tests/suites.h"

enum {
    ROWS = 4,
    CASES = 3000,
};

enum list_field {
    NAME,
    RATING,
    NATIONAL_RATING,
    FIDE_ID,
    NATIONAL_ID,
    TITLE,
    FEDERATION,
    SEX,
    BORN,
    CLUB,
    K_FACTOR,
    POINTS,
    RANK,
    NUMBER,
    FIELD_COUNT,
};

/* The header, and then the players. */
static const char *const clean[ROWS + 1][FIELD_COUNT] = {
    {"Name", "FIDE rating", "DWZ", "FIDE ID", "National ID", "Title", "Fed", "Sex", "Born", "Club",
     "K", "Pts", "Rank", "SNo"},
    {"Arvel, Tomas", "2400", "2350", "9900011", "A11", "IM", "NOR", "m", "1990-01-17", "Oak", "10",
     "3", "1", "1"},
    {"Brisk, Hana", "2200", "2210", "9900022", "B22", "WIM", "CZE", "w", "2001-12-03", "Elm", "20",
     "2.5", "2", "2"},
    {"Corvin, Pavel", "2000", "1980", "9900033", "C33", "CM", "POL", "m", "1975-06-30", "Ash", "20",
     "1", "3", "3"},
    {"Dunmore, Ida", "1800", "1750", "9900044", "D44", "WCM", "IRL", "w", "2012-03-25", "Yew", "40",
     "0.5", "4", "4"},
};

/* Each spoils any value, on either side of it or alone. */
static const char *const spoilers[] = {
    "zq",    "?!", "~",   "%",  " or so ", "(x)",   "+-",      "12x34", "=B7",
    "#REF!", "€",  "ъъ",  "<>", "1e99",    "\"q\"", "7/7/7/7", "@",     "& co",
    "[_]",   "::", "(?)", "#",  "()",      ">",     "x?",
};

struct read_list {
    struct event *event;
    size_t findings[ROWS + 2]; /* warnings and errors, by line */
};

static void count_finding(void *context, const struct finding *finding)
{
    struct read_list *read = context;

    read->findings[finding->place.line] += finding->severity != SEVERITY_NOTE;
}

/* `order` has the field of each column. `junk` replaces one cell, if `row` is that of a player. */
static struct read_list read_with(const int order[FIELD_COUNT], size_t row, int field,
                                  struct slice junk)
{
    struct read_list read = {event_new()};
    struct sink sink = {count_finding, &read};
    struct buffer text = {0};

    for (size_t line = 0; line <= ROWS; line++) {
        for (int column = 0; column < FIELD_COUNT; column++) {
            bool is_junk = line == row + 1 && order[column] == field;
            struct slice cell = is_junk ? junk : slice_of(clean[line][order[column]]);

            buffer_add_char(&text, '"');
            for (size_t i = 0; i < cell.len; i++)
                buffer_add(&text, cell.data[i] == '"' ? SLICE("\"\"")
                                                      : slice_take(slice_drop(cell, i), 1));
            buffer_add_string(&text, column + 1 < FIELD_COUNT ? "\";" : "\"\n");
        }
    }
    sheet_read_text(buffer_slice(&text), &(struct sheet_target){"list", &sink, read.event});
    buffer_free(&text);
    return read;
}

/* Empty if the player has no such value. */
static struct slice value_of(const struct player *p, int field, char room[16])
{
    const char *const texts[FIELD_COUNT] = {
        [NAME] = p->name,
        [FIDE_ID] = p->id,
        [NATIONAL_ID] = p->national_id,
        [TITLE] = p->title,
        [FEDERATION] = p->federation,
        [BORN] = p->born,
        [CLUB] = p->club,
    };
    const int numbers[FIELD_COUNT] = {
        [RATING] = p->rating,
        [NATIONAL_RATING] = p->national_rating,
        [SEX] = p->sex,
        [K_FACTOR] = p->k_factor,
        [POINTS] = p->stated_points,
        [RANK] = p->rank,
        [NUMBER] = p->is_numbered ? p->number : 0,
    };

    snprintf(room, 16, "%.0d", numbers[field]);
    return slice_of(texts[field] ? texts[field] : room);
}

static void shuffle(struct random *random, int order[FIELD_COUNT])
{
    for (int i = 0; i < FIELD_COUNT; i++) {
        int other = (int)random_below(random, (uint64_t)i + 1);

        order[i] = order[other];
        order[other] = i;
    }
}

static struct slice make_junk(struct random *random, const char *value, struct buffer *out)
{
    const char *spoiler = spoilers[random_below(random, ARRAY_LEN(spoilers))];
    uint64_t form = random_below(random, 3);

    buffer_clear(out);
    buffer_printf(out, "%s%s%s", form == 1 ? value : "", spoiler, form == 2 ? value : "");
    return slice_trim(buffer_slice(out));
}

static void assert_others_stand(const struct event *whole, const struct event *spoilt, size_t row,
                                int field, struct slice junk)
{
    size_t lost = whole->player_count - spoilt->player_count;
    char room[2][16];

    for (size_t i = 0; i < ROWS; i++) {
        for (int other = 0; other < FIELD_COUNT && !(lost && i == row); other++) {
            const struct player *player = &spoilt->players[i > row ? i - lost : i];

            /* Starting numbers are taken from all rows or from none. */
            if (other != field || (i != row && field != NUMBER))
                ck_assert_msg(slice_equal(value_of(&whole->players[i], other, room[0]),
                                          value_of(player, other, room[1])),
                              "'%.*s' under %s changes a %s", SLICE_ARG(junk), clean[0][field],
                              clean[0][other]);
        }
    }
}

static void assert_no_value(const struct read_list *read, size_t row, int field, struct slice junk)
{
    bool is_text = field == NAME || field == NATIONAL_ID || field == TITLE || field == FEDERATION ||
                   field == CLUB;
    bool is_lost = read->event->player_count < ROWS;
    char room[16];
    struct slice value = is_lost ? SLICE("") : value_of(&read->event->players[row], field, room);

    ck_assert(!is_lost || field == NAME);
    ck_assert_msg(value.len ? is_text && slice_equal(value, junk) : read->findings[row + 2] > 0,
                  "'%.*s' under %s gives '%.*s', and %zu findings", SLICE_ARG(junk),
                  clean[0][field], SLICE_ARG(value), read->findings[row + 2]);
}

START_TEST(junk_in_one_cell_is_never_a_value)
{
    struct random random = {14};
    struct buffer room = {0};
    int order[FIELD_COUNT] = {0};

    shuffle(&random, order);

    struct read_list whole = read_with(order, ROWS, NAME, SLICE(""));
    for (size_t i = 0; i < (size_t)ROWS * FIELD_COUNT; i++) {
        char number[16];

        ck_assert(value_of(&whole.event->players[i % ROWS], (int)(i / ROWS), number).len);
    }
    for (int i = 0; i < CASES; i++) {
        size_t row = random_below(&random, ROWS);
        int field = (int)random_below(&random, FIELD_COUNT);
        struct slice junk = make_junk(&random, clean[row + 1][field], &room);

        shuffle(&random, order);

        struct read_list spoilt = read_with(order, row, field, junk);
        assert_no_value(&spoilt, row, field, junk);
        assert_others_stand(whole.event, spoilt.event, row, field, junk);
        event_free(spoilt.event);
    }
    event_free(whole.event);
    buffer_free(&room);
}
END_TEST

void add_list_junk_tests(TCase *tc)
{
    tcase_add_test(tc, junk_in_one_cell_is_never_a_value);
}
