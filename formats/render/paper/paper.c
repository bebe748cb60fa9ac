#include "formats/render/paper/paper.h"

#include "formats/render/page.h"

MESSAGE(MSG_PAPER_ROUND, "Round {round}");
MESSAGE(MSG_PAPER_PLAY_OFF, "Play-off");
MESSAGE(MSG_PAPER_BOARD, "Board {board}");
MESSAGE(MSG_PAPER_TEAM_BOARD, "Match {match}, board {board}");

static const char paper_css[] = {
#include "formats/render/paper/paper.css.inc"
};

void paper_begin(struct buffer *out, const struct catalogue *catalogue,
                 const struct message_code *title, const char *css)
{
    struct buffer words = {0}, styles = {0};

    message_write(&words, catalogue, title);
    buffer_printf(&styles, "%s%s", paper_css, css);
    page_begin(out, catalogue, buffer_slice(&words), buffer_string(&styles));
    out->failed |= words.failed || styles.failed;
    buffer_free(&words);
    buffer_free(&styles);
}

static const struct listed_board *team_board_of(const struct match_list *matches,
                                                const struct player *player)
{
    for (size_t i = 0; i < matches->board_count; i++)
        if (matches->boards[i].players[WHITE] == player)
            return &matches->boards[i];
    return NULL;
}

static void write_round(const struct paper *paper, struct round_list *list,
                        const struct team_view *view, paper_game_writer *write)
{
    struct match_list matches = {0};
    bool has_memory =
        round_list_fill(list) && (!view->teams || match_list_fill(&matches, view, list->round));

    for (size_t i = 0; has_memory && i < list->line_count; i++) {
        const struct round_list_line *line = &list->lines[i];

        if (line->second && !line->first->stand_in && !line->second->stand_in)
            write(paper, &(struct paper_game){list, line, team_board_of(&matches, line->first)});
    }
    paper->out->failed |= !has_memory;
    match_list_free(&matches);
    round_list_free(list);
}

void paper_write_games(const struct paper *paper, const struct paper_section *section,
                       paper_game_writer *write)
{
    struct team_view view = {0};

    paper->out->failed |=
        event_is_for_teams(section->event) && !team_view_make(&view, section->event);
    for (int round = section->first_round; round <= section->last_round && !paper->out->failed;
         round++)
        write_round(paper, &(struct round_list){section->event, round, LIST_BY_BOARD}, &view,
                    write);
    team_view_free(&view);
}

void paper_add_event(const struct paper *paper, const struct event *event)
{
    const char *name = event->info[INFO_NAME], *section = event->info[INFO_SECTION];

    if (*name && *section)
        page_message(paper->out, paper->catalogue, "span", "event", MSG_PAPER_EVENT_AND_SECTION,
                     name, section);
    else if (*name || *section)
        page_element(paper->out, "span", "event", slice_of(*name ? name : section));
}

void paper_add_place(const struct paper *paper, const struct paper_game *game)
{
    if (game->list->is_play_off)
        page_message(paper->out, paper->catalogue, "span", "round", MSG_PAPER_PLAY_OFF);
    else
        page_message(paper->out, paper->catalogue, "span", "round", MSG_PAPER_ROUND,
                     game->list->round);
    if (game->team_board)
        page_message(paper->out, paper->catalogue, "span", "board", MSG_PAPER_TEAM_BOARD,
                     game->team_board->match, game->team_board->board);
    else
        page_message(paper->out, paper->catalogue, "span", "board", MSG_PAPER_BOARD,
                     game->line->board);
}
