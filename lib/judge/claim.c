#include "lib/judge/claim.h"

#include "lib/base/array.h"
#include "lib/judge/endgame.h"

MESSAGE(MSG_CLAIM_IS_WRONG, "the claim is wrong: ");
MESSAGE(MSG_CLAIM_NEXT_REASON, ", and ");
MESSAGE(MSG_CLAIM_NEEDS_MOVE, "; it would be correct with {move} announced");
MESSAGE(MSG_CLAIM_PENALTY, "; play goes on, and the arbiter is to give {side} two more minutes, or "
                           "one in rapid and blitz (9.5.3)");
MESSAGE(MSG_CLAIM_HAS_STOOD, "the position has stood {times} of the {needed} times needed");
MESSAGE(MSG_CLAIM_WOULD_HAVE_STOOD,
        "the position would have stood {times} of the {needed} times needed");
MESSAGE(MSG_CLAIM_PLIES_HAVE_PASSED,
        "{plies} of the {needed} half-moves needed have passed with no capture or pawn move");
MESSAGE(MSG_CLAIM_PLIES_WOULD_HAVE_PASSED,
        "{plies} of the {needed} half-moves needed would have passed with no capture or pawn move");
MESSAGE(MSG_CLAIM_CAPTURE_DUE, "the endgame's moves have run out, but a capture is due");
MESSAGE(MSG_CLAIM_NO_LIMIT_RUN_OUT, "no count of the endgame's moves has run out");
MESSAGE(MSG_RULES_HAVE_NO_CLAIMS, "the {rules} rules have no draw on a claim");
MESSAGE(MSG_RULES_LACK_CLAIM, "the {rules} rules have no such claim");

static const char *const kind_names[] = {
    [CLAIM_NONE] = "",
    [CLAIM_THREEFOLD] = "threefold",
    [CLAIM_FIFTY_MOVES] = "fifty-moves",
    [CLAIM_ENDGAME_LIMIT] = "endgame-limit",
    [CLAIM_ANY] = "any",
};

const char *claim_kind_name(enum claim_kind kind)
{
    return kind_names[kind];
}

bool claim_kind_parse(struct slice name, enum claim_kind *out)
{
    for (enum claim_kind kind = CLAIM_THREEFOLD; kind <= CLAIM_ANY; kind++) {
        if (slice_is_caseless(name, kind_names[kind])) {
            *out = kind;
            return true;
        }
    }
    return false;
}

/* The position that a claim is about: the one on the board, or the one after a move. */
struct claimed_position {
    const struct line *line;
    const struct ruleset *rules;
    size_t ply;
    const struct move *announced; /* or NULL */
    struct position position;
};

/* Each test adds to *why what it misses. */
static struct ruling threefold(const struct claimed_position *s, struct finding *why)
{
    int needed = s->rules->repetition_claim;
    int times = repetition_count(s->line, s->ply, &s->position) + (s->announced != NULL);

    if (times >= needed)
        return counted_draw(GROUND_THREEFOLD, s->ply, times);
    finding_append(why, s->announced ? MSG_CLAIM_WOULD_HAVE_STOOD : MSG_CLAIM_HAS_STOOD, times,
                   needed);
    return (struct ruling){0};
}

static struct ruling fifty_moves(const struct claimed_position *s, struct finding *why)
{
    int needed = s->rules->move_claim_plies;
    int plies = (int)MIN(position_turn(&s->position).reversible_plies, (uint32_t)INT32_MAX);

    if (plies >= needed)
        return counted_draw(GROUND_FIFTY_MOVES, s->ply, plies);
    finding_append(why,
                   s->announced ? MSG_CLAIM_PLIES_WOULD_HAVE_PASSED : MSG_CLAIM_PLIES_HAVE_PASSED,
                   plies, needed);
    return (struct ruling){0};
}

static struct ruling endgame(const struct claimed_position *s, struct finding *why)
{
    struct endgame_limit limit =
        endgame_limit(s->line, s->rules->draughts_draws, s->ply, s->announced);

    if (limit.state == LIMIT_RUN_OUT)
        return counted_draw(limit.ground, s->ply, limit.count);
    finding_append(why, limit.state == LIMIT_CAPTURE_DUE ? MSG_CLAIM_CAPTURE_DUE
                                                         : MSG_CLAIM_NO_LIMIT_RUN_OUT);
    return (struct ruling){0};
}

static bool is_open(const struct claimed_position *s, enum claim_kind kind)
{
    if (kind == CLAIM_THREEFOLD)
        return s->rules->repetition_claim;
    if (kind == CLAIM_FIFTY_MOVES)
        return s->rules->move_claim_plies && s->position.game->draw_counts & COUNT_REVERSIBLE_PLIES;
    return s->rules->draughts_draws && s->position.game->draw_counts & COUNT_ENDGAME_LIMITS;
}

static struct ruling test_position(const struct claimed_position *s, enum claim_kind claimed,
                                   struct finding *why)
{
    static struct ruling (*const tests[])(const struct claimed_position *, struct finding *) = {
        [CLAIM_THREEFOLD] = threefold,
        [CLAIM_FIFTY_MOVES] = fifty_moves,
        [CLAIM_ENDGAME_LIMIT] = endgame,
    };
    bool tested = false;

    finding_set(why, FINDING_WRONG_CLAIM, MSG_CLAIM_IS_WRONG);
    for (enum claim_kind kind = CLAIM_THREEFOLD; kind < CLAIM_ANY; kind++) {
        if ((claimed != CLAIM_ANY && claimed != kind) || !is_open(s, kind))
            continue;
        if (tested)
            finding_append(why, MSG_CLAIM_NEXT_REASON);
        tested = true;

        struct ruling ruling = tests[kind](s, why);
        if (is_ending(ruling))
            return ruling;
    }
    if (!tested)
        finding_append(why, claimed == CLAIM_ANY ? MSG_RULES_HAVE_NO_CLAIMS : MSG_RULES_LACK_CLAIM,
                       s->rules->name);
    return (struct ruling){0};
}

/* A claim may be wrong only for want of the move that would make it right. */
static void add_hint(const struct claimed_position *s, struct claim claim, struct finding *why)
{
    struct buffer text = {0};

    if (!claim_find_move(s->line, s->rules, &claim))
        return;
    s->position.game->ops->write_move(&s->position, claim.move, (struct notation){0}, &text);
    finding_append(why, MSG_CLAIM_NEEDS_MOVE, buffer_string(&text));
    buffer_free(&text);
}

static void explain(const struct claimed_position *s, const struct claim *claim,
                    struct finding *why)
{
    add_hint(s, *claim, why);
    if (s->rules->book == BOOK_FIDE)
        finding_append(why, MSG_CLAIM_PENALTY,
                       colour_word(colour_other(position_turn(&s->position).player)));
    why->severity = SEVERITY_WARNING;
    why->place.ply = MIN(s->ply + 1, s->line->count);
}

struct ruling claim_test(const struct line *line, const struct ruleset *rules,
                         const struct claim *claim, struct finding *why)
{
    struct line_cursor cursor;

    line_seek(&cursor, line, claim->ply);

    struct claimed_position claimed_position = {line, rules, cursor.ply, NULL, cursor.position};
    struct ruling ruling = test_position(&claimed_position, claim->kind, why);
    if (!is_ending(ruling) && claim->announces) {
        struct claimed_position next = {line, rules, cursor.ply, &claim->move, cursor.position};

        position_play(&next.position, claim->move);
        ruling = test_position(&next, claim->kind, why);
        /* The announced move counts as played only if the record has it. */
        ruling.end_ply +=
            cursor.ply < line->count && move_equal(claim->move, line->moves[cursor.ply]);
    }
    if (!is_ending(ruling) && why)
        explain(&claimed_position, claim, why);
    ruling.player = position_turn(&cursor.position).player;
    return ruling;
}

bool claim_find_move(const struct line *line, const struct ruleset *rules, struct claim *claim)
{
    struct move moves[MAX_MOVES];
    struct line_cursor cursor;

    line_seek(&cursor, line, claim->ply);

    size_t count = cursor.position.game->ops->list_moves(&cursor.position, moves);
    for (size_t i = 0; i < count; i++) {
        struct claim tried = {claim->kind, claim->ply, true, moves[i]};

        if (is_ending(claim_test(line, rules, &tried, NULL))) {
            *claim = tried;
            return true;
        }
    }
    return false;
}

bool claim_is_correct(const struct line *line, const struct ruleset *rules,
                      const struct claim *claim, struct finding *why)
{
    return is_ending(claim_test(line, rules, claim, why));
}
