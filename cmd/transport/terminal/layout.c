#include "cmd/transport/terminal/layout.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include "formats/render/style.h"
#include "lib/base/array.h"
#include "lib/base/text.h"

MESSAGE(MSG_SCREEN_TITLE, "{title}. Type help for the commands.");
MESSAGE(MSG_SCREEN_SCOUT_VIEW, "The scout sees: {cards}. Press Enter to close the view and draw.");
MESSAGE(MSG_SCREEN_PASS_DEVICE, "Pass the device to {player}, who presses Enter to see the hand.");
MESSAGE(MSG_SCREEN_OWN_HAND, "Your hand: {cards}");
MESSAGE(MSG_SCREEN_SCOUT_SAW, "The scout saw: {cards}");
MESSAGE(MSG_SCREEN_GAME_SAVED, "The game is saved. Press Enter to leave.");
MESSAGE(MSG_SCREEN_CLOSE_PAGE, "Press Enter to see the board.");

#define CLEAR_ALL "\033[H\033[2J"
#define CLEAR_BELOW "\033[J"
#define SAVE_CURSOR "\0337"
#define RESTORE_CURSOR "\0338"
#define CUT_LONG_LINES "\033[?7l"
#define WRAP_LONG_LINES "\033[?7h"

enum {
    USUAL_ROWS = 24,
    USUAL_COLUMNS = 80,
    BOARD_ROW = 3,
    PANEL_GAP = 11, /* the board's labels, and a margin */
    LOW_TIME_MS = 10000,
};

struct layout_canvas {
    const struct screen *screen;
    const struct view_settings *settings;
    const json_t *state;
    size_t rows, columns;
    size_t row;         /* the last that has been drawn */
    struct buffer text; /* what put() draws next */
    struct buffer part; /* of a sentence that is being made */
    struct buffer *out;
};

static void go_to(struct layout_canvas *c, size_t row, size_t column)
{
    buffer_printf(c->out, "\033[%zu;%zuH", row, column);
}

static void start_row(struct layout_canvas *c)
{
    go_to(c, ++c->row, 1);
    buffer_add_string(c->out, "\033[K");
}

/* Draws and empties `text`. */
static void put(struct layout_canvas *c, enum text_style style)
{
    style_add(c->out, c->settings->colour, style, buffer_slice(&c->text));
    buffer_clear(&c->text);
}

static void put_lines(struct layout_canvas *c, struct slice lines)
{
    struct slice line;

    while (lines.len && slice_split(&lines, '\n', &line)) {
        start_row(c);
        buffer_add(c->out, line);
    }
}

static void put_wrapped(struct layout_canvas *c, struct slice text, enum text_style style)
{
    struct slice word;

    while (c->row < c->rows && slice_trim(text).len) {
        size_t width = 0;

        start_row(c);
        for (struct slice rest = text; slice_word(&rest, &word); text = rest) {
            if (width && width + text_width(word) >= c->columns)
                break;
            buffer_printf(&c->text, "%s%.*s", width ? " " : "", SLICE_ARG(word));
            width += text_width(word) + 1;
        }
        put(c, style);
    }
}

static void put_player(struct layout_canvas *c, enum colour player, size_t row, size_t column)
{
    int64_t left_ms = view_left_ms(c->state, player);
    enum colour turn;
    bool is_on_move = view_colour(c->state, "turn", &turn) && turn == player;
    enum text_style style = is_on_move ? TEXT_STRONG : TEXT_PLAIN;

    go_to(c, row, column);
    buffer_add_string(&c->text, is_on_move ? "> " : "  ");
    view_add_name(c->settings, c->state, player, &c->text);
    put(c, style);
    go_to(c, row + 1, column + 2);
    message_write(&c->text, c->settings->catalogue,
                  colour_adjective(view_pieces_of(c->state, player)));
    buffer_add_string(&c->text, "  ");
    put(c, TEXT_FAINT);
    view_add_clock(c->settings, c->state, player, &c->text);
    put(c, left_ms != TIME_UNKNOWN && left_ms < LOW_TIME_MS ? TEXT_ERROR : style);
}

/* Each player sits at their own edge of the board, with the last moves between them. */
static void put_panel(struct layout_canvas *c)
{
    const json_t *recent = json_object_get(c->state, "recent");
    size_t size = json_array_size(json_object_get(c->state, "board"));
    size_t column = 3 * size + PANEL_GAP, top = BOARD_ROW + !c->settings->colour;
    size_t shown = MIN(json_array_size(recent), size > 6 ? size - 6 : 0);
    enum colour near = view_pieces_of(c->state, view_bottom(c->state));

    put_player(c, colour_other(near), top, column);
    for (size_t i = 0; i < shown; i++) {
        go_to(c, top + 3 + i, column + 2);
        buffer_add(&c->text, protocol_item(recent, json_array_size(recent) - shown + i));
        put(c, i + 1 == shown ? TEXT_PLAIN : TEXT_FAINT);
    }
    put_player(c, near, top + size - 2, column);
}

/* Adds a sentence to `text`, with `part` as its one argument, and empties `part`. */
static void add_sentence(struct layout_canvas *c, const struct message_code *sentence)
{
    message_write(&c->text, c->settings->catalogue, sentence, &c->part);
    buffer_clear(&c->part);
}

static void put_hint(struct layout_canvas *c, const struct message_code *hint)
{
    message_write(&c->part, c->settings->catalogue, hint);
    put_wrapped(c, buffer_slice(&c->part), TEXT_FAINT);
    buffer_clear(&c->part);
}

static void put_cards(struct layout_canvas *c)
{
    const struct screen *screen = c->screen;

    start_row(c);
    if (screen->hand_display == HAND_SCOUTED) {
        message_write(&c->text, c->settings->catalogue, MSG_SCREEN_SCOUT_VIEW, &screen->scouted);
    } else if (screen->hand_display == HAND_HIDDEN) {
        view_add_name(c->settings, c->state, screen->holder, &c->part);
        add_sentence(c, MSG_SCREEN_PASS_DEVICE);
    } else {
        view_add_list(c->state, "hand", " ", &c->part);
        add_sentence(c, MSG_SCREEN_OWN_HAND);
        if (protocol_text(c->state, "seat").len && screen->scouted.len) {
            buffer_add_string(&c->text, "     ");
            message_write(&c->text, c->settings->catalogue, MSG_SCREEN_SCOUT_SAW, &screen->scouted);
        }
    }
    put(c, screen->hand_display == HAND_SHOWN ? TEXT_PLAIN : TEXT_WARNING);
}

static void put_game(struct layout_canvas *c)
{
    view_add_board(c->settings, c->state, &c->text);
    put_lines(c, buffer_slice(&c->text));
    buffer_clear(&c->text);
    put_panel(c);
    start_row(c);
    put_wrapped(c, protocol_text(c->state, "status"), TEXT_STRONG);
    if (view_is_over(c->state))
        put_hint(c, MSG_SCREEN_GAME_SAVED);
    else if (json_object_get(c->state, "hand"))
        put_cards(c);
}

static void put_top(struct layout_canvas *c)
{
    start_row(c);
    view_add_title(c->settings, c->state, &c->part);
    add_sentence(c, MSG_SCREEN_TITLE);
    put(c, TEXT_FAINT);
    start_row(c);
    if (!c->screen->page.len) {
        put_game(c);
        return;
    }
    put_lines(c, buffer_slice(&c->screen->page));
    start_row(c);
    put_hint(c, MSG_SCREEN_CLOSE_PAGE);
}

size_t layout_draw(const struct screen *screen, struct buffer *out)
{
    struct buffer picture = {0};
    struct layout_canvas c = {screen,     &screen->settings, screen->state,
                              USUAL_ROWS, USUAL_COLUMNS,     .out = &picture};
    struct winsize size;

    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row && size.ws_col) {
        c.rows = size.ws_row;
        c.columns = size.ws_col;
    }
    put_top(&c);

    size_t prompt_row = ++c.row;
    bool is_fresh = prompt_row != screen->prompt_row;

    if (prompt_row < c.rows) {
        go_to(&c, prompt_row + 1, 1);
        buffer_add_string(&picture, CLEAR_BELOW);
    }
    put_wrapped(&c, buffer_slice(&screen->note), screen->is_note_error ? TEXT_ERROR : TEXT_PLAIN);

    buffer_printf(out, "%s" CUT_LONG_LINES "%s" WRAP_LONG_LINES, is_fresh ? CLEAR_ALL : SAVE_CURSOR,
                  buffer_string(&picture));
    if (is_fresh)
        buffer_printf(out, "\033[%zu;1H\033[K> ", prompt_row);
    else
        buffer_add_string(out, RESTORE_CURSOR);
    out->failed |= picture.failed || c.text.failed || c.part.failed;
    buffer_free(&picture);
    buffer_free(&c.text);
    buffer_free(&c.part);
    return prompt_row;
}
