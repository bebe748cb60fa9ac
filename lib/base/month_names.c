/* The names of the months, for dates in words and for headings such as "Elo Okt". */
#include "lib/base/array.h"
#include "lib/base/date.h"
#include "lib/base/text.h"

enum {
    SHORTEST_ABBREVIATION = 3
};

/* English, German, French, Spanish, Portuguese, Italian, Dutch, Polish and Russian, folded. */
static const char *const month_names[] = {
    "january januar janner janvier enero janeiro gennaio januari styczen stycznia январь января",
    "february februar fevrier febrero fevereiro febbraio februari luty lutego февраль февраля",
    "march marz maerz mrz mars marzo marco maart mrt marzec marca март марта",
    "april avril abril aprile kwiecien kwietnia апрель апреля",
    "may mai mayo maio maggio mei maj maja май мая",
    "june juni juin junio junho giugno czerwiec czerwca июнь июня",
    "july juli juillet julio julho luglio lipiec lipca июль июля",
    "august aout agosto augustus sierpien sierpnia август августа",
    "september septembre septiembre setembro settembre wrzesien wrzesnia сентябрь сентября",
    "october oktober octobre octubre outubro ottobre pazdziernik pazdziernika октябрь октября",
    "november novembre noviembre novembro listopad listopada ноябрь ноября",
    "december dezember decembre diciembre dezembro dicembre grudzien grudnia декабрь декабря",
};

static size_t count_characters(struct slice text)
{
    size_t count = 0;

    for (; text.len; count++)
        text_next(&text);
    return count;
}

static bool begins_one_of(const char *start, const char *names, struct buffer *folded)
{
    struct slice rest = slice_of(names), name;

    while (slice_word(&rest, &name)) {
        buffer_clear(folded);
        text_add_folded(folded, name);
        if (slice_starts(buffer_slice(folded), start))
            return true;
    }
    return false;
}

int date_month_named(struct slice word)
{
    struct buffer start = {0}, name = {0};
    int month = 0, matches = 0;

    if (count_characters(word) < SHORTEST_ABBREVIATION)
        return 0;
    text_add_folded(&start, word);
    for (size_t i = 0; i < ARRAY_LEN(month_names); i++) {
        if (begins_one_of(buffer_string(&start), month_names[i], &name)) {
            month = (int)i + 1;
            matches++;
        }
    }
    buffer_free(&start);
    buffer_free(&name);
    return matches == 1 ? month : 0;
}
