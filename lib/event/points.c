#include "lib/event/points.h"

#include <inttypes.h>
#include <stdio.h>

#include "lib/event/round_index.h"

struct point_system point_system_make(event_points win, event_points draw, event_points loss)
{
    return (struct point_system){
        .win = win,
        .draw = draw,
        .loss = loss,
        .black_win = win,
        .black_draw = draw,
        .black_loss = loss,
        .forfeit_win = win,
        .pairing_bye = win,
        .full_bye = win,
        .half_bye = draw,
        .pending = draw,
    };
}

static inline event_points kind_points(const struct point_system *points, enum entry_kind kind,
                                       enum seat seat)
{
    bool black = seat == SEAT_BLACK;

    switch (kind) {
    case ENTRY_PENDING:
        return 0;
    case ENTRY_WIN:
        return black ? points->black_win : points->win;
    case ENTRY_DRAW:
        return black ? points->black_draw : points->draw;
    case ENTRY_LOSS:
        return black ? points->black_loss : points->loss;
    case ENTRY_FORFEIT_WIN:
        return points->forfeit_win;
    case ENTRY_FORFEIT_LOSS:
        return points->forfeit_loss;
    case ENTRY_PAIRING_BYE:
        return points->pairing_bye;
    case ENTRY_FULL_BYE:
        return points->full_bye;
    case ENTRY_HALF_BYE:
        return points->half_bye;
    case ENTRY_BLANK:
    case ENTRY_ZERO_BYE:
        break;
    }
    return points->zero_bye;
}

event_points entry_points(const struct point_system *points, struct event_entry entry)
{
    return kind_points(points, entry.kind, entry.seat);
}

static bool concerns(const struct point_adjustment *adjustment, int number)
{
    return adjustment->who.count == 0 || number_list_has(&adjustment->who, number);
}

/* To an adjustment, an absence is a zero-point bye, and a forfeit against nobody a forfeit. */
static enum entry_kind adjusted_kind(struct event_entry entry)
{
    if (entry.unopposed)
        return entry.kind == ENTRY_PAIRING_BYE ? ENTRY_FORFEIT_WIN : ENTRY_FORFEIT_LOSS;
    return entry.kind == ENTRY_BLANK ? ENTRY_ZERO_BYE : entry.kind;
}

static event_points adjusted_points(const struct event *event, int number, int round,
                                    struct event_entry entry)
{
    event_points points = entry_points(&event->points, entry);

    if (event->adjustment_count == 0 || event_is_for_teams(event))
        return points;
    for (size_t i = 0; i < event->adjustment_count; i++) {
        const struct point_adjustment *a = &event->adjustments[i];

        if (!a->is_bonus && a->kind == adjusted_kind(entry) &&
            (a->round == 0 || a->round == round) && concerns(a, number))
            points = a->points;
    }
    return points;
}

/* What a game that is still out counts as. */
enum open_game {
    OPEN_GAME_NOTHING,
    OPEN_GAME_DRAWN,
};

static event_points open_game_points(const struct event *event, enum open_game open)
{
    return open == OPEN_GAME_DRAWN ? event->points.pending : 0;
}

/* The bye or all games of the round. */
static event_points points_of_entries(const struct event *event, int number, int round,
                                      enum open_game open)
{
    int count = event_game_entry(event, number, round, 0).game_count;
    event_points points = 0;

    for (int game = 0; game < (count ? count : event->matches.games); game++) {
        struct event_entry entry = event_game_entry(event, number, round, game);

        entry.kind = match_bye_in_game(entry.kind, game);
        points += entry.kind == ENTRY_PENDING ? open_game_points(event, open)
                                              : adjusted_points(event, number, round, entry);
    }
    return points;
}

static event_points points_of_whole_match(const struct event *event, int number, int round,
                                          enum open_game open)
{
    struct point_system points = event_match_points(event);
    struct match_games games = event_match_games(event, round, number);
    enum entry_kind kind =
        games.count ? match_games_result(games, number) : event_entry(event, number, round).kind;

    if (kind == ENTRY_PENDING && open == OPEN_GAME_DRAWN) {
        struct half_points score = match_games_score(games, number);

        if (score.own == score.other)
            return points.draw;
        return score.own > score.other ? points.win : points.loss;
    }
    return kind_points(&points, kind, SEAT_NONE);
}

/* Whether an adjustment might change what the position is worth. Without a game, any might. */
static bool may_be_adjusted(const struct event *event, struct round_position position)
{
    for (size_t i = 0; i < event->adjustment_count; i++)
        if (!event->adjustments[i].is_bonus &&
            (position.type <= POSITION_BYE || event->adjustments[i].kind == position.kind))
            return true;
    return false;
}

/* What points_of_entries() gives, from the index alone where that tells enough. */
static inline event_points round_points(const struct event *event, int number, int round,
                                        enum open_game open)
{
    struct round_position position = round_index_get(event, round, number);

    if (event->matches.points.scores_whole)
        return points_of_whole_match(event, number, round, open);
    if (position.several_games || event->matches.games > 1 || may_be_adjusted(event, position))
        return points_of_entries(event, number, round, open);
    if (position.kind == ENTRY_PENDING)
        return open_game_points(event, open);
    return kind_points(&event->points, position.kind, position.seat);
}

event_points event_round_points(const struct event *event, const struct player *player, int round)
{
    return round_points(event, player->number, round, OPEN_GAME_NOTHING);
}

event_points event_bonus(const struct event *event, const struct player *player, int round)
{
    event_points bonus = 0;

    if (event->adjustment_count == 0 || event_is_for_teams(event))
        return 0;
    for (size_t i = 0; i < event->adjustment_count; i++) {
        const struct point_adjustment *a = &event->adjustments[i];

        if (a->is_bonus && a->round <= round && concerns(a, player->number))
            bonus += a->points;
    }
    return bonus;
}

static event_points score_after(const struct event *event, const struct player *player, int round,
                                enum open_game open)
{
    event_points score = event_bonus(event, player, round);

    for (int r = 1; r <= round; r++)
        score += round_points(event, player->number, r, open);
    return score;
}

event_points event_score(const struct event *event, const struct player *player, int round)
{
    return score_after(event, player, round, OPEN_GAME_NOTHING);
}

event_points event_pairing_score(const struct event *event, const struct player *player, int round)
{
    return score_after(event, player, round, OPEN_GAME_DRAWN);
}

static int halve_up(int n)
{
    return (n + 1) / 2;
}

int event_baku_group(const struct event *event)
{
    return 2 * halve_up(halve_up((int)event->player_count));
}

event_points event_baku_points(const struct event *event, int round)
{
    int rounds = event->planned_rounds ? event->planned_rounds : event_paired_rounds(event);
    int accelerated = halve_up(rounds);
    struct point_system points = event_match_points(event);

    if (round > accelerated)
        return 0;
    return round <= halve_up(accelerated) ? points.win : points.draw;
}

event_points event_virtual_points(const struct event *event, const struct player *player, int round)
{
    event_points points = 0;

    if (event->baku && event->acceleration_count == 0) {
        int place = event->ranked_as_listed ? player->listed : (int)(player - event->players) + 1;

        return place <= event_baku_group(event) ? event_baku_points(event, round) : 0;
    }
    for (size_t i = 0; i < event->acceleration_count; i++) {
        const struct acceleration *a = &event->accelerations[i];

        if (player->number >= a->first_player && player->number <= a->last_player &&
            round >= a->first_round && round <= a->last_round)
            points = a->points;
    }
    return points;
}

struct points_text event_points_text(event_points points)
{
    struct points_text out;
    event_points size = points < 0 ? -points : points;
    int length = snprintf(out.text, sizeof(out.text), "%s%" PRId64 ".%02d", points < 0 ? "-" : "",
                          size / EVENT_POINT, (int)(size % EVENT_POINT));

    if (size % EVENT_POINT == 0)
        out.text[length - 3] = '\0';
    else if (size % 10 == 0)
        out.text[length - 1] = '\0';
    return out;
}
