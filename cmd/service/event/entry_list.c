#include "cmd/service/event/entry_list.h"

#include <stdlib.h>

#include "lib/base/intern.h"
#include "lib/event/player_details.h"
#include "lib/players/name.h"

MESSAGE(MSG_LIST_BYE_LEFT_OUT, "'{name}' is left out: an odd field gets its bye without that");
MESSAGE(MSG_LIST_ENTERED_TWICE,
        "{name} is on the list twice with the id {id}; this second row is left out");
MESSAGE(MSG_LIST_SHARED_ID, "{name} has the id {id}, and so has {other}; one id is one player, so "
                            "correct it or take a row out");
MESSAGE(
    MSG_LIST_NUMBERS_CLASH,
    "the lists do not give every player a starting number of their own, so theirs are not used");
MESSAGE(MSG_LIST_NUMBERS_NOT_BY_RATING,
        "the list's own starting numbers are used, though {name} is rated above the player before; "
        "--numbers rating gives new ones");
MESSAGE(MSG_LIST_NUMBER_MISSING,
        "nobody on the list has the starting number {number}, and other programs refuse such a "
        "gap; --numbers rating or --numbers list gives new ones");
MESSAGE(MSG_LIST_POINTS_NOT_TAKEN,
        "the list's points and ranks are not taken, because an event counts only its games");

/* "new" or "applied for" is no id, and several players may have it. */
static bool has_id(const struct player *player)
{
    return strpbrk(player->id, "123456789") != NULL;
}

static bool are_one_name(const struct player *a, const struct player *b)
{
    struct slice x = slice_of(a->name), y = slice_of(b->name);
    struct name_keys keys_of_x = name_keys(x), keys_of_y = name_keys(y);

    return names_alike(&keys_of_x, &keys_of_y) || name_abbreviates(x, y) || name_abbreviates(y, x);
}

/* The ids so far, and for each the index of its first player. */
struct known_ids {
    struct intern ids;
    size_t *owners;
};

/* The earlier player with the same id; NULL if there is none, and this one is then remembered. */
static const struct player *find_owner(struct known_ids *known, struct event *list,
                                       const struct player *player, size_t index)
{
    size_t count = known->ids.count;
    int id = has_id(player) ? intern_add(&known->ids, slice_of(player->id)) : INTERN_NONE;

    list->failed |= has_id(player) && id == INTERN_NONE;
    if (id == INTERN_NONE)
        return NULL;
    if (known->ids.count == count)
        return &list->players[known->owners[id]];
    known->owners[id] = index;
    return NULL;
}

static void keep_each_person_once(struct event_job *job, const char *file, struct event *list)
{
    struct known_ids known = {.owners = calloc(list->player_count + 1, sizeof(*known.owners))};
    size_t kept = 0;

    list->failed |= !known.owners;
    for (size_t i = 0; i < list->player_count && !list->failed; i++) {
        const struct player player = list->players[i];
        const struct player *owner = find_owner(&known, list, &player, kept);
        struct place place = {.line = player.list_line, .file = file};

        if (player_is_named_as_bye(&player))
            sink_report(&job->sink, SEVERITY_NOTE, FINDING_EVENT_NOTE, place, MSG_LIST_BYE_LEFT_OUT,
                        player.name);
        else if (!owner)
            list->players[kept++] = player;
        else if (are_one_name(owner, &player))
            sink_report(&job->sink, SEVERITY_WARNING, FINDING_SKIPPED_ROW, place,
                        MSG_LIST_ENTERED_TWICE, player.name, player.id);
        else
            sink_report(&job->sink, SEVERITY_FATAL, FINDING_BAD_SHEET, place, MSG_LIST_SHARED_ID,
                        player.name, player.id, owner->name);
    }
    list->player_count = kept;
    intern_free(&known.ids);
    free(known.owners);
}

/* One list's numbers have been checked by its reader, but there may be several lists. */
static size_t count_distinct_numbers(struct event *list)
{
    struct intern numbers = {0};

    for (size_t i = 0; i < list->player_count; i++) {
        const struct player *player = &list->players[i];
        struct slice key = {(const char *)&player->number, sizeof(player->number)};

        list->failed |= player->is_numbered && intern_add(&numbers, key) == INTERN_NONE;
    }

    size_t count = numbers.count;
    intern_free(&numbers);
    return count;
}

void entry_list_check(struct event_job *job, const char *file, struct event *list)
{
    keep_each_person_once(job, file, list);

    size_t numbers = count_distinct_numbers(list);
    if (list->failed)
        sink_out_of_memory(&job->sink);
    else if (numbers && numbers < list->player_count)
        event_job_report(job, SEVERITY_NOTE, FINDING_EVENT_NOTE, file, MSG_LIST_NUMBERS_CLASH);
    for (size_t i = 0; i < list->player_count; i++) {
        struct player *player = &list->players[i];

        player->listed = (int)i + 1;
        player->is_numbered = numbers == list->player_count;
        if (!player->is_numbered)
            player->number = player->listed;
    }
}

static int compare_numbers(const void *left, const void *right)
{
    return ((const struct player *)left)->number - ((const struct player *)right)->number;
}

bool entry_list_keep_numbers(struct event *list)
{
    if (list->player_count == 0 || !list->players[0].is_numbered)
        return false;
    qsort(list->players, list->player_count, sizeof(*list->players), compare_numbers);
    for (size_t i = 0; i < list->player_count; i++)
        list->players[i].listed = (int)i + 1;
    return true;
}

void entry_list_report_numbers(struct event_job *job, const char *file, const struct event *list)
{
    const struct player *players = list->players;
    size_t gap = 0, rise = 1;

    while (gap < list->player_count && players[gap].number == players[gap].listed)
        gap++;
    while (rise < list->player_count &&
           player_seeding_rating(&players[rise]) <= player_seeding_rating(&players[rise - 1]))
        rise++;
    if (gap < list->player_count)
        event_job_report(job, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, file,
                         MSG_LIST_NUMBER_MISSING, players[gap].listed);
    else if (rise < list->player_count)
        event_job_report(job, SEVERITY_NOTE, FINDING_EVENT_NOTE, file,
                         MSG_LIST_NUMBERS_NOT_BY_RATING, players[rise].name);
}

bool entry_list_has_points(const struct event *list)
{
    for (size_t i = 0; i < list->player_count; i++) {
        if (list->players[i].has_stated_points)
            return true;
    }
    return false;
}

void entry_list_make_event(struct event_job *job, const char *file, struct event *list)
{
    if (entry_list_has_points(list))
        event_job_report(job, SEVERITY_NOTE, FINDING_UNREAD_COLUMN, file,
                         MSG_LIST_POINTS_NOT_TAKEN);
    for (size_t i = 0; i < list->player_count; i++) {
        list->players[i].rank = 0;
        player_details_respell_birth(list, &list->players[i]);
    }
}
