#include "lib/players/rating_entry.h"

#include "lib/base/array.h"
#include "lib/players/name.h"

void person_set_federation(struct person *person, struct slice text)
{
    struct slice rest = text;

    if (text.len != FEDERATION_CODE_BYTES ||
        slice_run(&rest, ascii_is_letter, true).len != text.len)
        return;
    for (size_t i = 0; i < text.len; i++)
        person->federation[i] = ascii_upper(text.data[i]);
}

struct person person_of_player(const struct player *player)
{
    struct person person = {slice_of(player->name), id_trim(slice_of(player->id)),
                            id_trim(slice_of(player->national_id)), .sex = player->sex};

    person_set_federation(&person, slice_of(player->federation));
    date_parse(slice_of(player->born), &person.born);
    return person;
}

/* FIDE lists many Russians and Belarusians under its own flag. */
static bool is_listed_as(const char *federation, const char *listed)
{
    return strcmp(federation, listed) == 0 ||
           (strcmp(listed, "FID") == 0 &&
            (strcmp(federation, "RUS") == 0 || strcmp(federation, "BLR") == 0));
}

bool persons_differ(const struct person *a, const struct person *b)
{
    if (*a->federation && *b->federation && !is_listed_as(a->federation, b->federation) &&
        !is_listed_as(b->federation, a->federation))
        return true;
    if (a->born.day && b->born.day && date_compare(a->born, b->born) != 0)
        return true;
    return (a->born.year && b->born.year && a->born.year != b->born.year) ||
           (a->sex && b->sex && a->sex != b->sex);
}

const char *rating_speed_name(enum rating_speed speed)
{
    static const char *const names[] = {"standard", "rapid", "blitz"};

    return names[speed];
}

bool rating_speed_named_in(struct slice text, enum rating_speed *out)
{
    static const struct {
        const char *word;
        enum rating_speed speed;
    } words[] = {
        {"standard", RATING_STANDARD}, {"classic", RATING_STANDARD}, {"лассик", RATING_STANDARD},
        {"rapid", RATING_RAPID},       {"quick", RATING_RAPID},      {"schnell", RATING_RAPID},
        {"ápid", RATING_RAPID},        {"апид", RATING_RAPID},       {"blitz", RATING_BLITZ},
        {"lampo", RATING_BLITZ},       {"Блиц", RATING_BLITZ},       {"блиц", RATING_BLITZ},
    };
    enum rating_speed found = RATING_SPEED_COUNT;

    for (size_t i = 0; i < ARRAY_LEN(words); i++) {
        if (!slice_has_caseless(text, words[i].word))
            continue;
        if (found != RATING_SPEED_COUNT && found != words[i].speed)
            return false;
        found = words[i].speed;
    }
    if (found != RATING_SPEED_COUNT)
        *out = found;
    return found != RATING_SPEED_COUNT;
}
