/* Whether a report agrees with itself. */
#include <stdlib.h>

#include "formats/trf/layout.h"
#include "formats/trf/reader.h"
#include "lib/pairing/systems.h"

enum {
    LISTED_WARNINGS = 5,
    POINTS_COLUMN = 81,
    COLOUR_OFFSET = 5,
    RESULT_OFFSET = 7,
};

struct trf_verifier {
    struct trf_reader *reader;
    const struct event *event;
    int warnings;
};

static struct place entry_place(const struct trf_verifier *v, const struct player *player,
                                int round, int offset)
{
    int column = TRF_FIRST_ROUND_COLUMN + TRF_ROUND_WIDTH * (round - 1) + offset;

    return (struct place){.line = v->reader->sources[player->number].line,
                          .column = (size_t)column};
}

/* The sink for one more warning: NULL once enough have been listed. */
static const struct sink *warning_sink(struct trf_verifier *v)
{
    return v->warnings++ < LISTED_WARNINGS ? v->reader->sink : NULL;
}

static void sum_up(const struct trf_verifier *v, enum finding_code code)
{
    if (v->warnings > LISTED_WARNINGS)
        legacy_sink_report(v->reader->sink, SEVERITY_WARNING, code, (struct place){0},
                           "and %d more warnings of this kind", v->warnings - LISTED_WARNINGS);
}

static int half_points(struct event_entry entry)
{
    if (entry.kind == ENTRY_WIN || entry.kind == ENTRY_FORFEIT_WIN)
        return 2;
    return entry.kind == ENTRY_DRAW;
}

static void verify_results(struct trf_verifier *v, const struct player *player, int round,
                           struct event_entry own, struct event_entry other)
{
    struct place place = entry_place(v, player, round, RESULT_OFFSET);
    int total = half_points(own) + half_points(other);

    if (total > 2 || (own.kind == ENTRY_PENDING) != (other.kind == ENTRY_PENDING))
        reader_fail(v->reader, place,
                    "in round %d, player %d has the result %c and player %d has %c (line %zu)",
                    round, player->number, entry_letter(own), own.opponent, entry_letter(other),
                    v->reader->sources[own.opponent].line);
    else if (entry_is_forfeit(own) != entry_is_forfeit(other) ||
             (entry_is_played(own) && total < 2))
        legacy_sink_report(
            warning_sink(v), SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, place,
            "in round %d, players %d and %d have the results %c and %c: taken as a ruling", round,
            player->number, own.opponent, entry_letter(own), entry_letter(other));
}

/* The opponent's record does not have this game, but has room for it if it is a forfeit. */
static void verify_one_sided(struct trf_verifier *v, const struct player *player, int round,
                             struct event_entry own, struct event_entry other)
{
    struct place place = entry_place(v, player, round, 0);
    bool absent = other.kind == ENTRY_BLANK || other.kind == ENTRY_ZERO_BYE;
    bool won = own.kind == ENTRY_FORFEIT_LOSS && other.kind == ENTRY_PAIRING_BYE && other.unopposed;

    if (!entry_is_forfeit(own) || !(absent || won)) {
        reader_fail(v->reader, place,
                    "player %d meets player %d in round %d, but line %zu says otherwise",
                    player->number, own.opponent, round, v->reader->sources[own.opponent].line);
        return;
    }
    legacy_sink_report(warning_sink(v), SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, place,
                       "the forfeit in round %d is missing from the record of player %d", round,
                       own.opponent);
    other = (struct event_entry){player->number, own.board, seat_other(own.seat),
                                 won ? ENTRY_FORFEIT_WIN : ENTRY_FORFEIT_LOSS};
    event_put(v->reader->event, round, own.opponent, other);
}

static void verify_game(struct trf_verifier *v, const struct player *player, int round)
{
    struct event_entry own = event_entry(player, round);
    const struct player *opponent = event_player(v->event, own.opponent);

    if (!opponent || opponent == player) {
        reader_fail(v->reader, entry_place(v, player, round, 0),
                    opponent ? "in round %d, player %d is their own opponent"
                             : "the opponent in round %d is %d, and nobody has that number",
                    round, own.opponent);
        return;
    }

    struct event_entry other = event_entry(opponent, round);
    if (other.opponent != player->number)
        verify_one_sided(v, player, round, own, other);
    else if (player > opponent)
        return;
    else if (own.seat && own.seat == other.seat)
        reader_fail(v->reader, entry_place(v, player, round, COLOUR_OFFSET),
                    "players %d and %d have the same colour in round %d", player->number,
                    own.opponent, round);
    else
        verify_results(v, player, round, own, other);
}

static void verify_swiss_round(struct trf_verifier *v, int round)
{
    int byes = 0;

    for (size_t i = 0; i < v->event->player_count; i++) {
        const struct player *player = &v->event->players[i];
        struct event_entry entry = event_entry(player, round);

        if (entry.kind == ENTRY_PAIRING_BYE && !entry.unopposed && ++byes == 2)
            legacy_sink_report(warning_sink(v), SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT,
                               entry_place(v, player, round, RESULT_OFFSET),
                               "round %d has more than one pairing bye", round);
        if (!entry_is_played(entry) || entry.opponent < player->number)
            continue;
        for (int earlier = round - 1; earlier >= 1; earlier--) {
            struct event_entry then = event_entry(player, earlier);

            if (then.opponent != entry.opponent || !entry_is_played(then))
                continue;
            legacy_sink_report(warning_sink(v), SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT,
                               entry_place(v, player, round, 0),
                               "players %d and %d meet in round %d and again in round %d",
                               player->number, entry.opponent, earlier, round);
            break;
        }
    }
}

void trf_verify_games(struct trf_reader *r)
{
    struct trf_verifier v = {r, r->event};
    const struct pairing_system *system = pairing_system_of(v.event);
    bool swiss = system->pairs_by_score && !system->allows_rematch;

    for (int round = 1; round <= r->paired_rounds; round++) {
        for (size_t i = 0; i < v.event->player_count; i++)
            if (event_entry(&v.event->players[i], round).opponent)
                verify_game(&v, &v.event->players[i], round);
        if (swiss && !r->faults && !event_is_for_teams(v.event))
            verify_swiss_round(&v, round);
    }
    sum_up(&v, FINDING_DOUBTFUL_EVENT);
}

/* Writers differ on byes booked ahead, virtual points, bonuses, and games that are still out. */
static bool points_add_up(const struct trf_reader *r, const struct player *player)
{
    const struct event *event = r->event;
    int rounds = r->paired_rounds;
    event_points claimed = r->sources[player->number].points;
    event_points played = trf_shown_score(event, player, rounds);
    const event_points readings[] = {
        played,
        trf_shown_score(event, player, rounds + 1),
        trf_shown_score(event, player, player->entry_count),
        played - event_bonus(event, player, rounds),
        event_pairing_score(event, player, rounds),
    };

    if (claimed == played)
        return true;

    event_points virtual_points = event_virtual_points(event, player, rounds + 1);
    for (size_t i = 0; i < sizeof(readings) / sizeof(*readings); i++)
        if (claimed == readings[i] || claimed == readings[i] + virtual_points)
            return true;
    return false;
}

static void verify_points(struct trf_reader *r)
{
    struct trf_verifier v = {r, r->event};

    for (size_t i = 0; i < v.event->player_count; i++) {
        const struct player *player = &v.event->players[i];
        const struct player_source *source = &r->sources[player->number];

        if (!source->has_points || points_add_up(r, player))
            continue;
        legacy_sink_report(
            warning_sink(&v), SEVERITY_WARNING, FINDING_POINTS_MISMATCH,
            (struct place){.line = source->line, .column = POINTS_COLUMN},
            "player %d has %s points here, but the results give %s, which holds%s", player->number,
            event_points_text(source->points).text,
            event_points_text(trf_shown_score(v.event, player, r->paired_rounds)).text,
            v.event->points_declared ? "" : "; is a scoring system undeclared?");
    }
    sum_up(&v, FINDING_POINTS_MISMATCH);
}

void trf_verify_claims(struct trf_reader *r)
{
    const struct event *event = r->event;
    int count = (int)event->player_count;

    verify_points(r);
    if (r->announced_players && r->announced_players != count)
        legacy_sink_report(r->sink, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT,
                           (struct place){.line = r->announced_players_line, .column = 5},
                           "%d players are announced, and the file has %d", r->announced_players,
                           count);
    if (event->planned_rounds && event->planned_rounds < r->paired_rounds)
        legacy_sink_report(r->sink, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT,
                           (struct place){.line = r->planned_rounds_line, .column = 5},
                           "%d rounds are announced, and the file has %d", event->planned_rounds,
                           r->paired_rounds);
    for (int i = 0; i < count && !event->ranked_as_listed; i++) {
        if (event->players[i].number == i + 1)
            continue;
        legacy_sink_report(
            r->sink, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT,
            (struct place){.line = r->sources[event->players[i].number].line, .column = 5},
            "nobody has the starting number %d", i + 1);
        break;
    }
}
