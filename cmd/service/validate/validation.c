#include "cmd/service/validate/validation.h"

#include "formats/record/review.h"

static void write_tags(const struct reading *reading, struct edits *edits)
{
    if (!reading->sound) {
        edits_set_tag(edits, "Unsound", slice_of(finding_code_name(reading->fault.code)));
    } else if (record_tag(edits->record, "Unsound").data) {
        edits_remove_tag(edits, "Unsound");
        edits_remove_tag(edits, "Suggested");
    }
}

bool validation_run(struct validation *validation, const struct reading **reading,
                    const struct repair_options *options, struct edits *edits,
                    const struct sink *sink)
{
    validation->was_repaired = false;
    validation->suggestion_count = 0;
    if (!(*reading)->sound) {
        enum repair_status status =
            record_repair_run(&validation->repair, reading, options, edits, sink);

        if (status == REPAIR_FAILED)
            return false;
        validation->was_repaired = status == REPAIR_APPLIED;
        if (!validation->was_repaired)
            validation->suggestion_count = record_repair_count(&validation->repair);
    }
    write_tags(*reading, edits);
    return validation->was_repaired || reading_review(*reading, options->strict, sink);
}

void validation_free(struct validation *validation)
{
    record_repair_free(&validation->repair);
}
