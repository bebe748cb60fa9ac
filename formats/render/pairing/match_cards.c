#include "formats/render/pairing/match_cards.h"

#include "formats/render/pairing/bracket_tree.h"
#include "formats/render/pairing/match_card_page.h"
#include "formats/render/pairing/pairing_list.h"
#include "lib/base/array.h"
#include "lib/pairing/match_list.h"
#include "lib/pairing/systems.h"

MESSAGE(MSG_CARD_TEAM_HEADING, "Team");
MESSAGE(MSG_CARD_WHITE_HEADING, "White");
MESSAGE(MSG_CARD_BLACK_HEADING, "Black");
MESSAGE(MSG_CARD_RATING_HEADING, "Rating");
MESSAGE(MSG_CARD_RESULT_HEADING, "Result");
MESSAGE(MSG_CARD_SHEET_NAME, "Round {round}");
MESSAGE(MSG_CARD_SHEET_HELP, "Type 1-0, 0-1 or 1/2, White first. Overwrite a name if somebody else "
                             "played, and put - for nobody.");

enum {
    ROUND,
    MATCH,
    BOARD,
    WHITE_TEAM,
    WHITE_NAME,
    WHITE_RATING,
    RESULT,
    BLACK_NAME,
    BLACK_RATING,
    BLACK_TEAM,
    COLUMN_COUNT,
};

static const struct column columns[COLUMN_COUNT] = {
    [ROUND] = {"round", COLUMN_NUMBER},
    [MATCH] = {"match", COLUMN_NUMBER},
    [BOARD] = {"board", COLUMN_NUMBER, .heading = MSG_CARD_BOARD_HEADING},
    [WHITE_TEAM] = {"white_team", .heading = MSG_CARD_TEAM_HEADING},
    [WHITE_NAME] = {"white", .heading = MSG_CARD_WHITE_HEADING},
    [WHITE_RATING] = {"white_rating", COLUMN_NUMBER, .heading = MSG_CARD_RATING_HEADING},
    [RESULT] = {"result", .is_entry = true, .heading = MSG_CARD_RESULT_HEADING,
                .alignment = ALIGN_CENTRE},
    [BLACK_NAME] = {"black", .heading = MSG_CARD_BLACK_HEADING},
    [BLACK_RATING] = {"black_rating", COLUMN_NUMBER, .heading = MSG_CARD_RATING_HEADING},
    [BLACK_TEAM] = {"black_team", .heading = MSG_CARD_TEAM_HEADING},
};

struct card_writer {
    const struct pairing_report *report;
    const struct team_view *view;
    struct document document;
    struct table *table;
    struct row *row;
};

static void add_boards(struct card_writer *w, int round, const struct listed_board *boards,
                       size_t count)
{
    for (const struct listed_board *board = boards; board < boards + count; board++) {
        bool has_player = board->players[WHITE] || board->players[BLACK];

        row_int(w->row, ROUND, round);
        row_int(w->row, MATCH, board->match);
        row_int(w->row, BOARD, board->board);
        row_string(w->row, RESULT, board->result.is_adjourned ? "" : board->result.text);
        for (enum colour colour = WHITE; colour <= BLACK; colour++) {
            const struct player *player = board->players[colour];

            row_string(w->row, colour == WHITE ? WHITE_TEAM : BLACK_TEAM,
                       board->teams[colour]->name);
            row_string(w->row, colour == WHITE ? WHITE_NAME : BLACK_NAME,
                       player       ? player->name
                       : has_player ? "-"
                                    : "");
            if (player && player->rating)
                row_int(w->row, colour == WHITE ? WHITE_RATING : BLACK_RATING, player->rating);
        }
        table_add_row(w->table, w->row, w->document.out);
    }
    if (count)
        table_finish(w->table, w->document.out);
}

static void add_card(struct card_writer *w, int round, int number, const struct listed_match *match)
{
    const struct event *event = w->report->event;
    const char *details[] = {match->result.text, match->fixture.date, match->fixture.venue};

    if (!match->teams.black) {
        document_append(&w->document,
                        pairing_system_of(event)->cycles ? MSG_CARD_RESTS : MSG_CARD_BYE,
                        event_team_name(event, match->teams.white));
        document_end_caption(&w->document, CAPTION_TITLE);
        return;
    }
    document_append(&w->document, MSG_CARD_MATCH, number,
                    event_team_name(event, match->teams.white),
                    event_team_name(event, match->teams.black));
    for (size_t i = 0; i < ARRAY_LEN(details); i++)
        if (details[i] && *details[i])
            document_append(&w->document, MSG_CARD_DETAIL, details[i]);
    document_end_caption(&w->document, CAPTION_TITLE);
    add_boards(w, round, match->boards, match->board_count);
}

static void add_title(struct card_writer *w, int round)
{
    const char *name = w->report->event->info[INFO_NAME];

    if (*name)
        document_append(&w->document, MSG_CARD_EVENT, name);
    pairing_list_write_round(&(struct round_list){w->report->event, round}, w->report->catalogue,
                             &w->document.caption);
    document_end_caption(&w->document, CAPTION_TITLE);
}

static void add_round(struct card_writer *w, int round, const struct match_list *list)
{
    if (w->report->format == FORMAT_XLSX) {
        document_start_sheet(&w->document, MSG_CARD_SHEET_NAME, round);
        add_title(w, round);
        document_add_caption(&w->document, CAPTION_SUBTITLE, MSG_CARD_SHEET_HELP);
        add_boards(w, round, list->boards, list->board_count);
        return;
    }
    add_title(w, round);
    for (size_t i = 0; i < list->match_count; i++)
        add_card(w, round, (int)i + 1, &list->matches[i]);
}

static void add_rounds(struct card_writer *w)
{
    for (int round = w->report->first_round; round <= w->report->last_round; round++) {
        struct match_list list;

        if (match_list_fill(&list, w->view, round))
            add_round(w, round, &list);
        else
            w->document.out->failed = true;
        match_list_free(&list);
    }
}

/* A workbook is read back, so its headings are the columns' names. */
static struct table *new_table(struct card_writer *w, struct finding *why)
{
    struct column plain[COLUMN_COUNT];
    struct table_layout layout = document_table_layout(&w->document, columns, COLUMN_COUNT);

    layout.fields = "board,white_team,white,white_rating,result,black,black_rating,black_team";
    layout.hides_empty = w->report->format == FORMAT_TEXT;
    if (w->report->format == FORMAT_XLSX) {
        for (size_t i = 0; i < COLUMN_COUNT; i++)
            plain[i] =
                (struct column){columns[i].name, columns[i].type, .is_entry = columns[i].is_entry};
        layout.columns = plain;
        layout.fields = "round,match,board,white_team,white,result,black,black_team";
    }
    return table_new(&layout, why);
}

bool match_cards_write(const struct pairing_report *report, const struct team_view *view,
                       struct buffer *out, struct finding *why)
{
    struct card_writer w = {report, view, {report->format, report->catalogue, report->colour, out}};
    bool ok = true;

    if (report->format == FORMAT_HTML) {
        match_card_page_write(report, view, out);
        return true;
    }
    if (!(w.table = new_table(&w, why)))
        return false;
    if (!(w.row = row_new(w.table))) {
        out->failed = true;
    } else {
        document_begin(&w.document);
        if (report->format == FORMAT_TEXT && pairing_system_of(report->event)->eliminates)
            bracket_tree_write_text(view->teams, report->catalogue, out);
        add_rounds(&w);
        ok = document_end(&w.document, why);
    }
    row_free(w.row);
    table_free(w.table);
    return ok;
}
