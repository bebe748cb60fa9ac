/* What would be lost if new contents took the place of a file. Private to this folder. */
#ifndef CMD_SERVICE_OVERWRITE_OVERWRITE_LOSS_H
#define CMD_SERVICE_OVERWRITE_OVERWRITE_LOSS_H

#include "cmd/service/overwrite/overwrite.h"

enum overwrite_loss {
    LOSS_NONE,
    LOSS_NEEDS_BACKUP,
    LOSS_NEEDS_FORCE,
    LOSS_OUT_OF_MEMORY,
};

MESSAGE(MSG_LOSS_UNREAD_MEMBERS, "this archive has members that are not read");

/* Both files exist. *reason is set for the two losses that need something. */
enum overwrite_loss overwrite_loss_find(const struct overwrite_request *request, const char *path,
                                        const char *new_path, struct message *reason);

#endif
