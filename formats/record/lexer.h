/* The scanner's state while it reads one record, and the functions that read each part. */
#ifndef FORMATS_RECORD_LEXER_H
#define FORMATS_RECORD_LEXER_H

#include "formats/record/byte_search.h"
#include "formats/record/record.h"
#include "formats/record/word.h"
#include "lib/base/arena.h"

struct lexer {
    const struct byte_ops *bytes;
    const char *start; /* of the record */
    const char *end;   /* of the text */
    bool needs_more;   /* more text could have changed a decision */

    /* Those of earlier records come first. */
    struct tag *tags;
    size_t first_tag, tag_count, tag_capacity;
    struct token *tokens;
    size_t first_token, token_count, token_capacity;
    struct arena texts;

    struct record record; /* its arrays are not set, since they still move */
    size_t depth;
    const char *next_game; /* where the next game's tags start, once that is found */

    bool failed;
    struct finding failure;
};

/* Each takes what stands at `at`, and returns where that ends. */
const char *lex_game(struct lexer *lx, const char *at);
const char *lex_gap(struct lexer *lx, const char *at);

/* Whether the moves at `at` start again from move 1, so that they are those of another game. */
bool lex_restarts(struct lexer *lx, const char *at);

/* Where the game ends if `tag`, whose name it may have already, is of the next game; or NULL. */
const char *lex_end_before_tag(struct lexer *lx, const struct tag *tag);

/* Whether the last token could be a result. "+/-" and "0-0" are, if nothing follows them. */
bool lex_follows_result(const struct lexer *lx);

/* Reads the tag at `at`, a bracket. False if it is none. */
bool lex_tag(struct lexer *lx, const char *at, struct tag *out, bool *is_loose);

/* Gives the tags of a record in another language their standard names. */
void lex_translate_tags(struct lexer *lx);

/* Whether an export that has broken off goes on at `at` with the next game. */
static inline bool lex_starts_event(const char *at)
{
    return *at == '[' && text_starts(at, "[Event \"");
}

/* Whether `[Name "` stands at `at`, or `[Name value]` with a name of the standard. */
bool lex_starts_tag(const char *at, const char *end);

/* Whether the text ends before `[Name` at `at` could show a value. */
bool lex_may_become_tag(const char *at, const char *end);

/* The end of the comment that opens at `at`. One that was cut off ends where the next game starts.
 */
const char *lex_comment(struct lexer *lx, const char *at, bool *is_open);

/* The end of a result at `at` that can be nothing else, or NULL. */
const char *lex_result(const struct lexer *lx, const char *at);

/* For a game that ended with no such result: takes its last token for one, if it is. */
void lex_last_token_as_result(struct lexer *lx);

/* Whether the text ends in the line of `at`, and so soon that a word or a tag may have been cut. */
bool lexer_in_last_line(const struct lexer *lx, const char *at);

/* Both set `failed` when they do not succeed. */
bool lexer_reserve(struct lexer *lx, size_t tokens);
void lexer_add(struct lexer *lx, enum token_type type, const char *begin, const char *end);

void lexer_out_of_memory(struct lexer *lx);

static inline bool lexer_may_have_tag(const struct lexer *lx, struct slice name)
{
    unsigned hash = tag_name_hash(name);

    return lx->record.tag_names[hash / 64] >> hash % 64 & 1;
}

/* The record so far, until the lexer next adds to it. */
struct record lexer_record(const struct lexer *lx);

#endif
