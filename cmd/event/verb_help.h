/* What --help says of each verb. */
#ifndef CMD_EVENT_VERB_HELP_H
#define CMD_EVENT_VERB_HELP_H

#include "lib/base/message.h"

MESSAGE(MSG_HELP_VERB_NEW, "make the event from an entry sheet, and book its byes");
MESSAGE(MSG_HELP_VERB_PLAYERS, "list the players");

#endif
