/* Each tests/…/test_NAME.c defines add_NAME_tests(). The Makefile lists them in suites.def. */
#ifndef TESTS_SUITES_H
#define TESTS_SUITES_H

#include <check.h>

#include "lib/base/array.h"
#include "lib/base/catalogue.h"
#include "lib/base/slice.h"

#define SUITE(name) void add_##name##_tests(TCase *tc);
#include "suites.def"
#undef SUITE

#define assert_slice(actual, expected)                                                       \
    ck_assert_msg(slice_is(actual, expected), "got \"%.*s\", not \"%s\"", SLICE_ARG(actual), \
                  expected)

static inline void assert_holds(struct slice text, const char *part)
{
    ck_assert_msg(slice_find(text, part), "no \"%s\" in \"%.*s\"", part, SLICE_ARG(text));
}

/* English but for `texts`, which are in the order of their codes. */
static inline struct catalogue catalogue_with(const struct translation *texts, size_t count)
{
    struct catalogue catalogue = catalogue_english;

    catalogue.translations = texts;
    catalogue.translation_count = count;
    return catalogue;
}

#endif
