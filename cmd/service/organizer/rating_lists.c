#include "cmd/service/organizer/rating_lists.h"

#include "formats/io/input.h"
#include "formats/io/path.h"
#include "formats/sheet/rating_scan.h"
#include "formats/trf/source.h"
#include "lib/clock/control.h"
#include "lib/event/reported/scoring.h"
#include "lib/event_edit/listed_details.h"
#include "lib/ruleset/ruleset.h"

MESSAGE(MSG_LISTS_TOO_MANY, "at most {limit} rating lists can be read at once");
MESSAGE(MSG_LISTS_NO_LIST, "this is no rating list, and no sheet of players");
MESSAGE(MSG_LISTS_PASSED_OVER, "this is no rating list, and is passed over");
MESSAGE(
    MSG_LISTS_NO_RATINGS,
    "no column of ratings is found; --column HEADING=rating or HEADING=national-rating names one");
MESSAGE(MSG_LISTS_BAD_SPEED, "--speed takes standard, rapid or blitz, not '{text}'");
MESSAGE(MSG_LISTS_UNKNOWN_CONTROL,
        "the time control '{control}' is not understood; say --speed standard, rapid or blitz");
MESSAGE(MSG_LISTS_AS_ASKED, "{speed} ratings, as --speed says");
MESSAGE(MSG_LISTS_BY_CONTROL, "{speed} ratings, for the time control {control}");
MESSAGE(MSG_LISTS_BY_RULES, "{speed} ratings, for the rule set's time control {control}");
MESSAGE(MSG_LISTS_NO_CONTROL,
        "{speed} ratings, as the event has no time control; --speed chooses others");
MESSAGE(MSG_LISTS_ONLY_SPEED, "{speed} ratings, as the list has no others");
MESSAGE(MSG_LISTS_SPEED_OF_LIST,
        "the event has no time control, and takes {speed} ratings because {list} has only those");
MESSAGE(MSG_LISTS_OTHER_SPEED,
        "{list} has {listed} ratings, but the event takes {speed} ones; name FIDE's combined list "
        "or the one of that speed, or say --speed {option}");
MESSAGE(MSG_LISTS_ONLY_STANDARD,
        "the event takes {speed} ratings, but {list} has only standard ones, which stand in for "
        "them; name a list of that speed too");
MESSAGE(MSG_LISTS_UNUSED_SPEED,
        "the event takes {speed} ratings, so the {listed} ones of {list} are not used");
MESSAGE(MSG_LISTS_UNNAMED_SPEED,
        "{list} has one speed, and its name does not say which; it is taken for {speed}");
MESSAGE(MSG_LISTS_OTHER_GAME,
        "{list} is FIDE's list of chess players, and this event is of draughts");
PLURAL_MESSAGE(MSG_LISTS_UNSTATED_IDS,
               "{count} plain id of {list} is taken for a FIDE id; if it is national, 'undo' and "
               "say --column ID=national-id",
               "{count} plain ids of {list} are taken for FIDE ids; if they are national, 'undo' "
               "and say --column ID=national-id");

enum {
    HEAD_BYTES = 4096,        /* that tell the form of a list, however slowly a pipe gives them */
    SHORTEST_CONTROL_S = 180, /* of a rated game, so that a smaller number is one of minutes */
};

/* RATING_SPEED_COUNT if it has no ratings. */
static enum rating_speed first_speed(const struct rating_list *list)
{
    enum rating_speed speed = RATING_STANDARD;

    while (speed < RATING_SPEED_COUNT && !rating_list_has_speed(list, speed))
        speed++;
    return speed;
}

static void read_source(struct rating_lists *lists, struct event_job *job, struct source *source,
                        const char *member, const char *path)
{
    const char *name = source_name(source);
    struct slice head = source_peek_far(source, HEAD_BYTES);
    struct file_sink in_file = {&job->sink, name};
    const struct sink sink = file_sink_open(&in_file);
    const struct rating_scan_request request = {
        lists->search,   &sink,        name, path_base(member ? member : name),
        path_base(path), job->columns,
    };
    size_t fatals = job->fatals;

    if (!source_was_named(source) && !source_is_workbook(source) && head.len &&
        !sheet_sniff(head, job->encoding)) {
        event_job_report(job, SEVERITY_NOTE, FINDING_EVENT_NOTE, name, MSG_LISTS_PASSED_OVER);
    } else if (lists->count == MAX_RATING_LISTS) {
        event_job_fail(job, FINDING_LIMIT, name, MSG_LISTS_TOO_MANY, MAX_RATING_LISTS);
    } else if (rating_scan_source(source, job->encoding, &request, &lists->of[lists->count])) {
        if (first_speed(&lists->of[lists->count++]) == RATING_SPEED_COUNT && job->fatals == fatals)
            event_job_report(job, SEVERITY_WARNING, FINDING_BAD_SHEET, name, MSG_LISTS_NO_RATINGS);
    } else if (job->fatals == fatals) {
        event_job_fail(job, FINDING_BAD_SHEET, name, MSG_LISTS_NO_LIST);
    }
}

bool rating_lists_read(struct rating_lists *lists, struct event_job *job)
{
    for (size_t i = 0; i < lists->request->count && !job->fatals; i++) {
        const char *const *path = &lists->request->paths[i];
        struct input *input = input_new(path, 1, job->encoding);
        size_t before = lists->count;

        if (!input)
            return sink_out_of_memory(&job->sink);
        for (struct source *source; !job->fatals && (source = input_next(input));)
            read_source(lists, job, source, input_member_name(input), *path);
        input_free(input);
        if (lists->count == before && !job->fatals)
            event_job_fail(job, FINDING_BAD_SHEET, input_name(*path), MSG_LISTS_NO_LIST);
    }
    return !job->fatals && event_job_found_columns(job);
}

struct event_speed {
    enum rating_speed speed;
    bool is_known;
    struct message reason;
};

/* By FIDE's limits. False if the text is not understood. */
static bool read_control(struct slice text, struct event_speed *out)
{
    struct control control;

    if (!control_parse(text, &control, NULL)) {
        out->is_known = rating_speed_named_in(text, &out->speed);
        return out->is_known;
    }
    if (control.unitless && control_base_ms(&control) < SHORTEST_CONTROL_S * SECOND_MS)
        control_rescale(&control, MINUTE_MS);

    enum speed_class speed = control_class(&control, CLASSES_FIDE);
    out->is_known = speed != SPEED_NONE;
    out->speed = speed == SPEED_BLITZ   ? RATING_BLITZ
                 : speed == SPEED_RAPID ? RATING_RAPID
                                        : RATING_STANDARD;
    return true;
}

static bool read_asked_speed(struct event_job *job, const char *text, struct event_speed *out)
{
    if (!rating_speed_named_in(slice_of(text), &out->speed))
        return event_job_usage_error(job, MSG_LISTS_BAD_SPEED, text);
    out->is_known = true;
    message_set(&out->reason, MSG_LISTS_AS_ASKED, rating_speed_word(out->speed));
    return true;
}

/* A report file may have its time control twice: in words, and in the code of record 222. */
static struct slice control_of(const struct event *event)
{
    const struct trf_source *source = trf_source_of(event);
    struct slice words = slice_of(event->info[INFO_CONTROL]);
    struct control control;

    if (control_parse(words, &control, NULL) && control_runs(&control))
        return words;
    for (size_t i = 0; i < source->kept_count; i++) {
        struct slice code = slice_of(source->kept[i].text);

        if (slice_skip(&code, "222 ") && control_parse(slice_trim(code), &control, NULL))
            return slice_trim(code);
    }
    return words;
}

static bool find_speed(const struct list_request *request, const struct event_edit *edit,
                       struct event_speed *out)
{
    const struct event *event = edit->event;
    const struct game *game = game_named(slice_of(event->info[INFO_GAME]));
    struct slice own = control_of(event);
    struct ruleset rules;

    *out = (struct event_speed){RATING_STANDARD};
    if (request->speed)
        return read_asked_speed(edit->job, request->speed, out);
    ruleset_for(NULL, game ? game : game_default(), slice_of(event->info[INFO_RULES]), &rules,
                NULL);

    struct slice control = own.len ? own : slice_of(rules.control);
    if (!read_control(control, out))
        return event_job_fail(edit->job, FINDING_UNKNOWN_CONTROL, edit->name,
                              MSG_LISTS_UNKNOWN_CONTROL, control);
    if (out->is_known)
        message_set(&out->reason, own.len ? MSG_LISTS_BY_CONTROL : MSG_LISTS_BY_RULES,
                    rating_speed_word(out->speed), control);
    else
        message_set(&out->reason, MSG_LISTS_NO_CONTROL, rating_speed_word(out->speed));
    return true;
}

bool rating_lists_check_speed(const struct list_request *request, struct event_section *section)
{
    return find_speed(request, &section->edit, &(struct event_speed){0});
}

static bool have_speed(const struct rating_lists *lists, enum rating_speed speed)
{
    for (size_t i = 0; i < lists->count; i++)
        if (rating_list_has_speed(&lists->of[i], speed))
            return true;
    return false;
}

/* False after refusing the list. */
static bool check_list(const struct rating_lists *lists, const struct rating_list *list,
                       const struct event_edit *edit, enum rating_speed speed)
{
    const struct message_code *word = rating_speed_word(speed);
    const struct game *game = scoring_of_event(edit->event).game;
    enum rating_speed listed = first_speed(list);

    if (list->is_fide && game && game->family == FAMILY_DRAUGHTS)
        event_job_report(edit->job, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, edit->name,
                         MSG_LISTS_OTHER_GAME, list->name);
    if (list->lacks_speed && list->is_fide && listed != RATING_SPEED_COUNT &&
        !lists->request->speed)
        event_job_report(edit->job, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, edit->name,
                         MSG_LISTS_UNNAMED_SPEED, list->name,
                         have_speed(lists, speed) ? rating_speed_word(RATING_STANDARD) : word);
    if (list->lacks_speed || listed == RATING_SPEED_COUNT || rating_list_has_speed(list, speed))
        return true;
    if (listed == RATING_STANDARD && !have_speed(lists, speed))
        event_job_report(edit->job, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, edit->name,
                         MSG_LISTS_ONLY_STANDARD, word, list->name);
    if (listed == RATING_STANDARD)
        return true;
    if (!have_speed(lists, speed) && !have_speed(lists, RATING_STANDARD))
        return event_job_fail(edit->job, FINDING_REFUSED_CHANGE, edit->name, MSG_LISTS_OTHER_SPEED,
                              list->name, rating_speed_word(listed), word,
                              rating_speed_name(listed));
    event_job_report(edit->job, SEVERITY_NOTE, FINDING_EVENT_NOTE, edit->name,
                     MSG_LISTS_UNUSED_SPEED, word, rating_speed_word(listed), list->name);
    return true;
}

bool rating_lists_choose_speed(const struct rating_lists *lists, struct event_section *section,
                               enum rating_speed *out, struct message *reason)
{
    const struct event_edit *edit = &section->edit;
    struct event_speed found;

    if (!find_speed(lists->request, edit, &found))
        return false;
    if (!found.is_known && !have_speed(lists, RATING_STANDARD) &&
        have_speed(lists, RATING_RAPID) != have_speed(lists, RATING_BLITZ)) {
        found.speed = have_speed(lists, RATING_RAPID) ? RATING_RAPID : RATING_BLITZ;
        message_set(&found.reason, MSG_LISTS_ONLY_SPEED, rating_speed_word(found.speed));
        event_job_report(edit->job, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, edit->name,
                         MSG_LISTS_SPEED_OF_LIST, rating_speed_word(found.speed), lists->of->name);
    }
    *out = found.speed;
    *reason = found.reason;
    for (size_t i = 0; i < lists->count; i++)
        if (!check_list(lists, &lists->of[i], edit, found.speed))
            return false;
    return true;
}

void rating_lists_warn_of_ids(const struct rating_list *list, size_t count,
                              const struct event_section *section)
{
    event_job_report(section->edit.job, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT,
                     section->edit.name, MSG_LISTS_UNSTATED_IDS, count, list->name);
}
