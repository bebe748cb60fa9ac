#include "cmd/service/organizer/listed_entry.h"

#include "cmd/service/organizer/list_doubts.h"
#include "cmd/service/organizer/player_entry.h"
#include "lib/event_edit/listed_details.h"
#include "lib/players/name.h"

MESSAGE(MSG_LISTED_ENTRY_NOT_FOUND,
        "'{who}' is not in the list; without the list, 'add' enters a name as it is typed");
MESSAGE(MSG_LISTED_ENTRY_DOUBTFUL,
        "'{who}' is doubtful: {cause}; give the id of the one who is meant");
MESSAGE(MSG_LISTED_ENTRY_CANDIDATE, "it may be {candidate}");
MESSAGE(MSG_LISTED_ENTRY_MORE, "and more; federation=CODE and born=YEAR narrow them down");
MESSAGE(MSG_LISTED_ENTRY_TAKING, "taking {ratings}");
MESSAGE(MSG_LISTED_ENTRY_FOUND, "the list has {name}: {details}");
MESSAGE(MSG_LISTED_ENTRY_REMARKS, "; {remarks}");

/* A national id may have letters, but no spaces. */
static bool is_id(struct slice who)
{
    return id_trim(who).len && !slice_find(who, " ");
}

/* What is known of the player before the list is read. */
static bool describe(struct event_files *files, struct event *scratch, struct player *player,
                     const char *who, struct player_settings settings)
{
    struct finding why;

    for (size_t i = 0; i < settings.count; i++)
        if (player_setting_is_detail(settings.items[i].key) &&
            !player_setting_apply(scratch, player, settings.items[i], &why))
            return sink_fail(&files->job->sink, NULL, &why);
    player->name = is_id(slice_of(who)) ? "" : who;
    if (is_id(slice_of(who)))
        player->id = who;
    return true;
}

/* NULL after a refusal. */
static struct event_section *find_section(struct event_files *files,
                                          struct player_settings settings)
{
    for (size_t i = 0; files->is_folder && i < settings.count; i++)
        if (player_edit_names_section(files, settings.items[i].key))
            return event_files_find_section(files, settings.items[i].value);
    return event_files_one_section(files);
}

static bool refuse(struct event_files *files, const char *who, const struct list_match *match,
                   enum rating_speed speed)
{
    struct event_job *job = files->job;

    if (!match->doubt)
        return event_job_fail(job, FINDING_UNKNOWN_PLAYER, files->path, MSG_LISTED_ENTRY_NOT_FOUND,
                              who);
    event_job_fail(job, FINDING_AMBIGUOUS_PLAYER, files->path, MSG_LISTED_ENTRY_DOUBTFUL, who,
                   list_doubt_cause(match->doubt));
    for (size_t i = 0; i < match->candidate_count; i++) {
        struct message candidate;

        list_candidate_describe(match->candidates[i], speed, &candidate);
        event_job_report(job, SEVERITY_NOTE, FINDING_EVENT_NOTE, files->path,
                         MSG_LISTED_ENTRY_CANDIDATE, &candidate);
    }
    if (match->has_more_candidates)
        event_job_report(job, SEVERITY_NOTE, FINDING_EVENT_NOTE, files->path,
                         MSG_LISTED_ENTRY_MORE);
    return false;
}

static bool enter(struct event_files *files, struct rating_lists *lists, struct event *scratch,
                  const char *who, struct player_settings settings)
{
    struct list_match match = list_match_decide(list_search_find(lists->search, scratch->players));
    struct event_section *section = find_section(files, settings);
    struct player listed = {.title = "", .federation = "", .id = "", .born = "", .club = ""};
    struct detail_changes details;
    enum rating_speed speed;
    struct message reason;

    if (!section || !rating_lists_choose_speed(lists, section, &speed, &reason))
        return false;
    if (match.doubt || !match.count)
        return refuse(files, who, &match, speed);
    /* The search keeps its texts with a NUL after them. */
    listed.name = match.entries[0]->person.name.len ? match.entries[0]->person.name.data : who;
    for (size_t i = 0; i < match.count && !*listed.club && !event_is_for_teams(section->edit.event);
         i++)
        listed.club = match.entries[i]->club.data;
    listed_details_take(scratch, &listed, &match, speed, &details);
    if (!message_is_empty(&details.remarks))
        message_append(&details.changed, MSG_LISTED_ENTRY_REMARKS, &details.remarks);
    event_files_tell(files, section, MSG_LISTED_ENTRY_TAKING, &reason);
    event_files_tell(files, section, MSG_LISTED_ENTRY_FOUND, listed.name, &details.changed);
    if (details.unstated_id_from)
        rating_lists_warn_of_ids(details.unstated_id_from, 1, section);
    return scratch->failed ? sink_out_of_memory(&files->job->sink)
                           : player_entry_add(files, &listed, settings);
}

bool listed_entry_add(struct event_files *files, const struct list_request *request,
                      const char *who, struct player_settings settings)
{
    struct rating_lists lists = {request, list_search_new()};
    struct event *scratch = event_new();
    struct player *player = scratch && lists.search ? event_add_player(scratch) : NULL;
    bool ok = false;

    if (!player) {
        sink_out_of_memory(&files->job->sink);
    } else if (describe(files, scratch, player, who, settings)) {
        list_search_add(lists.search, player);
        ok = rating_lists_read(&lists, files->job) && event_files_open(files, STORE_WRITE) &&
             enter(files, &lists, scratch, who, settings);
    }
    event_free(scratch);
    list_search_free(lists.search);
    return ok;
}
