#include "lib/game/chess/mate/net.h"

#include "lib/game/chess/mate/spread.h"

/* A mate in the making, with the loser's king on one square. */
struct net {
    const struct army *winner, *loser;
    uint64_t walls;
    uint64_t fillable;  /* by the loser's clouds */
    uint64_t guardable; /* by the winner's king */
    int king;
    uint64_t zone; /* the king's square and those around it */
};

/* Whether each of `flights` can be filled by a different cloud of the loser. */
static bool can_fill(const struct army *loser, uint64_t flights, unsigned used)
{
    if (!flights)
        return true;
    if (bits_count(flights) + bits_count(used) > loser->clouds)
        return false;

    uint64_t flight = bit(bits_pop(&flights));
    uint64_t refused = 0;

    for (int i = 0; i < loser->clouds; i++) {
        if (used >> i & 1 || !(loser->regions[i] & flight) || loser->regions[i] == refused)
            continue;
        if (can_fill(loser, flights, used | 1U << i))
            return true;
        refused = loser->regions[i];
    }
    return false;
}

/* Whether the winner's king and the loser's clouds can deny what is still `open`. */
static bool can_finish(const struct net *net, uint64_t open)
{
    if (open & (bit(net->king) | ~(net->fillable | net->guardable)))
        return false;
    if (can_fill(net->loser, open, 0))
        return true;
    for (uint64_t posts = net->winner->king & ~net->zone & spread_step(KING, open); posts;)
        if (can_fill(net->loser, open & ~king_attacks(bits_pop(&posts)), 0))
            return true;
    return false;
}

static uint64_t cloud_attacks(const struct net *net, int index)
{
    enum piece piece = net->winner->pieces[index];
    uint64_t region = net->winner->regions[index];

    return spread_step(piece, piece == KNIGHT ? region : spread_flood(piece, region, ~net->walls));
}

/*
 * Places the winner's clouds from `index` on, each on one square, to attack what is `open`.
 * reach[i] is all that the clouds from i on could attack.
 */
static bool can_cover(const struct net *net, const uint64_t *reach, int index, uint64_t open)
{
    enum {
        MAX_PLACED = 3 /* any further clouds are taken to be everywhere at once */
    };

    if (!can_finish(net, open & ~reach[index]))
        return false;
    if (index == MAX_PLACED || !(open & reach[index]))
        return true;

    uint64_t tried = 0;
    for (uint64_t posts = net->winner->regions[index] & ~bit(net->king); posts;) {
        uint64_t hit =
            open & piece_attacks(net->winner->pieces[index], bits_pop(&posts), net->walls);

        if (hit && hit != tried && can_cover(net, reach, index + 1, open & ~hit))
            return true;
        tried = hit ? hit : tried;
    }
    return !tried && can_cover(net, reach, index + 1, open);
}

static bool may_close(const struct sketch *s, uint64_t checked)
{
    enum colour loser = s->fixed.turn, winner = colour_other(loser);
    struct net net = {&s->armies[winner], &s->armies[loser], sketch_walls(s, loser)};
    uint64_t denied = spread_attacks(&s->fixed, winner, net.walls) | s->fixed.by_colour[loser];
    uint64_t reach[MAX_CLOUDS + 1] = {0};

    net.fillable = army_haze(net.loser);
    net.guardable = spread_step(KING, net.winner->king);
    for (int i = net.winner->clouds - 1; i >= 0; i--)
        reach[i] = reach[i + 1] | cloud_attacks(&net, i);
    for (checked &= net.loser->king & (denied | reach[0]); checked;) {
        net.king = bits_pop(&checked);
        net.zone = king_attacks(net.king) | bit(net.king);
        if (can_cover(&net, reach, 0, net.zone & ~denied))
            return true;
    }
    return false;
}

/*
 * A lone piece pins nothing while it checks, and gives no double check without a pawn. So it cannot
 * mate from a square on which a fixed man surely takes it.
 */
bool net_may_close(const struct sketch *s, uint64_t checked)
{
    enum colour loser = s->fixed.turn, winner = colour_other(loser);
    uint64_t pawns = chess_pieces(&s->fixed, winner, PAWN);
    uint64_t pieces = s->fixed.by_colour[winner] & ~pawns;

    if (bits_count(pieces) + s->armies[winner].clouds != 1 || checked & spread_pawns(winner, pawns))
        return may_close(s, checked);

    uint64_t shields = chess_occupied(&s->fixed) | s->armies[WHITE].king | s->armies[BLACK].king |
                       army_haze(&s->armies[loser]);
    uint64_t parried = spread_attacks(&s->fixed, loser, shields);

    if (pieces)
        return !(pieces & parried) && may_close(s, checked);

    struct sketch rest = *s;
    rest.armies[winner].regions[0] &= ~parried;
    return may_close(&rest, checked);
}
