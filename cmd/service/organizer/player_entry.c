#include "cmd/service/organizer/player_entry.h"

#include <stdlib.h>

#include "cmd/service/event/event_changes.h"
#include "cmd/service/event/event_load.h"
#include "cmd/service/event/section_boards.h"
#include "cmd/service/event/section_folder.h"
#include "cmd/service/organizer/entry_byes.h"
#include "formats/sheet/bye_request.h"
#include "lib/base/text.h"
#include "lib/event/check_in.h"
#include "lib/event/player_details.h"
#include "lib/event_edit/numbering.h"
#include "lib/players/name.h"
#include "lib/players/player_field.h"

MESSAGE(MSG_ENTER_DONE, "{player} enters");
MESSAGE(MSG_ENTER_RATED, ", rated {rating}");
MESSAGE(MSG_ENTER_UNRATED, ", unrated");
MESSAGE(MSG_ENTER_LATE, ", from round {round}");
PLURAL_MESSAGE(MSG_ENTER_BYES, ", with {count} bye", ", with {count} byes");
MESSAGE(MSG_ENTER_CHECKED_IN, "{player} is checked in");
MESSAGE(MSG_ENTER_TWICE,
        "{player} is in the event already; 'edit' corrects a player, 'rejoin' brings "
        "one back, and --force enters a namesake");
MESSAGE(MSG_ENTER_BAD_BYES, "{key}: '{value}' names no rounds, such as 3 or 2,4");
MESSAGE(MSG_ENTER_NO_SECTION, "{name} has no section; fill in '{column}', or say --section NAME");
MESSAGE(MSG_ENTER_OTHER_SECTION,
        "{name} has the section '{section}', which the event does not have");
PLURAL_MESSAGE(MSG_ENTER_KNOWN,
               "{count} player of the sheet is entered already, and stays as they are",
               "{count} players of the sheet are entered already, and stay as they are");
MESSAGE(MSG_ENTER_NEAR_NAME, "{name} enters beside {other}; if they are one person, 'remove' one");

enum {
    MAX_SLIPS = 2 /* letters by which two spellings of one name may differ */
};

static int birth_year(const struct player *player)
{
    struct date day = {0};

    date_parse(slice_of(player->born), &day);
    return day.year;
}

/* One name is one person, unless an id, a year of birth or a club says otherwise. */
static bool is_same_person(const struct player *a, const struct name_keys *keys_of_a,
                           const struct player *b)
{
    struct slice id = id_trim(slice_of(a->id)), other_id = id_trim(slice_of(b->id));

    if (id.len && other_id.len)
        return slice_equal(id, other_id);

    struct name_keys keys = name_keys(slice_of(b->name));
    return names_alike(keys_of_a, &keys) &&
           !(birth_year(a) && birth_year(b) && birth_year(a) != birth_year(b)) &&
           !(*a->club && *b->club && player_names_compare(a->club, b->club) != 0);
}

/* Its `number` is 0 for nobody. */
static struct found_player find_entered(struct event_files *files, const struct player *entrant)
{
    struct name_keys keys = name_keys(slice_of(entrant->name));

    for (size_t i = 0; i < files->count; i++) {
        const struct event *event = files->sections[i].edit.event;

        for (size_t k = 0; k < event->player_count; k++)
            if (is_same_person(entrant, &keys, &event->players[k]))
                return (struct found_player){&files->sections[i], event->players[k].number};
    }
    return (struct found_player){0};
}

static void tell_entry(struct event_files *files, struct found_player who, size_t bye_count)
{
    const struct event *event = who.section->edit.event;
    int rating = player_seeding_rating(event_player(event, who.number));
    struct message text;

    message_set(&text, MSG_ENTER_DONE, PLAYER_LABEL(event, who.number));
    if (rating)
        message_append(&text, MSG_ENTER_RATED, rating);
    else
        message_append(&text, MSG_ENTER_UNRATED);
    if (event_paired_rounds(event))
        message_append(&text, MSG_ENTER_LATE, event_paired_rounds(event) + 1);
    if (bye_count)
        message_append(&text, MSG_ENTER_BYES, bye_count);
    event_files_tell(files, who.section, &text);
}

/* Leaves the new numbers in the section's `late_numbers`. `path` is that of the sheet, or NULL. */
static bool enter_list(struct event_files *files, struct event_section *section, struct event *list,
                       const char *path)
{
    struct event_edit *edit = &section->edit;
    const struct event_change change = {CHANGE_ADD_LIST, .path = path, .list = list};

    if (list->failed)
        return sink_out_of_memory(&files->job->sink);
    edit->keeps_numbers = numbering_order_of(edit->event) == NUMBERS_FIXED;
    edit->late_numbers.count = 0;
    if (!event_changes_apply_one(edit, &change))
        return false;
    for (size_t i = 0; i < edit->late_numbers.count; i++) {
        int number = edit->late_numbers.numbers[i];

        tell_entry(files, (struct found_player){section, number},
                   entry_byes_book(edit, number, path));
    }
    return !files->job->fatals;
}

/* NULL when out of memory, which sets `failed`. */
static struct player *add_copy(struct event *list, const struct player *from)
{
    struct player *player = event_add_player(list);

    if (player) {
        player_details_copy(list, player, from);
        player->listed = player->number;
        player->list_board = from->list_board;
    }
    return player;
}

/* Of a list with one player. 0 after a fatal finding. */
static int enter_one(struct event_files *files, struct event_section *section, struct event *list)
{
    const struct number_list *numbers = &section->edit.late_numbers;

    if (!enter_list(files, section, list, NULL))
        return 0;
    if (numbers->count)
        return numbers->numbers[0];
    return event_job_fail(files->job, FINDING_REFUSED_CHANGE, section->edit.name, MSG_ENTER_TWICE,
                          list->players->name);
}

int player_entry_copy(struct event_files *files, struct event_section *section,
                      const struct player *player)
{
    struct event *list = event_new();
    int number = list && add_copy(list, player) ? enter_one(files, section, list)
                                                : sink_out_of_memory(&files->job->sink);

    event_free(list);
    return number;
}

static bool apply_setting(struct event_files *files, struct event *list,
                          struct player_setting setting, struct event_section **section)
{
    struct bye_request request;
    struct finding why;

    if (files->is_folder && player_edit_names_section(files, setting.key))
        return (*section = event_files_find_section(files, setting.value)) != NULL;
    if (!bye_request_is_heading(setting.key)) {
        if (!player_edit_check_key(files, setting.key))
            return false;
    } else if (!bye_request_parse(setting.key, setting.value, &request)) {
        return event_job_usage_error(files->job, MSG_ENTER_BAD_BYES, setting.key, setting.value);
    }
    return player_setting_apply(list, list->players, setting, &why) ||
           sink_fail(&files->job->sink, NULL, &why);
}

static bool add_typed(struct event_files *files, struct event *list,
                      struct player_settings settings)
{
    const struct player_setting name = {SLICE("name"), slice_of(list->players->name)};
    struct event_section *section = NULL;

    for (size_t i = 0; i < files->count; i++)
        if (files->sections[i].edit.event->player_count)
            player_details_add_club_fields(list, list->players,
                                           files->sections[i].edit.event->players);
    if (!apply_setting(files, list, name, &section))
        return false;
    for (size_t i = 0; i < settings.count; i++)
        if (!apply_setting(files, list, settings.items[i], &section))
            return false;

    struct found_player known = find_entered(files, list->players);
    if (known.number && !files->force)
        return event_job_fail(files->job, FINDING_REFUSED_CHANGE, known.section->edit.name,
                              MSG_ENTER_TWICE,
                              PLAYER_LABEL(known.section->edit.event, known.number));
    if (!section && !(section = event_files_one_section(files)))
        return false;

    struct event *event = section->edit.event;
    bool has_check_in = check_in_count(event).present > 0;
    int number = enter_one(files, section, list);
    if (number && has_check_in) {
        event_player(event, number)->checked_in_round = event_paired_rounds(event) + 1;
        event_files_tell(files, section, MSG_ENTER_CHECKED_IN, PLAYER_LABEL(event, number));
    }
    return number != 0;
}

bool player_entry_add(struct event_files *files, const struct player *base,
                      struct player_settings settings)
{
    struct event *list = event_new();
    bool ok = list && add_copy(list, base) ? add_typed(files, list, settings)
                                           : sink_out_of_memory(&files->job->sink);

    event_free(list);
    if (ok)
        section_boards_update(files);
    return ok;
}

/* NULL after a fatal finding. */
static struct event_section *section_of_row(struct event_files *files, const struct player *player,
                                            struct slice column, const char *path)
{
    const struct place place = {.line = player->list_line, .file = path};
    struct slice name = column.len ? player_column(player, column) : column;
    struct event_section *named = event_files_section_named(files, name);

    if (named)
        return named;
    if (name.len)
        sink_report(&files->job->sink, SEVERITY_FATAL, FINDING_BAD_SHEET, place,
                    MSG_ENTER_OTHER_SECTION, player->name, name);
    else if (!files->chosen)
        sink_report(&files->job->sink, SEVERITY_FATAL, FINDING_BAD_SHEET, place,
                    MSG_ENTER_NO_SECTION, player->name, column);
    return name.len ? NULL : files->chosen;
}

/* Their name may have been corrected since the sheet was first read. */
static void warn_of_near_name(const struct event_section *section, const struct player *entrant,
                              const char *path)
{
    const struct event *event = section->edit.event;
    const struct place place = {.line = entrant->list_line, .file = path};
    struct nearest_word nearest = {slice_of(entrant->name)};

    for (size_t i = 0; i < event->player_count; i++)
        nearest_offer(&nearest, event->players[i].name);
    if (nearest.name && nearest.distance <= MAX_SLIPS && nearest.word.len > (size_t)4 * MAX_SLIPS)
        sink_report(&section->edit.job->sink, SEVERITY_WARNING, FINDING_NAMESAKES, place,
                    MSG_ENTER_NEAR_NAME, entrant->name, nearest.name);
}

/* Shares the new players out to `lists`, one for each section. */
static void share_out(struct event_files *files, const struct event *sheet, const char *path,
                      struct event **lists)
{
    struct slice column = slice_of(files->job->section_column);
    size_t known = 0;

    for (const struct player *p = sheet->players; p < sheet->players + sheet->player_count; p++) {
        if (find_entered(files, p).number) {
            known++;
            continue;
        }

        struct event_section *section = section_of_row(files, p, column, path);
        if (!section || !event_files_means(files, section))
            continue;

        struct event *list = lists[section - files->sections];
        struct player *added = add_copy(list, p);
        warn_of_near_name(section, p, path);
        if (added && column.len)
            player_details_remove_field(list, added, column);
    }
    if (known)
        event_files_tell(files, NULL, MSG_ENTER_KNOWN, known);
}

static bool add_loaded(struct event_files *files, const struct event *sheet, const char *path)
{
    struct event **lists = (struct event **)calloc(files->count, sizeof(struct event *));
    bool ok = lists != NULL;

    for (size_t i = 0; ok && i < files->count; i++)
        ok = (lists[i] = event_new()) != NULL;
    if (ok)
        share_out(files, sheet, path, lists);
    else
        sink_out_of_memory(&files->job->sink);
    for (size_t i = 0; lists && i < files->count; i++) {
        ok = ok && !files->job->fatals && enter_list(files, &files->sections[i], lists[i], path);
        event_free(lists[i]);
    }
    free((void *)lists);
    return ok;
}

bool player_entry_add_sheet(struct event_files *files, const char *path)
{
    struct event_job *job = files->job;
    struct buffer column = {0};

    if (files->is_folder)
        section_folder_add_column(files->path, &column);
    job->section_column = column.len ? buffer_string(&column) : NULL;
    job->reads_squads = event_is_for_teams(files->sections->edit.event);
    job->makes_entries = true;

    struct event *sheet = event_load_players(job, path);
    bool ok = sheet && event_job_found_columns(job) && add_loaded(files, sheet, path);
    if (ok)
        section_boards_update(files);
    job->section_column = NULL;
    event_free(sheet);
    buffer_free(&column);
    return ok;
}
