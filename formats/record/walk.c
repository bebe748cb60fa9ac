#include "formats/record/walk.h"

#include <stdlib.h>

#include "formats/record/token_effect.h"
#include "lib/base/array.h"

/* One line: the main one, or a variation that is open. */
struct variation_state {
    struct position now;
    struct position before_last_move; /* where a variation on it starts */
    bool is_legal;
    bool has_start; /* `before_last_move` is known */
};

struct variation_walk {
    const struct reading *reading;
    struct variation_state *branches;
    size_t depth, capacity;
    size_t ply; /* of the main line */
    struct move move;
    struct finding fault;
};

static bool play_move(struct variation_walk *w, struct variation_state *b, size_t token)
{
    const struct reading *r = w->reading;
    const struct game_ops *ops = r->game->ops;
    struct slice text = record_token(r->record, token);

    if (w->depth == 0)
        w->move = r->line.moves[w->ply++];
    else if (ops->play_plain && r->letters == LETTERS_ENGLISH &&
             ops->play_plain(&b->now, &text, 1, &w->move))
        return true;
    else if (!ops->read_move(&b->now, text, r->letters, &w->move, &w->fault))
        return false;
    position_play(&b->now, w->move);
    return true;
}

/* False for a fault. */
static bool apply(struct variation_walk *w, struct variation_state *b, size_t token)
{
    const struct reading *r = w->reading;

    switch (r->record->tokens[token].type) {
    case TOKEN_MOVE:
        return play_move(w, b, token);
    case TOKEN_NULL_MOVE:
        if (!r->game->irregular_turns)
            r->game->ops->pass(&b->now);
        return true;
    case TOKEN_COMMENT:
        return token_run_commands(&b->now, record_comment(r->record, token), &w->fault) !=
               COMMAND_REFUSED;
    case TOKEN_SETUP:
        return token_set_up(r, record_setup(r->record, token), &b->now, NULL, &w->fault);
    default:
        return true;
    }
}

static bool open_variation(struct variation_walk *w)
{
    if (!ARRAY_RESERVE(w->branches, w->capacity, w->depth + 2))
        return false;

    struct variation_state *b = &w->branches[++w->depth];
    *b = b[-1];
    b->now = b->before_last_move;
    b->is_legal = b->has_start;
    return true;
}

static void take_step(struct variation_walk *w, struct walk_step *step, struct position *before)
{
    const struct reading *r = w->reading;
    struct variation_state *b = &w->branches[w->depth];
    enum token_type type = r->record->tokens[step->token].type;

    if (type == TOKEN_MOVE || type == TOKEN_NULL_MOVE) {
        b->before_last_move = b->now;
        b->has_start = b->is_legal;
    }
    if (!b->is_legal)
        return;
    *before = b->now;
    step->before = before;
    if (w->depth == 0 && step->token == r->fault_token) {
        step->fault = &r->fault;
    } else if (!apply(w, b, step->token)) {
        w->fault.place.at = record_token(r->record, step->token).data;
        step->fault = &w->fault;
    } else if (type == TOKEN_MOVE) {
        step->move = &w->move;
    }
    b->is_legal = !step->fault;
}

bool reading_walk(const struct reading *reading,
                  void (*visit)(void *context, const struct walk_step *step), void *context)
{
    const struct record *record = reading->record;
    struct variation_walk w = {.reading = reading};
    bool has_memory = ARRAY_RESERVE(w.branches, w.capacity, 1);

    if (has_memory)
        w.branches[0] = (struct variation_state){reading->line.start, reading->line.start,
                                                 reading->has_line, reading->has_line};
    for (size_t i = 0; has_memory && i < record->token_count; i++) {
        struct position before;

        if (record->tokens[i].type == TOKEN_OPEN && !(has_memory = open_variation(&w)))
            break;

        struct walk_step step = {.token = i, .depth = w.depth};
        take_step(&w, &step, &before);
        visit(context, &step);
        w.depth -= record->tokens[i].type == TOKEN_CLOSE;
    }
    free(w.branches);
    return has_memory;
}
