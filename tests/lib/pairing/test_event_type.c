/* The system that the words of an event's type name. */
#include "lib/pairing/event_type.h"
#include "lib/pairing/systems.h"
#include "tests/suites.h"

/* `system` is "" where the words name none. */
static const struct {
    const char *code, *type, *system;
    bool warns;
} types[] = {
    {"", "Individual: Swiss-System", "dutch"},
    {"", "Individual: Round Robin", "round-robin"},
    {"", "Double round-robin", "double-round-robin"},
    {"", "Round–robin, double", "double-round-robin"},
    {"", "All-play-all", "round-robin"},
    {"", "Berger tables", "round-robin"},
    {"", "Knock-out", "knockout"},
    {"", "Dutch Championship, round robin", "round-robin"},
    {"", "Custom Swiss", "dutch"},
    {"CUSTOM_SWISS_BAKU", "", "swiss"},
    {"", "Team Swiss System", "swiss"},
    {"", "FIDE_DUTCH_2025", "dutch"},
    {"", "Swiss, tie-break Sonneborn-Berger", "dutch"},
    {"", "Sonneborn-Berger", ""},
    {"", "Swiss, double round", "dutch"},
    {"", "Nürnberger Open", ""},
    {"", "Robin Hood Open", ""},
    {"", "Robinson Memorial, Swiss", "dutch"},
    {"", "Knockholt Swiss", "dutch"},
    {"", "Scheveningen Open", ""},
    {"", "Schiller-Gymnasium", ""},
    {"", "Steamboat Swiss", "dutch"},
    {"FIDE_DUTCH_2025_BAKU", "Round robin", "dutch"},
    {"FIDE_DUBOV_BAKU", "", "swiss"},
    {"FIDE_DOUBLESWISS", "", "swiss"},
    {"FIDE_TEAM_TYPEA_MP_GP_BAKU", "", "swiss"},
    {"CUSTOM_TEAM_SWISS_MP", "", "swiss"},
    {"BERGER_TEAM_DOUBLEROUNDROBIN", "", "double-round-robin"},
    {"BERGER_ROUNDROBIN_G1", "", "round-robin"},
    {"FIDE_SCHILLER_4x3", "", "round-robin"},
    {"FOO_BAR", "", "", true},
    {"FOO_BAR", "Round robin", "round-robin", true},
    {"FIDE_DUTCH_2031", "", "dutch", true},
    {"HEIDELBERGER_SYSTEM", "", "", true},
};

static void count_finding(void *context, const struct finding *finding)
{
    (void)finding;
    ++*(int *)context;
}

START_TEST(only_whole_words_name_a_system)
{
    struct event *event = event_new();
    int warnings = 0;

    event->info[INFO_TYPE_CODE] = types[_i].code;
    event->info[INFO_TYPE] = types[_i].type;
    event_type_infer(event);
    ck_assert(event_type_settle(event));
    event_type_warn(event, &(struct sink){count_finding, &warnings});
    ck_assert_msg(strcmp(pairing_system_name(event->system), types[_i].system) == 0 &&
                      warnings == types[_i].warns,
                  "%s%s: %s, %d warnings", types[_i].code, types[_i].type,
                  pairing_system_name(event->system), warnings);
    event_free(event);
}
END_TEST

void add_event_type_tests(TCase *tc)
{
    tcase_add_loop_test(tc, only_whole_words_name_a_system, 0, ARRAY_LEN(types));
}
