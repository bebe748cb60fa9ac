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

/* Makes `text` the game's record. */
static bool replace_record(struct game_record *game, struct slice text, struct finding *why)
{
    struct single_record *single = calloc(1, sizeof(*single));
    char *copy = NULL;

    if (!single)
        return finding_out_of_memory(why);
    buffer_add(&single->text, text);
    if (!single_record_read(single, &(struct reading_options){.fallback = game->fallback}) &&
        !single->text.failed)
        finding_set(why, FINDING_NOT_A_RECORD, MSG_GAME_RECORD_NO_GAME);
    else if (single->text.failed || !(copy = slice_copy(single->record.text)))
        finding_out_of_memory(why);
    if (!copy) {
        free_single(single);
        return false;
    }
    game_record_free(game);
    game->single = single;
    game->text = copy;
    return true;
}

/* The same for a text that was made for it. Frees that. */
static bool take_text(struct game_record *game, struct buffer *text, struct finding *why)
{
    bool done =
        text->failed ? finding_out_of_memory(why) : replace_record(game, buffer_slice(text), why);

    buffer_free(text);
    return done;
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
    game->fallback = fallback;
    return replace_record(game, text, why);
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

/* Adds what a record has for `words`, which is a move or one of the game's commands. */
static bool write_move_or_command(const struct reading *reading, struct slice words,
                                  struct buffer *out, struct finding *why)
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

bool game_record_play(struct game_record *game, struct slice words, struct finding *why)
{
    const struct reading *reading = game_record_reading(game);
    const struct record *record = reading->record;
    struct buffer text = {0};
    struct edits edits = {0};

    if (!check_sound(reading, why))
        return false;
    if (reading->recorded.result != RESULT_NONE)
        return finding_set(why, FINDING_GAME_OVER, MSG_GAME_RECORD_ENDED,
                           result_name(reading->recorded.result));
    close_open_tokens(record, &text);

    bool ok = write_move_or_command(reading, slice_trim(words), &text, why);
    buffer_add_string(&text, " *");
    ok = ok && (!text.failed || finding_out_of_memory(why));
    if (ok) {
        edits_start(&edits, record);
        edits_replace(&edits, record->closing_result, buffer_slice(&text));
    }
    buffer_free(&text);
    return ok && apply_edits(game, &edits, why);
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
        *overruled = adjudication.overruled;
    }
    adjudication_free(&adjudication);
    judge_free(judge);
    return ok ? apply_edits(game, &edits, why) : finding_out_of_memory(why);
}
