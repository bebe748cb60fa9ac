#include "formats/trf/writer.h"

#include "formats/trf/layout.h"
#include "lib/base/text.h"

void trf_write_text(struct slice text, struct buffer *out)
{
    struct buffer composed = {0};

    trf_compose(text, &composed);
    text_add_printable(out, buffer_slice(&composed));
    out->failed |= composed.failed;
    buffer_free(&composed);
}

void trf_write_padded(struct slice text, int width, bool to_right, struct buffer *out)
{
    struct buffer written = {0};
    size_t padding = (size_t)width;

    trf_write_text(text, &written);

    struct slice cut = trf_cut(buffer_slice(&written), width);
    for (struct slice rest = cut; rest.len; padding--)
        text_next(&rest);
    buffer_add_repeated(out, ' ', to_right ? padding : 0);
    buffer_add(out, cut);
    buffer_add_repeated(out, ' ', to_right ? 0 : padding);
    out->failed |= written.failed;
    buffer_free(&written);
}

void trf_write_numbers(const struct number_list *list, struct buffer *out)
{
    for (size_t i = 0; i < list->count; i++)
        buffer_printf(out, list->numbers[i] ? " %4d" : " %04d", list->numbers[i]);
    buffer_add_char(out, '\n');
}

void trf_write_point_keys(const struct point_system *points, size_t count, struct buffer *out)
{
    for (size_t i = 0; i < count; i++)
        buffer_printf(out, " %s=%s", trf_point_keys[i].key,
                      event_points_text(trf_point_get(points, &trf_point_keys[i])).text);
    buffer_add_char(out, '\n');
}

struct points_text trf_points_text(event_points points, size_t width)
{
    struct points_text shown = event_points_text(points);
    size_t len = strlen(shown.text);

    if (points % EVENT_POINT == 0 && len + 2 <= width)
        memcpy(shown.text + len, ".0", 3);
    return shown;
}
