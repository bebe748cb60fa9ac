/*
 * A reading is a scanned record (record.h) interpreted under the rules of its game: which game that
 * is, the rule set, the legal moves of the main line, the first fault and the result.
 */
#ifndef FORMATS_RECORD_READING_H
#define FORMATS_RECORD_READING_H

#include "formats/record/record.h"
#include "lib/base/result.h"
#include "lib/game/line.h"
#include "lib/judge/termination.h"
#include "lib/ruleset/ruleset.h"

/* The options that override what a record says. Each may be NULL. */
struct reading_options {
    const struct game *game;
    const struct rules_request *rules;
    /* For a record with no moves, if nothing else names its game; NULL for chess. */
    const struct game *fallback;
};

enum kind_source {
    KIND_FROM_OPTION,
    KIND_FROM_TAG,
    KIND_FROM_MOVES, /* or from the shape of its FEN */
    KIND_UNKNOWN,    /* a record with no moves */
};

/* All zeros is ready for reading_read(), which keeps the memory of the game before. */
struct reading {
    const struct record *record;
    const struct game *game; /* NULL for a game that we do not know */
    enum kind_source kind_source;
    enum letters letters;
    const struct ruleset *rules; /* never NULL; chess's for a game that we do not know */
    const struct cached_rules *cached_rules; /* which holds them, with their Rules tag */

    bool has_line;         /* false for an unknown game or a bad set-up; line.count is then 0 */
    struct line line;      /* the main line, as far as it is legal */
    uint32_t *move_tokens; /* for each of its moves, the index of the token */

    bool sound;
    struct finding fault; /* why not */
    size_t fault_token;   /* where the main line stops: token_count if it is sound */

    /* The Result tag, else the closing result; a win for White is one for the White tag. */
    struct outcome recorded;
    bool black_scores_first; /* the record spells its results the other way round */

    bool has_foreign_letter; /* some move starts outside ASCII */
    size_t move_token_capacity;
    struct rules_cache *rules_cache;
};

/*
 * Borrows `record`. Warnings about the set-up and the Rules tag go to `sink`, which may be NULL;
 * a fault does not. False when out of memory.
 */
bool reading_read(struct reading *reading, const struct record *record,
                  const struct reading_options *options, const struct sink *sink);

void reading_free(struct reading *reading);

/* `recorded`, as a forfeit too if Termination says so and the players have not both moved. */
struct outcome reading_outcome(const struct reading *reading);

/* What `text`, the value of a tag such as Termination, says of how this game ended. */
static inline enum termination reading_termination(const struct reading *r, struct slice text)
{
    if (text.len == 0)
        return TERMINATION_NORMAL;
    return termination_parse_of(text, record_tag(r->record, "White"),
                                record_tag(r->record, "Black"));
}

/* A result that the record spells as `text`, such as another tag's, turned White first. */
bool reading_parse_result(const struct reading *reading, struct slice text, struct outcome *out);

/* `result` as this record would spell it: in its order, and with its points for a win. */
const char *reading_spell_result(const struct reading *reading, enum result result);

/* Walks the main line's comments after one move. */
struct comment_cursor {
    const struct record *record;
    size_t token;
};

/* Those after the move `ply`, from 1; 0 gives those before the first move. */
struct comment_cursor reading_comments(const struct reading *reading, size_t ply);
bool comment_cursor_next(struct comment_cursor *cursor, struct slice *comment);

/* The token of the main line's move `ply`, from 1. Past the last legal one, `fault_token`. */
size_t reading_token(const struct reading *reading, size_t ply);

/* Adds "23...Nd7": the main line's move `ply`, from 1, as written. */
void reading_write_label(const struct reading *reading, size_t ply, struct buffer *out);

#endif
