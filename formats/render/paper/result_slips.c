#include "formats/render/paper/result_slips.h"

#include "formats/render/page.h"
#include "lib/base/array.h"
#include "lib/base/result.h"
#include "lib/game/game.h"

MESSAGE(MSG_SLIPS_TITLE, "Result slips");
MESSAGE(MSG_SLIP_GAME, "Game {game}");
MESSAGE(MSG_SLIP_STAGE_GAME, "Game {game}, {stage}");
MESSAGE(MSG_SLIP_PLAYER, "{colour} · No {number}");
MESSAGE(MSG_SLIP_RATING, " · Rating {rating}");
MESSAGE(MSG_SLIP_TEAM, " · {team}");
MESSAGE(MSG_SLIP_WHITE_WINS, "White wins");
MESSAGE(MSG_SLIP_DRAW, "Draw");
MESSAGE(MSG_SLIP_BLACK_WINS, "Black wins");
MESSAGE(MSG_SLIP_FORFEIT, "By forfeit");
MESSAGE(MSG_SLIP_WHITE_SIGNS, "White's signature");
MESSAGE(MSG_SLIP_ARBITER_SIGNS, "Arbiter");
MESSAGE(MSG_SLIP_BLACK_SIGNS, "Black's signature");

static const char css[] = {
#include "formats/render/paper/result_slips.css.inc"
};

/* Points such as 3, 1, 0 only rank the players: a win at chess is still written 1-0. */
static bool writes_two_points(const struct event *event)
{
    const struct game *game = game_named(slice_of(event->info[INFO_GAME]));
    const struct point_system *points = &event->points;

    if (points->win == 2 * (event_points)EVENT_POINT && points->draw == EVENT_POINT)
        return true;
    return game && game->scores_two_points && points->win != EVENT_POINT;
}

static void add_heading(const struct paper *paper, const struct paper_game *game)
{
    const struct round_list_line *line = game->line;
    const struct event *event = game->list->event;

    buffer_add_string(paper->out, "<header>");
    paper_add_event(paper, event);
    paper_add_place(paper, game);
    if (line->game.stage)
        page_message(paper->out, paper->catalogue, "span", "game", MSG_SLIP_STAGE_GAME,
                     line->game_number,
                     stage_name(stages_get(&event->matches.stages, line->game.stage).kind));
    else if (line->game_number)
        page_message(paper->out, paper->catalogue, "span", "game", MSG_SLIP_GAME,
                     line->game_number);
    buffer_add_string(paper->out, "</header>\n");
}

static void add_player(const struct paper *paper, const struct paper_game *game, enum colour colour)
{
    const struct player *player = colour == WHITE ? game->line->first : game->line->second;
    int rating = player_seeding_rating(player);
    struct buffer details = {0};

    message_write(&details, paper->catalogue, MSG_SLIP_PLAYER, colour_word(colour), player->number);
    if (rating)
        message_write(&details, paper->catalogue, MSG_SLIP_RATING, rating);
    if (game->team_board)
        message_write(&details, paper->catalogue, MSG_SLIP_TEAM,
                      game->team_board->teams[colour]->name);
    buffer_printf(paper->out, "<div class=\"%s\">", colour_name(colour));
    page_element(paper->out, "p", "details", buffer_slice(&details));
    page_element(paper->out, "p", "name", slice_of(player->name));
    buffer_add_string(paper->out, "</div>\n");
    paper->out->failed |= details.failed;
    buffer_free(&details);
}

/* `label` may be NULL. */
static void add_box(const struct paper *paper, const char *result, const struct message_code *label)
{
    buffer_add_string(paper->out, "<span class=\"box\"><b>");
    page_add_with_halves(paper->out, slice_of(result));
    buffer_add_string(paper->out, "</b>");
    if (label)
        page_message(paper->out, paper->catalogue, "small", NULL, label);
    buffer_add_string(paper->out, "</span>");
}

static void add_results(const struct paper *paper, const struct event *event)
{
    static const enum result forfeits[] = {RESULT_WHITE_WINS, RESULT_BLACK_WINS, RESULT_BOTH_LOSE};
    const char *(*spell)(enum result) =
        writes_two_points(event) ? result_name_doubled : result_name;

    buffer_add_string(paper->out, "<p class=\"results\">");
    add_box(paper, spell(RESULT_WHITE_WINS), MSG_SLIP_WHITE_WINS);
    add_box(paper, spell(RESULT_DRAW), MSG_SLIP_DRAW);
    add_box(paper, spell(RESULT_BLACK_WINS), MSG_SLIP_BLACK_WINS);
    buffer_add_string(paper->out, "</p>\n<p class=\"forfeits\">");
    page_message(paper->out, paper->catalogue, "span", NULL, MSG_SLIP_FORFEIT);
    for (size_t i = 0; i < ARRAY_LEN(forfeits); i++)
        add_box(paper, result_name_forfeited(forfeits[i]), NULL);
    buffer_add_string(paper->out, "</p>\n");
}

static void add_slip(const struct paper *paper, const struct paper_game *game)
{
    buffer_add_string(paper->out, "<article class=\"slip\">\n");
    add_heading(paper, game);
    add_player(paper, game, WHITE);
    add_player(paper, game, BLACK);
    add_results(paper, game->list->event);
    buffer_add_string(paper->out, "<footer>");
    page_message(paper->out, paper->catalogue, "span", NULL, MSG_SLIP_WHITE_SIGNS);
    page_message(paper->out, paper->catalogue, "span", NULL, MSG_SLIP_ARBITER_SIGNS);
    page_message(paper->out, paper->catalogue, "span", NULL, MSG_SLIP_BLACK_SIGNS);
    buffer_add_string(paper->out, "</footer>\n</article>\n");
}

void result_slips_write(const struct paper *paper)
{
    paper_begin(paper->out, paper->catalogue, MSG_SLIPS_TITLE, css);
    for (size_t i = 0; i < paper->section_count; i++) {
        const struct paper_section *section = &paper->sections[i];

        for (int round = section->first_round; round <= section->last_round; round++) {
            buffer_add_string(paper->out, "<section>\n");
            paper_write_games(paper, &(struct paper_section){section->event, round, round},
                              add_slip);
            buffer_add_string(paper->out, "</section>\n");
        }
    }
    page_end(paper->out, NULL);
}
