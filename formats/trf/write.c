/* Writes a report: TRF-26, with JaVaFo's records too when the file came with them. */

#include "formats/trf/layout.h"
#include "formats/trf/match_columns.h"
#include "formats/trf/national.h"
#include "formats/trf/own_records.h"
#include "formats/trf/trf.h"
#include "formats/trf/writer.h"
#include "lib/base/array.h"
#include "lib/base/text.h"

MESSAGE(MSG_TRF_TOO_LARGE, "a report holds at most {players} players and {teams} teams");
MESSAGE(MSG_TRF_SEVERAL_GAMES,
        "round {round} has a match of more games than the event plays in one");
MESSAGE(MSG_TRF_NOT_READ_BACK, "the report file would not read back, as when a number is too large "
                               "for the columns; in line {line}, {cause}");

static bool uses_javafo_records(const struct event *event)
{
    return trf_source_of(event)->javafo_records;
}

static const char *code_of(const struct event *event, enum event_info info)
{
    struct slice rest = slice_of(event->info[info]), code;

    while (info == INFO_TIEBREAKS && slice_split(&rest, ',', &code))
        if (slice_is_caseless(slice_trim(code), "PTS"))
            return "212";
    return trf_info_code(info);
}

static void write_info(const struct event *event, enum event_info first, enum event_info last,
                       struct buffer *out)
{
    for (enum event_info info = first; info <= last; info++) {
        struct slice rest = slice_of(event->info[info]), text = rest;

        while (trf_info_code(info) && rest.len) {
            if (info == INFO_DEPUTIES)
                slice_split(&rest, '\n', &text);
            else
                rest.len = 0;
            buffer_printf(out, "%s ", code_of(event, info));
            trf_write_text(text, out);
            buffer_add_char(out, '\n');
        }
    }
}

static void write_points(const struct event *event, struct buffer *out)
{
    const struct point_system *p = &event->points;
    struct point_system usual = point_system_make(EVENT_POINT, EVENT_POINT / 2, 0);
    struct point_system plain = point_system_make(p->win, p->draw, p->loss);

    if (!trf_points_fit(p) || (!event->points_declared && memcmp(p, &usual, sizeof(*p)) == 0))
        return;
    buffer_printf(out, "162  W%4s    D%4s    L%4s", trf_points_text(p->win, 4).text,
                  trf_points_text(p->draw, 4).text, trf_points_text(p->loss, 4).text);
    if (p->zero_bye)
        buffer_printf(out, "    A%4s", trf_points_text(p->zero_bye, 4).text);
    buffer_printf(out, "    P%4s", trf_points_text(p->pairing_bye, 4).text);
    if (p->pending != p->draw)
        buffer_printf(out, "    X%4s", trf_points_text(p->pending, 4).text);
    buffer_add_char(out, '\n');

    plain.zero_bye = plain.forfeit_loss = p->zero_bye;
    plain.pairing_bye = p->pairing_bye;
    plain.pending = p->pending;
    if (uses_javafo_records(event) || memcmp(p, &plain, sizeof(*p)) != 0) {
        buffer_add_string(out, "XXS");
        trf_write_point_keys(p, TRF_POINT_KEY_COUNT - 1, out);
    }
}

static void write_header(const struct event *event, struct buffer *out)
{
    bool white = event->initial_seat == SEAT_WHITE;
    size_t rated = 0;

    for (size_t i = 0; i < event->player_count; i++)
        rated += event->players[i].rating > 0;
    if (!*event->info[INFO_NAME])
        buffer_add_string(out, "012 \n");
    write_info(event, INFO_NAME, INFO_END, out);
    buffer_printf(out, "062 %zu\n072 %zu\n", event->player_count, rated);
    if (event->team_count)
        buffer_printf(out, "082 %zu\n", event->team_count);
    write_info(event, INFO_TYPE, INFO_CONTROL, out);
    if (event->planned_rounds)
        buffer_printf(out, "142 %d\n", trf_last_column(event, event->planned_rounds));
    if (event->initial_seat)
        buffer_printf(out, "152 %c\n", white ? 'W' : 'B');
    write_points(event, out);
    write_info(event, INFO_TYPE_CODE, INFO_COUNT - 1, out);
    if (uses_javafo_records(event) && event->planned_rounds)
        buffer_printf(out, "XXR %d\n", trf_last_column(event, event->planned_rounds));
    if (uses_javafo_records(event) && event->initial_seat)
        buffer_printf(out, "XXC %s\n", white ? "white1" : "black1");
    if (event->ranked_as_listed)
        buffer_add_string(out, "XXC rank\n");
}

/* JaVaFo's form: a line a player. */
static void write_virtual_points(const struct event *event, struct buffer *out)
{
    for (size_t i = 0; i < event->player_count; i++) {
        const struct player *player = &event->players[i];
        int rounds = 0;

        for (size_t k = 0; k < event->acceleration_count; k++) {
            const struct acceleration *a = &event->accelerations[k];

            if (player->number >= a->first_player && player->number <= a->last_player)
                rounds = MAX(rounds, a->last_round);
        }
        if (rounds == 0)
            continue;
        buffer_printf(out, "XXA %4d", player->number);
        for (int column = 1; column <= trf_last_column(event, rounds); column++) {
            event_points points = event_virtual_points(event, player, trf_round_of(event, column));

            buffer_printf(out, "%5s", trf_points_text(points, 4).text);
        }
        buffer_add_char(out, '\n');
    }
}

/* bbpPairings refuses a 250 record that gives no points. */
static bool has_empty_acceleration(const struct event *event)
{
    for (size_t i = 0; i < event->acceleration_count; i++)
        if (event->accelerations[i].points == 0)
            return true;
    return false;
}

static void write_accelerations(const struct event *event, struct buffer *out)
{
    if ((uses_javafo_records(event) || has_empty_acceleration(event)) &&
        !event_is_for_teams(event)) {
        write_virtual_points(event, out);
        return;
    }
    for (size_t i = 0; i < event->acceleration_count; i++) {
        const struct acceleration *a = &event->accelerations[i];

        buffer_printf(out, "250 %4s%5s %3d %3d %4d %4d\n",
                      a->match_points ? trf_points_text(a->match_points, 4).text : "",
                      trf_points_text(a->points, 4).text, trf_first_column(event, a->first_round),
                      trf_last_column(event, a->last_round), a->first_player, a->last_player);
    }
}

static void write_rules(const struct event *event, struct buffer *out)
{
    bool javafo = uses_javafo_records(event) && !event_is_for_teams(event);

    write_accelerations(event, out);
    for (size_t i = 0; i < event->forbidden_count; i++) {
        const struct forbidden_group *group = &event->forbidden[i];

        if (javafo && group->first_round == 1 && group->last_round == EVENT_MAX_ROUNDS)
            buffer_add_string(out, "XXP");
        else
            buffer_printf(out, "260 %3d %3d", trf_first_column(event, group->first_round),
                          trf_last_column(event, group->last_round));
        trf_write_numbers(&group->players, out);
    }
    for (size_t i = 0; i < event->adjustment_count; i++) {
        const struct point_adjustment *a = &event->adjustments[i];

        buffer_printf(out, "299 %c%6s%6s  %3d", a->is_bonus ? ' ' : trf_kind_letter(a->kind),
                      trf_points_text(a->match_points, 4).text, trf_points_text(a->points, 4).text,
                      trf_last_column(event, a->round));
        trf_write_numbers(&a->who, out);
    }
}

/* Every character keeps its column, so that no line turns into another record. */
static void write_in_place(struct slice text, struct buffer *out)
{
    while (text.len) {
        const char *start = text.data;
        size_t written = out->len;

        text_next(&text);
        text_add_printable(out, slice_between(start, text.data));
        if (out->len == written)
            text_add_character(out, TEXT_REPLACEMENT);
    }
}

static void write_kept(const struct event *event, bool before_players, struct buffer *out)
{
    const struct trf_source *source = trf_source_of(event);
    struct buffer updated = {0};

    for (size_t i = 0; i < source->kept_count; i++) {
        const struct trf_kept_line *line = &source->kept[i];
        struct slice text = slice_of(line->text);

        if (line->before_players != before_players ||
            (event->start_count && slice_starts(text, "132")))
            continue;
        buffer_clear(&updated);
        if (line->gives_national) {
            trf_national_update(text, event_player(event, line->player), &updated);
            text = buffer_slice(&updated);
        }
        if (line->player) {
            buffer_add(out, slice_take(text, 4));
            buffer_printf(out, "%4d", line->player);
            text = slice_drop(text, 8);
        }
        write_in_place(text, out);
        buffer_add_char(out, '\n');
    }
    out->failed |= updated.failed;
    buffer_free(&updated);
}

/* The first round with more games than its columns hold; 0 for none. */
static int round_of_several_games(const struct event *event)
{
    for (int round = 1; (size_t)round <= event->round_count; round++) {
        const struct event_round *r = event_round(event, round);

        if (r->game_count > r->of[COMPETITOR_PLAYER].match_count * (size_t)event->matches.games)
            return round;
    }
    return 0;
}

static bool can_write(const struct event *event, struct finding *why)
{
    int round = round_of_several_games(event);

    if (!trf_knows_format(trf_source_of(event)->format, why))
        return false;
    if (event->player_count > TRF_MAX_PLAYERS ||
        (event->team_count > TRF_MAX_TEAMS && !event->teams_are_clubs))
        return finding_set(why, FINDING_LIMIT, MSG_TRF_TOO_LARGE, TRF_MAX_PLAYERS, TRF_MAX_TEAMS);
    if (round)
        return finding_set(why, FINDING_LIMIT, MSG_TRF_SEVERAL_GAMES, round);
    return trf_columns_fit(event, why);
}

static void keep_first_fault(void *context, const struct finding *finding)
{
    struct finding *first = context;

    if (finding->severity == SEVERITY_FATAL && first->code == FINDING_NONE)
        *first = *finding;
}

/* An event's only copy must never give way to a file that cannot be read. */
static bool reads_back(struct slice written, const struct sink *sink)
{
    struct finding fault = {0}, why;
    struct event *again = trf_read(written, &(struct sink){keep_first_fault, &fault});

    if (again) {
        event_free(again);
        return true;
    }
    if (fault.code == FINDING_OUT_OF_MEMORY)
        return sink_out_of_memory(sink);
    finding_set(&why, FINDING_LIMIT, MSG_TRF_NOT_READ_BACK, fault.place.line, &fault.message);
    return sink_fail(sink, NULL, &why);
}

static void write_records(const struct event *event, struct buffer *out)
{
    struct own_writer own = {own_records, event, out};

    write_header(event, out);
    own_records_write_header(&own);
    trf_write_round_days(event, out);
    write_kept(event, true, out);
    trf_write_players(event, out);
    trf_national_write(event, out);
    trf_write_teams(event, out);
    write_rules(event, out);
    own_records_write_details(&own);
    write_kept(event, false, out);
    own_records_write_footer(&own);
}

bool trf_write(const struct event *event, struct buffer *out, const struct sink *sink)
{
    size_t start = out->len;
    struct finding why;

    if (!can_write(event, &why))
        return sink_fail(sink, NULL, &why);
    write_records(event, out);
    if (out->failed || event->failed)
        return sink_out_of_memory(sink);
    /* A client may ask for the text of an event before it has entered a player. */
    if (event->player_count + event->team_count == 0 ||
        reads_back(slice_drop(buffer_slice(out), start), sink))
        return true;
    out->len = start;
    return false;
}
