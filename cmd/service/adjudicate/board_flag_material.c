/*
 * A flag fall where only the material is known. The squares cannot matter in two cases: in chess,
 * if the opponent's material mates nowhere; and in draughts, where having no move loses as the flag
 * does. The judge is then asked about one placement, which stands for all.
 */
#include "cmd/service/adjudicate/board_flag.h"

MESSAGE(MSG_MATERIAL_MAY_MATE,
        "the material alone does not decide: {opponent} can mate with it from some squares, and "
        "from others the game may be drawn, as by stalemate or a forced capture; give the squares, "
        "as in 'Kg1 Nf3 / Ke8 h7'");
MESSAGE(
    MSG_MATERIAL_BISHOPS,
    "the material alone does not decide: it may matter on which colours the bishops stand; give "
    "the squares, as in 'Kg1 Bc4 / Ke8 Bc5'");
MESSAGE(MSG_MATERIAL_MAY_BE_OVER,
        "the material alone does not decide: the flag loses, unless the game was over already, as "
        "by stalemate; give the squares, as in 'Kg1 Nf3 / Ke8 h7'");
MESSAGE(MSG_MATERIAL_OTHER_MOVER, "with {opponent} to move, the squares are needed too");
MESSAGE(MSG_MATERIAL_NO_PLACEMENT, "no position with this material was found; give the squares");

enum {
    MAX_PLACEMENTS = 2000,
    PLACEMENT_SEED = 1,
};

static int count_pieces(const struct piece_list *list, enum colour colour, enum piece piece)
{
    int count = 0;

    for (size_t i = 0; i < list->count; i++)
        count += list->pieces[i].colour == colour && list->pieces[i].piece == piece;
    return count;
}

/* "Knight against pawn" leaves them out. */
static void add_kings(struct piece_list *list)
{
    for (enum colour colour = WHITE; colour <= BLACK; colour++)
        if (!count_pieces(list, colour, KING) && list->count < MAX_LISTED_PIECES)
            list->pieces[list->count++] = (struct listed_piece){colour, KING};
}

/* On squares of their own. A pawn keeps off the end ranks, if there is room. */
static void scatter(struct piece_list *list, const struct game *game, struct random *chance)
{
    bool is_numbered = game->family == FAMILY_DRAUGHTS;
    int size = game->board_size, count = is_numbered ? size * size / 2 : size * size;
    bool is_taken[MAX_SQUARES] = {0};

    for (size_t i = 0; i < list->count; i++) {
        int square = (int)random_below(chance, (uint64_t)count);

        for (int left = count; left; left--, square = (square + 1) % count)
            if (!is_taken[square] &&
                (list->pieces[i].piece != PAWN || (square >= size && square < count - size)))
                break;
        is_taken[square] = true;
        list->pieces[i].square = is_numbered ? (struct listed_square){.number = square + 1}
                                             : (struct listed_square){square % size, square / size};
    }
}

/* The next placement that is a position with play going on. */
static bool place(struct piece_list *list, const struct game *game, enum colour mover,
                  struct random *chance, struct position *out, struct finding *why)
{
    struct buffer fen = {0};
    bool is_placed = false;

    for (int i = 0; i < MAX_PLACEMENTS && !is_placed; i++) {
        scatter(list, game, chance);
        buffer_clear(&fen);
        is_placed = piece_list_write_fen(list, game, mover, &fen, why) &&
                    (!fen.failed || finding_out_of_memory(why)) &&
                    position_setup(out, game, &(struct setup){buffer_slice(&fen)}, why) &&
                    (!position_is_over(out) ||
                     finding_set(why, FINDING_BAD_SETUP, MSG_MATERIAL_NO_PLACEMENT));
    }
    buffer_free(&fen);
    return is_placed;
}

/* Whether `winner` can mate nowhere, with the bishops on any colours. */
static bool check_no_mate(const struct piece_list *list, const struct position *sample,
                          enum colour winner, struct finding *why)
{
    const struct winning_ops *winning = sample->game->ops->winning;
    int own = count_pieces(list, winner, BISHOP);
    int others = count_pieces(list, colour_other(winner), BISHOP);

    if (!winning)
        return finding_set(why, FINDING_UNDECIDED, MSG_MATERIAL_MAY_BE_OVER);
    if (own == 1 && others && position_count_pieces(sample, winner, ANY_PIECE) == 2)
        return finding_set(why, FINDING_UNDECIDED, MSG_MATERIAL_BISHOPS);
    return (own < 2 && winning->lacks_material(sample, winner)) ||
           finding_set(why, FINDING_UNDECIDED, MSG_MATERIAL_MAY_MATE, colour_word(winner));
}

/* Whether the ruling on a sample rests on nothing that another placement would change. */
static bool is_general(const struct ruling *ruling, const struct piece_list *list)
{
    if (ruling->ground == GROUND_DEAD_MATERIAL)
        return count_pieces(list, WHITE, BISHOP) + count_pieces(list, BLACK, BISHOP) < 2;
    return ruling->reason == REASON_TIMEOUT || ruling->reason == REASON_TIMEOUT_UNWINNABLE;
}

static bool rule(struct judge *judge, const struct board_flag *flag,
                 const struct typed_position *material, struct flag_answer *out,
                 struct finding *why)
{
    struct piece_list list = material->pieces;
    bool has_mates = game_has_piece(material->game, KING);
    enum colour winner = colour_other(flag->player);
    struct random chance = {PLACEMENT_SEED};
    struct position sample;

    if (list.has_turn && list.turn == winner)
        return finding_set(why, FINDING_UNDECIDED, MSG_MATERIAL_OTHER_MOVER, colour_word(winner));
    if (has_mates)
        add_kings(&list);
    for (int i = 0; i < MAX_PLACEMENTS; i++) {
        if (!place(&list, material->game, flag->player, &chance, &sample, why) ||
            (has_mates && !check_no_mate(&list, &sample, winner, why)))
            return false;
        if (!board_flag_rule(judge, flag, &sample, out, NULL))
            return finding_out_of_memory(why);
        if (has_mates && out->ruling.result != RESULT_DRAW)
            return finding_set(why, FINDING_UNDECIDED, MSG_MATERIAL_MAY_BE_OVER);
        if (is_general(&out->ruling, &list))
            return true;
    }
    /* Rules that call any bishop each a dead position have done so every time. */
    return out->ruling.ground == GROUND_DEAD_MATERIAL ||
           finding_set(why, FINDING_BAD_SETUP, MSG_MATERIAL_NO_PLACEMENT);
}

bool board_flag_rule_material(struct judge *judge, const struct board_flag *flag,
                              const struct typed_position *material, struct flag_answer *out,
                              const struct sink *sink)
{
    struct finding why;

    if (rule(judge, flag, material, out, &why))
        return true;
    sink_take(sink, &why);
    return false;
}
