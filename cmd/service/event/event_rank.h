/* The ranking job: read events, lists and games, rank them, write the tables or the event, and
 * save. */
#ifndef CMD_SERVICE_EVENT_EVENT_RANK_H
#define CMD_SERVICE_EVENT_EVENT_RANK_H

#include "cmd/service/event/event_output.h"
#include "cmd/service/event/rank_sections.h"
#include "lib/prizes/prize_list.h"
#include "lib/standings/board_prizes.h"
#include "lib/standings/combined_section.h"
#include "lib/standings/standings.h"

MESSAGE(MSG_STANDINGS_FOR_PLAYERS_ONLY,
        "--category, --ratings and --norms are for players, not for teams or clubs");

struct prize_request {
    const char *path; /* of the sheet; NULL for no prizes */
    struct prize_rules rules;
    bool sets_method;              /* the user has chosen it */
    bool explains_all;             /* and not only one player's */
    const struct prize_fund *fund; /* what the sheet holds; event_rank_run() sets it */
};

/* All zeros ranks the players of the loop's own input by the usual rules. */
struct rank_request {
    const char *const *paths;
    size_t path_count;
    const char *section_tag;  /* a table for each value of this tag or column; or NULL */
    const char *section_name; /* of the only section that is ranked; or NULL */
    bool is_season;           /* each player's results are added up; `best` says how many */
    struct section_request sections;
    struct standings_options standings;

    /* What is written. */
    bool crosstable, ratings, norms, marks_withdrawn;
    bool certificates;            /* of the norms, in place of the tables */
    const char *certified_player; /* the only one who gets them; or NULL */
    const char *explain;          /* a player or team whose place is explained instead; or NULL */
    struct board_prize_rules
        board_prizes;            /* with a measure, they are written in place of the teams */
    struct prize_request prizes; /* with a path, their list is written in place of the tables */
};

/* False if there is no output; findings have then said why. */
bool event_rank_run(struct event_job *job, const struct rank_request *request,
                    struct event_output *output);

/* The same from where the inputs have been read. The request's paths and tag are not looked at. */
bool event_rank_write(struct event_inputs *inputs, const struct rank_request *request,
                      struct event_output *output);

/* Tables as data. They start as all zeros, borrow from what was ranked, and are always freed. */
struct ranked_tables {
    struct section_list sections;
    struct combined_section combined; /* with a crosstable, it is ranked in place of them */
    struct standings standings;
};

/* These take `sections` and `standings` from the request. False after a fatal finding. */
bool event_rank_inputs(struct event_inputs *inputs, const struct rank_request *request,
                       struct ranked_tables *out);
bool event_rank_event(struct event_job *job, const struct event *event,
                      const struct rank_request *request, struct ranked_tables *out);

void ranked_tables_free(struct ranked_tables *tables);

#endif
