#include "lib/pairing/event_type.h"

#include <stdlib.h>
#include <strings.h>

#include "lib/base/array.h"
#include "lib/pairing/systems.h"

MESSAGE(MSG_TYPE_UNKNOWN_CODE,
        "the coded type '{code}' is not known, and the system is taken to be "
        "{system}; --system can say which it is");
MESSAGE(MSG_TYPE_SETTLED_BY_ROUNDS, "the type '{type}' does not plainly name a system, and by its "
                                    "rounds the event is {system}; --system can say which it is");

/* What a word says. A text is the union of its words. */
enum type_meaning {
    MEANS_NOTHING = 1 << 0, /* it is usual in a type, and names no system */
    MEANS_UNKNOWN = 1 << 1,
    MEANS_SWISS = 1 << 2,
    MEANS_DUTCH = 1 << 3,
    MEANS_OTHER_SWISS = 1 << 4,
    MEANS_ROUND_ROBIN = 1 << 5,
    MEANS_KNOCKOUT = 1 << 6,
    MEANS_SCHEDULE_NAME = 1 << 7, /* a round robin, but also a person, a place or a tie-break */
    MEANS_DOUBLE = 1 << 8,
    MEANS_TEAM = 1 << 9,
};

/* In small letters, with one space between words. The first that fits is taken. */
static const struct {
    const char *words;
    unsigned meaning;
} phrases[] = {
    {"doubleroundrobin", MEANS_DOUBLE | MEANS_ROUND_ROBIN},
    {"roundrobin", MEANS_ROUND_ROBIN},
    {"round robin", MEANS_ROUND_ROBIN},
    {"round robins", MEANS_ROUND_ROBIN},
    {"all play all", MEANS_ROUND_ROBIN},
    {"double round robin", MEANS_DOUBLE | MEANS_ROUND_ROBIN},
    {"double round", MEANS_DOUBLE | MEANS_SCHEDULE_NAME},
    {"berger", MEANS_SCHEDULE_NAME},
    {"scheveningen", MEANS_SCHEDULE_NAME},
    {"doublescheveningen", MEANS_SCHEDULE_NAME},
    {"schiller", MEANS_SCHEDULE_NAME},
    {"knockout", MEANS_KNOCKOUT},
    {"knock out", MEANS_KNOCKOUT},
    {"dutch", MEANS_DUTCH},
    {"dubov", MEANS_OTHER_SWISS},
    {"burstein", MEANS_OTHER_SWISS},
    {"doubleswiss", MEANS_OTHER_SWISS},
    {"swiss", MEANS_SWISS},
    {"double", MEANS_DOUBLE},
    {"team", MEANS_TEAM},
    {"teams", MEANS_TEAM},
};

static const char *const usual_words[] = {
    "fide",  "custom", "baku",    "typea",      "typeb",      "mp",       "gp",    "g",
    "x",     "2017",   "2025",    "2026",       "individual", "system",   "table", "tables",
    "round", "rounds", "players", "tournament", "pairing",    "pairings",
};

/* A letter of another alphabet continues a word. */
static bool is_letter(char c)
{
    return ascii_is_letter(c) || (unsigned char)c >= 0x80;
}

static bool is_in_word(char c)
{
    return is_letter(c) || ascii_is_digit(c);
}

/* Takes the next run of letters, or of digits. A dash beyond ASCII parts words too. */
static struct slice next_word(struct slice *rest)
{
    struct slice word;

    do
        slice_run(rest, is_in_word, false);
    while (slice_skip(rest, "–") || slice_skip(rest, "—") || slice_skip(rest, "\xc2\xa0"));
    word = slice_run(rest, ascii_is_digit, true);
    if (word.len)
        return word;
    while (rest->len && is_letter(rest->data[0]) && !slice_starts(*rest, "–") &&
           !slice_starts(*rest, "—") && !slice_starts(*rest, "\xc2\xa0"))
        *rest = slice_drop(*rest, 1);
    return slice_between(word.data, rest->data);
}

static bool take_phrase(struct slice *text, const char *phrase)
{
    struct slice rest = *text, wanted = slice_of(phrase), word;

    while (slice_word(&wanted, &word)) {
        struct slice found = next_word(&rest);

        if (found.len != word.len || strncasecmp(found.data, word.data, word.len) != 0)
            return false;
    }
    *text = rest;
    return true;
}

/* Takes one phrase or word, and gives its meaning. 0 at the end. */
static unsigned take_meaning(struct slice *text)
{
    for (size_t i = 0; i < ARRAY_LEN(phrases); i++)
        if (take_phrase(text, phrases[i].words))
            return phrases[i].meaning;

    struct slice word = next_word(text);
    if (word.len == 0)
        return 0;
    for (size_t i = 0; i < ARRAY_LEN(usual_words); i++)
        if (slice_is_caseless(word, usual_words[i]))
            return MEANS_NOTHING;
    /* A count of games or players. A longer number is the year of rules that we do not know. */
    return ascii_is_digit(word.data[0]) && word.len <= 3 ? MEANS_NOTHING : MEANS_UNKNOWN;
}

static unsigned meaning_of(const char *text)
{
    enum {
        MOST_BYTES = 1024
    };
    struct slice rest = slice_take(slice_of(text), MOST_BYTES);
    unsigned all = slice_has_caseless(rest, "custom_swiss") ? MEANS_OTHER_SWISS : 0;

    for (unsigned meaning; (meaning = take_meaning(&rest));)
        all |= meaning;
    return all;
}

static const struct pairing_system *schedule_meant(unsigned meaning)
{
    bool only_a_name = meaning & (MEANS_UNKNOWN | MEANS_SWISS | MEANS_DUTCH | MEANS_OTHER_SWISS);

    if (meaning & MEANS_ROUND_ROBIN)
        return pairing_system_with_cycles(meaning & MEANS_DOUBLE ? 2 : 1);
    if (meaning & MEANS_KNOCKOUT)
        return pairing_system_named("knockout");
    if (meaning & MEANS_SCHEDULE_NAME && !only_a_name)
        return pairing_system_with_cycles(meaning & MEANS_DOUBLE ? 2 : 1);
    return NULL;
}

static const struct pairing_system *swiss_meant(unsigned meaning)
{
    if (meaning & MEANS_OTHER_SWISS || (meaning & MEANS_TEAM && !(meaning & MEANS_DUTCH)))
        return pairing_system_named("swiss");
    return meaning & (MEANS_SWISS | MEANS_DUTCH) ? pairing_system_named("dutch") : NULL;
}

/* "Dutch" beside a schedule is a country, but "Swiss" may be either. */
static bool names_two_systems(unsigned meaning)
{
    return schedule_meant(meaning) && meaning & MEANS_SWISS;
}

static const struct pairing_system *system_described(const char *text)
{
    const struct pairing_system *exact = pairing_system_with_code(text);
    unsigned meaning = meaning_of(text);

    if (exact)
        return exact;
    if (names_two_systems(meaning))
        return pairing_system_named("swiss");
    return schedule_meant(meaning) ? schedule_meant(meaning) : swiss_meant(meaning);
}

const struct pairing_system *event_type_system_of_code(const char *code)
{
    unsigned meaning = meaning_of(code);

    return meaning & MEANS_UNKNOWN || names_two_systems(meaning) ? NULL : system_described(code);
}

/* The text from which the system is taken. */
static const char *description_of(const struct event *event)
{
    const char *code = event->info[INFO_TYPE_CODE];

    return system_described(code) || !*event->info[INFO_TYPE] ? code : event->info[INFO_TYPE];
}

void event_type_infer(struct event *event)
{
    event->system = system_described(description_of(event));
    /* Files that list no teams use the codes of team schedules too. */
    if (event->system && event->system->for_teams && event->team_count == 0)
        event->system = pairing_system_with_cycles(MIN(event->system->cycles, 1));
    event->baku = slice_has_caseless(slice_of(event_type(event)), "_baku");
    event_type_infer_individual(event);
}

/* Team events borrow the codes of schedules, but a Swiss for teams has codes of its own. */
void event_type_infer_individual(struct event *event)
{
    const struct pairing_system *exact = pairing_system_with_code(event_type(event));

    event->individual = (exact && exact->pair && exact->pairs_by_score && !exact->for_teams) ||
                        meaning_of(event_type(event)) & MEANS_DUTCH;
}

/* The first release took a schedule from any part of a word, and its events must pair as before. */
static const struct pairing_system *schedule_hinted_at(const char *text)
{
    static const struct {
        const char *letters, *system;
    } hints[] = {
        {"doubleroundrobin", "double-round-robin"},
        {"double round", "double-round-robin"},
        {"double-round", "double-round-robin"},
        {"robin", "round-robin"},
        {"berger", "round-robin"},
        {"all-play-all", "round-robin"},
        {"scheveningen", "round-robin"},
        {"schiller", "round-robin"},
        {"knock", "knockout"},
    };

    for (size_t i = 0; i < ARRAY_LEN(hints); i++)
        if (slice_has_caseless(slice_of(text), hints[i].letters))
            return pairing_system_named(hints[i].system);
    return NULL;
}

/* Whether round 1 has the opponents that the event's schedule gives. */
static bool began_by_schedule(const struct event *event, struct board *boards)
{
    struct round_pairing first = {event, 1, .boards = boards};
    size_t games = 0;

    if (event_paired_rounds(event) == 0 || event->player_count < 2 || event_is_for_teams(event) ||
        !event->system->pair(&first))
        return false;
    for (size_t i = 0; i < first.count; i++) {
        if (event_entry(event, boards[i].white, 1).opponent != boards[i].black)
            return false;
        games += boards[i].black != 0;
    }
    return games > 0;
}

static bool has_rounds_of_schedule(const struct event *event)
{
    return event->system->cycles && event->player_count > 1 &&
           event->planned_rounds == event->system->count_rounds(event);
}

static const struct pairing_system *possible_schedule(const struct event *event)
{
    const char *code = event->info[INFO_TYPE_CODE], *text = description_of(event);
    const struct pairing_system *meant = schedule_meant(meaning_of(text));

    if (event_type_system_of_code(code))
        return NULL;
    if (schedule_hinted_at(code))
        return schedule_hinted_at(code);
    return schedule_hinted_at(text) ? schedule_hinted_at(text) : meant;
}

bool event_type_settle(struct event *event)
{
    if (event->system && event->system->for_teams)
        return true;

    const struct pairing_system *described = event->system, *schedule = possible_schedule(event);
    const char *text = description_of(event);
    unsigned meaning = meaning_of(text);
    bool names_schedule = described && !described->pairs_by_score;

    if (!schedule || (names_schedule && schedule_hinted_at(text)))
        return true;

    struct board *boards = calloc(event->player_count + 1, sizeof(*boards));
    if (!boards)
        return false;
    event->system = schedule;

    bool is_named = names_schedule || names_two_systems(meaning);
    if (!began_by_schedule(event, boards) && !(is_named && has_rounds_of_schedule(event)))
        event->system =
            is_named && event_paired_rounds(event) > 0 ? swiss_meant(meaning) : described;
    free(boards);
    return true;
}

bool event_type_is_undecided(const struct event *event)
{
    return event->system && !event->system->pair &&
           names_two_systems(meaning_of(description_of(event)));
}

void event_type_warn(const struct event *event, const struct sink *sink)
{
    const char *code = event->info[INFO_TYPE_CODE], *text = description_of(event);
    const char *system = pairing_system_name(pairing_system_of(event));

    if (*code && !event_type_system_of_code(code))
        sink_report(sink, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, (struct place){0},
                    MSG_TYPE_UNKNOWN_CODE, code, system);
    else if (*text && event->system != system_described(text) && !pairing_system_with_code(text))
        sink_report(sink, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, (struct place){0},
                    MSG_TYPE_SETTLED_BY_ROUNDS, text, system);
}
