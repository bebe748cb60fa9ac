/* Buchholz, Sonneborn-Berger and their kin, after article 16 of FIDE's C.07 on unplayed rounds. */
#include "lib/base/array.h"
#include "lib/event/standings/gauge.h"

/* Fore Buchholz takes each pairing of the last round for a draw. */
static bool is_foreseen(const struct gauge *g, const struct outing *outing)
{
    return g->tiebreak.fore && g->field->rounds && outing->round == g->field->rounds &&
           outing->opponent != NOBODY;
}

/* A game still to be finished has a real opponent, too. */
static bool counts_as_played(const struct gauge *g, const struct outing *outing)
{
    if (outing->opponent == NOBODY)
        return false;
    return !outing_is_forfeit(outing) || g->tiebreak.forfeits_played || is_foreseen(g, outing);
}

static bool is_voluntary(const struct gauge *g, const struct outing *outing)
{
    return outing_is_voluntary(outing) && !counts_as_played(g, outing);
}

static bool uses_plain_scores(const struct gauge *g)
{
    return g->field->round_robin || g->field->rounds == 0 || g->edition == EDITION_PLAIN;
}

static event_points own_score(const struct gauge *g, const struct contestant *c)
{
    event_points score = c->points;

    for (size_t i = c->outing_count; i-- > 0 && c->outings[i].round == g->field->rounds;) {
        if (is_foreseen(g, &c->outings[i]))
            score += g->field->draw - c->outings[i].points;
    }
    return score;
}

/* The score that a contestant's opponents get for meeting them. */
static event_points adjusted_score(const struct gauge *g, const struct contestant *c)
{
    event_points score = own_score(g, c);

    for (size_t i = c->outing_count; i-- > 0 && !uses_plain_scores(g);) {
        const struct outing *outing = &c->outings[i];
        bool drawn = outing_is_absence(outing);

        if (g->edition == EDITION_2009)
            drawn = !counts_as_played(g, outing) && !outing_is_played(outing);
        else if (!is_voluntary(g, outing))
            break;
        if (drawn)
            score += g->field->draw - outing->points;
    }
    return score;
}

void opposition_prepare(struct gauge *g)
{
    for (int who = 0; who < g->field->count; who++)
        g->seen[who] = adjusted_score(g, &g->field->contestants[who]);
}

/* The opponent's score for a round of a Swiss that was not played. */
static event_points dummy_score(const struct gauge *g, const struct outing *outing,
                                event_points own, event_points before)
{
    const struct field *field = g->field;

    if (g->edition == EDITION_2024)
        return own;
    if (g->edition == EDITION_2009) {
        bool drawn = outing->kind == ENTRY_HALF_BYE;
        event_points reverse = drawn ? field->draw : MAX(field->win - outing->points, 0);

        return before + reverse + field->draw * (field->rounds - outing->round);
    }

    event_points cap =
        outing->opponent != NOBODY ? g->seen[outing->opponent] : field->draw * field->rounds;
    return MIN(own, cap);
}

/* What the opponent's score is multiplied by, in hundredths. */
static int64_t weight(const struct gauge *g, int who, size_t index)
{
    const struct field *scored = field_scored(g->whole, g->tiebreak.scored);
    const struct outing *outing = &scored->contestants[who].outings[index];
    int won = outing->kind == ENTRY_WIN || outing->kind == ENTRY_FORFEIT_WIN;
    int lost = outing->kind == ENTRY_LOSS || outing->kind == ENTRY_FORFEIT_LOSS;

    switch (g->tiebreak.kind) {
    case TIEBREAK_SONNEBORN_BERGER:
        return outing->points;
    case TIEBREAK_DRAUGHTS_BERGER:
        return EVENT_POINT * (int64_t)(2 * won + (outing->kind == ENTRY_DRAW));
    case TIEBREAK_SHMULYAN:
        return EVENT_POINT * (int64_t)(won - lost);
    default:
        return EVENT_POINT;
    }
}

void opposition_parts(struct gauge *g, int who)
{
    const struct contestant *c = &g->field->contestants[who];
    event_points own = own_score(g, c), before = 0;
    bool plain = uses_plain_scores(g);

    for (size_t i = 0; i < c->outing_count; before += c->outings[i++].points) {
        const struct outing *outing = &c->outings[i];
        struct part part = {.outing = outing, .basis = BASIS_DUMMY};

        if (g->field->round_robin && (outing->opponent == NOBODY || outing->kind == ENTRY_PENDING))
            continue;
        if (counts_as_played(g, outing) || (plain && outing->opponent != NOBODY)) {
            part.score = g->seen[outing->opponent];
            part.basis = part.score == g->field->contestants[outing->opponent].points
                             ? BASIS_ACTUAL
                             : BASIS_ADJUSTED;
        } else if (!plain) {
            part.score = dummy_score(g, outing, own, before);
            part.voluntary = g->edition != EDITION_2009 && is_voluntary(g, outing);
        }
        part.value = part.score * weight(g, who, i);
        g->parts[g->part_count++] = part;
    }
}
