/* Any record gets a ruling, and the record that bears it gets the same ruling and the same bytes.
 */
#include <stdlib.h>

#include "cmd/service/adjudicate/adjudication.h"
#include "cmd/service/record/record_key.h"
#include "formats/record/single_record.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum {
    SMALL_BUDGET_NODES = 2000
};

/* Where broken tags and stray words end a game is the scanner's guess, which an edit may change. */
static bool is_well_formed(const struct single_record *single)
{
    return single->reading.sound && single->record.is_plain && !single->record.bad_tag;
}

static void check_key(const struct reading *reading)
{
    struct buffer key = {0};

    record_key_write(reading, &key);
    if (!key.failed && game_key_parse(buffer_slice(&key)).moves.len != reading->line.count)
        abort();
    buffer_free(&key);
}

/* Adds the adjudicated record to `out`. False if `text` holds no well-formed game. */
static bool adjudicate(struct slice text, struct ruling *ruling, struct buffer *out)
{
    struct judge *judge = judge_new(&(struct judge_options){SMALL_BUDGET_NODES});
    struct single_record single = {0};
    struct adjudication adjudication = {0};
    struct edits edits = {0};

    buffer_add(&single.text, text);

    bool judged = judge && single_record_read(&single, NULL) &&
                  adjudication_run(&adjudication, judge, &single.reading, NULL, NULL) &&
                  is_well_formed(&single);
    if (judged) {
        *ruling = adjudication.ruling;
        if (ruling->end_ply > single.reading.line.count)
            abort();
        check_key(&single.reading);
        edits_start(&edits, &single.record);
        adjudication_write_tags(&adjudication, &single.reading, &edits);
        edits_apply(&edits, out);
    }
    edits_free(&edits);
    adjudication_free(&adjudication);
    single_record_free(&single);
    judge_free(judge);
    return judged;
}

/* When a record loses its first tag, the indent of the next is read as space between games. */
static bool is_same_record(struct slice once, struct slice twice)
{
    const char *tags = slice_find(once, "["), *tags_again = slice_find(twice, "[");

    if (tags && tags_again) {
        once = slice_between(tags, slice_end(once));
        twice = slice_between(tags_again, slice_end(twice));
    }
    return slice_equal(slice_take(once, twice.len), twice);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer once = {0}, twice = {0};
    struct ruling first, second;

    if (adjudicate((struct slice){(const char *)data, size}, &first, &once) &&
        !(adjudicate(buffer_slice(&once), &second, &twice) && first.result == second.result &&
          first.reason == second.reason && first.end_ply == second.end_ply &&
          is_same_record(buffer_slice(&once), buffer_slice(&twice))))
        abort();
    buffer_free(&once);
    buffer_free(&twice);
    return 0;
}
