/* The records of team events. */
#include "formats/trf/reader.h"

MESSAGE(MSG_TRF_THE_STRENGTH, "the strength");
MESSAGE(MSG_TRF_THE_GAME_POINTS, "the game points");
MESSAGE(MSG_TRF_BAD_TEAM_FORFEIT, "a forfeited match is +-, -+ or --");
MESSAGE(MSG_TRF_BAD_MATCH_POINT_KEY, "expected TW, TD or TL, and its points");

/* A name padded by bytes leaves the numbers after it short of their columns. */
static void choose_columns(struct trf_line *line, int number_end)
{
    if (line_letter(line, number_end) && !line_letter(line, number_end + 1))
        return;
    line->by_bytes = true;
    line->by_bytes = line_letter(line, number_end) && !line_letter(line, number_end + 1);
}

void trf_read_team(struct trf_reader *r, struct trf_line *line)
{
    struct event_team *team = event_add_team(r->event);

    if (!team)
        return;
    choose_columns(line, line_is_blank(line, 72, LINE_END) && line_letter(line, 67) ? 67 : 77);
    team->number = line_team_number(line, line_field(line, 5, 7));
    line_expect_blank(line, line_field(line, 8, 8));
    team->name = reader_text(r, line_field(line, 9, 40));
    team->short_name = reader_text(r, line_field(line, 42, 46));
    team->strength = line_number(line, line_field(line, 48, 53), 999999, MSG_TRF_THE_STRENGTH);
    team->match_points = line_points(line, line_field(line, 55, 60), MSG_TRF_THE_MATCH_POINTS);
    team->game_points = line_points(line, line_field(line, 62, 67), MSG_TRF_THE_GAME_POINTS);
    team->rank = line_number(line, line_field(line, 69, 71), TRF_MAX_TEAMS, MSG_TRF_THE_RANK);
    reader_numbers(r, line, line_from(line, 73), &team->players);
}

void trf_read_old_team(struct trf_reader *r, struct trf_line *line)
{
    /* Beside the newer records these say nothing new, and the writer makes them again. */
    if ((r->event->team_count && !r->event->teams_are_clubs) || line_is_blank(line, 4, LINE_END))
        return;

    struct event_team *team = event_add_team(r->event);
    if (!team)
        return;
    r->event->teams_are_clubs = true;
    choose_columns(line, 40);
    team->name = reader_text(r, line_field(line, 5, 36));
    reader_numbers(r, line, line_from(line, 37), &team->players);
}

void trf_read_lineup(struct trf_reader *r, struct trf_line *line)
{
    struct slice words = line_from(line, 4);

    if (slice_trim(words).len == 0)
        return;

    int round = line_round(line, line_word(&words));
    int team = line_team_number(line, line_word(&words));
    int opponent = line_team_number(line, line_word(&words));
    struct number_list *players = event_add_lineup(r->event, round, team, opponent);
    if (players)
        reader_numbers(r, line, words, players);
}

void trf_read_team_byes(struct trf_reader *r, struct trf_line *line)
{
    struct team_points *points = &r->event->team_points;
    struct slice match_points = line_field(line, 5, 8), game_points = line_field(line, 9, 13);
    struct trf_line cell = {.text = line_from(line, 14)};

    points->bye_match = line_points(line, match_points, MSG_TRF_THE_MATCH_POINTS);
    points->bye_game = line_points(line, game_points, MSG_TRF_THE_GAME_POINTS);
    points->has_bye_match = match_points.len > 0;
    points->has_bye_game = game_points.len > 0;
    for (int round = 1; round <= EVENT_MAX_ROUNDS && slice_trim(cell.text).len; round++) {
        int team = line_team_number(line, line_field(&cell, 1, 4));

        line_expect_end(line, &cell, 4, 8);
        if (team)
            event_add_team_bye(r->event, round, (struct bye){team, ENTRY_PAIRING_BYE});
        cell.text = line_from(&cell, 5);
    }
}

void trf_read_team_forfeit(struct trf_reader *r, struct trf_line *line)
{
    struct slice words = line_from(line, 4), result = line_word(&words);
    const bool won[COLOUR_COUNT] = {slice_is(result, "+-"), slice_is(result, "-+")};
    int teams[COLOUR_COUNT];

    if (result.len == 0)
        return;
    if (!won[WHITE] && !won[BLACK] && !slice_is(result, "--"))
        line_fail(line, result.data, MSG_TRF_BAD_TEAM_FORFEIT);

    int round = line_round(line, line_word(&words));
    for (enum colour side = WHITE; side <= BLACK; side++)
        teams[side] = line_team_number(line, line_word(&words));
    event_add_team_forfeit(r->event, round, teams, won);
}

void trf_read_match_points(struct trf_reader *r, struct trf_line *line)
{
    struct team_points *points = &r->event->team_points;
    struct slice words = line_from(line, 4), word;

    while (slice_word(&words, &word)) {
        struct slice key = slice_take(word, 2);
        struct slice text = word.len > 2 ? slice_drop(word, 2) : line_word(&words);
        event_points value = line_points(line, text, MSG_TRF_THE_MATCH_POINTS);

        if (slice_is_caseless(key, "TW"))
            points->win = value;
        else if (slice_is_caseless(key, "TD"))
            points->draw = value;
        else if (slice_is_caseless(key, "TL"))
            points->loss = value;
        else
            line_fail(line, word.data, MSG_TRF_BAD_MATCH_POINT_KEY);
    }
}
