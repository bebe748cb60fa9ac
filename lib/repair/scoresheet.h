/* A scoresheet made ready for the search, and the ways to read it. Private to this folder. */
#ifndef LIB_REPAIR_SCORESHEET_H
#define LIB_REPAIR_SCORESHEET_H

#include "lib/repair/repair.h"
#include "lib/repair/slip_cost.h"

enum {
    MAX_PLIES = MAX_SHEET_ENTRIES + 2 * MAX_SLIPS
};

/* A slip, with the moves that no entry reads as. */
struct sheet_edit {
    struct slip slip;
    struct move moves[2];
    bool is_guess; /* nothing on the sheet points to these moves */
};

/* One way to read the sheet: as it is written, but for a few edits. */
struct sheet_version {
    struct sheet_edit edits[MAX_SLIPS];
    size_t edit_count;
    size_t reach; /* the entry that is then not legal; the sheet's count if all are */
    cost_t cost;  /* of the edits, and of the capture signs that are wrong up to there */
};

/* One move of a version. */
struct traced_move {
    struct position before;
    struct move move;
    const struct written_move *written; /* NULL for a move that is left out */
    bool edited;                        /* the entry does not read as the move */
};

/* What it costs that a sign is missing, or needless. It depends on the writer. */
struct writing_habits {
    cost_t no_capture_sign;
    cost_t no_check_sign;
    cost_t needless_origin;
};

struct parsed_scoresheet {
    const struct scoresheet *sheet;
    const struct repair_model *model;
    struct square_names names;
    struct writing_habits habits;
    struct buffer spelling; /* scratch */
    struct written_move written_moves[MAX_SHEET_ENTRIES];
    /* For each entry, how many moves are missing by the numbers around it; below 0 for surplus. */
    int gaps[MAX_SHEET_ENTRIES + 1];
    struct traced_move steps[MAX_PLIES + 1]; /* see scoresheet_trace() */
};

/* Borrows `sheet`, and gives the version with no edit. */
struct sheet_version scoresheet_open(struct parsed_scoresheet *parsed,
                                     const struct scoresheet *sheet);

/* Plays entry `index` if it is legal. */
bool scoresheet_play(const struct parsed_scoresheet *parsed, size_t index, struct position *pos,
                     struct move *out);

/* Fills `steps` and returns their number; the step after the last holds the final position. */
size_t scoresheet_trace(struct parsed_scoresheet *parsed, const struct sheet_version *version);

/* The first is quick, and part of a version's cost. The second is for checks and origins. */
cost_t scoresheet_capture_cost(const struct parsed_scoresheet *parsed,
                               const struct written_move *written, struct move move);
cost_t scoresheet_spelling_cost(struct parsed_scoresheet *parsed, const struct traced_move *step);

#endif
