#include "lib/event/paired_scores.h"

#include <stdlib.h>

#include "lib/event/append.h"
#include "lib/event/round_index.h"

static int compare_player(const void *number, const void *score)
{
    return *(const int *)number - ((const struct paired_score *)score)->player;
}

static const struct paired_score *find(const struct event_round *r, int number)
{
    if (r->paired_score_count == 0)
        return NULL;
    return bsearch(&number, r->paired_scores, r->paired_score_count, sizeof(*r->paired_scores),
                   compare_player);
}

event_points paired_scores_get(const struct event *event, const struct player *player, int round)
{
    const struct paired_score *kept = find(event_round(event, round), player->number);

    return kept ? kept->points : event_pairing_score(event, player, round - 1);
}

void paired_scores_add(struct event *event, int round, struct paired_score score)
{
    struct event_round *r = event_round_reserve(event, round);

    if (r && find(r, score.player))
        return;
    if (!r || !APPEND(r->paired_scores, r->paired_score_count)) {
        event_out_of_memory(event);
        return;
    }

    size_t place = r->paired_score_count - 1;
    for (; place > 0 && r->paired_scores[place - 1].player > score.player; place--)
        r->paired_scores[place] = r->paired_scores[place - 1];
    r->paired_scores[place] = score;
}

void paired_scores_keep(struct event *event, int number, int changed_round)
{
    const struct player *player = event_player(event, number);

    for (int round = event_paired_rounds(event); player && round > changed_round; round--)
        paired_scores_add(event, round,
                          (struct paired_score){number, paired_scores_get(event, player, round)});
}

void paired_scores_forget(struct event *event)
{
    for (size_t i = 0; i < event->round_count; i++)
        event->rounds[i].paired_score_count = 0;
}
