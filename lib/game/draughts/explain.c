#include "lib/game/draughts/explain.h"

#include <stdlib.h>

PLURAL_MESSAGE(MSG_OR_MORE_MOVES, " or {count} more", " or {count} more");
MESSAGE(MSG_TWO_MOVES_FIT, "two moves fit: {moves}");
MESSAGE(MSG_SEVERAL_MOVES_FIT, "several moves fit: {moves}");
MESSAGE(MSG_MOST_PIECES_COMPULSORY,
        "the capture of the most pieces is compulsory, {most} and not {taken}: {moves}");
MESSAGE(MSG_KING_LANDS_BADLY, "the king must land where it can go on capturing: {moves} (--set "
                              "king-landing=any allows any free square)");
MESSAGE(MSG_CAPTURE_MUST_GO_ON, "the capture must go on: {moves}");
MESSAGE(MSG_NO_SUCH_CAPTURE,
        "no capture leads from {from} to {to}, and one is compulsory: {moves}");
MESSAGE(MSG_CAPTURE_COMPULSORY, "a capture is compulsory: {moves}");
MESSAGE(MSG_OVER_WITHOUT_MOVE, "the game is over: {side} has no move");
MESSAGE(MSG_OVER_WITHOUT_PIECES, "the game is over: {side} has no pieces");
MESSAGE(MSG_SQUARE_IS_OCCUPIED, "{square} is occupied");
MESSAGE(MSG_NOTHING_ON_PATH, "there is nothing to capture on that path");
MESSAGE(MSG_MAN_STEPS_BACKWARD, "a man cannot step backward");
MESSAGE(MSG_MAN_CAPTURES_BACKWARD, "a man cannot capture backward in this game");
MESSAGE(MSG_KING_DOES_NOT_FLY, "a king moves only one square in this game");
MESSAGE(MSG_KING_IS_BLOCKED, "the king's way from {from} to {to} is blocked");
MESSAGE(MSG_NO_STEP_OR_CAPTURE,
        "the {piece} on {from} cannot reach {to}, and has nothing to capture");
MESSAGE(MSG_NO_MOVE_FROM_FILE, "no legal move leads from the {file}-file to {square}");
MESSAGE(MSG_PIECE_OF_OPPONENT, "the piece on {square} is {owner}'s, and it is {side}'s move");
MESSAGE(MSG_NO_PIECE_ON_SQUARE, "there is no piece on {square}");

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

/* Sets *out to "a, b or c". */
static void name_moves(const struct draughts *b, const struct move *moves, size_t count,
                       struct message *out)
{
    struct buffer text = {0};

    message_clear(out);
    for (size_t i = 0; i < count && i < MAX_NAMED; i++) {
        buffer_clear(&text);
        path_write(b, moves[i], STYLE_LONG, &text);
        message_append_item(out, LIST_OR, i, count, &text);
    }
    if (count > MAX_NAMED)
        message_append(out, MSG_OR_MORE_MOVES, count - MAX_NAMED);
    buffer_free(&text);
}

void explain_ambiguous_path(const struct draughts *b, const struct move *moves, size_t count,
                            struct finding *why)
{
    struct message names;

    name_moves(b, moves, count, &names);
    finding_set(why, FINDING_AMBIGUOUS_MOVE, count == 2 ? MSG_TWO_MOVES_FIT : MSG_SEVERAL_MOVES_FIT,
                &names);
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
    struct message legal;

    name_moves(b, moves, count, &legal);
    if (comparison.pieces_taken)
        finding_set(why, FINDING_ILLEGAL_MOVE, MSG_MOST_PIECES_COMPULSORY,
                    bits_count(moves[0].taken), comparison.pieces_taken, &legal);
    else if (lands_badly)
        finding_set(why, FINDING_ILLEGAL_MOVE, MSG_KING_LANDS_BADLY, &legal);
    else if (comparison.stops_short)
        finding_set(why, FINDING_ILLEGAL_MOVE, MSG_CAPTURE_MUST_GO_ON, &legal);
    else if (path_jumps(b, path))
        finding_set(why, FINDING_ILLEGAL_MOVE, MSG_NO_SUCH_CAPTURE,
                    name_of(b, path->squares[0]).text,
                    name_of(b, path->squares[path->length - 1]).text, &legal);
    else
        finding_set(why, FINDING_ILLEGAL_MOVE, MSG_CAPTURE_COMPULSORY, &legal);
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
        finding_set(why, FINDING_ILLEGAL_MOVE, MSG_SQUARE_IS_OCCUPIED, name_of(b, to).text);
    else if (draughts_steps(b, from) & bit(to))
        finding_set(why, FINDING_ILLEGAL_MOVE, MSG_NOTHING_ON_PATH);
    else if (!king && ranks == 1 && files == 1)
        finding_set(why, FINDING_ILLEGAL_MOVE, MSG_MAN_STEPS_BACKWARD);
    else if (!king && ranks == 2 && files == 2 && has_enemy_between(b, from, to))
        finding_set(why, FINDING_ILLEGAL_MOVE, MSG_MAN_CAPTURES_BACKWARD);
    else if (king && !b->rules->kings_fly && files == ranks)
        finding_set(why, FINDING_ILLEGAL_MOVE, MSG_KING_DOES_NOT_FLY);
    else if (king && files == ranks)
        finding_set(why, FINDING_ILLEGAL_MOVE, MSG_KING_IS_BLOCKED, name_of(b, from).text,
                    name_of(b, to).text);
    else
        finding_set(why, FINDING_ILLEGAL_MOVE, MSG_NO_STEP_OR_CAPTURE,
                    piece_word(king ? DRAUGHTS_KING : MAN), name_of(b, from).text,
                    name_of(b, to).text);
}

void explain_short_form(const struct draughts *b, int file, int to, struct finding *why)
{
    struct move moves[MAX_MOVES];
    size_t count = draughts_list_moves(b, moves);

    if (count && moves[0].taken) {
        struct message legal;

        name_moves(b, moves, count, &legal);
        finding_set(why, FINDING_ILLEGAL_MOVE, MSG_CAPTURE_COMPULSORY, &legal);
    } else {
        finding_set(why, FINDING_ILLEGAL_MOVE, MSG_NO_MOVE_FROM_FILE, (char)('a' + file),
                    draughts_name(b->rules, to, true).text);
    }
}

void explain_path(const struct draughts *b, const struct draughts_path *path, struct finding *why)
{
    struct move moves[MAX_MOVES];
    size_t count = draughts_list_moves(b, moves);
    int from = path->squares[0];

    if (count == 0)
        finding_set(why, FINDING_ILLEGAL_MOVE,
                    b->by_colour[b->turn] ? MSG_OVER_WITHOUT_MOVE : MSG_OVER_WITHOUT_PIECES,
                    colour_word(b->turn));
    else if (b->by_colour[colour_other(b->turn)] & bit(from))
        finding_set(why, FINDING_ILLEGAL_MOVE, MSG_PIECE_OF_OPPONENT, name_of(b, from).text,
                    colour_word(colour_other(b->turn)), colour_word(b->turn));
    else if (!(b->by_colour[b->turn] & bit(from)))
        finding_set(why, FINDING_ILLEGAL_MOVE, MSG_NO_PIECE_ON_SQUARE, name_of(b, from).text);
    else if (moves[0].taken)
        explain_capture(b, path, moves, count, why);
    else
        explain_step(b, from, path->squares[path->length - 1], why);
}
