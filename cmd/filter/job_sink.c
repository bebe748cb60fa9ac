#include "cmd/filter/job_sink.h"

#include "cmd/filter/packed_finding.h"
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
    return token < record->token_count ? record_token(record, token).data
                                       : record->closing_result.data;
}

static struct slice player_name(const struct record *record, const char *tag)
{
    return text_clip(slice_trim(record_tag(record, tag)), MAX_NAME_BYTES);
}

static struct diagnostic_subject subject_of(struct job_sink *s, size_t ply)
{
    const struct job *job = s->job;

    if (!job->number)
        return (struct diagnostic_subject){0};
    buffer_clear(&s->move);
    if (ply)
        reading_write_label(job->reading, ply, &s->move);
    s->block->findings.failed |= s->move.failed;
    return (struct diagnostic_subject){job->number, player_name(job->record, "White"),
                                       player_name(job->record, "Black"), buffer_slice(&s->move)};
}

static void keep(struct job_sink *s, const struct finding *finding, enum severity severity)
{
    struct diagnostic_subject subject = subject_of(s, finding->place.ply);
    struct finding placed = *finding;

    count_up_to(s, byte_of(s->job, finding->place));
    placed.severity = severity;
    placed.place = (struct place){.line = s->line, .column = s->column};
    packed_finding_add(&subject, &placed, &s->block->findings);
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

void job_sink_free(struct job_sink *s)
{
    buffer_free(&s->move);
}
