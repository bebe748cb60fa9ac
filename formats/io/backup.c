#include "formats/io/backup.h"

#include <stdio.h>
#include <stdlib.h>

#include "formats/io/path.h"
#include "formats/io/replace.h"

char *backup_path(const char *path)
{
    char *name;

    return asprintf(&name, "%s.bak", path) < 0 ? NULL : name;
}

char *backup_unused_path(const char *path)
{
    struct stat status;
    char *name;

    for (unsigned number = 1; asprintf(&name, "%s.%u.bak", path, number) >= 0; number++) {
        if (lstat(name, &status) != 0)
            return name;
        free(name);
    }
    return NULL;
}

bool backup_keep(const char *path, const char *older, struct finding *why)
{
    char *backup = backup_path(path);

    if (!backup)
        return finding_out_of_memory(why);

    struct replacement *copy = replacement_open_copy(backup, path, why);
    bool ok = copy &&
              (!older || rename(backup, older) == 0 ||
               path_fail(why, MSG_CANNOT_REPLACE, backup, NULL)) &&
              replacement_commit(copy, why);

    replacement_free(copy);
    free(backup);
    return ok;
}
