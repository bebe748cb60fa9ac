/* Guessing code pages, and recoding from them. */
#include <iconv.h>

#include "formats/io/encoding.h"
#include "tests/suites.h"

static const char *const russian[] = {
    "Таль",
    "Ким",
    "Ли",
    "Цой",
    "Пётр",
    "ИВАНОВ",
    "иванов",
    "Щёголев",
    "Корчной, В.",
    "Непомнящий",
    "Иванов И.И.",
    "ничья",
    "да",
    "[Site \"Москва RUS\"]",
    "{белые сдались}",
    "2. Кf3",
    "Фd1",
    "Крe2",
    "Лxa8",
    "Сb5",
    "e8Ф",
    "1. с3-d4",
    "е2-е4",
    "[Event \"Кубок Open 2024\"]",
};

static const char *const russian_pages[] = {"CP1251", "CP866", "KOI8-R"};

static const char *const western[] = {
    "Müller",    "João", "Gonçalves", "Þórsson",    "Jääskeläinen",
    "Šaric",     "Žiga", "Ólafsson",  "Ødegård",    "à",
    "É.",        "½-½",  "1–0",       "O’Kelly",    "“good”",
    "„weiß“",    "N×f3", "±",         "1.\u00a0e4", "23.\u00a0Nf3 \u00a024.",
    "été",       "où",   "Größe",     "2ª ronda",   "N°1",
    "Conceição",
};

static void assert_found(const char *text, const char *page)
{
    char bytes[256];
    char *in = (char *)text;
    char *out = bytes;
    size_t in_left = strlen(text);
    size_t out_left = sizeof(bytes);
    iconv_t encoder = iconv_open(page, "UTF-8");
    struct buffer recoded = {0};

    ck_assert(iconv(encoder, &in, &in_left, &out, &out_left) == 0);
    iconv_close(encoder);
    encoding_recode(slice_between(bytes, out), NULL, &recoded);
    ck_assert_msg(slice_is(buffer_slice(&recoded), text), "%s in %s is read as %s", text, page,
                  buffer_string(&recoded));
    buffer_free(&recoded);
}

START_TEST(one_russian_word_tells_its_page)
{
    for (size_t i = 0; i < ARRAY_LEN(russian); i++)
        assert_found(russian[i], russian_pages[_i]);
}
END_TEST

START_TEST(one_western_word_tells_its_page)
{
    for (size_t i = 0; i < ARRAY_LEN(western); i++)
        assert_found(western[i], "CP1252");
}
END_TEST

START_TEST(ukrainian_is_found)
{
    assert_found("Іванчук, Василь", "CP1251");
    assert_found("Київ", "KOI8-U");
    assert_found("Тур № 5", "CP1251");
}
END_TEST

static const struct {
    const char *name, *option, *bytes, *text;
} recodings[] = {
    {"UTF-8 stays", NULL, "Таль 王 ♘", "Таль 王 ♘"},
    {"a line in each", NULL, "王皓\nM\xfcller\r王", "王皓\nMüller\r王"},
    {"a word in each", NULL, "Hübner - M\xfcller", "Hübner - Müller"},
    {"a word that is UTF-8 by chance", NULL, "\xc5\xb8 \xf5\xee\xe4", "Её ход"},
    {"the option decides", "cp1252", "\xd2\xe0\xeb\xfc", "Òàëü"},
    {"a bare number", "1251", "M\xfcller", "Mьller"},
    {"a page that is never guessed", "cp1250", "\xc8\xe1p", "Čáp"},
    {"the option leaves UTF-8", "cp1251", "Таль", "Таль"},
    {"Latin-1 has the quotes of 1252", "latin-1", "\x93\xe9\x94", "“é”"},
    {"UTF-8 by option", "UTF-8", "M\xfcller", "M\ufffdller"},
    {"by content, by option", "auto", "\xd2\xe0\xeb\xfc", "Таль"},
};

START_TEST(recodes)
{
    struct encoding encoding = {0};
    struct buffer text = {0};

    ck_assert(!recodings[_i].option || encoding_parse(recodings[_i].option, &encoding, NULL));
    encoding_recode(slice_of(recodings[_i].bytes), encoding_page(&encoding), &text);
    ck_assert_msg(slice_is(buffer_slice(&text), recodings[_i].text), "%s: %s", recodings[_i].name,
                  buffer_string(&text));
    buffer_free(&text);
}
END_TEST

START_TEST(a_name_may_be_in_western_dos)
{
    struct buffer names = {0};

    encoding_recode_name(SLICE("M\x81nchen.pgn "), &names);
    encoding_recode_name(SLICE("\x92\xe3\xe0 1.pdn "), &names);
    encoding_recode_name(SLICE("Z\xfcrich.pgn"), &names);
    ck_assert_str_eq(buffer_string(&names), "München.pgn Тур 1.pdn Zürich.pgn");
    buffer_free(&names);
}
END_TEST

START_TEST(parses_names)
{
    struct encoding encoding;
    struct finding why;

    ck_assert(encoding_parse("utf-16le", &encoding, &why) && encoding.kind == ENCODING_WIDE);
    ck_assert(encoding_parse("gbk", &encoding, &why) && encoding.kind == ENCODING_WIDE);
    ck_assert(!encoding_parse("", &encoding, &why));
    ck_assert(!encoding_parse("klingon", &encoding, &why));
    ck_assert(strstr(finding_text(&why, &catalogue_english).text, "unknown encoding 'klingon'"));
}
END_TEST

void add_encoding_tests(TCase *tc)
{
    tcase_add_loop_test(tc, one_russian_word_tells_its_page, 0, ARRAY_LEN(russian_pages));
    tcase_add_test(tc, one_western_word_tells_its_page);
    tcase_add_test(tc, ukrainian_is_found);
    tcase_add_loop_test(tc, recodes, 0, ARRAY_LEN(recodings));
    tcase_add_test(tc, a_name_may_be_in_western_dos);
    tcase_add_test(tc, parses_names);
}
