#include "formats/render/event/player_list.h"

#include <stdlib.h>

#include "formats/render/event/whole_table.h"
#include "lib/base/array.h"
#include "lib/base/catalogue.h"
#include "lib/players/name.h"
#include "lib/players/player_field.h"

MESSAGE(MSG_PLAYERS_TITLE, "Players");
PLURAL_MESSAGE(MSG_PLAYERS_COUNT, "{count} player", "{count:,} players");
MESSAGE(MSG_PLAYERS_SECTION, "Section");
MESSAGE(MSG_PLAYERS_NUMBER, "No");
MESSAGE(MSG_PLAYERS_NAME, "Name");
MESSAGE(MSG_PLAYERS_RATING, "Rating");
MESSAGE(MSG_PLAYERS_CHESS_TITLE, "Title");
MESSAGE(MSG_PLAYERS_FEDERATION, "Fed");
MESSAGE(MSG_PLAYERS_ID, "Id");
MESSAGE(MSG_PLAYERS_SEX, "Sex");
MESSAGE(MSG_PLAYERS_BORN, "Born");
MESSAGE(MSG_PLAYERS_CLUB, "Club");
MESSAGE(MSG_PLAYERS_K_FACTOR, "K");
MESSAGE(MSG_PLAYERS_NATIONAL_RATING, "National");
MESSAGE(MSG_PLAYERS_NATIONAL_ID, "National id");
MESSAGE(MSG_PLAYERS_FIXED_BOARD, "Board");
MESSAGE(MSG_PLAYERS_CHECKED_IN, "Checked in");
MESSAGE(MSG_PLAYERS_BYES, "Byes");
MESSAGE(MSG_PLAYERS_WITHDRAWN, "Out from");

enum player_list_column {
    SECTION,
    NUMBER,
    NAME,
    RATING,
    TITLE,
    FEDERATION,
    ID,
    SEX,
    BORN,
    CLUB,
    K_FACTOR,
    NATIONAL_RATING,
    NATIONAL_ID,
    FIXED_BOARD,
    BYES,
    WITHDRAWN,
    CHECKED_IN,
    OWN_COLUMN_COUNT,
    MAX_COLUMNS = OWN_COLUMN_COUNT + 48,
};

static const struct column own_columns[OWN_COLUMN_COUNT] = {
    [SECTION] = {"section", .heading = MSG_PLAYERS_SECTION},
    [NUMBER] = {"no", COLUMN_NUMBER, .heading = MSG_PLAYERS_NUMBER},
    [NAME] = {"name", .heading = MSG_PLAYERS_NAME},
    [RATING] = {"rating", COLUMN_NUMBER, .heading = MSG_PLAYERS_RATING},
    [TITLE] = {"title", .heading = MSG_PLAYERS_CHESS_TITLE},
    [FEDERATION] = {"federation", .heading = MSG_PLAYERS_FEDERATION},
    [ID] = {"id", .heading = MSG_PLAYERS_ID},
    [SEX] = {"sex", .heading = MSG_PLAYERS_SEX},
    [BORN] = {"born", .heading = MSG_PLAYERS_BORN},
    [CLUB] = {"club", .heading = MSG_PLAYERS_CLUB},
    [K_FACTOR] = {"k", COLUMN_NUMBER, .heading = MSG_PLAYERS_K_FACTOR},
    [NATIONAL_RATING] = {"national_rating", COLUMN_NUMBER, .heading = MSG_PLAYERS_NATIONAL_RATING},
    [NATIONAL_ID] = {"national_id", .heading = MSG_PLAYERS_NATIONAL_ID},
    [FIXED_BOARD] = {"fixed_board", COLUMN_NUMBER, .heading = MSG_PLAYERS_FIXED_BOARD},
    [BYES] = {"byes", .heading = MSG_PLAYERS_BYES},
    [CHECKED_IN] = {"checked_in", COLUMN_NUMBER, .heading = MSG_PLAYERS_CHECKED_IN},
    [WITHDRAWN] = {"withdrawn", COLUMN_NUMBER, .heading = MSG_PLAYERS_WITHDRAWN},
};

struct listed_columns {
    struct column items[MAX_COLUMNS];
    struct buffer names[MAX_COLUMNS]; /* of those that are fields */
    size_t count;
    const struct event *const *sections;
};

static bool has_column(const struct listed_columns *columns, struct slice key)
{
    for (size_t i = 0; i < columns->count; i++)
        if (player_field_keys_equal(slice_of(columns->items[i].name), key))
            return true;
    return false;
}

static void add_field_columns(struct listed_columns *columns, const struct player *player)
{
    struct slice rest = slice_of(player->fields);

    for (struct player_field field;
         columns->count < MAX_COLUMNS && player_field_next(&rest, &field);) {
        struct buffer *name = &columns->names[columns->count];

        if (has_column(columns, field.key) || name_letters(field.key) == 0)
            continue;
        name_add_folded(name, field.key);
        for (size_t i = 0; i < name->len; i++)
            if (name->data[i] == ' ')
                name->data[i] = '_';
        columns->items[columns->count++] = (struct column){buffer_string(name)};
    }
}

static void set_unless_zero(struct row *row, size_t column, int value)
{
    if (value)
        row_int(row, column, value);
}

/* As `bye` takes them: "2:half 4:zero". */
static void write_byes(const struct event *event, const struct player *player, struct buffer *out)
{
    static const char *const words[ENTRY_KIND_COUNT] = {
        [ENTRY_FULL_BYE] = "full", [ENTRY_HALF_BYE] = "half", [ENTRY_ZERO_BYE] = "zero"};
    int last = player->withdrawn_from ? player->withdrawn_from - 1
                                      : event_last_entry(event, player->number);

    for (int round = 1, count = 0; round <= last; round++) {
        const char *word = words[event_entry(event, player->number, round).kind];

        if (word)
            buffer_printf(out, "%s%d:%s", count++ ? " " : "", round, word);
    }
}

static void fill_row(struct row *row, const struct listed_columns *columns,
                     const struct event *event, const struct player *player)
{
    row_string(row, SECTION, event->info[INFO_SECTION]);
    row_int(row, NUMBER, player->number);
    row_string(row, NAME, player->name);
    set_unless_zero(row, RATING, player->rating);
    row_string(row, TITLE, player->title);
    row_string(row, FEDERATION, player->federation);
    row_text(row, ID, id_trim(slice_of(player->id)));
    row_text(row, SEX, (struct slice){&player->sex, player->sex != 0});
    row_string(row, BORN, player->born);
    row_string(row, CLUB, player->club);
    set_unless_zero(row, K_FACTOR, player->k_factor);
    set_unless_zero(row, NATIONAL_RATING, player->national_rating);
    row_text(row, NATIONAL_ID, slice_of(player->national_id));
    set_unless_zero(row, FIXED_BOARD, player->fixed_board);
    write_byes(event, player, row_cell(row, BYES));
    if (player->checked_in_round > event_paired_rounds(event))
        row_int(row, CHECKED_IN, player->checked_in_round);
    set_unless_zero(row, WITHDRAWN, player->withdrawn_from);
    for (size_t i = OWN_COLUMN_COUNT; i < columns->count; i++)
        row_text(row, i, player_column(player, slice_of(columns->items[i].name)));
}

static void fill_listed(struct row *row, size_t index, const void *context)
{
    const struct listed_columns *columns = context;
    const struct event *const *section = columns->sections;

    for (; index >= (*section)->player_count; section++)
        index -= (*section)->player_count;
    fill_row(row, columns, *section, &(*section)->players[index]);
}

bool player_list_write(struct document *document, const struct event *const *sections, size_t count,
                       const char *fields, struct finding *why)
{
    struct listed_columns *columns = calloc(1, sizeof(*columns));

    if (!columns)
        return finding_out_of_memory(why);
    memcpy(columns->items, own_columns, sizeof(own_columns));
    columns->count = OWN_COLUMN_COUNT;
    for (size_t i = 0; i < count; i++)
        for (size_t k = 0; k < sections[i]->player_count; k++)
            add_field_columns(columns, &sections[i]->players[k]);
    document->title = slice_of(sections[0]->info[INFO_NAME]);
    document_begin(document);
    document_start_sheet(document, MSG_PLAYERS_TITLE);
    document_add_caption(document, CAPTION_TITLE, MSG_VERBATIM, document->title);

    struct whole_table table = {columns->items, columns->count, fields, 0, fill_listed, columns};
    columns->sections = sections;
    for (size_t i = 0; i < count; i++)
        table.row_count += sections[i]->player_count;

    bool ok = whole_table_write(document, &table, why);
    document_add_caption(document, CAPTION_SUMMARY, MSG_PLAYERS_COUNT, table.row_count);
    ok = document_end(document, ok ? why : NULL) && ok;
    for (size_t i = 0; i < MAX_COLUMNS; i++) {
        document->out->failed |= columns->names[i].failed;
        buffer_free(&columns->names[i]);
    }
    free(columns);
    return ok;
}
