#include "tests/lib/standings/pairing_cards.h"

#include <check.h>
#include <stdlib.h>

#include "lib/pairing/systems.h"

/* Each of the two cards that name a game gives it that player's result. */
static void enter(struct event *event, int number, int round, struct slice word)
{
    static const char letters[] = " ?1=0+-UFHZ"; /* by enum entry_kind */
    const char *letter = strchr(letters, word.data[word.len - 1]);
    int opponent = (int)strtol(word.data, NULL, 10);

    ck_assert_ptr_nonnull(letter);

    enum entry_kind kind = (enum entry_kind)(letter - letters);
    if (!opponent) {
        ck_assert(event_set_bye(event, round, (struct bye){number, kind}));
        return;
    }

    bool white = word.data[word.len - 2] == 'w';
    if (event_entry(event, number, round).opponent != opponent)
        ck_assert(
            event_pair(event, round, 0, white ? number : opponent, white ? opponent : number));
    event_set_result(event, round, number, kind, event_entry(event, opponent, round).kind);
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
            enter(event, player->number, round, word);
    }
    return event;
}
