/* The size and a checksum of a file's bytes, which tell the store whether it has changed. */
#ifndef CMD_SERVICE_EVENT_STORE_DIGEST_H
#define CMD_SERVICE_EVENT_STORE_DIGEST_H

#include "lib/base/buffer.h"

/* All zeros stands for no file. It shows up accidents, and is no proof against a forger. */
struct digest {
    bool exists;
    uint64_t size;
    uint64_t hash; /* FNV-1a; it is stored in journals, so it must never change */
};

struct digest digest_of(struct slice bytes);

/*
 * Takes the digest of a file as it is on disk, packed or not, and adds its bytes to `copy` unless
 * that is NULL. A missing file is no failure. False with errno set.
 */
bool digest_read_file(const char *path, struct digest *out, struct buffer *copy);

bool digest_equal(struct digest a, struct digest b);

/* As one word: "none", or the size, a colon and the hash in hexadecimal. */
void digest_write(struct digest digest, struct buffer *out);

/* Takes such a word from the start of *text. */
bool digest_parse(struct slice *text, struct digest *out);

#endif
