/* The title over a table and the legend under it. */
#include "formats/render/standings/captions.h"

void captions_end_line(struct captions *captions, enum caption_kind kind)
{
    if (captions->line.len)
        captions->take(captions->context, kind, buffer_slice(&captions->line));
    buffer_clear(&captions->line);
}

static struct buffer *next_part(struct buffer *line, const char *separator)
{
    if (line->len)
        buffer_add_string(line, separator);
    return line;
}

void caption_add_event(struct buffer *out, const struct section *section)
{
    bool both = *section->name && *section->section && strcmp(section->name, section->section) != 0;

    if (both)
        buffer_printf(out, "%s: %s", section->name, section->section);
    else if (*section->name || *section->section)
        buffer_add_string(out, *section->name ? section->name : section->section);
    else
        buffer_add_string(out, "Standings");
}

static void add_progress(struct buffer *line, const struct standings_table *table)
{
    const struct crosstable *crosstable = table->ranking->crosstable;
    const struct event *event = table->section->event;

    if (!table->section->is_one_event)
        return;
    if (event && event->system == SYSTEM_KNOCKOUT)
        buffer_add_string(next_part(line, " · "), "knockout");
    else if (table->kind != STANDING_CLUBS && crosstable->round_robin)
        buffer_add_string(next_part(line, " · "), "round robin");
    crosstable = table->section->crosstable;
    if (crosstable->rounds == 0)
        buffer_add_string(next_part(line, " · "), "before round 1");
    else if (crosstable->rounds < crosstable->planned_rounds)
        buffer_printf(next_part(line, " · "), "after round %d of %d", crosstable->rounds,
                      crosstable->planned_rounds);
    else
        buffer_printf(next_part(line, " · "), "after round %d", crosstable->rounds);
}

void caption_above(const struct standings_table *table, struct captions *captions)
{
    const struct scoring *scoring = &table->section->scoring;
    struct buffer *line = &captions->line;

    caption_add_event(line, table->section);
    if (table->kind == STANDING_TEAMS)
        buffer_add_string(line, " – teams");
    else if (table->kind == STANDING_CLUBS)
        buffer_printf(line, " – clubs by their best %d", table->ranking->crosstable->board_count);
    else if (*table->category)
        buffer_printf(line, " – %s", table->category);
    captions_end_line(captions, CAPTION_TITLE);

    buffer_add_string(line, scoring->game->title);
    if (*scoring->rules)
        buffer_printf(line, ", %s rules", scoring->rules);
    buffer_add_string(line, " · points ");
    columns_add_scoring(line, scoring);
    add_progress(line, table);
    if (line->len)
        line->data[0] = ascii_upper(line->data[0]);
    captions_end_line(captions, CAPTION_SUBTITLE);
}

void caption_add_tiebreak(struct buffer *out, const struct tiebreak *t)
{
    bool by_round = t->kind == TIEBREAK_PROGRESSIVE;

    buffer_add_string(out, t->title);
    if (t->cut_low == 1)
        buffer_add_string(out, by_round ? " without the first round" : " without the lowest");
    else if (t->cut_low)
        buffer_printf(out, by_round ? " without the first %d rounds" : " without the %d lowest",
                      t->cut_low);
    if (t->cut_high)
        buffer_add_string(out, " and highest");
    if (t->forfeits_played)
        buffer_add_string(out, ", with forfeits as games");
    if (tiebreak_is_place(t))
        buffer_add_string(out, " (place among the tied)");
}

/* Whether the edition makes a difference to it. */
static bool counts_unplayed_rounds(const struct tiebreak *t, const struct crosstable *crosstable)
{
    return !t->plain && !crosstable->round_robin && crosstable->rounds &&
           (t->kind == TIEBREAK_BUCHHOLZ || t->kind == TIEBREAK_MEAN_BUCHHOLZ ||
            t->kind == TIEBREAK_SONNEBORN_BERGER || t->kind == TIEBREAK_SCHEDULE_STRENGTH);
}

static const char *edition_words(enum tiebreak_edition edition)
{
    static const char *const words[] = {
        [EDITION_2026] = "by FIDE's rules of March 2026",
        [EDITION_2024] = "by FIDE's rules of August 2024",
        [EDITION_2009] = "as games against a virtual opponent",
        [EDITION_PLAIN] = "with plain scores, and a bye as nothing",
    };

    return words[edition];
}

static const char *meaning_of(const struct standings_columns *chart,
                              const struct standings_column *column)
{
    switch (column->item) {
    case ITEM_FORFEIT_WINS:
        return "won by forfeit";
    case ITEM_FORFEIT_LOSSES:
        return "lost by forfeit";
    case ITEM_MATCH_POINTS:
        return "match points";
    case ITEM_GAME_POINTS:
        return "game points";
    case ITEM_PERFORMANCE:
        return "performance in the rated games, by FIDE's formulas for standard chess";
    case ITEM_K:
        return chart->table->guesses_k ? "guessed from rating, title and age; --k-factor sets it"
                                       : NULL;
    case ITEM_NORM:
        return "title norms made; ? if the opponents' federations are not all known";
    default:
        return NULL;
    }
}

static bool occurs(const struct crosstable *crosstable, enum entry_kind kind)
{
    for (int who = 0; who < crosstable->count; who++) {
        if (crosstable->rows[who].counts.of[kind])
            return true;
    }
    return false;
}

static void explain_crosstable(const struct standings_columns *chart, struct captions *captions)
{
    const struct crosstable *crosstable = chart->table->ranking->crosstable;
    struct buffer *line = &captions->line;

    if (!columns_is_grid(chart->table))
        buffer_printf(line, "A round shows the opponent's %s, the colour and the %s.",
                      chart->count && chart->columns->item == ITEM_ROW ? "#" : "rank",
                      crosstable->secondary ? "game points" : "result");
    if (columns_shows_symbols(crosstable))
        buffer_add_string(next_part(line, " "), "1, ½ and 0 are a win, a draw and a loss.");
    if (occurs(crosstable, ENTRY_FORFEIT_LOSS))
        buffer_add_string(next_part(line, " "), "+ and - are forfeits.");
    if (occurs(crosstable, ENTRY_PENDING))
        buffer_add_string(next_part(line, " "), "* has no result yet.");
    captions_end_line(captions, CAPTION_LEGEND);
}

static void list_leavers(const struct crosstable *crosstable, struct captions *captions)
{
    bool first = true;

    for (const struct crosstable_row *c = crosstable->rows;
         c < crosstable->rows + crosstable->count; c++) {
        if (!c->excluded || (c->player && c->player->stand_in))
            continue;
        if (first)
            buffer_add_string(&captions->line,
                              "Left before half of the games, which do not count for the others");
        captions_end_line(captions, CAPTION_HEADING);
        first = false;
        buffer_printf(&captions->line, "%s: ", c->name);
        style_add_count(&captions->line, (size_t)result_counts_played(&c->counts), "game", "games");
        buffer_printf(&captions->line, ", %s %s", event_points_text(c->points).text,
                      c->points == EVENT_POINT ? "point" : "points");
        captions_end_line(captions, CAPTION_ITEM);
    }
}

void caption_below(const struct standings_columns *chart, struct captions *captions)
{
    const struct ranking *ranking = chart->table->ranking;
    struct buffer *line = &captions->line;
    bool edition_matters = false;

    for (const struct standings_column *c = chart->columns; c < chart->columns + chart->count;
         c++) {
        if (c->item == ITEM_TIEBREAK) {
            const struct tiebreak *t = &ranking->rules.tiebreaks.items[c->index];

            buffer_printf(line, "%s: ", c->title);
            caption_add_tiebreak(line, t);
            edition_matters |= counts_unplayed_rounds(t, ranking->crosstable);
        } else if (meaning_of(chart, c)) {
            buffer_printf(line, "%s: %s", c->title, meaning_of(chart, c));
        }
        captions_end_line(captions, CAPTION_LEGEND);
    }
    if (edition_matters)
        buffer_printf(line, "Unplayed rounds count %s.", edition_words(ranking->rules.edition));
    captions_end_line(captions, CAPTION_LEGEND);
    if (chart->report->crosstable)
        explain_crosstable(chart, captions);
    list_leavers(ranking->crosstable, captions);
}
