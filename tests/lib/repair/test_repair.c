/* The suggestions for scoresheets with known slips. */
#include "lib/repair/describe.h"
#include "tests/suites.h"

/* Morphy's game at the opera, 1858, in pieces. */
#define OPENING "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 "
#define MIDDLE "Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 "
#define ATTACK "Bxb5+ Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 "
#define FINISH "Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#"
#define OPERA OPENING MIDDLE ATTACK FINISH

#define RUSSIAN "c3-d4 f6-g5 b2-c3 g5-h4 a1-b2 g7-f6 g3-f4 b6-a5 f4-g5 h6:f4 e3:g5"
#define ENGLISH "11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20 11-15 28-24 8-11 26-23"

struct typed_sheet {
    struct buffer text;
    struct sheet_entry entries[MAX_SHEET_ENTRIES + 1];
    struct scoresheet sheet;
};

static void describe(const struct scoresheet *sheet, const struct suggestion *suggestion,
                     struct buffer *out)
{
    struct message words;

    describe_suggestion(sheet, suggestion, CERTAINTY_SURE, &words);
    message_write(out, &catalogue_english, &words);
}

static void write_sheet(struct typed_sheet *typed, const char *game, const char *moves,
                        enum result result)
{
    struct slice word;

    *typed = (struct typed_sheet){.sheet = {.result = result, .entries = typed->entries}};
    buffer_add_string(&typed->text, moves);
    ck_assert(buffer_pad(&typed->text));
    ck_assert(position_setup(&typed->sheet.start, game_named(slice_of(game)), NULL, NULL));
    for (struct slice rest = buffer_slice(&typed->text); slice_word(&rest, &word);)
        typed->entries[typed->sheet.count++].text = word;
}

static const struct {
    const char *game, *written, *played, *edit;
} slips[] = {
    {"chess", OPENING MIDDLE "Bxb5+ Nd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 " FINISH, OPERA,
     "11...Nd7 was Nbd7"},
    {"chess", OPENING MIDDLE "Bxb5+ Nfd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 " FINISH, OPERA,
     "11...Nfd7 was Nbd7"},
    {"chess", OPENING "Bc4 Nf6 Qb3 Be7 Nc3 c6 Bg5 b5 Nxb5 cxb5 " ATTACK FINISH, OPERA,
     "7...Be7 was Qe7"},
    {"chess", OPENING "Bc4 Nf6 Qb3 Qe7 Nc3 c5 Bg5 b5 Nxb5 cxb5 " ATTACK FINISH, OPERA,
     "8...c5 was c6"},
    {"chess", OPENING "Bc4 Nf6 Qb6 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 " ATTACK FINISH, OPERA,
     "7.Qb6 was Qb3"},
    {"chess", OPENING "Be4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 " ATTACK FINISH, OPERA,
     "6.Be4 was Bc4"},
    {"chess", OPENING "Bc4 Nf6 Qb3 Qe7 ??? c6 Bg5 b5 Nxb5 cxb5 " ATTACK FINISH, OPERA,
     "8.??? was Nc3"},
    {"chess", OPENING "Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg? b5 Nxb5 cxb5 " ATTACK FINISH, OPERA,
     "9.Bg? was Bg5"},
    {"chess", OPENING MIDDLE "Bxb5+ Nbd7 O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 " FINISH, OPERA,
     "12.O-O was O-O-O"},
    {"chess", OPENING "Bc4 Nf6 Qb3 Qe7 c6 Nc3 Bg5 b5 Nxb5 cxb5 " ATTACK FINISH, OPERA,
     "8.c6 Nc3 was Nc3 c6, with the columns swapped"},
    {"chess", OPENING "Nf6 Bc4 Qe7 Qb3 c6 Nc3 Bg5 b5 Nxb5 cxb5 " ATTACK FINISH, OPERA,
     "6.Nf6 Bc4 Qe7 Qb3 … was Bc4 Nf6 Qb3 Qe7 …, with the columns swapped for 3 rows"},
    {"chess", OPENING "Bc4 Nf6 Qb3 Qe7 Nc3 Bg5 b5 Nxb5 cxb5 " ATTACK FINISH, OPERA,
     "8...c6 was left out"},
    {"chess", OPENING MIDDLE "Bxb5+ Nbd7 O-O-O Rd8 Rd1 Qe6 " FINISH, OPERA,
     "13.Rxd7 Rxd7 was left out"},
    {"chess", OPENING "dxe5 " MIDDLE ATTACK FINISH, OPERA, "6.dxe5 was written twice"},
    {"chess", OPENING "Bc4 Nf6 " MIDDLE ATTACK FINISH, OPERA, "7.Bc4 Nf6 was written twice"},
    {"chess", OPENING "Bc4 Nf6 Qb3 Qe7 Nc3 c5 Bg5 b5 Nxb5 cxb5 " ATTACK "Nxd7+ Nxd7 Qb8+ Nxb8 Rd8#",
     OPERA, "8...c5 was c6; 15.Nxd7+ was Bxd7+"},
    {"chess", OPENING MIDDLE "Ke4 Kd5+", OPENING "Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5",
     "11.Ke4 Kd5+ was the board's signal for the result"},
    {"chess", OPERA " a6", OPERA, "17...a6 was no part of the game"},
    {"russian", "c3-d4 f6-g5 b2-c3 g5-h4 a1-b2 g7-f6 g3-f5 b6-a5 f4-g5 h6:f4 e3:g5", RUSSIAN,
     "4.g3-f5 was g3-f4"},
    {"english", "11-15 23-19 8-11 22-17 4-8 17-13 15-81 24-20 11-15 28-24 8-11 26-23", ENGLISH,
     "4.15-81 was 15-18"},
    {"english", "11-15 23-19 8-11 22-17 ??? 17-13 15-18 24-20 11-15 28-24 8-11 26-23", ENGLISH,
     "3.??? was 4-8"},
};

START_TEST(the_true_game_comes_first)
{
    static struct typed_sheet typed;
    struct repairer *repairer = repairer_new();
    struct buffer words = {0};

    write_sheet(&typed, slips[_i].game, slips[_i].written, RESULT_WHITE_WINS);

    const struct suggestions *found = repair_suggest(repairer, &typed.sheet, REPAIR_THOROUGH);
    ck_assert_uint_gt(found->count, 0);
    describe(&typed.sheet, &found->items[0], &words);
    ck_assert_str_eq(buffer_string(&words), slips[_i].edit);
    buffer_clear(&words);
    suggestion_write_moves(&typed.sheet, &found->items[0], &words);
    ck_assert_str_eq(buffer_string(&words), slips[_i].played);
    buffer_free(&words);
    buffer_free(&typed.text);
    repairer_free(repairer);
}
END_TEST

static const struct {
    const char *name, *game, *written;
    enum repair_effort effort;
    bool suggests, clear;
} verdicts[] = {
    {"a legal game", "chess", OPERA, REPAIR_THOROUGH},
    {"no moves", "chess", "", REPAIR_THOROUGH},
    {"irregular turns", "cardchess", "e5", REPAIR_THOROUGH},
    {"nonsense", "chess", "Qh8 Qh1 Qa8 Qa1 Qh7 Qh2 Qb8 Qb1 Qg8 Qg1 Qc8 Qc1", REPAIR_THOROUGH},
    {"nothing later tells", "chess", "d4 d5 ???", REPAIR_THOROUGH, true},
    {"one way only", "chess", OPENING "Bc4 Nf6 Qb6 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 " ATTACK FINISH,
     REPAIR_THOROUGH, true, true},
    {"a pair that has left no trace", "chess",
     OPENING MIDDLE "Bxb5+ Nbd7 O-O-O Rd8 Rd1 Qe6 " FINISH, REPAIR_THOROUGH, true},
    {"a capture overlooked", "russian", "c3-d4 b6-c5 g3-h4 c5-b4", REPAIR_THOROUGH, true},
    {"a quick search", "chess", OPENING "Bc4 Nf6 Qb6 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 " ATTACK FINISH,
     REPAIR_QUICK, true},
};

START_TEST(only_what_is_clear_is_called_so)
{
    static struct typed_sheet typed;
    struct repairer *repairer = repairer_new();

    write_sheet(&typed, verdicts[_i].game, verdicts[_i].written, RESULT_NONE);

    const struct suggestions *found = repair_suggest(repairer, &typed.sheet, verdicts[_i].effort);
    ck_assert_msg((found->count > 0) == verdicts[_i].suggests && found->clear == verdicts[_i].clear,
                  "%s", verdicts[_i].name);
    buffer_free(&typed.text);
    repairer_free(repairer);
}
END_TEST

/* Many edits would be legal in each. */
static const struct {
    const char *written, *edit;
} evidence[] = {
    {"e4 e6 d4 b6 Nf3 d6 ?+ c6", "4.?+ was Bb5+"},
    {"e4 d5 ex?? Nf6", "2.ex?? was exd5"},
    {"e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 ??? O-O", "4...??? was dxc6"},
};

START_TEST(signs_and_move_priors_choose_among_legal_edits)
{
    static struct typed_sheet typed;
    struct repairer *repairer = repairer_new();
    struct buffer words = {0};

    write_sheet(&typed, "chess", evidence[_i].written, RESULT_NONE);
    describe(&typed.sheet, repair_suggest(repairer, &typed.sheet, REPAIR_THOROUGH)->items, &words);
    ck_assert_str_eq(buffer_string(&words), evidence[_i].edit);
    buffer_free(&words);
    buffer_free(&typed.text);
    repairer_free(repairer);
}
END_TEST

static double best_chance(struct repairer *repairer, const char *written, enum result result)
{
    static struct typed_sheet typed;

    write_sheet(&typed, "chess", written, result);

    double chance = repair_suggest(repairer, &typed.sheet, REPAIR_THOROUGH)->items[0].chance;
    buffer_free(&typed.text);
    return chance;
}

START_TEST(a_mate_must_agree_with_the_result)
{
    struct repairer *repairer = repairer_new();
    const char *written = "f3 e5 g4 ???";

    ck_assert(best_chance(repairer, written, RESULT_BLACK_WINS) >
              best_chance(repairer, written, RESULT_NONE));
    repairer_free(repairer);
}
END_TEST

START_TEST(an_answer_does_not_depend_on_the_game_before)
{
    struct repairer *repairer = repairer_new();
    double first = best_chance(repairer, OPENING "??? Nf6", RESULT_NONE);

    best_chance(repairer, OPENING "Bc4 ??? Qb3", RESULT_NONE);
    ck_assert(best_chance(repairer, OPENING "??? Nf6", RESULT_NONE) == first);
    repairer_free(repairer);
}
END_TEST

void add_repair_tests(TCase *tc)
{
    tcase_add_loop_test(tc, the_true_game_comes_first, 0, ARRAY_LEN(slips));
    tcase_add_loop_test(tc, only_what_is_clear_is_called_so, 0, ARRAY_LEN(verdicts));
    tcase_add_loop_test(tc, signs_and_move_priors_choose_among_legal_edits, 0, ARRAY_LEN(evidence));
    tcase_add_test(tc, a_mate_must_agree_with_the_result);
    tcase_add_test(tc, an_answer_does_not_depend_on_the_game_before);
}
