#include "formats/record/main_line.h"

#include "formats/record/token_effect.h"
#include "lib/base/array.h"

MESSAGE(MSG_NULL_MOVE_ON_MAIN_LINE, "a move is missing, and a player may not pass");

enum {
    RUN_MOVES = 256
};

enum play_status {
    PLAY_MADE,
    PLAY_FAULT,
    PLAY_NO_MEMORY,
};

static enum play_status play_move(struct reading *r, size_t index)
{
    struct slice text = record_token(r->record, index);
    struct move move;

    r->has_foreign_letter |= (unsigned char)text.data[0] > 0x7f;
    if (!r->game->ops->read_move(&r->line.end, text, r->letters, &move, &r->fault))
        return PLAY_FAULT;
    r->move_tokens[r->line.count] = (uint32_t)index;
    return line_play(&r->line, move) ? PLAY_MADE : PLAY_NO_MEMORY;
}

/*
 * The fast path: the run of moves and comments that starts at *index, a move. Leaves there the last
 * token that it has looked at.
 */
static enum play_status play_run(struct reading *r, size_t *index)
{
    const struct record *record = r->record;
    const struct game_ops *ops = r->game->ops;
    const struct token *token = record->tokens + *index;
    const struct token *end = record->tokens + MIN(record->token_count, *index + RUN_MOVES);
    uint32_t *tokens = r->move_tokens + r->line.count;
    struct slice texts[RUN_MOVES];
    size_t count = 0, i = *index;

    for (; token < end && (token->type == TOKEN_MOVE || token->type == TOKEN_COMMENT); token++) {
        texts[count] = (struct slice){record->text.data + token->offset, token->len};
        tokens[count] = (uint32_t)i++;
        count += token->type == TOKEN_MOVE;
    }
    *index = i - 1;
    for (size_t done = 0; done < count; done++) {
        size_t played = ops->play_plain(&r->line.end, texts + done, count - done,
                                        r->line.moves + r->line.count);

        r->line.count += played;
        done += played;

        enum play_status progress = done < count ? play_move(r, tokens[done]) : PLAY_MADE;
        if (progress != PLAY_MADE) {
            *index = tokens[done];
            return progress;
        }
    }
    return PLAY_MADE;
}

static enum play_status play_commands(struct reading *r, size_t index)
{
    if (!r->game->ops->command)
        return PLAY_MADE;

    struct position after = r->line.end;
    enum command_status status =
        token_run_commands(&after, record_comment(r->record, index), &r->fault);
    if (status != COMMAND_IGNORED && !line_add_change(&r->line, &after))
        return PLAY_NO_MEMORY;
    return status == COMMAND_REFUSED ? PLAY_FAULT : PLAY_MADE;
}

static enum play_status play_setup(struct reading *r, size_t index, const struct sink *sink)
{
    struct position after;

    if (!token_set_up(r, record_setup(r->record, index), &after, sink, &r->fault))
        return PLAY_FAULT;
    if (r->line.count == 0)
        line_start(&r->line, &after);
    else if (!line_add_change(&r->line, &after))
        return PLAY_NO_MEMORY;
    return PLAY_MADE;
}

static enum play_status play_token(struct reading *r, size_t index, const struct sink *sink)
{
    switch (r->record->tokens[index].type) {
    case TOKEN_MOVE:
        return play_move(r, index);
    case TOKEN_COMMENT:
        return play_commands(r, index);
    case TOKEN_SETUP:
        return play_setup(r, index, sink);
    case TOKEN_NULL_MOVE:
        if (r->game->irregular_turns)
            return PLAY_MADE;
        finding_set(&r->fault, FINDING_NULL_MOVE, MSG_NULL_MOVE_ON_MAIN_LINE);
        return PLAY_FAULT;
    default:
        return PLAY_MADE;
    }
}

static void stop_at(struct reading *r, size_t index)
{
    enum token_type type = r->record->tokens[index].type;

    r->fault_token = index;
    r->fault.place.at = record_token(r->record, index).data;
    r->fault.place.ply = type == TOKEN_MOVE || type == TOKEN_NULL_MOVE ? r->line.count + 1 : 0;
}

static bool set_up(struct reading *r, const struct sink *sink)
{
    struct slice fen = record_fen(r->record);
    struct position start;

    r->line.count = r->line.change_count = 0;
    r->has_line = token_set_up(r, fen, &start, sink, &r->fault);
    if (r->has_line)
        line_start(&r->line, &start);
    else if (fen.len)
        r->fault.place.at = record_find_tag(r->record, SLICE("FEN"))->whole.data;
    return r->has_line;
}

bool main_line_play(struct reading *r, const struct sink *sink)
{
    const struct record *record = r->record;
    /* The fast path knows only English letters. */
    bool is_plain =
        r->game->ops->play_plain && !r->game->ops->command && r->letters == LETTERS_ENGLISH;

    r->sound = r->has_foreign_letter = false;
    r->fault_token = 0;
    if (!set_up(r, sink))
        return true;
    if (!ARRAY_RESERVE(r->line.moves, r->line.capacity, record->token_count) ||
        !ARRAY_RESERVE(r->move_tokens, r->move_token_capacity, record->token_count))
        return false;

    for (size_t i = 0; i < record->token_count; i++) {
        bool starts_run = is_plain && record->tokens[i].type == TOKEN_MOVE;
        enum play_status progress = starts_run ? play_run(r, &i) : play_token(r, i, sink);

        if (progress != PLAY_MADE) {
            stop_at(r, i);
            return progress == PLAY_FAULT;
        }
        if (record->tokens[i].type == TOKEN_OPEN)
            i = record_variation_end(record, i);
    }
    r->sound = true;
    r->fault_token = record->token_count;
    r->fault.code = FINDING_NONE;
    message_clear(&r->fault.message);
    return true;
}

bool main_line_reserve_token(struct reading *r)
{
    struct line *line = &r->line;

    return ARRAY_RESERVE(line->moves, line->capacity, line->count + 1) &&
           ARRAY_RESERVE(r->move_tokens, r->move_token_capacity, line->count + 1) &&
           ARRAY_RESERVE(line->changes, line->change_capacity, line->change_count + 1);
}

void main_line_play_last_token(struct reading *r)
{
    size_t last = r->record->token_count - 1;

    r->sound = play_token(r, last, NULL) == PLAY_MADE;
    r->fault_token = r->record->token_count;
    if (!r->sound)
        stop_at(r, last);
}
