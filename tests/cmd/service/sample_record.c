#include "tests/cmd/service/sample_record.h"

#include "tests/suites.h"

static void keep_finding(void *findings, const struct finding *finding)
{
    if (finding->severity != SEVERITY_SPELLING)
        buffer_printf(findings, "%s: %s\n", finding_code_name(finding->code),
                      finding_text(finding, &catalogue_english).text);
}

void sample_record_open(struct sample_record *sample, const char *text,
                        const struct reading_options *options)
{
    *sample = (struct sample_record){.reading = &sample->single.reading,
                                     .sink = {keep_finding, &sample->findings}};
    buffer_add_string(&sample->single.text, text);
    ck_assert(single_record_read(&sample->single, options));
    edits_start(&sample->edits, &sample->single.record);
}

const char *sample_record_edited(struct sample_record *sample)
{
    buffer_clear(&sample->edited);
    edits_apply(&sample->edits, &sample->edited);
    return buffer_string(&sample->edited);
}

void sample_record_free(struct sample_record *sample)
{
    single_record_free(&sample->single);
    edits_free(&sample->edits);
    buffer_free(&sample->findings);
    buffer_free(&sample->edited);
}
