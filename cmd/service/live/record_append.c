#include "cmd/service/live/record_append.h"

MESSAGE(MSG_LIVE_CANNOT_APPEND, "nothing can be added to this record: see what validate says");

enum {
    MAX_LINE_BYTES = 79
};

void record_append_start(struct record_append *append, struct live_game *live)
{
    *append = (struct record_append){live};
    edits_start(&append->edits, &live->single.record);
}

static bool moves_again(const struct line *line)
{
    struct line_cursor last;

    if (!line->end.game->irregular_turns || !line->count)
        return false;
    line_seek(&last, line, line->count - 1);
    return position_turn(&last.position).colour == position_turn(&line->end).colour;
}

static bool ends_with_move(const struct record *record)
{
    return record->token_count && record->tokens[record->token_count - 1].type == TOKEN_MOVE;
}

void record_append_move(struct record_append *append, struct move move)
{
    const struct reading *reading = live_reading(append->live);
    const struct position *position = &reading->line.end;
    struct turn turn = position_turn(position);
    bool has_filler = moves_again(&reading->line);

    if (has_filler && turn.second) {
        buffer_printf(&append->move, "%u. -- ", turn.number);
    } else if (!turn.second || !ends_with_move(reading->record)) {
        buffer_add_string(&append->move, has_filler ? "-- " : "");
        position_write_number(position, &append->move);
        buffer_add_char(&append->move, ' ');
    }
    /* A record that is taken up keeps the language of its piece letters. */
    reading->game->ops->write_move(position, move, (struct notation){.letters = reading->letters},
                                   &append->move);
}

void record_append_result(struct record_append *append, enum result result)
{
    struct slice text = slice_of(reading_spell_result(live_reading(append->live), result));

    edits_set_tag(&append->edits, "Result", text);
    edits_set_closing_result(&append->edits, text);
}

/* Whether the last line of `moves` has room, and no comment that might run to its end. */
static bool can_continue(struct slice moves, size_t more)
{
    const char *newline = memrchr(moves.data, '\n', moves.len);
    struct slice line = newline ? slice_between(newline + 1, slice_end(moves)) : moves;

    return line.len + 1 + more <= MAX_LINE_BYTES && !slice_find(line, ";") &&
           !slice_starts(line, "%");
}

/* The result has a line of its own. */
static void insert_entry(struct record_append *append)
{
    const struct record *record = &append->live->single.record;
    struct slice before = slice_between(record->text.data, record->closing_result.data);
    struct slice gap = slice_between(slice_end(slice_trim(before)), record->closing_result.data);
    size_t len = append->move.len + (append->commands.len ? append->commands.len + 2 : 0);
    const char *line_end = slice_find(record->text, "\r\n") ? "\r\n" : "\n";
    struct buffer entry = {0};

    if (!record->token_count)
        buffer_printf(&entry, "%s%s", line_end, line_end);
    else
        buffer_add_string(&entry, can_continue(slice_trim(before), len) ? " " : line_end);
    buffer_add(&entry, buffer_slice(&append->move));
    if (append->commands.len)
        buffer_printf(&entry, "%s{%.*s}", append->move.len ? " " : "",
                      SLICE_ARG(slice_trim(buffer_slice(&append->commands))));
    buffer_add_string(&entry, line_end);
    if (!record->closing_result.len)
        buffer_add_char(&entry, '*');
    edits_replace(&append->edits, gap, buffer_slice(&entry));
    append->edits.texts.failed |= entry.failed || append->move.failed || append->commands.failed;
    buffer_free(&entry);
}

bool record_append_finish(struct record_append *append, bool is_wanted, struct finding *why)
{
    struct live_game *live = append->live;
    size_t plies = live_reading(live)->line.count + (append->move.len > 0);

    if (is_wanted && (append->move.len || append->commands.len))
        insert_entry(append);

    bool is_amended = is_wanted && live_amend(live, &append->edits, why);

    if (is_amended && live_reading(live)->line.count != plies) {
        is_amended = finding_set(why, FINDING_UNBALANCED, MSG_LIVE_CANNOT_APPEND);
        why->severity = SEVERITY_FATAL;
    }
    edits_free(&append->edits);
    buffer_free(&append->move);
    buffer_free(&append->commands);
    return is_amended;
}
