#include "lib/game/diagram.h"

static struct cell *cell_of(struct diagram *diagram, const struct game *game, int square)
{
    struct point point = game->ops->locate(game, square);

    return &diagram->cells[point.rank][point.file];
}

static void start_empty_board(struct diagram *diagram, const struct game *game)
{
    int number = 0;

    *diagram = (struct diagram){.size = game->board_size};
    for (int rank = diagram->size - 1; rank >= 0; rank--) {
        for (int file = 0; file < diagram->size; file++) {
            struct cell *cell = &diagram->cells[rank][file];

            cell->piece = NO_PIECE;
            cell->dark = (file + rank) % 2 == 0;
            if (cell->dark && game->numbered_squares)
                cell->number = ++number;
        }
    }
}

void diagram_make(struct diagram *out, const struct position *pos, const struct move *last)
{
    const struct game *game = pos->game;

    start_empty_board(out, game);
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        for (enum piece piece = PAWN; piece < NO_PIECE; piece++) {
            for (uint64_t squares = game->ops->pieces(pos, colour, piece); squares;) {
                struct cell *cell = cell_of(out, game, bits_pop(&squares));

                cell->piece = piece;
                cell->colour = colour;
            }
        }
    }
    if (last) {
        int to = last->flags & MOVE_CASTLE ? chess_castled_king(*last) : last->to;

        cell_of(out, game, last->from)->moved = true;
        cell_of(out, game, to)->moved = true;
        for (uint64_t squares = last->taken; squares;)
            cell_of(out, game, bits_pop(&squares))->taken = true;
    }
    if (game->ops->annotate)
        game->ops->annotate(pos, out);
}
