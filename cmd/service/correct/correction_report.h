/*
 * Follows a correction through many games, in two steps. Any thread corrects a game and leaves a
 * note of bytes. One thread takes the notes in the order of the input, and in the end says whether
 * the choice was a good one and what has changed.
 */
#ifndef CMD_SERVICE_CORRECT_CORRECTION_REPORT_H
#define CMD_SERVICE_CORRECT_CORRECTION_REPORT_H

#include "cmd/service/correct/correction.h"
#include "lib/base/text.h"

/* Applies the correction if it chooses the game. note->failed tells of a lack of memory. */
void correction_run(const struct correction *correction, const struct reading *reading,
                    size_t number, struct edits *edits, struct buffer *note);

/* What the names in the games have shown of one player of the choice. */
struct chosen_player {
    struct buffer name, other_name; /* in the chosen games; the second is another person's */
    struct buffer nearest;          /* the likeliest in any game, if the choice is mistyped */
    struct nearest_word search;
};

/* Set `correction`; the rest starts as zeros. */
struct correction_report {
    const struct correction *correction;
    size_t games, chosen, changed;
    uint64_t ranges_met;
    struct chosen_player players[COLOUR_COUNT];
    struct intern names; /* in the chosen games, if there are aliases to look for */
    struct message first_chosen;
    struct buffer changes;  /* packed notes, up to a limit */
    struct buffer refusal;  /* likewise, of the first game that cannot take the correction */
    size_t joined;          /* games whose players now have one name */
    struct buffer warnings; /* packed, of the first of those */
    struct buffer scratch;
    bool failed; /* for want of memory */
};

/* Removes what correction_run() added from the start of *note. */
void correction_report_add(struct correction_report *report, struct slice *note, size_t number,
                           const struct place *place);

/* Whether the corrected games may be kept. If not, the reason goes to `sink` as fatal. */
bool correction_report_check(struct correction_report *report, const struct sink *sink);

/* Says what has changed. */
void correction_report_tell(const struct correction_report *report, const struct sink *sink);

void correction_report_free(struct correction_report *report);

#endif
