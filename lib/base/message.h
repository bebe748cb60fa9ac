/*
 * A message is a code with its arguments. It becomes a sentence only where it is shown, in the
 * language of a catalogue (catalogue.h). Define a code in the file that uses it, or in a header if
 * several do:
 *
 *     MESSAGE(MSG_ROUND_NOT_PAIRED, "round {round} of {event} is not paired");
 *     PLURAL_MESSAGE(MSG_GAMES_READ, "{count} game was read", "{count:,} games were read");
 *
 *     message_set(&message, MSG_ROUND_NOT_PAIRED, round, name);
 *
 * A code's name is unique in the program. Its arguments are given in the order in which the English
 * text (the plural one, if there are two) first names them; scripts/check-structure counts them.
 * `{count}` chooses the plural form. `{n:,}` groups thousands, `{n:02}` pads with zeros, and `{{`
 * and `}}` are braces. message_arguments.h lists the types that an argument may have.
 */
#ifndef LIB_BASE_MESSAGE_H
#define LIB_BASE_MESSAGE_H

#include "lib/base/message_arguments.h"

struct message_code {
    const char *name; /* what a translation is looked up by */
    const char *english;
    const char *english_plural; /* NULL unless the text depends on {count} */
};

/* Arrays of one, so that the name of a code is a pointer to it. */
#define MESSAGE(code, english) static const struct message_code code[1] = {{#code, english, NULL}}
#define PLURAL_MESSAGE(code, one, many) \
    static const struct message_code code[1] = {{#code, one, many}}

/* Text that is not ours to translate: a name, a move, or the words of the system or a library. */
MESSAGE(MSG_VERBATIM, "{text}");

enum {
    MESSAGE_CAPACITY = 760
};

/*
 * One or more clauses, each a code with copies of its arguments. A plain value: copy it to keep it.
 * All zeros is empty. What does not fit is left out, and an ellipsis is shown in its place.
 */
struct message {
    uint16_t size; /* of the bytes in use */
    bool is_cut;
    char bytes[MESSAGE_CAPACITY];
};

/*
 * message_set(message, CODE, arguments…) replaces a message, and message_append() adds a clause to
 * it. Another message may stand in place of the code and its arguments. An argument may be
 * `message` itself. Both do nothing when `message` is NULL.
 */
#define message_set(message, ...) message_set_view(message, MESSAGE_OF(__VA_ARGS__))
#define message_append(message, ...) message_append_view(message, MESSAGE_OF(__VA_ARGS__))

void message_set_view(struct message *message, struct message_view view);
void message_append_view(struct message *message, struct message_view view);

enum list_style {
    LIST_COMMAS, /* a, b, c */
    LIST_OR,     /* a, b or c */
};

/* Appends `item`, which may be any argument, as number `index` (from 0) of a list of `count`. */
#define message_append_item(message, style, index, count, item) \
    message_append(message, message_list_code(style, index, count), item)

const struct message_code *message_list_code(enum list_style style, size_t index, size_t count);

static inline void message_clear(struct message *message)
{
    message->size = 0;
    message->is_cut = false;
}

static inline bool message_is_empty(const struct message *message)
{
    return message->size == 0;
}

/* Adds a message to a series of bytes, in no more room than it needs. For this process only. */
void message_pack(const struct message *message, struct buffer *out);

/* Removes what message_pack() added from the start of *packed. */
void message_unpack(struct slice *packed, struct message *out);

#endif
