/* Takes the input for a rule-set file and for a Rules tag. What is in force must write and read. */
#include <stdlib.h>

#include "lib/ruleset/ruleset.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_round_trip(const struct ruleset *rules, const struct game *game)
{
    struct rules_request *request = rules_request_new();
    struct buffer text = {0};
    struct ruleset again;

    ruleset_write_tag(rules, &text);
    if (!ruleset_for(NULL, game, buffer_slice(&text), &again, NULL) ||
        !ruleset_equal(rules, &again))
        abort();
    buffer_clear(&text);
    ruleset_write_file(rules, &catalogue_english, &text);
    if (!rules_request_text(request, buffer_slice(&text), NULL) ||
        !rules_request_ruleset(request, &again) || !ruleset_equal(rules, &again))
        abort();
    buffer_free(&text);
    rules_request_free(request);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct slice text = {(const char *)data, size};
    const struct game *game = size % 2 ? &chess_game : &russian_game;
    struct rules_request *request = rules_request_new();
    struct ruleset rules;
    struct finding why;
    bool is_file = rules_request_text(request, text, &why);

    ruleset_for(is_file ? request : NULL, game, text, &rules, &why);
    check_round_trip(&rules, game);
    rules_request_free(request);
    return 0;
}
