/* Tables of games: their layouts, their headings of rounds, and their faults. */
#include "tests/formats/sheet/read_log.h"

#define SWISS_MANAGER "Runde;Brett;NrW;NrS;ErgW;ErgS;Kontumaz;Erg\n"

struct example {
    const char *text, *read;
};

static const struct example sides[] = {
    {"Name;Result;Name\nA;1-0;B\n", ":A 1-0 B|"},
    {"Имя;Имя;Результат\nА;Б;0-1\n", ":А 0-1 Б|"},
    {"No.;Name;Result;Name;No.\n3;A;1-0;B;4\n", ":A3 1-0 B4|"},
    {"Nr;Nr;Weiß;Ergebnis;Schwarz;Nr\n1;3;A;1-0;B;4\n", ":A3 1-0 B4|[unread-column 0]"},
    {"No.;Black;No.;White;Result\n3;A;4;B;1-0\n", ":B4 1-0 A3|"},
    {"No.;White;Black;Result\n1;A;B;1-0\n", ":A 1-0 B|[unread-column 0]"},
    {"Name;Vorname;Erg.;Name;Vorname\nA;Ann;1-0;B;Bo\n", ":A, Ann 1-0 B, Bo|"},
    {"Имя;Фамилия;Счёт;Имя;Фамилия\nАня;А;1-0;Боб;Б\n", ":А, Аня 1-0 Б, Боб|"},
    {"Tab.;Brancas;Resultado;Pretas\n1;A;1-0;B\n", ":A 1-0 B|"},
    {";White;Result;;Black\nGM;A;1-0;WFM;B\n", ":A 1-0 B|"},
    {";White;Result;;Black\nlate;A;1-0;WFM;B\n", ":A 1-0 B|[unread-column 0]"},
    {"No.;White;Result;Black;No.\n1;A;0;bye;-1\n", ":A1 0-1 bye|"},
    {"white;white points;black;black points;result\nA;2;B;1;0-1\n", ":A 0-1 B|[unread-column 0]"},
    {"Name;Opponent;Result\nA;B;1\n", "[bad-sheet 1]"},
    {"white;black;result\nA b *);B (*);1-0\nC†;D d**;1-0\nE*;*;1-0\n",
     "[merged-names 2]:A b 1-0 B|:C 1-0 D d|:E* 1-0 *|"},
    {"Round;Name;Score;Name;Score\n1;A;0;B;1\n", "1:A 0-1 B|"},
    {"Bo.;Name;Pts;Name;Pts\n1;A;0;B;1\n", "[bad-sheet 1]"},
    {"Home;Result;Away\nA;1-0;B\n", "[missing-data 1]:A 1-0 B|"},
    {"Name;Colour;Result;Name\nA;black;1-0;B\nC;W;1-0;D\nE;red;1-0;F\n",
     ":B 0-1 A|:C 1-0 D|[bad-sheet 4]:E 1-0 F|"},
    {"Black;Result;White\nA;1-0;B\n", "[bad-sheet 1]:B 1-0 A|"},
    {"white;black;result\nA (2.0 1850);B (1.5 1700);1-0\n", "[merged-names 2]:A 1-0 B|"},
    {"white;black;result\nA (2);B;1-0\nA (2);C (1½);1-0\n",
     ":A (2) 1-0 B|[bad-sheet 3]:A (2) 1-0 C (1½)|"},
};

static const struct example scores[] = {
    {"white;black;result;\nA;B;0;0\nC;D;-;+\nE;F;;1\nG;H;1;1\nI;J;1-0;\n",
     ":A 0-0 B|:C -/+ D|:E * F|[bad-result 5]:G * H|:I 1-0 J|[unread-column 0]"},
    {"white;black;result;;\nA;B;½;-;½\nC;D;-;-;+\nE;F;+;-;-\nG;H;;:;\nI;J;+;-\n",
     ":A 1/2-1/2 B|:C -/+ D|:E +/- F|:G * H|:I +/- J|"},
    {"white;result;result;result;black\nA;0;:;0;B\n", ":A 0-0 B|"},
    {"white;black;result;\nA;B;1;late\n", ":A 1-0 B|[unread-column 0]"},
    {"white;black;result\nA;B;1 - F\nC;D;0F-1X\n", ":A +/- B|:C -/+ D|"},
    {"white;black;result\nA;B;2:0\nC;D;1-1\nE;F;1-0\nG;H;0-2\n",
     ":A 1-0 B|:C 1/2-1/2 D|[bad-result 2]:E 1-0 F|:G 0-1 H|"},
    {"White;Res;Black;Res\nA;1;B;0\nC;½;D;½\nE;0;F;0\nG;+;H;-\nI;;J;1\nK;-;L;-\n",
     ":A 1-0 B|:C 1/2-1/2 D|:E 0-0 F|:G +/- H|:I 0-1 J|:K * L|"},
    {"Black;Score;White;Score\nA;1;B;0\n", ":B 0-1 A|"},
    {"Name;Res;Res;Name\nA;0;1;B\n", ":A 0-1 B|"},
    {"White;Res;Black;Res\nA;1;B;1\nC;1,5;D;0,5\n", "[bad-result 2]:A * B|[bad-result 3]:C * D|"},
    {"white;black;result;result\nA;B;1-0;0-1\n", "[bad-result 2]:A * B|"},
    {"white;black;result;white score;black score\nA;B;1-0;3;2\n", ":A 1-0 B|[unread-column 0]"},
    {"white;black;result\nA;B;1.5-0.5\nC;D;1½:1\n",
     "[missing-data 2]:A 1/2-1/2 B|:B 0-1 A|[bad-result 3]:C * D|"},
    {"white;black;result;forfeit\nA;B;1-0;yes\nC;D;1-0;no\nE;F;½;yes\n",
     ":A +/- B|:C 1-0 D|[bad-sheet 4]:E 1/2-1/2 F|"},
    {SWISS_MANAGER "3;1;5;8;1;0;K;1:0K\n3;2;1;2;0;0;K;0:0K\n3;3;3;4;0;0;;0:0\n",
     "3:5 +/- 8|3:1 -/- 2|3:3 * 4|"},
    {SWISS_MANAGER "1;5;9;-1;0;0;;0:0\n2;5;8;-1;1;1;;1:1\n", "1:9 * bye|2:8 * bye|"},
    {SWISS_MANAGER "1;1;1;2;0;1;;1:0\n", "[conflicting-result 2]1:1 1-0 2|"},
    {SWISS_MANAGER "1;1;1;x;1;0;;1:0\n", "[bad-sheet 2]"},
};

static const struct example rounds[] = {
    {"Spring Open, Round 2\nwhite,black,result\nA,B,1-0\n", "2:A 1-0 B|"},
    {"Round 2\n9 rounds\nwhite,black,result\nA,B,1-0\n", "2:A 1-0 B|"},
    {"After round 2\nwhite,black,result\nA,B,1-0\n", ":A 1-0 B|"},
    {"white;black;result\n1. Runde\nA;B;1-0\nRonde II;07.03.2026\nC;D;1-0\n3-й тур;;\nE;F;1-0\n",
     "1:A 1-0 B|2:C 1-0 D|3:E 1-0 F|"},
    {"white,black,result\nOpen, Round 2, Saturday, 14:00\nA,B,1-0\n", "2:A 1-0 B|"},
    {"Round 1\nwhite;black;result\nA;B;1-0\nFinal round\nC;D;1-0\n",
     "1:A 1-0 B|[skipped-row 4]:C 1-0 D|"},
    {"Round 1\nwhite;black;result\nA;B;\nmoved to round 5\nC;D;1-0\n",
     "1:A * B|[skipped-row 4]:C 1-0 D|"},
    {"round;white;black;result\nRound 2;A;;\nRound 2;B;C;\n", "Round 2:A * |Round 2:B * C|"},
    {"white;black;result\nTeam R2;B;\n", ":Team R2 * B|"},
    {"round;white;black;result\n3rd round;A;B;1-0\n", "3:A 1-0 B|"},
    {"round;white;black;result\n07.03.2026;A;B;1-0\n", "[bad-sheet 2]:A 1-0 B|"},
    {"round;white;black;result\n1qz7;A;B;1-0\n3 (blitz);C;D;1-0\n",
     "[bad-sheet 2]:A 1-0 B|[bad-sheet 3]3 (blitz):C 1-0 D|"},
    {"round;white;black;result\n3x;A;B;1-0\n3.2;C;D;1-0\n", "[bad-sheet 2]3x:A 1-0 B|3.2:C 1-0 D|"},
};

static const struct example abreast[] = {
    {"white,black,result,,white,black,result\nA,B,1-0,,C,D,0-1\nE,F,½,,,,\n,,,,G,H,1-0\n",
     ":A 1-0 B|:C 0-1 D|:E 1/2-1/2 F|:G 1-0 H|"},
    {"round,white,black,result,white,black,result\n4,A,B,1-0,C,D,0-1\n", "4:A 1-0 B|4:C 0-1 D|"},
    {"rd,white,black,result,rd,white,black,result\n1,A,B,1-0,2,B,A,0-1\n", "1:A 1-0 B|2:B 0-1 A|"},
    {"Name;Result;Name;Name;Result;Name;;Name;Result;Name\nA;1;B;C;0;D;;E;1;F\n",
     ":A 1-0 B|:C 0-1 D|:E 1-0 F|"},
    {"Round 1;;;;Round 2\nwhite;black;result;;white;black;result\nA;B;1-0;;B;C;1-0\n"
     "Round 3;;;;Round 4\nwhite;black;result;;white;black;result\nC;A;1-0;;B;A;1-0\n",
     "1:A 1-0 B|2:B 1-0 C|3:C 1-0 A|4:B 1-0 A|"},
    {"Round 1\nwhite;black;result;white;black;result\nA;B;1-0;C;D;1-0\nRound 2\nA;C;1;B;D;1\n",
     "1:A 1-0 B|1:C 1-0 D|2:A 1-0 C|2:B 1-0 D|"},
    {"Round 1;;;Round 3\nwhite;black;result;white;black;result\nRound 2;;;C;D;1-0\n"
     "white;black;result;E;F;1-0\nA;B;1-0\n",
     "3:C 1-0 D|3:E 1-0 F|2:A 1-0 B|"},
    {"white;black;result;note;white;black;result;note\nA;B;1-0;;C;D;1-0;late\n",
     ":A 1-0 B|:C 1-0 D|[unread-column 0]"},
    {"white;black;result;;black;result;white\nA;B;1-0;;C;1-0;D\n", "[bad-sheet 1]"},
};

static const struct example rows[] = {
    {"white;black;result\nA;B;1-0\nTotal;;1-0\n", ":A 1-0 B|[skipped-row 3]"},
    {"white;black;result\nA;;Freilos\nB;-;absent\nC;half-point bye;\nD;;later\nE;F;absent\n",
     ":A 1-0 |:B 0-1 -|:C 1/2-1/2 bye|[bad-result 5][bad-result 6]:E * F|"},
    {"white;black;result\nbye;A;1\nbye;B;0-1\n", "[bad-result 2]:bye 1-0 A|:bye 0-1 B|"},
    {"white;black;result;start time\nA;B;1-0;late\nC;D;1-0;9:3o\nE;F;1-0;2:30 pm\n",
     "[bad-sheet 2]:A 1-0 B|[bad-sheet 3]:C 1-0 D|:E 1-0 F|"},
    {"round,white,black,result\n1,A,B,1-0\n\",C,D,1-0\n\",\",F,0-1\n",
     "1:A 1-0 B|1:C 1-0 D|[bad-sheet 3]1:C 0-1 F|"},
    {"white,black,result\nA,B,1-0\nC,D,\"\nE,F,\"\n",
     ":A 1-0 B|[bad-result 3]:C * D|[bad-result 4]:E * F|"},
    {"white,black,result\n\"A,B,1-0\nC\",D,1-0\n", ":\"A 1-0 B|:C\" 1-0 D|"},
    {"white,black,result,site\nA,B,1-0,\"two\nlines\"\nC,D,1-0,\n", ":A 1-0 B|:C 1-0 D|"},
    {"A,B,1-0\nwhite,black,result\nC,D,1-0\n", "[skipped-row 1]:C 1-0 D|"},
    {"white,black,result\nA, Ann,B,1-0\nC,D,won\nE, Eve,F,1-0\n",
     "[bad-sheet 2][bad-result 3]:C * D|[bad-sheet 4]"},
    {"board;white;white elo;black;date;result\nx;A;high;B;May;won\n",
     "[bad-sheet 2][bad-result 2][bad-sheet 2][bad-sheet 2]:A * B|"},
};

static void assert_example(struct example example)
{
    assert_read(sheet_read_text, slice_of(example.text), example.read);
}

START_TEST(columns_go_with_their_side)
{
    assert_example(sides[_i]);
}
END_TEST

START_TEST(a_result_may_be_two_scores)
{
    assert_example(scores[_i]);
}
END_TEST

START_TEST(headings_give_the_round)
{
    assert_example(rounds[_i]);
}
END_TEST

START_TEST(tables_stand_side_by_side)
{
    assert_example(abreast[_i]);
}
END_TEST

START_TEST(every_row_is_used_or_named)
{
    assert_example(rows[_i]);
}
END_TEST

void add_game_table_tests(TCase *tc)
{
    tcase_add_loop_test(tc, columns_go_with_their_side, 0, ARRAY_LEN(sides));
    tcase_add_loop_test(tc, a_result_may_be_two_scores, 0, ARRAY_LEN(scores));
    tcase_add_loop_test(tc, headings_give_the_round, 0, ARRAY_LEN(rounds));
    tcase_add_loop_test(tc, tables_stand_side_by_side, 0, ARRAY_LEN(abreast));
    tcase_add_loop_test(tc, every_row_is_used_or_named, 0, ARRAY_LEN(rows));
}
