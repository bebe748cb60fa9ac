#include "lib/event/event.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "lib/base/array.h"
#include "lib/base/buffer.h"
#include "lib/base/text.h"
#include "lib/event/append.h"
#include "lib/event/round_index.h"

MESSAGE(MSG_UNNAMED_PLAYER, "player");

enum {
    TEXT_BLOCK_SIZE = 16384,
    LABEL_NAME_BYTES = 80,
};

struct event_text {
    struct event_text *older;
    size_t used, size;
    char bytes[];
};

struct event *event_new(void)
{
    struct event *event = calloc(1, sizeof(*event));

    if (!event)
        return NULL;
    for (int i = 0; i < INFO_COUNT; i++)
        event->info[i] = "";
    event->points = point_system_make(EVENT_POINT, EVENT_POINT / 2, 0);
    event->matches.games = 1;
    event->team_points = (struct team_points){.win = 2 * EVENT_POINT, .draw = EVENT_POINT};
    return event;
}

void event_free(struct event *event)
{
    if (!event)
        return;
    event_rounds_free(event);
    event_set_source(event, NULL);
    for (size_t i = 0; i < event->forbidden_count; i++)
        free(event->forbidden[i].players.numbers);
    for (size_t i = 0; i < event->adjustment_count; i++)
        free(event->adjustments[i].who.numbers);
    for (size_t i = 0; i < event->team_count; i++)
        free(event->teams[i].players.numbers);
    for (size_t i = 0; i < event->play_off_count; i++)
        free(event->play_offs[i].games);
    while (event->texts) {
        struct event_text *older = event->texts->older;

        free(event->texts);
        event->texts = older;
    }
    free(event->starts);
    free(event->players);
    free(event->play_offs);
    free(event->accelerations);
    free(event->forbidden);
    free(event->adjustments);
    free(event->teams);
    free((void *)event->log);
    free(event);
}

const char *event_text(struct event *event, const char *text, size_t length)
{
    struct event_text *block = event->texts;

    if (length == 0)
        return "";
    if (!block || block->size - block->used <= length) {
        size_t size = MAX(length + 1, (size_t)TEXT_BLOCK_SIZE);

        block = malloc(sizeof(*block) + size);
        if (!block) {
            event->failed = true;
            return "";
        }
        *block = (struct event_text){.older = event->texts, .size = size};
        event->texts = block;
    }

    char *copy = block->bytes + block->used;
    memcpy(copy, text, length);
    copy[length] = '\0';
    block->used += length + 1;
    return copy;
}

static void *add_item(struct event *event, void *items, size_t *count, size_t item_size)
{
    void *item = append_item(items, count, item_size);

    if (!item)
        event->failed = true;
    return item;
}

#define ADD(event, items, count) \
    add_item(event, &(event)->items, &(event)->count, sizeof(*(event)->items))

struct player *event_add_player(struct event *event)
{
    int last = event->player_count ? event->players[event->player_count - 1].number : 0;
    struct player *player = ADD(event, players, player_count);

    if (!player)
        return NULL;
    player->number = last + 1;
    player->listed = (int)event->player_count;
    player->name = player->title = player->federation = "";
    player->id = player->born = player->club = "";
    return player;
}

struct event_team *event_add_team(struct event *event)
{
    int last = event->team_count ? event->teams[event->team_count - 1].number : 0;
    struct event_team *team = ADD(event, teams, team_count);

    if (team)
        *team = (struct event_team){.number = last + 1, .name = "", .short_name = ""};
    return team;
}

struct acceleration *event_add_acceleration(struct event *event)
{
    return ADD(event, accelerations, acceleration_count);
}

struct forbidden_group *event_add_forbidden(struct event *event)
{
    return ADD(event, forbidden, forbidden_count);
}

void event_drop_apart_groups(struct event *event, int round)
{
    size_t kept = 0;

    for (size_t i = 0; i < event->forbidden_count; i++) {
        struct forbidden_group group = event->forbidden[i];

        if (group.follows_apart_rule && group.first_round == round)
            free(group.players.numbers);
        else
            event->forbidden[kept++] = group;
    }
    event->forbidden_count = kept;
}

struct point_adjustment *event_add_adjustment(struct event *event)
{
    return ADD(event, adjustments, adjustment_count);
}

void event_set_source(struct event *event, struct event_source *source)
{
    if (event->source)
        event->source->ops->free(event->source);
    event->source = source;
}

bool event_out_of_memory(struct event *event)
{
    event->failed = true;
    return false;
}

void event_log(struct event *event, const char *format, ...)
{
    const char **line = (const char **)ADD(event, log, log_count);
    struct buffer text = {0};
    va_list args;

    va_start(args, format);
    buffer_vprintf(&text, format, args);
    va_end(args);
    if (line)
        *line = event_text(event, text.data, text.len);
    event->failed |= text.failed;
    buffer_free(&text);
}

static int compare_number(const void *number, const void *player)
{
    return *(const int *)number - ((const struct player *)player)->number;
}

struct player *event_player(const struct event *event, int number)
{
    if (number <= 0 || event->player_count == 0)
        return NULL;
    if ((size_t)number <= event->player_count && event->players[number - 1].number == number)
        return &event->players[number - 1];
    return bsearch(&number, event->players, event->player_count, sizeof(*event->players),
                   compare_number);
}

int event_order(const struct event *event, const struct player *player)
{
    return event->ranked_as_listed ? player->listed : player->number;
}

const char *event_type(const struct event *event)
{
    return event->info[*event->info[INFO_TYPE_CODE] ? INFO_TYPE_CODE : INFO_TYPE];
}

struct argument event_label_name(const struct event *event, int number)
{
    const struct player *player = event_player(event, number);

    if (!player || !*player->name)
        return argument_code(MSG_UNNAMED_PLAYER);
    return argument_slice(text_clip(slice_of(player->name), LABEL_NAME_BYTES));
}

struct player_label event_label(const struct event *event, int number)
{
    struct argument name = event_label_name(event, number);
    struct slice text = name.type == ARGUMENT_TEXT ? name.text : slice_of(name.code->english);
    struct player_label label;

    snprintf(label.text, sizeof(label.text), "%.*s (%d)", SLICE_ARG(text), number);
    return label;
}
