#include "cmd/service/record/game_reader.h"

#include <stdlib.h>

#include "formats/io/input.h"
#include "formats/record/kind.h"
#include "formats/record/scanner.h"
#include "formats/record/sniff.h"
#include "lib/base/array.h"

MESSAGE(MSG_READER_INCOMPLETE, "the tool that wrote this did not finish");
MESSAGE(MSG_READER_NO_GAMES, "the file holds no games");

enum {
    READ_BYTES = 64 * 1024
};

struct game_reader {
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

struct game_reader *game_reader_new(const char *path)
{
    struct game_reader *reader = calloc(1, sizeof(*reader));

    if (reader) {
        reader->file = "";
        reader->path = slice_copy(slice_of(path));
        reader->scanner = scanner_new(NULL);
        if (reader->path && reader->scanner)
            reader->input = input_new((const char *const *)&reader->path, 1, NULL);
        if (reader->input)
            return reader;
    }
    game_reader_free(reader);
    return NULL;
}

void game_reader_free(struct game_reader *reader)
{
    if (!reader)
        return;
    input_free(reader->input);
    scanner_free(reader->scanner);
    buffer_free(&reader->text);
    free(reader->path);
    free(reader);
}

const char *game_reader_file(const struct game_reader *reader)
{
    return reader->file;
}

/* Reads as much again as is left over, so that a long game is scanned only a few times. */
static bool read_more(struct game_reader *reader)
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

static enum game_reader_status give_up(struct finding *why, const struct finding *failure)
{
    if (why)
        *why = *failure;
    return GAME_READER_FAILED;
}

/* GAME_READER_END is the end of the source. */
static enum game_reader_status scan(struct game_reader *reader, struct record *record,
                                    struct finding *why)
{
    for (;;) {
        enum scan_status status =
            scanner_next(reader->scanner, &reader->rest, edge_of(reader->status), record);

        if (status == SCAN_GAME)
            return GAME_READER_GAME;
        if (status == SCAN_FAILED)
            return give_up(why, scanner_failure(reader->scanner));
        if (status == SCAN_MARK) {
            finding_set(why, FINDING_INCOMPLETE_INPUT, MSG_READER_INCOMPLETE);
            return GAME_READER_FAILED;
        }
        if (status == SCAN_GAP) {
            reader->has_prose |= record->token_count > 0;
            continue;
        }
        if (reader->status == SOURCE_FAILED)
            return give_up(why, source_failure(reader->source));
        if (reader->status == SOURCE_END)
            return GAME_READER_END;
        if (!read_more(reader)) {
            finding_out_of_memory(why);
            return GAME_READER_FAILED;
        }
    }
}

static bool open_next(struct game_reader *reader)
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

/* GAME_READER_END is the end of the source. */
static enum game_reader_status next_of_source(struct game_reader *reader, struct record *record,
                                              struct finding *why)
{
    enum game_reader_status status = scan(reader, record, why);

    reader->has_game |= status == GAME_READER_GAME;
    if (status == GAME_READER_END && reader->has_prose && !reader->has_game &&
        sniff_must_hold_games(reader->source)) {
        finding_set(why, FINDING_NOT_A_RECORD, MSG_READER_NO_GAMES);
        return GAME_READER_FAILED;
    }
    return status;
}

enum game_reader_status game_reader_next_record(struct game_reader *reader, struct record *record,
                                                struct finding *why)
{
    enum game_reader_status status = GAME_READER_END;

    while (status == GAME_READER_END && (reader->source || open_next(reader))) {
        status = next_of_source(reader, record, why);
        if (status != GAME_READER_GAME)
            reader->source = NULL;
    }
    return status;
}

enum game_reader_status game_reader_next(struct game_reader *reader, struct game_record *game,
                                         struct finding *why)
{
    struct record record;
    enum game_reader_status status = game_reader_next_record(reader, &record, why);

    if (status != GAME_READER_GAME)
        return status;

    bool is_read = game_record_read(game, record.text,
                                    kind_from_previous(&record, reader->previous_kind), why);
    kind_remember(&record, &reader->previous_kind);
    if (!is_read)
        reader->source = NULL;
    return is_read ? GAME_READER_GAME : GAME_READER_FAILED;
}
