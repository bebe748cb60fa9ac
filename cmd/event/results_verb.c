/* The verb `results`: a round at the keyboard, one key a board. */
#include <errno.h>
#include <unistd.h>

#include "cmd/cli/single_keys.h"
#include "cmd/event/result_keys.h"
#include "cmd/event/verbs.h"
#include "cmd/service/organizer/result_queue.h"
#include "formats/io/input.h"
#include "formats/io/replace.h"
#include "lib/base/catalogue.h"

MESSAGE(MSG_RESULTS_BAD_ROUND, "a round is a number from 1 to {most}, not '{word}'");
MESSAGE(MSG_RESULTS_PROMPT, "{game}? ");
MESSAGE(MSG_RESULTS_PROMPT_WITH_RESULT, "{game}: {result}? ");
MESSAGE(MSG_RESULTS_UNKNOWN_KEY, "'{key}' is none of the keys 1 0 = 5 + - f * s b q");
MESSAGE(
    MSG_RESULTS_WRITTEN_RESULT,
    "'{result}' is a result written out; give one key a board, such as 1, 0 or =, or put blanks "
    "between these keys");
MESSAGE(MSG_RESULTS_UNREADABLE, "the keys cannot be read: {cause}");
MESSAGE(MSG_RESULTS_TOO_MANY_KEYS,
        "there are more keys than games without a result; check those that were entered");
MESSAGE(MSG_RESULTS_STOPPED, "nothing is entered from here on: {game}");
MESSAGE(MSG_RESULTS_CHANGED,
        "another command has changed this board meanwhile, so the key is not entered: {game}");
MESSAGE(MSG_RESULTS_ALL_IN, "every game has its result\n");
PLURAL_MESSAGE(MSG_RESULTS_STILL_OUT, "{count} game still has no result\n",
               "{count:,} games still have no result\n");

struct result_session {
    struct run *run;
    struct result_queue queue;
    struct key_reader keys;
    size_t next; /* the item that a key is for */
    struct buffer text;
};

static void show_on_terminal(struct result_session *s)
{
    write_whole(STDERR_FILENO, buffer_slice(&s->text));
    buffer_clear(&s->text);
}

static struct result_key ask(struct result_session *s)
{
    const struct queued_game *item = &s->queue.items[s->next];
    struct message result;

    listed_game_describe_result(&item->game, &result);
    if (*item->game.result.text)
        message_write(&s->text, s->run->catalogue, MSG_RESULTS_PROMPT_WITH_RESULT, item->prompt,
                      &result);
    else
        message_write(&s->text, s->run->catalogue, MSG_RESULTS_PROMPT, item->prompt);
    show_on_terminal(s);

    struct result_key key = result_keys_next(&s->keys);
    buffer_add_string(&s->text,
                      key.kind == KEY_RESULT && isatty(STDERR_FILENO) ? "\r\033[K" : "\n");
    show_on_terminal(s);
    return key;
}

static bool refuse_key(struct result_session *s, struct message_view cause)
{
    const struct place place = {.file = input_name("-"), .line = s->keys.line_ends + 1};

    sink_report(&s->run->sink, SEVERITY_FATAL, FINDING_BAD_RESULT, place, cause);
    if (s->next < s->queue.count)
        sink_report(&s->run->sink, SEVERITY_NOTE, FINDING_EVENT_NOTE, place, MSG_RESULTS_STOPPED,
                    s->queue.items[s->next].prompt);
    return false;
}

/* Somebody at a terminal is asked again. Keys from elsewhere were meant for what is no more. */
static bool enter(struct result_session *s, struct outcome outcome)
{
    enum queue_status status = result_queue_enter(&s->queue, s->next, outcome, &s->text);
    bool asks_again = s->keys.is_terminal && status == QUEUE_CHANGED;

    if (status == QUEUE_ENTERED) {
        s->next++;
        return run_flush(s->run, &s->text);
    }
    if (status != QUEUE_FAILED)
        sink_report(&s->run->sink, asks_again ? SEVERITY_WARNING : SEVERITY_FATAL,
                    FINDING_REFUSED_CHANGE, (struct place){.file = s->queue.unopened->path},
                    MSG_RESULTS_CHANGED, s->queue.items[s->next].prompt);
    return asks_again;
}

static bool take_key(struct result_session *s, struct result_key key)
{
    bool has_game = s->next < s->queue.count;

    switch (key.kind) {
    case KEY_RESULT:
        return has_game ? enter(s, key.outcome)
                        : refuse_key(s, MESSAGE_OF(MSG_RESULTS_TOO_MANY_KEYS));
    case KEY_SKIP:
        s->next += has_game;
        return true;
    case KEY_BACK:
        s->next -= s->next > 0;
        return true;
    case KEY_WRITTEN_RESULT:
        return refuse_key(s, MESSAGE_OF(MSG_RESULTS_WRITTEN_RESULT, key.text));
    case KEY_UNREADABLE:
        return refuse_key(s, MESSAGE_OF(MSG_RESULTS_UNREADABLE, strerror(errno)));
    default:
        if (!s->keys.is_terminal)
            return refuse_key(s, MESSAGE_OF(MSG_RESULTS_UNKNOWN_KEY, key.text));
        message_write(&s->text, s->run->catalogue, MSG_RESULT_KEYS_LEGEND);
        return true;
    }
}

static bool take_keys(struct result_session *s)
{
    bool is_terminal = s->keys.is_terminal = single_keys_begin(), ok = true;

    if (is_terminal)
        message_write(&s->text, s->run->catalogue, MSG_RESULT_KEYS_LEGEND);
    while (ok && (!is_terminal || s->next < s->queue.count)) {
        struct result_key key = is_terminal ? ask(s) : result_keys_next(&s->keys);

        if (key.kind == KEY_QUIT)
            break;
        ok = take_key(s, key);
    }
    if (is_terminal)
        single_keys_end();
    return ok;
}

/* Other commands may have entered some, and a level match brings new games. */
static bool tell_rest(const struct verb_call *call, struct result_queue *queue)
{
    if (!result_queue_load(queue))
        return false;
    if (queue->count)
        message_write(&call->files->told, call->run->catalogue, MSG_RESULTS_STILL_OUT,
                      queue->count);
    else
        message_write(&call->files->told, call->run->catalogue, MSG_RESULTS_ALL_IN);
    return true;
}

bool verb_results(const struct verb_call *call)
{
    int64_t round = 0;

    if (call->count && !slice_to_int(slice_of(call->words[0]), 1, EVENT_MAX_ROUNDS, &round))
        return run_usage_error(call->run, MSG_RESULTS_BAD_ROUND, EVENT_MAX_ROUNDS, call->words[0]);

    struct result_session session = {call->run, {call->files, (int)round}};
    bool done = result_queue_load(&session.queue) &&
                (session.queue.count == 0 || take_keys(&session)) &&
                tell_rest(call, &session.queue);

    result_queue_free(&session.queue);
    buffer_free(&session.text);
    return done;
}
