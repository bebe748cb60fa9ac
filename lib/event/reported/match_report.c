#include "lib/event/reported/match_report.h"

#include <stdio.h>
#include <stdlib.h>

#include "lib/base/array.h"

static bool cut_forfeit_mark(struct slice *text)
{
    static const char *const marks[] = {"ff",       "(ff)",       "def",     "(def)",
                                        "default",  "(default)",  "forfeit", "(forfeit)",
                                        "kampflos", "(kampflos)", "w/o",     "(w/o)"};

    for (size_t i = 0; i < ARRAY_LEN(marks); i++) {
        size_t len = strlen(marks[i]);

        if (text->len > len && slice_is_caseless(slice_drop(*text, text->len - len), marks[i])) {
            *text = slice_trim(slice_take(*text, text->len - len));
            return true;
        }
    }
    return false;
}

static bool says_not_yet(struct slice text)
{
    static const char *const words[] = {"v", "vs", "p", "p-p", "postponed", "tbd", "verlegt"};

    for (size_t i = 0; i < ARRAY_LEN(words); i++)
        if (slice_is_caseless(text, words[i]))
            return true;
    return false;
}

bool match_outcome_parse(struct slice text, struct match_outcome *out)
{
    struct slice scores = slice_trim(text);
    bool is_forfeit = cut_forfeit_mark(&scores);
    int half_points[COLOUR_COUNT];
    struct outcome game;

    *out = (struct match_outcome){MATCH_UNPLAYED};
    if (result_parse_scores(scores, half_points)) {
        *out = (struct match_outcome){
            is_forfeit ? MATCH_FORFEITED : MATCH_SCORED,
            {half_points[WHITE] * (EVENT_POINT / 2), half_points[BLACK] * (EVENT_POINT / 2)}};
        /* A sheet may show 0-0 for a match that is still to come. */
        return is_forfeit ? !half_points[WHITE] || !half_points[BLACK]
                          : half_points[WHITE] || half_points[BLACK];
    }
    if (!result_parse(text, &game))
        return says_not_yet(slice_trim(text));
    if (game.forfeit)
        *out = (struct match_outcome){
            MATCH_FORFEITED, {game.result == RESULT_WHITE_WINS, game.result == RESULT_BLACK_WINS}};
    return game.forfeit || game.result == RESULT_NONE;
}

struct match_outcome_text match_outcome_text(struct match_outcome outcome)
{
    struct match_outcome_text out = {""};

    if (outcome.kind == MATCH_FORFEITED)
        snprintf(out.text, sizeof(out.text), "%c/%c", outcome.score[WHITE] ? '+' : '-',
                 outcome.score[BLACK] ? '+' : '-');
    else if (outcome.kind == MATCH_SCORED)
        snprintf(out.text, sizeof(out.text), "%s-%s", event_points_text(outcome.score[WHITE]).text,
                 event_points_text(outcome.score[BLACK]).text);
    return out;
}

static bool keep_text(struct match_reports *reports, struct slice *text)
{
    int index = text->len ? intern_add(&reports->texts, *text) : INTERN_NONE;

    if (index != INTERN_NONE)
        *text = reports->texts.items[index];
    return index != INTERN_NONE || text->len == 0;
}

bool match_reports_add(struct match_reports *reports, const struct match_report *report)
{
    struct match_report kept = *report;
    struct slice input = {kept.origin.input, kept.origin.input ? strlen(kept.origin.input) + 1 : 0};

    if (!ARRAY_RESERVE(reports->items, reports->capacity, reports->count + 1) ||
        !keep_text(reports, &input) || !keep_text(reports, &kept.date) ||
        !keep_text(reports, &kept.venue))
        return false;
    for (enum colour side = WHITE; side <= BLACK; side++)
        if (!keep_text(reports, &kept.teams[side]) || !keep_text(reports, &kept.players[side]))
            return false;
    kept.origin.input = input.data;
    reports->items[reports->count++] = kept;
    return true;
}

void match_reports_free(struct match_reports *reports)
{
    free(reports->items);
    intern_free(&reports->texts);
}
