/* Writes games that were split into parts as the files of a folder. */
#ifndef CMD_SERVICE_CONVERT_SPLIT_FOLDER_H
#define CMD_SERVICE_CONVERT_SPLIT_FOLDER_H

#include "cmd/service/overwrite/overwrite.h"
#include "formats/record/export/split.h"

bool split_folder_exists(const char *path);

/*
 * Makes the folder if need be. No file is replaced until all are on disk. False after a failure,
 * which goes to `sink`.
 */
bool split_folder_write(const char *folder, struct split_parts *parts,
                        const struct overwrite_request *request, const struct sink *sink);

#endif
