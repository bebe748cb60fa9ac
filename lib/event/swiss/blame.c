#include "lib/event/swiss/blame.h"

#include <stdlib.h>

#include "lib/event/swiss/jury.h"

/* What became of the members of the present bracket. `member_of` has room for every contender. */
static void read_fates(const struct bracket *bracket, const int *opponents, int *member_of,
                       int *fates)
{
    for (int i = 0; i < bracket->unpaired; i++)
        member_of[bracket->members[i]] = i < bracket->size ? i : FATE_FLOATS;
    for (int i = 0; i < bracket->size; i++) {
        int opponent = opponents[bracket->members[i]];

        fates[i] = opponent == NO_VERTEX ? FATE_FLOATS : member_of[opponent];
    }
}

static void blame_bracket(struct jury *jury, const int *fates, enum criterion *blame)
{
    const struct bracket *bracket = &jury->bracket;
    size_t bytes = (size_t)bracket->size * sizeof(*fates);

    if (memcmp(fates, jury->best, bytes) == 0)
        return;
    /* A board that breaks an absolute criterion is fault enough for its bracket. */
    for (int i = 0; i < bracket->size; i++) {
        enum criterion known = blame[bracket->members[i]];

        if (known && known <= CRITERION_SAME_ABSOLUTE &&
            (fates[i] != FATE_FLOATS || known == CRITERION_SECOND_BYE))
            return;
    }
    memcpy(jury->demands, fates, bytes);

    enum criterion criterion = jury_demands(jury);
    for (int i = 0; i < bracket->size; i++)
        if (fates[i] != jury->best[i] && !blame[bracket->members[i]])
            blame[bracket->members[i]] = criterion;
}

bool dutch_blame(const struct swiss_field *field, const int *opponents, enum criterion *blame)
{
    struct jury jury;
    bool going = jury_init(&jury, field);
    int *fates = calloc((size_t)field->count + 1, sizeof(*fates));
    int *member_of = calloc((size_t)field->count + 1, sizeof(*member_of));

    for (int i = 0; i < field->count; i++)
        blame[i] = swiss_field_obstacle(field, i, opponents[i]);
    while (going && fates && member_of && jury.bracket.size > 0 && jury_solve(&jury)) {
        read_fates(&jury.bracket, opponents, member_of, fates);
        blame_bracket(&jury, fates, blame);
        bracket_advance(&jury.bracket, fates);
    }

    bool has_memory = fates && member_of && !jury.failed;
    jury_free(&jury);
    free(fates);
    free(member_of);
    return has_memory;
}
