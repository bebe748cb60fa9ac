/* The first line is a control, a duration and an instant; all of it is a record with times. */
#include <assert.h>

#include "cmd/service/adjudicate/clock_check.h"
#include "formats/record/single_record.h"
#include "formats/render/clock/clock_plot.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_control(struct slice text)
{
    struct control control;
    struct buffer once = {0};
    struct buffer twice = {0};

    if (!control_parse(text, &control, NULL))
        return;
    control_class(&control, (enum class_scale)(text.len % 3));
    control_write(&control, &once);

    bool reads_back = control_parse_sure(buffer_slice(&once), &control, NULL);

    control_write(&control, &twice);
    assert(reads_back && slice_equal(buffer_slice(&once), buffer_slice(&twice)));
    buffer_free(&once);
    buffer_free(&twice);
}

static void take_finding(void *context, const struct finding *finding)
{
    (void)context;
    assert(finding->severity == SEVERITY_WARNING);
}

static void check_record(struct slice text, const struct clock_check_options *options)
{
    struct single_record single = {0};
    struct timing timing = {0};
    struct buffer plot = {0};

    buffer_add(&single.text, text);
    if (single_record_read(&single, NULL) &&
        clock_check_run(&timing, &single.reading, options, &(struct sink){take_finding})) {
        assert(timing.flag.ply <= single.reading.line.count + 1);
        assert(timing.audit.conclusive || !timing.audit.flag.ply);
        for (int player = 0; player < COLOUR_COUNT; player++)
            assert(timing.audit.left_ms[player] >= 0 ||
                   timing.audit.left_ms[player] == TIME_UNKNOWN);
        if (clock_plot_has_data(&timing))
            clock_plot_game(&timing, &single.reading, &catalogue_english, &plot);
    }
    buffer_free(&plot);
    timing_free(&timing);
    single_record_free(&single);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct slice text = {(const char *)data, size};
    struct slice rest = text;
    struct slice line = {0};
    struct clock_check_options options = {0};
    int64_t ms;

    slice_split(&rest, '\n', &line);
    check_control(line);
    duration_parse(line, &ms);
    options.has_now = instant_parse(line, &options.now_ms);
    check_record(text, &options);
    return 0;
}
