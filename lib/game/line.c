#include "lib/game/line.h"

#include <stdlib.h>

#include "lib/base/array.h"

void line_start(struct line *line, const struct position *start)
{
    line->start = *start;
    line->end = *start;
    line->count = 0;
    line->interlude_count = 0;
}

bool line_play(struct line *line, struct move move)
{
    if (!ARRAY_RESERVE(line->moves, line->capacity, line->count + 1))
        return false;
    line->moves[line->count++] = move;
    position_play(&line->end, move);
    return true;
}

bool line_interrupt(struct line *line, const struct position *after)
{
    size_t index = line->interlude_count;

    if (index && line->interludes[index - 1].ply == line->count)
        index--;
    if (!ARRAY_RESERVE(line->interludes, line->interlude_capacity, index + 1))
        return false;
    line->interludes[index] = (struct interlude){line->count, *after};
    line->interlude_count = index + 1;
    line->end = line->interludes[index].after;
    return true;
}

void line_free(struct line *line)
{
    free(line->moves);
    free(line->interludes);
    *line = (struct line){0};
}

static void take_interlude(struct line_cursor *cursor)
{
    const struct line *line = cursor->line;

    if (cursor->next_interlude < line->interlude_count &&
        line->interludes[cursor->next_interlude].ply == cursor->ply)
        cursor->position = line->interludes[cursor->next_interlude++].after;
}

void line_seek(struct line_cursor *cursor, const struct line *line, size_t ply)
{
    if (ply >= line->count) {
        *cursor = (struct line_cursor){line, line->count, line->interlude_count, line->end};
        return;
    }
    *cursor = (struct line_cursor){.line = line, .position = line->start};
    take_interlude(cursor);
    while (cursor->ply < ply)
        line_step(cursor);
}

bool line_step(struct line_cursor *cursor)
{
    if (cursor->ply == cursor->line->count)
        return false;
    position_play(&cursor->position, cursor->line->moves[cursor->ply++]);
    take_interlude(cursor);
    return true;
}
