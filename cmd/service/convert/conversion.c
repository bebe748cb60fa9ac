#include "cmd/service/convert/conversion.h"

#include "formats/record/export/json.h"
#include "formats/record/export/json_members.h"

/* NULL when out of memory. */
static const struct reading *with_edits(struct conversion *c, const struct reading *reading,
                                        struct edits *edits,
                                        const struct conversion_options *options)
{
    if (edits->count == 0)
        return reading;
    return single_record_read_edited(&c->edited, edits, &options->reading) ? &c->edited.reading
                                                                           : NULL;
}

void conversion_write_record(struct conversion *c, const struct reading *reading,
                             struct edits *edits, const struct conversion_options *options,
                             const struct sink *sink, struct buffer *out)
{
    reading = with_edits(c, reading, edits, options);
    if (reading)
        export_record(reading, &options->style, options->width, sink, out);
    else
        out->failed = true;
}

void conversion_write_json(struct conversion *c, const struct reading *reading, struct edits *edits,
                           const struct conversion_options *options, struct record_origin origin,
                           const struct sink *sink, struct buffer *out)
{
    reading = with_edits(c, reading, edits, options);
    if (!reading) {
        out->failed = true;
        return;
    }
    buffer_add_char(out, '{');
    json_member_text(out, "file", slice_of(origin.file));
    json_member_int(out, "game", (int64_t)origin.number);
    json_member_int(out, "line", (int64_t)origin.line);
    export_json_members(reading, &options->style, sink, out);
    buffer_add_string(out, "}\n");
}

void conversion_free(struct conversion *c)
{
    single_record_free(&c->edited);
}
