#include "formats/record/export/event_records.h"

#include <stdio.h>

#include "formats/record/kind.h"
#include "formats/record/record.h"
#include "lib/base/date.h"
#include "lib/base/result.h"
#include "lib/event/round_start.h"
#include "lib/pairing/round_list.h"
#include "lib/ruleset/ruleset.h"

enum {
    TAG_NAME_SIZE = 32
};

/* What the records of one round share. */
struct round_records {
    const struct event *event;
    int round;
    const struct game *game;
    bool black_scores_first;
};

/* Nothing for an empty value, unless there is a `fallback`. */
static void write_tag(const char *name, const char *value, const char *fallback, struct buffer *out)
{
    if (!value || !value[0])
        value = fallback;
    if (!value)
        return;
    tag_write_line(slice_of(name), slice_of(value), out);
}

static enum result result_of(enum entry_kind first, enum entry_kind second)
{
    if (first == ENTRY_PENDING || second == ENTRY_PENDING)
        return RESULT_NONE;
    if (first == ENTRY_WIN || first == ENTRY_FORFEIT_WIN)
        return RESULT_WHITE_WINS;
    if (second == ENTRY_WIN || second == ENTRY_FORFEIT_WIN)
        return RESULT_BLACK_WINS;
    if (first == ENTRY_DRAW)
        return second == ENTRY_DRAW ? RESULT_DRAW : RESULT_HALF_ZERO;
    return second == ENTRY_DRAW ? RESULT_ZERO_HALF : RESULT_BOTH_LOSE;
}

static const char *spell_result(const struct game *game, enum result result, bool forfeit)
{
    if (forfeit)
        return result_name_forfeited(result);
    return game->scores_two_points ? result_name_doubled(result) : result_name(result);
}

static void write_player(const struct game *game, enum colour colour, const struct player *player,
                         struct buffer *out)
{
    bool chess = game->family == FAMILY_CHESS;
    char name[TAG_NAME_SIZE];

    if (player->rating)
        buffer_printf(out, "[%s%s \"%d\"]\n", colour_title(colour), chess ? "Elo" : "Rating",
                      player->rating);
    snprintf(name, sizeof(name), "%s%s", colour_title(colour), chess ? "FideId" : "FmjdId");
    write_tag(name, strcmp(player->id, "0") == 0 ? NULL : player->id, NULL, out);
    snprintf(name, sizeof(name), "%sTitle", colour_title(colour));
    write_tag(name, player->title, NULL, out);
}

static void write_event_tags(const struct round_records *sheet, struct buffer *out)
{
    const struct game *game = sheet->game;
    struct date start;

    if (date_parse(slice_of(sheet->event->info[INFO_START]), &start)) {
        buffer_add_string(out, "[EventDate \"");
        date_write_tag(start, out);
        buffer_add_string(out, "\"]\n");
    }
    write_tag("Section", sheet->event->info[INFO_SECTION], NULL, out);
    write_tag(kind_tag(game), game->tag_value, NULL, out);
    write_tag("Rules", sheet->event->info[INFO_RULES], NULL, out);
}

/* By the round's line-ups, or else by the squads; NULL for a player who is in no team. */
static const char *team_of(const struct round_records *sheet, int player)
{
    const struct event_round *round = event_round(sheet->event, sheet->round);

    for (size_t i = 0; i < round->lineup_count; i++)
        if (number_list_has(&round->lineups[i].players, player))
            return event_team_name(sheet->event, round->lineups[i].team);
    for (size_t i = 0; i < sheet->event->team_count && event_is_for_teams(sheet->event); i++)
        if (number_list_has(&sheet->event->teams[i].players, player))
            return sheet->event->teams[i].name;
    return NULL;
}

static void write_game(const struct round_records *sheet, const struct round_list *list,
                       const struct round_list_line *line, struct buffer *out)
{
    const struct player *white = line->first, *black = line->second;
    struct event_entry own = round_list_entry(list, line);
    enum result result = result_of(
        own.kind, line->game_number ? line->game.game.kinds[BLACK]
                                    : event_entry(sheet->event, black->number, sheet->round).kind);
    bool closes = sheet->game->family == FAMILY_CHESS && result <= RESULT_DRAW;

    if (sheet->black_scores_first)
        result = result_reversed(result);
    write_tag("Event", sheet->event->info[INFO_NAME], "?", out);
    write_tag("Site", sheet->event->info[INFO_CITY], "?", out);
    buffer_add_string(out, "[Date \"");
    date_write_tag(event_round_start(sheet->event, sheet->round).day, out);
    buffer_add_string(out, "\"]\n");
    buffer_printf(out, "[Round \"%d\"]\n", sheet->round);
    write_tag("White", white->name, "?", out);
    write_tag("Black", black->name, "?", out);
    write_tag("Result", spell_result(sheet->game, result, entry_is_forfeit(own)), NULL, out);
    buffer_printf(out, "[Board \"%d\"]\n", line->board);
    if (line->game_number)
        buffer_printf(out, "[MatchGame \"%d\"]\n", line->game_number);
    if (line->game.stage)
        write_tag("MatchStage",
                  stage_key(stages_get(&sheet->event->matches.stages, line->game.stage).kind), NULL,
                  out);
    write_event_tags(sheet, out);
    write_player(sheet->game, WHITE, white, out);
    write_player(sheet->game, BLACK, black, out);
    write_tag("WhiteTeam", team_of(sheet, white->number), NULL, out);
    write_tag("BlackTeam", team_of(sheet, black->number), NULL, out);
    buffer_printf(out, "\n%s\n\n", closes ? result_name(result) : "*");
}

void event_records_write(const struct event *event, int round, struct buffer *out)
{
    const struct game *game = game_named(slice_of(event->info[INFO_GAME]));
    struct round_records sheet = {event, round, game ? game : game_default()};
    struct ruleset rules;
    struct round_list list = {event, round, LIST_BY_BOARD};

    out->failed |= !round_list_fill(&list);
    ruleset_for(NULL, sheet.game, slice_of(event->info[INFO_RULES]), &rules, NULL);
    sheet.black_scores_first = sheet.game->black_scores_first && !rules.white_scores_first;
    for (size_t i = 0; i < list.line_count; i++)
        if (list.lines[i].second)
            write_game(&sheet, &list, &list.lines[i], out);
    round_list_free(&list);
}
