/* What each player did in each round. */
#include <assert.h>
#include <stdlib.h>

#include "lib/event/event.h"

struct event_entry event_entry(const struct player *player, int round)
{
    if (round < 1 || round > player->entry_count)
        return (struct event_entry){0};
    return player->entries[round - 1];
}

struct event_entry *event_entry_edit(struct player *player, int round)
{
    assert(round >= 1 && round <= EVENT_MAX_ROUNDS);
    if (round > player->entry_count) {
        struct event_entry *entries = realloc(player->entries, (size_t)round * sizeof(*entries));

        if (!entries)
            return NULL;
        player->entries = entries;
        while (player->entry_count < round)
            entries[player->entry_count++] = (struct event_entry){0};
    }
    return &player->entries[round - 1];
}

bool event_put(struct event *event, int round, int number, struct event_entry entry)
{
    struct player *player = event_player(event, number);
    struct event_entry *place = player ? event_entry_edit(player, round) : NULL;

    if (place)
        *place = entry;
    else
        event->failed = true;
    return place != NULL;
}

bool event_pair(struct event *event, int round, int board, int white, int black)
{
    return event_put(event, round, white,
                     (struct event_entry){black, board, SEAT_WHITE, ENTRY_PENDING}) &&
           event_put(event, round, black,
                     (struct event_entry){white, board, SEAT_BLACK, ENTRY_PENDING});
}

static void set_kind(struct event *event, int round, int number, enum entry_kind kind)
{
    struct event_entry was = event_entry(event_player(event, number), round);

    event_put(event, round, number, (struct event_entry){was.opponent, was.board, was.seat, kind});
}

void event_set_result(struct event *event, int round, int number, enum entry_kind own,
                      enum entry_kind opponents)
{
    int opponent = event_entry(event_player(event, number), round).opponent;

    set_kind(event, round, number, own);
    set_kind(event, round, opponent, opponents);
}

bool event_expects(const struct player *player, int round)
{
    bool withdrawn = player->withdrawn_from && round >= player->withdrawn_from;

    return event_entry(player, round).kind == ENTRY_BLANK && !withdrawn && !player->stand_in;
}

int event_paired_rounds(const struct event *event)
{
    int rounds = 0;

    for (size_t i = 0; i < event->player_count; i++) {
        const struct player *player = &event->players[i];

        for (int round = player->entry_count; round > rounds; round--)
            if (entry_was_paired(player->entries[round - 1]))
                rounds = round;
    }
    return rounds;
}

bool entry_is_played(struct event_entry entry)
{
    return entry.kind == ENTRY_WIN || entry.kind == ENTRY_DRAW || entry.kind == ENTRY_LOSS;
}

bool entry_is_forfeit(struct event_entry entry)
{
    return entry.kind == ENTRY_FORFEIT_WIN || entry.kind == ENTRY_FORFEIT_LOSS;
}

bool entry_is_game(struct event_entry entry)
{
    return entry_is_played(entry) || entry.kind == ENTRY_PENDING;
}

bool entry_was_paired(struct event_entry entry)
{
    return entry.opponent != 0 || entry.kind == ENTRY_PAIRING_BYE;
}

char entry_letter(struct event_entry entry)
{
    static const char rated[] = " ?1=0+-UFHZ", unrated[] = " ?WDL+-UFHZ";

    if (entry.unopposed)
        return entry.kind == ENTRY_PAIRING_BYE ? '+' : '-';
    return (entry.unrated ? unrated : rated)[entry.kind];
}
