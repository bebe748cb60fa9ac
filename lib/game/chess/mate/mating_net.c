#include "lib/game/chess/mate/mating_net.h"

#include "lib/game/chess/mate/setwise.h"

/* A mate in the making, with the loser's king on one square. */
struct mating_net {
    const struct abstract_side *winner, *loser;
    uint64_t walls;
    uint64_t fillable;  /* by the loser's roamers */
    uint64_t guardable; /* by the winner's king */
    int king;
    uint64_t zone; /* the king's square and those around it */
};

/* Whether each of `flights` can be filled by a different roamer of the loser. */
static bool can_fill(const struct abstract_side *loser, uint64_t flights, unsigned used)
{
    if (!flights)
        return true;
    if (bits_count(flights) + bits_count(used) > loser->roamers)
        return false;

    uint64_t flight = bit(bits_pop(&flights));
    uint64_t refused = 0;

    for (int i = 0; i < loser->roamers; i++) {
        if (used >> i & 1 || !(loser->regions[i] & flight) || loser->regions[i] == refused)
            continue;
        if (can_fill(loser, flights, used | 1U << i))
            return true;
        refused = loser->regions[i];
    }
    return false;
}

/* Whether the winner's king and the loser's roamers can deny what is still `open`. */
static bool can_finish(const struct mating_net *net, uint64_t open)
{
    if (open & (bit(net->king) | ~(net->fillable | net->guardable)))
        return false;
    if (can_fill(net->loser, open, 0))
        return true;
    for (uint64_t posts = net->winner->king & ~net->zone & setwise_step(KING, open); posts;)
        if (can_fill(net->loser, open & ~king_attacks(bits_pop(&posts)), 0))
            return true;
    return false;
}

static uint64_t roamer_attacks(const struct mating_net *net, int index)
{
    enum piece piece = net->winner->pieces[index];
    uint64_t region = net->winner->regions[index];

    return setwise_step(piece,
                        piece == KNIGHT ? region : setwise_flood(piece, region, ~net->walls));
}

/*
 * Places the winner's roamers from `index` on, each on one square, to attack what is `open`.
 * reach[i] is all that the roamers from i on could attack.
 */
static bool can_cover(const struct mating_net *net, const uint64_t *reach, int index, uint64_t open)
{
    enum {
        MAX_PLACED = 3 /* any further roamers are taken to be everywhere at once */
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

static bool is_possible(const struct abstract_position *s, uint64_t checked)
{
    enum colour loser = s->fixed.turn, winner = colour_other(loser);
    struct mating_net net = {&s->sides[winner], &s->sides[loser],
                             abstract_position_blockers(s, loser)};
    uint64_t denied = setwise_attacks(&s->fixed, winner, net.walls) | s->fixed.by_colour[loser];
    uint64_t reach[MAX_ROAMERS + 1] = {0};

    net.fillable = abstract_side_roaming_squares(net.loser);
    net.guardable = setwise_step(KING, net.winner->king);
    for (int i = net.winner->roamers - 1; i >= 0; i--)
        reach[i] = reach[i + 1] | roamer_attacks(&net, i);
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
bool mating_net_is_possible(const struct abstract_position *s, uint64_t checked)
{
    enum colour loser = s->fixed.turn, winner = colour_other(loser);
    uint64_t pawns = chess_pieces(&s->fixed, winner, PAWN);
    uint64_t pieces = s->fixed.by_colour[winner] & ~pawns;

    if (bits_count(pieces) + s->sides[winner].roamers != 1 ||
        checked & setwise_pawns(winner, pawns))
        return is_possible(s, checked);

    uint64_t shields = chess_occupied(&s->fixed) | s->sides[WHITE].king | s->sides[BLACK].king |
                       abstract_side_roaming_squares(&s->sides[loser]);
    uint64_t parried = setwise_attacks(&s->fixed, loser, shields);

    if (pieces)
        return !(pieces & parried) && is_possible(s, checked);

    struct abstract_position rest = *s;
    rest.sides[winner].regions[0] &= ~parried;
    return is_possible(&rest, checked);
}
