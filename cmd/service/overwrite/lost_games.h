/* Counts the games of one file that another lacks. */
#ifndef CMD_SERVICE_OVERWRITE_LOST_GAMES_H
#define CMD_SERVICE_OVERWRITE_LOST_GAMES_H

#include <stdbool.h>
#include <stddef.h>

struct lost_games {
    size_t total; /* in the old file */
    size_t blank; /* of the total: those with no move, comment, set-up or result */
    size_t lost;
};

/*
 * A game is kept if the new file has one with the same event, date, round and players, which begins
 * with the same moves and comments, spelled alike, and has a result if the old one has.
 * False if either file cannot be read to its end.
 */
bool lost_games_count(const char *old_path, const char *new_path, struct lost_games *out);

#endif
