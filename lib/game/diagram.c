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

static void place_pieces(struct diagram *diagram, const struct position *pos, enum colour colour,
                         enum piece piece)
{
    struct square_set squares = pos->game->ops->pieces(pos, colour, piece);

    while (!square_set_is_empty(squares)) {
        struct cell *cell = cell_of(diagram, pos->game, square_set_pop(&squares));

        cell->piece = piece;
        cell->colour = colour;
    }
}

static void mark_move(struct diagram *diagram, const struct game *game, struct move move)
{
    struct move_squares squares = game->ops->move_squares(game, move);

    cell_of(diagram, game, squares.from)->moved = true;
    cell_of(diagram, game, squares.to)->moved = true;
    while (!square_set_is_empty(squares.taken))
        cell_of(diagram, game, square_set_pop(&squares.taken))->taken = true;
}

void diagram_make(struct diagram *out, const struct position *pos, const struct move *last)
{
    const struct game *game = pos->game;

    start_empty_board(out, game);
    for (enum colour colour = WHITE; colour <= BLACK; colour++)
        for (enum piece piece = game->first_piece; piece <= game->last_piece; piece++)
            place_pieces(out, pos, colour, piece);
    if (last)
        mark_move(out, game, *last);
    if (game->ops->annotate)
        game->ops->annotate(pos, out);
}
