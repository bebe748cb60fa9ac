#include "cmd/service/event/record_report.h"

#include "cmd/service/record/record_key.h"
#include "lib/players/name.h"

enum {
    MAX_BOARD = 9999,
    TEXT_COUNT = 16,
};

static const struct player_tags {
    const char *name, *id, *draughts_id, *title, *federation, *country, *team, *elo, *rating;
} player_tags[COLOUR_COUNT] = {
    {"White", "WhiteFideId", "WhiteFmjdId", "WhiteTitle", "WhiteFed", "WhiteCountry", "WhiteTeam",
     "WhiteElo", "WhiteRating"},
    {"Black", "BlackFideId", "BlackFmjdId", "BlackTitle", "BlackFed", "BlackCountry", "BlackTeam",
     "BlackElo", "BlackRating"},
};

static struct slice either_tag(const struct record *record, const char *name, const char *other)
{
    struct slice value = record_tag(record, name);

    return name_is_unknown(value) ? record_tag(record, other) : value;
}

static int number_or_none(struct slice text, int max)
{
    int64_t number;

    return slice_to_int(slice_trim(text), 0, max, &number) ? (int)number : 0;
}

static struct reported_player read_player(const struct record *record, enum colour colour)
{
    const struct player_tags *tags = &player_tags[colour];

    return (struct reported_player){
        .name = record_tag(record, tags->name),
        .id = either_tag(record, tags->id, tags->draughts_id),
        .title = record_tag(record, tags->title),
        .federation = either_tag(record, tags->federation, tags->country),
        .team = record_tag(record, tags->team),
        .rating = number_or_none(either_tag(record, tags->elo, tags->rating), EVENT_MAX_RATING),
    };
}

static struct scoring read_scoring(const struct reading *reading, const struct rules_request *rules)
{
    struct slice tag = record_tag(reading->record, "Rules");
    struct scoring scoring =
        scoring_of_rules(reading->game ? reading->game : game_default(), reading->rules);

    if (record_kind_evidence(reading) == KIND_EVIDENCE_ASSUMED)
        scoring_assume_kind(&scoring, rules, tag);
    return scoring;
}

static struct game_report record_report(const struct reading *reading,
                                        const struct rules_request *rules, const char *section)
{
    const struct record *record = reading->record;

    return (struct game_report){
        .players = {read_player(record, WHITE), read_player(record, BLACK)},
        .event = record_tag(record, "Event"),
        .site = record_tag(record, "Site"),
        .date = record_tag(record, "Date"),
        .event_date = record_tag(record, "EventDate"),
        .round = record_tag(record, "Round"),
        .section = section ? record_tag(record, section) : (struct slice){0},
        .board = number_or_none(record_tag(record, "Board"), MAX_BOARD),
        .plies = (int)reading->line.count,
        .outcome = reading_outcome(reading),
        .unsound = record_is_unsound(reading),
        .has_match_score = result_is_match_score(record_tag(record, "Result")),
        .scoring = read_scoring(reading, rules),
        .kind = record_kind_evidence(reading),
        .source = REPORT_RECORD,
    };
}

static void list_texts(struct game_report *report, struct slice *texts[TEXT_COUNT])
{
    struct reported_player *w = &report->players[WHITE], *b = &report->players[BLACK];
    struct slice *const all[TEXT_COUNT] = {
        &w->name,       &w->id,         &w->title,        &w->federation,
        &w->team,       &b->name,       &b->id,           &b->title,
        &b->federation, &b->team,       &report->event,   &report->site,
        &report->date,  &report->round, &report->section, &report->event_date,
    };

    memcpy(texts, all, sizeof(all));
}

void record_report_pack(const struct reading *reading, const struct rules_request *rules,
                        const char *section, struct buffer *out)
{
    struct game_report report = record_report(reading, rules, section);
    struct slice *texts[TEXT_COUNT];

    list_texts(&report, texts);
    buffer_add(out, (struct slice){(const char *)&report, sizeof(report)});
    for (size_t i = 0; i < TEXT_COUNT; i++)
        buffer_add(out, *texts[i]);
    /* Games without a round are never duplicates. A broadcast has the round in its Event tag. */
    if (round_label_parse(report.round).number || slice_starts(report.event, "Round ") ||
        record_tag(reading->record, "MicroMatch").len ||
        record_tag(reading->record, "MatchGame").len ||
        record_tag(reading->record, "MatchStage").len)
        record_key_write(reading, out);
}

struct game_report record_report_unpack(struct slice packed)
{
    struct game_report report;
    struct slice *texts[TEXT_COUNT];

    memcpy(&report, packed.data, sizeof(report));
    packed = slice_drop(packed, sizeof(report));
    list_texts(&report, texts);
    for (size_t i = 0; i < TEXT_COUNT; i++) {
        *texts[i] = slice_take(packed, texts[i]->len);
        packed = slice_drop(packed, texts[i]->len);
    }
    report.key = packed;
    return report;
}
