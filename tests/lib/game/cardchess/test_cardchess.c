/* The rules of card chess, a row a sentence. */
#include "lib/game/cards.h"
#include "lib/game/diagram.h"
#include "tests/suites.h"

/*
 * A script is moves and commands, the latter as name=value. `expected` is a part of the refusal of
 * its last word, or, if every word is good, of "PLAYER/COLOUR DUE ENDING | FEN | CAPTION".
 */
struct rule {
    const char *name;
    const char *fen;
    const char *script;
    const char *expected;
    const char *hands[COLOUR_COUNT];
};

#define ROOKS "r3k3/8/8/8/8/8/8/R3K2R w KQ - 0 1"
#define KNIGHTS "1n2k1n1/8/8/8/8/8/8/1N2KN2 w - - 0 1"
#define PASSING "4k3/8/8/8/3p4/8/4P3/4K3 w - - 0 1"
#define CORNERED "7k/p7/5K2/8/8/8/8/1R4R1 w - - 0 1"
#define CROSS_CHECK "3k4/8/8/8/8/8/K6R/7q w - - 0 1"
#define SAFE_HANDS                               \
    {                                            \
        "1 2 swap scout", "1 3 freeze resurrect" \
    }

/* Twenty turns that empty the deck, with both scouts drawn and discarded on the way. */
#define SWAP "card=swap draw=swap "
#define SWAPS_4 SWAP SWAP SWAP SWAP
#define SWAPS_16 SWAPS_4 SWAPS_4 SWAPS_4 SWAPS_4
#define SCOUTS_SPENT \
    "card=1 a3 draw=scout card=1 a6 draw=scout card=scout b3 draw=1 card=scout b6 draw=1 "
#define SWAP_HANDS                       \
    {                                    \
        "1 1 swap swap", "1 1 swap swap" \
    }

static const struct rule allowed[] = {
    {"White starts, with a card", NULL, "", "white/white card"},
    {"1 is one move", NULL, "card=1 e4", "black/black card"},
    {"2 is not one move", NULL, "card=2 e4", "white/white move"},
    {"2 is two moves", NULL, "card=2 e4 e5", "black/black card"},
    {"3 is not two moves", NULL, "card=3 e4 e5", "card 3, 1 move to make"},
    {"3 is three moves", NULL, "card=3 e4 e5 e6", "black/black card"},
    {"after a swap the other player has the same colour, and no piece has moved", NULL, "card=swap",
     "black/white card going | rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"},
    {"two swaps undo each other", NULL, "card=swap card=swap", "white/white card"},
    {"hands stay with the players", NULL, "card=swap draw=1 card=3", "black/white move",
     SAFE_HANDS},
    {"a swap is followed by a draw too", NULL, "card=swap draw=3 card=1 e4 draw=1 card=3",
     "white/black move", SAFE_HANDS},
    {"a freeze follows its move", NULL, "card=freeze e4", "white/white freeze"},
    {"any enemy piece can be frozen", NULL, "card=freeze e4 freeze=d8", "frozen d8"},
    {"several pieces can be frozen", KNIGHTS,
     "card=freeze Nc3 freeze=b8 card=resurrect P@a7 card=freeze Nd5 freeze=g8", "frozen b8 g8"},
    {"a bare king leaves no target", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "card=freeze Ra2",
     "black/black card"},
    {"a scout is one move", NULL, "card=scout e4", "black/black card"},
    {"a resurrection is the whole turn", ROOKS, "card=resurrect Q@d2", "black/black card"},
    {"Black resurrects on the seventh rank", ROOKS, "card=1 Ra2 card=resurrect N@b7", "r3k3/1n6/"},
    {"one resurrects for one's present colour", NULL,
     "card=3 e4 Ba6 Bxb7 card=1 a6 card=1 Bxa8 card=swap card=resurrect R@b7",
     "black/white card going | Bnbqkbnr/1rpppppp/"},
    {"a rook that returns cannot castle", "4k3/8/8/8/8/8/8/4K3 w - - 0 1", "card=resurrect R@h1",
     "4K2R b - -"},
    {"a resurrection may give check", ROOKS, "card=resurrect Q@e2+", "black/black move"},
    {"a promoted piece returns as it was taken", "r3k3/1P6/8/8/8/8/PPPPPPP1/RNBQKBNR w - - 0 1",
     "card=1 b8=N card=1 Rxb8 card=resurrect N@h2", "PPPPPPPN/"},
    {"a pawn steps from the first rank, then two from the second", KNIGHTS,
     "card=resurrect P@a1 card=1 Kd8 card=2 a2 a4", "/P7/8/8/"},

    {"check ends a series", NULL, "card=1 e4 card=1 f6 card=3 Qh5+", "black/black move"},
    {"check loses the freeze", ROOKS, "card=freeze Rh8+", "black/black move"},
    {"the checking player draws", ROOKS, "card=1 Rh8+ draw=2 Kd7", "white/white card", SAFE_HANDS},
    {"one move answers, then the other plays a card", ROOKS, "card=3 Rh8+ Kd7", "white/white card"},
    {"a check by the last move of a series loses nothing", ROOKS, "card=2 Rh7 Rh8+ Kd7",
     "white/white card"},
    {"an answer that checks is answered without a card", CROSS_CHECK, "card=1 Rd2+ Qd5+ Rxd5+ Ke7",
     "white/white card"},
    {"mate ends the game", NULL, "card=3 e4 Bc4 Qh5 card=1 a6 card=2 Qxf7#", "checkmate"},
    {"after one swap the second player mates with White", NULL,
     "card=2 e4 Bc4 card=freeze a6 freeze=c4 card=swap card=2 Qh5 Qxf7#",
     "white/black move checkmate"},

    {"a frozen piece can be taken, and its ice goes", ROOKS,
     "card=freeze Rh7 freeze=a8 card=resurrect B@d8 card=2 Rxa8 Ra1", "black/black card"},
    {"ice does not hinder the answer to a check", "4k3/r7/8/8/8/8/7R/3K4 w - - 0 1",
     "card=freeze Kc1 freeze=a7 card=resurrect P@h7 card=1 Re2+ Re7", "white/white card"},
    {"an answer melts the ice", "4k3/r7/8/8/8/8/7R/3K4 w - - 0 1",
     "card=freeze Kc1 freeze=a7 card=resurrect P@h7 card=1 Re2+ Kf8 card=1 Re3 card=1 Ra6",
     "white/white card"},
    {"a turn of moves melts the ice", NULL,
     "card=freeze e4 freeze=g8 card=1 a6 card=1 d4 card=1 Nf6", "white/white card"},
    {"a swap does not melt it", NULL, "card=freeze e4 freeze=g8 card=swap", "frozen g8"},
    {"nor does a resurrection", KNIGHTS, "card=freeze Nc3 freeze=g8 card=resurrect P@a7",
     "frozen g8"},
    {"ice that blocks every move is lifted", CORNERED, "card=freeze Rb7 freeze=a7 card=1 a5",
     "white/white card"},
    {"but only once a move is due", CORNERED, "card=freeze Rb7 freeze=a7 card=swap", "frozen a7"},
    {"it is lifted in the middle of a series too", "7k/p6p/5K2/8/7P/8/8/1R4R1 w - - 0 1",
     "card=1 h5 card=1 a6 card=freeze Rb7 freeze=a6 card=2 h6 a5", "white/white card"},
    {"a move that only one free piece can make needs no hint", KNIGHTS,
     "card=1 Kd1 card=freeze Ke7 freeze=b1 card=1 Nd2", "3N4/1N1K4 b"},

    {"a series ends when no move is left", "7k/p7/5K2/P7/8/8/1R6/6R1 w - - 0 1",
     "card=1 Rb7 card=3 a6", "white/white card going"},
    {"stalemate is judged when the turn begins", "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "card=1 Qg6",
     "black/black card stalemate"},
    {"not in the middle of the other's series", "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "card=2 Qg6",
     "white/white move going"},
    {"bare kings play on", "7k/8/5K2/8/8/8/8/8 w - - 0 1", "card=1 Kf5", "card going"},
    {"so does a repetition, after a hundred quiet half-moves", "7k/8/5K2/8/8/8/8/R7 w - - 150 90",
     "card=2 Rb1 Ra1 card=2 Kg8 Kh8 card=2 Rb1 Ra1 card=2 Kg8 Kh8", "card going"},
    {"en passant is open to the next move", PASSING, "card=1 e4 card=1 dxe3", "4p3/8/4K3 w"},
    {"a swap keeps it open", PASSING, "card=1 e4 card=swap card=1 dxe3", "4p3/8/4K3 w"},
    {"a freeze keeps it open", "4k3/p7/8/8/3p4/8/4P3/4K3 w - - 0 1",
     "card=freeze e4 freeze=a7 card=1 dxe3", "4p3/8/4K3 w"},
    {"a pawn taken in passing can return", "4k3/8/8/8/3p4/8/PPPPPPPP/RNBQKBNR w - - 0 1",
     "card=1 e4 card=1 dxe3 card=resurrect P@e2", "black/black card"},

    {"a card that was drawn can be played", NULL, "card=1 e4 draw=3 card=1 e5 draw=1 card=3",
     "white/white move", SAFE_HANDS},
    {"a draw that is left out may have been any card", NULL, "card=1 e4 card=1 e5 card=3",
     "white/white move", SAFE_HANDS},
    {"the assumed counts reject nothing",
     NULL,
     "card=3 a3 a4 a5 draw=3",
     "black/black card",
     {"3 3 3 3", "3 3 3 3"}},
    {"without hands only the board is checked", NULL,
     "card=scout a3 draw=scout card=scout a6 draw=scout card=scout b3 draw=scout", "card"},
    {"the twenty-first draw follows a shuffle", NULL, SCOUTS_SPENT SWAPS_16 "card=swap draw=scout",
     "card", SWAP_HANDS},
};

static const struct rule refused[] = {
    {"a move needs a card", NULL, "e4", "White must play a card first"},
    {"1 is not two moves", NULL, "card=1 e4 d4", "Black must play a card first"},
    {"a series is played in full", NULL, "card=2 e4 card=1", "still has 1 move"},
    {"the draw follows the series", NULL, "card=2 e4 draw=1", "still has 1 move"},
    {"one draw a turn", NULL, "card=1 e4 draw=1 draw=1", "one draw for each card"},
    {"there are seven cards", NULL, "card=4", "there is no card \"4\""},
    {"a card that is played has a name", NULL, "card=?", "must be named"},
    {"a swap moves no piece", NULL, "card=swap e4", "must play a card"},
    {"a swap gives no cards away", NULL, "card=swap draw=1 card=2", "not in the hand", SAFE_HANDS},
    {"the freeze comes after the move", NULL, "card=freeze freeze=e7", "still has 1 move"},
    {"the king cannot be frozen", NULL, "card=freeze e4 freeze=e8", "king cannot be frozen"},
    {"nor one's own piece", NULL, "card=freeze e4 freeze=e4", "no black piece on e4"},
    {"nor an empty square", NULL, "card=freeze e4 freeze=e5", "no black piece on e5"},
    {"nor what is no square", NULL, "card=freeze e4 freeze=j9", "names a square"},
    {"a freeze must name a target", NULL, "card=freeze e4 card=1", "must name the piece"},
    {"only a freeze freezes", NULL, "card=1 e4 freeze=e7", "nothing can be frozen"},
    {"no resurrection without a piece", NULL, "card=resurrect", "no captured piece"},
    {"no resurrection without a square", "4k3/8/8/8/8/8/PPPPPPPP/RNBQKBNn w - - 0 1",
     "card=resurrect", "no free square"},
    {"only a captured piece returns", ROOKS, "card=resurrect R@b1", "no captured rook"},
    {"each returns once", ROOKS, "card=resurrect Q@b1 card=1 Kd8 card=resurrect Q@c1",
     "no captured queen"},
    {"a king does not return", ROOKS, "card=resurrect K@b1", "king cannot be"},
    {"not on the third rank", ROOKS, "card=resurrect N@b3", "on rank 1 or 2"},
    {"nor on the sixth", ROOKS, "card=1 Ra2 card=resurrect N@b6", "on rank 7 or 8"},
    {"nor on a piece", ROOKS, "card=resurrect N@a1", "a1 is not free"},
    {"a resurrection is no move", ROOKS, "card=resurrect Ra2", "must put a captured piece back"},
    {"a move is no resurrection", ROOKS, "card=1 N@b1", "only the card resurrect"},
    {"no piece is put in the way of a check", ROOKS, "card=1 Rh8+ card=resurrect", "is in check"},
    {"a returned rook does not castle", "4k3/8/8/8/8/8/8/4K3 w - - 0 1",
     "card=resurrect R@h1 card=1 Kd8 card=1 O-O", "castl"},
    {"no double step from the first rank", KNIGHTS, "card=resurrect P@a1 card=1 Kd8 card=1 a3",
     "a3"},

    {"the rest of a series is lost to check", ROOKS, "card=2 Rh8+ Rxa8", ""},
    {"a freeze is lost to check", ROOKS, "card=freeze Rh8+ freeze=a8", "the freeze is lost"},
    {"no card answers a check", ROOKS, "card=1 Rh8+ card=1", "one move and no card"},
    {"a series may not pass through check", "4k3/8/8/8/8/8/r7/4K3 w - - 0 1", "card=2 Ke2",
     "check"},
    {"no draw follows the answer", ROOKS, "card=1 Rh8+ draw=1 Kd7 draw=1", "none for the answer"},
    {"the answer is one move", ROOKS, "card=1 Rh8+ Kd7 Kd6", "White must play a card"},
    {"an answer that checks allows no card", CROSS_CHECK, "card=1 Rd2+ Qd5+ card=1",
     "White is in check"},
    {"no card after mate", NULL, "card=3 e4 Bc4 Qh5 card=1 a6 card=2 Qxf7# card=1", "checkmated"},
    {"no card saves from stalemate", "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "card=1 Qg6 card=resurrect",
     "stalemated"},

    {"a frozen piece cannot move", NULL, "card=freeze e4 freeze=g8 card=1 Nf6",
     "the knight on g8 is frozen"},
    {"it stays frozen for the whole series", NULL, "card=freeze e4 freeze=g8 card=3 a6 a5 Nf6",
     "frozen"},
    {"a frozen rook cannot castle", ROOKS, "card=1 Rb1 card=freeze Ra7 freeze=h1 card=1 O-O",
     "the rook on h1 is frozen"},
    {"a frozen piece attacks", ROOKS,
     "card=1 Rf1 card=1 Rd8 card=freeze Ra2 freeze=d8 card=resurrect P@h7 card=1 Kd1", "check"},
    {"ice outlasts a swap", NULL, "card=freeze e4 freeze=g8 card=swap card=1 Nf6", "frozen"},

    {"a second move of the series closes en passant", PASSING, "card=2 e4 Kd1 card=1 dxe3", ""},
    {"so does the taker's first", PASSING, "card=1 e4 card=2 Kd8 dxe3", ""},
    {"and so does a resurrection", PASSING,
     "card=1 e4 card=resurrect N@a8 card=resurrect N@a1 card=1 dxe3", ""},
    {"no pawn takes its own in passing", "4k3/8/8/8/8/8/3PP3/4K3 w - - 0 1", "card=2 e4 dxe3", ""},

    {"a card must be in the hand", NULL, "card=3", "holds 1 2 swap scout", SAFE_HANDS},
    {"a card is played once", NULL, "card=2 a3 a4 draw=1 card=1 a6 draw=1 card=2",
     "not in the hand", SAFE_HANDS},
    {"no third scout", NULL, "card=1 a3 draw=scout card=1 a6 draw=scout", "a third scout",
     SAFE_HANDS},
    {"no third resurrect", NULL, "card=1 a3 draw=resurrect card=1 a6 draw=resurrect",
     "a third resurrect", SAFE_HANDS},
    {"the twentieth draw comes before the shuffle", NULL,
     SCOUTS_SPENT SWAPS_4 SWAPS_4 SWAPS_4 SWAP SWAP SWAP "card=swap draw=scout", "a third scout",
     SWAP_HANDS},
    {"the card played last stays out of the shuffle",
     NULL,
     SWAPS_16 SWAPS_4 "card=scout a3 draw=scout",
     "a third scout",
     {"1 scout swap swap", "1 scout swap swap"}},
};

static struct slice hand_tag(const void *record, const char *name)
{
    const struct rule *rule = record;

    return slice_of(rule->hands[name[0] == 'W' ? WHITE : BLACK]);
}

static bool start(struct position *pos, const struct rule *rule, struct finding *why)
{
    struct setup setup = {.fen = slice_of(rule->fen), .tag = hand_tag, .record = rule};

    return position_setup(pos, &cardchess_game, &setup, why);
}

static bool carry_out(struct position *pos, struct slice word, struct finding *why)
{
    const struct game_ops *ops = pos->game->ops;
    struct slice value = word, name;
    struct move move;

    slice_split(&value, '=', &name);

    enum command_status status = ops->command(pos, name, value, why);

    if (status != COMMAND_IGNORED)
        return status == COMMAND_DONE;
    if (!ops->read_move(pos, word, LETTERS_ENGLISH, &move, why))
        return false;
    ck_assert_int_eq(move.player, position_turn(pos).player);
    position_play(pos, move);
    return true;
}

/* Whether the last word was allowed. All the others must be. */
static bool follow(struct position *pos, const struct rule *rule, struct finding *why)
{
    struct slice rest = slice_of(rule->script), word;

    ck_assert_msg(start(pos, rule, why), "%s: %s", rule->name,
                  finding_text(why, &catalogue_english).text);
    while (slice_word(&rest, &word))
        if (!carry_out(pos, word, why)) {
            ck_assert_msg(!slice_trim(rest).len, "%s: %.*s: %s", rule->name, SLICE_ARG(word),
                          finding_text(why, &catalogue_english).text);
            return false;
        }
    return true;
}

START_TEST(what_the_rules_allow)
{
    static const char *const endings[] = {"going", "checkmate", "stalemate"};
    const struct rule *rule = &allowed[_i];
    const struct game_ops *ops = cardchess_game.ops;
    struct buffer state = {0};
    struct position pos;
    struct diagram diagram;
    struct finding why;

    ck_assert_msg(follow(&pos, rule, &why), "%s: %s", rule->name,
                  finding_text(&why, &catalogue_english).text);
    diagram_make(&diagram, &pos, NULL);
    buffer_printf(&state, "%s/%s %s %s | ", colour_name(position_turn(&pos).player),
                  colour_name(position_turn(&pos).colour),
                  due_action_name(ops->cards->due_action(&pos)),
                  endings[position_result(&pos).ending]);
    ops->write_fen(&pos, &state);
    buffer_add_string(&state, " | ");
    message_write(&state, &catalogue_english, &diagram.notes);
    ck_assert_msg(strstr(buffer_string(&state), rule->expected), "%s: %s", rule->name, state.data);
    buffer_free(&state);
}
END_TEST

START_TEST(what_the_rules_forbid)
{
    const struct rule *rule = &refused[_i];
    struct position pos;
    struct finding why;

    ck_assert_msg(!follow(&pos, rule, &why), "%s: allowed", rule->name);
    ck_assert_msg(strstr(finding_text(&why, &catalogue_english).text, rule->expected), "%s: %s",
                  rule->name, finding_text(&why, &catalogue_english).text);
}
END_TEST

static const struct rule bad_setups[] = {
    {"three cards", NULL, NULL, "White is dealt 3 cards", {"1 1 1", "1 1 1 1"}},
    {"an unknown card", NULL, NULL, "no card \"joker\"", {"1 1 1 1", "1 1 1 joker"}},
    {"three scouts", NULL, NULL, "a third scout", {"1 1 scout scout", "1 1 1 scout"}},
    {"a pawn that did not promote", "P3k3/8/8/8/8/8/8/4K3 w - - 0 1", NULL, "last rank"},
    {"a king to take", "R3k3/8/8/8/8/8/8/4K3 w - - 0 1", NULL, "not to move"},
    {"seventeen men", "4k3/8/8/8/8/Q7/PPPPPPPP/RNBQKBNR w - - 0 1", NULL, "too many"},
};

START_TEST(a_bad_setup_is_refused)
{
    const struct rule *rule = &bad_setups[_i];
    struct position pos;
    struct finding why;

    ck_assert_msg(!start(&pos, rule, &why), "%s: allowed", rule->name);
    ck_assert_int_eq(why.code, FINDING_BAD_SETUP);
    ck_assert_msg(strstr(finding_text(&why, &catalogue_english).text, rule->expected), "%s: %s",
                  rule->name, finding_text(&why, &catalogue_english).text);
}
END_TEST

START_TEST(a_scout_looks_unless_it_checks)
{
    static const struct rule quiet = {"quiet", ROOKS, "card=scout Rh7"};
    static const struct rule check = {"check", ROOKS, "card=scout Rh8+"};
    static const struct rule later = {"later", ROOKS, "card=scout Rh7 card=swap"};
    const struct card_ops *cards = cardchess_game.ops->cards;
    struct position pos;
    struct finding why;

    ck_assert(follow(&pos, &quiet, &why) && cards->reveals_hand(&pos));
    ck_assert(follow(&pos, &check, &why) && !cards->reveals_hand(&pos));
    ck_assert(follow(&pos, &later, &why) && !cards->reveals_hand(&pos));
}
END_TEST

void add_cardchess_tests(TCase *tc)
{
    tcase_add_loop_test(tc, what_the_rules_allow, 0, ARRAY_LEN(allowed));
    tcase_add_loop_test(tc, what_the_rules_forbid, 0, ARRAY_LEN(refused));
    tcase_add_loop_test(tc, a_bad_setup_is_refused, 0, ARRAY_LEN(bad_setups));
    tcase_add_test(tc, a_scout_looks_unless_it_checks);
}
