/*
 * A game in progress. Its record is all of its state: a command amends the text, which is then read
 * and ruled on like any other record. Nothing here reads the time or touches a file.
 */
#ifndef CMD_SERVICE_LIVE_LIVE_H
#define CMD_SERVICE_LIVE_LIVE_H

#include "cmd/service/adjudicate/adjudication.h"
#include "formats/record/single_record.h"
#include "lib/game/cards.h"

#define OFFER_TAG "DrawOffer"
#define SEED_TAG "Seed"

MESSAGE(MSG_LIVE_NO_RANDOM_SOURCE, "the system has no random source");

/* All zeros is ready for live_read(). */
struct live_game {
    struct single_record single;
    struct adjudication adjudication;
    struct judge *judge;
    int64_t now_ms;
    bool is_over;
    const struct game *game; /* for a record that names none, or NULL */
    bool has_seed;           /* for the draws, over the record's own */
    uint64_t seed;
    bool awaits_players; /* a clock that has not been started stays so */
};

/* Copies `text`, which must be one sound game. After a failure only another read may follow. */
bool live_read(struct live_game *live, struct slice text, int64_t now_ms, struct finding *why);

/* Runs the clocks on to `now_ms`, which may end the game. False when out of memory. */
bool live_advance(struct live_game *live, int64_t now_ms, struct finding *why);

/* Whether the record lacks what live_settle() would write. */
bool live_is_unsettled(const struct live_game *live);

/* Writes what follows by itself: the start of the clock, a card that is drawn, the result. */
bool live_settle(struct live_game *live, struct finding *why);

/* Writes the ruling on a game that is over. */
bool live_conclude(struct live_game *live, struct finding *why);

/* Ends the game on a claim by the player to move. A wrong one changes nothing. */
bool live_claim(struct live_game *live, struct claim_request request, struct finding *why);

/* Applies `edits`, and reads the record anew. A failure is fatal. */
bool live_amend(struct live_game *live, struct edits *edits, struct finding *why);

void live_free(struct live_game *live);

static inline struct slice live_text(const struct live_game *live)
{
    return buffer_slice(&live->single.text);
}

static inline const struct reading *live_reading(const struct live_game *live)
{
    return &live->single.reading;
}

static inline const struct position *live_position(const struct live_game *live)
{
    return &live->single.reading.line.end;
}

static inline enum colour live_player_to_move(const struct live_game *live)
{
    return position_turn(live_position(live)).player;
}

/* NULL for a game without cards. */
static inline const struct card_ops *live_cards(const struct live_game *live)
{
    return live->single.reading.game->ops->cards;
}

/* What the player to move must do next. */
enum due_action live_due(const struct live_game *live);

/* Adds the commands that the player to move can play now, one a line: moves, cards or targets. */
void live_list_moves(const struct live_game *live, struct buffer *out);

/* Adds "12... Nf6", for a move that is legal in `position`. */
void live_write_numbered_move(const struct position *position, struct move move,
                              struct buffer *out);

/* The name in the record, cut to a length that can be shown. Empty if it has none. */
struct slice live_player_name(const struct live_game *live, enum colour player);

/* For a message: the name, or failing that "White" or "Black" in the reader's language. */
struct argument live_player_argument(const struct live_game *live, enum colour player);

/* By name, or by the colour that the player had at the start. */
bool live_find_player(const struct live_game *live, struct slice name, enum colour *out,
                      struct finding *why);

/* Whether a draw is on offer, and from whom. */
bool live_offer(const struct live_game *live, enum colour *player);

#endif
