/* What a game must be like to be selected. */
#ifndef CMD_SERVICE_SELECT_CRITERIA_H
#define CMD_SERVICE_SELECT_CRITERIA_H

#include "cmd/service/select/pattern.h"
#include "cmd/service/select/position_query.h"
#include "formats/record/reading.h"

struct tag_test;

/*
 * A game must pass every test of a tag, and have any of the results, kinds and positions, where
 * there are some. All zeros lets every game pass.
 */
struct criteria {
    struct pattern_options pattern_options; /* for the patterns still to be added */
    struct tag_test *tag_tests;
    size_t tag_test_count, tag_test_capacity;
    struct position_query *positions;
    size_t position_count, position_capacity;
    unsigned results; /* a bit for each outcome */
    unsigned kinds;   /* a bit for each of games[] */
    size_t min_plies;
    size_t too_many_plies; /* 0 for no limit */
    bool only_sound;
};

/* Each borrows `text`. "White=PATTERN", "White!=PATTERN" or "WhiteElo>=2000". */
bool criteria_add_tag(struct criteria *criteria, struct slice text, struct finding *why);
/* A pattern for either name. */
bool criteria_add_player(struct criteria *criteria, struct slice text, struct finding *why);
/* Any spelling, White's score first. "1-0" takes in a win by forfeit, and "+/-" only that. */
bool criteria_add_result(struct criteria *criteria, struct slice text, struct finding *why);
bool criteria_add_kind(struct criteria *criteria, struct slice text, struct finding *why);
bool criteria_add_position(struct criteria *criteria, struct slice text, struct finding *why);

bool criteria_are_empty(const struct criteria *criteria);

/* `matcher` and `scratch` are this thread's. On MATCH_GAVE_UP, *why says at what. */
enum pattern_match criteria_match(const struct criteria *criteria, const struct reading *reading,
                                  struct pattern_matcher *matcher, struct buffer *scratch,
                                  struct finding *why);

/* A bit for each of the first 64 tests of tags, set if the record has that tag. */
uint64_t criteria_tags_of(const struct criteria *criteria, const struct record *record);

/*
 * For when no game has passed: notes each test that was probably not meant as it is written.
 * `tags_met` joins criteria_tags_of() all the games.
 */
void criteria_note_slips(const struct criteria *criteria, uint64_t tags_met,
                         const struct sink *sink);

void criteria_free(struct criteria *criteria);

#endif
