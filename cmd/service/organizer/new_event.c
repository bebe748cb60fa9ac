#include "cmd/service/organizer/new_event.h"

#include <stdlib.h>

#include "cmd/service/event/event_load.h"
#include "cmd/service/event/section_boards.h"
#include "cmd/service/event/section_folder.h"
#include "cmd/service/event/team_setup.h"
#include "cmd/service/organizer/entry_byes.h"
#include "cmd/service/organizer/entry_sections.h"
#include "formats/io/path.h"
#include "formats/trf/trf.h"
#include "lib/base/array.h"
#include "lib/event/player_details.h"
#include "lib/pairing/pairing.h"
#include "lib/players/player_field.h"

MESSAGE(MSG_NEW_EXISTS, "this event exists; --force replaces it, and 'add' enters more players");
MESSAGE(MSG_NEW_OTHER_FILE, "this file exists, and holds no event; choose another name");
MESSAGE(MSG_NEW_IS_FOLDER, "this is a folder; name a file, or make sections with --by COLUMN");
MESSAGE(MSG_NEW_IS_FILE, "--by makes a folder, and this is a file; choose another name");
MESSAGE(MSG_NEW_FOLDER_HAS_EVENTS,
        "this folder holds an event already; 'add' enters more players, or choose another name");
PLURAL_MESSAGE(MSG_NEW_PLAYERS, "{count} player", "{count:,} players");
PLURAL_MESSAGE(MSG_NEW_TEAMS, " in {count} team", " in {count} teams");
PLURAL_MESSAGE(MSG_NEW_ROUNDS, ", {count} round", ", {count} rounds");
MESSAGE(MSG_NEW_BOARDS, ", boards {first} to {last}");
PLURAL_MESSAGE(MSG_NEW_BYES, ", {count} bye booked", ", {count} byes booked");
MESSAGE(MSG_NEW_MADE, "{file} is made, and no round is paired yet");

/* A section in the making. Its file has no lock yet. */
struct new_section {
    char *path;
    size_t bye_count;
};

struct new_event {
    struct event_files *files;
    const struct new_event_request *request;
    struct event *list;
    struct entry_sections found;
    struct new_section sections[EVENT_MAX_SECTIONS];
};

static bool copy_player(struct event *event, const struct player *from, bool is_of_list)
{
    struct player *player = event_add_player(event);

    if (!player)
        return false;
    player_details_copy(event, player, from);
    player->listed = player->number;
    player->list_line = from->list_line;
    player->list_board = from->list_board;
    player->is_numbered = is_of_list && from->is_numbered;
    player->number = player->is_numbered ? from->number : player->number;
    return true;
}

/* The numbers of a sheet with sections run through them all. NULL when out of memory. */
static struct event *copy_section(const struct new_event *made, struct slice name)
{
    const struct event *list = made->list;
    struct slice column = slice_of(made->request->section_column);
    struct event *event = event_new();

    for (size_t i = 0; event && i < list->player_count; i++) {
        const struct player *from = &list->players[i];

        if (from->stand_in ||
            (column.len && !player_field_keys_equal(player_column(from, column), name)))
            continue;
        if (copy_player(event, from, !column.len && !list->source) && column.len)
            player_details_remove_field(event, &event->players[event->player_count - 1], column);
    }
    if (event)
        event->info[INFO_SECTION] = event_text(event, name.data, name.len);
    return event;
}

static bool has_file(const struct new_event *made, const struct buffer *name)
{
    for (size_t i = 0; i < made->files->count; i++)
        if (made->sections[i].path &&
            strcasecmp(path_base(made->sections[i].path), buffer_slice(name).data) == 0)
            return true;
    return false;
}

/* NULL when out of memory. */
static char *path_for(const struct new_event *made, struct slice section)
{
    struct buffer name = {0};

    if (!made->files->is_folder)
        return strdup(made->files->path);
    for (int copy = 1; !name.failed && (copy == 1 || has_file(made, &name)); copy++) {
        buffer_clear(&name);
        section_folder_add_file_name(section, &name);
        if (copy > 1)
            buffer_printf(&name, "-%d", copy);
        buffer_add_string(&name, ".trf");
        buffer_string(&name);
    }

    char *path = name.failed ? NULL : path_join(made->files->path, buffer_slice(&name));
    buffer_free(&name);
    return path;
}

static bool add_section(struct new_event *made, struct slice name)
{
    struct event_files *files = made->files;
    struct new_section *own = &made->sections[files->count];

    own->path = path_for(made, name);

    struct event *event = copy_section(made, name);
    struct event_section *section = &files->sections[files->count++];
    *section = (struct event_section){{files->job, event, made->request->list_path, true},
                                      .is_changed = true};
    if (!own->path || !event || event->failed)
        return sink_out_of_memory(&files->job->sink);
    section->name = event->info[INFO_SECTION];
    event->section_order = files->is_folder ? (int)files->count : 0;
    section->edit.files = files;
    if (!event_setup_apply(&section->edit, made->request->setup))
        return false;
    for (size_t i = 0; i < event->player_count; i++)
        own->bye_count +=
            entry_byes_book(&section->edit, event->players[i].number, made->request->list_path);
    section->edit.name = own->path;
    return true;
}

static bool make_sections(struct new_event *made)
{
    struct event_files *files = made->files;
    const struct new_event_request *request = made->request;

    if (files->is_folder && !entry_sections_find(files->job, request->list_path, made->list,
                                                 slice_of(request->section_column), &made->found))
        return false;

    size_t count = files->is_folder ? made->found.count : 1;
    files->sections = calloc(count + 1, sizeof(*files->sections));
    if (!files->sections)
        return sink_out_of_memory(&files->job->sink);
    for (size_t i = 0; i < count; i++)
        if (!add_section(made, made->found.items[i].name))
            return false;
    for (size_t i = 0; i < count; i++)
        if (!swiss_setup_apply(&files->sections[i].edit, request->swiss))
            return false;
    section_boards_update(files);
    return !files->job->fatals;
}

static bool may_replace(struct event_files *files, const struct stored_file *file)
{
    struct stat status;
    struct finding why;

    if (!file->holds_event)
        return stat(file->path, &status) != 0 || status.st_size == 0 ||
               event_job_fail(files->job, FINDING_WOULD_LOSE_EVENT, file->path, MSG_NEW_OTHER_FILE);
    if (!trf_knows_format(file->format, &why))
        return sink_fail(&files->job->sink, file->path, &why);
    return files->force ||
           event_job_fail(files->job, FINDING_WOULD_LOSE_EVENT, file->path, MSG_NEW_EXISTS);
}

static bool take_place(struct event_files *files, const char *column)
{
    struct event_job *job = files->job;
    struct stat status;
    struct finding why;
    bool exists = stat(files->path, &status) == 0;

    if (exists && (files->is_folder ? !S_ISDIR(status.st_mode) : !S_ISREG(status.st_mode)))
        return event_job_fail(job, FINDING_USAGE, files->path,
                              files->is_folder          ? MSG_NEW_IS_FILE
                              : S_ISDIR(status.st_mode) ? MSG_NEW_IS_FOLDER
                                                        : MSG_NEW_OTHER_FILE);
    if (files->is_folder && !section_folder_make(files->path, &why))
        return sink_fail(&job->sink, files->path, &why);
    files->store = event_store_open(
        files->path, &(struct store_options){STORE_WRITE, job->encoding}, &job->sink);
    if (!files->store)
        return false;
    if (!files->is_folder)
        return may_replace(files, event_store_file(files->store, 0));
    if (event_store_count(files->store))
        return event_job_fail(job, FINDING_WOULD_LOSE_EVENT, files->path,
                              MSG_NEW_FOLDER_HAS_EVENTS);
    return section_folder_mark(files->path, column, &why) ||
           sink_fail(&job->sink, files->path, &why);
}

static void tell_section(struct event_files *files, const struct event_section *section,
                         size_t bye_count)
{
    const struct event *event = section->edit.event;
    struct message text;

    message_set(&text, MSG_NEW_PLAYERS, event->player_count);
    if (event_is_for_teams(event))
        message_append(&text, MSG_NEW_TEAMS, event->team_count);
    if (pairing_total_rounds(event))
        message_append(&text, MSG_NEW_ROUNDS, pairing_total_rounds(event));
    if (event->first_board)
        message_append(&text, MSG_NEW_BOARDS, event->first_board,
                       event->first_board + section_boards_needed(event) - 1);
    if (bye_count)
        message_append(&text, MSG_NEW_BYES, bye_count);
    event_files_tell(files, section, &text);
}

bool new_event_make(struct event_files *files, const struct new_event_request *request)
{
    struct new_event *made = calloc(1, sizeof(*made));

    if (!made)
        return sink_out_of_memory(&files->job->sink);
    made->files = files;
    made->request = request;
    files->is_folder = request->section_column != NULL;
    files->job->section_column = request->section_column;
    files->job->reads_squads = team_setup_is_wanted(request->setup);
    files->job->makes_entries = true;

    struct intern used_fields = swiss_setup_used_fields(request->swiss);
    files->job->used_fields = &used_fields;
    made->list = event_load_players(files->job, request->list_path);
    files->job->used_fields = NULL;
    intern_free(&used_fields);

    bool ok = made->list && event_job_found_columns(files->job) && make_sections(made) &&
              take_place(files, request->section_column);
    for (size_t i = 0; ok && i < files->count; i++)
        tell_section(files, &files->sections[i], made->sections[i].bye_count);
    event_files_tell(files, NULL, MSG_NEW_MADE, files->path);
    ok = ok && event_files_commit(files);
    for (size_t i = 0; i < files->count; i++) {
        event_free(files->sections[i].edit.event);
        free(made->sections[i].path);
    }
    event_free(made->list);
    free(made);
    return ok;
}
