#include "formats/trf/own_apart_records.h"

#include "formats/trf/match_columns.h"
#include "lib/base/text.h"

MESSAGE(MSG_TRF_BAD_APART, "expected a last round and a column, in at most {limit} such records");
MESSAGE(MSG_TRF_THE_GROUP_COUNT, "the number of records");

void own_read_apart(const struct own_input *in)
{
    struct event *event = in->reader->event;
    struct slice rest = in->value;
    int last_round = line_round(in->line, line_word(&rest));

    if (slice_trim(rest).len == 0 || event->apart_count == EVENT_MAX_APART_RULES)
        line_fail(in->line, in->value.data, MSG_TRF_BAD_APART, EVENT_MAX_APART_RULES);
    else
        event->apart[event->apart_count++] =
            (struct apart_rule){reader_text(in->reader, slice_trim(rest)), last_round};
}

void own_write_apart(struct own_writer *w, struct own_line own)
{
    for (size_t i = 0; i < w->event->apart_count; i++) {
        own_line_start(w, own);
        buffer_printf(w->out, " %d ", w->event->apart[i].last_round);
        text_add_printable(w->out, slice_of(w->event->apart[i].column));
        buffer_add_char(w->out, '\n');
    }
}

/* The groups have been read, and still count in columns. */
void own_read_kept_apart(const struct own_input *in)
{
    struct event *event = in->reader->event;
    struct slice rest = in->value;
    int round = line_round(in->line, line_word(&rest));
    int count = line_number(in->line, line_word(&rest), INT16_MAX, MSG_TRF_THE_GROUP_COUNT);

    for (size_t i = event->forbidden_count; i > 0 && count > 0; i--) {
        struct forbidden_group *group = &event->forbidden[i - 1];

        if (group->first_round == trf_first_column(event, round) &&
            group->last_round == trf_last_column(event, round)) {
            group->follows_apart_rule = true;
            count--;
        }
    }
}

void own_write_kept_apart(struct own_writer *w, struct own_line own)
{
    int counts[EVENT_MAX_ROUNDS + 1] = {0};

    for (size_t i = 0; i < w->event->forbidden_count; i++)
        if (w->event->forbidden[i].follows_apart_rule)
            counts[w->event->forbidden[i].first_round]++;
    for (int round = 1; round <= EVENT_MAX_ROUNDS; round++) {
        if (!counts[round])
            continue;
        own_line_start(w, own);
        buffer_printf(w->out, " %d %d\n", round, counts[round]);
    }
}
