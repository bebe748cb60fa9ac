#include "lib/game/cardchess/deck.h"

#include "lib/base/text.h"

MESSAGE(MSG_NO_SUCH_CARD,
        "there is no card \"{name}\": the cards are 1, 2, 3, swap, freeze, resurrect and scout");
MESSAGE(MSG_THIRD_RARE_CARD,
        "this would be a third {card} between two shuffles, and the deck has two");
MESSAGE(MSG_WRONG_HAND_SIZE, "{side} is dealt {dealt} cards, not {due}");
MESSAGE(MSG_CARD_NOT_HELD, "the card {card} is not in the hand");
MESSAGE(MSG_CARD_NOT_AMONG, "the card {card} is not in the hand, which holds {cards}");
MESSAGE(MSG_EXPECTED_CARD_COUNTS, "expected CARD:COUNT between commas, with counts up to 30, such "
                                  "as 1:10,2:6,3:2,swap:3,freeze:3,resurrect:2,scout:2");
MESSAGE(MSG_EXPECTED_WHOLE_DECK,
        "expected a deck of 28 cards, with resurrect and scout twice each");

/* The published rules fix the count of these two cards; the other counts are assumed. */
enum {
    RARE_CARD_COUNT = 2,
    MAX_CARDS_OF_A_KIND = 30,
    MAX_QUOTED_BYTES = 40,
};

static_assert((int)CARD_KINDS <= MAX_CARD_KINDS, "a rule set has a count for each card");

static bool is_rare(enum card card)
{
    return card == CARD_RESURRECT || card == CARD_SCOUT;
}

const char *card_name(enum card card)
{
    static const char *const names[] = {"1", "2", "3", "swap", "freeze", "resurrect", "scout", "?"};

    return names[card];
}

bool card_parse(struct slice name, enum card *out, struct finding *why)
{
    for (*out = CARD_ONE; *out <= CARD_UNKNOWN; (*out)++)
        if (slice_is_caseless(name, card_name(*out)))
            return true;
    return finding_set(why, FINDING_ILLEGAL_CARD, MSG_NO_SUCH_CARD,
                       text_clip(name, MAX_QUOTED_BYTES));
}

static bool count_as_seen(struct deck *deck, enum card card, struct finding *why)
{
    if (is_rare(card) && deck->seen[card] >= RARE_CARD_COUNT)
        return finding_set(why, FINDING_ILLEGAL_DRAW, MSG_THIRD_RARE_CARD, card_name(card));
    deck->seen[card]++;
    return true;
}

static bool read_hand(struct deck *deck, enum colour player, struct slice text, struct finding *why)
{
    struct slice part, name;
    int count = 0;

    while (slice_split(&text, ',', &part))
        while (slice_word(&part, &name)) {
            enum card card;

            if (!card_parse(name, &card, why) || !count_as_seen(deck, card, why))
                return false;
            deck->held[player][card]++;
            count++;
        }
    return count == HAND_SIZE || finding_set(why, FINDING_BAD_SETUP, MSG_WRONG_HAND_SIZE,
                                             colour_word(player), count, HAND_SIZE);
}

bool deck_start(struct deck *deck, const struct slice hands[COLOUR_COUNT], struct finding *why)
{
    *deck = (struct deck){.pile = DECK_SIZE - COLOUR_COUNT * HAND_SIZE, .table = CARD_UNKNOWN};
    for (enum colour player = WHITE; player <= BLACK; player++) {
        struct slice hand = slice_trim(hands[player]);

        deck->is_known[player] = hand.len && !slice_is(hand, "?") && !slice_is(hand, "-");
        if (!deck->is_known[player]) {
            deck->held[player][CARD_UNKNOWN] = HAND_SIZE;
        } else if (!read_hand(deck, player, hand, why)) {
            if (why)
                why->code = FINDING_BAD_SETUP;
            return false;
        }
    }
    return true;
}

static bool refuse_unheld(const struct deck *deck, enum colour player, enum card card,
                          enum hand_visibility visibility, struct finding *why)
{
    if (!why || visibility == KEEP_HAND_SECRET)
        return finding_set(why, FINDING_ILLEGAL_CARD, MSG_CARD_NOT_HELD, card_name(card));

    struct hand hand = deck_hand(deck, player);
    struct buffer cards = {0};

    hand_write(&hand, &cards);
    finding_set(why, FINDING_ILLEGAL_CARD, MSG_CARD_NOT_AMONG, card_name(card), &cards);
    buffer_free(&cards);
    return false;
}

bool deck_play(struct deck *deck, enum colour player, enum card card,
               enum hand_visibility visibility, struct finding *why)
{
    uint8_t *hand = deck->held[player];

    if (hand[card]) {
        hand[card]--;
    } else if (!hand[CARD_UNKNOWN]) {
        return refuse_unheld(deck, player, card, visibility, why);
    } else {
        /* It was in the hand at the last shuffle, or drawn since: it counts either way. */
        if (deck->is_known[player] && !count_as_seen(deck, card, why))
            return false;
        hand[CARD_UNKNOWN]--;
    }
    deck->table = (uint8_t)card;
    return true;
}

/* The discards become the pile. What stays out is the hands, one card short, and the table. */
static void shuffle_if_empty(struct deck *deck)
{
    if (deck->pile)
        return;
    for (enum card card = CARD_ONE; card <= CARD_UNKNOWN; card++)
        deck->seen[card] = (uint8_t)(deck->held[WHITE][card] + deck->held[BLACK][card]);
    deck->seen[deck->table]++;
    deck->pile = DECK_SIZE - COLOUR_COUNT * HAND_SIZE;
}

bool deck_draw(struct deck *deck, enum colour player, enum card card, struct finding *why)
{
    struct deck after = *deck;

    if (!deck->is_known[player])
        card = CARD_UNKNOWN;
    shuffle_if_empty(&after);
    if (!count_as_seen(&after, card, why))
        return false;
    after.held[player][card]++;
    after.pile--;
    after.draws++;
    *deck = after;
    return true;
}

enum card deck_pick(const struct deck *deck, const int *counts, struct random *chance)
{
    struct deck now = *deck;
    uint64_t up_to[CARD_KINDS];
    uint64_t total = 0;
    enum card card;

    shuffle_if_empty(&now);
    for (card = CARD_ONE; card < CARD_UNKNOWN; card++) {
        if (counts[card] > now.seen[card])
            total += (uint64_t)(counts[card] - now.seen[card]);
        up_to[card] = total;
    }
    if (!total)
        return CARD_ONE;

    uint64_t index = random_below(chance, total);

    for (card = CARD_ONE; card < CARD_SCOUT && index >= up_to[card];)
        card++;
    return card;
}

void deck_deal(const int *counts, struct random *chance, struct buffer hands[COLOUR_COUNT])
{
    struct deck deck = {.is_known = {true, true}, .pile = DECK_SIZE, .table = CARD_UNKNOWN};

    for (enum colour player = WHITE; player <= BLACK; player++) {
        for (int i = 0; i < HAND_SIZE; i++)
            deck_draw(&deck, player, deck_pick(&deck, counts, chance), NULL);

        struct hand hand = deck_hand(&deck, player);
        hand_write(&hand, &hands[player]);
    }
}

struct hand deck_hand(const struct deck *deck, enum colour player)
{
    struct hand hand = {0};

    for (enum card card = CARD_ONE; card <= CARD_UNKNOWN && deck->is_known[player]; card++)
        for (int i = 0; i < deck->held[player][card]; i++)
            hand.items[hand.count++] = card_name(card);
    return hand;
}

/* "swap:3", or a bare count, which is then that of `card`. */
static bool read_card_count(struct slice text, size_t card, int *counts)
{
    struct slice name;
    int64_t count;

    if (slice_find(text, ":")) {
        slice_split(&text, ':', &name);
        for (card = 0; card < CARD_KINDS; card++)
            if (slice_is(slice_trim(name), card_name((enum card)card)))
                break;
    }
    if (card >= CARD_KINDS || !slice_to_int(slice_trim(text), 0, MAX_CARDS_OF_A_KIND, &count))
        return false;
    counts[card] = (int)count;
    return true;
}

bool deck_read_counts(struct slice text, int counts[MAX_CARD_KINDS], struct message *expected)
{
    int read[MAX_CARD_KINDS] = {[CARD_RESURRECT] = RARE_CARD_COUNT, [CARD_SCOUT] = RARE_CARD_COUNT};
    int total = 0;
    struct slice part;

    for (size_t i = 0; slice_split(&text, ',', &part); i++) {
        if (!read_card_count(part, i, read)) {
            message_set(expected, MSG_EXPECTED_CARD_COUNTS);
            return false;
        }
    }
    for (size_t i = 0; i < CARD_KINDS; i++)
        total += read[i];
    if (total != DECK_SIZE || read[CARD_RESURRECT] != RARE_CARD_COUNT ||
        read[CARD_SCOUT] != RARE_CARD_COUNT) {
        message_set(expected, MSG_EXPECTED_WHOLE_DECK);
        return false;
    }
    memcpy(counts, read, sizeof read);
    return true;
}

void deck_write_counts(const int *counts, struct buffer *out)
{
    for (enum card card = CARD_ONE; card < CARD_UNKNOWN; card++)
        buffer_printf(out, "%s%s:%d", card == CARD_ONE ? "" : ",", card_name(card), counts[card]);
}
