#include "cmd/pairing/check_report.h"

#include "cmd/service/event/event_check.h"
#include "lib/base/array.h"

MESSAGE(MSG_CHECK_FILE_HEADING, "File");
MESSAGE(MSG_CHECK_ROUND_HEADING, "Round");
MESSAGE(MSG_CHECK_BOARD_HEADING, "Board");
MESSAGE(MSG_CHECK_NUMBER_HEADING, "No");
MESSAGE(MSG_CHECK_WHITE_HEADING, "White");
MESSAGE(MSG_CHECK_BLACK_HEADING, "Black");
MESSAGE(MSG_CHECK_EXPECTED_HEADING, "Expected");
MESSAGE(MSG_CHECK_RULE_HEADING, "Rule");
MESSAGE(MSG_CHECK_FAULT_HEADING, "Fault");
MESSAGE(MSG_CHECK_SUMMARY_CLEAN, "{rounds} of {events} checked: no differences");
MESSAGE(MSG_CHECK_SUMMARY_FAULTY, "{rounds} of {events} checked: {differences}");
PLURAL_MESSAGE(MSG_CHECK_ROUND_COUNT, "{count} round", "{count:,} rounds");
PLURAL_MESSAGE(MSG_CHECK_EVENT_COUNT, "{count} event", "{count:,} events");
PLURAL_MESSAGE(MSG_CHECK_BOARD_COUNT, "{count} board", "{count:,} boards");
PLURAL_MESSAGE(MSG_CHECK_DIFFERENCES, "{count} round differs, on {boards}",
               "{count:,} rounds differ, on {boards}");
PLURAL_MESSAGE(MSG_CHECK_SUMMARY_UNCHECKED, "; {count} event not checked",
               "; {count:,} events not checked");

enum check_column {
    COLUMN_FILE,
    COLUMN_ROUND,
    COLUMN_BOARD,
    COLUMN_WHITE_NO,
    COLUMN_WHITE,
    COLUMN_BLACK_NO,
    COLUMN_BLACK,
    COLUMN_EXPECTED,
    COLUMN_RULE,
    COLUMN_FAULT,
};

static const struct column columns[] = {
    [COLUMN_FILE] = {"file", COLUMN_TEXT, .heading = MSG_CHECK_FILE_HEADING},
    [COLUMN_ROUND] = {"round", COLUMN_NUMBER, .heading = MSG_CHECK_ROUND_HEADING},
    [COLUMN_BOARD] = {"board", COLUMN_NUMBER, .heading = MSG_CHECK_BOARD_HEADING},
    [COLUMN_WHITE_NO] = {"white_no", COLUMN_NUMBER, .heading = MSG_CHECK_NUMBER_HEADING},
    [COLUMN_WHITE] = {"white", COLUMN_TEXT, .heading = MSG_CHECK_WHITE_HEADING},
    [COLUMN_BLACK_NO] = {"black_no", COLUMN_NUMBER, .heading = MSG_CHECK_NUMBER_HEADING},
    [COLUMN_BLACK] = {"black", COLUMN_TEXT, .heading = MSG_CHECK_BLACK_HEADING},
    [COLUMN_EXPECTED] = {"expected", COLUMN_TEXT, .heading = MSG_CHECK_EXPECTED_HEADING},
    [COLUMN_RULE] = {"rule", COLUMN_TEXT, .heading = MSG_CHECK_RULE_HEADING},
    [COLUMN_FAULT] = {"fault", COLUMN_TEXT, .heading = MSG_CHECK_FAULT_HEADING},
};

static const struct tool_table check_table = {
    .columns = columns,
    .column_count = ARRAY_LEN(columns),
    .text_fields = "round,board,white_no,white,black_no,black,expected,rule,fault",
};

struct check_report {
    struct event_output *output;
    struct table *table;
    struct row *row;
    struct buffer lines; /* of the present event */
};

static bool has_player(struct board board, int number)
{
    return number && (board.white == number || board.black == number);
}

/* The boards that the system gives these players. */
static void add_expected(const struct round_check *check, struct board board, struct buffer *out)
{
    const char *separator = "";

    for (size_t i = 0; i < check->missing_count; i++) {
        struct board other = check->missing[i];

        if (!has_player(other, board.white) && !has_player(other, board.black))
            continue;
        buffer_printf(out, other.black ? "%s%d-%d" : "%s%d-bye", separator, other.white,
                      other.black);
        separator = " ";
    }
}

static void fill_row(struct row *row, const struct faulty_round *round,
                     const struct faulty_board *faulty)
{
    struct message fault;

    row_string(row, COLUMN_FILE, round->file);
    row_int(row, COLUMN_ROUND, round->round);
    row_int(row, COLUMN_BOARD, faulty->number);
    row_int(row, COLUMN_WHITE_NO, faulty->board.white);
    row_string(row, COLUMN_WHITE, event_player(round->event, faulty->board.white)->name);
    if (faulty->board.black) {
        row_int(row, COLUMN_BLACK_NO, faulty->board.black);
        row_string(row, COLUMN_BLACK, event_player(round->event, faulty->board.black)->name);
    }
    add_expected(round->check, faulty->board, row_cell(row, COLUMN_EXPECTED));
    row_string(row, COLUMN_RULE, faulty->rule.code);
    check_describe_fault(faulty, &fault);
    row_message(row, COLUMN_FAULT, &fault);
    if (!*faulty->rule.code)
        row_style(row, TEXT_FAINT);
}

static void take_round(void *context, const struct faulty_round *round)
{
    struct check_report *report = context;

    for (size_t i = 0; i < round->check->faulty_count; i++) {
        fill_row(report->row, round, &round->check->faulty[i]);
        row_end(report->row, &report->lines);
    }
}

/* Text has a table for each event, under its name. */
static void end_event(void *context, const char *file)
{
    struct check_report *report = context;
    struct buffer *out = &report->output->bytes;
    bool for_people = report->output->format == FORMAT_TEXT && report->lines.len;

    if (for_people) {
        style_add(out, report->output->colour, TEXT_STRONG, slice_of(file));
        buffer_add_char(out, '\n');
    }
    table_feed(report->table, buffer_slice(&report->lines), out);
    if (for_people) {
        table_finish(report->table, out);
        buffer_add_char(out, '\n');
    }
    buffer_clear(&report->lines);
}

static void add_summary(const struct check_totals *totals, const struct catalogue *catalogue,
                        struct buffer *out)
{
    struct message rounds, events;

    message_set(&rounds, MSG_CHECK_ROUND_COUNT, totals->rounds);
    message_set(&events, MSG_CHECK_EVENT_COUNT, totals->events);
    if (totals->faulty_rounds)
        message_write(out, catalogue, MSG_CHECK_SUMMARY_FAULTY, &rounds, &events,
                      MESSAGE_OF(MSG_CHECK_DIFFERENCES, totals->faulty_rounds,
                                 MESSAGE_OF(MSG_CHECK_BOARD_COUNT, totals->faulty_boards)));
    else
        message_write(out, catalogue, MSG_CHECK_SUMMARY_CLEAN, &rounds, &events);
    if (totals->unchecked_events)
        message_write(out, catalogue, MSG_CHECK_SUMMARY_UNCHECKED, totals->unchecked_events);
    buffer_add_char(out, '\n');
}

static bool write_report(struct check_report *report, struct event_client *client,
                         const struct pair_request *request)
{
    const struct cli_list *files = &client->run->options.files;
    const struct check_request check = {
        .paths = files->items,
        .path_count = files->count,
        .round = request->shown_round == PAIR_SHOW_ALL_ROUNDS ? 0 : request->shown_round,
        .section = request->section,
        .setup = &request->setup,
        .swiss = &request->swiss,
        .take_round = take_round,
        .end_event = end_event,
        .context = report,
    };
    struct check_totals totals = event_check_run(&client->job, &check);
    struct event_output *output = report->output;

    if (totals.events + totals.unchecked_events == 0)
        return false;
    if (output->format == FORMAT_TEXT)
        add_summary(&totals, client->job.catalogue, &output->bytes);
    else
        table_finish(report->table, &output->bytes);
    output->bytes.failed |= report->lines.failed;
    return event_output_save(output, &client->job, NULL);
}

bool check_report_write(struct event_client *client, const struct pair_request *request)
{
    struct check_report report = {&client->output, run_table(client->run, &check_table)};

    if (!report.table)
        return false;
    report.row = row_new(report.table);

    bool done = report.row ? write_report(&report, client, request)
                           : sink_out_of_memory(&client->run->sink);
    buffer_free(&report.lines);
    row_free(report.row);
    table_free(report.table);
    return done;
}
