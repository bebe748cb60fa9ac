/* Carries out a request, or says why not. */
#ifndef FORMATS_LIVE_REFEREE_H
#define FORMATS_LIVE_REFEREE_H

#include "formats/live/live.h"
#include "formats/live/request.h"

/* What came of a request. All zeros is ready for deed_start(). */
struct deed {
    enum verb verb;
    enum colour player; /* who acted, or whose clock was changed */
    bool is_refused;
    struct finding refusal; /* fatal if the fault is the machine's and not the speaker's */
    struct buffer message;  /* for everybody: "Ada plays 1. e4" */
    struct buffer move;     /* the move that was made, in its standard spelling */
};

void deed_start(struct deed *deed, enum verb verb);
void deed_free(struct deed *deed);

/*
 * Amends the record of `live`, which is settled. A refusal leaves it as it was, unless it is fatal:
 * the record must then be read again.
 */
void referee_obey(struct live *live, const struct request *request, struct speaker speaker,
                  struct deed *deed);

#endif
