#include "cmd/service/event/event_output.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

#include "formats/io/input.h"
#include "formats/io/lock.h"
#include "formats/io/output.h"
#include "formats/io/path.h"
#include "formats/io/replace.h"
#include "formats/trf/trf.h"
#include "lib/event_edit/overwrite_check.h"

enum {
    PATIENCE_MS = 60000,
    READ_SIZE = 1 << 16,
};

static bool fail(struct run *run, struct finding *why)
{
    why->severity = SEVERITY_FATAL;
    run_report(run, run->options.output, why);
    return false;
}

/* Whatever is wrong with the file is told only if it is read as EVENT too. */
static void look_inside(struct event_store *guard, const struct options *options)
{
    struct buffer text = {0};
    struct finding why;
    bool is_read = input_read_text(options->output, &options->encoding, TRF_MAX_BYTES, &text, &why);

    if (is_read)
        guard->holds_event = trf_sniff(buffer_slice(&text));
    else
        guard->holds_event = slice_is_caseless(output_extension(options->output), "trf");
    if (is_read && guard->holds_event)
        guard->event = trf_read(buffer_slice(&text), NULL);
    buffer_free(&text);
}

bool event_store_begin(struct event_store *guard, struct run *run)
{
    const struct options *options = &run->options;
    struct finding why;
    struct stat status;

    if (!options->output)
        return true;

    bool exists = stat(options->output, &status) == 0;
    if (exists && !S_ISREG(status.st_mode))
        return true;
    if (exists || options->format == FORMAT_TRF) {
        guard->lock = lock_take(options->output, PATIENCE_MS, &why);
        if (!guard->lock)
            return fail(run, &why);
    }
    if (stat(options->output, &status) == 0 && status.st_size > 0)
        look_inside(guard, options);
    return true;
}

void event_store_see_source(struct event_store *guard, const struct event *event)
{
    guard->is_source = guard->event && overwrite_check_keeps_all(event, guard->event, NULL);
}

static bool loses_nothing(const struct event_store *guard, const struct options *options,
                          const struct event *successor, struct finding *why)
{
    if (!guard->holds_event)
        return !guard->list_path || !path_is_same_file(guard->list_path, options->output) ||
               legacy_finding_set(why, FINDING_WOULD_LOSE_EVENT,
                                  "this file is the list of players");
    if (!successor)
        return legacy_finding_set(why, FINDING_WOULD_LOSE_EVENT,
                                  "this file holds an event, and %s would take its place",
                                  format_name(options->format));
    if (!guard->event)
        return legacy_finding_set(why, FINDING_WOULD_LOSE_EVENT,
                                  "this file holds an event that cannot be read");
    return guard->is_source || overwrite_check_keeps_all(successor, guard->event, why);
}

/* The very bytes, whatever their encoding or compression. */
static bool read_bytes(const char *path, struct buffer *out, struct finding *why)
{
    FILE *file = fopen(path, "rb");
    bool ok = file != NULL;

    while (ok && !feof(file)) {
        ok = buffer_reserve(out, READ_SIZE);
        if (ok)
            out->len += fread(out->data + out->len, 1, READ_SIZE, file);
        ok = ok && !ferror(file);
    }
    if (!ok)
        legacy_finding_set(why, FINDING_UNREADABLE_FILE, "cannot keep a copy: %s", strerror(errno));
    if (file)
        fclose(file);
    return ok;
}

static bool back_up(struct run *run)
{
    const char *path = run->options.output;
    struct buffer name = {0}, bytes = {0};
    struct finding why;
    struct stat status;
    bool is_private = stat(path, &status) == 0 && (status.st_mode & (S_IRGRP | S_IROTH)) == 0;
    bool ok = read_bytes(path, &bytes, &why) || fail(run, &why);

    buffer_printf(&name, "%s.bak", path);
    if (ok && name.failed)
        ok = sink_out_of_memory(&run->sink);
    if (ok && !replace_file(buffer_string(&name), buffer_slice(&bytes),
                            is_private ? ACCESS_PRIVATE : ACCESS_USUAL, &why)) {
        run_report(run, buffer_string(&name), &why);
        ok = false;
    }
    buffer_free(&name);
    buffer_free(&bytes);
    return ok;
}

bool event_store_allow(const struct event_store *guard, struct run *run,
                       const struct event *successor)
{
    struct finding why;

    if (!guard->lock)
        return true;
    if (!guard->is_forced && !loses_nothing(guard, &run->options, successor, &why)) {
        legacy_finding_append(&why, "; --force replaces it all the same");
        return fail(run, &why);
    }
    return !guard->holds_event || back_up(run);
}

void event_store_end(struct event_store *guard)
{
    lock_release(guard->lock);
    event_free(guard->event);
}
