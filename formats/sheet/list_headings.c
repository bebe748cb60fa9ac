#include "formats/sheet/list_headings.h"

#include "lib/base/date.h"

/* What the words of a heading say. */
struct heading_words {
    bool has_rating, has_fide, has_national, has_speed, has_month, has_number, has_other;
};

static bool is_separator(char c)
{
    return (unsigned char)c < 0x80 && !ascii_is_letter(c) && !strchr("+%", c);
}

static void take_word(struct slice word, struct heading_words *words)
{
    if (heading_is_one_of(word, "rating|ratings|rtg|rtng|elo|elozahl|рейтинг|рейт|эло|wertung|"
                                "wertungszahl|classement|cote"))
        words->has_rating = true;
    else if (heading_is_one_of(word, "dwz|nwz|uscf|ecf|cfc|knsb|фшр|ршф"))
        words->has_rating = words->has_national = true;
    else if (heading_is_one_of(word, "fide|фиде|int|intl|international|internacional|межд|"
                                     "международный"))
        words->has_fide = true;
    else if (heading_is_one_of(word, "nat|nac|naz|national|nationale|nacional|nazionale|nationaal|"
                                     "krajowy|local|club|нац|национальный|российский|feda|ffe|"
                                     "cbx|fsi|italia"))
        words->has_national = true;
    else if (heading_is_one_of(word, "rapid|blitz|quick|schnellschach|rapide|rápido|rápidas|lampo|"
                                     "рапид|блиц|online|lichess"))
        words->has_speed = true;
    else if (date_month_named(word))
        words->has_month = true;
    else if (!heading_is_one_of(word, "in|of|as|at|on|per|im|am|de|del|на|if|any|your|list|std|"
                                      "standard|classical|classic|current|latest|aktuell|aktuelle|"
                                      "actual|actuel|atual|текущий|классика|points|zahl"))
        words->has_other = true;
}

static struct heading_words words_of(struct slice heading)
{
    struct heading_words words = {0};

    for (size_t i = 0; i < heading.len; i++)
        words.has_number |= ascii_is_digit(heading.data[i]);
    while (heading.len) {
        slice_run(&heading, is_separator, true);

        struct slice word = slice_run(&heading, is_separator, false);
        if (word.len)
            take_word(word, &words);
    }
    return words;
}

enum column_role heading_rating_role(struct slice heading)
{
    struct heading_words w = words_of(heading);
    /* FIDE heads the ratings of a list with its month alone. */
    bool is_rating = w.has_rating || (w.has_month && (w.has_number || w.has_fide)) ||
                     (w.has_fide && w.has_speed);

    if (!is_rating || w.has_other)
        return ROLE_NONE;
    if (w.has_speed || !w.has_rating)
        return w.has_speed || !w.has_fide ? ROLE_SPEED_RATING : ROLE_FIDE_RATING;
    if (w.has_fide != w.has_national)
        return w.has_fide ? ROLE_FIDE_RATING : ROLE_NATIONAL_RATING;
    return ROLE_RATING;
}

bool heading_mentions_rating(struct slice heading)
{
    return words_of(heading).has_rating;
}

bool heading_mentions_fide(struct slice heading)
{
    return words_of(heading).has_fide;
}

bool heading_mentions_national(struct slice heading)
{
    return words_of(heading).has_national;
}

bool heading_is_month(struct slice heading)
{
    struct heading_words w = words_of(heading);

    return w.has_month && w.has_number && !w.has_rating && !w.has_speed && !w.has_other;
}

static bool is_between_words(char c)
{
    return c == ' ' || c == '\'' || c == '_' || ascii_is_line_end(c);
}

struct slice heading_subject(struct slice heading, char *room)
{
    size_t len = 0;
    bool is_question = false;

    while (heading.len) {
        struct slice word = slice_run(&heading, is_between_words, false);

        if (heading.len == 0 && len == 0 && !is_question)
            break;
        if (heading_is_one_of(word, "what|which|is|are|do|you|your|please|enter|entering|want|to|"
                                    "the|s|player|players|participant|participants|student|"
                                    "students|child|childs|pupil|pupils|entrant|entrants|dein|"
                                    "deine|ihr|ihre|des|spielers|teilnehmers|kindes|votre|ваш|"
                                    "ваше|ваша|укажите|участника|игрока|ребёнка")) {
            is_question = true;
        } else if (word.len) {
            memcpy(room + len, word.data, word.len);
            len += word.len;
        }
        slice_run(&heading, is_between_words, true);
    }
    return (struct slice){room, is_question ? len : 0};
}

bool heading_is_of_another_person(struct slice heading)
{
    while (heading.len) {
        slice_run(&heading, is_separator, true);

        struct slice word = slice_run(&heading, is_separator, false);
        if (word.len && heading_is_one_of(word, "parent|parents|guardian|mother|father|emergency|"
                                                "coach|teacher|eltern|trainer|родителя|тренера"))
            return true;
    }
    return false;
}

static bool is_digit_or_punctuation(char c)
{
    return ascii_is_digit(c) || strchr(".:_ ", c);
}

bool heading_is_placeholder(struct slice heading)
{
    struct slice word = slice_run(&heading, is_digit_or_punctuation, false);

    slice_run(&heading, is_digit_or_punctuation, true);
    return heading.len == 0 &&
           (word.len == 0 || heading_is_one_of(word, "x|unnamed|column|spalte|столбец"));
}
