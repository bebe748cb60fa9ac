/* Cutting text into records and tokens. */
#include "formats/record/byte_search.h"
#include "lib/base/random.h"
#include "tests/formats/record/outline.h"
#include "tests/suites.h"

static const struct {
    const char *name, *text, *outline;
} scans[] = {
    {"export form", "[Event \"A\"]\n\n1. e4 e5 2. O-O Nbxd7+ 1-0\n",
     "Event=A e4 e5 O-O Nbxd7+ => 1-0 |"},
    {"numbers in any shape", "1.e4 1... e5 2 Nf3 2....Nc6 3. ... a6 4) d4 5d5 6… h6 *",
     "e4 e5 Nf3 Nc6 a6 d4 d5 h6 => * |"},
    {"a number that touches the move before", "1.e4 e52.Nf3+3.O-O4.d4 *",
     "e4 e5 Nf3+ O-O d4 => * |"},
    {"commas and markup", "1. e4, e5<br />2. d4\\r\n*", "e4 e5 d4 => * |"},
    {"strengths", "1. e4!? e5 ?! 2. f4??? $14 d5(?) *",
     "e4 g:!? e5 g:?! f4 g:??? g:$14 d5 g:(?) => * |"},
    {"verdicts", "1. e4+- e5 += 2. d4+ +/- d5± D (=) *",
     "e4 g:+- e5 g:+= d4+ g:+/- d5 g:± g:D g:(=) => * |"},
    {"an illegible move", "1. e4 ??? 2. ? N?3 *", "e4 ??? ? N?3 => * |"},
    {"a move without its rank", "1. e4 Kx 2. ed NxB *", "e4 Kx ed NxB => * |"},
    {"en passant", "1. exd6e.p. exd6 e.p. 2. exd6(e.p.) gxf6ep+ *",
     "exd6e.p. exd6 exd6 gxf6ep+ => * |"},
    {"promotion", "1. e8=Q+ e1(Q) 2. d7d8q *", "e8=Q+ e1(Q) d7d8q => * |"},
    {"spaces in a move", "1. e2 - e4 ♘ f6 2. c3- d4 10- 4 3. 1 x 12 *",
     "e2 - e4 ♘ f6 c3- d4 10- 4 1 x 12 => * |"},
    {"unbreakable spaces", "1.\u00a0e4\u00a0e5\u00a01-0", "e4 e5 => 1-0 |"},
    {"null moves", "1. e4 -- 2. Z0 e5 3. - *", "e4 null:-- null:Z0 e5 null:- => * |"},
    {"comments", "1. e4 {a ; b} ; c {\n% d\ne5 *", "e4 c:{a ; b} c:; c { c:% d e5 => * |"},
    {"comments do not nest", "1. e4 {a {b} c} *", "e4 c:{a {b} stray:c stray:} => * |"},
    {"variations", "1. e4 (1. d4 (1. c4) 1-0) ) e5 *",
     "e4 ( d4 ( c4 ) stray:1-0 ) stray:) e5 => * |"},
    {"a variation left open", "1. e4 (1. d4 1-0\n[A \"b\"]", "e4 ( d4 ) => 1-0 |A=b |"},
    {"moves in brackets are not played", "1. e4 [1. d4 d5] e5 *", "e4 stray:[1. d4 d5] e5 => * |"},
    {"a bracket ends with its paragraph", "1. e4 [ e5 *\n\n1. d4 ] *",
     "e4 stray:[ e5 => * |d4 stray:] => * |"},
    {"a first move with a code page's dash",
     "1. 32\x96"
     "28 *",
     "32–28 => * |"},
    {"a set-up", "/FEN \"W:W31:B1\"/ 1. 31-26 *", "setup:/FEN \"W:W31:B1\"/ 31-26 => * |"},
    {"prose after a move", "1. 8-11Red resigns 0-1", "8-11 stray:Red stray:resigns => 0-1 |"},

    {"typeset results", "1. e4 ½–½\n1. d4 1—0\n1. c4 1/2 - 1/2\n1. f4 0,5:0,5",
     "e4 => ½–½ |d4 => 1—0 |c4 => 1/2 - 1/2 |f4 => 0,5:0,5 |"},
    {"a result in a code page", "1. e4 \xbd\x96\xbd\n1. d4 *", "e4 => ½–½ |d4 => * |"},
    {"0-0 is castling", "[Result \"*\"] 1. e4 0-0", "Result=* e4 0-0 |"},
    {"0-0 is the result", "[Result \"0-0\"] 1. 0-0 0-0 {late}", "Result=0-0 0-0 c:{late} => 0-0 |"},
    {"0-0 cannot be castling", "[A \"b\"] 0-0 [Event \"c\"] 1. 32-28 0-0",
     "A=b => 0-0 |Event=c 32-28 => 0-0 |"},
    {"+/- is a verdict", "[Result \"1-0\"] 1. e4 +/-", "Result=1-0 e4 g:+/- |"},
    {"+/- is a forfeit", "[Result \"+/-\"]\n\n+/-\n\n[White \"a\"] -:+",
     "Result=+/- => +/- |White=a => -:+ |"},
    {"scores and moves", "1. 1-12 01-07 2. 1x1 1-1", "1-12 01-07 1x1 => 1-1 |"},
    {"a score that only the tag tells", "[Result \"4-6\"] 1. 32-28 4-6",
     "Result=4-6 32-28 => 4-6 |"},
    {"a star ends the game", "1. 32-28*\n1. 33-29 *", "32-28 => * |33-29 => * |"},
    {"a star on a forced move", "1. 32-28* 19-23 *", "32-28 g:* 19-23 => * |"},
    {"a comment after the result", "1. e4 1-0 {resigns}\n{heading}\n[A \"b\"]",
     "e4 c:{resigns} => 1-0 |A=b |"},

    {"escapes", "[A \"x\\\"y\\\\\"] [B \"]\"]", "A=x\"y\\ B=] |"},
    {"loose quotes", "[A \"hotel \"Palace\"\"] [B \"Cup \\\"]\n[C \"open]\n",
     "A=hotel \"Palace\" B=Cup \\ C=open |"},
    {"typed tags", "[White “Orlen”]\n[Round 3]\n[[Site \"x\"]\n[\nDate  \"y\" ]",
     "White=Orlen Round=3 Site=x Date=y |"},
    {"a folded value", "[A \"long\r\nname\"]\r\n[B \"c\"]", "A=long name B=c |"},
    {"a tag without its bracket", "[A \"b\"]\nEvent \"U12 Cup\"]\n[C \"d\"]",
     "A=b C=d stray:Event \"U12 Cup\"] |"},
    {"notes among the tags", "[A \"b\"]\n% note\n\n[C \"d\"]\n*", "A=b C=d c:% note => * |"},

    {"no separator", "[A \"b\"]1. e4[A \"c\"]1. d4 1-0[A \"d\"]", "A=b e4 |A=c d4 => 1-0 |A=d |"},
    {"tags only", "[Event \"a\"]\n[Event \"b\"]\n[White \"c\"]\n\n[White \"d\"]",
     "Event=a |Event=b White=c |White=d |"},
    {"headings", "Round 1\n-------\n20-07-2008\n1. Round\n[A \"b\"] *\nGroup A1\n10-12 July\n",
     "A=b => * |"},
    {"prose that mentions a tag",
     "Write `[Ruling \"x\"]` there.\n1. UTF-16 is read.\n1b6/8 w\n9 - 1\n", ""},
    {"a game that starts in a heading", "Round 2[Event \"a\"]\n*", "Event=a => * |"},
    {"a variation among the next game's tags", "[White \"a\"]\n\n[Site \"b\"] ( [White \"c\"]",
     "White=a |Site=b White=c ( ) |"},
    {"a parenthesis is no result", "[Result \"(\"] 1. e4 (", "Result=( e4 ( ) |"},
    {"a game with no moves, cut in a comment", "[White \"a\"] {cut\n[Black \"b\"] *",
     "White=a c:{cut |Black=b => * |"},
    {"no tags", "[Empty] 1. 32-28 1-1\ng1f3 c7c5 *\n{intro} 1. e4 *",
     "stray:[Empty] 32-28 => 1-1 |g1f3 c7c5 => * |c:{intro} e4 => * |"},
    {"marks of byte order", "[A \"b\"] 1. e4\n\xef\xbb\xbf[A \"c\"] *\xef\xbb\xbf[A \"d\"] *\x1a",
     "A=b e4 |A=c => * |A=d => * |"},
    {"a game cut in a comment", "1. e4 {[%clk 0:0[Event \"b\"]\n1. d4 {x} *",
     "e4 c:{[%clk 0:0 |Event=b d4 c:{x} => * |"},
    {"a comment that quotes tags", "1. e4 {see\n[Event \"b\"]\n1. d4} *",
     "e4 c:{see\n[Event \"b\"]\n1. d4} => * |"},
    {"the mark", "1. e4\n%arbiter incomplete\n1. d4 {x\n%arbiter incomplete\n",
     "e4 |MARK|d4 c:{x |MARK|"},
    {"Cyrillic in a code page",
     "[White \"\xce\xf0\xeb\xee\xe2\xe0\"] 1. \xca"
     "f3 *",
     "White=Орлова Кf3 => * |"},
};

START_TEST(a_text_is_scanned_alike_wherever_it_is_cut)
{
    struct slice text = slice_of(scans[_i].text);
    struct buffer out = {0};

    for (size_t cut = 0; cut <= text.len; cut++) {
        buffer_clear(&out);
        outline_text(text, cut, &out);
        ck_assert_msg(slice_is(buffer_slice(&out), scans[_i].outline), "%s, cut at %zu: %s",
                      scans[_i].name, cut, buffer_string(&out));
    }
    buffer_free(&out);
}
END_TEST

START_TEST(variations_have_a_limit)
{
    struct buffer text = {0}, out = {0};

    buffer_add_string(&text, "1. e4 ");
    buffer_add_repeated(&text, '(', MAX_VARIATION_DEPTH);
    outline_text(buffer_slice(&text), 0, &out);
    ck_assert(slice_ends(buffer_slice(&out), ") ) |"));

    buffer_clear(&out);
    buffer_add_char(&text, '(');
    outline_text(buffer_slice(&text), 0, &out);
    assert_slice(buffer_slice(&out), "variations are nested more than 1000 levels deep");
    buffer_free(&text);
    buffer_free(&out);
}
END_TEST

START_TEST(the_fastest_searches_agree_with_the_portable_ones)
{
    static const char common[] = "1. e4 Nf3+\r\n{\"}[\\";
    const struct byte_ops *a = &portable_byte_ops, *b = byte_ops_best();
    struct random chance = {1};
    char bytes[4 * WINDOW_BYTES] = {0};

    for (int round = 0; round < 2000; round++) {
        struct slice text = {bytes, random_below(&chance, 2 * (uint64_t)WINDOW_BYTES)};
        size_t line_ends = 0;

        for (size_t i = 0; i < 2 * (size_t)WINDOW_BYTES; i++)
            bytes[i] = (char)(round % 2 ? (int)random_below(&chance, 256)
                                        : common[random_below(&chance, sizeof(common) - 1)]);
        for (size_t i = 0; i < text.len; i++)
            line_ends += bytes[i] == '\n' || (bytes[i] == '\r' && bytes[i + 1] != '\n');

        struct move_window moves[] = {a->moves(bytes), b->moves(bytes)};
        struct tag_window tags[] = {a->tag(bytes), b->tag(bytes)};
        ck_assert_mem_eq(&moves[0], &moves[1], sizeof(moves[0]));
        ck_assert_mem_eq(&tags[0], &tags[1], sizeof(tags[0]));
        ck_assert_ptr_eq(a->comment_stop(bytes), bytes + strcspn(bytes, "}\""));
        ck_assert_ptr_eq(b->comment_stop(bytes), a->comment_stop(bytes));
        ck_assert_uint_eq(a->summarize(text).line_ends, line_ends);
        ck_assert_uint_eq(b->summarize(text).line_ends, line_ends);
        ck_assert(a->summarize(text).is_ascii == b->summarize(text).is_ascii);
    }
}
END_TEST

void add_scanner_tests(TCase *tc)
{
    tcase_add_loop_test(tc, a_text_is_scanned_alike_wherever_it_is_cut, 0, ARRAY_LEN(scans));
    tcase_add_test(tc, variations_have_a_limit);
    tcase_add_test(tc, the_fastest_searches_agree_with_the_portable_ones);
}
