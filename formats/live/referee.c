#include "formats/live/referee.h"

#include "formats/live/scribe.h"
#include "formats/live/stamp.h"
#include "lib/base/text.h"
#include "lib/game/cards.h"
#include "lib/judge/agreement.h"

/* One request before the referee. */
struct plea {
    struct live *live;
    struct speaker speaker;
    struct slice rest;
    struct deed *deed;
    struct finding *why;
};

void deed_start(struct deed *deed, enum verb verb)
{
    deed->verb = verb;
    deed->is_refused = false;
    deed->refusal = (struct finding){0};
    buffer_clear(&deed->message);
    buffer_clear(&deed->move);
}

void deed_free(struct deed *deed)
{
    buffer_free(&deed->message);
    buffer_free(&deed->move);
}

/* Starts the sentence that tells what the player has done. */
static struct buffer *narrate(const struct plea *p, const char *action)
{
    buffer_printf(&p->deed->message, "%.*s %s",
                  SLICE_ARG(live_player_name(p->live, p->deed->player)), action);
    return &p->deed->message;
}

static bool is_on_move(const struct plea *p)
{
    enum colour mover = live_player_to_move(p->live);

    return p->deed->player == mover ||
           legacy_finding_set(p->why, FINDING_OUT_OF_TURN, "it is %.*s's turn",
                              SLICE_ARG(live_player_name(p->live, mover)));
}

/* Takes the player that `name` gives, if any. A seat speaks only for itself. */
static bool choose_player(const struct plea *p, struct slice name)
{
    if (name.len && !live_find_player(p->live, name, &p->deed->player, p->why))
        return false;
    return !p->speaker.is_seated || p->deed->player == p->speaker.player ||
           legacy_finding_set(p->why, FINDING_NOT_ALLOWED, "a seat speaks only for its own player");
}

/* To play on is to decline the other player's offer (FIDE 9.1.2.1). */
static void lapse_offer(const struct plea *p, struct scribe *scribe)
{
    enum colour offerer;

    if (live_offer(p->live, &offerer) && offerer != p->deed->player)
        edits_remove_tag(&scribe->edits, OFFER_TAG);
}

static bool read_move(const struct plea *p, struct move *move)
{
    const struct position *position = live_position(p->live);
    const struct game_ops *ops = position->game->ops;
    struct slice rest = p->rest, word = {0};

    if (ops->read_move(position, p->rest, live_reading(p->live)->letters, move, p->why))
        return true;
    if (p->why->code != FINDING_UNREADABLE_MOVE)
        return false;
    slice_word(&rest, &word);
    if (verb_nearest(word))
        legacy_finding_append(p->why, "; did you mean the command %s?", verb_nearest(word));
    else
        legacy_finding_append(p->why, "; try moves, or help");
    return false;
}

static bool make_move(const struct plea *p)
{
    const struct position *position = live_position(p->live);
    struct scribe scribe;
    struct move move;

    if (!is_on_move(p) || !read_move(p, &move))
        return false;
    position->game->ops->write_move(position, move, (struct notation){0}, &p->deed->move);
    scribe_write_label(position, move, narrate(p, "plays "));
    scribe_start(&scribe, p->live);
    scribe_move(&scribe, move);
    stamp_move(&scribe);
    lapse_offer(p, &scribe);
    return scribe_finish(&scribe, true, p->why);
}

static bool has_cards(const struct plea *p)
{
    return live_cards(p->live) || legacy_finding_set(p->why, FINDING_BAD_COMMAND, "%s has no cards",
                                                     live_reading(p->live)->game->title);
}

/* A refusal stays in the scrollback and in logs, where the other player may read it. */
static bool refuse_discreetly(struct finding *why)
{
    struct finding_text text = finding_text(why, &catalogue_english);
    char *hand = strstr(text.text, HAND_DISCLOSURE);

    if (hand)
        *hand = '\0';
    message_set(&why->message, MSG_VERBATIM, text.text);
    return false;
}

/* `card` and `freeze` are the record's own commands, so the game itself knows what they mean. */
static bool use_card(const struct plea *p)
{
    const char *name = verb_name(p->deed->verb);
    struct position after = *live_position(p->live);
    struct buffer value = {0};
    struct scribe scribe;

    if (!has_cards(p) || !is_on_move(p) ||
        after.game->ops->command(&after, slice_of(name), p->rest, p->why) != COMMAND_DONE)
        return refuse_discreetly(p->why);
    text_add_folded(&value, p->rest);
    buffer_add(narrate(p, p->deed->verb == VERB_CARD ? "plays the card " : "freezes "),
               buffer_slice(&value));
    scribe_start(&scribe, p->live);
    buffer_printf(&scribe.commands, "[%%%s %s] ", name, buffer_string(&value));
    buffer_free(&value);
    if (position_turn(&after).player != p->deed->player)
        stamp_press(&scribe, p->deed->player);
    lapse_offer(p, &scribe);
    return scribe_finish(&scribe, true, p->why);
}

/* The result is recorded as the players give it; the judge may still overrule it. */
static bool end_game(const struct plea *p, enum result result)
{
    struct scribe scribe;

    scribe_start(&scribe, p->live);
    scribe_result(&scribe, result);
    return scribe_finish(&scribe, true, p->why) && live_conclude(p->live, p->why);
}

static bool resign(const struct plea *p)
{
    if (!choose_player(p, p->rest))
        return false;
    narrate(p, "resigns");
    return end_game(p, result_win_for(colour_other(p->deed->player)));
}

static bool change_offer(const struct plea *p, bool stands)
{
    struct scribe scribe;

    scribe_start(&scribe, p->live);
    if (stands)
        edits_set_tag(&scribe.edits, OFFER_TAG, slice_of(colour_name(p->deed->player)));
    else
        edits_remove_tag(&scribe.edits, OFFER_TAG);
    narrate(p, stands ? "offers a draw" : "declines the draw");
    return scribe_finish(&scribe, true, p->why);
}

static bool draw(const struct plea *p)
{
    const struct reading *reading = live_reading(p->live);
    enum colour offerer;
    bool is_offered = live_offer(p->live, &offerer);

    if (is_offered && !p->speaker.is_seated)
        p->deed->player = colour_other(offerer);
    if (!choose_player(p, p->rest))
        return false;
    if (!is_offered)
        return change_offer(p, true);
    if (p->deed->player == offerer)
        return legacy_finding_set(p->why, FINDING_NOT_ALLOWED,
                                  "that offer stands already, and is the other player's to accept");
    if (!agreement_is_allowed(&reading->line, reading->rules, p->why))
        return false;
    narrate(p, "accepts the draw");
    return end_game(p, RESULT_DRAW);
}

static bool decline(const struct plea *p)
{
    enum colour offerer;

    if (!live_offer(p->live, &offerer))
        return legacy_finding_set(p->why, FINDING_NOT_ALLOWED, "no draw is on offer");
    if (p->speaker.is_seated && p->speaker.player == offerer)
        return legacy_finding_set(p->why, FINDING_NOT_ALLOWED, "an offer cannot be taken back");
    p->deed->player = colour_other(offerer);
    return change_offer(p, false);
}

static bool claim(const struct plea *p)
{
    struct claim_request request = {CLAIM_ANY, .announced = p->rest};
    struct slice rest = p->rest, word;
    enum claim_kind named;

    if (slice_word(&rest, &word) && claim_kind_parse(word, &named))
        request = (struct claim_request){named, .announced = slice_trim(rest)};
    narrate(p, "claims a draw");
    return is_on_move(p) && live_claim(p->live, request, p->why);
}

/* Removes the last word: what is left may be a name with spaces in it. */
static struct slice take_last_word(struct slice *text)
{
    size_t start = text->len;

    while (start && !ascii_is_space(text->data[start - 1]))
        start--;

    struct slice word = slice_drop(*text, start);

    *text = slice_trim(slice_take(*text, start));
    return word;
}

static bool adjust_time(const struct plea *p)
{
    struct slice name = p->rest, amount = take_last_word(&name);
    bool is_loss = slice_skip(&amount, "-") || slice_skip(&amount, "−");
    bool has_sign = is_loss || slice_skip(&amount, "+");
    struct scribe scribe;
    int64_t change_ms;

    if (!name.len || !has_sign || !duration_parse(amount, &change_ms) || change_ms <= 0)
        return legacy_finding_set(
            p->why, FINDING_BAD_COMMAND,
            "name a player and a duration with its sign, as in time white +2m");
    if (!choose_player(p, name))
        return false;
    duration_write(change_ms, narrate(p, is_loss ? "loses " : "is given "));
    scribe_start(&scribe, p->live);
    return scribe_finish(
        &scribe, stamp_adjust(&scribe, p->deed->player, is_loss ? -change_ms : change_ms, p->why),
        p->why);
}

static bool grant_leave(const struct plea *p)
{
    struct slice name = p->rest, to = take_last_word(&name), from = take_last_word(&name);
    struct scribe scribe;

    if (!name.len)
        return legacy_finding_set(
            p->why, FINDING_BAD_COMMAND,
            "name a player and two times, as in leave white 2026-08-01 2026-08-14");
    if (!choose_player(p, name))
        return false;
    buffer_printf(narrate(p, "is on leave"), " from %.*s to %.*s", SLICE_ARG(from), SLICE_ARG(to));
    scribe_start(&scribe, p->live);
    return scribe_finish(&scribe, stamp_leave(&scribe, p->deed->player, from, to, p->why), p->why);
}

static bool is_in_order(const struct plea *p, const struct request *request)
{
    enum verb verb = request->verb;
    bool takes_words = (verb_changes_game(verb) && verb != VERB_DECLINE) || verb == VERB_HELP;

    if (request->is_too_long)
        return legacy_finding_set(p->why, FINDING_LIMIT, "a command has at most %d bytes",
                                  MAX_REQUEST_BYTES);
    if (verb_is_for_arbiter(verb) && p->speaker.is_seated)
        return legacy_finding_set(p->why, FINDING_NOT_ALLOWED,
                                  "%s is for the arbiter, not for a seat", verb_name(verb));
    if (request->rest.len && !takes_words)
        return legacy_finding_set(p->why, FINDING_BAD_COMMAND, "%s takes nothing after it",
                                  verb_name(verb));
    if (verb_changes_game(verb) && p->live->is_over)
        return legacy_finding_set(p->why, FINDING_GAME_OVER, "the game is over: %s, %s",
                                  result_name(p->live->adjudication.ruling.result),
                                  reason_name(p->live->adjudication.ruling.reason));
    return true;
}

void referee_obey(struct live *live, const struct request *request, struct speaker speaker,
                  struct deed *deed)
{
    /* The other verbs only ask, and the answer has what they ask for. */
    static bool (*const actions[VERB_COUNT])(const struct plea *) = {
        [VERB_MOVE] = make_move,    [VERB_CARD] = use_card, [VERB_FREEZE] = use_card,
        [VERB_HAND] = has_cards,    [VERB_RESIGN] = resign, [VERB_DRAW] = draw,
        [VERB_DECLINE] = decline,   [VERB_CLAIM] = claim,   [VERB_TIME] = adjust_time,
        [VERB_LEAVE] = grant_leave,
    };
    const struct plea plea = {live, speaker, request->rest, deed, &deed->refusal};

    deed_start(deed, request->verb);
    deed->player = speaker.is_seated ? speaker.player : live_player_to_move(live);
    deed->is_refused =
        !is_in_order(&plea, request) || (actions[request->verb] && !actions[request->verb](&plea));
}
