#include "formats/render/pairing/explanation_text.h"

#include "formats/render/style.h"
#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/pairing/explain.h"

enum {
    INDENT = 2,
    LIST_INDENT = 2 * INDENT,
    LABEL_WIDTH = 9,
    COLUMN_GAP = 2,
};

MESSAGE(MSG_EXPLANATION_FAULT_IN_ROUND, "{fault} of round {round}");

static const struct item_layout {
    enum text_style style;
    uint8_t indent;
    bool breaks_lines;
    uint8_t later_indent; /* of the lines after the first */
} layouts[] = {
    [EXPLAIN_HEADING] = {TEXT_STRONG},
    [EXPLAIN_FACT] = {TEXT_PLAIN, INDENT},
    [EXPLAIN_SENTENCE] = {TEXT_PLAIN, INDENT},
    [EXPLAIN_REASON] = {TEXT_PLAIN, INDENT, true, LIST_INDENT},
    [EXPLAIN_RULED_OUT] = {TEXT_PLAIN, LIST_INDENT},
    [EXPLAIN_OMISSION] = {TEXT_FAINT, LIST_INDENT},
    [EXPLAIN_WARNING] = {TEXT_WARNING, 0, true, 0},
    [EXPLAIN_OUTCOME] = {TEXT_PLAIN},
};

struct explanation_writer {
    const struct event *event;
    const struct catalogue *catalogue;
    bool colour;
    struct buffer *out;
    struct buffer text; /* of the item at hand */
    struct buffer line; /* a line of it, indented */
};

static void write_line(struct explanation_writer *w, enum text_style style, size_t indent,
                       struct slice text)
{
    buffer_clear(&w->line);
    buffer_add_repeated(&w->line, ' ', indent);
    buffer_add(&w->line, text);
    style_add(w->out, w->colour, style, buffer_slice(&w->line));
    buffer_add_char(w->out, '\n');
}

/* Writes the text out, and empties it. */
static void write_text(struct explanation_writer *w, const struct item_layout *layout)
{
    struct slice rest = buffer_slice(&w->text), line;

    if (!layout->breaks_lines)
        write_line(w, layout->style, layout->indent, rest);
    for (size_t indent = layout->indent; layout->breaks_lines && slice_split(&rest, '\n', &line);
         indent = layout->later_indent)
        write_line(w, layout->style, indent, line);
    buffer_clear(&w->text);
}

/* Pads the text so that the next column starts a gap after `width`. */
static void end_column(struct explanation_writer *w, size_t width)
{
    size_t used = text_width(buffer_slice(&w->text));

    buffer_add_repeated(&w->text, ' ', MAX(width, used) - used + COLUMN_GAP);
}

static void write_opponents(struct explanation_writer *w, const struct explanation_item *item)
{
    size_t name_width = 0, code_width = 0;

    for (size_t i = 0; i < item->opponent_count; i++) {
        message_write(&w->text, w->catalogue, MSG_VERBATIM,
                      PLAYER_LABEL(w->event, item->opponents[i].number));
        name_width = MAX(name_width, text_width(buffer_slice(&w->text)));
        code_width = MAX(code_width, strlen(item->opponents[i].rule.code));
        buffer_clear(&w->text);
    }
    for (size_t i = 0; i < item->opponent_count; i++) {
        const struct ruled_out_opponent *other = &item->opponents[i];

        message_write(&w->text, w->catalogue, MSG_VERBATIM, PLAYER_LABEL(w->event, other->number));
        end_column(w, name_width);
        buffer_add_string(&w->text, other->rule.code);
        end_column(w, name_width + COLUMN_GAP + code_width);
        if (other->met_in_round)
            message_write(&w->text, w->catalogue, MSG_EXPLANATION_FAULT_IN_ROUND, other->rule.fault,
                          other->met_in_round);
        else
            message_write(&w->text, w->catalogue, MSG_VERBATIM, other->rule.fault);
        write_text(w, &layouts[item->kind]);
    }
}

static void write_item(void *context, const struct explanation_item *item)
{
    struct explanation_writer *w = context;

    if (item->kind == EXPLAIN_BREAK) {
        buffer_add_char(w->out, '\n');
    } else if (item->kind == EXPLAIN_RULED_OUT) {
        write_opponents(w, item);
    } else {
        if (item->label) {
            message_write(&w->text, w->catalogue, item->label);
            end_column(w, LABEL_WIDTH);
        }
        message_write_view(&w->text, w->catalogue, item->text);
        write_text(w, &layouts[item->kind]);
    }
}

void explanation_text_write(const struct event *event, int round, const struct player *player,
                            const struct catalogue *catalogue, bool colour, struct buffer *out)
{
    struct explanation_writer w = {event, catalogue, colour, out};
    bool has_memory = explain_pairing(&(struct explanation){event, round, player, write_item, &w});

    out->failed |= !has_memory || w.text.failed || w.line.failed;
    buffer_free(&w.text);
    buffer_free(&w.line);
}
