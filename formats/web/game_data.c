/*
 * One game as the JSON that viewer.js reads: its heading, a frame for the start, and a list of
 * items in the order of the record. A frame holds all that is drawn, so the page knows no rules.
 */
#include "formats/web/viewer.h"

#include "formats/record/export/glyph.h"
#include "formats/record/export/json_members.h"
#include "formats/record/export/movetext.h"
#include "formats/render/board/text_board.h"
#include "lib/base/array.h"
#include "lib/game/diagram.h"

MESSAGE(MSG_VIEWER_UNPLAYABLE, "this cannot be played here");
MESSAGE(MSG_VIEWER_NEW_POSITION, "new position: {fen}");

struct game_data_writer {
    const struct reading *reading;
    const struct timing *timing;
    struct buffer *out;
    const struct catalogue *catalogue;
    struct buffer scratch;
    struct line_cursor cursor; /* on the main line */
    bool shows_hands;
    bool hides_cards; /* the players may yet see the page */
};

/* Adds what is in the scratch buffer, unless that is nothing, and empties it. */
static void add_scratch(struct game_data_writer *w, const char *key)
{
    struct slice text = slice_trim(buffer_slice(&w->scratch));

    if (text.len)
        json_member_text(w->out, key, text);
    buffer_clear(&w->scratch);
}

/* A letter a square from the far left corner, a dot for none; and the marks as "m12 t20 i3". */
static void add_board(struct game_data_writer *w, const struct diagram *diagram)
{
    json_member_key(w->out, "board");
    buffer_add_char(w->out, '"');
    for (int i = 0; i < diagram->size * diagram->size; i++) {
        const struct cell *cell =
            diagram_cell_seen(diagram, WHITE, i / diagram->size, i % diagram->size);
        const bool marks[] = {cell->moved, cell->taken, cell->frozen};

        buffer_add_char(w->out, (char)(cell->piece == NO_PIECE ? '.' : text_board_letter(cell)));
        for (size_t mark = 0; mark < ARRAY_LEN(marks); mark++)
            if (marks[mark])
                buffer_printf(&w->scratch, "%c%d ", "mti"[mark], i);
    }
    buffer_add_char(w->out, '"');
    add_scratch(w, "marks");
}

static void add_frame(struct game_data_writer *w, const struct position *pos,
                      const struct move *last)
{
    struct turn turn = position_turn(pos);
    struct diagram diagram;

    diagram_make(&diagram, pos, last);
    add_board(w, &diagram);
    json_member_fen(w->out, "fen", pos);
    json_member_int(w->out, "turn", turn.colour);
    if (turn.player != turn.colour)
        json_member_int(w->out, "swapped", 1);
    message_write(&w->scratch, w->catalogue, &diagram.notes);
    add_scratch(w, "caption");
    for (enum colour player = WHITE; player <= BLACK && w->shows_hands; player++) {
        struct hand hand = position_hand(pos, player);

        hand_write(&hand, &w->scratch);
        add_scratch(w, player == WHITE ? "hand0" : "hand1");
    }
}

static void add_time(struct game_data_writer *w, const char *key, int64_t ms)
{
    if (ms != TIME_UNKNOWN)
        json_member_int(w->out, key, ms);
}

static void add_number(struct game_data_writer *w, struct turn turn)
{
    json_member_int(w->out, "number", turn.number);
    json_member_int(w->out, "second", turn.second);
}

static void add_move(struct game_data_writer *w, const struct movetext_item *item)
{
    struct position after = *item->before;

    json_member_text(w->out, "move", item->text);
    add_number(w, item->turn);
    if (item->on_main_line && line_step(&w->cursor)) {
        struct move_time time = clock_audit_move(&w->timing->audit, w->cursor.ply);

        after = w->cursor.position;
        json_member_int(w->out, "player", item->turn.player);
        add_time(w, "left", time.left_ms);
        add_time(w, "spent", time.spent_ms);
    } else if (item->move) {
        position_play(&after, *item->move);
    } else {
        after.game->ops->pass(&after);
    }
    add_frame(w, &after, item->move);
}

/* Of the commands only the game's own are shown, one a line: "card swap". */
static void add_comment(struct game_data_writer *w, const struct movetext_item *item)
{
    struct slice rest = item->text, name, value;

    while (!item->is_quoted && comment_next_command(&rest, &name, &value))
        if (is_game_command(w->reading, name, value) &&
            !(w->hides_cards && slice_is_caseless(name, "draw")))
            buffer_printf(&w->scratch, "%.*s %.*s\n", SLICE_ARG(name), SLICE_ARG(value));
    add_scratch(w, "commands");
    strip_comment(w->reading, item->text, STRIP_CLOCKS | STRIP_COMMANDS | STRIP_GAME, &w->scratch);
    add_scratch(w, "comment");
}

static void add_words(struct game_data_writer *w, const char *key, struct message_view words)
{
    message_write_view(&w->scratch, w->catalogue, words);
    json_member_text(w->out, key, buffer_slice(&w->scratch));
    buffer_clear(&w->scratch);
}

static void add_fault(struct game_data_writer *w, const struct movetext_item *item)
{
    struct slice rest = item->text, written = {0};
    const char *brace = item->ends_line && slice_starts(rest, "{") ? slice_find(rest, "}") : NULL;

    if (brace) {
        written = slice_between(rest.data, brace + 1);
        rest = slice_drop(rest, written.len);
    } else if (w->reading->has_line && item->ends_line) {
        slice_word(&rest, &written);
        if (item->on_main_line)
            add_number(w, position_turn(&w->reading->line.end));
    }
    json_member_int(w->out, "stops", item->ends_line);
    if (item->fault)
        json_member_text(w->out, "fault", slice_of(finding_text(item->fault, w->catalogue).text));
    else
        add_words(w, "fault", MESSAGE_OF(MSG_VIEWER_UNPLAYABLE));
    if (brace && w->hides_cards)
        written = (struct slice){0};
    json_member_text(w->out, "written", written);
    if (!w->hides_cards)
        json_member_text(w->out, "rest", slice_trim(rest));
}

static void add_item(void *context, const struct movetext_item *item)
{
    struct game_data_writer *w = context;

    if (item->type == ITEM_FILLER)
        return;
    json_member_separate(w->out);
    buffer_add_char(w->out, '{');
    if (item->type == ITEM_MOVE || item->type == ITEM_NULL_MOVE) {
        add_move(w, item);
    } else if (item->type == ITEM_GLYPH) {
        json_member_text(w->out, "glyph", slice_of(glyph_sign(item->glyph)));
    } else if (item->type == ITEM_COMMENT) {
        add_comment(w, item);
    } else if (item->type == ITEM_SETUP) {
        message_write(&w->scratch, w->catalogue, MSG_VIEWER_NEW_POSITION, item->text);
        add_scratch(w, "comment");
    } else if (item->type == ITEM_UNPLAYED) {
        add_fault(w, item);
    } else {
        json_member_int(w->out, item->type == ITEM_OPEN ? "open" : "close", 1);
    }
    buffer_add_char(w->out, '}');
}

static void add_heading(struct game_data_writer *w)
{
    static const char *const tags[] = {
        "White",       "Black",       "Event",       "Site",         "Date",
        "Round",       "WhiteElo",    "BlackElo",    "WhiteTitle",   "BlackTitle",
        "WhiteRating", "BlackRating", "Termination", "Adjudication", "Ruling",
    };
    const struct reading *reading = w->reading;

    for (size_t i = 0; i < ARRAY_LEN(tags); i++) {
        buffer_add(&w->scratch, record_tag(reading->record, tags[i]));
        add_scratch(w, tags[i]);
    }
    add_words(w, "kind", MESSAGE_OF(MSG_VERBATIM, reading->game ? reading->game->title : NULL));
    json_member_text(w->out, "result", slice_of(result_name(reading->recorded.result)));
    json_member_int(w->out, "forfeit", reading_outcome(reading).forfeit);
    json_member_int(w->out, "sound", reading->sound);
}

static void add_start(struct game_data_writer *w)
{
    const struct game *game = w->reading->game;
    const struct timing *timing = w->timing;

    json_member_int(w->out, "size", game->board_size);
    json_member_int(w->out, "numbered", game->numbered_squares);
    json_member_int(w->out, "draughts", game_has_piece(game, MAN));
    add_time(w, "clock0", timing->audit.start_ms[WHITE]);
    add_time(w, "clock1", timing->audit.start_ms[BLACK]);
    if (timing->flag.ply) {
        json_member_int(w->out, "flagPly", (int64_t)timing->flag.ply);
        json_member_int(w->out, "flagPlayer", timing->flag.player);
    }
    line_seek(&w->cursor, &w->reading->line, 0);
    json_member_key(w->out, "start");
    buffer_add_char(w->out, '{');
    add_frame(w, &w->cursor.position, NULL);
    buffer_add_char(w->out, '}');
}

void viewer_add_game(const struct reading *reading, const struct timing *timing,
                     const struct view_options *view, struct buffer *out)
{
    bool has_cards = reading->game && reading->game->ops->cards;
    bool is_over = reading->recorded.result != RESULT_NONE;
    struct game_data_writer w = {reading,
                                 timing,
                                 out,
                                 view->catalogue,
                                 .shows_hands = has_cards && is_over,
                                 .hides_cards = has_cards && !is_over};
    bool ok;

    buffer_add_string(out, "<script class=\"game\" type=\"application/json\">{");
    add_heading(&w);
    json_member_int(out, "ply", (int64_t)view->ply);
    json_member_int(out, "flipped", view->flipped);
    if (reading->has_line)
        add_start(&w);
    /* The page parses the first line of every game for its list, and the rest only to show it. */
    buffer_add_string(out, ",\n\"items\":[");
    ok = movetext_walk(reading, &(struct export_style){view->notation}, add_item, &w);
    buffer_add_string(out, "]}</script>\n");
    out->failed |= !ok || w.scratch.failed;
    buffer_free(&w.scratch);
}
