/* Keeps the rows of a list of players, and warns of likely slips in the list as a whole. */
#include <stdlib.h>

#include "formats/sheet/list_headings.h"
#include "formats/sheet/table.h"
#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/players/name.h"

MESSAGE(MSG_SHEET_RATINGS_UNREAD,
        "no ratings are read; if the column '{heading}' has them, say --column '{heading}=rating'");
MESSAGE(
    MSG_SHEET_RATINGS_LIKE_PLACES,
    "the ratings run from {lowest} to {highest}, so the last of them counts as the best; if they "
    "are places, head their column 'place'");
MESSAGE(MSG_SHEET_NAME_TWICE, "{name} is on the list twice, and counts as two players");
MESSAGE(MSG_SHEET_FIRST_PAGE_ONLY,
        "the list has exactly {rows} players, which is where chess-results cuts a longer one off; "
        "ask the site for the complete list");

enum {
    CHESS_RESULTS_PAGE_ROWS = 150,
    HIGHEST_LIKELY_PLACE = 99,
};

void player_list_free(struct player_list *list)
{
    free(list->rows);
    free(list->cells);
    buffer_free(&list->text);
    buffer_free(&list->scratch);
}

bool player_list_keep_row(struct player_list *list, const struct sheet_row *row, size_t width,
                          size_t player)
{
    size_t count = MIN(width, row->count);

    if (!ARRAY_RESERVE(list->rows, list->row_capacity, list->row_count + 1) ||
        !ARRAY_RESERVE(list->cells, list->cell_capacity, list->cell_count + count))
        return false;
    list->rows[list->row_count++] = (struct list_row){row->line, player, list->cell_count, count};
    for (size_t column = 0; column < count; column++) {
        struct slice text = sheet_row_get(row, column);

        list->cells[list->cell_count++] =
            (struct list_cell){list->text.len, (uint32_t)text.len, row->spans[column].is_date};
        buffer_add(&list->text, text);
    }
    return !list->text.failed;
}

struct slice player_list_cell(const struct player_list *list, size_t row, size_t column)
{
    if (column >= list->rows[row].cell_count)
        return (struct slice){0};

    const struct list_cell *cell = &list->cells[list->rows[row].first_cell + column];
    return slice_take(slice_drop(buffer_slice(&list->text), cell->start), cell->len);
}

bool player_list_cell_is_date(const struct player_list *list, size_t row, size_t column)
{
    return column < list->rows[row].cell_count &&
           list->cells[list->rows[row].first_cell + column].is_date;
}

void player_list_add_words(struct buffer *out, struct slice text)
{
    bool gap = false;

    while (text.len) {
        uint32_t character = text_next(&text);

        if (text_is_space(character) || character < ' ') {
            gap = true;
            continue;
        }
        if (gap)
            buffer_add_char(out, ' ');
        text_add_character(out, character);
        gap = false;
    }
}

void player_list_read_details(struct sheet_table *t)
{
    struct player_list *list = &t->list;

    list_rows_end(t);
    /* What stood under a title that was taken for a header has been removed from the event. */
    while (list->row_count &&
           list->rows[list->row_count - 1].player >= t->target->players->player_count)
        list->row_count--;
    if (list->row_count && !list->text.failed) {
        list_columns_settle(t);
        if (t->target->reads_squads)
            list_squads_settle(t);
        list_details_read(t);
        if (t->target->reads_squads)
            list_squads_read(t);
        list_birth_dates_read(t);
        list_doubts_report(t);
        if (t->target->keeps_fields)
            list_fields_keep(t);
        if (t->target->players->failed || list->scratch.failed)
            sheet_table_out_of_memory(t, 0);
    }
    list->row_count = list->cell_count = 0;
    list->has_unread_name_parts = list->has_other_name = false;
    buffer_clear(&list->text);
}

static void warn_of_unread_ratings(struct sheet_table *t)
{
    const struct sheet_header *h = &t->header;

    for (size_t column = 0; column < h->width && !header_has(h, ROLE_RATING); column++) {
        if (h->of[column].has_values && !h->of[column].choice &&
            heading_mentions_rating(header_heading(h, column))) {
            sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_SHEET, 0, MSG_SHEET_RATINGS_UNREAD,
                               header_heading(h, column));
            header_account_for(&t->header, column);
            return;
        }
    }
}

/* These words also head places and scores. */
static bool has_doubtful_rating_heading(const struct sheet_header *h)
{
    size_t column = h->columns[ROLE_RATING];

    return header_has(h, ROLE_RATING) && !h->of[column].choice &&
           heading_is_one_of(header_heading(h, column),
                             "ranking|classement|clasificación|puntuación|wertung");
}

/* Ratings decide the starting numbers, so a doubt about them is one about every pairing. */
static void warn_of_suspect_ratings(struct sheet_table *t)
{
    const struct event *event = t->target->players;
    int lowest = EVENT_MAX_RATING, highest = 0;

    for (size_t i = t->first_player; i < event->player_count; i++) {
        int rating = player_seeding_rating(&event->players[i]);

        lowest = rating ? MIN(lowest, rating) : lowest;
        highest = MAX(highest, rating);
    }
    if (highest == 0)
        warn_of_unread_ratings(t);
    else if ((lowest == 1 && highest > 1 &&
              (size_t)highest <= event->player_count - t->first_player) ||
             (highest <= HIGHEST_LIKELY_PLACE && has_doubtful_rating_heading(&t->header)))
        sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_SHEET, 0, MSG_SHEET_RATINGS_LIKE_PLACES,
                           lowest, highest);
}

/* Those who have an id are told apart by it. */
static void warn_of_namesakes(struct sheet_table *t)
{
    const struct event *event = t->target->players;
    struct intern names = {0};

    for (size_t i = t->first_player; i < event->player_count; i++) {
        const struct player *player = &event->players[i];
        uint64_t key = name_keys(slice_of(player->name)).of[NAME_WORDS];
        size_t known = names.count;

        if (intern_add(&names, (struct slice){(const char *)&key, sizeof(key)}) != INTERN_NONE &&
            names.count == known && !*player->id && !player_is_named_as_bye(player))
            sheet_table_report(t, SEVERITY_WARNING, FINDING_NAMESAKES, 0, MSG_SHEET_NAME_TWICE,
                               player->name);
    }
    intern_free(&names);
}

void player_list_end(struct sheet_table *t)
{
    player_list_read_details(t);
    warn_of_namesakes(t);
    warn_of_suspect_ratings(t);
    if (t->target->players->player_count - t->first_player == CHESS_RESULTS_PAGE_ROWS &&
        list_is_exported(&t->header))
        sheet_table_report(t, SEVERITY_WARNING, FINDING_TRUNCATED_FILE, 0,
                           MSG_SHEET_FIRST_PAGE_ONLY, CHESS_RESULTS_PAGE_ROWS);
}
