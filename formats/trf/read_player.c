/* The player's record, 001. */
#include <stdlib.h>

#include "formats/trf/layout.h"
#include "formats/trf/reader.h"
#include "lib/base/array.h"

/* The letters that follow an opponent, and the few that mean something else without one. */
static bool read_letter(char letter, struct event_entry *entry)
{
    static const struct {
        char letter;
        enum entry_kind paired, alone;
    } letters[] = {
        {0, ENTRY_PENDING, ENTRY_BLANK},
        {'?', ENTRY_PENDING, ENTRY_BLANK},
        {'X', ENTRY_PENDING, ENTRY_BLANK},
        {'*', ENTRY_PENDING, ENTRY_BLANK},
        {'1', ENTRY_WIN, ENTRY_FULL_BYE},
        {'W', ENTRY_WIN, ENTRY_FULL_BYE},
        {'=', ENTRY_DRAW, ENTRY_HALF_BYE},
        {'D', ENTRY_DRAW, ENTRY_HALF_BYE},
        {'0', ENTRY_LOSS, ENTRY_ZERO_BYE},
        {'L', ENTRY_LOSS, ENTRY_ZERO_BYE},
        {'+', ENTRY_FORFEIT_WIN, ENTRY_PAIRING_BYE},
        {'-', ENTRY_FORFEIT_LOSS, ENTRY_ZERO_BYE},
        {'Z', ENTRY_FORFEIT_LOSS, ENTRY_ZERO_BYE},
        {'U', ENTRY_PAIRING_BYE, ENTRY_PAIRING_BYE},
        {'F', ENTRY_FULL_BYE, ENTRY_FULL_BYE},
        {'H', ENTRY_HALF_BYE, ENTRY_HALF_BYE},
    };

    for (size_t i = 0; i < ARRAY_LEN(letters); i++) {
        if (letters[i].letter != letter)
            continue;
        entry->kind = entry->opponent ? letters[i].paired : letters[i].alone;
        entry->unrated = entry_is_played(*entry) && ascii_is_letter(letter);
        entry->unopposed = !entry->opponent && (letter == '+' || letter == '-');
        return true;
    }
    return false;
}

static void expect_gap(struct trf_line *line, struct slice gap)
{
    if (gap.len)
        line_fail(line, gap.data, "this column must be blank: the record has slipped sideways");
}

/* `cell` is the part of `line` that starts with the round's first column. */
static struct event_entry read_entry(struct trf_line *line, const struct trf_line *cell, int round)
{
    struct slice colour = line_field(cell, 6, 6), result = line_field(cell, 8, 8);
    char seat = ascii_lower(line_letter(cell, 6));
    struct event_entry entry = {.seat = seat == 'w' ? SEAT_WHITE : SEAT_NONE};

    if (seat == 'b')
        entry.seat = SEAT_BLACK;
    expect_gap(line, line_field(cell, 5, 5));
    expect_gap(line, line_field(cell, 7, 7));
    expect_gap(line, line_field(cell, 9, 10));
    entry.opponent = line_number(line, line_field(cell, 1, 4), TRF_MAX_PLAYERS, "the opponent");
    if (!entry.seat && seat && seat != '-')
        line_fail(line, colour.data, "the colour in round %d is \"%.*s\", not w, b or -", round,
                  SLICE_ARG(colour));
    if (!read_letter(ascii_upper(line_letter(cell, 8)), &entry))
        line_fail(line, result.data,
                  "the result in round %d is \"%.*s\", not one of 1 = 0 W D L + - U F H Z", round,
                  SLICE_ARG(result));
    if (entry.opponent && entry.kind >= ENTRY_PAIRING_BYE)
        line_fail(line, result.data, "round %d has both a bye and an opponent", round);
    if (!entry.seat && (entry_is_played(entry) || entry.kind == ENTRY_PENDING))
        line_fail(line, colour.data, "the game in round %d has no colour", round);
    if (entry.seat && !entry.opponent && !entry.unopposed)
        line_fail(line, colour.data, "round %d has a colour but no opponent", round);
    if (!entry.opponent)
        entry.seat = SEAT_NONE;
    return entry;
}

static void read_entries(struct trf_reader *r, struct trf_line *line, struct player *player)
{
    struct trf_line cell = *line;

    cell.text = line_from(line, TRF_FIRST_ROUND_COLUMN);
    for (int round = 1; slice_trim(cell.text).len && !line->faulty; round++) {
        if (round > EVENT_MAX_ROUNDS) {
            line_fail(line, cell.text.data, "a report holds at most %d rounds", EVENT_MAX_ROUNDS);
            return;
        }

        struct event_entry entry = read_entry(line, &cell, round);
        struct event_entry *place = event_entry_edit(player, round);
        if (!place) {
            r->event->failed = true;
            return;
        }
        *place = entry;
        cell.text = line_from(&cell, TRF_ROUND_WIDTH + 1);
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
    struct player_source *source = &r->sources[number];

    expect_gap(line, line_field(line, 9, 9));
    if (source->line)
        line_fail(line, number_text.data, "the starting number %d is taken in line %zu", number,
                  source->line);

    struct player *player = line->faulty ? NULL : event_add_player(r->event);
    if (!player)
        return;
    player->number = number;
    player->sex = sex_of(line_letter(line, 10));
    for (const struct trf_text_field *f = trf_text_fields; f->first; f++)
        trf_text_set(player, f, reader_text(r, line_field(line, f->first, f->last)));
    expect_gap(line, line_field(line, 53, 53));
    player->rating = line_number(line, line_field(line, 49, 52), 9999, "the rating");
    *source = (struct player_source){line->number, points.len > 0,
                                     line_points(line, points, "the points")};
    expect_gap(line, line_field(line, 85, 85));
    player->rank = line_number(line, line_field(line, 86, 89), TRF_MAX_PLAYERS, "the rank");
    expect_gap(line, line_field(line, 90, 91));
    player->stand_in = player_stands_for_bye(player);
    read_entries(r, line, player);
}
