#include "formats/record/times/timing.h"

#include "lib/base/array.h"

const struct control *timing_parse_control(struct parsed_control *parsed, struct slice text)
{
    if (!slice_equal(text, buffer_slice(&parsed->text))) {
        buffer_clear(&parsed->text);
        buffer_add(&parsed->text, text);
        parsed->refused = !control_parse(text, &parsed->control, &parsed->why);
    }
    return &parsed->control;
}

bool timing_parse_flag(struct slice text, size_t plies, struct flag_fall *out)
{
    struct slice side;
    int64_t ply = (int64_t)plies + 1;

    slice_word(&text, &side);
    text = slice_trim(text);
    if (text.len && !slice_to_int(text, 1, INT32_MAX, &ply))
        return false;
    *out = (struct flag_fall){
        .ply = MIN((size_t)ply, plies + 1),
        .player = slice_is_caseless(side, "black") ? BLACK : WHITE,
        .both = slice_is_caseless(side, "both"),
    };
    return slice_is_caseless(side, flag_side_name(*out));
}

enum speed_class timing_class(const struct timing *timing, const struct reading *reading)
{
    const struct control *white = &timing->audit.clock.sides[WHITE].control;
    const struct control *black = &timing->audit.clock.sides[BLACK].control;

    return control_class(control_base_ms(white) >= control_base_ms(black) ? white : black,
                         reading->rules->classes);
}

const char *flag_source_name(enum flag_source source)
{
    static const char *const names[] = {
        [FLAG_NOWHERE] = "",
        [FLAG_FROM_TIMES] = "times",
        [FLAG_FROM_TAG] = "tag",
        [FLAG_FROM_TERMINATION] = "termination",
    };

    return names[source];
}

void timing_free(struct timing *timing)
{
    timeline_free(&timing->timeline);
    clock_audit_free(&timing->audit);
    for (int player = 0; player < COLOUR_COUNT; player++)
        buffer_free(&timing->parsed[player].text);
    *timing = (struct timing){0};
}
