/* The event or its rounds, in each of the tool's formats. */
#include "cmd/service/event/event_edit.h"
#include "formats/record/export/event_records.h"
#include "formats/render/pairing/bracket_tree.h"
#include "formats/render/pairing/explanation_text.h"
#include "formats/render/pairing/pairing_page.h"
#include "formats/render/pairing/result_sheet.h"
#include "formats/trf/trf.h"
#include "lib/pairing/systems.h"

static enum pairing_list_order order_of(const struct event_edit *edit)
{
    return slice_is(slice_of(edit->request->order), "name") ? LIST_BY_NAME : LIST_BY_BOARD;
}

static bool render_lists(struct event_edit *edit, int first_round, int last_round,
                         struct buffer *out)
{
    const struct options *options = &edit->run->options;
    struct pairing_list_layout layout = pairing_list_layout(order_of(edit));
    struct table *table =
        run_table(edit->run, layout.columns, layout.column_count, layout.fields_for_people);
    bool for_people = options->format == FORMAT_TEXT;

    if (!table)
        return false;
    if (for_people && pairing_system_of(edit->event)->eliminates)
        bracket_tree_write_text(edit->event, out);
    for (int round = first_round; round <= last_round; round++) {
        struct pairing_list list = {edit->event, round, order_of(edit), for_people};

        if (for_people && out->len)
            buffer_add_char(out, '\n');
        if (!pairing_list_fill(&list))
            out->failed = true;
        else if (for_people)
            pairing_list_write_text(&list, table, options->colour, out);
        else
            pairing_list_feed(&list, table, out);
        pairing_list_free(&list);
    }
    if (!for_people) {
        table_finish(table, out);
    } else if (last_round < first_round) {
        style_add_count(out, edit->event->player_count, "player", "players");
        buffer_add_string(out, "; no round is paired\n");
    }
    table_free(table);
    return true;
}

static bool render_accounts(struct event_edit *edit, int first_round, int last_round,
                            struct buffer *out)
{
    int number = event_edit_find_player(edit, slice_of(edit->request->explain));

    for (int round = first_round; number && round <= last_round; round++) {
        if (out->len)
            buffer_add_char(out, '\n');
        explanation_text_write(edit->event, round, event_player(edit->event, number),
                               edit->run->catalogue, edit->run->options.colour, out);
    }
    return number != 0;
}

/* The event's only copy must never give way to a file that cannot be read. */
static bool render_event(struct event_edit *edit, struct buffer *out)
{
    struct file_sink file = {&edit->run->sink, edit->path};
    struct sink sink = file_sink_open(&file);

    if (!trf_write(edit->event, out, &sink))
        return false;

    struct event *again = trf_read(buffer_slice(out), NULL);
    bool is_readable = again != NULL;
    event_free(again);
    if (!is_readable)
        legacy_run_say(edit->run, SEVERITY_FATAL, FINDING_LIMIT, edit->path,
                       "a number of this event is too large for the columns of a report file");
    return is_readable;
}

static bool render(struct event_edit *edit, int first_round, int last_round, struct buffer *out)
{
    enum format format = edit->run->options.format;
    struct finding why;

    if (edit->request->explain)
        return render_accounts(edit, first_round, last_round, out);
    if (format == FORMAT_TRF)
        return render_event(edit, out);
    if (last_round < first_round && !(FORMAT_BIT(format) & TABLE_FORMATS))
        return legacy_run_usage_error(edit->run, "no round of %s is paired", edit->path);
    switch (format) {
    case FORMAT_RECORDS:
        for (int round = first_round; round <= last_round; round++)
            event_records_write(edit->event, round, out);
        return true;
    case FORMAT_HTML:
        pairing_page_write(edit->event, first_round, last_round, order_of(edit), out);
        return true;
    case FORMAT_XLSX:
        return result_sheet_write(edit->event, first_round, last_round, out, &why) ||
               event_edit_refuse(edit, &why);
    default:
        return render_lists(edit, first_round, last_round, out);
    }
}

bool event_edit_render(struct event_edit *edit, int first_round, int last_round, struct buffer *out)
{
    return render(edit, first_round, last_round, out) &&
           (!(out->failed || edit->event->failed) || sink_out_of_memory(&edit->run->sink));
}
