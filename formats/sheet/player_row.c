/* Decides whether a row of a list names a player, and reads the name. */
#include "formats/sheet/list_cells.h"
#include "formats/sheet/list_names.h"
#include "formats/sheet/table.h"
#include "lib/players/name.h"

MESSAGE(MSG_SHEET_ROW_WITHOUT_PLAYER, "the row names no player, and is passed over");
MESSAGE(MSG_SHEET_NO_PLAYERS_NAME, "'{text}' names no player, and the row is passed over");
MESSAGE(MSG_SHEET_SUBTITLE,
        "'{text}' is taken for a heading; the players under it are entered with all others");
MESSAGE(MSG_SHEET_POSSIBLE_REMARK,
        "'{text}' stands alone under a gap, and is entered as a player; take it out if it is a "
        "remark");
MESSAGE(MSG_SHEET_TOO_MANY_PLAYERS,
        "the list has more than {limit} players, which is the limit of an event");

/* chess-results ends a name with a comma if it has one part, and with "*)" for a footnote. */
static struct slice without_marks(struct slice name)
{
    if (slice_ends(name, "*)"))
        name = name_trim(slice_take(name, name.len - strlen("*)")));
    if (slice_ends(name, ","))
        name = name_trim(slice_take(name, name.len - 1));
    return name;
}

/* "Name" is the surname beside "Vorname", and "Имя" the given name beside "Фамилия". */
struct slice player_row_name(struct sheet_table *t, const struct sheet_row *row)
{
    const struct sheet_header *h = &t->header;
    struct buffer *out = &t->list.scratch;
    struct slice name = header_cell(h, row, ROLE_NAME);
    struct slice last = header_cell(h, row, ROLE_LAST_NAME);
    struct slice first = header_cell(h, row, ROLE_FIRST_NAME);
    bool has_both = header_has(h, ROLE_LAST_NAME) && header_has(h, ROLE_FIRST_NAME);
    int number;

    if (header_has(h, ROLE_LAST_NAME) && !has_both)
        first = name;
    else if (!has_both || (last.len == 0 && first.len == 0))
        last = name;
    else if (name.len && !name_abbreviates(last.len ? last : first, name))
        t->list.has_other_name = true;

    /* A column "Player" beside "Name" may hold the number. */
    struct slice full = header_cell(h, row, ROLE_FULL_NAME);
    if (full.len && !(last.len && cell_to_int(full, INT32_MAX, &number))) {
        t->list.has_unread_name_parts |= (last.len && !name_abbreviates(last, full)) ||
                                         (first.len && !name_abbreviates(first, full));
        last = full;
        first = (struct slice){0};
    }
    last = without_marks(last);
    buffer_clear(out);
    player_list_add_words(out, last);
    if (last.len && first.len)
        buffer_add_string(out, ", ");
    player_list_add_words(out, without_marks(first));
    return buffer_slice(out);
}

/* A row that is numbered ahead, or a closing line or the legend of chess-results. */
static bool says_nothing(const struct sheet_table *t, const struct sheet_row *row)
{
    struct slice text = name_trim(buffer_slice(&row->text));
    int number;

    if (sheet_row_filled(row) > 1 || header_cell(&t->header, row, ROLE_RATING).len)
        return false;
    return cell_to_ordinal(text, &number) || slice_has_caseless(text, "chess-results") ||
           (list_is_exported(&t->header) && sheet_row_get(row, 0).len &&
            (slice_find(text, ":") || slice_starts(text, "*)") ||
             heading_is_one_of(text, "annotation|anmerkung|anotación|anotação|примечание")));
}

static void report_row_without_player(struct sheet_table *t, const struct sheet_row *row,
                                      struct slice name)
{
    if (name.len)
        sheet_table_report(t, SEVERITY_WARNING, FINDING_SKIPPED_ROW, row->line,
                           MSG_SHEET_NO_PLAYERS_NAME, name);
    else
        sheet_table_report(t, SEVERITY_WARNING, FINDING_SKIPPED_ROW, row->line,
                           MSG_SHEET_ROW_WITHOUT_PLAYER);
}

void player_row_read(struct sheet_table *t, const struct sheet_row *row)
{
    struct event *event = t->target->players;

    if (says_nothing(t, row) && !header_cell(&t->header, row, ROLE_NAME).len &&
        !header_cell(&t->header, row, ROLE_FULL_NAME).len &&
        !header_cell(&t->header, row, ROLE_LAST_NAME).len)
        return;

    struct slice name = player_row_name(t, row);
    if (t->header.width > 1 && sheet_row_filled(row) == 1 && list_name_is_subtitle(name)) {
        sheet_table_report(t, SEVERITY_WARNING, FINDING_SKIPPED_ROW, row->line, MSG_SHEET_SUBTITLE,
                           name);
        return;
    }
    if (list_name_is_nobody(name, row)) {
        report_row_without_player(t, row, name);
        return;
    }
    if (t->target->max_players && event->player_count >= t->target->max_players) {
        sheet_table_report(t, SEVERITY_FATAL, FINDING_LIMIT, row->line, MSG_SHEET_TOO_MANY_PLAYERS,
                           t->target->max_players);
        return;
    }
    if (t->header.width > 1 && sheet_row_filled(row) == 1 && row->line > t->last_line + 1 &&
        event->player_count > t->first_player)
        sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_SHEET, row->line,
                           MSG_SHEET_POSSIBLE_REMARK, name);

    struct player *player = event_add_player(event);
    if (player)
        player->name = event_text(event, name.data, name.len);
    if (!player || event->failed || t->list.scratch.failed ||
        !player_list_keep_row(&t->list, row, t->header.width, event->player_count - 1))
        sheet_table_out_of_memory(t, row->line);
}
