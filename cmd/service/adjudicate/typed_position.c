#include "cmd/service/adjudicate/typed_position.h"

MESSAGE(MSG_TYPED_EMPTY, "the position is empty");
MESSAGE(MSG_TYPED_WHICH_GAME,
        "squares up to 32 fit both {first} and {second}; name the game with --game");
MESSAGE(MSG_TYPED_MOVER_IN_CHECK, "{side} is in check, and so is taken to be on move");
MESSAGE(MSG_TYPED_TRY_DRAUGHTS, "; for draughts, name the game with --game");

enum {
    SQUARES_OF_SMALL_BOARD = 32
};

static enum record_clue clue_of_fen(struct slice fen)
{
    enum record_clue clue = CLUE_SMALL_NUMBERS;

    if (family_of_fen(fen) == FAMILY_CHESS)
        return CLUE_PIECE_MOVES;
    for (;;) {
        struct slice before = slice_run(&fen, ascii_is_digit, false);
        struct slice digits = slice_run(&fen, ascii_is_digit, true);
        int64_t number;

        if (digits.len == 0)
            return clue;
        /* Lidraughts adds counts, as :H0:F12. */
        if (slice_ends(before, ":H") || slice_ends(before, ":F"))
            continue;
        if (before.len && slice_end(before)[-1] >= 'a' && slice_end(before)[-1] <= 'h')
            return CLUE_LETTERED_PDN_FEN;
        if (!slice_to_int(digits, 0, SQUARES_OF_SMALL_BOARD, &number))
            clue = CLUE_LARGE_NUMBERS;
    }
}

/* The likeliest game that `rules`, unless NULL, are for. In *rival, another with numbered squares.
 */
static const struct game *likeliest_game(enum record_clue clue, const struct ruleset *rules,
                                         const struct game **rival)
{
    const struct game *best = NULL;

    *rival = NULL;
    for (const struct game *const *game = games; *game; game++) {
        if (!(*game)->likelihoods[clue] || (rules && !ruleset_is_for(rules, *game)))
            continue;
        if (best && best->numbered_squares && (*game)->numbered_squares)
            *rival = (*game)->likelihoods[clue] > best->likelihoods[clue] ? best : *game;
        if (!best || (*game)->likelihoods[clue] > best->likelihoods[clue])
            best = *game;
    }
    return best;
}

/* A rule set that is asked for tells the game, if it is for one that fits. */
static const struct game *find_game(enum record_clue clue, struct slice fen,
                                    const struct typed_position_options *options,
                                    struct finding *why)
{
    const struct game *game = NULL, *rival = NULL;
    struct ruleset rules;

    if (options->game)
        return options->game;
    if (options->rules && rules_request_ruleset(options->rules, &rules)) {
        game = likeliest_game(clue, &rules, &rival);
        if (!game && clue == CLUE_PIECE_MOVES)
            game = ruleset_implied_game(options->rules, (struct slice){0});
    }
    if (!game || (fen.len && !game_knows_fen_syntax(game, fen)))
        game = likeliest_game(clue, NULL, &rival);
    if (clue == CLUE_SMALL_NUMBERS && rival) {
        finding_set(why, FINDING_BAD_SETUP, MSG_TYPED_WHICH_GAME, game->title, rival->title);
        return NULL;
    }
    return fen.len && game_is_default(game) ? game_of_fen(fen) : game;
}

static bool set_up(struct typed_position *out, const struct typed_position_options *options,
                   struct slice fen, const struct sink *sink, struct finding *why)
{
    struct ruleset rules;

    ruleset_for(options->rules, out->game, (struct slice){0}, &rules, NULL);
    return position_setup(&out->position, out->game,
                          &(struct setup){fen, rules.king_lands_anywhere, .warnings = sink}, why);
}

/* `fen` lacks the side to move, or is empty for the list of pieces. */
static bool set_up_with_turn(struct typed_position *out,
                             const struct typed_position_options *options, struct slice fen,
                             enum colour turn, const struct sink *sink, struct finding *why)
{
    struct buffer whole = {0};
    bool ok = true;

    if (fen.len == 0)
        ok = piece_list_write_fen(&out->pieces, out->game, turn, &whole, why);
    else if (family_of_fen(fen) == FAMILY_CHESS)
        buffer_printf(&whole, "%.*s %c", SLICE_ARG(fen), colour_name(turn)[0]);
    else
        buffer_printf(&whole, "%c%.*s", colour_title(turn)[0], SLICE_ARG(slice_drop(fen, 1)));
    ok = ok && (whole.failed ? finding_out_of_memory(why)
                             : set_up(out, options, buffer_slice(&whole), sink, why));
    buffer_free(&whole);
    return ok;
}

/* A flag may fall between the move and the press of the clock, and that move may give check. */
static bool set_up_either_turn(struct typed_position *out,
                               const struct typed_position_options *options, struct slice fen,
                               const struct sink *sink, struct finding *why)
{
    enum colour other = colour_other(options->mover);
    struct finding again;

    if (set_up_with_turn(out, options, fen, options->mover, sink, why))
        return true;
    if (!set_up_with_turn(out, options, fen, other, NULL, &again))
        return false;
    sink_report(sink, SEVERITY_NOTE, FINDING_DOUBTFUL_SETUP, (struct place){0},
                MSG_TYPED_MOVER_IN_CHECK, colour_word(other));
    return true;
}

static bool read_fen(struct slice fen, const struct typed_position_options *options,
                     struct typed_position *out, const struct sink *sink, struct finding *why)
{
    struct slice rest = fen, placement;

    out->game = find_game(clue_of_fen(fen), fen, options, why);
    if (!out->game)
        return false;
    slice_word(&rest, &placement);
    if (family_of_fen(fen) == FAMILY_CHESS ? rest.len == 0 : slice_starts(fen, "?"))
        return set_up_either_turn(out, options, fen, sink, why);
    return set_up(out, options, fen, sink, why);
}

static bool has_only_kings_and_bare_squares(const struct piece_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->pieces[i].piece != KING && list->pieces[i].piece != NO_PIECE)
            return false;
    return true;
}

static bool read_list(struct slice text, const struct typed_position_options *options,
                      struct typed_position *out, const struct sink *sink, struct finding *why)
{
    const struct piece_list *list = &out->pieces;
    const struct slice no_fen = {0};

    if (!piece_list_read(text, &out->pieces, why))
        return false;
    out->game = find_game(piece_list_clue(list), no_fen, options, why);
    out->is_material = !list->has_squares;
    if (!out->game || out->is_material)
        return out->game && piece_list_fits(list, out->game, why);
    if (list->has_turn ? set_up_with_turn(out, options, no_fen, list->turn, sink, why)
                       : set_up_either_turn(out, options, no_fen, sink, why))
        return true;
    if (!options->game && game_is_default(out->game) && has_only_kings_and_bare_squares(list))
        finding_append(why, MSG_TYPED_TRY_DRAUGHTS);
    return false;
}

bool typed_position_read(struct slice text, const struct typed_position_options *options,
                         struct typed_position *out, const struct sink *sink)
{
    struct finding why;

    text = slice_trim(text);
    out->is_material = false;
    if (text.len == 0)
        finding_set(&why, FINDING_BAD_SETUP, MSG_TYPED_EMPTY);
    else if ((text_is_fen(text) ? read_fen : read_list)(text, options, out, sink, &why))
        return true;
    sink_take(sink, &why);
    return false;
}
