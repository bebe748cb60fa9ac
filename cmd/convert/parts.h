/* Where the parts of `convert --split` go: into the archive, or the folder, that -o names. */
#ifndef CMD_CONVERT_PARTS_H
#define CMD_CONVERT_PARTS_H

#include "cmd/cli/run.h"
#include "formats/record/export/split.h"

/* Whether the command line gives them a place. If not, that is reported. */
bool parts_have_a_place(struct run *run);

/* A failure is reported. No file of a folder is ever half written. */
void parts_write(struct run *run, struct parts *parts);

#endif
