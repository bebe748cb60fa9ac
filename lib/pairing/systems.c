#include "lib/pairing/systems.h"

#include "lib/base/array.h"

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

/* For a description that is no exact code. The first words that it holds decide. */
static const struct {
    const char *words;
    const struct pairing_system *system;
    bool individual; /* they rule out a team event */
} descriptions[] = {
    {"doubleroundrobin", &double_round_robin_system},
    {"double round", &double_round_robin_system},
    {"double-round", &double_round_robin_system},
    {"robin", &round_robin_system},
    {"berger", &round_robin_system},
    {"all-play-all", &round_robin_system},
    {"scheveningen", &round_robin_system},
    {"schiller", &round_robin_system},
    {"knock", &knockout_system},
    {"dutch", &dutch_system, true},
    {"dubov", &other_swiss_system},
    {"burstein", &other_swiss_system},
    {"doubleswiss", &other_swiss_system},
    {"custom_swiss", &other_swiss_system},
    {"team", &other_swiss_system},
    {"swiss", &dutch_system},
};

const struct pairing_system *pairing_system_named(const char *name)
{
    for (size_t i = 0; i < ARRAY_LEN(systems); i++)
        if (slice_is(slice_of(name), systems[i].name))
            return systems[i].system;
    return NULL;
}

const struct pairing_system *pairing_system_default(void)
{
    return &dutch_system;
}

const struct pairing_system *pairing_system_of(const struct event *event)
{
    return event->system ? event->system : pairing_system_default();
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
    for (size_t i = 0; i < PAIRING_MAX_TRF_CODES && system->trf_codes[i]; i++)
        if (slice_is_caseless(code, system->trf_codes[i]))
            return true;
    return system->trf_baku_code && slice_is_caseless(code, system->trf_baku_code);
}

static const struct pairing_system *system_with_code(const char *code)
{
    for (size_t i = 0; i < ARRAY_LEN(systems); i++)
        if (has_code(systems[i].system, slice_of(code)))
            return systems[i].system;
    return NULL;
}

static const struct pairing_system *system_described(const char *description)
{
    const struct pairing_system *system = system_with_code(description);

    for (size_t i = 0; i < ARRAY_LEN(descriptions) && !system; i++)
        if (slice_has_caseless(slice_of(description), descriptions[i].words))
            system = descriptions[i].system;
    return system;
}

bool pairing_system_can_take_over(const struct event *event, const struct pairing_system *system)
{
    const struct pairing_system *present = event->system;

    return !present || present == system || (present->cycles && system->cycles) ||
           (present->pairs_by_score && system->pairs_by_score);
}

void pairing_system_set(struct event *event, const struct pairing_system *system)
{
    event->system = system;
    if (event->baku && system->trf_baku_code)
        event->info[INFO_TYPE_CODE] = system->trf_baku_code;
    else if (system_described(event->info[INFO_TYPE_CODE]) != system)
        event->info[INFO_TYPE_CODE] = system->trf_codes[0];
    pairing_system_infer_individual(event);
}

void pairing_system_set_baku(struct event *event)
{
    const struct pairing_system *system = pairing_system_of(event);

    event->baku = true;
    pairing_system_set(event, system->pair ? system : pairing_system_default());
}

void pairing_system_infer(struct event *event)
{
    event->system = system_described(event->info[INFO_TYPE_CODE]);
    if (!event->system)
        event->system = system_described(event->info[INFO_TYPE]);
    event->baku = slice_has_caseless(slice_of(event_type(event)), "_baku");
    pairing_system_infer_individual(event);
}

/* Team events borrow the codes of schedules, but a Swiss for teams has codes of its own. */
void pairing_system_infer_individual(struct event *event)
{
    const char *type = event_type(event);
    const struct pairing_system *exact = system_with_code(type);

    event->individual = exact && exact->pair && exact->pairs_by_score && !exact->for_teams;
    for (size_t i = 0; i < ARRAY_LEN(descriptions); i++)
        if (descriptions[i].individual && slice_has_caseless(slice_of(type), descriptions[i].words))
            event->individual = true;
}
