#include <stdlib.h>

#include "cmd/api/handles.h"
#include "formats/io/input.h"
#include "formats/record/kind.h"
#include "formats/record/scanner.h"
#include "formats/record/sniff.h"
#include "lib/base/array.h"

enum {
    READ_BYTES = 64 * 1024
};

struct arbiter_reader {
    char *path;
    struct input *input;
    struct scanner *scanner;
    struct source *source; /* NULL between two */
    const char *file;
    enum source_status status;
    bool has_game;  /* the source has given one */
    bool has_prose; /* it has something that is no game */
    struct previous_kind previous_kind;
    struct buffer text;
    struct slice rest;
};

struct arbiter_reader *arbiter_reader_new(const char *path, struct arbiter_error *error)
{
    struct arbiter_reader *reader = calloc(1, sizeof(*reader));

    if (reader) {
        reader->file = "";
        reader->path = slice_copy(slice_of(path));
        reader->scanner = scanner_new(NULL);
        if (reader->path && reader->scanner)
            reader->input = input_new((const char *const *)&reader->path, 1, NULL);
        if (reader->input)
            return reader;
    }
    arbiter_reader_free(reader);
    api_out_of_memory(error);
    return NULL;
}

void arbiter_reader_free(struct arbiter_reader *reader)
{
    if (!reader)
        return;
    input_free(reader->input);
    scanner_free(reader->scanner);
    buffer_free(&reader->text);
    free(reader->path);
    free(reader);
}

const char *arbiter_reader_file(const struct arbiter_reader *reader)
{
    return reader->file;
}

/* Reads as much again as is left over, so that a long game is scanned only a few times. */
static bool read_more(struct arbiter_reader *reader)
{
    struct buffer *text = &reader->text;

    if (reader->rest.len)
        memmove(text->data, reader->rest.data, reader->rest.len);
    text->len = reader->rest.len;
    reader->status = source_read(reader->source, MAX(text->len, (size_t)READ_BYTES), text);

    bool padded = buffer_pad(text);
    reader->rest = buffer_slice(text);
    return padded;
}

static enum scan_edge edge_of(enum source_status status)
{
    if (status == SOURCE_END)
        return EDGE_END;
    return status == SOURCE_MORE ? EDGE_MORE : EDGE_PAUSE;
}

static enum arbiter_read_status give_up(struct arbiter_error *error, const struct finding *why)
{
    api_refuse(error, why);
    return ARBITER_READ_FAILED;
}

/* ARBITER_READ_END is the end of the source. */
static enum arbiter_read_status scan(struct arbiter_reader *reader, struct record *record,
                                     struct arbiter_error *error)
{
    for (;;) {
        enum scan_status status =
            scanner_next(reader->scanner, &reader->rest, edge_of(reader->status), record);

        if (status == SCAN_GAME)
            return ARBITER_READ_GAME;
        if (status == SCAN_FAILED)
            return give_up(error, scanner_failure(reader->scanner));
        if (status == SCAN_MARK) {
            legacy_api_fail(error, FINDING_INCOMPLETE_INPUT,
                            "the tool that wrote this did not finish");
            return ARBITER_READ_FAILED;
        }
        if (status == SCAN_GAP) {
            reader->has_prose |= record->token_count > 0;
            continue;
        }
        if (reader->status == SOURCE_FAILED)
            return give_up(error, source_failure(reader->source));
        if (reader->status == SOURCE_END)
            return ARBITER_READ_END;
        if (!read_more(reader)) {
            api_out_of_memory(error);
            return ARBITER_READ_FAILED;
        }
    }
}

static bool open_next(struct arbiter_reader *reader)
{
    reader->source = input_next(reader->input);
    reader->file = reader->source ? source_name(reader->source) : "";
    reader->rest = (struct slice){0};
    reader->previous_kind = (struct previous_kind){0};
    reader->has_game = false;
    reader->has_prose = reader->source && sniff_other_file(reader->source);
    reader->status = reader->has_prose ? SOURCE_END : SOURCE_MORE;
    return reader->source != NULL;
}

/* ARBITER_READ_END is the end of the source. */
static enum arbiter_read_status next_of_source(struct arbiter_reader *reader,
                                               struct arbiter_game **game,
                                               struct arbiter_error *error)
{
    struct record record;
    enum arbiter_read_status status = scan(reader, &record, error);

    if (status == ARBITER_READ_GAME) {
        *game =
            api_game_read(record.text, kind_from_previous(&record, reader->previous_kind), error);
        kind_remember(&record, &reader->previous_kind);
        reader->has_game = true;
        return *game ? status : ARBITER_READ_FAILED;
    }
    if (status == ARBITER_READ_END && reader->has_prose && !reader->has_game &&
        sniff_must_hold_games(reader->source)) {
        legacy_api_fail(error, FINDING_NOT_A_RECORD, "the file holds no games");
        return ARBITER_READ_FAILED;
    }
    return status;
}

enum arbiter_read_status arbiter_reader_next(struct arbiter_reader *reader,
                                             struct arbiter_game **game,
                                             struct arbiter_error *error)
{
    enum arbiter_read_status status = ARBITER_READ_END;

    *game = NULL;
    while (status == ARBITER_READ_END && (reader->source || open_next(reader))) {
        status = next_of_source(reader, game, error);
        if (status != ARBITER_READ_GAME)
            reader->source = NULL;
    }
    return status;
}
