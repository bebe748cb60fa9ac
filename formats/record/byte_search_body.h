/*
 * The functions of struct byte_ops. byte_search.c includes this once for each width of vector,
 * with LANES, LOAD, GATHER, TARGET and NAMED defined.
 */
#define WITHIN(v, low, high) ((v) - (low) <= (high) - (low))

TARGET static struct move_window NAMED(moves)(const char *window)
{
    struct move_window w = {0};

    for (size_t i = 0; i < WINDOW_BYTES; i += sizeof(LANES)) {
        LANES v = LOAD(window + i);
        LANES breaks = (LANES)((v == ' ') | (v == '.') | WITHIN(v, '\t', '\r'));
        LANES signs = (LANES)((v == '+') | (v == '#') | (v == '=') | (v == '-'));
        LANES alphanumerics = (LANES)(WITHIN(v | 0x20, 'a', 'z') | WITHIN(v, '0', ':'));

        w.breaks |= GATHER(breaks) << i;
        w.dots |= GATHER(v == '.') << i;
        w.digits |= GATHER(WITHIN(v, '0', '9')) << i;
        w.odd |= GATHER(~(breaks | signs | alphanumerics)) << i;
    }
    return w;
}

TARGET static struct tag_window NAMED(tag)(const char *window)
{
    struct tag_window w = {0};

    for (size_t i = 0; i < WINDOW_BYTES; i += sizeof(LANES)) {
        LANES v = LOAD(window + i);

        w.letters |= GATHER(WITHIN(v | 0x20, 'a', 'z')) << i;
        w.stops |= GATHER((v == '"') | (v == '\\') | (v < ' ')) << i;
    }
    return w;
}

TARGET static const char *NAMED(comment_stop)(const char *text)
{
    for (;; text += sizeof(LANES)) {
        LANES v = LOAD(text);
        uint64_t stops = GATHER((v == '}') | (v == '"') | (v == 0));

        if (stops)
            return text + bits_first(stops);
    }
}

TARGET static struct text_summary NAMED(summarize)(struct slice text)
{
    size_t line_ends = 0;
    uint64_t high = 0;

    for (size_t i = 0; i < text.len; i += sizeof(LANES)) {
        LANES v = LOAD(text.data + i);
        LANES next = LOAD(text.data + i + 1);
        uint64_t inside = text.len - i < sizeof(LANES) ? bit((int)(text.len - i)) - 1 : UINT64_MAX;

        line_ends +=
            (size_t)bits_count(GATHER((v == '\n') | ((v == '\r') & (next != '\n'))) & inside);
        high |= GATHER(v > 0x7f) & inside;
    }
    return (struct text_summary){line_ends, !high};
}

#undef WITHIN
#undef LANES
#undef LOAD
#undef GATHER
#undef TARGET
#undef NAMED
