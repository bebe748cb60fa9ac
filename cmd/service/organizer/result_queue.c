#include "cmd/service/organizer/result_queue.h"

#include <stdlib.h>

#include "cmd/service/event/rounds.h"
#include "cmd/service/organizer/enter_result.h"
#include "lib/base/array.h"

MESSAGE(MSG_QUEUE_ROUND_NOT_PAIRED, "round {round} is not paired");

static void free_item(struct queued_game *item)
{
    free(item->section);
    free(item->white);
    free(item->black);
    free(item->prompt);
}

static void clear(struct result_queue *queue)
{
    while (queue->count)
        free_item(&queue->items[--queue->count]);
}

void result_queue_free(struct result_queue *queue)
{
    clear(queue);
    free(queue->items);
}

static void pass_errors_on(void *context, const struct finding *finding)
{
    if (finding->severity >= SEVERITY_ERROR)
        sink_take(*(const struct sink **)context, finding);
}

static bool open_event(struct result_queue *queue, struct event_files *files,
                       enum store_access access)
{
    const struct sink *client = files->job->client_sink;
    const struct sink only_errors = {pass_errors_on, (void *)&client};

    files->job->client_sink = queue->has_opened ? &only_errors : client;
    queue->has_opened = true;

    bool ok = event_files_open(files, access);
    files->job->client_sink = client;
    return ok;
}

static bool make_item(const struct event_section *section, const struct listed_game *game,
                      struct queued_game *out)
{
    const struct event *event = section->edit.event;
    struct event_files line = {section->edit.job};
    struct message name;

    listed_game_describe(event, game, &name);
    event_files_tell(&line, section, &name);
    *out = (struct queued_game){*game, slice_copy(slice_of(section->name)),
                                slice_copy(slice_of(event_player(event, game->white)->name)),
                                slice_copy(slice_of(event_player(event, game->black)->name)),
                                slice_copy(slice_trim(buffer_slice(&line.told)))};

    bool ok = out->section && out->white && out->black && out->prompt && !line.told.failed;
    buffer_free(&line.told);
    return ok || sink_out_of_memory(&section->edit.job->sink);
}

static bool add_section(struct result_queue *queue, struct event_section *section, bool *is_paired)
{
    const struct event *event = section->edit.event;
    int round = queue->round ? queue->round : rounds_present(event);
    struct listed_games listed;
    bool ok = listed_games_read(&section->edit, round, &listed);

    *is_paired |= listed.count || (round && round <= event_paired_rounds(event));
    if (ok && !ARRAY_RESERVE(queue->items, queue->capacity, queue->count + listed.count))
        ok = sink_out_of_memory(&section->edit.job->sink);
    for (size_t i = 0; ok && i < listed.count; i++)
        if (listed.items[i].is_out)
            ok = make_item(section, &listed.items[i], &queue->items[queue->count++]);
    free(listed.items);
    return ok;
}

bool result_queue_load(struct result_queue *queue)
{
    struct event_files files = *queue->unopened;
    bool ok = open_event(queue, &files, STORE_READ), is_paired = false;

    clear(queue);
    for (size_t i = 0; ok && i < files.count; i++)
        if (event_files_means(&files, &files.sections[i]))
            ok = add_section(queue, &files.sections[i], &is_paired);
    event_files_close(&files);
    return ok && (is_paired || event_job_fail(files.job, FINDING_REFUSED_CHANGE, files.path,
                                              MSG_QUEUE_ROUND_NOT_PAIRED, MAX(queue->round, 1)));
}

/* Starting numbers may have changed meanwhile, so the names decide. */
static bool is_as_seen(const struct queued_game *seen, const struct queued_game *now)
{
    return strcmp(seen->white, now->white) == 0 && strcmp(seen->black, now->black) == 0 &&
           strcmp(seen->game.result.text, now->game.result.text) == 0;
}

/* Reads the item's board anew. QUEUE_ENTERED says that it is as it was seen. */
static enum queue_status refresh(struct event_section *section, struct queued_game *item)
{
    enum queue_status status = QUEUE_GONE;
    struct event_change place = {CHANGE_RESULT};
    struct listed_games listed;

    listed_game_name(&item->game, &place);
    if (!listed_games_read(&section->edit, place.round, &listed))
        status = QUEUE_FAILED;
    for (size_t i = 0; status == QUEUE_GONE && i < listed.count; i++) {
        struct queued_game now;

        if (!listed_game_is_named(section->edit.event, &listed.items[i], &place))
            continue;
        if (make_item(section, &listed.items[i], &now))
            status = is_as_seen(item, &now) ? QUEUE_ENTERED : QUEUE_CHANGED;
        else
            status = QUEUE_FAILED;
        free_item(item);
        *item = now;
    }
    free(listed.items);
    return status;
}

static enum queue_status enter(struct event_files *files, struct queued_game *item,
                               struct outcome outcome)
{
    struct event_change change = {CHANGE_RESULT, .outcome = outcome};
    struct event_section *section = files->is_folder
                                        ? event_files_find_section(files, slice_of(item->section))
                                        : files->sections;
    enum queue_status status = section ? refresh(section, item) : QUEUE_FAILED;

    if (status != QUEUE_ENTERED)
        return status;
    listed_game_name(&item->game, &change);
    return enter_result_at_board(files, section, change) &&
                   refresh(section, item) != QUEUE_FAILED && event_files_commit(files)
               ? QUEUE_ENTERED
               : QUEUE_FAILED;
}

enum queue_status result_queue_enter(struct result_queue *queue, size_t index,
                                     struct outcome outcome, struct buffer *told)
{
    struct event_files files = *queue->unopened;
    enum queue_status status = open_event(queue, &files, STORE_WRITE)
                                   ? enter(&files, &queue->items[index], outcome)
                                   : QUEUE_FAILED;

    if (status == QUEUE_ENTERED)
        buffer_add(told, buffer_slice(&files.told));
    event_files_close(&files);
    return status;
}
