#include "cmd/service/convert/conversion.h"

#include "formats/record/export/json.h"
#include "formats/record/export/json_members.h"

/* The game as it is to be written, and in *style how. NULL when out of memory. */
static const struct reading *prepare(struct conversion *c, const struct reading *reading,
                                     struct edits *edits, const struct conversion_options *options,
                                     struct export_style *style, const struct sink *sink)
{
    struct reading_options again = options->reading;

    *style = options->style;
    if (!strip_guard_run(&c->guard, reading, options->control, &style->strip, edits, sink))
        return NULL;
    if (edits->count == 0)
        return reading;
    again.fallback = reading->game;
    return single_record_read_edited(&c->edited, edits, &again) ? &c->edited.reading : NULL;
}

void conversion_write_record(struct conversion *c, const struct reading *reading,
                             struct edits *edits, const struct conversion_options *options,
                             const struct sink *sink, struct buffer *out)
{
    struct export_style style;

    reading = prepare(c, reading, edits, options, &style, sink);
    if (reading)
        export_record(reading, &style, options->width, sink, out);
    else
        out->failed = true;
}

void conversion_write_json(struct conversion *c, const struct reading *reading, struct edits *edits,
                           const struct conversion_options *options, struct record_origin origin,
                           const struct sink *sink, struct buffer *out)
{
    struct export_style style;

    reading = prepare(c, reading, edits, options, &style, sink);
    if (!reading) {
        out->failed = true;
        return;
    }
    buffer_add_char(out, '{');
    json_member_text(out, "file", slice_of(origin.file));
    json_member_int(out, "game", (int64_t)origin.number);
    json_member_int(out, "line", (int64_t)origin.line);
    export_json_members(reading, &style, sink, out);
    buffer_add_string(out, "}\n");
}

void conversion_free(struct conversion *c)
{
    single_record_free(&c->edited);
    strip_guard_free(&c->guard);
}
