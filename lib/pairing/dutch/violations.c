#include "lib/pairing/dutch/violations.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/pairing/dutch/colours.h"
#include "lib/pairing/dutch/compare_pairings.h"

MESSAGE(MSG_DUTCH_COLOURS_REVERSED, "reverses the colours");

/* What became of the members of the present bracket. `member_of` has room for every player. */
static void read_partners(const struct dutch_bracket *bracket, const int *opponents, int *member_of,
                          int *partners)
{
    for (int i = 0; i < bracket->unpaired; i++)
        member_of[bracket->members[i]] = i < bracket->size ? i : MEMBER_FLOATS;
    for (int i = 0; i < bracket->size; i++) {
        int opponent = opponents[bracket->members[i]];

        partners[i] = opponent == NO_VERTEX ? MEMBER_FLOATS : member_of[opponent];
    }
}

static void find_in_bracket(struct pairing_comparison *comparison, const int *partners,
                            enum dutch_criterion *violations)
{
    const struct dutch_bracket *bracket = &comparison->bracket;
    size_t bytes = (size_t)bracket->size * sizeof(*partners);

    if (memcmp(partners, comparison->best, bytes) == 0)
        return;
    /* A board that breaks an absolute criterion is fault enough for its bracket. */
    for (int i = 0; i < bracket->size; i++) {
        enum dutch_criterion known = violations[bracket->members[i]];

        if (known && known <= CRITERION_SAME_ABSOLUTE &&
            (partners[i] != MEMBER_FLOATS || known == CRITERION_SECOND_BYE))
            return;
    }
    memcpy(comparison->constraints, partners, bytes);

    enum dutch_criterion criterion = compare_pairings_constrained(comparison);
    for (int i = 0; i < bracket->size; i++)
        if (partners[i] != comparison->best[i] && !violations[bracket->members[i]])
            violations[bracket->members[i]] = criterion;
}

/* `opponents` are those whom the players met. Gives each player a criterion. */
static bool find_violations(const struct swiss_field *field, const int *opponents,
                            enum dutch_criterion *violations)
{
    struct pairing_comparison comparison;
    bool going = compare_pairings_init(&comparison, field);
    int *partners = calloc((size_t)field->count + 1, sizeof(*partners));
    int *member_of = calloc((size_t)field->count + 1, sizeof(*member_of));

    for (int i = 0; i < field->count; i++)
        violations[i] = criterion_of_obstacle(swiss_field_obstacle(field, i, opponents[i]));
    while (going && partners && member_of && comparison.bracket.size > 0 &&
           compare_pairings_find_best(&comparison)) {
        read_partners(&comparison.bracket, opponents, member_of, partners);
        find_in_bracket(&comparison, partners, violations);
        bracket_advance(&comparison.bracket, partners);
    }

    bool has_memory = partners && member_of && !comparison.failed;
    compare_pairings_free(&comparison);
    free(partners);
    free(member_of);
    return has_memory;
}

static void name_fault(const struct swiss_field *field, const int *expected,
                       const enum dutch_criterion *violations, struct faulty_board *faulty)
{
    int a = swiss_field_find(field, faulty->board.white);
    int b = swiss_field_find(field, faulty->board.black);
    int higher = MIN(a, b), lower = MAX(a, b);

    if (b < 0) {
        faulty->rule = criterion_rule(violations[a]);
    } else if (expected[a] == b) {
        faulty->rule = (struct pairing_rule){"colour", MSG_DUTCH_COLOURS_REVERSED};
        faulty->detail = colours_rule_text(colours_decide(field, higher, lower, SEAT_WHITE).rule);
    } else {
        faulty->rule = criterion_rule(violations[violations[higher] ? higher : lower]);
    }
}

bool violations_name_faults(const struct swiss_field *field, const int *expected,
                            struct round_check *check)
{
    int *opponents = calloc((size_t)field->count + 1, sizeof(*opponents));
    enum dutch_criterion *violations = calloc((size_t)field->count + 1, sizeof(*violations));

    for (int i = 0; i < field->count && opponents; i++)
        opponents[i] = swiss_field_find(
            field,
            event_entry(field->event, field->players[i].player->number, field->round).opponent);

    bool has_memory = opponents && violations && find_violations(field, opponents, violations);
    for (size_t i = 0; i < check->faulty_count && has_memory; i++)
        name_fault(field, expected, violations, &check->faulty[i]);
    free(opponents);
    free(violations);
    return has_memory;
}
