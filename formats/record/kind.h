/* Works out a record's kind, which is the game that it holds: chess, Russian draughts and so on. */
#ifndef FORMATS_RECORD_KIND_H
#define FORMATS_RECORD_KIND_H

#include "formats/record/edits.h"
#include "lib/game/game.h"

enum {
    MAX_KIND_GUESSES = 3
};

/*
 * False if no tag names a game. Otherwise *game is it; or NULL, and *tag is the one that names a
 * game that we do not know.
 */
bool kind_from_tags(const struct record *record, const struct game **game, const struct tag **tag);

/* Names the game that `tag` stands for, such as "Frisian draughts"; NULL if there is no name. */
const struct message_code *kind_unknown_title(const struct tag *tag);

/* The games that the FEN and the moves look like, likeliest first. None if there are neither. */
size_t kind_guesses(const struct record *record, const struct game *out[MAX_KIND_GUESSES]);

/* A record with no moves, such as a forfeit, is of the kind of its event's game before it. */
struct previous_kind {
    const struct game *game; /* NULL if there is none */
    uint64_t event_hash;
};

/* False, with *out as it was, for a record that does not show its kind. */
bool kind_remember(const struct record *record, struct previous_kind *out);

/* The previous game's kind if `record` is of its event and does not disown it; otherwise NULL. */
const struct game *kind_from_previous(const struct record *record,
                                      struct previous_kind previous_kind);

/* The tag that holds the game's `tag_value`. */
static inline const char *kind_tag(const struct game *game)
{
    return game->family == FAMILY_CHESS ? "Variant" : "GameType";
}

/* What that tag says where it must name the game, even the default one. */
static inline const char *kind_tag_value(const struct game *game)
{
    return game->tag_value ? game->tag_value : "Standard";
}

/* Whether a FEN tag goes with [SetUp "1"], as PGN demands and PDN does not. */
static inline bool kind_needs_setup_tag(const struct game *game)
{
    return game->family == FAMILY_CHESS;
}

/* Makes the tags name `game`, and keeps one that named another as Recorded…. */
void kind_write_tags(const struct game *game, struct edits *edits);

/*
 * Makes a record with no moves be read as `game`, whatever stands before it. The default game is
 * only ever assumed for such a record, so for that the tag says no more than "unknown".
 */
void kind_write_assumed(const struct game *game, struct edits *edits);

#endif
