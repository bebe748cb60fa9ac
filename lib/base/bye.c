#include "lib/base/bye.h"

#include "lib/base/array.h"
#include "lib/base/text.h"

/* Only ASCII is compared without case, so the Russian words stand in each of theirs. */
static const char *const stand_in_words[] = {"bye", "spielfrei"};
static const char *const other_words[] = {
    "(bye)",    "-bye-",    "freilos",   "exempt",   "libre",    "descansa",
    "descanso", "свободен", "Свободен",  "СВОБОДЕН", "свободна", "Свободна",
    "СВОБОДНА", "пропуск",  "Пропуск",   "ПРОПУСК",  "без пары", "Без пары",
    "БЕЗ ПАРЫ", "нет пары", "Нет пары",  "НЕТ ПАРЫ", "( bye )",  "no opponent",
    "riposo",   "oneven",   "wolny los", "frirond",  "volno",    "vrij",
};
static const char *const absence_words[] = {
    "not paired",   "unpaired",         "absent",        "nicht ausgelost",
    "non apparié",  "no emparejado",    "sin emparejar", "withdrawn",
    "non abbinato", "não emparceirado", "afwezig",       "abwesend",
};

static inline bool is_among(struct slice name, const char *const *words, size_t count)
{
    char first = ascii_lower(name.data[0]);

    for (size_t i = 0; i < count; i++) {
        if (first == words[i][0] && slice_is_caseless(name, words[i]))
            return true;
    }
    return false;
}

enum bye_word bye_word_of(struct slice name)
{
    if (name.len == 0)
        return BYE_WORD_NONE;
    if (is_among(name, stand_in_words, ARRAY_LEN(stand_in_words)))
        return BYE_WORD_STAND_IN;
    if (is_among(name, other_words, ARRAY_LEN(other_words)))
        return BYE_WORD_OTHER;
    return is_among(name, absence_words, ARRAY_LEN(absence_words)) ? BYE_WORD_ABSENCE
                                                                   : BYE_WORD_NONE;
}

bool bye_is_dashes(struct slice text)
{
    while (text.len) {
        if (!text_is_dash(text_next(&text)))
            return false;
    }
    return true;
}

bool bye_share_parse(struct slice word, enum bye_share *out)
{
    static const char *const words[] = {
        [BYE_SHARE_ZERO] = "zero", [BYE_SHARE_HALF] = "half", [BYE_SHARE_FULL] = "full"};

    for (size_t i = 0; i < ARRAY_LEN(words); i++) {
        if (slice_is_caseless(word, words[i])) {
            *out = (enum bye_share)i;
            return true;
        }
    }
    return false;
}

static bool is_in_phrase_gap(char c)
{
    return c == ' ' || c == '-' || c == '(' || c == ')';
}

static bool share_of_word(struct slice word, enum bye_share *out)
{
    static const struct {
        const char *text;
        enum bye_share share;
    } numbers[] = {
        {"0", BYE_SHARE_ZERO},   {"½", BYE_SHARE_HALF},   {"1/2", BYE_SHARE_HALF},
        {"0.5", BYE_SHARE_HALF}, {"0,5", BYE_SHARE_HALF}, {"1", BYE_SHARE_FULL},
    };

    for (size_t i = 0; i < ARRAY_LEN(numbers); i++) {
        if (slice_is(word, numbers[i].text)) {
            *out = numbers[i].share;
            return true;
        }
    }
    return bye_share_parse(word, out);
}

bool bye_phrase_parse(struct slice text, enum bye_share *out)
{
    int byes = 0, shares = 0;

    for (slice_run(&text, is_in_phrase_gap, true); text.len;
         slice_run(&text, is_in_phrase_gap, true)) {
        struct slice word = slice_run(&text, is_in_phrase_gap, false);

        if (slice_is_caseless(word, "bye"))
            byes++;
        else if (share_of_word(word, out))
            shares++;
        else if (!slice_is_caseless(word, "point") && !slice_is_caseless(word, "pt"))
            return false;
    }
    return byes == 1 && shares == 1;
}
