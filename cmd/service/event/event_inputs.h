/* Reads any mix of report files, crosstables, lists of players, and games as records or rows. */
#ifndef CMD_SERVICE_EVENT_EVENT_INPUTS_H
#define CMD_SERVICE_EVENT_EVENT_INPUTS_H

#include "cmd/service/event/event_job.h"
#include "formats/sheet/crosstable/crosstable_sheet.h"
#include "lib/event/reported/match_report.h"
#include "lib/event/reported/reported_games.h"

struct event_files;

/* Where one of the events was read. */
struct event_origin {
    const char *path;           /* or NULL */
    struct event_files *folder; /* of which it is a section, and which owns it; or NULL */
};

/* Set the first group, and perhaps `reported.keep_all`; the rest starts as zeros. */
struct event_inputs {
    struct event_job *job;
    bool takes_events;         /* report files, crosstables and lists of players, beside games */
    bool ranks_teams;          /* rows under "Home" and "Away" are matches */
    int match_games;           /* how many a match of two players has; 0 when that is not known */
    event_points win_points;   /* what a won game gives; the same */
    const char *section_tag;   /* the tag or column that divides the games; NULL for none */
    struct intern used_fields; /* the headings of lists that the job asks about; owned */
    /* Says where a game is kept in place of `reported`, or gives NULL to drop it. May be NULL. */
    struct reported_games *(*place_game)(void *context, const struct game_report *game);
    void *place_context;

    struct reported_games reported;
    struct match_reports matches;
    struct intern team_keys; /* of the first event's teams */
    struct event **events;   /* from report files and crosstables */
    size_t event_count, event_capacity;
    struct sheet_event *crosstables; /* one for each event; all zeros for a report file's */
    size_t crosstable_capacity;
    struct event_origin *origins; /* one for each event */
    size_t origin_capacity;
    struct event *list;      /* every list's players; NULL if there was none */
    const struct game *game; /* the event's, which is that of rows that name none */
    bool has_bad_rows;
};

void event_inputs_free(struct event_inputs *inputs);

/* Reads the files through the job's loop, with its aliases. False if anything was fatal. */
bool event_inputs_read(struct event_inputs *inputs, const char *const *paths, size_t count);

/*
 * The same, but a folder of sections is read as one event, all at one moment. Its sections come
 * before any other events, in their own order.
 */
bool event_inputs_read_with_folders(struct event_inputs *inputs, const char *const *paths,
                                    size_t count);

/* The folder whose sections are all the events; or NULL. */
struct event_files *event_inputs_only_folder(const struct event_inputs *inputs);

/* Adds one game that has been read already. False if anything was fatal. */
bool event_inputs_add_record(struct event_inputs *inputs, const struct reading *reading);

/* Enters the games and the matches that were read. False if anything was fatal. */
bool event_inputs_enter_results(struct event_inputs *inputs, struct event *event,
                                struct scoring scoring);

/* If there are matches and no event, makes them the one event. False if anything was fatal. */
bool event_inputs_make_league(struct event_inputs *inputs, struct scoring scoring);

/*
 * Gives `event` the results that it lacks, from one file of games or more. False if a result could
 * not be read or placed. An unsound record is no such failure: its result counts.
 */
bool event_inputs_import_results(struct event_job *job, const char *const *paths, size_t count,
                                 struct event *event);

/* The same in steps: the games are read or added between these two. */
void event_inputs_start_for(struct event_inputs *inputs, struct event_job *job,
                            const struct event *event);
bool event_inputs_import_read(struct event_inputs *inputs, struct event *event);

#endif
