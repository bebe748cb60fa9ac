#include "formats/render/paper/place_cards.h"

#include <stdlib.h>

#include "formats/render/page.h"
#include "lib/base/array.h"
#include "lib/base/text.h"

MESSAGE(MSG_PLACE_CARDS_TITLE, "Place cards");

static const char css[] = {
#include "formats/render/paper/place_cards.css.inc"
};

/* How many wide letters a card holds at each size: in one word, and in the whole name. */
static const struct {
    int size_pt;
    size_t word_width, name_width;
} name_sizes[] = {{44, 14, 14}, {36, 17, 26}, {30, 21, 34}, {24, 26, 60}, {18, 35, 100}};

enum {
    SMALLEST_NAME_PT = 12
};

struct place_card {
    const struct event *event;
    const struct player *player;
    const struct paper_game *game; /* or NULL */
    enum colour colour;            /* in that game */
};

static int name_size_pt(struct slice name)
{
    size_t name_width = text_width(name), word_width = 0;

    for (struct slice word, part; slice_word(&name, &word);)
        while (slice_split(&word, '-', &part))
            word_width = MAX(word_width, text_width(part));
    for (size_t i = 0; i < ARRAY_LEN(name_sizes); i++)
        if (word_width <= name_sizes[i].word_width && name_width <= name_sizes[i].name_width)
            return name_sizes[i].size_pt;
    return SMALLEST_NAME_PT;
}

static const char *team_or_club(const struct place_card *card)
{
    const struct event *event = card->event;

    if (card->game && card->game->team_board)
        return card->game->team_board->teams[card->colour]->name;
    for (size_t i = 0; i < event->team_count; i++)
        if (number_list_has(&event->teams[i].players, card->player->number))
            return event->teams[i].name;
    return card->player->club;
}

static void add_detail(struct buffer *out, const char *class_name, const char *text)
{
    if (text && *text)
        page_element(out, "span", class_name, slice_of(text));
}

static void add_face(const struct paper *paper, const struct place_card *card)
{
    const struct player *player = card->player;
    enum player_title title = player_title_parse(player->title);
    struct buffer *out = paper->out;

    buffer_add_string(out, "<header>");
    paper_add_event(paper, card->event);
    if (card->game)
        paper_add_place(paper, card->game);
    if (card->game && !card->game->line->game_number)
        page_message(out, paper->catalogue, "span", "colour", colour_word(card->colour));
    buffer_printf(out, "</header>\n<p style=\"font-size: %dpt\">",
                  name_size_pt(slice_of(player->name)));
    page_element(out, "b", "name", slice_of(player->name));
    buffer_add_string(out, "</p>\n<footer>");
    add_detail(out, "title", title == TITLE_NONE ? player->title : player_title_name(title));
    if (player_seeding_rating(player))
        buffer_printf(out, "<span class=\"rating\">%d</span>", player_seeding_rating(player));
    add_detail(out, "federation", player->federation);
    add_detail(out, "club", team_or_club(card));
    buffer_add_string(out, "</footer>");
}

static void add_card(const struct paper *paper, const struct place_card *card)
{
    buffer_add_string(paper->out,
                      "<article class=\"tent\">\n<div class=\"back\" aria-hidden=\"true\">");
    add_face(paper, card);
    buffer_add_string(paper->out, "</div>\n<div class=\"front\">");
    add_face(paper, card);
    buffer_add_string(paper->out, "</div>\n</article>\n");
}

/* A player has one card for all games of a match. */
static bool has_earlier_game(const struct paper_game *game, const struct player *player)
{
    for (const struct round_list_line *line = game->line;
         line > game->list->lines && line[-1].board == game->line->board; line--)
        if (line[-1].first == player || line[-1].second == player)
            return true;
    return false;
}

static void add_cards_of_game(const struct paper *paper, const struct paper_game *game)
{
    const struct player *players[COLOUR_COUNT] = {game->line->first, game->line->second};

    for (enum colour colour = WHITE; colour <= BLACK; colour++)
        if (!has_earlier_game(game, players[colour]))
            add_card(paper, &(struct place_card){game->list->event, players[colour], game, colour});
}

static int compare_names(const void *left, const void *right)
{
    const struct place_card *a = left, *b = right;
    int order = player_names_compare(a->player->name, b->player->name);

    return order ? order : a->player->number - b->player->number;
}

static void add_cards_of_players(const struct paper *paper, const struct event *event,
                                 enum place_card_order order)
{
    struct place_card *cards = calloc(event->player_count + 1, sizeof(*cards));
    size_t count = 0;

    if (!cards) {
        paper->out->failed = true;
        return;
    }
    for (size_t i = 0; i < event->player_count; i++)
        if (!event->players[i].stand_in && !event->players[i].withdrawn_from)
            cards[count++] = (struct place_card){event, &event->players[i]};
    if (order == CARDS_BY_NAME)
        qsort(cards, count, sizeof(*cards), compare_names);
    for (size_t i = 0; i < count; i++)
        add_card(paper, &cards[i]);
    free(cards);
}

void place_cards_write(const struct paper *paper, enum place_card_order order)
{
    paper_begin(paper->out, paper->catalogue, MSG_PLACE_CARDS_TITLE, css);
    for (size_t i = 0; i < paper->section_count; i++) {
        if (order == CARDS_BY_BOARD)
            paper_write_games(paper, &paper->sections[i], add_cards_of_game);
        else
            add_cards_of_players(paper, paper->sections[i].event, order);
    }
    page_end(paper->out, NULL);
}
