/* The texts of one language, and the step from a message to a sentence. */
#ifndef LIB_BASE_CATALOGUE_H
#define LIB_BASE_CATALOGUE_H

#include "lib/base/message.h"

enum {
    CATALOGUE_MAX_PLURAL_FORMS = 6
};

struct translation {
    const char *code; /* the name of a message's code */
    /* They name the arguments as the English text does, in any order. One, if it has no plural. */
    const char *forms[CATALOGUE_MAX_PLURAL_FORMS];
};

/* Constant, so any number of threads and languages may be at work. What it lacks is English. */
struct catalogue {
    const char *language;                   /* "en" */
    const struct translation *translations; /* in strcmp() order of their codes */
    size_t translation_count;
    size_t (*plural_form)(uint64_t count); /* which of a translation's forms serves for `count` */
    const char *thousands_separator;
};

extern const struct catalogue catalogue_english;

/*
 * message_write(out, catalogue, CODE, arguments…) or message_write(out, catalogue, message) adds
 * the text to a buffer, whatever its length. The caller escapes it for a page or a terminal. No
 * argument may point into `out`.
 */
#define message_write(out, catalogue, ...) \
    message_write_view(out, catalogue, MESSAGE_OF(__VA_ARGS__))

void message_write_view(struct buffer *out, const struct catalogue *catalogue,
                        struct message_view view);

#endif
