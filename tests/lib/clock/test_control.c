/* The spellings and classes of time controls. */
#include "lib/clock/control.h"
#include "tests/suites.h"

/* `meaning` is our own spelling, after a ~ for a guess; NULL if the text is refused. */
static const struct {
    const char *text, *meaning;
} spellings[] = {
    /* The standard */
    {"?", "?"},
    {"", "?"},
    {"-", "-"},
    {"40/9000", "40/2h30m"},
    {"300", "5m"},
    {"4500+60", "1h15m+1m"},
    {"*180", "*3m"},
    {"40/7200:20/2400:600+5", "40/2h:20/40m:10m+5s"},
    /* The house */
    {"5d+1d,cap", "5d+1d,cap"},
    {"10d+1d,cap", "10d+1d,cap"},
    {"15d+1d,cap", "15d+1d,cap"},
    {"3d/move", "3d/move"},
    {"7m", "7m"},
    {"10m", "10m"},
    {"15m", "15m"},
    {"30m", "30m"},
    {"7d", "7d"},
    {"30d", "30d"},
    {"1h30m+30s", "1h30m+30s"},
    {"2m/move", "2m/move"},
    {"1d12h+6h", "1d12h+6h"},
    {" 5D+1D, CAP ", "5d+1d,cap"},
    {"432000+1d,cap", "5d+1d,cap"},
    {"5m+3s,bronstein", "5m+3s,bronstein"},
    {"2h+30s,from=61", "2h+30s,from=61"},
    /* Servers and programs */
    {"180+2", "3m+2s"},
    {"300+0", "5m"},
    {"0+1", "0s+1s"},
    {"0+0", "-"},
    {"1/259200", "3d/move"},
    {"1/86400", "1d/move"},
    {"1/60", "1/1m"},
    {"40/5400+30:1800+30", "40/1h30m+30s:30m+30s"},
    {"40/7200:20/3600:900+30", "40/2h:20/1h:15m+30s"},
    {"40/120:40/120:40/120", "40/2m:40/2m:40/2m"},
    {"10+0.05", "10s+0.05s"},
    {"40/60+0.6", "40/1m+0.6s"},
    {"0.5/move", "0.5s/move"},
    {"inf", "-"},
    {"hg60", "*2m"},
    {"40/1:30+1", "40/1m30s+1s"},
    {"40/90:30+30", "40/1m30s:30s+30s"},
    {"1:30:00+30", "1h30m+30s"},
    {"300+5d", "5m+5s,delay"},
    {"1500d10", "25m+10s,delay"},
    {"5|0", "5m"},
    {"15 | 10", "15m+10s"},
    {"5400+30:1800+30", "~40/1h30m+30s:30m+30s"},
    /* US Chess */
    {"G/90;d5", "1h30m+5s,delay"},
    {"G/60, d/5", "1h+5s,delay"},
    {"G/120d10", "2h+10s,delay"},
    {"G/45, inc/30", "45m+30s"},
    {"G/3;inc2", "3m+2s"},
    {"G/90+30", "1h30m+30s"},
    {"G/90; +30", "1h30m+30s"},
    {"G/30 5d", "30m+5s,delay"},
    {"G/1;d0", "1m,delay"},
    {"Game in 45", "45m"},
    {"40/120 sd30 d5", "40/2h+5s:30m+5s,delay"},
    {"40/90,G/30,d/5", "40/1h30m+5s:30m+5s,delay"},
    {"40/90, SD/30, +30", "40/1h30m+30s:30m+30s"},
    {"All/120 d5", "2h+5s,delay"},
    {"40/2 G/60", "40/2h:1h"},
    {"40/2, 20/1, SD/1", "40/2h:20/1h:1h"},
    {"40/90+30, SD/30+30", "40/1h30m+30s:30m+30s"},
    /* Broadcasts and relays */
    {"90'+30\"", "1h30m+30s"},
    {"90’+30”", "1h30m+30s"},
    {"90'+30''", "1h30m+30s"},
    {"120' + 12\"/move", "2h+12s"},
    {"15m + 10s", "15m+10s"},
    {"15 min + 10 sec / move", "15m+10s"},
    {"60 mins", "1h"},
    {"45 mins each", "45m"},
    {"15 min/game + 10 sec/move", "15m+10s"},
    {"15 min. + 10 s. per move", "15m+10s"},
    {"90min + 30min/40 moves + 30s/move", "40/1h30m+30s:30m+30s"},
    {"90Minutes +30 Seconds Increment from move one", "1h30m+30s"},
    {"120 min / 40 moves + 30 min", "40/2h:30m"},
    {": 90 minutes for the first 40 moves…", "40/1h30m"},
    {"90'/40+30'+30\"", "40/1h30m+30s:30m+30s"},
    {"40/90+30+30", "40/1m30s+30s:30s+30s"},
    {"120'/60 +, 60'/20m + 15'/end & 30\"/m from move 61", "60/2h+30s:20/1h+30s:15m+30s,from=61"},
    {"15 minutes + 10 seconds increment per move, starting from move 1", "15m+10s"},
    {"100 minutes for the first 40 moves, then 50 minutes for the next 20 moves and then 15 "
     "minutes for the rest of the game, with an increment of 30 seconds per move from move 1",
     "40/1h40m+30s:20/50m+30s:15m+30s"},
    {"90 min + 30 min after move 40 + 30 sec from the first move", "40/1h30m+30s:30m+30s"},
    {"90 min + 30 sec, 15 min after 40 moves", "40/1h30m+30s:15m+30s"},
    {"90 minutes, 30 minutes added at move 40", "40/1h30m:30m"},
    {"01:30:00+00:00:30", "1h30m+30s"},
    {"2 hours, with 10 seconds a move after move 40", "2h+10s,from=41"},
    {"40 moves in 2 hours, then 1 hour", "40/2h:1h"},
    {"1 hour 30 minutes + 30 sec", "1h30m+30s"},
    {"1h30 + 30s", "1h30m+30s"},
    {"1,5 h", "1h30m"},
    {"90 + 30 sec", "1h30m+30s"},
    {"3 + 2", "3s+2s"},
    {"25 min, 5 sec delay", "25m+5s,delay"},
    {"25 min Bronstein 5", "25m+5s,bronstein"},
    {"3 days per move", "3d/move"},
    {"10 days + 1 day, capped", "10d+1d,cap"},
    {"hourglass 1 min", "*2m"},
    {"90 мин + 30 сек на ход", "1h30m+30s"},
    {"90 Minuten + 30 Sekunden pro Zug", "1h30m+30s"},
    {"90 min + 30 min + 30 sec", "~40/1h30m+30s:30m+30s"},
    {"90 minutes unless otherwise announced", "~1h30m"},
    {"90 minutes plus increment", "~1h30m"},
    /* ICCF */
    {"10/50,iccf", "10/50d,iccf"},
    {"10 moves in 50 days", "10/50d"},
    {"30d+3d,iccf", "30d+3d,iccf"},
    {"50d+3d,bank=75d,guarantee=3d", "50d+3d,bank=75d,guarantee=3d"},
    /* No control */
    {"rapid", NULL},
    {"5 bananas", NULL},
    {"round 3", NULL},
    {"5 3", NULL},
    {"-5m", NULL},
    {"0/60", NULL},
    {"40/0", NULL},
    {"0s/move", NULL},
    {"4000d", NULL},
    {"5m+2x", "~5m+2s"},
    {"5m+", "~5m"},
    {"5m,cpa", "~5m"},
    {"+30", NULL},
    {"\xff", NULL},
    {"99999999999999 min", NULL},
    {"1/1:1/1:1/1:1/1:1/1:1/1:1/1:1/1:1/1", NULL},
};

static void describe(const struct control *control, struct buffer *out)
{
    buffer_clear(out);
    buffer_add_string(out, control->guess ? "~" : "");
    control_write(control, out);
}

START_TEST(each_spelling_has_its_meaning)
{
    const char *text = spellings[_i].text;
    const char *meaning = spellings[_i].meaning;
    struct control control;
    struct finding why;
    struct buffer written = {0};
    bool understood = control_parse(slice_of(text), &control, &why);

    describe(&control, &written);
    ck_assert_msg(understood == (meaning != NULL) &&
                      slice_is(buffer_slice(&written), meaning ? meaning : "?"),
                  "%s is read as %s", text, buffer_string(&written));
    if (meaning) {
        ck_assert_int_eq(control_parse_sure(slice_of(text), &control, NULL), *meaning != '~');
        meaning += *meaning == '~';
        ck_assert(control_parse(slice_of(meaning), &control, NULL));
        describe(&control, &written);
        assert_slice(buffer_slice(&written), meaning);
    } else {
        ck_assert_int_eq(why.code, FINDING_UNKNOWN_CONTROL);
    }
    buffer_free(&written);
}
END_TEST

static const struct {
    const char *control;
    enum class_scale scale;
    const char *name;
} classes[] = {
    {"5m+5s", CLASSES_FIDE, "blitz"},
    {"10m", CLASSES_FIDE, "blitz"},
    {"10m+1s", CLASSES_FIDE, "rapid"},
    {"59m", CLASSES_FIDE, "rapid"},
    {"30m+30s", CLASSES_FIDE, "standard"},
    {"40/45m:15m", CLASSES_FIDE, "standard"},
    {"G/55;d5", CLASSES_FIDE, "standard"},
    {"10s/move", CLASSES_FIDE, "blitz"},
    {"3d/move", CLASSES_FIDE, "correspondence"},
    {"-", CLASSES_FIDE, ""},
    {"G/61;d5", CLASSES_USCF, "regular"},
    {"G/60;d5", CLASSES_USCF, "dual"},
    {"G/25;d5", CLASSES_USCF, "dual"},
    {"G/24;d5", CLASSES_USCF, "quick"},
    {"G/10", CLASSES_USCF, "blitz"},
    {"G/3;inc2", CLASSES_USCF, "blitz"},
    {"G/3", CLASSES_USCF, "unrated"},
    {"G/4;inc10", CLASSES_USCF, "unrated"},
    {"15+0", CLASSES_LICHESS, "ultrabullet"},
    {"120+1", CLASSES_LICHESS, "bullet"},
    {"180+0", CLASSES_LICHESS, "blitz"},
    {"300+5", CLASSES_LICHESS, "rapid"},
    {"1500+0", CLASSES_LICHESS, "classical"},
    {"6h", CLASSES_LICHESS, "correspondence"},
};

START_TEST(a_control_has_a_class)
{
    struct control control;

    ck_assert(control_parse(slice_of(classes[_i].control), &control, NULL));

    const struct message_code *word = speed_class_word(control_class(&control, classes[_i].scale));
    ck_assert_str_eq(word ? word->english : "", classes[_i].name);
}
END_TEST

void add_control_tests(TCase *tc)
{
    tcase_add_loop_test(tc, each_spelling_has_its_meaning, 0, ARRAY_LEN(spellings));
    tcase_add_loop_test(tc, a_control_has_a_class, 0, ARRAY_LEN(classes));
}
