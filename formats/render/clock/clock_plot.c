#include "formats/render/clock/clock_plot.h"

#include "formats/io/escape.h"
#include "formats/render/clock/clock_text.h"
#include "lib/base/array.h"
#include "lib/base/text.h"

MESSAGE(MSG_PLOT_TITLE, "Time left on both clocks, move by move");
MESSAGE(MSG_PLOT_NO_TIMES, "No game has times to plot.");
MESSAGE(MSG_PLOT_ROUND, "round {round}");
MESSAGE(MSG_PLOT_TIME_AXIS, "time left");
MESSAGE(MSG_PLOT_MOVE_AXIS, "move");
MESSAGE(MSG_PLOT_FLAG, "flag: {fall}");

/* In pixels. */
enum {
    WIDTH = 880,
    HEIGHT = 400,
    MARGIN = 24,
    LEFT = 96,
    RIGHT = WIDTH - 32,
    TOP = 104,
    BOTTOM = HEIGHT - 52,
    LEGEND_Y = 80,
    LEGEND_WIDTH = 300,
};

enum {
    MAX_TIME_TICKS = 6,
    MAX_MOVE_TICKS = 16,
    MAX_DOTTED_PLIES = 160,
    TITLE_NAME_COLUMNS = 32,
    LEGEND_NAME_COLUMNS = 18,
    SUBTITLE_PART_COLUMNS = 44,
    MAX_ROUND_BYTES = 12,
};

static const char style[] =
    "text{font:13px system-ui,'Segoe UI','Noto Sans','DejaVu Sans',sans-serif;fill:#6d665a}"
    ".title{font-size:18px;font-weight:600;fill:#24211c}.key{fill:#24211c}"
    ".end{text-anchor:end}.middle{text-anchor:middle}"
    ".grid{stroke:#e6e0d4}.axis{stroke:#a39b8b}"
    ".white{stroke:#b9770e;fill:#fff}.black{stroke:#24211c;fill:#24211c}"
    ".white,.black{stroke-width:1.5}"
    "path.white,path.black{fill:none;stroke-width:2;stroke-linejoin:round}"
    "path.fall{stroke-dasharray:4 4}.flag{fill:#b3261e;font-weight:600}";

struct clock_plot {
    const struct timing *timing;
    const struct reading *reading;
    const struct catalogue *catalogue;
    struct buffer *out;
    size_t made;  /* the half-moves that are drawn */
    size_t plies; /* on the axis */
    int64_t step_ms;
    int64_t top_ms;
};

bool clock_plot_has_data(const struct timing *timing)
{
    for (size_t i = 0; i < timing->audit.move_count; i++) {
        if (timing->audit.moves[i].left_ms != TIME_UNKNOWN)
            return true;
    }
    return timing->flag_source == FLAG_FROM_TIMES;
}

static double x_of(const struct clock_plot *plot, size_t ply)
{
    return LEFT + (double)(RIGHT - LEFT) * (double)ply / (double)plot->plies;
}

static double y_of(const struct clock_plot *plot, int64_t left_ms)
{
    return BOTTOM - (double)(BOTTOM - TOP) * (double)left_ms / (double)plot->top_ms;
}

static void choose_scale(struct clock_plot *plot)
{
    static const int64_t steps_ms[] = {
        100,
        500,
        SECOND_MS,
        2 * SECOND_MS,
        5 * SECOND_MS,
        10 * SECOND_MS,
        30 * SECOND_MS,
        MINUTE_MS,
        2 * MINUTE_MS,
        5 * MINUTE_MS,
        10 * MINUTE_MS,
        15 * MINUTE_MS,
        20 * MINUTE_MS,
        30 * MINUTE_MS,
        HOUR_MS,
        2 * HOUR_MS,
        6 * HOUR_MS,
        12 * HOUR_MS,
        DAY_MS,
        2 * DAY_MS,
        5 * DAY_MS,
        10 * DAY_MS,
    };
    const struct clock_audit *audit = &plot->timing->audit;
    int64_t most_ms = MAX(MAX(audit->start_ms[WHITE], audit->start_ms[BLACK]), 1);

    for (size_t i = 0; i < plot->made; i++)
        most_ms = MAX(most_ms, audit->moves[i].left_ms);
    plot->step_ms = steps_ms[0];
    for (size_t i = 1; plot->step_ms * MAX_TIME_TICKS < most_ms; i++)
        plot->step_ms = i < ARRAY_LEN(steps_ms) ? steps_ms[i] : 2 * plot->step_ms;
    /* A clock that starts a little above a round time gets no whole step of its own. */
    plot->top_ms = (most_ms + plot->step_ms - 1) / plot->step_ms * plot->step_ms;
    if (plot->top_ms - most_ms > plot->step_ms * 3 / 4)
        plot->top_ms = most_ms;
}

/* Adds a user's text, cut to fit. */
static void add_text(struct buffer *out, struct slice text, size_t columns)
{
    struct slice kept = text_clip(text, 4 * columns);

    while (text_width(kept) > columns)
        kept = text_clip(kept, kept.len - 1);
    escape_markup(out, kept);
    if (kept.len < text.len)
        buffer_add_string(out, "…");
}

static void add_words(struct buffer *out, const struct catalogue *catalogue,
                      struct message_view words)
{
    struct buffer text = {0};

    message_write_view(&text, catalogue, words);
    escape_markup(out, buffer_slice(&text));
    out->failed |= text.failed;
    buffer_free(&text);
}

static void add_name(const struct clock_plot *plot, enum colour player, size_t columns)
{
    struct slice name = record_tag(plot->reading->record, colour_title(player));

    if (tag_value_is_given(name))
        add_text(plot->out, name, columns);
    else
        add_words(plot->out, plot->catalogue, MESSAGE_OF(colour_word(player)));
}

/* Whether the subtitle, which began at `start`, gets this part; if so, adds the dot before it. */
static bool begin_subtitle_part(const struct clock_plot *plot, size_t start, struct slice text)
{
    if (!tag_value_is_given(text))
        return false;
    if (plot->out->len > start)
        buffer_add_string(plot->out, " · ");
    return true;
}

static void add_subtitle_part(const struct clock_plot *plot, size_t start, struct slice text)
{
    if (begin_subtitle_part(plot, start, text))
        add_text(plot->out, text, SUBTITLE_PART_COLUMNS);
}

static void draw_heading(const struct clock_plot *plot)
{
    const struct record *record = plot->reading->record;
    struct slice round = text_clip(record_tag(record, "Round"), MAX_ROUND_BYTES);
    struct buffer *out = plot->out;
    struct buffer control = {0}, speed = {0};

    buffer_printf(out, "<text class=\"title\" x=\"%d\" y=\"32\">", MARGIN);
    add_name(plot, WHITE, TITLE_NAME_COLUMNS);
    buffer_add_string(out, " – ");
    add_name(plot, BLACK, TITLE_NAME_COLUMNS);
    buffer_printf(out, "</text>\n<text x=\"%d\" y=\"53\">", MARGIN);

    size_t start = out->len;

    clock_text_read_control(plot->timing, plot->catalogue, &control);
    add_subtitle_part(plot, start, record_tag(record, "Event"));
    if (begin_subtitle_part(plot, start, round))
        add_words(out, plot->catalogue, MESSAGE_OF(MSG_PLOT_ROUND, round));
    add_subtitle_part(plot, start, buffer_slice(&control));
    message_write(&speed, plot->catalogue,
                  speed_class_word(timing_class(plot->timing, plot->reading)));
    add_subtitle_part(plot, start, buffer_slice(&speed));
    buffer_add_string(out, "</text>\n");
    out->failed |= control.failed || speed.failed;
    buffer_free(&control);
    buffer_free(&speed);
}

static void add_time(const struct clock_plot *plot, int64_t ms)
{
    struct buffer time = {0};

    clock_text_time(ms, plot->catalogue, &time);
    escape_markup(plot->out, buffer_slice(&time));
    plot->out->failed |= time.failed;
    buffer_free(&time);
}

static void draw_legend(const struct clock_plot *plot, enum colour player)
{
    int x = LEFT + (int)player * LEGEND_WIDTH;
    int64_t left_ms = plot->timing->audit.left_ms[player];

    buffer_printf(plot->out,
                  "<path class=\"%s\" d=\"M%d %dh24\"/><circle class=\"%s\" cx=\"%d\" cy=\"%d\" "
                  "r=\"3\"/><text class=\"key\" x=\"%d\" y=\"%d\">",
                  colour_name(player), x, LEGEND_Y, colour_name(player), x + 12, LEGEND_Y, x + 32,
                  LEGEND_Y + 4);
    add_name(plot, player, LEGEND_NAME_COLUMNS);
    if (left_ms != TIME_UNKNOWN) {
        buffer_add_string(plot->out, ": ");
        add_time(plot, left_ms);
    }
    buffer_add_string(plot->out, "</text>\n");
}

static void draw_time_axis(const struct clock_plot *plot)
{
    for (int64_t ms = 0; ms <= plot->top_ms; ms += plot->step_ms) {
        buffer_printf(plot->out,
                      "<path class=\"%s\" d=\"M%d %.1fH%d\"/><text class=\"end\" x=\"%d\" "
                      "y=\"%.1f\">",
                      ms ? "grid" : "axis", LEFT, y_of(plot, ms), RIGHT, LEFT - 10,
                      y_of(plot, ms) + 4);
        if (ms)
            duration_write(ms, plot->out);
        buffer_printf(plot->out, "%s</text>\n", ms ? "" : "0");
    }
    buffer_printf(plot->out, "<text class=\"middle\" transform=\"translate(%d %d) rotate(-90)\">",
                  MARGIN + 2, (TOP + BOTTOM) / 2);
    add_words(plot->out, plot->catalogue, MESSAGE_OF(MSG_PLOT_TIME_AXIS));
    buffer_add_string(plot->out, "</text>\n");
}

static void draw_move_axis(const struct clock_plot *plot)
{
    struct line_cursor cursor;
    uint32_t step = 1;
    uint32_t shown = 0;

    for (int i = 0; (size_t)step * 2 * MAX_MOVE_TICKS < plot->plies; i++)
        step = i % 3 == 1 ? step * 5 / 2 : step * 2; /* 1, 2, 5, 10 */
    line_seek(&cursor, &plot->reading->line, 0);
    do {
        uint32_t number = position_turn(&cursor.position).number;
        double x = x_of(plot, cursor.ply + 1);

        if (number == shown || number % step || cursor.ply >= plot->plies)
            continue;
        shown = number;
        buffer_printf(plot->out,
                      "<path class=\"axis\" d=\"M%.1f %dv5\"/><text class=\"middle\" x=\"%.1f\" "
                      "y=\"%d\">%u</text>\n",
                      x, BOTTOM, x, BOTTOM + 20, (unsigned)number);
    } while (line_step(&cursor));
    buffer_printf(plot->out, "<text class=\"middle\" x=\"%d\" y=\"%d\">", (LEFT + RIGHT) / 2,
                  BOTTOM + 40);
    add_words(plot->out, plot->catalogue, MESSAGE_OF(MSG_PLOT_MOVE_AXIS));
    buffer_add_string(plot->out, "</text>\n");
}

/* The player's time after that half-move, if it is theirs; 0 is the start. */
static int64_t point_ms(const struct clock_plot *plot, enum colour player, size_t ply)
{
    if (ply == 0)
        return plot->timing->audit.start_ms[player];
    if (plot->timing->timeline.stamps[ply - 1].player != player)
        return TIME_UNKNOWN;
    return clock_audit_move(&plot->timing->audit, ply).left_ms;
}

static void draw_line(const struct clock_plot *plot, enum colour player)
{
    char pen = 'M';

    buffer_printf(plot->out, "<path class=\"%s\" d=\"", colour_name(player));
    for (size_t ply = 0; ply <= plot->made; ply++) {
        if (point_ms(plot, player, ply) == TIME_UNKNOWN)
            continue;
        buffer_printf(plot->out, "%c%.1f %.1f", pen, x_of(plot, ply),
                      y_of(plot, point_ms(plot, player, ply)));
        pen = 'L';
    }
    buffer_add_string(plot->out, "\"/>\n");
}

static void draw_dots(const struct clock_plot *plot, enum colour player)
{
    for (size_t ply = 1; ply <= plot->made && plot->plies <= MAX_DOTTED_PLIES; ply++) {
        int64_t left_ms = point_ms(plot, player, ply);
        struct buffer label = {0};

        if (left_ms == TIME_UNKNOWN)
            continue;
        buffer_printf(plot->out, "<circle class=\"%s\" cx=\"%.1f\" cy=\"%.1f\" r=\"2.5\"><title>",
                      colour_name(player), x_of(plot, ply), y_of(plot, left_ms));
        reading_write_label(plot->reading, ply, &label);
        buffer_add_string(&label, ": ");
        clock_text_time(left_ms, plot->catalogue, &label);
        escape_markup(plot->out, buffer_slice(&label));
        buffer_add_string(plot->out, "</title></circle>\n");
        plot->out->failed |= label.failed;
        buffer_free(&label);
    }
}

static void draw_flag(const struct clock_plot *plot)
{
    struct flag_fall flag = plot->timing->flag;
    double x = x_of(plot, flag.ply);
    size_t last = plot->made;
    struct buffer fall = {0};

    while (last > 0 && point_ms(plot, flag.player, last) == TIME_UNKNOWN)
        last--;
    if (!flag.both && point_ms(plot, flag.player, last) != TIME_UNKNOWN)
        buffer_printf(plot->out, "<path class=\"%s fall\" d=\"M%.1f %.1fL%.1f %d\"/>",
                      colour_name(flag.player), x_of(plot, last),
                      y_of(plot, point_ms(plot, flag.player, last)), x, BOTTOM);
    buffer_printf(plot->out,
                  "<path class=\"flag\" d=\"M%.1f %dv-24l16 6-14 5v13z\"/>"
                  "<text class=\"flag end\" x=\"%d\" y=\"%d\">",
                  x - 1, BOTTOM, RIGHT, LEGEND_Y + 4);
    clock_text_flag(plot->timing, plot->reading, plot->catalogue, &fall);
    add_words(plot->out, plot->catalogue, MESSAGE_OF(MSG_PLOT_FLAG, &fall));
    buffer_add_string(plot->out, "</text>\n");
    plot->out->failed |= fall.failed;
    buffer_free(&fall);
}

void clock_plot_game(const struct timing *timing, const struct reading *reading,
                     const struct catalogue *catalogue, struct buffer *out)
{
    size_t made = timing->audit.move_count;
    struct clock_plot plot = {
        .timing = timing,
        .reading = reading,
        .catalogue = catalogue,
        .out = out,
        .made = timing->flag.ply ? MIN(timing->flag.ply - 1, made) : made,
        .plies = timing->flag.ply ? timing->flag.ply : made,
    };

    choose_scale(&plot);
    draw_heading(&plot);
    draw_time_axis(&plot);
    draw_move_axis(&plot);
    for (enum colour player = WHITE; player <= BLACK; player++) {
        draw_legend(&plot, player);
        draw_line(&plot, player);
        draw_dots(&plot, player);
    }
    if (timing->flag.ply)
        draw_flag(&plot);
}

void clock_plot_begin(size_t count, const struct catalogue *catalogue, struct buffer *out)
{
    size_t height = count ? count * HEIGHT : 2 * MARGIN + 8;

    buffer_printf(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%zu\" "
                  "viewBox=\"0 0 %d %zu\" role=\"img\">\n<title>",
                  WIDTH, height, WIDTH, height);
    add_words(out, catalogue, MESSAGE_OF(MSG_PLOT_TITLE));
    buffer_printf(out,
                  "</title>\n<style>%s</style>\n"
                  "<rect width=\"100%%\" height=\"100%%\" fill=\"#faf8f4\"/>\n",
                  style);
    if (count == 0) {
        buffer_printf(out, "<text x=\"%d\" y=\"32\">", MARGIN);
        add_words(out, catalogue, MESSAGE_OF(MSG_PLOT_NO_TIMES));
        buffer_add_string(out, "</text>\n");
    }
}

void clock_plot_place(struct slice plot, size_t index, struct buffer *out)
{
    buffer_printf(out, "<g transform=\"translate(0 %zu)\">\n", index * HEIGHT);
    buffer_add(out, plot);
    buffer_add_string(out, "</g>\n");
}

void clock_plot_end(struct buffer *out)
{
    buffer_add_string(out, "</svg>\n");
}
