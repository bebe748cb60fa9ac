#include "lib/checklist/setting_checks.h"

#include "lib/base/array.h"
#include "lib/checklist/ranking_checks.h"
#include "lib/pairing/pairing.h"

MESSAGE(MSG_CHECKLIST_DRAWS_TOO_HIGH, "two draws give {draws}, and FIDE allows no more than the "
                                      "{decisive} of a win and a loss");
MESSAGE(MSG_CHECKLIST_BYE_TOO_HIGH,
        "the pairing bye gives {bye}, and FIDE allows no more than the {win} of a win");
MESSAGE(MSG_CHECKLIST_ODD_BYE,
        "the pairing bye gives {bye}, and with the standard points FIDE allows only 1, 0.5 or 0");
MESSAGE(MSG_CHECKLIST_ROUNDS_CHANGED, "the number of rounds changes from {before} to {now} after "
                                      "round 1 was paired, and FIDE has it announced before");
MESSAGE(MSG_CHECKLIST_TIEBREAKS_CHANGED, "the tie-breaks change from {before} to {now} after round "
                                         "1 was paired, and FIDE has them announced before");
MESSAGE(MSG_CHECKLIST_SEED_CHANGED,
        "with a new seed, the tie-break LOTS may give another order than it has so far");
MESSAGE(MSG_CHECKLIST_LATE_FORBIDDEN, "pairs are forbidden after round 1 was paired");
MESSAGE(MSG_CHECKLIST_OWN_ACCELERATION,
        "the numbers {first} to {last} get virtual points in rounds {from} to {to}, and FIDE wants "
        "any acceleration but Baku's announced before the start and described in the report");

struct earlier_settings checklist_settings_of(const struct event *event)
{
    return (struct earlier_settings){event->points, event->info[INFO_TIEBREAKS],
                                     pairing_system_of(event), event->planned_rounds, event->seed};
}

static bool has_begun(const struct event *event)
{
    return event_paired_rounds(event) > 0;
}

static void review_points(struct event *event, const struct sink *sink)
{
    const struct point_system *p = &event->points;
    bool are_standard = p->win == EVENT_POINT && 2 * p->draw == EVENT_POINT && p->loss == 0;

    if (2 * p->draw > p->win + p->loss)
        checklist_warn(event, sink, FINDING_FIDE_CHECKLIST, MSG_CHECKLIST_DRAWS_TOO_HIGH,
                       DECIMAL(2 * p->draw, POINTS_DECIMALS),
                       DECIMAL(p->win + p->loss, POINTS_DECIMALS));
    if (p->pairing_bye > p->win)
        checklist_warn(event, sink, FINDING_FIDE_CHECKLIST, MSG_CHECKLIST_BYE_TOO_HIGH,
                       DECIMAL(p->pairing_bye, POINTS_DECIMALS), DECIMAL(p->win, POINTS_DECIMALS));
    else if (are_standard && p->pairing_bye != p->win && p->pairing_bye != p->draw &&
             p->pairing_bye != 0)
        checklist_warn(event, sink, FINDING_FIDE_CHECKLIST, MSG_CHECKLIST_ODD_BYE,
                       DECIMAL(p->pairing_bye, POINTS_DECIMALS));
}

/* What ranks the event when its list is `text`. */
static const char *tiebreaks_in_force(const struct event *event, const char *text)
{
    const struct pairing_system *system = pairing_system_of(event);

    if (*text)
        return text;
    if (system->tiebreaks)
        return system->tiebreaks;
    return tiebreak_usual_list_for(event_is_for_teams(event), system->cycles > 0);
}

/* However they are spelled. A list that cannot be read equals only itself. */
static bool are_same_tiebreaks(const char *left, const char *right)
{
    struct tiebreak_list a, b;

    if (strcmp(left, right) == 0)
        return true;
    if (!tiebreak_list_parse(slice_of(left), &a, NULL) ||
        !tiebreak_list_parse(slice_of(right), &b, NULL) || a.count != b.count)
        return false;
    for (int i = 0; i < a.count; i++)
        if (strcmp(a.items[i].label, b.items[i].label) != 0)
            return false;
    return true;
}

void checklist_review_tiebreak_change(struct event *event, const char *before,
                                      const struct sink *sink)
{
    const char *was = tiebreaks_in_force(event, before);
    const char *is = tiebreaks_in_force(event, event->info[INFO_TIEBREAKS]);

    if (has_begun(event) && checklist_applies(event) && !are_same_tiebreaks(was, is))
        checklist_warn(event, sink, FINDING_FIDE_CHECKLIST, MSG_CHECKLIST_TIEBREAKS_CHANGED, was,
                       is);
}

static void review_tiebreaks(struct event *event, const struct earlier_settings *before,
                             const struct sink *sink)
{
    const struct pairing_system *system = pairing_system_of(event);
    const char *text = event->info[INFO_TIEBREAKS];
    struct tiebreak_list list;

    checklist_review_tiebreak_change(event, before->tiebreaks, sink);
    if (!*text || !tiebreak_list_parse(slice_of(text), &list, NULL))
        return;

    const struct tiebreak *buchholz = tiebreak_list_find_buchholz(&list);
    if (buchholz && system->cycles &&
        (system != before->system || !are_same_tiebreaks(before->tiebreaks, text)))
        checklist_warn(event, sink, FINDING_FIDE_CHECKLIST, MSG_CHECKLIST_BUCHHOLZ,
                       buchholz->label);
    if (event->seed != before->seed && has_begun(event) && tiebreak_list_find(&list, TIEBREAK_LOTS))
        checklist_warn(event, sink, FINDING_FIDE_CHECKLIST, MSG_CHECKLIST_SEED_CHANGED);
}

void checklist_review_settings(struct event *event, const struct earlier_settings *before,
                               const struct sink *sink)
{
    if (!checklist_applies(event))
        return;
    if (memcmp(&event->points, &before->points, sizeof(event->points)) != 0)
        review_points(event, sink);
    if (has_begun(event) && pairing_system_of(event)->pairs_by_score && before->planned_rounds &&
        event->planned_rounds && event->planned_rounds != before->planned_rounds)
        checklist_warn(event, sink, FINDING_FIDE_CHECKLIST, MSG_CHECKLIST_ROUNDS_CHANGED,
                       before->planned_rounds, event->planned_rounds);
    review_tiebreaks(event, before, sink);
}

static void review_new_forbidden_pairs(struct event *event, const struct sink *sink)
{
    if (has_begun(event) && checklist_applies(event))
        fide_mode_leave(event, FIDE_EXIT_FORBIDDEN_PAIRS, MESSAGE_OF(MSG_CHECKLIST_LATE_FORBIDDEN),
                        sink);
}

/* A rule may be set for more rounds than the event has. */
static int last_held_round(const struct event *event, int last_round)
{
    return event->planned_rounds ? MIN(last_round, event->planned_rounds) : last_round;
}

/* Whether a group before `added` keeps these two apart for as long as it does. */
static bool were_forbidden(const struct event *event, const struct forbidden_group *added, int a,
                           int b)
{
    int last = last_held_round(event, added->last_round);

    for (const struct forbidden_group *group = event->forbidden; group < added; group++)
        if (group->first_round <= added->first_round && group->last_round >= last &&
            number_list_has(&group->players, a) && number_list_has(&group->players, b))
            return true;
    return false;
}

void checklist_review_forbidden_group(struct event *event, const struct sink *sink)
{
    const struct forbidden_group *added = &event->forbidden[event->forbidden_count - 1];
    const struct number_list *players = &added->players;
    bool is_new = false;

    for (size_t i = 0; i < players->count && !is_new; i++)
        for (size_t k = 0; k < i && !is_new; k++)
            is_new = !were_forbidden(event, added, players->numbers[i], players->numbers[k]);
    if (is_new)
        review_new_forbidden_pairs(event, sink);
}

void checklist_review_apart_rule(struct event *event, int held_until, int last_round,
                                 const struct sink *sink)
{
    if (last_held_round(event, last_round) > MAX(held_until, event_paired_rounds(event)))
        review_new_forbidden_pairs(event, sink);
}

void checklist_review_acceleration(struct event *event, const struct acceleration *added,
                                   const struct sink *sink)
{
    if (checklist_applies(event))
        checklist_warn(event, sink, FINDING_FIDE_CHECKLIST, MSG_CHECKLIST_OWN_ACCELERATION,
                       added->first_player, added->last_player, added->first_round,
                       added->last_round);
}
