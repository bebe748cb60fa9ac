#include "formats/io/skipped_members.h"

#include <search.h>
#include <stdlib.h>

MESSAGE(MSG_LINK_TARGET_NOT_KEPT,
        "it is a hard link to {target}, which cannot be read from here: unpack the archive first");

enum {
    MAX_KEPT_BYTES = 32 << 20, /* with the names */
};

struct skipped_member {
    struct slice name;
    size_t offset, size;
    bool is_kept;
    bool was_opened;
    char name_bytes[];
};

static int compare_names(const void *left, const void *right)
{
    struct slice a = ((const struct skipped_member *)left)->name;
    struct slice b = ((const struct skipped_member *)right)->name;

    if (a.len != b.len)
        return a.len < b.len ? -1 : 1;
    return a.len ? memcmp(a.data, b.data, a.len) : 0;
}

static struct skipped_member *find(const struct skipped_members *skipped, struct slice name)
{
    const struct skipped_member key = {.name = name};
    struct skipped_member *const *node = tfind(&key, &skipped->by_name, compare_names);

    return node ? *node : NULL;
}

static bool keep_bytes(struct skipped_members *skipped, struct stream *member)
{
    for (struct slice block; (block = stream_refill(member, STREAM_WAIT)).len;) {
        if (skipped->bytes.len + skipped->name_bytes + block.len > MAX_KEPT_BYTES)
            return false;
        buffer_add(&skipped->bytes, block);
        stream_skip(member, block.len);
    }
    return member->state == SOURCE_END && !skipped->bytes.failed;
}

/* A later member of the same name takes the place of the earlier one, as in unpacking. */
static struct skipped_member *find_or_add(struct skipped_members *skipped, struct slice name)
{
    struct skipped_member *member = find(skipped, name);

    if (member || skipped->name_bytes > MAX_KEPT_BYTES)
        return member;
    member = calloc(1, sizeof(*member) + name.len);
    if (!member)
        return NULL;
    memcpy(member->name_bytes, name.data, name.len);
    member->name = (struct slice){member->name_bytes, name.len};
    skipped->name_bytes += sizeof(*member) + name.len;
    if (tsearch(member, &skipped->by_name, compare_names))
        return member;
    free(member);
    return NULL;
}

void skipped_members_add(struct skipped_members *skipped, struct slice name, struct stream *member)
{
    struct skipped_member *added = find_or_add(skipped, name);

    if (!added)
        return;
    added->offset = skipped->bytes.len;
    added->was_opened = false;
    added->is_kept = keep_bytes(skipped, member);
    if (!added->is_kept)
        skipped->bytes.len = added->offset;
    added->size = skipped->bytes.len - added->offset;
}

bool skipped_members_is_unread(const struct skipped_members *skipped, struct slice target)
{
    const struct skipped_member *member = find(skipped, target);

    return !member || !member->was_opened;
}

struct stream *skipped_members_open(struct skipped_members *skipped, struct slice target,
                                    struct finding *failure)
{
    static const struct stream_ops no_ops = {0};
    struct skipped_member *member = find(skipped, target);

    if (!member || !member->is_kept) {
        stream_fail(failure, FINDING_UNREADABLE_FILE, MSG_LINK_TARGET_NOT_KEPT, target);
        return NULL;
    }
    member->was_opened = true;

    /* A stream that has ended still gives the bytes that it has at hand. */
    struct stream *stream = stream_new(sizeof(*stream), &no_ops, failure);
    if (!stream)
        return NULL;
    buffer_add(&stream->ahead,
               slice_take(slice_drop(buffer_slice(&skipped->bytes), member->offset), member->size));
    stream->state = stream->ahead.failed ? stream_fail_memory(failure) : SOURCE_END;
    return stream;
}

void skipped_members_free(struct skipped_members *skipped)
{
    tdestroy(skipped->by_name, free);
    buffer_free(&skipped->bytes);
}
