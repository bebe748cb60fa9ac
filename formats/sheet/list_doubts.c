/* Warns of cells that are read as they stand, though they are unlikely to be meant so. */
#include "formats/sheet/list_cells.h"
#include "formats/sheet/list_names.h"
#include "formats/sheet/table.h"
#include "lib/players/name.h"

PLURAL_MESSAGE(MSG_SHEET_MORE_THAN_A_NAME,
               "'{text}' is taken whole as a name; a title, a rating or a remark needs a column of "
               "its own",
               "'{text}' and others like it, {count} in all, are taken whole as names; a title, a "
               "rating or a remark needs a column of its own");
PLURAL_MESSAGE(MSG_SHEET_FEDERATION_IS_NO_CODE,
               "the federation '{text}' is no code such as NOR, and other programs read only its "
               "first three letters",
               "'{text}' and other federations, {count} in all, are no codes such as NOR, and "
               "other programs read only their first three letters");
MESSAGE(MSG_SHEET_UNLIKELY_RATING,
        "{name}: the rating {rating} is far from all others; is it a slip?");
MESSAGE(MSG_SHEET_RATING_AS_CLUB,
        "{name} has no rating, and the club '{text}'; has the row slipped by a column?");
MESSAGE(
    MSG_SHEET_MARKED_ABSENT,
    "{name} is marked '{text}', and is entered all the same; take the row out if that is wrong");
MESSAGE(MSG_SHEET_OTHER_NAMES,
        "names are not read from '{heading}' in column {number}; if they are the players', say "
        "--column {number}=name, first-name or last-name");

enum {
    LOWEST_USUAL_RATING = 100,
    HIGHEST_USUAL_RATING = 4000,
};

static const struct player *player_at(const struct sheet_table *t, size_t row)
{
    return &t->target->players->players[t->list.rows[row].player];
}

static struct slice doubtful_name(const struct player *player)
{
    struct slice name = slice_of(player->name);

    return list_name_has_more(name) ? name : (struct slice){0};
}

static struct slice doubtful_federation(const struct player *player)
{
    struct slice federation = slice_of(player->federation);

    return name_letters(federation) > strlen("NOR") ? federation : (struct slice){0};
}

/* One warning for all players of whom `doubtful` gives a text. */
static void warn_once(struct sheet_table *t, struct slice (*doubtful)(const struct player *),
                      const struct message_code *code)
{
    size_t count = 0, first = 0;

    for (size_t row = 0; row < t->list.row_count; row++) {
        if (doubtful(player_at(t, row)).len && count++ == 0)
            first = row;
    }
    if (count)
        sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_SHEET, t->list.rows[first].line, code,
                           doubtful(player_at(t, first)), count);
}

static bool is_unusual(int rating)
{
    return rating && (rating < LOWEST_USUAL_RATING || rating > HIGHEST_USUAL_RATING);
}

/* A club may have a scale of its own, on which most ratings are unusual. */
static void warn_of_unlikely_ratings(struct sheet_table *t)
{
    size_t unusual = 0, usual = 0;

    for (size_t row = 0; row < t->list.row_count; row++) {
        int rating = player_at(t, row)->rating;

        unusual += is_unusual(rating);
        usual += rating > 2 * LOWEST_USUAL_RATING && !is_unusual(rating);
    }
    for (size_t row = 0; row < t->list.row_count && unusual <= usual; row++) {
        const struct player *player = player_at(t, row);

        if (is_unusual(player->rating))
            sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_SHEET, t->list.rows[row].line,
                               MSG_SHEET_UNLIKELY_RATING, player->name, player->rating);
    }
}

static void warn_of_ratings_as_clubs(struct sheet_table *t)
{
    for (size_t row = 0; row < t->list.row_count && header_has(&t->header, ROLE_RATING); row++) {
        const struct player *player = player_at(t, row);
        int number;

        if (!player->rating && cell_to_int(slice_of(player->club), HIGHEST_USUAL_RATING, &number) &&
            number > 2 * LOWEST_USUAL_RATING)
            sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_SHEET, t->list.rows[row].line,
                               MSG_SHEET_RATING_AS_CLUB, player->name, player->club);
    }
}

static void warn_of_absent_players(struct sheet_table *t, size_t column)
{
    for (size_t row = 0; row < t->list.row_count; row++) {
        struct slice text = player_list_cell(&t->list, row, column);

        if (list_text_says_absent(text))
            sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_SHEET, t->list.rows[row].line,
                               MSG_SHEET_MARKED_ABSENT, player_at(t, row)->name, text);
    }
}

static bool has_chosen_names(const struct sheet_header *h)
{
    for (size_t column = 0; column < h->width; column++) {
        enum column_role meaning = header_meaning(h, column);

        if (h->of[column].choice && meaning >= ROLE_FULL_NAME && meaning <= ROLE_FIRST_NAME)
            return true;
    }
    return false;
}

static bool holds_other_names(const struct sheet_table *t, size_t column)
{
    enum column_role meaning = header_meaning(&t->header, column);

    if (meaning < ROLE_FULL_NAME || meaning > ROLE_FIRST_NAME || has_chosen_names(&t->header))
        return false;
    for (size_t row = 0; row < t->list.row_count; row++) {
        struct slice text = player_list_cell(&t->list, row, column);

        if (text.len && !cell_to_int(text, INT32_MAX, &(int){0}) &&
            !name_abbreviates(text, slice_of(player_at(t, row)->name)))
            return true;
    }
    return false;
}

void list_doubts_report(struct sheet_table *t)
{
    warn_once(t, doubtful_name, MSG_SHEET_MORE_THAN_A_NAME);
    warn_once(t, doubtful_federation, MSG_SHEET_FEDERATION_IS_NO_CODE);
    warn_of_unlikely_ratings(t);
    warn_of_ratings_as_clubs(t);
    for (size_t column = 0; column < t->header.width; column++) {
        if (!header_is_unread(&t->header, column))
            continue;
        warn_of_absent_players(t, column);
        if (holds_other_names(t, column)) {
            sheet_table_report(t, SEVERITY_WARNING, FINDING_UNREAD_COLUMN, 0, MSG_SHEET_OTHER_NAMES,
                               header_heading(&t->header, column), column + 1);
            header_account_for(&t->header, column);
        }
    }
}
