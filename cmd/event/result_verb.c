/* The verb `result`: by the board, or by one of the players. */
#include "cmd/event/verbs.h"
#include "cmd/filter/event_request/result_words.h"
#include "cmd/service/organizer/enter_result.h"
#include "cmd/service/organizer/listed_games.h"

MESSAGE(
    MSG_RESULT_VERB_USAGE,
    "expected a board and its result, as in 'result 2.5 1-0', or a player and won, lost or drew");
MESSAGE(MSG_RESULT_VERB_BAD_RESULT,
        "'{result}' is none of 1-0, 0-1, 1/2, 1/2-0, 0-1/2, 0-0, the forfeits +/-, -/+ and -/-, "
        "'1-0 unrated', adjourned and *");
MESSAGE(MSG_RESULT_VERB_BAD_OWN_RESULT,
        "'{result}' is none of won, lost, drew, won-by-forfeit and lost-by-forfeit; a name with "
        "spaces needs quotes");
MESSAGE(MSG_RESULT_VERB_WHOSE_SCORE,
        "after a player, '{result}' could be read from either side; say won or lost, or name the "
        "board, as in 'result 2.5 {result}'");

static bool enter_at_board(const struct verb_call *call, struct slice where, struct slice result)
{
    struct event_change change = {CHANGE_RESULT};
    struct slice name;

    if (!result_words_section_board(where, &name, &change) || slice_trim(result).len == 0)
        return run_usage_error(call->run, MSG_RESULT_VERB_USAGE);
    if (!result_words_result(result, &change))
        return run_usage_error(call->run, MSG_RESULT_VERB_BAD_RESULT, result);

    struct event_section *section = listed_games_find_section(call->files, name, &change);
    return section && enter_result_at_board(call->files, section, change);
}

/* Each word is BOARD=RESULT. */
static bool enter_each(const struct verb_call *call)
{
    for (size_t i = 0; i < call->count; i++) {
        struct slice result = slice_of(call->words[i]), where = {0};

        slice_split(&result, '=', &where);
        if (!enter_at_board(call, where, result))
            return false;
    }
    return true;
}

/* Joins the words after the first. With `change`, a number among them is its round. */
static struct slice join_result(const struct verb_call *call, struct event_change *change,
                                struct buffer *text)
{
    buffer_clear(text);
    for (size_t i = 1; i < call->count; i++) {
        struct slice word = slice_of(call->words[i]);

        if (change && call->count > 2 &&
            (slice_is_caseless(word, "round") || slice_is_caseless(word, "in") ||
             (!change->names_round && result_words_round(word, 1, change))))
            continue;
        if (text->len)
            buffer_add_char(text, ' ');
        buffer_add(text, word);
    }
    return buffer_slice(text);
}

/* A result that reads the same from both sides needs no words. */
static bool read_own_result(const struct verb_call *call, struct slice result,
                            struct event_change *change)
{
    if (result_words_own_result(result, &change->outcome))
        return true;
    if (slice_trim(result).len == 0 || !result_words_result(result, change))
        return run_usage_error(call->run, MSG_RESULT_VERB_BAD_OWN_RESULT, result);
    return (!change->match_result.len &&
            change->outcome.result == result_reversed(change->outcome.result)) ||
           run_usage_error(call->run, MSG_RESULT_VERB_WHOSE_SCORE, result);
}

/* A plain number is a board, unless a player's words follow it: "5 draw" is one, "5 drew" is not.
 */
static bool names_board(const struct verb_call *call, struct buffer *text)
{
    struct event_change place = {CHANGE_RESULT}, other = {CHANGE_RESULT};
    struct slice section;

    if (!result_words_section_board(slice_of(call->words[0]), &section, &place))
        return place.names_round;
    if (place.names_round || place.match ||
        result_words_result(join_result(call, NULL, text), &other))
        return true;

    struct slice result = join_result(call, &other, text);
    return !result.len || !ascii_is_letter(*result.data) ||
           !result_words_own_result(result, &other.outcome);
}

bool verb_result(const struct verb_call *call)
{
    struct event_change change = {CHANGE_RESULT, .player = slice_of(call->words[0])};
    struct buffer text = {0};
    bool done;

    if (call->count == 1 || slice_find(change.player, "="))
        return enter_each(call);
    if (names_board(call, &text))
        done = enter_at_board(call, change.player, join_result(call, NULL, &text));
    else
        done = read_own_result(call, join_result(call, &change, &text), &change) &&
               enter_result_of_player(call->files, change);
    done = done && (!text.failed || sink_out_of_memory(&call->run->sink));
    buffer_free(&text);
    return done;
}
