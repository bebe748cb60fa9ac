/* The games of arbiter.h, as calls of the record service. */
#include <stdlib.h>

#include "cmd/api/handles.h"

void arbiter_game_free(struct arbiter_game *game)
{
    if (!game)
        return;
    game_record_free(&game->record);
    buffer_free(&game->answer);
    free(game);
}

struct arbiter_game *api_game_new(struct game_record *record, struct arbiter_error *error)
{
    struct arbiter_game *game = calloc(1, sizeof(*game));

    if (game) {
        game->record = *record;
    } else {
        game_record_free(record);
        api_out_of_memory(error);
    }
    return game;
}

struct arbiter_game *arbiter_game_parse(const char *text, size_t size, struct arbiter_error *error)
{
    struct game_record record = {0};
    struct finding why;

    if (game_record_read(&record, (struct slice){text, size}, NULL, &why))
        return api_game_new(&record, error);
    api_refuse(error, &why);
    return NULL;
}

struct arbiter_game *arbiter_game_new(const char *kind, const char *fen,
                                      struct arbiter_error *error)
{
    const struct game *known = api_game_named(kind, error);
    struct game_record record = {0};
    struct finding why;

    if (!known)
        return NULL;
    if (game_record_start(&record, known, fen, &why))
        return api_game_new(&record, error);
    api_refuse(error, &why);
    game_record_free(&record);
    return NULL;
}

static const struct reading *reading_of(const struct arbiter_game *game)
{
    return game_record_reading(&game->record);
}

const char *arbiter_game_text(const struct arbiter_game *game)
{
    return game_record_text(&game->record);
}

const char *arbiter_game_kind(const struct arbiter_game *game)
{
    const struct game *known = reading_of(game)->game;

    return known ? known->name : "";
}

bool arbiter_game_is_sound(const struct arbiter_game *game, struct arbiter_error *fault)
{
    const struct reading *reading = reading_of(game);

    return reading->sound || api_refuse(fault, &reading->fault);
}

const char *arbiter_game_result(const struct arbiter_game *game)
{
    return result_name(reading_of(game)->recorded.result);
}

size_t arbiter_game_plies(const struct arbiter_game *game)
{
    return reading_of(game)->line.count;
}

static const char *answer(struct arbiter_game *game)
{
    const char *text = game->answer.failed ? NULL : buffer_string(&game->answer);

    buffer_clear(&game->answer);
    return text;
}

const char *arbiter_game_tag(struct arbiter_game *game, const char *name)
{
    const struct tag *tag = record_find_tag(reading_of(game)->record, slice_of(name));

    if (!tag)
        return NULL;
    buffer_add(&game->answer, tag->value);
    return answer(game);
}

/* Goes on from the last question where it can, so that a walk through the game is linear. */
static const struct position *position_at(struct arbiter_game *game, size_t ply)
{
    const struct line *line = &reading_of(game)->line;
    struct line_cursor *cursor = &game->cursor;

    if (!cursor->line || cursor->ply > ply || ply == line->count)
        line_seek(cursor, line, ply);
    while (cursor->ply < ply)
        line_step(cursor);
    return &cursor->position;
}

const char *arbiter_game_move(struct arbiter_game *game, size_t ply)
{
    const struct reading *reading = reading_of(game);

    if (ply == 0 || ply > reading->line.count)
        return NULL;
    reading->game->ops->write_move(position_at(game, ply - 1), reading->line.moves[ply - 1],
                                   (struct notation){0}, &game->answer);
    return answer(game);
}

const char *arbiter_game_fen(struct arbiter_game *game, size_t ply)
{
    const struct reading *reading = reading_of(game);

    if (!reading->has_line || ply > reading->line.count)
        return NULL;
    reading->game->ops->write_fen(position_at(game, ply), &game->answer);
    return answer(game);
}

const char *arbiter_game_legal_moves(struct arbiter_game *game)
{
    const struct reading *reading = reading_of(game);
    const struct position *end = &reading->line.end;
    struct move moves[MAX_MOVES];

    if (!reading->has_line)
        return NULL;

    size_t count = reading->game->ops->list_moves(end, moves);
    for (size_t i = 0; i < count; i++) {
        buffer_add_string(&game->answer, i ? " " : "");
        reading->game->ops->write_move(end, moves[i], (struct notation){0}, &game->answer);
    }
    return answer(game);
}

static struct game_record *record_to_change(struct arbiter_game *game)
{
    game->cursor.line = NULL;
    return &game->record;
}

bool arbiter_game_set_tag(struct arbiter_game *game, const char *name, const char *value,
                          struct arbiter_error *error)
{
    struct finding why;

    return game_record_set_tag(record_to_change(game), name, value, &why) ||
           api_refuse(error, &why);
}

bool arbiter_game_play(struct arbiter_game *game, const char *move, struct arbiter_error *error)
{
    struct finding why;

    return game_record_play(record_to_change(game), slice_of(move), &why) ||
           api_refuse(error, &why);
}

bool arbiter_game_adjudicate(struct arbiter_game *game, struct arbiter_ruling *ruling,
                             struct arbiter_error *error)
{
    struct ruling found;
    bool overruled;
    struct finding why;

    if (!game_record_adjudicate(record_to_change(game), &found, &overruled, &why))
        return api_refuse(error, &why);
    if (ruling)
        *ruling = (struct arbiter_ruling){
            .result = result_name(found.result),
            .reason = reason_name(found.reason),
            .article = found.article,
            .end_ply = found.end_ply,
            .overruled = overruled,
        };
    return true;
}
