#include "lib/game/line.h"

#include <stdlib.h>

#include "lib/base/array.h"

void line_start(struct line *line, const struct position *start)
{
    line->start = *start;
    line->end = *start;
    line->count = 0;
    line->change_count = 0;
}

bool line_play(struct line *line, struct move move)
{
    if (!ARRAY_RESERVE(line->moves, line->capacity, line->count + 1))
        return false;
    line->moves[line->count++] = move;
    position_play(&line->end, move);
    return true;
}

bool line_add_change(struct line *line, const struct position *after)
{
    size_t index = line->change_count;

    if (index && line->changes[index - 1].ply == line->count)
        index--;
    if (!ARRAY_RESERVE(line->changes, line->change_capacity, index + 1))
        return false;
    line->changes[index] = (struct position_change){line->count, *after};
    line->change_count = index + 1;
    line->end = line->changes[index].after;
    return true;
}

void line_free(struct line *line)
{
    free(line->moves);
    free(line->changes);
    *line = (struct line){0};
}

static void apply_change(struct line_cursor *cursor)
{
    const struct line *line = cursor->line;

    if (cursor->next_change < line->change_count &&
        line->changes[cursor->next_change].ply == cursor->ply)
        cursor->position = line->changes[cursor->next_change++].after;
}

void line_seek(struct line_cursor *cursor, const struct line *line, size_t ply)
{
    if (ply >= line->count) {
        *cursor = (struct line_cursor){line, line->count, line->change_count, line->end};
        return;
    }
    *cursor = (struct line_cursor){.line = line, .position = line->start};
    apply_change(cursor);
    while (cursor->ply < ply)
        line_step(cursor);
}

bool line_step(struct line_cursor *cursor)
{
    if (cursor->ply == cursor->line->count)
        return false;
    position_play(&cursor->position, cursor->line->moves[cursor->ply++]);
    apply_change(cursor);
    return true;
}
