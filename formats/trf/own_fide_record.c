#include "formats/trf/own_fide_record.h"

MESSAGE(MSG_TRF_NO_FIDE_EXIT_CAUSE, "expected a round, and why the event left FIDE mode");

void own_read_fide_exit(const struct own_input *in)
{
    struct slice rest = in->value;
    int round = line_round(in->line, line_word(&rest));

    if (slice_trim(rest).len == 0)
        line_fail(in->line, in->value.data, MSG_TRF_NO_FIDE_EXIT_CAUSE);
    in->reader->event->fide_exit =
        (struct fide_exit){round, reader_text(in->reader, slice_trim(rest))};
}

void own_write_fide_exit(struct own_writer *w, struct own_line own)
{
    if (!w->event->fide_exit.round)
        return;
    own.round = w->event->fide_exit.round;
    own_line_write_text(w, own, slice_of(w->event->fide_exit.cause));
}
