#include "lib/pairing/swiss/history.h"

#include "lib/pairing/past_rounds.h"

MESSAGE(MSG_HISTORY_MILD, "mild");
MESSAGE(MSG_HISTORY_STRONG, "strong");
MESSAGE(MSG_HISTORY_ABSOLUTE, "absolute");
MESSAGE(MSG_HISTORY_PREFERENCE, "{strength} preference for {colour}");
MESSAGE(MSG_HISTORY_NO_PREFERENCE, "no preference");
MESSAGE(MSG_HISTORY_DOWN, "down");
MESSAGE(MSG_HISTORY_UP, "up");

MESSAGE(MSG_HISTORY_SCORE_LABEL, "score");
MESSAGE(MSG_HISTORY_ACCELERATED, "{score}, with {points} by acceleration");
MESSAGE(MSG_HISTORY_TOPSCORER, "; a topscorer in the last round");
MESSAGE(MSG_HISTORY_OPPONENTS_LABEL, "opponents");
MESSAGE(MSG_HISTORY_COLOURS_LABEL, "colours");
MESSAGE(MSG_HISTORY_COLOURS, "{colours}: {preference}");
MESSAGE(MSG_HISTORY_FLOATS_LABEL, "floats");
MESSAGE(MSG_HISTORY_FLOAT, "{direction} in round {round}");
MESSAGE(MSG_HISTORY_NO_FLOATS, "none in the last two rounds");
MESSAGE(MSG_HISTORY_BYE_LABEL, "bye");
MESSAGE(MSG_HISTORY_BYE_BARRED, "barred: has had a bye or a win without a game ({rule})");

const struct message_code *history_preference_name(enum colour_preference preference)
{
    static const struct message_code *const names[] = {
        [PREFERENCE_MILD] = MSG_HISTORY_MILD,
        [PREFERENCE_STRONG] = MSG_HISTORY_STRONG,
        [PREFERENCE_ABSOLUTE] = MSG_HISTORY_ABSOLUTE,
    };

    return names[preference];
}

const struct message_code *history_float_name(enum float_direction direction)
{
    static const struct message_code *const names[] = {
        [FLOAT_DOWN] = MSG_HISTORY_DOWN,
        [FLOAT_UP] = MSG_HISTORY_UP,
    };

    return names[direction];
}

void history_describe_preference(const struct swiss_player *player, struct message *out)
{
    if (player->wants)
        message_set(out, MSG_HISTORY_PREFERENCE, history_preference_name(player->preference),
                    explain_colour(player->wants));
    else
        message_set(out, MSG_HISTORY_NO_PREFERENCE);
}

void history_add_colours(const struct swiss_field *field, const struct swiss_player *player,
                         struct buffer *out)
{
    for (int round = 1; round < field->round; round++) {
        struct event_entry entry = past_rounds_entry(field->event, player->player, round);

        buffer_add_char(out, "-WB"[entry_is_game(entry) ? entry.seat : SEAT_NONE]);
    }
}

void history_add_opponents(const struct swiss_field *field, const struct swiss_player *player,
                           struct buffer *out)
{
    for (int round = 1; round < field->round; round++) {
        struct event_entry entry = past_rounds_entry(field->event, player->player, round);

        if (round > 1)
            buffer_add_char(out, ' ');
        if (entry_is_game(entry))
            buffer_add_int(out, entry.opponent);
        else
            buffer_add_char(out, '-');
    }
}

static void explain_score(const struct explanation *e, const struct swiss_player *player)
{
    event_points virtual_points = event_virtual_points(e->event, player->player, e->round);
    struct points_text score = event_points_text(player->score);
    struct points_text acceleration = event_points_text(virtual_points);
    struct message text;

    if (virtual_points)
        message_set(&text, MSG_HISTORY_ACCELERATED, score.text, acceleration.text);
    else
        message_set(&text, MSG_VERBATIM, score.text);
    if (player->topscorer)
        message_append(&text, MSG_HISTORY_TOPSCORER);
    explain_fact(e, MSG_HISTORY_SCORE_LABEL, MESSAGE_OF(&text));
}

static void explain_floats(const struct explanation *e, const struct swiss_player *player)
{
    size_t count = (size_t)(player->floats[0] != FLOAT_NONE) + (player->floats[1] != FLOAT_NONE);
    size_t named = 0;
    struct message text = {0};

    for (int back = 1; back >= 0; back--) {
        if (!player->floats[back])
            continue;
        message_append_item(&text, LIST_COMMAS, named, count,
                            MESSAGE_OF(MSG_HISTORY_FLOAT, history_float_name(player->floats[back]),
                                       e->round - 1 - back));
        named++;
    }
    if (count == 0)
        message_set(&text, MSG_HISTORY_NO_FLOATS);
    explain_fact(e, MSG_HISTORY_FLOATS_LABEL, MESSAGE_OF(&text));
}

bool history_explain(const struct explanation *explanation, const struct swiss_field *field,
                     const struct swiss_player *player, const char *bye_rule)
{
    struct buffer rounds = {0};
    struct message preference;

    explain_score(explanation, player);
    if (field->round == 1)
        return true;
    history_add_opponents(field, player, &rounds);
    explain_fact(explanation, MSG_HISTORY_OPPONENTS_LABEL, MESSAGE_OF(MSG_VERBATIM, &rounds));
    buffer_clear(&rounds);
    history_add_colours(field, player, &rounds);
    history_describe_preference(player, &preference);
    explain_fact(explanation, MSG_HISTORY_COLOURS_LABEL,
                 MESSAGE_OF(MSG_HISTORY_COLOURS, &rounds, &preference));
    explain_floats(explanation, player);
    if (player->barred_from_bye)
        explain_fact(explanation, MSG_HISTORY_BYE_LABEL,
                     MESSAGE_OF(MSG_HISTORY_BYE_BARRED, bye_rule));

    bool has_memory = !rounds.failed;
    buffer_free(&rounds);
    return has_memory;
}
