/* Text sheets, all the way to a table. The bits of the length pick the options. */
#include "formats/io/encoding.h"
#include "formats/render/standings/report.h"
#include "formats/sheet/sheet.h"
#include "lib/event_edit/game_import.h"
#include "lib/event_edit/league.h"
#include "lib/event_edit/squads.h"
#include "lib/pairing/pairing.h"
#include "lib/standings/section_to_event.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

struct sheet_rows {
    struct reported_games reported;
    struct match_reports matches;
};

static bool take_game(void *rows, const struct game_report *game)
{
    return reported_games_add(&((struct sheet_rows *)rows)->reported, game);
}

static bool take_match(void *rows, const struct match_report *match)
{
    return match_reports_add(&((struct sheet_rows *)rows)->matches, match);
}

static bool is_team(void *rows, struct slice name, bool is_under_home_or_away)
{
    (void)rows;
    return is_under_home_or_away || slice_starts(name, "Team");
}

static void write_all(const struct standings *standings, const struct reported_games *reported)
{
    static const enum format formats[] = {FORMAT_TEXT, FORMAT_JSON, FORMAT_HTML};
    const struct standings_table *first = standings->tables;
    struct standings_report report = {standings, reported, .catalogue = &catalogue_english,
                                      .ratings = true, .norms = true};
    struct buffer out = {0};
    struct finding why;

    for (size_t i = 0; i < 3; i++) {
        report.format = formats[i];
        report.crosstable = i != 1 && first->kind != STANDING_CLUBS;
        standings_write(&report, &out, &why);
    }
    report.format = FORMAT_TEXT;
    if (first->count && first->kind != STANDING_CLUBS) {
        standings_explain(&report, slice_of(standings_row(first, 0)->name), &out, &why);
        event_free(section_to_event(first->section, first->ranking, NULL));
    }
    buffer_free(&out);
}

static void rank_and_write(const struct reported_games *reported, size_t bits)
{
    static const char *const lists[] = {NULL, "DE,SB/C1,BH/M1,AOB,KS,PTP/U1400,APRO/U1400,FSOL"};
    struct section_options section_options = {scoring_for(NULL, NULL, SLICE(""))};
    section_options.match_points =
        (struct match_points){bits / 24 % 2, 2 * EVENT_POINT, EVENT_POINT, 0};

    struct standings_options options = {
        .kind = (enum standings_kind)(bits % 3),
        .tiebreaks = lists[bits / 3 % 2],
        .drops_leavers = bits / 6 % 2,
        .best = 2,
        .seeks_norms = true,
    };
    struct section_list sections = {0};
    struct standings standings = {0};
    bool ranked = sections_add_reported(&sections, reported, &section_options);

    for (size_t i = 0; ranked && i < sections.count; i++)
        ranked = standings_add(&standings, &sections.items[i], &options, NULL);
    if (ranked && standings.count)
        write_all(&standings, reported);
    standings_free(&standings);
    section_list_free(&sections);
}

static void make_league(const struct match_reports *matches)
{
    struct event *league = event_new();

    if (matches->count)
        league_fill(league, matches, NULL);
    event_free(league);
}

/* The rows as results of a knockout in stages, whose players are A to D. */
static void enter_in_knockout(struct slice text)
{
    static const char *const names[] = {"A", "B", "C", "D"};
    struct sheet_rows rows = {.reported.keep_all = true};
    struct event *event = event_new();
    struct import_options options = {scoring_for(NULL, NULL, SLICE("")),
                                     .enter_located = game_import, .has_matches = true};

    for (size_t i = 0; i < 4; i++)
        event_add_player(event)->name = names[i];
    event->matches.games = 2;
    stages_parse(SLICE("rapid,armageddon"), &event->matches.stages, NULL);
    pairing_system_set(event, pairing_system_named("knockout"));
    pairing_next(event, NULL, 0, NULL);
    sheet_read_text(text, &(struct sheet_target){"fuzz", .take_game = take_game, .context = &rows,
                                                 .match_games = 2});
    event_import_results(event, &rows.reported, &options, NULL);
    reported_games_free(&rows.reported);
    event_free(event);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct sheet_rows rows = {.reported.keep_all = size / 12 % 2};
    bool expects_teams = size / 48 % 2;
    struct sheet_target target = {"fuzz",
                                  NULL,
                                  event_new(),
                                  take_game,
                                  &rows,
                                  "section",
                                  .take_match = take_match,
                                  .is_team = expects_teams ? is_team : NULL,
                                  .reads_squads = expects_teams};
    struct buffer text = {0};

    encoding_recode((struct slice){(const char *)data, size}, NULL, &text);
    sheet_read_text(buffer_slice(&text), &target);
    for (size_t i = 0; i < target.players->player_count; i++)
        roster_list(&rows.reported.roster, &target.players->players[i]);
    if (reported_games_resolve(&rows.reported, NULL, NULL))
        rank_and_write(&rows.reported, size);
    make_league(&rows.matches);
    enter_in_knockout(buffer_slice(&text));
    reported_games_free(&rows.reported);
    match_reports_free(&rows.matches);
    if (expects_teams && target.players->player_count)
        squads_from_list(target.players, NULL);
    event_free(target.players);
    buffer_free(&text);
    return 0;
}
