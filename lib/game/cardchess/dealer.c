#include "lib/game/cardchess/dealer.h"

#include "lib/game/cardchess/text.h"
#include "lib/game/cardchess/turn.h"

static bool draw(const struct position *pos, const int *deck, uint64_t seed, struct buffer *out)
{
    const struct cardchess *s = &pos->cardchess;
    struct random chance = {random_mix(seed) ^ random_mix(s->deck.draws + 1)};

    if (!s->draw_is_due || !s->deck.is_known[colour_other(cardchess_player(s))])
        return false;
    buffer_printf(out, "[%%draw %s]", card_name(deck_pick(&s->deck, deck, &chance)));
    return true;
}

static void list_choices(const struct position *pos, struct buffer *out)
{
    for (enum card card = CARD_ONE; card < CARD_UNKNOWN; card++) {
        struct cardchess copy = pos->cardchess;

        if (cardchess_play_card(&copy, card, KEEP_HAND_SECRET, NULL))
            buffer_printf(out, "card %s\n", card_name(card));
    }
    for (int square = 0; square < 64; square++) {
        struct cardchess copy = pos->cardchess;

        if (cardchess_freeze(&copy, square, NULL))
            buffer_printf(out, "freeze %s\n", square_name(square).text);
    }
}

static enum due_action due_action(const struct position *pos)
{
    static const enum due_action actions[] = {
        [PHASE_CARD] = DUE_CARD,     [PHASE_MOVE] = DUE_MOVE,   [PHASE_DROP] = DUE_DROP,
        [PHASE_FREEZE] = DUE_FREEZE, [PHASE_ANSWER] = DUE_MOVE,
    };

    return actions[pos->cardchess.phase];
}

static bool reveals_hand(const struct position *pos)
{
    return pos->cardchess.has_scouted;
}

const struct card_ops cardchess_dealer = {
    .hand_tags = {"WhiteHand", "BlackHand"},
    .read_deck = deck_read_counts,
    .write_deck = deck_write_counts,
    .deal = deck_deal,
    .draw = draw,
    .list_choices = list_choices,
    .due_action = due_action,
    .seat_command = cardchess_seat_command,
    .reveals_hand = reveals_hand,
};
