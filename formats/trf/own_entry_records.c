#include "formats/trf/own_entry_records.h"

#include "lib/base/text.h"
#include "lib/event/player_details.h"
#include "lib/event/round_start.h"
#include "lib/players/player_field.h"

MESSAGE(MSG_TRF_THE_SECTION_ORDER, "the section's place among the others");
MESSAGE(MSG_TRF_THE_FIRST_BOARD, "the first board");
MESSAGE(MSG_TRF_BAD_START,
        "expected a round, its day and perhaps its time, as in 2 2026-03-07 14:30");
MESSAGE(MSG_TRF_BAD_FIELD, "expected KEY=VALUE");

void own_read_section(const struct own_input *in)
{
    struct event *event = in->reader->event;
    struct slice rest = in->value;

    event->section_order =
        line_number(in->line, line_word(&rest), EVENT_MAX_SECTIONS, MSG_TRF_THE_SECTION_ORDER);
    event->info[INFO_SECTION] = reader_text(in->reader, slice_trim(rest));
}

void own_write_section(struct own_writer *w, struct own_line own)
{
    if (!*w->event->info[INFO_SECTION])
        return;
    own_line_start(w, own);
    buffer_printf(w->out, " %d ", w->event->section_order);
    text_add_printable(w->out, slice_of(w->event->info[INFO_SECTION]));
    buffer_add_char(w->out, '\n');
}

void own_read_first_board(const struct own_input *in)
{
    struct event *event = in->reader->event;
    struct slice rest = in->value;

    event->first_board =
        line_number(in->line, line_word(&rest), EVENT_MAX_FIRST_BOARD, MSG_TRF_THE_FIRST_BOARD);
    event->first_board_is_chosen = !slice_is(line_word(&rest), "follows");
}

void own_write_first_board(struct own_writer *w, struct own_line own)
{
    if (!w->event->first_board)
        return;
    own_line_start(w, own);
    buffer_printf(w->out, " %d%s\n", w->event->first_board,
                  w->event->first_board_is_chosen ? "" : " follows");
}

void own_read_field(const struct own_input *in)
{
    struct slice value = in->value, key = {0};

    slice_split(&value, '=', &key);
    if (!value.data || slice_trim(key).len == 0)
        line_fail(in->line, in->value.data, MSG_TRF_BAD_FIELD);
    else
        player_details_set_field(in->reader->event, in->own.player,
                                 slice_of(reader_text(in->reader, slice_trim(key))),
                                 slice_of(reader_text(in->reader, slice_trim(value))));
}

void own_write_fields(struct own_writer *w, struct own_line own)
{
    struct slice rest = slice_of(own.player->fields);

    for (struct player_field field; player_field_next(&rest, &field);)
        own_line_write_text(w, own, slice_between(field.key.data, slice_end(field.value)));
}

void own_read_checked_in(const struct own_input *in)
{
    struct slice rest = in->value;

    in->own.player->checked_in_round = line_round(in->line, line_word(&rest));
}

void own_write_checked_in(struct own_writer *w, struct own_line own)
{
    if (own.player->checked_in_round <= event_paired_rounds(w->event))
        return;
    own_line_start(w, own);
    buffer_printf(w->out, " %d\n", own.player->checked_in_round);
}

void own_read_start(const struct own_input *in)
{
    struct slice rest = in->value;
    int round = line_round(in->line, line_word(&rest));
    struct round_start start = {0};

    if (round && round_start_parse(rest, &start))
        event_set_round_start(in->reader->event, round, start);
    else
        line_fail(in->line, in->value.data, MSG_TRF_BAD_START);
}

void own_write_starts(struct own_writer *w, struct own_line own)
{
    for (size_t i = 0; i < w->event->start_count; i++) {
        if (!w->event->starts[i].day.day)
            continue;
        own_line_start(w, own);
        buffer_printf(w->out, " %zu %s\n", i + 1, round_start_text(w->event->starts[i]).text);
    }
}
