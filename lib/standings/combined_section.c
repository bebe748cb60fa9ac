#include "lib/standings/combined_section.h"
#include "lib/players/player_field.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/standings/team_boards.h"

MESSAGE(MSG_COMBINED_POINTS_DIFFER,
        "{first} and {second} give different points for a game, and are added up as they are; "
        "--points can score them alike");
MESSAGE(MSG_SEASON_DOUBTFUL_PERSON,
        "'{name}' of {first} and of {second} is taken for one player, though {reason}; an id in "
        "each event would settle it");
MESSAGE(MSG_SEASON_CLUBS_DIFFER, "the clubs differ");
MESSAGE(MSG_SEASON_RATINGS_DIFFER, "the ratings are far apart");

/* A player in one of the parts. */
struct part_entry {
    const struct section_part *part;
    const struct crosstable_row *row;
    struct player player; /* with the team as the club */
    struct name_keys keys;
    int spelling;
};

/* In the order of the parts. */
struct part_entries {
    struct part_entry *items;
    size_t count, capacity;
    bool omits_absent; /* those with neither a game nor a point */
};

void combined_section_free(struct combined_section *combined)
{
    crosstable_free(combined->section.crosstable);
    free(combined->players);
    free((void *)combined->season.names);
    free(combined->season.results);
    roster_free(&combined->roster);
}

static const char *part_name(const struct section_part *part)
{
    return part->file ? part->file : part->section->label;
}

static struct part_entry *find_before_move(const struct part_entries *entries,
                                           const struct part_entry *entry)
{
    const struct player *a = &entry->player;

    if (player_column(a, SLICE(FIRST_ENTRY_FIELD)).len == 0)
        return NULL;
    for (size_t i = entries->count; i-- && entries->items[i].part->event == entry->part->event;) {
        const struct player *b = &entries->items[i].player;

        if (entries->items[i].part != entry->part && players_are_one_who_moved(a, b))
            return &entries->items[i];
    }
    return NULL;
}

static bool add_entries(struct part_entries *entries, const struct section_part *part)
{
    const struct crosstable *crosstable = part->section->crosstable;
    struct team_boards teams = {0};
    int *team_of = team_boards_members(&teams, part->section);
    bool ok = !teams.failed && ARRAY_RESERVE(entries->items, entries->capacity,
                                             entries->count + (size_t)crosstable->count + 1);

    for (int who = 0; ok && who < crosstable->count; who++) {
        const struct crosstable_row *row = &crosstable->rows[who];
        struct part_entry entry = {part, row, *row->player, name_keys(slice_of(row->name))};

        if (row->excluded || (entries->omits_absent && !row->points && !crosstable_row_games(row)))
            continue;
        if (team_of[who] != NOBODY)
            entry.player.club = teams.teams[team_of[who]].name;

        struct part_entry *earlier = find_before_move(entries, &entry);
        if (!earlier)
            entries->items[entries->count++] = entry;
        else if (row->points > earlier->row->points)
            *earlier = entry;
    }
    free(team_of);
    team_boards_free(&teams);
    return ok;
}

static bool gather(struct combined_section *out, const struct section_part *parts, size_t count,
                   struct part_entries *entries, const struct sink *sink)
{
    const struct section *first = parts->section;

    out->section = (struct section){.name = first->name,
                                    .site = "",
                                    .label = "",
                                    .first_day = first->first_day,
                                    .scoring = first->scoring};
    for (const struct section_part *part = parts; part < parts + count; part++) {
        const struct section *section = part->section;

        if (!scoring_same_points(&first->scoring, &section->scoring))
            sink_report(sink, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, (struct place){0},
                        MSG_COMBINED_POINTS_DIFFER, part_name(parts), part_name(part));
        if (strcmp(section->name, first->name) != 0)
            out->section.name = "";
        if (section->first_day.year &&
            (!out->section.first_day.year || section->first_day.year < out->section.first_day.year))
            out->section.first_day = section->first_day;
        out->section.games += section->games;
        out->section.later_games += section->later_games;
        if (!add_entries(entries, part))
            return false;
    }
    return true;
}

static bool make_rows(struct combined_section *out, size_t count)
{
    out->section.crosstable = crosstable_new((int)count);
    out->players = calloc(count + 1, sizeof(*out->players));
    if (out->section.crosstable)
        out->section.crosstable->counts_only = true;
    return out->section.crosstable && out->players;
}

static void add_result(struct crosstable_row *sum, const struct crosstable_row *row)
{
    sum->points += row->points;
    sum->unknown_games += row->unknown_games;
    for (int kind = 0; kind < ENTRY_KIND_COUNT; kind++)
        sum->game_counts.of[kind] += row->game_counts.of[kind];
    sum->counts = sum->game_counts;
}

bool combined_section_of_event(struct combined_section *out, const struct section_part *parts,
                               size_t count, const struct sink *sink)
{
    struct part_entries entries = {0};
    bool ok = gather(out, parts, count, &entries, sink) && make_rows(out, entries.count);

    for (size_t i = 0; ok && i < entries.count; i++) {
        out->players[i] = entries.items[i].player;
        crosstable_row_set_player(&out->section.crosstable->rows[i], &out->players[i]);
        add_result(&out->section.crosstable->rows[i], entries.items[i].row);
    }
    free(entries.items);
    return ok || sink_out_of_memory(sink);
}

/* Two entries of one event are two people, however alike they are. */
static void add_to_roster(struct roster *roster, struct part_entries *entries, size_t index)
{
    struct part_entry *entry = &entries->items[index];
    const struct origin origin = {entry->part->file};
    const struct event_and_year seen_at = {(uint64_t)entry->part->event + 1};
    size_t first = index, end = index;
    bool has_namesake = false;

    while (first && entries->items[first - 1].part->event == entry->part->event)
        first--;
    while (end < entries->count && entries->items[end].part->event == entry->part->event)
        end++;
    for (size_t i = first; i < end; i++)
        has_namesake |= i != index && names_alike(&entry->keys, &entries->items[i].keys);
    entry->spelling =
        roster_add_entrant(roster, &entry->player, has_namesake ? index + 1 : 0, origin, seen_at);
    for (size_t i = first; i < index && !roster->failed; i++) {
        const struct spelling *own = &roster->spellings[entry->spelling];
        const struct spelling *other = &roster->spellings[entries->items[i].spelling];

        if (names_alike(&own->keys, &other->keys) || (*own->id && own->id == other->id))
            roster_keep_apart(roster, entry->spelling, entries->items[i].spelling);
    }
}

static bool identify(struct roster *roster, struct part_entries *entries, const struct sink *sink)
{
    for (size_t i = 0; i < entries->count && !roster->failed; i++)
        add_to_roster(roster, entries, i);
    if (!roster->failed)
        roster_group_similar(roster);
    if (!roster->failed)
        roster_identify(roster, sink);
    return !roster->failed;
}

/* What speaks against one person, where no id has decided. NULL for nothing. */
static const struct message_code *doubt_between(const struct player *a, const struct player *b)
{
    if (*a->id && *b->id)
        return NULL;
    if (*a->club && *b->club &&
        name_keys(slice_of(a->club)).of[NAME_LETTERS] !=
            name_keys(slice_of(b->club)).of[NAME_LETTERS])
        return MSG_SEASON_CLUBS_DIFFER;
    return a->rating && b->rating && abs(a->rating - b->rating) > ROSTER_WIDEST_RATING_GAP
               ? MSG_SEASON_RATINGS_DIFFER
               : NULL;
}

/* The latest event that says something of a player has the last word. */
static void update_player(struct player *person, const struct player *entry)
{
    struct player was = *person;

    *person = *entry;
    person->number = person->withdrawn_from = 0;
    if (!was.name)
        return;
    person->rating = entry->rating ? entry->rating : was.rating;
    person->national_rating = entry->national_rating ? entry->national_rating : was.national_rating;
    person->sex = (char)(entry->sex ? entry->sex : was.sex);
    person->title = *entry->title ? entry->title : was.title;
    person->federation = *entry->federation ? entry->federation : was.federation;
    person->id = *entry->id ? entry->id : was.id;
    person->born = *entry->born ? entry->born : was.born;
    person->club = *entry->club ? entry->club : was.club;
    person->fields = entry->fields ? entry->fields : was.fields;
}

static void enter_result(struct combined_section *out, const struct part_entry *entry,
                         const struct sink *sink)
{
    int who = roster_person(&out->roster, entry->spelling), event = entry->part->event;
    struct season_result *results = season_results(&out->season, who);
    struct player *person = &out->players[who];
    const struct message_code *doubt = person->name ? doubt_between(person, &entry->player) : NULL;
    int before = MAX(event - 1, 0);

    while (before && !results[before].took_part)
        before--;
    if (doubt)
        sink_report(sink, SEVERITY_WARNING, FINDING_AMBIGUOUS_PLAYER, (struct place){0},
                    MSG_SEASON_DOUBTFUL_PERSON, entry->player.name, out->season.names[before],
                    out->season.names[event], doubt);
    update_player(person, &entry->player);
    person->name = out->roster.people[who].name;
    results[event] = (struct season_result){true, false, entry->row->points, entry->row};
}

/* Its boards are the results that count, so that TBR goes by the best of them. */
static bool sum_best_results(struct combined_section *out, int who)
{
    struct crosstable_row *row = &out->section.crosstable->rows[who];
    struct season_result *results = season_results(&out->season, who);

    crosstable_row_set_player(row, &out->players[who]);
    row->boards = calloc((size_t)out->season.best + 1, sizeof(*row->boards));
    while (row->boards && row->members < out->season.best) {
        struct season_result *best = NULL;

        for (struct season_result *r = results; r < results + out->season.event_count; r++)
            if (r->took_part && !r->counts && (!best || r->points > best->points))
                best = r;
        if (!best)
            break;
        best->counts = true;
        row->boards[row->members++] = best->points;
        add_result(row, best->row);
    }
    return row->boards != NULL;
}

/* An event goes by its name, unless it has none of its own. */
static void name_events(struct season *season, const struct section_part *parts, size_t count)
{
    for (const struct section_part *part = parts; part < parts + count; part++) {
        const char *name = part->section->name;

        for (const struct section_part *other = parts; other < parts + count; other++)
            if (other->event != part->event && strcmp(other->section->name, name) == 0)
                name = "";
        season->names[part->event] = *name ? name : part_name(part);
    }
}

static bool start_season(struct combined_section *out, int event_count, int best)
{
    size_t people = out->roster.people_count;

    out->season = (struct season){
        event_count,
        best ? MIN(best, event_count) : event_count,
        (const char **)calloc((size_t)event_count, sizeof(const char *)),
        calloc(people * (size_t)event_count + 1, sizeof(struct season_result)),
    };
    out->section.season = &out->season;
    if (!out->season.names || !out->season.results || !make_rows(out, people))
        return false;
    out->section.crosstable->board_count = MIN(out->season.best, (int)CROSSTABLE_MAX_BOARDS);
    return true;
}

bool combined_section_of_season(struct combined_section *out, const struct section_part *parts,
                                size_t count, int best, const struct sink *sink)
{
    struct part_entries entries = {.omits_absent = true};
    bool ok = gather(out, parts, count, &entries, sink) && identify(&out->roster, &entries, sink) &&
              start_season(out, parts[count - 1].event + 1, best);

    if (ok)
        name_events(&out->season, parts, count);
    for (size_t i = 0; ok && i < entries.count; i++)
        enter_result(out, &entries.items[i], sink);
    for (int who = 0; ok && who < out->section.crosstable->count; who++)
        ok = sum_best_results(out, who);
    free(entries.items);
    return ok || sink_out_of_memory(sink);
}
