#include "formats/render/standings/play_off_captions.h"

#include "formats/render/stage_scores.h"
#include "lib/standings/play_off_ranking.h"

MESSAGE(MSG_PLAY_OFF_HEADING, "Play-off, which decides these places");
MESSAGE(MSG_PLAY_OFF_OPEN_HEADING, "Play-off, not yet decided");
MESSAGE(MSG_PLAY_OFF_STAGE_SCORE, "{stage} {score}");

static void add_player(struct document *document, const struct event *event,
                       const struct play_off *play_off, const struct player *player)
{
    const struct stages *stages = &event->matches.stages;
    struct buffer score = {0};

    document_append(document, MSG_VERBATIM, player->name);
    for (int stage = 1; stage_scores_has_result(play_off, stage, player->number); stage++) {
        buffer_clear(&score);
        stage_scores_write(play_off, stages, stage, player->number, document->catalogue, &score);
        document_append_item(document, MSG_PLAY_OFF_STAGE_SCORE,
                             stage_name(stages_get(stages, stage).kind), &score);
    }
    document_end_caption(document, CAPTION_ITEM);
    document->out->failed |= score.failed;
    buffer_free(&score);
}

void play_off_captions_add(struct document *document, const struct standings_table *table)
{
    const struct ranking *ranking = table->ranking;
    const struct event *event = table->section->event;

    for (size_t i = 0; ranking->before_play_offs && i < event->play_off_count; i++) {
        const struct play_off *play_off = &event->play_offs[i];

        if (!play_off_ranking_applies(ranking->crosstable, event, play_off))
            continue;
        document_add_caption(document, CAPTION_HEADING,
                             play_off_is_decided(play_off, &event->matches.stages)
                                 ? MSG_PLAY_OFF_HEADING
                                 : MSG_PLAY_OFF_OPEN_HEADING);
        for (int position = 0; position < ranking->count; position++) {
            const struct player *player = &event->players[ranking->placings[position].who];

            if (play_off_index_of(play_off, player->number) >= 0)
                add_player(document, event, play_off, player);
        }
    }
}
