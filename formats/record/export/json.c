#include "formats/record/export/json.h"

#include "formats/io/escape.h"
#include "formats/record/export/json_members.h"
#include "formats/record/export/tags.h"

/* Notes go straight out. A line's moves wait until it ends, behind those of the lines around it. */
struct json_writer {
    struct buffer *out;
    struct buffer moves;
    size_t depth;
    struct {
        size_t start; /* in `moves` */
        size_t count;
    } lines[MAX_VARIATION_DEPTH + 2];
};

static void begin_note(struct json_writer *w, const char *key)
{
    json_member_separate(w->out);
    buffer_printf(w->out, "{\"after\":%zu,\"%s\":", w->lines[w->depth].count, key);
}

static void add_text_note(struct json_writer *w, const char *key, struct slice text)
{
    begin_note(w, key);
    escape_json(w->out, text);
    buffer_add_char(w->out, '}');
}

static void end_line(struct json_writer *w)
{
    buffer_add_string(w->out, "],\"moves\":[");
    buffer_add(w->out, slice_drop(buffer_slice(&w->moves), w->lines[w->depth].start));
    buffer_add_char(w->out, ']');
    w->moves.len = w->lines[w->depth].start;
}

static void write_item(void *context, const struct movetext_item *item)
{
    struct json_writer *w = context;

    switch (item->type) {
    case ITEM_MOVE:
    case ITEM_NULL_MOVE:
        if (w->lines[w->depth].count++)
            buffer_add_char(&w->moves, ',');
        escape_json(&w->moves, item->text);
        break;
    case ITEM_FILLER:
        break;
    case ITEM_GLYPH:
        begin_note(w, "glyph");
        buffer_printf(w->out, "%d}", item->glyph);
        break;
    case ITEM_COMMENT:
        add_text_note(w, "comment", item->text);
        break;
    case ITEM_SETUP:
        add_text_note(w, "setup", item->text);
        break;
    case ITEM_UNPLAYED:
        add_text_note(w, "unplayed", item->text);
        break;
    case ITEM_OPEN:
        begin_note(w, "variation");
        buffer_add_string(w->out, "{\"notes\":[");
        w->depth++;
        w->lines[w->depth].start = w->moves.len;
        w->lines[w->depth].count = 0;
        break;
    case ITEM_CLOSE:
        end_line(w);
        buffer_add_string(w->out, "}}");
        w->depth--;
        break;
    }
}

static void write_tag(void *context, struct slice name, struct slice value)
{
    json_member_separate(context);
    escape_json(context, name);
    buffer_add_char(context, ':');
    escape_json(context, value);
}

static void add_summary(const struct reading *reading, struct buffer *out)
{
    const struct record *record = reading->record;

    json_member_text(out, "kind", slice_of(reading->game ? reading->game->name : NULL));
    json_member_text(out, "round", record_tag(record, "Round"));
    json_member_text(out, "white", record_tag(record, "White"));
    json_member_text(out, "black", record_tag(record, "Black"));
    json_member_text(out, "result", slice_of(result_name(reading->recorded.result)));
    buffer_printf(out, ",\"played\":%d,\"plies\":%zu,\"valid\":%d",
                  !reading_outcome(reading).forfeit, reading->line.count, reading->sound);
    json_member_fen(out, "start_fen", reading->has_line ? &reading->line.start : NULL);
    json_member_fen(out, "final_fen", reading->has_line ? &reading->line.end : NULL);
}

void export_json_members(const struct reading *reading, const struct export_style *rendering,
                         const struct sink *sink, struct buffer *out)
{
    struct json_writer w = {.out = out};
    bool ok;

    add_summary(reading, out);
    buffer_add_string(out, ",\"tags\":{");
    ok = export_tags(reading, rendering, sink, write_tag, out);
    buffer_add_string(out, "},\"notes\":[");
    ok = movetext_walk(reading, rendering, write_item, &w) && ok;
    end_line(&w);
    out->failed |= !ok || w.moves.failed;
    buffer_free(&w.moves);
}
