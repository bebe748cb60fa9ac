/*
 * usage: make_rating_list COUNT STEP
 * Writes every STEP-th of COUNT invented players, as FIDE's combined list in text. As in the real
 * one, given names are few, some surnames are common, and most players have no rating.
 */
#include <stdio.h>
#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/base/random.h"
#include "lib/base/slice.h"

enum {
    FIRST_ID = 10000000,
    GIVEN_NAMES = 3000,
    SURNAMES = 600000,
};

/* Low numbers come far more often than high ones. */
static uint64_t skewed_below(struct random *random, uint64_t bound)
{
    return random_below(random, 1 + random_below(random, 1 + random_below(random, bound)));
}

static char *add_word(char *out, uint64_t number)
{
    static const char consonants[] = "bcdfghklmnprstvz", vowels[] = "aeiou";
    uint64_t bits = random_mix(number + 1);
    char *start = out;

    for (uint64_t syllables = 2 + number % 3; syllables > 0; syllables--, bits >>= 12) {
        *out++ = consonants[bits % 16];
        *out++ = vowels[(bits >> 4) % 5];
    }
    *start = ascii_upper(*start);
    return out;
}

static void write_rating(struct random *random)
{
    if (random_below(random, 10) < 3)
        printf("%-6d%-4d%-3d", 1400 + (int)skewed_below(random, 1400), (int)random_below(random, 3),
               random_below(random, 2) ? 20 : 40);
    else
        printf("%-6d%-4d%-3d", 0, 0, 0);
}

static void write_player(long index)
{
    static const char *const federations[] = {"IND", "RUS", "FRA", "ESP", "GER", "IRI",
                                              "TUR", "POL", "ITA", "USA", "BRA", "NOR"};
    struct random random = {random_mix((uint64_t)index)};
    bool is_woman = random_below(&random, 9) == 0;
    char name[40] = {0}, *end = add_word(name, GIVEN_NAMES + skewed_below(&random, SURNAMES));

    *end++ = ',';
    for (int words = random_below(&random, 4) ? 1 : 2; words > 0; words--) {
        *end++ = ' ';
        end = add_word(end, skewed_below(&random, GIVEN_NAMES));
    }
    printf("%-15ld%-61s%-4s%-4s%-29s", FIRST_ID + index, name,
           federations[random_below(&random, ARRAY_LEN(federations))], is_woman ? "F" : "M",
           random_below(&random, 200) ? "" : "FM");
    for (int speed = 0; speed < 3; speed++)
        write_rating(&random);
    printf("%-6d%-4s\r\n", 2020 - (int)skewed_below(&random, 80), is_woman ? "w" : "");
}

int main(int argc, char **argv)
{
    long count = argc == 3 ? strtol(argv[1], NULL, 10) : 0;
    long step = argc == 3 ? strtol(argv[2], NULL, 10) : 0;

    if (step < 1) {
        fputs("usage: make_rating_list COUNT STEP\n", stderr);
        return 2;
    }
    printf("%-15s%-61sFed Sex Tit  WTit %-15sFOA SRtng SGm SK RRtng RGm Rk BRtng BGm BK B-day "
           "Flag\r\n",
           "ID Number", "Name", "OTit");
    for (long index = 0; index < count; index += step)
        write_player(index);
    return fflush(stdout) != 0;
}
