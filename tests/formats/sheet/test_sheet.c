/* Lists of players and tables of games, from text and from workbooks. */
#include "formats/render/pairing/report.h"
#include "tests/formats/sheet/read_log.h"
#include "tests/formats/sheet/zip.h"
#include "tests/lib/standings/pairing_cards.h"
#include "tests/suites.h"

static const struct {
    const char *text, *read;
} texts[] = {
    {"white,black,result\nA,B,1-0\n", ":A 1-0 B|"},
    {"Club cup;;\r\n;;\r\nWHITE;Result;Black\r\n\r\nA;0,5;B\r\n;;\r\nC;½-½;D", //
     ":A 1/2-1/2 B|:C 1/2-1/2 D|"},
    {"Тур\tБелые\tЧерные\tРезультат\r2\tА\tБ\t+/-\r", "2:А +/- Б|"},
    {"Runde;Weiß;Schwarz;Ergebnis\n1;A;B;- : +\n", "1:A -/+ B|"},
    {"Ronde|Blancs|Noirs|Résultat\n1|A|B|0 – 1\n", "1:A 0-1 B|"},
    {"Ronda,Blancas,Negras,Resultado\n1,\"A, \"\"B\"\"\",C,\"0,5-0,5\"\n", "1:A, \"B\" 1/2-1/2 C|"},
    {"Round 1\nwhite,black,result\nA,B,1-0\nRound 2\nB,A,\n", "1:A 1-0 B|2:B * A|"},
    {"white,black,result\nA,B,1-0\nblack,white,result\nA,B,1-0\n", ":A 1-0 B|:B 1-0 A|"},
    {"{\"white\":\"A\",\"black\":\"B\",\"result\":\"0-1\",\"played\":0}\n", ":A -/+ B|"},
    {"white,black,result\nA,B,01.Feb\n", "[result-is-date 2]:A * B|"},
    {"white,black,result\nA,B,1/2/2026\n", "[result-is-date 2]:A * B|"},
    {"white,black,result\nA,B,46054\n", "[result-is-date 2]:A * B|"},
    {"white,black,result\nA,B,01:00\n", "[result-is-date 2]:A * B|"},
    {"white,black,result\nA,B,won\n", "[bad-result 2]:A * B|"},
    {"white,black,result\nIvanov, A,B,1-0\n", "[bad-sheet 2]"},
    {"round,white,black,result\nfirst,A,B,1-0\n", "[bad-sheet 2]:A 1-0 B|"},
    {"white,black\nA,B\n", "[bad-sheet 1]"},
    {"a,b,c\n1,2,3\n", "[bad-sheet 0]"},
    {"white\tblack\tresult\tplies\nA\tB\t1-", "[truncated-file 2]"},
    {"white\tblack\tresult\n%arbiter incomplete\n", "[incomplete-input 2]"},

    {"name\nA\n\nB\n", "A/0/-/|B/0/-/|"},
    {"Spring open\nName;Rating;Sex;Born\n A  B ;1 850;F;2010\nC;;m;\n", "A B/1850/w/2010|C/0/m/|"},
    {"Name;Vorname;DWZ\nMüller;Jörg;1850-45\n", "Müller, Jörg/1850/-/|"},
    {"Фамилия,Имя,Рейтинг,Пол\nИванова,Анна,б/р,Ж\n", "Иванова, Анна/0/w/|"},
    {"Nombre;Sexo\nA;H\nB;M\n", "A/0/m/|B/0/w/|"},
    {"name,rating\nA,1500\nTotal,1\n", "[skipped-row 3]A/1500/-/|"},
    {"Name;National rating\nA;1500\n", "A/1500/-/|"},
    {"Name;Rating in May\nA;1500\n", "A/1500/-/|"},
    {"Name;Rating change\nA;15\n", "[bad-sheet 0]A/0/-/|"},
    {"Ranking;Name\n1;A\n2;B\n", "[bad-sheet 0]A/1/-/|B/2/-/|"},
    {"name\nA\n-----\n", "A/0/-/|"},
    {"name,rating\nA,strong\n", "[bad-sheet 2]A/0/-/|"},
    {"name\nA\na\n", "[namesakes 0]A/0/-/|a/0/-/|"},
};

START_TEST(text_sheets)
{
    assert_read(sheet_read_text, slice_of(texts[_i].text), texts[_i].read);
}
END_TEST

/* The shared strings are white, black, result, name and born; style 1 is a date. */
static struct slice workbook_of(const char *sheet, char *room, size_t size)
{
    const struct slice parts[WORKBOOK_PARTS] = {
        slice_of("<workbook><sheet name='Old' state='hidden' r:id='b'/>"
                 "<sheet name='Round 4' r:id='a'/></workbook>"),
        slice_of("<R><Relationship Id='a' Target='/xl/worksheets/s.xml'/></R>"),
        slice_of("<s><numFmt numFmtId='164' formatCode='dd\\.mmm'/>"
                 "<cellXfs><xf numFmtId='0'/><xf numFmtId='164'/></cellXfs></s>"),
        slice_of("<sst><si><r><t>wh</t></r><r><t>ite</t></r></si>"
                 "<si><t>black</t><rPh><t>x</t></rPh></si>"
                 "<si><t>result</t></si><si><t>name</t></si><si><t>born</t></si></sst>"),
        slice_of(sheet),
    };

    return zip_workbook(parts, room, size);
}

#define SHARED(index) "<c t='s'><v>" #index "</v></c>"
#define TEXT(text) "<c t='inlineStr'><is><t>" text "</t></is></c>"
#define GAME(result)                                                                              \
    "<w><row r='2'>" SHARED(0) SHARED(1) SHARED(2) "</row><row r='5'>" TEXT("A") TEXT("B") result \
        "</row></w>"

static const struct {
    const char *sheet, *read;
} workbooks[] = {
    {GAME(TEXT("1-0")), "4:A 1-0 B|"},
    {GAME("<c><v>0.5</v></c>"), "4:A 1/2-1/2 B|"},
    {GAME("<c t='str'><f>X1</f><v>0-1</v></c>"), "4:A 0-1 B|"},
    {GAME("<c r='D5'><v>1</v></c>"), "4:A * B|[unread-column 0]"},
    {GAME("<c s='1'><v>46054</v></c>"), "[result-is-date 5]4:A * B|"},
    {"<w><row>" SHARED(3) SHARED(4) "</row><row>" TEXT("A") "<c s='1'><v>40179</v></c></row></w>",
     "A/0/-/2010-01-01|"},
    {"<w><row>" TEXT("Teilnehmer") "</row><row>" TEXT("im Mai") "</row><row>" SHARED(3)
         SHARED(4) "</row><row>" TEXT("A") "</row></w>",
     "A/0/-/|"},
    {"<w><row>" SHARED(3) SHARED(4) "</row><row>" TEXT("A")
         TEXT("2010") "</row><row>" TEXT("B") "</row><mergeCell ref='B2:B3'/></w>",
     "A/0/-/2010|B/0/-/2010|"},
    {"<w><row>" SHARED(3) "</row><row hidden='1'>" TEXT("A_x0020_B") "</row></w>",
     "[bad-sheet 2]A B/0/-/|"},
    {"<w><row>", "[unreadable-file 0]"},
    {"<!DOCTYPE w [<!ENTITY a 'b'>]><w/>", "[unreadable-file 0]"},
    {"<w/>", "[bad-sheet 0]"},
};

START_TEST(workbook_sheets)
{
    char room[8192];

    assert_read(sheet_read_workbook, workbook_of(workbooks[_i].sheet, room, sizeof(room)),
                workbooks[_i].read);
}
END_TEST

START_TEST(a_result_sheet_comes_back_by_number)
{
    struct event *event = event_of_cards("0 2w+ | 0 1b- | 0 4w? | 0 3b? | 0 U", "dutch");
    struct buffer file = {0};
    struct finding why;

    for (size_t i = 0; i < event->player_count; i++)
        event->players[i].name = "=Li";
    ck_assert(pairing_report_write(
        &(struct pairing_report){event, 1, 1, FORMAT_XLSX, &catalogue_english}, &file, &why));
    assert_read(sheet_read_workbook, buffer_slice(&file),
                "1:=Li1 +/- =Li2|1:=Li3 * =Li4|1:=Li5 * bye|");
    assert_read(sheet_read_workbook, slice_take(buffer_slice(&file), file.len / 2),
                "[unreadable-file 0]");
    buffer_free(&file);
    event_free(event);
}
END_TEST

void add_sheet_tests(TCase *tc)
{
    tcase_add_loop_test(tc, text_sheets, 0, ARRAY_LEN(texts));
    tcase_add_loop_test(tc, workbook_sheets, 0, ARRAY_LEN(workbooks));
    tcase_add_test(tc, a_result_sheet_comes_back_by_number);
}
