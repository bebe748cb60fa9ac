/* Leaves parts out of a record, such as its comments or variations, as --strip asks. */
#ifndef FORMATS_RECORD_EXPORT_STRIP_H
#define FORMATS_RECORD_EXPORT_STRIP_H

#include "formats/record/reading.h"

/* The commands that are part of a game, such as its cards, stay in any record. */
enum strip {
    STRIP_PROSE = 1 << 0,    /* the words of comments */
    STRIP_CLOCKS = 1 << 1,   /* [%clk] and its kin */
    STRIP_COMMANDS = 1 << 2, /* the other commands, such as [%eval] */
    STRIP_GLYPHS = 1 << 3,
    STRIP_VARIATIONS = 1 << 4,
    STRIP_TAGS = 1 << 5, /* but for the seven, and those that the reading or the ruling needs */
    STRIP_GAME = 1 << 6, /* the game's own commands; only for showing, never for a record */
    KEEP_CONTROL_TAGS = 1 << 7, /* under STRIP_TAGS, the time control stays */
    KEEP_CLOCK_TAGS = 1 << 8,   /* and so does what else the times are judged by */
    KEEP_START_TAGS = 1 << 9,   /* and when the game began */
    STRIP_COMMENTS = STRIP_PROSE | STRIP_CLOCKS | STRIP_COMMANDS,
    STRIP_ALL = STRIP_COMMENTS | STRIP_GLYPHS | STRIP_VARIATIONS | STRIP_TAGS,
};

/* Adds to *strip what a list such as "comments,variations" names. */
bool strip_parse(struct slice list, unsigned *strip, struct finding *why);

/* Whether a tag that the writer does not spell itself stays. */
bool strip_keeps_tag(unsigned strip, struct slice name);

/* Whether `[%name value]` is part of the game itself, as a card is. */
bool is_game_command(const struct reading *reading, struct slice name, struct slice value);

/* Adds what stays of a comment's text. */
void strip_comment(const struct reading *reading, struct slice comment, unsigned strip,
                   struct buffer *out);

/* Adds `range`, a part of the record's text, as it is written but for what is stripped. */
void strip_verbatim(const struct reading *reading, struct slice range, unsigned strip,
                    struct buffer *out);

#endif
