#include "lib/game/draughts/moves.h"

#include "lib/base/compiler.h"

/* The first two lead down the board, as Black's men go. */
enum direction {
    DOWN_LEFT,
    DOWN_RIGHT,
    UP_RIGHT,
    UP_LEFT,
    DIRECTION_COUNT,
};

/* A capture in progress. What it takes stays on the board until it ends. */
struct capture_search {
    const struct draughts *board;
    uint64_t vacant;
    struct capture_route route;
    void (*visit)(void *context, const struct capture_route *route);
    void *context;
};

struct capture_list {
    struct move *moves;
    size_t count;
    bool most_pieces;
};

static ALWAYS_INLINE uint64_t shift(const struct draughts *b, uint64_t squares,
                                    enum direction direction)
{
    unsigned distance = (unsigned)b->rules->size / 2 + (direction & 1);

    return direction < UP_RIGHT ? squares << distance : squares >> distance;
}

static bool is_forward(enum colour colour, enum direction direction)
{
    return (direction >= UP_RIGHT) == (colour == WHITE);
}

static uint64_t vacant_squares(const struct draughts *b)
{
    return b->rules->squares & ~draughts_occupied(b);
}

/* The vacant squares that follow `squares` in a row: one at most unless the piece `flies`. */
static ALWAYS_INLINE uint64_t slide(const struct draughts *b, uint64_t squares,
                                    enum direction direction, uint64_t vacant, bool flies)
{
    uint64_t reached = 0;

    do {
        squares = shift(b, squares, direction) & vacant;
        reached |= squares;
    } while (flies && squares);
    return reached;
}

/* The piece that can be jumped from `square` in that direction, or nothing. */
static ALWAYS_INLINE uint64_t jumpable_piece(const struct capture_search *h, uint64_t square,
                                             bool king, enum direction direction)
{
    const struct draughts *b = h->board;

    if (!king && !b->rules->men_capture_backward && !is_forward(b->turn, direction))
        return 0;
    if (king && b->rules->kings_fly)
        square |= slide(b, square, direction, h->vacant, true);

    uint64_t met =
        shift(b, square, direction) & b->by_colour[colour_other(b->turn)] & ~h->route.move.taken;
    return shift(b, met, direction) & h->vacant ? met : 0;
}

static bool can_go_on(const struct capture_search *h, uint64_t square, bool king)
{
    return jumpable_piece(h, square, king, DOWN_LEFT) |
           jumpable_piece(h, square, king, DOWN_RIGHT) | jumpable_piece(h, square, king, UP_RIGHT) |
           jumpable_piece(h, square, king, UP_LEFT);
}

static void arrive(struct move *move, const struct draughts *b, int to, bool king)
{
    bool crowned = king || b->rules->far_row[b->turn] & bit(to);

    move->to = (uint8_t)to;
    move->becomes = crowned ? DRAUGHTS_KING : MAN;
    move->flags =
        (uint8_t)((move->taken != 0) * MOVE_CAPTURE | (move->piece == MAN) * MOVE_ADVANCE |
                  (move->becomes != move->piece) * MOVE_PROMOTION);
}

static void jump_on(struct capture_search *h, uint64_t square, bool king);

/* Lands behind the piece just taken. A king that can go on from some squares must choose one. */
static void land(struct capture_search *h, uint64_t landings, enum direction direction, bool king)
{
    const struct draughts *b = h->board;
    uint64_t onward = 0;

    king |= b->rules->crowning == CROWN_AND_GO_ON && landings & b->rules->far_row[b->turn];
    for (uint64_t rest = landings; rest; rest &= rest - 1)
        if (can_go_on(h, bit(bits_first(rest)), king))
            onward |= bit(bits_first(rest));
    if (onward && !b->king_lands_anywhere)
        landings = onward;

    h->route.length++;
    while (landings) {
        int square = direction < UP_RIGHT ? bits_first(landings) : bits_last(landings);

        landings ^= bit(square);
        h->route.squares[h->route.length - 1] = square;
        if (onward & bit(square)) {
            jump_on(h, bit(square), king);
        } else {
            arrive(&h->route.move, b, square, king);
            h->visit(h->context, &h->route);
        }
    }
    h->route.length--;
}

static void jump_on(struct capture_search *h, uint64_t square, bool king)
{
    const struct draughts *b = h->board;

    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        uint64_t taken = jumpable_piece(h, square, king, direction);

        if (!taken)
            continue;
        h->route.move.taken |= taken;
        land(h, slide(b, taken, direction, h->vacant, king && b->rules->kings_fly), direction,
             king);
        h->route.move.taken ^= taken;
    }
}

static struct move depart(const struct draughts *b, int from)
{
    return (struct move){.from = (uint8_t)from,
                         .piece = b->kings & bit(from) ? DRAUGHTS_KING : MAN,
                         .player = (uint8_t)b->turn};
}

void draughts_each_route(const struct draughts *b, uint64_t origins,
                         void (*visit)(void *context, const struct capture_route *route),
                         void *context)
{
    struct capture_search h;

    h.board = b;
    h.visit = visit;
    h.context = context;
    while (origins) {
        int from = bits_pop(&origins);

        h.vacant = vacant_squares(b) | bit(from);
        h.route.move = depart(b, from);
        h.route.squares[0] = from;
        h.route.length = 1;
        jump_on(&h, bit(from), b->kings & bit(from));
    }
}

/* Those that can capture against `back`: found from the landing squares backwards. */
static ALWAYS_INLINE uint64_t capturers_against(const struct draughts *b, enum direction back)
{
    uint64_t own = b->by_colour[b->turn];
    uint64_t vacant = vacant_squares(b);
    uint64_t exposed = shift(b, vacant, back) & b->by_colour[colour_other(b->turn)];
    bool men_can = b->rules->men_capture_backward || !is_forward(b->turn, back);
    uint64_t found = shift(b, exposed, back) & (men_can ? own : own & b->kings);

    if (own & b->kings && b->rules->kings_fly)
        found |= shift(b, slide(b, exposed, back, vacant, true), back) & own & b->kings;
    return found;
}

uint64_t draughts_capturers(const struct draughts *b)
{
    return capturers_against(b, DOWN_LEFT) | capturers_against(b, DOWN_RIGHT) |
           capturers_against(b, UP_RIGHT) | capturers_against(b, UP_LEFT);
}

uint64_t draughts_steps(const struct draughts *b, int from)
{
    uint64_t vacant = vacant_squares(b);
    uint64_t steps = 0;

    if (!(b->kings & bit(from)))
        return vacant & (b->turn == WHITE
                             ? shift(b, bit(from), UP_LEFT) | shift(b, bit(from), UP_RIGHT)
                             : shift(b, bit(from), DOWN_LEFT) | shift(b, bit(from), DOWN_RIGHT));
    for (enum direction direction = 0; direction < DIRECTION_COUNT; direction++)
        steps |= slide(b, bit(from), direction, vacant, b->rules->kings_fly);
    return steps;
}

struct move draughts_step(const struct draughts *b, int from, int to)
{
    struct move move = depart(b, from);

    arrive(&move, b, to, move.piece == DRAUGHTS_KING);
    return move;
}

static void list_route(void *context, const struct capture_route *route)
{
    struct capture_list *list = context;

    if (list->most_pieces && list->count) {
        int most = bits_count(list->moves[0].taken);

        if (route->length - 1 < most)
            return;
        if (route->length - 1 > most)
            list->count = 0;
    }
    for (size_t i = 0; i < list->count; i++)
        if (move_equal(list->moves[i], route->move))
            return;
    if (list->count < MAX_MOVES)
        list->moves[list->count++] = route->move;
}

size_t draughts_list_moves(const struct draughts *b, struct move *out)
{
    struct capture_list list = {out, 0, b->rules->most_pieces};

    draughts_each_route(b, draughts_capturers(b), list_route, &list);
    if (list.count)
        return list.count;
    for (uint64_t own = b->by_colour[b->turn]; own;) {
        int from = bits_pop(&own);

        for (uint64_t steps = draughts_steps(b, from); steps;)
            out[list.count++] = draughts_step(b, from, bits_pop(&steps));
    }
    return list.count;
}

bool draughts_has_move(const struct draughts *b)
{
    for (uint64_t own = b->by_colour[b->turn]; own;)
        if (draughts_steps(b, bits_pop(&own)))
            return true;
    return draughts_capturers(b) != 0;
}

void draughts_play(struct draughts *b, struct move move)
{
    b->by_colour[b->turn] = (b->by_colour[b->turn] & ~bit(move.from)) | bit(move.to);
    b->by_colour[colour_other(b->turn)] &= ~move.taken;
    b->kings &= ~(bit(move.from) | move.taken);
    b->kings |= (uint64_t)(move.becomes == DRAUGHTS_KING) << move.to;
    draughts_pass(b);
}

void draughts_pass(struct draughts *b)
{
    b->turn = colour_other(b->turn);
    b->plies++;
}
