/* From a record to its clocks: the control in force, the times, and who flagged. */
#ifndef FORMATS_RECORD_TIMES_TIMING_H
#define FORMATS_RECORD_TIMES_TIMING_H

#include "formats/record/edits.h"
#include "formats/record/reading.h"
#include "lib/clock/clock_audit.h"
#include "lib/judge/termination.h"

/* All zeros goes by the record alone. */
struct clock_check_options {
    const char *control; /* over the record's own, or NULL */
    bool has_now;
    int64_t now_ms; /* the moment as of which a game with no result is judged */
};

enum flag_source {
    FLAG_NOWHERE,
    FLAG_FROM_TIMES,
    FLAG_FROM_TAG, /* FlagFall */
    FLAG_FROM_TERMINATION,
};

/* The control that was parsed last. */
struct control_memo {
    struct buffer text;
    struct control control;
    bool refused;
    struct finding why;
};

/* All zeros is ready for clock_check_run(), which keeps the memory of the game before. */
struct timing {
    struct slice controls[COLOUR_COUNT]; /* as written; valid as long as the reading and options */
    struct timeline timeline;
    struct clock_audit audit;
    struct flag_fall flag; /* the earliest on any evidence; none in an unsound game */
    enum flag_source flag_source;
    bool has_stale_flag;          /* the times refute the FlagFall tag */
    struct outcome recorded;      /* the result before any adjudication */
    enum termination termination; /* likewise */
    bool says_time_forfeit;       /* the Termination tag, as it stands now */
    struct control_memo memos[COLOUR_COUNT];
};

/* Warnings go to `sink`, which may be NULL, as may `options`. False when out of memory. */
bool clock_check_run(struct timing *timing, const struct reading *reading,
                     const struct clock_check_options *options, const struct sink *sink);

/* Writes a flag fall as FlagFall and Termination, or takes a stale one away. */
void timing_write_tags(const struct timing *timing, struct edits *edits);

/* Makes `control` the record's only one, and keeps each tag that it overrides as Recorded…. */
void timing_write_control(struct slice control, struct edits *edits);

void timing_free(struct timing *timing);

#endif
