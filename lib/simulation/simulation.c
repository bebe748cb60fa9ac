#include "lib/simulation/simulation.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "lib/base/array.h"
#include "lib/base/random.h"
#include "lib/event_edit/entrants.h"
#include "lib/pairing/pairing.h"

enum {
    ODDS_SCALE = 10000
};

struct simulation simulation_default(void)
{
    return (struct simulation){
        .system = pairing_system_default(),
        .players = SIMULATION_ANY,
        .rounds = SIMULATION_ANY,
        .highest_rating = SIMULATION_ANY,
        .lowest_rating = SIMULATION_ANY,
        .draw_percentage = SIMULATION_ANY,
        .forfeit_rate = SIMULATION_ANY,
        .retired_rate = SIMULATION_ANY,
        .bye_rate = SIMULATION_ANY,
        .points = point_system_make(EVENT_POINT, EVENT_POINT / 2, 0),
    };
}

static int one_in(int all, int some)
{
    return some ? MAX(all / some, 1) : 0;
}

struct simulation simulation_like(const struct event *model)
{
    struct simulation s = simulation_default();
    int rounds = event_paired_rounds(model), players = (int)model->player_count;
    int kinds[ENTRY_ZERO_BYE + 1] = {0}, retired = 0;

    for (int i = 0; i < players; i++) {
        for (int round = 1; round <= rounds; round++)
            kinds[event_entry(model, model->players[i].number, round).kind]++;
        retired +=
            rounds > 0 && !entry_was_paired(event_entry(model, model->players[i].number, rounds));
    }

    int played = kinds[ENTRY_WIN] + kinds[ENTRY_DRAW] + kinds[ENTRY_LOSS];
    int forfeits = kinds[ENTRY_FORFEIT_WIN] + kinds[ENTRY_FORFEIT_LOSS];
    s.model = model;
    s.players = players;
    s.points = model->points;
    s.baku = model->baku;
    if (model->planned_rounds || rounds)
        s.rounds = MAX(model->planned_rounds, rounds);
    if (played) {
        s.draw_percentage = 100 * kinds[ENTRY_DRAW] / played;
        s.forfeit_rate = one_in(played + forfeits, forfeits);
        s.retired_rate = one_in(players, retired);
        s.bye_rate = one_in(players, kinds[ENTRY_HALF_BYE]);
    }
    return s;
}

static int between(struct random *chance, int low, int high)
{
    return low + (int)random_below(chance, (uint64_t)(MAX(high, low) - low) + 1);
}

static void draw_if_open(struct random *chance, int *value, int low, int high)
{
    int drawn = between(chance, low, high);

    if (*value == SIMULATION_ANY)
        *value = drawn;
}

static bool happens(struct random *chance, int rate)
{
    return rate > 0 && random_below(chance, (uint64_t)rate) == 0;
}

static void draw_open_settings(struct random *chance, struct simulation *s)
{
    draw_if_open(chance, &s->players, MAX(15, 2 * s->rounds), 215);
    /* Past half as many rounds as players, a Swiss soon runs out of legal pairings. */
    draw_if_open(chance, &s->rounds, MAX(MIN(5, s->players / 2), 1), MIN(15, s->players / 2));
    draw_if_open(chance, &s->highest_rating, MAX(2400, s->lowest_rating), 2800);
    draw_if_open(chance, &s->lowest_rating, MIN(1400, s->highest_rating),
                 MIN(2300, s->highest_rating));
    draw_if_open(chance, &s->draw_percentage, 10, 50);
    draw_if_open(chance, &s->forfeit_rate, 6, 30);
    draw_if_open(chance, &s->retired_rate, 15, 200);
    draw_if_open(chance, &s->bye_rate, 15, 200);
}

static void enter_players(struct event *event, const struct simulation *s, struct random *chance)
{
    for (int i = 0; i < s->players && event_add_player(event); i++)
        event->players[i].rating = s->model ? s->model->players[i].rating
                                            : between(chance, s->lowest_rating, s->highest_rating);
    if (!s->model)
        entrants_number(event);
    for (size_t i = 0; i < event->player_count; i++) {
        char invented[32];
        const char *name = s->model ? s->model->players[i].name : invented;

        snprintf(invented, sizeof(invented), "Player %04zu", i + 1);
        event->players[i].name = event_text(event, name, strlen(name));
    }
}

/* Nobody misses the first round, and two players miss none, so that every round has a game. */
static void book_absences(struct event *event, const struct simulation *s, struct random *chance)
{
    for (int number = 3; number <= (int)event->player_count && s->rounds > 1; number++) {
        if (happens(chance, s->bye_rate))
            event_set_bye(event, between(chance, 2, s->rounds),
                          (struct bye){number, ENTRY_HALF_BYE});
        if (happens(chance, s->retired_rate))
            for (int round = between(chance, 2, s->rounds); round <= s->rounds; round++)
                event_set_bye(event, round, (struct bye){number, ENTRY_ZERO_BYE});
    }
}

static void play_game(struct event *event, int round, const struct player *white,
                      const struct simulation *s, struct random *chance)
{
    const struct player *black =
        event_player(event, event_entry(event, white->number, round).opponent);
    double odds = ODDS_SCALE / (1 + pow(10, (black->rating - white->rating) / 400.0));
    bool forfeit = happens(chance, s->forfeit_rate);
    bool drawn = between(chance, 0, 99) < s->draw_percentage;
    bool white_wins = between(chance, 0, ODDS_SCALE - 1) < (forfeit ? ODDS_SCALE / 2 : (int)odds);
    enum entry_kind win = forfeit ? ENTRY_FORFEIT_WIN : ENTRY_WIN;
    enum entry_kind loss = forfeit ? ENTRY_FORFEIT_LOSS : ENTRY_LOSS;

    if (drawn && !forfeit)
        win = loss = ENTRY_DRAW;
    event_set_result(event, round, white_wins ? white->number : black->number, win, loss);
}

static bool play_rounds(struct event *event, const struct simulation *s, struct random *chance,
                        const struct sink *sink)
{
    for (int round = 1; round <= s->rounds && !event->failed; round++) {
        if (!pairing_next(event, NULL, 0, sink))
            return false;
        for (size_t i = 0; i < event->player_count; i++) {
            struct player *player = &event->players[i];

            if (event_entry(event, player->number, round).seat == SEAT_WHITE)
                play_game(event, round, player, s, chance);
        }
    }
    for (int round = 1; round <= s->rounds; round++)
        for (size_t i = 0; i < event->player_count; i++)
            event_set_board(event, round, event->players[i].number, 0);
    event->failed |= !entrants_rank(event);
    return true;
}

struct event *simulation_run(struct simulation simulation, uint64_t seed, const struct sink *sink)
{
    struct random chance = {seed};
    struct event *event = event_new();
    bool played = true;

    if (event) {
        char name[64];

        draw_open_settings(&chance, &simulation);
        snprintf(name, sizeof(name), "Random tournament, seed %" PRIu64, seed);
        event->info[INFO_NAME] = event_text(event, name, strlen(name));
        event->planned_rounds = simulation.rounds;
        event->points = simulation.points;
        event->baku = simulation.baku;
        event->initial_seat = happens(&chance, 2) ? SEAT_WHITE : SEAT_BLACK;
        pairing_system_set(event, simulation.system);
        enter_players(event, &simulation, &chance);
        if (event->baku)
            entrants_fix_baku_group(event);
        book_absences(event, &simulation, &chance);
        played = play_rounds(event, &simulation, &chance, sink);
    }
    if (event && played && !event->failed)
        return event;
    if (played)
        sink_out_of_memory(sink);
    event_free(event);
    return NULL;
}
