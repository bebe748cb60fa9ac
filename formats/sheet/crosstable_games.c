#include "formats/sheet/crosstable_games.h"

#include <stdio.h>

#include "formats/sheet/crosstable/crosstable_sheet.h"

PLURAL_MESSAGE(MSG_CROSSTABLE_GAMES_LEFT_OUT,
               "this is only a part of an event: {count} opponent has no row, and those games are "
               "left out",
               "this is only a part of an event: {count} opponents have no row, and those games "
               "are left out");

static struct reported_player player_of(const struct sheet_event *read, int number)
{
    const struct player *player = event_player(read->event, number);

    return (struct reported_player){
        .name = slice_of(player->name),
        .id = slice_of(player->id),
        .number = read->lacks_numbers || player->stand_in ? 0 : number,
    };
}

static bool report_games(const struct sheet_event *read, const struct event_round *round,
                         struct game_report report, const struct sheet_target *target)
{
    for (size_t i = 0; i < round->game_count; i++) {
        const struct event_game *game = &round->games[i];

        report.players[WHITE] = player_of(read, game->players[WHITE]);
        report.players[BLACK] = player_of(read, game->players[BLACK]);
        report.lacks_colours = event_game_seat(game, WHITE) == SEAT_NONE;
        result_parse(slice_of(entries_result_name(game->kinds[WHITE], game->kinds[BLACK])),
                     &report.outcome);
        if (!report.players[WHITE].name.len || !report.players[BLACK].name.len ||
            (read->lacks_rounds && game->kinds[WHITE] == ENTRY_PENDING))
            continue;
        if (!target->take_game(target->context, &report))
            return false;
    }
    return true;
}

static bool report_byes(const struct sheet_event *read, const struct round_pairings *pairings,
                        struct game_report report, const struct sheet_target *target)
{
    report.players[BLACK].name = SLICE("bye");
    for (size_t i = 0; i < pairings->bye_count; i++) {
        const struct bye *bye = &pairings->byes[i];

        report.players[WHITE] = player_of(read, bye->competitor);
        report.outcome.result = bye->kind == ENTRY_HALF_BYE ? RESULT_DRAW : RESULT_WHITE_WINS;
        if (bye->kind != ENTRY_ZERO_BYE && !target->take_game(target->context, &report))
            return false;
    }
    return true;
}

bool crosstable_games_report(const struct sheet_event *read, const struct sheet_target *target)
{
    struct game_report report = {
        .scoring = scoring_for(target->rules, target->game, (struct slice){0}),
        .source = REPORT_SHEET,
        .origin = {target->input},
    };

    if (read->missing_players)
        sink_report(target->sink, SEVERITY_WARNING, FINDING_MISSING_DATA,
                    (struct place){.file = target->input}, MSG_CROSSTABLE_GAMES_LEFT_OUT,
                    read->missing_players);
    for (int number = 1; number <= (int)read->event->round_count; number++) {
        const struct event_round *round = event_round(read->event, number);
        char label[16];

        snprintf(label, sizeof(label), "%d", number);
        report.round = slice_of(read->lacks_rounds ? "" : label);
        if (!report_games(read, round, report, target) ||
            !report_byes(read, &round->of[COMPETITOR_PLAYER], report, target))
            return false;
    }
    return true;
}
