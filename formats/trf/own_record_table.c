/*
 * The table of our own records, and what each of them holds. docs/trf.md describes them. A new
 * record is a row here, with a format above that of the last release; TRF_FORMAT rises to it.
 */
#include <inttypes.h>

#include "formats/trf/match_columns.h"
#include "formats/trf/national.h"
#include "formats/trf/own_apart_records.h"
#include "formats/trf/own_board_records.h"
#include "formats/trf/own_entry_records.h"
#include "formats/trf/own_fide_record.h"
#include "formats/trf/own_match_records.h"
#include "formats/trf/own_team_records.h"
#include "formats/trf/writer.h"
#include "lib/base/array.h"
#include "lib/event/paired_scores.h"
#include "lib/pairing/pairing.h"

MESSAGE(MSG_TRF_BAD_SEED, "the seed is not a number");
MESSAGE(MSG_TRF_THE_NATIONAL_RATING, "the national rating");
MESSAGE(MSG_TRF_THE_K_FACTOR, "the K factor");

static void write_number(struct own_writer *w, struct own_line own, uint64_t number)
{
    own_line_start(w, own);
    buffer_printf(w->out, " %" PRIu64 "\n", number);
}

static void write_subject_alone(struct own_writer *w, struct own_line own)
{
    own_line_start(w, own);
    buffer_add_char(w->out, '\n');
}

static void read_game(const struct own_input *in)
{
    in->reader->event->info[INFO_GAME] = reader_text(in->reader, slice_trim(in->value));
}

static void write_game(struct own_writer *w, struct own_line own)
{
    if (*w->event->info[INFO_GAME])
        own_line_write_text(w, own, slice_of(w->event->info[INFO_GAME]));
}

static void read_rules(const struct own_input *in)
{
    in->reader->event->info[INFO_RULES] = reader_text(in->reader, slice_trim(in->value));
}

static void write_rules(struct own_writer *w, struct own_line own)
{
    if (*w->event->info[INFO_RULES])
        own_line_write_text(w, own, slice_of(w->event->info[INFO_RULES]));
}

static void read_points(const struct own_input *in)
{
    trf_read_point_keys(in->line, in->value, &in->reader->event->points);
    in->reader->event->points_declared = true;
}

static void write_points(struct own_writer *w, struct own_line own)
{
    if (trf_points_fit(&w->event->points))
        return;
    own_line_start(w, own);
    trf_write_point_keys(&w->event->points, TRF_POINT_KEY_COUNT, w->out);
}

static struct slice first_word(struct slice value)
{
    return line_word(&value);
}

static void read_seed(const struct own_input *in)
{
    struct slice word = first_word(in->value);
    int64_t seed = 0;

    if (!slice_to_int(word, 0, INT64_MAX, &seed))
        line_fail(in->line, word.data, MSG_TRF_BAD_SEED);
    in->reader->event->seed = (uint64_t)seed;
    in->reader->event->has_seed = true;
}

static void write_seed(struct own_writer *w, struct own_line own)
{
    if (w->event->has_seed)
        write_number(w, own, w->event->seed);
}

static void read_early(const struct own_input *in)
{
    in->reader->event->first_early_round = line_round(in->line, first_word(in->value));
}

static void write_early(struct own_writer *w, struct own_line own)
{
    if (pairing_published_rounds(w->event) < event_paired_rounds(w->event))
        write_number(w, own, (uint64_t)w->event->first_early_round);
}

/* When somebody has changed the columns since, they hold and the longer text is dropped. */
static void read_whole_text(const struct own_input *in)
{
    const struct trf_text_field *field = in->own.record->field;
    struct slice text = slice_trim(in->value);

    if (slice_is(trf_text_cut(field, text), trf_text_get(in->own.player, field)))
        trf_text_set(in->own.player, field, reader_text(in->reader, text));
}

static void write_whole_text(struct own_writer *w, struct own_line own)
{
    own_line_write_if_cut(w, own, own.record->field, trf_text_get(own.player, own.record->field));
}

static void read_k_factor(const struct own_input *in)
{
    in->own.player->k_factor =
        line_number(in->line, first_word(in->value), 9999, MSG_TRF_THE_K_FACTOR);
}

static void write_k_factor(struct own_writer *w, struct own_line own)
{
    if (own.player->k_factor)
        write_number(w, own, (uint64_t)own.player->k_factor);
}

static void read_national_rating(const struct own_input *in)
{
    in->own.player->national_rating =
        line_number(in->line, first_word(in->value), EVENT_MAX_RATING, MSG_TRF_THE_NATIONAL_RATING);
}

static void write_national_rating(struct own_writer *w, struct own_line own)
{
    if (own.player->national_rating && trf_national_needs_own_records(w->event, own.player))
        write_number(w, own, (uint64_t)own.player->national_rating);
}

static void read_national_id(const struct own_input *in)
{
    struct slice id = slice_trim(in->value);

    in->own.player->national_id = id.len ? reader_text(in->reader, id) : NULL;
}

static void write_national_id(struct own_writer *w, struct own_line own)
{
    if (own.player->national_id && trf_national_needs_own_records(w->event, own.player))
        own_line_write_text(w, own, slice_of(own.player->national_id));
}

static void read_withdrawn(const struct own_input *in)
{
    in->own.player->withdrawn_from = line_round(in->line, first_word(in->value));
}

static void write_withdrawn(struct own_writer *w, struct own_line own)
{
    if (own.player->withdrawn_from)
        write_number(w, own, (uint64_t)own.player->withdrawn_from);
}

/* That of the round's first game. NULL when it is blank, or nobody has the number. */
static struct trf_cell *filled_cell(const struct own_input *in, int number)
{
    struct trf_cell *cell = trf_player_records_cell(
        &in->reader->players, number, trf_first_column(in->reader->event, in->own.round));

    return cell && cell->kind != ENTRY_BLANK ? cell : NULL;
}

static void read_adjourned(const struct own_input *in)
{
    const struct event *event = in->reader->event;

    for (int column = trf_first_column(event, in->own.round);
         column <= trf_last_column(event, in->own.round); column++) {
        struct trf_cell *cell =
            trf_player_records_cell(&in->reader->players, in->own.player->number, column);

        if (cell && cell->kind == ENTRY_PENDING)
            cell->adjourned = true;
    }
}

static void write_adjourned(struct own_writer *w, struct own_line own)
{
    if (own.entry->adjourned)
        write_subject_alone(w, own);
}

static void read_advances(const struct own_input *in)
{
    struct trf_cell *cell = filled_cell(in, in->own.player->number);

    if (cell && cell->opponent)
        cell->advances = true;
}

static void write_advances(struct own_writer *w, struct own_line own)
{
    if (own.entry->advances)
        write_subject_alone(w, own);
}

/* When somebody has changed the absence since, that holds. */
static void read_pairing_bye(const struct own_input *in)
{
    struct trf_cell *cell = filled_cell(in, in->own.player->number);

    if (cell && cell->kind == ENTRY_ZERO_BYE)
        *cell = (struct trf_cell){.kind = ENTRY_PAIRING_BYE};
}

static void write_pairing_bye(struct own_writer *w, struct own_line own)
{
    if (own.entry->kind == ENTRY_PAIRING_BYE && own.round > event_paired_rounds(w->event) &&
        !event_is_for_teams(w->event))
        write_subject_alone(w, own);
}

static void read_paired_score(const struct own_input *in)
{
    event_points points = line_points(in->line, first_word(in->value), MSG_TRF_THE_POINTS);

    paired_scores_add(in->reader->event, in->own.round,
                      (struct paired_score){in->own.player->number, points});
}

static void write_paired_score(struct own_writer *w, struct own_line own)
{
    if (!event_round(w->event, own.round)->paired_score_count ||
        !pairing_system_of(w->event)->pairs_by_score)
        return;

    event_points points = paired_scores_get(w->event, own.player, own.round);
    if (points != event_pairing_score(w->event, own.player, own.round - 1))
        own_line_write_text(w, own, slice_of(event_points_text(points).text));
}

/* A log line tells the starting numbers of its time, so those in it are no references. */
static void write_log(struct own_writer *w, struct own_line own)
{
    for (size_t i = 0; i < w->event->log_count; i++)
        own_line_write_text(w, own, slice_of(w->event->log[i]));
}

/* trf_format() reads it. */
static void write_format(struct own_writer *w, struct own_line own)
{
    if (w->format > 1)
        write_number(w, own, (uint64_t)w->format);
}

const struct own_record own_records[] = {
    {"game", 1, OWN_EVENT, read_game, write_game},
    {"rules", 1, OWN_EVENT, read_rules, write_rules},
    {"points", 1, OWN_EVENT, read_points, write_points},
    {"seed", 1, OWN_EVENT, read_seed, write_seed},
    {"early", 2, OWN_EVENT, read_early, write_early},
    {"games", 2, OWN_EVENT, own_read_games, own_write_games, .is_read_first = true},
    {"stages", 2, OWN_EVENT, own_read_stages, own_write_stages, .is_read_first = true},
    {"match-points", 2, OWN_EVENT, own_read_match_points, own_write_match_points},
    {"apart", 2, OWN_EVENT, own_read_apart, own_write_apart},
    {"kept-apart", 2, OWN_EVENT, own_read_kept_apart, own_write_kept_apart},
    {"section", 2, OWN_EVENT, own_read_section, own_write_section},
    {"first-board", 2, OWN_EVENT, own_read_first_board, own_write_first_board},
    {"start", 2, OWN_EVENT, own_read_start, own_write_starts},
    {"left-fide-mode", 2, OWN_EVENT, own_read_fide_exit, own_write_fide_exit},
    {"title", 1, OWN_PLAYER, read_whole_text, write_whole_text, &trf_text_fields[TRF_TITLE]},
    {"name", 1, OWN_PLAYER, read_whole_text, write_whole_text, &trf_text_fields[TRF_NAME]},
    {"federation", 1, OWN_PLAYER, read_whole_text, write_whole_text,
     &trf_text_fields[TRF_FEDERATION]},
    {"id", 1, OWN_PLAYER, read_whole_text, write_whole_text, &trf_text_fields[TRF_ID]},
    {"born", 1, OWN_PLAYER, read_whole_text, write_whole_text, &trf_text_fields[TRF_BORN]},
    {"club", 1, OWN_PLAYER, read_whole_text, write_whole_text, &trf_text_fields[TRF_CLUB]},
    {"k", 1, OWN_PLAYER, read_k_factor, write_k_factor},
    {"national-rating", 2, OWN_PLAYER, read_national_rating, write_national_rating},
    {"national-id", 2, OWN_PLAYER, read_national_id, write_national_id},
    {"field", 2, OWN_PLAYER, own_read_field, own_write_fields},
    {"fixed-board", 2, OWN_PLAYER, own_read_fixed_board, own_write_fixed_board},
    {"checked-in", 2, OWN_PLAYER, own_read_checked_in, own_write_checked_in},
    {"withdrawn", 1, OWN_PLAYER, read_withdrawn, write_withdrawn},
    {"adjourned", 1, OWN_PLAYER_ROUND, read_adjourned, write_adjourned},
    {"advances", 1, OWN_PLAYER_ROUND, read_advances, write_advances},
    {"pairing-bye", 2, OWN_PLAYER_ROUND, read_pairing_bye, write_pairing_bye},
    {"paired-with", 2, OWN_PLAYER_ROUND, read_paired_score, write_paired_score},
    {"match-score", 2, OWN_PLAYER_ROUND, own_read_match_score, own_write_match_score},
    {"team-name", 2, OWN_TEAM, own_read_team_name, own_write_team_name},
    {"team-withdrawn", 2, OWN_TEAM, own_read_team_withdrawn, own_write_team_withdrawn},
    {"match", 2, OWN_TEAM_ROUND, own_read_match, own_write_match},
    {"score", 2, OWN_TEAM_ROUND, own_read_score, own_write_score},
    {"date", 2, OWN_TEAM_ROUND, own_read_date, own_write_date},
    {"venue", 2, OWN_TEAM_ROUND, own_read_venue, own_write_venue},
    {"team-advances", 2, OWN_TEAM_ROUND, own_read_team_advances, own_write_team_advances},
    {"boards", 1, OWN_ROUND_PLAYERS, own_read_boards, own_write_boards},
    {"board-numbers", 2, OWN_ROUND_PLAYERS, own_read_board_numbers, own_write_board_numbers},
    {"play-off", 2, OWN_ROUND_PLAYERS, own_read_play_off, own_write_play_offs},
    {"play-off-game", 2, OWN_ROUND_PLAYERS, own_read_play_off_game, own_write_play_off_games},
    {"log", 1, OWN_FILE, NULL, write_log},
    {"format", 1, OWN_FILE, NULL, write_format},
    {0},
};
