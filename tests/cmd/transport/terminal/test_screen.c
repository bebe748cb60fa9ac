/* What the terminal's screen shows, and what it hides. */
#include "cmd/transport/terminal/screen.h"
#include "tests/suites.h"

#define SEATED "{\"seat\":\"white\",\"hand\":[\"1\"],"

/* Shows an object, and says whether the picture has `text`. */
static bool shows(struct screen *screen, const char *json, const char *text)
{
    json_t *object = protocol_parse(slice_of(json));
    struct buffer out = {0};

    ck_assert_ptr_nonnull(object);
    screen_show(screen, object, &out);
    json_decref(object);

    bool has_text = slice_find(buffer_slice(&out), text);

    buffer_free(&out);
    return has_text;
}

static void close_screen(struct screen *screen)
{
    struct buffer out = {0};

    screen_close(screen, &out);
    buffer_free(&out);
}

START_TEST(a_seat_keeps_the_scouts_view_until_its_next_card)
{
    struct screen screen = {{&catalogue_english}};

    ck_assert(shows(&screen, SEATED "\"command\":\"move\",\"scouted\":[\"swap\"]}", "saw: swap"));
    ck_assert(shows(&screen, SEATED "\"command\":\"card\",\"event\":\"played\"}", "saw: swap"));
    ck_assert(!shows(&screen, SEATED "\"command\":\"card\"}", "swap"));
    close_screen(&screen);
}
END_TEST

START_TEST(the_hand_is_hidden_when_another_program_passes_the_turn)
{
    struct screen screen = {{&catalogue_english}};
    struct buffer out = {0};

    ck_assert(!shows(&screen, "{\"turn\":\"white\",\"hand\":[\"swap\"]}", "swap"));
    ck_assert_int_eq(screen_take_line(&screen, SLICE(""), &out), INPUT_USED);
    ck_assert(slice_find(buffer_slice(&out), "Your hand: swap"));
    ck_assert(
        !shows(&screen, "{\"event\":\"update\",\"turn\":\"black\",\"hand\":[\"3\"]}", "hand:"));
    buffer_free(&out);
    close_screen(&screen);
}
END_TEST

START_TEST(a_room_cannot_send_escapes_to_the_terminal)
{
    struct screen screen = {{&catalogue_english}};

    ck_assert(!shows(&screen,
                     SEATED
                     "\"white\":\"\\u001b]0\",\"status\":\"\\u001b]0\",\"rules\":\"\\u001b]0\","
                     "\"message\":\"\\u001b]0\",\"scouted\":[\"\\u001b]0\"]}",
                     "\033]"));
    close_screen(&screen);
}
END_TEST

void add_screen_tests(TCase *tc)
{
    tcase_add_test(tc, a_seat_keeps_the_scouts_view_until_its_next_card);
    tcase_add_test(tc, the_hand_is_hidden_when_another_program_passes_the_turn);
    tcase_add_test(tc, a_room_cannot_send_escapes_to_the_terminal);
}
