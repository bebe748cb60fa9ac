/* What the papers share: the frame of their page, their sections and their games. */
#ifndef FORMATS_RENDER_PAPER_PAPER_H
#define FORMATS_RENDER_PAPER_PAPER_H

#include "lib/base/catalogue.h"
#include "lib/pairing/match_list.h"
#include "lib/pairing/round_list.h"

MESSAGE(MSG_PAPER_EVENT_AND_SECTION, "{event} – {section}");

/* An event, or one section of it. The rounds are paired; none if the last is below the first. */
struct paper_section {
    const struct event *event;
    int first_round, last_round;
};

/* Everything is borrowed. */
struct paper {
    const struct paper_section *sections; /* at least one */
    size_t section_count;
    const struct catalogue *catalogue;
    struct buffer *out; /* its `failed` tells of a lack of memory */
};

struct paper_game {
    const struct round_list *list;
    const struct round_list_line *line;    /* it has both players */
    const struct listed_board *team_board; /* NULL unless teams meet */
};

typedef void paper_game_writer(const struct paper *paper, const struct paper_game *game);

/* Begins a page of a paper, with the styles that all papers have and then `css`. */
void paper_begin(struct buffer *out, const struct catalogue *catalogue,
                 const struct message_code *title, const char *css);

/* Calls `write` for each game of the section's rounds, by board. */
void paper_write_games(const struct paper *paper, const struct paper_section *section,
                       paper_game_writer *write);

/* Adds the names of the event and its section as an element, unless it has neither. */
void paper_add_event(const struct paper *paper, const struct event *event);

/* Adds the round and the board as elements. */
void paper_add_place(const struct paper *paper, const struct paper_game *game);

#endif
