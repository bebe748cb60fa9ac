/* Workbooks: a zip file as it stands, or else the XML of its parts between form feeds. */
#include "formats/sheet/sheet.h"
#include "lib/event/reported/reported_games.h"
#include "tests/formats/sheet/zip.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool take_game(void *reported, const struct game_report *game)
{
    return reported_games_add(reported, game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static char room[1 << 16];
    struct slice bytes = {(const char *)data, size}, parts[WORKBOOK_PARTS] = {0};
    struct reported_games reported = {0};
    struct sheet_target target = {"fuzz", NULL, event_new(), take_game, &reported};

    if (!slice_starts(bytes, "PK")) {
        for (size_t i = 0; i < WORKBOOK_PARTS; i++)
            slice_split(&bytes, '\f', &parts[i]);
        bytes = zip_workbook(parts, room, sizeof(room));
    }
    sheet_read_workbook(bytes, &target);
    reported_games_free(&reported);
    event_free(target.players);
    return 0;
}
