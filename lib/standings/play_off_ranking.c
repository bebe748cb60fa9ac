#include "lib/standings/play_off_ranking.h"

#include <stdlib.h>

#include "lib/pairing/systems.h"

MESSAGE(MSG_PLAY_OFF_NOT_APPLIED,
        "the play-off of {player} decides no places, because its players are not level here");
MESSAGE(MSG_PLAY_OFF_UNDECIDED,
        "the play-off of {player} is not decided; the tie-breaks order those whom it leaves level");

/* A player of the play-off, and their place before it. */
struct play_off_entrant {
    struct placing placing;
    int position;
    int ahead; /* as in struct play_off_places */
};

static int row_of(const struct event *event, int number)
{
    return (int)(event_player(event, number) - event->players);
}

bool play_off_ranking_applies(const struct crosstable *crosstable, const struct event *event,
                              const struct play_off *play_off)
{
    const struct crosstable_row *first = &crosstable->rows[row_of(event, play_off->players[0])];

    for (int i = 0; i < play_off->player_count; i++) {
        const struct crosstable_row *row = &crosstable->rows[row_of(event, play_off->players[i])];

        if (row->excluded ||
            (row->points != first->points && !pairing_system_of(event)->eliminates))
            return false;
    }
    return play_off->round == event_play_off_round(event) &&
           crosstable->rounds == play_off->round - 1;
}

static int by_position(const void *left, const void *right)
{
    const struct play_off_entrant *a = left, *b = right;

    return a->position - b->position;
}

static int by_play_off(const void *left, const void *right)
{
    const struct play_off_entrant *a = left, *b = right;

    return a->ahead != b->ahead ? a->ahead - b->ahead : by_position(a, b);
}

static void exchange_places(struct ranking *ranking, const struct event *event,
                            const struct play_off *play_off, bool *is_behind)
{
    struct play_off_places places = play_off_places(play_off, &event->matches.stages);
    struct play_off_entrant before[PLAY_OFF_MAX_PLAYERS], after[PLAY_OFF_MAX_PLAYERS];
    size_t count = (size_t)play_off->player_count;

    for (size_t i = 0; i < count; i++) {
        int position = ranking_position(ranking, row_of(event, play_off->players[i]));

        before[i] = after[i] =
            (struct play_off_entrant){ranking->placings[position], position, places.ahead[i]};
    }
    qsort(before, count, sizeof(*before), by_position);
    qsort(after, count, sizeof(*after), by_play_off);
    for (size_t i = 0, shared = 0; i < count; i++) {
        struct placing *placing = &ranking->placings[before[i].position];
        bool is_level = i > 0 && after[i].ahead == after[i - 1].ahead &&
                        after[i].placing.rank == after[i - 1].placing.rank;

        shared = i > 0 && before[i].placing.rank == before[i - 1].placing.rank ? shared + 1 : 0;
        placing->who = after[i].placing.who;
        placing->rank = is_level ? ranking->placings[before[i - 1].position].rank
                                 : before[i].placing.rank + (int)shared;
        is_behind[placing->who] = i > 0 && after[i].ahead != after[i - 1].ahead;
    }
}

/* Somebody outside a play-off may have shared a rank with its players. */
static void sort_by_rank(struct ranking *ranking)
{
    for (int i = 1; i < ranking->count; i++) {
        struct placing moved = ranking->placings[i];
        int place = i;

        for (; place > 0 && ranking->placings[place - 1].rank > moved.rank; place--)
            ranking->placings[place] = ranking->placings[place - 1];
        ranking->placings[place] = moved;
    }
}

static void name_deciders(struct ranking *ranking, const bool *is_behind)
{
    for (int i = 0; i + 1 < ranking->count; i++) {
        struct placing *upper = &ranking->placings[i];
        const struct placing *lower = upper + 1, *was = &ranking->before_play_offs[i];
        bool have_stayed = was[0].who == upper->who && was[1].who == lower->who;

        if (upper->rank == lower->rank)
            upper->decided_by = RANKING_LEVEL;
        else if (was->decided_by == 0 &&
                 ranking_value(ranking, 0, upper->who) > ranking_value(ranking, 0, lower->who))
            upper->decided_by = 0;
        else if (have_stayed && !is_behind[lower->who] && was->decided_by != RANKING_LEVEL)
            upper->decided_by = was->decided_by;
        else
            upper->decided_by = RANKING_PLAY_OFF;
    }
}

bool play_off_ranking_apply(struct ranking *ranking, const struct event *event,
                            const struct sink *sink)
{
    int round = event_play_off_round(event);
    size_t size = (size_t)ranking->count * sizeof(*ranking->placings);
    const struct play_off *play_off;

    if (round == 0 || ranking->crosstable->rounds != round - 1)
        return true;

    bool *is_behind = calloc(event->player_count, sizeof(*is_behind));
    ranking->before_play_offs = is_behind ? malloc(size + 1) : NULL;
    if (!ranking->before_play_offs) {
        free(is_behind);
        return false;
    }
    memcpy(ranking->before_play_offs, ranking->placings, size);
    for (int board = 1; (play_off = event_play_off_on_board(event, round, board)); board++) {
        bool applies = play_off_ranking_applies(ranking->crosstable, event, play_off);

        if (applies)
            exchange_places(ranking, event, play_off, is_behind);
        if (!applies || !play_off_is_decided(play_off, &event->matches.stages))
            sink_report(sink, SEVERITY_WARNING, FINDING_MISSING_DATA, (struct place){0},
                        applies ? MSG_PLAY_OFF_UNDECIDED : MSG_PLAY_OFF_NOT_APPLIED,
                        PLAYER_LABEL(event, play_off->players[0]));
    }
    sort_by_rank(ranking);
    placings_recount_ranks(ranking->placings, ranking->count);
    name_deciders(ranking, is_behind);
    free(is_behind);
    return true;
}
