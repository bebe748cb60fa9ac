#include "lib/standings/standings.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/pairing/systems.h"
#include "lib/standings/category.h"

void standings_free(struct standings *standings)
{
    for (struct standings_table *t = standings->tables;
         t && t < standings->tables + standings->count; t++) {
        if (*t->category)
            free(t->placings);
        if (t->owns_ranking) {
            ranking_free(t->ranking);
            crosstable_free(t->team_crosstable);
            free(t->achievements);
        }
    }
    free(standings->tables);
}

static bool fail(const struct sink *sink, struct finding *why)
{
    why->severity = SEVERITY_FATAL;
    sink_take(sink, why);
    return false;
}

/* Whoever an unknown tie-break would have separated stays level. */
static void read_events_list(const char *text, struct tiebreak_list *out, const struct sink *sink)
{
    struct slice known = slice_of(text);
    struct finding why;

    if (tiebreak_list_parse(known, out, &why))
        return;
    legacy_sink_report(sink, SEVERITY_WARNING, why.code, (struct place){0},
                       "the event's tie-breaks are applied only up to the first fault: %s",
                       LEGACY_TEXT(&why));
    do {
        while (known.len && known.data[--known.len] != ',')
            continue;
    } while (!tiebreak_list_parse(known, out, NULL));
}

static bool choose_tiebreaks(const struct standings_table *table,
                             const struct crosstable *crosstable,
                             const struct standings_options *options, struct tiebreak_list *out,
                             const struct sink *sink)
{
    const struct section *section = table->section;
    const struct event *event = section->event;
    bool for_teams = event && event_is_for_teams(event);
    bool fits_event = table->kind == (for_teams ? STANDING_TEAMS : STANDING_PLAYERS);
    const char *text = options->tiebreaks;
    struct finding why;

    if (!text && event && fits_event && *event->info[INFO_TIEBREAKS]) {
        read_events_list(event->info[INFO_TIEBREAKS], out, sink);
        return true;
    }
    if (!text && table->kind == STANDING_CLUBS)
        text = "TBR";
    else if (!text && table->kind == STANDING_PLAYERS && (for_teams || !section->is_one_event))
        text = "none";
    else if (!text && table->kind == STANDING_PLAYERS && event &&
             pairing_system_of(event)->tiebreaks)
        text = pairing_system_of(event)->tiebreaks;
    else if (!text)
        text = tiebreak_usual_list(crosstable, section->scoring.game->family == FAMILY_DRAUGHTS);
    return tiebreak_list_parse(slice_of(text), out, &why) || fail(sink, &why);
}

static enum tiebreak_edition choose_edition(const struct section *section,
                                            const struct standings_options *options)
{
    if (options->sets_edition)
        return options->edition;
    return section->scoring.game->family == FAMILY_DRAUGHTS
               ? EDITION_PLAIN
               : tiebreak_edition_on(section->first_day);
}

/* Whether it looks like an event with a slip in it, and not like a database. */
static bool lacks_few_rounds(const struct section *section)
{
    size_t numbered = 0;

    for (size_t i = 0; i < section->report_count; i++) {
        const struct reported_game *game = section->reports[i];

        numbered += game->round && game->result.kinds[WHITE] != ENTRY_PENDING &&
                    !reported_game_is_bye(game);
    }
    return section->crosstable->rounds == 0 && numbered < section->games &&
           (2 * numbered > section->games ||
            (numbered && section->reports[0]->source == REPORT_SHEET));
}

/* Our rows that leave the event out may be of many. */
static bool names_one_event(const struct section *section)
{
    for (size_t i = 0; i < section->report_count; i++) {
        const struct reported_game *game = section->reports[i], *first = section->reports[0];

        if (game->event != first->event || game->year != first->year ||
            (game->source == REPORT_TOOL && !*game->event))
            return false;
    }
    return true;
}

static void warn_of_missing_data(const struct standings_table *table,
                                 const struct standings_options *options, const struct sink *sink)
{
    const struct ranking *ranking = table->ranking;
    const struct tiebreak_list *list = &ranking->rules.tiebreaks;
    const struct crosstable_row *clashing = crosstable_first_clash(ranking->crosstable);

    for (int i = 0; i < list->count; i++) {
        if (ranking->dropped[i])
            legacy_sink_report(
                sink, SEVERITY_WARNING, FINDING_MISSING_DATA, (struct place){0},
                "%s is dropped, because not everybody has a rating; %s/U1400 would count "
                "the unrated as 1400",
                list->items[i].label, list->items[i].label);
    }
    if (!options->tiebreaks && lacks_few_rounds(table->section))
        legacy_sink_report(
            sink, SEVERITY_NOTE, FINDING_MISSING_DATA, (struct place){0},
            "some games have no round, so no tie-breaks are applied unless --tiebreaks "
            "names them");
    if (clashing &&
        (list->count > 1 || table->kind == STANDING_TEAMS || names_one_event(table->section)))
        legacy_sink_report(
            sink, SEVERITY_WARNING, FINDING_ROUND_CLASH, (struct place){0},
            "%s%s more than one %s in a round; all count, but a round or a name may be "
            "wrong, or two may share the name",
            clashing->name, crosstable_clashes(ranking->crosstable) > 1 ? ", for one, has" : " has",
            table->kind == STANDING_TEAMS ? "match" : "game");
}

static void drop_leavers(struct crosstable *crosstable, const struct sink *sink)
{
    if (crosstable->round_robin)
        crosstable_drop_leavers(crosstable);
    else
        legacy_sink_report(
            sink, SEVERITY_WARNING, FINDING_MISSING_DATA, (struct place){0},
            "nobody is dropped, because this is not known to be a round robin; --system "
            "can say so");
    if (crosstable->round_robin && crosstable->secondary)
        crosstable_drop_leavers(crosstable->secondary);
}

static bool rank(struct standings_table *table, const struct standings_options *options,
                 const struct sink *sink)
{
    const struct section *section = table->section;
    struct ranking_rules rules = {.edition = choose_edition(section, options)};
    struct finding why;

    if (table->kind == STANDING_TEAMS)
        table->team_crosstable = crosstable_of_matches(section, &options->teams, &why);
    else if (table->kind == STANDING_CLUBS)
        table->team_crosstable = crosstable_of_clubs(section, options->best, &why);
    if (table->kind != STANDING_PLAYERS && !table->team_crosstable)
        return fail(sink, &why);
    if (table->kind == STANDING_TEAMS && options->drops_leavers)
        drop_leavers(table->team_crosstable, sink);

    const struct crosstable *crosstable =
        table->team_crosstable ? table->team_crosstable : section->crosstable;
    if (!choose_tiebreaks(table, crosstable, options, &rules.tiebreaks, sink))
        return false;
    rules.seed = options->sets_seed || !section->event ? options->seed : section->event->seed;
    table->ranking = ranking_new(crosstable, &rules, &why);
    if (!table->ranking)
        return fail(sink, &why);
    table->placings = table->ranking->placings;
    table->count = table->ranking->count;
    warn_of_missing_data(table, options, sink);
    return true;
}

static bool restrict_to_category(struct standings_table *table, const char *text,
                                 const struct sink *sink)
{
    struct category category;
    struct finding why;
    int unknown;

    if (slice_is_caseless(slice_of(text), "all") || !*text)
        return true;
    if (!category_parse(slice_of(text), &category, &why))
        return fail(sink, &why);
    table->category = text;
    table->placings =
        category_placings(&category, table->ranking, table->year, &table->count, &unknown);
    if (!table->placings)
        return sink_out_of_memory(sink);
    if (unknown)
        legacy_sink_report(sink, SEVERITY_WARNING, FINDING_MISSING_DATA, (struct place){0},
                           "'%s' leaves out %d %s whose sex or birth date is not given", text,
                           unknown, unknown == 1 ? "player" : "players");
    return true;
}

static bool rate_players(struct standings_table *table, const struct standings_options *options)
{
    const struct crosstable *crosstable = table->section->crosstable;
    const struct event *event = table->section->event;
    bool waived = options->waives_federations ||
                  (event && norm_federations_waived(crosstable, event->info[INFO_FEDERATION]));

    table->achievements = calloc((size_t)crosstable->count + 1, sizeof(*table->achievements));
    for (int who = 0; table->achievements && who < crosstable->count; who++) {
        const struct player *player = crosstable->rows[who].player;
        int k = player->k_factor ? player->k_factor : options->k_factor;

        table->guesses_k |= k == 0 && player->rating;
        table->achievements[who].rating = rating_report(crosstable, who, k, table->year);
        if (options->seeks_norms)
            norm_check(crosstable, who, waived, table->achievements[who].norms);
    }
    return table->achievements != NULL;
}

bool standings_add(struct standings *standings, struct section *section,
                   const struct standings_options *options, const struct sink *sink)
{
    size_t categories = options->kind == STANDING_PLAYERS ? options->category_count : 0;

    if (!ARRAY_RESERVE(standings->tables, standings->capacity, standings->count + categories + 1))
        return sink_out_of_memory(sink);

    struct standings_table *first = &standings->tables[standings->count++];
    *first = (struct standings_table){
        .section = section,
        .kind = options->kind,
        .category = "",
        .year = section->first_day.year ? section->first_day.year : options->this_year,
        .owns_ranking = true,
    };
    /* First, because the games of those who leave are still rated. */
    if ((options->rates || options->seeks_norms) && options->kind == STANDING_PLAYERS &&
        !rate_players(first, options))
        return sink_out_of_memory(sink);
    if (options->drops_leavers && options->kind != STANDING_TEAMS)
        drop_leavers(section->crosstable, sink);
    if (!rank(first, options, sink))
        return false;

    struct standings_table everybody = *first;
    everybody.owns_ranking = false;
    for (size_t i = 0; i < categories; i++) {
        if (i > 0)
            standings->tables[standings->count++] = everybody;
        if (!restrict_to_category(first + i, options->categories[i], sink))
            return false;
    }
    return true;
}
