#include "cmd/service/event/crosstable_input.h"

#include "cmd/service/event/event_rank.h"

PLURAL_MESSAGE(MSG_CROSSTABLE_PART,
               "this is only a part of an event: the crosstable has {rows} players, and names "
               "{count} opponent without a row",
               "this is only a part of an event: the crosstable has {rows} players, and names "
               "{count} opponents without a row");
MESSAGE(MSG_CROSSTABLE_PART_REFUSED, "{part}; it can be ranked, but the event needs all its rows");
MESSAGE(MSG_CROSSTABLE_NEEDS_OPPONENTS,
        "{figure} needs every opponent, and the crosstable has only a part of the players");
MESSAGE(MSG_CROSSTABLE_NEEDS_ROUNDS, "{figure} needs the rounds, and a round robin's grid has "
                                     "none; take the event from its pairings");
MESSAGE(MSG_CROSSTABLE_NEEDS_COLOURS, "{figure} needs the colours, and the crosstable does not "
                                      "give them; take the event from its pairings");
MESSAGE(MSG_CROSSTABLE_SWISS_PAIRING, "pairing a Swiss");
MESSAGE(MSG_CROSSTABLE_REPORT_FILE, "a report file");
MESSAGE(MSG_CROSSTABLE_BERGER_ROUNDS,
        "a round robin's grid has no rounds and no colours; its games get those of the Berger "
        "tables, which may not be those that were played");
MESSAGE(MSG_CROSSTABLE_BERGER_ORDER,
        "a round robin's grid has no rounds; its games stand in those of the Berger tables, which "
        "may not be those that were played");
MESSAGE(MSG_CROSSTABLE_NO_NUMBERS, "the crosstable has no starting numbers, so they are given by "
                                   "rating, title and name, and may not be those of the event");
MESSAGE(MSG_CROSSTABLE_BYES,
        "a crosstable does not tell the pairing bye from a full-point bye; the only one of a round "
        "is taken for the pairing bye, and several for full-point byes");
PLURAL_MESSAGE(MSG_CROSSTABLE_ABSENTEES,
               "{name} missed round {round}, and a crosstable does not tell who has left; "
               "--withdraw takes a player out",
               "{count} players missed round {round}, {name} for one, and a crosstable does not "
               "tell who has left; --withdraw takes a player out");
MESSAGE(MSG_CROSSTABLE_OWN_RANKS,
        "players with equal points keep the crosstable's ranks, since its tie-breaks are not "
        "known; --tiebreaks names them");
MESSAGE(MSG_CROSSTABLE_OTHER_TIEBREAKS,
        "the crosstable's ranks do not follow from its columns {codes}, so those are not taken "
        "for its tie-breaks");

static bool warn(struct event_job *job, const struct sheet_event *read, struct message_view message)
{
    sink_report_view(&job->sink, SEVERITY_WARNING, FINDING_MISSING_DATA,
                     (struct place){.file = read->input}, message);
    return true;
}

static bool refuse(struct event_job *job, const struct sheet_event *read,
                   struct message_view message)
{
    return event_job_fail_view(job, FINDING_MISSING_DATA, read->input, message);
}

static void describe_part(const struct sheet_event *read, struct message *out)
{
    message_set(out, MSG_CROSSTABLE_PART, read->event->player_count - read->missing_players,
                read->missing_players);
}

static bool has_full_byes(const struct event *event)
{
    for (int round = event_paired_rounds(event); round > 0; round--) {
        const struct round_pairings *pairings = &event_round(event, round)->of[COMPETITOR_PLAYER];

        for (size_t i = 0; i < pairings->bye_count; i++) {
            if (pairings->byes[i].kind == ENTRY_PAIRING_BYE ||
                pairings->byes[i].kind == ENTRY_FULL_BYE)
                return true;
        }
    }
    return false;
}

/* Whether a section has its players' published ranks under `options`. */
static bool gives_published_ranks(struct section *section, struct standings_options options)
{
    struct standings standings = {0};
    bool agrees = standings_add(&standings, section, &options, NULL);

    for (int i = 0; agrees && i < standings.tables->count; i++) {
        struct placing placing = standings.tables->placings[i];

        agrees = standings_row(standings.tables, placing.who)->player->rank == placing.rank;
    }
    standings_free(&standings);
    return agrees;
}

/* A column such as ARO may only be there to inform. */
static bool check_tiebreaks(struct event_job *job, const struct sheet_event *read)
{
    const char *codes = read->event->info[INFO_TIEBREAKS];
    struct section_list sections = {0};

    if (!*codes || !read->has_ranks)
        return true;
    if (!sections_add_event(&sections, read->event, &(struct section_options){0})) {
        section_list_free(&sections);
        return sink_out_of_memory(&job->sink);
    }
    if (!gives_published_ranks(sections.items, (struct standings_options){0})) {
        event_job_report(job, SEVERITY_NOTE, FINDING_MISSING_DATA, read->input,
                         MSG_CROSSTABLE_OTHER_TIEBREAKS, codes);
        read->event->info[INFO_TIEBREAKS] = "";
    }
    section_list_free(&sections);
    return true;
}

/* The players of a grid's games sit as the Berger tables have it, though without colours. */
static void give_berger_colours(struct event *event)
{
    for (int number = event_paired_rounds(event); number > 0; number--) {
        const struct event_round *round = event_round(event, number);

        for (size_t i = 0; i < round->game_count; i++) {
            event_set_flags(event, number, round->games[i].players[WHITE], 0);
            event_set_flags(event, number, round->games[i].players[BLACK], 0);
        }
    }
}

bool crosstable_input_for_report_file(struct event_job *job, const struct sheet_event *read)
{
    struct message part;

    if (read->missing_players) {
        describe_part(read, &part);
        return refuse(job, read, MESSAGE_OF(MSG_CROSSTABLE_PART_REFUSED, &part));
    }
    if (read->lacks_rounds) {
        warn(job, read, MESSAGE_OF(MSG_CROSSTABLE_BERGER_ROUNDS));
        give_berger_colours(read->event);
        event_log(read->event, "read from a grid without colours or rounds; both are those of the "
                               "Berger tables");
    } else if (read->lacks_colours) {
        return refuse(
            job, read,
            MESSAGE_OF(MSG_CROSSTABLE_NEEDS_COLOURS, MESSAGE_OF(MSG_CROSSTABLE_REPORT_FILE)));
    }
    if (read->lacks_numbers)
        warn(job, read, MESSAGE_OF(MSG_CROSSTABLE_NO_NUMBERS));
    if (has_full_byes(read->event))
        event_job_report(job, SEVERITY_NOTE, FINDING_MISSING_DATA, read->input,
                         MSG_CROSSTABLE_BYES);
    return check_tiebreaks(job, read);
}

static void note_absentees(struct event_job *job, const struct sheet_event *read)
{
    const struct event *event = read->event;
    int round = event_paired_rounds(event);
    const char *name = NULL;
    size_t count = 0;

    for (size_t i = 0; i < event->player_count; i++) {
        const struct player *player = &event->players[i];

        if (event_entry(event, player->number, round).kind == ENTRY_ZERO_BYE &&
            event_expects(event, player, round + 1) && count++ == 0)
            name = player->name;
    }
    if (count)
        event_job_report(job, SEVERITY_NOTE, FINDING_MISSING_DATA, read->input,
                         MSG_CROSSTABLE_ABSENTEES, count, round, name);
}

bool crosstable_input_for_pairing(struct event_job *job, const struct sheet_event *read)
{
    if (read->lacks_colours && !read->lacks_rounds)
        return refuse(
            job, read,
            MESSAGE_OF(MSG_CROSSTABLE_NEEDS_COLOURS, MESSAGE_OF(MSG_CROSSTABLE_SWISS_PAIRING)));
    if (!crosstable_input_for_report_file(job, read))
        return false;
    if (!read->lacks_rounds)
        note_absentees(job, read);
    return true;
}

/* Why the table cannot give a tie-break; NULL if it can. */
static const struct message_code *lack_for(const struct sheet_event *read,
                                           const struct tiebreak *tiebreak)
{
    switch (tiebreak->kind) {
    case TIEBREAK_BLACK_GAMES:
    case TIEBREAK_BLACK_WINS:
        return read->lacks_colours ? MSG_CROSSTABLE_NEEDS_COLOURS : NULL;
    case TIEBREAK_PROGRESSIVE:
        return read->lacks_rounds ? MSG_CROSSTABLE_NEEDS_ROUNDS : NULL;
    case TIEBREAK_POINTS:
    case TIEBREAK_WINS:
    case TIEBREAK_GAMES_WON:
    case TIEBREAK_ROUNDS_ELECTED:
    case TIEBREAK_STANDARD_POINTS:
    case TIEBREAK_STARTING_NUMBER:
    case TIEBREAK_PUBLISHED_RANK:
    case TIEBREAK_RATING:
    case TIEBREAK_LOTS:
        return NULL;
    default:
        if (read->missing_players)
            return MSG_CROSSTABLE_NEEDS_OPPONENTS;
        return read->lacks_rounds && tiebreak->fore ? MSG_CROSSTABLE_NEEDS_ROUNDS : NULL;
    }
}

/* A list that cannot be read is left to the standings to refuse. */
static const struct tiebreak *first_lacking(const struct sheet_event *read, const char *codes,
                                            struct tiebreak_list *list)
{
    if (!tiebreak_list_parse(slice_of(codes), list, NULL))
        return NULL;
    for (int i = 0; i < list->count; i++) {
        if (lack_for(read, &list->items[i]))
            return &list->items[i];
    }
    return NULL;
}

static bool can_answer(struct event_job *job, const struct sheet_event *read,
                       const struct rank_request *request)
{
    const struct standings_options *options = &request->standings;
    struct tiebreak_list list;
    const struct tiebreak *lacking = first_lacking(read, options->tiebreaks, &list);

    if (lacking)
        return refuse(job, read, MESSAGE_OF(lack_for(read, lacking), lacking->label));
    if (read->missing_players && (options->rates || options->seeks_norms))
        return refuse(job, read,
                      MESSAGE_OF(MSG_CROSSTABLE_NEEDS_OPPONENTS,
                                 options->seeks_norms ? "--norms" : "--ratings"));
    if (read->lacks_rounds && request->sections.last_round)
        return refuse(job, read, MESSAGE_OF(MSG_CROSSTABLE_NEEDS_ROUNDS, "--round"));
    return true;
}

/* The event's own tie-breaks or the usual ones serve, if they give the table's ranks. */
static void choose_tiebreaks(struct event_job *job, const struct sheet_event *read,
                             const struct rank_request *request, struct section *section,
                             bool has_more_games)
{
    const char **codes = &read->event->info[INFO_TIEBREAKS];
    const struct standings_options *asked = &request->standings;
    const struct standings_options options = {.sets_edition = asked->sets_edition,
                                              .edition = asked->edition};
    struct tiebreak_list list;
    bool ranks_hold = read->has_ranks && !has_more_games && !section->later_games &&
                      !request->sections.sets_points && !asked->drops_leavers;

    if (read->missing_players)
        *codes = "none";
    else if (first_lacking(read, *codes, &list))
        *codes = "";
    if (!ranks_hold || gives_published_ranks(section, options))
        return;
    *codes = "PUB";
    event_job_report(job, SEVERITY_NOTE, FINDING_MISSING_DATA, read->input,
                     MSG_CROSSTABLE_OWN_RANKS);
}

bool crosstable_input_for_ranking(struct event_job *job, const struct sheet_event *read,
                                  const struct rank_request *request, struct section *section,
                                  bool has_more_games)
{
    struct message part;

    if (read->missing_players) {
        describe_part(read, &part);
        warn(job, read, MESSAGE_OF(&part));
    }
    if (!can_answer(job, read, request))
        return false;
    if (read->lacks_rounds && request->explain)
        warn(job, read, MESSAGE_OF(MSG_CROSSTABLE_BERGER_ORDER));
    if (!request->standings.tiebreaks && request->standings.kind == STANDING_PLAYERS)
        choose_tiebreaks(job, read, request, section, has_more_games);
    return true;
}
