#include "lib/base/catalogue.h"

#include <stdlib.h>

#include "lib/base/message_storage.h"

static size_t english_plural_form(uint64_t count)
{
    return count != 1;
}

const struct catalogue catalogue_english = {
    .language = "en",
    .plural_form = english_plural_form,
    .thousands_separator = ",",
};

struct message_writer {
    struct buffer *out;
    const struct catalogue *catalogue;
    bool has_stopped; /* at the place where a message was cut */
};

/* A piece of a text: the words up to the next brace, and the {name:format} there, if it is one. */
struct text_piece {
    struct slice words, name, format;
};

static struct text_piece next_piece(const char **text)
{
    struct text_piece piece = {.words = {*text, strcspn(*text, "{}")}};
    const char *p = *text + piece.words.len;

    if (p[0] == '{' && p[1] != '{') {
        piece.name = (struct slice){p + 1, strcspn(p + 1, ":}")};
        p = slice_end(piece.name);
        p += *p == ':';
        piece.format = (struct slice){p, strcspn(p, "}")};
        p += piece.format.len;
    } else if (p[0]) {
        piece.words.len++;
        p += p[1] == p[0];
    }
    *text = p + (*p != '\0');
    return piece;
}

/* A code's arguments by their names. */
struct named_arguments {
    struct slice names[MESSAGE_MAX_ARGUMENTS];
    const struct argument *values;
    size_t count;
};

static const struct argument *find_argument(const struct named_arguments *named, struct slice name)
{
    for (size_t i = 0; i < named->count; i++)
        if (slice_equal(named->names[i], name))
            return &named->values[i];
    return NULL;
}

static void name_arguments(const struct message_code *code, const struct argument *values,
                           struct named_arguments *named)
{
    const char *text = code->english_plural ? code->english_plural : code->english;

    named->values = values;
    named->count = 0;
    while (*text && values[named->count].type != ARGUMENT_END) {
        struct slice name = next_piece(&text).name;

        if (name.len && !find_argument(named, name))
            named->names[named->count++] = name;
    }
}

static int compare_with_translation(const void *name, const void *translation)
{
    return strcmp(name, ((const struct translation *)translation)->code);
}

/* A fraction counts as many. */
static uint64_t plural_count(const struct argument *count)
{
    int64_t unit = 1;

    if (!count || count->type == ARGUMENT_UNSIGNED)
        return count ? count->unsigned_number : 0;
    if (count->type != ARGUMENT_SIGNED)
        return 0;
    for (int place = 0; place < count->decimal_places; place++)
        unit *= 10;
    return count->number % unit ? 2 : (uint64_t)(count->number / unit);
}

static const char *choose_text(const struct catalogue *catalogue, const struct message_code *code,
                               const struct named_arguments *named)
{
    uint64_t count = code->english_plural ? plural_count(find_argument(named, SLICE("count"))) : 1;
    const struct translation *translation = NULL;
    size_t form = code->english_plural ? catalogue->plural_form(count) : 0;

    if (catalogue->translation_count)
        translation = bsearch(code->name, catalogue->translations, catalogue->translation_count,
                              sizeof(*translation), compare_with_translation);
    if (translation && form < CATALOGUE_MAX_PLURAL_FORMS && translation->forms[form])
        return translation->forms[form];
    return english_plural_form(count) ? code->english_plural : code->english;
}

static void write_whole_number(struct message_writer *w, const struct argument *number,
                               struct slice format)
{
    bool is_negative = number->type == ARGUMENT_SIGNED && number->number < 0;
    uint64_t rest = is_negative ? 0 - number->unsigned_number : number->unsigned_number;
    char digits[20];
    size_t count = 0;
    int64_t width = 0;

    do
        digits[count++] = (char)('0' + rest % 10);
    while (rest /= 10);
    if (is_negative)
        buffer_add_char(w->out, '-');
    if (format.len && slice_to_int(format, 0, sizeof(digits), &width) && (size_t)width > count)
        buffer_add_repeated(w->out, '0', (size_t)width - count);
    while (count--) {
        buffer_add_char(w->out, digits[count]);
        if (count && count % 3 == 0 && slice_is(format, ","))
            buffer_add_string(w->out, w->catalogue->thousands_separator);
    }
}

/* A NUL would end the whole sentence for a reader that takes it as a string. */
static void write_text(struct message_writer *w, struct slice text)
{
    buffer_add(w->out, slice_take(text, text.len ? strnlen(text.data, text.len) : 0));
}

static void write_clauses(struct message_writer *w, const struct argument *items);

static void write_argument(struct message_writer *w, const struct argument *argument,
                           struct slice format)
{
    if (argument->type == ARGUMENT_TEXT)
        write_text(w, argument->text);
    else if (argument->type == ARGUMENT_CHARACTER)
        buffer_add_char(w->out, (char)argument->number);
    else if (argument->type == ARGUMENT_SIGNED && argument->decimal_places)
        buffer_add_decimal(w->out, argument->number, argument->decimal_places);
    else if (argument->type == ARGUMENT_SIGNED || argument->type == ARGUMENT_UNSIGNED)
        write_whole_number(w, argument, format);
    else
        write_clauses(w, (const struct argument[]){*argument, {.type = ARGUMENT_END}});
}

static void stop_at_cut(struct message_writer *w)
{
    if (!w->has_stopped)
        buffer_add_string(w->out, "…");
    w->has_stopped = true;
}

static void write_clause(struct message_writer *w, const struct message_code *code,
                         const struct argument *values, bool is_cut)
{
    struct named_arguments named;

    name_arguments(code, values, &named);

    const char *text = choose_text(w->catalogue, code, &named);
    while (*text && !w->has_stopped) {
        struct text_piece piece = next_piece(&text);
        const struct argument *value = piece.name.len ? find_argument(&named, piece.name) : NULL;

        buffer_add(w->out, piece.words);
        if (value)
            write_argument(w, value, piece.format);
        if (is_cut && piece.name.len && (!value || value[1].type == ARGUMENT_END))
            stop_at_cut(w);
    }
}

static void write_stored(struct message_writer *w, struct slice bytes)
{
    struct stored_clause clause;

    while (stored_clause_next(&bytes, &clause))
        write_clause(w, clause.code, clause.arguments, clause.is_cut);
}

static void write_clauses(struct message_writer *w, const struct argument *items)
{
    if (items->type == ARGUMENT_CODE && items->code) {
        write_clause(w, items->code, items + 1, false);
    } else if (items->type == ARGUMENT_MESSAGE && items->message) {
        struct message_writer inner = *w;

        write_stored(&inner, (struct slice){items->message->bytes, items->message->size});
        if (items->message->is_cut)
            stop_at_cut(&inner);
    } else if (items->type == ARGUMENT_STORED) {
        write_stored(w, items->text);
    } else if (items->type == ARGUMENT_VIEW) {
        write_clauses(w, items->view.items);
    }
}

void message_write_view(struct buffer *out, const struct catalogue *catalogue,
                        struct message_view view)
{
    struct message_writer writer = {out, catalogue, false};

    write_clauses(&writer, view.items);
}
