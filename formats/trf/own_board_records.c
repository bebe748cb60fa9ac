#include "formats/trf/own_board_records.h"

#include <stdlib.h>

#include "formats/trf/match_columns.h"
#include "lib/event/board_numbers.h"

MESSAGE(MSG_TRF_THE_BOARD, "the board");
MESSAGE(MSG_TRF_BAD_BOARD_NUMBER, "expected BOARD:PLAYER");

void own_read_fixed_board(const struct own_input *in)
{
    struct slice rest = in->value;

    in->own.player->fixed_board =
        line_number(in->line, line_word(&rest), EVENT_MAX_FIRST_BOARD, MSG_TRF_THE_BOARD);
}

void own_write_fixed_board(struct own_writer *w, struct own_line own)
{
    if (!own.player->fixed_board)
        return;
    own_line_start(w, own);
    buffer_printf(w->out, " %d\n", own.player->fixed_board);
}

static void set_board(const struct own_input *in, struct slice player, int board)
{
    struct trf_player_records *players = &in->reader->players;
    int column = trf_first_column(in->reader->event, in->own.round);
    struct trf_cell *white =
        trf_player_records_cell(players, line_starting_number(in->line, player), column);

    if (!white || white->kind == ENTRY_BLANK)
        return;
    white->board = board;

    struct trf_cell *black = trf_player_records_cell(players, white->opponent, column);
    if (black && black->kind != ENTRY_BLANK)
        black->board = board;
}

void own_read_boards(const struct own_input *in)
{
    struct slice rest = in->value, word;

    for (int board = 1; slice_word(&rest, &word); board++)
        set_board(in, word, board);
}

void own_read_board_numbers(const struct own_input *in)
{
    struct slice rest = in->value, word;
    int first = line_number(in->line, line_word(&rest), EVENT_MAX_FIRST_BOARD, MSG_TRF_THE_BOARD);

    board_numbers_declare(in->reader->event, in->own.round, first ? first : 1);
    while (slice_word(&rest, &word)) {
        struct slice player = word, board = {0};

        slice_split(&player, ':', &board);
        if (!board.len || !player.len)
            line_fail(in->line, word.data, MSG_TRF_BAD_BOARD_NUMBER);
        else
            set_board(in, player,
                      line_number(in->line, board, BOARD_MAX_NUMBER, MSG_TRF_THE_BOARD));
    }
}

/* A correction to an earlier round must not move the boards that were published. */
static void write_list(struct own_writer *w, struct own_line own, int first)
{
    size_t count;

    if (!boards_have_numbers(w->event, own.round))
        return;

    struct board *boards = event_boards(w->event, own.round, &count);
    if (!boards) {
        w->out->failed = true;
        return;
    }
    own_line_start(w, own);
    if (first)
        buffer_printf(w->out, " %d", first);
    for (size_t i = 0; i < count; i++) {
        if (first)
            buffer_printf(w->out, " %d:%d", boards[i].number, boards[i].white);
        else
            buffer_printf(w->out, " %d", boards[i].white);
    }
    buffer_add_char(w->out, '\n');
    free(boards);
}

void own_write_boards(struct own_writer *w, struct own_line own)
{
    if (!event_round(w->event, own.round)->first_board)
        write_list(w, own, 0);
}

void own_write_board_numbers(struct own_writer *w, struct own_line own)
{
    int first = event_round(w->event, own.round)->first_board;

    if (first)
        write_list(w, own, first);
}
