#include "cmd/cli/diagnostics.h"

#include <stdio.h>

#include "formats/render/style.h"
#include "lib/base/text.h"

MESSAGE(MSG_DIAGNOSTIC_GAME, "game {number}");
MESSAGE(MSG_DIAGNOSTIC_GAME_OF_PLAYERS, "game {number} ({white} – {black})");
PLURAL_MESSAGE(MSG_DIAGNOSTIC_MORE_WARNINGS, "{count} more warning of this kind is not shown",
               "{count:,} more warnings of this kind are not shown");

/* Editors read these words, so they are not translated. */
static const struct {
    const char *label;
    enum text_style style;
} severities[] = {
    [SEVERITY_NOTE] = {"note:", TEXT_FAINT},
    [SEVERITY_WARNING] = {"warning:", TEXT_WARNING},
    [SEVERITY_ERROR] = {"error:", TEXT_ERROR},
    [SEVERITY_FATAL] = {"error:", TEXT_ERROR},
};

static void begin_line(struct diagnostics *d)
{
    buffer_clear(&d->line);
    if (d->showing_progress)
        buffer_add_string(&d->line, "\r\033[K");
    d->showing_progress = false;
}

/* In one write, so that the tools of a pipeline do not cut into each other's lines. */
static void send_line(struct diagnostics *d)
{
    if (d->line.failed)
        (void)fputs("arbiter: error: out of memory [out-of-memory]\n", stderr);
    else if (d->line.len)
        (void)fwrite(d->line.data, 1, d->line.len, stderr);
    d->line.failed = false;
}

static void add_origin(struct diagnostics *d, struct place place)
{
    if (!place.file) {
        buffer_printf(&d->line, "arbiter%s%s: ", d->tool ? " " : "", d->tool ? d->tool : "");
        return;
    }
    style_add(&d->line, d->colour, TEXT_STRONG, slice_of(place.file));
    if (place.line)
        buffer_printf(&d->line, ":%zu", place.line);
    if (place.line && place.column)
        buffer_printf(&d->line, ":%zu", place.column);
    buffer_add_string(&d->line, ": ");
}

static struct slice name_or_unknown(struct slice name)
{
    return name.len ? name : SLICE("?");
}

static void add_subject(struct diagnostics *d, const struct diagnostic_subject *subject)
{
    struct slice white = name_or_unknown(subject->white), black = name_or_unknown(subject->black);

    buffer_clear(&d->words);
    if (slice_is(white, "?") && slice_is(black, "?"))
        message_write(&d->words, d->catalogue, MSG_DIAGNOSTIC_GAME, subject->game);
    else
        message_write(&d->words, d->catalogue, MSG_DIAGNOSTIC_GAME_OF_PLAYERS, subject->game, white,
                      black);
    if (subject->move.len) {
        buffer_add_string(&d->words, ", ");
        buffer_add(&d->words, subject->move);
    }
    text_add_printable(&d->line, buffer_slice(&d->words));
    buffer_add_string(&d->line, ": ");
    d->line.failed |= d->words.failed;
}

static void print(struct diagnostics *d, const struct diagnostic_subject *subject,
                  const struct finding *finding)
{
    struct buffer *line = &d->line;

    begin_line(d);
    add_origin(d, finding->place);
    style_add(line, d->colour, severities[finding->severity].style,
              slice_of(severities[finding->severity].label));
    buffer_add_char(line, ' ');
    if (subject && subject->game)
        add_subject(d, subject);
    text_add_printable(line, slice_of(finding_text(finding, d->catalogue).text));
    if (finding->code != FINDING_NONE)
        buffer_printf(line, " [%s]", finding_code_name(finding->code));
    buffer_add_char(line, '\n');
    send_line(d);
}

void diagnostics_report(struct diagnostics *d, const struct diagnostic_subject *subject,
                        const struct finding *finding)
{
    if (finding->severity == SEVERITY_SPELLING)
        return;
    if (finding->severity == SEVERITY_WARNING && ++d->warnings[finding->code] > MAX_WARNINGS_SHOWN)
        return;
    d->errors += finding->severity == SEVERITY_ERROR;
    d->fatals += finding->severity == SEVERITY_FATAL;
    print(d, subject, finding);
}

void diagnostics_progress(struct diagnostics *d, struct slice line)
{
    begin_line(d);
    style_add(&d->line, d->colour, TEXT_FAINT, line);
    d->showing_progress = line.len > 0;
    send_line(d);
}

void diagnostics_finish(struct diagnostics *d)
{
    diagnostics_progress(d, (struct slice){0});
    for (enum finding_code code = 0; code < FINDING_CODE_COUNT; code++) {
        struct finding summary;

        if (d->warnings[code] <= MAX_WARNINGS_SHOWN)
            continue;
        finding_set(&summary, code, MSG_DIAGNOSTIC_MORE_WARNINGS,
                    d->warnings[code] - MAX_WARNINGS_SHOWN);
        summary.severity = SEVERITY_WARNING;
        print(d, NULL, &summary);
    }
    buffer_free(&d->line);
    buffer_free(&d->words);
}
