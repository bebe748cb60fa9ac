/* The verb `set`. A key is the name of a set-up option, a key of --info, or one of its own. */
#include <stdlib.h>

#include "cmd/cli/arguments.h"
#include "cmd/event/verbs.h"
#include "cmd/filter/event_request/info_option.h"
#include "cmd/filter/event_request/request.h"
#include "cmd/service/organizer/settings.h"
#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/players/player_field.h"

MESSAGE(MSG_SET_UNKNOWN_KEY, "there is no setting '{key}'; 'man arbiter-event' lists them");
MESSAGE(MSG_SET_MISTYPED_KEY, "there is no setting '{key}'; did you mean '{nearest}'?");
MESSAGE(MSG_SET_BAD_VALUE, "{key}: bad value '{value}': {cause}");
MESSAGE(MSG_SET_EXPECTED_YES, "expected yes");
MESSAGE(MSG_SET_EXPECTED_BOARD, "expected a board from 1 to {most}, or nothing");

struct written_settings {
    const struct verb_call *call;
    struct verb_options options;
    struct settings_request request;
    struct start_setting *starts;
    size_t start_capacity;
};

static bool add_start(struct written_settings *written, int round, struct slice text)
{
    if (!ARRAY_RESERVE(written->starts, written->start_capacity, written->request.start_count + 1))
        return sink_out_of_memory(&written->call->run->sink);
    written->starts[written->request.start_count++] = (struct start_setting){round, text};
    written->request.starts = written->starts;
    return true;
}

static bool add_schedule(struct written_settings *written, struct slice list)
{
    char separator = slice_find(list, ";") ? ';' : ',';
    int round = 1;

    for (struct slice item; round <= EVENT_MAX_ROUNDS && slice_split(&list, separator, &item);
         round++)
        if (!add_start(written, round, item))
            return false;
    return true;
}

/* The 3 of "round3", "round.3" or "schedule:3"; else 0. */
static int round_of_key(struct slice key)
{
    int64_t round;

    if (!slice_skip(&key, "round") && !slice_skip(&key, "schedule"))
        return 0;
    key = key.len && strchr(" .:-_", key.data[0]) ? slice_drop(key, 1) : key;
    return slice_to_int(key, 1, EVENT_MAX_ROUNDS, &round) ? (int)round : 0;
}

static bool refuse_value(struct written_settings *written, struct slice key, struct slice value,
                         struct message_view cause)
{
    return run_usage_error(written->call->run, MSG_SET_BAD_VALUE, key, value, cause);
}

static bool set_first_board(struct written_settings *written, struct slice key, struct slice value)
{
    int64_t board = 0;

    if (value.len && !slice_to_int(value, 1, EVENT_MAX_FIRST_BOARD, &board))
        return refuse_value(written, key, value,
                            MESSAGE_OF(MSG_SET_EXPECTED_BOARD, EVENT_MAX_FIRST_BOARD));
    written->request.sets_first_board = true;
    written->request.first_board = (int)board;
    return true;
}

static bool set_option(struct written_settings *written, const struct cli_option *option,
                       const char *value)
{
    struct finding why = {.code = FINDING_USAGE};

    if (!option->value && strcmp(value, "yes") != 0 && strcmp(value, "1") != 0)
        message_set(&why.message, MSG_SET_EXPECTED_YES);
    else if ((!option->value || arguments_check_choice(option, value, &why)) &&
             option->take((char *)&written->options + option->offset, option->value ? value : NULL,
                          &why))
        return true;
    return refuse_value(written, slice_of(option->name), slice_of(value), MESSAGE_OF(&why.message));
}

static bool take_setting(struct written_settings *written, const char *word)
{
    struct slice value = slice_of(word), key = {0};
    struct run *run = written->call->run;

    slice_split(&value, '=', &key);
    if (!value.data)
        return verb_refuse_words(written->call);
    key = slice_trim(key);
    if (slice_is_caseless(key, "schedule"))
        return add_schedule(written, value);
    if (round_of_key(key))
        return add_start(written, round_of_key(key), value);
    if (player_field_keys_equal(key, SLICE("first-board")) || slice_is(key, "first_board"))
        return set_first_board(written, key, slice_trim(value));

    struct nearest_word nearest = {key};
    for (const struct cli_option *option = event_option_table; option->name; option++) {
        if (!verb_options_is_setup(option))
            continue;
        if (player_field_keys_equal(key, slice_of(option->name)))
            return set_option(written, option, value.data);
        nearest_offer(&nearest, option->name);
    }
    if (info_option_has_key(key, &nearest))
        return cli_append(&written->options.setup.info, word, NULL) ||
               sink_out_of_memory(&run->sink);
    nearest_offer(&nearest, "schedule");
    nearest_offer(&nearest, "first-board");
    return nearest.name ? run_usage_error(run, MSG_SET_MISTYPED_KEY, key, nearest.name)
                        : run_usage_error(run, MSG_SET_UNKNOWN_KEY, key);
}

bool verb_set(const struct verb_call *call)
{
    struct written_settings written = {call,
                                       {.setup = PAIRING_OPTIONS_NOT_GIVEN},
                                       {.words = call->words, .word_count = call->count}};
    struct parsed_request parsed = {0};
    bool ok = true;

    for (size_t i = 0; ok && i < call->count; i++)
        ok = take_setting(&written, call->words[i]);
    ok = ok && (request_parse(&parsed, &written.options.setup, &call->run->options) ||
                sink_out_of_memory(&call->run->sink));
    written.request.setup = parsed.request.setup;
    written.request.swiss = parsed.request.swiss;
    ok = ok && settings_apply(call->files, &written.request);
    request_free(&parsed);
    cli_free_lists(event_option_table, &written.options);
    free(written.starts);
    return ok;
}
