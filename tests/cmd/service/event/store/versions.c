#include "tests/cmd/service/event/store/versions.h"

#include "tests/formats/io/files.h"

bool versions_commit(const char *path, const struct store_change *changes, size_t count,
                     const struct sink *sink)
{
    struct event_store *store = event_store_open(path, &(struct store_options){STORE_WRITE}, sink);
    bool ok = store && event_store_commit(store, changes, count, sink);

    event_store_close(store);
    return ok;
}

bool versions_save(const char *path, struct slice bytes)
{
    return versions_commit(path, &(struct store_change){.bytes = bytes}, 1, NULL);
}

bool versions_file_is(const char *path, struct slice bytes)
{
    struct buffer held = {0};

    files_get(path, &held);

    bool is_same = slice_equal(buffer_slice(&held), bytes);
    buffer_free(&held);
    return is_same;
}
