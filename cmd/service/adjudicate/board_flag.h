/* Rules on a flag fall at the board, where there is a position and no record. */
#ifndef CMD_SERVICE_ADJUDICATE_BOARD_FLAG_H
#define CMD_SERVICE_ADJUDICATE_BOARD_FLAG_H

#include "cmd/service/adjudicate/typed_position.h"
#include "lib/judge/judge.h"

struct board_flag {
    enum colour player;                /* whose flag fell */
    const struct rules_request *rules; /* or NULL */
    uint64_t budget_nodes;             /* the judge's; 0 for the default */
    bool wants_line;                   /* which takes about a tenth of a second */
};

/* All zeros is ready, and it may be used again. */
struct flag_answer {
    struct ruling ruling; /* without a result if the search could not decide; without a proof */
    struct message grounds;
    char rules_name[RULESET_NAME_SIZE];
    struct buffer mating_line; /* after a loss on time, as on a scoresheet; may be empty */
};

/* Doubts go to `sink`. False when out of memory. */
bool board_flag_rule(struct judge *judge, const struct board_flag *flag,
                     const struct position *position, struct flag_answer *out,
                     const struct sink *sink);

/* For pieces without squares. False, with the reason in `sink`, unless the squares cannot matter.
 */
bool board_flag_rule_material(struct judge *judge, const struct board_flag *flag,
                              const struct typed_position *material, struct flag_answer *out,
                              const struct sink *sink);

void flag_answer_free(struct flag_answer *answer);

#endif
