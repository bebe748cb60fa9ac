#include "lib/event_edit/listed_details.h"

#include "lib/clock/control.h"
#include "lib/event/player_details.h"
#include "lib/players/player_field.h"

MESSAGE(MSG_LISTED_RATING, "rating");
MESSAGE(MSG_LISTED_NATIONAL_RATING, "national rating");
MESSAGE(MSG_LISTED_K_FACTOR, "K");
MESSAGE(MSG_LISTED_TITLE, "title");
MESSAGE(MSG_LISTED_ID, "id");
MESSAGE(MSG_LISTED_NATIONAL_ID, "national id");
MESSAGE(MSG_LISTED_FEDERATION, "federation");
MESSAGE(MSG_LISTED_SEX, "sex");
MESSAGE(MSG_LISTED_BORN, "born");
MESSAGE(MSG_LISTED_NEW, "{detail} {value}");
MESSAGE(MSG_LISTED_CHANGED, "{detail} {value} (was {old})");
MESSAGE(MSG_LISTED_CONFIRMED, "{detail} {value} confirmed");
MESSAGE(MSG_LISTED_NOW_UNRATED, "unrated (was {old})");
MESSAGE(MSG_LISTED_FALL_BACK, "no {speed} rating, so the standard one counts");
MESSAGE(MSG_LISTED_KEEPS, "keeps the {detail} {value}, which the list does not have");
MESSAGE(MSG_LISTED_KEEPS_OVER, "keeps {value}, though the list has {listed}");
MESSAGE(MSG_LISTED_NO_RATING, "unrated");
MESSAGE(MSG_LISTED_INACTIVE, "inactive");
MESSAGE(MSG_LISTED_NEXT, ", {clause}");

struct details_update {
    struct event *event;
    struct player *player;
    const struct rating_entry *entries[MAX_RATING_LISTS]; /* in the order in which they count */
    size_t count;
    enum rating_speed speed;
    struct detail_changes *out;
    bool has_fide_rating; /* from one of these lists, or from an earlier lookup */
};

const struct message_code *rating_speed_word(enum rating_speed speed)
{
    return speed_class_word(speed == RATING_STANDARD ? SPEED_STANDARD
                            : speed == RATING_RAPID  ? SPEED_RAPID
                                                     : SPEED_BLITZ);
}

static void add_clause(struct message *list, struct message_view clause)
{
    if (message_is_empty(list))
        message_set(list, clause);
    else
        message_append(list, MSG_LISTED_NEXT, clause);
}

static bool set_number(struct details_update *u, const struct message_code *detail, int *number,
                       int value)
{
    if (value == 0 || value == *number)
        return false;
    if (*number)
        add_clause(&u->out->changed, MESSAGE_OF(MSG_LISTED_CHANGED, detail, value, *number));
    else
        add_clause(&u->out->changed, MESSAGE_OF(MSG_LISTED_NEW, detail, value));
    *number = value;
    return true;
}

static void set_text(struct details_update *u, const struct message_code *detail, const char **text,
                     struct slice value)
{
    struct slice old = slice_of(*text);

    if (value.len == 0 || slice_equal(value, old))
        return;
    if (old.len)
        add_clause(&u->out->changed, MESSAGE_OF(MSG_LISTED_CHANGED, detail, value, old));
    else
        add_clause(&u->out->changed, MESSAGE_OF(MSG_LISTED_NEW, detail, value));
    *text = event_text(u->event, value.data, value.len);
}

static struct slice source_field(enum rating_kind kind)
{
    return kind == RATING_MAIN ? SLICE(RATING_SOURCE_FIELD) : SLICE(NATIONAL_RATING_SOURCE_FIELD);
}

/* A sheet is recorded by its file's name, which may begin with the same word. */
static bool is_rated_by_fide(const struct player *player)
{
    struct slice source = player_column(player, source_field(RATING_MAIN)), word;

    return slice_word(&source, &word) && slice_is(word, "FIDE") && !slice_find(source, ".");
}

/* Which of the list's kinds gives the player's rating of `kind`; RATING_KIND_COUNT for none. */
static enum rating_kind listed_kind(const struct details_update *u, const struct rating_list *list,
                                    enum rating_kind kind, enum rating_speed speed)
{
    if (!u->has_fide_rating || !list->has_unstated_rating)
        return kind;
    if (kind == RATING_MAIN)
        return RATING_KIND_COUNT;
    return list->has_ratings[RATING_NATIONAL][speed] ? RATING_NATIONAL : RATING_MAIN;
}

static int listed_rating(const struct details_update *u, const struct rating_entry *entry,
                         enum rating_kind kind, enum rating_speed speed)
{
    enum rating_kind listed = listed_kind(u, entry->list, kind, speed);

    return listed == RATING_KIND_COUNT ? 0 : entry->ratings[listed][speed];
}

/* True if the player had another source, or none. */
static bool set_source(struct details_update *u, enum rating_kind kind,
                       const struct rating_list *list, enum rating_speed speed)
{
    struct buffer source = {0};

    buffer_add_string(&source, list->is_fide ? "FIDE" : list->name);
    if (!list->lacks_speed)
        buffer_printf(&source, " %s", rating_speed_name(speed));
    if (*list->month)
        buffer_printf(&source, " %s", list->month);

    bool is_new = !slice_equal(player_column(u->player, source_field(kind)), buffer_slice(&source));
    if (is_new)
        player_details_set_field(u->event, u->player, source_field(kind), buffer_slice(&source));
    u->event->failed |= source.failed;
    buffer_free(&source);
    return is_new;
}

static void set_rating(struct details_update *u, enum rating_kind kind,
                       const struct rating_entry *entry, enum rating_speed speed)
{
    const struct message_code *detail =
        kind == RATING_MAIN ? MSG_LISTED_RATING : MSG_LISTED_NATIONAL_RATING;
    int *rating = kind == RATING_MAIN ? &u->player->rating : &u->player->national_rating;
    bool is_changed = set_number(u, detail, rating, listed_rating(u, entry, kind, speed));

    u->out->has_new_rating |= is_changed;
    if (set_source(u, kind, entry->list, speed) && !is_changed)
        add_clause(&u->out->changed, MESSAGE_OF(MSG_LISTED_CONFIRMED, detail, *rating));
    if (kind != RATING_MAIN)
        return;
    set_number(u, MSG_LISTED_K_FACTOR, &u->player->k_factor, entry->k_factors[speed]);
    if (speed != u->speed && !entry->list->lacks_speed)
        add_clause(&u->out->remarks, MESSAGE_OF(MSG_LISTED_FALL_BACK, rating_speed_word(u->speed)));
}

static bool is_covered(const struct details_update *u, enum rating_kind kind,
                       enum rating_speed speed)
{
    for (size_t i = 0; i < u->count; i++) {
        enum rating_kind listed = listed_kind(u, u->entries[i]->list, kind, speed);

        if (listed != RATING_KIND_COUNT && u->entries[i]->list->has_ratings[listed][speed])
            return true;
    }
    return false;
}

/* An earlier lookup gave a rating of the event's speed, and these lists have none to replace it. */
static bool outranks_fall_back(const struct details_update *u, enum rating_kind kind,
                               const struct rating_list *list)
{
    enum rating_speed speed;

    return u->speed != RATING_STANDARD && !list->lacks_speed && !is_covered(u, kind, u->speed) &&
           rating_speed_named_in(player_column(u->player, source_field(kind)), &speed) &&
           speed == u->speed;
}

static bool take_rating(struct details_update *u, enum rating_kind kind)
{
    const enum rating_speed speeds[] = {u->speed, RATING_STANDARD};

    for (int is_fide = 1; is_fide >= 0; is_fide--) {
        for (size_t s = 0; s < 2; s++) {
            for (size_t i = 0; i < u->count; i++) {
                const struct rating_entry *entry = u->entries[i];

                if (entry->list->is_fide != is_fide || !listed_rating(u, entry, kind, speeds[s]))
                    continue;
                if (!outranks_fall_back(u, kind, entry->list))
                    set_rating(u, kind, entry, speeds[s]);
                return true;
            }
        }
    }
    return false;
}

/* A rating that somebody entered stays. One from FIDE goes when FIDE has none for this event. */
static void note_unrated(struct details_update *u)
{
    struct player *player = u->player;

    if (!is_covered(u, RATING_MAIN, u->speed))
        return;
    if (!player->rating) {
        add_clause(&u->out->remarks, MESSAGE_OF(MSG_LISTED_NO_RATING));
    } else if (u->entries[0]->list->is_fide && is_covered(u, RATING_MAIN, RATING_STANDARD) &&
               is_rated_by_fide(player)) {
        add_clause(&u->out->changed, MESSAGE_OF(MSG_LISTED_NOW_UNRATED, player->rating));
        player->rating = player->k_factor = 0;
        player_details_set_field(u->event, player, source_field(RATING_MAIN), (struct slice){0});
        u->out->has_new_rating = true;
    } else {
        add_clause(&u->out->remarks,
                   MESSAGE_OF(MSG_LISTED_KEEPS, MSG_LISTED_RATING, player->rating));
    }
}

/* Each detail from the first entry that has it. */
static struct rating_entry merge_entries(const struct details_update *u)
{
    struct rating_entry merged = *u->entries[0];
    struct person *to = &merged.person;

    for (size_t i = 1; i < u->count; i++) {
        const struct person *from = &u->entries[i]->person;

        to->id = to->id.len ? to->id : from->id;
        to->national_id = to->national_id.len ? to->national_id : from->national_id;
        if (!to->sex)
            to->sex = from->sex;
        if (!*to->federation)
            memcpy(to->federation, from->federation, sizeof(to->federation));
        if (!to->born.year || (!to->born.month && to->born.year == from->born.year))
            to->born = from->born;
        if (!merged.title && !merged.list->is_fide)
            merged.title = u->entries[i]->title;
    }
    return merged;
}

static void take_title(struct details_update *u, const struct rating_entry *listed)
{
    enum player_title title = player_title_parse(u->player->title);

    if (listed->title != title && listed->title)
        set_text(u, MSG_LISTED_TITLE, &u->player->title,
                 slice_of(player_title_name(listed->title)));
    else if (listed->title != title && listed->list->is_fide)
        add_clause(&u->out->remarks,
                   MESSAGE_OF(MSG_LISTED_KEEPS, MSG_LISTED_TITLE, u->player->title));
}

/* NULL if a list says that the id is FIDE's. */
static const struct rating_list *unstated_source_of(const struct details_update *u, struct slice id)
{
    const struct rating_list *source = NULL;

    for (size_t i = 0; i < u->count; i++) {
        if (!slice_equal(u->entries[i]->person.id, id))
            continue;
        if (!u->entries[i]->list->has_unstated_id)
            return NULL;
        source = source ? source : u->entries[i]->list;
    }
    return source;
}

/* An id is only ever filled in, unless it turns out to be the national one. */
static void take_ids(struct details_update *u, const struct person *listed)
{
    struct person own = person_of_player(u->player);
    const char *old_id = u->player->id;

    if ((!own.id.len || slice_equal(own.id, listed->national_id)) &&
        !slice_equal(own.national_id, listed->id))
        set_text(u, MSG_LISTED_ID, &u->player->id, listed->id);
    if (u->player->id != old_id)
        u->out->unstated_id_from = unstated_source_of(u, listed->id);
    if (!own.national_id.len)
        set_text(u, MSG_LISTED_NATIONAL_ID, &u->player->national_id, listed->national_id);
}

/* FID is no federation, and norms need the real one. */
static void take_federation(struct details_update *u, const struct person *listed)
{
    const char **federation = &u->player->federation;

    if (strcmp(listed->federation, "FID") == 0 && **federation && strcmp(*federation, "FID") != 0)
        add_clause(&u->out->remarks,
                   MESSAGE_OF(MSG_LISTED_KEEPS_OVER, *federation, listed->federation));
    else
        set_text(u, MSG_LISTED_FEDERATION, federation, slice_of(listed->federation));
}

static void take_sex(struct details_update *u, char sex)
{
    if (sex && u->player->sex && sex != u->player->sex)
        add_clause(&u->out->changed,
                   MESSAGE_OF(MSG_LISTED_CHANGED, MSG_LISTED_SEX, sex, u->player->sex));
    else if (sex && !u->player->sex)
        add_clause(&u->out->changed, MESSAGE_OF(MSG_LISTED_NEW, MSG_LISTED_SEX, sex));
    if (sex)
        u->player->sex = sex;
}

/* A date that says more than the year is never replaced. */
static void take_birth(struct details_update *u, struct date listed)
{
    struct player *player = u->player;
    struct date own = person_of_player(player).born;
    bool has_day = own.month || date_is_ambiguous(slice_of(player->born), DATE_ORDER_UNKNOWN);
    struct buffer text = {0};

    if (has_day && listed.year && listed.year != own.year)
        add_clause(&u->out->remarks, MESSAGE_OF(MSG_LISTED_KEEPS_OVER, player->born, listed.year));
    if (has_day || !listed.year || date_compare(own, listed) == 0)
        return;
    date_write_report(listed, &text);
    player->born = event_text(u->event, buffer_string(&text), text.len);

    struct slice shown = slice_take(buffer_slice(&text), listed.month ? text.len : strlen("1998"));
    if (own.year)
        add_clause(&u->out->changed,
                   MESSAGE_OF(MSG_LISTED_CHANGED, MSG_LISTED_BORN, shown, own.year));
    else
        add_clause(&u->out->changed, MESSAGE_OF(MSG_LISTED_NEW, MSG_LISTED_BORN, shown));
    u->event->failed |= text.failed;
    buffer_free(&text);
}

static bool is_in_fide_ratings(const struct details_update *u)
{
    for (size_t i = 0; i < u->count && u->entries[i]->list->is_fide; i++) {
        const int *ratings = u->entries[i]->ratings[RATING_MAIN];

        if (ratings[u->speed] || ratings[RATING_STANDARD])
            return true;
    }
    return false;
}

/* The lists are one array, in the order in which they were named. */
static bool counts_before(const struct rating_entry *a, const struct rating_entry *b)
{
    return a->list->is_fide != b->list->is_fide ? a->list->is_fide : a->list < b->list;
}

void listed_details_take(struct event *event, struct player *player, const struct list_match *match,
                         enum rating_speed speed, struct detail_changes *out)
{
    struct details_update u = {event, player, .count = match->count, .speed = speed, .out = out};

    *out = (struct detail_changes){0};
    if (match->count == 0)
        return;
    for (size_t i = 0; i < match->count; i++) {
        size_t at = i;

        for (; at > 0 && counts_before(match->entries[i], u.entries[at - 1]); at--)
            u.entries[at] = u.entries[at - 1];
        u.entries[at] = match->entries[i];
    }
    u.has_fide_rating = is_rated_by_fide(player) || is_in_fide_ratings(&u);
    if (!take_rating(&u, RATING_MAIN))
        note_unrated(&u);
    take_rating(&u, RATING_NATIONAL);

    struct rating_entry listed = merge_entries(&u);
    take_title(&u, &listed);
    take_ids(&u, &listed.person);
    take_federation(&u, &listed.person);
    take_sex(&u, listed.person.sex);
    take_birth(&u, listed.person.born);

    if (listed.is_inactive)
        add_clause(&out->remarks, MESSAGE_OF(MSG_LISTED_INACTIVE));
}
