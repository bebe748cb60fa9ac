#include "formats/io/loader/loader.h"

#include <dlfcn.h>
#include <pthread.h>

MESSAGE(MSG_LIBRARY_MISSING, "a library is missing: {cause}");

static bool import_all(const struct library *library)
{
    void *handle = dlopen(library->soname, RTLD_LAZY | RTLD_LOCAL);

    for (size_t i = 0; handle && i < library->import_count; i++) {
        void *address = dlsym(handle, library->imports[i].symbol);

        if (!address)
            return false;
        memcpy(library->imports[i].pointer, &address, sizeof(address));
    }
    return handle != NULL;
}

bool library_load(struct library *library, struct finding *why)
{
    static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;

    pthread_mutex_lock(&mutex);
    if (!library->is_loaded)
        library->is_loaded = import_all(library);

    bool is_loaded = library->is_loaded;
    pthread_mutex_unlock(&mutex);
    if (!is_loaded && why) {
        finding_set(why, FINDING_UNREADABLE_FILE, MSG_LIBRARY_MISSING, dlerror());
        why->severity = SEVERITY_FATAL;
    }
    return is_loaded;
}
