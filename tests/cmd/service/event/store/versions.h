/* Small report files that differ only in the event's name, and the store's work on them. */
#ifndef TESTS_CMD_SERVICE_EVENT_STORE_VERSIONS_H
#define TESTS_CMD_SERVICE_EVENT_STORE_VERSIONS_H

#include "cmd/service/event/store/event_store.h"

#define VERSION(name) SLICE("012 " name "\r\n001    1      Ivanova, Anna\r\n")

/* Opens the store, commits and closes it. `sink` may be NULL. */
bool versions_commit(const char *path, const struct store_change *changes, size_t count,
                     const struct sink *sink);

/* The same for one file. */
bool versions_save(const char *path, struct slice bytes);

/* Whether the file holds exactly these bytes. */
bool versions_file_is(const char *path, struct slice bytes);

#endif
