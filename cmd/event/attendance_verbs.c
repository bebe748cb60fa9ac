/* The verbs that say who plays. */
#include "cmd/event/verbs.h"
#include "cmd/service/organizer/attendance.h"
#include "cmd/service/organizer/check_in_changes.h"
#include "lib/base/bye.h"

MESSAGE(MSG_VERB_DROP_AND_REST, "the absent are either dropped or rested");
MESSAGE(MSG_VERB_CANCEL_WHOM, "checkin --cancel takes the players who are not there after all");

static bool is_word(const struct verb_call *call, size_t index, const char *word)
{
    return index < call->count && strcmp(call->words[index], word) == 0;
}

bool verb_checkin(const struct verb_call *call)
{
    const struct verb_options *own = call->own;
    struct event_files *files = call->files;
    /* The words "close" and "close drop" stand for the options, as no player is called so. */
    bool has_word =
        is_word(call, 0, "close") ||
        (own->close && call->count == 1 && (is_word(call, 0, "drop") || is_word(call, 0, "rest")));
    bool drops = own->drop || (has_word && is_word(call, call->count - 1, "drop"));
    bool rests = own->rest || (has_word && is_word(call, call->count - 1, "rest"));
    bool closes = own->close || has_word || drops || rests, ok = true;

    if (has_word &&
        call->count > (size_t)1 + (is_word(call, 1, "drop") || is_word(call, 1, "rest")))
        return verb_refuse_words(call);
    if (drops && rests)
        return run_usage_error(call->run, MSG_VERB_DROP_AND_REST);
    if (own->cancel && (call->count == 0 || has_word))
        return run_usage_error(call->run, MSG_VERB_CANCEL_WHOM);
    if (own->all && !check_in_mark_all(files))
        return false;
    for (size_t i = 0; !has_word && i < call->count; i++) {
        struct found_player who;

        ok &= event_files_find_player(files, slice_of(call->words[i]), &who) &&
              check_in_mark(files, who, !own->cancel);
    }
    if (!ok || (closes && !check_in_close(files, drops ? ABSENT_DROP : ABSENT_REST)))
        return false;
    check_in_tell(files, closes || (call->count == 0 && !own->all));
    return true;
}

/* Takes the ":3:half" of `pairing --bye` from the end of *player. "Minor:12" is a player. */
static void split_rounds(const struct event_files *files, struct slice *player,
                         struct buffer *rounds)
{
    for (const char *colon; (colon = memrchr(player->data, ':', player->len));) {
        struct slice front = slice_between(player->data, colon);
        struct slice last = slice_between(colon + 1, slice_end(*player));
        enum bye_share share;
        int64_t round;

        if (event_files_section_named(files, front) ||
            !(slice_to_int(last, 0, INT16_MAX, &round) || bye_share_parse(last, &share)))
            return;
        buffer_printf(rounds, "%.*s ", SLICE_ARG(last));
        *player = front;
    }
}

bool verb_bye(const struct verb_call *call)
{
    struct slice player = slice_of(call->words[0]);
    bool cancels = call->own->cancel;
    struct bye_request request;
    struct buffer words = {0};

    split_rounds(call->files, &player, &words);
    for (size_t i = 1; i < call->count; i++) {
        if (is_word(call, i, "cancel") || is_word(call, i, "none"))
            cancels = true;
        else
            buffer_printf(&words, "%s ", call->words[i]);
    }

    bool is_read = !words.failed && bye_request_parse_words(buffer_slice(&words), &request);
    buffer_free(&words);
    if (!is_read)
        return verb_refuse_words(call);
    return (cancels ? attendance_cancel_byes : attendance_book_byes)(call->files, player, &request);
}

static bool for_each_word(const struct verb_call *call,
                          bool (*change)(struct event_files *files, struct slice who))
{
    bool ok = true;

    for (size_t i = 0; i < call->count; i++)
        ok &= change(call->files, slice_of(call->words[i]));
    return ok;
}

bool verb_withdraw(const struct verb_call *call)
{
    return for_each_word(call, attendance_withdraw);
}

bool verb_rejoin(const struct verb_call *call)
{
    return for_each_word(call, attendance_rejoin);
}
