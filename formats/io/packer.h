/*
 * Writes through libarchive, with the compression and archive format that a file's name asks for.
 */
#ifndef FORMATS_IO_PACKER_H
#define FORMATS_IO_PACKER_H

#include "lib/base/message.h"

struct archive;
struct packer;

/* The member of `libarchive` that sets a format or a filter. */
typedef int (*const *packer_choice)(struct archive *archive);

/* What a name says. */
struct output_packing {
    struct slice stem;    /* the base name without the endings below */
    packer_choice format; /* NULL unless it is an archive */
    packer_choice filter; /* NULL unless it is compressed as a whole */
};

struct output_packing packer_packing_of(const char *path);

/* Writes to `fd`, which it borrows. Needs libarchive_load(). NULL when out of memory. */
struct packer *packer_new(int fd, const struct output_packing *packing);

/* Without packer_finish(), writes nothing more, so that the output does not look whole. */
void packer_free(struct packer *packer);

/* These return NULL, or the cause of a failure, valid until the next call. A member comes first. */
const struct message *packer_begin_member(struct packer *packer, const char *name);
const struct message *packer_write(struct packer *packer, struct slice bytes);
const struct message *packer_finish(struct packer *packer);

#endif
