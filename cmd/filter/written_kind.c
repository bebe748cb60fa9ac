#include "cmd/filter/written_kind.h"

void written_kind_settle(struct written_kind *w)
{
    if (w->last.len == 0)
        return;
    buffer_clear(&w->shown.text);
    buffer_add(&w->shown.text, w->last);
    w->failed |= w->shown.text.failed;
    w->last = (struct slice){0};
}

/* Few records have no moves, so the game before one is read only when it is needed. */
static void find_previous(struct written_kind *w)
{
    written_kind_settle(w);
    if (w->shown.text.len && single_record_read(&w->shown, NULL))
        kind_remember(&w->shown.record, &w->previous);
    buffer_clear(&w->shown.text);
}

/* The kind that the next reader would give the record; NULL if the record names its own. */
static const struct game *kind_when_read(struct written_kind *w, struct slice output)
{
    const struct reading *reading = &w->output.reading;

    find_previous(w);
    buffer_clear(&w->output.text);
    buffer_add(&w->output.text, output);
    if (!single_record_read(&w->output, NULL)) {
        w->failed |= w->output.text.failed;
        return NULL;
    }
    if (kind_remember(&w->output.record, &w->previous))
        return NULL;

    const struct game *inherited = kind_from_previous(&w->output.record, w->previous);

    /* Its rules may imply a kind, which goes before a neighbour's. */
    if (inherited && !reading_read(&w->output.reading, &w->output.record,
                                   &(struct reading_options){.fallback = inherited}, NULL))
        w->failed = true;
    return reading->game;
}

static void write_tagged(struct written_kind *w, const struct game *assumed)
{
    struct slice all = buffer_slice(&w->output.text), record = w->output.record.text;

    edits_start(&w->edits, &w->output.record);
    kind_write_assumed(assumed, &w->edits);
    buffer_clear(&w->tagged);
    buffer_add(&w->tagged, slice_between(all.data, record.data));
    edits_apply(&w->edits, &w->tagged);
    buffer_add(&w->tagged, slice_between(slice_end(record), slice_end(all)));
    w->failed |= w->tagged.failed;
}

struct slice written_kind_take(struct written_kind *w, const struct game *assumed,
                               struct slice output)
{
    if (!assumed) {
        w->last = output;
        return (struct slice){0};
    }

    const struct game *read_as = kind_when_read(w, output);

    if (!read_as || read_as == assumed || w->failed)
        return (struct slice){0};
    write_tagged(w, assumed);
    w->last = buffer_slice(&w->tagged);
    return w->last;
}

void written_kind_free(struct written_kind *w)
{
    single_record_free(&w->shown);
    single_record_free(&w->output);
    edits_free(&w->edits);
    buffer_free(&w->tagged);
}
