/* HTML pages, with their lists and games. */
#include "formats/sheet/html.h"
#include "lib/event/reported/reported_games.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool take_game(void *reported, const struct game_report *game)
{
    return reported_games_add(reported, game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct reported_games reported = {0};
    struct sheet_target target = {"fuzz", NULL, event_new(), take_game, &reported};

    html_read((struct slice){(const char *)data, size}, NULL, &target);
    reported_games_free(&reported);
    event_free(target.players);
    return 0;
}
