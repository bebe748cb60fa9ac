/* What a reader of sheets gives, as one text to compare. */
#ifndef TESTS_FORMATS_SHEET_READ_LOG_H
#define TESTS_FORMATS_SHEET_READ_LOG_H

#include "formats/sheet/sheet.h"
#include "tests/suites.h"

/* All that a sheet gave, in order: "[code line]" for a finding, "round:white result black|". */
static inline void note_finding(void *log, const struct finding *finding)
{
    buffer_printf(log, "[%s %zu]", finding_code_name(finding->code), finding->place.line);
}

static inline bool note_game(void *log, const struct game_report *game)
{
    const struct reported_player *white = &game->players[WHITE], *black = &game->players[BLACK];

    buffer_printf(log, "%.*s:%.*s%.0d %s %.*s%.0d|", SLICE_ARG(game->round), SLICE_ARG(white->name),
                  white->number,
                  entries_result_name(outcome_entry(game->outcome, WHITE),
                                      outcome_entry(game->outcome, BLACK)),
                  SLICE_ARG(black->name), black->number);
    return true;
}

static inline void assert_read(struct sheet_contents (*read)(struct slice,
                                                             const struct sheet_target *),
                               struct slice bytes, const char *expected)
{
    struct buffer log = {0};
    struct sink sink = {note_finding, &log};
    struct sheet_target target = {"sheet", &sink, event_new(), note_game, &log};

    read(bytes, &target);
    for (size_t i = 0; i < target.players->player_count; i++) {
        const struct player *p = &target.players->players[i];

        buffer_printf(&log, "%s/%d/%c/%s|", p->name, p->rating, p->sex ? p->sex : '-', p->born);
    }
    assert_slice(buffer_slice(&log), expected);
    event_free(target.players);
    buffer_free(&log);
}

#endif
