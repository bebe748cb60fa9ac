#include "lib/event/reported/section_routing.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/event/reported/import_results.h"
#include "lib/event/reported/section_fit.h"
#include "lib/players/player_field.h"

MESSAGE(MSG_ROUTING_SEVERAL,
        "it could be a game of {first} or of {second}; a column or tag 'Section' can say which");
MESSAGE(MSG_ROUTING_APART, "they play in different sections, {first} and {second}");

/* The members are in the order in which they decide. */
struct route_fit {
    bool is_named; /* by the game's column or tag */
    struct section_fit players;
    int name_quality; /* the sum of both players' match_quality */
    bool is_in_event_tag;
};

/* How well a game fits the sections that have been tried. */
struct game_route {
    struct route_fit fit;
    int section;
    int rival;                      /* a section that fits as well; or NOBODY */
    int own_sections[COLOUR_COUNT]; /* a section that has the player's very name; or NOBODY */
};

/* A starting number tells only where there is no name, for every section has that number. */
static bool find_spellings(const struct roster *roster, const struct event *event,
                           struct player_candidates *out)
{
    struct player_lookup lookup;
    bool ok = lookup_init(&lookup, event->players, event->player_count);

    for (size_t i = 0; ok && i < roster->count; i++) {
        const struct spelling *s = &roster->spellings[i];

        out[i] = lookup_find(&lookup, slice_of(s->name), slice_of(s->id), *s->name ? 0 : s->number);
    }
    lookup_free(&lookup);
    return ok;
}

static bool fits_at_all(struct route_fit fit)
{
    return fit.is_named || fit.players.known_players;
}

static int compare_fits(struct route_fit a, struct route_fit b)
{
    int order = section_fit_compare(a.players, b.players);

    if (a.is_named != b.is_named)
        return a.is_named - b.is_named;
    if (order == 0)
        order = a.name_quality - b.name_quality;
    return order ? order : a.is_in_event_tag - b.is_in_event_tag;
}

static struct route_fit fit_of(const struct reported_games *reported,
                               const struct reported_game *game, const struct event *event,
                               const struct player_candidates *const found[COLOUR_COUNT])
{
    const struct sought_game sought = {{found[WHITE], found[BLACK]},
                                       game->round,
                                       .bye = reported_game_is_bye(game) ? game->result.kinds[WHITE]
                                                                         : ENTRY_BLANK};
    const char *name = event->info[INFO_SECTION];
    struct route_fit fit = {
        player_field_keys_equal(reported->section_names.items[game->section], slice_of(name)),
        section_fit_of(event, &sought)};

    for (enum colour colour = WHITE; colour <= BLACK; colour++)
        fit.name_quality += found[colour]->count ? (int)found[colour]->quality : 0;
    fit.is_in_event_tag = fits_at_all(fit) && slice_has_caseless(slice_of(game->event), name);
    return fit;
}

static void try_section(const struct reported_games *reported, const struct event *event,
                        int section, const struct player_candidates *spellings,
                        struct game_route *routes)
{
    static const struct player_candidates nobody = {0};

    for (size_t i = 0; i < reported->game_count; i++) {
        const struct reported_game *game = &reported->games[i];
        const struct player_candidates *found[COLOUR_COUNT];
        struct game_route *route = &routes[i];

        for (enum colour colour = WHITE; colour <= BLACK; colour++) {
            int spelling = game->result.players[colour];

            found[colour] = spelling == NOBODY ? &nobody : &spellings[spelling];
            if (found[colour]->quality > QUALITY_PARTIAL_NAME)
                route->own_sections[colour] = section;
        }

        struct route_fit fit = fit_of(reported, game, event, found);
        int order = compare_fits(fit, route->fit);
        if (order > 0) {
            route->fit = fit;
            route->section = section;
            route->rival = NOBODY;
        } else if (order == 0 && fits_at_all(fit) && route->rival == NOBODY) {
            route->rival = section;
        }
    }
}

/* A game of players whom no section knows goes to the first one tried, which then says so. */
static void refuse_if_unclear(struct reported_games *reported, struct reported_game *game,
                              struct game_route *route, struct event *const *sections,
                              const struct sink *sink)
{
    const int *own_sections = route->own_sections;
    bool has_section = route->fit.is_named || route->fit.players.known_players == COLOUR_COUNT;

    if (!has_section && own_sections[WHITE] != NOBODY && own_sections[BLACK] != NOBODY)
        import_refuse(reported, game,
                      MESSAGE_OF(MSG_ROUTING_APART,
                                 sections[own_sections[WHITE]]->info[INFO_SECTION],
                                 sections[own_sections[BLACK]]->info[INFO_SECTION]),
                      sink);
    else if (route->rival != NOBODY)
        import_refuse(reported, game,
                      MESSAGE_OF(MSG_ROUTING_SEVERAL, sections[route->section]->info[INFO_SECTION],
                                 sections[route->rival]->info[INFO_SECTION]),
                      sink);
    else
        return;
    reported_games_drop(reported, game, DROPPED_UNPLACED);
    route->section = NOBODY;
}

static bool find_routes(const struct reported_games *reported, struct event *const *sections,
                        size_t section_count, int preferred, struct game_route *routes)
{
    struct player_candidates *spellings = calloc(reported->roster.count + 1, sizeof(*spellings));
    int first = MAX(preferred, 0);
    bool ok = spellings != NULL;

    for (size_t i = 0; i < reported->game_count; i++)
        routes[i] = (struct game_route){{0}, first, NOBODY, {NOBODY, NOBODY}};
    for (int i = 0; ok && i < (int)section_count; i++) {
        int section = (first + i) % (int)section_count;

        ok = find_spellings(&reported->roster, sections[section], spellings);
        if (ok)
            try_section(reported, sections[section], section, spellings, routes);
    }
    for (size_t i = 0; i < reported->game_count; i++)
        if (routes[i].section == preferred)
            routes[i].rival = NOBODY;
    free(spellings);
    return ok;
}

bool section_routing_sort(struct reported_games *reported, struct event *const *sections,
                          size_t section_count, int preferred, size_t *game_counts,
                          const struct sink *sink)
{
    struct game_route *routes = calloc(reported->game_count + 1, sizeof(*routes));
    struct reported_game *sorted = calloc(reported->game_count + 1, sizeof(*sorted));
    bool ok = routes && sorted && find_routes(reported, sections, section_count, preferred, routes);
    size_t count = 0;

    for (size_t i = 0; ok && i < reported->game_count; i++)
        refuse_if_unclear(reported, &reported->games[i], &routes[i], sections, sink);
    for (size_t section = 0; ok && section <= section_count; section++) {
        size_t before = count;

        for (size_t i = 0; i < reported->game_count; i++)
            if (routes[i].section == (section < section_count ? (int)section : NOBODY))
                sorted[count++] = reported->games[i];
        if (section < section_count)
            game_counts[section] = count - before;
    }
    if (count)
        memcpy(reported->games, sorted, count * sizeof(*sorted));
    free(routes);
    free(sorted);
    return ok;
}
