/* Card chess behind the game interface. docs/card-chess.md has the rules. */
#include "lib/base/array.h"
#include "lib/game/cardchess/dealer.h"
#include "lib/game/cardchess/text.h"
#include "lib/game/cardchess/turn.h"
#include "lib/game/chess/board/moves.h"
#include "lib/game/chess/chess.h"
#include "lib/game/chess/fen.h"
#include "lib/game/chess/san.h"

MESSAGE(MSG_TOO_MANY_PIECES, "{side} has too many pieces");
MESSAGE(MSG_PAWN_ON_LAST_RANK, "a pawn stands on its last rank");
MESSAGE(MSG_CHECK_OUT_OF_TURN, "{side} is in check but not to move");
MESSAGE(MSG_GAME_CARDCHESS, "card chess");

/* What is missing from a set-up was captured. A piece too many was once a pawn. */
static bool count_captured(struct cardchess *s, enum colour colour, struct finding *why)
{
    int pawns = 8 - bits_count(chess_pieces(&s->board, colour, PAWN));

    for (enum piece piece = KNIGHT; piece < KING; piece++) {
        int missing = bits_count(chess_pieces(&chess_start, colour, piece)) -
                      bits_count(chess_pieces(&s->board, colour, piece));

        s->captured[colour][piece] = (uint8_t)MAX(missing, 0);
        pawns += MIN(missing, 0);
    }
    s->captured[colour][PAWN] = (uint8_t)MAX(pawns, 0);
    return pawns >= 0 ||
           finding_set(why, FINDING_BAD_SETUP, MSG_TOO_MANY_PIECES, colour_word(colour));
}

/* Unlike chess, card chess can have a pawn on its own first rank. */
static bool is_possible(const struct chess *b, struct finding *why)
{
    enum colour waiting = colour_other(b->turn);

    if ((chess_pieces(b, WHITE, PAWN) & RANK_8) || (chess_pieces(b, BLACK, PAWN) & RANK_1))
        return finding_set(why, FINDING_BAD_SETUP, MSG_PAWN_ON_LAST_RANK);
    if (chess_checkers(b, waiting))
        return finding_set(why, FINDING_BAD_SETUP, MSG_CHECK_OUT_OF_TURN, colour_word(waiting));
    return true;
}

static bool setup(struct position *pos, const struct setup *given, struct finding *why)
{
    struct cardchess *s = &pos->cardchess;
    struct slice hands[COLOUR_COUNT] = {{0}};

    *s = (struct cardchess){.board = chess_start};
    if (given->fen.len && !(chess_read_fen(&s->board, given->fen, false, given->warnings, why) &&
                            is_possible(&s->board, why) && count_captured(s, WHITE, why) &&
                            count_captured(s, BLACK, why)))
        return false;
    for (enum colour player = WHITE; player <= BLACK && given->tag; player++)
        hands[player] = given->tag(given->record, cardchess_dealer.hand_tags[player]);
    cardchess_begin_turn(s);
    return deck_start(&s->deck, hands, why);
}

static struct turn turn(const struct position *pos)
{
    const struct cardchess *s = &pos->cardchess;
    enum colour colour = cardchess_colour(s);

    return (struct turn){
        .colour = colour,
        .player = cardchess_player(s),
        .number = s->board.move_number - (s->phase == PHASE_FREEZE && colour == BLACK),
        .second = colour == BLACK,
        .reversible_plies = s->board.reversible_plies,
    };
}

static size_t list_moves(const struct position *pos, struct move *out)
{
    return cardchess_list_moves(&pos->cardchess, out);
}

static void play(struct position *pos, struct move move)
{
    cardchess_play(&pos->cardchess, move);
}

static void pass(struct position *pos)
{
    struct cardchess *s = &pos->cardchess;

    if (s->phase != PHASE_FREEZE)
        chess_pass(&s->board);
    cardchess_begin_turn(s);
}

static void write_move(const struct position *pos, struct move move, struct notation notation,
                       struct buffer *out)
{
    san_write(&pos->cardchess.board, move, notation, out);
}

static void write_fen(const struct position *pos, struct buffer *out)
{
    chess_write_fen(&pos->cardchess.board, out);
}

/* What both players can see. */
static uint64_t hash(const struct position *pos)
{
    const struct cardchess *s = &pos->cardchess;
    uint64_t stage = (uint64_t)(s->phase << 8 | s->moves_left << 1 | s->swapped);

    return chess_hash(&s->board) ^ random_mix(random_mix(s->frozen) ^ stage);
}

static struct board_result result(const struct position *pos)
{
    const struct cardchess *s = &pos->cardchess;

    if ((s->phase != PHASE_CARD && s->phase != PHASE_ANSWER) || chess_has_move(&s->board))
        return (struct board_result){0};
    return s->phase == PHASE_ANSWER ? board_loss(ENDING_CHECKMATE, cardchess_player(s))
                                    : board_draw(ENDING_STALEMATE, cardchess_player(s));
}

static bool in_check(const struct position *pos)
{
    return pos->cardchess.phase == PHASE_ANSWER;
}

static struct hand hand(const struct position *pos, enum colour player)
{
    return deck_hand(&pos->cardchess.deck, player);
}

static struct square_set pieces(const struct position *pos, enum colour colour, enum piece piece)
{
    return chess_piece_set(&pos->cardchess.board, colour, piece);
}

static const struct game_ops cardchess_ops = {
    .setup = setup,
    .turn = turn,
    .read_move = cardchess_read_move,
    .list_moves = list_moves,
    .play = play,
    .pass = pass,
    .command = cardchess_command,
    .write_move = write_move,
    .write_fen = write_fen,
    .hash = hash,
    .result = result,
    .in_check = in_check,
    .hand = hand,
    .pieces = pieces,
    .move_squares = chess_move_squares,
    .locate = chess_locate,
    .annotate = cardchess_annotate,
    .cards = &cardchess_dealer,
};

const struct game cardchess_game = {
    CHESS_BOARD,
    .name = "cardchess",
    .title = MSG_GAME_CARDCHESS,
    .family = FAMILY_CHESS,
    .tag_value = "Card chess",
    .likelihoods = {[CLUE_CARD_COMMAND] = LIKELIHOOD_HIGH},
    .default_rules = "cardchess",
    .rule_keys = RULE_KEYS_CHESS | RULE_KEYS_CARDS,
    .irregular_turns = true,
    .ops = &cardchess_ops,
};
