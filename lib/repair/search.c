#include "lib/repair/search.h"

#include <math.h>

#include "lib/repair/edits.h"

/* A version that gets further than the sheet did is likelier to be on the right track. */
static const cost_t credit_for_an_entry = 0.7;
static const cost_t most_credit = 7.0;

/* Of edits that cost more, there are too many to follow up those that get no further. */
static const cost_t most_for_no_progress = 9.5;

static void push_task(struct repair_search *s, struct repair_task task)
{
    size_t at = s->task_count++;

    for (; at && s->tasks[(at - 1) / 2].priority > task.priority; at = (at - 1) / 2)
        s->tasks[at] = s->tasks[(at - 1) / 2];
    s->tasks[at] = task;
}

static struct repair_task pop_task(struct repair_search *s)
{
    struct repair_task first = s->tasks[0];
    struct repair_task last = s->tasks[--s->task_count];
    size_t at = 0;

    for (size_t child = 1; child < s->task_count; at = child, child = 2 * at + 1) {
        if (child + 1 < s->task_count && s->tasks[child + 1].priority < s->tasks[child].priority)
            child++;
        if (s->tasks[child].priority >= last.priority)
            break;
        s->tasks[at] = s->tasks[child];
    }
    s->tasks[at] = last;
    return first;
}

static void keep_open(struct repair_search *s, const struct sheet_version *version)
{
    double progress = (double)version->reach - (double)s->first_fault;
    cost_t credit = fmax(fmin(progress * credit_for_an_entry, most_credit), -1);

    if (version->edit_count == 0)
        credit = version->cost + COST_UNRELATED; /* every single slip is tried before any second */
    if (s->open_count == MAX_OPEN)
        return;
    for (enum edit_group group = 0; group < EDIT_GROUP_COUNT; group++)
        push_task(s, (struct repair_task){version->cost + edits_usual_cost(group) - credit,
                                          (uint32_t)s->open_count, group});
    s->open[s->open_count++] = *version;
}

static void keep_found(struct repair_search *s, const struct sheet_version *version)
{
    size_t costliest = 0;

    s->bound = fmin(s->bound, version->cost + s->limits.margin);
    if (s->found_count < MAX_FOUND) {
        s->found[s->found_count++] = *version;
        return;
    }
    for (size_t i = 1; i < MAX_FOUND; i++)
        if (s->found[i].cost > s->found[costliest].cost)
            costliest = i;
    s->nodes += MAX_FOUND / 16;
    if (version->cost < s->found[costliest].cost)
        s->found[costliest] = *version;
}

void search_take(struct repair_search *search, const struct sheet_version *version,
                 const struct sheet_version *parent)
{
    const struct slip *slip = &version->edits[version->edit_count - 1].slip;
    bool gets_further = version->reach > parent->reach;

    if (version->cost > search->bound)
        return;
    if (version->reach == search->parsed->sheet->count) {
        keep_found(search, version);
        return;
    }
    if (version->edit_count == search->limits.slips)
        return;
    if (version->cost - parent->cost <= most_for_no_progress && slip->written
            ? gets_further || version->edit_count == 1
            : gets_further && version->reach > slip->entry + slip->written + 1)
        keep_open(search, version);
}

void search_run(struct repair_search *search, struct parsed_scoresheet *parsed,
                const struct sheet_version *written, struct search_limits limits)
{
    search->parsed = parsed;
    search->limits = limits;
    search->first_fault = written->reach;
    search->bound = INFINITY;
    search->nodes = search->open_count = search->task_count = search->found_count = 0;
    keep_open(search, written);
    while (search->task_count && !search_is_spent(search)) {
        struct repair_task task = pop_task(search);
        const struct sheet_version *version = &search->open[task.version];

        /* The signs that the slip has made wrong cost nothing once it is mended. */
        if (version->edit_count == 0 ||
            version->cost + edits_usual_cost(task.group) <= search->bound)
            edits_try(search, version, task.group);
    }
}
