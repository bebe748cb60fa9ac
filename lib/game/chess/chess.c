/* Chess and Chess960 behind the game interface. */
#include "lib/game/chess/chess.h"

#include "lib/game/chess/board/moves.h"
#include "lib/game/chess/fen.h"
#include "lib/game/chess/san.h"
#include "lib/game/chess/winning.h"
#include "lib/game/tablebase.h"

MESSAGE(MSG_GAME_CHESS, "chess");
MESSAGE(MSG_GAME_CHESS960, "Chess960");

static bool setup(struct position *pos, const struct setup *setup, struct finding *why)
{
    bool is_960 = pos->game == &chess960_game;

    if (setup->fen.len == 0) {
        pos->chess = chess_start;
        pos->chess.is_960 = is_960;
        return true;
    }
    return chess_read_fen(&pos->chess, setup->fen, is_960, setup->warnings, why) &&
           (setup->unchecked || chess_is_possible(&pos->chess, why));
}

static struct turn turn(const struct position *pos)
{
    const struct chess *b = &pos->chess;

    return (struct turn){b->turn, b->turn, b->move_number, b->turn == BLACK, b->reversible_plies};
}

static bool read_move(const struct position *pos, struct slice text, enum letters letters,
                      struct move *out, struct finding *why)
{
    return san_read(&pos->chess, text, letters, out, why);
}

static size_t play_plain(struct position *pos, const struct slice *texts, size_t count,
                         struct move *out)
{
    return san_play_plain(&pos->chess, texts, count, out);
}

static size_t list_moves(const struct position *pos, struct move *out)
{
    return chess_list_moves(&pos->chess, out);
}

static size_t count_moves(const struct position *pos)
{
    return chess_count_moves(&pos->chess);
}

static void play(struct position *pos, struct move move)
{
    chess_play(&pos->chess, move);
}

static void pass(struct position *pos)
{
    chess_pass(&pos->chess);
}

static void write_move(const struct position *pos, struct move move, struct notation notation,
                       struct buffer *out)
{
    san_write(&pos->chess, move, notation, out);
}

static void write_fen(const struct position *pos, struct buffer *out)
{
    chess_write_fen(&pos->chess, out);
}

static uint64_t hash(const struct position *pos)
{
    return chess_hash(&pos->chess);
}

static bool in_check(const struct position *pos)
{
    return chess_checkers(&pos->chess, pos->chess.turn) != 0;
}

static struct board_result result(const struct position *pos)
{
    if (chess_has_move(&pos->chess))
        return (struct board_result){0};
    return in_check(pos) ? board_loss(ENDING_CHECKMATE, pos->chess.turn)
                         : board_draw(ENDING_STALEMATE, pos->chess.turn);
}

struct square_set chess_piece_set(const struct chess *b, enum colour colour, enum piece piece)
{
    if (piece == ANY_PIECE)
        return square_set_of_bits(b->by_colour[colour]);
    return square_set_of_bits(piece <= KING ? chess_pieces(b, colour, piece) : 0);
}

static struct square_set pieces(const struct position *pos, enum colour colour, enum piece piece)
{
    return chess_piece_set(&pos->chess, colour, piece);
}

struct move_squares chess_move_squares(const struct game *game, struct move move)
{
    int to = move.flags & MOVE_CASTLE ? chess_castled_king(move) : move.to;

    (void)game;
    return (struct move_squares){move.from, to, square_set_of_bits(move.taken)};
}

struct point chess_locate(const struct game *game, int square)
{
    (void)game;
    return (struct point){square_file(square), square_rank(square)};
}

static bool tablebase_query(const struct position *pos, struct tablebase_query *out)
{
    const struct chess *b = &pos->chess;

    if (bits_count(chess_occupied(b)) > MAX_TABLEBASE_PIECES)
        return false;
    *out = (struct tablebase_query){
        .turn = b->turn,
        .en_passant = chess_legal_en_passant(b) ? bits_first(b->en_passant) : NO_EN_PASSANT,
        .reversible_plies = b->reversible_plies,
        .may_castle = b->castling != 0,
        .is_reachable = chess_is_possible(b, NULL),
    };
    for (uint64_t squares = chess_occupied(b); squares;) {
        int square = bits_pop(&squares);

        out->pieces[out->piece_count++] = (struct placed_piece){
            square, chess_piece_at(b, square), b->by_colour[WHITE] & bit(square) ? WHITE : BLACK};
    }
    return true;
}

static const struct game_ops chess_ops = {
    .setup = setup,
    .turn = turn,
    .read_move = read_move,
    .play_plain = play_plain,
    .list_moves = list_moves,
    .count_moves = count_moves,
    .play = play,
    .pass = pass,
    .write_move = write_move,
    .write_fen = write_fen,
    .hash = hash,
    .result = result,
    .in_check = in_check,
    .pieces = pieces,
    .move_squares = chess_move_squares,
    .locate = chess_locate,
    .winning = &chess_winning_ops,
    .tablebase_query = tablebase_query,
};

#define CHESS_GAME                                                                    \
    CHESS_BOARD, .family = FAMILY_CHESS, .default_rules = "fide",                     \
                 .draw_counts = COUNT_REVERSIBLE_PLIES, .rule_keys = RULE_KEYS_CHESS, \
                 .repair = REPAIR_AS_CHESS, .ops = &chess_ops

const struct game chess_game = {
    CHESS_GAME,
    .name = "chess",
    .title = MSG_GAME_CHESS,
    .other_names =
        (const char *const[]){"standard", "fromposition", "normal", "classical", "standardchess",
                              "orthodox", "oddschess", "thematic", NULL},
    .likelihoods = {[CLUE_PIECE_MOVES] = LIKELIHOOD_HIGH, [CLUE_DIAGONAL_MOVES] = LIKELIHOOD_LOW},
};

/* Puts `piece` on the free square of `rank` that has `skipped` free ones before it. */
static void place(char *rank, char piece, uint64_t skipped)
{
    while (*rank != ' ' || skipped--)
        rank++;
    *rank = piece;
}

/* Each of the 960 is as likely as any other. */
static void draw_960_start(struct random *chance, struct buffer *fen)
{
    char rank[] = "        ";

    rank[2 * random_below(chance, 4)] = 'b';
    rank[2 * random_below(chance, 4) + 1] = 'b';
    for (uint64_t i = 0; i < 6; i++)
        place(rank, "qnnrkr"[i], i < 3 ? random_below(chance, 6 - i) : 0);
    buffer_printf(fen, "%s/pppppppp/8/8/8/8/PPPPPPPP/", rank);
    for (int file = 0; file < 8; file++)
        buffer_add_char(fen, ascii_upper(rank[file]));
    buffer_add_string(fen, " w KQkq - 0 1");
}

const struct game chess960_game = {
    CHESS_GAME,
    .name = "chess960",
    .title = MSG_GAME_CHESS960,
    .other_names =
        (const char *const[]){"fischerandom", "fischerrandom", "fischerrandomchess", "freestyle",
                              "freestylechess", "frc", "960", "wild/fr", NULL},
    .tag_value = "Chess960",
    .draw_start = draw_960_start,
    .claims_fen = chess_fen_is_960,
};
