#include "lib/event/reported/section_fit.h"

#include "lib/base/array.h"
#include "lib/event/board_numbers.h"

static bool is_among(const struct event *event, const struct player_candidates *candidates,
                     int number)
{
    for (int i = 0; i < candidates->count; i++)
        if (event->players[candidates->players[i]].number == number)
            return true;
    return false;
}

/* Looks for the game among those of the players who may have had `colour` in it. */
static void find_pairing(const struct event *event, const struct sought_game *game,
                         enum colour colour, struct section_fit *fit)
{
    const struct player_candidates *own = game->players[colour];
    const struct player_candidates *others = game->players[colour_other(colour)];
    int last = game->round ? MIN(game->round, EVENT_MAX_ROUNDS) : event_paired_rounds(event);

    for (int round = MAX(game->round, 1); round <= last; round++) {
        for (int i = 0; i < own->count; i++) {
            int number = event->players[own->players[i]].number;
            struct event_entry entry = event_entry(event, number, round);
            bool fits_alone =
                game->bye == ENTRY_BLANK ? entry_was_paired(entry) : entry.kind == game->bye;

            if (others->count ? !is_among(event, others, entry.opponent) : !fits_alone)
                continue;
            fit->is_paired = true;
            fit->is_at_board |= game->board && board_number_of(event, round, number) == game->board;
        }
    }
}

struct section_fit section_fit_of(const struct event *section, const struct sought_game *game)
{
    struct section_fit fit = {0};

    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        fit.known_players += game->players[colour]->count > 0;
        fit.whole_names += game->players[colour]->quality > QUALITY_PARTIAL_NAME;
    }
    find_pairing(section, game, game->players[WHITE]->count ? WHITE : BLACK, &fit);
    return fit;
}

int section_fit_compare(struct section_fit a, struct section_fit b)
{
    const int differences[] = {a.known_players - b.known_players, a.whole_names - b.whole_names,
                               a.is_paired - b.is_paired, a.is_at_board - b.is_at_board};

    for (size_t i = 0; i < ARRAY_LEN(differences); i++)
        if (differences[i])
            return differences[i];
    return 0;
}
