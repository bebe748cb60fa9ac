/*
 * An event as it is kept: one report file, or a folder with a file for each section. Changes are
 * made in memory, and then committed together or not at all.
 *
 *     struct event_files files = {job, path};
 *     bool done = event_files_open(&files, STORE_WRITE) && change(&files) &&
 *                 event_files_commit(&files);
 *     event_files_close(&files);
 */
#ifndef CMD_SERVICE_EVENT_EVENT_FILES_H
#define CMD_SERVICE_EVENT_EVENT_FILES_H

#include "cmd/service/event/event_edit.h"
#include "cmd/service/event/store/event_store.h"

/* An event in one file is one section, without a name. */
struct event_section {
    struct event_edit edit; /* its `name` is the file's path */
    const char *name;
    bool is_changed; /* also true of a section whose log has grown */
};

/* Set the first group; the rest starts as zeros. */
struct event_files {
    struct event_job *job;
    const char *path;
    const char *chosen_name; /* of the only section that is meant; or NULL */
    bool force;              /* as in `struct event_edit` */

    struct event_section *sections; /* in the event's own order */
    size_t count;
    struct event_section *chosen; /* that one, or the only one; else NULL */
    bool is_folder;
    struct buffer told; /* what has been done, in lines for people; show it after the commit */
    struct event_store *store;
};

/* False after a fatal finding. It is to be closed in either case. */
bool event_files_open(struct event_files *files, enum store_access access);
void event_files_close(struct event_files *files);

/* Writes the sections that have changed, as one change for `undo`. False after a fatal finding. */
bool event_files_commit(struct event_files *files);

/* Whether the section is the chosen one, or none is chosen. */
static inline bool event_files_means(const struct event_files *files,
                                     const struct event_section *section)
{
    return !files->chosen || files->chosen == section;
}

/* NULL if there is none; a single file has no sections. */
struct event_section *event_files_section_named(const struct event_files *files, struct slice name);

/* NULL after a refusal that lists the sections. */
struct event_section *event_files_find_section(struct event_files *files, struct slice name);

/* The chosen section. NULL, after a refusal, if there are several and none is chosen. */
struct event_section *event_files_one_section(struct event_files *files);

struct found_player {
    struct event_section *section;
    int number;
};

/* The team that has this whole name, in whichever section is meant. Its number is 0 for none. */
struct found_player event_files_team_named(struct event_files *files, struct slice name);

/*
 * The player whom `text` means, as for event_edit_find_player(), in whichever section is meant.
 * "Minor:12" names the section too. False after a refusal, which suggests the nearest names.
 */
bool event_files_find_player(struct event_files *files, struct slice text,
                             struct found_player *out);

/* event_files_tell(files, section, CODE, arguments…) adds a line to `told`. `section` may be NULL.
 */
#define event_files_tell(files, section, ...) \
    event_files_tell_view(files, section, MESSAGE_OF(__VA_ARGS__))

void event_files_tell_view(struct event_files *files, const struct event_section *section,
                           struct message_view message);

#endif
