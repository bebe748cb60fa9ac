#include "formats/sheet/list_names.h"

#include "formats/sheet/header.h"
#include "formats/sheet/list_cells.h"
#include "lib/base/array.h"

enum {
    MOST_WORDS_OF_A_LABEL = 6,
    MOST_BYTES_OF_A_STATUS = 40,
};

static const char totals[] = "total|totals|итого|всего|summe|gesamt|totale|totaal|razem";

static const char summaries[] =
    "average|avg|median|subtotal|count|players|entries|entrants|participants|tbd|tba|vacant|"
    "durchschnitt|mittelwert|anzahl|teilnehmerzahl|moyenne|joueurs|promedio|jugadores|"
    "gemiddelde|средний|среднее|участников|судья|секретарь|arbiter|updated";

static const char subtitles[] =
    "section|division|group|under|waiting|waitlist|reserves|withdrawn|withdrawals|"
    "gruppe|warteliste|nachrücker|abgemeldet|groupe|attente|grupo|espera|reservas|groep|"
    "juniors|seniors|adults|girls|boys|ladies|women|wachtlijst|группа|резерв|запасные";

/* They may stand beside the words of a label, and make none by themselves. */
static const char label_words[] =
    "open|major|minor|intermediate|premier|junior|senior|novice|championship|list|rating|elo|dwz|"
    "number|no|of|grand|chief|last|on|late|u|a|b|c|d|e|der|teilnehmer|spieler|liste|de|lista|"
    "рейтинг|главный|количество";

static bool is_between_words(char c)
{
    return (unsigned char)c < 0x80 && !ascii_is_letter(c);
}

/* Whether `text` has one of `words`, and else only numbers and the words of any label. */
static bool is_label(struct slice text, const char *words)
{
    bool has_word = false;

    /* "Gruppe, B." is somebody. */
    if (slice_find(text, ","))
        return false;
    for (int count = 0; count <= MOST_WORDS_OF_A_LABEL; count++) {
        slice_run(&text, is_between_words, true);

        struct slice word = slice_run(&text, is_between_words, false);
        if (word.len == 0)
            return has_word;
        if (heading_is_one_of(word, words))
            has_word = true;
        else if (!heading_is_one_of(word, label_words))
            return false;
    }
    return false;
}

/* Such as a row of dashes. */
static bool is_separator_line(struct slice name)
{
    for (size_t i = 0; i < name.len; i++) {
        if (!strchr("`~=_*-. ", name.data[i]))
            return false;
    }
    return true;
}

/* Formulas that point at empty cells give a row of zeros. */
static bool is_all_zeros(const struct sheet_row *row)
{
    for (size_t column = 0; column < row->count; column++) {
        struct slice text = sheet_row_get(row, column);

        if (text.len && !slice_is(text, "0"))
            return false;
    }
    return row->count > 1 && sheet_row_filled(row) > 1;
}

bool list_name_is_total(struct slice name)
{
    struct slice word = {0};

    slice_word(&name, &word);
    return heading_is_one_of(word, totals);
}

bool list_name_is_nobody(struct slice name, const struct sheet_row *row)
{
    struct slice rest = name, word = {0};

    slice_word(&rest, &word);
    return is_separator_line(name) || list_name_is_total(name) || is_label(name, summaries) ||
           cell_is_formula_error(name) || is_all_zeros(row) ||
           (sheet_row_filled(row) == 1 &&
            (slice_find(name, ": ") || heading_is_one_of(word, "updated") ||
             slice_starts(name, "#") || slice_starts(name, "* ")));
}

bool list_name_is_subtitle(struct slice name)
{
    struct slice rest = name;

    /* U12, U1600 */
    if (slice_skip(&rest, "U") && slice_run(&rest, ascii_is_digit, true).len >= 2 && !rest.len)
        return true;
    return is_label(name, subtitles);
}

static bool is_digit_or_mark(char c)
{
    return ascii_is_digit(c) || c == '.' || c == ')';
}

/* FIDE's own names hold nicknames and provinces, as in "Okafor, Benedict (Ben)". */
static bool has_remark_in_brackets(struct slice name)
{
    const char *bracket = slice_find(name, "(");

    if (!bracket)
        return false;

    struct slice rest = slice_between(bracket + 1, slice_end(name));
    struct slice word = slice_run(&rest, is_between_words, false);
    bool is_capitalised = word.len > 1 && word.data[0] != ascii_lower(word.data[0]) &&
                          word.data[1] == ascii_lower(word.data[1]);
    return !is_capitalised || !slice_starts(rest, ")") || list_text_says_absent(word);
}

bool list_name_has_more(struct slice name)
{
    static const char *const titles[] = {"GM ", "IM ", "FM ", "CM "};
    struct slice rest = name, word;
    size_t words = 0;
    bool has_number = false;

    slice_skip(&rest, "W");
    for (size_t i = 0; i < ARRAY_LEN(titles); i++) {
        if (slice_starts(rest, titles[i]))
            return true;
    }
    for (rest = name; slice_word(&rest, &word); words++) {
        bool is_number = ascii_is_digit(word.data[0]);

        slice_run(&word, is_digit_or_mark, true);
        has_number |= is_number && word.len == 0;
    }
    /* "Player 7" and "Oak 2" are names. */
    return has_remark_in_brackets(name) || slice_find(name, "@") || (has_number && words > 2);
}

bool list_text_says_absent(struct slice text)
{
    return text.len >= strlen("wd") && text.len <= MOST_BYTES_OF_A_STATUS &&
           heading_is_one_of(text, "withdrawn|withdrew|wd|cancelled|canceled|refunded|no show|"
                                   "not playing|waiting list|waitlist|waitlisted|abgemeldet|"
                                   "abgesagt|storniert|warteliste|annulé|désisté|retirado|"
                                   "cancelado|ritirato|afgemeld|снят|снялся|отказ|отказался");
}
