/* Reads the rows of a list of players into an event, and warns of likely slips in the list. */
#include <stdio.h>

#include "formats/sheet/table.h"
#include "lib/base/array.h"
#include "lib/base/intern.h"
#include "lib/base/text.h"
#include "lib/players/name.h"

MESSAGE(MSG_SHEET_BAD_RATING,
        "{name}: '{text}' is no rating; leave the cell empty for an unrated player");
MESSAGE(MSG_SHEET_BAD_SEX, "{name}: the sex '{text}' is not understood; write m or w");
MESSAGE(MSG_SHEET_BAD_BIRTH_DATE,
        "{name}: the birth date '{text}' is not understood; write it as 2012-05-31 or 2012");
MESSAGE(MSG_SHEET_ROW_WITHOUT_PLAYER, "the row names no player, and is passed over");
MESSAGE(MSG_SHEET_POSSIBLE_REMARK,
        "'{text}' stands alone under a gap, and is entered as a player; take it out if it is a "
        "remark");
MESSAGE(MSG_SHEET_RATINGS_UNREAD,
        "no ratings are read; head their column with the one word 'rating'");
MESSAGE(MSG_SHEET_RATINGS_LIKE_PLACES,
        "the ratings run from 1 to {highest}, so the last of them counts as the best; if they "
        "are places, head their column 'place'");
MESSAGE(MSG_SHEET_ID_TWICE,
        "the id {id} of {name} is on the list twice, and counts as two players");
MESSAGE(MSG_SHEET_NAME_TWICE, "{name} is on the list twice, and counts as two players");

/* Whether `text` is one of `words`, which stand between bars, whatever its case and accents. */
static bool is_one_of(struct slice text, const char *words)
{
    uint64_t key = name_keys(text).of[NAME_LETTERS];
    struct slice rest = slice_of(words), word;

    while (slice_split(&rest, '|', &word)) {
        if (name_keys(word).of[NAME_LETTERS] == key)
            return true;
    }
    return false;
}

/* Adds the words of `text` with one space between them. */
static void add_tidy(struct buffer *out, struct slice text)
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

static const char *store_text(struct sheet_table *t, struct slice text)
{
    buffer_clear(&t->list.name);
    if (!name_is_unknown(text))
        add_tidy(&t->list.name, text);
    return event_text(t->target->players, buffer_string(&t->list.name), t->list.name.len);
}

/* "Name" is the surname beside "Vorname", and "Имя" the given name beside "Фамилия". */
static void read_name(struct sheet_table *t, const struct sheet_row *row)
{
    const struct sheet_header *h = &t->header;
    struct slice name = header_cell(h, row, ROLE_NAME);
    struct slice last = header_cell(h, row, ROLE_LAST_NAME);
    struct slice first = header_cell(h, row, ROLE_FIRST_NAME);
    bool has_both = header_has(h, ROLE_LAST_NAME) && header_has(h, ROLE_FIRST_NAME);
    int number;

    if (header_has(h, ROLE_LAST_NAME) && !has_both)
        first = name;
    else if (!has_both || (last.len == 0 && first.len == 0))
        last = name;

    /* A column "Player" beside "Name" may hold the number. */
    struct slice full = header_cell(h, row, ROLE_FULL_NAME);
    if (full.len && !(last.len && cell_to_int(full, INT32_MAX, &number))) {
        last = full;
        first = (struct slice){0};
    }
    buffer_clear(&t->list.name);
    add_tidy(&t->list.name, last);
    if (last.len && first.len)
        buffer_add_string(&t->list.name, ", ");
    add_tidy(&t->list.name, first);
}

static int read_rating(struct sheet_table *t, const struct sheet_row *row, const char *name)
{
    struct slice text = header_cell(&t->header, row, ROLE_RATING), number = text;
    int rating = 0;

    if (name_is_unknown(text) ||
        is_one_of(text,
                  "—|–|unrated|unr|none|null|n/a|#n/a|na|nr|nc|б/р|бр|нет|ohne|keine|sin elo"))
        return 0;
    /* A French list marks the kind of rating, 1850F, and a German one its index, 1850-45. */
    if (ascii_is_letter(text.data[text.len - 1]))
        number = slice_trim(slice_take(text, text.len - 1));
    else if (text.len > 4 && slice_find(slice_drop(text, 3), "-"))
        number = slice_trim(slice_between(text.data, slice_find(slice_drop(text, 3), "-")));
    if (row->spans[t->header.columns[ROLE_RATING]].is_date ||
        !cell_to_int(number, EVENT_MAX_RATING, &rating))
        sheet_table_report(t, SEVERITY_FATAL, FINDING_BAD_SHEET, row->line, MSG_SHEET_BAD_RATING,
                           name, text);
    return rating;
}

static char read_sex(struct sheet_table *t, const struct sheet_row *row, const char *name)
{
    struct slice text = header_cell(&t->header, row, ROLE_SEX);

    if (name_is_unknown(text))
        return 0;
    if (is_one_of(text, "w|f|female|woman|girl|ж|жен|женский|д|девочка|weiblich|frau|femme|féminin|"
                        "fille|mujer|femenino"))
        return 'w';
    t->list.men_are_h |= slice_is_caseless(text, "h");
    if (slice_is_caseless(text, "m"))
        return 'M';
    if (is_one_of(text, "h|male|man|boy|м|муж|мужской|мальчик|männlich|mann|homme|masculin|garçon|"
                        "hombre|masculino|varón"))
        return 'm';
    sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_SHEET, row->line, MSG_SHEET_BAD_SEX, name,
                       text);
    return 0;
}

static const char *read_born(struct sheet_table *t, const struct sheet_row *row, const char *name)
{
    struct slice text = header_cell(&t->header, row, ROLE_BORN);
    struct date date;
    char year[16];
    int number;

    if (cell_to_int(text, EVENT_MAX_RATING, &number)) {
        snprintf(year, sizeof(year), "%d", number);
        text = slice_of(number ? year : "");
    }

    const char *born = store_text(t, text);
    if (*born && !date_parse(slice_of(born), &date))
        sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_DATE, row->line,
                           MSG_SHEET_BAD_BIRTH_DATE, name, born);
    return born;
}

static const char *read_id(struct sheet_table *t, const struct sheet_row *row)
{
    struct slice text = id_trim(header_cell(&t->header, row, ROLE_ID));
    char plain[16];
    int number;

    if (cell_to_int(text, INT32_MAX, &number)) {
        snprintf(plain, sizeof(plain), "%d", number);
        text = slice_of(plain);
    }
    return store_text(t, text);
}

/* A line under the list, such as "Total: 12", or one that only rules it off. */
static bool is_footer(struct sheet_table *t, const struct sheet_row *row)
{
    bool is_rule = strspn(buffer_string(&t->list.name), "`~=_*-. ") == t->list.name.len;
    struct slice name = buffer_slice(&t->list.name), rest = name, word = {0};

    slice_word(&rest, &word);
    if (slice_ends(word, ":"))
        word.len--;
    return is_rule || is_one_of(word, "total|totals|итого|всего|summe|gesamt") ||
           (sheet_row_filled(row) == 1 && (slice_find(name, ": ") || slice_starts(name, "#")));
}

void player_row_read(struct sheet_table *t, const struct sheet_row *row)
{
    struct event *event = t->target->players;

    read_name(t, row);
    if (t->list.name.len == 0 || is_footer(t, row)) {
        if (t->list.name.len || sheet_row_filled(row) > 1 ||
            header_cell(&t->header, row, ROLE_RATING).len)
            sheet_table_report(t, SEVERITY_WARNING, FINDING_SKIPPED_ROW, row->line,
                               MSG_SHEET_ROW_WITHOUT_PLAYER);
        return;
    }
    if (t->header.width > 1 && sheet_row_filled(row) == 1 && row->line > t->last_line + 1 &&
        event->player_count > t->first_player)
        sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_SHEET, row->line,
                           MSG_SHEET_POSSIBLE_REMARK, buffer_string(&t->list.name));

    struct player *player = event_add_player(event);
    if (player) {
        player->name = event_text(event, buffer_string(&t->list.name), t->list.name.len);
        player->rating = read_rating(t, row, player->name);
        player->sex = read_sex(t, row, player->name);
        player->born = read_born(t, row, player->name);
        player->id = read_id(t, row);
        player->title = store_text(t, header_cell(&t->header, row, ROLE_TITLE));
        player->federation = store_text(t, header_cell(&t->header, row, ROLE_FEDERATION));
        player->club = store_text(t, header_cell(&t->header, row, ROLE_CLUB));
        cell_to_int(header_cell(&t->header, row, ROLE_K_FACTOR), EVENT_MAX_K_FACTOR,
                    &player->k_factor);
    }
    if (!player || event->failed || t->list.name.failed)
        sheet_table_out_of_memory(t, row->line);
}

static bool is_repeated(struct intern *seen, struct slice key)
{
    size_t known = seen->count;

    return intern_add(seen, key) != INTERN_NONE && seen->count == known;
}

/* Ratings decide the starting numbers, so a doubt about them is one about every pairing. */
static void warn_of_suspect_ratings(struct sheet_table *t)
{
    const struct event *event = t->target->players;
    int lowest = EVENT_MAX_RATING, highest = 0;

    for (size_t i = t->first_player; i < event->player_count; i++) {
        int rating = event->players[i].rating;

        lowest = rating ? MIN(lowest, rating) : lowest;
        highest = MAX(highest, rating);
    }
    if (t->header.has_unread_ratings)
        sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_SHEET, 0, MSG_SHEET_RATINGS_UNREAD);
    else if (lowest == 1 && highest > 1 && (size_t)highest <= event->player_count - t->first_player)
        sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_SHEET, 0, MSG_SHEET_RATINGS_LIKE_PLACES,
                           highest);
}

void player_list_end(struct sheet_table *t)
{
    struct event *event = t->target->players;
    struct intern ids = {0}, names = {0};

    for (size_t i = t->first_player; i < event->player_count; i++) {
        struct player *player = &event->players[i];
        uint64_t key = name_keys(slice_of(player->name)).of[NAME_WORDS];
        bool namesake = is_repeated(&names, (struct slice){(const char *)&key, sizeof(key)});

        if (player->sex == 'M')
            player->sex = t->list.men_are_h ? 'w' : 'm';
        if (*player->id && is_repeated(&ids, slice_of(player->id)))
            sheet_table_report(t, SEVERITY_WARNING, FINDING_NAMESAKES, 0, MSG_SHEET_ID_TWICE,
                               player->id, player->name);
        else if (namesake && !*player->id)
            sheet_table_report(t, SEVERITY_WARNING, FINDING_NAMESAKES, 0, MSG_SHEET_NAME_TWICE,
                               player->name);
    }
    warn_of_suspect_ratings(t);
    intern_free(&ids);
    intern_free(&names);
}

void player_list_free(struct player_list *list)
{
    buffer_free(&list->name);
}

void player_list_read_details(struct sheet_table *t)
{
    buffer_clear(&t->list.name);
}
