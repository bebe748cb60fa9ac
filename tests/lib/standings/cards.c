#include "tests/lib/standings/cards.h"

#include <check.h>
#include <stdlib.h>

#include "lib/pairing/systems.h"

static struct event_entry entry_of(struct slice word)
{
    struct event_entry entry = {.opponent = (int)strtol(word.data, NULL, 10)};

    if (entry.opponent)
        entry.seat = word.data[word.len - 2] == 'w' ? SEAT_WHITE : SEAT_BLACK;
    entry.kind = ENTRY_PENDING;
    while (entry_letter(entry) != word.data[word.len - 1])
        ck_assert(entry.kind++ < ENTRY_ZERO_BYE);
    return entry;
}

struct event *event_of_cards(const char *cards, const char *system)
{
    struct event *event = event_new();
    struct slice rest = slice_of(cards), card, word;

    pairing_system_set(event, pairing_system_named(system));
    while (slice_split(&rest, '|', &card)) {
        struct player *player = event_add_player(event);

        slice_word(&card, &word);
        player->rating = (int)strtol(word.data, NULL, 10);
        for (int round = 1; slice_word(&card, &word); round++)
            *event_entry_edit(player, round) = entry_of(word);
    }
    return event;
}
