#include "formats/trf/layout.h"

#include <stdlib.h>
#include <utf8proc.h>

#include "formats/trf/match_columns.h"
#include "lib/base/text.h"

enum {
    LARGEST_SHOWN_VALUE = 10 * EVENT_POINT
};

const char *trf_info_code(enum event_info info)
{
    static const char *const codes[INFO_COUNT] = {
        [INFO_NAME] = "012",      [INFO_CITY] = "022",      [INFO_FEDERATION] = "032",
        [INFO_START] = "042",     [INFO_END] = "052",       [INFO_TYPE] = "092",
        [INFO_ARBITER] = "102",   [INFO_DEPUTIES] = "112",  [INFO_CONTROL] = "122",
        [INFO_TYPE_CODE] = "192", [INFO_TIEBREAKS] = "202", [INFO_BOARDS] = "352",
    };

    return codes[info];
}

const struct trf_text_field trf_text_fields[TRF_TEXT_FIELD_COUNT] = {
    [TRF_TITLE] = {offsetof(struct player, title), 11, 13},
    [TRF_NAME] = {offsetof(struct player, name), 15, 47},
    [TRF_FEDERATION] = {offsetof(struct player, federation), 54, 56},
    [TRF_ID] = {offsetof(struct player, id), 58, 68},
    [TRF_BORN] = {offsetof(struct player, born), 70, 79},
    [TRF_CLUB] = {offsetof(struct player, club), 0, 0},
};

const char *trf_text_get(const struct player *player, const struct trf_text_field *field)
{
    const char *text;

    memcpy(&text, (const char *)player + field->offset, sizeof(text));
    return text;
}

void trf_text_set(struct player *player, const struct trf_text_field *field, const char *text)
{
    memcpy((char *)player + field->offset, &text, sizeof(text));
}

struct slice trf_cut(struct slice text, int width)
{
    text = slice_trim(text);

    struct slice rest = text;
    for (; rest.len && width > 0; width--)
        text_next(&rest);
    return slice_trim(slice_take(text, text.len - rest.len));
}

struct slice trf_text_cut(const struct trf_text_field *field, struct slice text)
{
    return trf_cut(text, field->first ? field->last - field->first + 1 : 0);
}

const struct trf_point_key trf_point_keys[TRF_POINT_KEY_COUNT] = {
    {"WW", offsetof(struct point_system, win)},
    {"BW", offsetof(struct point_system, black_win)},
    {"WD", offsetof(struct point_system, draw)},
    {"BD", offsetof(struct point_system, black_draw)},
    {"WL", offsetof(struct point_system, loss)},
    {"BL", offsetof(struct point_system, black_loss)},
    {"FW", offsetof(struct point_system, forfeit_win)},
    {"FL", offsetof(struct point_system, forfeit_loss)},
    {"ZPB", offsetof(struct point_system, zero_bye)},
    {"HPB", offsetof(struct point_system, half_bye)},
    {"FPB", offsetof(struct point_system, full_bye)},
    {"PAB", offsetof(struct point_system, pairing_bye)},
    {"X", offsetof(struct point_system, pending)},
};

event_points trf_point_get(const struct point_system *points, const struct trf_point_key *key)
{
    event_points value;

    memcpy(&value, (const char *)points + key->offset, sizeof(value));
    return value;
}

void trf_point_set(struct point_system *points, const struct trf_point_key *key, event_points value)
{
    memcpy((char *)points + key->offset, &value, sizeof(value));
}

bool trf_points_fit(const struct point_system *points)
{
    for (size_t i = 0; i < TRF_POINT_KEY_COUNT; i++) {
        event_points value = trf_point_get(points, &trf_point_keys[i]);

        if (value < 0 || value > LARGEST_SHOWN_VALUE || value % 10 != 0)
            return false;
    }
    return true;
}

event_points trf_shown_score(const struct event *event, const struct player *player, int round)
{
    bool fit = trf_points_fit(&event->points);

    if (fit && event->matches.games == 1)
        return event_score(event, player, round);

    struct point_system points =
        fit ? event->points : point_system_make(EVENT_POINT, EVENT_POINT / 2, 0);
    event_points score = fit ? event_bonus(event, player, round) : 0;
    for (int column = 1; column <= trf_last_column(event, round); column++)
        score += entry_points(&points, trf_column_entry(event, player->number, column));
    return score;
}

event_points trf_shown_score_with_bye(const struct event *event, const struct player *player,
                                      int round)
{
    if (event_entry(event, player->number, round).kind != ENTRY_PAIRING_BYE)
        return trf_shown_score(event, player, round);
    return trf_shown_score(event, player, round - 1) +
           (trf_points_fit(&event->points) ? event->matches.games * event->points.zero_bye : 0);
}

void trf_compose(struct slice text, struct buffer *out)
{
    utf8proc_uint8_t *composed = NULL;
    utf8proc_ssize_t length = -1;

    if (!trf_is_ascii(text))
        length = utf8proc_map((const utf8proc_uint8_t *)text.data, (utf8proc_ssize_t)text.len,
                              &composed, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
    buffer_add(out, length < 0 ? text : (struct slice){(const char *)composed, (size_t)length});
    free(composed);
}

bool trf_is_ascii(struct slice text)
{
    for (size_t i = 0; i < text.len; i++)
        if ((unsigned char)text.data[i] >= 0x80)
            return false;
    return true;
}
