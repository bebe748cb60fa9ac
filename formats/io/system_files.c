#include "formats/io/system_files.h"

#include "lib/base/array.h"

static const char *const litter_names[] = {
    "__MACOSX",    ".DS_Store",   ".AppleDouble", ".Spotlight-V100",
    ".fseventsd",  ".localized",  "Icon\r",       "Thumbs.db",
    "ehthumbs.db", "desktop.ini", ".directory",   "System Volume Information",
};

/* Resource forks, and the locks of Office, LibreOffice and Emacs. */
static const char *const litter_prefixes[] = {"._", "~$", ".~lock.", ".#"};

static const char *const other_names[] = {
    "$RECYCLE.BIN", ".git", ".gitignore", ".gitattributes", ".gitkeep", ".hg", ".svn",
};

static bool is_litter_name(struct slice name)
{
    for (size_t i = 0; i < ARRAY_LEN(litter_names); i++) {
        if (slice_is_caseless(name, litter_names[i]))
            return true;
    }
    for (size_t i = 0; i < ARRAY_LEN(litter_prefixes); i++) {
        if (slice_starts(name, litter_prefixes[i]))
            return true;
    }
    return false;
}

/* Also version control, bins, our own hidden files, and editors' backups. */
static bool is_system_name(struct slice name)
{
    for (size_t i = 0; i < ARRAY_LEN(other_names); i++) {
        if (slice_is_caseless(name, other_names[i]))
            return true;
    }
    return is_litter_name(name) || slice_starts(name, ".Trash") ||
           slice_starts(name, ".arbiter-") || slice_ends(name, "~") ||
           (slice_starts(name, ".") && slice_ends(name, ".swp"));
}

static bool has_part(struct slice path, bool (*is_such)(struct slice name))
{
    for (struct slice name; slice_split(&path, '/', &name);) {
        if (is_such(name))
            return true;
    }
    return false;
}

bool path_is_system_file(struct slice path)
{
    return has_part(path, is_system_name);
}

bool path_is_backup(struct slice path)
{
    return slice_is_caseless(slice_drop(path, path.len - MIN(path.len, strlen(".bak"))), ".bak");
}

bool path_is_passed_over(struct slice path)
{
    return path_is_system_file(path) || path_is_backup(path);
}

bool path_is_desktop_litter(struct slice path)
{
    return has_part(path, is_litter_name);
}
