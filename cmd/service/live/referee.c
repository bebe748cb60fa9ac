#include "cmd/service/live/referee.h"

#include "cmd/service/live/live_clock.h"
#include "cmd/service/live/record_append.h"
#include "lib/base/text.h"
#include "lib/game/cards.h"
#include "lib/judge/agreement.h"

/* One request before the referee. */
struct command_context {
    struct live_game *live;
    struct speaker speaker;
    struct slice rest;
    struct command_result *result;
    struct finding *why;
};

void command_result_start(struct command_result *result, enum verb verb)
{
    result->verb = verb;
    result->is_refused = false;
    result->refusal = (struct finding){0};
    buffer_clear(&result->message);
    buffer_clear(&result->move);
}

void command_result_free(struct command_result *result)
{
    buffer_free(&result->message);
    buffer_free(&result->move);
}

/* Starts the sentence that tells what the player has done. */
static struct buffer *narrate(const struct command_context *c, const char *action)
{
    buffer_printf(&c->result->message, "%.*s %s",
                  SLICE_ARG(live_player_name(c->live, c->result->player)), action);
    return &c->result->message;
}

static bool is_on_move(const struct command_context *c)
{
    enum colour mover = live_player_to_move(c->live);

    return c->result->player == mover ||
           legacy_finding_set(c->why, FINDING_OUT_OF_TURN, "it is %.*s's turn",
                              SLICE_ARG(live_player_name(c->live, mover)));
}

/* Takes the player that `name` gives, if any. A seat speaks only for itself. */
static bool choose_player(const struct command_context *c, struct slice name)
{
    if (name.len && !live_find_player(c->live, name, &c->result->player, c->why))
        return false;
    return !c->speaker.is_seated || c->result->player == c->speaker.player ||
           legacy_finding_set(c->why, FINDING_NOT_ALLOWED, "a seat speaks only for its own player");
}

/* To play on is to decline the other player's offer (FIDE 9.1.2.1). */
static void cancel_other_offer(const struct command_context *c, struct record_append *append)
{
    enum colour offerer;

    if (live_offer(c->live, &offerer) && offerer != c->result->player)
        edits_remove_tag(&append->edits, OFFER_TAG);
}

static bool read_move(const struct command_context *c, struct move *move)
{
    const struct position *position = live_position(c->live);
    const struct game_ops *ops = position->game->ops;
    struct slice rest = c->rest, word = {0};

    if (ops->read_move(position, c->rest, live_reading(c->live)->letters, move, c->why))
        return true;
    if (c->why->code != FINDING_UNREADABLE_MOVE)
        return false;
    slice_word(&rest, &word);
    if (verb_nearest(word))
        legacy_finding_append(c->why, "; did you mean the command %s?", verb_nearest(word));
    else
        legacy_finding_append(c->why, "; try moves, or help");
    return false;
}

static bool make_move(const struct command_context *c)
{
    const struct position *position = live_position(c->live);
    struct record_append append;
    struct move move;

    if (!is_on_move(c) || !read_move(c, &move))
        return false;
    position->game->ops->write_move(position, move, (struct notation){0}, &c->result->move);
    record_append_write_label(position, move, narrate(c, "plays "));
    record_append_start(&append, c->live);
    record_append_move(&append, move);
    live_clock_time_move(&append);
    cancel_other_offer(c, &append);
    return record_append_finish(&append, true, c->why);
}

static bool has_cards(const struct command_context *c)
{
    return live_cards(c->live) || legacy_finding_set(c->why, FINDING_BAD_COMMAND, "%s has no cards",
                                                     live_reading(c->live)->game->title);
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
static bool use_card(const struct command_context *c)
{
    const char *name = verb_name(c->result->verb);
    struct position after = *live_position(c->live);
    struct buffer value = {0};
    struct record_append append;

    if (!has_cards(c) || !is_on_move(c) ||
        after.game->ops->command(&after, slice_of(name), c->rest, c->why) != COMMAND_DONE)
        return refuse_discreetly(c->why);
    text_add_folded(&value, c->rest);
    buffer_add(narrate(c, c->result->verb == VERB_CARD ? "plays the card " : "freezes "),
               buffer_slice(&value));
    record_append_start(&append, c->live);
    buffer_printf(&append.commands, "[%%%s %s] ", name, buffer_string(&value));
    buffer_free(&value);
    if (position_turn(&after).player != c->result->player)
        live_clock_press(&append, c->result->player);
    cancel_other_offer(c, &append);
    return record_append_finish(&append, true, c->why);
}

/* The result is recorded as the players give it; the judge may still overrule it. */
static bool end_game(const struct command_context *c, enum result result)
{
    struct record_append append;

    record_append_start(&append, c->live);
    record_append_result(&append, result);
    return record_append_finish(&append, true, c->why) && live_conclude(c->live, c->why);
}

static bool resign(const struct command_context *c)
{
    if (!choose_player(c, c->rest))
        return false;
    narrate(c, "resigns");
    return end_game(c, result_win_for(colour_other(c->result->player)));
}

static bool change_offer(const struct command_context *c, bool stands)
{
    struct record_append append;

    record_append_start(&append, c->live);
    if (stands)
        edits_set_tag(&append.edits, OFFER_TAG, slice_of(colour_name(c->result->player)));
    else
        edits_remove_tag(&append.edits, OFFER_TAG);
    narrate(c, stands ? "offers a draw" : "declines the draw");
    return record_append_finish(&append, true, c->why);
}

static bool draw(const struct command_context *c)
{
    const struct reading *reading = live_reading(c->live);
    enum colour offerer;
    bool is_offered = live_offer(c->live, &offerer);

    if (is_offered && !c->speaker.is_seated)
        c->result->player = colour_other(offerer);
    if (!choose_player(c, c->rest))
        return false;
    if (!is_offered)
        return change_offer(c, true);
    if (c->result->player == offerer)
        return legacy_finding_set(c->why, FINDING_NOT_ALLOWED,
                                  "that offer stands already, and is the other player's to accept");
    if (!agreement_is_allowed(&reading->line, reading->rules, c->why))
        return false;
    narrate(c, "accepts the draw");
    return end_game(c, RESULT_DRAW);
}

static bool decline(const struct command_context *c)
{
    enum colour offerer;

    if (!live_offer(c->live, &offerer))
        return legacy_finding_set(c->why, FINDING_NOT_ALLOWED, "no draw is on offer");
    if (c->speaker.is_seated && c->speaker.player == offerer)
        return legacy_finding_set(c->why, FINDING_NOT_ALLOWED, "an offer cannot be taken back");
    c->result->player = colour_other(offerer);
    return change_offer(c, false);
}

static bool claim(const struct command_context *c)
{
    struct claim_request request = {CLAIM_ANY, .announced = c->rest};
    struct slice rest = c->rest, word;
    enum claim_kind named;

    if (slice_word(&rest, &word) && claim_kind_parse(word, &named))
        request = (struct claim_request){named, .announced = slice_trim(rest)};
    narrate(c, "claims a draw");
    return is_on_move(c) && live_claim(c->live, request, c->why);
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

static bool adjust_time(const struct command_context *c)
{
    struct slice name = c->rest, amount = take_last_word(&name);
    bool is_loss = slice_skip(&amount, "-") || slice_skip(&amount, "−");
    bool has_sign = is_loss || slice_skip(&amount, "+");
    struct record_append append;
    int64_t change_ms;

    if (!name.len || !has_sign || !duration_parse(amount, &change_ms) || change_ms <= 0)
        return legacy_finding_set(
            c->why, FINDING_BAD_COMMAND,
            "name a player and a duration with its sign, as in time white +2m");
    if (!choose_player(c, name))
        return false;
    duration_write(change_ms, narrate(c, is_loss ? "loses " : "is given "));
    record_append_start(&append, c->live);
    return record_append_finish(
        &append,
        live_clock_adjust(&append, c->result->player, is_loss ? -change_ms : change_ms, c->why),
        c->why);
}

static bool grant_leave(const struct command_context *c)
{
    struct slice name = c->rest, to = take_last_word(&name), from = take_last_word(&name);
    struct record_append append;

    if (!name.len)
        return legacy_finding_set(
            c->why, FINDING_BAD_COMMAND,
            "name a player and two times, as in leave white 2026-08-01 2026-08-14");
    if (!choose_player(c, name))
        return false;
    buffer_printf(narrate(c, "is on leave"), " from %.*s to %.*s", SLICE_ARG(from), SLICE_ARG(to));
    record_append_start(&append, c->live);
    return record_append_finish(
        &append, live_clock_grant_leave(&append, c->result->player, from, to, c->why), c->why);
}

static bool is_permitted(const struct command_context *c, const struct command *request)
{
    enum verb verb = request->verb;
    bool takes_words = (verb_changes_game(verb) && verb != VERB_DECLINE) || verb == VERB_HELP;

    if (request->is_too_long)
        return legacy_finding_set(c->why, FINDING_LIMIT, "a command has at most %d bytes",
                                  MAX_COMMAND_BYTES);
    if (verb_is_for_arbiter(verb) && c->speaker.is_seated)
        return legacy_finding_set(c->why, FINDING_NOT_ALLOWED,
                                  "%s is for the arbiter, not for a seat", verb_name(verb));
    if (request->rest.len && !takes_words)
        return legacy_finding_set(c->why, FINDING_BAD_COMMAND, "%s takes nothing after it",
                                  verb_name(verb));
    if (verb_changes_game(verb) && c->live->is_over)
        return legacy_finding_set(c->why, FINDING_GAME_OVER, "the game is over: %s, %s",
                                  result_name(c->live->adjudication.ruling.result),
                                  reason_name(c->live->adjudication.ruling.reason));
    return true;
}

void referee_execute(struct live_game *live, const struct command *request, struct speaker speaker,
                     struct command_result *result)
{
    /* The other verbs only ask, and the answer has what they ask for. */
    static bool (*const actions[VERB_COUNT])(const struct command_context *) = {
        [VERB_MOVE] = make_move,    [VERB_CARD] = use_card, [VERB_FREEZE] = use_card,
        [VERB_HAND] = has_cards,    [VERB_RESIGN] = resign, [VERB_DRAW] = draw,
        [VERB_DECLINE] = decline,   [VERB_CLAIM] = claim,   [VERB_TIME] = adjust_time,
        [VERB_LEAVE] = grant_leave,
    };
    const struct command_context context = {live, speaker, request->rest, result, &result->refusal};

    command_result_start(result, request->verb);
    result->player = speaker.is_seated ? speaker.player : live_player_to_move(live);
    result->is_refused = !is_permitted(&context, request) ||
                         (actions[request->verb] && !actions[request->verb](&context));
}
