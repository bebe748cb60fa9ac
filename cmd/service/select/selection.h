/*
 * Selects games by criteria, and drops duplicates, in two steps. Any thread tests a game and leaves
 * a note of bytes. One thread then takes the notes in the order of the input, and decides.
 */
#ifndef CMD_SERVICE_SELECT_SELECTION_H
#define CMD_SERVICE_SELECT_SELECTION_H

#include "cmd/service/select/criteria.h"
#include "cmd/service/select/duplicates.h"

/* Set the first three; the rest starts as zeros. */
struct selection {
    struct criteria criteria;
    bool unique;  /* keep only the first record of each game */
    bool inverts; /* keep what does not match; with nothing but `unique`, the duplicates */

    struct duplicates seen;
    size_t kept_count, duplicate_count;
    uint64_t tags_met; /* by the games that were not kept; see criteria_tags_of() */
    bool has_missed;   /* some game did not match */
    bool has_failed;
};

/* One thread's working memory. All zeros is ready. */
struct selection_tester {
    struct pattern_matcher *matcher;
    struct buffer scratch;
    uint64_t tags_met; /* as far as its notes have told */
    bool has_missed;
    bool has_given_up; /* the selection fails, and each further game might take as long */
};

/* Whether the game may be kept. note->failed tells of a lack of memory. */
bool selection_test(const struct selection *selection, struct selection_tester *tester,
                    const struct reading *reading, struct buffer *note);

/*
 * Whether to keep the game that left `note`. A test that met a limit is fatal: it goes to `sink`
 * with the game's number and place, and no more games are kept.
 */
bool selection_keep(struct selection *selection, struct slice note, size_t number,
                    const struct place *place, const struct sink *sink);

/* Whether it keeps the duplicates, and not the first records. */
bool selection_keeps_duplicates(const struct selection *selection);

/* At the end: counts the duplicates that were dropped, or says what may have let no game match. */
void selection_report(const struct selection *selection, const struct sink *sink);

void selection_tester_free(struct selection_tester *tester);
void selection_free(struct selection *selection);

#endif
