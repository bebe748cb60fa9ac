#include "formats/render/prizes/prize_report.h"

#include "formats/render/prizes/prize_words.h"
#include "formats/render/table/document.h"
#include "lib/base/array.h"

MESSAGE(MSG_PRIZE_LIST_RANK_HEADING, "Rank");
MESSAGE(MSG_PRIZE_LIST_NUMBER_HEADING, "No");
MESSAGE(MSG_PRIZE_LIST_NAME_HEADING, "Name");
MESSAGE(MSG_PRIZE_LIST_POINTS_HEADING, "Points");
MESSAGE(MSG_PRIZE_LIST_CATEGORY_HEADING, "Category");
MESSAGE(MSG_PRIZE_LIST_PLACE_HEADING, "Place");
MESSAGE(MSG_PRIZE_LIST_AMOUNT_HEADING, "Amount");
MESSAGE(MSG_PRIZE_LIST_TROPHY_HEADING, "Trophy");
MESSAGE(MSG_PRIZE_LIST_SECTION_HEADING, "Section");
MESSAGE(MSG_PRIZE_LIST_SHARING_HEADING, "Sharing");
MESSAGE(MSG_PRIZE_LIST_SIGNATURE_HEADING, "Signature");
MESSAGE(MSG_PRIZE_LIST_CURRENCY_HEADING, "Currency");
MESSAGE(MSG_PRIZE_LIST_RATING_HEADING, "Rating");
MESSAGE(MSG_PRIZE_LIST_CLUB_HEADING, "Club");
MESSAGE(MSG_PRIZE_LIST_ID_HEADING, "Id");

MESSAGE(MSG_PRIZE_LIST_TITLE, "Prizes");
MESSAGE(MSG_PRIZE_LIST_OF, "{event} – prizes");
MESSAGE(MSG_PRIZE_LIST_OF_SECTION, "{event}: {section} – prizes");
MESSAGE(MSG_PRIZE_LIST_BY_TIEBREAK, "Ties are decided by tie-break");
MESSAGE(MSG_PRIZE_LIST_EQUALLY, "Ties share equally");
MESSAGE(MSG_PRIZE_LIST_BY_HORT, "Ties share by the Hort system");
MESSAGE(MSG_PRIZE_LIST_BY_US_CHESS, "Ties share by rule 32B of US Chess");
MESSAGE(MSG_PRIZE_LIST_LEAST_SHARE, " · least share {amount}");
MESSAGE(MSG_PRIZE_LIST_UNIT, " · shares are rounded down to {amount}");
MESSAGE(MSG_PRIZE_LIST_CURRENCY, " · amounts in {currency}");
MESSAGE(MSG_PRIZE_LIST_PROVISIONAL, " · provisional: the event is not finished");

MESSAGE(MSG_PRIZE_LIST_PASSED_HEADING, "Passed over");
MESSAGE(MSG_PRIZE_LIST_HOLDS_MORE, "{name} in '{category}', for having {amount} from other prizes");
MESSAGE(MSG_PRIZE_LIST_WITHDRAWN, "{name} in '{category}', for having withdrawn");
MESSAGE(MSG_PRIZE_LIST_NO_PRIZE, "{name} has rank {rank}, and wins no prize");
MESSAGE(MSG_PRIZE_LIST_UNAWARDED_HEADING, "Not awarded");
MESSAGE(MSG_PRIZE_LIST_NO_TAKER,
        "{prize} for place {place} of '{category}': nobody is left for it");
MESSAGE(MSG_PRIZE_LIST_UNDECIDED,
        "{prize} for place {place} of '{category}': players are level on everything");
MESSAGE(MSG_PRIZE_LIST_UNAWARDED_NOTE, "not awarded: {prize}");
MESSAGE(MSG_PRIZE_LIST_IN_SECTION, "{section}: {text}");
MESSAGE(MSG_PRIZE_LIST_SUMS, "{paid} of {offered} is paid");
MESSAGE(MSG_PRIZE_LIST_ROUNDING, "; {amount} is left over from rounding");
MESSAGE(MSG_PRIZE_LIST_NOT_AWARDED, "; {amount} is not awarded");
MESSAGE(MSG_PRIZE_LIST_ALL_SECTIONS, "In all sections, {sums}");
MESSAGE(MSG_PRIZE_LIST_NOBODY, "Nobody wins a prize");

enum {
    RANK,
    NAME,
    POINTS,
    CATEGORY,
    PLACE,
    AMOUNT,
    TROPHY,
    SECTION,
    SHARING,
    SIGNATURE,
    CURRENCY,
    NUMBER,
    RATING,
    CLUB,
    ID,
    PRIZE_LIST_COLUMNS,
};

static const struct column usual_columns[PRIZE_LIST_COLUMNS] = {
    [RANK] = {"rank", COLUMN_NUMBER, .heading = MSG_PRIZE_LIST_RANK_HEADING},
    [NAME] = {"name", .heading = MSG_PRIZE_LIST_NAME_HEADING, .class_name = "name"},
    [POINTS] = {"points", COLUMN_NUMBER, .heading = MSG_PRIZE_LIST_POINTS_HEADING},
    [CATEGORY] = {"category", .heading = MSG_PRIZE_LIST_CATEGORY_HEADING, .class_name = "words"},
    [PLACE] = {"place", .heading = MSG_PRIZE_LIST_PLACE_HEADING, .class_name = "place"},
    [AMOUNT] = {"amount", COLUMN_NUMBER, .heading = MSG_PRIZE_LIST_AMOUNT_HEADING,
                .class_name = "amount"},
    [TROPHY] = {"trophy", .heading = MSG_PRIZE_LIST_TROPHY_HEADING, .class_name = "words"},
    [SECTION] = {"section", .heading = MSG_PRIZE_LIST_SECTION_HEADING},
    [SHARING] = {"sharing", .heading = MSG_PRIZE_LIST_SHARING_HEADING, .class_name = "sharing"},
    [SIGNATURE] = {"signature", .is_entry = true, .heading = MSG_PRIZE_LIST_SIGNATURE_HEADING,
                   .class_name = "signature"},
    [CURRENCY] = {"currency", .optional = true, .heading = MSG_PRIZE_LIST_CURRENCY_HEADING},
    [NUMBER] = {"no", COLUMN_NUMBER, true, .heading = MSG_PRIZE_LIST_NUMBER_HEADING},
    [RATING] = {"rating", COLUMN_NUMBER, true, .heading = MSG_PRIZE_LIST_RATING_HEADING},
    [CLUB] = {"club", .optional = true, .heading = MSG_PRIZE_LIST_CLUB_HEADING},
    [ID] = {"id", .optional = true, .heading = MSG_PRIZE_LIST_ID_HEADING},
};

static const char css[] = {
#include "formats/render/prizes/prize_paper.css.inc"
};

struct prize_writer {
    const struct prize_report *report;
    struct document document;
    struct table *table;
    struct row *row;
    bool shows_cents; /* of whole amounts too */
};

static bool is_for_people(enum format format)
{
    return format == FORMAT_TEXT || format == FORMAT_HTML || format == FORMAT_XLSX;
}

static bool has_cents(const struct prize_report *report)
{
    for (const struct prize_list *list = report->lists; list < report->lists + report->count;
         list++)
        for (size_t i = 0; i < list->award_count; i++)
            if (list->awards[i].amount % MONEY_UNIT)
                return true;
    return false;
}

static void fill_row(const struct prize_writer *w, const struct winner *winner)
{
    const struct prize_list *list = winner->list;
    const struct crosstable_row *who = prize_list_row(list, winner->awards->position);
    const struct prize_report *report = w->report;
    struct row *row = w->row;

    row_int(row, RANK, list->table->placings[winner->awards->position].rank);
    row_string(row, NAME, who->name);
    row_decimal(row, POINTS, who->points, POINTS_DECIMALS);
    winner_write_categories(winner, row_cell(row, CATEGORY));
    winner_write_places(winner, row_cell(row, PLACE));
    if (winner_amount(winner))
        row_string(row, AMOUNT, money_text(winner_amount(winner), w->shows_cents).text);
    winner_write_trophies(winner, row_cell(row, TROPHY));
    row_string(row, SECTION, list->table->section->label);
    winner_write_sharing(winner,
                         is_for_people(report->format) ? report->catalogue : &catalogue_english,
                         row_cell(row, SHARING));
    row_string(row, CURRENCY, report->currency);
    if (who->number)
        row_int(row, NUMBER, who->number);
    if (who->rating)
        row_int(row, RATING, who->rating);
    row_string(row, CLUB, who->player ? who->player->club : "");
    row_string(row, ID, who->player ? who->player->id : "");
}

/* The explanation of one player shows those too who share a pool with them. */
static bool is_shown(const struct prize_report *report, const struct winner *winner)
{
    const struct prize_list *list = winner->list;

    for (const struct prize_award *a = list->awards; a < list->awards + list->award_count; a++)
        for (size_t i = 0; a->position == report->position && i < winner->count; i++)
            if (winner->awards[i].pool.first == a->pool.first)
                return true;
    return false;
}

static void add_winners(struct prize_writer *w, const struct prize_list *list)
{
    const struct prize_report *report = w->report;
    struct winner winner;
    bool has_rows = false;

    for (size_t i = 0; i < list->award_count; i += winner.count) {
        winner = winner_at(list, i);
        if (report->position != NOBODY && !is_shown(report, &winner))
            continue;
        fill_row(w, &winner);
        table_add_row(w->table, w->row, w->document.out);
        has_rows = true;
    }
    if (has_rows || !is_for_people(report->format))
        table_finish(w->table, w->document.out);
    else if (report->position == NOBODY)
        document_add_caption(&w->document, CAPTION_SUMMARY, MSG_PRIZE_LIST_NOBODY);
    else
        document_add_caption(&w->document, CAPTION_SUMMARY, MSG_PRIZE_LIST_NO_PRIZE,
                             prize_list_row(list, report->position)->name,
                             list->table->placings[report->position].rank);
}

static void write_title(const struct section *section, const struct catalogue *catalogue,
                        struct buffer *out)
{
    const char *own = section_own_name(section);

    if (*section->name && *own && strcmp(section->name, own) != 0)
        message_write(out, catalogue, MSG_PRIZE_LIST_OF_SECTION, section->name, own);
    else if (*section->name || *own)
        message_write(out, catalogue, MSG_PRIZE_LIST_OF, *own ? own : section->name);
    else
        message_write(out, catalogue, MSG_PRIZE_LIST_TITLE);
}

static void add_titles(struct prize_writer *w, const struct section *section)
{
    static const struct message_code *const methods[SHARE_METHOD_COUNT] = {
        [SHARE_BY_TIEBREAK] = MSG_PRIZE_LIST_BY_TIEBREAK,
        [SHARE_EQUALLY] = MSG_PRIZE_LIST_EQUALLY,
        [SHARE_HORT] = MSG_PRIZE_LIST_BY_HORT,
        [SHARE_US_CHESS] = MSG_PRIZE_LIST_BY_US_CHESS,
    };
    const struct prize_rules *rules = w->report->rules;
    struct document *document = &w->document;

    if (*section->label)
        document_start_sheet(document, MSG_VERBATIM, section->label);
    else
        document_start_sheet(document, MSG_PRIZE_LIST_TITLE);
    write_title(section, document->catalogue, &document->caption);
    document_end_caption(document, CAPTION_TITLE);
    document_append(document, methods[rules->method]);
    if (rules->least_share)
        document_append(document, MSG_PRIZE_LIST_LEAST_SHARE,
                        money_text(rules->least_share, false).text);
    if (rules->unit > 1)
        document_append(document, MSG_PRIZE_LIST_UNIT, money_text(rules->unit, false).text);
    if (w->report->currency)
        document_append(document, MSG_PRIZE_LIST_CURRENCY, w->report->currency);
    if (w->report->is_provisional)
        document_append(document, MSG_PRIZE_LIST_PROVISIONAL);
    document_end_caption(document, CAPTION_SUBTITLE);
}

static void add_passed(struct prize_writer *w, const struct prize_list *list)
{
    struct document *document = &w->document;
    size_t shown = 0;

    for (const struct passed_player *p = list->passed; p && p < list->passed + list->passed_count;
         p++) {
        const char *name = prize_list_row(list, p->position)->name;

        if (w->report->position != NOBODY && p->position != w->report->position)
            continue;
        if (shown++ == 0)
            document_add_caption(document, CAPTION_HEADING, MSG_PRIZE_LIST_PASSED_HEADING);
        if (p->holds)
            document_add_caption(document, CAPTION_ITEM, MSG_PRIZE_LIST_HOLDS_MORE, name,
                                 p->category, money_text(p->holds, false).text);
        else
            document_add_caption(document, CAPTION_ITEM, MSG_PRIZE_LIST_WITHDRAWN, name,
                                 p->category);
    }
}

static struct message unawarded_words(const struct unawarded_prize *unawarded)
{
    const struct prize *prize = unawarded->prize;
    struct money_text amount = money_text(prize->amount, false);
    struct message words;

    message_set(&words,
                unawarded->is_undecided ? MSG_PRIZE_LIST_UNDECIDED : MSG_PRIZE_LIST_NO_TAKER,
                prize->amount ? amount.text : prize->trophy, prize->place, prize->category);
    return words;
}

static struct message sums_words(const struct prize_list *lists, size_t count, bool with_cents)
{
    money_cents paid = 0, offered = 0, left = 0, not_awarded = 0;
    struct message words;

    for (const struct prize_list *list = lists; list < lists + count; list++) {
        paid += list->paid;
        offered += list->offered;
        left += list->left_by_rounding;
        not_awarded += list->not_awarded;
    }
    message_set(&words, MSG_PRIZE_LIST_SUMS, money_text(paid, with_cents).text,
                money_text(offered, with_cents).text);
    if (left)
        message_append(&words, MSG_PRIZE_LIST_ROUNDING, money_text(left, with_cents).text);
    if (not_awarded)
        message_append(&words, MSG_PRIZE_LIST_NOT_AWARDED,
                       money_text(not_awarded, with_cents).text);
    return words;
}

static void add_rest(struct prize_writer *w, const struct prize_list *list)
{
    struct message words;

    if (list->unawarded_count)
        document_add_caption(&w->document, CAPTION_HEADING, MSG_PRIZE_LIST_UNAWARDED_HEADING);
    for (size_t i = 0; i < list->unawarded_count; i++) {
        words = unawarded_words(&list->unawarded[i]);
        document_add_caption(&w->document, CAPTION_ITEM, &words);
    }
    words = sums_words(list, 1, w->shows_cents);
    if (list->offered)
        document_add_caption(&w->document, CAPTION_SUMMARY, &words);
}

static void add_lists(struct prize_writer *w)
{
    const struct prize_report *report = w->report;
    struct message sums = sums_words(report->lists, report->count, w->shows_cents);
    bool has_money = false;

    for (const struct prize_list *list = report->lists; list < report->lists + report->count;
         list++) {
        add_titles(w, list->table->section);
        add_winners(w, list);
        if (report->explains)
            add_passed(w, list);
        if (report->position == NOBODY)
            add_rest(w, list);
        has_money |= list->offered != 0;
    }
    if (report->count > 1 && has_money)
        document_add_caption(&w->document, CAPTION_SUMMARY, MSG_PRIZE_LIST_ALL_SECTIONS, &sums);
}

static struct table *new_table(struct prize_writer *w, struct finding *why)
{
    const struct prize_report *report = w->report;
    struct column columns[PRIZE_LIST_COLUMNS];

    memcpy(columns, usual_columns, sizeof(columns));
    columns[SECTION].optional = is_for_people(report->format) ||
                                (report->count == 1 && !*report->lists->table->section->label);
    columns[SHARING].optional = !report->explains;
    columns[SIGNATURE].optional = report->format != FORMAT_HTML || report->position != NOBODY;

    struct table_layout layout = document_table_layout(&w->document, columns, ARRAY_LEN(columns));
    layout.fields = report->fields;
    layout.hides_empty = !report->fields;
    return table_new(&layout, why);
}

bool prize_report_write(const struct prize_report *report, struct buffer *out, struct finding *why)
{
    struct prize_writer w = {report,
                             {report->format, report->catalogue, report->colour, out, .css = css},
                             .shows_cents = is_for_people(report->format) && has_cents(report)};
    const struct section *first = report->lists->table->section;
    struct buffer title = {0};

    w.table = new_table(&w, why);
    if (!w.table)
        return false;
    w.row = row_new(w.table);
    write_title(report->count == 1 ? first : &(struct section){.name = first->name, .label = ""},
                report->catalogue, &title);
    w.document.title = buffer_slice(&title);
    document_begin(&w.document);
    if (w.row)
        add_lists(&w);
    out->failed |= !w.row || title.failed;
    row_free(w.row);
    table_free(w.table);

    bool ok = document_end(&w.document, why);
    buffer_free(&title);
    return ok;
}

static void note(const struct prize_list *list, struct message_view words, const struct sink *sink)
{
    const char *section = list->table->section->label;

    if (*section)
        sink_report(sink, SEVERITY_NOTE, FINDING_PRIZE_LEFT, (struct place){0},
                    MSG_PRIZE_LIST_IN_SECTION, section, words);
    else
        sink_report_view(sink, SEVERITY_NOTE, FINDING_PRIZE_LEFT, (struct place){0}, words);
}

void prize_report_note_rest(const struct prize_report *report, const struct sink *sink)
{
    for (size_t i = 0; i < report->count && !is_for_people(report->format); i++) {
        const struct prize_list *list = &report->lists[i];
        struct message words;

        for (size_t k = 0; k < list->unawarded_count; k++) {
            words = unawarded_words(&list->unawarded[k]);
            note(list, MESSAGE_OF(MSG_PRIZE_LIST_UNAWARDED_NOTE, &words), sink);
        }
        words = sums_words(list, 1, false);
        if (list->paid != list->offered)
            note(list, MESSAGE_OF(&words), sink);
    }
}
