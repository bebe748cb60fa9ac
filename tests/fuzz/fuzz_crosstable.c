/* Crosstables in text. An event that is read must rank, and if whole, come back from its report. */
#include "formats/sheet/crosstable/crosstable_sheet.h"
#include "formats/sheet/crosstable_text.h"
#include "formats/trf/trf.h"
#include "lib/standings/standings.h"
#include "tests/fuzz/require.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool take_game(void *reported, const struct game_report *game)
{
    return reported_games_add(reported, game);
}

static void require_same_points(const struct event *event, const struct event *again)
{
    require(again && again->player_count == event->player_count);
    for (size_t i = 0; i < event->player_count; i++) {
        for (int round = 1; round <= event_paired_rounds(event); round++)
            require(event_round_points(event, &event->players[i], round) ==
                    event_round_points(again, &again->players[i], round));
    }
}

static bool take_event(void *context, const struct sheet_event *read)
{
    struct section_list sections = {0};
    struct standings standings = {0};
    struct buffer report = {0};

    (void)context;
    if (sections_add_event(&sections, read->event, &(struct section_options){0}))
        standings_add(&standings, sections.items, &(struct standings_options){0}, NULL);
    if (!read->missing_players && read->event->player_count &&
        trf_write(read->event, &report, NULL)) {
        struct event *again = trf_read(buffer_slice(&report), NULL);

        require_same_points(read->event, again);
        event_free(again);
    }
    buffer_free(&report);
    standings_free(&standings);
    section_list_free(&sections);
    event_free(read->event);
    return true;
}

/* The length picks what the table is read as: an event, a list or results. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct slice bytes = {(const char *)data, size};
    struct reported_games reported = {0};
    struct sheet_target target = {
        .input = "fuzz",
        .players = event_new(),
        .take_game = take_game,
        .context = &reported,
        .take_event = size % 8 > 1 ? take_event : NULL,
        .wants_crosstable_games = size % 8 == 0,
    };

    if (crosstable_text_sniff(bytes, NULL, &target))
        crosstable_text_read(bytes, NULL, &target);
    reported_games_free(&reported);
    event_free(target.players);
    return 0;
}
