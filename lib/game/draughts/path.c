#include "lib/game/draughts/path.h"

#include "lib/base/text.h"
#include "lib/game/draughts/explain.h"
#include "lib/game/draughts/routes.h"

MESSAGE(MSG_NO_DRAUGHTS_MOVE, "this cannot be read as a draughts move");
MESSAGE(MSG_MOVE_IS_MISSING, "the move is missing");
MESSAGE(MSG_NOT_A_PLAYING_SQUARE, "{square} is not a playing square");

enum {
    MAX_MATCHES = 6
};

/* The captures that a path may mean. */
struct path_matches {
    const struct draughts_path
        *path; /* NULL when only the length of the longest capture is wanted */
    int least_length;
    int longest;
    bool whole; /* the path is all of their route; such matches put out the others */
    struct move moves[MAX_MATCHES];
    size_t count;
};

bool path_fits(const struct draughts_path *path, const struct capture_route *route)
{
    int next = 1;

    if (path->squares[0] != route->move.from || path->squares[path->length - 1] != route->move.to)
        return false;
    for (int i = 1; i < route->length - 1 && next < path->length - 1; i++)
        next += route->squares[i] == path->squares[next];
    return next == path->length - 1;
}

static void match_route(void *context, const struct capture_route *route)
{
    struct path_matches *m = context;

    if (route->length > m->longest)
        m->longest = route->length;
    if (!m->path || route->length < m->least_length || !path_fits(m->path, route))
        return;

    bool whole = route->length == m->path->length;
    if (m->whole && !whole)
        return;
    if (whole && !m->whole)
        m->count = 0;
    m->whole = whole;
    for (size_t i = 0; i < m->count; i++)
        if (move_equal(m->moves[i], route->move))
            return;
    if (m->count < MAX_MATCHES)
        m->moves[m->count++] = route->move;
}

/* Leaves in *m every legal move that `path` may mean. */
static void match(const struct draughts *b, const struct draughts_path *path,
                  struct path_matches *m)
{
    int from = path->squares[0];
    int to = path->squares[path->length - 1];
    uint64_t capturers = draughts_capturers(b);

    m->count = 0;
    if (!capturers) {
        if (path->length == 2 && b->by_colour[b->turn] & bit(from) &&
            draughts_steps(b, from) & bit(to))
            m->moves[m->count++] = draughts_step(b, from, to);
        return;
    }

    m->path = NULL;
    m->longest = 0;
    m->whole = false;
    if (b->rules->most_pieces)
        draughts_each_route(b, capturers, match_route, m);
    m->path = path;
    m->least_length = m->longest;
    draughts_each_route(b, capturers & bit(from), match_route, m);
}

/* Books shorten c3-d4 to cd4. That leaves the rank to be found. */
static bool read_short_form(const struct draughts *b, struct slice text, struct move *out,
                            struct finding *why)
{
    int file = ascii_lower(notation_plain_sign(text_next(&text))) - 'a';

    if (!slice_skip(&text, ":"))
        slice_skip(&text, "x");

    bool lettered = text.len && !ascii_is_digit(text.data[0]);
    int to = draughts_read_square(b->rules, &text);
    if (file < 0 || file > 7 || !lettered || to < 0 || text.len)
        return finding_set(why, FINDING_UNREADABLE_MOVE, MSG_NO_DRAUGHTS_MOVE);

    struct move moves[MAX_MOVES];
    size_t legal = draughts_list_moves(b, moves);
    size_t count = 0;
    for (size_t i = 0; i < legal; i++)
        if (moves[i].to == to && draughts_file(b->rules, moves[i].from) == file)
            moves[count++] = moves[i];
    if (count == 1)
        *out = moves[0];
    else if (why && count)
        explain_ambiguous_path(b, moves, count, why);
    else if (why)
        explain_short_form(b, file, to, why);
    return count == 1;
}

/* "3228": two numbers of two digits with no sign. */
static bool read_unsigned(const struct draughts_rules *rules, struct slice text,
                          struct draughts_path *path)
{
    int64_t both;

    if (text.len != 4 || !ascii_is_digit(text.data[0]) || !slice_to_int(text, 0, 9999, &both))
        return false;
    path->squares[0] = draughts_square_numbered(rules, (int)both / 100);
    path->squares[1] = draughts_square_numbered(rules, (int)both % 100);
    path->length = 2;
    return path->squares[0] >= 0 && path->squares[1] >= 0;
}

/* What stands between squares, and the marks that may follow the last. */
static void skip_signs(struct slice *text)
{
    for (struct slice rest = *text; rest.len; *text = rest) {
        char sign = notation_plain_sign(text_next(&rest));

        if (!sign || !strchr("-x +#!?", sign))
            return;
    }
}

/* A name that is no playing square is left in *astray. */
static bool read_squares(const struct draughts_rules *rules, struct slice text,
                         struct draughts_path *path, struct slice *off_board)
{
    if (read_unsigned(rules, text, path))
        return true;
    for (path->length = 0; text.len; skip_signs(&text)) {
        const char *name = text.data;
        int square = draughts_read_square(rules, &text);

        if (square == NOT_A_SQUARE_NAME || path->length == MAX_ROUTE)
            return false;
        if (square == NO_SQUARE && !off_board->len)
            *off_board = slice_between(name, text.data);
        path->squares[path->length++] = square;
    }
    return path->length >= 2;
}

bool path_read(const struct draughts *b, struct slice text, struct move *out, struct finding *why)
{
    struct draughts_path path;
    struct slice off_board = {0};
    struct path_matches m;

    if (text.len == 0)
        return finding_set(why, FINDING_UNREADABLE_MOVE, MSG_MOVE_IS_MISSING);
    if (!read_squares(b->rules, text, &path, &off_board))
        return read_short_form(b, text, out, why);
    if (off_board.len)
        return finding_set(why, FINDING_ILLEGAL_MOVE, MSG_NOT_A_PLAYING_SQUARE, off_board);

    match(b, &path, &m);
    if (m.count == 1)
        *out = m.moves[0];
    else if (why && m.count)
        explain_ambiguous_path(b, m.moves, m.count, why);
    else if (why)
        explain_path(b, &path, why);
    return m.count == 1;
}

bool path_find(const struct draughts *b, const struct draughts_path *path, struct move *out)
{
    struct path_matches m;

    match(b, path, &m);
    if (m.count == 1)
        *out = m.moves[0];
    return m.count == 1;
}

static void follow_first_route(const struct draughts *b, struct move move,
                               struct draughts_path *path)
{
    struct route route;

    path->length = 0;
    if (!draughts_list_routes(b, move, &route, 1))
        return;
    path->squares[path->length++] = route.from;
    for (size_t i = 0; i < route.jump_count; i++)
        path->squares[path->length++] = route.jumps[i].to;
}

static bool ends_suffice(const struct draughts *b, const struct draughts_path *ends,
                         struct move move)
{
    struct path_matches m;

    match(b, ends, &m);
    return m.count == 1 && move_equal(m.moves[0], move);
}

void path_write(const struct draughts *b, struct move move, enum move_style style,
                struct buffer *out)
{
    struct draughts_path path = {{move.from, move.to}, 2};
    bool in_letters = b->rules->uses_letters && style != STYLE_NUMERIC;
    const char *sign = !move.taken ? "-" : b->rules->capture_sign == ':' && in_letters ? ":" : "x";

    if (move.taken && (style == STYLE_LONG || style == STYLE_UCI || !ends_suffice(b, &path, move)))
        follow_first_route(b, move, &path);
    for (int i = 0; i < path.length; i++) {
        buffer_add_string(out, i ? sign : "");
        buffer_add_string(out, draughts_name(b->rules, path.squares[i], in_letters).text);
    }
}
