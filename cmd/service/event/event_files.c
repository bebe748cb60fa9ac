#include "cmd/service/event/event_files.h"

#include <stdlib.h>

#include "cmd/service/event/section_folder.h"
#include "formats/io/path.h"
#include "formats/trf/trf.h"
#include "lib/base/text.h"
#include "lib/event_edit/team_scores.h"
#include "lib/pairing/lots.h"
#include "lib/pairing/pairing.h"
#include "lib/players/player_field.h"

MESSAGE(MSG_FILES_NO_EVENT, "there is no such event; 'arbiter event {file} new PLAYERS' makes one");
MESSAGE(MSG_FILES_NOT_AN_EVENT,
        "this file holds no event; 'arbiter event EVENT.trf new PLAYERS' makes one from a list");
MESSAGE(MSG_FILES_OTHER_FOLDER, "this folder is no event; 'new PLAYERS --by COLUMN' makes one");
MESSAGE(MSG_FILES_NO_SECTIONS, "the folder has no sections");
MESSAGE(MSG_FILES_NO_SECTION_FILE, "this file is no section of the event, and is passed over");
MESSAGE(MSG_FILES_SECTION_TWICE,
        "this file and {other} are both the section {name}; move the copy out of the folder");
MESSAGE(MSG_FILES_HAS_NO_SECTIONS, "the event has no sections");
MESSAGE(MSG_FILES_NO_SUCH_SECTION, "there is no section '{name}'; the event has {sections}");
MESSAGE(MSG_FILES_WHICH_SECTION, "say which section is meant with --section: {sections}");
MESSAGE(MSG_FILES_IN_SECTION, "{section}: {text}");

static int by_order(const void *left, const void *right)
{
    const struct event_section *a = left, *b = right;
    int order = a->edit.event->section_order - b->edit.event->section_order;

    return order ? order : strcmp(a->name, b->name);
}

struct event_section *event_files_section_named(const struct event_files *files, struct slice name)
{
    for (size_t i = 0; files->is_folder && i < files->count; i++)
        if (player_field_keys_equal(slice_of(files->sections[i].name), name))
            return &files->sections[i];
    return NULL;
}

static bool add_section(struct event_files *files, const struct stored_file *file)
{
    struct event_job *job = files->job;
    struct event *event = file->event;

    if (!event && job->fatals)
        return false;
    if (files->is_folder && (!event || !*event->info[INFO_SECTION])) {
        event_job_report(job, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, file->path,
                         MSG_FILES_NO_SECTION_FILE);
        return true;
    }
    if (!event)
        return event_job_fail(job, FINDING_BAD_EVENT, file->path, MSG_FILES_NOT_AN_EVENT);

    const char *name = files->is_folder ? event->info[INFO_SECTION] : "";
    const struct event_section *other = event_files_section_named(files, slice_of(name));
    if (other)
        return event_job_fail(job, FINDING_BAD_EVENT, file->path, MSG_FILES_SECTION_TWICE,
                              other->edit.name, name);
    event->sides_by_lot = lots_decide_sides(event);
    files->sections[files->count++] = (struct event_section){
        {job, event, file->path, .force = files->force, .files = files, .enforces_bars = true},
        name};
    return true;
}

static bool open_store(struct event_files *files, enum store_access access)
{
    struct event_job *job = files->job;
    struct stat status;

    if (stat(files->path, &status) != 0)
        return event_job_fail(job, FINDING_UNREADABLE_FILE, files->path, MSG_FILES_NO_EVENT,
                              files->path);
    files->is_folder = S_ISDIR(status.st_mode);
    if (files->is_folder && !section_folder_is_event(files->path))
        return event_job_fail(job, FINDING_BAD_EVENT, files->path, MSG_FILES_OTHER_FOLDER);
    if (!files->is_folder && !S_ISREG(status.st_mode))
        return event_job_fail(job, FINDING_BAD_EVENT, files->path, MSG_FILES_NOT_AN_EVENT);
    files->store = event_store_open(
        files->path, &(struct store_options){access, job->encoding, &job->sink}, &job->sink);
    return files->store != NULL;
}

bool event_files_open(struct event_files *files, enum store_access access)
{
    if (!open_store(files, access))
        return false;

    size_t count = event_store_count(files->store);
    files->sections = calloc(count + 1, sizeof(*files->sections));
    if (!files->sections)
        return sink_out_of_memory(&files->job->sink);
    for (size_t i = 0; i < count; i++)
        if (!add_section(files, event_store_file(files->store, i)))
            return false;
    if (files->count == 0)
        return event_job_fail(files->job, FINDING_BAD_EVENT, files->path, MSG_FILES_NO_SECTIONS);
    qsort(files->sections, files->count, sizeof(*files->sections), by_order);
    if (files->chosen_name)
        files->chosen = event_files_find_section(files, slice_of(files->chosen_name));
    else if (files->count == 1)
        files->chosen = files->sections;
    return !files->job->fatals;
}

void event_files_close(struct event_files *files)
{
    for (size_t i = 0; i < files->count; i++)
        event_edit_end(&files->sections[i].edit);
    free(files->sections);
    buffer_free(&files->told);
    event_store_close(files->store);
}

static bool write_section(struct event_section *section, struct buffer *out)
{
    struct event *event = section->edit.event;
    struct file_sink in_file = {&section->edit.job->sink, section->edit.name};
    struct sink sink = file_sink_open(&in_file);

    if (event_is_for_teams(event) && pairing_knows_system(event, NULL))
        team_scores_update(event);
    return event->failed ? sink_out_of_memory(&sink) : trf_write(event, out, &sink);
}

bool event_files_commit(struct event_files *files)
{
    struct store_change *changes = calloc(files->count + 1, sizeof(*changes));
    struct buffer *texts = calloc(files->count + 1, sizeof(*texts));
    const struct sink *sink = &files->job->sink;
    bool ok = changes && texts && !files->told.failed;
    size_t count = 0;

    if (!ok)
        sink_out_of_memory(sink);
    for (size_t i = 0; ok && i < files->count; i++) {
        struct event_section *section = &files->sections[i];
        const struct event *event = section->edit.event;

        if (!section->is_changed && !event->log_count && !event->failed)
            continue;
        ok = write_section(section, &texts[count]);
        changes[count] =
            (struct store_change){files->is_folder ? path_base(section->edit.name) : NULL,
                                  buffer_slice(&texts[count]), event};
        count++;
    }
    ok = ok && !files->job->fatals &&
         (count == 0 || event_store_commit(files->store, changes, count, sink));
    for (size_t i = 0; i < count; i++)
        buffer_free(&texts[i]);
    free(texts);
    free(changes);
    return ok;
}

static struct message list_sections(const struct event_files *files)
{
    struct message names = {0};

    for (size_t i = 0; i < files->count; i++)
        message_append_item(&names, LIST_COMMAS, i, files->count, files->sections[i].name);
    return names;
}

struct event_section *event_files_find_section(struct event_files *files, struct slice name)
{
    struct event_section *section = event_files_section_named(files, slice_trim(name));
    struct message names = list_sections(files);

    if (!files->is_folder)
        event_job_fail(files->job, FINDING_USAGE, files->path, MSG_FILES_HAS_NO_SECTIONS);
    else if (!section)
        event_job_fail(files->job, FINDING_USAGE, files->path, MSG_FILES_NO_SUCH_SECTION, name,
                       &names);
    return section;
}

struct event_section *event_files_one_section(struct event_files *files)
{
    struct message names = list_sections(files);

    if (!files->chosen)
        event_job_fail(files->job, FINDING_USAGE, files->path, MSG_FILES_WHICH_SECTION, &names);
    return files->chosen;
}

void event_files_tell_view(struct event_files *files, const struct event_section *section,
                           struct message_view message)
{
    struct buffer line = {0};

    if (section && *section->name)
        message_write(&line, files->job->catalogue, MSG_FILES_IN_SECTION, section->name, message);
    else
        message_write_view(&line, files->job->catalogue, message);
    text_add_printable(&files->told, buffer_slice(&line));
    buffer_add_char(&files->told, '\n');
    files->told.failed |= line.failed;
    buffer_free(&line);
}
