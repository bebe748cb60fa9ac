#include "lib/game/draughts/explain.h"

#include <stdlib.h>

enum {
    MAX_NAMED = 4
};

/* How a path stands to the captures of its piece. */
struct path_comparison {
    const struct draughts_path *path;
    int pieces_taken; /* by a complete capture with this path; 0 if there is none */
    bool stops_short; /* a capture lands on its last square and goes on */
};

static struct draughts_name name_of(const struct draughts *b, int square)
{
    return draughts_name(b->rules, square, b->rules->uses_letters);
}

/* Continues the message with "a, b or c". */
static void name_moves(const struct draughts *b, const struct move *moves, size_t count,
                       struct finding *why)
{
    struct buffer text = {0};

    for (size_t i = 0; i < count && i < MAX_NAMED; i++) {
        if (i)
            buffer_add_string(&text, i + 1 == count ? " or " : ", ");
        path_write(b, moves[i], STYLE_LONG, &text);
    }
    if (count > MAX_NAMED)
        buffer_printf(&text, " or %zu more", count - MAX_NAMED);
    legacy_finding_append(why, "%s", buffer_string(&text));
    buffer_free(&text);
}

void explain_ambiguous_path(const struct draughts *b, const struct move *moves, size_t count,
                            struct finding *why)
{
    legacy_finding_set(why, FINDING_AMBIGUOUS_MOVE,
                       "%s moves fit: ", count == 2 ? "two" : "several");
    name_moves(b, moves, count, why);
}

static void compare_route(void *context, const struct capture_route *route)
{
    struct path_comparison *comparison = context;
    const struct draughts_path *path = comparison->path;

    if (path_fits(path, route))
        comparison->pieces_taken = route->length - 1;
    for (int i = 1; i < route->length - 1; i++)
        comparison->stops_short |= route->squares[i] == path->squares[path->length - 1];
}

static struct path_comparison compare(const struct draughts *b, const struct draughts_path *path)
{
    struct path_comparison comparison = {.path = path};

    draughts_each_route(b, bit(path->squares[0]), compare_route, &comparison);
    return comparison;
}

/* A path that is no plain step, of a piece that can capture, was meant as a capture. */
static bool path_jumps(const struct draughts *b, const struct draughts_path *path)
{
    int from = path->squares[0];

    return draughts_capturers(b) & bit(from) && path->length == 2 &&
           !(draughts_steps(b, from) & bit(path->squares[1]));
}

static void explain_capture(const struct draughts *b, const struct draughts_path *path,
                            const struct move *moves, size_t count, struct finding *why)
{
    struct draughts lenient = *b;
    lenient.king_lands_anywhere = true;

    struct path_comparison comparison = compare(b, path);
    bool lands_badly =
        !comparison.pieces_taken && !b->rules->most_pieces && compare(&lenient, path).pieces_taken;
    if (comparison.pieces_taken)
        legacy_finding_append(why, "the capture of the most pieces is compulsory, %d and not %d: ",
                              bits_count(moves[0].taken), comparison.pieces_taken);
    else if (lands_badly)
        legacy_finding_append(why, "the king must land where it can go on capturing: ");
    else if (comparison.stops_short)
        legacy_finding_append(why, "the capture must go on: ");
    else if (path_jumps(b, path))
        legacy_finding_append(why, "no capture leads from %s to %s, and one is compulsory: ",
                              name_of(b, path->squares[0]).text,
                              name_of(b, path->squares[path->length - 1]).text);
    else
        legacy_finding_append(why, "a capture is compulsory: ");
    name_moves(b, moves, count, why);
    if (lands_badly)
        legacy_finding_append(why, " (--set king-landing=any allows any free square)");
}

/* Whether an enemy piece stands midway between two squares. */
static bool has_enemy_between(const struct draughts *b, int from, int to)
{
    int file = (draughts_file(b->rules, from) + draughts_file(b->rules, to)) / 2;
    int rank = (draughts_rank(b->rules, from) + draughts_rank(b->rules, to)) / 2;

    return b->by_colour[colour_other(b->turn)] & bit(draughts_square_at(b->rules, file, rank));
}

static void explain_step(const struct draughts *b, int from, int to, struct finding *why)
{
    int files = abs(draughts_file(b->rules, to) - draughts_file(b->rules, from));
    int ranks = abs(draughts_rank(b->rules, to) - draughts_rank(b->rules, from));
    bool king = b->kings & bit(from);

    if (draughts_occupied(b) & bit(to))
        legacy_finding_append(why, "%s is occupied", name_of(b, to).text);
    else if (draughts_steps(b, from) & bit(to))
        legacy_finding_append(why, "there is nothing to capture on that path");
    else if (!king && ranks == 1 && files == 1)
        legacy_finding_append(why, "a man cannot step backward");
    else if (!king && ranks == 2 && files == 2 && has_enemy_between(b, from, to))
        legacy_finding_append(why, "a man cannot capture backward in this game");
    else if (king && !b->rules->kings_fly && files == ranks)
        legacy_finding_append(why, "a king moves only one square in this game");
    else if (king && files == ranks)
        legacy_finding_append(why, "the king's way from %s to %s is blocked", name_of(b, from).text,
                              name_of(b, to).text);
    else
        legacy_finding_append(why, "the %s on %s cannot reach %s, and has nothing to capture",
                              king ? "king" : "man", name_of(b, from).text, name_of(b, to).text);
}

void explain_short_form(const struct draughts *b, int file, int to, struct finding *why)
{
    struct move moves[MAX_MOVES];
    size_t count = draughts_list_moves(b, moves);

    if (count && moves[0].taken) {
        legacy_finding_set(why, FINDING_ILLEGAL_MOVE, "a capture is compulsory: ");
        name_moves(b, moves, count, why);
    } else {
        legacy_finding_set(why, FINDING_ILLEGAL_MOVE, "no legal move leads from the %c-file to %s",
                           'a' + file, draughts_name(b->rules, to, true).text);
    }
}

void explain_path(const struct draughts *b, const struct draughts_path *path, struct finding *why)
{
    struct move moves[MAX_MOVES];
    size_t count = draughts_list_moves(b, moves);
    int from = path->squares[0];

    legacy_finding_set(why, FINDING_ILLEGAL_MOVE, "%s", "");
    if (count == 0)
        legacy_finding_append(why, "the game is over: %s has no %s", colour_title(b->turn),
                              b->by_colour[b->turn] ? "move" : "pieces");
    else if (b->by_colour[colour_other(b->turn)] & bit(from))
        legacy_finding_append(why, "the piece on %s is %s's, and it is %s's move",
                              name_of(b, from).text, colour_title(colour_other(b->turn)),
                              colour_title(b->turn));
    else if (!(b->by_colour[b->turn] & bit(from)))
        legacy_finding_append(why, "there is no piece on %s", name_of(b, from).text);
    else if (moves[0].taken)
        explain_capture(b, path, moves, count, why);
    else
        explain_step(b, from, path->squares[path->length - 1], why);
}
