/* What a rating list says of one player. */
#ifndef LIB_PLAYERS_RATING_ENTRY_H
#define LIB_PLAYERS_RATING_ENTRY_H

#include "lib/base/date.h"
#include "lib/players/player.h"

enum {
    MAX_RATING_LISTS = 16, /* that are searched together */
    FEDERATION_CODE_BYTES = 3,
};

enum rating_speed {
    RATING_STANDARD,
    RATING_RAPID,
    RATING_BLITZ,
    RATING_SPEED_COUNT,
};

enum rating_kind {
    RATING_MAIN, /* FIDE's, or one of no stated kind */
    RATING_NATIONAL,
    RATING_KIND_COUNT,
};

/* What a list holds, by its headings and its name. */
struct rating_list {
    char name[96]; /* of its file, without folders */
    char month[8]; /* such as OCT26; or "" */
    bool is_fide;
    bool has_ratings[RATING_KIND_COUNT][RATING_SPEED_COUNT];
    bool lacks_speed; /* it has one rating, which nothing gives a speed; that counts as standard */
    bool has_unstated_id;     /* its ids may be FIDE's or national */
    bool has_unstated_rating; /* so may its main ratings */
};

/* What tells people apart. The slices are borrowed. What is not known is empty or zero. */
struct person {
    struct slice name, id, national_id;
    char federation[FEDERATION_CODE_BYTES + 1];
    char sex; /* 'm' or 'w' */
    struct date born;
};

struct rating_entry {
    const struct rating_list *list;
    size_t line;
    struct person person;
    struct slice club;
    enum player_title title;
    int ratings[RATING_KIND_COUNT][RATING_SPEED_COUNT]; /* 0 for none */
    int k_factors[RATING_SPEED_COUNT];                  /* of the main ratings; 0 if not known */
    bool is_inactive;
    bool is_damaged; /* its line could not be read in full, so that nothing may be taken from it */
};

/* Leaves the federation unknown unless `text` is a code of three letters. */
void person_set_federation(struct person *person, struct slice text);

/* Borrows the player's strings. */
struct person person_of_player(const struct player *player);

/* Whether federation, birth or sex show that they are two people. */
bool persons_differ(const struct person *a, const struct person *b);

/* "standard", "rapid" or "blitz". */
const char *rating_speed_name(enum rating_speed speed);

/* False unless `text`, such as a heading or the name of a file, has the word for just one speed. */
bool rating_speed_named_in(struct slice text, enum rating_speed *out);

static inline bool rating_list_has_speed(const struct rating_list *list, enum rating_speed speed)
{
    return list->has_ratings[RATING_MAIN][speed] || list->has_ratings[RATING_NATIONAL][speed];
}

#endif
