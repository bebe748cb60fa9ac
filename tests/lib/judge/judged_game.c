#include "tests/lib/judge/judged_game.h"

#include <check.h>

#include "lib/judge/repetition.h"
#include "tests/lib/game/cases.h"

void judged_game_open(struct judged_game *d, const struct game *game, const char *rules,
                      const char *fen)
{
    struct position start;
    struct finding why;

    *d = (struct judged_game){.evidence = {.line = &d->line, .rules = &d->rules}};
    ck_assert_msg(ruleset_for(NULL, game, slice_of(rules), &d->rules, &why), "%s",
                  finding_text(&why, &catalogue_english).text);

    struct setup setup = {slice_of(fen), d->rules.king_lands_anywhere};
    ck_assert_msg(position_setup(&start, game, &setup, &why), "%s: %s", fen,
                  finding_text(&why, &catalogue_english).text);
    line_start(&d->line, &start);
}

void judged_game_close(struct judged_game *d)
{
    line_free(&d->line);
}

void judged_game_play(struct judged_game *d, const char *moves)
{
    for (struct slice rest = slice_of(moves), word; slice_word(&rest, &word);)
        ck_assert(line_play(&d->line, legal_move(&d->line.end, word, LETTERS_ENGLISH)));
}

struct move judged_game_read(const struct judged_game *d, size_t ply, const char *move)
{
    struct line_cursor cursor;

    line_seek(&cursor, &d->line, ply);
    return legal_move(&cursor.position, slice_of(move), LETTERS_ENGLISH);
}

static bool is_calm(const struct position *pos)
{
    struct move moves[MAX_MOVES];

    return pos->game->ops->list_moves(pos, moves) && !position_must_capture(pos);
}

static bool wander(struct line *line, size_t plies, unsigned avoided,
                   bool (*keeps)(const struct position *pos))
{
    struct position before = line->end;
    struct move moves[MAX_MOVES];
    size_t count = before.game->ops->list_moves(&before, moves);

    for (size_t i = 0; plies && i < count; i++) {
        struct move move = moves[(i + random_mix(line->count) % count) % count];

        if (move.flags & avoided || !line_play(line, move))
            continue;
        if (is_calm(&line->end) && (!keeps || keeps(&line->end)) &&
            repetition_count(line, line->count, &line->end) == 1 &&
            wander(line, plies - 1, avoided, keeps))
            return true;
        line->count--;
        line->end = before;
    }
    return plies == 0;
}

void judged_game_play_quietly(struct judged_game *d, size_t plies, unsigned avoided,
                              bool (*keeps)(const struct position *pos))
{
    ck_assert_msg(wander(&d->line, plies, avoided, keeps), "no %zu such half-moves", plies);
}

static void keep_finding(void *context, const struct finding *finding)
{
    *(struct finding *)context = *finding;
}

struct ruling judged_game_judge(struct judged_game *d, const char *recorded)
{
    struct judge *judge = judge_new(&d->options);
    struct sink sink = {keep_finding, &d->last_finding};
    struct ruling ruling;

    d->last_finding = (struct finding){0};
    ck_assert(result_parse(slice_of(recorded), &d->evidence.recorded));
    ck_assert(judge_game(judge, &d->evidence, &ruling, &sink));
    judge_free(judge);
    ruling.proof = NULL;
    return ruling;
}

void assert_ruling(const char *name, struct ruling ruling, const char *expected)
{
    struct buffer got = {0};

    buffer_printf(&got, "%s %s %zu %s", result_name(ruling.result), reason_name(ruling.reason),
                  ruling.end_ply, ruling.article);
    ck_assert_msg(slice_is(slice_trim(buffer_slice(&got)), expected), "%s: got %s, not %s", name,
                  buffer_string(&got), expected);
    buffer_free(&got);
}
