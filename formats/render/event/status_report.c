#include "formats/render/event/status_report.h"

#include <stdlib.h>

#include "formats/io/escape.h"
#include "formats/render/event/whole_table.h"
#include "lib/base/array.h"
#include "lib/base/catalogue.h"
#include "lib/checklist/fide_mode.h"
#include "lib/event/boards.h"
#include "lib/event/check_in.h"
#include "lib/event/round_start.h"
#include "lib/pairing/next_step.h"
#include "lib/pairing/pairing.h"
#include "lib/pairing/team_results.h"

MESSAGE(MSG_STATUS_TITLE, "Status");
MESSAGE(MSG_STATUS_SECTION, "Section");
MESSAGE(MSG_STATUS_SYSTEM, "System");
MESSAGE(MSG_STATUS_PLAYERS, "Players");
MESSAGE(MSG_STATUS_WITHDRAWN, "Withdrawn");
MESSAGE(MSG_STATUS_UNRATED, "Unrated");
MESSAGE(MSG_STATUS_FIRST_BOARD, "First board");
MESSAGE(MSG_STATUS_ROUNDS, "Rounds");
MESSAGE(MSG_STATUS_PAIRED, "Paired");
MESSAGE(MSG_STATUS_MISSING, "Results out");
MESSAGE(MSG_STATUS_BOARDS_OUT, "Without a result");
MESSAGE(MSG_STATUS_IN_SECTION, "{section}, ");
MESSAGE(MSG_STATUS_BOARD, "round {round}, board {board}: {white} – {black}");
MESSAGE(MSG_STATUS_ADJOURNED, " (adjourned)");
MESSAGE(MSG_STATUS_MORE, "and {count} more");
MESSAGE(MSG_STATUS_NOT_CHECKED_IN, "Not checked in");
MESSAGE(MSG_STATUS_BYES, "Byes in the next round");
MESSAGE(MSG_STATUS_BYE, "{player}: {kind}");
MESSAGE(MSG_STATUS_OUT_OF_FIDE_MODE, "Not in FIDE mode");
MESSAGE(MSG_STATUS_START, "Round {round} begins on {start}.");
MESSAGE(MSG_STATUS_HEADER, "A rating report also needs: arbiter event {file} set{keys}");
MESSAGE(MSG_STATUS_ADD, "Next, enter players: arbiter event {file} add NAME rating=N{section}");
MESSAGE(MSG_STATUS_SET_ROUNDS,
        "Next, say how many rounds there are: arbiter event {file} set rounds=N{section}");
MESSAGE(MSG_STATUS_RESULTS, "Next, enter the results: arbiter event {file} results{section}");
MESSAGE(MSG_STATUS_CLOSE,
        "Next, close the check-in: arbiter event {file} checkin --close{section}");
MESSAGE(MSG_STATUS_ADVANCE, "Next, say who goes on from a drawn match: arbiter pairing {file} "
                            "--advance NAME --save{section}");
MESSAGE(MSG_STATUS_MATCH, "round {round}, match {match}: {first} – {second}");
MESSAGE(MSG_STATUS_PAIR, "Next, pair round {round}: arbiter pairing {file} --save{section}");
MESSAGE(MSG_STATUS_RANK, "The event is finished. Next: arbiter standings {file}{section}");

enum {
    MAX_ITEMS = 30 /* under one heading, for each section */
};

enum status_column {
    SECTION,
    SYSTEM,
    PLAYERS,
    WITHDRAWN,
    UNRATED,
    FIRST_BOARD,
    ROUNDS,
    PAIRED,
    MISSING,
    NEXT,
    FIDE_MODE,
};

static const struct column columns[] = {
    [SECTION] = {"section", .heading = MSG_STATUS_SECTION},
    [SYSTEM] = {"system", .heading = MSG_STATUS_SYSTEM},
    [PLAYERS] = {"players", COLUMN_NUMBER, .heading = MSG_STATUS_PLAYERS},
    [WITHDRAWN] = {"withdrawn", COLUMN_NUMBER, .heading = MSG_STATUS_WITHDRAWN},
    [UNRATED] = {"unrated", COLUMN_NUMBER, .heading = MSG_STATUS_UNRATED},
    [FIRST_BOARD] = {"first_board", COLUMN_NUMBER, .heading = MSG_STATUS_FIRST_BOARD},
    [ROUNDS] = {"rounds", COLUMN_NUMBER, .heading = MSG_STATUS_ROUNDS},
    [PAIRED] = {"paired", COLUMN_NUMBER, .heading = MSG_STATUS_PAIRED},
    [MISSING] = {"missing", COLUMN_NUMBER, .heading = MSG_STATUS_MISSING},
    [NEXT] = {"next"},
    [FIDE_MODE] = {"fide_mode", COLUMN_NUMBER},
};

struct status_writer {
    struct document *document;
    const struct status_report *report;
    const struct message_code *heading; /* the last one that was written */
    size_t items;                       /* of the present section, under that heading */
};

static void fill_row(struct row *row, size_t index, const void *context)
{
    static const char *const steps[] = {
        [NEXT_ADD_PLAYERS] = "add",       [NEXT_SET_ROUNDS] = "set",
        [NEXT_ENTER_RESULTS] = "results", [NEXT_CLOSE_CHECK_IN] = "checkin",
        [NEXT_ADVANCE] = "advance",       [NEXT_PAIR] = "pairing",
        [NEXT_RANK] = "standings"};
    const struct status_writer *w = context;
    const struct event *event = w->report->sections[index];
    int withdrawn = 0, unrated = 0;

    for (size_t i = 0; i < event->player_count; i++) {
        withdrawn += event->players[i].withdrawn_from != 0;
        unrated += player_seeding_rating(&event->players[i]) == 0;
    }
    row_string(row, SECTION, event->info[INFO_SECTION]);
    row_string(row, SYSTEM, pairing_system_name(pairing_system_of(event)));
    row_int(row, PLAYERS, (int64_t)event->player_count);
    row_int(row, WITHDRAWN, withdrawn);
    row_int(row, UNRATED, unrated);
    if (event->first_board)
        row_int(row, FIRST_BOARD, event->first_board);
    if (pairing_total_rounds(event))
        row_int(row, ROUNDS, pairing_total_rounds(event));
    row_int(row, PAIRED, pairing_published_rounds(event));
    row_int(row, MISSING, (int64_t)next_step_count_missing(event));
    if (w->document->format == FORMAT_TEXT || w->document->format == FORMAT_HTML)
        return;
    row_string(row, NEXT, steps[next_step_of(event)]);
    if (fide_mode_of(event, NULL) != FIDE_MODE_OTHER_RULES)
        row_int(row, FIDE_MODE, fide_mode_of(event, NULL) == FIDE_MODE_ON);
}

static void add_item(struct status_writer *w, const struct message_code *heading,
                     const struct event *event, struct message_view text)
{
    if (w->heading != heading)
        document_add_caption(w->document, CAPTION_HEADING, heading);
    w->heading = heading;
    if (w->items++ >= MAX_ITEMS)
        return;
    if (w->report->count > 1)
        document_append(w->document, MSG_STATUS_IN_SECTION, event->info[INFO_SECTION]);
    document_add_caption_view(w->document, CAPTION_ITEM, text);
}

static void list_matches(struct status_writer *w, const struct event *event)
{
    struct team_results *results = team_results_new(event);

    w->document->out->failed |= !results;
    for (int round = 1; results && round <= pairing_published_rounds(event); round++) {
        for (size_t i = 0; i < event->team_count; i++) {
            const struct event_team *team = &event->teams[i];
            struct team_entry entry = team_results_entry(results, team->number, round);

            if (entry.kind == ENTRY_PENDING && entry.seat == SEAT_WHITE)
                add_item(w, MSG_STATUS_BOARDS_OUT, event,
                         MESSAGE_OF(MSG_STATUS_MATCH, round, entry.match_number, team->name,
                                    event_team_name(event, entry.opponent)));
        }
    }
    team_results_free(results);
}

static void list_boards(struct status_writer *w, const struct event *event)
{
    if (event_is_for_teams(event)) {
        list_matches(w, event);
        return;
    }
    for (int round = 1; round <= pairing_published_rounds(event); round++) {
        size_t count = 0;
        struct board *boards = event_boards(event, round, &count);

        w->document->out->failed |= !boards;
        for (const struct board *b = boards; b && b < boards + count; b++) {
            struct message text;

            if (!b->black || !next_step_awaits_result(event, round, b->white))
                continue;
            message_set(&text, MSG_STATUS_BOARD, round, b->number, PLAYER_LABEL(event, b->white),
                        PLAYER_LABEL(event, b->black));
            if (event_entry(event, b->white, round).adjourned)
                message_append(&text, MSG_STATUS_ADJOURNED);
            add_item(w, MSG_STATUS_BOARDS_OUT, event, MESSAGE_OF(&text));
        }
        free(boards);
    }
}

static void list_absent(struct status_writer *w, const struct event *event)
{
    int round = event_paired_rounds(event) + 1;

    if (!check_in_is_open(check_in_count(event)))
        return;
    for (size_t i = 0; i < event->player_count; i++)
        if (check_in_awaits(event, &event->players[i], round))
            add_item(w, MSG_STATUS_NOT_CHECKED_IN, event,
                     PLAYER_LABEL(event, event->players[i].number));
}

static void list_byes(struct status_writer *w, const struct event *event)
{
    int round = event_paired_rounds(event) + 1;
    const struct round_pairings *teams = &event_round(event, round)->of[COMPETITOR_TEAM];

    for (size_t i = 0; i < teams->bye_count; i++) {
        const struct event_team *team = event_team(event, teams->byes[i].competitor);

        if (team && !team->withdrawn_from)
            add_item(w, MSG_STATUS_BYES, event,
                     MESSAGE_OF(MSG_STATUS_BYE, team->name, entry_kind_name(teams->byes[i].kind)));
    }
    for (size_t i = 0; i < event->player_count; i++) {
        const struct player *player = &event->players[i];
        enum entry_kind kind = event_entry(event, player->number, round).kind;

        if (entry_kind_is_bye(kind) && !player->withdrawn_from)
            add_item(w, MSG_STATUS_BYES, event,
                     MESSAGE_OF(MSG_STATUS_BYE, PLAYER_LABEL(event, player->number),
                                entry_kind_name(kind)));
    }
}

static void list_fide_exit(struct status_writer *w, const struct event *event)
{
    struct message why;

    if (fide_mode_of(event, &why) == FIDE_MODE_LEFT)
        add_item(w, MSG_STATUS_OUT_OF_FIDE_MODE, event, MESSAGE_OF(&why));
}

static void list_for_all(struct status_writer *w,
                         void (*list)(struct status_writer *w, const struct event *event))
{
    for (size_t i = 0; i < w->report->count; i++) {
        w->items = 0;
        list(w, w->report->sections[i]);
        if (w->items > MAX_ITEMS)
            document_add_caption(w->document, CAPTION_ITEM, MSG_STATUS_MORE, w->items - MAX_ITEMS);
    }
}

static void name_missing_header(struct status_writer *w, const struct buffer *file)
{
    static const struct {
        enum event_info field;
        const char *key;
    } lines[] = {{INFO_NAME, "name"},      {INFO_CITY, "city"}, {INFO_FEDERATION, "federation"},
                 {INFO_START, "start"},    {INFO_END, "end"},   {INFO_ARBITER, "arbiter"},
                 {INFO_CONTROL, "control"}};
    struct buffer keys = {0};

    for (size_t i = 0; i < ARRAY_LEN(lines); i++)
        if (!*w->report->sections[0]->info[lines[i].field])
            buffer_printf(&keys, " %s=…", lines[i].key);
    if (keys.len)
        document_add_caption(w->document, CAPTION_SUMMARY, MSG_STATUS_HEADER, file, &keys);
    buffer_free(&keys);
}

/* The section that is furthest behind decides. */
static void name_next_step(struct status_writer *w, const struct buffer *file)
{
    static const struct message_code *const sentences[] = {
        [NEXT_ADD_PLAYERS] = MSG_STATUS_ADD,       [NEXT_SET_ROUNDS] = MSG_STATUS_SET_ROUNDS,
        [NEXT_ENTER_RESULTS] = MSG_STATUS_RESULTS, [NEXT_CLOSE_CHECK_IN] = MSG_STATUS_CLOSE,
        [NEXT_ADVANCE] = MSG_STATUS_ADVANCE,       [NEXT_RANK] = MSG_STATUS_RANK};
    const struct status_report *report = w->report;
    const struct event *event = report->sections[0];
    struct buffer option = {0};

    for (size_t i = 1; i < report->count; i++)
        if (next_step_of(report->sections[i]) < next_step_of(event))
            event = report->sections[i];

    enum next_step step = next_step_of(event);
    int round = pairing_published_rounds(event) + 1;
    struct round_start_text start = round_start_text(event_round_start(event, round));
    if (report->has_other_sections || (report->count > 1 && step == NEXT_ADD_PLAYERS)) {
        buffer_add_string(&option, " --section ");
        escape_shell(&option, slice_of(event->info[INFO_SECTION]));
    }
    if (*start.text && !pairing_is_finished(event))
        document_add_caption(w->document, CAPTION_SUMMARY, MSG_STATUS_START, round, start.text);
    if (step == NEXT_PAIR)
        document_add_caption(w->document, CAPTION_SUMMARY, MSG_STATUS_PAIR, round, file, &option);
    else
        document_add_caption(w->document, CAPTION_SUMMARY, sentences[step], file, &option);
    buffer_free(&option);
}

bool status_report_write(struct document *document, const struct status_report *report,
                         struct finding *why)
{
    struct status_writer w = {document, report};
    const struct whole_table table = {columns,       ARRAY_LEN(columns), report->fields,
                                      report->count, fill_row,           &w};
    struct buffer file = {0};

    document->title = slice_of(report->sections[0]->info[INFO_NAME]);
    document_begin(document);
    document_start_sheet(document, MSG_STATUS_TITLE);
    document_add_caption(document, CAPTION_TITLE, MSG_VERBATIM, document->title);

    bool ok = whole_table_write(document, &table, why);
    list_for_all(&w, list_fide_exit);
    list_for_all(&w, list_boards);
    list_for_all(&w, list_absent);
    list_for_all(&w, list_byes);
    escape_shell(&file, slice_of(report->path));
    name_missing_header(&w, &file);
    name_next_step(&w, &file);
    document->out->failed |= file.failed;
    buffer_free(&file);
    return document_end(document, ok ? why : NULL) && ok;
}
