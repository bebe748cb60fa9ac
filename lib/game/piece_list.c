#include "lib/game/piece_list.h"

#include "lib/game/piece_list_words.h"

MESSAGE(MSG_PIECES_NO_SIDES, "the list does not say which pieces are whose; write White's, a "
                             "slash and Black's, as in 'Kg1 Nf3 / Ke8 h7'");
MESSAGE(MSG_PIECES_SIDE_EMPTY, "the list gives {side} no pieces");
MESSAGE(MSG_PIECES_SOME_SQUARES, "the list gives the squares of some pieces, but not of all");
MESSAGE(MSG_PIECES_STRAY_COUNT, "a number in the list is followed by no piece");
MESSAGE(MSG_PIECES_WHOSE_MOVE,
        "the list does not say clearly who is to move; write 'White to move' or 'Black to move'");
MESSAGE(MSG_PIECES_NOT_OF_GAME, "{game} has no {piece}");
MESSAGE(MSG_PIECES_NUMBERED_SQUARE, "{game} has no square {number}");
MESSAGE(MSG_PIECES_SQUARE_TWICE, "the list puts two pieces on {file}{rank}");

enum {
    CHESS_BOARD_SIZE = 8,
    SQUARES_OF_SMALL_BOARD = 32,
};

static bool starts_with_colour(struct slice field)
{
    return field.len && (ascii_upper(field.data[0]) == 'W' || ascii_upper(field.data[0]) == 'B');
}

bool text_is_fen(struct slice text)
{
    struct slice rest = text, first = {0}, turn = {0}, white = {0}, black = {0};
    size_t slashes = 0;

    slice_word(&rest, &first);
    for (size_t i = 0; i < first.len; i++)
        slashes += first.data[i] == '/';
    slice_split(&text, ':', &turn);
    slice_split(&text, ':', &white);
    slice_split(&text, ':', &black);
    white = slice_trim(white);
    black = slice_trim(black);
    /* "W: Bc1 Kg1; B: Bc8 Ke8" is a list, and starts both of its sides with a B. */
    return slashes > 1 ||
           (slice_trim(turn).len == 1 && starts_with_colour(white) && starts_with_colour(black) &&
            ascii_upper(white.data[0]) != ascii_upper(black.data[0]));
}

/* Takes "White to move" out of the parts. */
static bool take_turn(struct list_parts *parts, struct piece_list *list, struct finding *why)
{
    struct list_part *items = parts->items;
    size_t kept = 0;

    for (size_t i = 0; i < parts->count; i++) {
        if (items[i].type != PART_TO_MOVE) {
            items[kept++] = items[i];
            continue;
        }
        if (!kept || items[kept - 1].type != PART_SIDE || list->has_turn)
            return finding_set(why, FINDING_BAD_SETUP, MSG_PIECES_WHOSE_MOVE);
        list->has_turn = true;
        list->turn = (enum colour)items[--kept].value;
    }
    parts->count = kept;
    return true;
}

static size_t find_part(const struct list_parts *parts, enum list_part_type type)
{
    size_t i = 0;

    while (i < parts->count && parts->items[i].type != type)
        i++;
    return i;
}

static bool is_about_pieces(struct list_part part)
{
    return part.type != PART_SIDE && part.type != PART_VERSUS && part.type != PART_SEMICOLON;
}

struct list_reader {
    struct piece_list *list;
    enum colour colour;
    enum piece piece; /* of the next square */
    bool is_plural;
    int count; /* of the next piece; 0 if none is given */
    size_t with_square;
};

static bool add_piece(struct list_reader *r, enum piece piece, struct listed_square square,
                      struct finding *why)
{
    if (r->list->count == MAX_LISTED_PIECES)
        return finding_set(why, FINDING_BAD_SETUP, MSG_PIECES_TOO_MANY, MAX_LISTED_PIECES);
    r->list->pieces[r->list->count++] = (struct listed_piece){r->colour, piece, square};
    return true;
}

static bool add_squares(struct list_reader *r, struct list_part part, struct finding *why)
{
    do {
        if (!add_piece(r, r->piece, part.square, why))
            return false;
        r->with_square++;
    } while (part.square.number++ < part.value);
    if (!r->is_plural)
        r->piece = NO_PIECE;
    return true;
}

/* "Knights" with no number are two, the least that they can be. */
static bool take_piece(struct list_reader *r, struct list_part part, bool has_square,
                       struct finding *why)
{
    int count = r->count ? r->count : part.type == PART_PIECES ? 2 : 1;

    r->count = 0;
    r->is_plural = part.type == PART_PIECES;
    r->piece = has_square ? (enum piece)part.value : NO_PIECE;
    for (int i = 0; i < count && !has_square; i++)
        if (!add_piece(r, (enum piece)part.value, (struct listed_square){0}, why))
            return false;
    return true;
}

static bool take_pieces(struct list_reader *r, const struct list_parts *parts, size_t index,
                        struct finding *why)
{
    struct list_part part = parts->items[index];
    enum list_part_type next =
        index + 1 < parts->count ? parts->items[index + 1].type : PART_NOTHING;

    if (part.type == PART_SQUARE)
        return add_squares(r, part, why);
    if (part.type != PART_COUNT)
        return take_piece(r, part, next == PART_SQUARE, why);
    r->count = part.value;
    return next == PART_PIECE || next == PART_PIECES ||
           finding_set(why, FINDING_BAD_SETUP, MSG_PIECES_STRAY_COUNT);
}

/* Sides that are named hold. Otherwise one slash, or else one semicolon, parts the two. */
static bool read_parts(struct list_reader *r, const struct list_parts *parts, struct finding *why)
{
    size_t first_side = find_part(parts, PART_SIDE);
    enum list_part_type divider = first_side < parts->count                      ? PART_SIDE
                                  : find_part(parts, PART_VERSUS) < parts->count ? PART_VERSUS
                                                                                 : PART_SEMICOLON;

    for (size_t i = 0; i < parts->count; i++) {
        struct list_part part = parts->items[i];
        bool goes_on = i + 1 < parts->count && is_about_pieces(parts->items[i + 1]);

        if (is_about_pieces(part)) {
            if (!take_pieces(r, parts, i, why))
                return false;
            continue;
        }
        r->piece = NO_PIECE;
        if (part.type == PART_SIDE) {
            if (!goes_on || (i == first_side && r->list->count && part.value == WHITE))
                return finding_set(why, FINDING_BAD_SETUP,
                                   goes_on ? MESSAGE_OF(MSG_PIECES_NO_SIDES)
                                           : MESSAGE_OF(MSG_PIECES_SIDE_EMPTY,
                                                        colour_word((enum colour)part.value)));
            r->colour = (enum colour)part.value;
        } else if (part.type == divider && r->list->count && goes_on) {
            if (r->colour == BLACK)
                return finding_set(why, FINDING_BAD_SETUP, MSG_PIECES_NO_SIDES);
            r->colour = BLACK;
        }
    }
    return true;
}

bool piece_list_read(struct slice text, struct piece_list *out, struct finding *why)
{
    struct list_parts parts;
    struct list_reader r = {out, WHITE, NO_PIECE};
    size_t white = 0;

    *out = (struct piece_list){0};
    if (!list_parts_read(text, &parts, why) || !take_turn(&parts, out, why) ||
        !read_parts(&r, &parts, why))
        return false;
    for (size_t i = 0; i < out->count; i++)
        white += out->pieces[i].colour == WHITE;
    if (white == 0 || white == out->count)
        return finding_set(why, FINDING_BAD_SETUP, MSG_PIECES_NO_SIDES);
    out->has_squares = r.with_square > 0;
    return !out->has_squares || r.with_square == out->count ||
           finding_set(why, FINDING_BAD_SETUP, MSG_PIECES_SOME_SQUARES);
}

enum record_clue piece_list_clue(const struct piece_list *list)
{
    int largest = 0;
    bool is_draughts = false;

    for (size_t i = 0; i < list->count; i++) {
        if (list->pieces[i].square.number > largest)
            largest = list->pieces[i].square.number;
        is_draughts |= list->pieces[i].piece == MAN || list->pieces[i].piece == DRAUGHTS_KING;
    }
    if (largest)
        return largest > SQUARES_OF_SMALL_BOARD ? CLUE_LARGE_NUMBERS : CLUE_SMALL_NUMBERS;
    return is_draughts ? CLUE_LETTERED_PDN_FEN : CLUE_PIECE_MOVES;
}

static enum piece listed_piece_in(struct listed_piece listed, const struct game *game)
{
    if (listed.piece == NO_PIECE)
        return game->first_piece;
    return listed.piece == KING && game_has_piece(game, DRAUGHTS_KING) ? DRAUGHTS_KING
                                                                       : listed.piece;
}

bool piece_list_fits(const struct piece_list *list, const struct game *game, struct finding *why)
{
    for (size_t i = 0; i < list->count; i++) {
        enum piece piece = listed_piece_in(list->pieces[i], game);
        int number = list->pieces[i].square.number;

        if (!game_has_piece(game, piece))
            return finding_set(why, FINDING_BAD_SETUP, MSG_PIECES_NOT_OF_GAME, game->title,
                               piece_word(piece));
        if (number &&
            (game->family == FAMILY_CHESS || number > game->board_size * game->board_size / 2))
            return finding_set(why, FINDING_BAD_SETUP, MSG_PIECES_NUMBERED_SQUARE, game->title,
                               number);
    }
    return true;
}

static void write_pdn_fen(const struct piece_list *list, const struct game *game, enum colour turn,
                          struct buffer *out)
{
    buffer_add_char(out, colour_title(turn)[0]);
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        const char *separator = "";

        buffer_printf(out, ":%c", colour_title(colour)[0]);
        for (size_t i = 0; i < list->count; i++) {
            struct listed_piece listed = list->pieces[i];

            if (listed.colour != colour)
                continue;
            buffer_printf(out, "%s%s", separator, listed_piece_in(listed, game) == MAN ? "" : "K");
            if (listed.square.number)
                buffer_add_int(out, listed.square.number);
            else
                buffer_printf(out, "%c%d", 'a' + listed.square.file, listed.square.rank + 1);
            separator = ",";
        }
    }
}

static void write_rank(const char letters[CHESS_BOARD_SIZE], struct buffer *out)
{
    int empty = 0;

    for (int file = 0; file < CHESS_BOARD_SIZE; file++) {
        empty += !letters[file];
        if (empty && (letters[file] || file + 1 == CHESS_BOARD_SIZE))
            buffer_add_int(out, empty);
        if (letters[file]) {
            buffer_add_char(out, letters[file]);
            empty = 0;
        }
    }
}

static bool write_pgn_fen(const struct piece_list *list, const struct game *game, enum colour turn,
                          struct buffer *out, struct finding *why)
{
    static const char *const letters[COLOUR_COUNT] = {"PNBRQK", "pnbrqk"};
    char board[CHESS_BOARD_SIZE][CHESS_BOARD_SIZE] = {{0}};

    for (size_t i = 0; i < list->count; i++) {
        struct listed_piece listed = list->pieces[i];
        char *cell = &board[listed.square.rank][listed.square.file];

        if (*cell)
            return finding_set(why, FINDING_BAD_SETUP, MSG_PIECES_SQUARE_TWICE,
                               (char)('a' + listed.square.file), listed.square.rank + 1);
        *cell = letters[listed.colour][listed_piece_in(listed, game)];
    }
    for (int rank = CHESS_BOARD_SIZE - 1; rank >= 0; rank--) {
        write_rank(board[rank], out);
        buffer_add_char(out, rank ? '/' : ' ');
    }
    buffer_printf(out, "%c - -", colour_name(turn)[0]);
    return true;
}

bool piece_list_write_fen(const struct piece_list *list, const struct game *game, enum colour turn,
                          struct buffer *out, struct finding *why)
{
    if (!piece_list_fits(list, game, why))
        return false;
    if (game->family == FAMILY_CHESS)
        return write_pgn_fen(list, game, turn, out, why);
    write_pdn_fen(list, game, turn, out);
    return true;
}
