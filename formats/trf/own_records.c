#include "formats/trf/own_records.h"

#include <inttypes.h>
#include <stdlib.h>

#include "formats/trf/layout.h"
#include "formats/trf/reader.h"
#include "lib/base/array.h"
#include "lib/event/boards.h"

static void read_game(struct trf_reader *r, struct trf_line *line, struct slice rest)
{
    (void)line;
    r->event->info[INFO_GAME] = reader_text(r, slice_trim(rest));
}

static void read_rules(struct trf_reader *r, struct trf_line *line, struct slice rest)
{
    (void)line;
    r->event->info[INFO_RULES] = reader_text(r, slice_trim(rest));
}

static void read_seed(struct trf_reader *r, struct trf_line *line, struct slice rest)
{
    struct slice word = line_word(&rest);
    int64_t seed = 0;

    if (!slice_to_int(word, 0, INT64_MAX, &seed))
        line_fail(line, word.data, "the seed is not a number");
    r->event->seed = (uint64_t)seed;
    r->event->has_seed = true;
}

static void read_points(struct trf_reader *r, struct trf_line *line, struct slice rest)
{
    trf_read_point_keys(line, rest, &r->event->points);
    r->event->points_declared = true;
}

static void read_k_factor(struct trf_reader *r, struct trf_line *line, struct slice rest)
{
    struct player *player = reader_player(r, line, line_word(&rest));

    if (player)
        player->k_factor = line_number(line, line_word(&rest), 9999, "the K factor");
}

static void read_withdrawn(struct trf_reader *r, struct trf_line *line, struct slice rest)
{
    struct player *player = reader_player(r, line, line_word(&rest));

    if (player)
        player->withdrawn_from = line_round(line, line_word(&rest));
}

static void read_adjourned(struct trf_reader *r, struct trf_line *line, struct slice rest)
{
    struct player *player = reader_player(r, line, line_word(&rest));
    int round = line_round(line, line_word(&rest));

    if (player && event_entry(player, round).kind == ENTRY_PENDING)
        player->entries[round - 1].adjourned = true;
}

static void read_advances(struct trf_reader *r, struct trf_line *line, struct slice rest)
{
    struct player *player = reader_player(r, line, line_word(&rest));
    int round = line_round(line, line_word(&rest));

    if (player && event_entry(player, round).opponent)
        player->entries[round - 1].advances = true;
}

static void set_board(struct player *player, int round, int board)
{
    if (player && event_entry(player, round).kind != ENTRY_BLANK)
        player->entries[round - 1].board = board;
}

static void read_boards(struct trf_reader *r, struct trf_line *line, struct slice rest)
{
    int round = line_round(line, line_word(&rest));
    struct slice word;

    for (int board = 1; slice_word(&rest, &word); board++) {
        struct player *white = event_player(r->event, line_starting_number(line, word));

        set_board(white, round, board);
        if (white)
            set_board(event_player(r->event, event_entry(white, round).opponent), round, board);
    }
}

/* When somebody has changed the columns since, they hold and the longer text is dropped. */
static void read_whole_text(struct trf_reader *r, struct trf_line *line, struct slice rest,
                            const struct trf_text_field *field)
{
    struct player *player = reader_player(r, line, line_word(&rest));
    struct slice text = slice_trim(rest);

    if (player && slice_is(trf_text_cut(field, text), trf_text_get(player, field)))
        trf_text_set(player, field, reader_text(r, text));
}

bool trf_read_own(struct trf_reader *r, struct trf_line *line)
{
    static const struct {
        const char *key;
        void (*read)(struct trf_reader *r, struct trf_line *line, struct slice rest);
    } keys[] = {
        {"game", read_game},           {"rules", read_rules},   {"seed", read_seed},
        {"points", read_points},       {"k", read_k_factor},    {"withdrawn", read_withdrawn},
        {"adjourned", read_adjourned}, {"boards", read_boards}, {"advances", read_advances},
    };
    struct slice rest = line->text;

    if (!slice_skip(&rest, TRF_OWN_PREFIX))
        return false;

    struct slice key = line_word(&rest);
    for (size_t i = 0; i < ARRAY_LEN(keys); i++) {
        if (slice_is(key, keys[i].key)) {
            keys[i].read(r, line, rest);
            return true;
        }
    }
    for (size_t i = 0; i < TRF_TEXT_FIELD_COUNT; i++) {
        if (slice_is(key, trf_text_fields[i].key)) {
            read_whole_text(r, line, rest, &trf_text_fields[i]);
            return true;
        }
    }
    return false;
}

void trf_write_text(struct slice text, struct buffer *out)
{
    for (size_t i = 0; i < text.len; i++)
        buffer_add_char(out, (char)(ascii_is_space(text.data[i]) ? ' ' : text.data[i]));
}

void trf_write_point_keys(const struct point_system *points, size_t count, struct buffer *out)
{
    for (size_t i = 0; i < count; i++)
        buffer_printf(out, " %s=%s", trf_point_keys[i].key,
                      event_points_text(trf_point_get(points, &trf_point_keys[i])).text);
    buffer_add_char(out, '\n');
}

static void write_setting(const char *key, const char *value, struct buffer *out)
{
    if (!*value)
        return;
    buffer_printf(out, TRF_OWN_PREFIX "%s ", key);
    trf_write_text(slice_of(value), out);
    buffer_add_char(out, '\n');
}

void trf_write_own_header(const struct event *event, struct buffer *out)
{
    write_setting("game", event->info[INFO_GAME], out);
    write_setting("rules", event->info[INFO_RULES], out);
    if (!trf_points_fit(&event->points)) {
        buffer_add_string(out, TRF_OWN_PREFIX "points");
        trf_write_point_keys(&event->points, TRF_POINT_KEY_COUNT, out);
    }
    if (event->has_seed)
        buffer_printf(out, TRF_OWN_PREFIX "seed %" PRIu64 "\n", event->seed);
}

static void write_player(const struct player *player, struct buffer *out)
{
    for (size_t i = 0; i < TRF_TEXT_FIELD_COUNT; i++) {
        const struct trf_text_field *field = &trf_text_fields[i];
        struct slice text = slice_trim(slice_of(trf_text_get(player, field)));

        if (trf_text_cut(field, text).len == text.len)
            continue;
        buffer_printf(out, TRF_OWN_PREFIX "%s %d ", field->key, player->number);
        trf_write_text(text, out);
        buffer_add_char(out, '\n');
    }
    if (player->k_factor)
        buffer_printf(out, TRF_OWN_PREFIX "k %d %d\n", player->number, player->k_factor);
    if (player->withdrawn_from)
        buffer_printf(out, TRF_OWN_PREFIX "withdrawn %d %d\n", player->number,
                      player->withdrawn_from);
    for (int round = 1; round <= player->entry_count; round++) {
        if (event_entry(player, round).adjourned)
            buffer_printf(out, TRF_OWN_PREFIX "adjourned %d %d\n", player->number, round);
        if (event_entry(player, round).advances)
            buffer_printf(out, TRF_OWN_PREFIX "advances %d %d\n", player->number, round);
    }
}

static bool has_board_numbers(const struct event *event, int round)
{
    for (size_t i = 0; i < event->player_count; i++) {
        struct event_entry entry = event_entry(&event->players[i], round);

        if (entry.board && entry_was_paired(entry))
            return true;
    }
    return false;
}

/* A correction to an earlier round must not move the boards that hang on the wall. */
static void write_boards(const struct event *event, int round, struct buffer *out)
{
    size_t count;
    struct board *boards = event_boards(event, round, &count);

    if (!boards) {
        out->failed = true;
        return;
    }
    buffer_printf(out, TRF_OWN_PREFIX "boards %d", round);
    for (size_t i = 0; i < count; i++)
        buffer_printf(out, " %d", boards[i].white);
    buffer_add_char(out, '\n');
    free(boards);
}

void trf_write_own_details(const struct event *event, struct buffer *out)
{
    int rounds = event_paired_rounds(event);

    for (size_t i = 0; i < event->player_count; i++)
        write_player(&event->players[i], out);
    for (int round = 1; round <= rounds; round++)
        if (has_board_numbers(event, round))
            write_boards(event, round, out);
}
