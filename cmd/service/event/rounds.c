#include "cmd/service/event/rounds.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/base/bye.h"
#include "lib/event_edit/manual_boards.h"
#include "lib/pairing/pairing.h"
#include "lib/players/name.h"

/* The boards of --pair that are for the next round. */
struct fixed_boards {
    struct board *boards;
    size_t count;
};

static bool read_pair(struct event_edit *edit, const char *text, struct board *board)
{
    struct slice black = slice_of(text), white = {0};

    slice_split(&black, ':', &white);
    if (white.len == 0 || black.len == 0)
        return legacy_run_usage_error(edit->run, "--pair takes WHITE:BLACK or PLAYER:bye, not '%s'",
                                      text);
    *board = (struct board){event_edit_find_player(edit, white), 0};
    if (!board->white || bye_word_of(black) != BYE_WORD_NONE || slice_is(black, "0"))
        return board->white != 0;
    board->black = event_edit_find_player(edit, black);
    return board->black != 0;
}

/* Whether a game of the round is still to be played, or to be finished. */
static bool is_open(const struct event *event, int round, bool counts_adjourned)
{
    for (size_t i = 0; i < event->player_count; i++) {
        struct event_entry entry = event_entry(event, event->players[i].number, round);

        if (entry.kind == ENTRY_PENDING && (counts_adjourned || !entry.adjourned))
            return true;
    }
    return false;
}

static bool amend_boards(struct event_edit *edit, const struct fixed_boards *fixed)
{
    struct file_sink file = {&edit->run->sink, edit->path};
    struct sink sink = file_sink_open(&file);
    struct finding why;

    return manual_boards_set(edit->event, fixed->boards, fixed->count, &sink, &why) ||
           event_edit_refuse(edit, &why);
}

static bool pair_next(struct event_edit *edit, const struct fixed_boards *fixed)
{
    struct file_sink file = {&edit->run->sink, edit->path};
    struct sink sink = file_sink_open(&file);
    struct event *event = edit->event;
    int round = event_paired_rounds(event) + 1;

    if (pairing_needs_lots(event))
        event_edit_record_seed(edit);
    if (pairing_next(event, fixed->boards, fixed->count, &sink))
        return true;
    if (!run_failed(edit->run) && !pairing_is_finished(event) && is_open(event, round - 1, false))
        legacy_run_say(edit->run, SEVERITY_NOTE, FINDING_RESULT_OUT, edit->path,
                       "nothing is changed; give the results in a file or with --result, use "
                       "--adjourned, or keep what there is with --no-pair");
    return false;
}

/* A round robin's table is known in advance, so any of its rounds can be looked at. */
static int last_round_in_view(const struct event_edit *edit)
{
    const struct pairing_request *request = edit->request;
    int paired = event_paired_rounds(edit->event), total = pairing_total_rounds(edit->event);

    if (request->no_pair || request->unpair)
        return paired;
    if (!pairing_system_of(edit->event)->needs_results && request->round)
        return request->round == ALL_ROUNDS ? total : MIN(request->round, total);
    if (request->explain && request->round == paired + 1)
        return paired + 1;
    return edit->is_list || request->explain ? MAX(paired, 1) : paired;
}

static bool prepare_view(struct event_edit *edit, struct round_range *shown)
{
    int round = edit->request->round;

    for (int last = last_round_in_view(edit); event_paired_rounds(edit->event) < last;)
        if (!pair_next(edit, &(struct fixed_boards){0}))
            return false;

    int paired = event_paired_rounds(edit->event);
    if (paired == 0)
        return legacy_run_usage_error(edit->run, "no round of %s is paired", edit->path);
    if (round > paired)
        return legacy_run_usage_error(edit->run, "round %d is not paired: the last is %d", round,
                                      paired);
    if (round == ALL_ROUNDS)
        *shown = (struct round_range){1, paired};
    else
        *shown = (struct round_range){round ? round : paired, round ? round : paired};
    return true;
}

static bool prepare(struct event_edit *edit, bool has_games, const struct fixed_boards *fixed,
                    struct round_range *shown)
{
    const struct pairing_request *request = edit->request;
    struct event *event = edit->event;
    bool looks = request->round || request->explain,
         has_results = has_games || request->results.count;
    bool pairs = !request->no_pair && !looks && (!request->unpair || fixed->count);
    int paired = event_paired_rounds(event);

    if (fixed->count && is_open(event, paired, !pairs) && !(pairs && has_results)) {
        if (!amend_boards(edit, fixed))
            return false;
    } else if (fixed->count && !pairs) {
        return legacy_run_usage_error(
            edit->run,
            "--pair has no open round to change; by itself, it sets a board "
            "of round %d and pairs the rest",
            paired + 1);
    } else if (pairs && has_results && !fixed->count && pairing_is_finished(event) &&
               edit->run->options.format == FORMAT_TRF) {
        legacy_run_say(edit->run, SEVERITY_NOTE, FINDING_EVENT_FINISHED, edit->path,
                       "the results are taken, and the %s is finished: round %d was its last",
                       pairing_has_games_out(event) ? "pairing" : "event", paired);
    } else if (pairs && !pair_next(edit, fixed)) {
        return false;
    }
    if (looks)
        return prepare_view(edit, shown);
    paired = event_paired_rounds(event);
    *shown = (struct round_range){MAX(paired, 1), paired};
    return true;
}

bool rounds_prepare(struct event_edit *edit, bool has_games, struct round_range *shown)
{
    const struct cli_list *pairs = &edit->request->pairs;
    struct fixed_boards fixed = {calloc(pairs->count + 1, sizeof(*fixed.boards)), pairs->count};
    bool ok = fixed.boards || sink_out_of_memory(&edit->run->sink);

    for (size_t i = 0; fixed.boards && ok && i < fixed.count; i++)
        ok = read_pair(edit, pairs->items[i], &fixed.boards[i]);
    ok = ok && fixed.boards && prepare(edit, has_games, &fixed, shown);
    free(fixed.boards);
    return ok;
}
