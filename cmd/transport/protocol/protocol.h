/* The room's protocol, as docs/play.md describes it: events as JSON objects, one a line. */
#ifndef CMD_TRANSPORT_PROTOCOL_PROTOCOL_H
#define CMD_TRANSPORT_PROTOCOL_PROTOCOL_H

#include <jansson.h>

#include "cmd/service/live/room_event.h"

/* With its words in the catalogue's language. The caller owns it. NULL when out of memory. */
json_t *protocol_event(const struct room_event *event, const struct catalogue *catalogue);

/* Adds the object on one line, with its end. NULL sets `out->failed`. */
void protocol_write(const json_t *object, struct buffer *out);

/* NULL unless `line` is a JSON object. */
json_t *protocol_parse(struct slice line);

/* A string member, or item; empty if it is missing or something else. */
struct slice protocol_text(const json_t *object, const char *key);
struct slice protocol_item(const json_t *array, size_t index);

/* Make a JSON string that is fit to print, of any bytes or of a message. Empty gives null. */
json_t *protocol_string(struct slice text);
json_t *protocol_sentence(const struct message *message, const struct catalogue *catalogue);

#endif
