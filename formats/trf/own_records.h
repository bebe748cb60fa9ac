/*
 * Our own records in a report file: the `### arbiter` lines. They hold what the standard columns
 * cannot, and other programs take them for comments. Each kind is a row of one table.
 *
 * A row declares the players or the team that its lines refer to. Those numbers are looked up when
 * a line is read, and are taken from the event when it is written. No row keeps one as text, which
 * is why event_renumber() reaches them all.
 */
#ifndef FORMATS_TRF_OWN_RECORDS_H
#define FORMATS_TRF_OWN_RECORDS_H

#include "formats/trf/layout.h"
#include "formats/trf/reader.h"

/* What a record is about, and so which numbers follow its key. */
enum own_subject {
    OWN_EVENT,         /* none */
    OWN_PLAYER,        /* a starting number */
    OWN_PLAYER_ROUND,  /* a starting number and a round */
    OWN_TEAM,          /* a team's number */
    OWN_TEAM_ROUND,    /* a team's number and a round, in which its match is published */
    OWN_ROUND_PLAYERS, /* a round, and starting numbers to the end of the line */
    OWN_FILE,          /* none; such a line is also kept as it came, in its place */
};

/* One line, with what its subject refers to. The rest is 0 or NULL. */
struct own_line {
    const struct own_record *record;
    struct player *player;
    struct event_team *team;
    int round;
    const struct event_entry *entry; /* the player's in that round, when writing */
    struct match *match;             /* the team's in that round, or NULL */
};

/* A line that is being read. */
struct own_input {
    struct trf_reader *reader;
    struct trf_line *line; /* takes any fault */
    struct own_line own;
    struct slice value; /* what follows the subject */
};

/* The lines that have been written so far. */
struct own_writer {
    const struct own_record *table; /* like own_records[] */
    const struct event *event;
    struct buffer *out;
    int format; /* the highest that one of them needs */
};

struct own_record {
    const char *key;
    int format; /* the first that has the record */
    enum own_subject subject;
    void (*read)(const struct own_input *in); /* may be NULL */
    /* Writes any lines that the subject needs, each through own_line_start(). */
    void (*write)(struct own_writer *w, struct own_line own);
    const struct trf_text_field *field; /* of a record that holds one of a player's texts */
    bool is_read_first;                 /* the other records depend on it */
};

/* In the order of enum own_subject. Ends with a row that has no key. */
extern const struct own_record own_records[];

/* False when the line is to be kept: it is none of the table's records, or one about the file. */
bool own_records_read(const struct own_record *table, struct trf_reader *r, struct trf_line *line);

/* Reads the line if it is one of the records that `is_read_first`. */
void own_records_read_first(const struct own_record *table, struct trf_reader *r,
                            struct trf_line *line);

/* The records about the event as a whole. */
void own_records_write_header(struct own_writer *w);
/* Those about players, teams and rounds. */
void own_records_write_details(struct own_writer *w);
/* Those about the file. They come last, when it is known which format the others need. */
void own_records_write_footer(struct own_writer *w);

/* Writes the key and the subject. The caller adds the value, and the end of the line. */
void own_line_start(struct own_writer *w, struct own_line own);

/* A whole line, with a text after its subject. The second writes it only if `field` would cut it.
 */
void own_line_write_text(struct own_writer *w, struct own_line own, struct slice text);
void own_line_write_if_cut(struct own_writer *w, struct own_line own,
                           const struct trf_text_field *field, const char *whole);

#endif
