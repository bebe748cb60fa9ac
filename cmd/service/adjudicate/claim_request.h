/* A claim of a draw as people state it: in options, or in a Claim tag, "threefold 23b Ng8". */
#ifndef CMD_SERVICE_ADJUDICATE_CLAIM_REQUEST_H
#define CMD_SERVICE_ADJUDICATE_CLAIM_REQUEST_H

#include "formats/record/reading.h"
#include "lib/game/move_label.h"
#include "lib/judge/judge.h"

/* All zeros but `kind` is a claim at the end of the record. */
struct claim_request {
    enum claim_kind kind;
    struct move_label move; /* the claimant's, as a scoresheet counts; its number may be 0 */
    struct slice announced; /* in place of the move that the record has there; may be empty */
};

bool claim_request_parse(struct slice text, struct claim_request *out, struct finding *why);

/* False if the game has no such move, or the announced one is not legal there. */
bool claim_request_resolve(const struct claim_request *request, const struct reading *reading,
                           struct claim *out, struct finding *why);

/* Adds the text from which the two above give `claim` again. */
void claim_request_write(const struct claim *claim, const struct reading *reading,
                         struct buffer *out);

#endif
