#include "formats/record/export/movetext.h"

#include "formats/record/export/glyph.h"
#include "formats/record/token_effect.h"
#include "formats/record/walk.h"
#include "lib/base/array.h"
#include "lib/base/text.h"

#define NO_TOKEN SIZE_MAX

struct movetext_walker {
    const struct reading *reading;
    const struct record *record;
    const struct export_style *rendering;
    void (*visit)(void *context, const struct movetext_item *item);
    void *context;

    size_t next;   /* the tokens before this one have been dealt with */
    size_t held;   /* the opening of a variation that has had no move yet, or NO_TOKEN */
    size_t depth;  /* of the variations that have been opened */
    bool has_move; /* on the main line */
    bool takes_glyph;
    bool is_quoting;
    uint8_t due[MAX_VARIATION_DEPTH + 2]; /* by depth: the colour whose move a reader expects */

    struct buffer raw;
    struct buffer text;
};

static const char *token_end(const struct record *record, size_t index)
{
    return record_token(record, index).data + record->tokens[index].len;
}

struct slice movetext_range(const struct record *record)
{
    const char *start = record->text.data, *end = record->closing_result.data;

    if (record->tag_count)
        start = slice_end(record->tags[record->tag_count - 1].whole);
    if (record->token_count) {
        start = MIN(start, record_token(record, 0).data);
        end = MAX(end, token_end(record, record->token_count - 1));
    }
    return slice_between(start, MAX(start, end));
}

/* Whether PDN is to have numbers for squares that the game names by letters. */
static bool renumbers(const struct game *game, const struct export_style *style)
{
    return style->is_pdn3 && style->notation.style == STYLE_NUMERIC && !game->numbered_squares;
}

void export_write_fen(const struct position *position, const struct export_style *style,
                      struct buffer *out)
{
    const struct game *game = position->game;
    struct buffer lettered = {0};
    int size = game->board_size;

    if (!renumbers(game, style)) {
        game->ops->write_fen(position, out);
        return;
    }
    game->ops->write_fen(position, &lettered);
    /* The dark squares are numbered along the ranks, from White's far left. */
    for (size_t i = 0; i < lettered.len; i++) {
        int file = lettered.data[i] - 'a';

        if (file >= 0 && file < size && i + 1 < lettered.len)
            buffer_add_int(out, (size - (lettered.data[++i] - '0')) * (size / 2) + file / 2 + 1);
        else
            buffer_add_char(out, lettered.data[i]);
    }
    out->failed |= lettered.failed;
    buffer_free(&lettered);
}

static void emit(struct movetext_walker *w, struct movetext_item item)
{
    item.on_main_line = w->depth == 0 && w->held == NO_TOKEN;
    item.is_quoted = w->is_quoting || item.type == ITEM_UNPLAYED;
    w->visit(w->context, &item);
}

/* Turns w->raw into words with one space between them. */
static struct slice tidy(struct movetext_walker *w)
{
    struct slice rest = buffer_slice(&w->raw), word;

    buffer_clear(&w->text);
    while (slice_word(&rest, &word)) {
        if (w->text.len)
            buffer_add_char(&w->text, ' ');
        for (size_t i = 0; i < word.len; i++) {
            unsigned char byte = (unsigned char)word.data[i];

            if (byte < ' ' || byte == 0x7f)
                text_add_character(&w->text, TEXT_REPLACEMENT);
            else
                buffer_add_char(&w->text, word.data[i]);
        }
    }
    buffer_clear(&w->raw);
    return buffer_slice(&w->text);
}

static void emit_comment(struct movetext_walker *w, struct slice text, unsigned strip)
{
    strip_comment(w->reading, text, strip, &w->raw);
    text = tidy(w);
    if (text.len)
        emit(w, (struct movetext_item){.type = ITEM_COMMENT, .text = text});
}

/* A run of stray words makes one comment. Returns the last token of the run. */
static size_t emit_strays(struct movetext_walker *w, size_t first)
{
    size_t last = first;
    bool was_quoting = w->is_quoting;

    while (last + 1 < w->record->token_count && w->record->tokens[last + 1].type == TOKEN_STRAY)
        last++;
    w->is_quoting = true;
    emit_comment(w, slice_between(record_token(w->record, first).data, token_end(w->record, last)),
                 w->rendering->strip);
    w->is_quoting = was_quoting;
    return last;
}

static void emit_glyph(struct movetext_walker *w, struct slice sign)
{
    int number;

    if (w->rendering->strip & STRIP_GLYPHS)
        return;
    if (w->takes_glyph && glyph_parse(sign, &number))
        emit(w, (struct movetext_item){.type = ITEM_GLYPH, .text = sign, .glyph = number});
    else
        emit_comment(w, sign, w->rendering->strip);
}

static void emit_setup(struct movetext_walker *w, struct slice fen)
{
    struct position position;
    struct finding why;

    if (w->rendering->is_pdn3 && fen.len && token_set_up(w->reading, fen, &position, NULL, &why))
        export_write_fen(&position, w->rendering, &w->raw);
    else
        buffer_add(&w->raw, fen);
    emit(w, (struct movetext_item){.type = ITEM_SETUP, .text = tidy(w)});
}

/* Whatever is not a move or a parenthesis. Returns the last token that it has dealt with. */
static size_t emit_note(struct movetext_walker *w, size_t token)
{
    enum token_type type = w->record->tokens[token].type;

    if (type == TOKEN_STRAY)
        return emit_strays(w, token);
    if (type == TOKEN_COMMENT) {
        emit_comment(w, record_comment(w->record, token), w->rendering->strip);
    } else if (type == TOKEN_GLYPH) {
        emit_glyph(w, record_token(w->record, token));
    } else if (type == TOKEN_SETUP && w->is_quoting) {
        emit_comment(w, record_token(w->record, token), w->rendering->strip);
    } else if (type == TOKEN_SETUP) {
        emit_setup(w, record_setup(w->record, token));
    }
    return token;
}

/* Gives out the notes that stand between the held opening and `token`. */
static void release(struct movetext_walker *w, size_t token)
{
    size_t first = w->held + 1;

    w->held = NO_TOKEN;
    for (size_t i = first; i < token; i++)
        i = emit_note(w, i);
}

static void emit_unplayed(struct movetext_walker *w, struct slice range,
                          const struct finding *fault)
{
    strip_verbatim(w->reading, range, w->rendering->strip, &w->raw);
    emit(w, (struct movetext_item){.type = ITEM_UNPLAYED,
                                   .text = tidy(w),
                                   .fault = fault,
                                   .ends_line = w->held == NO_TOKEN});
}

/* The variation that is held, as a whole. */
static void abandon_held(struct movetext_walker *w, const struct finding *fault)
{
    size_t close = record_variation_end(w->record, w->held);

    emit_unplayed(w,
                  slice_between(token_end(w->record, w->held), record_token(w->record, close).data),
                  fault);
    w->held = NO_TOKEN;
    w->next = close + 1;
}

/* The present line, from `token` on. */
static void abandon_line(struct movetext_walker *w, size_t token, const struct finding *fault)
{
    const struct record *record = w->record;
    const char *end = slice_end(movetext_range(record));
    size_t close = token;

    for (; close < record->token_count && record->tokens[close].type != TOKEN_CLOSE; close++)
        if (record->tokens[close].type == TOKEN_OPEN)
            close = record_variation_end(record, close);
    if (close < record->token_count)
        end = record_token(record, close).data;
    emit_unplayed(w, slice_between(record_token(record, token).data, end), fault);
    w->next = close;
}

static void emit_filler(struct movetext_walker *w, struct turn turn)
{
    turn.number -= !turn.second && turn.number > 1;
    turn.second = !turn.second;
    turn.colour = colour_other(turn.colour);
    emit(w, (struct movetext_item){.type = ITEM_FILLER, .text = SLICE("--"), .turn = turn});
}

/* PDN 3.0 wants the game's own capture sign, also between numbers. */
static void spell_move(struct movetext_walker *w, const struct walk_step *step)
{
    const struct game *game = w->reading->game;
    bool captures_with_colon = false;

    if (renumbers(game, w->rendering)) {
        buffer_clear(&w->text);
        game->ops->write_move(step->before, *step->move, (struct notation){STYLE_STANDARD},
                              &w->text);
        captures_with_colon = slice_find(buffer_slice(&w->text), ":");
    }
    buffer_clear(&w->text);
    game->ops->write_move(step->before, *step->move, w->rendering->notation, &w->text);
    for (size_t i = 0; captures_with_colon && i < w->text.len; i++)
        if (w->text.data[i] == 'x')
            w->text.data[i] = ':';
}

static void take_move(struct movetext_walker *w, const struct walk_step *step)
{
    const struct game *game = w->reading->game;
    struct movetext_item item = {
        .type = ITEM_NULL_MOVE, .text = SLICE("--"), .before = step->before};

    if (!step->move && game->irregular_turns)
        return;
    item.turn = position_turn(step->before);
    if (w->held != NO_TOKEN) {
        emit(w, (struct movetext_item){.type = ITEM_OPEN});
        w->due[++w->depth] = (uint8_t)item.turn.colour;
        release(w, step->token);
    }
    if (game->irregular_turns && item.turn.colour != w->due[w->depth])
        emit_filler(w, item.turn);
    if (step->move) {
        spell_move(w, step);
        item.type = ITEM_MOVE;
        item.text = buffer_slice(&w->text);
        item.move = step->move;
    }
    emit(w, item);
    w->due[w->depth] = (uint8_t)colour_other(item.turn.colour);
    w->has_move = w->takes_glyph = true;
}

static void take_open(struct movetext_walker *w, const struct walk_step *step)
{
    if (w->rendering->strip & STRIP_VARIATIONS) {
        w->next = record_variation_end(w->record, step->token) + 1;
        return;
    }
    w->takes_glyph = false;
    w->held = step->token;
    if (!w->has_move || step->fault)
        abandon_held(w, step->fault);
}

static void take_close(struct movetext_walker *w, size_t token)
{
    w->takes_glyph = false;
    if (w->held != NO_TOKEN) {
        w->is_quoting = true;
        release(w, token);
        w->is_quoting = false;
        return;
    }
    emit(w, (struct movetext_item){.type = ITEM_CLOSE});
    w->depth--;
}

static void take_step(void *context, const struct walk_step *step)
{
    struct movetext_walker *w = context;
    enum token_type type = w->record->tokens[step->token].type;
    bool is_move = type == TOKEN_MOVE || type == TOKEN_NULL_MOVE;
    bool stops = step->fault || (is_move && !step->before) ||
                 (type == TOKEN_NULL_MOVE && w->rendering->is_pdn3);

    if (step->token < w->next)
        return;
    if (type == TOKEN_CLOSE)
        take_close(w, step->token);
    else if (w->held != NO_TOKEN && (stops || type == TOKEN_OPEN))
        abandon_held(w, step->fault);
    else if (type == TOKEN_OPEN)
        take_open(w, step);
    else if (stops)
        abandon_line(w, step->token, step->fault);
    else if (is_move)
        take_move(w, step);
    else if (w->held == NO_TOKEN)
        w->next = emit_note(w, step->token) + 1;
}

bool movetext_walk(const struct reading *reading, const struct export_style *rendering,
                   void (*visit)(void *context, const struct movetext_item *item), void *context)
{
    struct movetext_walker w = {reading, reading->record, rendering,
                                visit,   context,         .held = NO_TOKEN};
    bool ok = true;

    if (reading->has_line) {
        w.due[0] = (uint8_t)position_turn(&reading->line.start).colour;
        ok = reading_walk(reading, take_step, &w);
    } else {
        emit_unplayed(&w, movetext_range(w.record), &reading->fault);
    }
    ok = ok && !w.raw.failed && !w.text.failed;
    buffer_free(&w.raw);
    buffer_free(&w.text);
    return ok;
}

void movetext_write_main_line(const struct line *line, struct notation notation, struct buffer *out)
{
    struct line_cursor cursor;

    if (line->count == 0)
        return;
    for (line_seek(&cursor, line, 0); cursor.ply < line->count; line_step(&cursor)) {
        if (cursor.ply)
            buffer_add_char(out, ' ');
        line->start.game->ops->write_move(&cursor.position, line->moves[cursor.ply], notation, out);
    }
}
