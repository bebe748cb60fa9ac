/* The flat JSON objects that our tools write, one a line. */
#include <jansson.h>

#include "formats/sheet/delimited.h"

static void add_value(struct buffer *out, const json_t *value)
{
    if (json_is_string(value))
        buffer_add(out, (struct slice){json_string_value(value), json_string_length(value)});
    else if (json_is_integer(value))
        buffer_add_int(out, json_integer_value(value));
    else if (json_is_real(value))
        buffer_printf(out, "%.15g", json_real_value(value));
    else if (json_is_boolean(value))
        buffer_add_int(out, json_is_true(value));
}

bool json_row_parse(struct slice line, struct sheet_row *keys, struct sheet_row *values)
{
    json_t *object = json_loadb(line.data, line.len, JSON_ALLOW_NUL, NULL);
    bool is_object = json_is_object(object);
    size_t column = 0;

    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        size_t key = keys->text.len, value = values->text.len;

        buffer_add_string(&keys->text, json_object_iter_key(at));
        add_value(&values->text, json_object_iter_value(at));
        sheet_row_set(keys, column, key, false);
        sheet_row_set(values, column++, value, false);
    }
    json_decref(object);
    return is_object;
}
