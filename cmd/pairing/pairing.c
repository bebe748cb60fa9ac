/* pairing: pairs an event's next round, and shows, explains and checks the rounds that it has. */
#include <stdlib.h>
#include <unistd.h>

#include "cmd/cli/tools.h"
#include "cmd/pairing/check_report.h"
#include "cmd/pairing/engine.h"
#include "cmd/pairing/engine_command.h"
#include "cmd/service/event/event_output.h"
#include "cmd/service/event/rounds.h"
#include "lib/pairing/systems.h"

static bool take_round(void *target, const char *value, struct finding *why)
{
    int64_t round = ALL_ROUNDS;

    if (strcmp(value, "all") != 0 && !slice_to_int(slice_of(value), 1, EVENT_MAX_ROUNDS, &round))
        return legacy_finding_set(why, FINDING_USAGE, "a round from 1, or all");
    *(int *)target = (int)round;
    return true;
}

#define AT(member) offsetof(struct pairing_request, member)

static const struct cli_option options[] = {
    {"system", PAIRING_SYSTEMS_TO_PAIR, "how the event is paired", cli_string, AT(system)},
    {"rounds", "N", "how many rounds it has", cli_number, AT(rounds)},
    {"info", "KEY=VALUE", "its header: name, city, start, end, arbiter...", cli_append, AT(info)},
    {"points", "WIN,DRAW,LOSS", "its points; a fourth value is the bye's", cli_string, AT(points)},
    {"tiebreaks", "LIST", "its tie-breaks, such as BH/C1,BH,SB", cli_string, AT(tiebreaks)},
    {"seed", "N", "draw its lots from N", cli_number, AT(seed)},
    {"numbers", "rating|lot|list", "how a list's players get their numbers", cli_string,
     AT(numbers)},
    {"initial-colour", "white|black", "the first player's colour in round 1", cli_string,
     AT(initial_colour)},
    {"baku", NULL, "accelerate by the Baku method", cli_flag, AT(baku)},
    {"accelerate", "PLAYERS:ROUNDS=POINTS", "give virtual points, as in 1-40:1-2=1", cli_append,
     AT(accelerations)},
    {"forbid", "A:B", "never pair these players", cli_append, AT(forbidden)},
    {"add", "FILE", "enter the players of this list late", cli_append, AT(additions)},
    {"withdraw", "PLAYER", "pair this player no more", cli_append, AT(withdrawals)},
    {"rejoin", "PLAYER", "take back a withdrawal, and byes to come", cli_append, AT(returns)},
    {"bye", "PLAYER[:ROUND[:KIND]]", "book a half (the default), zero or full bye", cli_append,
     AT(byes)},
    {"result", "ROUND.BOARD=RESULT", "enter or correct a result", cli_append, AT(results)},
    {"adjourned", "BOARD", "count this game as a draw, for pairing only", cli_append,
     AT(adjournments)},
    {"advance", "PLAYER", "send this player on from a drawn knockout game", cli_append,
     AT(advances)},
    {"pair", "A:B", "set a board: A has White, and B may be 'bye'", cli_append, AT(pairs)},
    {"unpair", NULL, "take back the last round", cli_flag, AT(unpair)},
    {"no-pair", NULL, "only update the event", cli_flag, AT(no_pair)},
    {"force", NULL, "replace an event even if rounds or results are lost", cli_flag, AT(force)},
    {"round", "N|all", "show that round, and pair nothing", take_round, AT(round)},
    {"by", "board|name", "the order of the wall list", cli_string, AT(order)},
    {"explain", "PLAYER", "say why the player has that opponent and colour", cli_string,
     AT(explain)},
    {"check", NULL, "pair the rounds of each event anew, and compare", cli_flag, AT(check)},
    ALIAS_OPTIONS(struct pairing_request, inputs),
    {0},
};

static void free_request(struct pairing_request *request)
{
    for (const struct cli_option *option = options; option->name; option++)
        if (option->take == cli_append)
            free((void *)((struct cli_list *)(void *)((char *)request + option->offset))->items);
}

static bool changes_rounds(const struct pairing_request *r)
{
    return r->additions.count || r->withdrawals.count || r->returns.count || r->byes.count ||
           r->results.count || r->adjournments.count || r->advances.count || r->pairs.count ||
           r->unpair;
}

static bool makes_sense(struct run *run, const struct pairing_request *request)
{
    enum format format = run->options.format;

    if (request->check && (changes_rounds(request) || request->explain))
        return legacy_run_usage_error(
            run, "--check only reads events, and takes no change or --explain");
    if (request->check && !(FORMAT_BIT(format) & TABLE_FORMATS))
        return legacy_run_usage_error(run, "--check writes text, tsv, csv or json");
    if (request->explain && format != FORMAT_TEXT)
        return legacy_run_usage_error(run, "--explain writes only text");
    return true;
}

/* A word for whoever sits at the terminal: a round that is only shown is easily taken for kept. */
static void tell_if_unsaved(const struct event_edit *edit, bool has_changed)
{
    if (has_changed && edit->run->options.format != FORMAT_TRF && isatty(STDERR_FILENO))
        legacy_run_say(edit->run, SEVERITY_NOTE, FINDING_EVENT_NOTE, NULL,
                       "nothing is saved; -o %s keeps the event",
                       edit->is_list ? "EVENT.trf" : edit->path);
}

static bool work_on_event(struct event_edit *edit, struct event_store *guard, struct buffer *out)
{
    const struct pairing_request *request = edit->request;
    const struct cli_list *files = &edit->run->options.files;
    struct round_range shown;

    edit->path = strcmp(files->items[0], "-") == 0 ? "<stdin>" : files->items[0];
    edit->event = event_edit_load(edit->run, files->items[0], &edit->is_list);
    if (!edit->event)
        return false;
    guard->list_path = edit->path;
    event_store_see_source(guard, edit->event);
    if (!event_edit_set_up(edit) ||
        !event_edit_make_changes(edit, files->items + 1, files->count - 1) ||
        !event_edit_set_up_swiss(edit) || !rounds_prepare(edit, files->count > 1, &shown))
        return false;
    tell_if_unsaved(edit, changes_rounds(request) || !(request->round || request->explain));
    return event_edit_render(edit, shown.first, shown.last, out);
}

/* An event stays an event under any name. */
static bool begin(struct event_store *guard, struct run *run, const struct pairing_request *request)
{
    guard->is_forced = request->force;
    if (!event_store_begin(guard, run))
        return false;
    if (guard->holds_event && !run->options.to && run->options.format == FORMAT_TEXT &&
        !request->explain && !request->check)
        run->options.format = FORMAT_TRF;
    return true;
}

static void work(struct run *run, const struct pairing_request *request, struct event_store *guard)
{
    struct event_edit edit = {run, request};
    struct buffer out = {0};
    struct finding why;

    if (run->options.files.count == 0 && !cli_append(&run->options.files, "-", &why)) {
        sink_out_of_memory(&run->sink);
        return;
    }
    if (begin(guard, run, request) && makes_sense(run, request) &&
        (request->check ? check_events(run, request, &out) : work_on_event(&edit, guard, &out)) &&
        (run_failed(run) ||
         event_store_allow(guard, run, run->options.format == FORMAT_TRF ? edit.event : NULL)))
        run_flush(run, &out);
    buffer_free(&out);
    event_free(edit.event);
    free(edit.inserted.numbers);
}

static int run_pairing(int argc, char **argv)
{
    struct pairing_request request = {.rounds = NOT_GIVEN, .seed = NOT_GIVEN};
    struct event_store guard = {0};
    struct run run;

    if (engine_command_is_meant(argc, argv))
        return engine_run(argc, argv);
    if (run_start(&run, &pairing_tool, argc, argv, &request) && run_has_input(&run))
        work(&run, &request, &guard);

    enum exit_status status = run_finish(&run);
    event_store_end(&guard);
    free_request(&request);
    return (int)status;
}

const struct tool pairing_tool = {
    .name = "pairing",
    .summary = "pair the next round of an event; explain and check past rounds",
    .operands = "EVENT [GAMES...]",
    .examples = "  arbiter pairing players.csv --rounds 5 -o open.trf\n"
                "  arbiter pairing open.trf --round 1 -o wall.html\n"
                "  arbiter pairing open.trf round1.pgn --bye Ivanova -o open.trf\n"
                "  arbiter pairing open.trf --explain Petrov\n"
                "  arbiter pairing open.trf round5.pgn --no-pair -o open.trf\n"
                "  arbiter pairing --check reports/\n"
                "  arbiter pairing --dutch open.trf -p pairs.txt    # as bbpPairings\n",
    .options = options,
    .shared = SHARED_OUTPUT | SHARED_RULES | SHARED_INPUT,
    .formats = TABLE_FORMATS | FORMAT_BIT(FORMAT_RECORDS) | FORMAT_BIT(FORMAT_HTML) |
               FORMAT_BIT(FORMAT_TRF) | FORMAT_BIT(FORMAT_XLSX),
    .piped_format = FORMAT_TEXT,
    .run = run_pairing,
};
