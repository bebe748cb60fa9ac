#include "cmd/service/organizer/entry_sections.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/players/name.h"
#include "lib/players/player_field.h"

MESSAGE(MSG_SECTIONS_NO_COLUMN, "--by: the list has no column '{column}', or nothing in it");
MESSAGE(MSG_SECTIONS_PLAYER_WITHOUT, "{name} has nothing under '{column}', and so no section");
MESSAGE(MSG_SECTIONS_TOO_MANY, "'{column}' gives more than {limit} sections");
MESSAGE(MSG_SECTIONS_ONE_PLAYER, "the section '{section}' has only {name}; 'move' changes that");

enum {
    MAX_COUNTED_DIGITS = 2 /* U12 and Group 3 are in a series, and U1800 is a rating */
};

static struct entry_section *section_for(struct entry_sections *sections, struct slice name)
{
    for (size_t i = 0; i < sections->count; i++)
        if (player_field_keys_equal(sections->items[i].name, name))
            return &sections->items[i];
    if (sections->count == EVENT_MAX_SECTIONS)
        return NULL;
    sections->items[sections->count] = (struct entry_section){name};
    return &sections->items[sections->count++];
}

/* By Boyer and Moore's vote, which finds a spelling that more than half have. */
static void choose_spelling(struct entry_section *section, const struct event *list,
                            struct slice column)
{
    size_t lead = 0;

    for (size_t i = 0; i < list->player_count; i++) {
        struct slice name = player_column(&list->players[i], column);

        if (!player_field_keys_equal(name, section->name))
            continue;
        if (lead == 0)
            section->name = name;
        lead = slice_equal(name, section->name) ? lead + 1 : lead - 1;
    }
}

/* What stands before a last letter that is a word, or before a short number; else all of it. */
static struct slice series_of(struct slice name)
{
    size_t digits = 0;

    while (digits < name.len && ascii_is_digit(name.data[name.len - 1 - digits]))
        digits++;
    if (digits)
        return slice_take(name, digits <= MAX_COUNTED_DIGITS ? name.len - digits : name.len);
    if (name.len == 1 || (name.len > 1 && name.data[name.len - 2] == ' '))
        name.len--;
    return name;
}

static int by_name(const void *left, const void *right)
{
    struct slice a = ((const struct entry_section *)left)->name;
    struct slice b = ((const struct entry_section *)right)->name;

    if (a.len != b.len)
        return a.len < b.len ? -1 : 1;
    return strncasecmp(a.data, b.data, a.len);
}

static int by_strength(const void *left, const void *right)
{
    const struct entry_section *a = left, *b = right;
    int64_t x = a->rating_sum / (int64_t)MAX(a->rated_count, (size_t)1);
    int64_t y = b->rating_sum / (int64_t)MAX(b->rated_count, (size_t)1);

    if (x != y)
        return x > y ? -1 : 1;
    return (a->first_row > b->first_row) - (a->first_row < b->first_row);
}

static void put_in_order(struct entry_sections *sections)
{
    bool is_series = true;

    for (size_t i = 1; i < sections->count; i++)
        is_series &=
            slice_equal(series_of(sections->items[i].name), series_of(sections->items[0].name));
    qsort(sections->items, sections->count, sizeof(*sections->items),
          is_series ? by_name : by_strength);
}

static struct place row_of(const char *path, const struct player *player)
{
    return (struct place){.line = player->list_line, .file = path};
}

bool entry_sections_find(struct event_job *job, const char *path, const struct event *list,
                         struct slice column, struct entry_sections *out)
{
    if (!players_have_column(list->players, list->player_count, column))
        return event_job_fail(job, FINDING_USAGE, path, MSG_SECTIONS_NO_COLUMN, column);
    for (size_t i = 0; i < list->player_count; i++) {
        const struct player *player = &list->players[i];
        struct slice name = player_column(player, column);

        if (name_is_unknown(name)) {
            sink_report(&job->sink, SEVERITY_FATAL, FINDING_BAD_SHEET, row_of(path, player),
                        MSG_SECTIONS_PLAYER_WITHOUT, player->name, column);
            continue;
        }

        struct entry_section *section = section_for(out, name);
        if (!section)
            return event_job_fail(job, FINDING_LIMIT, path, MSG_SECTIONS_TOO_MANY, column,
                                  EVENT_MAX_SECTIONS);
        section->first_row = section->player_count++ ? section->first_row : i;
        section->rated_count += player_seeding_rating(player) != 0;
        section->rating_sum += player_seeding_rating(player);
    }
    for (struct entry_section *s = out->items; s < out->items + out->count; s++) {
        const struct player *first = &list->players[s->first_row];

        choose_spelling(s, list, column);
        if (s->player_count == 1)
            sink_report(&job->sink, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, row_of(path, first),
                        MSG_SECTIONS_ONE_PLAYER, s->name, first->name);
    }
    put_in_order(out);
    return !job->fatals;
}
