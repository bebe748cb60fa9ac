/* The options that set an event up. The event keeps them all. */
#include "cmd/pairing/info_option.h"
#include "cmd/service/event/event_edit.h"
#include "lib/base/array.h"
#include "lib/event_edit/entrants.h"
#include "lib/pairing/lots.h"
#include "lib/pairing/past_rounds.h"
#include "lib/pairing/systems.h"
#include "lib/standings/tiebreak.h"

static bool is_given_as(const char *option, const char *value)
{
    return slice_is(slice_of(option), value);
}

static bool set_header(struct event_edit *edit, struct finding *why)
{
    const struct pairing_request *request = edit->request;
    struct slice tiebreaks = slice_trim(slice_of(request->tiebreaks));
    struct tiebreak_list list;

    for (size_t i = 0; i < request->info.count; i++)
        if (!header_set(edit->event, slice_of(request->info.items[i]), why))
            return false;
    if (!request->tiebreaks)
        return true;
    edit->event->info[INFO_TIEBREAKS] = event_text(edit->event, tiebreaks.data, tiebreaks.len);
    return tiebreak_list_parse(tiebreaks, &list, why);
}

static bool set_system(struct event_edit *edit, struct finding *why)
{
    const struct pairing_request *request = edit->request;
    struct event *event = edit->event;
    const struct pairing_system *system =
        request->system ? pairing_system_named(request->system) : pairing_system_default();

    if (!request->system && !(edit->is_list && !event->system))
        return true;
    if (!pairing_system_can_take_over(event, system) && event_paired_rounds(event) > 0 &&
        !request->force && !request->check)
        return legacy_finding_set(why, FINDING_REFUSED_CHANGE,
                                  "the event has begun under another system; --force changes it");
    if (system != event->system && (system->count_rounds || pairing_system_of(event)->count_rounds))
        event->planned_rounds = 0;
    pairing_system_set(event, system);
    return true;
}

static bool set_rounds(struct event_edit *edit, struct finding *why)
{
    struct event *event = edit->event;
    int64_t rounds = edit->request->rounds;
    int paired = event_paired_rounds(event);

    if (rounds == NOT_GIVEN)
        return true;
    if (rounds < MAX(paired, 1) || rounds > EVENT_MAX_ROUNDS)
        return legacy_finding_set(why, FINDING_USAGE, "--rounds takes a number from %d to %d here",
                                  MAX(paired, 1), EVENT_MAX_ROUNDS);
    /* Baku's points follow from the number of rounds, and those that were given must stand. */
    if (paired > 0 && event->baku && event->planned_rounds && rounds != event->planned_rounds &&
        event->acceleration_count == 0)
        entrants_fix_baku_group(event);
    if (pairing_system_of(event)->cycles && event->player_count > 1 &&
        rounds % pairing_system_of(event)->count_rounds(event))
        legacy_run_say(edit->run, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, edit->path,
                       "the table of these players has %d rounds, and with %d they do not all meet "
                       "equally often",
                       pairing_system_of(event)->count_rounds(event), (int)rounds);
    event->planned_rounds = (int)rounds;
    return true;
}

static bool sets_points(const struct options *options)
{
    for (size_t i = 0; i < options->settings.count; i++)
        if (slice_starts(slice_trim(slice_of(options->settings.items[i])), "points"))
            return true;
    return false;
}

static void keep_rules(struct event *event, const struct game *game, const struct ruleset *rules)
{
    struct buffer tag = {0};

    ruleset_write_tag(rules, &tag);
    event->info[INFO_GAME] = game->name;
    event->info[INFO_RULES] = event_text(event, tag.data, tag.len);
    event->failed |= tag.failed;
    buffer_free(&tag);
}

/* The event's own points stay, unless the new rules score otherwise than the old. */
static bool set_rules(struct event_edit *edit, struct finding *why)
{
    const struct options *options = &edit->run->options;
    struct event *event = edit->event;
    const struct game *known = game_named(slice_of(event->info[INFO_GAME]));
    struct slice tag = slice_of(event->info[INFO_RULES]);
    struct scoring was = scoring_for(NULL, known, tag);
    const struct game *game =
        scoring_for(options->rules, options->game ? options->game : known, tag).game;
    struct ruleset rules;

    if (options->rules && rules_request_ruleset(options->rules, &rules) &&
        !ruleset_is_for(&rules, game))
        return legacy_finding_set(why, FINDING_BAD_RULES, "the rules '%s' are not made for %s",
                                  options->rules_name, game->title);
    if (!ruleset_for(options->rules, game, game == was.game ? tag : (struct slice){0}, &rules, why))
        return false;
    if (options->game || options->rules)
        keep_rules(event, game, &rules);
    event->sides_by_lot = lots_decide_sides(event);

    struct scoring now = scoring_of_rules(game, &rules);
    if (!scoring_same_points(&was, &now) || sets_points(options)) {
        event->points = point_system_make(now.win, now.draw, now.loss);
        event->points_declared = true;
    }
    return true;
}

static bool set_points(struct event_edit *edit, struct finding *why)
{
    event_points values[4] = {0};
    size_t count = points_parse_list(slice_of(edit->request->points), values, ARRAY_LEN(values));

    if (!edit->request->points)
        return true;
    if (count < 3 || values[0] < values[1] || values[1] < values[2] || values[2] < 0 ||
        values[3] < 0)
        return legacy_finding_set(why, FINDING_USAGE,
                                  "--points takes WIN,DRAW,LOSS and perhaps BYE, such as 3,1,0");
    edit->event->points = point_system_make(values[0], values[1], values[2]);
    edit->event->points.pairing_bye = values[count == 4 ? 3 : 0];
    edit->event->points_declared = true;
    return true;
}

static bool set_lots(struct event_edit *edit, struct finding *why)
{
    const struct pairing_request *request = edit->request;
    struct event *event = edit->event;
    bool has_begun = event_paired_rounds(event) > 0 && !request->check;
    enum seat initial = is_given_as(request->initial_colour, "white") ? SEAT_WHITE : SEAT_BLACK;

    if (request->seed != NOT_GIVEN) {
        if (has_begun && event->has_seed && event->seed != (uint64_t)request->seed)
            return legacy_finding_set(why, FINDING_REFUSED_CHANGE,
                                      "the event's lots have been drawn from another seed");
        event->seed = (uint64_t)request->seed;
        event->has_seed = true;
    }
    if (request->initial_colour) {
        if (has_begun && past_rounds_initial_colour(event) == seat_other(initial))
            return legacy_finding_set(why, FINDING_REFUSED_CHANGE,
                                      "the event has begun with the other initial colour");
        event->initial_seat = initial;
    }
    return true;
}

static bool give_numbers(struct event_edit *edit, struct finding *why)
{
    const char *numbers = edit->request->numbers;

    if (!edit->is_list)
        return !numbers || legacy_finding_set(why, FINDING_USAGE,
                                              "--numbers is for a list: an event has its numbers");
    if (is_given_as(numbers, "list"))
        return true;
    entrants_number(edit->event);
    if (numbers ? is_given_as(numbers, "lot") : pairing_system_of(edit->event)->cycles > 0) {
        event_edit_record_seed(edit);
        lots_draw_numbers(edit->event);
    }
    return true;
}

bool event_edit_set_up(struct event_edit *edit)
{
    struct finding why;

    return (set_header(edit, &why) && set_system(edit, &why) && set_rounds(edit, &why) &&
            set_rules(edit, &why) && set_points(edit, &why) && set_lots(edit, &why) &&
            give_numbers(edit, &why)) ||
           event_edit_refuse(edit, &why);
}
