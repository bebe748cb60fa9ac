#include "lib/game/draughts/routes.h"

static_assert(MAX_ROUTE <= MAX_JUMPS + 1, "every capture fits into a route");

struct route_collector {
    const struct draughts_rules *rules;
    struct move move;
    struct route *routes;
    size_t count, room;
};

/* The one square of `taken` that lies on the diagonal between two squares. */
static int jumped_square(const struct draughts_rules *rules, int from, int to, uint64_t taken)
{
    bool goes_down = to > from;
    bool goes_right = draughts_file(rules, to) > draughts_file(rules, from);
    int step = (rules->size / 2 + (goes_down == goes_right)) * (goes_down ? 1 : -1);
    int square = from + step;

    while (!(taken & bit(square)))
        square += step;
    return square;
}

static void collect_route(void *context, const struct capture_route *capture)
{
    struct route_collector *c = context;

    if (c->count == c->room || !move_equal(c->move, capture->move))
        return;

    struct route *route = &c->routes[c->count++];

    route->from = capture->squares[0];
    route->jump_count = (size_t)capture->length - 1;
    for (size_t i = 0; i < route->jump_count; i++) {
        int from = capture->squares[i], to = capture->squares[i + 1];

        route->jumps[i] = (struct jump){to, jumped_square(c->rules, from, to, c->move.taken)};
    }
}

size_t draughts_list_routes(const struct draughts *b, struct move move, struct route *out,
                            size_t room)
{
    struct route_collector collector = {b->rules, move, out, .room = room};

    if (!move.taken) {
        *out = (struct route){move.from, {{move.to, NOTHING_TAKEN}}, 1};
        return 1;
    }
    draughts_each_route(b, bit(move.from), collect_route, &collector);
    return collector.count;
}
