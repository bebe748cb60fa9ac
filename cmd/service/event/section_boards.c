#include "cmd/service/event/section_boards.h"

#include "lib/base/array.h"

MESSAGE(
    MSG_SECTION_BOARDS_MOVE,
    "from the next round on, {section} starts at board {board}, as the section before has grown");
MESSAGE(
    MSG_SECTION_BOARDS_SHARED,
    "{section} and {other} both have board {board}; 'set first-board=N --section NAME' moves one");
MESSAGE(MSG_SECTION_BOARDS_FIXED, "{player} has the fixed board {board}, which {section} now uses "
                                  "too; 'board PLAYER N' gives another");

int section_boards_needed(const struct event *event)
{
    int count = 0;

    for (size_t i = 0; i < event->player_count; i++)
        count += !event->players[i].withdrawn_from;
    return (count + 1) / 2;
}

static int first_board_of(const struct event *event)
{
    return MAX(event->first_board, 1);
}

static void follow_on(struct event_section *section, int board)
{
    struct event *event = section->edit.event;
    bool has_begun = event_paired_rounds(event) > 0;

    if (event->first_board_is_chosen || event->first_board == board ||
        (has_begun && first_board_of(event) >= board))
        return;
    if (has_begun)
        event_job_report(section->edit.job, SEVERITY_NOTE, FINDING_EVENT_NOTE, section->edit.name,
                         MSG_SECTION_BOARDS_MOVE, section->name, board);
    event->first_board = board;
    section->is_changed = true;
}

static void warn_if_shared(struct event_files *files, const struct event_section *section,
                           const struct event_section *other)
{
    const struct event *a = section->edit.event, *b = other->edit.event;
    int first = MAX(first_board_of(a), first_board_of(b));

    if (!event_is_for_teams(a) && first < first_board_of(a) + section_boards_needed(a) &&
        first < first_board_of(b) + section_boards_needed(b))
        event_job_report(files->job, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, files->path,
                         MSG_SECTION_BOARDS_SHARED, other->name, section->name, first);
}

static void warn_of_fixed_boards(struct event_files *files, const struct event_section *section)
{
    const struct event *event = section->edit.event;
    int first = first_board_of(event), end = first + section_boards_needed(event);

    for (const struct event_section *s = files->sections; s < files->sections + files->count; s++) {
        const struct event *other = s->edit.event;

        for (size_t i = 0; s != section && i < other->player_count; i++) {
            const struct player *player = &other->players[i];

            if (player->fixed_board >= first && player->fixed_board < end &&
                !player->withdrawn_from)
                event_job_report(files->job, SEVERITY_WARNING, FINDING_DOUBTFUL_EVENT, s->edit.name,
                                 MSG_SECTION_BOARDS_FIXED, PLAYER_LABEL(other, player->number),
                                 player->fixed_board, section->name);
        }
    }
}

void section_boards_update(struct event_files *files)
{
    int next = 1;

    for (size_t i = 0; files->is_folder && i < files->count; i++) {
        struct event_section *section = &files->sections[i];
        const struct event *event = section->edit.event;

        if (event_is_for_teams(event))
            continue;
        follow_on(section, MIN(next, EVENT_MAX_FIRST_BOARD));
        next = first_board_of(event) + section_boards_needed(event);
        warn_of_fixed_boards(files, section);
        for (size_t k = 0; k < i; k++)
            warn_if_shared(files, section, &files->sections[k]);
    }
}
