/* Whether the Event tag of a game and the name of an event can mean one event. */
#ifndef LIB_EVENT_REPORTED_EVENT_NAMES_H
#define LIB_EVENT_REPORTED_EVENT_NAMES_H

enum event_naming {
    EVENT_NOT_NAMED,    /* a name is lacking, or the two are in different alphabets */
    EVENT_NAMED_ALIKE,  /* "5th Spring Op." and "Spring Open" */
    EVENT_NAMED_STOCK,  /* what a server calls every game, such as "Rated blitz game" */
    EVENT_NAMED_UNLIKE, /* "Autumn Open" or "Spring Open Blitz", and "Spring Open" */
};

/* `own` is the event's name, and `named` the game's. */
enum event_naming event_naming_of(const char *own, const char *named);

/* The year that ends a name such as "Spring Open 2019", or 0. A season, "2025/2026", is none. */
int event_name_year(const char *name);

#endif
