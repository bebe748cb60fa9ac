/* The result of one game, and the one reader of the many ways to spell it. */
#ifndef LIB_BASE_RESULT_H
#define LIB_BASE_RESULT_H

#include "lib/base/colour.h"
#include "lib/base/slice.h"

enum result {
    RESULT_NONE, /* unfinished or unknown */
    RESULT_WHITE_WINS,
    RESULT_BLACK_WINS,
    RESULT_DRAW,
    RESULT_BOTH_LOSE,
    RESULT_HALF_ZERO, /* White draws and Black loses */
    RESULT_ZERO_HALF,
};

struct outcome {
    enum result result;
    bool forfeit; /* the game was not played */
    bool unrated; /* it was played, but is not to be rated */
};

static inline enum result result_win_for(enum colour winner)
{
    return winner == WHITE ? RESULT_WHITE_WINS : RESULT_BLACK_WINS;
}

/*
 * Reads "1-0", "2-0", "1-1", "½–½", "0,5 : 0,5", "+/-", "1-0 ff", "*", "" and the like. False,
 * with RESULT_NONE in *out, for anything else: an unknown spelling is never a draw.
 */
bool result_parse(struct slice text, struct outcome *out);

/*
 * Also reads what people type into a sheet: White's score alone, "+", "1-F", "bye" for no result,
 * and the word for a draw in several languages. In a game that scores two points for a win, a lone
 * 1 could be a win or a draw, and is refused.
 */
bool result_parse_typed(struct slice text, bool scores_two_points, struct outcome *out);

/* Reads a game that was played and is not rated: "1-0 unrated", "1/2U", or the TRF's "W-L". */
bool result_parse_unrated(struct slice text, struct outcome *out);

/* Whether `text` is "2-0", "0-2" or "1-1". */
bool result_is_doubled(struct slice text);

/* Whether it is PDN's draw with an advantage: "1+ - 1-". */
bool result_is_weighted_draw(struct slice text);

/* The whole points that two scores add up to: 1 for "½-½", 2 for "2:0". 0 for any other text. */
int result_total_points(struct slice text);

/* Reads the score of several games, such as "1.5-0.5" or "3:1", which is no result of one. */
bool result_parse_match_score(struct slice text, int half_points[COLOUR_COUNT]);

/* Whether it is such a score with halves, which cannot be a date or a move of draughts instead. */
bool result_is_match_score(struct slice text);

/* The length of the "1-0", "0-1", "1/2-1/2" or "½-½" that `text` ends with, or 0. */
size_t result_suffix_length(struct slice text);

/* The spelling of every table: "1-0", "0-1", "1/2-1/2", "0-0", "1/2-0", "0-1/2" or "*". */
const char *result_name(enum result result);

/* The spelling of draughts records that score two points a game: "2-0", "1-1" and so on. */
const char *result_name_doubled(enum result result);

/* The spelling of a game that was not played: "+/-", "-/+" or "-/-". */
const char *result_name_forfeited(enum result result);

/* The same game seen with the players exchanged. */
enum result result_reversed(enum result result);

/* Reads any two scores with a dash or a colon between them, in half points. */
bool result_parse_scores(struct slice text, int half_points[COLOUR_COUNT]);

#endif
