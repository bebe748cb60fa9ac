#include "cmd/service/organizer/event_lookup.h"

#include <stdlib.h>

#include "cmd/service/organizer/list_doubts.h"
#include "lib/base/intern.h"
#include "lib/event_edit/listed_details.h"
#include "lib/event_edit/numbering.h"
#include "lib/players/player_field.h"

MESSAGE(MSG_LOOKUP_TAKING, "taking {ratings}");
MESSAGE(MSG_LOOKUP_BY_ID, "{name}, by id: {changes}");
MESSAGE(MSG_LOOKUP_BY_NAME, "{name}, by name: {changes}");
MESSAGE(MSG_LOOKUP_BY_NAME_ALONE, "{name}, by name alone: {changes}");
MESSAGE(MSG_LOOKUP_NO_CHANGE, "no change");
MESSAGE(MSG_LOOKUP_REMARKS, "; {remarks}");
MESSAGE(MSG_LOOKUP_SPELLING, "; the list has '{name}'");
MESSAGE(MSG_LOOKUP_NOT_FOUND, "{name} is not found");
MESSAGE(MSG_LOOKUP_ID_NOT_FOUND, "{name} is not found, nor is the id {id}");
MESSAGE(MSG_LOOKUP_TOO_LATE,
        "{name} was entered or changed while the list was read; look up again");
PLURAL_MESSAGE(MSG_LOOKUP_RENUMBERED, "{count} player has a new starting number",
               "{count} players have new starting numbers");
MESSAGE(MSG_LOOKUP_TOTALS,
        "{found} found, {changed} changed, {doubtful} doubtful, {missing} not found");
PLURAL_MESSAGE(
    MSG_LOOKUP_DOUBTS,
    "{count} player is doubtful; settle that with the 'edit' that fits, and look up again",
    "{count} players are doubtful; settle each with the 'edit' that fits, and look up again");
PLURAL_MESSAGE(MSG_LOOKUP_AFTER_START,
               "{count} rating has changed after the start, though an event is rated by the list "
               "in force when it began; 'undo' takes that back",
               "{count} ratings have changed after the start, though an event is rated by the list "
               "in force when it began; 'undo' takes that back");
PLURAL_MESSAGE(MSG_LOOKUP_NATIONAL_UNUSED,
               "{count} player is still seeded by the rating that was entered, not by the national "
               "one; --column HEADING=rating takes the list's in its place",
               "{count} players are still seeded by the ratings that were entered, not by the "
               "national ones; --column HEADING=rating takes the list's in their place");

struct looked_up_player {
    struct event_section *section;
    int number;            /* before any renumbering */
    const char *name, *id; /* the event's own copies, by which the player is known after one */
    const struct sought_player *sought; /* NULL for one who came too late */
    struct list_match match;
    enum rating_speed speed;
};

struct lookup_run {
    struct event_files *files;
    struct rating_lists lists;
    struct looked_up_player *players; /* section by section, by starting number */
    size_t count;
    size_t found, changed;
};

static void pass_fatal(void *sink, const struct finding *finding)
{
    if (finding->severity == SEVERITY_FATAL)
        sink_take(sink, finding);
}

/* Reads the event without its lock, to learn whom to look for. Its warnings come when it is locked.
 */
static bool name_players(struct lookup_run *run)
{
    const struct event_files *files = run->files;
    const struct sink fatal_only = {pass_fatal, &files->job->sink};
    struct event_job job;
    struct event_files seen = {&job, files->path, files->chosen_name};

    event_job_start(&job, &fatal_only);
    job.catalogue = files->job->catalogue;
    job.encoding = files->job->encoding;

    bool ok = event_files_open(&seen, STORE_READ);
    for (size_t i = 0; ok && i < seen.count; i++) {
        const struct event *event = seen.sections[i].edit.event;

        if (!event_files_means(&seen, &seen.sections[i]))
            continue;
        ok = rating_lists_check_speed(run->lists.request, &seen.sections[i]);
        for (size_t j = 0; j < event->player_count; j++)
            list_search_add(run->lists.search, &event->players[j]);
    }
    event_files_close(&seen);
    return ok;
}

static bool match_players(struct lookup_run *run)
{
    struct event_files *files = run->files;
    size_t total = 0;

    for (size_t i = 0; i < files->count; i++)
        total += files->sections[i].edit.event->player_count;
    run->players = calloc(total + 1, sizeof(*run->players));
    if (!run->players)
        return sink_out_of_memory(&files->job->sink);
    for (struct event_section *s = files->sections; s < files->sections + files->count; s++) {
        for (size_t i = 0; event_files_means(files, s) && i < s->edit.event->player_count; i++) {
            const struct player *player = &s->edit.event->players[i];
            const struct sought_player *sought = list_search_find(run->lists.search, player);

            if (!player->stand_in)
                run->players[run->count++] = (struct looked_up_player){
                    s,
                    player->number,
                    player->name,
                    player->id,
                    sought,
                    sought ? list_match_decide(sought) : (struct list_match){.count = 0}};
        }
    }
    return true;
}

/* The number of a line of a list, among those that are claimed. */
static int claim_number(struct intern *lines, const struct lookup_run *run,
                        const struct rating_entry *entry)
{
    struct buffer key = {0};

    buffer_printf(&key, "%td %zu %.*s", entry->list - run->lists.of, entry->line,
                  SLICE_ARG(entry->person.name));

    int number = key.failed ? INTERN_NONE : intern_add(lines, buffer_slice(&key));
    buffer_free(&key);
    return number;
}

/* A name does not say which of two players an entry is. An id does. */
static bool withdraw_shared_matches(struct lookup_run *run)
{
    size_t *claims = calloc(run->count * run->lists.count + 1, sizeof(*claims));
    struct intern lines = {0};
    bool ok = claims != NULL;

    for (int is_counted = 0; is_counted <= 1; is_counted++) {
        for (struct looked_up_player *p = run->players; ok && p < run->players + run->count; p++) {
            for (size_t i = 0; ok && i < p->match.count; i++) {
                int line = claim_number(&lines, run, p->match.entries[i]);

                ok = line != INTERN_NONE;
                if (ok && !is_counted)
                    claims[line] +=
                        !player_has_moved_away(event_player(p->section->edit.event, p->number));
                else if (ok && claims[line] > 1 && !p->match.is_by_id)
                    list_match_withdraw(&p->match, p->sought);
            }
        }
    }
    intern_free(&lines);
    free(claims);
    return ok || sink_out_of_memory(&run->files->job->sink);
}

/* Each other spelling once. */
static void add_spellings(const struct looked_up_player *p, struct message *text)
{
    for (size_t i = 0; i < p->match.count; i++) {
        struct slice name = p->match.entries[i]->person.name;
        size_t first = 0;

        while (!slice_equal(p->match.entries[first]->person.name, name))
            first++;
        if (first == i && name.len && !slice_is(name, p->name))
            message_append(text, MSG_LOOKUP_SPELLING, name);
    }
}

static void tell_changes(struct lookup_run *run, const struct looked_up_player *p,
                         const struct detail_changes *changes)
{
    const struct person *person = &p->sought->person;
    struct message text = changes->changed;

    if (message_is_empty(&text))
        message_set(&text, MSG_LOOKUP_NO_CHANGE);
    if (!message_is_empty(&changes->remarks))
        message_append(&text, MSG_LOOKUP_REMARKS, &changes->remarks);
    add_spellings(p, &text);
    if (p->match.is_by_id)
        event_files_tell(run->files, p->section, MSG_LOOKUP_BY_ID, p->name, &text);
    else if (*person->federation || person->born.year)
        event_files_tell(run->files, p->section, MSG_LOOKUP_BY_NAME, p->name, &text);
    else
        event_files_tell(run->files, p->section, MSG_LOOKUP_BY_NAME_ALONE, p->name, &text);
}

struct section_changes {
    size_t players, ratings;
    size_t unused_national_ratings;
    size_t unstated_ids[MAX_RATING_LISTS];
};

static void update_player(struct lookup_run *run, struct looked_up_player *p,
                          struct section_changes *counts)
{
    struct event *event = p->section->edit.event;
    struct player *player = event_player(event, p->number);
    int rating = player_seeding_rating(player), national_rating = player->national_rating;
    struct detail_changes changes;

    listed_details_take(event, player, &p->match, p->speed, &changes);
    p->id = player->id;
    tell_changes(run, p, &changes);
    run->found++;
    counts->players += !message_is_empty(&changes.changed);
    counts->ratings += changes.has_new_rating;
    if (changes.unstated_id_from)
        counts->unstated_ids[changes.unstated_id_from - run->lists.of]++;
    counts->unused_national_ratings += national_rating != player->national_rating &&
                                       player->rating &&
                                       !player_column(player, SLICE(RATING_SOURCE_FIELD)).len;
    if (event_paired_rounds(event) && rating != player_seeding_rating(player))
        event_log(event, "rating of %s changed from %d to %d after the start",
                  event_label(event, player->number).text, rating, player_seeding_rating(player));
}

static void report_section(struct lookup_run *run, struct event_section *section,
                           const struct section_changes *counts, enum rating_speed speed)
{
    const struct event_edit *edit = &section->edit;
    struct buffer names = {0};

    for (size_t i = 0; i < run->lists.count; i++)
        buffer_printf(&names, "%s%s", i ? ", " : "", run->lists.of[i].name);
    if (counts->players)
        event_log(edit->event, "lookup of %s ratings in %s changed %zu of %zu players",
                  rating_speed_name(speed), buffer_string(&names), counts->players,
                  edit->event->player_count);
    edit->event->failed |= names.failed;
    buffer_free(&names);
    if (counts->ratings && event_paired_rounds(edit->event))
        event_job_report(edit->job, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, edit->name,
                         MSG_LOOKUP_AFTER_START, counts->ratings);
    if (counts->unused_national_ratings)
        event_job_report(edit->job, SEVERITY_NOTE, FINDING_EVENT_NOTE, edit->name,
                         MSG_LOOKUP_NATIONAL_UNUSED, counts->unused_national_ratings);
    for (size_t i = 0; i < run->lists.count; i++)
        if (counts->unstated_ids[i])
            rating_lists_warn_of_ids(&run->lists.of[i], counts->unstated_ids[i], section);
    run->changed += counts->players;
}

static bool update_section(struct lookup_run *run, struct event_section *section)
{
    struct event *event = section->edit.event;
    enum number_order order = numbering_order_of(event);
    struct section_changes counts = {0};
    enum rating_speed speed;
    struct message reason;

    if (!rating_lists_choose_speed(&run->lists, section, &speed, &reason))
        return false;
    event_files_tell(run->files, section, MSG_LOOKUP_TAKING, &reason);
    for (struct looked_up_player *p = run->players; p < run->players + run->count; p++) {
        if (p->section != section)
            continue;
        p->speed = speed;
        if (p->match.count)
            update_player(run, p, &counts);
    }
    report_section(run, section, &counts, speed);

    size_t renumbered = counts.players ? numbering_follow_ratings(event, order) : 0;
    if (renumbered)
        event_files_tell(run->files, section, MSG_LOOKUP_RENUMBERED, renumbered);
    return true;
}

static const struct player *renumbered_player(const struct looked_up_player *p)
{
    const struct player *player = p->section->edit.event->players;

    while (player->name != p->name || player->id != p->id)
        player++;
    return player;
}

/* Comes last, so that it stays on the screen and has the new starting numbers. */
static void tell_the_rest(struct lookup_run *run)
{
    const struct looked_up_player *p, *end = run->players + run->count;
    struct event_files *files = run->files;
    size_t doubtful = 0, missing = 0;

    for (p = run->players; p < end; p++) {
        if (p->match.count || p->match.doubt)
            continue;
        missing++;
        if (!p->sought)
            event_files_tell(files, p->section, MSG_LOOKUP_TOO_LATE, p->name);
        else if (p->sought->person.id.len)
            event_files_tell(files, p->section, MSG_LOOKUP_ID_NOT_FOUND, p->name,
                             p->sought->person.id);
        else
            event_files_tell(files, p->section, MSG_LOOKUP_NOT_FOUND, p->name);
    }
    for (p = run->players; p < end; p++) {
        doubtful += p->match.doubt != DOUBT_NONE;
        if (p->match.doubt)
            list_doubt_tell(files, p->section, renumbered_player(p), &p->match, p->speed);
    }
    event_files_tell(files, NULL, MSG_LOOKUP_TOTALS, run->found, run->changed, doubtful, missing);
    if (doubtful)
        event_job_report(files->job, SEVERITY_WARNING, FINDING_AMBIGUOUS_PLAYER, files->path,
                         MSG_LOOKUP_DOUBTS, doubtful);
}

bool event_lookup(struct event_files *files, const struct list_request *request)
{
    struct lookup_run run = {files, {request, list_search_new()}};
    bool ok = (run.lists.search || sink_out_of_memory(&files->job->sink)) && name_players(&run) &&
              rating_lists_read(&run.lists, files->job) && event_files_open(files, STORE_WRITE) &&
              match_players(&run) && withdraw_shared_matches(&run);

    for (size_t i = 0; ok && i < files->count; i++)
        if (event_files_means(files, &files->sections[i]))
            ok = update_section(&run, &files->sections[i]);
    if (ok)
        tell_the_rest(&run);
    free(run.players);
    list_search_free(run.lists.search);
    return ok && event_files_commit(files);
}
