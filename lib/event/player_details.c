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

/* `value` is NULL to take the field away. */
static void replace_field(struct event *event, struct player *player, struct slice key,
                          const struct slice *value)
{
    struct slice rest = slice_of(player->fields);
    struct buffer text = {0};

    for (struct player_field field; player_field_next(&rest, &field);)
        if (!player_field_keys_equal(field.key, key))
            add_field(&text, field.key, field.value);
    if (value)
        add_field(&text, key, *value);
    player->fields = text.len ? event_text(event, text.data, text.len) : NULL;
    event->failed |= text.failed;
    buffer_free(&text);
}

void player_details_set_field(struct event *event, struct player *player, struct slice key,
                              struct slice value)
{
    replace_field(event, player, key, value.len || player_field_may_mean_club(key) ? &value : NULL);
}

void player_details_remove_field(struct event *event, struct player *player, struct slice key)
{
    replace_field(event, player, key, NULL);
}

bool player_details_add_club_fields(struct event *event, struct player *to,
                                    const struct player *from)
{
    struct slice rest = slice_of(from->fields);
    bool has_added = false;

    for (struct player_field field; player_field_next(&rest, &field);) {
        if (!player_field_may_mean_club(field.key) || player_has_field(to, field.key))
            continue;
        player_details_set_field(event, to, field.key, SLICE(""));
        has_added = true;
    }
    return has_added;
}

void player_details_share_club_fields(struct event *event, struct player *entrant)
{
    if (event->player_count == 0)
        return;
    player_details_add_club_fields(event, entrant, event->players);
    if (player_details_add_club_fields(event, event->players, entrant))
        for (size_t i = 1; i < event->player_count; i++)
            player_details_add_club_fields(event, &event->players[i], entrant);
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
