/* The pairing job for a folder of sections. All of them change, or none. */
#ifndef CMD_SERVICE_ORGANIZER_SECTION_PAIRING_H
#define CMD_SERVICE_ORGANIZER_SECTION_PAIRING_H

#include "cmd/service/event/event_pair.h"

/* As event_pair_run(). With `saves_in_place`, it commits the sections and leaves the output empty.
 */
bool section_pairing_run(struct event_job *job, const struct pair_request *request,
                         struct event_output *output);

#endif
