/* Text sheets, all the way to a table. The bits of the length pick the options. */
#include "formats/io/encoding.h"
#include "formats/render/standings/report.h"
#include "formats/sheet/sheet.h"
#include "lib/standings/section_to_event.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool take_game(void *reported, const struct game_report *game)
{
    return reported_games_add(reported, game);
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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct reported_games reported = {.keep_all = size / 12 % 2};
    struct sheet_target target = {"fuzz", NULL, event_new(), take_game, &reported, "section"};
    struct buffer text = {0};

    encoding_recode((struct slice){(const char *)data, size}, NULL, &text);
    sheet_read_text(buffer_slice(&text), &target);
    for (size_t i = 0; i < target.players->player_count; i++)
        roster_list(&reported.roster, &target.players->players[i]);
    if (reported_games_resolve(&reported, NULL, NULL))
        rank_and_write(&reported, size);
    reported_games_free(&reported);
    event_free(target.players);
    buffer_free(&text);
    return 0;
}
