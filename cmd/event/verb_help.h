/* What --help says of each verb. */
#ifndef CMD_EVENT_VERB_HELP_H
#define CMD_EVENT_VERB_HELP_H

#include "lib/base/message.h"

MESSAGE(MSG_HELP_VERB_NEW, "make the event from an entry sheet, and book its byes");
MESSAGE(MSG_HELP_VERB_PLAYERS, "list the players");
MESSAGE(MSG_HELP_VERB_RESULT, "enter or correct a result; also PLAYER won|lost|drew");
MESSAGE(MSG_HELP_VERB_RESULTS, "enter a round at the keyboard, one key a board");
MESSAGE(MSG_HELP_VERB_SWAP, "exchange two players, or the colours of one game");
MESSAGE(MSG_HELP_VERB_BOARD, "give a player a fixed board");

#endif
