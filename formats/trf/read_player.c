/* The player's record, 001. */

#include "formats/trf/layout.h"
#include "formats/trf/reader.h"
#include "lib/base/array.h"

MESSAGE(MSG_TRF_TOO_MANY_ROUNDS, "a report holds at most {rounds} rounds");
MESSAGE(MSG_TRF_NUMBER_TAKEN, "the starting number {number} is taken in line {line}");
MESSAGE(MSG_TRF_THE_RATING, "the rating");
MESSAGE(MSG_TRF_THE_TITLE, "the title");
MESSAGE(MSG_TRF_THE_NAME, "the name");
MESSAGE(MSG_TRF_THE_FEDERATION, "the federation");
MESSAGE(MSG_TRF_THE_ID, "the id");
MESSAGE(MSG_TRF_THE_BIRTH_DATE, "the date of birth");
MESSAGE(MSG_TRF_FIELD_SLIPPED,
        "{field} reaches out of its columns {first} to {last}, and is read as \"{text}\"");
MESSAGE(MSG_TRF_RATING_IN_NAME,
        "{text} stands in the columns of the name, and is read as the rating, "
        "which belongs in columns {first} to {last}");

/* The fields that a blank column alone parts from their neighbours. */
enum player_record_field {
    FIELD_TITLE,
    FIELD_NAME,
    FIELD_RATING,
    FIELD_FEDERATION,
    FIELD_ID,
    FIELD_BORN,
    FIELD_POINTS,
    FIELD_COUNT,
};

struct field_columns {
    int first, last;
    const struct message_code *name;
};

static const struct field_columns usual_columns[FIELD_COUNT] = {
    {11, 13, MSG_TRF_THE_TITLE},      {15, 47, MSG_TRF_THE_NAME}, {49, 52, MSG_TRF_THE_RATING},
    {54, 56, MSG_TRF_THE_FEDERATION}, {58, 68, MSG_TRF_THE_ID},   {70, 79, MSG_TRF_THE_BIRTH_DATE},
    {81, 84, MSG_TRF_THE_POINTS},
};

static void read_cells(struct trf_reader *r, struct trf_line *line, int number)
{
    struct trf_line columns = {.text = line_from(line, TRF_FIRST_ROUND_COLUMN)};

    /* In ASCII a byte is a character, and bytes need no counting. */
    columns.by_bytes = line->by_bytes || trf_is_ascii(columns.text);
    for (int round = 1; slice_trim(columns.text).len && !line->faulty; round++) {
        if (round > EVENT_MAX_ROUNDS) {
            line_fail(line, columns.text.data, MSG_TRF_TOO_MANY_ROUNDS, EVENT_MAX_ROUNDS);
            return;
        }
        reader_set_cell(r, number, round, trf_cell_read(line, &columns, round));
        columns.text = line_from(&columns, TRF_CELL_WIDTH + 1);
    }
}

/* Whether the gaps between the fields stand where they should, and numbers end at the right. */
static bool is_aligned(const struct trf_line *line)
{
    static const int gaps[] = {48, 53, 57, 69, 80, 85, 90, 91, 96, 98, 100, 101};

    for (size_t i = 0; i < ARRAY_LEN(gaps); i++)
        if (line_letter(line, gaps[i]))
            return false;
    return (line_is_blank(line, 49, 52) || line_letter(line, 52)) &&
           (line_is_blank(line, 81, 84) || line_letter(line, 84));
}

/*
 * Some programs pad a name to 33 characters, and others to 33 bytes. Its accents may also have been
 * taken apart after it was padded; the line then moves into `composed`.
 */
static void choose_columns(struct trf_line *line, struct buffer *composed)
{
    struct slice text = line->text;

    if (is_aligned(line) || trf_is_ascii(text))
        return;
    line->by_bytes = true;
    if (is_aligned(line))
        return;
    line->by_bytes = false;
    trf_compose(text, composed);
    line->text = buffer_slice(composed);
    if (composed->failed || !is_aligned(line))
        line->text = text;
}

/* Whose the character is that stands in the gap after field `left`; FIELD_COUNT if that is open. */
static enum player_record_field owner_of_gap(const struct trf_line *line,
                                             enum player_record_field left)
{
    enum player_record_field right = left + 1;
    int gap = usual_columns[left].last + 1;
    char letter = line_letter(line, gap), next = line_letter(line, gap + 1);
    bool touches_left = line_letter(line, gap - 1);
    bool right_is_short = !line_letter(line, usual_columns[right].last);

    /* A name may be too long, and an old title of one letter may have moved up to the name. */
    if (left == FIELD_NAME && (!ascii_is_digit(letter) || !right_is_short))
        return left;
    if (left == FIELD_TITLE && letter != ascii_upper(letter) && next != ascii_lower(next))
        return FIELD_COUNT;
    /* Swiss-Manager writes 0 for no id, and a day may start with that digit too. */
    if (left == FIELD_ID && letter == '0' &&
        line_is_blank(line, usual_columns[left].first, gap - 1))
        return FIELD_COUNT;
    if (next && !touches_left && right_is_short)
        return right;
    return touches_left && !next && left != FIELD_NAME && left != FIELD_RATING ? left : FIELD_COUNT;
}

/* A field that has slipped into a gap is read whole, if it is plain which of two it is. */
static void cut_fields(struct trf_reader *r, struct trf_line *line,
                       struct slice fields[FIELD_COUNT])
{
    struct field_columns columns[FIELD_COUNT];

    memcpy(columns, usual_columns, sizeof(columns));
    for (enum player_record_field left = 0; left + 1 < FIELD_COUNT; left++) {
        struct slice gap = line_field(line, columns[left].last + 1, columns[left].last + 1);
        enum player_record_field owner = gap.len ? owner_of_gap(line, left) : FIELD_COUNT;

        if (owner == left)
            columns[owner].last++;
        else if (owner != FIELD_COUNT)
            columns[owner].first--;
        else
            line_expect_blank(line, gap);
    }
    for (enum player_record_field f = 0; f < FIELD_COUNT; f++) {
        const struct field_columns *usual = &usual_columns[f];

        fields[f] = line_field(line, columns[f].first, columns[f].last);
        if (!line->faulty && (columns[f].first != usual->first || columns[f].last != usual->last))
            reader_warn(r, line_place(line, fields[f].data), MSG_TRF_FIELD_SLIPPED, usual->name,
                        usual->first, usual->last, fields[f]);
    }
}

/*
 * Three or four digits that end a name, after a tab, or set apart and near the rating's columns.
 * Otherwise nothing: an engine may well be called "Bot  1500".
 */
static struct slice rating_after(const struct trf_line *line, struct slice name)
{
    enum {
        NEAR_COLUMNS = 8
    };
    int last = usual_columns[FIELD_NAME].last;
    bool is_near = !line_is_blank(line, last + 1 - NEAR_COLUMNS, last);
    struct slice before = name;

    while (before.len && ascii_is_digit(before.data[before.len - 1]))
        before.len--;

    struct slice digits = slice_drop(name, before.len);
    bool stands_apart = (is_near && slice_ends(before, "  ")) || slice_ends(before, "\t");
    return stands_apart && digits.len >= 3 && digits.len <= 4 ? digits : (struct slice){0};
}

/* A rating that has slipped by its whole width touches no gap. */
static void take_rating_from_name(struct trf_reader *r, struct trf_line *line,
                                  struct slice fields[FIELD_COUNT])
{
    const struct field_columns *usual = &usual_columns[FIELD_RATING];
    struct slice rating = rating_after(line, fields[FIELD_NAME]);

    if (line->faulty || fields[FIELD_RATING].len || rating.len == 0)
        return;
    fields[FIELD_RATING] = rating;
    fields[FIELD_NAME] = slice_trim(slice_between(fields[FIELD_NAME].data, rating.data));
    reader_warn(r, line_place(line, rating.data), MSG_TRF_RATING_IN_NAME, rating, usual->first,
                usual->last);
}

static char sex_of(char letter)
{
    letter = ascii_lower(letter);
    if (letter == 'w' || letter == 'f')
        return 'w';
    return letter == 'm' ? 'm' : 0;
}

/* The letter of the sex, moved one column on, would pass for a title or spoil one. */
static void check_sex_column(struct trf_line *line)
{
    char first = line_letter(line, 11), second = line_letter(line, 12);

    if (!line_letter(line, 10) && (first == 'm' || first == 'w') &&
        (second ? second != ascii_lower(second) : first == 'w'))
        line_expect_blank(line, line_field(line, 11, 11));
}

static void read_record(struct trf_reader *r, struct trf_line *line)
{
    struct slice number_text = line_field(line, 5, 8), fields[FIELD_COUNT];
    int number = line_starting_number(line, number_text);
    struct trf_player_record *record = &r->players.of[number];

    line_expect_blank(line, line_field(line, 9, 9));
    if (record->line)
        line_fail(line, number_text.data, MSG_TRF_NUMBER_TAKEN, number, record->line);

    struct player *player = line->faulty ? NULL : event_add_player(r->event);
    if (!player)
        return;
    check_sex_column(line);
    cut_fields(r, line, fields);
    take_rating_from_name(r, line, fields);
    player->number = number;
    player->sex = sex_of(line_letter(line, 10));
    player->title = reader_text(r, fields[FIELD_TITLE]);
    player->name = reader_text(r, fields[FIELD_NAME]);
    player->federation = reader_text(r, fields[FIELD_FEDERATION]);
    player->id = reader_text(r, fields[FIELD_ID]);
    player->born = reader_text(r, fields[FIELD_BORN]);
    player->rating = line_number(line, fields[FIELD_RATING], EVENT_MAX_RATING, MSG_TRF_THE_RATING);
    *record =
        (struct trf_player_record){line->number, fields[FIELD_POINTS].len > 0,
                                   line_points(line, fields[FIELD_POINTS], MSG_TRF_THE_POINTS)};
    line_expect_blank(line, line_field(line, 85, 85));
    player->rank = line_number(line, line_field(line, 86, 89), TRF_MAX_PLAYERS, MSG_TRF_THE_RANK);
    line_expect_blank(line, line_field(line, 90, 91));
    player->stand_in = player_stands_for_bye(player);
    read_cells(r, line, number);
}

void trf_read_player(struct trf_reader *r, struct trf_line *line)
{
    struct slice text = line->text;
    struct buffer composed = {0};

    choose_columns(line, &composed);
    read_record(r, line);
    line->text = text;
    buffer_free(&composed);
}
