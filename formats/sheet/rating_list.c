#include "formats/sheet/rating_list.h"

#include <stdlib.h>

#include "formats/sheet/rating_list_forms.h"

MESSAGE(MSG_RATING_LIST_TOO_LONG,
        "the rating list is longer than {limit} MiB; keep its header, and only the players who "
        "have entered, or give it to 'arbiter event FILE lookup'");

enum {
    MAX_MEBIBYTES = 32,
    MEBIBYTE = 1 << 20,
};

bool rating_list_sniff(struct slice head)
{
    return rating_list_is_xml(head) || rating_list_is_columns(head);
}

static struct sheet_contents read_list(const struct rating_list_text *text, bool is_xml,
                                       const struct sheet_target *target)
{
    struct sheet_table *table = malloc(sizeof(*table));

    if (!table) {
        sink_out_of_memory(target->sink);
        return (struct sheet_contents){0};
    }
    sheet_table_init(table, target);
    if (is_xml)
        rating_list_read_xml(table, text);
    else
        rating_list_read_columns(table, text);
    sheet_table_end(table);

    struct sheet_contents contents = table->contents;
    sheet_table_free(table);
    free(table);
    return contents;
}

struct sheet_contents rating_list_read_text(struct slice text, const struct sheet_target *target)
{
    return read_list(&(struct rating_list_text){text}, rating_list_is_xml(text), target);
}

static bool read_whole(struct source *source, const struct sheet_target *target, struct buffer *out)
{
    if (source_read_all(source, (size_t)MAX_MEBIBYTES * MEBIBYTE, out))
        return true;
    if (source_failure(source)->code == FINDING_LIMIT)
        sink_report(target->sink, SEVERITY_FATAL, FINDING_LIMIT,
                    (struct place){.file = target->input}, MSG_RATING_LIST_TOO_LONG, MAX_MEBIBYTES);
    else
        sink_take(target->sink, source_failure(source));
    return false;
}

struct sheet_contents rating_list_read(struct source *source, const struct encoding *encoding,
                                       const struct sheet_target *target)
{
    struct sheet_contents contents = {0};
    struct buffer bytes = {0}, text = {0};

    if (target->scan)
        return read_list(
            &(struct rating_list_text){.source = source, .page = encoding_page(encoding)},
            rating_list_is_xml(source_peek(source)), target);
    if (read_whole(source, target, &bytes)) {
        encoding_recode(buffer_slice(&bytes), encoding_page(encoding), &text);
        if (text.failed)
            sink_out_of_memory(target->sink);
        else
            contents = rating_list_read_text(buffer_slice(&text), target);
    }
    buffer_free(&bytes);
    buffer_free(&text);
    return contents;
}
