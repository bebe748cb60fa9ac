/*
 * All that the rest of the program knows about a game. Code outside lib/game/ asks these fields and
 * operations, and never which game it has.
 */
#ifndef LIB_GAME_GAME_H
#define LIB_GAME_GAME_H

#include "lib/base/buffer.h"
#include "lib/base/finding.h"
#include "lib/base/random.h"
#include "lib/base/result.h"
#include "lib/game/move.h"
#include "lib/game/notation.h"
#include "lib/game/state/cardchess.h"
#include "lib/game/state/chess.h"
#include "lib/game/state/draughts.h"

struct card_ops;
struct diagram;
struct route;
struct tablebase_query;
struct winning_ops;

/* A plain value: copy it to keep it. Only a game's own folder looks into the union. */
struct position {
    const struct game *game;
    union {
        struct chess chess;
        struct draughts draughts;
        struct cardchess cardchess;
    };
};

static_assert(sizeof(struct position) <= 168, "searches copy a position for every move");

/* How a game starts. All zeros is the usual start. */
struct setup {
    struct slice fen;
    bool king_lands_anywhere; /* the rule set's king-landing=any */
    bool unchecked;           /* take a position that no game can reach */
    /* Looks up one of the record's tags, empty if missing. NULL without a record. */
    struct slice (*tag)(const void *record, const char *name);
    const void *record;
    const struct sink *warnings; /* may be NULL */
};

struct turn {
    enum colour colour;        /* the pieces to move */
    enum colour player;        /* who has them, by the colour that they had at the start */
    uint32_t number;           /* as a scoresheet counts */
    bool second;               /* the second half of that move: "12..." */
    uint32_t reversible_plies; /* FEN's count, in the games whose FEN has one */
};

/* The endings that the moves decide alone. Which of them wins is for each game to say. */
enum ending {
    ENDING_NONE,
    ENDING_CHECKMATE,
    ENDING_STALEMATE,
    ENDING_NO_PIECES,
    ENDING_NO_MOVES,
};

/* How a game has ended on the board. All zeros while it goes on. */
struct board_result {
    enum ending ending;
    enum colour player; /* who is mated, has no move, and so on */
    enum result result; /* for the players, by the colours that they had at the start */
};

enum {
    MAX_HAND_ITEMS = 32
};

/* What a player holds off the board, by the static names that records use: "swap". */
struct hand {
    const char *items[MAX_HAND_ITEMS];
    size_t count;
};

enum command_status {
    COMMAND_IGNORED, /* not one of this game's */
    COMMAND_DONE,
    COMMAND_REFUSED, /* the position is as it was */
};

/* From 0, at White's near left corner. */
struct point {
    int file;
    int rank;
};

/* Which record format a game has, and with it which kind of FEN. It stands for no rule of play. */
enum family {
    FAMILY_CHESS,    /* PGN */
    FAMILY_DRAUGHTS, /* PDN */
};

/* What the FEN and the first moves look like, in a record whose tags name no game. */
enum record_clue {
    CLUE_CARD_COMMAND,     /* [%card …] before the first move */
    CLUE_PIECE_MOVES,      /* "e4", "Nf3", or moves that fit none of the next three */
    CLUE_DIAGONAL_MOVES,   /* "c3-d4", between dark squares */
    CLUE_SMALL_NUMBERS,    /* numbered squares, none above 32 */
    CLUE_LARGE_NUMBERS,    /* numbered squares, some above 32 */
    CLUE_LETTERED_PDN_FEN, /* a PDN FEN, with squares such as "c3" in it or in the moves */
    CLUE_COUNT
};

/* How likely it is that a record with some clue holds a game. */
enum likelihood {
    LIKELIHOOD_NONE,
    LIKELIHOOD_LOW,
    LIKELIHOOD_MEDIUM,
    LIKELIHOOD_HIGH,
};

/* The counts towards a draw that run in some games only, where the rule set has them. */
enum draw_count {
    COUNT_REVERSIBLE_PLIES = 1 << 0, /* half-moves with no capture or pawn move */
    COUNT_ENDGAME_LIMITS = 1 << 1,   /* the draughts federations' limits */
};

/* The groups of rule-set keys that are listed for some games only. */
enum rule_key_group {
    RULE_KEYS_CHESS = 1 << 0,
    RULE_KEYS_DRAUGHTS = 1 << 1,
    RULE_KEYS_CARDS = 1 << 2,
};

/* Which of lib/repair's models of writing and play fits a game. */
enum repair_kind {
    REPAIR_UNSUPPORTED,
    REPAIR_AS_CHESS,
    REPAIR_AS_DRAUGHTS,
};

/* Wherever an operation takes `why`, NULL is allowed and saves the work of explaining. */
struct game_ops {
    bool (*setup)(struct position *pos, const struct setup *setup, struct finding *why);
    struct turn (*turn)(const struct position *pos);

    /* On failure, *why names the rule that the move breaks. */
    bool (*read_move)(const struct position *pos, struct slice text, enum letters letters,
                      struct move *out, struct finding *why);
    /*
     * Optional. Reads and plays legal moves in the standard spelling, fast, and returns how many.
     * That it stops says only that read_move must decide the next. No text is empty, and eight
     * bytes from the start of each must be readable.
     */
    size_t (*play_plain)(struct position *pos, const struct slice *texts, size_t count,
                         struct move *out);
    /* `out` has room for MAX_MOVES. */
    size_t (*list_moves)(const struct position *pos, struct move *out);
    /* Optional. What list_moves would return, sooner. */
    size_t (*count_moves)(const struct position *pos);
    void (*play)(struct position *pos, struct move move);
    /* Hands the turn over without a move, as analysis does. */
    void (*pass)(struct position *pos);
    /* Optional. Carries out a record's `[%name value]`. */
    enum command_status (*command)(struct position *pos, struct slice name, struct slice value,
                                   struct finding *why);

    void (*write_move)(const struct position *pos, struct move move, struct notation notation,
                       struct buffer *out);
    void (*write_fen)(const struct position *pos, struct buffer *out);

    /* Equal for positions that count as a repetition. */
    uint64_t (*hash)(const struct position *pos);
    /* Only what the position shows by itself: no count, and no dead position. */
    struct board_result (*result)(const struct position *pos);
    /* Optional. Whether the side to move is in check. */
    bool (*in_check)(const struct position *pos);
    /* Optional. Whether the side to move has a capture, and is bound to make one. */
    bool (*must_capture)(const struct position *pos);
    /* Optional. Empty if the record does not show the hand. */
    struct hand (*hand)(const struct position *pos, enum colour player);

    /* The squares of one side's pieces of one kind, or of all kinds for ANY_PIECE. */
    struct square_set (*pieces)(const struct position *pos, enum colour colour, enum piece piece);
    struct move_squares (*move_squares)(const struct game *game, struct move move);
    /* Only for a game in which a move may have several jumps; see route.h. */
    size_t (*list_routes)(const struct position *pos, struct move move, struct route *out,
                          size_t room);
    struct point (*locate)(const struct game *game, int square);
    /* Optional. Adds to a diagram what the pieces do not show. */
    void (*annotate)(const struct position *pos, struct diagram *diagram);
    /* Only for a game with cards; see cards.h. */
    const struct card_ops *cards;
    /* Only for a game that can tell whether a side can still win; see winning.h. */
    const struct winning_ops *winning;
    /* Only for a game that Syzygy tables cover. False for more pieces than any table has. */
    bool (*tablebase_query)(const struct position *pos, struct tablebase_query *out);
};

struct game {
    const char *name;                 /* as --game spells it */
    const struct message_code *title; /* "Russian draughts" */
    /* What else a tag may call it, without case, spaces and dashes; then NULL. May be NULL. */
    const char *const *other_names;
    enum family family;
    /* The Variant tag (chess; NULL for none) or GameType number (draughts) that names it. */
    const char *tag_value;
    /* A record that names no game is tried as the likeliest first. */
    enum likelihood likelihoods[CLUE_COUNT];
    const char *default_rules;
    int board_size;
    int square_limit; /* its squares have indices below this; not every index need be one */
    enum piece first_piece, last_piece; /* the kinds that it has */
    unsigned draw_counts;               /* enum draw_count */
    unsigned rule_keys;                 /* enum rule_key_group */
    enum repair_kind repair;
    bool uses_draughts_tiebreaks; /* its events are ranked by those, not by FIDE's */
    bool numbered_squares;
    bool black_scores_first; /* in its records, unless the rule set says otherwise */
    bool scores_two_points;  /* its records write a win as 2-0 */
    bool irregular_turns;    /* a colour may move twice: `--` and move numbers mean nothing */
    /* For a game whose start is drawn by lot: adds the FEN of one. Otherwise NULL. */
    void (*draw_start)(struct random *chance, struct buffer *fen);
    /* Optional. Whether a FEN that would pass for the default game's can only be this one's. */
    bool (*claims_fen)(struct slice fen);
    const struct game_ops *ops;
    const void *parameters; /* for the operations */
};

#define GAME(name) extern const struct game name##_game;
#include "lib/game/games.def"
#undef GAME

/* Every game, then NULL. */
extern const struct game *const games[];

/* Their names as an option's choices: "chess|chess960|…". The array has a bar before each. */
extern const char game_names[];
#define GAME_CHOICES (&game_names[1])

/* By name, or NULL. */
const struct game *game_named(struct slice name);

/* The game of a record, a table or an event that names none. */
static inline const struct game *game_default(void)
{
    return &chess_game;
}

static inline bool game_is_default(const struct game *game)
{
    return game == game_default();
}

/* Whose kind of FEN a text is written as. It need not be a valid one. */
static inline enum family family_of_fen(struct slice fen)
{
    return slice_find(fen, ":") ? FAMILY_DRAUGHTS : FAMILY_CHESS;
}

static inline bool game_knows_fen_syntax(const struct game *game, struct slice fen)
{
    return game->family == family_of_fen(fen);
}

/* The game that a PGN FEN shows by itself; mostly the default. */
const struct game *game_of_fen(struct slice fen);

static inline bool game_has_piece(const struct game *game, enum piece piece)
{
    return piece >= game->first_piece && piece <= game->last_piece;
}

/* `setup` may be NULL. */
bool position_setup(struct position *pos, const struct game *game, const struct setup *setup,
                    struct finding *why);

static inline struct turn position_turn(const struct position *pos)
{
    return pos->game->ops->turn(pos);
}

static inline void position_play(struct position *pos, struct move move)
{
    pos->game->ops->play(pos, move);
}

static inline struct board_result position_result(const struct position *pos)
{
    return pos->game->ops->result(pos);
}

/* Whether the game has ended on the board. */
static inline bool position_is_over(const struct position *pos)
{
    return position_result(pos).ending != ENDING_NONE;
}

/* Each is false, or empty, in a game that has no such thing. */
bool position_in_check(const struct position *pos);
bool position_must_capture(const struct position *pos);
struct hand position_hand(const struct position *pos, enum colour player);

/* Adds the items, with a space between them. */
void hand_write(const struct hand *hand, struct buffer *out);

/* For the games' own use: `ending` loses for `player`, or draws. */
static inline struct board_result board_loss(enum ending ending, enum colour player)
{
    return (struct board_result){ending, player, result_win_for(colour_other(player))};
}

static inline struct board_result board_draw(enum ending ending, enum colour player)
{
    return (struct board_result){ending, player, RESULT_DRAW};
}

/* How many pieces of one kind a side has, or of all kinds for ANY_PIECE. */
static inline int position_count_pieces(const struct position *pos, enum colour colour,
                                        enum piece piece)
{
    return square_set_count(pos->game->ops->pieces(pos, colour, piece));
}

/* Whether two positions of one kind of board have the same pieces on the same squares. */
bool position_same_pieces(const struct position *a, const struct position *b);

/* Adds "12." or "12...", the number of the move that is due. */
void position_write_number(const struct position *pos, struct buffer *out);

#endif
