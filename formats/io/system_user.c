#include "formats/io/system_user.h"

#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "lib/base/text.h"

enum {
    ACCOUNT_BYTES = 4096
};

void system_user_name(char *out, size_t size)
{
    struct slice name = slice_of(getenv("USER"));
    struct passwd account, *found = NULL;
    char room[ACCOUNT_BYTES];

    if (name.len == 0)
        name = slice_of(getenv("LOGNAME"));
    if (name.len == 0 && getpwuid_r(geteuid(), &account, room, sizeof(room), &found) == 0 && found)
        name = slice_of(found->pw_name);
    name = text_clip(name, size - 1);
    snprintf(out, size, "%.*s", SLICE_ARG(name));
    for (char *c = out; *c; c++)
        if ((unsigned char)*c <= ' ')
            *c = '_';
}
