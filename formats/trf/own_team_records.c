#include "formats/trf/own_team_records.h"

#include "formats/trf/writer.h"

MESSAGE(MSG_TRF_MATCH_LACKS_NUMBER, "expected the number of the match in its round, from 1");
MESSAGE(MSG_TRF_SCORE_LACKS_POINTS, "expected the points of both teams");
MESSAGE(MSG_TRF_THE_MATCH_NUMBER, "the number of the match");
MESSAGE(MSG_TRF_THE_MATCH_SCORE, "the score of the match");
MESSAGE(MSG_TRF_NO_SUCH_OPPONENT, "the team needs another team as its opponent");
MESSAGE(MSG_TRF_TWO_MATCHES, "one of the teams has another match in that round");
MESSAGE(MSG_TRF_NO_MATCH_RECORD,
        "no record 'match' before this gives the team a match in that round");

static const struct trf_text_field team_name_field = {.first = 9, .last = 40};

/* When somebody has changed the columns since, they hold and the longer name is dropped. */
void own_read_team_name(const struct own_input *in)
{
    struct slice text = slice_trim(in->value);

    if (slice_is(trf_text_cut(&team_name_field, text), in->own.team->name))
        in->own.team->name = reader_text(in->reader, text);
}

void own_write_team_name(struct own_writer *w, struct own_line own)
{
    own_line_write_if_cut(w, own, &team_name_field, own.team->name);
}

void own_read_team_withdrawn(const struct own_input *in)
{
    in->own.team->withdrawn_from = line_round(in->line, slice_trim(in->value));
}

void own_write_team_withdrawn(struct own_writer *w, struct own_line own)
{
    if (!own.team->withdrawn_from)
        return;
    own_line_start(w, own);
    buffer_printf(w->out, " %d\n", own.team->withdrawn_from);
}

/* More matches than teams prove that somebody has two, which keeps the search short. */
static bool has_other_match(const struct event_round *round, const int teams[COLOUR_COUNT])
{
    const struct round_pairings *entered = &round->of[COMPETITOR_TEAM];
    int matches = 0, sides = 0;

    if (entered->match_count > TEAM_MAX_NUMBER)
        return true;
    for (size_t i = 0; i < entered->match_count; i++) {
        const int *met = entered->matches[i].competitors;
        int shared = (met[WHITE] == teams[WHITE] || met[BLACK] == teams[WHITE]) +
                     (met[WHITE] == teams[BLACK] || met[BLACK] == teams[BLACK]);

        matches += shared > 0;
        sides += shared;
    }
    return matches > 1 || sides == 1;
}

void own_read_match(const struct own_input *in)
{
    struct event *event = in->reader->event;
    struct slice rest = in->value, opponent = line_word(&rest);
    const int teams[COLOUR_COUNT] = {in->own.team->number, line_team_number(in->line, opponent)};
    int number = line_number(in->line, line_word(&rest), TEAM_MAX_NUMBER, MSG_TRF_THE_MATCH_NUMBER);

    if (teams[WHITE] == teams[BLACK] || !event_team(event, teams[BLACK]))
        line_fail(in->line, opponent.data, MSG_TRF_NO_SUCH_OPPONENT);
    else if (number == 0 && !in->line->faulty)
        line_fail(in->line, slice_end(in->value), MSG_TRF_MATCH_LACKS_NUMBER);
    else if (has_other_match(event_round(event, in->own.round), teams))
        line_fail(in->line, opponent.data, MSG_TRF_TWO_MATCHES);
    else if (!in->line->faulty)
        event_publish_team_match(event, in->own.round, number, teams);
}

void own_write_match(struct own_writer *w, struct own_line own)
{
    own_line_start(w, own);
    buffer_printf(w->out, " %d %d\n", own.match->competitors[BLACK], own.match->board);
}

/* NULL after a fault. */
static struct fixture *fixture_of(const struct own_input *in)
{
    if (in->own.match && in->own.match->board)
        return event_fixture(in->reader->event, in->own.round, in->own.match);
    line_fail(in->line, in->line->text.data, MSG_TRF_NO_MATCH_RECORD);
    return NULL;
}

void own_read_score(const struct own_input *in)
{
    struct fixture *fixture = fixture_of(in);
    struct slice rest = in->value;

    if (!fixture)
        return;

    enum colour own = team_match_side(in->own.match, in->own.team->number);
    struct slice first = line_word(&rest), second = line_word(&rest);
    if (second.len == 0)
        line_fail(in->line, slice_end(in->value), MSG_TRF_SCORE_LACKS_POINTS);
    fixture->score[own] = line_points(in->line, first, MSG_TRF_THE_MATCH_SCORE);
    fixture->score[colour_other(own)] = line_points(in->line, second, MSG_TRF_THE_MATCH_SCORE);
    fixture->has_score = true;
}

void own_write_score(struct own_writer *w, struct own_line own)
{
    const struct fixture *fixture = event_fixture(w->event, own.round, own.match);

    if (!fixture->has_score)
        return;
    own_line_start(w, own);
    buffer_printf(w->out, " %s %s\n", event_points_text(fixture->score[WHITE]).text,
                  event_points_text(fixture->score[BLACK]).text);
}

void own_read_date(const struct own_input *in)
{
    struct fixture *fixture = fixture_of(in);

    if (fixture)
        fixture->date = reader_text(in->reader, slice_trim(in->value));
}

void own_write_date(struct own_writer *w, struct own_line own)
{
    const char *date = event_fixture(w->event, own.round, own.match)->date;

    if (date)
        own_line_write_text(w, own, slice_of(date));
}

void own_read_venue(const struct own_input *in)
{
    struct fixture *fixture = fixture_of(in);

    if (fixture)
        fixture->venue = reader_text(in->reader, slice_trim(in->value));
}

void own_write_venue(struct own_writer *w, struct own_line own)
{
    const char *venue = event_fixture(w->event, own.round, own.match)->venue;

    if (venue)
        own_line_write_text(w, own, slice_of(venue));
}

void own_read_team_advances(const struct own_input *in)
{
    if (fixture_of(in) && !team_match_is_forfeited(in->own.match))
        in->own.match->decisions[team_match_side(in->own.match, in->own.team->number)] =
            DECISION_ADVANCES;
}

void own_write_team_advances(struct own_writer *w, struct own_line own)
{
    for (enum colour side = WHITE; side <= BLACK; side++) {
        own.team = event_team(w->event, own.match->competitors[side]);
        if (own.team && own.match->decisions[side] == DECISION_ADVANCES) {
            own_line_start(w, own);
            buffer_add_char(w->out, '\n');
        }
    }
}
