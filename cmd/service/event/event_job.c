#include "cmd/service/event/event_job.h"

static void count_finding(void *context, const struct finding *finding)
{
    struct event_job *job = context;

    job->errors += finding->severity == SEVERITY_ERROR;
    job->fatals += finding->severity == SEVERITY_FATAL;
    sink_take(job->client_sink, finding);
}

void event_job_start(struct event_job *job, const struct sink *sink)
{
    *job = (struct event_job){
        .catalogue = &catalogue_english,
        .sink = {count_finding, job},
        .client_sink = sink,
    };
}

bool event_job_fail_view(struct event_job *job, enum finding_code code, const char *file,
                         struct message_view message)
{
    sink_report_view(&job->sink, SEVERITY_FATAL, code, (struct place){.file = file}, message);
    return false;
}

bool event_job_found_columns(struct event_job *job)
{
    struct finding why;

    return column_choices_check_matched(job->columns, &why) || sink_fail(&job->sink, NULL, &why);
}
