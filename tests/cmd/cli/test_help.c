/* The help and the completions take their words from the catalogue that they are given. */
#include "cmd/cli/completion.h"
#include "cmd/cli/help.h"
#include "cmd/cli/tools.h"
#include "tests/suites.h"

static const struct translation texts[] = {
    {"MSG_HELP_FORMATS", {"{help} ({formats}; обычно {piped})"}},
    {"MSG_HELP_OPTIONS_HEADING", {"Параметры:"}},
    {"MSG_HELP_RULES", {"показать правила"}},
    {"MSG_HELP_RULES_KEYS", {"ключи [все] из 'fide'"}},
    {"MSG_HELP_TO", {"вид"}},
    {"MSG_OVERVIEW_TOOLS_HEADING", {"Команды:"}},
};

START_TEST(the_help_of_a_tool)
{
    struct catalogue catalogue = catalogue_with(texts, ARRAY_LEN(texts));
    struct buffer out = {0};

    help_write(tool_named("rules"), &catalogue, &out);
    assert_holds(buffer_slice(&out),
                 "\nПоказать правила.\n\nПараметры:\n      --keys              ключи [все]");
    assert_holds(buffer_slice(&out), " вид (text, tsv, csv, json; обычно text)\n");
    assert_holds(buffer_slice(&out), "\nShared options:\n");
    buffer_free(&out);
}
END_TEST

START_TEST(the_list_of_tools)
{
    struct catalogue catalogue = catalogue_with(texts, ARRAY_LEN(texts));
    struct buffer out = {0};

    help_write_overview(&catalogue, &out);
    assert_holds(buffer_slice(&out), "\nКоманды:\n");
    assert_holds(buffer_slice(&out), "\n  rules       показать правила\n");
    buffer_free(&out);
}
END_TEST

static const struct {
    const char *shell, *quoted;
} scripts[] = {
    {"zsh", "--keys'[ключи \\[все\\] из '\\''fide'\\'']'"},
    {"fish", "-l keys -d 'ключи [все] из '\\''fide'\\'''\n"},
};

START_TEST(a_translation_is_quoted_for_the_shell)
{
    struct catalogue catalogue = catalogue_with(texts, ARRAY_LEN(texts));
    struct buffer out = {0};

    ck_assert(completion_write(scripts[_i].shell, &catalogue, &out));
    assert_holds(buffer_slice(&out), scripts[_i].quoted);
    buffer_free(&out);
}
END_TEST

void add_help_tests(TCase *tc)
{
    tcase_add_test(tc, the_help_of_a_tool);
    tcase_add_test(tc, the_list_of_tools);
    tcase_add_loop_test(tc, a_translation_is_quoted_for_the_shell, 0, ARRAY_LEN(scripts));
}
