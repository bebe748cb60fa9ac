/* arbiter select: keeps the games that match, and drops duplicates. */
#include <stdlib.h>

#include "cmd/filter/filter.h"
#include "cmd/service/select/criteria.h"
#include "cmd/service/select/duplicates.h"
#include "formats/record/export/movetext.h"
#include "lib/base/array.h"

extern const struct tool select_tool;

enum {
    COLUMN_MOVES = GAME_COLUMN_COUNT
};

struct selection {
    struct cli_list tags, players, results, kinds, positions;
    int64_t min_plies, max_plies; /* the second is -1 for no limit */
    struct criteria criteria;
    bool inverts, unique;

    struct run *run;
    bool wants_duplicates; /* -v with nothing but --unique to turn round */
    bool has_given_up;
    struct duplicates seen;
    size_t kept, duplicates;
};

struct select_state {
    struct pattern_matcher *matcher;
    struct buffer text;
    bool has_given_up; /* the run has failed, and each further game might take as long */
};

/* The first byte of a game's note. A game that does not match leaves none. */
enum verdict {
    VERDICT_MATCH = '+',   /* its fingerprint follows, if that is needed */
    VERDICT_GAVE_UP = '!', /* the message follows */
};

static void scratch_free(void *state)
{
    struct select_state *scratch = state;

    pattern_matcher_free(scratch->matcher);
    buffer_free(&scratch->text);
    free(scratch);
}

static void *scratch_new(const void *arg)
{
    struct select_state *scratch = calloc(1, sizeof(*scratch));

    (void)arg;
    if (scratch)
        scratch->matcher = pattern_matcher_new();
    if (scratch && scratch->matcher)
        return scratch;
    free(scratch);
    return NULL;
}

static bool is_match(struct job *job, const struct selection *s)
{
    struct select_state *scratch = job->state;
    struct finding why;
    enum pattern_match match;

    if (scratch->has_given_up)
        return false;
    match = criteria_match(&s->criteria, job->reading, scratch->matcher, &scratch->text, &why);
    job->failed |= scratch->text.failed;
    scratch->has_given_up = match == MATCH_GAVE_UP;
    if (scratch->has_given_up)
        buffer_printf(job->note, "%c%s", VERDICT_GAVE_UP, LEGACY_TEXT(&why));
    return match == (s->inverts && !s->wants_duplicates ? MATCH_NO : MATCH_YES);
}

static void select_game(struct job *job, const void *arg)
{
    const struct selection *s = arg;

    if (!is_match(job, s)) {
        job->record_output = RECORD_DROPPED;
        return;
    }
    buffer_add_char(job->note, VERDICT_MATCH);
    if (s->unique)
        fingerprint_write(job->reading, job->note);
    if (job->row && row_wants(job->row, COLUMN_MOVES))
        movetext_write_main_line(&job->reading->line, (struct notation){0},
                                 row_cell(job->row, COLUMN_MOVES));
    if (job->row)
        job_end_row(job);
}

static void give_up(struct selection *s, const struct job_result *result)
{
    struct finding why;

    legacy_finding_set(&why, FINDING_LIMIT, "game %zu: %.*s", result->number,
                       SLICE_ARG(slice_drop(result->note, 1)));
    why.severity = SEVERITY_FATAL;
    why.place = (struct place){.line = result->line, .column = 1};
    run_report(s->run, result->file, &why);
    s->has_given_up = true;
}

static bool collect_game(const struct job_result *result, void *arg)
{
    struct selection *s = arg;
    bool keep = result->note.len && !s->has_given_up;

    if (keep && result->note.data[0] == VERDICT_GAVE_UP) {
        give_up(s, result);
        return false;
    }
    if (keep && s->unique) {
        struct fingerprint print = fingerprint_read(slice_drop(result->note, 1));
        enum duplicate_status status = duplicates_add(&s->seen, &print);

        if (status == DUPLICATE_FAILED)
            return sink_out_of_memory(&s->run->sink);
        s->duplicates += status == DUPLICATE_YES;
        keep = (status == DUPLICATE_YES) == s->wants_duplicates;
    }
    s->kept += keep;
    return keep;
}

static void summarize(const struct filter_totals *totals, struct buffer *out, void *arg)
{
    const struct selection *s = arg;

    style_add_count(out, totals->games, "game", "games");
    buffer_add_string(out, ": ");
    style_add_count(out, s->kept, "selected", "selected");
    if (s->unique && !s->wants_duplicates) {
        buffer_add_string(out, ", ");
        style_add_count(out, s->duplicates, "duplicate dropped", "duplicates dropped");
    }
}

static bool make_criteria(struct selection *s)
{
    const struct {
        const char *option;
        const struct cli_list *values;
        bool (*add)(struct criteria *criteria, struct slice text, struct finding *why);
    } lists[] = {
        {"tag", &s->tags, criteria_add_tag},
        {"player", &s->players, criteria_add_player},
        {"result", &s->results, criteria_add_result},
        {"kind", &s->kinds, criteria_add_kind},
        {"position", &s->positions, criteria_add_position},
    };
    struct finding why;

    for (size_t i = 0; i < ARRAY_LEN(lists); i++) {
        for (size_t j = 0; j < lists[i].values->count; j++) {
            if (lists[i].add(&s->criteria, slice_of(lists[i].values->items[j]), &why))
                continue;
            legacy_run_say(s->run, SEVERITY_FATAL, why.code, NULL, "bad value for --%s: %s",
                           lists[i].option, LEGACY_TEXT(&why));
            return false;
        }
    }
    s->criteria.min_plies = (size_t)s->min_plies;
    s->criteria.too_many_plies = (size_t)s->max_plies + 1;
    s->wants_duplicates = s->inverts && s->unique && criteria_are_empty(&s->criteria);
    return true;
}

static void selection_free(struct selection *s)
{
    struct cli_list *lists[] = {&s->tags, &s->players, &s->results, &s->kinds, &s->positions};

    for (size_t i = 0; i < ARRAY_LEN(lists); i++)
        free((void *)lists[i]->items);
    criteria_free(&s->criteria);
    duplicates_free(&s->seen);
}

static int select_main(int argc, char **argv)
{
    static const struct column columns[] = {{"moves", .optional = true}};
    struct run run;
    struct selection selection = {.run = &run, .max_plies = -1};
    struct filter filter = {
        .arg = &selection,
        .each = select_game,
        .state_new = scratch_new,
        .state_free = scratch_free,
        .columns = columns,
        .column_count = ARRAY_LEN(columns),
        .text_fields = "game,Event,Date,round,white,black,result,plies",
        .drops_gaps = true,
        .collect = collect_game,
        .summary = summarize,
    };

    if (run_start(&run, &select_tool, argc, argv, &selection) && make_criteria(&selection))
        filter_run(&run, &filter);
    selection_free(&selection);
    return (int)run_finish(&run);
}

#define AT(member) offsetof(struct selection, member)

static const struct cli_option option_table[] = {
    {"tag", "NAME=PATTERN", "the tag matches; if repeated, all do", cli_append, AT(tags)},
    {"player", "PATTERN", "White or Black matches; if repeated, all do", cli_append, AT(players)},
    {"result", "RESULT", "the game has this result; if repeated, any", cli_append, AT(results)},
    {"position", "FEN", "the main line reaches it; if repeated, any", cli_append, AT(positions)},
    {"kind", "KIND", "the game is of this kind; if repeated, any", cli_append, AT(kinds)},
    {"min-plies", "N", "the game has at least N half-moves", cli_number, AT(min_plies)},
    {"max-plies", "N", "the game has at most N half-moves", cli_number, AT(max_plies)},
    {"sound", NULL, "the game is sound", cli_flag, AT(criteria.only_sound)},
    {"unique", NULL, "keep only the first record of each game", cli_flag, AT(unique)},
    {"invert", NULL, "keep the games that do not match", cli_flag, AT(inverts), 'v'},
    {"ignore-case", NULL, "patterns match capitals and small letters alike", cli_flag,
     AT(criteria.pattern_options.caseless), 'i'},
    {"fixed-strings", NULL, "patterns are plain text", cli_flag,
     AT(criteria.pattern_options.literal), 'F'},
    {0},
};

const struct tool select_tool = {
    .name = "select",
    .summary = "keep the games that match; drop duplicates",
    .operands = "[FILE...]",
    .examples =
        "  arbiter select --player Petrov --result 1-0 games.pgn\n"
        "  arbiter select --tag 'ECO=^B[2-9]' --tag 'Date=^2024' games.pgn -o sicilian.pgn\n"
        "  arbiter select --position 'rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR' a.zip\n"
        "  arbiter select --unique old.pgn new.pgn -o all.pgn\n",
    .options = option_table,
    .shared = SHARED_ALL,
    .formats = TABLE_FORMATS | FORMAT_BIT(FORMAT_RECORDS),
    .piped_format = FORMAT_RECORDS,
    .run = select_main,
};
