/*
 * An arbiter's changes to records: tags that are set or removed, aliases, and a ruling. All other
 * bytes stay, and a record that has the changes already is left alone.
 */
#ifndef CMD_SERVICE_CORRECT_CORRECTION_H
#define CMD_SERVICE_CORRECT_CORRECTION_H

#include "cmd/service/correct/record_choice.h"
#include "formats/io/encoding.h"
#include "formats/record/edits.h"
#include "formats/record/reading.h"
#include "lib/players/alias_table.h"

struct tag_change {
    char *name;
    char *value; /* NULL removes the tag */
};

struct name_change {
    char *spelling, *name;
    bool is_from_file;
};

/* All zeros changes nothing. Once correction_complete() has passed, threads may share it. */
struct correction {
    struct record_choice choice;
    bool allows_several; /* games, for a change that is meant for one as a rule */

    struct tag_change *tags;
    size_t tag_count, tag_capacity;
    struct name_change *names;
    size_t name_count, name_capacity;
    struct alias_table *aliases; /* made from `names` */
    char *ruling;                /* its text, or NULL */
    struct outcome ruled;        /* with no result, the ruling is that the recorded one stands */
};

/* Each reads what a user typed: "NAME=VALUE", "NAME", any text, "0-1", and "SPELLING=NAME". */
bool correction_set_tag(struct correction *correction, struct slice text, struct finding *why);
bool correction_remove_tag(struct correction *correction, struct slice name, struct finding *why);
bool correction_set_ruling(struct correction *correction, struct slice text, struct finding *why);
bool correction_set_result(struct correction *correction, struct slice text, struct finding *why);
bool correction_add_alias(struct correction *correction, struct slice text, struct finding *why);

/* Reads the file of aliases, which may be NULL, and checks the whole. Failures go to `sink`. */
bool correction_complete(struct correction *correction, const char *alias_file,
                         const struct encoding *encoding, const struct sink *sink);

/* The change to that tag, or NULL. */
const struct tag_change *correction_find_tag(const struct correction *correction, const char *name);

/* Whether it gives a result, or names a player. */
bool correction_is_for_one_game(const struct correction *correction);

/*
 * Adds the changes to `edits`, and sets *said to what they are; empty if there are none. False,
 * with the reason in *said, if this game cannot take them. The choice is not looked at.
 */
bool correction_apply(const struct correction *correction, const struct reading *reading,
                      struct edits *edits, struct message *said);

/* Whether it gives both players of the game one name, which they did not have. */
bool correction_joins_players(const struct correction *correction, const struct record *record);

void correction_free(struct correction *correction);

#endif
