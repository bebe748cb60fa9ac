/* Each tests/…/test_NAME.c defines add_NAME_tests(). The Makefile lists them in suites.def. */
#ifndef TESTS_SUITES_H
#define TESTS_SUITES_H

#include <check.h>

#include "lib/base/array.h"
#include "lib/base/slice.h"

#define SUITE(name) void add_##name##_tests(TCase *tc);
#include "suites.def"
#undef SUITE

#define assert_slice(actual, expected)                                                       \
    ck_assert_msg(slice_is(actual, expected), "got \"%.*s\", not \"%s\"", SLICE_ARG(actual), \
                  expected)

#endif
