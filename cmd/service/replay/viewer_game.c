#include "cmd/service/replay/viewer_game.h"

#include "cmd/service/adjudicate/clock_check.h"
#include "formats/render/board/position_view.h"
#include "lib/players/name.h"

void viewer_game_add(struct timing *timing, const struct reading *reading, const char *control,
                     const struct view_options *view, struct buffer *out)
{
    if (clock_check_run(timing, reading, &(struct clock_check_options){control}, NULL))
        viewer_add_game(reading, timing, view, out);
    else
        out->failed = true;
}

void viewer_game_write_title(const struct record *record, struct buffer *out)
{
    if (!name_is_unknown(record_tag(record, "Event")))
        buffer_add(out, record_tag(record, "Event"));
    else
        position_view_write_players(record, out);
}
