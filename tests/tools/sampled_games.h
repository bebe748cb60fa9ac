/* For the tools that learn from real games: every so many of the sound ones in a file. */
#ifndef TESTS_TOOLS_SAMPLED_GAMES_H
#define TESTS_TOOLS_SAMPLED_GAMES_H

#include <stdio.h>

#include "formats/io/input.h"
#include "formats/record/reading.h"
#include "formats/record/scanner.h"

/* The games whose number, from 0, leaves `offset` when divided by `every`. */
struct sample {
    int64_t offset;
    int64_t every;
};

/* Reads "OFFSET/EVERY". */
static inline bool sample_parse(const char *text, struct sample *out)
{
    struct slice rest = slice_of(text);
    struct slice offset;

    return slice_split(&rest, '/', &offset) && slice_to_int(rest, 1, INT32_MAX, &out->every) &&
           slice_to_int(offset, 0, out->every - 1, &out->offset);
}

static inline bool sample_visit(const char *path, struct sample sample,
                                void (*visit)(void *context, const struct reading *game),
                                void *context)
{
    struct scanner *scanner = scanner_new(NULL);
    struct reading reading = {0};
    struct buffer text = {0};
    struct record record;
    struct finding why = {0};
    bool ok = scanner && input_read_text(path, NULL, (size_t)1 << 30, &text, &why);
    struct slice rest = buffer_slice(&text);

    for (int64_t number = 0; ok;) {
        enum scan_status status = scanner_next(scanner, &rest, EDGE_END, &record);

        if (status == SCAN_END || status == SCAN_FAILED)
            break;
        if (status != SCAN_GAME || number++ % sample.every != sample.offset)
            continue;
        ok = reading_read(&reading, &record, &(struct reading_options){0}, NULL);
        if (ok && reading.sound && !record_tag(&record, "FEN").len && !reading.line.change_count)
            visit(context, &reading);
    }
    if (!ok)
        fprintf(stderr, "%s: %s\n", path, finding_text(&why, &catalogue_english).text);
    reading_free(&reading);
    buffer_free(&text);
    scanner_free(scanner);
    return ok;
}

#endif
