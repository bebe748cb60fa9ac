#include "tests/cmd/service/event/job_fixture.h"

#include "tests/formats/io/files.h"
#include "tests/suites.h"

static struct event_job job;
static struct buffer findings;
static struct finding_text last_text;

static void keep_finding(void *context, const struct finding *finding)
{
    (void)context;
    buffer_printf(&findings, "%s:%s ", finding->place.file ? finding->place.file : "",
                  finding_code_name(finding->code));
    last_text = finding_text(finding, &catalogue_english);
}

static bool offer_sources(void *context, const char *const *paths, size_t count,
                          const struct record_visitor *visitor)
{
    struct input *input = input_new(paths, count, NULL);

    (void)context;
    for (struct source *source; (source = input_next(input));)
        ck_assert(visitor->take_source(source, visitor->context));
    input_free(input);
    return true;
}

void job_fixture_enter(void)
{
    files_enter();
    files_put("players.csv", SLICE("name,rating\nDina,1700\nAnna,2000\nClara,1800\nBerta,1900\n"));
}

void job_fixture_leave(void)
{
    buffer_free(&findings);
    files_leave();
}

struct event_job *job_fixture_start(void)
{
    static const struct sink sink = {keep_finding, NULL};

    buffer_clear(&findings);
    event_job_start(&job, &sink);
    job.record_loop.run = offer_sources;
    return &job;
}

const char *job_fixture_findings(void)
{
    return buffer_string(&findings);
}

const char *job_fixture_last_text(void)
{
    return last_text.text;
}

bool job_fixture_pair(const struct pair_request *request)
{
    struct event_output output = {
        .format = FORMAT_TRF, .path = "e.trf", .overwrite.force = request->force};
    bool done =
        event_output_open(&output, job_fixture_start()) && event_pair_run(&job, request, &output);

    event_output_close(&output);
    return done;
}

void job_fixture_begin_event(void)
{
    const struct pair_request request = {
        "players.csv", .setup = {.sets_rounds = true, .rounds = 3, .initial_seat = SEAT_WHITE}};

    ck_assert(job_fixture_pair(&request));
}
