#include "cmd/service/live/game_state.h"

#include "cmd/service/live/live_clock.h"
#include "cmd/service/live/status.h"
#include "lib/base/array.h"

enum {
    RECENT_PLIES = 6
};

static void empty(struct buffer *buffer)
{
    buffer_clear(buffer);
    buffer->failed = false;
}

static void set_players(struct game_state *state, const struct live_game *live)
{
    const struct ruleset *rules = live_reading(live)->rules;

    state->rules = rules->name;
    empty(&state->control);
    live_clock_write_control(live, &state->control);
    for (enum colour player = WHITE; player <= BLACK; player++)
        state->players[player] = (struct player_state){
            .name = live_player_name(live, player),
            .left_ms = live_clock_left_ms(live, player),
            .points = live->is_over ? ruleset_points_for(rules, state->result, player) : 0,
        };
}

static void set_board(struct game_state *state, const struct line *line)
{
    struct line_cursor cursor;

    state->plies = line->count;
    empty(&state->fen);
    state->game->ops->write_fen(&line->end, &state->fen);
    diagram_make(&state->diagram, &line->end, line->count ? &line->moves[line->count - 1] : NULL);
    empty(&state->recent);
    line_seek(&cursor, line, line->count - MIN(line->count, RECENT_PLIES));
    for (; cursor.ply < line->count; line_step(&cursor)) {
        live_write_numbered_move(&cursor.position, line->moves[cursor.ply], &state->recent);
        buffer_add_char(&state->recent, '\n');
    }
}

bool game_state_make(struct game_state *state, const struct live_game *live)
{
    state->game = live_reading(live)->game;
    state->result = live->adjudication.ruling.result;
    state->reason = live->adjudication.ruling.reason;
    state->turn = position_turn(live_position(live));
    state->due = live_due(live);
    state->has_offer = live_offer(live, &state->offerer);
    status_describe(live, &state->status);
    set_players(state, live);
    set_board(state, &live_reading(live)->line);
    return !state->control.failed && !state->fen.failed && !state->recent.failed;
}

void game_state_free(struct game_state *state)
{
    buffer_free(&state->control);
    buffer_free(&state->fen);
    buffer_free(&state->recent);
}
