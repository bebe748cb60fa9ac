#include "cmd/service/adjudicate/adjudication.h"

#include "cmd/service/adjudicate/bare_position.h"
#include "formats/record/review.h"

MESSAGE(MSG_RESULT_OVERRULED,
        "recorded as {recorded}, ruled {result}: {grounds} (article {article})");

static bool take_tagged_claim(const struct reading *reading, struct claim *out,
                              const struct sink *sink)
{
    const struct tag *tag = record_find_tag(reading->record, SLICE("Claim"));
    struct claim_request request;
    struct finding why;

    if (!tag || tag->value.len == 0)
        return false;
    if (claim_request_parse(tag->value, &request, &why) &&
        claim_request_resolve(&request, reading, out, &why))
        return true;
    why.severity = SEVERITY_WARNING;
    why.place.at = tag->whole.data;
    sink_take(sink, &why);
    return false;
}

/* Whether the claim of the options is correct. A wrong one leaves an earlier claim standing. */
static bool take_new_claim(const struct reading *reading, const struct claim_request *request,
                           struct claim *out, const struct sink *sink)
{
    struct finding why;

    if (request->kind == CLAIM_NONE)
        return false;
    if (claim_request_resolve(request, reading, out, &why) &&
        claim_is_correct(&reading->line, reading->rules, out, &why))
        return true;
    sink_take(sink, &why);
    return false;
}

/* What an earlier run made of a flag fall says nothing under other rules. */
static enum reason earlier_reason(const struct reading *reading)
{
    enum reason reason = REASON_UNFINISHED;
    struct ruleset earlier;

    reason_parse(record_tag(reading->record, "Adjudication"), &reason);
    if (!reading->game || !adjudication_is_timeout(reason))
        return reason;
    ruleset_for(NULL, reading->game, record_tag(reading->record, "Rules"), &earlier, NULL);
    return earlier.flag_fall == reading->rules->flag_fall ? reason : REASON_UNFINISHED;
}

static struct evidence gather_evidence(const struct timing *timing, const struct reading *reading)
{
    const struct record *record = reading->record;
    struct evidence evidence = {
        .line = &reading->line,
        .rules = reading->rules,
        .unsound = !reading->sound,
        .recorded = timing->recorded,
        .termination = timing->termination,
        .flag = timing->flag,
        .control = &timing->audit.clock.sides[WHITE].control,
        .earlier_reason = earlier_reason(reading),
        .earlier_result = reading->recorded.result,
    };

    /* These two come from people, so they are newer than a result that we have set aside. */
    evidence.has_ruling =
        reading->recorded.result != RESULT_NONE && slice_trim(record_tag(record, "Ruling")).len;
    if (evidence.has_ruling || reading->recorded.forfeit)
        evidence.recorded = reading->recorded;
    return evidence;
}

static bool is_claimed_draw(enum reason reason)
{
    return reason == REASON_THREEFOLD || reason == REASON_FIFTY_MOVES ||
           reason == REASON_QUIET_PLIES || reason == REASON_ENDGAME_LIMIT;
}

/*
 * A Ruling tag on a game with no result decides nothing. It does not become the ground of the
 * result that an earlier run went on to give, as long as the game still bears that one out.
 */
static bool ruling_tag_decides_nothing(struct judge *judge, const struct evidence *evidence,
                                       const struct timing *timing)
{
    struct evidence without = *evidence;
    struct ruling ruling;

    if (!evidence->has_ruling || timing->recorded.result != RESULT_NONE)
        return false;
    without.has_ruling = false;
    without.recorded = timing->recorded;
    return judge_game(judge, &without, &ruling, NULL) &&
           ruling.result == evidence->earlier_result && ruling.reason == evidence->earlier_reason;
}

static void name_swapped_players(struct ruling *ruling, const struct reading *reading)
{
    struct line_cursor end;

    if (!reading->has_line || !reading->game->irregular_turns)
        return;
    line_seek(&end, &reading->line, ruling->end_ply);

    struct turn turn = position_turn(&end.position);

    ruling->is_swapped = turn.player != turn.colour;
    for (enum colour player = WHITE; player <= BLACK; player++)
        ruling->names[player] = record_player_name(reading->record, player);
}

bool adjudication_run(struct adjudication *adjudication, struct judge *judge,
                      const struct reading *reading, const struct adjudication_options *options,
                      const struct sink *sink)
{
    const struct ruling *ruling = &adjudication->ruling;

    if (!clock_check_run(&adjudication->timing, reading, options ? &options->timing : NULL, sink))
        return false;

    struct evidence evidence = gather_evidence(&adjudication->timing, reading);
    bool has_new_claim = reading->sound && options &&
                         take_new_claim(reading, &options->claim, &evidence.claim, sink);
    if (!has_new_claim && !(reading->sound && take_tagged_claim(reading, &evidence.claim, sink)))
        evidence.claim.kind = CLAIM_NONE;
    evidence.is_in_play = options && options->is_in_play;
    if (ruling_tag_decides_nothing(judge, &evidence, &adjudication->timing)) {
        evidence.has_ruling = false;
        evidence.recorded = adjudication->timing.recorded;
    }
    if (!judge_game(judge, &evidence, &adjudication->ruling, sink))
        return false;
    if (ruling->result == RESULT_NONE)
        review_unread_result(reading, sink);

    adjudication->outcome = (struct outcome){
        .result = ruling->result,
        .forfeit = evidence.recorded.forfeit || reading_outcome(reading).forfeit,
    };
    adjudication->overruled =
        evidence.recorded.result != RESULT_NONE && evidence.recorded.result != ruling->result;
    adjudication->settled =
        adjudication->timing.recorded.result == RESULT_NONE && ruling->result != RESULT_NONE;
    name_swapped_players(&adjudication->ruling, reading);
    buffer_clear(&adjudication->claim);
    if (has_new_claim && is_claimed_draw(ruling->reason))
        claim_request_write(&evidence.claim, reading, &adjudication->claim);
    return !adjudication->claim.failed;
}

void adjudication_report_overruling(const struct adjudication *adjudication, enum severity severity,
                                    const struct sink *sink)
{
    const struct ruling *ruling = &adjudication->ruling;
    struct message grounds;

    ruling_grounds(ruling, &grounds);
    sink_report(sink, severity, FINDING_OVERRULED, (struct place){.ply = ruling->end_ply},
                MSG_RESULT_OVERRULED, result_name(adjudication->timing.recorded.result),
                result_name(ruling->result), &grounds, ruling->article);
}

void adjudication_write_proof(const struct adjudication *adjudication,
                              const struct reading *reading, struct buffer *out)
{
    const struct ruling *ruling = &adjudication->ruling;
    struct line_cursor cursor;

    if (ruling->proof_plies == 0)
        return;
    line_seek(&cursor, &reading->line, ruling->end_ply);
    bare_position_write_line(cursor.position, ruling->proof, ruling->proof_plies, out);
}

void adjudication_free(struct adjudication *adjudication)
{
    timing_free(&adjudication->timing);
    buffer_free(&adjudication->claim);
}
