/* The exact spellings of a control: the PGN standard's, the programs' and ours. */
#include "lib/base/text.h"
#include "lib/clock/control.h"
#include "lib/clock/control_prose.h"

MESSAGE(MSG_CONTROL_NOT_UNDERSTOOD,
        "the time control \"{control}{ellipsis}\" is not understood{cause}; "
        "write it like 90m+30s, 40/2h:30m, 2m/move or 5d+1d,cap");
MESSAGE(MSG_CONTROL_CAUSE, ": {cause}");
MESSAGE(MSG_CONTROL_STRANGE_WORD, "\"{word}\" is no word that we know");
MESSAGE(MSG_CONTROL_LACKS_BONUS, "it does not say how large the increment is");
MESSAGE(MSG_CONTROL_LACKS_MOVE_COUNT, "it does not say after how many moves the time is added");

enum {
    MAX_CONTROL_BYTES = 1000,
    QUOTED_BYTES = 80,
    /* In 40/1:30 the colon joins minutes and seconds; in 40/90:30 it joins periods. */
    MAX_JOINED_MINUTES = 20,
};

/* "1h30m", or a bare number of seconds, which sets *bare. */
static bool take_time(struct slice *text, int64_t *out_ms, bool *bare)
{
    *bare = !duration_take(text, out_ms);
    return !*bare || (time_take_number(text, out_ms) && *out_ms <= MAX_DURATION_MS);
}

/* The "40/" of a period, if it is there. */
static int take_move_count(struct slice *text)
{
    size_t digits = 0;
    int64_t count;

    while (digits < text->len && ascii_is_digit(text->data[digits]))
        digits++;
    if (!slice_starts(slice_drop(*text, digits), "/") ||
        !slice_to_int(slice_take(*text, digits), 1, MAX_PERIOD_MOVES, &count))
        return 0;
    *text = slice_drop(*text, digits + 1);
    return (int)count;
}

/* "1:30" or "1:30:00", where that cannot be two periods. */
static bool take_clock_display(struct slice *text, bool counted, struct clock_display *out)
{
    size_t len = 0;

    while (len < text->len && (ascii_is_digit(text->data[len]) || text->data[len] == ':'))
        len++;
    if (len < 4 || text->data[len - 3] != ':' ||
        !clock_display_parse(slice_take(*text, len), out) ||
        (len < text->len && text->data[len] != '+' && text->data[len] != ',') ||
        (counted && out->fields == 2 && out->ms > MAX_JOINED_MINUTES * MINUTE_MS))
        return false;
    *text = slice_drop(*text, len);
    return true;
}

/* All of "1500d10", which is no number of days. */
static bool take_joined_delay(struct slice *text, struct period *period)
{
    struct slice rest = *text;
    int64_t time_ms;
    int64_t delay_ms;

    if (!time_take_number(&rest, &time_ms) || !slice_skip(&rest, "d") ||
        !time_take_number(&rest, &delay_ms) || (rest.len && *rest.data != ':') ||
        time_ms > MAX_DURATION_MS || delay_ms > MAX_DURATION_MS)
        return false;
    period->time_ms = time_ms;
    period->bonus_ms = delay_ms;
    *text = rest;
    return true;
}

/* After bare seconds, short of a day, "+5d" is a delay of five seconds. */
static bool take_bonus(struct slice *text, struct control *control, struct period *period)
{
    struct slice rest = *text;
    struct clock_display display;
    bool bare;

    if (period->moves == 0 && slice_starts(rest, "0") &&
        take_clock_display(&rest, false, &display)) {
        period->bonus_ms = display.ms;
        *text = rest;
        return true;
    }
    if (control->unitless && period->time_ms < DAY_MS &&
        time_take_number(&rest, &period->bonus_ms) && slice_skip(&rest, "d")) {
        control->bonus = BONUS_DELAY;
        *text = rest;
        return period->bonus_ms <= MAX_DURATION_MS;
    }
    return take_time(text, &period->bonus_ms, &bare);
}

static bool take_period(struct slice *text, struct control *control)
{
    struct period *period = &control->periods[control->period_count++];
    struct clock_display display;
    bool bare = true;

    period->moves = take_move_count(text);
    if (take_joined_delay(text, period)) {
        control->bonus = BONUS_DELAY;
        return true;
    }
    if (take_clock_display(text, period->moves > 0, &display)) {
        period->time_ms = display.ms;
        bare = display.fields == 2;
    } else if (!take_time(text, &period->time_ms, &bare)) {
        return false;
    }
    control->unitless &= bare;
    return !slice_skip(text, "+") || take_bonus(text, control, period);
}

static bool read_duration(struct slice text, int64_t *out_ms)
{
    return duration_take(&text, out_ms) && text.len == 0;
}

static bool read_option(struct slice option, struct control *control)
{
    int64_t move;

    if (slice_is(option, "cap")) {
        control->capped = true;
    } else if (slice_is(option, "delay")) {
        control->bonus = BONUS_DELAY;
    } else if (slice_is(option, "bronstein")) {
        control->bonus = BONUS_BRONSTEIN;
    } else if (slice_is(option, "iccf")) {
        control->whole_days = true;
    } else if (slice_skip(&option, "bank=")) {
        control->whole_days = control->triple_block = true;
        return read_duration(option, &control->bank_ms);
    } else if (slice_skip(&option, "guarantee=")) {
        return control->triple_block && read_duration(option, &control->guaranteed_ms);
    } else if (slice_skip(&option, "from=") && slice_to_int(option, 1, MAX_PERIOD_MOVES, &move)) {
        control->bonus_from_move = move > 1 ? (int)move : 0;
    } else {
        return false;
    }
    return true;
}

static bool read_periods(struct slice text, struct control *out)
{
    struct slice option;

    *out = (struct control){.kind = CONTROL_PERIODS, .unitless = true};
    do {
        if (out->period_count == MAX_PERIODS || !take_period(&text, out))
            return false;
    } while (out->periods[out->period_count - 1].moves && slice_skip(&text, ":"));
    if (text.len == 0)
        return true;
    if (!slice_skip(&text, ","))
        return false;
    while (slice_split(&text, ',', &option)) {
        if (!read_option(slice_trim(option), out))
            return false;
    }
    return !out->whole_days || !out->unitless || control_rescale(out, DAY_MS);
}

/* "*180" holds that much in all, and "hg90" on each side. */
static bool read_single_time(struct slice text, struct control *out)
{
    bool halved = slice_skip(&text, "*");
    bool hourglass = halved || slice_skip(&text, "hg");
    int64_t time_ms;
    bool bare;

    if (!take_time(&text, &time_ms, &bare) || !slice_is_caseless(text, hourglass ? "" : "/move"))
        return false;
    *out = (struct control){
        .kind = hourglass ? CONTROL_HOURGLASS : CONTROL_PER_MOVE,
        .periods = {{.time_ms = halved ? time_ms / 2 : time_ms}},
        .period_count = 1,
    };
    return !hourglass || 2 * control_base_ms(out) <= MAX_DURATION_MS;
}

static bool names_no_clock(struct slice text)
{
    return slice_is(text, "-") || slice_is(text, "–") || slice_is_caseless(text, "inf") ||
           slice_is_caseless(text, "none") || slice_is_caseless(text, "unlimited") ||
           slice_is_caseless(text, "untimed");
}

/* In "15+1 days" the unit is the base's too. In "15+1d,cap" the d is no delay, which has no cap. */
static bool settle_days(struct control *control)
{
    if (!control->unitless || control->period_count != 1 || control_is_correspondence(control))
        return true;
    if (control->capped && control->bonus == BONUS_DELAY)
        control->bonus = BONUS_INCREMENT;
    else if (control->periods[0].bonus_ms < DAY_MS)
        return true;
    return control_rescale(control, DAY_MS);
}

/* What some spellings mean beyond their syntax. False for a clock that gives no time. */
static bool settle(struct control *control)
{
    const struct period first = control->periods[0];

    if (control->kind == CONTROL_PERIODS && control->period_count == 1 && first.bonus_ms == 0) {
        /* Daily games write 1/86400, and carry nothing over. */
        if (first.moves == 1 && first.time_ms >= DAY_MS && !control->whole_days)
            *control = (struct control){
                .kind = CONTROL_PER_MOVE,
                .periods = {{.time_ms = first.time_ms}},
                .period_count = 1,
                .guess = control->guess,
            };
        else if (first.moves == 0 && first.time_ms == 0)
            *control = (struct control){.kind = CONTROL_NONE};
    }
    return control->kind == CONTROL_NONE || first.time_ms > 0 || first.bonus_ms > 0;
}

void control_describe_guess(struct slice text, const struct control *control, struct message *out)
{
    if (control->guess == GUESS_WORD)
        message_set(out, MSG_CONTROL_STRANGE_WORD,
                    text_clip(prose_find_strange_word(slice_trim(text)), QUOTED_BYTES));
    else
        message_set(out, control->guess == GUESS_BONUS ? MSG_CONTROL_LACKS_BONUS
                                                       : MSG_CONTROL_LACKS_MOVE_COUNT);
}

/* *out is as far as the text was read. */
static bool refuse(struct slice text, struct control *out, struct finding *why)
{
    struct slice quoted = text_clip(text, QUOTED_BYTES);
    struct message cause = {0};

    if (why && out->guess) {
        control_describe_guess(text, out, &cause);
        message_set(&cause, MSG_CONTROL_CAUSE, &cause);
    }
    *out = (struct control){0};
    return finding_set(why, FINDING_UNKNOWN_CONTROL, MSG_CONTROL_NOT_UNDERSTOOD, quoted,
                       quoted.len < text.len ? "…" : "", &cause);
}

bool control_parse(struct slice text, struct control *out, struct finding *why)
{
    text = slice_trim(text);
    *out = (struct control){0};
    if (control_is_unnamed(text))
        return true;
    if (names_no_clock(text)) {
        out->kind = CONTROL_NONE;
        return true;
    }
    if (text.len <= MAX_CONTROL_BYTES &&
        (read_periods(text, out) || read_single_time(text, out) || prose_read_control(text, out)) &&
        settle_days(out) && settle(out))
        return true;
    return refuse(text, out, why);
}

bool control_parse_sure(struct slice text, struct control *out, struct finding *why)
{
    return control_parse(text, out, why) && (!out->guess || refuse(text, out, why));
}
