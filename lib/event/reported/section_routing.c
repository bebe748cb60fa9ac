#include "lib/event/reported/section_routing.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/event/reported/import_results.h"
#include "lib/players/lookup.h"
#include "lib/players/player_field.h"

MESSAGE(MSG_ROUTING_SEVERAL,
        "it could be a game of {first} or of {second}; a column or tag 'Section' can say which");
MESSAGE(MSG_ROUTING_APART, "they play in different sections, {first} and {second}");

/* A better fit is a higher number. Each of these outweighs all below it. */
enum {
    FIT_EVENT_TAG = 1,
    FIT_QUALITY = 2, /* for each step of either player's match_quality */
    FIT_PAIRED = 100,
    FIT_PLAYER = 200, /* for each player who is found */
    FIT_NAMED = 1000,
};

/* How well a game fits the sections that have been tried. */
struct game_route {
    int fit, section;
    int rival;               /* a section that fits as well; or NOBODY */
    int homes[COLOUR_COUNT]; /* a section that has the player's very name; or NOBODY */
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

static bool are_paired(const struct event *event, const struct reported_game *game,
                       const struct player_candidates *const found[COLOUR_COUNT])
{
    int last_round = game->round ? MIN(game->round, EVENT_MAX_ROUNDS) : event_paired_rounds(event);

    for (int round = MAX(game->round, 1); round <= last_round; round++) {
        for (int i = 0; i < found[WHITE]->count; i++) {
            struct event_entry entry =
                event_entry(event, event->players[found[WHITE]->players[i]].number, round);

            if (reported_game_is_bye(game) && entry.kind == game->result.kinds[WHITE])
                return true;
            for (int k = 0; k < found[BLACK]->count; k++)
                if (entry.opponent == event->players[found[BLACK]->players[k]].number)
                    return true;
        }
    }
    return false;
}

static int fit_of(const struct reported_games *reported, const struct reported_game *game,
                  const struct event *event,
                  const struct player_candidates *const found[COLOUR_COUNT])
{
    const char *name = event->info[INFO_SECTION];
    struct slice named = reported->section_names.items[game->section];
    int fit = are_paired(event, game, found) ? FIT_PAIRED : 0;

    for (enum colour colour = WHITE; colour <= BLACK; colour++)
        fit += found[colour]->count ? FIT_PLAYER + FIT_QUALITY * (int)found[colour]->quality : 0;
    if (player_field_keys_equal(named, slice_of(name)))
        fit += FIT_NAMED;
    return fit + (fit && slice_has_caseless(slice_of(game->event), name) ? FIT_EVENT_TAG : 0);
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
                route->homes[colour] = section;
        }

        int fit = fit_of(reported, game, event, found);
        if (fit > route->fit) {
            route->fit = fit;
            route->section = section;
            route->rival = NOBODY;
        } else if (fit && fit == route->fit && route->rival == NOBODY) {
            route->rival = section;
        }
    }
}

/* A game of players whom no section knows goes to the first one tried, which then says so. */
static void refuse_if_unclear(struct reported_games *reported, struct reported_game *game,
                              struct game_route *route, struct event *const *sections,
                              const struct sink *sink)
{
    const int *homes = route->homes;

    if (route->fit < 2 * FIT_PLAYER && homes[WHITE] != NOBODY && homes[BLACK] != NOBODY)
        import_refuse(reported, game,
                      MESSAGE_OF(MSG_ROUTING_APART, sections[homes[WHITE]]->info[INFO_SECTION],
                                 sections[homes[BLACK]]->info[INFO_SECTION]),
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
        routes[i] = (struct game_route){0, first, NOBODY, {NOBODY, NOBODY}};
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
