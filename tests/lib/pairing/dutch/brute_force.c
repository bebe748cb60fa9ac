#include "tests/lib/pairing/dutch/brute_force.h"

#include <stdlib.h>

#include "lib/pairing/dutch/criterion.h"

enum {
    OPEN = -2,
    MAX_MARKS = 16 * HANDBOOK_MAX_PLAYERS,
};

/* Compared from the front; lower is better. */
struct grade {
    int marks[MAX_MARKS];
    int count;
};

/* Indexes are those of `left`, the players who are not yet paired. */
struct round {
    const struct swiss_field *field;
    int left[HANDBOOK_MAX_PLAYERS], count;
    int moved_down, size, next_end;
    event_points bye_score;
    int mate[HANDBOOK_MAX_PLAYERS], best_mate[HANDBOOK_MAX_PLAYERS];
    struct grade grade, best;
};

static const struct swiss_player *at(const struct round *r, int i)
{
    return &r->field->players[r->left[i]];
}

static bool stays(const struct round *r, int i)
{
    return r->mate[i] >= 0 && r->mate[i] < r->size;
}

static bool leads(const struct round *r, int i)
{
    return stays(r, i) && r->mate[i] > i;
}

static void mark(struct round *r, int value)
{
    r->grade.marks[r->grade.count++] = value;
}

typedef int offence(const struct round *r, int i, int detail);

static void mark_total(struct round *r, offence *count, int first, int end, int detail)
{
    int total = 0;

    for (int i = first; i < end; i++)
        total += count(r, i, detail);
    mark(r, total);
}

static void mark_by_score(struct round *r, offence *count, int end, int detail)
{
    for (int first = 0, i = 1; i <= end; i++) {
        if (i == end || at(r, i)->score != at(r, first)->score) {
            mark_total(r, count, first, i, detail);
            first = i;
        }
    }
}

static int leaves(const struct round *r, int i, int end)
{
    return r->mate[i] < 0 || r->mate[i] >= end;
}

static int unplayed_if_bye(const struct round *r, int i, int applies)
{
    return applies && r->mate[i] < 0 ? at(r, i)->unplayed : 0;
}

static int colour_offence(const struct round *r, int i, int criterion)
{
    if (!leads(r, i) || !at(r, i)->wants || at(r, i)->wants != at(r, r->mate[i])->wants)
        return 0;

    const struct swiss_player *a = at(r, i), *b = at(r, r->mate[i]);
    int wide_a = abs(a->colour_difference), wide_b = abs(b->colour_difference);
    enum colour_preference weaker = a->preference < b->preference ? a->preference : b->preference;
    if (criterion == CRITERION_WIDE_DIFFERENCE)
        return wide_a >= 2 && wide_b >= 2;
    if (criterion == CRITERION_THREE_IN_A_ROW)
        return weaker == PREFERENCE_ABSOLUTE && (wide_a > wide_b || a->same_colour_twice) &&
               (wide_b > wide_a || b->same_colour_twice);
    return criterion == CRITERION_PREFERENCES || weaker >= PREFERENCE_STRONG;
}

static int down_again(const struct round *r, int i, int back)
{
    return !stays(r, i) && at(r, i)->floats[back] == FLOAT_DOWN;
}

static int up_again(const struct round *r, int i, int back)
{
    return stays(r, i) && at(r, r->mate[i])->floats[back] == FLOAT_UP;
}

static void grade_quality(struct round *r)
{
    mark_total(r, leaves, 0, r->size, r->size);

    bool decides_bye = r->grade.marks[0] == 1 && r->bye_score >= at(r, r->size - 1)->score;
    mark_by_score(r, leaves, r->size, r->size);
    mark_total(r, leaves, 0, r->next_end, r->next_end);
    mark_by_score(r, leaves, r->size, r->next_end);
    mark_total(r, unplayed_if_bye, 0, r->count, decides_bye);
    for (int c = CRITERION_WIDE_DIFFERENCE; c <= CRITERION_STRONG_PREFERENCES; c++)
        mark_total(r, colour_offence, 0, r->size, c);
    for (int back = 0; back < 2; back++) {
        mark_total(r, down_again, r->moved_down, r->size, back);
        mark_total(r, up_again, 0, r->moved_down, back);
    }
    for (int back = 0; back < 2; back++) {
        mark_by_score(r, down_again, r->moved_down, back);
        mark_by_score(r, up_again, r->moved_down, back);
    }
}

static void grade_order(struct round *r)
{
    int rest[HANDBOOK_MAX_PLAYERS], count = 0, pairs = 0, exchanged = 0, sum = 0;

    for (int i = 0; i < r->moved_down; i++)
        mark(r, !stays(r, i));
    for (int i = 0; i < r->moved_down; i++)
        mark(r, stays(r, i) ? r->mate[i] : 0);
    for (int i = r->moved_down; i < r->size; i++) {
        if (!stays(r, i) || r->mate[i] >= r->moved_down)
            rest[count++] = i;
        pairs += leads(r, i);
    }
    for (int k = 0; k < count; k++) {
        exchanged += k >= pairs && leads(r, rest[k]);
        sum += leads(r, rest[k]) ? k : 0;
    }
    mark(r, exchanged);
    mark(r, sum);
    for (int k = count - 1; k >= 0; k--)
        mark(r, k < pairs && leads(r, rest[k]));
    for (int k = 0; k < count; k++)
        mark(r, k >= pairs && !leads(r, rest[k]));
    for (int k = 0; k < count; k++)
        mark(r, leads(r, rest[k]) ? r->mate[rest[k]] : 0);
}

static void keep_if_best(struct round *r)
{
    int i = 0;

    r->grade.count = 0;
    grade_quality(r);
    grade_order(r);
    while (i < r->best.count && r->grade.marks[i] == r->best.marks[i])
        i++;
    if (r->best.count == 0 || (i < r->best.count && r->grade.marks[i] < r->best.marks[i])) {
        r->best = r->grade;
        memcpy(r->best_mate, r->mate, sizeof(r->mate));
    }
}

static void try_all(struct round *r, int a, bool bye_is_free)
{
    while (a < r->count && r->mate[a] != OPEN)
        a++;
    if (a == r->count) {
        keep_if_best(r);
        return;
    }
    if (bye_is_free && !at(r, a)->barred_from_bye && at(r, a)->score == r->bye_score) {
        r->mate[a] = NO_VERTEX;
        try_all(r, a + 1, false);
    }
    for (int b = a + 1; b < r->count; b++) {
        if (r->mate[b] != OPEN || b < r->moved_down ||
            swiss_field_obstacle(r->field, r->left[a], r->left[b]))
            continue;
        r->mate[a] = b;
        r->mate[b] = a;
        try_all(r, a + 1, bye_is_free);
        r->mate[b] = OPEN;
    }
    r->mate[a] = OPEN;
}

static int group_end(const struct round *r, int first)
{
    int end = first;

    while (end < r->count && at(r, end)->score == at(r, first)->score)
        end++;
    return end;
}

static bool solve_bracket(struct round *r)
{
    r->size = group_end(r, r->moved_down);
    r->next_end = group_end(r, r->size);
    r->best.count = 0;
    for (int i = 0; i < r->count; i++)
        r->mate[i] = OPEN;
    try_all(r, 0, r->count % 2 == 1);
    memcpy(r->mate, r->best_mate, sizeof(r->mate));
    return r->best.count > 0;
}

bool brute_force_match(const struct swiss_field *field, int *opponents)
{
    struct round r = {field, .count = field->count};
    bool possible = field->count == 0;

    for (int i = 0; i < r.count; i++)
        r.left[i] = i;
    for (int lowest = r.count - 1; lowest >= 0 && !possible; lowest--) {
        r.bye_score = at(&r, lowest)->score;
        possible = solve_bracket(&r);
    }
    while (possible && r.moved_down < r.count && solve_bracket(&r)) {
        int kept = 0;

        for (int i = 0; i < r.size; i++)
            opponents[r.left[i]] = stays(&r, i) ? r.left[r.mate[i]] : NO_VERTEX;
        for (int i = 0; i < r.count; i++)
            if (i >= r.size || !stays(&r, i))
                r.left[kept++] = r.left[i];
        r.moved_down = kept - (r.count - r.size);
        r.count = kept;
    }
    return possible;
}
