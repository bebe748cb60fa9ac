/* A record to give to a service, with edits and a sink that keep what the service does. */
#ifndef TESTS_CMD_SERVICE_SAMPLE_RECORD_H
#define TESTS_CMD_SERVICE_SAMPLE_RECORD_H

#include "formats/record/single_record.h"

struct sample_record {
    struct single_record single;
    const struct reading *reading;
    struct edits edits;
    struct sink sink;
    struct buffer findings; /* a line for each: "code: text" */
    struct buffer edited;
};

/* `options` may be NULL. */
void sample_record_open(struct sample_record *sample, const char *text,
                        const struct reading_options *options);

/* The text with the edits so far. */
const char *sample_record_edited(struct sample_record *sample);

void sample_record_free(struct sample_record *sample);

#define assert_contains(text, part) \
    ck_assert_msg(strstr(text, part), "\"%s\" lacks \"%s\"", text, part)

#endif
