#include "cmd/service/adjudicate/board_flag.h"

#include "lib/game/shorter_mate.h"

MESSAGE(MSG_BOARD_FLAG_UNDECIDED, "{player} ran out of time, but the search did not show whether "
                                  "{opponent} can still mate; try a larger --budget");
MESSAGE(MSG_BOARD_FLAG_TOO_LATE, "{grounds}, so the game was over before the flag fell");

static void play_and_write(struct position *position, struct move move, struct buffer *line)
{
    if (line->len)
        buffer_add_char(line, ' ');
    if (line->len == 0 || !position_turn(position).second) {
        position_write_number(position, line);
        buffer_add_char(line, ' ');
    }
    position->game->ops->write_move(position, move, (struct notation){STYLE_STANDARD}, line);
    position_play(position, move);
}

/* How many moves `winner` needs against any defence; -1 if no forced mate is found. */
static int moves_to_mate(const struct position *position, enum colour winner, uint64_t budget_nodes)
{
    struct board_result end = position_result(position);
    int searched_moves;

    if (end.ending != ENDING_NONE)
        return end.result == result_win_for(winner) ? 0 : -1;
    if (!position->game->ops->winning->is_forced(position, winner, budget_nodes, &searched_moves))
        return -1;
    return searched_moves + 1;
}

/* The winner's quickest move, or the longest defence. False if the search loses the thread. */
static bool find_best_move(const struct position *position, enum colour winner,
                           uint64_t budget_nodes, struct move *out)
{
    struct move moves[MAX_MOVES];
    size_t count = position->game->ops->list_moves(position, moves);
    bool attacks = position_turn(position).colour == winner;
    int best = -1;

    for (size_t i = 0; i < count && !(attacks && best == 0); i++) {
        struct position next = *position;

        position_play(&next, moves[i]);

        int needed = moves_to_mate(&next, winner, budget_nodes);
        if (needed < 0 && !attacks)
            return false;
        if (needed >= 0 && (best < 0 || (attacks ? needed < best : needed > best))) {
            best = needed;
            *out = moves[i];
        }
    }
    return best >= 0;
}

/* Leaves the line empty for a mate that only a tablebase knows. */
static void write_forced_mate(struct position position, enum colour winner, uint64_t budget_nodes,
                              struct buffer *line)
{
    int plies_left = 2 * moves_to_mate(&position, winner, budget_nodes);

    for (struct move move; plies_left > 0 && !position_is_over(&position) &&
                           find_best_move(&position, winner, budget_nodes, &move);
         plies_left--)
        play_and_write(&position, move, line);
    if (!position_is_over(&position))
        buffer_clear(line);
}

static void write_shortened(struct position position, struct win_verdict verdict,
                            struct buffer *out)
{
    struct line line = {0};

    line_start(&line, &position);
    for (size_t i = 0; i < verdict.plies && !out->failed; i++)
        out->failed = !line_play(&line, verdict.line[i]);
    out->failed = out->failed || !line_shorten_mate(&line);
    for (size_t i = 0; i < line.count; i++)
        play_and_write(&position, line.moves[i], out);
    line_free(&line);
}

static void write_mating_line(struct judge *judge, const struct board_flag *flag,
                              struct position position, struct flag_answer *answer)
{
    const struct ruling *ruling = &answer->ruling;
    enum colour winner = colour_other(flag->player);
    struct win_verdict verdict = {WIN_POSSIBLE, ruling->proof, ruling->proof_plies};

    if (ruling->ground == GROUND_FLAG_FORCED_MATE) {
        write_forced_mate(position, winner,
                          flag->budget_nodes ? flag->budget_nodes : WIN_DEFAULT_NODES,
                          &answer->mating_line);
        return;
    }
    /* Rules that go by material have asked for no line. */
    if (verdict.plies == 0)
        verdict = judge_can_win(judge, &position, winner);
    if (verdict.answer == WIN_POSSIBLE)
        write_shortened(position, verdict, &answer->mating_line);
}

/* Keeps the judge's one doubt, whose words are for a record if the search has failed. */
static void keep_finding(void *kept, const struct finding *finding)
{
    *(struct finding *)kept = *finding;
}

bool board_flag_rule(struct judge *judge, const struct board_flag *flag,
                     const struct position *position, struct flag_answer *out,
                     const struct sink *sink)
{
    struct ruleset rules;
    struct line line = {0};
    struct evidence evidence = {&line, &rules, .flag = {.player = flag->player, .ply = 1}};
    struct finding doubt = {FINDING_NONE};
    const struct ruling *ruling = &out->ruling;

    ruleset_for(flag->rules, position->game, (struct slice){0}, &rules, NULL);
    memcpy(out->rules_name, rules.name, sizeof(out->rules_name));
    buffer_clear(&out->mating_line);
    line_start(&line, position);
    if (!judge_game(judge, &evidence, &out->ruling, &(struct sink){keep_finding, &doubt}))
        return false;

    ruling_grounds(ruling, &out->grounds);
    if (ruling->result == RESULT_NONE) {
        message_set(&out->grounds, MSG_BOARD_FLAG_UNDECIDED, colour_word(flag->player),
                    colour_word(colour_other(flag->player)));
        doubt.message = out->grounds;
    } else if (ruling->reason == REASON_TIMEOUT) {
        if (flag->wants_line)
            write_mating_line(judge, flag, *position, out);
    } else if (ruling->reason != REASON_TIMEOUT_UNWINNABLE) {
        message_set(&out->grounds, MSG_BOARD_FLAG_TOO_LATE, &out->grounds);
    }
    if (doubt.code != FINDING_NONE)
        sink_take(sink, &doubt);
    out->ruling.proof = NULL;
    out->ruling.proof_plies = 0;
    return !out->mating_line.failed;
}

void flag_answer_free(struct flag_answer *answer)
{
    buffer_free(&answer->mating_line);
}
