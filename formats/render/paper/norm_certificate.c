#include "formats/render/paper/norm_certificate.h"

#include "formats/render/page.h"
#include "formats/render/paper/paper.h"
#include "formats/render/stage_scores.h"
#include "lib/base/array.h"
#include "lib/base/bits.h"
#include "lib/rating/norm_opponents.h"

MESSAGE(MSG_IT1_PAGE_TITLE, "Norm certificates");
MESSAGE(MSG_IT1_TITLE, "Certificate of title result (IT1): {title} norm");
MESSAGE(MSG_IT1_NAME, "Name");
MESSAGE(MSG_IT1_FIRST_NAME, "First name");
MESSAGE(MSG_IT1_ID, "FIDE id");
MESSAGE(MSG_IT1_FEDERATION, "Federation");
MESSAGE(MSG_IT1_EVENT, "Event");
MESSAGE(MSG_IT1_FIRST_DAY, "First day");
MESSAGE(MSG_IT1_LAST_DAY, "Last day");
MESSAGE(MSG_IT1_ARBITER, "Chief arbiter");
MESSAGE(MSG_IT1_ARBITER_ID, "Arbiter's FIDE id");
MESSAGE(MSG_IT1_GAMES, "Games");
MESSAGE(MSG_IT1_RATE, "Rate of play");

MESSAGE(MSG_IT1_OPPONENTS, "Opponents");
MESSAGE(MSG_IT1_FEDERATIONS, "Federations");
MESSAGE(MSG_IT1_FOREIGN, "Not of the player's federation");
MESSAGE(MSG_IT1_OF_HOST, "Of the host federation");
MESSAGE(MSG_IT1_RATED, "Rated");
MESSAGE(MSG_IT1_TITLED, "Titled");
MESSAGE(MSG_IT1_SWISS, "Exemption of a large Swiss: the least in any round");
MESSAGE(MSG_IT1_SWISS_PLAYERS, "Rated players from outside the host federation");
MESSAGE(MSG_IT1_SWISS_FEDERATIONS, "Their federations");
MESSAGE(MSG_IT1_SWISS_HOLDERS, "Their GMs, IMs, WGMs and WIMs");

MESSAGE(MSG_IT1_ROUND, "Round");
MESSAGE(MSG_IT1_OPPONENT, "Opponent");
MESSAGE(MSG_IT1_FED, "Fed.");
MESSAGE(MSG_IT1_RATING, "Rating");
MESSAGE(MSG_IT1_COUNTS_AS, "Counts as");
MESSAGE(MSG_IT1_OPPONENT_TITLE, "Title");
MESSAGE(MSG_IT1_SCORE, "Score");
MESSAGE(MSG_IT1_LEFT_OUT, "left out");

MESSAGE(MSG_IT1_MEAN, "Opponents' mean rating");
MESSAGE(MSG_IT1_PERFORMANCE, "Performance");
MESSAGE(MSG_IT1_REQUIRED, "Score required");
MESSAGE(MSG_IT1_MADE, "Score made");
MESSAGE(MSG_IT1_EXCESS, "Excess");

MESSAGE(MSG_IT1_REMARKS, "Remarks");
MESSAGE(MSG_IT1_DOUBLE, "A double round robin: each opponent is counted once for each game.");
MESSAGE(MSG_IT1_WORLD_CUP, "A World Cup, in which 8 games are enough.");
MESSAGE(MSG_IT1_TEAMS, "A team championship of 7 to 9 rounds, in which 7 games are enough.");
MESSAGE(MSG_IT1_EIGHT, "Eight games in nine rounds, with a forfeit win or the pairing bye.");
MESSAGE(MSG_IT1_FORFEIT, "The last round's forfeit win is entered as a loss.");
MESSAGE(MSG_IT1_EXEMPT_NATIONAL, "Exempt from the mix of federations: a national championship.");
MESSAGE(MSG_IT1_EXEMPT_ZONAL, "Exempt from the mix of federations: a zonal or sub-zonal.");
MESSAGE(MSG_IT1_EXEMPT_SWISS, "Exempt from the mix of federations: a large Swiss.");
MESSAGE(MSG_IT1_EXEMPT_DECLARED, "Exempt from the mix of federations, on this ground:");
MESSAGE(MSG_IT1_ROUNDS_LEFT_OUT, "Left out, as marked above: round {round}");
MESSAGE(MSG_IT1_NEXT_ROUND, ", {round}");
MESSAGE(MSG_IT1_SO_FAR, "The results are those after round {round} of {rounds}.");
MESSAGE(MSG_IT1_CREDIT, "Counts as {games} games towards the title.");

MESSAGE(MSG_IT1_ARBITER_SIGNS, "Chief arbiter's signature");
MESSAGE(MSG_IT1_CONFIRMING, "Confirming federation");
MESSAGE(MSG_IT1_OFFICIAL, "Its official's name");
MESSAGE(MSG_IT1_OFFICIAL_SIGNS, "Official's signature");
MESSAGE(MSG_IT1_DATE, "Date");

static const char css[] = {
#include "formats/render/paper/norm_certificate.css.inc"
};

struct certificate_writer {
    const struct standings_table *table;
    const struct crosstable_row *row;
    const struct norm_report *report;
    const struct norm *norm;
    const struct catalogue *catalogue;
    struct buffer text; /* the next value, before it is escaped; empty for a blank to fill in */
    struct buffer *out;
};

static void add_text_element(struct certificate_writer *w, const char *name, const char *class_name)
{
    page_element(w->out, name, class_name, buffer_slice(&w->text));
    buffer_clear(&w->text);
}

/* The value is the writer's `text`. A row of the form is twelve columns wide. */
static void add_field(struct certificate_writer *w, int columns, struct message_view label)
{
    buffer_printf(w->out, "<div style=\"grid-column: span %d\">", columns);
    page_message_view(w->out, w->catalogue, "dt", NULL, label);
    add_text_element(w, "dd", NULL);
    buffer_add_string(w->out, "</div>\n");
}

static void add_text(struct certificate_writer *w, int columns, const struct message_code *label,
                     struct slice value)
{
    buffer_add(&w->text, slice_trim(value));
    add_field(w, columns, MESSAGE_OF(label));
}

static void add_count(struct certificate_writer *w, int columns, const struct message_code *label,
                      int count)
{
    if (count != NORM_COUNT_UNKNOWN)
        buffer_add_int(&w->text, count);
    add_field(w, columns, MESSAGE_OF(label));
}

static void add_score(struct certificate_writer *w, const struct message_code *label,
                      int half_points)
{
    stage_scores_write_half_points(half_points, &w->text);
    add_field(w, 2, MESSAGE_OF(label));
}

static struct slice id_of(const struct player *player)
{
    return slice_of(slice_is(slice_of(player->id), "0") ? "" : player->id);
}

/* Games that come without an event's header tell none of it. */
static struct slice header_of(const struct certificate_writer *w, enum event_info field)
{
    const struct event *event = w->table->section->event;

    return slice_of(event ? event->info[field] : "");
}

static void add_event_name(struct certificate_writer *w)
{
    const struct section *section = w->table->section;
    struct slice part = section->event ? header_of(w, INFO_SECTION) : slice_of(section->label);

    if (*section->name && part.len && !slice_is(part, section->name))
        message_write(&w->text, w->catalogue, MSG_PAPER_EVENT_AND_SECTION, section->name, part);
    else
        buffer_add_string(&w->text, section->name);
    add_field(w, 8, MESSAGE_OF(MSG_IT1_EVENT));
}

/* Only a comma tells which part of a name is the first name. */
static void add_player_and_event(struct certificate_writer *w)
{
    const struct player *player = w->row->player;
    struct slice first_name = slice_of(player->name), name = {0};

    slice_split(&first_name, ',', &name);
    buffer_add_string(w->out, "<dl>\n");
    add_text(w, 4, MSG_IT1_NAME, name);
    add_text(w, 4, MSG_IT1_FIRST_NAME, first_name);
    add_text(w, 2, MSG_IT1_ID, id_of(player));
    add_text(w, 2, MSG_IT1_FEDERATION, slice_of(player->federation));
    add_event_name(w);
    add_text(w, 2, MSG_IT1_FIRST_DAY, header_of(w, INFO_START));
    add_text(w, 2, MSG_IT1_LAST_DAY, header_of(w, INFO_END));
    add_text(w, 4, MSG_IT1_ARBITER, header_of(w, INFO_ARBITER));
    add_field(w, 2, MESSAGE_OF(MSG_IT1_ARBITER_ID));
    add_count(w, 1, MSG_IT1_GAMES, w->norm->figures[NORM_GAME_COUNT].actual);
    add_text(w, 5, MSG_IT1_RATE, header_of(w, INFO_CONTROL));
    buffer_add_string(w->out, "</dl>\n");
}

static void add_opponent_counts(struct certificate_writer *w)
{
    static const enum player_title titles[] = {TITLE_GM,  TITLE_IM, TITLE_WGM,
                                               TITLE_WIM, TITLE_FM, TITLE_WFM};
    struct norm_opponents counts =
        norm_opponents_count(w->report, w->norm, w->row->player, &w->table->norm_event);

    page_message(w->out, w->catalogue, "h2", NULL, MSG_IT1_OPPONENTS);
    buffer_add_string(w->out, "<dl>\n");
    add_count(w, 4, MSG_IT1_FEDERATIONS, counts.federations);
    add_count(w, 4, MSG_IT1_FOREIGN, counts.foreign);
    add_count(w, 4, MSG_IT1_OF_HOST, counts.of_host);
    add_count(w, 3, MSG_IT1_RATED, counts.rated);
    add_count(w, 3, MSG_IT1_TITLED, w->norm->figures[NORM_TITLED].actual);
    for (size_t i = 0; i < ARRAY_LEN(titles); i++) {
        buffer_add_int(&w->text, counts.by_title[titles[i]]);
        add_field(w, 1, MESSAGE_OF(MSG_VERBATIM, player_title_name(titles[i])));
    }
    buffer_add_string(w->out, "</dl>\n");
}

static void add_large_swiss(struct certificate_writer *w)
{
    const struct foreign_counts *least = &w->table->norm_event.foreigners;

    page_message(w->out, w->catalogue, "h2", NULL, MSG_IT1_SWISS);
    buffer_add_string(w->out, "<dl>\n");
    add_count(w, 5, MSG_IT1_SWISS_PLAYERS, least->players);
    add_count(w, 3, MSG_IT1_SWISS_FEDERATIONS, least->federations);
    add_count(w, 4, MSG_IT1_SWISS_HOLDERS, least->title_holders);
    buffer_add_string(w->out, "</dl>\n");
}

static const char *mark_of_unplayed(const struct crosstable_row *row, const struct norm_game *game)
{
    if (game->status == NORM_GAME_FORFEIT_WIN || game->status == NORM_GAME_PAIRING_BYE)
        return "+";
    for (size_t i = 0; i < row->result_count && !game->opponent; i++) {
        if (row->results[i].round == game->round && row->results[i].kind == ENTRY_HALF_BYE)
            return "=";
        if (row->results[i].round == game->round && row->results[i].kind == ENTRY_FULL_BYE)
            return "+";
    }
    return "−";
}

static void write_game_score(struct certificate_writer *w, const struct norm_game *game,
                             bool is_counted)
{
    bool is_unplayed = game->status == NORM_GAME_FORFEIT_WIN ||
                       game->status == NORM_GAME_PAIRING_BYE || game->status == NORM_GAME_UNPLAYED;

    if (is_unplayed && !is_counted)
        buffer_add_string(&w->text, mark_of_unplayed(w->row, game));
    else if (game->status != NORM_GAME_PENDING)
        stage_scores_write_half_points(game->half_points, &w->text);
}

static void add_game(struct certificate_writer *w, int index)
{
    static const struct player nobody = {0};
    const struct norm_game *game = &w->report->games[index];
    const struct player *opponent = game->opponent ? game->opponent : &nobody;
    enum player_title title = game->opponent ? player_title_parse(opponent->title) : TITLE_NONE;
    bool is_counted = w->norm->counted & bit(index);

    buffer_add_string(w->out, is_counted ? "<tr>" : "<tr class=\"faint\">");
    if (game->round)
        buffer_add_int(&w->text, game->round);
    add_text_element(w, "td", NULL);
    page_element(w->out, "td", NULL, slice_of(opponent->name));
    page_element(w->out, "td", NULL, id_of(opponent));
    page_element(w->out, "td", NULL, slice_of(opponent->federation));
    if (opponent->rating)
        buffer_add_int(&w->text, opponent->rating);
    add_text_element(w, "td", NULL);
    if (!is_counted)
        message_write(&w->text, w->catalogue, MSG_IT1_LEFT_OUT);
    else if (index == w->norm->raised_game)
        buffer_add_int(&w->text, w->norm->floor);
    else
        buffer_add_int(&w->text, opponent->rating ? opponent->rating : NORM_UNRATED);
    add_text_element(w, "td", NULL);
    page_element(w->out, "td", NULL, slice_of(title ? player_title_name(title) : ""));
    write_game_score(w, game, is_counted);
    add_text_element(w, "td", NULL);
    buffer_add_string(w->out, "</tr>\n");
}

static void add_games(struct certificate_writer *w)
{
    static const struct message_code *const headings[] = {
        MSG_IT1_ROUND,     MSG_IT1_OPPONENT,       MSG_IT1_ID,    MSG_IT1_FED, MSG_IT1_RATING,
        MSG_IT1_COUNTS_AS, MSG_IT1_OPPONENT_TITLE, MSG_IT1_SCORE,
    };
    const struct norm *norm = w->norm;

    buffer_add_string(w->out, "<table>\n<thead><tr>");
    for (size_t i = 0; i < ARRAY_LEN(headings); i++)
        page_message(w->out, w->catalogue, "th", NULL, headings[i]);
    buffer_add_string(w->out, "</tr></thead>\n<tbody>\n");
    for (int i = 0; i < w->report->game_count; i++)
        add_game(w, i);
    buffer_add_string(w->out, "</tbody>\n</table>\n<dl>\n");
    add_count(w, 3, MSG_IT1_MEAN, norm->figures[NORM_MEAN_RATING].actual);
    add_count(w, 3, MSG_IT1_PERFORMANCE, norm->figures[NORM_PERFORMANCE].actual);
    add_score(w, MSG_IT1_REQUIRED, norm->required_half_points);
    add_score(w, MSG_IT1_MADE, norm->half_points);
    add_score(w, MSG_IT1_EXCESS, norm->half_points - norm->required_half_points);
    buffer_add_string(w->out, "</dl>\n");
}

static void add_rounds_left_out(struct certificate_writer *w)
{
    int last = 0;

    for (int i = 0; i < w->report->game_count; i++) {
        int round = w->report->games[i].round;

        if ((w->norm->counted & bit(i)) || round <= last)
            continue;
        message_write(&w->text, w->catalogue, last ? MSG_IT1_NEXT_ROUND : MSG_IT1_ROUNDS_LEFT_OUT,
                      round);
        last = round;
    }
    if (last)
        add_text_element(w, "p", NULL);
}

static void add_remarks(struct certificate_writer *w)
{
    static const struct message_code *const lengths[] = {
        [NORM_LENGTH_DOUBLE_ROUND_ROBIN] = MSG_IT1_DOUBLE,
        [NORM_LENGTH_WORLD_CUP] = MSG_IT1_WORLD_CUP,
        [NORM_LENGTH_TEAMS] = MSG_IT1_TEAMS,
        [NORM_LENGTH_EIGHT_OF_NINE] = MSG_IT1_EIGHT,
        [NORM_LENGTH_LAST_FORFEIT_LOST] = MSG_IT1_FORFEIT,
    };
    static const struct message_code *const exemptions[] = {
        [EXEMPTION_NATIONAL] = MSG_IT1_EXEMPT_NATIONAL,
        [EXEMPTION_ZONAL] = MSG_IT1_EXEMPT_ZONAL,
        [EXEMPTION_LARGE_SWISS] = MSG_IT1_EXEMPT_SWISS,
        [EXEMPTION_DECLARED] = MSG_IT1_EXEMPT_DECLARED,
    };
    const struct norm *norm = w->norm;
    int played = w->table->section->crosstable->rounds, planned = w->table->norm_event.rounds;

    page_message(w->out, w->catalogue, "h2", NULL, MSG_IT1_REMARKS);
    buffer_add_string(w->out, "<div class=\"remarks\">");
    page_message(w->out, w->catalogue, "p", NULL, MSG_IT1_CREDIT, norm->counts_as_games);
    if (played < planned)
        page_message(w->out, w->catalogue, "p", NULL, MSG_IT1_SO_FAR, played, planned);
    if (lengths[norm->length])
        page_message(w->out, w->catalogue, "p", NULL, lengths[norm->length]);
    add_rounds_left_out(w);
    if (exemptions[norm->exemption])
        page_message(w->out, w->catalogue, "p", NULL, exemptions[norm->exemption]);
    buffer_add_string(w->out, "</div>\n");
}

static void add_signatures(struct certificate_writer *w)
{
    buffer_add_string(w->out, "<dl class=\"signatures\">\n");
    add_field(w, 10, MESSAGE_OF(MSG_IT1_ARBITER_SIGNS));
    add_field(w, 2, MESSAGE_OF(MSG_IT1_DATE));
    add_field(w, 3, MESSAGE_OF(MSG_IT1_CONFIRMING));
    add_field(w, 3, MESSAGE_OF(MSG_IT1_OFFICIAL));
    add_field(w, 4, MESSAGE_OF(MSG_IT1_OFFICIAL_SIGNS));
    add_field(w, 2, MESSAGE_OF(MSG_IT1_DATE));
    buffer_add_string(w->out, "</dl>\n");
}

static void add_certificate(const struct norm_certificate *certificate,
                            const struct catalogue *catalogue, struct buffer *out)
{
    const struct standings_table *table = certificate->table;
    struct certificate_writer w = {
        .table = table,
        .row = standings_row(table, certificate->who),
        .report = table->achievements[certificate->who].norms,
        .norm = certificate->norm,
        .catalogue = catalogue,
        .out = out,
    };

    buffer_add_string(out, "<article class=\"certificate\">\n");
    page_message(out, catalogue, "h1", NULL, MSG_IT1_TITLE, player_title_name(w.norm->title));
    add_player_and_event(&w);
    add_opponent_counts(&w);
    if (w.norm->exemption == EXEMPTION_LARGE_SWISS)
        add_large_swiss(&w);
    add_games(&w);
    add_remarks(&w);
    add_signatures(&w);
    buffer_add_string(out, "</article>\n");
    out->failed |= w.text.failed;
    buffer_free(&w.text);
}

void norm_certificates_write(const struct norm_certificate *certificates, size_t count,
                             struct message_view why_none, const struct catalogue *catalogue,
                             struct buffer *out)
{
    paper_begin(out, catalogue, MSG_IT1_PAGE_TITLE, css);
    for (size_t i = 0; i < count; i++)
        add_certificate(&certificates[i], catalogue, out);
    if (count == 0)
        page_message_view(out, catalogue, "p", "none", why_none);
    page_end(out, NULL);
}
