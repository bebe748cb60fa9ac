/* Makes the event of a crosstable whose cells agree: its numbers, ranks, tie-breaks and rounds. */
#include <stdlib.h>

#include "formats/sheet/crosstable/reader.h"
#include "lib/base/array.h"
#include "lib/event_edit/entrants.h"
#include "lib/pairing/round_robin/berger.h"
#include "lib/pairing/systems.h"
#include "lib/standings/tiebreak.h"

MESSAGE(MSG_CROSSTABLE_BAD_RANK, "{name}: '{text}' is no rank, so the table's ranks are not used");
MESSAGE(MSG_CROSSTABLE_TOO_MANY_ROUNDS, "the grid takes {rounds} rounds, and the limit is {limit}");
MESSAGE(MSG_CROSSTABLE_NO_POINT_GIVEN,
        "the game {name} – {other} gives less than a win's points between them, and is taken so");

struct crosstable_builder {
    struct crosstable_reader *reader;
    struct sheet_event *out;
    struct event *event;
    int number_of_key[CROSSTABLE_MAX_PLAYERS + 1];
    int key_of_number[2 * CROSSTABLE_MAX_PLAYERS + 1];
};

/* The places that win a prize are often in Roman numerals. */
static int place_in(struct slice text)
{
    static const char *const numerals[] = {"I",  "II",  "III",  "IV", "V",
                                           "VI", "VII", "VIII", "IX", "X"};

    for (size_t i = 0; i < ARRAY_LEN(numerals); i++) {
        if (slice_is(slice_trim(text), numerals[i]))
            return (int)i + 1;
    }
    return crosstable_number(slice_trim(text));
}

/* "3", "3.", "III", "=3" and "3-5" are all third. */
static int rank_in(struct slice text)
{
    struct slice first = {0};

    if (!slice_skip(&text, "=") && slice_ends(text, "="))
        text.len--;
    if (!slice_split(&text, '-', &first) || (text.len && !place_in(text)))
        return 0;
    return place_in(first);
}

/* An empty cell shares the rank above it, in a table that is in the order of ranks. */
static bool read_ranks(struct crosstable_reader *r)
{
    bool is_sorted = true, has_gaps = false, is_sound = true;
    int above = 0;

    for (int row = 0; row < r->rows; row++) {
        struct slice text = r->sheet->rows[row].rank;
        int rank = text.len ? rank_in(text) : above;

        if (text.len && rank == 0)
            crosstable_reader_report(r, SEVERITY_WARNING, FINDING_BAD_SHEET, row,
                                     MSG_CROSSTABLE_BAD_RANK, crosstable_reader_name(r, row), text);
        is_sound &= rank > 0;
        is_sorted &= rank >= above;
        has_gaps |= text.len == 0;
        r->event->players[row].rank = above = rank;
    }
    is_sound &= is_sorted || !has_gaps;
    for (int row = 0; row < r->rows && !is_sound; row++)
        r->event->players[row].rank = 0;
    return is_sound;
}

static int by_number(const void *left, const void *right)
{
    return ((const struct player *)left)->number - ((const struct player *)right)->number;
}

/* Sorting by strength loses the rows, so copies are sorted, which carry theirs as their rank. */
static bool number_by_strength(struct crosstable_reader *r)
{
    struct event copy = {.player_count = (size_t)r->rows};

    copy.players = calloc(copy.player_count + 1, sizeof(*copy.players));
    if (!copy.players)
        return false;
    for (int row = 0; row < r->rows; row++) {
        copy.players[row] = r->event->players[row];
        copy.players[row].rank = row;
    }
    entrants_number(&copy);
    for (int i = 0; i < r->rows; i++)
        r->numbers[copy.players[i].rank] = copy.players[i].number;
    free(copy.players);
    return true;
}

static void link_number(struct crosstable_builder *b, int key, int number)
{
    b->number_of_key[key] = number;
    b->key_of_number[number] = key;
}

static bool number_players(struct crosstable_builder *b)
{
    struct crosstable_reader *r = b->reader;

    b->out->lacks_numbers = r->numbers[0] == 0;
    if (b->out->lacks_numbers && !number_by_strength(r))
        return false;
    for (int row = 0; row < r->rows; row++) {
        b->event->players[row].number = r->numbers[row];
        link_number(b, r->keys[row], r->numbers[row]);
    }
    if (b->event->player_count)
        qsort(b->event->players, b->event->player_count, sizeof(struct player), by_number);
    for (int i = 0; i < r->rows; i++)
        b->event->players[i].listed = i + 1;
    return true;
}

static bool add_missing_players(struct crosstable_builder *b)
{
    const struct crosstable_reader *r = b->reader;

    for (const struct result_cell *cell = r->cells; cell < r->cells + r->cell_count; cell++) {
        int key = cell->written.opponent;

        if (key == 0 || cell->kind == ENTRY_BLANK || b->number_of_key[key])
            continue;

        struct player *player = event_add_player(b->event);
        if (!player)
            return false;
        player->stand_in = true;
        link_number(b, key, player->number);
        b->out->missing_players++;
    }
    return true;
}

static void keep_tiebreaks(const struct crosstable_reader *r)
{
    struct tiebreak_list list;
    struct buffer codes = {0};

    for (size_t column = 0; column < CROSSTABLE_MAX_WIDTH; column++) {
        if (r->sheet->columns->roles[column] == CROSSTABLE_TIEBREAK)
            buffer_printf(&codes, "%s%.*s", codes.len ? "," : "",
                          SLICE_ARG(r->sheet->headings[column]));
    }
    if (codes.len && tiebreak_list_parse(buffer_slice(&codes), &list, NULL))
        r->event->info[INFO_TIEBREAKS] = event_text(r->event, codes.data, codes.len);
    r->event->failed |= codes.failed;
    buffer_free(&codes);
}

/* What the opponent got, by their own cell if they have one. */
static enum entry_kind opponents_kind(const struct crosstable_reader *r,
                                      const struct result_cell *cell)
{
    static const enum entry_kind opposites[ENTRY_KIND_COUNT] = {
        [ENTRY_PENDING] = ENTRY_PENDING,
        [ENTRY_WIN] = ENTRY_LOSS,
        [ENTRY_DRAW] = ENTRY_DRAW,
        [ENTRY_LOSS] = ENTRY_WIN,
        [ENTRY_FORFEIT_WIN] = ENTRY_FORFEIT_LOSS,
        [ENTRY_FORFEIT_LOSS] = ENTRY_FORFEIT_WIN,
    };
    const struct result_cell *mate = crosstable_reader_mate(r, cell);

    return mate ? mate->kind : opposites[cell->kind];
}

/* If the cell has no colour, `own` is only its player's place on the board. */
static void add_game(struct crosstable_builder *b, const struct result_cell *cell, int round,
                     int board, enum colour own)
{
    enum colour other = colour_other(own);
    struct event_game game = {0};

    game.players[own] = b->reader->numbers[cell->row];
    game.players[other] = b->number_of_key[cell->written.opponent];
    game.kinds[own] = (uint8_t)cell->kind;
    game.kinds[other] = (uint8_t)opponents_kind(b->reader, cell);
    game.flags[own] = game.flags[other] = cell->seat ? 0 : GAME_NO_COLOUR;
    b->out->lacks_colours |= !cell->seat && !entry_kind_is_forfeit(cell->kind);
    event_add_game(b->event, round, board, game);
    if ((game.kinds[own] == ENTRY_LOSS && game.kinds[other] != ENTRY_WIN) ||
        (game.kinds[other] == ENTRY_LOSS && game.kinds[own] != ENTRY_WIN))
        crosstable_reader_report(b->reader, SEVERITY_NOTE, FINDING_EVENT_NOTE, cell->row,
                                 MSG_CROSSTABLE_NO_POINT_GIVEN,
                                 event_player(b->event, game.players[WHITE])->name,
                                 event_player(b->event, game.players[BLACK])->name);
}

/*
 * The one full point without an opponent in a round that is paired is the pairing bye. A round to
 * come that has a zero for everybody is only an empty column.
 */
static void add_round(struct crosstable_builder *b, int round)
{
    struct crosstable_reader *r = b->reader;
    int full_byes = 0, zero_byes = 0;
    bool is_paired = false;

    for (int row = 0; row < r->rows; row++) {
        const struct result_cell *cell = crosstable_reader_cell(r, row, round - 1, 0);

        full_byes += cell->kind == ENTRY_FULL_BYE;
        zero_byes += cell->kind == ENTRY_ZERO_BYE;
        is_paired |= cell->written.opponent != 0;
    }
    if (!is_paired && zero_byes == r->rows)
        return;
    for (int row = 0; row < r->rows; row++) {
        const struct result_cell *cell = crosstable_reader_cell(r, row, round - 1, 0);
        const struct result_cell *mate = crosstable_reader_mate(r, cell);
        struct bye bye = {r->numbers[row], cell->kind};

        if (cell->written.opponent) {
            if (!mate || mate > cell)
                add_game(b, cell, round, 0, cell->seat == SEAT_BLACK ? BLACK : WHITE);
            continue;
        }
        if (is_paired && cell->kind == ENTRY_BLANK)
            bye.kind = ENTRY_ZERO_BYE;
        else if (is_paired && cell->kind == ENTRY_FULL_BYE && full_byes == 1)
            bye.kind = ENTRY_PAIRING_BYE;
        if (bye.kind != ENTRY_BLANK)
            event_set_bye(b->event, round, bye);
    }
}

/* The cell of a board, from either side; NULL if it is empty. */
static const struct result_cell *cell_of(const struct crosstable_builder *b, struct board board,
                                         int cycle)
{
    const struct crosstable_reader *r = b->reader;
    int white = b->key_of_number[board.white], black = b->key_of_number[board.black];
    bool is_white = r->row_of_key[white] != NO_ROW;
    int row = r->row_of_key[is_white ? white : black];

    if (black == 0 || row == NO_ROW)
        return NULL;

    const struct result_cell *cell =
        crosstable_reader_cell(r, row, (is_white ? black : white) - 1, cycle);
    return cell->kind == ENTRY_BLANK ? NULL : cell;
}

static void add_berger_round(struct crosstable_builder *b, int round, int cycle,
                             const struct board *boards, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const struct result_cell *cell = cell_of(b, boards[i], cycle);
        int board = (int)i + 1;

        if (cell)
            add_game(b, cell, round, board,
                     b->reader->numbers[cell->row] == boards[i].white ? WHITE : BLACK);
        else if (boards[i].black)
            event_pair(b->event, round, board, boards[i].white, boards[i].black);
        else
            event_set_bye(b->event, round, (struct bye){boards[i].white, ENTRY_ZERO_BYE, board});
    }
}

/* Adds the rounds up to the last that has a game in the grid. */
static void add_grid(struct crosstable_builder *b)
{
    struct crosstable_reader *r = b->reader;
    struct board boards[CROSSTABLE_MAX_WIDTH];
    int length = berger_cycle_length(b->event), cycles = 1, last = 0;

    for (const struct result_cell *cell = r->cells; cell < r->cells + r->cell_count; cell++)
        cycles = cell->kind == ENTRY_BLANK ? cycles : MAX(cycles, cell->cycle + 1);
    if (cycles * length > EVENT_MAX_ROUNDS) {
        crosstable_reader_report(r, SEVERITY_FATAL, FINDING_LIMIT, NO_ROW,
                                 MSG_CROSSTABLE_TOO_MANY_ROUNDS, cycles * length, EVENT_MAX_ROUNDS);
        return;
    }
    pairing_system_set(b->event, pairing_system_with_cycles(cycles == 2 ? 2 : 1));
    if (cycles > 2)
        b->event->planned_rounds = cycles * length;
    for (int round = 1; round <= cycles * length; round++) {
        for (size_t i = berger_boards(b->event, round, boards); i-- > 0;)
            last = cell_of(b, boards[i], (round - 1) / length) ? round : last;
    }
    for (int round = 1; round <= last; round++)
        add_berger_round(b, round, (round - 1) / length, boards,
                         berger_boards(b->event, round, boards));
    b->out->lacks_rounds = true;
}

bool crosstable_build_event(struct crosstable_reader *r, struct sheet_event *out)
{
    struct crosstable_builder *b = calloc(1, sizeof(*b));

    if (!b)
        return false;
    b->reader = r;
    b->out = out;
    b->event = r->event;
    b->event->points = point_system_make(r->scale.win, r->scale.draw, r->scale.loss);
    b->event->points_declared = r->scale.win != POINTS_ONE;
    out->has_ranks = read_ranks(r);
    keep_tiebreaks(r);

    bool has_players = number_players(b) && add_missing_players(b);
    if (has_players && r->is_grid)
        add_grid(b);
    for (int round = 1; has_players && !r->is_grid && round <= r->columns; round++)
        add_round(b, round);
    free(b);
    return has_players && !r->event->failed;
}
