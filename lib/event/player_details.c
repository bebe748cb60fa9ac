#include "lib/event/player_details.h"

#include "lib/base/date.h"
#include "lib/base/text.h"
#include "lib/players/player_field.h"

static const char *copy_text(struct event *event, const char *text)
{
    return event_text(event, text, strlen(text));
}

void player_details_copy(struct event *event, struct player *to, const struct player *from)
{
    to->name = copy_text(event, from->name);
    to->title = copy_text(event, from->title);
    to->federation = copy_text(event, from->federation);
    to->id = copy_text(event, from->id);
    to->born = copy_text(event, from->born);
    to->club = copy_text(event, from->club);
    to->national_id = from->national_id ? copy_text(event, from->national_id) : NULL;
    to->fields = from->fields ? copy_text(event, from->fields) : NULL;
    to->rating = from->rating;
    to->national_rating = from->national_rating;
    to->sex = from->sex;
    to->k_factor = from->k_factor;
    player_details_respell_birth(event, to);
}

static void add_field(struct buffer *out, struct slice key, struct slice value)
{
    size_t start = out->len;

    text_add_printable(out, key);
    for (size_t i = start; i < out->len; i++)
        if (out->data[i] == '=')
            out->data[i] = ' ';
    buffer_add_char(out, '=');
    text_add_printable(out, value);
    buffer_add_char(out, '\n');
}

void player_details_set_field(struct event *event, struct player *player, struct slice key,
                              struct slice value)
{
    struct slice rest = slice_of(player->fields);
    struct buffer text = {0};

    for (struct player_field field; player_field_next(&rest, &field);)
        if (!player_field_keys_equal(field.key, key))
            add_field(&text, field.key, field.value);
    if (value.len)
        add_field(&text, key, value);
    player->fields = text.len ? event_text(event, text.data, text.len) : NULL;
    event->failed |= text.failed;
    buffer_free(&text);
}

static bool read_birth(const struct player *player, struct date *out)
{
    struct slice text = slice_of(player->born);

    return date_parse(text, out) && !date_is_ambiguous(text, DATE_ORDER_UNKNOWN);
}

void player_details_respell_birth(struct event *event, struct player *player)
{
    struct buffer text = {0};
    struct date date;

    if (!read_birth(player, &date))
        return;
    date_write_report(date, &text);
    player->born = event_text(event, buffer_string(&text), text.len);
    event->failed |= text.failed;
    buffer_free(&text);
}

bool player_details_same_birth(const struct player *a, const struct player *b)
{
    struct date x, y;

    if (!date_parse(slice_of(a->born), &x) || !date_parse(slice_of(b->born), &y))
        return strcmp(a->born, b->born) == 0;
    /* A date such as 03/04/2012 gives only its year. */
    return read_birth(a, &x) && read_birth(b, &y) ? date_compare(x, y) == 0 : x.year == y.year;
}
