#include "lib/judge/endgame.h"

/* The material on the board. The stronger side has more pieces, or as many and more kings. */
struct endgame_material {
    const struct position *position;
    enum colour stronger;
    int strong_kings, strong_pieces;
    int weak_kings, weak_pieces;
};

enum count_unit {
    HALF_MOVES,
    MOVES_EACH,
    STRONGER_MOVES, /* the stronger side's own */
};

struct endgame_rule {
    bool (*applies)(const struct endgame_material *c);
    enum ground ground;
    unsigned restarts; /* the flags of the moves that restart the count */
    int count;
    enum count_unit unit;
};

enum {
    MAX_RULES = 7,
    QUIET = MOVE_CAPTURE | MOVE_ADVANCE,
    BALANCE = MOVE_CAPTURE | MOVE_PROMOTION,
};

static struct endgame_material count_material(const struct position *pos)
{
    int kings[COLOUR_COUNT], pieces[COLOUR_COUNT];

    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        kings[colour] = position_count_pieces(pos, colour, DRAUGHTS_KING);
        pieces[colour] = position_count_pieces(pos, colour, ANY_PIECE);
    }

    bool black_leads = pieces[BLACK] == pieces[WHITE] ? kings[BLACK] > kings[WHITE]
                                                      : pieces[BLACK] > pieces[WHITE];
    enum colour strong = black_leads ? BLACK : WHITE, weak = colour_other(strong);
    return (struct endgame_material){pos,         strong,      kings[strong], pieces[strong],
                                     kings[weak], pieces[weak]};
}

static bool any_material(const struct endgame_material *c)
{
    (void)c;
    return true;
}

static bool both_have_kings(const struct endgame_material *c, int fewest_pieces, int most_pieces)
{
    int pieces = c->strong_pieces + c->weak_pieces;

    return c->strong_kings && c->weak_kings && pieces >= fewest_pieces && pieces <= most_pieces;
}

static bool four_or_five(const struct endgame_material *c)
{
    return both_have_kings(c, 4, 5);
}

static bool six_or_seven(const struct endgame_material *c)
{
    return both_have_kings(c, 6, 7);
}

static bool king_against_king(const struct endgame_material *c)
{
    return both_have_kings(c, 2, 2);
}

static bool two_against_king(const struct endgame_material *c)
{
    return both_have_kings(c, 3, 3);
}

static bool up_to_two_against_king(const struct endgame_material *c)
{
    return both_have_kings(c, 2, 3);
}

static bool three_against_king(const struct endgame_material *c)
{
    return both_have_kings(c, 4, 4) && c->weak_pieces == 1;
}

static bool three_kings_against_king(const struct endgame_material *c)
{
    return c->strong_kings >= 3 && c->weak_kings == 1 && c->weak_pieces == 1;
}

static bool is_on_long_diagonal(const struct position *pos, enum colour colour)
{
    struct square_set pieces = pos->game->ops->pieces(pos, colour, ANY_PIECE);

    while (!square_set_is_empty(pieces)) {
        struct point point = pos->game->ops->locate(pos->game, square_set_pop(&pieces));

        if (point.file == point.rank)
            return true;
    }
    return false;
}

static bool king_holds_long_diagonal(const struct endgame_material *c)
{
    return three_against_king(c) && is_on_long_diagonal(c->position, colour_other(c->stronger)) &&
           !is_on_long_diagonal(c->position, c->stronger);
}

static bool brazilian_ending(const struct endgame_material *c)
{
    return up_to_two_against_king(c) ||
           (both_have_kings(c, 4, 4) && c->strong_pieces == 2 && c->strong_kings == 2);
}

/* Each ends with a rule that has no `applies`. */
static const struct endgame_rule fmjd_64[MAX_RULES + 1] = {
    {three_kings_against_king, GROUND_THREE_KINGS, MOVE_CAPTURE, 15, STRONGER_MOVES},
    {any_material, GROUND_KINGS_ONLY, QUIET, 30, HALF_MOVES},
    {four_or_five, GROUND_BALANCE, BALANCE, 60, HALF_MOVES},
    {six_or_seven, GROUND_BALANCE, BALANCE, 120, HALF_MOVES},
    {king_holds_long_diagonal, GROUND_LONG_DIAGONAL, MOVE_CAPTURE, 5, STRONGER_MOVES},
    {two_against_king, GROUND_TWO_PIECES, MOVE_CAPTURE, 5, STRONGER_MOVES},
    {king_against_king, GROUND_TWO_PIECES, MOVE_CAPTURE, 5, MOVES_EACH},
};

static const struct endgame_rule fmjd_100[] = {
    {any_material, GROUND_KINGS_ONLY, QUIET, 50, HALF_MOVES},
    {three_against_king, GROUND_THREE_PIECES, MOVE_CAPTURE, 16, MOVES_EACH},
    {up_to_two_against_king, GROUND_TWO_PIECES, MOVE_CAPTURE, 5, MOVES_EACH},
    {0},
};

static const struct endgame_rule brazil[] = {
    {any_material, GROUND_KINGS_ONLY, QUIET, 40, HALF_MOVES},
    {brazilian_ending, GROUND_SMALL_ENDING, MOVE_CAPTURE, 5, MOVES_EACH},
    {0},
};

static const struct endgame_rule wcdf[] = {
    {any_material, GROUND_KINGS_ONLY, QUIET, 80, HALF_MOVES},
    {0},
};

static const struct endgame_rule *rules_of(enum draughts_draws book, const struct game *game)
{
    switch (book) {
    case DRAUGHTS_DRAWS_FMJD:
        return game->board_size == 8 ? fmjd_64 : fmjd_100;
    case DRAUGHTS_DRAWS_WCDF:
        return wcdf;
    case DRAUGHTS_DRAWS_BRAZIL:
        return brazil;
    default:
        return NULL;
    }
}

struct endgame_counter {
    struct endgame_limit limit;
    int counted;
};

/* `move` has led to the material `c`; it is NULL for a position that was set up. */
static void count_move(struct endgame_counter *counter, const struct endgame_rule *rule,
                       const struct endgame_material *c, const struct move *move, size_t ply)
{
    struct endgame_limit *limit = &counter->limit;

    if (!rule->applies(c)) {
        limit->state = LIMIT_NONE;
        return;
    }
    if (!move || limit->state == LIMIT_NONE || move->flags & rule->restarts) {
        *counter = (struct endgame_counter){{LIMIT_RUNNING, rule->ground, rule->count}};
        return;
    }
    counter->counted += rule->unit != STRONGER_MOVES || move->player == c->stronger;
    if (limit->state == LIMIT_RUN_OUT ||
        counter->counted < rule->count * (rule->unit == MOVES_EACH ? 2 : 1))
        return;

    /* 7.2.9: a win that is plain may be finished, and no count can tell whether it is. */
    bool waits = rule->ground == GROUND_LONG_DIAGONAL || rule->ground == GROUND_TWO_PIECES ||
                 rule->ground == GROUND_THREE_KINGS;
    limit->state = waits && c->position->game->board_size == 8 && position_must_capture(c->position)
                       ? LIMIT_CAPTURE_DUE
                       : LIMIT_RUN_OUT;
    limit->ply = ply;
}

static void count_all(struct endgame_counter *counters, const struct endgame_rule *rules,
                      const struct position *after, const struct move *move, size_t ply)
{
    struct endgame_material material = count_material(after);

    for (size_t i = 0; rules[i].applies; i++)
        count_move(&counters[i], &rules[i], &material, move, ply);
}

struct endgame_limit endgame_limit(const struct line *line, enum draughts_draws book, size_t plies,
                                   const struct move *announced)
{
    const struct endgame_rule *rules = rules_of(book, line->start.game);
    struct endgame_counter counters[MAX_RULES] = {0};
    struct endgame_limit first = {0};
    struct line_cursor cursor;

    if (!rules)
        return first;
    line_seek(&cursor, line, 0);
    count_all(counters, rules, &cursor.position, NULL, 0);
    while (cursor.ply < plies) {
        const struct move *move = &line->moves[cursor.ply];
        size_t setups = cursor.next_change;

        line_step(&cursor);
        count_all(counters, rules, &cursor.position, cursor.next_change == setups ? move : NULL,
                  cursor.ply);
    }
    if (announced) {
        position_play(&cursor.position, *announced);
        count_all(counters, rules, &cursor.position, announced, plies + 1);
    }
    for (size_t i = 0; i < MAX_RULES; i++) {
        struct endgame_limit limit = counters[i].limit;

        if (limit.state > first.state || (limit.state == first.state && limit.ply < first.ply))
            first = limit;
    }
    return first;
}
