/*
 * The arguments of a message, taken by their C types. An argument may be:
 *
 * - text: a string, a `struct slice` or a pointer to a `struct buffer`, shown up to any NUL;
 * - a whole number of any type, a `char` (shown as that character), or DECIMAL(value, places);
 * - other words: a code that has no arguments, a pointer to a `struct message`, or MESSAGE_OF(…).
 *
 * A null string, code or message shows as nothing.
 */
#ifndef LIB_BASE_MESSAGE_ARGUMENTS_H
#define LIB_BASE_MESSAGE_ARGUMENTS_H

#include "lib/base/buffer.h"

struct message;
struct message_code;

enum {
    MESSAGE_MAX_ARGUMENTS = 9
};

enum argument_type {
    ARGUMENT_END, /* closes a list of arguments */
    ARGUMENT_TEXT,
    ARGUMENT_CHARACTER,
    ARGUMENT_SIGNED,
    ARGUMENT_UNSIGNED,
    ARGUMENT_CODE,
    ARGUMENT_MESSAGE,
    ARGUMENT_VIEW,
    ARGUMENT_STORED, /* clauses within the bytes of a `struct message` */
};

/* A code and arguments that are only borrowed. It is valid until the end of the statement. */
struct message_view {
    const struct argument *items;
};

struct argument {
    enum argument_type type;
    int decimal_places; /* of ARGUMENT_SIGNED */
    union {
        struct slice text; /* also of ARGUMENT_STORED */
        int64_t number;    /* also of ARGUMENT_CHARACTER */
        uint64_t unsigned_number;
        const struct message_code *code;
        const struct message *message;
        struct message_view view;
    };
};

/* value / 10^places, without trailing zeros: DECIMAL(250, 2) is "2.5". */
#define DECIMAL(value, places) \
    ((struct argument){.type = ARGUMENT_SIGNED, .decimal_places = (places), .number = (value)})

/*
 * MESSAGE_OF(CODE, arguments…) or MESSAGE_OF(message) is a `struct message_view`. A function that
 * takes one is wrapped in a macro, as message_set() is.
 */
#define MESSAGE_OF(...)                                                                 \
    ((struct message_view){(const struct argument[]){                                   \
        ARGUMENTS_PICK(__VA_ARGS__, ARGUMENTS_9, ARGUMENTS_8, ARGUMENTS_7, ARGUMENTS_6, \
                       ARGUMENTS_5, ARGUMENTS_4, ARGUMENTS_3, ARGUMENTS_2, ARGUMENTS_1, \
                       ARGUMENTS_0, )(__VA_ARGS__),                                     \
        {.type = ARGUMENT_END}}})

/* clang-format off */
#define ARGUMENTS_PICK(code, a, b, c, d, e, f, g, h, i, macro, ...) macro
#define ARGUMENTS_0(code) _Generic((code), ARGUMENT_WORD_TYPES)(code)
#define ARGUMENTS_1(code, a) ARGUMENTS_0(code), ARGUMENT(a)
#define ARGUMENTS_2(code, a, b) ARGUMENTS_1(code, a), ARGUMENT(b)
#define ARGUMENTS_3(code, a, b, c) ARGUMENTS_2(code, a, b), ARGUMENT(c)
#define ARGUMENTS_4(code, a, b, c, d) ARGUMENTS_3(code, a, b, c), ARGUMENT(d)
#define ARGUMENTS_5(code, a, b, c, d, e) ARGUMENTS_4(code, a, b, c, d), ARGUMENT(e)
#define ARGUMENTS_6(code, a, b, c, d, e, f) ARGUMENTS_5(code, a, b, c, d, e), ARGUMENT(f)
#define ARGUMENTS_7(code, a, b, c, d, e, f, g) ARGUMENTS_6(code, a, b, c, d, e, f), ARGUMENT(g)
#define ARGUMENTS_8(code, a, b, c, d, e, f, g, h) ARGUMENTS_7(code, a, b, c, d, e, f, g), ARGUMENT(h)
#define ARGUMENTS_9(code, a, b, c, d, e, f, g, h, i) \
    ARGUMENTS_8(code, a, b, c, d, e, f, g, h), ARGUMENT(i)

#define ARGUMENT_WORD_TYPES                       \
    const struct message_code *: argument_code,   \
    const struct message *: argument_message,     \
    struct message *: argument_message,           \
    struct message_view: argument_view

#define ARGUMENT(value) _Generic((value),         \
    ARGUMENT_WORD_TYPES,                          \
    const char *: argument_string,                \
    char *: argument_string,                      \
    struct slice: argument_slice,                 \
    const struct buffer *: argument_buffer,       \
    struct buffer *: argument_buffer,             \
    char: argument_character,                     \
    signed char: argument_signed,                 \
    short: argument_signed,                       \
    int: argument_signed,                         \
    long: argument_signed,                        \
    long long: argument_signed,                   \
    unsigned char: argument_unsigned,             \
    unsigned short: argument_unsigned,            \
    unsigned: argument_unsigned,                  \
    unsigned long: argument_unsigned,             \
    unsigned long long: argument_unsigned,        \
    struct argument: argument_itself)(value)
/* clang-format on */

static inline struct argument argument_slice(struct slice text)
{
    return (struct argument){.type = ARGUMENT_TEXT, .text = text};
}

static inline struct argument argument_string(const char *text)
{
    return argument_slice(slice_of(text));
}

static inline struct argument argument_buffer(const struct buffer *text)
{
    return argument_slice(buffer_slice(text));
}

static inline struct argument argument_character(char character)
{
    return (struct argument){.type = ARGUMENT_CHARACTER, .number = (unsigned char)character};
}

static inline struct argument argument_signed(int64_t number)
{
    return (struct argument){.type = ARGUMENT_SIGNED, .number = number};
}

static inline struct argument argument_unsigned(uint64_t number)
{
    return (struct argument){.type = ARGUMENT_UNSIGNED, .unsigned_number = number};
}

static inline struct argument argument_code(const struct message_code *code)
{
    return (struct argument){.type = ARGUMENT_CODE, .code = code};
}

static inline struct argument argument_message(const struct message *message)
{
    return (struct argument){.type = ARGUMENT_MESSAGE, .message = message};
}

static inline struct argument argument_view(struct message_view view)
{
    return (struct argument){.type = ARGUMENT_VIEW, .view = view};
}

static inline struct argument argument_itself(struct argument argument)
{
    return argument;
}

#endif
