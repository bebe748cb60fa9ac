#include "formats/sheet/prize_header.h"

#include "formats/sheet/header.h"
#include "lib/prizes/money.h"

static const char *const prize_headings[PRIZE_COLUMN_COUNT] = {
    [PRIZE_CATEGORY] = "category|cat|prize category|kategorie|wertung|categoria|catégorie|"
                       "categorie|категория|номинация",
    [PRIZE_PLACE] = "place|rank|position|pos|placing|platz|rang|puesto|lugar|plaats|место",
    [PRIZE_AMOUNT] = "amount|money|cash|prize money|prize amount|cash prize|value|sum|betrag|"
                     "preisgeld|importe|montant|valor|bedrag|сумма",
    [PRIZE_TROPHY] = "trophy|trophies|medal|cup|gift|pokal|sachpreis|trofeo|trophée|кубок|награда",
    [PRIZE_SECTION] = "section|division|sektion|sección|секция|турнир",
    [PRIZE_GROUP] = "group|prize group|gruppe|grupo|groupe|группа",
    [PRIZE_CURRENCY] = "currency|währung|moneda|валюта",
};

/* These head the amounts, unless those have a clearer heading. */
static const char loose_headings[] = "prize|prizes|award|preis|premio|prix|prijs|приз";

/* Takes the currency from the end of "Amount (€)", "Prize in EUR" or "Сумма, руб.". */
static struct slice take_currency(struct slice *heading)
{
    struct slice text = *heading;
    size_t start;

    text.len -= slice_ends(text, ")") || slice_ends(text, "]");
    for (start = text.len; start && !strchr(" ([_/", text.data[start - 1]);)
        start--;

    struct slice currency = money_currency(slice_drop(text, start));
    if (!currency.len)
        return currency;
    for (text.len = start; text.len && strchr(" ([_/,", text.data[text.len - 1]);)
        text.len--;
    text.len -= slice_ends(text, " in") ? strlen(" in") : 0;
    *heading = text.len ? text : SLICE("amount");
    return currency;
}

static enum prize_column column_headed(struct slice heading)
{
    enum prize_column column = 0;

    while (column < PRIZE_COLUMN_COUNT && !heading_is_one_of(heading, prize_headings[column]))
        column++;
    return column;
}

static bool has(const struct prize_header *header, enum prize_column column)
{
    return header->columns[column] < SHEET_MAX_COLUMNS;
}

static void assign(struct prize_header *header, enum prize_column meaning, size_t column)
{
    if (has(header, meaning))
        header->repeated = column;
    else
        header->columns[meaning] = column;
    header->known++;
}

struct prize_header prize_header_read(const struct sheet_row *row)
{
    struct prize_header header = {.repeated = SHEET_MAX_COLUMNS};
    size_t loose = SHEET_MAX_COLUMNS;

    for (enum prize_column column = 0; column < PRIZE_COLUMN_COUNT; column++)
        header.columns[column] = SHEET_MAX_COLUMNS;
    for (size_t column = 0; column < row->count; column++) {
        struct slice heading = sheet_row_get(row, column), currency = {0};

        if (column_headed(heading) == PRIZE_COLUMN_COUNT)
            currency = take_currency(&heading);

        enum prize_column meaning = column_headed(heading);
        bool is_loose = heading_is_one_of(heading, loose_headings);
        if (meaning < PRIZE_COLUMN_COUNT)
            assign(&header, meaning, column);
        else if (is_loose)
            loose = column;
        if (currency.len && (meaning == PRIZE_AMOUNT || is_loose))
            header.currency = currency;
    }
    if (loose < SHEET_MAX_COLUMNS && !has(&header, PRIZE_AMOUNT))
        assign(&header, PRIZE_AMOUNT, loose);
    if (!(has(&header, PRIZE_AMOUNT) || has(&header, PRIZE_TROPHY)) ||
        !(has(&header, PRIZE_PLACE) || has(&header, PRIZE_CATEGORY)))
        header.known = 0;
    return header;
}

enum prize_column prize_header_meaning(const struct prize_header *header, size_t column)
{
    enum prize_column meaning = 0;

    while (meaning < PRIZE_COLUMN_COUNT && header->columns[meaning] != column)
        meaning++;
    return meaning;
}
