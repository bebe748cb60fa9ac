/* An event in memory while a job sets it up, changes it or pairs it. */
#ifndef CMD_SERVICE_EVENT_EVENT_EDIT_H
#define CMD_SERVICE_EVENT_EVENT_EDIT_H

#include "cmd/service/event/event_job.h"
#include "lib/event/event.h"

struct event_files;

/*
 * Set the first group; the rest starts as zeros. A step that returns false has reported why, and
 * may have left the event half changed, so that it must not be saved.
 */
struct event_edit {
    struct event_job *job;
    struct event *event; /* borrowed */
    const char *name;    /* of its file, for findings; or NULL */
    bool is_list;        /* the event has just been made from a list of players */
    bool force;          /* allow changes that lose results, or that come too late */
    bool is_for_check;   /* the set-up says how the past rounds were paired, and is not a change */
    bool keeps_numbers;  /* a late entry gets the last number, whatever its rating */
    const struct event_files *files; /* of which the event is a section; or NULL */
    bool enforces_bars; /* refuse a bye that its player is barred from, unless `force` */

    int lineup_round;                /* of line-ups that name none */
    int running_round;               /* the last, if it had games out before the changes; or 0 */
    struct file_sink in_file;        /* behind event_edit_sink() */
    struct number_list late_numbers; /* the starting numbers that late entries took, in turn */
};

/* Leaves the event to its owner. */
void event_edit_end(struct event_edit *edit);

/* The job's sink, which gives findings the name of the event's file. It borrows the edit. */
struct sink event_edit_sink(struct event_edit *edit);

/* Reports *why about the event, as fatal. Always false. */
bool event_edit_refuse(struct event_edit *edit, const struct finding *why);

/*
 * The starting number of the player whom `text` means: a name or a part of one, or a number as it
 * was before this edit's late entries. 0 after a refusal.
 */
int event_edit_find_player(struct event_edit *edit, struct slice text);

/* The same for whoever is paired: in a team event a team, and else a player. */
int event_edit_find_competitor(struct event_edit *edit, struct slice text);

/* Gives the event a seed for its lots, unless it has one. */
void event_edit_record_seed(struct event_edit *edit);

#endif
