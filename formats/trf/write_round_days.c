/* Record 132, which has the day of each round above that round's cells. */
#include "formats/trf/cell.h"
#include "formats/trf/layout.h"
#include "formats/trf/match_columns.h"
#include "formats/trf/source.h"
#include "formats/trf/writer.h"
#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/event/round_start.h"

enum {
    DAY_WIDTH = 8,
    CENTURY = 100,
};

static struct slice kept_record(const struct event *event)
{
    const struct trf_source *source = trf_source_of(event);

    for (size_t i = 0; i < source->kept_count; i++)
        if (slice_starts(slice_of(source->kept[i].text), "132"))
            return slice_of(source->kept[i].text);
    return (struct slice){0};
}

void trf_write_round_days(const struct event *event, struct buffer *out)
{
    struct slice kept = kept_record(event);
    size_t start = out->len;

    if (event->start_count == 0)
        return;
    buffer_add_string(out, "132");
    for (int column = 1; column <= EVENT_MAX_ROUNDS && !out->failed; column++) {
        size_t at = TRF_FIRST_ROUND_COLUMN - 1 + TRF_CELL_WIDTH * ((size_t)column - 1);
        struct date day = event_round_start(event, (column - 1) / event->matches.games + 1).day;
        struct slice old = slice_take(slice_drop(kept, at), DAY_WIDTH);

        if (!day.day && slice_trim(old).len == 0)
            continue;
        buffer_add_repeated(out, ' ', at - MIN(at, out->len - start));
        if (day.day)
            buffer_printf(out, "%02d/%02d/%02d", day.year % CENTURY, day.month, day.day);
        else
            text_add_printable(out, old);
    }
    buffer_add_char(out, '\n');
}
