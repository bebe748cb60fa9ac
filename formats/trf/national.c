#include "formats/trf/national.h"

#include <stdio.h>

#include "formats/trf/layout.h"
#include "formats/trf/writer.h"

enum {
    CODE_LETTERS = 3,
    RATING_FIRST = 49,
    RATING_LAST = 52,
};

static int rating_in(const struct trf_line *line)
{
    int64_t rating;

    return slice_to_int(line_field(line, RATING_FIRST, RATING_LAST), 0, EVENT_MAX_RATING, &rating)
               ? (int)rating
               : 0;
}

static struct slice id_in(const struct trf_line *line)
{
    struct slice id = line_field(line, trf_text_fields[TRF_ID].first, trf_text_fields[TRF_ID].last);

    return slice_is(id, "0") ? SLICE("") : id;
}

bool trf_national_read(struct trf_reader *r, const struct trf_line *line, struct player *player)
{
    const struct trf_text_field *id_field = &trf_text_fields[TRF_ID];

    /* A line that has slipped sideways would give a part of each value. */
    if (player->has_national_record || line_letter(line, RATING_FIRST - 1) ||
        line_letter(line, RATING_LAST + 1) || line_letter(line, id_field->first - 1) ||
        line_letter(line, id_field->last + 1))
        return false;
    player->has_national_record = true;
    if (rating_in(line))
        player->national_rating = rating_in(line);
    if (id_in(line).len)
        player->national_id = reader_text(r, id_in(line));
    return true;
}

static bool id_fits(struct slice id)
{
    return trf_is_ascii(id) && trf_text_cut(&trf_text_fields[TRF_ID], id).len == id.len;
}

/* Replaces the columns from `first` to `last` of the one line in `text`. */
static void replace_field(struct buffer *text, int first, int last, struct slice value)
{
    struct buffer changed = {0};

    buffer_add_repeated(text, ' ', (size_t)last);

    const struct trf_line line = {buffer_slice(text)};
    buffer_add(&changed, slice_take(line.text, line.text.len - line_from(&line, first).len));
    buffer_printf(&changed, "%*.*s", last - first + 1, SLICE_ARG(value));
    buffer_add(&changed, line_from(&line, last + 1));
    changed.len = slice_trim(buffer_slice(&changed)).len;
    changed.failed |= text->failed;
    buffer_free(text);
    *text = changed;
}

void trf_national_update(struct slice text, const struct player *player, struct buffer *out)
{
    const struct trf_text_field *id_field = &trf_text_fields[TRF_ID];
    const struct trf_line line = {text};
    struct slice id = slice_of(player->national_id);
    char rating[16] = "";

    buffer_add(out, text);
    if (player->national_rating)
        snprintf(rating, sizeof(rating), "%d", player->national_rating);
    if (rating_in(&line) != player->national_rating)
        replace_field(out, RATING_FIRST, RATING_LAST, slice_of(rating));
    if (!slice_equal(id_in(&line), id))
        replace_field(out, id_field->first, id_field->last, id_fits(id) ? id : SLICE(""));
}

/* XX and BB begin the records of JaVaFo and bbpPairings. */
static bool is_federation_code(const char *text)
{
    return strlen(text) == CODE_LETTERS &&
           strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == CODE_LETTERS &&
           strncmp(text, "XX", 2) != 0 && strncmp(text, "BB", 2) != 0;
}

static bool lacks_record(const struct player *player)
{
    return (player->national_rating || player->national_id) && !player->has_national_record;
}

static bool fits_record(const struct event *event, const struct player *player)
{
    return is_federation_code(event->info[INFO_FEDERATION]) &&
           id_fits(slice_of(player->national_id));
}

bool trf_national_needs_own_records(const struct event *event, const struct player *player)
{
    if (player->has_national_record)
        return !id_fits(slice_of(player->national_id));
    return lacks_record(player) && !fits_record(event, player);
}

static bool keeps_ranking_method(const struct event *event)
{
    const struct trf_source *source = trf_source_of(event);

    for (size_t i = 0; i < source->kept_count; i++) {
        if (slice_starts(slice_of(source->kept[i].text), "172"))
            return true;
    }
    return false;
}

/* FIDON is by FIDE's rating, or else the national one. */
static const char *ranking_method(const struct event *event)
{
    for (size_t i = 1; i < event->player_count; i++) {
        if (player_seeding_rating(&event->players[i]) >
            player_seeding_rating(&event->players[i - 1]))
            return "OTHER";
    }
    return "FIDON";
}

void trf_national_write(const struct event *event, struct buffer *out)
{
    const char *code = event->info[INFO_FEDERATION];
    bool is_first = true;

    for (size_t i = 0; i < event->player_count; i++) {
        struct player national = event->players[i];

        if (!lacks_record(&national) || !fits_record(event, &national))
            continue;
        if (is_first && !keeps_ranking_method(event))
            buffer_printf(out, "172 %s %s\n", code, ranking_method(event));
        is_first = false;
        national.rating = national.national_rating;
        national.id = national.national_id ? national.national_id : "";
        trf_write_details(code, &national, out);
        buffer_add_char(out, '\n');
    }
}
