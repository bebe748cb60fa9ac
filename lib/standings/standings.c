#include "lib/standings/standings.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/pairing/systems.h"
#include "lib/standings/category.h"
#include "lib/standings/play_off_ranking.h"
#include "lib/standings/rated_games.h"

MESSAGE(MSG_EVENT_TIEBREAKS_CUT_SHORT,
        "the event's tie-breaks are applied only up to the first fault: {fault}");
MESSAGE(MSG_TIEBREAK_DROPPED,
        "{code} is dropped, because not everybody has a rating; {code}/U1400 would count the "
        "unrated as 1400");
MESSAGE(MSG_GAMES_WITHOUT_ROUNDS,
        "some games have no round, so no tie-breaks are applied unless --tiebreaks names them");
MESSAGE(MSG_LEAVERS_NOT_DROPPED,
        "nobody is dropped, because this is not known to be a round robin; --system can say so");
MESSAGE(MSG_PLAYER_CLASH, "{name} has more than one game in a round; all count, "
                          "but a round or a name may be wrong, or two may share the name");
MESSAGE(MSG_PLAYER_CLASHES, "{name}, for one, has more than one game in a round; all count, "
                            "but a round or a name may be wrong, or two may share the name");
MESSAGE(MSG_TEAM_CLASH, "{name} has more than one match in a round; all count, "
                        "but a round or a name may be wrong, or two may share the name");
MESSAGE(MSG_TEAM_CLASHES, "{name}, for one, has more than one match in a round; all count, "
                          "but a round or a name may be wrong, or two may share the name");

static void free_achievements(const struct standings_table *table)
{
    for (int who = 0; table->achievements && who < table->achievement_count; who++)
        free(table->achievements[who].norms);
    free(table->achievements);
}

void standings_free(struct standings *standings)
{
    for (struct standings_table *t = standings->tables;
         t && t < standings->tables + standings->count; t++) {
        if (*t->category)
            free(t->placings);
        if (t->owns_ranking) {
            ranking_free(t->ranking);
            crosstable_free(t->team_crosstable);
            free_achievements(t);
        }
    }
    free(standings->tables);
}

/* Whoever an unknown tie-break would have separated stays level. */
static void read_stored_tiebreaks(const char *text, struct tiebreak_list *out,
                                  const struct sink *sink)
{
    struct slice known = slice_of(text);
    struct finding why;

    if (tiebreak_list_parse(known, out, &why))
        return;
    sink_report(sink, SEVERITY_WARNING, why.code, (struct place){0}, MSG_EVENT_TIEBREAKS_CUT_SHORT,
                &why.message);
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
        read_stored_tiebreaks(event->info[INFO_TIEBREAKS], out, sink);
        return true;
    }
    if (!text && table->kind == STANDING_CLUBS)
        text = "TBR";
    else if (!text && table->kind == STANDING_PLAYERS &&
             (for_teams || !(section->is_one_event || options->has_system)))
        text = "none";
    else if (!text && event && fits_event && pairing_system_of(event)->tiebreaks)
        text = pairing_system_of(event)->tiebreaks;
    else if (!text)
        text = tiebreak_usual_list(crosstable, section->scoring.game->uses_draughts_tiebreaks);
    return tiebreak_list_parse(slice_of(text), out, &why) || sink_fail(sink, NULL, &why);
}

static enum tiebreak_edition choose_edition(const struct section *section,
                                            const struct standings_options *options)
{
    if (options->sets_edition)
        return options->edition;
    return section->scoring.game->uses_draughts_tiebreaks ? EDITION_PLAIN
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

/* Rows that one of our tools wrote without their event may be of many events. */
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

static const struct message_code *clash_message(const struct standings_table *table)
{
    bool is_sole = crosstable_clashes(table->ranking->crosstable) == 1;

    if (table->kind == STANDING_TEAMS)
        return is_sole ? MSG_TEAM_CLASH : MSG_TEAM_CLASHES;
    return is_sole ? MSG_PLAYER_CLASH : MSG_PLAYER_CLASHES;
}

static void warn_of_missing_data(const struct standings_table *table,
                                 const struct standings_options *options, const struct sink *sink)
{
    const struct ranking *ranking = table->ranking;
    const struct tiebreak_list *list = &ranking->rules.tiebreaks;
    const struct crosstable_row *clashing = crosstable_first_clash(ranking->crosstable);

    for (int i = 0; i < list->count; i++) {
        if (ranking->dropped[i])
            sink_report(sink, SEVERITY_WARNING, FINDING_MISSING_DATA, (struct place){0},
                        MSG_TIEBREAK_DROPPED, list->items[i].label);
    }
    if (!options->tiebreaks && !options->has_system && lacks_few_rounds(table->section))
        sink_report(sink, SEVERITY_NOTE, FINDING_MISSING_DATA, (struct place){0},
                    MSG_GAMES_WITHOUT_ROUNDS);
    if (clashing &&
        (list->count > 1 || table->kind == STANDING_TEAMS || names_one_event(table->section)))
        sink_report(sink, SEVERITY_WARNING, FINDING_ROUND_CLASH, (struct place){0},
                    clash_message(table), clashing->name);
}

static void drop_leavers(struct crosstable *crosstable, const struct sink *sink)
{
    if (crosstable->round_robin)
        crosstable_drop_leavers(crosstable);
    else
        sink_report(sink, SEVERITY_WARNING, FINDING_MISSING_DATA, (struct place){0},
                    MSG_LEAVERS_NOT_DROPPED);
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
        table->team_crosstable = crosstable_of_matches(section, &options->teams, sink, &why);
    else if (table->kind == STANDING_CLUBS)
        table->team_crosstable = crosstable_of_clubs(section, options->best, &why);
    if (table->kind != STANDING_PLAYERS && !table->team_crosstable)
        return sink_fail(sink, NULL, &why);
    if (table->kind == STANDING_TEAMS && options->drops_leavers)
        drop_leavers(table->team_crosstable, sink);

    const struct crosstable *crosstable =
        table->team_crosstable ? table->team_crosstable : section->crosstable;
    if (!choose_tiebreaks(table, crosstable, options, &rules.tiebreaks, sink))
        return false;
    rules.seed = options->sets_seed || !section->event ? options->seed : section->event->seed;
    table->ranking = ranking_new(crosstable, &rules, &why);
    if (!table->ranking)
        return sink_fail(sink, NULL, &why);
    if (section->event && !table->team_crosstable &&
        !play_off_ranking_apply(table->ranking, section->event, sink))
        return sink_out_of_memory(sink);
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

    if (category_is_everybody(slice_of(text)) || !*text)
        return true;
    if (!category_parse(slice_of(text), &category, &why))
        return sink_fail(sink, NULL, &why);
    table->category = text;
    table->placings =
        category_placings(&category, table->ranking, table->year, &table->count, &unknown);
    if (!table->placings)
        return sink_out_of_memory(sink);
    if (unknown)
        sink_report(sink, SEVERITY_WARNING, FINDING_MISSING_DATA, (struct place){0},
                    MSG_CATEGORY_LEAVES_OUT, text, unknown);
    return true;
}

static bool rate_players(struct standings_table *table, const struct standings_options *options)
{
    const struct crosstable *crosstable = table->section->crosstable;
    struct rated_games rated = {0};
    int who = 0;

    table->achievement_count = crosstable->count;
    table->achievements = calloc((size_t)crosstable->count + 1, sizeof(*table->achievements));
    if (!table->achievements)
        return false;
    for (; who < crosstable->count && rated_games_of_row(&rated, crosstable, who); who++) {
        const struct player *player = crosstable->rows[who].player;
        int k = player->k_factor ? player->k_factor : options->k_factor;

        table->guesses_k |= k == 0 && player->rating;
        table->achievements[who].rating = rating_report(player, &rated, k, table->year);
    }
    free(rated.items);
    return who == crosstable->count;
}

static bool seek_norms(struct standings_table *table, const struct norm_options *options)
{
    const struct crosstable *crosstable = table->section->crosstable;

    if (!norm_event_of_section(&table->norm_event, table->section, options))
        return false;
    for (int who = 0; who < crosstable->count; who++) {
        table->achievements[who].norms = norm_report_of_row(crosstable, who, &table->norm_event);
        if (!table->achievements[who].norms)
            return false;
    }
    return true;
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
        (!rate_players(first, options) ||
         (options->seeks_norms && !seek_norms(first, &options->norms))))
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

int standings_withdrawn_from(const struct standings_table *table, int who)
{
    const struct crosstable_row *row = standings_row(table, who);
    const struct event *event = table->section->event;
    const struct event_team *team =
        event && table->kind == STANDING_TEAMS ? event_team(event, row->number) : NULL;

    if (row->player)
        return row->player->withdrawn_from;
    return team ? team->withdrawn_from : 0;
}
