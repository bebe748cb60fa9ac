/*
 * Why a player or team has their place: what each round added to each tie-break, and what decides
 * between them and those next to them in the table.
 */
#include <stdlib.h>

#include "formats/render/standings/captions.h"
#include "formats/render/standings/explain_norms.h"
#include "lib/base/points.h"
#include "lib/standings/find_row.h"
#include "lib/standings/tiebreak_breakdown.h"

MESSAGE(MSG_PLACE_RANK, "{name}: rank {rank} of {count}");
MESSAGE(MSG_PLACE_NONE, "{name}: taken out of the table");

MESSAGE(MSG_PLACE_ROUND_HEADING, "Round");
MESSAGE(MSG_PLACE_OPPONENT_HEADING, "Opponent");
MESSAGE(MSG_PLACE_COLOUR_HEADING, "Colour");
MESSAGE(MSG_PLACE_RESULT_HEADING, "Result");
MESSAGE(MSG_PLACE_POINTS_HEADING, "Points");
MESSAGE(MSG_PLACE_OPPONENT_POINTS_HEADING, "Opponent's");
MESSAGE(MSG_PLACE_NOTE_HEADING, "Note");

MESSAGE(MSG_PLACE_DUMMY_SCORE, "dummy opponent with {score}");
MESSAGE(MSG_PLACE_ADJUSTED_SCORE, "score adjusted to {score}");
MESSAGE(MSG_PLACE_OTHER_SCORE, ", {score} in {tiebreak}");
MESSAGE(MSG_PLACE_CUT, "cut from {tiebreak}");
MESSAGE(MSG_PLACE_ALSO_CUT, "; cut from {tiebreak}");
MESSAGE(MSG_PLACE_TOTAL, "in all");
MESSAGE(MSG_PLACE_BONUS, "with a bonus of {points}");
MESSAGE(MSG_PLACE_PENALTY, "with a penalty of {points}");
MESSAGE(MSG_PLACE_NO_VALUE, "none");
MESSAGE(MSG_PLACE_ENCOUNTER_LEGEND, ", from the points made against them");

MESSAGE(MSG_PLACE_LEVEL, "Level with {name} on everything");
MESSAGE(MSG_PLACE_BEHIND, "Behind {name} on {criterion}: {values}");
MESSAGE(MSG_PLACE_AHEAD, "Ahead of {name} on {criterion}: {values}");
MESSAGE(MSG_PLACE_BEHIND_BY_PLAY_OFF, "Behind {name} after the play-off");
MESSAGE(MSG_PLACE_AHEAD_BY_PLAY_OFF, "Ahead of {name} after the play-off");
MESSAGE(MSG_PLACE_VALUES, "{own} against {other}");
MESSAGE(MSG_PLACE_PLACES, "place {own} against {other}");
MESSAGE(MSG_PLACE_LEVEL_ON, "; level on {criterion}");
MESSAGE(MSG_PLACE_ON_POINTS, "points");

MESSAGE(MSG_PLACE_RATING_HEADING, "By FIDE's rules for standard chess");
PLURAL_MESSAGE(MSG_PLACE_RATED_GAMES, "{count} rated game", "{count:,} rated games");
MESSAGE(MSG_PLACE_PERFORMANCE, "performance {performance}");
MESSAGE(MSG_PLACE_RATING_CHANGE, "rating {sign}{change} to {rating} with K = {k}");
MESSAGE(MSG_PLACE_FIRST_RATING, "first rating {rating}");

/* The tie-breaks' columns stand between these and the note. */
enum {
    ROUND,
    OPPONENT,
    COLOUR,
    RESULT,
    POINTS,
    OPPONENT_POINTS,
    FIXED_COLUMNS,
};

static const struct column fixed_columns[FIXED_COLUMNS] = {
    {"round", COLUMN_NUMBER, .heading = MSG_PLACE_ROUND_HEADING},
    {"opponent", COLUMN_TEXT, .heading = MSG_PLACE_OPPONENT_HEADING},
    {"colour", COLUMN_TEXT, .heading = MSG_PLACE_COLOUR_HEADING},
    {"result", COLUMN_TEXT, .heading = MSG_PLACE_RESULT_HEADING},
    {"points", COLUMN_NUMBER, .heading = MSG_PLACE_POINTS_HEADING},
    {"opponent_points", COLUMN_NUMBER, .heading = MSG_PLACE_OPPONENT_POINTS_HEADING},
};

struct place_explanation {
    const struct standings_report *report;
    struct document *document;
    const struct standings_table *table;
    int who;
    struct tiebreak_breakdown breakdown;
    int tiebreaks[TIEBREAK_MAX_COUNT]; /* those with a column */
    size_t tiebreak_count;
    char names[TIEBREAK_MAX_COUNT][COLUMN_NAME_SIZE];
};

static const struct tiebreak *tiebreak_at(const struct place_explanation *e, int index)
{
    return &e->table->ranking->rules.tiebreaks.items[index];
}

static bool is_points(const struct tiebreak *tiebreak)
{
    return strcmp(tiebreak->label, "PTS") == 0;
}

static struct argument points_argument(event_points points)
{
    return DECIMAL(points, POINTS_DECIMALS);
}

static struct argument value_argument(const struct place_explanation *e, int tiebreak, int who)
{
    int64_t value = ranking_value(e->table->ranking, tiebreak, who);

    return value == TIEBREAK_UNDEFINED ? argument_code(MSG_PLACE_NO_VALUE)
                                       : DECIMAL(value, TIEBREAK_DECIMALS);
}

/* Says what stands in for the opponent's score, and where another tie-break takes another. */
static void note_substituted_scores(const struct place_explanation *e, size_t result,
                                    struct buffer *out)
{
    const struct catalogue *catalogue = e->report->catalogue;
    const struct tiebreak_part *first = NULL;

    for (size_t i = 0; i < e->tiebreak_count; i++) {
        const struct tiebreak_part *part =
            tiebreak_breakdown_part(&e->breakdown, e->tiebreaks[i], result);

        if (!part || part->basis == BASIS_ACTUAL)
            continue;
        if (!first && part->basis == BASIS_DUMMY)
            message_write(out, catalogue, MSG_PLACE_DUMMY_SCORE, points_argument(part->score));
        else if (!first)
            message_write(out, catalogue, MSG_PLACE_ADJUSTED_SCORE, points_argument(part->score));
        else if (part->score != first->score)
            message_write(out, catalogue, MSG_PLACE_OTHER_SCORE, points_argument(part->score),
                          e->names[e->tiebreaks[i]]);
        first = first ? first : part;
    }
}

static void write_note(const struct place_explanation *e, size_t result, struct buffer *out)
{
    size_t start = out->len;

    note_substituted_scores(e, result, out);

    const struct message_code *clause = out->len > start ? MSG_PLACE_ALSO_CUT : MSG_PLACE_CUT;
    for (size_t i = 0; i < e->tiebreak_count; i++) {
        const struct tiebreak_part *part =
            tiebreak_breakdown_part(&e->breakdown, e->tiebreaks[i], result);

        if (part && part->cut) {
            message_write(out, e->report->catalogue, clause, e->names[e->tiebreaks[i]]);
            clause = message_list_code(LIST_COMMAS, 1, 2);
        }
    }
}

static void fill_row(const struct place_explanation *e, size_t index, struct row *row)
{
    const struct round_result *result = &standings_row(e->table, e->who)->results[index];
    const struct catalogue *words = columns_catalogue(e->report);

    if (result->round)
        row_int(row, ROUND, result->round);
    if (result->opponent != NOBODY) {
        const struct crosstable_row *opponent = standings_row(e->table, result->opponent);

        row_string(row, OPPONENT, opponent->name);
        row_decimal(row, OPPONENT_POINTS, opponent->points, POINTS_DECIMALS);
    }
    if (result->seat != SEAT_NONE)
        message_write(row_cell(row, COLOUR), words,
                      colour_adjective(result->seat == SEAT_WHITE ? WHITE : BLACK));
    message_write(row_cell(row, RESULT), words, entry_kind_name(result->kind));
    row_decimal(row, POINTS, result->points, POINTS_DECIMALS);
    for (size_t i = 0; i < e->tiebreak_count; i++) {
        const struct tiebreak_part *part =
            tiebreak_breakdown_part(&e->breakdown, e->tiebreaks[i], index);

        if (part)
            row_decimal(row, FIXED_COLUMNS + i, part->value, TIEBREAK_DECIMALS);
    }
    write_note(e, index, row_cell(row, FIXED_COLUMNS + e->tiebreak_count));
}

static void fill_total(const struct place_explanation *e, struct row *row)
{
    const struct crosstable_row *own = standings_row(e->table, e->who);
    size_t note = FIXED_COLUMNS + e->tiebreak_count;

    row_style(row, TEXT_STRONG);
    row_message(row, RESULT, MSG_PLACE_TOTAL);
    row_decimal(row, POINTS, own->points, POINTS_DECIMALS);
    for (size_t i = 0; i < e->tiebreak_count; i++)
        row_message(row, FIXED_COLUMNS + i, MSG_VERBATIM,
                    value_argument(e, e->tiebreaks[i], e->who));
    if (own->bonus > 0)
        row_message(row, note, MSG_PLACE_BONUS, points_argument(own->bonus));
    else if (own->bonus < 0)
        row_message(row, note, MSG_PLACE_PENALTY, points_argument(-own->bonus));
}

static bool add_table(const struct place_explanation *e, struct finding *why)
{
    struct column columns[FIXED_COLUMNS + TIEBREAK_MAX_COUNT + 1] = {0};
    struct table_layout layout = document_table_layout(e->document, columns, FIXED_COLUMNS);
    struct buffer *out = e->document->out;

    memcpy(columns, fixed_columns, sizeof(fixed_columns));
    for (size_t i = 0; i < e->tiebreak_count; i++)
        columns[layout.column_count++] = (struct column){e->names[e->tiebreaks[i]], COLUMN_NUMBER};
    columns[layout.column_count++] = (struct column){"note", .heading = MSG_PLACE_NOTE_HEADING};
    layout.fields = e->report->fields;
    layout.hides_empty = true;

    struct table *table = table_new(&layout, why);
    if (!table)
        return false;

    struct row *row = row_new(table);
    for (size_t i = 0; row && i < standings_row(e->table, e->who)->result_count; i++) {
        fill_row(e, i, row);
        table_add_row(table, row, out);
    }
    if (row && columns_is_for_people(e->report)) {
        fill_total(e, row);
        table_add_row(table, row, out);
    }
    table_finish(table, out);
    out->failed |= !row;
    row_free(row);
    table_free(table);
    return true;
}

static struct argument criterion_argument(const struct place_explanation *e, int tiebreak)
{
    return is_points(tiebreak_at(e, tiebreak)) ? argument_code(MSG_PLACE_ON_POINTS)
                                               : argument_string(e->names[tiebreak]);
}

/* `decider` is the first tie-break in which the two differ. */
static void compare(const struct place_explanation *e, bool is_ahead, int other, int decider)
{
    const char *name = standings_row(e->table, other)->name;

    if (decider == RANKING_LEVEL) {
        document_add_caption(e->document, CAPTION_SUMMARY, MSG_PLACE_LEVEL, name);
        return;
    }

    if (decider == RANKING_PLAY_OFF) {
        document_add_caption(e->document, CAPTION_SUMMARY,
                             is_ahead ? MSG_PLACE_AHEAD_BY_PLAY_OFF : MSG_PLACE_BEHIND_BY_PLAY_OFF,
                             name);
        return;
    }

    const struct message_code *values =
        tiebreak_is_place(tiebreak_at(e, decider)) ? MSG_PLACE_PLACES : MSG_PLACE_VALUES;
    document_append(
        e->document, is_ahead ? MSG_PLACE_AHEAD : MSG_PLACE_BEHIND, name,
        criterion_argument(e, decider),
        MESSAGE_OF(values, value_argument(e, decider, e->who), value_argument(e, decider, other)));
    if (decider > 0)
        document_append(e->document, MSG_PLACE_LEVEL_ON, criterion_argument(e, 0));
    for (int i = 1; i < decider; i++)
        document_append_item(e->document, MSG_VERBATIM, criterion_argument(e, i));
    document_end_caption(e->document, CAPTION_SUMMARY);
}

static void add_neighbours(const struct place_explanation *e, int position)
{
    const struct ranking *ranking = e->table->ranking;
    const struct placing *own = &ranking->placings[position];

    if (position > 0)
        compare(e, false, own[-1].who, own[-1].decided_by);
    if (position + 1 < ranking->count)
        compare(e, true, own[1].who, own->decided_by);
}

static void add_legend(const struct place_explanation *e)
{
    for (size_t i = 0; i < e->tiebreak_count; i++) {
        const struct tiebreak *tiebreak = tiebreak_at(e, e->tiebreaks[i]);

        captions_append_tiebreak(e->document, e->names[e->tiebreaks[i]], tiebreak);
        if (tiebreak->kind == TIEBREAK_ENCOUNTER || tiebreak->kind == TIEBREAK_EXTENDED_ENCOUNTER)
            document_append(e->document, MSG_PLACE_ENCOUNTER_LEGEND);
        document_end_caption(e->document, CAPTION_LEGEND);
    }
}

static void add_rating(struct document *document, const struct rating_report *rating)
{
    document_append_item(document, MSG_PLACE_RATED_GAMES, rating->games);
    if (rating->games)
        document_append_item(document, MSG_PLACE_PERFORMANCE, rating->performance);
    if (rating->k)
        document_append_item(document, MSG_PLACE_RATING_CHANGE, rating->change < 0 ? "-" : "+",
                             abs(rating->change), rating->new_rating, rating->k);
    else if (rating->new_rating)
        document_append_item(document, MSG_PLACE_FIRST_RATING, rating->new_rating);
    document_end_caption(document, CAPTION_ITEM);
}

static void add_rating_and_norms(const struct place_explanation *e)
{
    const struct rating_and_norms *achieved = &e->table->achievements[e->who];

    document_add_caption(e->document, CAPTION_HEADING, MSG_PLACE_RATING_HEADING);
    add_rating(e->document, &achieved->rating);
    if (achieved->norms)
        explain_norms(e->document, e->table, e->who);
}

static bool add_explanation(const struct place_explanation *e, struct finding *why)
{
    const struct ranking *ranking = e->table->ranking;
    const char *name = standings_row(e->table, e->who)->name;
    int position = ranking_position(ranking, e->who);
    struct document *document = e->document;

    if (position == NOBODY)
        document_add_caption(document, CAPTION_TITLE, MSG_PLACE_NONE, name);
    else
        document_add_caption(document, CAPTION_TITLE, MSG_PLACE_RANK, name,
                             ranking->placings[position].rank, ranking->count);
    captions_write_event(e->table->section, document->catalogue, &document->caption);
    document_end_caption(document, CAPTION_SUBTITLE);
    if (!add_table(e, why))
        return false;
    add_legend(e);
    if (e->table->achievements)
        add_rating_and_norms(e);
    if (position != NOBODY)
        add_neighbours(e, position);
    return true;
}

/* The first four members of `e` are set. */
static bool explain(struct place_explanation *e, struct finding *why)
{
    const struct ranking *ranking = e->table->ranking;
    const struct tiebreak_list *list = &ranking->rules.tiebreaks;
    bool done =
        tiebreak_breakdown_init(&e->breakdown, ranking, e->who) || finding_out_of_memory(why);

    for (int i = 0; i < list->count; i++) {
        columns_tiebreak_name(list, i, e->names[i]);
        if (!is_points(&list->items[i]) && !ranking->dropped[i])
            e->tiebreaks[e->tiebreak_count++] = i;
    }
    done = done && add_explanation(e, why);
    tiebreak_breakdown_free(&e->breakdown);
    return done;
}

static bool explain_in_every_table(const struct standings_report *report, struct document *document,
                                   struct slice name, struct finding *why)
{
    const struct standings *all = report->standings;
    bool found = false;

    for (const struct standings_table *t = all->tables; t < all->tables + all->count; t++) {
        if (!t->owns_ranking)
            continue;

        int who = crosstable_find_row(t->ranking->crosstable, name, why);
        if (who == NOBODY ? why->code != FINDING_UNKNOWN_PLAYER
                          : !explain(&(struct place_explanation){report, document, t, who}, why))
            return false;
        found |= who != NOBODY;
    }
    return found;
}

bool standings_explain(const struct standings_report *report, struct slice name, struct buffer *out,
                       struct finding *why)
{
    struct document document = {report->format, report->catalogue, report->colour, out};

    document_begin(&document);

    bool explained = explain_in_every_table(report, &document, name, why);
    return document_end(&document, explained ? why : NULL) && explained;
}
