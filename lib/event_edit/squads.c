#include "lib/event_edit/squads.h"

#include <limits.h>
#include <stdlib.h>
#include <strings.h>

#include "lib/base/array.h"
#include "lib/base/intern.h"
#include "lib/base/random.h"
#include "lib/event_edit/entrants.h"
#include "lib/pairing/pairing.h"
#include "lib/pairing/team_rules.h"
#include "lib/pairing/team_view.h"
#include "lib/players/lookup.h"
#include "lib/players/name.h"

MESSAGE(MSG_SQUADS_NO_TEAM, "{name} has no team; each row needs one");
MESSAGE(MSG_SQUADS_TOO_MANY, "an event has at most {limit} teams");
MESSAGE(MSG_SQUADS_SAME_BOARD,
        "{name} and {other} both have board {board} of {team}; the list's order decides");
MESSAGE(MSG_SQUADS_ROWS_ARE_TEAMS, "the list has no players with teams, so each row is taken for a "
                                   "team, whose matches are entered "
                                   "by their scores");
MESSAGE(MSG_SQUADS_UNKNOWN, "no team is called '{text}'");
MESSAGE(MSG_SQUADS_SEVERAL, "'{text}' could be {one} or {other}");
MESSAGE(MSG_SQUADS_FIELD_IS_CLOSED, "there is no team '{team}', and only a Swiss takes a new one "
                                    "after it has begun");
MESSAGE(MSG_SQUADS_NO_REQUESTED_BYES, "only in a Swiss can a team ask for a bye");
MESSAGE(MSG_SQUADS_NO_SUCH_ROUND, "there is no round {round}: the last is {last}");
MESSAGE(MSG_SQUADS_ALREADY_PAIRED, "{team} is paired in round {round}");

static uint64_t key_of(struct slice name)
{
    return name_keys(name).of[NAME_LETTERS];
}

struct event_team *squads_team_named(const struct event *event, struct slice name)
{
    uint64_t key = key_of(name);

    for (size_t i = 0; i < event->team_count; i++)
        if (key_of(slice_of(event->teams[i].name)) == key)
            return &event->teams[i];
    return NULL;
}

static bool abbreviates(struct slice text, struct slice name)
{
    return name_abbreviates(text, name) ||
           (text.len && !ascii_is_digit(text.data[0]) && text.len <= name.len &&
            strncasecmp(text.data, name.data, text.len) == 0);
}

int squads_find_team(const struct event *event, struct slice text, struct finding *why)
{
    const struct event_team *found = squads_team_named(event, text);
    int64_t number;

    if (!found && slice_to_int(slice_trim(text), 1, TEAM_MAX_NUMBER, &number))
        found = event_team(event, (int)number);
    if (found)
        return found->number;
    for (size_t i = 0; i < event->team_count; i++) {
        if (!abbreviates(text, slice_of(event->teams[i].name)))
            continue;
        if (found)
            return finding_set(why, FINDING_AMBIGUOUS_PLAYER, MSG_SQUADS_SEVERAL, text, found->name,
                               event->teams[i].name);
        found = &event->teams[i];
    }
    return found ? found->number
                 : finding_set(why, FINDING_UNKNOWN_PLAYER, MSG_SQUADS_UNKNOWN, text);
}

int squads_find_player(const struct event *event, int team, struct slice text, struct finding *why)
{
    const struct number_list *numbers = &event_team(event, team)->players;
    struct player *squad = calloc(numbers->count + 1, sizeof(*squad));
    size_t count = 0;

    if (!squad)
        return finding_out_of_memory(why);
    for (size_t i = 0; i < numbers->count; i++)
        if (event_player(event, numbers->numbers[i]))
            squad[count++] = *event_player(event, numbers->numbers[i]);

    const struct player *found = lookup_one(squad, count, text, why);
    if (!found && why->code != FINDING_AMBIGUOUS_PLAYER)
        found = lookup_one(event->players, event->player_count, text, why);

    int number = found ? found->number : 0;
    free(squad);
    return number;
}

static int compare_lines(const void *left, const void *right)
{
    const struct player *a = left, *b = right;

    if (a->list_line != b->list_line)
        return a->list_line < b->list_line ? -1 : 1;
    return a->number - b->number;
}

static int board_or_last(const struct player *player)
{
    return player->list_board ? player->list_board : INT_MAX;
}

static bool insert_member(struct event_team *team, size_t place, int number)
{
    if (!number_list_add(&team->players, number))
        return false;

    int *numbers = team->players.numbers;
    memmove(&numbers[place + 1], &numbers[place],
            (team->players.count - 1 - place) * sizeof(*numbers));
    numbers[place] = number;
    return true;
}

static void add_member(struct event *event, struct event_team *team, const struct player *player,
                       const struct sink *sink)
{
    size_t place = team->players.count;
    const struct player *above = NULL;

    for (; place > 0; place--) {
        above = event_player(event, team->players.numbers[place - 1]);
        if (board_or_last(above) <= board_or_last(player))
            break;
    }
    if (above && player->list_board && above->list_board == player->list_board)
        sink_report(sink, SEVERITY_WARNING, FINDING_BAD_SHEET,
                    (struct place){.line = player->list_line}, MSG_SQUADS_SAME_BOARD, above->name,
                    player->name, player->list_board, team->name);
    event->failed |= !insert_member(team, place, player->number);
}

/* NULL when out of memory. `known` numbers the teams' keys. */
static struct event_team *team_for(struct event *event, struct intern *known, const char *name)
{
    uint64_t key = key_of(slice_of(name));
    int index = intern_add(known, (struct slice){(const char *)&key, sizeof(key)});

    if (index == INTERN_NONE || ((size_t)index == event->team_count && !event_add_team(event))) {
        event->failed = true;
        return NULL;
    }
    if (!*event->teams[index].name)
        event->teams[index].name = name;
    return &event->teams[index];
}

static bool add_rows(struct event *event, const struct player *rows, bool are_teams,
                     const struct sink *sink)
{
    struct intern known = {0};
    bool is_sound = true;

    for (size_t i = 0; i < event->player_count && !event->failed; i++) {
        const char *name = are_teams ? rows[i].name : rows[i].club;
        struct event_team *team = *name ? team_for(event, &known, name) : NULL;

        if (!*name)
            sink_report(sink, SEVERITY_FATAL, FINDING_BAD_SHEET,
                        (struct place){.line = rows[i].list_line}, MSG_SQUADS_NO_TEAM,
                        rows[i].name);
        else if (team && are_teams)
            team->strength = player_seeding_rating(&rows[i]);
        else if (team)
            add_member(event, team, &rows[i], sink);
        is_sound &= *name != '\0';
    }
    intern_free(&known);
    return is_sound;
}

bool squads_from_list(struct event *event, const struct sink *sink)
{
    struct player *rows = calloc(event->player_count + 1, sizeof(*rows));
    bool are_teams = true;

    if (!rows)
        return sink_out_of_memory(sink);
    for (size_t i = 0; i < event->player_count; i++) {
        rows[i] = event->players[i];
        are_teams &= !*rows[i].club;
    }
    qsort(rows, event->player_count, sizeof(*rows), compare_lines);

    bool is_sound = add_rows(event, rows, are_teams, sink);
    free(rows);
    if (are_teams) {
        event->player_count = 0;
        sink_report(sink, SEVERITY_NOTE, FINDING_EVENT_NOTE, (struct place){0},
                    MSG_SQUADS_ROWS_ARE_TEAMS);
    }
    if (event->team_count > TEAM_MAX_NUMBER)
        sink_report(sink, SEVERITY_FATAL, FINDING_LIMIT, (struct place){0}, MSG_SQUADS_TOO_MANY,
                    TEAM_MAX_NUMBER);
    return event->failed ? sink_out_of_memory(sink)
                         : is_sound && event->team_count <= TEAM_MAX_NUMBER;
}

/* The mean rating of its first boards, on which nobody and an unrated player count as 0. */
static void find_strength(const struct event *event, struct event_team *team)
{
    int boards = team_rules_board_count(event), sum = 0;

    for (size_t i = 0; i < MIN(team->players.count, (size_t)boards); i++)
        sum += player_seeding_rating(event_player(event, team->players.numbers[i]));
    if (team->players.count && boards)
        team->strength = (sum + boards / 2) / boards;
}

static int compare_strengths(const void *left, const void *right)
{
    const struct event_team *a = left, *b = right;

    return a->strength != b->strength ? b->strength - a->strength : a->number - b->number;
}

static void number_in_order(struct event *event)
{
    for (size_t i = 0; i < event->team_count; i++)
        event->teams[i].number = (int)i + 1;
}

void squads_number_by_strength(struct event *event)
{
    for (size_t i = 0; i < event->team_count; i++)
        find_strength(event, &event->teams[i]);
    qsort(event->teams, event->team_count, sizeof(*event->teams), compare_strengths);
    number_in_order(event);
}

void squads_number_by_lot(struct event *event)
{
    struct random lot = {event->seed};

    for (size_t left = event->team_count; left > 0; left--) {
        struct event_team *drawn = &event->teams[random_below(&lot, left)], team = *drawn;

        *drawn = event->teams[left - 1];
        event->teams[left - 1] = team;
    }
    number_in_order(event);
}

void squads_fix_baku_group(struct event *event)
{
    struct team_view view;

    if (team_view_make(&view, event))
        entrants_fix_baku_group(view.teams);
    event->failed |= !view.teams || view.teams->failed;
    for (size_t i = 0; !event->failed && i < view.teams->acceleration_count; i++) {
        struct acceleration *added = event_add_acceleration(event);

        if (!added)
            break;
        *added = view.teams->accelerations[i];
        added->match_points = added->points;
        added->points = 0;
    }
    team_view_free(&view);
}

static struct event_team *enter_team(struct event *event, const char *name, struct finding *why)
{
    const struct pairing_system *system = pairing_system_of(event);
    int rounds = event_paired_rounds(event), last = 0;

    for (size_t i = 0; i < event->team_count; i++)
        last = MAX(last, event->teams[i].number);
    if (rounds > 0 && !system->open_field) {
        finding_set(why, FINDING_REFUSED_CHANGE, MSG_SQUADS_FIELD_IS_CLOSED, name);
        return NULL;
    }
    if (last >= TEAM_MAX_NUMBER) {
        finding_set(why, FINDING_LIMIT, MSG_SQUADS_TOO_MANY, TEAM_MAX_NUMBER);
        return NULL;
    }
    if (rounds > 0 && event->baku && event->acceleration_count == 0)
        squads_fix_baku_group(event);
    if (system->count_rounds)
        event->planned_rounds = 0;

    struct event_team *team = event_add_team(event);
    if (!team) {
        finding_out_of_memory(why);
        return NULL;
    }
    team->number = last + 1;
    team->name = event_text(event, name, strlen(name));
    for (int round = 1; round <= rounds; round++)
        event_add_team_bye(event, round, (struct bye){team->number, ENTRY_ZERO_BYE});
    event_log(event, "before round %d: the team %s enters", rounds + 1, team->name);
    return team;
}

bool squads_add_player(struct event *event, int player, const char *team_name, int board,
                       struct finding *why)
{
    struct event_team *team = squads_team_named(event, slice_of(team_name));

    if (!team && !(team = enter_team(event, team_name, why)))
        return false;

    size_t place = board ? MIN((size_t)board - 1, team->players.count) : team->players.count;
    event_log(event, "%s is number %zu in the squad of %s", event_label(event, player).text,
              place + 1, team->name);
    return insert_member(team, place, player) || finding_out_of_memory(why);
}

static void cancel_byes(struct event *event, int team)
{
    for (int round = event_paired_rounds(event) + 1; (size_t)round <= event->round_count; round++)
        event_clear_team_byes(event, round, team);
}

/* Other programs know that a team has left only by its absences. */
void squads_withdraw(struct event *event, int team)
{
    int from = pairing_published_rounds(event) + 1;

    cancel_byes(event, team);
    event_team(event, team)->withdrawn_from = from;
    for (int round = from; pairing_system_of(event)->open_field && round <= event->planned_rounds;
         round++)
        event_add_team_bye(event, round, (struct bye){team, ENTRY_ZERO_BYE});
    event_log(event, "before round %d: the team %s withdraws", from, event_team_name(event, team));
}

void squads_rejoin(struct event *event, int team)
{
    cancel_byes(event, team);
    event_team(event, team)->withdrawn_from = 0;
    event_log(event, "before round %d: the team %s rejoins", pairing_published_rounds(event) + 1,
              event_team_name(event, team));
}

static bool is_paired(struct event *event, int team, int round)
{
    struct team_results *results = team_results_new(event);
    struct team_entry entry =
        results ? team_results_entry(results, team, round) : (struct team_entry){team};

    event->failed |= !results;
    team_results_free(results);
    return entry.opponent || entry.kind == ENTRY_PAIRING_BYE;
}

bool squads_book_bye(struct event *event, int team, int round, enum entry_kind kind,
                     struct finding *why)
{
    int last = event->planned_rounds ? event->planned_rounds : EVENT_MAX_ROUNDS;
    struct buffer name = {0};

    if (!pairing_system_of(event)->open_field)
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_SQUADS_NO_REQUESTED_BYES);
    if (round < 1 || round > last)
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_SQUADS_NO_SUCH_ROUND, round, last);
    if (is_paired(event, team, round))
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_SQUADS_ALREADY_PAIRED,
                           event_team_name(event, team), round);
    event_clear_team_byes(event, round, team);
    event_add_team_bye(event, round, (struct bye){team, kind});
    message_write(&name, &catalogue_english, entry_kind_name(kind));
    event_log(event, "round %d: the team %s has a %s", round, event_team_name(event, team),
              buffer_string(&name));
    buffer_free(&name);
    return true;
}
