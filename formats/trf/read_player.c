/* The player's record, 001. */

#include "formats/trf/layout.h"
#include "formats/trf/reader.h"
#include "lib/base/array.h"

MESSAGE(MSG_TRF_TOO_MANY_ROUNDS, "a report holds at most {rounds} rounds");
MESSAGE(MSG_TRF_NUMBER_TAKEN, "the starting number {number} is taken in line {line}");
MESSAGE(MSG_TRF_THE_RATING, "the rating");

static bool is_ascii(struct slice text)
{
    for (size_t i = 0; i < text.len; i++)
        if ((unsigned char)text.data[i] >= 0x80)
            return false;
    return true;
}

static void read_cells(struct trf_reader *r, struct trf_line *line, int number)
{
    struct trf_line columns = {.text = line_from(line, TRF_FIRST_ROUND_COLUMN)};

    /* In ASCII a byte is a character, and bytes need no counting. */
    columns.by_bytes = line->by_bytes || is_ascii(columns.text);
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

/* Some programs pad a name to 33 characters, and others to 33 bytes. */
static void choose_columns(struct trf_line *line)
{
    if (is_aligned(line))
        return;
    line->by_bytes = true;
    line->by_bytes = is_aligned(line);
}

static char sex_of(char letter)
{
    letter = ascii_lower(letter);
    if (letter == 'w' || letter == 'f')
        return 'w';
    return letter == 'm' ? 'm' : 0;
}

void trf_read_player(struct trf_reader *r, struct trf_line *line)
{
    choose_columns(line);

    struct slice number_text = line_field(line, 5, 8), points = line_field(line, 81, 84);
    int number = line_starting_number(line, number_text);
    struct trf_player_record *record = &r->players.of[number];

    line_expect_blank(line, line_field(line, 9, 9));
    if (record->line)
        line_fail(line, number_text.data, MSG_TRF_NUMBER_TAKEN, number, record->line);

    struct player *player = line->faulty ? NULL : event_add_player(r->event);
    if (!player)
        return;
    player->number = number;
    player->sex = sex_of(line_letter(line, 10));
    for (const struct trf_text_field *f = trf_text_fields; f->first; f++)
        trf_text_set(player, f, reader_text(r, line_field(line, f->first, f->last)));
    line_expect_blank(line, line_field(line, 53, 53));
    player->rating = line_number(line, line_field(line, 49, 52), 9999, MSG_TRF_THE_RATING);
    *record = (struct trf_player_record){line->number, points.len > 0,
                                         line_points(line, points, MSG_TRF_THE_POINTS)};
    line_expect_blank(line, line_field(line, 85, 85));
    player->rank = line_number(line, line_field(line, 86, 89), TRF_MAX_PLAYERS, MSG_TRF_THE_RANK);
    line_expect_blank(line, line_field(line, 90, 91));
    player->stand_in = player_stands_for_bye(player);
    read_cells(r, line, number);
}
