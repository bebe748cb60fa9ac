/* Adds members to a JSON object that is being written at the end of a buffer. */
#ifndef FORMATS_RECORD_EXPORT_JSON_MEMBERS_H
#define FORMATS_RECORD_EXPORT_JSON_MEMBERS_H

#include "lib/game/game.h"

/* Adds a comma, unless a list or an object has only just begun. */
void json_member_separate(struct buffer *out);

/* The value is for the caller to add. */
void json_member_key(struct buffer *out, const char *key);

/* As in every table, what is empty is null. */
void json_member_text(struct buffer *out, const char *key, struct slice text);

void json_member_int(struct buffer *out, const char *key, int64_t value);

/* Null for a NULL `pos`. */
void json_member_fen(struct buffer *out, const char *key, const struct position *pos);

#endif
