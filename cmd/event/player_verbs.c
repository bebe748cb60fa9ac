/* The verbs that change the list of players. */
#include <stdlib.h>
#include <unistd.h>

#include "cmd/event/verbs.h"
#include "cmd/service/organizer/player_entry.h"
#include "formats/io/input.h"
#include "formats/io/output.h"

MESSAGE(MSG_VERB_BAD_SETTING,
        "expected KEY=VALUE, such as rating=1850, and not '{word}'; a name with "
        "spaces needs quotes");

/* Those after the first word. The caller frees the items. False after a fatal finding. */
static bool parse_settings(const struct verb_call *call, struct player_settings *out)
{
    struct player_setting *items = calloc(call->count, sizeof(*items));

    *out = (struct player_settings){items, call->count - 1};
    if (!items)
        return sink_out_of_memory(&call->run->sink);
    for (size_t i = 0; i < out->count; i++) {
        items[i].value = slice_of(call->words[i + 1]);
        slice_split(&items[i].value, '=', &items[i].key);
        items[i].key = slice_trim(items[i].key);
        if (!items[i].value.data || items[i].key.len == 0)
            return run_usage_error(call->run, MSG_VERB_BAD_SETTING, call->words[i + 1]);
    }
    return true;
}

/* A file that is missing must not enter as a player. */
static bool names_sheet(const char *word)
{
    static const char *const extensions[] = {"csv",  "tsv", "txt", "xlsx", "xls", "ods",
                                             "html", "htm", "trf", "json", NULL};

    for (const char *const *extension = extensions; *extension; extension++)
        if (slice_is_caseless(output_extension(word), *extension))
            return true;
    return input_is_standard(word) || (strpbrk(word, "./") && access(word, F_OK) == 0);
}

bool verb_add(const struct verb_call *call)
{
    const struct player base = {
        .name = call->words[0], .title = "", .federation = "", .id = "", .born = "", .club = ""};
    struct player_settings settings;

    if (call->count == 1 && names_sheet(call->words[0]))
        return player_entry_add_sheet(call->files, call->words[0]);
    if (names_sheet(call->words[0]) || strchr(call->words[0], '='))
        return verb_refuse_words(call);

    bool done = parse_settings(call, &settings) && player_entry_add(call->files, &base, settings);
    free((void *)settings.items);
    return done;
}

bool verb_edit(const struct verb_call *call)
{
    struct player_settings settings;
    bool done = parse_settings(call, &settings) &&
                player_edit_change(call->files, slice_of(call->words[0]), settings);

    free((void *)settings.items);
    return done;
}

bool verb_remove(const struct verb_call *call)
{
    struct found_player *players = calloc(call->count, sizeof(*players));
    bool ok = true;

    if (!players)
        return sink_out_of_memory(&call->run->sink);
    for (size_t i = 0; i < call->count; i++)
        ok &= event_files_find_player(call->files, slice_of(call->words[i]), &players[i]);
    ok = ok && player_edit_remove(call->files, players, call->count);
    free(players);
    return ok;
}

bool verb_move(const struct verb_call *call)
{
    struct found_player player;

    return event_files_find_player(call->files, slice_of(call->words[0]), &player) &&
           player_edit_move(call->files, player, slice_of(call->words[1]));
}
