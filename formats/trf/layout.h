/* The columns, codes and keys of a report file that its reader and its writer share. */
#ifndef FORMATS_TRF_LAYOUT_H
#define FORMATS_TRF_LAYOUT_H

#include "lib/base/buffer.h"
#include "lib/event/event.h"

#define TRF_OWN_PREFIX "### arbiter "

/* Whether it is our line that names a format above 1. The writer makes that anew. */
bool trf_declares_format(struct slice line);

/* The record that holds a piece of the header; NULL when it goes into a line of our own. */
const char *trf_info_code(enum event_info info);

/* A text of the player's record. One that is too long is cut, and repeated in one of our own. */
struct trf_text_field {
    size_t offset;   /* of the string in struct player */
    int first, last; /* columns; both 0 when the record has no place for it */
};

enum {
    TRF_TITLE,
    TRF_NAME,
    TRF_FEDERATION,
    TRF_ID,
    TRF_BORN,
    TRF_CLUB,
    TRF_TEXT_FIELD_COUNT,
};

extern const struct trf_text_field trf_text_fields[TRF_TEXT_FIELD_COUNT];

const char *trf_text_get(const struct player *player, const struct trf_text_field *field);
void trf_text_set(struct player *player, const struct trf_text_field *field, const char *text);
/* The part of `text` that goes into the field's columns. */
struct slice trf_text_cut(const struct trf_text_field *field, struct slice text);
/* At most `width` characters of `text`, without blanks at either end. */
struct slice trf_cut(struct slice text, int width);

/* A value of the point system under its key in an XXS record. */
struct trf_point_key {
    const char *key;
    size_t offset; /* in struct point_system */
};

enum {
    TRF_POINT_KEY_COUNT = 13, /* the last is the value of an unknown result, which XXS lacks */
};

extern const struct trf_point_key trf_point_keys[TRF_POINT_KEY_COUNT];

event_points trf_point_get(const struct point_system *points, const struct trf_point_key *key);
void trf_point_set(struct point_system *points, const struct trf_point_key *key,
                   event_points value);

/* Whether other programs can read these values. If not, the columns hold 1, 1/2 and 0. */
bool trf_points_fit(const struct point_system *points);
/* The points after `round` as the player's record shows them. */
event_points trf_shown_score(const struct event *event, const struct player *player, int round);
/* The same for a round that is still to pair, with the bye that the player's cell has there. */
event_points trf_shown_score_with_bye(const struct event *event, const struct player *player,
                                      int round);

/* Adds `text` with its accents composed, so that a letter takes one column. */
void trf_compose(struct slice text, struct buffer *out);
bool trf_is_ascii(struct slice text);

#endif
