/* Writes games that were split into parts as the files of a folder. */
#ifndef CMD_SERVICE_CONVERT_SPLIT_FOLDER_H
#define CMD_SERVICE_CONVERT_SPLIT_FOLDER_H

#include "formats/record/export/split.h"

bool split_folder_exists(const char *path);

/*
 * Makes the folder if need be. No file is ever half written. False after a failure, which goes to
 * `sink`.
 */
bool split_folder_write(const char *folder, struct split_parts *parts, const struct sink *sink);

#endif
