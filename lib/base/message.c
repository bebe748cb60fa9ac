/*
 * A message's bytes are a series of items, each a byte that gives its type and then its value:
 *
 *     clause:   ARGUMENT_CODE, the code's address, its arguments, ARGUMENT_END
 *     argument: a text with its length; a number; or ARGUMENT_STORED, clauses, ARGUMENT_END
 *
 * The series may stop after any item, which is how a message that does not fit is cut.
 */
#include "lib/base/message.h"

#include "lib/base/message_storage.h"
#include "lib/base/text.h"

MESSAGE(MSG_LIST_NEXT, ", {item}");
MESSAGE(MSG_LIST_OR, " or {item}");

enum {
    TEXT_HEAD_SIZE = 1 + sizeof(uint16_t),
    NUMBER_SIZE = 1 + sizeof(int64_t), /* its decimal places, and its value */
};

static void store_item(struct message *m, enum argument_type type, const void *value, size_t size)
{
    m->is_cut |= m->size + 1 + size > MESSAGE_CAPACITY;
    if (m->is_cut)
        return;
    m->bytes[m->size] = (char)type;
    if (size)
        memcpy(m->bytes + m->size + 1, value, size);
    m->size = (uint16_t)(m->size + 1 + size);
}

static void store_text(struct message *m, struct slice text)
{
    size_t used = m->size + (size_t)TEXT_HEAD_SIZE;
    struct slice kept = text_clip(text, used < MESSAGE_CAPACITY ? MESSAGE_CAPACITY - used : 0);
    uint16_t len = (uint16_t)kept.len;

    store_item(m, ARGUMENT_TEXT, &len, sizeof(len));
    if (m->is_cut)
        return;
    if (len)
        memcpy(m->bytes + m->size, kept.data, len);
    m->size += len;
    m->is_cut = kept.len < text.len;
}

static void store_number(struct message *m, const struct argument *argument)
{
    char value[NUMBER_SIZE] = {(char)argument->decimal_places};

    memcpy(value + 1, &argument->number, sizeof(argument->number));
    store_item(m, argument->type, value, sizeof(value));
}

static void store_clauses(struct message *m, const struct argument *items);

static void store_argument(struct message *m, const struct argument *argument)
{
    switch (argument->type) {
    case ARGUMENT_TEXT:
        store_text(m, argument->text);
        break;
    case ARGUMENT_CHARACTER:
    case ARGUMENT_SIGNED:
    case ARGUMENT_UNSIGNED:
        store_number(m, argument);
        break;
    default:
        store_item(m, ARGUMENT_STORED, NULL, 0);
        store_clauses(m, (const struct argument[]){*argument, {.type = ARGUMENT_END}});
        store_item(m, ARGUMENT_END, NULL, 0);
    }
}

static void store_clause(struct message *m, const struct message_code *code,
                         const struct argument *arguments, bool is_cut)
{
    const void *address = code;

    store_item(m, ARGUMENT_CODE, &address, sizeof(address));
    for (; arguments->type != ARGUMENT_END; arguments++)
        store_argument(m, arguments);
    m->is_cut |= is_cut;
    store_item(m, ARGUMENT_END, NULL, 0);
}

static void store_again(struct message *m, struct slice bytes)
{
    struct stored_clause clause;

    while (stored_clause_next(&bytes, &clause))
        store_clause(m, clause.code, clause.arguments, clause.is_cut);
}

static void store_clauses(struct message *m, const struct argument *items)
{
    if (items->type == ARGUMENT_CODE && items->code) {
        store_clause(m, items->code, items + 1, false);
    } else if (items->type == ARGUMENT_MESSAGE && items->message) {
        store_again(m, (struct slice){items->message->bytes, items->message->size});
        m->is_cut |= items->message->is_cut;
    } else if (items->type == ARGUMENT_STORED) {
        store_again(m, items->text);
    } else if (items->type == ARGUMENT_VIEW) {
        store_clauses(m, items->view.items);
    }
}

static void copy(struct message *to, const struct message *from)
{
    to->size = from->size;
    to->is_cut = from->is_cut;
    memcpy(to->bytes, from->bytes, from->size);
}

void message_set_view(struct message *message, struct message_view view)
{
    struct message made;

    if (!message)
        return;
    message_clear(&made);
    store_clauses(&made, view.items);
    copy(message, &made);
}

void message_append_view(struct message *message, struct message_view view)
{
    struct message made;

    if (!message)
        return;
    copy(&made, message);
    store_clauses(&made, view.items);
    copy(message, &made);
}

const struct message_code *message_list_code(enum list_style style, size_t index, size_t count)
{
    if (index == 0)
        return MSG_VERBATIM;
    if (index + 1 < count || style == LIST_COMMAS)
        return MSG_LIST_NEXT;
    return MSG_LIST_OR;
}

static void take(struct slice *bytes, void *value, size_t size)
{
    memcpy(value, bytes->data, size);
    *bytes = slice_drop(*bytes, size);
}

static enum argument_type take_type(struct slice *bytes)
{
    unsigned char type;

    take(bytes, &type, 1);
    return (enum argument_type)type;
}

/* Removes the clauses of an argument, and the ARGUMENT_END after them. */
static struct slice take_clauses(struct slice *bytes)
{
    struct slice clauses = *bytes;
    struct stored_clause clause;

    while (stored_clause_next(bytes, &clause))
        continue;
    clauses.len -= bytes->len;
    *bytes = slice_drop(*bytes, bytes->len ? 1 : 0);
    return clauses;
}

static struct argument take_argument(struct slice *bytes)
{
    struct argument argument = {.type = take_type(bytes)};
    unsigned char places;
    uint16_t len;

    if (argument.type == ARGUMENT_TEXT) {
        take(bytes, &len, sizeof(len));
        argument.text = slice_take(*bytes, len);
        *bytes = slice_drop(*bytes, len);
    } else if (argument.type == ARGUMENT_STORED) {
        argument.text = take_clauses(bytes);
    } else if (argument.type != ARGUMENT_END) {
        take(bytes, &places, 1);
        take(bytes, &argument.number, sizeof(argument.number));
        argument.decimal_places = places;
    }
    return argument;
}

bool stored_clause_next(struct slice *bytes, struct stored_clause *out)
{
    const void *address;
    size_t count = 0;

    if (!bytes->len || bytes->data[0] != ARGUMENT_CODE)
        return false;
    take_type(bytes);
    take(bytes, &address, sizeof(address));
    out->code = address;
    while (bytes->len && bytes->data[0] != ARGUMENT_END && count < MESSAGE_MAX_ARGUMENTS)
        out->arguments[count++] = take_argument(bytes);
    out->arguments[count].type = ARGUMENT_END;
    out->is_cut = bytes->len == 0;
    *bytes = slice_drop(*bytes, out->is_cut ? 0 : 1);
    return true;
}

void message_pack(const struct message *message, struct buffer *out)
{
    buffer_add(out, (struct slice){(const char *)message,
                                   offsetof(struct message, bytes) + message->size});
}

void message_unpack(struct slice *packed, struct message *out)
{
    take(packed, out, offsetof(struct message, bytes));
    take(packed, out->bytes, out->size);
}
