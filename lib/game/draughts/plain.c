/* Most moves are a man's step or single jump, which a few shifts decide with no search. */
#include "lib/game/draughts/plain.h"

#include <stdlib.h>

#include "lib/base/compiler.h"
#include "lib/game/draughts/path.h"

/* "c3", on a board of eight rows. */
static ALWAYS_INLINE int read_lettered(const char *name)
{
    unsigned file = (unsigned char)name[0] - (unsigned)'a';
    unsigned row = (unsigned)'8' - (unsigned char)name[1];

    if ((file | row) > 7 || (file + row) % 2 == 0)
        return NO_SQUARE;
    return (int)(row * 4 + row / 2 + file / 2);
}

static ALWAYS_INLINE bool is_sign(char c)
{
    static const bool signs[256] = {['-'] = true, [':'] = true, ['x'] = true};

    return signs[(unsigned char)c];
}

/* Squares with one sign between each two: "c3-d4", "c3:e5:g7", "32-28". */
static ALWAYS_INLINE bool read_path(const struct draughts_rules *rules, struct slice text,
                                    struct draughts_path *path)
{
    if (rules->uses_letters && text.len == strlen("c3-d4")) {
        path->squares[0] = read_lettered(text.data);
        path->squares[1] = read_lettered(text.data + 3);
        path->length = 2;
        return (path->squares[0] | path->squares[1]) >= 0 && is_sign(text.data[2]);
    }
    for (path->length = 0; path->length < MAX_ROUTE; text = slice_drop(text, 1)) {
        int square = draughts_read_square(rules, &text);

        path->squares[path->length++] = square;
        if (square < 0 || text.len == 0)
            return square >= 0 && path->length >= 2;
        if (!is_sign(text.data[0]))
            break;
    }
    return false;
}

/* The squares from which a man could jump, in any direction. `half` is half the board's width. */
static ALWAYS_INLINE uint64_t jumping_squares(uint64_t enemies, uint64_t vacant, int half)
{
    return (vacant << half & enemies) << half | (vacant << (half + 1) & enemies) << (half + 1) |
           (vacant >> half & enemies) >> half | (vacant >> (half + 1) & enemies) >> (half + 1);
}

/* A man's legal step or single jump that crowns nothing. False decides nothing. */
static ALWAYS_INLINE bool find_simple_move(const struct draughts *b, int from, int to,
                                           struct move *out)
{
    const struct draughts_rules *rules = b->rules;
    uint64_t own = b->by_colour[b->turn], enemies = b->by_colour[colour_other(b->turn)];
    uint64_t vacant = rules->squares & ~(own | enemies);
    int half = rules->size / 2;
    int forward = (from - to) * (1 - 2 * (int)b->turn);

    if (!(own & ~b->kings & bit(from)) || !(vacant & ~rules->far_row[b->turn] & bit(to)))
        return false;
    *out = (struct move){0, (uint8_t)from, (uint8_t)to, MAN, MAN, MOVE_ADVANCE, (uint8_t)b->turn};
    if (forward == half || forward == half + 1)
        return own & b->kings ? !draughts_capturers(b)
                              : !(jumping_squares(enemies, vacant, half) & own);

    int distance = rules->men_capture_backward ? abs(forward) : forward;
    out->taken = enemies & bit((from + to) / 2);
    out->flags |= MOVE_CAPTURE;
    return !rules->most_pieces && out->taken &&
           (distance == 2 * half || distance == 2 * half + 2) &&
           !(jumping_squares(enemies ^ out->taken, vacant, half) & bit(to));
}

size_t draughts_play_plain(struct draughts *b, const struct slice *texts, size_t count,
                           struct move *out)
{
    struct draughts_path path;
    size_t played = 0;

    for (; played < count && read_path(b->rules, texts[played], &path); played++) {
        struct move *move = &out[played];

        if (path.length == 2 && find_simple_move(b, path.squares[0], path.squares[1], move)) {
            b->by_colour[b->turn] ^= bit(path.squares[0]) | bit(path.squares[1]);
            b->turn = colour_other(b->turn);
            b->by_colour[b->turn] ^= move->taken;
            b->kings &= ~move->taken;
            b->plies++;
        } else if (path_find(b, &path, move)) {
            draughts_play(b, *move);
        } else {
            break;
        }
    }
    return played;
}
