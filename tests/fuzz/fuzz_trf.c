/* Any bytes may be read as a report. What is read must be written, read back, checked and paired.
 */
#include "formats/render/pairing/explanation_text.h"
#include "formats/render/pairing/report.h"
#include "formats/trf/trf.h"
#include "lib/base/array.h"
#include "lib/pairing/check.h"
#include "lib/pairing/pairing.h"
#include "lib/pairing/team_view.h"
#include "tests/fuzz/require.h"

enum {
    MAX_ROUNDS_CHECKED = 4
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A blank in a paired round is written as an absence. */
static bool is_same_entry(struct event_entry was, struct event_entry is)
{
    return was.opponent == is.opponent && was.seat == is.seat &&
           (was.kind == is.kind || (was.kind == ENTRY_BLANK && is.kind == ENTRY_ZERO_BYE));
}

static void write_and_read_back(const struct event *event)
{
    struct buffer text = {0};

    require(trf_write(event, &text, NULL));

    struct event *again = trf_read(buffer_slice(&text), NULL);
    require(again && again->player_count == event->player_count);
    for (size_t i = 0; i < event->player_count; i++)
        for (int round = 1; round <= event_last_entry(event, event->players[i].number); round++)
            require(is_same_entry(event_entry(event, event->players[i].number, round),
                                  event_entry(again, again->players[i].number, round)));
    event_free(again);
    buffer_free(&text);
}

static void look_at_rounds(const struct event *event)
{
    int rounds = MIN(event_paired_rounds(event), MAX_ROUNDS_CHECKED);
    struct buffer text = {0};
    struct team_view view;
    const struct event *paired = team_view_competitors(&view, event);

    require(paired);
    for (int round = 1;
         round <= rounds && paired->player_count && pairing_knows_system(event, NULL); round++) {
        struct round_check check;

        require(check_round(paired, round, &check));
        round_check_free(&check);
        explanation_text_write(paired, round, &paired->players[0], &catalogue_english, false,
                               &text);
    }
    team_view_free(&view);

    struct pairing_report report = {event,       1, rounds, FORMAT_HTML, &catalogue_english,
                                    LIST_BY_NAME};
    require(pairing_report_write(&report, &text, NULL));
    report.order = LIST_BY_BOARD;
    require(pairing_report_write(&report, &text, NULL));
    buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct slice bytes = {(const char *)data, size};
    /* An event of a newer format is never written. */
    struct event *event = trf_knows_format(trf_format(bytes), NULL) ? trf_read(bytes, NULL) : NULL;

    if (!event)
        return 0;
    write_and_read_back(event);
    look_at_rounds(event);
    if (pairing_next(event, NULL, 0, NULL))
        write_and_read_back(event);
    event_free(event);
    return 0;
}
