/* Reads and writes the lines of our own records, by the table in own_record_table.c. */
#include "formats/trf/own_records.h"

#include <stdlib.h>

#include "formats/trf/writer.h"

#include "lib/base/array.h"

MESSAGE(MSG_TRF_NO_SUCH_TEAM, "no team has the number {number}");

static const struct own_record *record_named(const struct own_record *table, struct slice key)
{
    for (const struct own_record *record = table; record->key; record++)
        if (slice_is(key, record->key))
            return record;
    return NULL;
}

static struct event_team *read_team(struct trf_reader *r, struct trf_line *line, struct slice part)
{
    int number = line_team_number(line, part);
    struct event_team *team = event_team(r->event, number);

    if (!team)
        line_fail(line, part.data, MSG_TRF_NO_SUCH_TEAM, number);
    return team;
}

/* Takes the subject from the start of *rest. */
static struct own_line read_subject(struct trf_reader *r, struct trf_line *line,
                                    const struct own_record *record, struct slice *rest)
{
    struct own_line own = {record};

    if (record->subject == OWN_PLAYER || record->subject == OWN_PLAYER_ROUND)
        own.player = reader_player(r, line, line_word(rest));
    if (record->subject == OWN_TEAM || record->subject == OWN_TEAM_ROUND)
        own.team = read_team(r, line, line_word(rest));
    if (record->subject == OWN_PLAYER_ROUND || record->subject == OWN_TEAM_ROUND ||
        record->subject == OWN_ROUND_PLAYERS)
        own.round = line_round(line, line_word(rest));
    if (own.team && own.round)
        own.match = event_team_match(r->event, own.round, own.team->number);
    return own;
}

/* Takes the key from the start of a line. NULL if that is none of the table's records. */
static const struct own_record *take_key(const struct own_record *table, struct slice *rest)
{
    return slice_skip(rest, TRF_OWN_PREFIX) ? record_named(table, line_word(rest)) : NULL;
}

void own_records_read_first(const struct own_record *table, struct trf_reader *r,
                            struct trf_line *line)
{
    struct slice rest = line->text;
    const struct own_record *record = take_key(table, &rest);

    if (record && record->is_read_first)
        record->read(&(struct own_input){r, line, {record}, rest});
}

bool own_records_read(const struct own_record *table, struct trf_reader *r, struct trf_line *line)
{
    struct slice rest = line->text;
    const struct own_record *record = take_key(table, &rest);

    if (!record)
        return false;

    struct own_line own = read_subject(r, line, record, &rest);
    if (record->read && !record->is_read_first && !line->faulty)
        record->read(&(struct own_input){r, line, own, rest});
    return record->subject != OWN_FILE || trf_declares_format(line->text);
}

void own_line_start(struct own_writer *w, struct own_line own)
{
    w->format = MAX(w->format, own.record->format);
    buffer_printf(w->out, TRF_OWN_PREFIX "%s", own.record->key);
    if (own.player)
        buffer_printf(w->out, " %d", own.player->number);
    if (own.team)
        buffer_printf(w->out, " %d", own.team->number);
    if (own.round)
        buffer_printf(w->out, " %d", own.round);
}

void own_line_write_text(struct own_writer *w, struct own_line own, struct slice text)
{
    own_line_start(w, own);
    buffer_add_char(w->out, ' ');
    trf_write_text(text, w->out);
    buffer_add_char(w->out, '\n');
}

void own_line_write_if_cut(struct own_writer *w, struct own_line own,
                           const struct trf_text_field *field, const char *whole)
{
    struct buffer written = {0};

    trf_write_text(slice_of(whole), &written);

    struct slice text = slice_trim(buffer_slice(&written));
    if (trf_text_cut(field, text).len != text.len)
        own_line_write_text(w, own, text);
    w->out->failed |= written.failed;
    buffer_free(&written);
}

/* The table is in the order of the subjects, so those of one kind stand together. */
static const struct own_record *first_about(const struct own_record *table,
                                            enum own_subject subject)
{
    const struct own_record *record = table;

    while (record->key && record->subject < subject)
        record++;
    return record;
}

/* Gives `own` to each row about `subject`, from `first` on. */
static void write_rows(struct own_writer *w, const struct own_record *first,
                       enum own_subject subject, struct own_line own)
{
    for (own.record = first; own.record->key && own.record->subject == subject; own.record++)
        own.record->write(w, own);
}

static void write_about(struct own_writer *w, enum own_subject subject, struct own_line own)
{
    write_rows(w, first_about(w->table, subject), subject, own);
}

void own_records_write_header(struct own_writer *w)
{
    write_about(w, OWN_EVENT, (struct own_line){0});
}

static int compare_match_numbers(const void *left, const void *right)
{
    const struct own_line *a = left, *b = right;

    return a->match->board != b->match->board ? a->match->board - b->match->board
                                              : a->team->number - b->team->number;
}

/* Each match is written about its first-named team, in the order of the pairing list. */
static void write_team_matches(struct own_writer *w, int round)
{
    const struct round_pairings *teams = &event_round(w->event, round)->of[COMPETITOR_TEAM];
    struct own_line *lines = calloc(teams->match_count + 1, sizeof(*lines));
    size_t count = 0;

    if (!lines) {
        w->out->failed = true;
        return;
    }
    for (size_t i = 0; i < teams->match_count; i++) {
        struct match *match = &teams->matches[i];

        lines[count] = (struct own_line){.team = event_team(w->event, match->competitors[WHITE]),
                                         .round = round,
                                         .match = match};
        count += match->board && lines[count].team;
    }
    qsort(lines, count, sizeof(*lines), compare_match_numbers);
    for (size_t i = 0; i < count; i++)
        write_about(w, OWN_TEAM_ROUND, lines[i]);
    free(lines);
}

void own_records_write_details(struct own_writer *w)
{
    const struct event *event = w->event;
    const struct own_record *per_round = first_about(w->table, OWN_PLAYER_ROUND);
    int rounds = event_paired_rounds(event);

    for (size_t i = 0; i < event->player_count; i++) {
        struct player *player = &event->players[i];
        int last = event_last_entry(event, player->number);

        write_about(w, OWN_PLAYER, (struct own_line){.player = player});
        for (int round = 1; round <= last; round++) {
            struct event_entry entry = event_entry(event, player->number, round);

            write_rows(w, per_round, OWN_PLAYER_ROUND,
                       (struct own_line){.player = player, .round = round, .entry = &entry});
        }
    }
    for (size_t i = 0; i < event->team_count; i++)
        write_about(w, OWN_TEAM, (struct own_line){.team = &event->teams[i]});
    for (int round = 1; round <= rounds; round++)
        write_team_matches(w, round);
    for (int round = 1; round <= MAX(rounds, event_play_off_round(event)); round++)
        write_about(w, OWN_ROUND_PLAYERS, (struct own_line){.round = round});
}

void own_records_write_footer(struct own_writer *w)
{
    write_about(w, OWN_FILE, (struct own_line){0});
}
