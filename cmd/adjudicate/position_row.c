#include "cmd/adjudicate/position_row.h"

#include "cmd/service/adjudicate/bare_position.h"
#include "lib/base/array.h"
#include "lib/base/text.h"

MESSAGE(MSG_FLAG_TEXT_POSITION, "Position: {fen} ({game}, {side} to move)");
MESSAGE(MSG_FLAG_TEXT_MATERIAL, "Material: {pieces} ({game}, on any squares)");
MESSAGE(MSG_FLAG_TEXT_WIN, "Result:   {result}, {winner} wins ({reason})");
MESSAGE(MSG_FLAG_TEXT_DRAW, "Result:   {result}, a draw ({reason})");
MESSAGE(MSG_FLAG_TEXT_UNDECIDED, "Result:   undecided");
MESSAGE(MSG_FLAG_TEXT_GROUNDS, "Grounds:  {grounds}");
MESSAGE(MSG_FLAG_TEXT_ARTICLE, "Article:  {article} ({rules})");
MESSAGE(MSG_FLAG_TEXT_MATE, "Can mate: {moves}");

enum position_column {
    POSITION_FEN,
    POSITION_CAN_MATE, /* this and the next have a column for each colour */
    POSITION_PROOF = POSITION_CAN_MATE + COLOUR_COUNT,
    POSITION_RESULT = POSITION_PROOF + COLOUR_COUNT,
    POSITION_REASON,
    POSITION_FLAG, /* from here on, only with --flag */
    POSITION_ARTICLE,
    POSITION_GROUNDS,
    POSITION_MATING_LINE,
    POSITION_RULES,
    POSITION_COLUMN_COUNT,
};

bool positions_have_table(const struct run *run, const struct adjudicate_options *own)
{
    return !own->flag || run->options.format != FORMAT_TEXT || run->options.fields;
}

struct table *positions_table(struct run *run, const struct adjudicate_options *own)
{
    bool has_result = own->flag || own->judge.tablebase.probe;
    const struct column columns[POSITION_COLUMN_COUNT] = {
        {"fen"},
        {"white_can_mate", COLUMN_NUMBER},
        {"black_can_mate", COLUMN_NUMBER},
        {"white_proof"},
        {"black_proof"},
        {"result", .optional = !has_result},
        {"reason", .optional = !has_result},
        {"flag"},
        {"article"},
        {"grounds"},
        {"mating_line"},
        {"rules"},
    };

    return run_table(run,
                     &(struct tool_table){columns, own->flag ? ARRAY_LEN(columns) : POSITION_FLAG});
}

static void put_mate(struct position_writer *w, const struct position *position, enum colour winner)
{
    static const char *const answers[] = {
        [WIN_UNDECIDED] = "?", [WIN_POSSIBLE] = "1", [WIN_IMPOSSIBLE] = "0"};
    struct row *row = w->row;

    if (!bare_position_supports(position->game) ||
        (!row_wants(row, POSITION_CAN_MATE + winner) && !row_wants(row, POSITION_PROOF + winner)))
        return;

    struct win_verdict verdict = judge_can_win(w->judge, position, winner);
    w->undecided += verdict.answer == WIN_UNDECIDED;
    row_string(row, POSITION_CAN_MATE + winner, answers[verdict.answer]);
    if (verdict.answer == WIN_POSSIBLE && row_wants(row, POSITION_PROOF + winner))
        bare_position_write_line(*position, verdict.line, verdict.plies,
                                 row_cell(row, POSITION_PROOF + winner));
}

/* A FEN stands as it was given, and a list becomes one. `position` is NULL if there is none. */
static void put_position(struct position_writer *w, struct slice text,
                         const struct position *position)
{
    if (position && !text_is_fen(text))
        position->game->ops->write_fen(position, row_cell(w->row, POSITION_FEN));
    else
        row_text(w->row, POSITION_FEN, text);
    for (enum colour winner = WHITE; position && winner <= BLACK; winner++)
        put_mate(w, position, winner);
}

static void put_result(struct row *row, const struct ruling *ruling)
{
    row_string(row, POSITION_RESULT, result_name(ruling->result));
    row_string(row, POSITION_REASON, reason_name(ruling->reason));
}

static void write_bare_position(struct position_writer *w, struct slice text,
                                const struct sink *sink, struct buffer *out)
{
    const struct options *options = &w->run->options;
    struct line line = {0};
    struct ruling ruling;
    bool is_read = bare_position_read(text, options->game, &line, sink);

    w->unreadable += !is_read;
    put_position(w, text, is_read ? &line.start : NULL);
    if (is_read && (row_wants(w->row, POSITION_RESULT) || row_wants(w->row, POSITION_REASON))) {
        if (bare_position_rule(w->judge, &line, options->rules, &ruling))
            put_result(w->row, &ruling);
        else
            out->failed = true;
    }
    row_end(w->row, out);
}

static void put_answer(struct position_writer *w)
{
    const struct flag_answer *answer = &w->answer;

    put_result(w->row, &answer->ruling);
    row_string(w->row, POSITION_ARTICLE, answer->ruling.article);
    row_message(w->row, POSITION_GROUNDS, &answer->grounds);
    row_text(w->row, POSITION_MATING_LINE, buffer_slice(&answer->mating_line));
    row_string(w->row, POSITION_RULES, answer->rules_name);
}

#define add_line(w, out, ...) \
    (message_write(out, (w)->run->catalogue, __VA_ARGS__), buffer_add_char(out, '\n'))

static void write_heading(const struct position_writer *w, struct slice text,
                          const struct typed_position *typed, struct buffer *out)
{
    struct buffer shown = {0};

    if (typed->is_material) {
        text_add_printable(&shown, text);
        add_line(w, out, MSG_FLAG_TEXT_MATERIAL, &shown, typed->game->title);
    } else {
        typed->game->ops->write_fen(&typed->position, &shown);
        add_line(w, out, MSG_FLAG_TEXT_POSITION, &shown, typed->game->title,
                 colour_word(position_turn(&typed->position).colour));
    }
    out->failed |= shown.failed;
    buffer_free(&shown);
}

static void write_answer(const struct position_writer *w, struct buffer *out)
{
    const struct flag_answer *answer = &w->answer;
    enum result result = answer->ruling.result;
    const char *reason = reason_name(answer->ruling.reason);

    if (result == RESULT_NONE)
        add_line(w, out, MSG_FLAG_TEXT_UNDECIDED);
    else if (result == RESULT_DRAW)
        add_line(w, out, MSG_FLAG_TEXT_DRAW, result_name(result), reason);
    else
        add_line(w, out, MSG_FLAG_TEXT_WIN, result_name(result),
                 colour_word(result == RESULT_WHITE_WINS ? WHITE : BLACK), reason);
    add_line(w, out, MSG_FLAG_TEXT_GROUNDS, &answer->grounds);
    if (result != RESULT_NONE)
        add_line(w, out, MSG_FLAG_TEXT_ARTICLE, answer->ruling.article, answer->rules_name);
    if (answer->mating_line.len)
        add_line(w, out, MSG_FLAG_TEXT_MATE, &answer->mating_line);
}

static void write_flag_fall(struct position_writer *w, struct slice text, const struct sink *sink,
                            struct buffer *out)
{
    const struct options *options = &w->run->options;
    const struct board_flag flag = {strcmp(w->own->flag, colour_name(WHITE)) == 0 ? WHITE : BLACK,
                                    options->rules, w->own->judge.budget_nodes,
                                    !w->row || row_wants(w->row, POSITION_MATING_LINE)};
    const struct typed_position_options reading = {options->game, options->rules, flag.player};
    struct typed_position typed;
    bool is_read = typed_position_read(text, &reading, &typed, sink);
    bool is_ruled = is_read;

    if (is_read && typed.is_material)
        is_ruled = board_flag_rule_material(w->judge, &flag, &typed, &w->answer, sink);
    else if (is_read && !board_flag_rule(w->judge, &flag, &typed.position, &w->answer, sink))
        out->failed = true;
    w->unreadable += !is_read;
    if (out->failed)
        return;
    if (w->row) {
        put_position(w, text, is_read && !typed.is_material ? &typed.position : NULL);
        row_string(w->row, POSITION_FLAG, w->own->flag);
        if (is_ruled)
            put_answer(w);
        row_end(w->row, out);
    } else if (is_ruled) {
        write_heading(w, text, &typed, out);
        write_answer(w, out);
    }
}

void position_write(struct position_writer *w, struct slice text, const struct sink *sink,
                    struct buffer *out)
{
    (w->own->flag ? write_flag_fall : write_bare_position)(w, text, sink, out);
}
