#include "cmd/service/event/engine_job.h"

#include "cmd/service/event/event_load.h"
#include "cmd/service/event/rounds.h"
#include "formats/engine/engine_files.h"
#include "formats/io/input.h"
#include "formats/trf/trf.h"
#include "lib/base/array.h"
#include "lib/base/random.h"
#include "lib/pairing/event_type.h"
#include "lib/pairing/pairing.h"
#include "lib/pairing/past_rounds.h"

MESSAGE(MSG_ENGINE_TOO_MANY_ROUNDS, "there are more rounds than are announced");
MESSAGE(MSG_ENGINE_NUMBER_GAP, "the starting numbers have a gap");
MESSAGE(MSG_ENGINE_NO_INITIAL_COLOUR,
        "the initial colour is not known: give a 152 or an XXC record");
MESSAGE(MSG_ENGINE_ROUND_NOT_PAIRED, "that round is not paired");
MESSAGE(MSG_ENGINE_OTHER_SYSTEM, "the coded type is '{code}', and the system used is {system}");
MESSAGE(MSG_ENGINE_NO_RANDOMNESS, "the system has no source of chance: give a seed");

struct engine_job {
    const struct engine_request *request;
    const struct sink *client;
    struct sink sink;        /* passes findings on to the client, with `file` */
    struct event_job shared; /* for the steps that other jobs take too; it reports to `sink` */
    const char *file;
    bool has_errors;
    struct event *event;
    int first_round, last_round; /* that the task has dealt with */
};

/* A manager shows no warnings, and points that do not add up would spoil the pairing unseen. */
static void take_finding(void *context, const struct finding *found)
{
    struct engine_job *job = context;
    struct finding finding = *found;

    if (finding.code == FINDING_POINTS_MISMATCH && job->request->strict)
        finding.severity = SEVERITY_FATAL;
    finding.place.file = job->file;
    job->has_errors |= finding.severity >= SEVERITY_ERROR;
    sink_take(job->client, &finding);
}

static bool refuse(struct engine_job *job, enum finding_code code, struct message_view message)
{
    sink_report_view(&job->sink, SEVERITY_ERROR, code, (struct place){0}, message);
    return false;
}

static bool read_text(struct engine_job *job, const char *path, struct buffer *text)
{
    struct finding why;

    job->file = path;
    return input_read_text(path, NULL, TRF_MAX_BYTES, text, &why) ||
           refuse(job, why.code, MESSAGE_OF(&why.message));
}

static bool is_strictly_sound(struct engine_job *job)
{
    const struct event *event = job->event;

    if (event->planned_rounds && event->planned_rounds < event_paired_rounds(event))
        return refuse(job, FINDING_BAD_EVENT, MESSAGE_OF(MSG_ENGINE_TOO_MANY_ROUNDS));
    if (!event->ranked_as_listed &&
        (size_t)event->players[event->player_count - 1].number != event->player_count)
        return refuse(job, FINDING_BAD_EVENT, MESSAGE_OF(MSG_ENGINE_NUMBER_GAP));
    return true;
}

static bool load_event(struct engine_job *job)
{
    const struct engine_request *request = job->request;
    struct buffer text = {0};
    struct finding why;

    if (read_text(job, request->event_path, &text))
        job->event = event_load_bytes(&job->shared, buffer_slice(&text));
    buffer_free(&text);
    if (!job->event || job->has_errors || (request->strict && !is_strictly_sound(job)))
        return false;
    if (*job->event->info[INFO_TYPE_CODE] &&
        event_type_system_of_code(job->event->info[INFO_TYPE_CODE]) != request->system)
        sink_report(&job->sink, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, (struct place){0},
                    MSG_ENGINE_OTHER_SYSTEM, job->event->info[INFO_TYPE_CODE],
                    pairing_system_name(request->system));
    job->event->system = request->system;
    job->event->baku |= request->baku;
    return pairing_knows_system(job->event, &why) ||
           refuse(job, why.code, MESSAGE_OF(&why.message));
}

static bool pair(struct engine_job *job, struct buffer *out)
{
    struct event *event = job->event;

    if (job->request->strict && !past_rounds_initial_colour(event))
        return refuse(job, FINDING_BAD_EVENT, MESSAGE_OF(MSG_ENGINE_NO_INITIAL_COLOUR));
    if (!rounds_pair_any_field(&(struct event_edit){&job->shared, event}, NULL, 0))
        return false;
    job->first_round = job->last_round = event_paired_rounds(event);
    engine_write_pairs(event, job->last_round, out);
    return true;
}

static bool check(struct engine_job *job, struct buffer *out)
{
    int paired = event_paired_rounds(job->event), wanted = job->request->round;

    if (wanted > paired)
        return refuse(job, FINDING_USAGE, MESSAGE_OF(MSG_ENGINE_ROUND_NOT_PAIRED));
    check_report_caveat(job->event, &job->sink);
    job->first_round = MAX(wanted, 1);
    job->last_round = wanted ? wanted : paired;
    for (int round = job->first_round; round <= job->last_round; round++) {
        struct round_check found;

        if (check_round(job->event, round, &found))
            engine_write_check(engine_file_stem(job->request->event_path), round, &found, out);
        else
            out->failed = true;
        round_check_free(&found);
    }
    return true;
}

static bool read_settings(struct engine_job *job, struct simulation *simulation)
{
    struct buffer text = {0};
    struct finding why;

    if (read_text(job, job->request->settings_path, &text) &&
        !engine_read_settings(buffer_slice(&text), simulation, &why))
        sink_take(&job->sink, &why);
    buffer_free(&text);
    return !job->has_errors;
}

static bool generate(struct engine_job *job, struct buffer *out)
{
    const struct engine_request *request = job->request;
    struct event *model = job->event;
    struct simulation simulation = model ? simulation_like(model) : simulation_default();
    uint32_t drawn = 0;

    simulation.system = request->system;
    simulation.baku |= request->baku;
    if (request->settings_path && !read_settings(job, &simulation))
        return false;
    if (!request->has_seed && !random_system(&drawn, sizeof(drawn)))
        return refuse(job, FINDING_USAGE, MESSAGE_OF(MSG_ENGINE_NO_RANDOMNESS));
    job->file = NULL;
    job->event = simulation_run(simulation, request->has_seed ? request->seed : drawn, &job->sink);
    event_free(model);
    if (!job->event)
        return false;
    trf_use_javafo_records(job->event);
    job->first_round = 1;
    job->last_round = event_paired_rounds(job->event);
    return trf_write(job->event, out, &job->sink);
}

bool engine_job_run(const struct engine_request *request, const struct sink *sink,
                    struct engine_answer *answer)
{
    static bool (*const tasks[])(struct engine_job *, struct buffer *) = {
        [ENGINE_TASK_PAIR] = pair,
        [ENGINE_TASK_CHECK] = check,
        [ENGINE_TASK_GENERATE] = generate,
    };
    struct engine_job job = {request, sink, {take_finding, &job}};

    event_job_start(&job.shared, &job.sink);

    bool ok =
        (!request->event_path || load_event(&job)) && tasks[request->task](&job, &answer->output);

    if (ok && request->wants_checklist)
        for (int round = job.first_round; round <= job.last_round; round++)
            engine_write_checklist(job.event, round, &answer->checklist);
    event_free(job.event);
    return ok;
}
