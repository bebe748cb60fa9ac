#include "lib/checklist/entry_checks.h"

#include "lib/base/array.h"
#include "lib/players/player_field.h"

MESSAGE(MSG_CHECKLIST_BYE_DESPITE_BAR, "{barred}, and has one in round {round}");
MESSAGE(MSG_CHECKLIST_FURTHER_HALF_BYE,
        "{player} now has {byes} half-point byes, and FIDE's rules provide for one");
MESSAGE(MSG_CHECKLIST_FULL_BYE,
        "{player} has a full-point bye in round {round}, which FIDE has deprecated");
MESSAGE(MSG_CHECKLIST_NUMBERS_MOVED,
        "the entry of {player} moves the starting numbers from there on, which FIDE has frozen "
        "once round {round} is paired");

static const char *const bar_headings[] = {CHECKLIST_BAR_FIELD, "half-bye", "half-point-byes"};

bool checklist_is_bar_field(struct slice key)
{
    for (size_t i = 0; i < ARRAY_LEN(bar_headings); i++)
        if (player_field_keys_equal(key, slice_of(bar_headings[i])))
            return true;
    return false;
}

bool checklist_bars_half_byes(const struct player *player)
{
    static const char *const bars[] = {"no", "n", "false", "never", "barred"};

    for (size_t i = 0; i < ARRAY_LEN(bar_headings); i++)
        for (size_t k = 0; k < ARRAY_LEN(bars); k++)
            if (slice_is_caseless(player_column(player, slice_of(bar_headings[i])), bars[k]))
                return true;
    return false;
}

static int count_half_byes(const struct event *event, int number)
{
    int count = 0;

    for (int round = event_last_entry(event, number); round >= 1; round--)
        count += event_entry(event, number, round).kind == ENTRY_HALF_BYE;
    return count;
}

void checklist_review_bye(struct event *event, int number, int round, const struct sink *sink)
{
    enum entry_kind kind = event_entry(event, number, round).kind;
    int half_byes = count_half_byes(event, number);

    if (kind == ENTRY_HALF_BYE && checklist_bars_half_byes(event_player(event, number)))
        checklist_warn(event, sink, FINDING_BARRED_BYE, MSG_CHECKLIST_BYE_DESPITE_BAR,
                       MESSAGE_OF(MSG_CHECKLIST_BARRED_FROM_BYE, PLAYER_LABEL(event, number)),
                       round);
    if (!checklist_applies(event))
        return;
    if (kind == ENTRY_HALF_BYE && half_byes > 1)
        checklist_warn(event, sink, FINDING_FIDE_CHECKLIST, MSG_CHECKLIST_FURTHER_HALF_BYE,
                       PLAYER_LABEL(event, number), half_byes);
    if (kind == ENTRY_FULL_BYE)
        checklist_warn(event, sink, FINDING_FIDE_CHECKLIST, MSG_CHECKLIST_FULL_BYE,
                       PLAYER_LABEL(event, number), round);
}

void checklist_review_late_entry(struct event *event, int number, const struct sink *sink)
{
    if (event_paired_rounds(event) >= CHECKLIST_FROZEN_FROM_ROUND && !event_is_for_teams(event) &&
        event->players[event->player_count - 1].number != number && checklist_applies(event))
        checklist_warn(event, sink, FINDING_FIDE_CHECKLIST, MSG_CHECKLIST_NUMBERS_MOVED,
                       PLAYER_LABEL(event, number), CHECKLIST_FROZEN_FROM_ROUND);
}
