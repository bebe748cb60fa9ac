/* What --help says of each verb. */
#ifndef CMD_EVENT_VERB_HELP_H
#define CMD_EVENT_VERB_HELP_H

#include "lib/base/message.h"

MESSAGE(MSG_HELP_VERB_NEW, "make the event from an entry sheet, and book its byes");
MESSAGE(MSG_HELP_VERB_STATUS, "say what is done, what is missing, and what comes next");
MESSAGE(MSG_HELP_VERB_LOG, "list who changed what");
MESSAGE(MSG_HELP_VERB_ADD, "enter a player, or the new players of a sheet");
MESSAGE(MSG_HELP_VERB_EDIT,
        "correct a name, rating, id, title, federation, sex, born, club, k or any other column");
MESSAGE(MSG_HELP_VERB_REMOVE, "take players who were never paired off the list");
MESSAGE(MSG_HELP_VERB_MOVE, "put a player in another section");
MESSAGE(MSG_HELP_VERB_CHECKIN, "mark players as present; with none, list the absent");
MESSAGE(MSG_HELP_VERB_BYE, "book a bye: by default half a point, in the next round");
MESSAGE(MSG_HELP_VERB_WITHDRAW, "pair these players no more");
MESSAGE(MSG_HELP_VERB_REJOIN, "take back a withdrawal, and byes to come");
MESSAGE(MSG_HELP_VERB_SET, "change the header, rounds, tiebreaks, schedule, first-board or any "
                           "set-up option of new");
MESSAGE(MSG_HELP_VERB_PENALTY, "take points, or with + give them");
MESSAGE(MSG_HELP_VERB_UNDO, "take back the last change");
MESSAGE(MSG_HELP_VERB_PLAYERS, "list the players");
MESSAGE(MSG_HELP_VERB_RESULT, "enter or correct a result; also PLAYER won|lost|drew");
MESSAGE(MSG_HELP_VERB_RESULTS, "enter a round at the keyboard, one key a board");
MESSAGE(MSG_HELP_VERB_SWAP, "exchange two players, or the colours of one game");
MESSAGE(MSG_HELP_VERB_BOARD, "give a player a fixed board");
MESSAGE(MSG_HELP_VERB_LOOKUP, "take ratings, titles, ids and birth years from rating lists");

#endif
