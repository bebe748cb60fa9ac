#include "cmd/service/adjudicate/bare_position.h"

#include "cmd/service/adjudicate/typed_position.h"

MESSAGE(MSG_BARE_FEN_EMPTY, "the FEN is empty");
MESSAGE(MSG_BARE_NEEDS_FLAG,
        "draughts, and pieces without their squares, are judged only with --flag");

bool bare_position_supports(const struct game *game)
{
    return game->ops->winning != NULL;
}

static bool read_list(struct slice text, const struct game *game, struct line *out,
                      const struct sink *sink)
{
    struct typed_position typed;

    if (!typed_position_read(text, &(struct typed_position_options){game}, &typed, sink))
        return false;
    if (typed.is_material || !bare_position_supports(typed.game)) {
        sink_report(sink, SEVERITY_ERROR, FINDING_BAD_SETUP, (struct place){0},
                    MSG_BARE_NEEDS_FLAG);
        return false;
    }
    line_start(out, &typed.position);
    return true;
}

bool bare_position_read(struct slice fen, const struct game *game, struct line *out,
                        const struct sink *sink)
{
    struct setup setup = {.fen = fen, .unchecked = true, .warnings = sink};
    struct position position;
    struct finding why;

    if (fen.len && (!text_is_fen(fen) || family_of_fen(slice_take(fen, 2)) == FAMILY_DRAUGHTS))
        return read_list(fen, game, out, sink);
    if (!game)
        game = game_of_fen(fen);
    if (fen.len ? position_setup(&position, game, &setup, &why)
                : finding_set(&why, FINDING_BAD_SETUP, MSG_BARE_FEN_EMPTY)) {
        line_start(out, &position);
        return true;
    }
    sink_take(sink, &why);
    return false;
}

bool bare_position_rule(struct judge *judge, const struct line *position,
                        const struct rules_request *rules, struct ruling *out)
{
    struct ruleset in_force;
    struct evidence evidence = {.line = position, .rules = &in_force};

    ruleset_for(rules, position->start.game, (struct slice){0}, &in_force, NULL);
    return judge_game(judge, &evidence, out, NULL);
}

void bare_position_write_line(struct position position, const struct move *moves, size_t plies,
                              struct buffer *out)
{
    for (size_t i = 0; i < plies; i++) {
        if (i)
            buffer_add_char(out, ' ');
        position.game->ops->write_move(&position, moves[i], (struct notation){STYLE_UCI}, out);
        position_play(&position, moves[i]);
    }
}

static struct slice take_until(struct slice line, const char *ends)
{
    size_t len = 0;

    while (len < line.len && !strchr(ends, line.data[len]))
        len++;
    return slice_trim(slice_take(line, len));
}

/* A list of pieces, and a FEN of draughts, have commas and semicolons of their own. */
static struct slice first_cell(struct slice line)
{
    line = slice_trim(line);
    slice_skip(&line, "\"");

    struct slice cell = take_until(line, "\t,;\"");
    bool is_whole = cell.len == 0 || slice_is_caseless(cell, "fen") ||
                    (text_is_fen(cell) && family_of_fen(slice_take(cell, 2)) == FAMILY_CHESS);

    return is_whole ? cell : take_until(line, "\t\"");
}

static struct slice take_line(struct slice *text)
{
    struct slice line = slice_run(text, ascii_is_line_end, false);

    slice_skip(text, "\r");
    slice_skip(text, "\n");
    return line;
}

bool fen_list_next(struct fen_list *list, struct slice *fen)
{
    while (list->rest.len) {
        *fen = first_cell(take_line(&list->rest));
        list->line++;
        if (fen->len && fen->data[0] != '#' && !slice_is_caseless(*fen, "fen"))
            return true;
    }
    return false;
}
