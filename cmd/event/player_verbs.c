/* The verbs that change the list of players. */
#include <stdlib.h>
#include <unistd.h>

#include "cmd/event/verbs.h"
#include "cmd/service/organizer/listed_entry.h"
#include "cmd/service/organizer/player_entry.h"
#include "formats/io/input.h"
#include "formats/io/output.h"
#include "lib/players/name.h"
#include "lib/players/player_field.h"

MESSAGE(MSG_VERB_BAD_SETTING,
        "expected KEY=VALUE, such as rating=1850, and not '{word}'; a name with "
        "spaces needs quotes");
MESSAGE(MSG_VERB_SPEED_WITHOUT_LIST, "--speed chooses among the ratings of a --list");
MESSAGE(MSG_VERB_SHEET_WITH_LIST,
        "--list gives one player; add the sheet, and then 'lookup' the list");
MESSAGE(MSG_VERB_ID_WITHOUT_LIST,
        "'{who}' is no name; to enter a player by id, add --list with the rating list");

/* The words from `first` on. The caller frees the items. False after a fatal finding. */
static bool parse_settings(const struct verb_call *call, size_t first, struct player_settings *out)
{
    struct player_setting *items = calloc(call->count, sizeof(*items));

    *out = (struct player_settings){items, call->count - first};
    if (!items)
        return sink_out_of_memory(&call->run->sink);
    for (size_t i = 0; i < out->count; i++) {
        items[i].value = slice_of(call->words[first + i]);
        slice_split(&items[i].value, '=', &items[i].key);
        items[i].key = slice_trim(items[i].key);
        if (!items[i].value.data || items[i].key.len == 0)
            return run_usage_error(call->run, MSG_VERB_BAD_SETTING, call->words[first + i]);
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

/* Moves each list=FILE out of the settings. Returns how many `paths` there are, with the options'.
 */
static size_t gather_lists(const struct verb_options *own, struct player_settings *settings,
                           const char **paths)
{
    struct player_setting *items = (struct player_setting *)settings->items;
    size_t count = 0, kept = 0;

    for (size_t i = 0; i < own->lists.count; i++)
        paths[count++] = own->lists.items[i];
    for (size_t i = 0; i < own->from.count; i++)
        paths[count++] = own->from.items[i];
    for (size_t i = 0; i < settings->count; i++) {
        if (slice_is_caseless(items[i].key, "list"))
            paths[count++] = items[i].value.data;
        else
            items[kept++] = items[i];
    }
    settings->count = kept;
    return count;
}

/* Takes the setting of that key out, and returns its value. NULL if there is none. */
static const char *take_setting(struct player_settings *settings, const char *key)
{
    struct player_setting *items = (struct player_setting *)settings->items;

    for (size_t i = 0; i < settings->count; i++) {
        const char *value = items[i].value.data;

        if (!*value || !player_field_keys_equal(items[i].key, slice_of(key)))
            continue;
        memmove(&items[i], &items[i + 1], (--settings->count - i) * sizeof(*items));
        return value;
    }
    return NULL;
}

/* For a player who is given by KEY=VALUE words alone. NULL if none of them says who it is. */
static const char *take_who(struct player_settings *settings)
{
    static const char *const keys[] = {"name", "id", "fide-id", NULL};
    const char *who = NULL;

    for (const char *const *key = keys; *key && !who; key++)
        who = take_setting(settings, *key);
    return who;
}

static bool starts_with_setting(const struct verb_call *call)
{
    return strchr(call->words[0], '=') && access(call->words[0], F_OK) != 0;
}

static bool add_entry(const struct verb_call *call, const struct list_request *lists,
                      struct player_settings settings)
{
    const char *who = starts_with_setting(call) ? take_who(&settings) : call->words[0];
    const struct player base = {
        .name = who, .title = "", .federation = "", .id = "", .born = "", .club = ""};
    bool is_sheet = !starts_with_setting(call) && names_sheet(call->words[0]);

    if (is_sheet && lists->count)
        return run_usage_error(call->run, MSG_VERB_SHEET_WITH_LIST);
    if (!who || (is_sheet && settings.count))
        return verb_refuse_words(call);
    if (lists->count)
        return listed_entry_add(call->files, lists, who, settings);
    if (lists->speed)
        return run_usage_error(call->run, MSG_VERB_SPEED_WITHOUT_LIST);
    if (!is_sheet && !name_is_unknown(slice_of(who)) && !name_has_letter(slice_of(who)))
        return run_usage_error(call->run, MSG_VERB_ID_WITHOUT_LIST, who);
    return event_files_open(call->files, STORE_WRITE) &&
           (is_sheet ? player_entry_add_sheet(call->files, who)
                     : player_entry_add(call->files, &base, settings));
}

bool verb_add(const struct verb_call *call)
{
    const struct verb_options *own = call->own;
    const char **paths =
        (const char **)calloc(call->count + own->lists.count + own->from.count, sizeof(*paths));
    struct player_settings settings = {0};
    bool done = paths ? parse_settings(call, starts_with_setting(call) ? 0 : 1, &settings)
                      : sink_out_of_memory(&call->run->sink);

    if (paths && done) {
        const struct list_request lists = {paths, gather_lists(own, &settings, paths), own->speed};

        done = add_entry(call, &lists, settings) && event_files_commit(call->files);
    }
    free((void *)settings.items);
    free((void *)paths);
    return done;
}

bool verb_edit(const struct verb_call *call)
{
    struct player_settings settings;
    bool done = parse_settings(call, 1, &settings) &&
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
