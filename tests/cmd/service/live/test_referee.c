/* The referee, a row a rule. */
#include "cmd/service/live/new_game.h"
#include "cmd/service/live/notifications.h"
#include "cmd/transport/protocol/protocol.h"
#include "tests/suites.h"

#define START_MS (20000 * DAY_MS) /* 2024-10-04 */

/*
 * A script is commands between semicolons, which are the arbiter's unless `w:` or `b:` names a
 * seat; `@90s` lets that much time pass. All but the last must be granted. Each part of `expected`,
 * between bars, must be in the last answer, and the same after the record is read afresh.
 */
struct referee_case {
    const char *name, *tags, *script, *expected;
};

#define TAG(name, value) "[" name " \"" value "\"]"
#define CONTROL(value) TAG("TimeControl", value)
#define RUSSIAN TAG("GameType", "25")
#define CARDS                    \
    TAG("Variant", "Card chess") \
    TAG("WhiteHand", "2 freeze scout swap") TAG("BlackHand", "1 3 swap swap")
#define DANCE "Nf3;Nf6;Ng1;Ng8;"
#define KINGS TAG("GameType", "20") TAG("FEN", "W:WK47,45:BK4,6")
#define KINGS_DANCE "47-41;4-9;41-47;9-4;"
#define GOING "\"result\":\"*\""
#define REFUSED "\"ok\":false"

static const struct referee_case cases[] = {
    {"a move in any spelling", "", "1. e2-e4!?;move e7e5;Ng1f3", "\"move\":\"Nf3\""},
    {"check is said", "", "e4;f5;Qh5", "to move, in check"},
    {"a promotion must name its piece", TAG("FEN", "8/P6k/8/8/8/8/8/K7 w - - 0 1"), "a8", REFUSED},
    {"a dead position ends the game", TAG("FEN", "8/P6k/8/8/8/8/8/K7 w - - 0 1"), "a8=N",
     "dead-position|\"white_points\":0.5"},
    {"a capture is compulsory", RUSSIAN, "c3-d4;f6-e5;a3-b4", REFUSED "|must capture"},
    {"the last piece wins 500", RUSSIAN TAG("FEN", "W:Wc3:Bd4"), "c3:e5",
     "no-pieces|\"white_points\":500|\"black_points\":0"},
    {"quiet half-moves draw", RUSSIAN TAG("Rules", "shashki quiet-plies=2"), "a3-b4;h6-g5",
     "quiet-plies|\"white_points\":0"},
    {"English draughts is won by the White tag", TAG("GameType", "21"), "resign",
     "\"result\":\"1-0\""},

    {"the player to move resigns", "", "e4;resign", "\"result\":\"1-0\"|resignation"},
    {"so may the other", "", "e4;w:resign", "\"result\":\"0-1\""},
    {"by name", TAG("Black", "Zoë de Wit"), "resign zoe de wit", "\"result\":\"1-0\""},
    {"a name goes before a colour", TAG("White", "Black") TAG("Black", "White"), "resign Black",
     "\"result\":\"0-1\""},
    {"after a swap a player resigns, not a colour", CARDS, "card swap;resign",
     "\"result\":\"1-0\""},
    {"nothing follows the end", "", "resign;resign black", REFUSED "|\"result\":\"0-1\""},

    {"an offer is accepted", "", "e4;e5;draw;draw", "agreement"},
    {"it outlasts its maker's move", "", "e4;e5;draw;Nf3;draw", "agreement"},
    {"a move declines it", "", "e4;e5;w:Nf3;w:draw;b:Nc6;b:draw", GOING "|\"offer\":\"black\""},
    {"so does a card", CARDS, "b:draw;card 2", "\"offer\":null"},
    {"and a word", "", "e4;e5;draw;decline;draw", GOING},
    {"nobody accepts their own", "", "e4;e5;draw;draw white", REFUSED},
    {"nor takes it back", "", "w:draw;w:decline", REFUSED},
    {"FIDE wants a move from each first", "", "e4;draw;draw", REFUSED "|5.2.3"},
    {"the house rules do not", RUSSIAN, "draw;draw", "agreement"},

    {"threefold waits for a claim", "", DANCE DANCE "board", GOING},
    {"and then draws", "", DANCE DANCE "claim", "\"reason\":\"threefold\""},
    {"with an announced move", "", DANCE "Nf3;Nf6;Ng1;claim Ng8", "\"reason\":\"threefold\""},
    {"a wrong claim makes no move", "", DANCE "claim Nf3", REFUSED "|\"plies\":4"},
    {"fivefold needs none", "", DANCE DANCE DANCE "Nf3;Nf6;Ng1;Ng8", "fivefold"},
    {"fifty moves", TAG("FEN", "7k/8/8/8/8/8/8/KR6 w - - 99 80"), "Rb2;claim", "fifty-moves"},
    {"a federation's draw waits too", KINGS, KINGS_DANCE KINGS_DANCE "47-41", GOING},
    {"until it is claimed", KINGS, KINGS_DANCE KINGS_DANCE "claim", "\"reason\":\"threefold\""},
    {"the house rules know no claim", RUSSIAN, "claim", REFUSED "|no draw on a claim"},

    {"White's clock runs first", CONTROL("5m"), "@10s;board",
     "\"white_left\":290,|\"black_left\":300,"},
    {"the last instant is in time", CONTROL("5m"), "@5m;e4", "\"ok\":true|" GOING},
    {"the next is not", CONTROL("5m"), "@300.001s;e4", REFUSED "|\"reason\":\"timeout\""},
    {"a mate stops the clock", CONTROL("5m"), "f3;e5;g4;Qh4;@1h;board", "checkmate"},
    {"a delay", CONTROL("300+5d"), "@7s;e4;@3s;board", "\"white_left\":298,|\"black_left\":300,"},
    {"a cap", CONTROL("15d+1d,cap"), "@14h;e4", "\"white_left\":1296000,"},
    {"an hourglass", CONTROL("*180"), "@10s;e4", "\"white_left\":80,|\"black_left\":100,"},
    {"on Lichess the first moves are free", CONTROL("1m") TAG("Rules", "lichess"),
     "@1h;e4;@1h;e5;@10s;board", "\"white_left\":50,"},
    {"more time for one move", RUSSIAN, "time white +1m;@170s;c3-d4", GOING "|\"white_left\":120,"},
    {"a penalty can bring the flag down", CONTROL("5m"), "@4m;time white -2m", "timeout"},
    {"no time without a clock", "", "time white +2m", REFUSED},
    {"a last day of leave counts", CONTROL("1d/move"), "leave white 2024-10-04 2024-10-05;@3d;e4",
     "\"ok\":true"},
    {"leave is the one player's", CONTROL("1d/move"), "leave black 2024-10-04 2024-10-09;@2d;board",
     "timeout"},
    {"it runs forwards", CONTROL("1d/move"), "leave white 2024-10-09 2024-10-04", REFUSED},

    {"a series runs one clock", CARDS CONTROL("5m+1s"), "@5s;card 2;@5s;e4;@5s;d4;@7s;board",
     "\"white_left\":287,|\"black_left\":293,"},
    {"a swap costs the player who thinks", CARDS CONTROL("5m+1s"),
     "@20s;card swap;@7s;card swap;@1s;board", "\"white_left\":279,|\"black_left\":293,"},
    {"so does the choice of a target", CARDS CONTROL("5m"),
     "card freeze;e4;@20s;freeze d8;@7s;card 1;e5", "\"white_left\":280,|\"black_left\":293,"},
    {"a swap begins a new limit", CARDS CONTROL("1m/move"),
     "@50s;card swap;@50s;time white +5s;card swap;@2s;board", "\"white_left\":63,"},
    {"the flag follows the player", CARDS CONTROL("5m"), "@1m;card swap;@301s;board",
     "timeout|\"result\":\"1-0\""},
    {"even before a freeze", CARDS CONTROL("5m"), "card freeze;e4;@301s;board",
     "timeout|\"result\":\"0-1\""},
    {"a card is for the player to move", CARDS, "b:card 1", "out-of-turn"},
    {"off move there is nothing to list", CARDS, "b:moves", "\"moves\":[]"},
    {"a freeze lists its targets", CARDS, "card freeze;e4;moves", "\"freeze d8\""},
    {"a scout's look is for the scout", CARDS, "card scout;e4;w:board",
     "\"scouted\":[\"1\",\"3\",\"swap\",\"swap\"]"},
};

static struct member_role take_sender(struct slice *line)
{
    if (slice_skip(line, "w:"))
        return role_seat(WHITE);
    return slice_skip(line, "b:") ? role_seat(BLACK) : (struct member_role){ROLE_ARBITER};
}

static void write_event(void *text, const struct room_event *event)
{
    json_t *object = protocol_event(event, &catalogue_english);

    protocol_write(object, text);
    json_decref(object);
}

static void assert_answer(const struct referee_case *row, const struct live_game *live,
                          const struct command_result *result, struct member_role sender)
{
    struct game_state state = {0};
    struct slice rest = slice_of(row->expected), part;
    struct buffer text = {0};

    ck_assert(game_state_make(&state, live));
    notification_send(&(struct notification){ROOM_EVENT_ANSWER, live, &state, result},
                      &(struct recipient){sender, .take = write_event, .context = &text});
    while (slice_split(&rest, '|', &part))
        ck_assert_msg(memmem(text.data, text.len, part.data, part.len), "%s: %s", row->name,
                      buffer_string(&text));
    buffer_free(&text);
    game_state_free(&state);
}

START_TEST(what_the_referee_does)
{
    const struct referee_case *row = &cases[_i];
    struct slice script = slice_of(row->script), line;
    struct live_game live = {0}, again = {0};
    struct member_role sender = {0};
    struct buffer text = {0};
    struct command_result result = {0};
    struct finding why;
    int64_t now_ms = START_MS, wait_ms = 0;

    buffer_printf(&text, "[Event \"?\"]%s\n\n*\n", row->tags);
    ck_assert_msg(live_read(&live, buffer_slice(&text), now_ms, &why), "%s",
                  finding_text(&why, &catalogue_english).text);
    ck_assert(live_settle(&live, &why));
    while (slice_split(&script, ';', &line)) {
        ck_assert_msg(!result.is_refused, "%s: %s", row->name,
                      finding_text(&result.refusal, &catalogue_english).text);
        if (slice_skip(&line, "@")) {
            ck_assert(duration_parse(line, &wait_ms));
            ck_assert(live_advance(&live, now_ms += wait_ms, &why));
        } else {
            sender = take_sender(&line);

            struct command command = command_parse(line);

            referee_execute(&live, &command, sender, &result);
        }
        ck_assert(live_settle(&live, &why));
    }
    assert_answer(row, &live, &result, sender);
    ck_assert(live_read(&again, live_text(&live), now_ms, &why) && !live_is_unsettled(&again));
    assert_answer(row, &again, &result, sender);
    buffer_free(&text);
    command_result_free(&result);
    live_free(&live);
    live_free(&again);
}
END_TEST

/* The clock starts when such a game is taken up, and no move is given a time that it never had. */
START_TEST(a_record_without_times_has_not_run_out)
{
    struct live_game live = {0};
    struct finding why;

    ck_assert(live_read(&live, SLICE(RUSSIAN "\n1. c3-d4 *"), START_MS, &why));
    ck_assert(live_settle(&live, &why) && !slice_find(live_text(&live), "timestamp"));
    ck_assert(live_advance(&live, START_MS + 2 * MINUTE_MS, &why) && !live.is_over);
    ck_assert(live_advance(&live, START_MS + 2 * MINUTE_MS + 1, &why) && live.is_over);
    ck_assert_int_eq(live.adjudication.ruling.result, RESULT_WHITE_WINS);
    live_free(&live);
}
END_TEST

START_TEST(a_clock_that_is_set_back_gives_nobody_time)
{
    struct new_game new_game = {{&chess_game, NULL, "5m"}};
    struct live_game live = {0};
    struct finding why;

    ck_assert(new_game_start(&live, &new_game, START_MS, &why) && live_settle(&live, &why));
    ck_assert(live_advance(&live, START_MS - HOUR_MS, &why));
    ck_assert_int_eq(live.now_ms, START_MS);
    live_free(&live);
}
END_TEST

void add_referee_tests(TCase *tc)
{
    tcase_add_loop_test(tc, what_the_referee_does, 0, ARRAY_LEN(cases));
    tcase_add_test(tc, a_record_without_times_has_not_run_out);
    tcase_add_test(tc, a_clock_that_is_set_back_gives_nobody_time);
}
