#include "cmd/pairing/papers.h"

#include "cmd/filter/paper_format.h"
#include "cmd/service/event/event_papers.h"

MESSAGE(MSG_PAPERS_ONLY_READ, "--paper pairs and changes nothing: give results and changes in a "
                              "command of their own, and then print");
MESSAGE(MSG_PAPERS_ALONE, "--paper takes no --check, --explain or --teams");
MESSAGE(MSG_PAPERS_BY_BOARD,
        "the papers of a round go by board; --by name is for cards without --round");

static bool options_agree(struct run *run, const struct pairing_options *own,
                          const struct pair_request *request, const struct paper_request *paper)
{
    if (own->check || own->explain || own->teams)
        return run_usage_error(run, MSG_PAPERS_ALONE);
    if (own->save || event_pair_has_changes(request) || run->options.files.count > 1)
        return run_usage_error(run, MSG_PAPERS_ONLY_READ);
    if (request->order == LIST_BY_NAME && (paper->kind == PAPER_SLIPS || paper->round))
        return run_usage_error(run, MSG_PAPERS_BY_BOARD);
    return paper_format_choose(run);
}

static enum place_card_order card_order(const struct pairing_options *own,
                                        const struct pair_request *request)
{
    if (request->order == LIST_BY_NAME)
        return CARDS_BY_NAME;
    return own->order || own->round ? CARDS_BY_BOARD : CARDS_BY_NUMBER;
}

void papers_write(struct run *run, const struct pairing_options *own,
                  const struct pair_request *request)
{
    const struct paper_request paper = {
        .path = request->path,
        .section = request->section,
        .setup = &request->setup,
        .kind = strcmp(own->paper, "slips") == 0 ? PAPER_SLIPS : PAPER_CARDS,
        .card_order = card_order(own, request),
        .round = request->shown_round,
    };
    struct event_client client;

    if (!options_agree(run, own, request, &paper))
        return;

    bool done = event_client_open(&client, run, &own->event) &&
                event_papers_run(&client.job, &paper, &client.output);
    event_client_close(&client, done);
}
