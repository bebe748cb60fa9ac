/* The main line of a record, as the scoresheet that lib/repair works on. */
#ifndef CMD_SERVICE_REPAIR_RECORD_SHEET_H
#define CMD_SERVICE_REPAIR_RECORD_SHEET_H

#include "formats/record/reading.h"
#include "lib/repair/repair.h"

struct record_sheet {
    const struct record *record;
    struct scoresheet sheet;
    struct sheet_entry entries[MAX_SHEET_ENTRIES];
    size_t tokens[MAX_SHEET_ENTRIES]; /* of the entries */
};

/*
 * Borrows the record. False if no edit of moves could correct it: it is sound, its fault is not in
 * a move, it is too long, or it sets up a position in mid-game.
 */
bool record_sheet_read(struct record_sheet *record_sheet, const struct reading *reading);

/* The "12. " or "12..." before a token, up to the token. Empty there if it has none. */
struct slice record_sheet_number(const struct record *record, size_t token);

#endif
