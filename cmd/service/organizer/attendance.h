/* Who plays: byes and withdrawals. Each is false after a fatal finding. */
#ifndef CMD_SERVICE_ORGANIZER_ATTENDANCE_H
#define CMD_SERVICE_ORGANIZER_ATTENDANCE_H

#include "cmd/service/event/event_files.h"
#include "formats/sheet/bye_request.h"

/* In a team event, `who` may be a team. Without rounds, the bye is for the next one. */
bool attendance_book_byes(struct event_files *files, struct slice who,
                          const struct bye_request *request);

/* Without rounds, the player's only booked bye is meant. */
bool attendance_cancel_byes(struct event_files *files, struct slice who,
                            const struct bye_request *request);

bool attendance_withdraw(struct event_files *files, struct slice who);
bool attendance_rejoin(struct event_files *files, struct slice who);

#endif
