/* pairing: pairs an event's next round, and shows, explains and checks the rounds that it has. */
#include "cmd/cli/tools.h"
#include "cmd/filter/event_request/request.h"
#include "cmd/pairing/check_report.h"
#include "cmd/pairing/engine.h"
#include "cmd/pairing/engine_command.h"
#include "cmd/pairing/options.h"
#include "cmd/pairing/papers.h"
#include "cmd/service/event/section_folder.h"
#include "cmd/service/organizer/section_pairing.h"
#include "formats/io/input.h"
#include "formats/io/path.h"

MESSAGE(MSG_PAIRING_CHECK_ONLY_READS,
        "--check only reads events, and takes no change or --explain");
MESSAGE(MSG_PAIRING_CHECK_FORMATS, "--check writes text, tsv, csv or json");
MESSAGE(MSG_PAIRING_EXPLAIN_FORMATS, "--explain writes only text");
MESSAGE(MSG_PAIRING_SAVE_NEEDS_FILE,
        "--save cannot write to standard input; name the event's file, or give -o EVENT.trf");
MESSAGE(MSG_PAIRING_SAVE_AND_OUTPUT,
        "--save is short for -o {event}, and -o names another file; save first, and then use -o");
MESSAGE(MSG_PAIRING_SAVE_ONLY_EVENT,
        "--save writes the event itself; leave out --to, --fields, --explain and --check");
MESSAGE(MSG_PAIRING_SECTION_NEEDS_FOLDER,
        "--section is for one folder of sections, as 'arbiter event FOLDER new --by' makes it");

static bool names_sections(const struct options *options)
{
    return options->files.count && section_folder_is_event(options->files.items[0]);
}

/* Whether it is a file or a folder. */
static bool writes_first_operand(const struct options *options)
{
    struct stat output, operand;

    return options->output && stat(options->output, &output) == 0 &&
           stat(options->files.items[0], &operand) == 0 && stat_is_same_file(&output, &operand);
}

/* -o with an event's folder can mean nothing but --save. */
static bool writes_own_folder(const struct options *options)
{
    return names_sections(options) && writes_first_operand(options);
}

/* Makes the event's own file the output. */
static bool take_save(struct run *run, const struct pairing_options *own)
{
    struct options *options = &run->options;
    const char *path = options->files.items[0];

    if (input_is_standard(path))
        return run_usage_error(run, MSG_PAIRING_SAVE_NEEDS_FILE);
    if (options->output && !writes_first_operand(options))
        return run_usage_error(run, MSG_PAIRING_SAVE_AND_OUTPUT, path);
    if ((options->to && options->format != FORMAT_TRF) || options->fields || own->explain ||
        own->check)
        return run_usage_error(run, MSG_PAIRING_SAVE_ONLY_EVENT);
    options->output = path;
    options->format = FORMAT_TRF;
    options->colour = false;
    return true;
}

static bool options_agree(struct run *run, bool is_check, const struct pair_request *request)
{
    enum format format = run->options.format;

    if (is_check && (event_pair_has_changes(request) || request->explain))
        return run_usage_error(run, MSG_PAIRING_CHECK_ONLY_READS);
    if (is_check && !(FORMAT_BIT(format) & TABLE_FORMATS))
        return run_usage_error(run, MSG_PAIRING_CHECK_FORMATS);
    if (request->explain && format != FORMAT_TEXT)
        return run_usage_error(run, MSG_PAIRING_EXPLAIN_FORMATS);
    return true;
}

static bool pair(struct event_client *client, const struct pair_request *request)
{
    struct event_output *output = &client->output;

    /* An event stays an event under any name. */
    if (event_output_holds_event(output) && output->format == FORMAT_TEXT &&
        !client->run->options.to && !request->explain)
        output->format = FORMAT_TRF;
    if (section_folder_is_event(request->path))
        return section_pairing_run(&client->job, request, output);
    return event_pair_run(&client->job, request, output);
}

static void serve(struct run *run, const struct pairing_options *own,
                  const struct pair_request *request)
{
    struct event_client client;
    bool done = event_client_open(&client, run, &own->event) &&
                options_agree(run, own->check, request) &&
                (own->check ? check_report_write(&client, request) : pair(&client, request));

    event_client_close(&client, done);
}

static void work(struct run *run, const struct pairing_options *own)
{
    struct parsed_request parsed = {0};

    if ((run->options.files.count || cli_append(&run->options.files, STANDARD_INPUT_PATH, NULL)) &&
        request_parse(&parsed, own, &run->options)) {
        if (own->paper)
            papers_write(run, own, &parsed.request);
        else if (!own->save || take_save(run, own))
            serve(run, own, &parsed.request);
    } else {
        sink_out_of_memory(&run->sink);
    }
    request_free(&parsed);
}

static int pairing_main(int argc, char **argv)
{
    struct pairing_options own = PAIRING_OPTIONS_NOT_GIVEN;
    struct run run;

    if (engine_command_is_meant(argc, argv))
        return engine_run(argc, argv);
    if (run_start(&run, &pairing_tool, argc, argv, &own) && run_has_input(&run)) {
        own.save |= writes_own_folder(&run.options);
        if (own.section &&
            (!names_sections(&run.options) || (own.check && run.options.files.count > 1)))
            run_usage_error(&run, MSG_PAIRING_SECTION_NEEDS_FOLDER);
        else
            work(&run, &own);
    }
    cli_free_lists(pairing_option_table, &own);
    return (int)run_finish(&run);
}

MESSAGE(MSG_HELP_PAIRING, "pair the next round of an event; explain and check past rounds");

const struct tool pairing_tool = {
    .name = "pairing",
    .summary = MSG_HELP_PAIRING,
    .operands = "EVENT [GAMES...]",
    .examples = "  arbiter pairing players.csv --rounds 5 -o open.trf\n"
                "  arbiter pairing open.trf --round 1 -o wall.html\n"
                "  arbiter pairing open.trf --round 1 --paper slips -o slips.html\n"
                "  arbiter pairing open.trf round1.pgn --bye Ivanova --save\n"
                "  arbiter pairing open.trf --explain Petrov\n"
                "  arbiter pairing open.trf round5.pgn --no-pair --save\n"
                "  arbiter pairing squads.csv --boards 4 --rounds 5 -o league.trf\n"
                "  arbiter pairing players.csv --games 2 --rounds 7 -o cup.trf\n"
                "  arbiter pairing sections/ round1.csv --save\n"
                "  arbiter pairing --check reports/\n"
                "  arbiter pairing --dutch open.trf -p pairs.txt    # as bbpPairings\n",
    .options = pairing_option_table,
    .shared = SHARED_OUTPUT | SHARED_RULES | SHARED_INPUT,
    .formats = TABLE_FORMATS | FORMAT_BIT(FORMAT_RECORDS) | FORMAT_BIT(FORMAT_HTML) |
               FORMAT_BIT(FORMAT_TRF) | FORMAT_BIT(FORMAT_XLSX),
    .piped_format = FORMAT_TEXT,
    .run = pairing_main,
};
