#include "formats/sheet/rating_columns.h"

#include <stdio.h>

#include "formats/sheet/list_headings.h"

struct rating_heading {
    enum rating_kind kind;
    enum rating_speed speed;
    bool states_kind, states_speed;
};

static bool speed_of_rating(struct slice heading, enum rating_speed *out)
{
    static const char *const short_headings[] = {"srtng|std", "rrtng", "brtng"};

    for (enum rating_speed speed = 0; speed < RATING_SPEED_COUNT; speed++) {
        if (heading_is_one_of(heading, short_headings[speed])) {
            *out = speed;
            return true;
        }
    }
    return rating_speed_named_in(heading, out);
}

/* False if the column holds no ratings. */
static bool read_heading(const struct sheet_header *h, size_t column, struct rating_heading *out)
{
    struct slice heading = header_heading(h, column);
    enum column_role role = header_meaning(h, column);
    bool is_chosen = h->of[column].choice;

    *out = (struct rating_heading){RATING_MAIN, RATING_STANDARD};
    if (role < ROLE_RATING || role > ROLE_SPEED_RATING) {
        if (is_chosen || !heading_is_one_of(heading, "standard|std|classical|rapid|quick|blitz|"
                                                     "fide standard|fide std|national standard|"
                                                     "national rapid|national blitz|рапид|блиц"))
            return false;
    } else if (!is_chosen &&
               (slice_has_caseless(heading, "online") || slice_has_caseless(heading, "lichess"))) {
        return false;
    }
    out->states_speed = !is_chosen && speed_of_rating(heading, &out->speed);
    if (role == ROLE_NATIONAL_RATING || (!is_chosen && heading_mentions_national(heading)))
        out->kind = RATING_NATIONAL;
    out->states_kind = is_chosen || out->kind == RATING_NATIONAL || role == ROLE_FIDE_RATING ||
                       heading_mentions_fide(heading) || heading_is_one_of(heading, "rrtng|brtng");
    return true;
}

/* What the user chose goes first, then what states its kind. True if any heading has a speed. */
static bool find_ratings(const struct sheet_header *h, struct rating_columns *out,
                         struct rating_list *list)
{
    bool states_speed = false, has_stated_main = false;

    for (int turn = 0; turn < 3; turn++) {
        for (size_t column = 0; column < h->width; column++) {
            struct rating_heading heading;

            if (!read_heading(h, column, &heading) || turn != (h->of[column].choice  ? 0
                                                               : heading.states_kind ? 1
                                                                                     : 2))
                continue;
            has_stated_main |= heading.states_kind && heading.kind == RATING_MAIN;
            /* Beside FIDE's rating, one of no stated kind is the federation's own. */
            if (!heading.states_kind && has_stated_main)
                heading.kind = RATING_NATIONAL;

            size_t *standard = &out->ratings[heading.kind][RATING_STANDARD];
            if (standard[heading.speed] != NO_COLUMN ||
                (*standard != NO_COLUMN && h->of[*standard].choice) ||
                (!heading.states_kind && header_has(h, ROLE_RATING) &&
                 h->of[h->columns[ROLE_RATING]].choice))
                continue;
            standard[heading.speed] = column;
            states_speed |= heading.states_speed;
        }
    }
    list->has_unstated_rating = !list->is_fide && !has_stated_main;
    return states_speed;
}

static size_t column_headed(const struct sheet_header *h, const char *headings)
{
    for (size_t column = 0; column < h->width; column++)
        if (!h->of[column].choice && heading_is_one_of(header_heading(h, column), headings))
            return column;
    return NO_COLUMN;
}

static bool has_kind(const struct rating_columns *columns, enum rating_kind kind)
{
    for (enum rating_speed speed = 0; speed < RATING_SPEED_COUNT; speed++)
        if (columns->ratings[kind][speed] != NO_COLUMN)
            return true;
    return false;
}

/* A bare "ID" is national beside FIDE's id, and beside ratings that are all national. */
static void find_ids(const struct sheet_header *h, struct rating_columns *out,
                     struct rating_list *list)
{
    size_t bare = h->columns[ROLE_ID];
    bool is_chosen = bare != NO_COLUMN && h->of[bare].choice;

    out->id = is_chosen ? bare : h->columns[ROLE_FIDE_ID];
    out->national_id = h->columns[ROLE_NATIONAL_ID];
    if (is_chosen || bare == NO_COLUMN)
        return;
    if (out->id != NO_COLUMN || (has_kind(out, RATING_NATIONAL) && !has_kind(out, RATING_MAIN))) {
        out->national_id = out->national_id == NO_COLUMN ? bare : out->national_id;
    } else {
        out->id = bare;
        list->has_unstated_id = !list->is_fide && out->national_id == NO_COLUMN &&
                                !heading_is_one_of(header_heading(h, bare), "id number");
    }
}

static void move_to_speed(size_t by_speed[RATING_SPEED_COUNT], enum rating_speed speed)
{
    size_t column = by_speed[RATING_STANDARD];

    by_speed[RATING_STANDARD] = NO_COLUMN;
    by_speed[speed] = column;
}

struct rating_columns rating_columns_find(const struct sheet_header *h,
                                          enum rating_speed named_speed, struct rating_list *list)
{
    struct rating_columns out = {
        .ratings = {{NO_COLUMN, NO_COLUMN, NO_COLUMN}, {NO_COLUMN, NO_COLUMN, NO_COLUMN}},
        .k_factors = {h->columns[ROLE_K_FACTOR], column_headed(h, "rapid k|k rapid"),
                      column_headed(h, "bk|blitz k|k blitz")},
        .flag = column_headed(h, "flag"),
    };
    bool states_speed = find_ratings(h, &out, list);
    struct slice heading = header_heading(h, out.ratings[RATING_MAIN][RATING_STANDARD]);

    /* Elsewhere "Rk" is a rank. */
    if (column_headed(h, "rrtng") != NO_COLUMN)
        out.k_factors[RATING_RAPID] = column_headed(h, "rk");
    /* The lists that were headed so are older than rapid and blitz ratings. */
    if (list->is_fide && column_headed(h, "titl") != NO_COLUMN)
        named_speed = RATING_STANDARD;
    if (list->is_fide && heading_is_month(heading))
        snprintf(list->month, sizeof(list->month), "%.*s", SLICE_ARG(heading));
    list->lacks_speed = !states_speed && named_speed == RATING_SPEED_COUNT;
    if (!states_speed && !list->lacks_speed) {
        move_to_speed(out.ratings[RATING_MAIN], named_speed);
        move_to_speed(out.ratings[RATING_NATIONAL], named_speed);
        move_to_speed(out.k_factors, named_speed);
    }
    find_ids(h, &out, list);
    for (enum rating_kind kind = 0; kind < RATING_KIND_COUNT; kind++)
        for (enum rating_speed speed = 0; speed < RATING_SPEED_COUNT; speed++)
            list->has_ratings[kind][speed] = out.ratings[kind][speed] != NO_COLUMN;
    return out;
}
