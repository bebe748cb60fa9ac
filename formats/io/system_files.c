#include "formats/io/system_files.h"

#include "lib/base/array.h"

static const char *const names[] = {
    "__MACOSX",
    ".DS_Store",
    ".AppleDouble",
    ".Spotlight-V100",
    ".fseventsd",
    ".localized",
    "Icon\r",
    "Thumbs.db",
    "ehthumbs.db",
    "desktop.ini",
    "$RECYCLE.BIN",
    ".directory",
    ".git",
    ".gitignore",
    ".gitattributes",
    ".gitkeep",
    ".hg",
    ".svn",
    "System Volume Information",
};

/* Resource forks; the locks of Office, LibreOffice and Emacs; bins; our own temporary files. */
static const char *const prefixes[] = {"._", "~$", ".~lock.", ".#", ".Trash", ".arbiter-"};

static bool is_system_name(struct slice name)
{
    for (size_t i = 0; i < ARRAY_LEN(names); i++) {
        if (slice_is_caseless(name, names[i]))
            return true;
    }
    for (size_t i = 0; i < ARRAY_LEN(prefixes); i++) {
        if (slice_starts(name, prefixes[i]))
            return true;
    }
    return slice_ends(name, "~") || (slice_starts(name, ".") && slice_ends(name, ".swp"));
}

bool path_is_system_file(struct slice path)
{
    for (struct slice name; slice_split(&path, '/', &name);) {
        if (is_system_name(name))
            return true;
    }
    return false;
}
