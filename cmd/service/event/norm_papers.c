#include "cmd/service/event/norm_papers.h"

#include <stdlib.h>

#include "formats/render/paper/norm_certificate.h"
#include "lib/base/array.h"
#include "lib/standings/find_row.h"

MESSAGE(MSG_NORM_PAPERS_NONE, "there is no certificate: nobody is known to have made a title norm");
MESSAGE(MSG_NORM_PAPERS_NONE_OF,
        "there is no certificate: {name} is not known to have made a title norm");
MESSAGE(MSG_NORM_PAPERS_SEE_WHY, "{verdict}; --norms --explain PLAYER gives the conditions");
MESSAGE(MSG_NORM_PAPERS_UNCONFIRMED,
        "{name} gets no certificate for the {title} norm, which depends on federations that are "
        "not known; --norms --explain PLAYER names them");

struct norm_papers {
    struct event_job *job;
    struct norm_certificate *items;
    size_t count, capacity;
    const char *name; /* of the player who was asked for, once found */
};

static bool add_player(struct norm_papers *papers, const struct standings_table *table, int who)
{
    const struct norm_report *report = table->achievements[who].norms;

    for (int i = 0; report && i < NORM_TITLES; i++) {
        const struct norm *norm = &report->norms[i];

        if (norm->verdict == NORM_UNCONFIRMED)
            event_job_report(papers->job, SEVERITY_WARNING, FINDING_NO_CERTIFICATE, NULL,
                             MSG_NORM_PAPERS_UNCONFIRMED, standings_row(table, who)->name,
                             player_title_name(norm->title));
        if (norm->verdict != NORM_MADE)
            continue;
        if (!ARRAY_RESERVE(papers->items, papers->capacity, papers->count + 1))
            return sink_out_of_memory(&papers->job->sink);
        papers->items[papers->count++] = (struct norm_certificate){table, who, norm};
    }
    return true;
}

static bool add_everybody(struct norm_papers *papers, const struct standings *all)
{
    for (const struct standings_table *t = all->tables; t < all->tables + all->count; t++)
        for (int i = 0; t->achievements && i < t->count; i++)
            if (!add_player(papers, t, t->placings[i].who))
                return false;
    return true;
}

static bool add_named(struct norm_papers *papers, const struct standings *all, struct slice name)
{
    struct finding why;

    for (const struct standings_table *t = all->tables; t < all->tables + all->count; t++) {
        int who = crosstable_find_row(t->ranking->crosstable, name, &why);

        if (who == NOBODY && why.code != FINDING_UNKNOWN_PLAYER)
            return sink_fail(&papers->job->sink, NULL, &why);
        if (who == NOBODY)
            continue;
        papers->name = standings_row(t, who)->name;
        if (t->achievements && !add_player(papers, t, who))
            return false;
    }
    return papers->name || !all->count || sink_fail(&papers->job->sink, NULL, &why);
}

bool norm_papers_save(struct event_job *job, const struct standings *standings, const char *player,
                      struct event_output *output)
{
    struct norm_papers papers = {job};
    struct message why_none;
    bool found = player ? add_named(&papers, standings, slice_of(player))
                        : add_everybody(&papers, standings);

    if (papers.name)
        message_set(&why_none, MSG_NORM_PAPERS_NONE_OF, papers.name);
    else
        message_set(&why_none, MSG_NORM_PAPERS_NONE);
    if (found && papers.count == 0)
        event_job_report(job, SEVERITY_WARNING, FINDING_NO_CERTIFICATE, NULL,
                         MSG_NORM_PAPERS_SEE_WHY, &why_none);
    if (found)
        norm_certificates_write(papers.items, papers.count, MESSAGE_OF(&why_none), job->catalogue,
                                &output->bytes);
    free(papers.items);
    return found && event_output_save(output, job, NULL);
}
