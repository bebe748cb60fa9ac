/* Whatever the record, each suggestion is a legal game that can be told and written into it. */
#include <stdlib.h>

#include "cmd/service/repair/repair_edits.h"
#include "formats/record/single_record.h"
#include "lib/repair/describe.h"
#include "tests/fuzz/require.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check(const struct record_sheet *record_sheet, const struct suggestion *suggestion)
{
    struct position pos = record_sheet->sheet.start;
    struct edits edits = {0};
    struct buffer text = {0};

    for (size_t i = 0; i < suggestion->move_count; i++) {
        if (!is_listed(&pos, suggestion->moves[i]))
            abort();
        position_play(&pos, suggestion->moves[i]);
    }
    if (!(suggestion->chance >= 0 && suggestion->chance <= 1))
        abort();

    struct message words;
    describe_suggestion(&record_sheet->sheet, suggestion, CERTAINTY_SURE, &words);
    message_write(&text, &catalogue_english, &words);
    edits_start(&edits, record_sheet->record);
    repair_edits_add(record_sheet, suggestion, &edits);
    edits_apply(&edits, &text);
    if (text.failed)
        abort();
    edits_free(&edits);
    buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct record_sheet record_sheet;
    static struct repairer *repairer;
    struct single_record single = {0};

    if (!repairer)
        repairer = repairer_new();
    buffer_add(&single.text, (struct slice){(const char *)data, size});
    if (single_record_read(&single, NULL) && record_sheet_read(&record_sheet, &single.reading)) {
        const struct suggestions *found = repair_suggest(
            repairer, &record_sheet.sheet, size % 32 ? REPAIR_QUICK : REPAIR_THOROUGH);

        for (size_t i = 0; i < found->count; i++)
            check(&record_sheet, &found->items[i]);
    }
    single_record_free(&single);
    return 0;
}
