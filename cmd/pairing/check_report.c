#include "cmd/pairing/check_report.h"

#include "formats/io/input.h"
#include "formats/trf/trf.h"
#include "lib/base/array.h"
#include "lib/pairing/check.h"
#include "lib/pairing/pairing.h"

enum {
    MAX_BOARDS_NAMED = 8
};

enum {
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
    COLUMN_COUNT,
};

static const struct column columns[COLUMN_COUNT] = {
    [COLUMN_FILE] = {"file", COLUMN_TEXT, false, "File"},
    [COLUMN_ROUND] = {"round", COLUMN_NUMBER, false, "Round"},
    [COLUMN_BOARD] = {"board", COLUMN_NUMBER, false, "Board"},
    [COLUMN_WHITE_NO] = {"white_no", COLUMN_NUMBER, false, "No"},
    [COLUMN_WHITE] = {"white", COLUMN_TEXT, false, "White"},
    [COLUMN_BLACK_NO] = {"black_no", COLUMN_NUMBER, false, "No"},
    [COLUMN_BLACK] = {"black", COLUMN_TEXT, false, "Black"},
    [COLUMN_EXPECTED] = {"expected", COLUMN_TEXT, false, "Expected"},
    [COLUMN_RULE] = {"rule", COLUMN_TEXT, false, "Rule"},
    [COLUMN_FAULT] = {"fault", COLUMN_TEXT, false, "Fault"},
};

struct event_check {
    struct run *run;
    const struct pairing_request *request;
    struct table *table;
    struct row *row;
    struct buffer lines; /* of the present event */
    struct buffer *out;
    size_t events, unchecked, rounds, faulty_rounds, faulty_boards;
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

static void add_row(struct event_check *a, const struct event_edit *edit, int round,
                    const struct round_check *check, const struct faulty_board *faulty)
{
    row_string(a->row, COLUMN_FILE, edit->path);
    row_int(a->row, COLUMN_ROUND, round);
    row_int(a->row, COLUMN_BOARD, faulty->number);
    row_int(a->row, COLUMN_WHITE_NO, faulty->board.white);
    row_string(a->row, COLUMN_WHITE, event_player(edit->event, faulty->board.white)->name);
    if (faulty->board.black) {
        row_int(a->row, COLUMN_BLACK_NO, faulty->board.black);
        row_string(a->row, COLUMN_BLACK, event_player(edit->event, faulty->board.black)->name);
    }
    add_expected(check, faulty->board, row_cell(a->row, COLUMN_EXPECTED));
    row_string(a->row, COLUMN_RULE, faulty->rule.code);

    struct message fault;
    check_describe_fault(faulty, &fault);
    row_message(a->row, COLUMN_FAULT, &fault);
    if (!*faulty->rule.code)
        row_style(a->row, TEXT_FAINT);
    row_end(a->row, &a->lines);
}

static void report_round(const struct event_edit *edit, int round, const struct round_check *check)
{
    struct finding error;

    if (check->impossible) {
        legacy_run_say(edit->run, SEVERITY_ERROR, FINDING_NO_PAIRING, edit->path,
                       "round %d had no legal pairing", round);
        return;
    }
    legacy_finding_set(&error, FINDING_PAIRING_DIFFERS, "round %d differs", round);
    for (size_t i = 0; i < check->faulty_count && i < MAX_BOARDS_NAMED; i++) {
        legacy_finding_append(&error, "%s board %d", i ? "," : " on", check->faulty[i].number);
        if (*check->faulty[i].rule.code)
            legacy_finding_append(&error, " (%s)", check->faulty[i].rule.code);
    }
    if (check->faulty_count > MAX_BOARDS_NAMED)
        legacy_finding_append(&error, " and %zu more", check->faulty_count - MAX_BOARDS_NAMED);
    if (check->faulty_count == 0)
        legacy_finding_append(&error, ": the event lacks the board of %s",
                              event_label(edit->event, check->missing[0].white).text);
    run_report(edit->run, edit->path, &error);
}

static void check_one_round(struct event_check *a, const struct event_edit *edit, int round)
{
    struct round_check check;

    if (!check_round(edit->event, round, &check)) {
        sink_out_of_memory(&a->run->sink);
    } else if (!round_check_is_clean(&check)) {
        report_round(edit, round, &check);
        for (size_t i = 0; i < check.faulty_count; i++)
            add_row(a, edit, round, &check, &check.faulty[i]);
        a->faulty_rounds++;
        a->faulty_boards += check.faulty_count;
    }
    a->rounds++;
    round_check_free(&check);
}

/* Text has a table for each event, under its name. */
static void pass_rows_on(struct event_check *a, const char *path)
{
    bool for_people = a->run->options.format == FORMAT_TEXT && a->lines.len;

    if (for_people) {
        style_add(a->out, a->run->options.colour, TEXT_STRONG, slice_of(path));
        buffer_add_char(a->out, '\n');
    }
    table_feed(a->table, buffer_slice(&a->lines), a->out);
    if (for_people) {
        table_finish(a->table, a->out);
        buffer_add_char(a->out, '\n');
    }
    buffer_clear(&a->lines);
}

static void check_event(struct event_check *a, struct event_edit *edit)
{
    int wanted = a->request->round, paired = event_paired_rounds(edit->event);
    struct finding why;

    if (!event_edit_set_up(edit) || !event_edit_set_up_swiss(edit))
        return;
    if (!pairing_knows_system(edit->event, &why)) {
        legacy_run_say(a->run, SEVERITY_ERROR, FINDING_NOT_CHECKED, edit->path, "%s",
                       LEGACY_TEXT(&why));
        a->unchecked++;
        return;
    }
    if (wanted > paired) {
        legacy_run_say(a->run, SEVERITY_FATAL, FINDING_USAGE, edit->path,
                       "round %d is not paired: the last is %d", wanted, paired);
        return;
    }

    struct file_sink file = {&a->run->sink, edit->path};
    struct sink sink = file_sink_open(&file);
    check_report_caveat(edit->event, &sink);
    for (int round = MAX(wanted, 1); round <= (wanted > 0 ? wanted : paired); round++)
        check_one_round(a, edit, round);
    pass_rows_on(a, edit->path);
    a->events++;
}

static void check_source(struct event_check *a, struct source *source)
{
    bool is_event = !source_is_workbook(source) && trf_sniff(source_peek(source));
    struct event_edit edit = {a->run, a->request, source_name(source)};

    /* What cannot be opened shows nothing, and reading it tells why. */
    if (!is_event && source_peek(source).len) {
        if (source_was_named(source))
            legacy_run_say(a->run, SEVERITY_FATAL, FINDING_BAD_EVENT, edit.path,
                           "--check takes events, and this is no tournament report file");
        return;
    }
    edit.event = event_inputs_report_file(a->run, source);
    if (edit.event)
        check_event(a, &edit);
    event_free(edit.event);
}

static void add_summary(const struct event_check *a)
{
    style_add_count(a->out, a->rounds, "round", "rounds");
    buffer_add_string(a->out, " of ");
    style_add_count(a->out, a->events, "event", "events");
    buffer_add_string(a->out, " checked: ");
    if (a->faulty_rounds) {
        style_add_count(a->out, a->faulty_rounds, "round differs", "rounds differ");
        buffer_add_string(a->out, ", on ");
        style_add_count(a->out, a->faulty_boards, "board", "boards");
    } else {
        buffer_add_string(a->out, "no differences");
    }
    if (a->unchecked) {
        buffer_add_string(a->out, "; ");
        style_add_count(a->out, a->unchecked, "event", "events");
        buffer_add_string(a->out, " not checked");
    }
    buffer_add_char(a->out, '\n');
}

static void check_input(struct event_check *a, struct input *input)
{
    for (struct source *source; (source = input_next(input));)
        check_source(a, source);
    if (a->events + a->unchecked == 0 && !run_failed(a->run))
        legacy_run_usage_error(a->run, "--check has found no event");
    if (a->run->options.format == FORMAT_TEXT)
        add_summary(a);
    else
        table_finish(a->table, a->out);
    if (a->lines.failed || a->out->failed)
        sink_out_of_memory(&a->run->sink);
}

bool check_events(struct run *run, const struct pairing_request *request, struct buffer *out)
{
    const struct cli_list *files = &run->options.files;
    struct event_check a = {run, request, .out = out};

    a.table = run_table(
        run, &(struct tool_table){
                 columns, COLUMN_COUNT,
                 .text_fields = "round,board,white_no,white,black_no,black,expected,rule,fault"});
    if (!a.table)
        return false;

    struct input *input = input_new(files->items, files->count, &run->options.encoding);
    a.row = row_new(a.table);
    if (input && a.row)
        check_input(&a, input);
    else
        sink_out_of_memory(&run->sink);
    input_free(input);
    buffer_free(&a.lines);
    row_free(a.row);
    table_free(a.table);
    return a.events + a.unchecked > 0 && !out->failed;
}
