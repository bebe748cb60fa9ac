#include "cmd/service/event/rank_choice.h"

#include <stdlib.h>

#include "cmd/service/event/aliases.h"
#include "formats/trf/trf.h"
#include "lib/standings/category.h"

MESSAGE(MSG_RANK_NO_SUCH_SECTION, "there is no section '{name}'; the event has {sections}");
MESSAGE(MSG_RANK_HAS_NO_SECTIONS, "--section {name}: the event has no sections");
MESSAGE(MSG_RANK_NO_SUCH_COLUMN, "'{category}': no player has anything in a column '{column}'");
MESSAGE(MSG_RANK_CLUBS_OF_EACH,
        "these are the clubs of each event; with --season, --best adds up each player's results");
MESSAGE(MSG_RANK_SEASON_OF_TEAMS, "--season adds up players, and this event has only teams");
MESSAGE(MSG_RANK_SEASON_REPEATS, "this is the same event as {file}, and counts once");
MESSAGE(MSG_RANK_SEASON_OF_ONE,
        "the season has one event; name the file of each, or divide games with --by Event");

bool rank_choice_has(const struct rank_request *request, const struct section *section)
{
    return !request->section_name ||
           player_field_keys_equal(slice_trim(slice_of(request->section_name)),
                                   slice_of(section_own_name(section)));
}

struct message rank_choice_names(const struct section_list *sections)
{
    struct message names = {0};

    for (size_t i = 0, named = 0; i < sections->count; i++)
        if (*section_own_name(&sections->items[i]))
            message_append_item(&names, LIST_COMMAS, named++, sections->count,
                                section_own_name(&sections->items[i]));
    return names;
}

bool rank_choice_check(struct event_job *job, const struct rank_request *request,
                       const struct section_list *sections)
{
    for (size_t i = 0; i < sections->count; i++)
        if (rank_choice_has(request, &sections->items[i]))
            return true;

    struct message names = rank_choice_names(sections);
    if (message_is_empty(&names))
        return event_job_usage_error(job, MSG_RANK_HAS_NO_SECTIONS, request->section_name);
    return event_job_usage_error(job, MSG_RANK_NO_SUCH_SECTION, request->section_name, &names);
}

static bool has_column(const struct section *section, struct slice heading)
{
    for (int who = 0; who < section->crosstable->count; who++)
        if (player_column(section->crosstable->rows[who].player, heading).len)
            return true;
    return false;
}

bool rank_choice_check_category(struct event_job *job, const struct section_list *sections,
                                const char *text, struct place place)
{
    struct category category;

    if (!category_parse(slice_of(text), &category, NULL))
        return true;
    for (size_t i = 0; i < category.column_count; i++) {
        size_t k = 0;

        while (k < sections->count && !has_column(&sections->items[k], category.columns[i].key))
            k++;
        if (k == sections->count) {
            sink_report(&job->sink, SEVERITY_FATAL, FINDING_USAGE, place, MSG_RANK_NO_SUCH_COLUMN,
                        text, category.columns[i].key);
            return false;
        }
    }
    return true;
}

static size_t list_parts(const struct event_inputs *inputs, const struct rank_request *request,
                         const struct section_list *sections, struct section_part *parts)
{
    const struct event_files *last_folder = NULL;
    size_t count = 0;
    int event = -1;

    for (size_t i = 0; i < sections->count; i++) {
        struct event_origin origin =
            inputs->event_count ? inputs->origins[i] : (struct event_origin){0};

        if (!rank_choice_has(request, &sections->items[i]))
            continue;
        event += !origin.folder || origin.folder != last_folder;
        last_folder = origin.folder;
        parts[count++] = (struct section_part){&sections->items[i], event, origin.path};
    }
    return count;
}

static bool have_clubs(const struct section_part *parts, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const struct section *section = parts[i].section;

        if (!(section->event && section->event->team_count) && !has_column(section, SLICE("club")))
            return false;
    }
    return true;
}

static void drop_leavers(const struct section_part *parts, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (parts[i].section->crosstable->round_robin)
            crosstable_drop_leavers(parts[i].section->crosstable);
}

/* Its number among the `contents`, as a report file would have it. False when out of memory. */
static bool number_contents(const struct section_part *part, struct intern *contents, int *out)
{
    struct buffer text = {0};

    if (!part->section->event || !trf_write(part->section->event, &text, NULL))
        buffer_printf(&text, "%zu", contents->count); /* like no other */
    *out = text.failed ? INTERN_NONE : intern_add(contents, buffer_slice(&text));
    buffer_free(&text);
    return *out != INTERN_NONE;
}

/* Keeps the first of the parts that have the same contents, and numbers the events anew. */
static bool drop_repeats(struct event_job *job, struct section_part *parts, size_t *count)
{
    struct intern contents = {0};
    int event = -1, last_event = -1, number;
    size_t kept = 0;
    bool ok = true;

    for (size_t i = 0; i < *count && (ok = number_contents(&parts[i], &contents, &number)); i++) {
        if ((size_t)number < kept) {
            event_job_report(job, SEVERITY_NOTE, FINDING_EVENT_NOTE, parts[i].file,
                             MSG_RANK_SEASON_REPEATS, parts[number].file);
            continue;
        }
        event += parts[i].event != last_event;
        last_event = parts[i].event;
        parts[kept] = parts[i];
        parts[kept++].event = event;
    }
    *count = kept;
    intern_free(&contents);
    return ok || sink_out_of_memory(&job->sink);
}

static bool combine_season(struct event_job *job, struct section_part *parts, size_t count,
                           int best, struct combined_section *out)
{
    for (size_t i = 0; i < count; i++) {
        const struct event *event = parts[i].section->event;

        if (event && event->team_count && !event->player_count)
            return event_job_fail(job, FINDING_USAGE, parts[i].file, MSG_RANK_SEASON_OF_TEAMS);
    }
    if (!drop_repeats(job, parts, &count))
        return false;
    if (parts[count - 1].event == 0)
        event_job_report(job, SEVERITY_WARNING, FINDING_MISSING_DATA, NULL, MSG_RANK_SEASON_OF_ONE);
    return aliases_add_to_roster(job, &out->roster) &&
           combined_section_of_season(out, parts, count, best, &job->sink);
}

/* --best alone means clubs. It means a season where there are several events, and no clubs to rank.
 */
static bool combine_parts(struct event_inputs *inputs, const struct rank_request *request,
                          struct section_part *parts, size_t count, struct combined_section *out)
{
    bool has_several_events = inputs->event_count && parts[count - 1].event > 0;
    bool is_season = request->is_season || (has_several_events && !have_clubs(parts, count));
    struct event_job *job = inputs->job;

    if (!is_season && has_several_events)
        event_job_report(job, SEVERITY_NOTE, FINDING_EVENT_NOTE, NULL, MSG_RANK_CLUBS_OF_EACH);
    if (!is_season && request->standings.category_count)
        return event_job_usage_error(job, MSG_STANDINGS_FOR_PLAYERS_ONLY);
    if (!is_season && (count == 1 || parts[count - 1].event > 0))
        return true;
    if (request->standings.drops_leavers)
        drop_leavers(parts, count);
    return is_season ? combine_season(job, parts, count, request->standings.best, out)
                     : combined_section_of_event(out, parts, count, &job->sink);
}

bool rank_choice_combine(struct event_inputs *inputs, const struct rank_request *request,
                         struct ranked_tables *tables)
{
    if (!request->is_season && request->standings.kind != STANDING_CLUBS)
        return true;

    struct section_part *parts = calloc(tables->sections.count + 1, sizeof(*parts));
    if (!parts)
        return sink_out_of_memory(&inputs->job->sink);

    size_t count = list_parts(inputs, request, &tables->sections, parts);
    bool ok = count == 0 || combine_parts(inputs, request, parts, count, &tables->combined);
    free(parts);
    return ok;
}
