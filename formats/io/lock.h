/* Keeps two programs from changing one file at once. */
#ifndef FORMATS_IO_LOCK_H
#define FORMATS_IO_LOCK_H

#include "lib/base/finding.h"

struct lock;

/*
 * Locks `path`, which need not exist, through a file beside it, since a rename would shed a lock on
 * the file itself. Waits up to `timeout_ms` for another holder. NULL on failure, which is fatal.
 */
struct lock *lock_take(const char *path, int timeout_ms, struct finding *why);

/* Takes NULL. The system releases the lock of a program that dies. */
void lock_release(struct lock *lock);

#endif
