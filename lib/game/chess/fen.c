#include "lib/game/chess/fen.h"

#include "lib/base/text.h"

MESSAGE(MSG_FEN_BAD_SIGN, "rank {rank} of the FEN, \"{text}\", has a sign that is no piece");
MESSAGE(MSG_FEN_BAD_RANK_LENGTH, "rank {rank} of the FEN does not have 8 squares");
MESSAGE(MSG_FEN_TOO_FEW_RANKS, "the FEN has fewer than 8 ranks");
MESSAGE(MSG_FEN_TOO_MANY_RANKS, "the FEN has more than 8 ranks");
MESSAGE(MSG_FEN_BAD_CASTLING, "\"{text}\" in the FEN are no castling rights");
MESSAGE(MSG_FEN_CASTLING_DROPPED,
        "the FEN claims a castling right that the position cannot have; it is dropped");
MESSAGE(MSG_FEN_BAD_EN_PASSANT, "\"{text}\" in the FEN is no en-passant square");
MESSAGE(MSG_FEN_EN_PASSANT_DROPPED,
        "no pawn has just passed {square}, the FEN's en-passant square; it is dropped");
MESSAGE(MSG_FEN_BAD_TURN, "the side to move in a FEN is w or b, not \"{text}\"");
MESSAGE(MSG_SETUP_PAWN_ON_END_RANK, "the set-up has a pawn on {square}");
MESSAGE(MSG_SETUP_TOO_MANY_PAWNS, "{side} has more than 8 pawns in the set-up");
MESSAGE(MSG_SETUP_TOO_MANY_PIECES, "{side} has more than 16 pieces in the set-up");
MESSAGE(MSG_SETUP_CHECK_OUT_OF_TURN,
        "in the set-up {checked} is in check, but it is {side}'s move");
MESSAGE(MSG_SETUP_TRIPLE_CHECK, "in the set-up more than two pieces give check");
MESSAGE(MSG_SETUP_SEVERAL_KINGS, "{side} has more than one king in the set-up");
MESSAGE(MSG_SETUP_NO_KING, "{side} has no king in the set-up");

enum {
    FILE_OF_E = 4,
    MAX_COUNTER = 1000000,
};

static const char piece_letters[] = "PNBRQKpnbrqk";

const struct chess chess_start = {
    .by_piece = {0x00ff00000000ff00, 0x4200000000000042, 0x2400000000000024, 0x8100000000000081,
                 0x0800000000000008, 0x1000000000000010},
    .by_colour = {0x000000000000ffff, 0xffff000000000000},
    .castling = 0x8100000000000081,
    .move_number = 1,
};

static bool read_rank(struct chess *b, int rank, struct slice text, struct finding *why)
{
    int file = 0;

    for (size_t i = 0; i < text.len && file <= 8; i++) {
        char c = text.data[i];
        const char *letter = c ? strchr(piece_letters, c) : NULL;

        if (c >= '1' && c <= '8') {
            file += c - '0';
        } else if (letter) {
            ptrdiff_t index = letter - piece_letters;

            b->by_piece[index % CHESS_PIECE_COUNT] |= bit(square_at(file, rank));
            b->by_colour[index / CHESS_PIECE_COUNT] |= bit(square_at(file, rank));
            file++;
        } else {
            return finding_set(why, FINDING_BAD_SETUP, MSG_FEN_BAD_SIGN, rank + 1,
                               text_clip(text, 16));
        }
    }
    return file == 8 || finding_set(why, FINDING_BAD_SETUP, MSG_FEN_BAD_RANK_LENGTH, rank + 1);
}

static bool read_placement(struct chess *b, struct slice text, struct finding *why)
{
    struct slice part;

    for (int rank = 7; rank >= 0; rank--) {
        if (!slice_split(&text, '/', &part))
            return finding_set(why, FINDING_BAD_SETUP, MSG_FEN_TOO_FEW_RANKS);
        if (!read_rank(b, rank, part, why))
            return false;
    }
    if (text.len)
        return finding_set(why, FINDING_BAD_SETUP, MSG_FEN_TOO_MANY_RANKS);
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        int kings = bits_count(chess_pieces(b, colour, KING));

        if (kings != 1)
            return finding_set(why, FINDING_BAD_SETUP,
                               kings ? MSG_SETUP_SEVERAL_KINGS : MSG_SETUP_NO_KING,
                               colour_word(colour));
    }
    return true;
}

/* The rook that a castling letter names under the rules of Chess960; empty if there is none. */
static uint64_t castling_rook(const struct chess *b, char letter)
{
    char lower = ascii_lower(letter);
    enum colour colour = lower == letter ? BLACK : WHITE;
    uint64_t king = chess_pieces(b, colour, KING) & home_rank(colour);
    uint64_t rooks = king ? chess_pieces(b, colour, ROOK) & home_rank(colour) : 0;

    if (lower == 'k')
        return rooks & ~(king - 1) ? bit(bits_last(rooks)) : 0;
    if (lower == 'q')
        return rooks & (king - 1) ? bit(bits_first(rooks)) : 0;
    return rooks & FILE_A << (lower - 'a');
}

static bool is_ordinary_right(const struct chess *b, uint64_t rook)
{
    enum colour colour = rook & RANK_1 ? WHITE : BLACK;

    return rook & (FILE_A | FILE_H) && square_file(chess_king(b, colour)) == FILE_OF_E;
}

/* Each side of the king has one castling rook at most. */
static bool has_right_on_same_side(const struct chess *b, uint64_t rook)
{
    enum colour colour = rook & RANK_1 ? WHITE : BLACK;
    uint64_t below_king = chess_pieces(b, colour, KING) - 1;

    return b->castling & ~rook & home_rank(colour) & (rook & below_king ? below_king : ~below_king);
}

static bool is_castling_letter(char c)
{
    return c && strchr("kqabcdefgh", ascii_lower(c));
}

static bool read_castling(struct chess *b, struct slice text, const struct sink *sink,
                          struct finding *why)
{
    bool dropped = false;

    for (size_t i = 0; i < text.len; i++) {
        if (text.data[i] == '-')
            continue;
        if (!is_castling_letter(text.data[i]))
            return finding_set(why, FINDING_BAD_SETUP, MSG_FEN_BAD_CASTLING, text_clip(text, 16));

        uint64_t rook = castling_rook(b, text.data[i]);
        if (rook && (b->is_960 || is_ordinary_right(b, rook)) && !has_right_on_same_side(b, rook))
            b->castling |= rook;
        else
            dropped = true;
    }
    if (dropped)
        sink_report(sink, SEVERITY_WARNING, FINDING_DOUBTFUL_SETUP, (struct place){0},
                    MSG_FEN_CASTLING_DROPPED);
    return true;
}

static bool read_en_passant(struct chess *b, struct slice text, const struct sink *sink,
                            struct finding *why)
{
    if (text.len == 0 || slice_is(text, "-"))
        return true;

    int file = ascii_lower(text.data[0]) - 'a';
    int rank = text.len == 2 ? text.data[1] - '1' : -1;
    if (file < 0 || file > 7 || rank < 0 || rank > 7)
        return finding_set(why, FINDING_BAD_SETUP, MSG_FEN_BAD_EN_PASSANT, text_clip(text, 16));

    enum colour them = colour_other(b->turn);
    uint64_t passed = bit(square_at(file, rank));
    if (rank == (them == WHITE ? 2 : 5) &&
        step_forward(them, passed) & chess_pieces(b, them, PAWN) &&
        !((passed | step_forward(b->turn, passed)) & chess_occupied(b)))
        b->en_passant = passed;
    else
        sink_report(sink, SEVERITY_WARNING, FINDING_DOUBTFUL_SETUP, (struct place){0},
                    MSG_FEN_EN_PASSANT_DROPPED, text);
    return true;
}

/* What follows the fourth field may also be EPD's operations, which say nothing to us. */
static void read_counters(struct chess *b, struct slice rest)
{
    struct slice word;
    int64_t value;

    b->move_number = 1;
    if (!slice_word(&rest, &word) || !slice_to_int(word, 0, MAX_COUNTER, &value))
        return;
    b->reversible_plies = (uint32_t)value;
    if (slice_word(&rest, &word) && slice_to_int(word, 1, MAX_COUNTER, &value))
        b->move_number = (uint32_t)value;
}

bool chess_read_fen(struct chess *b, struct slice fen, bool is_960, const struct sink *sink,
                    struct finding *why)
{
    struct slice placement;
    struct slice turn;
    struct slice castling;
    struct slice en_passant;

    *b = (struct chess){.is_960 = is_960};
    slice_word(&fen, &placement);
    slice_word(&fen, &turn);
    slice_word(&fen, &castling);
    slice_word(&fen, &en_passant);
    if (!read_placement(b, placement, why))
        return false;
    if (slice_is_caseless(turn, "b"))
        b->turn = BLACK;
    else if (turn.len && !slice_is_caseless(turn, "w"))
        return finding_set(why, FINDING_BAD_SETUP, MSG_FEN_BAD_TURN, text_clip(turn, 16));
    read_counters(b, fen);
    return read_castling(b, castling, sink, why) && read_en_passant(b, en_passant, sink, why);
}

bool chess_is_possible(const struct chess *b, struct finding *why)
{
    uint64_t on_end_ranks = b->by_piece[PAWN] & (RANK_1 | RANK_8);

    if (on_end_ranks)
        return finding_set(why, FINDING_BAD_SETUP, MSG_SETUP_PAWN_ON_END_RANK,
                           square_name(bits_first(on_end_ranks)).text);
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        if (bits_count(chess_pieces(b, colour, PAWN)) > 8)
            return finding_set(why, FINDING_BAD_SETUP, MSG_SETUP_TOO_MANY_PAWNS,
                               colour_word(colour));
        if (bits_count(b->by_colour[colour]) > 16)
            return finding_set(why, FINDING_BAD_SETUP, MSG_SETUP_TOO_MANY_PIECES,
                               colour_word(colour));
    }
    if (chess_checkers(b, colour_other(b->turn)))
        return finding_set(why, FINDING_BAD_SETUP, MSG_SETUP_CHECK_OUT_OF_TURN,
                           colour_word(colour_other(b->turn)), colour_word(b->turn));
    return bits_count(chess_checkers(b, b->turn)) <= 2 ||
           finding_set(why, FINDING_BAD_SETUP, MSG_SETUP_TRIPLE_CHECK);
}

bool chess_fen_is_960(struct slice fen)
{
    struct chess b;
    struct slice rights = {0};
    bool names_files = false;
    bool ordinary = true;

    if (!chess_read_fen(&b, fen, true, NULL, NULL))
        return false;
    for (int field = 0; field < 3; field++)
        slice_word(&fen, &rights);
    for (size_t i = 0; i < rights.len; i++) {
        char letter = rights.data[i];
        uint64_t rook = is_castling_letter(letter) ? castling_rook(&b, letter) : 0;

        if (!rook)
            return false;
        names_files |= ascii_lower(letter) <= 'h';
        ordinary &= is_ordinary_right(&b, rook);
    }
    /* KQkq is often left in by mistake, so it counts only where the two sides mirror each other. */
    return !ordinary && (names_files || ((b.castling & RANK_1) == b.castling >> 56 &&
                                         chess_king(&b, WHITE) == (chess_king(&b, BLACK) ^ 56)));
}

static void write_placement(const struct chess *b, struct buffer *out)
{
    char letters[64] = {0}, text[8 * 9];
    size_t len = 0;

    for (enum piece piece = PAWN; piece <= KING; piece++) {
        for (uint64_t squares = b->by_piece[piece]; squares;) {
            int square = bits_pop(&squares);

            letters[square] =
                piece_letters[piece + (b->by_colour[BLACK] >> square & 1) * CHESS_PIECE_COUNT];
        }
    }
    for (int rank = 7; rank >= 0; rank--) {
        int next = 0; /* the first file that is not yet written */

        for (uint64_t files = chess_occupied(b) >> 8 * rank & RANK_1; files;) {
            int file = bits_pop(&files);

            text[len] = (char)('0' + file - next);
            len += file > next;
            text[len++] = letters[square_at(file, rank)];
            next = file + 1;
        }
        text[len] = (char)('0' + 8 - next);
        len += next < 8;
        text[len++] = '/';
    }
    buffer_add(out, (struct slice){text, len - 1});
}

static void write_castling(const struct chess *b, enum colour colour, struct buffer *out)
{
    const char *letters = colour == WHITE ? "ABCDEFGHKQ" : "abcdefghkq";

    for (uint64_t rooks = b->castling & home_rank(colour); rooks;) {
        int rook = bits_last(rooks);
        char outermost = letters[rook > chess_king(b, colour) ? 8 : 9];

        rooks ^= bit(rook);
        if (castling_rook(b, outermost) == bit(rook))
            buffer_add_char(out, outermost);
        else
            buffer_add_char(out, letters[square_file(rook)]);
    }
}

void chess_write_fen(const struct chess *b, struct buffer *out)
{
    uint64_t en_passant = chess_legal_en_passant(b);

    write_placement(b, out);
    buffer_add_string(out, b->turn == WHITE ? " w " : " b ");
    write_castling(b, WHITE, out);
    write_castling(b, BLACK, out);
    buffer_add_string(out, b->castling ? " " : "- ");
    buffer_add_string(out, en_passant ? square_name(bits_first(en_passant)).text : "-");
    buffer_add_char(out, ' ');
    buffer_add_int(out, b->reversible_plies);
    buffer_add_char(out, ' ');
    buffer_add_int(out, b->move_number);
}
