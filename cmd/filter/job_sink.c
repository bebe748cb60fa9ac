#include "cmd/filter/job_sink.h"

#include "formats/record/word.h"
#include "lib/base/text.h"

enum {
    MAX_NAME_BYTES = 60
};

static bool starts_character(char byte)
{
    return ((unsigned char)byte & 0xc0) != 0x80;
}

/* A record may start in the middle of a line. */
static size_t first_column(struct job_sink *s)
{
    const char *p = s->piece->source;
    size_t characters = 0;

    for (; p > s->record_start && !ascii_is_line_end(p[-1]); p--)
        characters += starts_character(p[-1]) && !text_starts(p - 1, BYTE_ORDER_MARK);
    s->record_column = (p == s->record_start ? s->record_column : 1) + characters;
    s->record_start = s->piece->source;
    return s->record_column;
}

static void count_up_to(struct job_sink *s, const char *at)
{
    if (!s->at || at < s->at) {
        s->at = s->job->record->text.data;
        s->line = s->job->line;
        s->column = first_column(s);
    }
    for (; s->at < at; s->at++) {
        bool ends_line = s->at[0] == '\n' || (s->at[0] == '\r' && s->at[1] != '\n');

        s->line += ends_line;
        s->column = ends_line ? 1 : s->column + starts_character(s->at[0]);
    }
}

static const char *byte_of(const struct job *job, struct place place)
{
    const struct record *record = job->record;

    if (place.at >= record->text.data && place.at <= slice_end(record->text))
        return place.at;
    if (!place.ply || !job->number)
        return record->text.data;

    size_t token = reading_token(job->reading, place.ply);
    return token < record->token_count ? record_token(record, token).data : record->closing.data;
}

static struct slice player(const struct record *record, const char *tag)
{
    struct slice name = text_clip(slice_trim(record_tag(record, tag)), MAX_NAME_BYTES);

    return name.len ? name : SLICE("?");
}

static void add_subject(const struct job *job, size_t ply, struct buffer *out)
{
    struct slice white = player(job->record, "White"), black = player(job->record, "Black");

    buffer_printf(out, "game %zu", job->number);
    if (!slice_is(white, "?") || !slice_is(black, "?"))
        buffer_printf(out, " (%.*s – %.*s)", SLICE_ARG(white), SLICE_ARG(black));
    if (ply && job->reading->has_line) {
        buffer_add_string(out, ", ");
        reading_write_label(job->reading, ply, out);
    }
}

static void keep(struct job_sink *s, const struct finding *finding, enum severity severity)
{
    struct buffer *out = &s->block->findings;
    struct packed_finding packed = {.code = finding->code, .severity = severity};
    size_t start = out->len;

    count_up_to(s, byte_of(s->job, finding->place));
    packed.line = s->line;
    packed.column = s->column;
    buffer_add_repeated(out, '\0', sizeof(packed));
    if (s->job->number)
        add_subject(s->job, finding->place.ply, out);
    packed.subject_len = out->len - start - sizeof(packed);
    message_pack(&finding->message, out);
    if (!out->failed)
        memcpy(out->data + start, &packed, sizeof(packed));
}

static void take(void *context, const struct finding *finding)
{
    struct job_sink *s = context;
    enum severity severity = finding->severity;

    if (s->is_reading && !s->filter->reports_faults && finding->code != FINDING_BAD_RULES)
        return;
    if (s->filter->is_strict && (severity == SEVERITY_SPELLING || severity == SEVERITY_WARNING))
        severity = SEVERITY_ERROR;
    if (severity == SEVERITY_SPELLING)
        return;
    if (severity == SEVERITY_ERROR && !s->job->first_error) {
        s->first_error = *finding;
        s->job->first_error = &s->first_error;
    }
    s->job->warnings += severity == SEVERITY_WARNING;
    keep(s, finding, severity);
}

void job_sink_start(struct job_sink *s, struct job *job, struct block *block,
                    const struct scanned_record *piece)
{
    s->job = job;
    s->block = block;
    s->piece = piece;
    s->at = NULL;
    if (piece == block->scan.pieces) {
        s->record_start = block->text.data;
        s->record_column = 1;
    }
    job->sink = (struct sink){take, s};
}
