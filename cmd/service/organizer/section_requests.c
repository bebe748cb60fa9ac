#include "cmd/service/organizer/section_requests.h"

#include <stdio.h>
#include <stdlib.h>

#include "cmd/service/organizer/listed_games.h"
#include "lib/event_edit/squads.h"

MESSAGE(MSG_SECTIONS_NEVER_MEET, "{player} plays in {section} and {other} in {other_section}, so "
                                 "they do not meet");
MESSAGE(MSG_SECTIONS_ADD, "--add needs --section NAME; 'arbiter event {folder} add {list}' enters "
                          "each player in the section that the list gives");

enum {
    NUMBER_TEXT_SIZE = 16
};

struct request_division {
    struct event_files *files;
    struct request_share *out;
};

/* A player or a team, written as its section's own request finds it. */
struct found_competitor {
    struct event_section *section;
    struct slice text;
};

static struct request_share *request_of(const struct request_division *d,
                                        const struct event_section *section)
{
    return &d->out[section - d->files->sections];
}

/* Counts the sections that have such a team, and gives the last. */
static size_t find_team(struct event_files *files, struct slice text, struct event_section **out)
{
    struct finding why;
    size_t count = 0;

    for (size_t i = 0; i < files->count; i++) {
        const struct event *event = files->sections[i].edit.event;

        if (event_is_for_teams(event) && squads_find_team(event, text, &why)) {
            *out = &files->sections[i];
            count++;
        }
    }
    return count;
}

static bool find_competitor(struct event_files *files, struct slice text,
                            struct found_competitor *out)
{
    struct found_player found;
    char number[NUMBER_TEXT_SIZE];
    size_t teams = find_team(files, text, &out->section);

    out->text = text;
    if (teams)
        return teams == 1 || event_files_one_section(files);
    if (!event_files_find_player(files, text, &found))
        return false;
    out->section = found.section;
    /* There, a number would be a team's. */
    if (event_is_for_teams(found.section->edit.event))
        return true;
    snprintf(number, sizeof(number), "%d", found.number);
    out->text = slice_of(event_text(found.section->edit.event, number, strlen(number)));
    return true;
}

/* Finds players who must be of one section, and writes them to that section's `players`. */
static struct request_share *find_together(struct request_division *d, const struct slice *texts,
                                           size_t count, const struct slice **players)
{
    struct found_competitor first = {0}, found;

    for (size_t i = 0; i < count; i++) {
        if (!find_competitor(d->files, texts[i], &found))
            return NULL;

        struct request_share *own = request_of(d, found.section);
        if (i == 0) {
            first = found;
            *players = &own->players[own->player_count];
        } else if (found.section != first.section) {
            event_job_usage_error(d->files->job, MSG_SECTIONS_NEVER_MEET, texts[0],
                                  first.section->name, texts[i], found.section->name);
            return NULL;
        }
        own->players[own->player_count++] = found.text;
    }
    return first.section ? request_of(d, first.section) : NULL;
}

/* NULL after a refusal. It writes the players of *change as their section knows them. */
static struct request_share *place_change(struct request_division *d, struct event_change *change)
{
    struct event_files *files = d->files;
    struct found_competitor found = {0};

    if (change->unreadable)
        event_job_usage_error(files->job, change->unreadable);
    else if (change->kind == CHANGE_PLAY_OFF)
        return find_together(d, change->lineup, change->lineup_count, &change->lineup);
    else if (change->kind == CHANGE_RESULT || change->kind == CHANGE_ADJOURN)
        found.section = listed_games_find_section(files, (struct slice){0}, change);
    else if (change->kind == CHANGE_ADD_LIST)
        event_job_usage_error(files->job, MSG_SECTIONS_ADD, files->path, change->path);
    else if (change->kind == CHANGE_SCORE || change->path)
        found.section = event_files_one_section(files);
    else if (find_competitor(files, change->player, &found))
        change->player = found.text;
    return found.section ? request_of(d, found.section) : NULL;
}

static bool divide_change(struct request_division *d, struct event_change change)
{
    struct request_share *own = place_change(d, &change);

    if (own)
        own->changes[own->request.changes.count++] = change;
    return own != NULL;
}

static bool divide_board(struct request_division *d, struct manual_board board)
{
    const struct slice texts[] = {board.white, board.black}, *players = texts;

    if (board.unreadable)
        return event_job_usage_error(d->files->job, board.unreadable);

    struct request_share *own = find_together(d, texts, board.is_bye ? 1 : 2, &players);
    if (own)
        own->boards[own->request.board_count++] = (struct manual_board){
            players[0], board.is_bye ? board.black : players[1], board.is_bye};
    return own != NULL;
}

static bool divide_forbidden(struct request_division *d, struct forbidden_setting group)
{
    struct request_share *own = find_together(d, group.players, group.player_count, &group.players);

    if (own)
        own->forbidden[own->request.swiss.forbidden_count++] = group;
    return own != NULL;
}

static bool divide_explanation(struct request_division *d, const char *player)
{
    struct found_competitor found;

    if (!find_competitor(d->files, slice_of(player), &found))
        return false;
    for (size_t i = 0; i < d->files->count; i++) {
        struct pair_request *request = &d->out[i].request;

        if (&d->files->sections[i] == found.section) {
            request->explain = found.text.data;
        } else {
            request->explain = NULL;
            request->shown_round = 0;
            request->no_pairing = true;
        }
    }
    return true;
}

/* It has room for all of `whole`, and none of its players and boards yet. */
static bool start_request(struct request_share *own, const struct pair_request *whole)
{
    size_t players = 2 * whole->board_count;

    for (size_t i = 0; i < whole->changes.count; i++)
        players += whole->changes.items[i].lineup_count;
    for (size_t i = 0; i < whole->swiss.forbidden_count; i++)
        players += whole->swiss.forbidden[i].player_count;
    own->request.changes.items = own->changes =
        calloc(whole->changes.count + 1, sizeof(*own->changes));
    own->request.boards = own->boards = calloc(whole->board_count + 1, sizeof(*own->boards));
    own->request.swiss.forbidden = own->forbidden =
        calloc(whole->swiss.forbidden_count + 1, sizeof(*own->forbidden));
    own->players = calloc(players + 1, sizeof(*own->players));
    own->request.changes.count = own->request.board_count = own->request.swiss.forbidden_count = 0;
    return own->changes && own->boards && own->forbidden && own->players;
}

bool section_requests_fill(struct event_files *files, const struct pair_request *whole,
                           struct request_share *out)
{
    struct request_division d = {files, out};
    bool ok = true;

    for (size_t i = 0; i < files->count; i++) {
        out[i].request = *whole;
        if (!files->chosen && !start_request(&out[i], whole))
            return sink_out_of_memory(&files->job->sink);
    }
    if (files->chosen)
        return true;
    for (size_t i = 0; ok && i < whole->changes.count; i++)
        ok = divide_change(&d, whole->changes.items[i]);
    for (size_t i = 0; ok && i < whole->board_count; i++)
        ok = divide_board(&d, whole->boards[i]);
    for (size_t i = 0; ok && i < whole->swiss.forbidden_count; i++)
        ok = divide_forbidden(&d, whole->swiss.forbidden[i]);
    return ok && (!whole->explain || divide_explanation(&d, whole->explain));
}

void request_share_free(struct request_share *own)
{
    free(own->changes);
    free(own->boards);
    free(own->forbidden);
    free(own->players);
}
