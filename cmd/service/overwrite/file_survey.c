#include "cmd/service/overwrite/file_survey.h"

#include "formats/io/input.h"
#include "formats/record/scanner.h"
#include "formats/record/sniff.h"
#include "formats/sheet/sheet.h"
#include "formats/trf/trf.h"
#include "lib/base/random.h"

enum {
    SCANNED_BYTES = 1 << 20,  /* a filter looks no further for a first game */
    FIXED_HEADING_BYTES = 36, /* later columns of standings, the tie-breaks, vary with the games */
    PAGE_HEADING_BYTES = 160,
    ZIP_CRC_BEFORE_NAME = 16, /* in the header of a member */
    ZIP_CRC_BYTES = 4,
};

/* All workbooks that we write have the same properties, until another program saves them. */
static uint64_t workbook_heading(struct slice bytes)
{
    const char *name = slice_find(bytes, "docProps/core.xml");

    if (!name || name - bytes.data < ZIP_CRC_BEFORE_NAME)
        return 0;
    return slice_hash((struct slice){name - ZIP_CRC_BEFORE_NAME, ZIP_CRC_BYTES});
}

static bool is_colon(char c)
{
    return c == ':';
}

/* The start of the first line without its numbers and spaces, since a title may name the round. */
static uint64_t text_heading(struct slice head)
{
    struct slice line = slice_run(&head, ascii_is_line_end, false);
    uint64_t hash = 0;

    if (slice_starts(line, "{"))
        line = slice_run(&line, is_colon, false);
    for (size_t i = 0, count = 0; i < line.len && count < FIXED_HEADING_BYTES; i++) {
        if (!ascii_is_digit(line.data[i]) && !ascii_is_space(line.data[i])) {
            hash = random_mix(hash + (unsigned char)line.data[i]);
            count++;
        }
    }
    return hash;
}

static void ignore_finding(void *context, const struct finding *finding)
{
    (void)context;
    (void)finding;
}

/* Stops the reading at the first game that has a result. */
static bool seek_result(void *survey, const struct game_report *game)
{
    bool *has_games = &((struct file_survey *)survey)->has_games;

    *has_games |= game->outcome.result != RESULT_NONE;
    return !*has_games;
}

static bool has_game(struct source *source, struct buffer *text)
{
    struct scanner *scanner = scanner_new(NULL);
    enum scan_status status = SCAN_GAP;
    struct record record;

    source_read(source, SCANNED_BYTES, text);
    text->failed |= !scanner || !buffer_pad(text);
    for (struct slice rest = buffer_slice(text);
         !text->failed && (status == SCAN_GAP || status == SCAN_MARK);)
        status = scanner_next(scanner, &rest, EDGE_END, &record);
    scanner_free(scanner);
    return status == SCAN_GAME;
}

/* Fills in what concerns one member. `text` is room to read into. */
static void survey_source(struct source *source, const struct encoding *encoding,
                          struct buffer *text, struct file_survey *out)
{
    const struct sink silent = {ignore_finding, NULL};
    const struct sheet_target rows = {
        .input = source_name(source), .sink = &silent, .take_game = seek_result, .context = out};
    struct slice head = slice_trim(source_peek(source));

    out->kind = CONTENT_TABLE;
    if (source_failure(source)->code != FINDING_NONE) {
        out->kind = CONTENT_UNREADABLE;
    } else if (source_is_workbook(source)) {
        source_read_all(source, SHEET_MAX_WORKBOOK_BYTES, text);
        out->heading = workbook_heading(buffer_slice(text));
        sheet_read_workbook(buffer_slice(text), &rows);
    } else if (!source_peek(source).len) {
        out->kind = CONTENT_EMPTY;
    } else if (sniff_sees_tag(source)) {
        out->kind = CONTENT_RECORDS;
    } else if (trf_sniff(source_peek(source))) {
        out->kind = CONTENT_EVENT;
        out->is_random = slice_find(head, "012 Random tournament, seed ") ||
                         slice_find(head, "012 AutoTest Tournament ");
    } else if (slice_starts(head, "<")) {
        out->heading = slice_hash(slice_take(head, PAGE_HEADING_BYTES));
        sheet_read(source, encoding, &rows);
    } else if (sheet_sniff(head, encoding) > 1) {
        out->heading = text_heading(head);
        sheet_read(source, encoding, &rows);
    } else {
        bool is_records = !sniff_other_file(source) && has_game(source, text);

        out->kind = is_records ? CONTENT_RECORDS : CONTENT_OTHER;
    }
    out->has_games |= out->kind == CONTENT_RECORDS || out->kind == CONTENT_EVENT;
}

bool file_survey_take(const char *path, const struct encoding *encoding, struct file_survey *out)
{
    struct input *input = input_new(&path, 1, encoding);
    struct buffer text = {.failed = !input};

    for (struct source *source; !text.failed && (source = input_next(input));) {
        const char *name = input_member_name(input);
        struct file_survey member = {0};

        buffer_clear(&text);
        survey_source(source, encoding, &text, &member);
        if (out->kind == CONTENT_EMPTY) {
            out->kind = member.kind;
            out->heading = member.heading;
            out->is_random = member.is_random;
        }
        out->kinds |= CONTENT_BIT(member.kind);
        out->has_games |= member.has_games;
        out->is_archive |= name != NULL;
        text.failed |= name && intern_add(&out->members, slice_of(name)) == INTERN_NONE;
    }
    out->has_skipped_work = input && input_has_skipped_work(input);

    bool ok = !text.failed;
    buffer_free(&text);
    input_free(input);
    return ok;
}

void file_survey_free(struct file_survey *survey)
{
    intern_free(&survey->members);
}
