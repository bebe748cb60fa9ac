#include "formats/render/stage_scores.h"

MESSAGE(MSG_STAGE_WHITE_LETTER, "w");
MESSAGE(MSG_STAGE_BLACK_LETTER, "b");

void stage_scores_write_half_points(int half_points, struct buffer *out)
{
    if (half_points != 1)
        buffer_add_int(out, half_points / 2);
    if (half_points % 2)
        buffer_add_string(out, "½");
}

/* NULL if there is none. */
static const struct event_game *first_result(const struct play_off *play_off, int stage, int player)
{
    for (size_t i = 0; i < play_off->game_count; i++) {
        const struct event_game *game = &play_off->games[i].game;

        if (play_off->games[i].stage == stage && !event_game_is_out(game) &&
            game->players[event_game_side(game, player)] == player)
            return game;
    }
    return NULL;
}

bool stage_scores_has_result(const struct play_off *play_off, int stage, int player)
{
    return first_result(play_off, stage, player) != NULL;
}

void stage_scores_write(const struct play_off *play_off, const struct stages *stages, int stage,
                        int player, const struct catalogue *catalogue, struct buffer *out)
{
    const struct event_game *game = first_result(play_off, stage, player);

    stage_scores_write_half_points(play_off_score(play_off, stage, player).own, out);
    if (game && play_off->player_count == 2 && stages_get(stages, stage).kind == STAGE_ARMAGEDDON)
        message_write(out, catalogue,
                      game->players[WHITE] == player ? MSG_STAGE_WHITE_LETTER
                                                     : MSG_STAGE_BLACK_LETTER);
}
