/*
 * What the referee says, as the JSON objects of docs/play.md. Whatever anybody is shown comes from
 * one of these, so this is the one place that decides who sees which cards.
 */
#ifndef CMD_PLAY_PROTOCOL_H
#define CMD_PLAY_PROTOCOL_H

#include <jansson.h>

#include "cmd/service/live/referee.h"

struct audience {
    struct speaker speaker;
    bool guards_hands; /* a shared screen: gets the hand of the player to move, and hides it */
};

/* The caller owns each of these, which is NULL when out of memory. */
json_t *protocol_answer(const struct live_game *live, const struct command_result *result,
                        struct audience audience);

/* The same deed, as an event for somebody who did not ask for it. */
json_t *protocol_played(const struct live_game *live, const struct command_result *result,
                        struct audience audience);

/* `text` is a sentence for people, and may be empty. */
json_t *protocol_event(const struct live_game *live, const char *event, struct slice text,
                       struct audience audience);

/* A seat is spared the details of a fatal one, which may quote the game file. */
void protocol_set_error(json_t *message, const struct finding *why, struct audience audience);

/* Adds the object on one line, with its end. A NULL message sets `out->failed`. */
void message_write_json(const json_t *message, struct buffer *out);

/* NULL unless `line` is a JSON object. */
json_t *protocol_parse(struct slice line);

/* A string member; empty if it is missing or something else. */
struct slice protocol_text(const json_t *message, const char *key);
struct slice protocol_item(const json_t *array, size_t index);

/* Makes a JSON string of any bytes, fit to print. An empty text gives null. */
json_t *protocol_string(struct slice text);

#endif
