#include "cmd/service/organizer/section_games.h"

#include <stdlib.h>

#include "cmd/service/event/aliases.h"
#include "lib/base/bye.h"
#include "lib/event/reported/section_fit.h"
#include "lib/players/name.h"

MESSAGE(MSG_SECTION_GAME_FITS_NONE, "{white} – {black}: no section has these players");
MESSAGE(MSG_SECTION_GAME_IS_SPLIT,
        "{white} – {black}: the players are of different sections, {sections}");
MESSAGE(MSG_SECTION_GAME_FITS_SEVERAL, "{white} – {black}: this could be a game of {sections}; a "
                                       "column or tag 'Section' says which, as --section does");
MESSAGE(MSG_SECTION_GAMES_DIFFER,
        "the sections differ in their game or in the games of a match, so "
        "each takes its results by itself, with --section NAME");
PLURAL_MESSAGE(MSG_SECTION_GAMES_OF_OTHERS, "{count} game is of another section, and is not taken",
               "{count:,} games are of other sections, and are not taken");

static bool is_a_name(struct slice name)
{
    return bye_word_of(name) == BYE_WORD_NONE && !bye_is_dashes(name) && !name_is_unknown(name);
}

/* Every section has the same numbers, so one counts only where there is no name. */
static struct player_candidates find_candidates(struct games_of_section *section,
                                                const struct reported_player *player)
{
    struct slice name = name_trim(player->name);
    const char *alias = alias_table_find(&section->inputs.reported.roster.aliases, name);

    if (!is_a_name(name))
        return player->number ? lookup_find(&section->lookup, SLICE(""), player->id, player->number)
                              : (struct player_candidates){0};
    return lookup_find(&section->lookup, alias ? slice_of(alias) : name, player->id, 0);
}

static struct section_fit fit_of(struct section_games *sorter, size_t index,
                                 const struct game_report *game)
{
    struct games_of_section *section = &sorter->sections[index];
    const struct player_candidates white = find_candidates(section, &game->players[WHITE]);
    const struct player_candidates black = find_candidates(section, &game->players[BLACK]);
    const struct sought_game sought = {
        {&white, &black}, round_label_parse(game->round).number, game->board};

    return section_fit_of(sorter->files->sections[index].edit.event, &sought);
}

static struct argument player_argument(const struct reported_player *player)
{
    return player->name.len || !player->number ? ARGUMENT(player->name) : ARGUMENT(player->number);
}

static bool names_both_players(const struct game_report *game)
{
    return is_a_name(name_trim(game->players[WHITE].name)) &&
           is_a_name(name_trim(game->players[BLACK].name));
}

/* `best` is how well it fits each of `count` sections. */
static void refuse_game(struct section_games *sorter, const struct game_report *game,
                        struct section_fit best, size_t count)
{
    bool is_split = best.known_players == 1 && names_both_players(game);
    struct message names = {0};

    for (size_t i = 0, listed = 0; i < sorter->files->count; i++)
        if (section_fit_compare(fit_of(sorter, i, game), best) == 0)
            message_append_item(&names, is_split ? LIST_COMMAS : LIST_OR, listed++, count,
                                sorter->files->sections[i].name);

    struct argument white = player_argument(&game->players[WHITE]);
    struct argument black = player_argument(&game->players[BLACK]);
    const struct sink *sink = &sorter->files->job->sink;
    if (best.known_players == 0)
        sink_report(sink, SEVERITY_ERROR, FINDING_NOT_PAIRED, origin_place(game->origin),
                    MSG_SECTION_GAME_FITS_NONE, white, black);
    else
        sink_report(sink, SEVERITY_ERROR, FINDING_NOT_PAIRED, origin_place(game->origin),
                    is_split ? MSG_SECTION_GAME_IS_SPLIT : MSG_SECTION_GAME_FITS_SEVERAL, white,
                    black, &names);
    sorter->unplaced++;
}

/* Rows with numbers alone fit any section, and by chance one of its pairings. */
static bool has_names(const struct game_report *game)
{
    int64_t number;

    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        struct slice name = name_trim(game->players[colour].name);

        if (name.len && bye_word_of(name) == BYE_WORD_NONE &&
            !slice_to_int(name, 0, INT16_MAX, &number))
            return true;
    }
    return false;
}

/* NULL after an error. The chosen section takes what is not clearly another's. */
static struct event_section *section_by_players(struct section_games *sorter,
                                                const struct game_report *game)
{
    struct event_files *files = sorter->files;
    struct event_section *found = NULL;
    struct section_fit best = {0};
    size_t count = 0;

    if (files->chosen && !has_names(game))
        return files->chosen;
    for (size_t i = 0; i < files->count; i++) {
        struct section_fit fit = fit_of(sorter, i, game);
        int order = section_fit_compare(fit, best);

        if (order < 0)
            continue;
        count = order > 0 ? 1 : count + 1;
        best = fit;
        if (count == 1 || &files->sections[i] == files->chosen)
            found = &files->sections[i];
    }

    bool is_in_doubt = !has_names(game) && game->board && !best.is_at_board;
    if (files->chosen || (count == 1 && best.known_players && !is_in_doubt))
        return found;
    refuse_game(sorter, game, best, count);
    return NULL;
}

static struct event_section *section_of(struct section_games *sorter,
                                        const struct game_report *game)
{
    struct event_section *named =
        event_files_section_named(sorter->files, name_trim(game->section));

    return named ? named : section_by_players(sorter, game);
}

static struct reported_games *place_game(void *context, const struct game_report *game)
{
    struct section_games *sorter = context;
    struct event_section *section = section_of(sorter, game);

    if (section && event_files_means(sorter->files, section))
        return &sorter->sections[section - sorter->files->sections].inputs.reported;
    sorter->of_other_sections += section != NULL;
    return NULL;
}

static bool start_sections(struct section_games *sorter)
{
    struct event_files *files = sorter->files;

    sorter->sections = calloc(files->count, sizeof(*sorter->sections));
    if (!sorter->sections)
        return sink_out_of_memory(&files->job->sink);
    for (size_t i = 0; i < files->count; i++) {
        struct games_of_section *own = &sorter->sections[i];
        const struct event *event = files->sections[i].edit.event;

        event_inputs_start_for(&own->inputs, files->job, event);
        if (!aliases_add_to_roster(files->job, &own->inputs.reported.roster))
            return false;
        if (!lookup_init(&own->lookup, event->players, event->player_count))
            return sink_out_of_memory(&files->job->sink);
    }
    return true;
}

/* What a result in a sheet means depends on the event, and the files are read only once. */
static bool start_inputs(struct section_games *sorter)
{
    struct event_files *files = sorter->files;
    const struct event_inputs *first =
        &sorter->sections[files->chosen ? files->chosen - files->sections : 0].inputs;

    sorter->inputs = (struct event_inputs){files->job,
                                           .match_games = first->match_games,
                                           .section_tag = "Section",
                                           .place_game = place_game,
                                           .place_context = sorter,
                                           .game = first->game,
                                           .win_points = first->win_points};
    for (size_t i = 0; !files->chosen && i < files->count; i++) {
        const struct event_inputs *other = &sorter->sections[i].inputs;

        if (other->game != first->game || other->match_games != first->match_games)
            return event_job_fail(files->job, FINDING_USAGE, files->path, MSG_SECTION_GAMES_DIFFER);
        if (other->win_points != first->win_points)
            sorter->inputs.win_points = 0;
    }
    return true;
}

bool section_games_read(struct section_games *sorter, const struct event_changes *changes)
{
    struct event_files *files = sorter->files;

    /* A league's sheet has matches as well as games. */
    if (!changes->game_path_count || files->count == 1 ||
        (files->chosen && event_is_for_teams(files->chosen->edit.event)))
        return true;
    if (!start_sections(sorter) || !start_inputs(sorter) ||
        !event_inputs_read(&sorter->inputs, changes->game_paths, changes->game_path_count))
        return false;
    sorter->unplaced += sorter->inputs.has_bad_rows;
    if (sorter->of_other_sections)
        event_job_report(files->job, SEVERITY_NOTE, FINDING_EVENT_NOTE, files->path,
                         MSG_SECTION_GAMES_OF_OTHERS, sorter->of_other_sections);
    return true;
}

void section_games_free(struct section_games *sorter)
{
    for (size_t i = 0; sorter->sections && i < sorter->files->count; i++) {
        event_inputs_free(&sorter->sections[i].inputs);
        lookup_free(&sorter->sections[i].lookup);
    }
    free(sorter->sections);
    event_inputs_free(&sorter->inputs);
}
