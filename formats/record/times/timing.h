/*
 * The clocks of one game: the times that its record gives, and what was made of them. This folder
 * reads the times and writes the tags. Which control is in force and who flagged is decided by
 * clock_check_run(), in the service that adjudicates.
 */
#ifndef FORMATS_RECORD_TIMES_TIMING_H
#define FORMATS_RECORD_TIMES_TIMING_H

#include "formats/record/edits.h"
#include "formats/record/reading.h"
#include "lib/clock/clock_audit.h"
#include "lib/judge/termination.h"

enum flag_source {
    FLAG_NOWHERE,
    FLAG_FROM_TIMES,
    FLAG_FROM_TAG, /* FlagFall */
    FLAG_FROM_TERMINATION,
};

/* The control that was parsed last: the games of a file mostly share one. */
struct parsed_control {
    struct buffer text;
    struct control control;
    bool refused;
    struct finding why;
};

/* All zeros is ready. Used for game after game, it keeps its memory. */
struct timing {
    struct slice controls[COLOUR_COUNT]; /* as written; valid as long as the reading and options */
    struct clock clock;                  /* those controls with the rules, not started */
    struct timeline timeline;
    struct clock_audit audit;
    struct flag_fall flag; /* the earliest on any evidence; none in an unsound game */
    enum flag_source flag_source;
    bool has_stale_flag;          /* the times refute the FlagFall tag */
    struct outcome recorded;      /* the result before any adjudication */
    enum termination termination; /* likewise */
    bool says_time_forfeit;       /* the Termination tag, as it stands now */
    struct parsed_control parsed[COLOUR_COUNT];
};

/* Parses `text` into *parsed, unless it is there already. parsed->text.failed is no memory. */
const struct control *timing_parse_control(struct parsed_control *parsed, struct slice text);

/*
 * Reads a FlagFall tag, "white 57", of a game of `plies` half-moves. Without a number it means the
 * half-move that is due.
 */
bool timing_parse_flag(struct slice text, size_t plies, struct flag_fall *out);

/* By the longer side's control and the rule set's scale. */
enum speed_class timing_class(const struct timing *timing, const struct reading *reading);

/* "times", "tag", "termination", or "" if no flag fell. */
const char *flag_source_name(enum flag_source source);

/* Writes a flag fall as FlagFall and Termination, or takes a stale one away. */
void timing_write_tags(const struct timing *timing, struct edits *edits);

/* Takes the FlagFall tag away, and gives Termination its earlier value. */
void timing_withdraw_flag(const struct timing *timing, struct edits *edits);

/* Makes `control` the record's only one, and keeps each tag that it overrides as Recorded…. */
void timing_write_control(struct slice control, struct edits *edits);

void timing_free(struct timing *timing);

#endif
