/* The draughts games behind the game interface. */
#include "lib/base/random.h"
#include "lib/game/draughts/fen.h"
#include "lib/game/draughts/path.h"
#include "lib/game/draughts/plain.h"
#include "lib/game/draughts/routes.h"
#include "lib/game/relatives.h"

MESSAGE(MSG_GAME_RUSSIAN, "Russian draughts");
MESSAGE(MSG_GAME_BRAZILIAN, "Brazilian draughts");
MESSAGE(MSG_GAME_INTERNATIONAL, "International draughts");
MESSAGE(MSG_GAME_ENGLISH, "English draughts");
MESSAGE(MSG_RELATIVE_CZECH, "Czech draughts");
MESSAGE(MSG_RELATIVE_POOL, "pool checkers");

/* The squares numbered `first` to `last`, with the unused bits among them. */
#define SPAN(size, first, last) \
    ((2ULL << ((last)-1 + ((last)-1) / (size))) - (1ULL << ((first)-1 + ((first)-1) / (size))))

#define SQUARES_8 (SPAN(8, 1, 32) & ~(1ULL << 8 | 1ULL << 17 | 1ULL << 26))
#define SQUARES_10 (SPAN(10, 1, 50) & ~(1ULL << 10 | 1ULL << 21 | 1ULL << 32 | 1ULL << 43))

#define BOARD_8                                                         \
    .size = 8, .squares = SQUARES_8,                                    \
    .start = {SPAN(8, 21, 32) & SQUARES_8, SPAN(8, 1, 12) & SQUARES_8}, \
    .far_row = {SPAN(8, 1, 4), SPAN(8, 29, 32)}

static const struct draughts_rules russian = {
    BOARD_8,           .crowning = CROWN_AND_GO_ON, .men_capture_backward = true,
    .kings_fly = true, .uses_letters = true,        .capture_sign = ':',
};

static const struct draughts_rules brazilian = {
    BOARD_8,
    .crowning = CROWN_AT_END,
    .men_capture_backward = true,
    .kings_fly = true,
    .most_pieces = true,
    .uses_letters = true,
    .capture_sign = 'x',
};

static const struct draughts_rules international = {
    .size = 10,
    .squares = SQUARES_10,
    .start = {SPAN(10, 31, 50) & SQUARES_10, SPAN(10, 1, 20) & SQUARES_10},
    .far_row = {SPAN(10, 1, 5), SPAN(10, 46, 50)},
    .crowning = CROWN_AT_END,
    .men_capture_backward = true,
    .kings_fly = true,
    .most_pieces = true,
    .capture_sign = 'x',
};

/* Its men capture only forward, so a capture that meets the far row ends there. */
static const struct draughts_rules english = {
    BOARD_8,
    .first = BLACK,
    .crowning = CROWN_AT_END,
    .capture_sign = 'x',
};

/* That a king must capture before a man does is left out. */
static const struct draughts_rules czech = {
    BOARD_8, .crowning = CROWN_AT_END, .kings_fly = true, .uses_letters = true, .capture_sign = 'x',
};

static const struct draughts_rules pool = {
    BOARD_8,           .crowning = CROWN_AT_END, .men_capture_backward = true,
    .kings_fly = true, .uses_letters = true,     .capture_sign = 'x',
};

static bool setup(struct position *pos, const struct setup *setup, struct finding *why)
{
    const struct draughts_rules *rules = pos->game->parameters;
    struct draughts *b = &pos->draughts;

    *b = (struct draughts){
        .rules = rules, .turn = rules->first, .king_lands_anywhere = setup->king_lands_anywhere};
    if (setup->fen.len)
        return draughts_read_fen(b, setup->fen, setup->warnings, why);
    b->by_colour[WHITE] = rules->start[WHITE];
    b->by_colour[BLACK] = rules->start[BLACK];
    return true;
}

static struct turn turn(const struct position *pos)
{
    const struct draughts *b = &pos->draughts;

    return (struct turn){b->turn, b->turn, b->plies / 2 + 1, b->plies % 2, 0};
}

static bool read_move(const struct position *pos, struct slice text, enum letters letters,
                      struct move *out, struct finding *why)
{
    (void)letters;
    return path_read(&pos->draughts, text, out, why);
}

static size_t play_plain(struct position *pos, const struct slice *texts, size_t count,
                         struct move *out)
{
    return draughts_play_plain(&pos->draughts, texts, count, out);
}

static size_t list_moves(const struct position *pos, struct move *out)
{
    return draughts_list_moves(&pos->draughts, out);
}

static void play(struct position *pos, struct move move)
{
    draughts_play(&pos->draughts, move);
}

static void pass(struct position *pos)
{
    draughts_pass(&pos->draughts);
}

static void write_move(const struct position *pos, struct move move, struct notation notation,
                       struct buffer *out)
{
    path_write(&pos->draughts, move, notation.style, out);
}

static void write_fen(const struct position *pos, struct buffer *out)
{
    draughts_write_fen(&pos->draughts, out);
}

static uint64_t hash(const struct position *pos)
{
    const struct draughts *b = &pos->draughts;
    uint64_t white = random_mix(b->by_colour[WHITE] | (uint64_t)b->turn << 63);

    return random_mix(random_mix(white + b->by_colour[BLACK]) + b->kings);
}

static struct board_result result(const struct position *pos)
{
    const struct draughts *b = &pos->draughts;

    if (!b->by_colour[b->turn])
        return board_loss(ENDING_NO_PIECES, b->turn);
    return draughts_has_move(b) ? (struct board_result){0} : board_loss(ENDING_NO_MOVES, b->turn);
}

static bool must_capture(const struct position *pos)
{
    return draughts_capturers(&pos->draughts) != 0;
}

static struct square_set pieces(const struct position *pos, enum colour colour, enum piece piece)
{
    const struct draughts *b = &pos->draughts;

    if (piece == MAN)
        return square_set_of_bits(b->by_colour[colour] & ~b->kings);
    if (piece == DRAUGHTS_KING)
        return square_set_of_bits(b->by_colour[colour] & b->kings);
    return square_set_of_bits(piece == ANY_PIECE ? b->by_colour[colour] : 0);
}

static struct move_squares move_squares(const struct game *game, struct move move)
{
    (void)game;
    return (struct move_squares){move.from, move.to, square_set_of_bits(move.taken)};
}

static size_t list_routes(const struct position *pos, struct move move, struct route *out,
                          size_t room)
{
    return draughts_list_routes(&pos->draughts, move, out, room);
}

static struct point locate(const struct game *game, int square)
{
    return (struct point){draughts_file(game->parameters, square),
                          draughts_rank(game->parameters, square)};
}

static const struct game_ops draughts_ops = {
    .setup = setup,
    .turn = turn,
    .read_move = read_move,
    .play_plain = play_plain,
    .list_moves = list_moves,
    .play = play,
    .pass = pass,
    .write_move = write_move,
    .write_fen = write_fen,
    .hash = hash,
    .result = result,
    .must_capture = must_capture,
    .pieces = pieces,
    .move_squares = move_squares,
    .list_routes = list_routes,
    .locate = locate,
};

/* The square limit counts the unused bit after every two rows but the last. */
#define DRAUGHTS_GAME(size)                                            \
    .family = FAMILY_DRAUGHTS, .board_size = (size),                   \
    .square_limit = (size) * ((size) + 1) / 2 - 1, .first_piece = MAN, \
    .last_piece = DRAUGHTS_KING, .draw_counts = COUNT_ENDGAME_LIMITS,  \
    .rule_keys = RULE_KEYS_DRAUGHTS, .repair = REPAIR_AS_DRAUGHTS,     \
    .uses_draughts_tiebreaks = true, .ops = &draughts_ops

const struct game russian_game = {
    DRAUGHTS_GAME(8),
    .name = "russian",
    .title = MSG_GAME_RUSSIAN,
    .other_names = (const char *const[]){"russiandraughts", "shashki", NULL},
    .tag_value = "25",
    .likelihoods = {[CLUE_PIECE_MOVES] = LIKELIHOOD_LOW,
                    [CLUE_DIAGONAL_MOVES] = LIKELIHOOD_HIGH,
                    [CLUE_SMALL_NUMBERS] = LIKELIHOOD_LOW,
                    [CLUE_LARGE_NUMBERS] = LIKELIHOOD_LOW,
                    [CLUE_LETTERED_PDN_FEN] = LIKELIHOOD_HIGH},
    .default_rules = "shashki",
    .parameters = &russian,
};

const struct game brazilian_game = {
    DRAUGHTS_GAME(8),
    .name = "brazilian",
    .title = MSG_GAME_BRAZILIAN,
    .other_names = (const char *const[]){"braziliandraughts", NULL},
    .tag_value = "26",
    .default_rules = "fmjd",
    .parameters = &brazilian,
};

const struct game international_game = {
    DRAUGHTS_GAME(10),
    .name = "international",
    .title = MSG_GAME_INTERNATIONAL,
    .other_names = (const char *const[]){"internationaldraughts", NULL},
    .tag_value = "20",
    .likelihoods =
        {[CLUE_SMALL_NUMBERS] = LIKELIHOOD_MEDIUM, [CLUE_LARGE_NUMBERS] = LIKELIHOOD_HIGH},
    .default_rules = "fmjd",
    .numbered_squares = true,
    .scores_two_points = true,
    .parameters = &international,
};

const struct game english_game = {
    DRAUGHTS_GAME(8),
    .name = "english",
    .title = MSG_GAME_ENGLISH,
    .other_names = (const char *const[]){"englishdraughts", "checkers", "american", NULL},
    .tag_value = "21",
    .likelihoods =
        {[CLUE_SMALL_NUMBERS] = LIKELIHOOD_HIGH, [CLUE_LARGE_NUMBERS] = LIKELIHOOD_MEDIUM},
    .default_rules = "wcdf",
    .numbered_squares = true,
    .black_scores_first = true,
    .parameters = &english,
};

const struct game *const game_relatives[] = {
    &(const struct game){DRAUGHTS_GAME(8), .name = "czech", .title = MSG_RELATIVE_CZECH,
                         .parameters = &czech},
    &(const struct game){DRAUGHTS_GAME(8), .name = "pool", .title = MSG_RELATIVE_POOL,
                         .parameters = &pool},
    NULL,
};
