/* Reads the games of a file, a folder or an archive one at a time, on one thread. */
#ifndef CMD_SERVICE_RECORD_GAME_READER_H
#define CMD_SERVICE_RECORD_GAME_READER_H

#include "cmd/service/record/game_record.h"

struct game_reader;

enum game_reader_status {
    GAME_READER_GAME,
    GAME_READER_END,
    GAME_READER_FAILED, /* the rest of that file is lost; the next call goes on to the next file */
};

/* Copies `path`. NULL when out of memory. */
struct game_reader *game_reader_new(const char *path);
void game_reader_free(struct game_reader *reader);

/* Fills *game, which is all zeros, and which the caller frees if it got one. */
enum game_reader_status game_reader_next(struct game_reader *reader, struct game_record *game,
                                         struct finding *why);

/* The same without reading the moves. *record is valid until the next call. */
enum game_reader_status game_reader_next_record(struct game_reader *reader, struct record *record,
                                                struct finding *why);

/* The name of the file of the latest game or failure; empty if there is none. */
const char *game_reader_file(const struct game_reader *reader);

#endif
