/* Runs every unit suite; see suites.h. */
#include <stdlib.h>

#include "tests/suites.h"

/* Only a guard against hanging: no test is timed. */
enum {
    TIMEOUT_SECONDS = 300
};

static const struct {
    const char *name;
    void (*add)(TCase *tc);
} suites[] = {
#define SUITE(name) {#name, add_##name##_tests},
#include "suites.def"
#undef SUITE
};

int main(void)
{
    SRunner *runner = srunner_create(NULL);

    for (size_t i = 0; i < ARRAY_LEN(suites); i++) {
        Suite *suite = suite_create(suites[i].name);
        TCase *tc = tcase_create(suites[i].name);

        tcase_set_timeout(tc, TIMEOUT_SECONDS);
        suites[i].add(tc);
        suite_add_tcase(suite, tc);
        srunner_add_suite(runner, suite);
    }
    srunner_run_all(runner, CK_ENV);

    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
