#include "cmd/service/live/referee.h"

#include "cmd/service/live/live_clock.h"
#include "cmd/service/live/record_append.h"
#include "lib/base/text.h"
#include "lib/judge/agreement.h"

MESSAGE(MSG_PLAYER_PLAYS_MOVE, "{player} plays {move}");
MESSAGE(MSG_PLAYER_PLAYS_CARD, "{player} plays the card {card}");
MESSAGE(MSG_PLAYER_FREEZES, "{player} freezes {square}");
MESSAGE(MSG_PLAYER_RESIGNS, "{player} resigns");
MESSAGE(MSG_PLAYER_OFFERS_DRAW, "{player} offers a draw");
MESSAGE(MSG_PLAYER_DECLINES_DRAW, "{player} declines the draw");
MESSAGE(MSG_PLAYER_ACCEPTS_DRAW, "{player} accepts the draw");
MESSAGE(MSG_PLAYER_CLAIMS_DRAW, "{player} claims a draw");
MESSAGE(MSG_PLAYER_LOSES_TIME, "{player} loses {duration}");
MESSAGE(MSG_PLAYER_GAINS_TIME, "{player} is given {duration}");
MESSAGE(MSG_PLAYER_ON_LEAVE, "{player} is on leave from {from} to {to}");

MESSAGE(MSG_REFEREE_OUT_OF_TURN, "it is {player}'s turn");
MESSAGE(MSG_REFEREE_OTHER_PLAYER, "a seat speaks only for its own player");
MESSAGE(MSG_REFEREE_NEAREST_COMMAND, "; did you mean the command {command}?");
MESSAGE(MSG_REFEREE_TRY_HELP, "; try moves, or help");
MESSAGE(MSG_REFEREE_NO_CARDS, "{game} has no cards");
MESSAGE(MSG_REFEREE_OWN_OFFER, "that offer stands already, and is the other player's to accept");
MESSAGE(MSG_REFEREE_NO_OFFER, "no draw is on offer");
MESSAGE(MSG_REFEREE_OFFER_STANDS, "an offer cannot be taken back");
MESSAGE(MSG_REFEREE_TIME_USAGE, "name a player and a duration with its sign, as in time white +2m");
MESSAGE(MSG_REFEREE_LEAVE_USAGE,
        "name a player and two times, as in leave white 2026-08-01 2026-08-14");
MESSAGE(MSG_REFEREE_FOR_ARBITER, "{command} is for the arbiter, not for a seat");
MESSAGE(MSG_REFEREE_EXTRA_WORDS, "{command} takes nothing after it");
MESSAGE(MSG_REFEREE_GAME_OVER, "the game is over: {result}, {reason}");
PLURAL_MESSAGE(MSG_REFEREE_TOO_LONG, "a command has at most {count} byte",
               "a command has at most {count} bytes");
MESSAGE(MSG_REFEREE_NOT_FOR_WATCHER, "{command} is for the players, not for a watcher");

/* The command that is being carried out. */
struct command_context {
    struct live_game *live;
    struct member_role sender;
    struct slice rest;
    struct command_result *result;
    struct finding *why;
};

void command_result_start(struct command_result *result, enum verb verb)
{
    result->verb = verb;
    result->is_refused = false;
    result->refusal = (struct finding){0};
    message_clear(&result->message);
    buffer_clear(&result->move);
}

bool command_result_is_play(const struct command_result *result)
{
    return !result->is_refused && (result->verb == VERB_MOVE || result->verb == VERB_CARD);
}

void command_result_free(struct command_result *result)
{
    buffer_free(&result->move);
}

/* For the message that tells what the player has done. */
static struct argument actor(const struct command_context *c)
{
    return live_player_argument(c->live, c->result->player);
}

static bool is_on_move(const struct command_context *c)
{
    enum colour mover = live_player_to_move(c->live);

    return c->result->player == mover ||
           finding_set(c->why, FINDING_OUT_OF_TURN, MSG_REFEREE_OUT_OF_TURN,
                       live_player_argument(c->live, mover));
}

/* Takes the player that `name` gives, if any. A seat speaks only for itself. */
static bool choose_player(const struct command_context *c, struct slice name)
{
    if (name.len && !live_find_player(c->live, name, &c->result->player, c->why))
        return false;
    return c->sender.kind != ROLE_SEAT || c->result->player == c->sender.player ||
           finding_set(c->why, FINDING_NOT_ALLOWED, MSG_REFEREE_OTHER_PLAYER);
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
        finding_append(c->why, MSG_REFEREE_NEAREST_COMMAND, verb_nearest(word));
    else
        finding_append(c->why, MSG_REFEREE_TRY_HELP);
    return false;
}

static bool make_move(const struct command_context *c)
{
    const struct position *position = live_position(c->live);
    struct buffer numbered = {0};
    struct record_append append;
    struct move move;

    if (!is_on_move(c) || !read_move(c, &move))
        return false;
    position->game->ops->write_move(position, move, (struct notation){0}, &c->result->move);
    live_write_numbered_move(position, move, &numbered);
    message_set(&c->result->message, MSG_PLAYER_PLAYS_MOVE, actor(c), &numbered);
    buffer_free(&numbered);
    record_append_start(&append, c->live);
    record_append_move(&append, move);
    live_clock_time_move(&append);
    cancel_other_offer(c, &append);
    return record_append_finish(&append, true, c->why);
}

static bool has_cards(const struct command_context *c)
{
    return live_cards(c->live) || finding_set(c->why, FINDING_BAD_COMMAND, MSG_REFEREE_NO_CARDS,
                                              live_reading(c->live)->game->title);
}

/* `card` and `freeze` are the record's own commands, so the game itself knows what they mean. */
static bool use_card(const struct command_context *c)
{
    const char *name = verb_name(c->result->verb);
    struct position after = *live_position(c->live);
    struct buffer value = {0};
    struct record_append append;

    if (!has_cards(c) || !is_on_move(c) ||
        live_cards(c->live)->seat_command(&after, slice_of(name), c->rest, c->why) != COMMAND_DONE)
        return false;
    text_add_folded(&value, c->rest);
    message_set(&c->result->message,
                c->result->verb == VERB_CARD ? MSG_PLAYER_PLAYS_CARD : MSG_PLAYER_FREEZES, actor(c),
                &value);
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
    message_set(&c->result->message, MSG_PLAYER_RESIGNS, actor(c));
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
    message_set(&c->result->message, stands ? MSG_PLAYER_OFFERS_DRAW : MSG_PLAYER_DECLINES_DRAW,
                actor(c));
    return record_append_finish(&append, true, c->why);
}

static bool draw(const struct command_context *c)
{
    const struct reading *reading = live_reading(c->live);
    enum colour offerer;
    bool is_offered = live_offer(c->live, &offerer);

    if (is_offered && c->sender.kind != ROLE_SEAT)
        c->result->player = colour_other(offerer);
    if (!choose_player(c, c->rest))
        return false;
    if (!is_offered)
        return change_offer(c, true);
    if (c->result->player == offerer)
        return finding_set(c->why, FINDING_NOT_ALLOWED, MSG_REFEREE_OWN_OFFER);
    if (!agreement_is_allowed(&reading->line, reading->rules, c->why))
        return false;
    message_set(&c->result->message, MSG_PLAYER_ACCEPTS_DRAW, actor(c));
    return end_game(c, RESULT_DRAW);
}

static bool decline(const struct command_context *c)
{
    enum colour offerer;

    if (!live_offer(c->live, &offerer))
        return finding_set(c->why, FINDING_NOT_ALLOWED, MSG_REFEREE_NO_OFFER);
    if (c->sender.kind == ROLE_SEAT && c->sender.player == offerer)
        return finding_set(c->why, FINDING_NOT_ALLOWED, MSG_REFEREE_OFFER_STANDS);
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
    message_set(&c->result->message, MSG_PLAYER_CLAIMS_DRAW, actor(c));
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
    struct buffer duration = {0};
    struct record_append append;
    int64_t change_ms;

    if (!name.len || !has_sign || !duration_parse(amount, &change_ms) || change_ms <= 0)
        return finding_set(c->why, FINDING_BAD_COMMAND, MSG_REFEREE_TIME_USAGE);
    if (!choose_player(c, name))
        return false;
    duration_write(change_ms, &duration);
    message_set(&c->result->message, is_loss ? MSG_PLAYER_LOSES_TIME : MSG_PLAYER_GAINS_TIME,
                actor(c), &duration);
    buffer_free(&duration);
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
        return finding_set(c->why, FINDING_BAD_COMMAND, MSG_REFEREE_LEAVE_USAGE);
    if (!choose_player(c, name))
        return false;
    message_set(&c->result->message, MSG_PLAYER_ON_LEAVE, actor(c), from, to);
    record_append_start(&append, c->live);
    return record_append_finish(
        &append, live_clock_grant_leave(&append, c->result->player, from, to, c->why), c->why);
}

static bool is_permitted(const struct command_context *c, const struct command *command)
{
    enum verb verb = command->verb;
    bool takes_words = (verb_changes_game(verb) && verb != VERB_DECLINE) || verb == VERB_HELP;

    if (command->is_too_long)
        return finding_set(c->why, FINDING_LIMIT, MSG_REFEREE_TOO_LONG, MAX_COMMAND_BYTES);
    if (!verb_is_for_watcher(verb) && c->sender.kind == ROLE_WATCHER)
        return finding_set(c->why, FINDING_NOT_ALLOWED, MSG_REFEREE_NOT_FOR_WATCHER,
                           verb_name(verb));
    if (verb_is_for_arbiter(verb) && c->sender.kind == ROLE_SEAT)
        return finding_set(c->why, FINDING_NOT_ALLOWED, MSG_REFEREE_FOR_ARBITER, verb_name(verb));
    if (command->rest.len && !takes_words)
        return finding_set(c->why, FINDING_BAD_COMMAND, MSG_REFEREE_EXTRA_WORDS, verb_name(verb));
    if (verb_changes_game(verb) && c->live->is_over)
        return finding_set(c->why, FINDING_GAME_OVER, MSG_REFEREE_GAME_OVER,
                           result_name(c->live->adjudication.ruling.result),
                           reason_name(c->live->adjudication.ruling.reason));
    return true;
}

void referee_execute(struct live_game *live, const struct command *command,
                     struct member_role sender, struct command_result *result)
{
    /* The other verbs only ask, and the answer has what they ask for. */
    static bool (*const actions[VERB_COUNT])(const struct command_context *) = {
        [VERB_MOVE] = make_move,    [VERB_CARD] = use_card, [VERB_FREEZE] = use_card,
        [VERB_HAND] = has_cards,    [VERB_RESIGN] = resign, [VERB_DRAW] = draw,
        [VERB_DECLINE] = decline,   [VERB_CLAIM] = claim,   [VERB_TIME] = adjust_time,
        [VERB_LEAVE] = grant_leave,
    };
    const struct command_context context = {live, sender, command->rest, result, &result->refusal};

    command_result_start(result, command->verb);
    result->player = sender.kind == ROLE_SEAT ? sender.player : live_player_to_move(live);
    result->is_refused = !is_permitted(&context, command) ||
                         (actions[command->verb] && !actions[command->verb](&context));
}
