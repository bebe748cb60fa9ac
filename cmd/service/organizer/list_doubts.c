#include "cmd/service/organizer/list_doubts.h"

#include "formats/io/escape.h"
#include "lib/players/name.h"

MESSAGE(MSG_DOUBT_SEVERAL, "several players in the list fit");
MESSAGE(MSG_DOUBT_NONE_EXACT, "nobody in the list fits exactly");
MESSAGE(MSG_DOUBT_ID_OF_ANOTHER, "the id seems to be another person's");
MESSAGE(MSG_DOUBT_OTHER_ID, "the list has the name with another id");
MESSAGE(MSG_DOUBT_DAMAGED, "the line in the list cannot be read");
MESSAGE(MSG_DOUBT_CLAIMED_TWICE, "another player of the event fits the same line of the list");
MESSAGE(MSG_DOUBT_PLAYER, "{name} is doubtful: {cause}");
MESSAGE(MSG_DOUBT_CANDIDATE, "{name} ({details})");
MESSAGE(MSG_DOUBT_BORN, "born {year}, ");
MESSAGE(MSG_DOUBT_RATED, "rated {rating}, ");
MESSAGE(MSG_DOUBT_WORD, "{word}, ");
MESSAGE(MSG_DOUBT_ID, "id {id}");
MESSAGE(MSG_DOUBT_LINE, "line {line} of {list}");
MESSAGE(MSG_DOUBT_CHOICE, "  {candidate}: {command}");
MESSAGE(MSG_DOUBT_NO_CHOICE, "  {candidate}");
MESSAGE(MSG_DOUBT_MORE, "  and more; a federation and a year of birth narrow them down");
MESSAGE(MSG_DOUBT_CLEAR_ID, "  if the id is wrong: {command}");
MESSAGE(MSG_DOUBT_NATIONAL_ID, "  if it is a national id: {command}");
MESSAGE(MSG_DOUBT_KIND_OF_ID,
        "  if the ids of {list} are national, say --column HEADING=national-id instead");

const struct message_code *list_doubt_cause(enum list_doubt doubt)
{
    static const struct message_code *const causes[] = {
        [DOUBT_SEVERAL] = MSG_DOUBT_SEVERAL,
        [DOUBT_NONE_EXACT] = MSG_DOUBT_NONE_EXACT,
        [DOUBT_ID_OF_ANOTHER] = MSG_DOUBT_ID_OF_ANOTHER,
        [DOUBT_OTHER_ID] = MSG_DOUBT_OTHER_ID,
        [DOUBT_DAMAGED] = MSG_DOUBT_DAMAGED,
        [DOUBT_CLAIMED_TWICE] = MSG_DOUBT_CLAIMED_TWICE,
    };

    return causes[doubt];
}

static int rating_of_kind(const struct rating_entry *entry, enum rating_kind kind,
                          enum rating_speed speed)
{
    const int *ratings = entry->ratings[kind];

    return ratings[speed] ? ratings[speed] : ratings[RATING_STANDARD];
}

void list_candidate_describe(const struct list_candidate *candidate, enum rating_speed speed,
                             struct message *out)
{
    const struct rating_entry *entry = &candidate->entry;
    const struct person *person = &entry->person;
    int rating = rating_of_kind(entry, RATING_MAIN, speed);
    struct message details = {0};

    if (!rating)
        rating = rating_of_kind(entry, RATING_NATIONAL, speed);
    if (entry->title)
        message_append(&details, MSG_DOUBT_WORD, player_title_name(entry->title));
    if (*person->federation)
        message_append(&details, MSG_DOUBT_WORD, person->federation);
    if (entry->club.len)
        message_append(&details, MSG_DOUBT_WORD, entry->club);
    if (person->born.year)
        message_append(&details, MSG_DOUBT_BORN, person->born.year);
    if (rating)
        message_append(&details, MSG_DOUBT_RATED, rating);
    if (!entry->is_damaged && (person->id.len || person->national_id.len))
        message_append(&details, MSG_DOUBT_ID, person->id.len ? person->id : person->national_id);
    else
        message_append(&details, MSG_DOUBT_LINE, entry->line, entry->list->name);
    message_set(out, MSG_DOUBT_CANDIDATE, person->name, &details);
}

static bool has_namesake(const struct event_files *files, const struct player *player)
{
    struct name_keys own = name_keys(slice_of(player->name));

    for (size_t i = 0; i < files->count; i++) {
        const struct event *event = files->sections[i].edit.event;

        for (size_t j = 0; j < event->player_count; j++) {
            struct name_keys other = name_keys(slice_of(event->players[j].name));

            if (&event->players[j] != player && names_alike(&own, &other))
                return true;
        }
    }
    return false;
}

/* A name outlasts a renumbering, so it is used wherever it is enough. */
static void add_edit_command(struct buffer *out, const struct event_files *files,
                             const struct event_section *section, const struct player *player)
{
    struct buffer who = {0};

    if (ascii_is_letter(*player->name) || (unsigned char)*player->name >= 0x80)
        buffer_add_string(&who, has_namesake(files, player) ? "" : player->name);
    if (who.len == 0)
        buffer_printf(&who, "%s%s%d", section->name, *section->name ? ":" : "", player->number);
    buffer_add_string(out, "arbiter event ");
    escape_shell(out, slice_of(files->path));
    buffer_add_string(out, " edit ");
    escape_shell(out, buffer_slice(&who));
    out->failed |= who.failed;
    buffer_free(&who);
}

static void add_setting(struct buffer *out, const char *key, struct slice value)
{
    buffer_printf(out, " %s=", key);
    escape_shell(out, value);
}

/* Adds nothing if no change to the player would settle it. */
static void add_settings(struct buffer *out, const struct list_candidate *candidate,
                         const struct player *player, enum rating_speed speed)
{
    const struct rating_entry *entry = &candidate->entry;
    const struct person *listed = &entry->person;
    bool has_any_id = listed->id.len || listed->national_id.len;
    struct person own = person_of_player(player);
    size_t start = out->len;

    if (candidate->ground != CANDIDATE_SAME_ID && has_any_id) {
        add_setting(out, listed->id.len ? "id" : "national-id",
                    listed->id.len ? listed->id : listed->national_id);
        return;
    }
    if (candidate->likeness != NAMES_SAME)
        add_setting(out, "name", listed->name);
    if (listed->born.year && listed->born.year != own.born.year)
        buffer_printf(out, " born=%d", listed->born.year);
    if (!has_any_id && *listed->federation && strcmp(listed->federation, own.federation) != 0)
        add_setting(out, "federation", slice_of(listed->federation));
    if (out->len == start && rating_of_kind(entry, RATING_MAIN, speed))
        buffer_printf(out, " rating=%d", rating_of_kind(entry, RATING_MAIN, speed));
    else if (out->len == start && rating_of_kind(entry, RATING_NATIONAL, speed))
        buffer_printf(out, " national-rating=%d", rating_of_kind(entry, RATING_NATIONAL, speed));
}

/* `command` has the `edit` and its player, and `listed` is whom the list gives the id to. */
static void tell_how_to_drop_id(struct event_files *files, const struct player *player,
                                const struct person *listed, struct buffer *command)
{
    struct person own = person_of_player(player);
    bool is_national = own.national_id.len && (slice_equal(own.national_id, listed->national_id) ||
                                               slice_equal(own.national_id, listed->id));

    buffer_add_string(command, is_national ? " national-id=" : " id=");
    event_files_tell(files, NULL, MSG_DOUBT_CLEAR_ID, command);
    if (own.national_id.len)
        return;
    add_setting(command, "national-id", own.id);
    event_files_tell(files, NULL, MSG_DOUBT_NATIONAL_ID, command);
}

void list_doubt_tell(struct event_files *files, const struct event_section *section,
                     const struct player *player, const struct list_match *match,
                     enum rating_speed speed)
{
    const struct rating_list *list = match->candidates[0]->entry.list;
    struct buffer command = {0};

    event_files_tell(files, section, MSG_DOUBT_PLAYER, player->name,
                     list_doubt_cause(match->doubt));
    add_edit_command(&command, files, section, player);

    size_t start = command.len;
    for (size_t i = 0; i < match->candidate_count; i++) {
        struct message candidate;

        list_candidate_describe(match->candidates[i], speed, &candidate);
        command.len = start;
        if (!match->candidates[i]->entry.is_damaged)
            add_settings(&command, match->candidates[i], player, speed);
        if (command.len > start)
            event_files_tell(files, NULL, MSG_DOUBT_CHOICE, &candidate, &command);
        else
            event_files_tell(files, NULL, MSG_DOUBT_NO_CHOICE, &candidate);
    }
    if (match->has_more_candidates)
        event_files_tell(files, NULL, MSG_DOUBT_MORE);
    command.len = start;
    if (match->doubt == DOUBT_ID_OF_ANOTHER)
        tell_how_to_drop_id(files, player, &match->candidates[0]->entry.person, &command);
    if (list->has_unstated_id && match->doubt == DOUBT_OTHER_ID)
        event_files_tell(files, NULL, MSG_DOUBT_KIND_OF_ID, list->name);
    files->told.failed |= command.failed;
    buffer_free(&command);
}
