#include "lib/event_edit/entrants.h"

#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/base/catalogue.h"
#include "lib/event/paired_scores.h"
#include "lib/event/player_details.h"
#include "lib/event/renumber.h"
#include "lib/pairing/pairing.h"

MESSAGE(MSG_ENTRANTS_FIELD_IS_CLOSED,
        "nobody can join a round robin or a knockout once it is paired");
MESSAGE(MSG_ENTRANTS_NO_REQUESTED_BYES, "only a Swiss has byes on request");
MESSAGE(MSG_ENTRANTS_NO_SUCH_ROUND, "there is no round {round}: the last is {last}");
MESSAGE(MSG_ENTRANTS_ALREADY_PAIRED,
        "{player} is already paired in round {round}; take that round back first");

int entrants_compare_strength(const void *left, const void *right)
{
    const struct player *a = left, *b = right;

    if (player_seeding_rating(a) != player_seeding_rating(b))
        return player_seeding_rating(b) - player_seeding_rating(a);

    int order = (int)player_title_parse(b->title) - (int)player_title_parse(a->title);
    if (order == 0)
        order = player_names_compare(a->name, b->name);
    return order ? order : a->listed - b->listed;
}

void entrants_number(struct event *event)
{
    if (event->player_count)
        qsort(event->players, event->player_count, sizeof(*event->players),
              entrants_compare_strength);
    entrants_number_as_listed(event);
}

void entrants_number_as_listed(struct event *event)
{
    for (size_t i = 0; i < event->player_count; i++)
        event->players[i].number = event->players[i].listed = (int)i + 1;
}

static bool has_id(const struct player *player)
{
    return player->id[strspn(player->id, "0")] != '\0';
}

const struct player *entrants_find_same(const struct event *event, const struct player *entrant)
{
    for (size_t i = 0; i < event->player_count; i++) {
        const struct player *known = &event->players[i];

        if (has_id(known) && has_id(entrant)
                ? strcmp(known->id, entrant->id) == 0
                : known->rating == entrant->rating && strcmp(known->name, entrant->name) == 0 &&
                      player_details_same_birth(known, entrant) &&
                      strcmp(known->club, entrant->club) == 0)
            return known;
    }
    return NULL;
}

static int shifted(int number, const void *from)
{
    return number + (number >= *(const int *)from);
}

/* Frees a starting number. Whoever takes it gets the virtual points of the player who had it. */
static bool make_room(struct event *event, int number, int listed)
{
    for (size_t i = 0; i < event->player_count; i++)
        event->players[i].listed = shifted(event->players[i].listed, &listed);
    return event_renumber(event, &(struct renumbering){COMPETITOR_PLAYER, shifted, &number});
}

void entrants_fix_baku_group(struct event *event)
{
    int group = MIN(event_baku_group(event), (int)event->player_count);

    for (int round = 1; group > 0 && event_baku_points(event, round) > 0; round++) {
        struct acceleration *added = event_add_acceleration(event);

        if (added)
            *added = (struct acceleration){round, round, 1, event->players[group - 1].number,
                                           event_baku_points(event, round)};
    }
}

int entrants_add(struct event *event, const struct player *entrant, int stronger,
                 struct finding *why)
{
    int rounds = event_paired_rounds(event);
    size_t count = event->player_count, place = 0;
    bool competes = !event_is_for_teams(event);

    if (competes && rounds > 0 && !pairing_system_of(event)->open_field)
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_ENTRANTS_FIELD_IS_CLOSED);
    if (competes && pairing_system_of(event)->count_rounds)
        event->planned_rounds = 0; /* they follow from the number of players */
    /* The last of Baku's first group must stay the same person. */
    if (competes && rounds > 0 && event->baku && event->acceleration_count == 0)
        entrants_fix_baku_group(event);

    struct player player = {.listed = (int)count + 1};
    player_details_copy(event, &player, entrant);
    player_details_share_club_fields(event, &player);
    while (place < count && (event->players[place].number <= stronger ||
                             entrants_compare_strength(&event->players[place], &player) < 0))
        place++;
    player.number = place ? event->players[place - 1].number + 1 : 1;
    if (place < count)
        player.listed = event->players[place].listed;
    if (!make_room(event, player.number, player.listed) || !event_add_player(event))
        return finding_out_of_memory(why);
    memmove(&event->players[place + 1], &event->players[place],
            (count - place) * sizeof(*event->players));
    event->players[place] = player;
    for (int round = 1; round <= rounds; round++)
        event_set_bye(event, round, (struct bye){player.number, ENTRY_ZERO_BYE});
    event_log(event, "before round %d: %s enters%s", rounds + 1,
              event_label(event, player.number).text,
              place < count ? ", and the starting numbers from there on rise by one" : "");
    return player.number;
}

static void cancel_byes(struct event *event, int number)
{
    int first_round = event_paired_rounds(event) + 1;

    for (int round = event_last_entry(event, number); round >= first_round; round--)
        event_clear_player(event, round, number);
}

void entrants_withdraw(struct event *event, int number)
{
    struct player *player = event_player(event, number);
    int next = pairing_published_rounds(event) + 1;

    if (player->withdrawn_from)
        return;
    player->withdrawn_from = MIN(next, EVENT_MAX_ROUNDS);
    cancel_byes(event, number);
    event_log(event, "before round %d: %s withdraws", next, event_label(event, number).text);
}

void entrants_rejoin(struct event *event, int number)
{
    struct player *player = event_player(event, number);
    int next = pairing_published_rounds(event) + 1;

    player->withdrawn_from = 0;
    cancel_byes(event, number);
    event_log(event, "before round %d: %s is to play every round from now on", next,
              event_label(event, number).text);
}

bool entrants_book_bye(struct event *event, int number, int round, enum entry_kind kind,
                       struct finding *why)
{
    int last = event->planned_rounds ? event->planned_rounds : EVENT_MAX_ROUNDS;

    if (!pairing_system_of(event)->open_field)
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_ENTRANTS_NO_REQUESTED_BYES);
    if (round < 1 || round > last)
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_ENTRANTS_NO_SUCH_ROUND, round, last);
    if (round <= event_paired_rounds(event) && entry_was_paired(event_entry(event, number, round)))
        return finding_set(why, FINDING_REFUSED_CHANGE, MSG_ENTRANTS_ALREADY_PAIRED,
                           PLAYER_LABEL(event, number), round);
    paired_scores_keep(event, number, round);
    event_set_bye(event, round, (struct bye){number, kind});

    struct buffer name = {0};
    message_write(&name, &catalogue_english, entry_kind_name(kind));
    event_log(event, "round %d: %s has a %s", round, event_label(event, number).text,
              buffer_string(&name));
    event->failed |= name.failed;
    buffer_free(&name);
    return true;
}

void entrants_cancel_bye(struct event *event, int number, int round)
{
    event_clear_player(event, round, number);
    event_log(event, "round %d: %s has no bye after all", round, event_label(event, number).text);
}

struct player_by_points {
    event_points points;
    struct player *player;
};

static int compare_ranked(const void *left, const void *right)
{
    const struct player_by_points *a = left, *b = right;

    if (a->points != b->points)
        return a->points > b->points ? -1 : 1;
    return a->player->number - b->player->number;
}

bool entrants_rank(struct event *event)
{
    struct player_by_points *all = calloc(event->player_count + 1, sizeof(*all));
    int rounds = event_paired_rounds(event);

    if (!all)
        return false;
    for (size_t i = 0; i < event->player_count; i++)
        all[i] = (struct player_by_points){event_score(event, &event->players[i], rounds),
                                           &event->players[i]};
    qsort(all, event->player_count, sizeof(*all), compare_ranked);
    for (size_t i = 0; i < event->player_count; i++)
        all[i].player->rank = (int)i + 1;
    free(all);
    return true;
}
