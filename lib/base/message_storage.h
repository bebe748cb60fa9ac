/* Reads the clauses that a `struct message` stores. For the code that turns them into sentences. */
#ifndef LIB_BASE_MESSAGE_STORAGE_H
#define LIB_BASE_MESSAGE_STORAGE_H

#include "lib/base/message.h"

struct stored_clause {
    const struct message_code *code;
    struct argument arguments[MESSAGE_MAX_ARGUMENTS + 1]; /* closed by ARGUMENT_END */
    bool is_cut; /* the bytes end within the last argument, or just after it */
};

/*
 * Removes the first clause from *bytes: those of a message, or of an ARGUMENT_STORED. False when
 * there is none. The arguments point into the bytes.
 */
bool stored_clause_next(struct slice *bytes, struct stored_clause *out);

#endif
