/* Turns a correction into the edits of one record, and says what they change. */
#include "cmd/service/correct/correction.h"
#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/judge/ruling.h"
#include "lib/players/name.h"

MESSAGE(MSG_CORRECTED_AND, "; ");
MESSAGE(MSG_CORRECTED_ADDED, "{tag} \"{value}\" added");
MESSAGE(MSG_CORRECTED_CHANGED, "{tag} \"{old}\" is now \"{value}\"");
MESSAGE(MSG_CORRECTED_REMOVED, "{tag} \"{old}\" removed");
MESSAGE(MSG_CORRECTED_CLOSING, "the moves now end with {result}");
MESSAGE(MSG_RULING_LACKS_RESULT, "the game has no result that could stand; give one with --result");
MESSAGE(MSG_RULING_OF_TWO_RESULTS,
        "the game was recorded as {recorded} and adjudicated {result}; say with --result which "
        "result is to stand");
MESSAGE(
    MSG_RESULT_OF_RULING,
    "the result was set by the ruling '{ruling}'; give another with --ruling TEXT --result RESULT");

enum {
    MAX_SHOWN_VALUE_BYTES = 100
};

struct record_change {
    const struct reading *reading;
    const struct record *record;
    struct edits *edits;
    struct message *said;
};

static void say(const struct record_change *c, struct message_view change)
{
    if (!message_is_empty(c->said))
        message_append(c->said, MSG_CORRECTED_AND);
    message_append_view(c->said, change);
}

static struct slice shown(struct slice value)
{
    return text_clip(value, MAX_SHOWN_VALUE_BYTES);
}

static void set_tag(const struct record_change *c, const char *name, struct slice value)
{
    const struct tag *tag = record_find_tag(c->record, slice_of(name));
    struct buffer text = {0};

    if (tag && slice_equal(tag->value, value))
        return;
    say(c, tag ? MESSAGE_OF(MSG_CORRECTED_CHANGED, tag->name, shown(tag->value), shown(value))
               : MESSAGE_OF(MSG_CORRECTED_ADDED, name, shown(value)));
    if (!tag || slice_is(tag->name, name)) {
        edits_set_tag(c->edits, name, value);
        return;
    }
    /* "whiteelo" means the record's WhiteElo, which keeps its spelling. */
    tag_write(tag->name, value, &text);
    edits_replace(c->edits, tag->whole, buffer_slice(&text));
    c->edits->texts.failed |= text.failed;
    buffer_free(&text);
}

static void remove_tag(const struct record_change *c, const char *name)
{
    const struct tag *tag = record_find_tag(c->record, slice_of(name));

    if (tag)
        say(c, MESSAGE_OF(MSG_CORRECTED_REMOVED, tag->name, shown(tag->value)));
    edits_remove_tag(c->edits, name);
}

static bool spells(const struct reading *reading, struct slice text, struct outcome outcome)
{
    struct outcome spelled;

    return text.len && reading_parse_result(reading, text, &spelled) &&
           spelled.result == outcome.result && spelled.forfeit == outcome.forfeit;
}

static void set_closing_result(const struct record_change *c, struct outcome outcome)
{
    struct slice closing = c->record->closing_result;
    const char *spelling = reading_spell_result(c->reading, outcome.result);

    if (spells(c->reading, closing, outcome) ||
        spells(c->reading, closing, (struct outcome){outcome.result}))
        return;
    edits_set_closing_result(c->edits, slice_of(spelling));
    say(c, MESSAGE_OF(MSG_CORRECTED_CLOSING, spelling));
}

/* Adjudicating starts from RecordedResult, which would bring the mistyped result back. */
static void follow_result_tag(const struct correction *correction, const struct record_change *c,
                              struct slice value)
{
    static const char *const findings[] = {"RecordedResult", "Adjudication", "Forfeit"};
    struct outcome outcome;

    reading_parse_result(c->reading, value, &outcome);
    if (c->record->closing_result.len)
        set_closing_result(c, outcome);
    for (size_t i = 0; i < ARRAY_LEN(findings) && outcome.result != c->reading->recorded.result;
         i++)
        if (!correction_find_tag(correction, findings[i]))
            remove_tag(c, findings[i]);
}

static bool is_name_tag(const char *name)
{
    return slice_is_caseless(slice_of(name), "White") || slice_is_caseless(slice_of(name), "Black");
}

static struct slice after_aliases(const struct correction *correction, struct slice spelling)
{
    const char *name = alias_table_find(correction->aliases, name_trim(spelling));

    return name ? slice_of(name) : spelling;
}

static void change_tags(const struct correction *correction, const struct record_change *c)
{
    for (size_t i = 0; i < correction->tag_count; i++) {
        const char *name = correction->tags[i].name;
        struct slice value = slice_of(correction->tags[i].value);

        if (!value.data)
            remove_tag(c, name);
        else
            set_tag(c, name, is_name_tag(name) ? after_aliases(correction, value) : value);
        if (value.data && slice_is_caseless(slice_of(name), "Result"))
            follow_result_tag(correction, c, value);
    }
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        const char *name = colour_title(colour);
        struct slice spelling = record_tag(c->record, name);

        if (spelling.len && !correction_find_tag(correction, name))
            set_tag(c, name, after_aliases(correction, spelling));
    }
}

/* The result as the record has it now, in its own spelling. */
static struct slice present_result(const struct reading *reading)
{
    struct slice tagged = record_tag(reading->record, "Result");
    struct outcome outcome;
    bool is_read = reading_parse_result(reading, tagged, &outcome);
    enum result result = reading->recorded.result;

    if (reading->recorded.forfeit && !(is_read && outcome.forfeit) &&
        record_tag(reading->record, "Forfeit").len)
        return slice_of(
            result_name_forfeited(reading->black_scores_first ? result_reversed(result) : result));
    if (tagged.len && (is_read ? outcome.result : RESULT_NONE) == reading->recorded.result)
        return tagged;
    return slice_of(reading_spell_result(reading, reading->recorded.result));
}

/* The result before any ruling or adjudication. False if none is kept. */
static bool kept_result(const struct reading *reading, struct outcome *out)
{
    struct slice kept = record_tag(reading->record, "RecordedResult");

    return kept.len && reading_parse_result(reading, kept, out);
}

/* A ruling that gives way to another, as on appeal, stays on the record. */
static void keep_earlier_ruling(const struct record_change *c, struct slice ruling)
{
    struct slice earlier = record_tag(c->record, "EarlierRulings");
    struct buffer text = {0};

    buffer_add(&text, earlier);
    buffer_add_string(&text, earlier.len ? "; " : "");
    buffer_add(&text, present_result(c->reading));
    buffer_add_string(&text, ": ");
    buffer_add(&text, ruling);
    edits_set_tag(c->edits, "EarlierRulings", buffer_slice(&text));
    c->edits->texts.failed |= text.failed;
    buffer_free(&text);
}

/* PDN allows no forfeit in Result, so there it has a tag of its own. */
static void write_ruled_result(const struct record_change *c, struct outcome ruled)
{
    const struct reading *reading = c->reading;
    bool is_pdn = reading->game && reading->game->family == FAMILY_DRAUGHTS;
    struct slice forfeit = slice_of(result_name_forfeited(
        reading->black_scores_first ? result_reversed(ruled.result) : ruled.result));
    struct outcome tagged = {ruled.result, ruled.forfeit && !is_pdn}, kept;
    bool has_kept = kept_result(reading, &kept);

    if (has_kept && kept.result == ruled.result && kept.forfeit == ruled.forfeit)
        edits_remove_tag(c->edits, "RecordedResult");
    else if (!has_kept && (reading->recorded.result != ruled.result ||
                           reading->recorded.forfeit != ruled.forfeit))
        edits_set_tag(c->edits, "RecordedResult", present_result(reading));
    if (!spells(reading, record_tag(c->record, "Result"), tagged))
        set_tag(c, "Result",
                tagged.forfeit ? forfeit : slice_of(reading_spell_result(reading, ruled.result)));
    if (ruled.forfeit && is_pdn)
        set_tag(c, "Forfeit", forfeit);
    else if (!ruled.forfeit)
        remove_tag(c, "Forfeit");
    set_closing_result(c, ruled);
}

static bool write_ruling(const struct correction *correction, const struct record_change *c)
{
    struct outcome now = c->reading->recorded, ruled = correction->ruled, kept;
    struct slice earlier = slice_trim(record_tag(c->record, "Ruling"));

    if (ruled.result != RESULT_NONE) {
        write_ruled_result(c, ruled);
    } else if (now.result == RESULT_NONE) {
        message_set(c->said, MSG_RULING_LACKS_RESULT);
        return false;
    } else if (!earlier.len && kept_result(c->reading, &kept) && kept.result != RESULT_NONE) {
        message_set(c->said, MSG_RULING_OF_TWO_RESULTS, result_name(kept.result),
                    result_name(now.result));
        return false;
    }
    if (earlier.len && (!slice_equal(earlier, slice_trim(slice_of(correction->ruling))) ||
                        (ruled.result != RESULT_NONE &&
                         (ruled.result != now.result || ruled.forfeit != now.forfeit))))
        keep_earlier_ruling(c, earlier);
    set_tag(c, "Ruling", slice_of(correction->ruling));
    if (!message_is_empty(c->said))
        edits_set_tag(c->edits, "Adjudication", slice_of(reason_name(REASON_RULING)));
    return true;
}

/* The ruling's words would be taken for the grounds of the new result. */
static bool overrides_ruling(const struct correction *correction, const struct reading *reading)
{
    const struct tag_change *result = correction_find_tag(correction, "Result");

    return result && result->value && slice_trim(record_tag(reading->record, "Ruling")).len &&
           !correction_find_tag(correction, "Ruling") &&
           !slice_is(record_tag(reading->record, "Result"), result->value) &&
           !spells(reading, slice_of(result->value), reading->recorded);
}

static bool are_one_name(struct slice a, struct slice b)
{
    struct name_keys x = name_keys(a), y = name_keys(b);

    return !name_is_unknown(a) && names_alike(&x, &y);
}

bool correction_joins_players(const struct correction *correction, const struct record *record)
{
    struct slice was[COLOUR_COUNT], now[COLOUR_COUNT];

    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        const struct tag_change *change = correction_find_tag(correction, colour_title(colour));

        was[colour] = record_tag(record, colour_title(colour));
        now[colour] = after_aliases(correction, change ? slice_of(change->value) : was[colour]);
    }
    return (!slice_equal(was[WHITE], now[WHITE]) || !slice_equal(was[BLACK], now[BLACK])) &&
           are_one_name(now[WHITE], now[BLACK]) && !are_one_name(was[WHITE], was[BLACK]);
}

bool correction_apply(const struct correction *correction, const struct reading *reading,
                      struct edits *edits, struct message *said)
{
    const struct record_change change = {reading, reading->record, edits, said};

    message_clear(said);
    if (overrides_ruling(correction, reading)) {
        message_set(said, MSG_RESULT_OF_RULING, shown(record_tag(reading->record, "Ruling")));
        return false;
    }
    change_tags(correction, &change);
    return !correction->ruling || write_ruling(correction, &change);
}
