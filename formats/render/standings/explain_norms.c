#include "formats/render/standings/explain_norms.h"

#include "lib/base/bits.h"

MESSAGE(MSG_NORM_VERDICT, "{title} norm: {verdict}");
PLURAL_MESSAGE(MSG_NORM_FIGURES,
               " ({count} game, opponents {opponents}, performance {performance})",
               " ({count} games, opponents {opponents}, performance {performance})");
MESSAGE(MSG_NORM_MADE, "made");
MESSAGE(MSG_NORM_UNCONFIRMED, "made if the federations are mixed enough; some are not known");
MESSAGE(MSG_NORM_NOT_CHESS, "the game is not standard chess");
MESSAGE(MSG_NORM_TOO_FAST, "the rate of play is too fast");
MESSAGE(MSG_NORM_TOO_FEW_PLAYERS, "a double round robin needs six players");
MESSAGE(MSG_NORM_TOO_FEW_GAMES, "too few games");
MESSAGE(MSG_NORM_SCHEDULE_OPEN, "all scheduled games must be taken into account");
MESSAGE(MSG_NORM_TOO_FEW_TITLED, "fewer than half of the opponents have titles");
MESSAGE(MSG_NORM_TOO_FEW_HOLDERS, "too few opponents hold this title or a higher one");
MESSAGE(MSG_NORM_WEAK_OPPONENTS, "the opponents' mean rating is too low");
MESSAGE(MSG_NORM_LOW_SCORE, "the score is under 35 per cent");
MESSAGE(MSG_NORM_LOW_PERFORMANCE, "the performance is too low");
MESSAGE(MSG_NORM_FEDERATIONS, "the opponents' federations are not mixed enough");
MESSAGE(MSG_NORM_FIELD_FAILS, "the whole field does not allow it");

MESSAGE(MSG_NORM_AT_LEAST, "{condition}: {actual}, at least {required}: {state}");
MESSAGE(MSG_NORM_AT_MOST, "{condition}: {actual}, at most {required}: {state}");
MESSAGE(MSG_NORM_OF_MINUTES, "minutes a player for 60 moves");
MESSAGE(MSG_NORM_OF_PLAYERS, "players of the double round robin");
MESSAGE(MSG_NORM_OF_GAMES, "games");
MESSAGE(MSG_NORM_OF_SCHEDULE, "scheduled rounds and games taken into account");
MESSAGE(MSG_NORM_OF_TITLED, "titled opponents");
MESSAGE(MSG_NORM_OF_HOLDERS, "opponents with this title or a higher one");
MESSAGE(MSG_NORM_OF_MEAN_RATING, "opponents' mean rating");
MESSAGE(MSG_NORM_OF_PERCENT, "score in per cent");
MESSAGE(MSG_NORM_OF_PERFORMANCE, "performance");
MESSAGE(MSG_NORM_OF_FOREIGN, "federations other than the player's");
MESSAGE(MSG_NORM_OF_OWN, "opponents of the player's federation");
MESSAGE(MSG_NORM_OF_ONE, "opponents of any one federation");
MESSAGE(MSG_NORM_STATE_MET, "met");
MESSAGE(MSG_NORM_STATE_WAIVED, "waived");
MESSAGE(MSG_NORM_STATE_UNKNOWN, "not known");
MESSAGE(MSG_NORM_STATE_FAILED, "not met");
MESSAGE(MSG_NORM_WHOLE_FIELD, "in the whole field, ");
MESSAGE(MSG_NORM_FIELD_MET, "the whole field allows the norm: met");

MESSAGE(MSG_NORM_LENGTH_DOUBLE, " (a double round robin)");
MESSAGE(MSG_NORM_LENGTH_WORLD_CUP, " (a World Cup)");
MESSAGE(MSG_NORM_LENGTH_TEAMS, " (a team championship of 7 to 9 rounds)");
MESSAGE(MSG_NORM_LENGTH_EIGHT,
        " (nine rounds with a forfeit win or the pairing bye; a title may have one such norm)");
MESSAGE(MSG_NORM_LENGTH_FORFEIT, " (the last round's forfeit win is entered as a loss)");

MESSAGE(MSG_NORM_EXEMPTION, "exemption: {ground}; a title needs one norm without any");
MESSAGE(MSG_NORM_EXEMPT_NATIONAL, "a national championship");
MESSAGE(MSG_NORM_EXEMPT_ZONAL, "a zonal");
MESSAGE(MSG_NORM_EXEMPT_LARGE_SWISS, "a large international Swiss");
MESSAGE(MSG_NORM_EXEMPT_DECLARED, "by --waive-federations");

MESSAGE(MSG_NORM_OF_SCORE, "points against these opponents");
MESSAGE(MSG_NORM_RAISED, "{name} counts as {floor} in place of {rating}");
MESSAGE(MSG_NORM_LEFT_OUT, "left out: ");
MESSAGE(MSG_NORM_SEARCH_CUT, "there are too many ways to leave out wins, and not all were tried");
MESSAGE(MSG_NORM_COUNTS_AS, "counts as {games} of the 27 games that a title needs");

MESSAGE(MSG_NORM_GAME, "round {round} against {name}");
MESSAGE(MSG_NORM_GAME_NO_OPPONENT, "round {round}");
MESSAGE(MSG_NORM_GAME_NO_ROUND, "the game against {name}");
MESSAGE(MSG_NORM_GAME_NAMELESS, "a game");
MESSAGE(MSG_NORM_UNCOUNTED_HEADING, "Games that do not count for norms");
MESSAGE(MSG_NORM_WHY_FORFEIT, ": won by forfeit");
MESSAGE(MSG_NORM_WHY_BYE, ": the pairing bye");
MESSAGE(MSG_NORM_WHY_UNPLAYED, ": not played");
MESSAGE(MSG_NORM_WHY_PENDING, ": no result yet");
MESSAGE(MSG_NORM_WHY_NAMELESS, ": the opponent is not named");
MESSAGE(MSG_NORM_WHY_NON, ": the opponent is of no FIDE federation (NON)");
MESSAGE(MSG_NORM_WHY_SCORELESS, ": the opponent is unrated, and scored nothing against the rated");

MESSAGE(MSG_NORM_SWISS_HEADING, "The exemption of a large Swiss, in its weakest rounds");
MESSAGE(MSG_NORM_OF_FOREIGNERS, "rated players from outside {host} who miss at most one round");
MESSAGE(MSG_NORM_OF_THEIR_FEDERATIONS, "their federations");
MESSAGE(MSG_NORM_OF_THEIR_TITLES, "GMs, IMs, WGMs and WIMs among them");

MESSAGE(MSG_NORM_UNTOLD_HEADING, "For the arbiter to confirm");
MESSAGE(MSG_NORM_UNTOLD_RATE, "the rate of play: two hours a player for 60 moves");
MESSAGE(MSG_NORM_GIVEN_RATE, " (the event says: {control})");
MESSAGE(MSG_NORM_UNTOLD_EVENT, "that the event was registered 30 days ahead, with an approved "
                               "system and at most two rounds a day");
MESSAGE(MSG_NORM_UNTOLD_GAMES, "that no game was adjudicated");
MESSAGE(MSG_NORM_UNTOLD_RATINGS, "that the ratings and titles are those at the start, or in an "
                                 "event of over 30 days those on the day of each game");
MESSAGE(MSG_NORM_UNTOLD_FEDERATION, "the federation of {name}");
MESSAGE(MSG_NORM_UNTOLD_FID,
        "that {name}, listed as FID, is not Russian or Belarusian: they count under RUS and BLR");
MESSAGE(MSG_NORM_UNTOLD_SEX, "the player's sex: without it, WGM and WIM norms are not tested");
MESSAGE(MSG_NORM_UNTOLD_HOST,
        "the host federation, which --host gives: without it, no Swiss is exempt for its size");
MESSAGE(MSG_NORM_UNTOLD_LATER_ROUNDS,
        "whether the Swiss is exempt for its size, which takes all of its rounds");

static const struct {
    const struct message_code *subject, *failure;
} conditions[NORM_CONDITION_COUNT] = {
    [NORM_CHESS] = {NULL, MSG_NORM_NOT_CHESS},
    [NORM_MINUTES] = {MSG_NORM_OF_MINUTES, MSG_NORM_TOO_FAST},
    [NORM_PLAYERS] = {MSG_NORM_OF_PLAYERS, MSG_NORM_TOO_FEW_PLAYERS},
    [NORM_GAME_COUNT] = {MSG_NORM_OF_GAMES, MSG_NORM_TOO_FEW_GAMES},
    [NORM_SCHEDULE] = {MSG_NORM_OF_SCHEDULE, MSG_NORM_SCHEDULE_OPEN},
    [NORM_TITLED] = {MSG_NORM_OF_TITLED, MSG_NORM_TOO_FEW_TITLED},
    [NORM_HOLDERS] = {MSG_NORM_OF_HOLDERS, MSG_NORM_TOO_FEW_HOLDERS},
    [NORM_MEAN_RATING] = {MSG_NORM_OF_MEAN_RATING, MSG_NORM_WEAK_OPPONENTS},
    [NORM_PERCENT] = {MSG_NORM_OF_PERCENT, MSG_NORM_LOW_SCORE},
    [NORM_PERFORMANCE] = {MSG_NORM_OF_PERFORMANCE, MSG_NORM_LOW_PERFORMANCE},
    [NORM_FOREIGN_FEDERATIONS] = {MSG_NORM_OF_FOREIGN, MSG_NORM_FEDERATIONS},
    [NORM_OWN_FEDERATION] = {MSG_NORM_OF_OWN, MSG_NORM_FEDERATIONS},
    [NORM_ONE_FEDERATION] = {MSG_NORM_OF_ONE, MSG_NORM_FEDERATIONS},
};

static const struct message_code *const states[] = {
    [NORM_STATE_MET] = MSG_NORM_STATE_MET,
    [NORM_STATE_WAIVED] = MSG_NORM_STATE_WAIVED,
    [NORM_STATE_UNKNOWN] = MSG_NORM_STATE_UNKNOWN,
    [NORM_STATE_FAILED] = MSG_NORM_STATE_FAILED,
};

static void append_condition(struct document *document, enum norm_condition condition,
                             struct norm_figure figure)
{
    const struct message_code *form =
        condition >= NORM_OWN_FEDERATION ? MSG_NORM_AT_MOST : MSG_NORM_AT_LEAST;

    document_append(document, form, conditions[condition].subject, figure.actual, figure.required,
                    states[figure.state]);
}

static void append_game(struct document *document, const struct norm_game *game)
{
    if (game->round && game->opponent)
        document_append(document, MSG_NORM_GAME, game->round, game->opponent->name);
    else if (game->round)
        document_append(document, MSG_NORM_GAME_NO_OPPONENT, game->round);
    else if (game->opponent)
        document_append(document, MSG_NORM_GAME_NO_ROUND, game->opponent->name);
    else
        document_append(document, MSG_NORM_GAME_NAMELESS);
}

static void add_verdict(struct document *document, const struct norm *norm)
{
    enum norm_condition failure = norm_first_failure(norm);
    const struct message_code *verdict = MSG_NORM_FIELD_FAILS;

    if (norm->verdict != NORM_MISSED)
        verdict = norm->verdict == NORM_MADE ? MSG_NORM_MADE : MSG_NORM_UNCONFIRMED;
    else if (failure < NORM_CONDITION_COUNT)
        verdict = conditions[failure].failure;
    document_append(document, MSG_NORM_VERDICT, player_title_name(norm->title), verdict);
    if (norm->counted)
        document_append(document, MSG_NORM_FIGURES, norm->figures[NORM_GAME_COUNT].actual,
                        norm->figures[NORM_MEAN_RATING].actual,
                        norm->figures[NORM_PERFORMANCE].actual);
    document_end_caption(document, CAPTION_HEADING);
}

static void add_conditions(struct document *document, const struct norm *norm,
                           const struct norm_event *event)
{
    static const struct message_code *const lengths[] = {
        [NORM_LENGTH_DOUBLE_ROUND_ROBIN] = MSG_NORM_LENGTH_DOUBLE,
        [NORM_LENGTH_WORLD_CUP] = MSG_NORM_LENGTH_WORLD_CUP,
        [NORM_LENGTH_TEAMS] = MSG_NORM_LENGTH_TEAMS,
        [NORM_LENGTH_EIGHT_OF_NINE] = MSG_NORM_LENGTH_EIGHT,
        [NORM_LENGTH_LAST_FORFEIT_LOST] = MSG_NORM_LENGTH_FORFEIT,
    };

    for (enum norm_condition i = NORM_MINUTES; i < NORM_CONDITION_COUNT; i++) {
        if (norm->figures[i].state == NORM_STATE_NOT_ASKED)
            continue;
        append_condition(document, i, norm->figures[i]);
        if (i == NORM_GAME_COUNT && lengths[norm->length])
            document_append(document, lengths[norm->length]);
        document_end_caption(document, CAPTION_ITEM);
    }
    if (norm->field_lacks < NORM_CONDITION_COUNT) {
        document_append(document, MSG_NORM_WHOLE_FIELD);
        append_condition(document, norm->field_lacks, norm->field_figure);
        document_end_caption(document, CAPTION_ITEM);
    } else if (event->has_fixed_pairings && norm->counted) {
        document_add_caption(document, CAPTION_ITEM, MSG_NORM_FIELD_MET);
    }
}

static struct argument score_argument(int half_points)
{
    return DECIMAL(5 * (int64_t)half_points, 1);
}

static void add_games_left_out(struct document *document, const struct norm_report *report,
                               const struct norm *norm)
{
    for (int i = 0; i < report->game_count; i++) {
        if (report->games[i].status != NORM_GAME_COUNTS || (norm->counted & bit(i)))
            continue;
        document_append(document, MSG_NORM_LEFT_OUT);
        append_game(document, &report->games[i]);
        document_end_caption(document, CAPTION_ITEM);
    }
    if (norm->search_was_cut)
        document_add_caption(document, CAPTION_ITEM, MSG_NORM_SEARCH_CUT);
}

static void add_remarks(struct document *document, const struct norm_report *report,
                        const struct norm *norm)
{
    static const struct message_code *const grounds[] = {
        [EXEMPTION_NATIONAL] = MSG_NORM_EXEMPT_NATIONAL,
        [EXEMPTION_ZONAL] = MSG_NORM_EXEMPT_ZONAL,
        [EXEMPTION_LARGE_SWISS] = MSG_NORM_EXEMPT_LARGE_SWISS,
        [EXEMPTION_DECLARED] = MSG_NORM_EXEMPT_DECLARED,
    };

    if (norm->required_half_points >= 0)
        document_add_caption(
            document, CAPTION_ITEM, MSG_NORM_AT_LEAST, MSG_NORM_OF_SCORE,
            score_argument(norm->half_points), score_argument(norm->required_half_points),
            states[norm->half_points >= norm->required_half_points ? NORM_STATE_MET
                                                                   : NORM_STATE_FAILED]);
    if (norm->raised_game >= 0) {
        const struct player *raised = report->games[norm->raised_game].opponent;

        document_add_caption(document, CAPTION_ITEM, MSG_NORM_RAISED, raised->name, norm->floor,
                             raised->rating ? raised->rating : NORM_UNRATED);
    }
    add_games_left_out(document, report, norm);
    if (norm->exemption != EXEMPTION_NONE)
        document_add_caption(document, CAPTION_ITEM, MSG_NORM_EXEMPTION, grounds[norm->exemption]);
    if (norm->counts_as_games)
        document_add_caption(document, CAPTION_ITEM, MSG_NORM_COUNTS_AS, norm->counts_as_games);
}

static void add_uncounted_games(struct document *document, const struct norm_report *report)
{
    static const struct message_code *const reasons[] = {
        [NORM_GAME_FORFEIT_WIN] = MSG_NORM_WHY_FORFEIT,
        [NORM_GAME_PAIRING_BYE] = MSG_NORM_WHY_BYE,
        [NORM_GAME_UNPLAYED] = MSG_NORM_WHY_UNPLAYED,
        [NORM_GAME_PENDING] = MSG_NORM_WHY_PENDING,
        [NORM_GAME_OPPONENT_UNKNOWN] = MSG_NORM_WHY_NAMELESS,
        [NORM_GAME_OPPONENT_NON] = MSG_NORM_WHY_NON,
        [NORM_GAME_OPPONENT_SCORELESS] = MSG_NORM_WHY_SCORELESS,
    };
    bool has_heading = false;

    for (int i = 0; i < report->game_count; i++) {
        if (report->games[i].status == NORM_GAME_COUNTS)
            continue;
        if (!has_heading)
            document_add_caption(document, CAPTION_HEADING, MSG_NORM_UNCOUNTED_HEADING);
        has_heading = true;
        append_game(document, &report->games[i]);
        document_append(document, reasons[report->games[i].status]);
        document_end_caption(document, CAPTION_ITEM);
    }
}

static void add_count(struct document *document, struct message_view subject, int actual,
                      int required)
{
    document_add_caption(document, CAPTION_ITEM, MSG_NORM_AT_LEAST, subject, actual, required,
                         states[actual >= required ? NORM_STATE_MET : NORM_STATE_FAILED]);
}

static void add_large_swiss(struct document *document, const struct norm_event *event)
{
    document_add_caption(document, CAPTION_HEADING, MSG_NORM_SWISS_HEADING);
    add_count(document, MESSAGE_OF(MSG_NORM_OF_FOREIGNERS, event->host), event->foreigners.players,
              LARGE_SWISS_PLAYERS);
    add_count(document, MESSAGE_OF(MSG_NORM_OF_THEIR_FEDERATIONS), event->foreigners.federations,
              LARGE_SWISS_FEDERATIONS);
    add_count(document, MESSAGE_OF(MSG_NORM_OF_THEIR_TITLES), event->foreigners.title_holders,
              LARGE_SWISS_TITLE_HOLDERS);
}

static void add_doubtful_federation(struct document *document, const struct player *player)
{
    enum federation_kind kind = federation_kind_of(player->federation);

    if (kind == FEDERATION_UNKNOWN)
        document_add_caption(document, CAPTION_ITEM, MSG_NORM_UNTOLD_FEDERATION, player->name);
    else if (kind == FEDERATION_FID)
        document_add_caption(document, CAPTION_ITEM, MSG_NORM_UNTOLD_FID, player->name);
}

static void add_what_is_not_told(struct document *document, const struct standings_table *table,
                                 const struct player *player, const struct norm_report *report)
{
    const struct event *event = table->section->event;

    document_add_caption(document, CAPTION_HEADING, MSG_NORM_UNTOLD_HEADING);
    if (!table->norm_event.minutes) {
        document_append(document, MSG_NORM_UNTOLD_RATE);
        if (event && *event->info[INFO_CONTROL])
            document_append(document, MSG_NORM_GIVEN_RATE, event->info[INFO_CONTROL]);
        document_end_caption(document, CAPTION_ITEM);
    }
    document_add_caption(document, CAPTION_ITEM, MSG_NORM_UNTOLD_EVENT);
    document_add_caption(document, CAPTION_ITEM, MSG_NORM_UNTOLD_GAMES);
    document_add_caption(document, CAPTION_ITEM, MSG_NORM_UNTOLD_RATINGS);
    if (!player->sex && !player_is_woman(player))
        document_add_caption(document, CAPTION_ITEM, MSG_NORM_UNTOLD_SEX);
    if (table->norm_event.large_swiss == LARGE_SWISS_HOST_UNKNOWN)
        document_add_caption(document, CAPTION_ITEM, MSG_NORM_UNTOLD_HOST);
    else if (table->norm_event.large_swiss == LARGE_SWISS_UNFINISHED)
        document_add_caption(document, CAPTION_ITEM, MSG_NORM_UNTOLD_LATER_ROUNDS);
    add_doubtful_federation(document, player);
    for (int i = 0; i < report->game_count; i++)
        if (report->games[i].is_in_field)
            add_doubtful_federation(document, report->games[i].opponent);
}

void explain_norms(struct document *document, const struct standings_table *table, int who)
{
    const struct norm_report *report = table->achievements[who].norms;
    bool seeks_any = false;

    for (const struct norm *norm = report->norms; norm < report->norms + NORM_TITLES; norm++) {
        if (norm->verdict == NORM_NOT_SOUGHT)
            continue;
        seeks_any = true;
        add_verdict(document, norm);
        add_conditions(document, norm, &table->norm_event);
        add_remarks(document, report, norm);
    }
    if (!seeks_any)
        return;
    add_uncounted_games(document, report);
    if (table->norm_event.large_swiss == LARGE_SWISS_COUNTED)
        add_large_swiss(document, &table->norm_event);
    add_what_is_not_told(document, table, standings_row(table, who)->player, report);
}
