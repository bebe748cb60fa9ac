/* The event or its rounds, in each of the tool's formats. */
#include "cmd/pairing/desk.h"
#include "formats/export/event_records.h"
#include "formats/pairing/account.h"
#include "formats/pairing/tree.h"
#include "formats/render/pairing/pairing_page.h"
#include "formats/render/pairing/result_sheet.h"
#include "formats/trf/trf.h"

static enum pairing_list_order order_of(const struct desk *desk)
{
    return slice_is(slice_of(desk->request->order), "name") ? LIST_BY_NAME : LIST_BY_BOARD;
}

static bool render_lists(struct desk *desk, int first_round, int last_round, struct buffer *out)
{
    const struct options *options = &desk->run->options;
    struct pairing_list_layout layout = pairing_list_layout(order_of(desk));
    struct table *table =
        run_table(desk->run, layout.columns, layout.column_count, layout.fields_for_people);
    bool for_people = options->format == FORMAT_TEXT;

    if (!table)
        return false;
    if (for_people && desk->event->system == SYSTEM_KNOCKOUT)
        tree_write_text(desk->event, out);
    for (int round = first_round; round <= last_round; round++) {
        struct pairing_list list = {desk->event, round, order_of(desk), for_people};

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
        style_add_count(out, desk->event->player_count, "player", "players");
        buffer_add_string(out, "; no round is paired\n");
    }
    table_free(table);
    return true;
}

static bool render_accounts(struct desk *desk, int first_round, int last_round, struct buffer *out)
{
    int number = desk_player(desk, slice_of(desk->request->explain));

    for (int round = first_round; number && round <= last_round; round++) {
        if (out->len)
            buffer_add_char(out, '\n');
        account_write(desk->event, round, event_player(desk->event, number),
                      desk->run->options.colour, out);
    }
    return number != 0;
}

/* The event's only copy must never give way to a file that cannot be read. */
static bool render_event(struct desk *desk, struct buffer *out)
{
    struct file_sink file = {&desk->run->sink, desk->path};
    struct sink sink = file_sink_open(&file);

    if (!trf_write(desk->event, out, &sink))
        return false;

    struct event *again = trf_read(buffer_slice(out), NULL);
    bool is_readable = again != NULL;
    event_free(again);
    if (!is_readable)
        legacy_run_say(desk->run, SEVERITY_FATAL, FINDING_LIMIT, desk->path,
                       "a number of this event is too large for the columns of a report file");
    return is_readable;
}

static bool render(struct desk *desk, int first_round, int last_round, struct buffer *out)
{
    enum format format = desk->run->options.format;
    struct finding why;

    if (desk->request->explain)
        return render_accounts(desk, first_round, last_round, out);
    if (format == FORMAT_TRF)
        return render_event(desk, out);
    if (last_round < first_round && !(FORMAT_BIT(format) & TABLE_FORMATS))
        return legacy_run_usage_error(desk->run, "no round of %s is paired", desk->path);
    switch (format) {
    case FORMAT_RECORDS:
        for (int round = first_round; round <= last_round; round++)
            event_records_write(desk->event, round, out);
        return true;
    case FORMAT_HTML:
        pairing_page_write(desk->event, first_round, last_round, order_of(desk), out);
        return true;
    case FORMAT_XLSX:
        return result_sheet_write(desk->event, first_round, last_round, out, &why) ||
               desk_refuse(desk, &why);
    default:
        return render_lists(desk, first_round, last_round, out);
    }
}

bool desk_render(struct desk *desk, int first_round, int last_round, struct buffer *out)
{
    return render(desk, first_round, last_round, out) &&
           (!(out->failed || desk->event->failed) || sink_out_of_memory(&desk->run->sink));
}
