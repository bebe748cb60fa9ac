/* One player's place: what each round added to each tie-break, and what parts the neighbours. */
#include <stdlib.h>

#include "formats/render/standings/text.h"
#include "lib/players/lookup.h"
#include "lib/standings/tiebreak_breakdown.h"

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
    {"round", COLUMN_NUMBER, .title = "Round"},
    {"opponent", COLUMN_TEXT, .title = "Opponent"},
    {"colour", COLUMN_TEXT, .title = "Colour"},
    {"result", COLUMN_TEXT, .title = "Result"},
    {"points", COLUMN_NUMBER, .title = "Points"},
    {"opponent_points", COLUMN_NUMBER, .title = "Opponent's"},
};

struct place_explanation {
    const struct standings_report *report;
    const struct standings_table *table;
    int who;
    struct tiebreak_breakdown breakdown;
    int tiebreaks[TIEBREAK_MAX_COUNT]; /* those with a column */
    size_t tiebreak_count;
    char names[TIEBREAK_MAX_COUNT][COLUMN_NAME_SIZE];
};

static const struct tiebreak_list *list_of(const struct place_explanation *e)
{
    return &e->table->ranking->rules.tiebreaks;
}

static void add_value(struct buffer *out, const struct place_explanation *e, int tiebreak, int who)
{
    int64_t value = ranking_value(e->table->ranking, tiebreak, who);

    if (value != TIEBREAK_UNDEFINED)
        buffer_add_decimal(out, value, TIEBREAK_DECIMALS);
    else
        buffer_add_string(out, "none");
}

/* Says what stands in for the opponent's score, and where another tie-break takes another. */
static void add_stand_ins(struct buffer *out, const struct place_explanation *e, size_t result)
{
    const struct tiebreak_part *first = NULL;

    for (size_t i = 0; i < e->tiebreak_count; i++) {
        const struct tiebreak_part *part =
            tiebreak_breakdown_part(&e->breakdown, e->tiebreaks[i], result);

        if (!part || part->basis == BASIS_ACTUAL)
            continue;
        if (!first)
            buffer_printf(
                out, part->basis == BASIS_DUMMY ? "dummy opponent with %s" : "score adjusted to %s",
                event_points_text(part->score).text);
        else if (part->score != first->score)
            buffer_printf(out, ", %s in %s", event_points_text(part->score).text,
                          e->names[e->tiebreaks[i]]);
        first = first ? first : part;
    }
}

static void add_note(struct buffer *out, const struct place_explanation *e, size_t result)
{
    size_t start = out->len;

    add_stand_ins(out, e, result);

    const char *lead = out->len > start ? "; cut from " : "cut from ";
    for (size_t i = 0; i < e->tiebreak_count; i++) {
        const struct tiebreak_part *part =
            tiebreak_breakdown_part(&e->breakdown, e->tiebreaks[i], result);

        if (part && part->cut) {
            buffer_printf(out, "%s%s", lead, e->names[e->tiebreaks[i]]);
            lead = ", ";
        }
    }
}

static void fill_row(const struct place_explanation *e, size_t index, struct row *row)
{
    const struct round_result *o = &standings_row(e->table, e->who)->results[index];

    if (o->round)
        row_int(row, ROUND, o->round);
    if (o->opponent != NOBODY) {
        const struct crosstable_row *opponent = standings_row(e->table, o->opponent);

        row_string(row, OPPONENT, opponent->name);
        row_string(row, OPPONENT_POINTS, event_points_text(opponent->points).text);
    }
    if (o->seat != SEAT_NONE)
        row_string(row, COLOUR, colour_name(o->seat == SEAT_WHITE ? WHITE : BLACK));
    row_string(row, RESULT, entry_kind_name(o->kind));
    row_string(row, POINTS, event_points_text(o->points).text);
    for (size_t i = 0; i < e->tiebreak_count; i++) {
        const struct tiebreak_part *part =
            tiebreak_breakdown_part(&e->breakdown, e->tiebreaks[i], index);

        if (part)
            row_decimal(row, FIXED_COLUMNS + i, part->value, TIEBREAK_DECIMALS);
    }
    add_note(row_cell(row, FIXED_COLUMNS + e->tiebreak_count), e, index);
}

static void fill_total(const struct place_explanation *e, struct row *row)
{
    const struct crosstable_row *c = standings_row(e->table, e->who);

    row_style(row, TEXT_STRONG);
    row_string(row, RESULT, "in all");
    row_string(row, POINTS, event_points_text(c->points).text);
    for (size_t i = 0; i < e->tiebreak_count; i++)
        add_value(row_cell(row, FIXED_COLUMNS + i), e, e->tiebreaks[i], e->who);
    if (c->bonus)
        buffer_printf(row_cell(row, FIXED_COLUMNS + e->tiebreak_count), "with a %s of %s",
                      c->bonus > 0 ? "bonus" : "penalty", event_points_text(llabs(c->bonus)).text);
}

static bool add_table(const struct place_explanation *e, struct buffer *out, struct finding *why)
{
    struct column columns[FIXED_COLUMNS + TIEBREAK_MAX_COUNT + 1];
    struct table_layout layout = {e->report->format, e->report->colour, columns,
                                  FIXED_COLUMNS,     e->report->fields, .hides_empty = true};
    struct buffer lines = {0};

    memcpy(columns, fixed_columns, sizeof(fixed_columns));
    for (size_t i = 0; i < e->tiebreak_count; i++)
        columns[layout.column_count++] = (struct column){e->names[e->tiebreaks[i]], COLUMN_NUMBER};
    columns[layout.column_count++] = (struct column){"note", COLUMN_TEXT, .title = "Note"};

    struct table *table = table_new(&layout, why);
    if (!table)
        return false;

    struct row *row = row_new(table);
    for (size_t i = 0; row && i < standings_row(e->table, e->who)->result_count; i++) {
        fill_row(e, i, row);
        row_end(row, &lines);
    }
    if (row && layout.format == FORMAT_TEXT) {
        fill_total(e, row);
        row_end(row, &lines);
    }
    table_feed(table, buffer_slice(&lines), out);
    table_finish(table, out);
    out->failed |= !row || lines.failed;
    buffer_free(&lines);
    row_free(row);
    table_free(table);
    return true;
}

static void add_criterion(struct buffer *line, const struct place_explanation *e, int tiebreak)
{
    bool points = strcmp(list_of(e)->items[tiebreak].label, "PTS") == 0;

    buffer_add_string(line, points ? "points" : e->names[tiebreak]);
}

/* `decider` is the first tie-break that tells the player from `other`. */
static void compare(const struct place_explanation *e, const char *relation, int other, int decider,
                    struct captions *captions)
{
    struct buffer *line = &captions->line;

    buffer_printf(line, "%s %s", decider == RANKING_LEVEL ? "Level with" : relation,
                  standings_row(e->table, other)->name);
    if (decider == RANKING_LEVEL) {
        buffer_add_string(line, " on everything");
    } else {
        buffer_add_string(line, " on ");
        add_criterion(line, e, decider);
        buffer_add_string(line, tiebreak_is_place(&list_of(e)->items[decider]) ? ": place " : ": ");
        add_value(line, e, decider, e->who);
        buffer_add_string(line, " against ");
        add_value(line, e, decider, other);
    }
    for (int i = 0; i < decider; i++) {
        buffer_add_string(line, i ? ", " : "; level on ");
        add_criterion(line, e, i);
    }
    captions_end_line(captions, CAPTION_SUMMARY);
}

static void add_neighbours(const struct place_explanation *e, int position,
                           struct captions *captions)
{
    const struct ranking *ranking = e->table->ranking;
    const struct placing *own = &ranking->placings[position];

    if (position > 0)
        compare(e, "Behind", own[-1].who, own[-1].decided_by, captions);
    if (position + 1 < ranking->count)
        compare(e, "Ahead of", own[1].who, own->decided_by, captions);
}

static void add_legend(const struct place_explanation *e, struct captions *captions)
{
    for (size_t i = 0; i < e->tiebreak_count; i++) {
        const struct tiebreak *t = &list_of(e)->items[e->tiebreaks[i]];

        buffer_printf(&captions->line, "%s: ", e->names[e->tiebreaks[i]]);
        caption_add_tiebreak(&captions->line, t);
        if (t->kind == TIEBREAK_ENCOUNTER || t->kind == TIEBREAK_EXTENDED_ENCOUNTER)
            buffer_add_string(&captions->line, ", from the points made against them");
        captions_end_line(captions, CAPTION_LEGEND);
    }
}

static void add_merit(const struct place_explanation *e, struct captions *captions)
{
    const struct rating_and_norms *achieved = &e->table->achievements[e->who];
    const struct rating_report *r = &achieved->rating;
    struct buffer *line = &captions->line;

    buffer_add_string(line, "By FIDE's rules for standard chess");
    captions_end_line(captions, CAPTION_HEADING);
    style_add_count(line, (size_t)r->games, "rated game", "rated games");
    if (r->games)
        buffer_printf(line, ", performance %d", r->performance);
    if (r->k)
        buffer_printf(line, ", rating %+d to %d with K = %d", r->change, r->new_rating, r->k);
    else if (r->new_rating)
        buffer_printf(line, ", first rating %d", r->new_rating);
    captions_end_line(captions, CAPTION_ITEM);
    for (const struct norm *norm = achieved->norms; norm < achieved->norms + NORM_TITLES; norm++) {
        if (norm->verdict != NORM_NOT_SOUGHT)
            buffer_printf(line, "%s norm: %s", player_title_name(norm->title),
                          norm_verdict_text(norm->verdict));
        if (norm->verdict > NORM_TOO_FEW_GAMES)
            buffer_printf(line, " (%d games, opponents %d, performance %d)", norm->games,
                          norm->mean_rating, norm->performance);
        captions_end_line(captions, CAPTION_ITEM);
    }
}

static bool add_text(const struct place_explanation *e, struct buffer *out, struct finding *why)
{
    const struct ranking *ranking = e->table->ranking;
    int position = ranking_position(ranking, e->who);
    struct text_report text = {out, e->report->colour};
    struct captions captions = text_captions(&text);

    buffer_printf(&captions.line, "%s: ", standings_row(e->table, e->who)->name);
    if (position == NOBODY)
        buffer_add_string(&captions.line, "taken out of the table");
    else
        buffer_printf(&captions.line, "rank %d of %d", ranking->placings[position].rank,
                      ranking->count);
    captions_end_line(&captions, CAPTION_TITLE);
    caption_add_event(&captions.line, e->table->section);
    captions_end_line(&captions, CAPTION_SUBTITLE);
    buffer_add_char(out, '\n');

    bool added = add_table(e, out, why);
    add_legend(e, &captions);
    if (e->table->achievements)
        add_merit(e, &captions);
    if (position != NOBODY)
        add_neighbours(e, position, &captions);
    out->failed |= captions.line.failed;
    buffer_free(&captions.line);
    return added;
}

static bool explain(const struct standings_report *report, const struct standings_table *table,
                    int who, struct buffer *out, struct finding *why)
{
    struct place_explanation e = {report, table, who};
    const struct tiebreak_list *list = list_of(&e);
    bool done =
        tiebreak_breakdown_init(&e.breakdown, table->ranking, who) || finding_out_of_memory(why);

    for (int i = 0; i < list->count; i++) {
        columns_tiebreak_name(list, i, e.names[i]);
        if (strcmp(list->items[i].label, "PTS") != 0 && !table->ranking->dropped[i])
            e.tiebreaks[e.tiebreak_count++] = i;
    }
    done = done && (report->format == FORMAT_TEXT ? add_text : add_table)(&e, out, why);
    tiebreak_breakdown_free(&e.breakdown);
    return done;
}

/* The index of the contestant whom `name` means, or NOBODY. */
static int find(const struct crosstable *crosstable, struct slice name, struct finding *why)
{
    struct player *players = calloc((size_t)crosstable->count + 1, sizeof(*players));

    if (!players) {
        finding_out_of_memory(why);
        return NOBODY;
    }
    for (int who = 0; who < crosstable->count; who++) {
        const struct crosstable_row *c = &crosstable->rows[who];

        players[who] = (struct player){
            .number = c->number, .name = c->name, .id = c->player ? c->player->id : ""};
    }

    const struct player *found = lookup_one(players, (size_t)crosstable->count, name, why);
    int who = found ? (int)(found - players) : NOBODY;
    free(players);
    return who;
}

bool standings_explain(const struct standings_report *report, struct slice name, struct buffer *out,
                       struct finding *why)
{
    const struct standings *all = report->standings;
    bool found = false;

    for (const struct standings_table *t = all->tables; t < all->tables + all->count; t++) {
        if (!t->owns_ranking)
            continue;

        int who = find(t->ranking->crosstable, name, why);
        if (who == NOBODY ? why->code != FINDING_UNKNOWN_PLAYER
                          : !explain(report, t, who, out, why))
            return false;
        found |= who != NOBODY;
    }
    return found;
}
