/* Finds a player in whichever section of an event. */
#include <stdlib.h>

#include "cmd/service/event/event_files.h"
#include "lib/event_edit/squads.h"
#include "lib/players/lookup.h"
#include "lib/players/player_field.h"

MESSAGE(MSG_FIND_IN_SEVERAL, "'{name}' could be {choices}");
MESSAGE(MSG_FIND_IS_TEAM, "'{name}' is a team, and this takes a player; the result of a match is "
                          "entered as in 'result 1.2 2.5-1.5'");
MESSAGE(MSG_FIND_CHOICE, "{name} ({section}:{number})");

/* Copies of the players of all the sections that are meant, one section after the other. */
struct all_players {
    struct player *players;
    struct event_section **sections;
    size_t count;
};

static bool gather(struct event_files *files, struct all_players *all)
{
    size_t total = 0;

    for (size_t i = 0; i < files->count; i++)
        total += files->sections[i].edit.event->player_count;
    all->players = calloc(total + 1, sizeof(*all->players));
    all->sections = (struct event_section **)calloc(total + 1, sizeof(struct event_section *));
    for (size_t i = 0; all->players && all->sections && i < files->count; i++) {
        const struct event *event = files->sections[i].edit.event;

        for (size_t k = 0; k < event->player_count; k++) {
            all->sections[all->count] = &files->sections[i];
            all->players[all->count++] = event->players[k];
        }
    }
    return all->players && all->sections;
}

static void prefer_present(const struct all_players *all, struct player_candidates *found)
{
    if (found->count != 2)
        return;

    const struct player *a = &all->players[found->players[0]];
    const struct player *b = &all->players[found->players[1]];
    if (!players_are_one_who_moved(a, b))
        return;
    found->players[0] = found->players[player_has_moved_away(a)];
    found->count = 1;
}

static void explain_choices(const struct all_players *all, struct slice text,
                            const struct player_candidates *found, struct finding *why)
{
    struct message choices = {0};

    for (int i = 0; i < found->count; i++) {
        const struct player *player = &all->players[found->players[i]];

        message_append_item(&choices, LIST_OR, (size_t)i, (size_t)found->count,
                            MESSAGE_OF(MSG_FIND_CHOICE, player->name,
                                       all->sections[found->players[i]]->name, player->number));
    }
    finding_set(why, FINDING_AMBIGUOUS_PLAYER, MSG_FIND_IN_SEVERAL, text, &choices);
}

static bool find_among(const struct all_players *all, struct slice text, struct found_player *out,
                       struct finding *why)
{
    struct player_candidates found = {0};
    struct player_lookup lookup;

    if (lookup_init(&lookup, all->players, all->count)) {
        found = lookup_find(&lookup, text, (struct slice){0}, 0);
        lookup.compares_all = true;
        prefer_present(all, &found);
        if (found.count == 0)
            lookup_explain_failure(&lookup, text, &found, why);
        else if (found.count > 1)
            explain_choices(all, text, &found, why);
    } else {
        finding_out_of_memory(why);
    }
    lookup_free(&lookup);
    if (found.count != 1)
        return false;
    *out = (struct found_player){all->sections[found.players[0]],
                                 all->players[found.players[0]].number};
    return true;
}

/* Takes a section's name and its colon from the front of *text. */
static struct event_section *take_section(struct event_files *files, struct slice *text)
{
    for (size_t colon = 0; files->is_folder && colon < text->len; colon++) {
        struct event_section *section =
            text->data[colon] == ':' ? event_files_section_named(files, slice_take(*text, colon))
                                     : NULL;

        if (section) {
            *text = slice_drop(*text, colon + 1);
            return section;
        }
    }
    return files->chosen;
}

struct found_player event_files_team_named(struct event_files *files, struct slice name)
{
    for (struct event_section *s = files->sections; s < files->sections + files->count; s++) {
        const struct event_team *team =
            event_files_means(files, s) && event_is_for_teams(s->edit.event)
                ? squads_team_named(s->edit.event, name)
                : NULL;

        if (team)
            return (struct found_player){s, team->number};
    }
    return (struct found_player){0};
}

bool event_files_find_player(struct event_files *files, struct slice text, struct found_player *out)
{
    struct event_section *section = take_section(files, &text);
    struct all_players all = {0};
    struct finding why;

    if (event_files_team_named(files, text).number)
        return event_job_fail(files->job, FINDING_UNKNOWN_PLAYER, files->path, MSG_FIND_IS_TEAM,
                              text);
    if (section) {
        *out = (struct found_player){section, event_edit_find_player(&section->edit, text)};
        return out->number != 0;
    }

    bool found = gather(files, &all) ? find_among(&all, name_trim(text), out, &why)
                                     : finding_out_of_memory(&why);
    free(all.players);
    free((void *)all.sections);
    return found || sink_fail(&files->job->sink, files->path, &why);
}
