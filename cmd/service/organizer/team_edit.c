#include "cmd/service/organizer/team_edit.h"

#include "lib/base/text.h"
#include "lib/event_edit/squads.h"
#include "lib/players/name.h"

MESSAGE(MSG_TEAM_EDIT_ONLY_NAME, "of a team, only the name can be changed: name=NAME");
MESSAGE(MSG_TEAM_EDIT_TAKEN, "there is a team '{name}' already");
MESSAGE(MSG_TEAM_EDIT_DONE, "the team {old} is now called {new}");

static void rename_team(struct event *event, struct event_team *team, struct slice name)
{
    const char *old = team->name;
    struct buffer text = {0};

    text_add_printable(&text, name);
    team->name = event_text(event, buffer_string(&text), text.len);
    event->failed |= text.failed;
    buffer_free(&text);
    for (size_t i = 0; i < event->player_count; i++)
        if (player_names_compare(event->players[i].club, old) == 0)
            event->players[i].club = team->name;
    event_log(event, "before round %d: the team %s is now called %s",
              event_paired_rounds(event) + 1, old, team->name);
}

bool team_edit_change(struct event_files *files, struct found_player found,
                      struct player_settings settings)
{
    struct event *event = found.section->edit.event;
    struct event_team *team = event_team(event, found.number);
    struct slice name = name_trim(settings.items->value);
    const char *old = team->name;

    if (settings.count != 1 || !slice_is_caseless(settings.items->key, "name") ||
        name_is_unknown(name))
        return event_job_usage_error(files->job, MSG_TEAM_EDIT_ONLY_NAME);

    const struct event_team *other = squads_team_named(event, name);
    if (other && other != team)
        return event_job_fail(files->job, FINDING_REFUSED_CHANGE, found.section->edit.name,
                              MSG_TEAM_EDIT_TAKEN, other->name);
    rename_team(event, team, name);
    event_files_tell(files, found.section, MSG_TEAM_EDIT_DONE, old, team->name);
    return true;
}
