/* The round that a title, a worksheet's name or a file's name gives to the games under it. */
#ifndef FORMATS_SHEET_ROUND_HEADING_H
#define FORMATS_SHEET_ROUND_HEADING_H

#include "lib/base/date.h"

struct round_heading {
    bool speaks_of_round; /* also in "Final round", "Rounds 1-3" and "After round 3" */
    int round;            /* 0 unless it names exactly one */
    bool is_one_letter;   /* "R3", which may also be part of a name */
    struct date day;      /* all zeros unless a day follows the round that cannot be misread */
};

/*
 * Reads "Round 3 on 2026/08/08 at 14:30", "Spring Open, 3rd round", "3. Runde", "Ronde III",
 * "Tercera ronda" and "3-й тур".
 */
struct round_heading round_heading_read(struct slice text);

/* The round in a name such as "open_r3.tsv" or "Runde 3.csv", or 0. Folders do not count. */
int round_in_file_name(struct slice path);

#endif
