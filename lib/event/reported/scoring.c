#include "lib/event/reported/scoring.h"

struct scoring scoring_of_rules(const struct game *game, const struct ruleset *rules)
{
    struct scoring scoring = {
        .evidence = SCORING_KNOWN,
        .win = rules->points.win,
        .draw = rules->points.draw,
        .loss = rules->points.loss,
        .game = game,
        .black_scores_first = game->black_scores_first && !rules->white_scores_first,
    };

    memcpy(scoring.rules, rules->name, sizeof(scoring.rules));
    return scoring;
}

struct scoring scoring_for(const struct rules_request *request, const struct game *game,
                           struct slice rules_tag)
{
    const struct game *known = game ? game : ruleset_implied_game(request, rules_tag);
    struct ruleset rules;

    game = known ? known : game_default();
    ruleset_for(request, game, rules_tag, &rules, NULL);

    struct scoring scoring = scoring_of_rules(game, &rules);
    scoring.evidence = known ? SCORING_KNOWN : SCORING_UNKNOWN;
    return scoring;
}

void scoring_assume_kind(struct scoring *scoring, const struct rules_request *request,
                         struct slice rules_tag)
{
    if (rules_tag.len)
        *scoring = scoring_for(request, NULL, rules_tag);
    else
        scoring->evidence = SCORING_UNKNOWN;
    /* A filter that is given --set alone writes its settings after the default's name. */
    scoring->is_presumed = slice_starts(rules_tag, "fide ");
}

struct scoring scoring_of_event(const struct event *event)
{
    struct scoring scoring = scoring_for(NULL, game_named(slice_of(event->info[INFO_GAME])),
                                         slice_of(event->info[INFO_RULES]));

    scoring.evidence = SCORING_KNOWN;
    scoring.win = event->points.win;
    scoring.draw = event->points.draw;
    scoring.loss = event->points.loss;
    return scoring;
}

bool scoring_same_points(const struct scoring *a, const struct scoring *b)
{
    return a->win == b->win && a->draw == b->draw && a->loss == b->loss;
}

bool scoring_equal(const struct scoring *a, const struct scoring *b)
{
    return a->evidence == b->evidence && scoring_same_points(a, b) && a->game == b->game &&
           a->is_presumed == b->is_presumed && a->black_scores_first == b->black_scores_first &&
           strcmp(a->rules, b->rules) == 0;
}

void scoring_learn(struct scoring *scoring, enum result result,
                   const event_points points[COLOUR_COUNT])
{
    struct scoring usual = *scoring;
    enum colour better = result == RESULT_BLACK_WINS || result == RESULT_ZERO_HALF ? BLACK : WHITE;

    if (result == RESULT_WHITE_WINS || result == RESULT_BLACK_WINS) {
        scoring->evidence = SCORING_DECISIVE;
        scoring->win = points[better];
        scoring->loss = points[colour_other(better)];
        if (!scoring_same_points(scoring, &usual))
            scoring->draw = (scoring->win + scoring->loss) / 2;
    } else if (result == RESULT_NONE || result == RESULT_BOTH_LOSE) {
        scoring->evidence = SCORING_UNKNOWN;
    } else {
        scoring->evidence = SCORING_DRAW;
        scoring->draw = points[better];
        if (!scoring_same_points(scoring, &usual) && scoring->draw > 0)
            scoring->win = 2 * scoring->draw - scoring->loss;
    }
    if (!scoring_same_points(scoring, &usual))
        scoring->rules[0] = '\0';
}

/* How well `other` would complete `part`; 0 for not at all. */
static int fit(const struct scoring *part, const struct scoring *other)
{
    if (other->evidence <= part->evidence || part->game != other->game)
        return 0;
    if (part->evidence == SCORING_DECISIVE)
        return part->win == other->win && part->loss == other->loss;
    if (part->draw == other->draw)
        return 2;
    return other->evidence == SCORING_DECISIVE && other->loss <= part->draw &&
           part->draw <= other->win;
}

static void complete(struct scoring *scorings, size_t count, enum scoring_evidence evidence,
                     int least_fit)
{
    for (struct scoring *part = scorings; part < scorings + count; part++) {
        for (struct scoring *other = scorings; other < scorings + count; other++) {
            if (part->evidence != evidence || fit(part, other) < least_fit)
                continue;
            if (evidence == SCORING_DRAW && other->draw != part->draw) {
                other->draw = part->draw;
                other->rules[0] = '\0';
            }
            other->evidence = SCORING_KNOWN;

            bool is_presumed = part->is_presumed;
            *part = *other;
            part->is_presumed = is_presumed;
        }
    }
}

void scorings_complete(struct scoring *scorings, size_t count)
{
    complete(scorings, count, SCORING_DECISIVE, 1);
    complete(scorings, count, SCORING_DRAW, 2);
    complete(scorings, count, SCORING_DRAW, 1);
    for (size_t i = 0; i < count; i++) {
        if (scorings[i].evidence != SCORING_UNKNOWN)
            scorings[i].evidence = SCORING_KNOWN;
    }
}
