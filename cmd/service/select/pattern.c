#include "cmd/service/select/pattern.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <stdlib.h>
#include <utf8proc.h>

MESSAGE(MSG_PATTERN_BAD, "in the pattern \"{pattern}\", after byte {offset}: {reason}");

enum {
    FIRST_STACK_BYTES = 32 << 10,
    MAX_STACK_KIB = 4 << 10,
    ERROR_SIZE = 200,
    FIRST_COMBINING_LEAD = 0xcc, /* no character with a lower first byte combines */
};

struct pattern {
    pcre2_code *code;
};

struct pattern_matcher {
    pcre2_match_data *data;
    pcre2_match_context *context;
    pcre2_jit_stack *stack; /* NULL on a machine without the compiler */
};

/* Puts *text into Unicode's composed form. Returns the memory to free, if it took any. */
static void *compose(struct slice *text)
{
    utf8proc_uint8_t *composed = NULL;
    utf8proc_ssize_t len;
    size_t plain = 0;

    while (plain < text->len && (unsigned char)text->data[plain] < FIRST_COMBINING_LEAD)
        plain++;
    if (text->len == 0)
        *text = SLICE("");
    if (plain == text->len)
        return NULL;
    len = utf8proc_map((const utf8proc_uint8_t *)text->data, (utf8proc_ssize_t)text->len, &composed,
                       UTF8PROC_STABLE | UTF8PROC_COMPOSE);
    if (len >= 0)
        *text = (struct slice){(const char *)composed, (size_t)len};
    return composed;
}

static pcre2_code *compile(struct slice source, struct pattern_options options, struct finding *why)
{
    uint32_t flags = PCRE2_UTF | (options.caseless ? PCRE2_CASELESS : 0) |
                     (options.literal ? PCRE2_LITERAL : PCRE2_UCP | PCRE2_NEVER_BACKSLASH_C);
    void *memory = compose(&source);
    PCRE2_UCHAR message[ERROR_SIZE];
    PCRE2_SIZE offset;
    int error;
    pcre2_code *code = pcre2_compile((PCRE2_SPTR)source.data, source.len,
                                     flags | PCRE2_MATCH_INVALID_UTF, &error, &offset, NULL);

    if (!code) {
        pcre2_get_error_message(error, message, sizeof(message));
        finding_set(why, FINDING_BAD_PATTERN, MSG_PATTERN_BAD, source, offset,
                    (const char *)message);
    }
    free(memory);
    return code;
}

struct pattern *pattern_new(struct slice source, struct pattern_options options,
                            struct finding *why)
{
    pcre2_code *code = compile(source, options, why);
    struct pattern *pattern;

    if (!code)
        return NULL;
    pattern = malloc(sizeof(*pattern));
    if (!pattern) {
        pcre2_code_free(code);
        finding_out_of_memory(why);
        return NULL;
    }
    /* If this fails, the interpreter does the matching. */
    pcre2_jit_compile(code, PCRE2_JIT_COMPLETE);
    pattern->code = code;
    return pattern;
}

void pattern_free(struct pattern *pattern)
{
    if (pattern)
        pcre2_code_free(pattern->code);
    free(pattern);
}

struct pattern_matcher *pattern_matcher_new(void)
{
    struct pattern_matcher *matcher = malloc(sizeof(*matcher));

    if (!matcher)
        return NULL;
    *matcher = (struct pattern_matcher){
        .data = pcre2_match_data_create(1, NULL),
        .context = pcre2_match_context_create(NULL),
        .stack = pcre2_jit_stack_create(FIRST_STACK_BYTES, (size_t)MAX_STACK_KIB << 10, NULL),
    };
    if (!matcher->data || !matcher->context) {
        pattern_matcher_free(matcher);
        return NULL;
    }
    pcre2_set_match_limit(matcher->context, PATTERN_MATCH_LIMIT);
    pcre2_set_heap_limit(matcher->context, MAX_STACK_KIB);
    pcre2_jit_stack_assign(matcher->context, NULL, matcher->stack);
    return matcher;
}

void pattern_matcher_free(struct pattern_matcher *matcher)
{
    if (!matcher)
        return;
    pcre2_match_data_free(matcher->data);
    pcre2_match_context_free(matcher->context);
    pcre2_jit_stack_free(matcher->stack);
    free(matcher);
}

enum pattern_match pattern_match(const struct pattern *pattern, struct slice text,
                                 struct pattern_matcher *matcher)
{
    void *memory = compose(&text);
    int status = pcre2_match(pattern->code, (PCRE2_SPTR)text.data, text.len, 0, 0, matcher->data,
                             matcher->context);

    free(memory);
    if (status >= 0)
        return MATCH_YES;
    return status == PCRE2_ERROR_NOMATCH ? MATCH_NO : MATCH_GAVE_UP;
}
