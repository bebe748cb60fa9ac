/* The reader of arbiter.h, which gives the games of a file, a folder or an archive. */
#include <stdlib.h>

#include "cmd/api/handles.h"
#include "cmd/service/record/game_reader.h"

struct arbiter_reader {
    struct game_reader *games;
};

struct arbiter_reader *arbiter_reader_new(const char *path, struct arbiter_error *error)
{
    struct arbiter_reader *reader = malloc(sizeof(*reader));

    if (reader && (reader->games = game_reader_new(path)))
        return reader;
    free(reader);
    api_out_of_memory(error);
    return NULL;
}

void arbiter_reader_free(struct arbiter_reader *reader)
{
    if (reader)
        game_reader_free(reader->games);
    free(reader);
}

const char *arbiter_reader_file(const struct arbiter_reader *reader)
{
    return game_reader_file(reader->games);
}

enum arbiter_read_status arbiter_reader_next(struct arbiter_reader *reader,
                                             struct arbiter_game **game,
                                             struct arbiter_error *error)
{
    struct game_record record = {0};
    struct finding why;
    enum game_reader_status status = game_reader_next(reader->games, &record, &why);

    *game = status == GAME_READER_GAME ? api_game_new(&record, error) : NULL;
    if (status == GAME_READER_END)
        return ARBITER_READ_END;
    if (status == GAME_READER_FAILED)
        api_refuse(error, &why);
    return *game ? ARBITER_READ_GAME : ARBITER_READ_FAILED;
}
