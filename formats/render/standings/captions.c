#include "formats/render/standings/captions.h"

#include "formats/render/standings/cells.h"
#include "formats/render/standings/play_off_captions.h"
#include "lib/base/points.h"
#include "lib/base/text.h"
#include "lib/pairing/systems.h"
#include "lib/standings/combined_section.h"

MESSAGE(MSG_STANDINGS_TITLE, "Standings");
MESSAGE(MSG_STANDINGS_OF_SECTION, "{event}: {section}");
MESSAGE(MSG_STANDINGS_OF_TEAMS, " – teams");
MESSAGE(MSG_STANDINGS_OF_CLUBS, " – clubs by their best {count}");
MESSAGE(MSG_STANDINGS_OF_SEASON, " – the best {best} of {events} events");
MESSAGE(MSG_STANDINGS_OF_CATEGORY, " – {category}");

MESSAGE(MSG_STANDINGS_GAME_AND_RULES, "{game}, {rules} rules");
MESSAGE(MSG_STANDINGS_SCORING, " · points {points}");
MESSAGE(MSG_STANDINGS_MATCHES, " · matches of {games} games");
MESSAGE(MSG_STANDINGS_MATCH_POINTS, ", which give {points}");
MESSAGE(MSG_STANDINGS_SYSTEM, " · {system}");
MESSAGE(MSG_STANDINGS_ROUND_ROBIN, " · round robin");
MESSAGE(MSG_STANDINGS_BEFORE_START, " · before round 1");
MESSAGE(MSG_STANDINGS_AFTER_ROUND, " · after round {round}");
MESSAGE(MSG_STANDINGS_AFTER_ROUND_OF, " · after round {round} of {rounds}");

MESSAGE(MSG_LEGEND_COLUMN, "{heading}: {meaning}");
MESSAGE(MSG_LEGEND_SEASON_EVENT, "E{number}: {event}");
MESSAGE(MSG_LEGEND_NOT_COUNTED, "A result in brackets does not count.");
MESSAGE(MSG_LEGEND_FORFEIT_WINS, "won by forfeit");
MESSAGE(MSG_LEGEND_FORFEIT_LOSSES, "lost by forfeit");
MESSAGE(MSG_LEGEND_MATCH_POINTS, "match points");
MESSAGE(MSG_LEGEND_GAME_POINTS, "game points");
MESSAGE(MSG_LEGEND_PERFORMANCE,
        "performance in the rated games, by FIDE's formulas for standard chess");
MESSAGE(MSG_LEGEND_GUESSED_K, "guessed from rating, title and age; --k-factor sets it");
MESSAGE(MSG_LEGEND_NORM, "title norms made, if the event and its rate of play qualify; ? if the "
                         "federations are not all known");
MESSAGE(MSG_LEGEND_NO_NORM, "Nobody has made a title norm; --explain PLAYER shows each condition.");

PLURAL_MESSAGE(MSG_LEGEND_CUT_ROUNDS, " without the first round",
               " without the first {count} rounds");
PLURAL_MESSAGE(MSG_LEGEND_CUT_LOWEST, " without the lowest", " without the {count} lowest");
MESSAGE(MSG_LEGEND_CUT_HIGHEST, " and highest");
MESSAGE(MSG_LEGEND_FORFEITS_PLAYED, ", with forfeits as games");
MESSAGE(MSG_LEGEND_IS_PLACE, " (place among the tied)");

MESSAGE(MSG_LEGEND_EDITION_2026, "Unplayed rounds count by FIDE's rules of March 2026.");
MESSAGE(MSG_LEGEND_EDITION_2024, "Unplayed rounds count by FIDE's rules of August 2024.");
MESSAGE(MSG_LEGEND_EDITION_2009, "Unplayed rounds count as games against a virtual opponent.");
MESSAGE(MSG_LEGEND_EDITION_PLAIN, "Unplayed rounds count with plain scores, and a bye as nothing.");

MESSAGE(MSG_LEGEND_ROUND_BY_ROW, "A round shows the opponent's #, the colour and the result.");
MESSAGE(MSG_LEGEND_ROUND_BY_RANK, "A round shows the opponent's rank, the colour and the result.");
MESSAGE(MSG_LEGEND_MATCH_BY_ROW, "A round shows the opponent's #, the colour and the game points.");
MESSAGE(MSG_LEGEND_MATCH_BY_RANK,
        "A round shows the opponent's rank, the colour and the game points.");
MESSAGE(MSG_LEGEND_MATCHES, "A result is the points of a whole match.");
MESSAGE(MSG_LEGEND_SYMBOLS, "1, ½ and 0 are a win, a draw and a loss.");
MESSAGE(MSG_LEGEND_FORFEITS, "+ and - are forfeits.");
MESSAGE(MSG_LEGEND_PENDING, "* has no result yet.");

MESSAGE(MSG_LEAVERS_HEADING, "Left before half of the games, which do not count for the others");
PLURAL_MESSAGE(MSG_LEAVER_GAMES, "{name}: {count} game", "{name}: {count:,} games");
PLURAL_MESSAGE(MSG_LEAVER_POINTS, "{count} point", "{count} points");

void captions_write_event(const struct section *section, const struct catalogue *catalogue,
                          struct buffer *out)
{
    bool both = *section->name && *section->label && strcmp(section->name, section->label) != 0;

    if (both)
        message_write(out, catalogue, MSG_STANDINGS_OF_SECTION, section->name, section->label);
    else if (*section->name || *section->label)
        buffer_add_string(out, *section->name ? section->name : section->label);
    else
        message_write(out, catalogue, MSG_STANDINGS_TITLE);
}

void captions_start_sheet(struct document *document, const struct standings_table *table)
{
    const char *name = *table->category ? table->category : table->section->label;

    if (*name)
        document_start_sheet(document, MSG_VERBATIM, name);
    else
        document_start_sheet(document, MSG_STANDINGS_TITLE);
}

static void add_title(struct document *document, const struct standings_table *table)
{
    const struct season *season = table->section->season;

    captions_write_event(table->section, document->catalogue, &document->caption);
    if (season)
        document_append(document, MSG_STANDINGS_OF_SEASON, season->best, season->event_count);
    if (table->kind == STANDING_TEAMS)
        document_append(document, MSG_STANDINGS_OF_TEAMS);
    else if (table->kind == STANDING_CLUBS)
        document_append(document, MSG_STANDINGS_OF_CLUBS, table->ranking->crosstable->board_count);
    else if (*table->category)
        document_append(document, MSG_STANDINGS_OF_CATEGORY, table->category);
    document_end_caption(document, CAPTION_TITLE);
}

static void append_progress(struct document *document, const struct standings_table *table)
{
    const struct crosstable *players = table->section->crosstable;
    const struct event *event = table->section->event;

    if (event && pairing_system_of(event)->caption)
        document_append(document, MSG_STANDINGS_SYSTEM, pairing_system_of(event)->caption);
    else if (table->kind != STANDING_CLUBS && table->ranking->crosstable->round_robin)
        document_append(document, MSG_STANDINGS_ROUND_ROBIN);
    if (players->rounds == 0)
        document_append(document, MSG_STANDINGS_BEFORE_START);
    else if (players->rounds < players->planned_rounds)
        document_append(document, MSG_STANDINGS_AFTER_ROUND_OF, players->rounds,
                        players->planned_rounds);
    else
        document_append(document, MSG_STANDINGS_AFTER_ROUND, players->rounds);
}

static void add_subtitle(struct document *document, const struct standings_table *table)
{
    const struct scoring *scoring = &table->section->scoring;
    const struct match_rules *matches = &table->section->matches;
    struct buffer points = {0};

    if (*scoring->rules)
        document_append(document, MSG_STANDINGS_GAME_AND_RULES, scoring->game->title,
                        scoring->rules);
    else
        document_append(document, MSG_VERBATIM, scoring->game->title);
    cells_write_scoring(scoring, &points);
    document_append(document, MSG_STANDINGS_SCORING, &points);
    if (matches->games > 1)
        document_append(document, MSG_STANDINGS_MATCHES, matches->games);
    if (matches->points.scores_whole) {
        buffer_clear(&points);
        cells_write_scoring(&(struct scoring){.win = matches->points.win,
                                              .draw = matches->points.draw,
                                              .loss = matches->points.loss},
                            &points);
        document_append(document, MSG_STANDINGS_MATCH_POINTS, &points);
    }
    if (table->section->is_one_event)
        append_progress(document, table);
    text_capitalise(&document->caption);
    document_end_caption(document, CAPTION_SUBTITLE);
    document->out->failed |= points.failed;
    buffer_free(&points);
}

void captions_above(struct document *document, const struct standings_table *table)
{
    add_title(document, table);
    add_subtitle(document, table);
}

void captions_append_tiebreak(struct document *document, const char *column_name,
                              const struct tiebreak *tiebreak)
{
    document_append(document, MSG_LEGEND_COLUMN, column_name, tiebreak->title);
    if (tiebreak->cut_low && tiebreak->kind == TIEBREAK_PROGRESSIVE)
        document_append(document, MSG_LEGEND_CUT_ROUNDS, tiebreak->cut_low);
    else if (tiebreak->cut_low)
        document_append(document, MSG_LEGEND_CUT_LOWEST, tiebreak->cut_low);
    if (tiebreak->cut_high)
        document_append(document, MSG_LEGEND_CUT_HIGHEST);
    if (tiebreak->forfeits_played)
        document_append(document, MSG_LEGEND_FORFEITS_PLAYED);
    if (tiebreak_is_place(tiebreak))
        document_append(document, MSG_LEGEND_IS_PLACE);
}

/* NULL if the heading says enough. */
static const struct message_code *meaning_of(const struct standings_table *table,
                                             enum standings_item item)
{
    static const struct message_code *const meanings[ITEM_COUNT] = {
        [ITEM_FORFEIT_WINS] = MSG_LEGEND_FORFEIT_WINS,
        [ITEM_FORFEIT_LOSSES] = MSG_LEGEND_FORFEIT_LOSSES,
        [ITEM_MATCH_POINTS] = MSG_LEGEND_MATCH_POINTS,
        [ITEM_GAME_POINTS] = MSG_LEGEND_GAME_POINTS,
        [ITEM_PERFORMANCE] = MSG_LEGEND_PERFORMANCE,
        [ITEM_NORM] = MSG_LEGEND_NORM,
    };

    return item == ITEM_K && table->guesses_k ? MSG_LEGEND_GUESSED_K : meanings[item];
}

/* An empty column is not shown, which would look as if norms had not been sought. */
static bool hides_norms(const struct standings_columns *columns)
{
    for (size_t i = 0; i < columns->count; i++)
        if (columns->items[i].item == ITEM_NORM)
            return false;
    return columns->report->norms && !columns->report->fields && columns->table->achievements &&
           !*columns->table->category;
}

static void explain_columns(struct document *document, const struct standings_columns *columns)
{
    static const struct message_code *const editions[] = {
        [EDITION_2026] = MSG_LEGEND_EDITION_2026,
        [EDITION_2024] = MSG_LEGEND_EDITION_2024,
        [EDITION_2009] = MSG_LEGEND_EDITION_2009,
        [EDITION_PLAIN] = MSG_LEGEND_EDITION_PLAIN,
    };
    const struct ranking *ranking = columns->table->ranking;
    bool edition_matters = false;

    for (size_t i = 0; i < columns->count; i++) {
        const struct standings_column *column = &columns->items[i];
        const struct message_code *meaning = meaning_of(columns->table, column->item);

        if (column->item == ITEM_TIEBREAK) {
            const struct tiebreak *tiebreak = &ranking->rules.tiebreaks.items[column->index];

            captions_append_tiebreak(document, column->name, tiebreak);
            edition_matters |= tiebreak_depends_on_edition(tiebreak, ranking->crosstable);
        } else if (meaning) {
            document_append(document, MSG_LEGEND_COLUMN, columns_describe(column).heading, meaning);
        }
        document_end_caption(document, CAPTION_LEGEND);
    }
    if (hides_norms(columns))
        document_add_caption(document, CAPTION_LEGEND, MSG_LEGEND_NO_NORM);
    if (edition_matters)
        document_add_caption(document, CAPTION_LEGEND, editions[ranking->rules.edition]);
}

static void explain_season(struct document *document, const struct season *season)
{
    for (int event = 0; event < season->event_count; event++)
        document_add_caption(document, CAPTION_LEGEND, MSG_LEGEND_SEASON_EVENT, event + 1,
                             season->names[event]);
    if (season->best < season->event_count)
        document_add_caption(document, CAPTION_LEGEND, MSG_LEGEND_NOT_COUNTED);
}

static bool occurs(const struct crosstable *crosstable, enum entry_kind kind)
{
    for (int who = 0; who < crosstable->count; who++) {
        if (crosstable->rows[who].counts.of[kind])
            return true;
    }
    return false;
}

static void append_sentence(struct document *document, const struct message_code *sentence)
{
    if (document->caption.len)
        buffer_add_char(&document->caption, ' ');
    document_append(document, sentence);
}

static const struct message_code *round_legend(const struct standings_columns *columns)
{
    bool by_row = columns->count && columns->items->item == ITEM_ROW;

    if (columns->table->ranking->crosstable->secondary)
        return by_row ? MSG_LEGEND_MATCH_BY_ROW : MSG_LEGEND_MATCH_BY_RANK;
    return by_row ? MSG_LEGEND_ROUND_BY_ROW : MSG_LEGEND_ROUND_BY_RANK;
}

static void explain_crosstable(struct document *document, const struct standings_columns *columns)
{
    const struct crosstable *crosstable = columns->table->ranking->crosstable;

    if (!columns_is_grid(columns->table))
        append_sentence(document, round_legend(columns));
    if (crosstable->has_matches)
        append_sentence(document, MSG_LEGEND_MATCHES);
    if (cells_show_symbols(crosstable))
        append_sentence(document, MSG_LEGEND_SYMBOLS);
    if (occurs(crosstable, ENTRY_FORFEIT_LOSS))
        append_sentence(document, MSG_LEGEND_FORFEITS);
    if (occurs(crosstable, ENTRY_PENDING))
        append_sentence(document, MSG_LEGEND_PENDING);
    document_end_caption(document, CAPTION_LEGEND);
}

static void list_leavers(struct document *document, const struct crosstable *crosstable)
{
    bool has_heading = false;

    for (int who = 0; who < crosstable->count; who++) {
        const struct crosstable_row *row = &crosstable->rows[who];

        if (!row->excluded || (row->player && row->player->stand_in))
            continue;
        if (!has_heading)
            document_add_caption(document, CAPTION_HEADING, MSG_LEAVERS_HEADING);
        has_heading = true;
        document_append_item(document, MSG_LEAVER_GAMES, row->name, crosstable_row_games(row));
        document_append_item(document, MSG_LEAVER_POINTS, DECIMAL(row->points, POINTS_DECIMALS));
        document_end_caption(document, CAPTION_ITEM);
    }
}

void captions_below(struct document *document, const struct standings_columns *columns)
{
    explain_columns(document, columns);
    if (columns->table->section->season)
        explain_season(document, columns->table->section->season);
    if (columns->report->crosstable)
        explain_crosstable(document, columns);
    list_leavers(document, columns->table->ranking->crosstable);
    play_off_captions_add(document, columns->table);
}
