/* Rule sets: their layers, their files and their tag. */
#include "lib/ruleset/ruleset.h"
#include "tests/suites.h"

/* Each of `file`, `name` and `setting` may be NULL. */
static struct rules_request *request_of(const char *name, const char *file, const char *setting)
{
    struct rules_request *request = rules_request_new();

    ck_assert(!name || rules_request_name(request, slice_of(name), NULL));
    ck_assert(!file || rules_request_text(request, slice_of(file), NULL));
    ck_assert(!setting || rules_request_set(request, slice_of(setting), NULL));
    return request;
}

static const struct {
    const char *game, *tag, *name, *file, *setting;
    const char *in_force;
} layers[] = {
    {"chess", .in_force = "fide"},
    {"chess960", .in_force = "fide"},
    {"cardchess", .in_force = "cardchess"},
    {"russian", .in_force = "shashki"},
    {"brazilian", .in_force = "fmjd"},
    {"international", .in_force = "fmjd"},
    {"english", .in_force = "wcdf"},
    {"chess", "?", .in_force = "fide"},
    {"chess", "uscf quiet-plies=9", .in_force = "uscf quiet-plies=9"},
    {"chess", "quiet-plies=9", .in_force = "fide quiet-plies=9"},
    {"chess", "uscf quiet-plies=9", "Lichess", .in_force = "lichess"},
    {"chess", "uscf quiet-plies=9", .setting = "quiet-plies=0", .in_force = "uscf"},
    {"chess", "uscf", "lichess", .setting = "points=3,1,0", .in_force = "lichess points=3,1,0"},
    {"chess", "uscf", "shashki", .in_force = "uscf"},
    {"russian", NULL, "uscf", .setting = "quiet-plies=4", .in_force = "shashki quiet-plies=4"},
    {"russian", NULL, "fmjd", .in_force = "fmjd"},
    {"russian", .setting = "control=", .in_force = "shashki control="},
    {"chess", .setting = "points=1,½,-0.25", .in_force = "fide points=1,0.5,-0.25"},
    {"chess", .setting = "games=chess960, chess", .in_force = "fide"},
    {"chess", "fide control=90 min + 30 sec quiet-plies=2",
     .in_force = "fide quiet-plies=2 control=90 min + 30 sec"},
    {"chess", .file = "\xef\xbb\xbf# ours\r\npoints = 3, 1, 0 # wins\r\n\r\nbase = uscf\r\n",
     .in_force = "uscf points=3,1,0"},
    {"english", .file = "quiet-plies = 7\rresult-order = white",
     .in_force = "wcdf quiet-plies=7 result-order=white"},
};

START_TEST(each_layer_lies_over_the_one_before)
{
    struct rules_request *request =
        request_of(layers[_i].name, layers[_i].file, layers[_i].setting);
    const struct game *game = game_named(slice_of(layers[_i].game));
    struct buffer tag = {0};
    struct ruleset rules;
    struct ruleset again;

    ck_assert(ruleset_for(request, game, slice_of(layers[_i].tag), &rules, NULL));
    ruleset_write_tag(&rules, &tag);
    ck_assert_str_eq(buffer_string(&tag), layers[_i].in_force);
    ck_assert(ruleset_for(NULL, game, buffer_slice(&tag), &again, NULL));
    ck_assert(ruleset_equal(&rules, &again));
    buffer_free(&tag);
    rules_request_free(request);
}
END_TEST

static const struct {
    const char *file;
    size_t line;
    const char *words;
} faults[] = {
    {"\n\nquiet-plys = 3", 3, "unknown key 'quiet-plys'; the nearest is 'quiet-plies'"},
    {"base = fdie", 1, "did you mean 'fide'?"},
    {"points", 1, "expected KEY=VALUE"},
    {"points = 1, 0", 1, "expected WIN,DRAW,LOSS"},
    {"points = 1,0.125,0", 1, "at most two decimals"},
    {"points = 1,0,0,0", 1, "expected WIN,DRAW,LOSS"},
    {"quiet-plies = -1", 1, "a whole number"},
    {"repetition-draw = 1", 1, "from 2"},
    {"flag-fall = wins", 1, "expected one of loses|"},
    {"games = chess, rusian", 1, "did you mean 'russian'?"},
    {"control = soon", 1, "bad value 'soon' for control"},
    {"deck = 1:28", 1, "a deck of 28 cards"},
};

START_TEST(a_fault_names_its_line_and_cause)
{
    struct rules_request *request = rules_request_new();
    struct finding why;

    ck_assert(!rules_request_text(request, slice_of(faults[_i].file), &why));
    ck_assert_uint_eq(why.place.line, faults[_i].line);
    ck_assert_msg(strstr(finding_text(&why, &catalogue_english).text, faults[_i].words), "%s",
                  finding_text(&why, &catalogue_english).text);
    rules_request_free(request);
}
END_TEST

static const char *const bad_tags[] = {"nonesuch", "shashki", "fide points=x", "./my.rules"};

START_TEST(a_bad_tag_leaves_the_default)
{
    struct ruleset rules;
    struct ruleset plain;
    struct finding why;

    ck_assert(ruleset_for(NULL, &chess_game, slice_of(""), &plain, NULL));
    ck_assert(!ruleset_for(NULL, &chess_game, slice_of(bad_tags[_i]), &rules, &why));
    ck_assert_int_eq(why.code, FINDING_BAD_RULES);
    ck_assert(ruleset_equal(&rules, &plain));
}
END_TEST

START_TEST(every_built_in_set_survives_its_file)
{
    struct ruleset rules;
    struct ruleset again;
    size_t count = 0;

    for (; ruleset_built_in(count, &rules); count++) {
        struct buffer file = {0};

        ruleset_write_file(&rules, &catalogue_english, &file);

        struct rules_request *request = request_of(NULL, buffer_string(&file), NULL);
        ck_assert(rules_request_ruleset(request, &again));
        ck_assert_msg(ruleset_equal(&rules, &again), "%s", rules.name);
        rules_request_free(request);
        buffer_free(&file);
    }
    ck_assert_uint_eq(count, 9);
}
END_TEST

static const struct {
    const char *game;
    enum result result;
    int64_t white, black;
} scores[] = {
    {"chess", RESULT_DRAW, 50, 50},         {"chess", RESULT_ZERO_HALF, 0, 50},
    {"chess", RESULT_BOTH_LOSE, 0, 0},      {"chess", RESULT_NONE, 0, 0},
    {"russian", RESULT_DRAW, 0, 0},         {"russian", RESULT_BLACK_WINS, 0, 50000},
    {"english", RESULT_WHITE_WINS, 200, 0}, {"international", RESULT_DRAW, 100, 100},
};

START_TEST(a_result_is_worth_its_points)
{
    struct ruleset rules;

    ruleset_for(NULL, game_named(slice_of(scores[_i].game)), slice_of(""), &rules, NULL);
    ck_assert_int_eq(ruleset_points_for(&rules, scores[_i].result, WHITE), scores[_i].white);
    ck_assert_int_eq(ruleset_points_for(&rules, scores[_i].result, BLACK), scores[_i].black);
}
END_TEST

START_TEST(only_the_comments_of_a_file_are_translated)
{
    static const struct translation texts[] = {
        {"MSG_KEY_POINTS", {"За победу,\nничью и поражение."}},
        {"MSG_SET_FIDE", {"Правила ФИДЕ"}},
    };
    struct catalogue catalogue = catalogue_with(texts, ARRAY_LEN(texts));
    struct buffer file = {0};
    struct ruleset rules;

    ruleset_for(NULL, game_named(SLICE("chess")), SLICE(""), &rules, NULL);
    ruleset_write_file(&rules, &catalogue, &file);
    ck_assert(slice_starts(buffer_slice(&file), "# Правила ФИДЕ\nbase = fide\n"));
    assert_holds(buffer_slice(&file), "# За победу,\n# ничью и поражение.\npoints = 1,0.5,0\n");
    buffer_free(&file);
}
END_TEST

static const struct {
    const char *name, *setting, *tag, *game;
} implied_games[] = {
    {.tag = "WCDF quiet-plies=9", .game = "english"},
    {"shashki", .tag = "fide", .game = "russian"},
    {.setting = "quiet-plies=9", .tag = "cardchess", .game = "cardchess"},
    {.tag = "quiet-plies=9"},
    {.tag = ""},
};

START_TEST(a_named_set_implies_its_first_game)
{
    struct rules_request *request =
        request_of(implied_games[_i].name, NULL, implied_games[_i].setting);
    const struct game *game = ruleset_implied_game(request, slice_of(implied_games[_i].tag));

    ck_assert_pstr_eq(game ? game->name : NULL, implied_games[_i].game);
    rules_request_free(request);
}
END_TEST

void add_ruleset_tests(TCase *tc)
{
    tcase_add_loop_test(tc, each_layer_lies_over_the_one_before, 0, ARRAY_LEN(layers));
    tcase_add_loop_test(tc, a_fault_names_its_line_and_cause, 0, ARRAY_LEN(faults));
    tcase_add_loop_test(tc, a_bad_tag_leaves_the_default, 0, ARRAY_LEN(bad_tags));
    tcase_add_test(tc, every_built_in_set_survives_its_file);
    tcase_add_test(tc, only_the_comments_of_a_file_are_translated);
    tcase_add_loop_test(tc, a_named_set_implies_its_first_game, 0, ARRAY_LEN(implied_games));
    tcase_add_loop_test(tc, a_result_is_worth_its_points, 0, ARRAY_LEN(scores));
}
