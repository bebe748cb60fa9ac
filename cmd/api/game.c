/* A game is its record: every change is an edit of the text, which is then read again. */
#include <stdlib.h>

#include "cmd/api/handles.h"
#include "cmd/service/adjudicate/adjudication.h"
#include "formats/record/edits.h"
#include "formats/record/kind.h"
#include "lib/base/text.h"

static void free_single(struct single_record *single)
{
    if (single)
        single_record_free(single);
    free(single);
}

void arbiter_game_free(struct arbiter_game *game)
{
    if (!game)
        return;
    free_single(game->single);
    free(game->text);
    buffer_free(&game->answer);
    free(game);
}

/* Makes `text` the game's record. */
static bool replace_record(struct arbiter_game *game, struct slice text,
                           struct arbiter_error *error)
{
    struct single_record *single = calloc(1, sizeof(*single));
    char *copy = NULL;

    if (!single) {
        api_out_of_memory(error);
        return false;
    }
    buffer_add(&single->text, text);
    if (!single_record_read(single, &(struct reading_options){.fallback = game->fallback}) &&
        !single->text.failed)
        legacy_api_fail(error, FINDING_NOT_A_RECORD,
                        "the text holds no game, or one past the limits");
    else if (single->text.failed || !(copy = slice_copy(single->record.text)))
        api_out_of_memory(error);
    if (!copy) {
        free_single(single);
        return false;
    }
    free_single(game->single);
    free(game->text);
    game->single = single;
    game->text = copy;
    return true;
}

/* Frees the edits. */
static bool apply(struct arbiter_game *game, struct edits *edits, struct arbiter_error *error)
{
    struct buffer text = {0};

    edits_apply(edits, &text);
    edits_free(edits);

    bool done =
        text.failed ? api_out_of_memory(error) : replace_record(game, buffer_slice(&text), error);
    buffer_free(&text);
    return done;
}

struct arbiter_game *api_game_read(struct slice text, const struct game *fallback,
                                   struct arbiter_error *error)
{
    struct arbiter_game *game = calloc(1, sizeof(*game));

    if (!game) {
        api_out_of_memory(error);
        return NULL;
    }
    game->fallback = fallback;
    if (replace_record(game, text, error))
        return game;
    free(game);
    return NULL;
}

struct arbiter_game *arbiter_game_parse(const char *text, size_t size, struct arbiter_error *error)
{
    return api_game_read((struct slice){text, size}, NULL, error);
}

static void add_tag(struct buffer *text, const char *name, const char *value)
{
    if (value)
        tag_write_line(slice_of(name), slice_of(value), text);
}

struct arbiter_game *arbiter_game_new(const char *kind, const char *fen,
                                      struct arbiter_error *error)
{
    const struct game *known = api_game_named(kind, error);
    struct arbiter_game *game = NULL;
    struct buffer text = {0};

    if (!known)
        return NULL;
    add_tag(&text, "Result", "*");
    add_tag(&text, kind_tag(known), known->tag_value ? known->tag_value : "Standard");
    add_tag(&text, "SetUp", fen && known->family == FAMILY_CHESS ? "1" : NULL);
    add_tag(&text, "FEN", fen);
    buffer_add_string(&text, "\n*\n\n");
    if (text.failed)
        api_out_of_memory(error);
    else
        game = arbiter_game_parse(text.data, text.len, error);
    buffer_free(&text);
    if (game && arbiter_game_is_sound(game, error))
        return game;
    arbiter_game_free(game);
    return NULL;
}

const char *arbiter_game_text(const struct arbiter_game *game)
{
    return game->text;
}

const char *arbiter_game_kind(const struct arbiter_game *game)
{
    const struct game *known = game->single->reading.game;

    return known ? known->name : "";
}

bool arbiter_game_is_sound(const struct arbiter_game *game, struct arbiter_error *fault)
{
    const struct reading *reading = &game->single->reading;

    return reading->sound || api_refuse(fault, &reading->fault);
}

const char *arbiter_game_result(const struct arbiter_game *game)
{
    return result_name(game->single->reading.recorded.result);
}

size_t arbiter_game_plies(const struct arbiter_game *game)
{
    return game->single->reading.line.count;
}

static const char *answer(struct arbiter_game *game)
{
    const char *text = game->answer.failed ? NULL : buffer_string(&game->answer);

    buffer_clear(&game->answer);
    return text;
}

const char *arbiter_game_tag(struct arbiter_game *game, const char *name)
{
    const struct tag *tag = record_find_tag(&game->single->record, slice_of(name));

    if (!tag)
        return NULL;
    buffer_add(&game->answer, tag->value);
    return answer(game);
}

const char *arbiter_game_move(struct arbiter_game *game, size_t ply)
{
    const struct reading *reading = &game->single->reading;
    struct line_cursor cursor;

    if (ply == 0 || ply > reading->line.count)
        return NULL;
    line_seek(&cursor, &reading->line, ply - 1);
    reading->game->ops->write_move(&cursor.position, reading->line.moves[ply - 1],
                                   (struct notation){0}, &game->answer);
    return answer(game);
}

const char *arbiter_game_fen(struct arbiter_game *game, size_t ply)
{
    const struct reading *reading = &game->single->reading;
    struct line_cursor cursor;

    if (!reading->has_line || ply > reading->line.count)
        return NULL;
    line_seek(&cursor, &reading->line, ply);
    reading->game->ops->write_fen(&cursor.position, &game->answer);
    return answer(game);
}

const char *arbiter_game_legal_moves(struct arbiter_game *game)
{
    const struct reading *reading = &game->single->reading;
    const struct position *end = &reading->line.end;
    struct move moves[MAX_MOVES];

    if (!reading->has_line)
        return NULL;

    size_t count = reading->game->ops->list_moves(end, moves);
    for (size_t i = 0; i < count; i++) {
        buffer_add_string(&game->answer, i ? " " : "");
        reading->game->ops->write_move(end, moves[i], (struct notation){0}, &game->answer);
    }
    return answer(game);
}

/* The closing result goes with the tag. */
static bool set_result(const struct reading *reading, struct slice value, struct edits *edits,
                       struct arbiter_error *error)
{
    struct outcome outcome;

    if (!reading_parse_result(reading, value, &outcome))
        return legacy_api_fail(error, FINDING_BAD_RESULT, "that is not a result");
    edits_set_closing(edits, slice_of(reading_spell_result(reading, outcome.result)));
    return true;
}

static bool check_rules(const struct reading *reading, struct slice value,
                        struct arbiter_error *error)
{
    struct ruleset rules;
    struct finding why;

    return !reading->game || ruleset_for(NULL, reading->game, value, &rules, &why) ||
           api_refuse(error, &why);
}

bool arbiter_game_set_tag(struct arbiter_game *game, const char *name, const char *value,
                          struct arbiter_error *error)
{
    const struct reading *reading = &game->single->reading;
    struct slice tag = slice_of(name);
    struct slice text = slice_of(value);
    struct edits edits = {0};

    if (!tag_name_is_valid(tag) || !text_is_utf8(text))
        return legacy_api_fail(error, FINDING_BAD_TAG,
                               "a tag has a name like White, and a UTF-8 value");
    if (slice_is_caseless(tag, "Rules") && !check_rules(reading, text, error))
        return false;
    edits_start(&edits, reading->record);
    if (slice_is_caseless(tag, "Result") && !set_result(reading, text, &edits, error)) {
        edits_free(&edits);
        return false;
    }
    if (value)
        edits_set_tag(&edits, name, text);
    else
        edits_remove_tag(&edits, name);
    return apply(game, &edits, error);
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
    if (!record->closing.len)
        buffer_add_char(out, '\n');
    else if (record->closing.data > record->text.data && !ascii_is_space(record->closing.data[-1]))
        buffer_add_char(out, ' ');
    for (size_t i = 0; i < record->token_count; i++) {
        if (record->tokens[i].type == TOKEN_CLOSE && record->tokens[i].len == 0)
            buffer_add_string(out, ") ");
    }
}

bool arbiter_game_play(struct arbiter_game *game, const char *move, struct arbiter_error *error)
{
    const struct reading *reading = &game->single->reading;
    const struct record *record = reading->record;
    struct buffer text = {0};
    struct edits edits = {0};
    struct finding why;

    if (!arbiter_game_is_sound(game, error))
        return false;
    if (reading->recorded.result != RESULT_NONE)
        return legacy_api_fail(error, FINDING_GAME_OVER, "the game has ended %s",
                               arbiter_game_result(game));
    close_open_tokens(record, &text);

    bool legal = write_move_or_command(reading, slice_trim(slice_of(move)), &text, &why) ||
                 api_refuse(error, &why);
    buffer_add_string(&text, " *");
    if (legal && !text.failed) {
        edits_start(&edits, record);
        edits_replace(&edits, record->closing, buffer_slice(&text));
    } else if (legal) {
        legal = api_out_of_memory(error);
    }
    buffer_free(&text);
    return legal && apply(game, &edits, error);
}

bool arbiter_game_adjudicate(struct arbiter_game *game, struct arbiter_ruling *ruling,
                             struct arbiter_error *error)
{
    const struct reading *reading = &game->single->reading;
    struct judge *judge = judge_new(NULL);
    struct adjudication adjudication = {0};
    struct edits edits = {0};
    bool held = judge && adjudication_run(&adjudication, judge, reading, NULL, NULL);

    if (held) {
        edits_start(&edits, reading->record);
        adjudication_write_tags(&adjudication, reading, &edits);
    }
    if (held && ruling)
        *ruling = (struct arbiter_ruling){
            .result = result_name(adjudication.ruling.result),
            .reason = reason_name(adjudication.ruling.reason),
            .article = adjudication.ruling.article,
            .end_ply = adjudication.ruling.end_ply,
            .overruled = adjudication.overruled,
        };
    adjudication_free(&adjudication);
    judge_free(judge);
    return held ? apply(game, &edits, error) : api_out_of_memory(error);
}
