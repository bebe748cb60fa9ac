/* The two players in a row of games. */
#include "formats/sheet/list_cells.h"
#include "formats/sheet/name_marks.h"
#include "formats/sheet/table.h"
#include "lib/base/bye.h"
#include "lib/players/name.h"

MESSAGE(MSG_SHEET_NO_SUCH_NUMBER,
        "'{text}' is no starting number, and no name stands beside it, so the row is passed over");
MESSAGE(MSG_SHEET_NAME_MARK,
        "'{text}' is read as '{name}'; such marks are taken for footnotes, here and further on");
MESSAGE(MSG_SHEET_NUMBERS_IN_NAMES,
        "the numbers in '{white}' and '{black}' are kept as parts of the names; if they are scores "
        "or ratings, take them out, or a player will have a row for each");
MESSAGE(MSG_SHEET_EXPECTED_RATING, "a rating");
MESSAGE(MSG_SHEET_EXPECTED_COLOUR, "white or black");

/* As for a record's tags, the second column stands in where the first says nothing. */
static enum column_role either_role(const struct sheet_table *t, const struct sheet_row *row,
                                    enum column_role role, enum column_role other)
{
    return name_is_unknown(header_cell(&t->header, row, role)) ? other : role;
}

bool game_player_identify(const struct sheet_table *t, const struct sheet_row *row,
                          enum colour colour, struct reported_player *out)
{
    struct slice number = header_cell(&t->header, row, ROLE_WHITE_NUMBER + colour);

    out->name = header_cell(&t->header, row, ROLE_WHITE + colour);
    if (number.len == 0)
        return true;

    /* Swiss-Manager and chess-results number the bye -1. */
    bool is_bye = slice_is(number, "-1") || bye_word_of(number) != BYE_WORD_NONE;
    if (is_bye && out->name.len == 0)
        out->name = slice_is(number, "-1") ? SLICE("bye") : number;
    if (bye_word_of(out->name) != BYE_WORD_NONE && (is_bye || t->games.layout.has_side_numbers))
        return true;
    out->has_own_numbering = t->games.layout.has_side_numbers;
    return game_cell_to_number(number, &out->number);
}

static struct slice typed_name(struct sheet_table *t, const struct sheet_row *row,
                               enum colour colour, struct slice written)
{
    struct slice name = name_without_mark(written);
    struct slice first = header_cell(&t->header, row, ROLE_WHITE_FIRST_NAME + colour);
    struct buffer *whole = &t->games.names[colour];

    if (name.len < written.len && !t->games.has_noted_mark) {
        sheet_table_report(t, SEVERITY_NOTE, FINDING_MERGED_NAMES, row->line, MSG_SHEET_NAME_MARK,
                           written, name);
        t->games.has_noted_mark = true;
    }
    if (first.len == 0)
        return name;
    buffer_clear(whole);
    buffer_add(whole, name);
    buffer_add_string(whole, name.len ? ", " : "");
    buffer_add(whole, name_without_mark(first));
    return buffer_slice(whole);
}

/* A column without a heading is named as unread once it holds anything but titles. */
static struct slice title_of(struct sheet_table *t, const struct sheet_row *row, enum colour colour)
{
    size_t column = t->games.layout.title_columns[colour];
    struct slice text = sheet_row_get(row, column);

    if (text.len == 0)
        return header_cell(&t->header, row, ROLE_WHITE_TITLE + colour);
    if (cell_title_kind(text) == TITLE_KIND_CHESS)
        return text;
    t->header.of[column].is_accounted = false;
    return (struct slice){0};
}

static void read_player(struct sheet_table *t, const struct sheet_row *row, enum colour colour,
                        struct reported_player *player)
{
    const struct sheet_header *h = &t->header;
    enum column_role rating_role =
        either_role(t, row, ROLE_WHITE_RATING + colour, ROLE_WHITE_OTHER_RATING + colour);
    struct slice rating = header_cell(h, row, rating_role);

    if (!header_is_ours(h))
        player->name = typed_name(t, row, colour, player->name);
    player->id = header_cell(
        h, row, either_role(t, row, ROLE_WHITE_ID + colour, ROLE_WHITE_DRAUGHTS_ID + colour));
    player->title = title_of(t, row, colour);
    player->federation = header_cell(
        h, row, either_role(t, row, ROLE_WHITE_FEDERATION + colour, ROLE_WHITE_COUNTRY + colour));
    player->team = header_cell(h, row, ROLE_WHITE_TEAM + colour);
    if (header_is_ours(h))
        cell_to_int(rating, GAME_CELL_MAX_NUMBER, &player->rating);
    else if (rating.len && !cell_to_rating(rating, &player->rating))
        game_cell_warn(t, row, rating_role, MSG_SHEET_EXPECTED_RATING);
}

/* False if a side has nothing but a number that is not understood: that is no bye. */
static bool report_bad_number(struct sheet_table *t, const struct sheet_row *row,
                              const struct game_report *game, enum colour colour)
{
    if (game->players[colour].name.len) {
        game_cell_warn(t, row, ROLE_WHITE_NUMBER + colour, MSG_SHEET_EXPECTED_NUMBER);
        return true;
    }
    sheet_table_report(t, SEVERITY_ERROR, FINDING_BAD_SHEET, row->line, MSG_SHEET_NO_SUCH_NUMBER,
                       header_cell(&t->header, row, ROLE_WHITE_NUMBER + colour));
    return false;
}

static void warn_of_numbers_in_names(struct sheet_table *t, const struct sheet_row *row,
                                     struct slice white, struct slice black)
{
    if (t->games.has_noted_numbers || header_is_ours(&t->header) || !name_ends_in_number(white) ||
        !name_ends_in_number(black))
        return;
    sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_SHEET, row->line,
                       MSG_SHEET_NUMBERS_IN_NAMES, white, black);
    t->games.has_noted_numbers = true;
}

bool game_players_read(struct sheet_table *t, const struct sheet_row *row,
                       const bool has_number[COLOUR_COUNT], struct game_report *game)
{
    bool is_usable = true;

    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        is_usable &= has_number[colour] || report_bad_number(t, row, game, colour);
        read_player(t, row, colour, &game->players[colour]);
    }
    warn_of_numbers_in_names(t, row, game->players[WHITE].name, game->players[BLACK].name);
    return is_usable;
}

static void exchange_sides(struct game_report *game)
{
    const struct game_report was = *game;

    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        game->players[colour] = was.players[colour_other(colour)];
        game->points[colour] = was.points[colour_other(colour)];
    }
    game->outcome.result = result_reversed(was.outcome.result);
}

void game_players_take_colours(struct sheet_table *t, const struct sheet_row *row,
                               bool is_team_board, struct game_report *game)
{
    enum colour_evidence evidence = t->games.layout.colours;

    t->games.has_swapped_sides = false;
    if (evidence == COLOURS_HEADED)
        return;

    struct slice colour = header_cell(&t->header, row, ROLE_COLOUR);
    if (heading_is_one_of(colour, "b|black|s|schwarz|ч|чёрные|чёрный")) {
        exchange_sides(game);
        t->games.has_swapped_sides = true;
    } else if (!heading_is_one_of(colour, "w|white|weiß|б|белые|белый")) {
        game->lacks_colours =
            evidence == COLOURS_UNKNOWN || is_team_board || header_has(&t->header, ROLE_COLOUR);
        if (!cell_says_none(colour))
            game_cell_warn(t, row, ROLE_COLOUR, MSG_SHEET_EXPECTED_COLOUR);
    }
}
