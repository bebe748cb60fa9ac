#include "tests/lib/game/chess/mate/positions.h"

#include <check.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "lib/base/array.h"
#include "lib/game/chess/board/moves.h"
#include "lib/game/chess/fen.h"

struct chess position_from(const char *fen)
{
    struct chess b;
    struct finding why;

    ck_assert_msg(chess_read_fen(&b, slice_of(fen), false, NULL, &why), "cannot read %s", fen);
    return b;
}

struct fen_text position_fen(const struct chess *b)
{
    struct buffer out = {0};
    struct fen_text fen;

    chess_write_fen(b, &out);
    snprintf(fen.text, sizeof(fen.text), "%s", buffer_string(&out));
    buffer_free(&out);
    return fen;
}

static int roll(struct random *r, int bound)
{
    return (int)random_below(r, (uint64_t)bound);
}

static void put(struct chess *b, enum colour colour, enum piece piece, int square)
{
    b->by_piece[piece] |= bit(square);
    b->by_colour[colour] |= bit(square);
}

/* Mostly near the colour's own end of the board. */
static void put_anywhere(struct chess *b, struct random *r, enum colour colour, enum piece piece)
{
    int square;

    do
        square = roll(r, roll(r, 4) ? 16 : 64) ^ (colour == WHITE ? 0 : 56);
    while (chess_occupied(b) & bit(square));
    put(b, colour, piece, square);
}

static void put_wall(struct chess *b, struct random *r)
{
    int rank = 1 + roll(r, 5);

    for (int file = 0; file < 8; file++) {
        int low = square_at(file, rank);
        int high = square_at(file, MIN(rank + 1 + (roll(r, 10) == 0), 6));

        if (roll(r, 8) && !(chess_occupied(b) & (bit(low) | bit(high)))) {
            put(b, WHITE, PAWN, low);
            put(b, BLACK, PAWN, high);
        }
        rank += rank == 1 || (rank < 5 && roll(r, 2)) ? 1 : -1;
    }
}

static struct chess walled(struct random *r)
{
    static const enum piece pieces[] = {BISHOP, BISHOP, BISHOP, BISHOP, KNIGHT, ROOK, QUEEN};
    struct chess b = {.turn = (enum colour)roll(r, 2), .move_number = 1};

    put_wall(&b, r);
    if (roll(r, 4) == 0)
        put_wall(&b, r);
    put_anywhere(&b, r, WHITE, KING);
    put_anywhere(&b, r, BLACK, KING);
    for (int count = roll(r, 4); count > 0; count--) {
        enum colour colour = (enum colour)roll(r, 2);

        put_anywhere(&b, r, colour, pieces[roll(r, ARRAY_LEN(pieces))]);
    }
    return b;
}

/* Men heaped on a few files, so that little can move and a mate or a stalemate is never far. */
static struct chess heap(struct random *r)
{
    static const enum piece men[] = {PAWN, PAWN, PAWN, PAWN, PAWN, PAWN, BISHOP, KNIGHT, ROOK};
    struct chess b = {.turn = (enum colour)roll(r, 2), .move_number = 1};

    put(&b, WHITE, KING, square_at(roll(r, 3), 3 + roll(r, 3)));
    put(&b, BLACK, KING, square_at(roll(r, 2), 7));
    for (int count = 5 + roll(r, 8); count > 0; count--) {
        enum piece piece = men[roll(r, ARRAY_LEN(men))];
        int square = square_at(roll(r, 3), piece == PAWN ? 2 + roll(r, 4) : 5 + roll(r, 3));

        if (chess_occupied(&b) & (bit(square) | (piece == PAWN ? bit(square + 8) : 0)))
            continue;
        put(&b, piece == PAWN ? WHITE : (enum colour)roll(r, 2), piece, square);
        if (piece == PAWN && roll(r, 6))
            put(&b, BLACK, PAWN, square + 8);
    }
    return b;
}

struct chess position_cramped(struct random *r)
{
    return roll(r, 3) ? walled(r) : heap(r);
}

bool position_play_any(struct chess *b, struct random *r)
{
    struct move moves[MAX_MOVES];
    size_t count = chess_list_moves(b, moves);

    if (count > 0)
        chess_play(b, moves[random_below(r, count)]);
    return count > 0;
}

/* An open table, more than half empty. */
static bool is_new(uint64_t *seen, size_t slots, uint64_t hash)
{
    size_t slot = hash % slots;

    for (; seen[slot]; slot = (slot + 1) % slots)
        if (seen[slot] == hash)
            return false;
    seen[slot] = hash;
    return true;
}

enum mate_answer position_exhaust(const struct chess *b, enum colour winner, size_t limit)
{
    size_t room = limit + MAX_MOVES, count = 1;
    struct chess *queue = malloc(room * sizeof(*queue));
    uint64_t *seen = calloc(2 * room, sizeof(*seen));
    enum mate_answer answer = MATE_IMPOSSIBLE;

    if (!queue || !seen)
        abort();
    queue[0] = *b;
    for (size_t next = 0; next < count && answer == MATE_IMPOSSIBLE; next++) {
        struct move moves[MAX_MOVES];
        size_t move_count = chess_list_moves(&queue[next], moves);
        enum colour turn = queue[next].turn;

        for (size_t i = 0; i < move_count; i++) {
            queue[count] = queue[next];
            chess_play(&queue[count], moves[i]);
            count += is_new(seen, 2 * room, chess_hash(&queue[count]));
        }
        if (move_count == 0 && turn != winner && chess_checkers(&queue[next], turn))
            answer = MATE_POSSIBLE;
        else if (count > limit)
            answer = MATE_UNDECIDED;
    }
    free(queue);
    free(seen);
    return answer;
}
