/*
 * One game in memory, to build or change. The game is its record: every change is an edit of the
 * text, which is then read again; only of a move that follows another, no more is read than the
 * move. A change that fails leaves the game as it was.
 */
#ifndef CMD_SERVICE_RECORD_GAME_RECORD_H
#define CMD_SERVICE_RECORD_GAME_RECORD_H

#include "cmd/service/adjudicate/adjudication.h"
#include "formats/record/single_record.h"

/* All zeros is ready for game_record_read() or game_record_start(). */
struct game_record {
    struct single_record *single;
    const struct game *fallback; /* its kind, if it has no moves and no tag to tell */
    char *text;                  /* the record, if `single` holds other text too; else NULL */
    bool is_being_played;        /* the last change was game_record_play() */
};

/* Takes the first game of `text`, sound or not. `fallback` may be NULL. */
bool game_record_read(struct game_record *game, struct slice text, const struct game *fallback,
                      struct finding *why);

/* A game of no moves, from `fen`, or from the start if that is NULL. Fails unless it is sound. */
bool game_record_start(struct game_record *game, const struct game *kind, const char *fen,
                       struct finding *why);

/* Valid until the next change. */
static inline const struct reading *game_record_reading(const struct game_record *game)
{
    return &game->single->reading;
}

/* The record as a string, valid as long. */
static inline const char *game_record_text(const struct game_record *game)
{
    return game->text ? game->text : game->single->text.data;
}

/* A NULL `value` removes the tag. The closing result follows the Result tag. */
bool game_record_set_tag(struct game_record *game, const char *name, const char *value,
                         struct finding *why);

/* Adds a move, or one of the game's commands, to a sound game that has no result. */
bool game_record_play(struct game_record *game, struct slice words, struct finding *why);

/*
 * Adjudicates the game by its record alone, and writes the ruling into it. *ruling has no proof or
 * names, and *overruled says whether the record had another result.
 */
bool game_record_adjudicate(struct game_record *game, struct ruling *ruling, bool *overruled,
                            struct finding *why);

void game_record_free(struct game_record *game);

#endif
