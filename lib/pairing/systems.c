#include "lib/pairing/systems.h"

#include "lib/base/array.h"
#include "lib/pairing/event_type.h"
#include "lib/pairing/team_rules.h"

#define SYSTEM(name, system, pairs, ranks) extern const struct pairing_system system;
#include "lib/pairing/systems.def"
#undef SYSTEM

static const struct {
    const char *name;
    const struct pairing_system *system;
} systems[] = {
#define SYSTEM(name, system, pairs, ranks) {name, &(system)},
#include "lib/pairing/systems.def"
#undef SYSTEM
};

#define CHOICE_YES(name) "|" name
#define CHOICE_NO(name)

const char pairing_names_to_pair[] =
#define SYSTEM(name, system, pairs, ranks) CHOICE_##pairs(name)
#include "lib/pairing/systems.def"
#undef SYSTEM
    ;

const char pairing_names_to_rank[] =
#define SYSTEM(name, system, pairs, ranks) CHOICE_##ranks(name)
#include "lib/pairing/systems.def"
#undef SYSTEM
    ;

const struct pairing_system *pairing_system_named(const char *name)
{
    for (size_t i = 0; i < ARRAY_LEN(systems); i++)
        if (slice_is(slice_of(name), systems[i].name))
            return systems[i].system;
    return NULL;
}

const char *pairing_system_name(const struct pairing_system *system)
{
    for (size_t i = 0; i < ARRAY_LEN(systems); i++)
        if (systems[i].system == system)
            return systems[i].name;
    return "";
}

const struct pairing_system *pairing_system_default(void)
{
    return &dutch_system;
}

const struct pairing_system *pairing_system_of(const struct event *event)
{
    if (event->system)
        return event->system;
    return event_is_for_teams(event) ? &team_swiss_system : pairing_system_default();
}

const struct pairing_system *pairing_system_with_cycles(int cycles)
{
    for (size_t i = 0; i < ARRAY_LEN(systems); i++)
        if (systems[i].system->cycles == cycles)
            return systems[i].system;
    return NULL;
}

static bool has_code(const struct pairing_system *system, struct slice code)
{
    if (system->for_teams)
        code = team_code_read(code).stem;
    for (size_t i = 0; i < PAIRING_MAX_TRF_CODES && system->trf_codes[i]; i++)
        if (slice_is_caseless(code, system->trf_codes[i]))
            return true;
    return system->trf_baku_code && slice_is_caseless(code, system->trf_baku_code);
}

const struct pairing_system *pairing_system_with_code(const char *code)
{
    for (size_t i = 0; i < ARRAY_LEN(systems); i++)
        if (has_code(systems[i].system, slice_of(code)))
            return systems[i].system;
    return NULL;
}

bool pairing_system_can_take_over(const struct event *event, const struct pairing_system *system)
{
    const struct pairing_system *present = event->system;

    if (present && present != system && (present->seat_board || system->seat_board))
        return false;
    return !present || present == system || (present->cycles && system->cycles) ||
           (present->pairs_by_score && system->pairs_by_score);
}

void pairing_system_set(struct event *event, const struct pairing_system *system)
{
    bool is_for_teams = system->for_teams || (system->trf_team_code && event_is_for_teams(event));

    event->system = system;
    if (is_for_teams)
        team_code_set(event, event_type_system_of_code(event->info[INFO_TYPE_CODE]) == system);
    else if (event->baku && system->trf_baku_code)
        event->info[INFO_TYPE_CODE] = system->trf_baku_code;
    else if (event_type_system_of_code(event->info[INFO_TYPE_CODE]) != system)
        event->info[INFO_TYPE_CODE] = system->trf_codes[0];
    event_type_infer_individual(event);
}
