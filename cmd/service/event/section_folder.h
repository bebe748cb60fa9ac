/*
 * A folder is one event if it has the hidden file .arbiter-sections. That names the column by which
 * an entry sheet gives each player's section.
 */
#ifndef CMD_SERVICE_EVENT_SECTION_FOLDER_H
#define CMD_SERVICE_EVENT_SECTION_FOLDER_H

#include "lib/base/finding.h"

bool section_folder_is_event(const char *path);

/* Makes the folder, unless it is there. The second marks it as an event. */
bool section_folder_make(const char *path, struct finding *why);
bool section_folder_mark(const char *path, const char *column, struct finding *why);

/* Adds the name of that column. It is "section" if the mark does not say. */
void section_folder_add_column(const char *path, struct buffer *out);

/* Adds the name for a section's file, which is safe on any system. */
void section_folder_add_file_name(struct slice section, struct buffer *out);

#endif
