#include "cmd/service/record/game_record.h"

#include <stdlib.h>

#include "formats/record/kind.h"
#include "lib/base/text.h"

MESSAGE(MSG_GAME_RECORD_NO_GAME, "the text holds no game, or one past the limits");
MESSAGE(MSG_GAME_RECORD_BAD_RESULT, "that is not a result");
MESSAGE(MSG_GAME_RECORD_BAD_TAG, "a tag has a name like White, and a UTF-8 value");
MESSAGE(MSG_GAME_RECORD_ENDED, "the game has ended {result}");

static void free_single(struct single_record *single)
{
    if (single)
        single_record_free(single);
    free(single);
}

void game_record_free(struct game_record *game)
{
    free_single(game->single);
    free(game->text);
}

/* Leaves a copy of the record in *copy, unless the record is all of the text. */
static bool read_single(struct single_record *single, const struct game *fallback, char **copy,
                        struct finding *why)
{
    if (!single_record_read(single, &(struct reading_options){.fallback = fallback}))
        return single->text.failed
                   ? finding_out_of_memory(why)
                   : finding_set(why, FINDING_NOT_A_RECORD, MSG_GAME_RECORD_NO_GAME);
    return slice_equal(single->record.text, buffer_slice(&single->text)) ||
           (*copy = slice_copy(single->record.text)) || finding_out_of_memory(why);
}

/* Makes `text` the game's record, and takes the buffer over in any case. */
static bool take_text(struct game_record *game, struct buffer *text, struct finding *why)
{
    struct single_record *single = calloc(1, sizeof(*single));
    char *copy = NULL;

    if (!single) {
        buffer_free(text);
        return finding_out_of_memory(why);
    }
    single->text = *text;
    if (!read_single(single, game->fallback, &copy, why)) {
        free_single(single);
        return false;
    }
    game_record_free(game);
    *game = (struct game_record){single, game->fallback, copy};
    return true;
}

/* Frees the edits. */
static bool apply_edits(struct game_record *game, struct edits *edits, struct finding *why)
{
    struct buffer text = {0};

    edits_apply(edits, &text);
    edits_free(edits);
    return take_text(game, &text, why);
}

bool game_record_read(struct game_record *game, struct slice text, const struct game *fallback,
                      struct finding *why)
{
    struct buffer copy = {0};

    game->fallback = fallback;
    buffer_add(&copy, text);
    return take_text(game, &copy, why);
}

static bool check_sound(const struct reading *reading, struct finding *why)
{
    if (!reading->sound && why)
        *why = reading->fault;
    return reading->sound;
}

static void add_tag(struct buffer *text, const char *name, const char *value)
{
    if (value)
        tag_write_line(slice_of(name), slice_of(value), text);
}

bool game_record_start(struct game_record *game, const struct game *kind, const char *fen,
                       struct finding *why)
{
    struct buffer text = {0};

    add_tag(&text, "Result", "*");
    add_tag(&text, kind_tag(kind), kind_tag_value(kind));
    add_tag(&text, "SetUp", fen && kind_needs_setup_tag(kind) ? "1" : NULL);
    add_tag(&text, "FEN", fen);
    buffer_add_string(&text, "\n*\n\n");
    return take_text(game, &text, why) && check_sound(game_record_reading(game), why);
}

bool game_record_set_tag(struct game_record *game, const char *name, const char *value,
                         struct finding *why)
{
    const struct reading *reading = game_record_reading(game);
    struct slice tag = slice_of(name), text = slice_of(value);
    bool is_result = slice_is_caseless(tag, "Result");
    struct edits edits = {0};
    struct outcome outcome;
    struct ruleset rules;

    if (!tag_name_is_valid(tag) || !text_is_utf8(text))
        return finding_set(why, FINDING_BAD_TAG, MSG_GAME_RECORD_BAD_TAG);
    if (slice_is_caseless(tag, "Rules") && reading->game &&
        !ruleset_for(NULL, reading->game, text, &rules, why))
        return false;
    if (is_result && !reading_parse_result(reading, text, &outcome))
        return finding_set(why, FINDING_BAD_RESULT, MSG_GAME_RECORD_BAD_RESULT);
    edits_start(&edits, reading->record);
    if (is_result)
        edits_set_closing_result(&edits, slice_of(reading_spell_result(reading, outcome.result)));
    if (value)
        edits_set_tag(&edits, name, text);
    else
        edits_remove_tag(&edits, name);
    return apply_edits(game, &edits, why);
}

/*
 * Adds what a record has for `words`, which is a move or one of the game's commands. If a move
 * number comes first, *token_offset is set to what follows it.
 */
static bool write_move_or_command(const struct reading *reading, struct slice words,
                                  struct buffer *out, size_t *token_offset, struct finding *why)
{
    const struct game_ops *ops = reading->game->ops;
    struct position position = reading->line.end;
    struct slice value = words;
    struct slice name;
    struct move move;

    if (ops->command && slice_word(&value, &name)) {
        enum command_status status = ops->command(&position, name, slice_trim(value), why);

        if (status == COMMAND_DONE)
            buffer_printf(out, "{[%%%.*s]}", SLICE_ARG(words));
        if (status != COMMAND_IGNORED)
            return status == COMMAND_DONE;
    }
    if (!ops->read_move(&position, words, reading->letters, &move, why))
        return false;
    if (!position_turn(&position).second || reading->line.count == 0) {
        position_write_number(&position, out);
        buffer_add_char(out, ' ');
        *token_offset = out->len;
    }
    ops->write_move(&position, move, (struct notation){.letters = reading->letters}, out);
    return true;
}

/* Closes what the record leaves open, so that the next token stands on the main line. */
static void close_open_tokens(const struct record *record, struct buffer *out)
{
    if (record->has_open_comment)
        buffer_add_char(out, '}');
    if (!record->closing_result.len)
        buffer_add_char(out, '\n');
    else if (record->closing_result.data > record->text.data &&
             !ascii_is_space(record->closing_result.data[-1]))
        buffer_add_char(out, ' ');
    for (size_t i = 0; i < record->token_count; i++) {
        if (record->tokens[i].type == TOKEN_CLOSE && record->tokens[i].len == 0)
            buffer_add_string(out, ") ");
    }
}

/* The slow way, which leaves room for the text to double before it is needed again. */
static bool insert_and_read(struct game_record *game, struct slice entry, struct finding *why)
{
    const struct record *record = &game->single->record;
    struct buffer ending = {0}, text = {0};
    struct edits edits = {0};

    close_open_tokens(record, &ending);
    buffer_add(&ending, entry);
    buffer_add_char(&ending, '*');
    edits_start(&edits, record);
    edits_replace(&edits, record->closing_result, buffer_slice(&ending));
    buffer_reserve(&text, 2 * (record->text.len + ending.len));
    edits_apply(&edits, &text);
    text.failed |= ending.failed;
    edits_free(&edits);
    buffer_free(&ending);
    return take_text(game, &text, why);
}

/* A game's first move may tell which game it is, so that one is not simply appended. */
static bool add_entry(struct game_record *game, struct slice entry, size_t token_offset,
                      struct finding *why)
{
    if (game->is_being_played && game->single->record.has_moves &&
        single_record_append(game->single, entry, slice_trim(slice_drop(entry, token_offset))))
        return true;
    if (!insert_and_read(game, entry, why))
        return false;
    game->is_being_played = true;
    return true;
}

bool game_record_play(struct game_record *game, struct slice words, struct finding *why)
{
    const struct reading *reading = game_record_reading(game);
    struct buffer entry = {0};
    size_t token_offset = 0;

    if (!check_sound(reading, why))
        return false;
    if (reading->recorded.result != RESULT_NONE)
        return finding_set(why, FINDING_GAME_OVER, MSG_GAME_RECORD_ENDED,
                           result_name(reading->recorded.result));

    bool ok = write_move_or_command(reading, slice_trim(words), &entry, &token_offset, why);

    buffer_add_char(&entry, ' ');
    ok = ok && (!entry.failed || finding_out_of_memory(why)) &&
         add_entry(game, buffer_slice(&entry), token_offset, why);
    buffer_free(&entry);
    return ok;
}

bool game_record_adjudicate(struct game_record *game, struct ruling *ruling, bool *overruled,
                            struct finding *why)
{
    const struct reading *reading = game_record_reading(game);
    struct judge *judge = judge_new(NULL);
    struct adjudication adjudication = {0};
    struct edits edits = {0};
    bool ok = judge && adjudication_run(&adjudication, judge, reading, NULL, NULL);

    if (ok) {
        edits_start(&edits, reading->record);
        adjudication_write_tags(&adjudication, reading, &edits);
        *ruling = adjudication.ruling;
        ruling->proof = NULL;
        ruling->proof_plies = 0;
        ruling->names[WHITE] = ruling->names[BLACK] = (struct slice){0};
        *overruled = adjudication.overruled;
    }
    adjudication_free(&adjudication);
    judge_free(judge);
    return ok ? apply_edits(game, &edits, why) : finding_out_of_memory(why);
}
