#include "cmd/pairing/keeper.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

#include "formats/input/input.h"
#include "formats/output/lock.h"
#include "formats/output/output.h"
#include "formats/output/path.h"
#include "formats/output/replace.h"
#include "formats/trf/trf.h"
#include "lib/event/pairing/succession.h"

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
static void look_inside(struct keeper *keeper, const struct options *options)
{
    struct buffer text = {0};
    struct finding why;
    bool is_read = input_read_text(options->output, &options->encoding, TRF_MAX_BYTES, &text, &why);

    if (is_read)
        keeper->holds_event = trf_sniff(buffer_slice(&text));
    else
        keeper->holds_event = slice_is_caseless(output_extension(options->output), "trf");
    if (is_read && keeper->holds_event)
        keeper->event = trf_read(buffer_slice(&text), NULL);
    buffer_free(&text);
}

bool keeper_begin(struct keeper *keeper, struct run *run, const struct pairing_request *request)
{
    struct options *options = &run->options;
    struct finding why;
    struct stat status;

    if (!options->output)
        return true;

    bool exists = stat(options->output, &status) == 0;
    if (exists && !S_ISREG(status.st_mode))
        return true;
    if (exists || options->format == FORMAT_TRF) {
        keeper->lock = lock_take(options->output, PATIENCE_MS, &why);
        if (!keeper->lock)
            return fail(run, &why);
    }
    if (stat(options->output, &status) == 0 && status.st_size > 0)
        look_inside(keeper, options);
    if (keeper->holds_event && !options->to && options->format == FORMAT_TEXT &&
        !request->explain && !request->check)
        options->format = FORMAT_TRF;
    return true;
}

void keeper_see_source(struct keeper *keeper, const struct event *event)
{
    keeper->is_source = keeper->event && event_carries_on(event, keeper->event, NULL);
}

static bool loses_nothing(const struct keeper *keeper, const struct desk *desk, struct finding *why)
{
    const struct options *options = &desk->run->options;

    if (!keeper->holds_event)
        return !desk->path || !path_is_same_file(desk->path, options->output) ||
               finding_set(why, FINDING_WOULD_LOSE_EVENT, "this file is the list of players");
    if (options->format != FORMAT_TRF)
        return finding_set(why, FINDING_WOULD_LOSE_EVENT,
                           "this file holds an event, and %s would take its place",
                           format_name(options->format));
    if (!keeper->event)
        return finding_set(why, FINDING_WOULD_LOSE_EVENT,
                           "this file holds an event that cannot be read");
    return keeper->is_source || event_carries_on(desk->event, keeper->event, why);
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
        finding_set(why, FINDING_UNREADABLE_FILE, "cannot keep a copy: %s", strerror(errno));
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
        ok = run_out_of_memory(run);
    if (ok && !replace_file(buffer_string(&name), buffer_slice(&bytes),
                            is_private ? ACCESS_PRIVATE : ACCESS_USUAL, &why)) {
        run_report(run, buffer_string(&name), &why);
        ok = false;
    }
    buffer_free(&name);
    buffer_free(&bytes);
    return ok;
}

bool keeper_allow(const struct keeper *keeper, struct desk *desk)
{
    struct finding why;

    if (!keeper->lock)
        return true;
    if (!desk->request->force && !loses_nothing(keeper, desk, &why)) {
        finding_append(&why, "; --force replaces it all the same");
        return fail(desk->run, &why);
    }
    return !keeper->holds_event || back_up(desk->run);
}

void keeper_end(struct keeper *keeper)
{
    lock_release(keeper->lock);
    event_free(keeper->event);
}
