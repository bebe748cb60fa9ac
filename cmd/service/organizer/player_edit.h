/* Corrects, removes and moves players. Each is false after a fatal finding. */
#ifndef CMD_SERVICE_ORGANIZER_PLAYER_EDIT_H
#define CMD_SERVICE_ORGANIZER_PLAYER_EDIT_H

#include "cmd/service/event/event_files.h"
#include "formats/sheet/player_setting.h"

struct player_settings {
    const struct player_setting *items;
    size_t count;
};

/* A key that names the column of the sections moves the player. */
bool player_edit_change(struct event_files *files, struct slice player,
                        struct player_settings settings);

/* Only those who have never been paired. Numbers are as they were before the first is removed. */
bool player_edit_remove(struct event_files *files, const struct found_player *players,
                        size_t count);

/* With `force`, somebody who has played is withdrawn from the old section, and enters the new one.
 */
bool player_edit_move(struct event_files *files, struct found_player player, struct slice section);

/* Whether the key stands for a player's section. */
bool player_edit_names_section(const struct event_files *files, struct slice key);

/* Refuses a key that nobody has and that looks like a slip. */
bool player_edit_check_key(struct event_files *files, struct slice key);

#endif
