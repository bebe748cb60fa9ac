/* Records read as games, their warnings, and edits to them. */
#include "formats/record/edits.h"
#include "formats/record/review.h"
#include "formats/record/single_record.h"
#include "tests/suites.h"

#define FEN_960 "[FEN \"nbbqrkrn/pppppppp/8/8/8/8/PPPPPPPP/NBBQRKRN w KQkq - 0 1\"]"

static void read_text(struct single_record *s, const char *text)
{
    buffer_add_string(&s->text, text);
    ck_assert_msg(single_record_read(s, NULL), "no game in %s", text);
}

static const struct {
    const char *name, *text, *game;
    size_t plies;
    const char *fault;
} readings[] = {
    {"chess", "1. e4 e5", "chess", 2, ""},
    {"chess that starts on dark squares", "1. d2-d4 d7-d5 2. c2-c4", "chess", 3, ""},
    {"draughts in letters", "1. c3-d4 f6-e5", "russian", 2, ""},
    {"draughts with a slip at once", "1. c3-c4 f6-e5 2. g3-h4", "russian", 0, "illegal-move"},
    {"draughts in the short form", "1. cd4 fe5", "russian", 2, ""},
    {"large numbers", "1. 32-28 19-23", "international", 2, ""},
    {"small numbers, Black first", "1. 11-15 23-19", "english", 2, ""},
    {"small numbers, White first", "1. 22-18 11-15", "russian", 2, ""},
    {"a numeric FEN and moves in letters", "[FEN \"W:W29:B4.\"] 1. a1-b2", "russian", 1, ""},
    {"a FEN with large numbers", "[FEN \"W:W46:B5\"] *", "international", 0, ""},
    {"a type with its fields", "[GameType \"26,W,8,8,A0,0\"] 1. c3-d4", "brazilian", 1, ""},
    {"a variant's spelling", "[Variant \"chess-960\"]" FEN_960 "1. O-O", "chess960", 1, ""},
    {"Chess960 by its FEN", FEN_960 "1. O-O", "chess960", 1, ""},
    {"Chess960 with no FEN", "[Variant \"Chess960\"] 1. Ng3", "chess960", 0, "bad-setup"},
    {"cards", "{[%card 2]} 1. e4 -- 2. d4 *", "cardchess", 2, ""},
    {"cards after a variation", "[A \"b\"] (1. d4) {[%card 1]} 1. e4 *", "cardchess", 1, ""},
    {"a forfeit under rules", "[Rules \"shashki\"] +/-", "russian", 0, ""},
    {"an unknown variant", "[Variant \"Atomic\"] 1. e4", "", 0, "unsupported-game"},
    {"an unknown type", "[GameType \"22\"] 1. 22-19", "", 0, "unsupported-game"},
    {"a bad FEN", "[FEN \"8/8\"] 1. e4", "chess", 0, "bad-setup"},
    {"a null move", "1. e4 -- 2. d4", "chess", 1, "null-move"},
    {"a bad variation does no harm", "1. e4 (1. e5) e5", "chess", 2, ""},
    {"a set-up in mid-game", "1. 32-28 /FEN \"W:W46:B5\"/ 46-41", "international", 2, ""},
    {"French, where R is the king", "1. e4 e5 2. Cf3 Fc5 3. Re2", "chess", 5, ""},
    {"Hungarian, where B is the rook", "1. Hf3 Hf6 2. Bg1", "chess", 3, ""},
    {"Czech, where S is the bishop", "1. e4 Jf6 2. Sc4", "chess", 3, ""},
    {"Dutch", "1. Pf3 Pf6", "chess", 2, ""},
    {"German with a slip", "1. Sf3 Sf6 2. Lb5", "chess", 2, "illegal-move"},
    {"a Latin K among Cyrillic letters", "1. e4 e5 2. Сc4 Ke7 3. d3 Kg6", "chess", 6, ""},
    {"one wrong letter in English", "1. Nf3 Sf6", "chess", 1, "unreadable-move"},
};

START_TEST(the_game_and_its_letters_are_found)
{
    struct single_record s = {0};

    read_text(&s, readings[_i].text);

    const char *game = s.reading.game ? s.reading.game->name : "";
    const char *fault = s.reading.sound ? "" : finding_code_name(s.reading.fault.code);
    ck_assert_msg(
        strcmp(game, readings[_i].game) == 0 && s.reading.line.count == readings[_i].plies &&
            strcmp(fault, readings[_i].fault) == 0,
        "%s: %s, %zu half-moves, %s", readings[_i].name, game, s.reading.line.count, fault);
    single_record_free(&s);
}
END_TEST

static const struct {
    const char *text;
    struct outcome recorded;
    const char *white_wins;
} results[] = {
    {"[Result \"0-1\"] 1. e4 1-0", {RESULT_BLACK_WINS, false}, "1-0"},
    {"[Result \"?\"] 1. e4 1/2", {RESULT_DRAW, false}, "1-0"},
    {"[Result \"1-0\"] +/-", {RESULT_WHITE_WINS, true}, "1-0"},
    {"[Result \"1-0\"] 1. e4 e5 +:-", {RESULT_WHITE_WINS, true}, "1-0"},
    {"[Result \"3-0\"] 1. e4", {RESULT_NONE, false}, "1-0"},
    {"1. c3-d4 1-1", {RESULT_DRAW, false}, "2-0"},
    {"1. 32-28 *", {RESULT_NONE, false}, "2-0"},
    {"1. 11-15 1-0", {RESULT_BLACK_WINS, false}, "0-1"},
    {"[Rules \"wcdf result-order=white\"] 1. 11-15 1-0", {RESULT_WHITE_WINS, false}, "1-0"},
};

START_TEST(results_are_read_and_spelled_as_the_record_has_them)
{
    struct single_record s = {0};

    read_text(&s, results[_i].text);
    ck_assert_int_eq(s.reading.recorded.result, results[_i].recorded.result);
    ck_assert(s.reading.recorded.forfeit == results[_i].recorded.forfeit);
    ck_assert_str_eq(reading_spell_result(&s.reading, RESULT_WHITE_WINS), results[_i].white_wins);
    single_record_free(&s);
}
END_TEST

static const struct {
    const char *text, *warnings, *spellings;
} reviews[] = {
    {"1. e4 (1. e5) (1. d4 d5 (1... Ke7)) *", "bad-variation bad-variation ", ""},
    {"1. e4 (1. -- e5) e5 *", "", ""},
    {"1. e4 a fine move e5 ) *", "stray-text unbalanced ", ""},
    {"1. e4 (1. d4 *", "unbalanced ", ""},
    {"1. e4 {never closed\n", "unbalanced ", "missing-result "},
    {"[Event \"a\"]\n1. e4 e5", "missing-result ", ""},
    {"[Result \"1-0\"] 1. e4 0-1", "result-mismatch ", ""},
    {"[Result \"1-0\"] 1. f3 e5 2. g4 Qh4# 1-0", "result-mismatch ", ""},
    {"[Result \"2-0\"] 1. c3-d4 *", "", ""},
    {"[Result \"3-0\"] *", "bad-result ", ""},
    {"[Date \"2023.02.29\"] *", "bad-date ", ""},
    {"[Date \"2024.02.29\"] *", "", ""},
    {"[Date \"25.11.2000\"] *", "", "bad-date "},
    {"[Round \"1\"][Round \"2\"] *", "duplicate-tag ", ""},
    {"[Site \"a \"b\"\"] *", "", "bad-tag "},
    {"1. e4+ e5 2. Ngf3 *", "", "move-spelling move-spelling "},
    {"1. e4 e5 3. d4 d5 4. c4 *", "", "move-number "},
    {"1. c3-d4 f6-e5 2. d4xf6 g7:e5 *", "", ""},
};

static void note_finding(void *context, const struct finding *finding)
{
    struct buffer *by_severity = context;

    if (finding->code != FINDING_MISSING_TAG)
        buffer_printf(&by_severity[finding->severity == SEVERITY_SPELLING], "%s ",
                      finding_code_name(finding->code));
}

START_TEST(doubts_are_warnings_or_mere_spelling)
{
    struct single_record s = {0};
    struct buffer found[2] = {{0}};

    read_text(&s, reviews[_i].text);
    ck_assert(s.reading.sound);
    ck_assert(reading_review(&s.reading, true, &(struct sink){note_finding, found}));
    assert_slice(buffer_slice(&found[0]), reviews[_i].warnings);
    assert_slice(buffer_slice(&found[1]), reviews[_i].spellings);
    buffer_free(&found[0]);
    buffer_free(&found[1]);
    single_record_free(&s);
}
END_TEST

/* Each sets New, removes Old and closes with 1-0. */
static const struct {
    const char *before, *after;
} splicings[] = {
    {"[A \"b\"]\n[Old \"c\"]\n\n1. e4 *\n", "[A \"b\"]\n[New \"\\\"\"]\n\n1. e4 1-0\n"},
    {"[Old \"c\"]\r\n[A \"b\"]\r\n\r\n1. e4\r\n",
     "[A \"b\"]\r\n[New \"\\\"\"]\r\n\r\n1. e4 1-0\r\n"},
    {"[Old \"c\"]\n\n1. e4 *", "[New \"\\\"\"]\n\n1. e4 1-0"},
    {"[new \"x\"]  [A \"b\"] 1-0", "[New \"\\\"\"]  [A \"b\"] 1-0"},
    {"1. e4 ; note\n", "[New \"\\\"\"]\n\n1. e4 ; note\n1-0\n"},
    {"1. e4 {cut", "[New \"\\\"\"]\n\n1. e4 {cut} 1-0"},
    {"1. e4 e5 2.\n", "[New \"\\\"\"]\n\n1. e4 e5 2. 1-0\n"},
    {"1. 32-28*", "[New \"\\\"\"]\n\n1. 32-28 1-0"},
    {"[A \"b\"]\n", "[A \"b\"]\n[New \"\\\"\"]\n\n1-0\n"},
};

START_TEST(edits_leave_all_else_as_it_came)
{
    struct single_record s = {0};
    struct edits edits = {0};
    struct buffer out = {0};

    read_text(&s, splicings[_i].before);
    edits_start(&edits, &s.record);
    edits_set_closing_result(&edits, SLICE("1-0"));
    edits_set_tag(&edits, "New", SLICE("overtaken"));
    edits_set_tag(&edits, "New", SLICE("\""));
    edits_remove_tag(&edits, "Old");
    edits_apply(&edits, &out);
    assert_slice(buffer_slice(&out), splicings[_i].after);
    buffer_free(&out);
    edits_free(&edits);
    single_record_free(&s);
}
END_TEST

void add_reading_tests(TCase *tc)
{
    tcase_add_loop_test(tc, the_game_and_its_letters_are_found, 0, ARRAY_LEN(readings));
    tcase_add_loop_test(tc, results_are_read_and_spelled_as_the_record_has_them, 0,
                        ARRAY_LEN(results));
    tcase_add_loop_test(tc, doubts_are_warnings_or_mere_spelling, 0, ARRAY_LEN(reviews));
    tcase_add_loop_test(tc, edits_leave_all_else_as_it_came, 0, ARRAY_LEN(splicings));
}
