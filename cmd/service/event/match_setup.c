#include "cmd/service/event/match_setup.h"

#include "lib/pairing/next_stage.h"

MESSAGE(MSG_MATCH_SETUP_NOT_FOR_TEAMS,
        "--games and --stages are for events of players; after a drawn knockout match of teams, "
        "--advance names the winner");
MESSAGE(MSG_MATCH_SETUP_GAMES_RANGE, "--games takes a number from 1 to {most}");
PLURAL_MESSAGE(MSG_MATCH_SETUP_HAS_BEGUN, "the event has begun with {count} game to a match",
               "the event has begun with {count} games to a match");
MESSAGE(MSG_MATCH_SETUP_NO_MATCHES, "--match-points is for matches: of several games with --games "
                                    "N, or for an event of teams with --boards N");
MESSAGE(MSG_MATCH_SETUP_STAGE_HAS_BEGUN,
        "stage {number}, {stage}, has results, so --stages must keep it and those before it");
MESSAGE(MSG_MATCH_SETUP_PLAY_OFF_NEEDS_STAGES,
        "the event has a play-off, which needs its stages; --unpair takes it back");

static bool set_games(struct event *event, int64_t count, struct finding *why)
{
    if (count < 1 || count > MATCH_MAX_GAMES)
        return finding_set(why, FINDING_USAGE, MSG_MATCH_SETUP_GAMES_RANGE, MATCH_MAX_GAMES);
    if (count != event->matches.games && event_paired_rounds(event) > 0)
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_MATCH_SETUP_HAS_BEGUN,
                           event->matches.games);
    event->matches.games = (int)count;
    if (count == 1)
        event->matches.points = (struct match_points){0};
    return true;
}

static bool keeps_begun_stages(const struct event *event, const struct stages *stages,
                               struct finding *why)
{
    for (size_t i = 0; i < event->play_off_count; i++) {
        for (int number = play_off_last_begun_stage(&event->play_offs[i]); number >= 1; number--) {
            struct stage was = stages_get(&event->matches.stages, number);
            struct stage is = stages_get(stages, number);

            if (was.kind != is.kind || was.games != is.games)
                return finding_set(why, FINDING_REFUSED_CHANGE, MSG_MATCH_SETUP_STAGE_HAS_BEGUN,
                                   number, stage_name(was.kind));
        }
    }
    return stages->count || !event_play_off_round(event) ||
           finding_set(why, FINDING_REFUSED_CHANGE, MSG_MATCH_SETUP_PLAY_OFF_NEEDS_STAGES);
}

static bool set_stages(struct event_edit *edit, const struct stages *stages, struct finding *why)
{
    if (!keeps_begun_stages(edit->event, stages, why))
        return false;
    edit->event->matches.stages = *stages;
    if (stages->count)
        event_edit_record_seed(edit);
    return next_stage_update(edit->event, why);
}

bool match_setup_apply(struct event_edit *edit, const struct match_setup *setup,
                       struct finding *why)
{
    struct event *event = edit->event;

    if (setup->unreadable)
        return finding_set(why, FINDING_USAGE, setup->unreadable);
    if (event_is_for_teams(event))
        return ((!setup->sets_games || setup->games == 1) && !setup->stages.count &&
                !event_has_matches(event)) ||
               finding_set(why, FINDING_USAGE, MSG_MATCH_SETUP_NOT_FOR_TEAMS);
    if (setup->sets_games && !set_games(event, setup->games, why))
        return false;
    if (setup->sets_points && event->matches.games == 1)
        return finding_set(why, FINDING_USAGE, MSG_MATCH_SETUP_NO_MATCHES);
    if (setup->sets_points)
        event->matches.points = setup->points;
    return !setup->sets_stages || set_stages(edit, &setup->stages, why);
}
