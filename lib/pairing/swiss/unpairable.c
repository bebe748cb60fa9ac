#include "lib/pairing/swiss/unpairable.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/pairing/matching/path_search.h"

enum {
    MAX_PLAYERS_NAMED = 12
};

MESSAGE(MSG_UNPAIRABLE_MORE, "{players} and {count} more");
MESSAGE(MSG_UNPAIRABLE_ONE, "round {round} has no legal pairing: player {player} cannot be paired");
MESSAGE(MSG_UNPAIRABLE_ALL,
        "round {round} has no legal pairing: the players {players} cannot be paired");
MESSAGE(MSG_UNPAIRABLE_SOME, "round {round} has no legal pairing: at least {count} of the players "
                             "{players} cannot be paired");
MESSAGE(MSG_UNPAIRABLE_MEETS_NOBODY, "{player} can meet nobody");
MESSAGE(MSG_UNPAIRABLE_MEETS_ONLY, "{player} can meet only {opponents}");
MESSAGE(MSG_UNPAIRABLE_BYE_ALLOWED, ", and may have the bye");
MESSAGE(MSG_UNPAIRABLE_BYE_BARRED, ", and may not have the bye");

struct unpairable_players {
    int left_over;            /* at best, this many players get neither a game nor the bye */
    struct number_list stuck; /* they are among these */
};

/* By Gallai and Edmonds, the searches from the single vertices find all who are stuck. */
static void find_stuck(const struct graph *graph, struct path_search *search, int *mate,
                       uint64_t *stuck)
{
    path_search_largest(search, mate);
    for (int v = 0; v < graph->size; v++) {
        if (mate[v] != NO_VERTEX)
            continue;
        path_search_from(search, mate, v, NO_VERTEX, NO_VERTEX);
        for (int word = 0; word < graph->words; word++)
            stuck[word] |= path_search_found(search)[word];
    }
}

static bool list_players(const struct swiss_field *field, const struct graph *graph,
                         struct unpairable_players *out)
{
    struct path_search *search = path_search_new(graph);
    int *mate = calloc((size_t)graph->size + 1, sizeof(*mate));
    uint64_t *stuck = graph_new_set(graph);
    bool has_memory = search && mate && stuck;

    if (has_memory)
        find_stuck(graph, search, mate, stuck);
    for (size_t i = 0; i < field->event->player_count && has_memory; i++) {
        int v = field->index_of_player[i];

        if (v < 0)
            continue;
        out->left_over += mate[v] == NO_VERTEX;
        if (set_has(stuck, v))
            has_memory = number_list_add(&out->stuck, field->event->players[i].number);
    }
    path_search_free(search);
    free(mate);
    free(stuck);
    return has_memory;
}

static void name_numbers(const struct number_list *list, struct message *out)
{
    size_t named = MIN(list->count, (size_t)MAX_PLAYERS_NAMED);

    message_clear(out);
    for (size_t i = 0; i < named; i++)
        message_append_item(out, LIST_COMMAS, i, named, list->numbers[i]);
    if (list->count > named)
        message_set(out, MSG_UNPAIRABLE_MORE, out, list->count - named);
}

static void report_round(const struct swiss_field *field, const struct unpairable_players *players,
                         const struct sink *sink)
{
    struct message numbers;
    struct finding error;

    name_numbers(&players->stuck, &numbers);
    if (players->stuck.count == 1)
        finding_set(&error, FINDING_NO_PAIRING, MSG_UNPAIRABLE_ONE, field->round, &numbers);
    else if ((size_t)players->left_over < players->stuck.count)
        finding_set(&error, FINDING_NO_PAIRING, MSG_UNPAIRABLE_SOME, field->round,
                    players->left_over, &numbers);
    else
        finding_set(&error, FINDING_NO_PAIRING, MSG_UNPAIRABLE_ALL, field->round, &numbers);
    sink_take(sink, &error);
}

static void report_possible_opponents(const struct swiss_field *field, int number,
                                      const struct sink *sink)
{
    const struct event *event = field->event;
    int own = swiss_field_find(field, number);
    struct number_list possible = {0};
    struct message numbers;
    struct finding note;

    for (size_t i = 0; i < event->player_count; i++) {
        int other = field->index_of_player[i];

        if (other >= 0 && other != own && !swiss_field_obstacle(field, own, other))
            number_list_add(&possible, event->players[i].number);
    }
    name_numbers(&possible, &numbers);
    if (possible.count)
        finding_set(&note, FINDING_NO_PAIRING, MSG_UNPAIRABLE_MEETS_ONLY,
                    PLAYER_LABEL(event, number), &numbers);
    else
        finding_set(&note, FINDING_NO_PAIRING, MSG_UNPAIRABLE_MEETS_NOBODY,
                    PLAYER_LABEL(event, number));
    if (field->count % 2 == 1)
        finding_append(&note, field->players[own].barred_from_bye ? MSG_UNPAIRABLE_BYE_BARRED
                                                                  : MSG_UNPAIRABLE_BYE_ALLOWED);
    note.severity = SEVERITY_NOTE;
    sink_take(sink, &note);
    free(possible.numbers);
}

void unpairable_report(const struct swiss_field *field, const struct sink *sink)
{
    struct unpairable_players players = {0};
    struct graph graph = {0};

    if (swiss_field_make_graph(field, &graph) && list_players(field, &graph, &players)) {
        report_round(field, &players, sink);
        for (size_t i = 0; i < players.stuck.count && i < MAX_PLAYERS_NAMED; i++)
            report_possible_opponents(field, players.stuck.numbers[i], sink);
    } else {
        sink_out_of_memory(sink);
    }
    graph_free(&graph);
    free(players.stuck.numbers);
}
