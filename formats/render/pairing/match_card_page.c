#include "formats/render/pairing/match_card_page.h"

#include "formats/render/page.h"
#include "formats/render/pairing/pairing_list.h"
#include "lib/base/array.h"
#include "lib/pairing/match_list.h"
#include "lib/pairing/systems.h"

MESSAGE(MSG_CARD_PAGE_TITLE, "Match cards");
MESSAGE(MSG_CARD_PAGE_RESULT, "Result");
MESSAGE(MSG_CARD_WHITE_LETTER, "W");
MESSAGE(MSG_CARD_BLACK_LETTER, "B");
MESSAGE(MSG_CARD_SCORE, "Score");
MESSAGE(MSG_CARD_CAPTAIN, "Captain of {team}");

static const char css[] = {
#include "formats/render/pairing/match_card_page.css.inc"
};

struct match_card_page {
    const struct event *event;
    const struct team_view *view;
    const struct catalogue *catalogue;
    int round;
    struct buffer title; /* the event and the round */
    struct buffer text;  /* the words of the next element, before they are escaped */
    struct buffer *out;
};

static void add_text_element(struct match_card_page *page, const char *name, const char *class_name)
{
    page_element(page->out, name, class_name, buffer_slice(&page->text));
    buffer_clear(&page->text);
}

static void add_player(struct match_card_page *page, const struct listed_board *board,
                       enum colour colour)
{
    const struct player *player = board->players[colour];
    const char *nobody = board->players[colour_other(colour)] ? "–" : "";

    buffer_add_string(page->out, "<td class=\"colour\">");
    page_message(page->out, page->catalogue, "span", colour_name(colour),
                 colour == WHITE ? MSG_CARD_WHITE_LETTER : MSG_CARD_BLACK_LETTER);
    buffer_add_string(page->out, "</td>");
    page_element(page->out, "td", "name", slice_of(player ? player->name : nobody));
    if (player && player->rating)
        buffer_add_int(&page->text, player->rating);
    add_text_element(page, "td", "minor number");
}

/* Empty until the board has its result. */
static void add_board_score(struct match_card_page *page, const struct listed_board *board,
                            enum colour colour)
{
    const struct player *player = board->players[colour];
    struct event_entry entry = event_entry(page->event, player ? player->number : 0, page->round);
    bool has_won = entry.kind == ENTRY_FORFEIT_WIN || entry.kind == ENTRY_PAIRING_BYE;

    if (entry_is_played(entry) && !board->result.is_adjourned)
        page_add_with_halves(
            &page->text,
            slice_of(event_points_text(entry_points(&page->event->points, entry)).text));
    else if (*board->result.text && !board->result.is_adjourned)
        buffer_add_string(&page->text, has_won ? "+" : "−");
    add_text_element(page, "td", "score");
}

static void add_board(struct match_card_page *page, const struct listed_board *board,
                      int first_team)
{
    enum colour first = board->teams[WHITE]->number == first_team ? WHITE : BLACK;

    buffer_printf(page->out, "<tr><td class=\"centre\">%d</td>", board->board);
    add_player(page, board, first);
    add_board_score(page, board, first);
    add_board_score(page, board, colour_other(first));
    add_player(page, board, colour_other(first));
    buffer_add_string(page->out, "</tr>\n");
}

static void add_team_heading(struct match_card_page *page, int team)
{
    buffer_add_string(page->out, "<th colspan=\"3\" class=\"team\">");
    page_element(page->out, "span", NULL, slice_of(event_team_name(page->event, team)));
    buffer_add_string(page->out, "</th>");
}

static void add_team_score(struct match_card_page *page, int team)
{
    struct team_entry entry = team_results_entry(page->view->results, team, page->round);

    if (entry_kind_is_played(entry.kind))
        page_add_with_halves(&page->text, slice_of(event_points_text(entry.board_points).text));
    add_text_element(page, "td", "score");
}

static void add_boards(struct match_card_page *page, const struct listed_match *match)
{
    struct buffer *out = page->out;

    buffer_add_string(out, "<div class=\"scroll\"><table>\n<thead><tr>");
    page_message(out, page->catalogue, "th", NULL, MSG_CARD_BOARD_HEADING);
    add_team_heading(page, match->teams.white);
    buffer_add_string(out, "<th colspan=\"2\" class=\"centre\">");
    page_message(out, page->catalogue, "span", NULL, MSG_CARD_PAGE_RESULT);
    buffer_add_string(out, "</th>");
    add_team_heading(page, match->teams.black);
    buffer_add_string(out, "</tr></thead>\n<tbody>\n");
    for (size_t i = 0; i < match->board_count; i++)
        add_board(page, &match->boards[i], match->teams.white);
    buffer_add_string(out, "</tbody>\n<tfoot><tr><td colspan=\"4\" class=\"number\">");
    page_message(out, page->catalogue, "span", NULL, MSG_CARD_SCORE);
    buffer_add_string(out, "</td>");
    add_team_score(page, match->teams.white);
    add_team_score(page, match->teams.black);
    buffer_add_string(out, "<td colspan=\"3\"></td></tr></tfoot>\n</table></div>\n");
}

static void add_heading(struct match_card_page *page, int number, const struct listed_match *match)
{
    const char *details[] = {match->fixture.date, match->fixture.venue};
    struct buffer score = {0};

    message_write(&page->text, page->catalogue, MSG_CARD_MATCH, number,
                  event_team_name(page->event, match->teams.white),
                  event_team_name(page->event, match->teams.black));
    page_add_with_halves(&score, slice_of(match->result.text));
    if (score.len)
        message_write(&page->text, page->catalogue, MSG_CARD_DETAIL, &score);
    for (size_t i = 0; i < ARRAY_LEN(details); i++)
        if (details[i] && *details[i])
            message_write(&page->text, page->catalogue, MSG_CARD_DETAIL, details[i]);
    add_text_element(page, "h2", NULL);
    page->text.failed |= score.failed;
    buffer_free(&score);
}

static void add_card(struct match_card_page *page, int number, const struct listed_match *match)
{
    const char *first = event_team_name(page->event, match->teams.white);
    struct buffer *out = page->out;

    if (!match->teams.black) {
        page_message(out, page->catalogue, "p", NULL,
                     pairing_system_of(page->event)->cycles ? MSG_CARD_RESTS : MSG_CARD_BYE, first);
        return;
    }
    buffer_add_string(out, "<div class=\"card\">\n");
    page_element(out, "p", "event", buffer_slice(&page->title));
    add_heading(page, number, match);
    if (match->board_count)
        add_boards(page, match);
    buffer_add_string(out, "<p class=\"signatures\">");
    page_message(out, page->catalogue, "span", NULL, MSG_CARD_CAPTAIN, first);
    page_message(out, page->catalogue, "span", NULL, MSG_CARD_CAPTAIN,
                 event_team_name(page->event, match->teams.black));
    if (!match->board_count)
        page_message(out, page->catalogue, "span", NULL, MSG_CARD_SCORE);
    buffer_add_string(out, "</p>\n</div>\n");
}

static void add_round(struct match_card_page *page, const struct match_list *list)
{
    const char *name = page->event->info[INFO_NAME];

    buffer_clear(&page->title);
    if (*name)
        message_write(&page->title, page->catalogue, MSG_CARD_EVENT, name);
    pairing_list_write_round(&(struct round_list){page->event, page->round}, page->catalogue,
                             &page->title);
    buffer_add_string(page->out, "<section>\n");
    page_element(page->out, "h1", NULL, buffer_slice(&page->title));
    for (size_t i = 0; i < list->match_count; i++)
        add_card(page, (int)i + 1, &list->matches[i]);
    buffer_add_string(page->out, "</section>\n");
}

void match_card_page_write(const struct pairing_report *report, const struct team_view *view,
                           struct buffer *out)
{
    struct match_card_page page = {report->event, view, report->catalogue, .out = out};

    buffer_add_string(&page.title, page.event->info[INFO_NAME]);
    if (!page.title.len)
        message_write(&page.title, page.catalogue, MSG_CARD_PAGE_TITLE);
    page_begin(out, page.catalogue, buffer_slice(&page.title), css);
    for (page.round = report->first_round; page.round <= report->last_round; page.round++) {
        struct match_list list;

        if (match_list_fill(&list, view, page.round))
            add_round(&page, &list);
        else
            out->failed = true;
        match_list_free(&list);
    }
    page_end(out, NULL);
    out->failed |= page.title.failed || page.text.failed;
    buffer_free(&page.title);
    buffer_free(&page.text);
}
