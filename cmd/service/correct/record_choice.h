/* Chooses games as an arbiter names them: by number, round, board and player. */
#ifndef CMD_SERVICE_CORRECT_RECORD_CHOICE_H
#define CMD_SERVICE_CORRECT_RECORD_CHOICE_H

#include "formats/record/record.h"

enum {
    MAX_CHOSEN_RANGES = 64
};

struct number_range {
    int64_t first, last;
};

/* A game must fit every part that is given. All zeros chooses every game. Texts are borrowed. */
struct record_choice {
    struct number_range numbers[MAX_CHOSEN_RANGES]; /* in the game's file; any of them will do */
    size_t range_count;
    bool has_list;     /* some of them were given together, with commas */
    const char *round; /* "3", "3.2", or the text of a Round tag */
    int64_t board;
    const char *players[COLOUR_COUNT]; /* with either colour */
    size_t player_count;
};

/* Adds "3" or "3,5-7". */
bool record_choice_add_numbers(struct record_choice *choice, struct slice text,
                               struct finding *why);
bool record_choice_add_player(struct record_choice *choice, const char *player,
                              struct finding *why);

bool record_choice_is_given(const struct record_choice *choice);

/* If the game fits, bit C of colours[i] says that players[i] may be the one with colour C. */
bool record_choice_fits(const struct record_choice *choice, const struct record *record,
                        size_t number, unsigned colours[COLOUR_COUNT]);

/* A bit for each range that holds `number`. */
uint64_t record_choice_ranges_of(const struct record_choice *choice, size_t number);

/* Sets *out to "round 3, board 2". Of the ranges, it names those whose bit is in `ranges`. */
void record_choice_describe(const struct record_choice *choice, uint64_t ranges,
                            struct message *out);

#endif
