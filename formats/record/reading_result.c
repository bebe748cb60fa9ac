/* Results, as a record of that kind of game spells them. */
#include "formats/record/reading.h"
#include "lib/judge/termination.h"

/* A win that was only ruled, as on time, is no forfeit. */
static bool came_with_a_loss(const struct reading *r)
{
    struct slice overruled = record_tag(r->record, "RecordedResult");
    struct outcome first;

    if (!overruled.len || !result_parse(overruled, &first))
        first = r->recorded;
    return first.result != RESULT_NONE && first.result != RESULT_DRAW;
}

/* As it was before a flag fall replaced it. */
static struct slice first_termination(const struct record *record)
{
    struct slice replaced = record_tag(record, "RecordedTermination");

    return replaced.len && record_tag(record, "FlagFall").len ? replaced
                                                              : record_tag(record, "Termination");
}

struct outcome reading_outcome(const struct reading *r)
{
    struct outcome outcome = r->recorded;

    if (r->sound && r->line.count < 2 && outcome.result != RESULT_NONE &&
        outcome.result != RESULT_DRAW && came_with_a_loss(r)) {
        enum termination said = termination_parse(first_termination(r->record));

        outcome.forfeit |= said == TERMINATION_FORFEIT || said == TERMINATION_ABANDONED;
    }
    return outcome;
}

/* PDN's "Delfts" format shares the two points of a drawn game as 1 1/2 - 1/2. */
static bool is_delfts_draw(const struct reading *r, struct slice text)
{
    int half_points[COLOUR_COUNT];

    if (!result_parse_match_score(text, half_points) ||
        half_points[WHITE] + half_points[BLACK] != 4)
        return false;
    return slice_has_caseless(record_tag(r->record, "ResultFormat"), "Delfts") ||
           (r->game && r->game->family == FAMILY_DRAUGHTS && slice_find(text, "1 1/2"));
}

bool reading_parse_result(const struct reading *r, struct slice text, struct outcome *out)
{
    bool parsed = result_parse(text, out);

    if (!parsed && is_delfts_draw(r, text)) {
        out->result = RESULT_DRAW;
        return true;
    }
    if (r->black_scores_first)
        out->result = result_reversed(out->result);
    return parsed;
}

const char *reading_spell_result(const struct reading *r, enum result result)
{
    struct slice spelled = slice_trim(record_tag(r->record, "Result"));
    struct outcome outcome;
    bool doubled = r->game && r->game->scores_two_points;

    if (!result_parse(spelled, &outcome) || outcome.result == RESULT_NONE)
        spelled = r->record->closing_result;
    if (result_parse(spelled, &outcome) && outcome.result != RESULT_NONE &&
        outcome.result <= RESULT_DRAW && !outcome.forfeit)
        doubled = result_is_doubled(spelled);
    if (r->black_scores_first)
        result = result_reversed(result);
    return doubled ? result_name_doubled(result) : result_name(result);
}
