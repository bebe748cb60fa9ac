/* The records of team events. */
#include "formats/trf/reader.h"

enum {
    MAX_TEAM_NUMBER = 999
};

static int team_number(struct trf_line *line, struct slice part)
{
    return line_number(line, part, MAX_TEAM_NUMBER, "the team's number");
}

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
    choose_columns(line, 77);
    team->number = team_number(line, line_field(line, 5, 7));
    team->name = reader_text(r, line_field(line, 9, 40));
    team->short_name = reader_text(r, line_field(line, 42, 46));
    team->strength = line_number(line, line_field(line, 48, 53), 999999, "the strength");
    team->match_points = line_points(line, line_field(line, 55, 60), "the match points");
    team->game_points = line_points(line, line_field(line, 62, 67), "the game points");
    team->rank = line_number(line, line_field(line, 69, 71), MAX_TEAM_NUMBER, "the rank");
    reader_numbers(r, line, line_from(line, 73), &team->players);
}

void trf_read_old_team(struct trf_reader *r, struct trf_line *line)
{
    /* Beside the newer records these say nothing new, and the writer makes them again. */
    if ((r->event->team_count && !r->event->club_teams) || line_is_blank(line, 4, LINE_END))
        return;

    struct event_team *team = event_add_team(r->event);
    if (!team)
        return;
    r->event->club_teams = true;
    choose_columns(line, 40);
    team->name = reader_text(r, line_field(line, 5, 36));
    reader_numbers(r, line, line_from(line, 37), &team->players);
}

void trf_read_lineup(struct trf_reader *r, struct trf_line *line)
{
    struct slice words = line_from(line, 4);
    struct team_lineup *lineup = slice_trim(words).len ? event_add_lineup(r->event) : NULL;

    if (!lineup)
        return;
    lineup->round = line_round(line, line_word(&words));
    lineup->team = team_number(line, line_word(&words));
    lineup->opponent = team_number(line, line_word(&words));
    reader_numbers(r, line, words, &lineup->players);
}

void trf_read_team_byes(struct trf_reader *r, struct trf_line *line)
{
    struct team_points *points = &r->event->team_points;
    struct trf_line cell = {.text = line_from(line, 14)};

    points->bye_match = line_points(line, line_field(line, 5, 8), "the match points");
    points->bye_game = line_points(line, line_field(line, 9, 13), "the game points");
    for (int round = 1; round <= EVENT_MAX_ROUNDS && slice_trim(cell.text).len; round++) {
        int team = team_number(line, line_field(&cell, 1, 4));
        struct team_bye *bye = team ? event_add_team_bye(r->event) : NULL;

        if (bye)
            *bye = (struct team_bye){round, team, ENTRY_PAIRING_BYE};
        cell.text = line_from(&cell, 5);
    }
}

void trf_read_team_forfeit(struct trf_reader *r, struct trf_line *line)
{
    struct slice words = line_from(line, 4), result = line_word(&words);
    struct team_forfeit *forfeit = result.len ? event_add_team_forfeit(r->event) : NULL;

    if (!forfeit)
        return;
    forfeit->white_won = slice_is(result, "+-");
    forfeit->black_won = slice_is(result, "-+");
    if (!forfeit->white_won && !forfeit->black_won && !slice_is(result, "--"))
        line_fail(line, result.data, "a forfeited match is +-, -+ or --");
    forfeit->round = line_round(line, line_word(&words));
    forfeit->white = team_number(line, line_word(&words));
    forfeit->black = team_number(line, line_word(&words));
}

void trf_read_match_points(struct trf_reader *r, struct trf_line *line)
{
    struct team_points *points = &r->event->team_points;
    struct slice words = line_from(line, 4), word;

    while (slice_word(&words, &word)) {
        struct slice key = slice_take(word, 2);
        struct slice text = word.len > 2 ? slice_drop(word, 2) : line_word(&words);
        event_points value = line_points(line, text, "the match points");

        if (slice_is_caseless(key, "TW"))
            points->win = value;
        else if (slice_is_caseless(key, "TD"))
            points->draw = value;
        else if (slice_is_caseless(key, "TL"))
            points->loss = value;
        else
            line_fail(line, word.data, "expected TW, TD or TL, and its points");
    }
}
