#include "cmd/service/organizer/section_games.h"

#include <stdlib.h>

#include "cmd/service/event/aliases.h"
#include "lib/base/array.h"
#include "lib/base/bye.h"
#include "lib/event/board_numbers.h"
#include "lib/players/name.h"
#include "lib/players/player_field.h"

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

/* How well a game fits a section. The members are in the order in which they decide. */
struct section_fit {
    int known_players, whole_names;
    bool is_paired, is_at_board;
};

static int compare_fits(struct section_fit a, struct section_fit b)
{
    const int differences[] = {a.known_players - b.known_players, a.whole_names - b.whole_names,
                               a.is_paired - b.is_paired, a.is_at_board - b.is_at_board};

    for (size_t i = 0; i < ARRAY_LEN(differences); i++)
        if (differences[i])
            return differences[i];
    return 0;
}

/* Every section has the same numbers, so one counts only where there is no name. */
static struct player_candidates find_candidates(struct games_of_section *section,
                                                const struct reported_player *player)
{
    struct slice name = name_trim(player->name);
    const char *alias = alias_table_find(&section->inputs.reported.roster.aliases, name);

    if (bye_word_of(name) != BYE_WORD_NONE || bye_is_dashes(name) || name_is_unknown(name))
        return player->number ? lookup_find(&section->lookup, SLICE(""), player->id, player->number)
                              : (struct player_candidates){0};
    return lookup_find(&section->lookup, alias ? slice_of(alias) : name, player->id, 0);
}

static bool is_among(const struct event *event, const struct player_candidates *candidates,
                     int number)
{
    for (int i = 0; i < candidates->count; i++)
        if (event->players[candidates->players[i]].number == number)
            return true;
    return false;
}

/* Looks for the game among those of one of `own`. Without `others`, it may be a bye. */
static void find_pairing(const struct event *event, const struct game_report *game,
                         const struct player_candidates *own,
                         const struct player_candidates *others, struct section_fit *fit)
{
    int named = round_label_parse(game->round).number;
    int last = named ? MIN(named, EVENT_MAX_ROUNDS) : event_paired_rounds(event);

    for (int round = MAX(named, 1); round <= last; round++) {
        for (int i = 0; i < own->count; i++) {
            int number = event->players[own->players[i]].number;
            struct event_entry entry = event_entry(event, number, round);

            if (others->count ? !is_among(event, others, entry.opponent) : !entry_was_paired(entry))
                continue;
            fit->is_paired = true;
            fit->is_at_board |= game->board && board_number_of(event, round, number) == game->board;
        }
    }
}

static struct section_fit fit_of(struct section_games *hall, size_t index,
                                 const struct game_report *game)
{
    struct player_candidates found[COLOUR_COUNT];
    struct section_fit fit = {0};

    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        found[colour] = find_candidates(&hall->sections[index], &game->players[colour]);
        fit.known_players += found[colour].count > 0;
        fit.whole_names += found[colour].quality > QUALITY_PARTIAL_NAME;
    }

    enum colour first = found[WHITE].count ? WHITE : BLACK;
    find_pairing(hall->files->sections[index].edit.event, game, &found[first],
                 &found[colour_other(first)], &fit);
    return fit;
}

static struct argument player_argument(const struct reported_player *player)
{
    return player->name.len || !player->number ? ARGUMENT(player->name) : ARGUMENT(player->number);
}

static bool names_both_players(const struct game_report *game)
{
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        struct slice name = name_trim(game->players[colour].name);

        if (bye_word_of(name) != BYE_WORD_NONE || bye_is_dashes(name) || name_is_unknown(name))
            return false;
    }
    return true;
}

/* `best` is how well it fits each of `count` sections. */
static void refuse_game(struct section_games *hall, const struct game_report *game,
                        struct section_fit best, size_t count)
{
    bool is_split = best.known_players == 1 && names_both_players(game);
    struct message names = {0};

    for (size_t i = 0, listed = 0; i < hall->files->count; i++)
        if (compare_fits(fit_of(hall, i, game), best) == 0)
            message_append_item(&names, is_split ? LIST_COMMAS : LIST_OR, listed++, count,
                                hall->files->sections[i].name);

    struct argument white = player_argument(&game->players[WHITE]);
    struct argument black = player_argument(&game->players[BLACK]);
    const struct sink *sink = &hall->files->job->sink;
    if (best.known_players == 0)
        sink_report(sink, SEVERITY_ERROR, FINDING_NOT_PAIRED, origin_place(game->origin),
                    MSG_SECTION_GAME_FITS_NONE, white, black);
    else
        sink_report(sink, SEVERITY_ERROR, FINDING_NOT_PAIRED, origin_place(game->origin),
                    is_split ? MSG_SECTION_GAME_IS_SPLIT : MSG_SECTION_GAME_FITS_SEVERAL, white,
                    black, &names);
    hall->unplaced++;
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
static struct event_section *section_by_players(struct section_games *hall,
                                                const struct game_report *game)
{
    struct event_files *files = hall->files;
    struct event_section *found = NULL;
    struct section_fit best = {0};
    size_t count = 0;

    if (files->chosen && !has_names(game))
        return files->chosen;
    for (size_t i = 0; i < files->count; i++) {
        struct section_fit fit = fit_of(hall, i, game);
        int order = compare_fits(fit, best);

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
    refuse_game(hall, game, best, count);
    return NULL;
}

static struct event_section *section_of(struct section_games *hall, const struct game_report *game)
{
    struct event_files *files = hall->files;

    for (size_t i = 0; game->section.len && i < files->count; i++)
        if (player_field_keys_equal(name_trim(game->section), slice_of(files->sections[i].name)))
            return &files->sections[i];
    return section_by_players(hall, game);
}

static struct reported_games *place_game(void *context, const struct game_report *game)
{
    struct section_games *hall = context;
    struct event_section *section = section_of(hall, game);

    if (section && event_files_means(hall->files, section))
        return &hall->sections[section - hall->files->sections].inputs.reported;
    hall->of_other_sections += section != NULL;
    return NULL;
}

static bool start_sections(struct section_games *hall)
{
    struct event_files *files = hall->files;

    hall->sections = calloc(files->count, sizeof(*hall->sections));
    if (!hall->sections)
        return sink_out_of_memory(&files->job->sink);
    for (size_t i = 0; i < files->count; i++) {
        struct games_of_section *own = &hall->sections[i];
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
static bool start_inputs(struct section_games *hall)
{
    struct event_files *files = hall->files;
    const struct event_inputs *first =
        &hall->sections[files->chosen ? files->chosen - files->sections : 0].inputs;

    hall->inputs = (struct event_inputs){files->job,
                                         .match_games = first->match_games,
                                         .section_tag = "Section",
                                         .place_game = place_game,
                                         .place_context = hall,
                                         .game = first->game,
                                         .win_points = first->win_points};
    for (size_t i = 0; !files->chosen && i < files->count; i++) {
        const struct event_inputs *other = &hall->sections[i].inputs;

        if (other->game != first->game || other->match_games != first->match_games)
            return event_job_fail(files->job, FINDING_USAGE, files->path, MSG_SECTION_GAMES_DIFFER);
        if (other->win_points != first->win_points)
            hall->inputs.win_points = 0;
    }
    return true;
}

bool section_games_read(struct section_games *hall, const struct event_changes *changes)
{
    struct event_files *files = hall->files;

    /* A league's sheet has matches as well as games. */
    if (!changes->game_path_count || files->count == 1 ||
        (files->chosen && event_is_for_teams(files->chosen->edit.event)))
        return true;
    if (!start_sections(hall) || !start_inputs(hall) ||
        !event_inputs_read(&hall->inputs, changes->game_paths, changes->game_path_count))
        return false;
    hall->unplaced += hall->inputs.has_bad_rows;
    if (hall->of_other_sections)
        event_job_report(files->job, SEVERITY_NOTE, FINDING_EVENT_NOTE, files->path,
                         MSG_SECTION_GAMES_OF_OTHERS, hall->of_other_sections);
    return true;
}

void section_games_free(struct section_games *hall)
{
    for (size_t i = 0; hall->sections && i < hall->files->count; i++) {
        event_inputs_free(&hall->sections[i].inputs);
        lookup_free(&hall->sections[i].lookup);
    }
    free(hall->sections);
    event_inputs_free(&hall->inputs);
}
