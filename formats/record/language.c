#include "formats/record/language.h"

#include "lib/base/text.h"

static size_t count_moves_by(const struct record *record, const char *letters)
{
    size_t count = 0;

    for (size_t i = 0; i < record->token_count; i++) {
        struct slice move = record_token(record, i);

        count +=
            record->tokens[i].type == TOKEN_MOVE && move.data[0] && strchr(letters, *move.data);
    }
    return count;
}

bool language_looks_foreign(const struct record *record)
{
    size_t foreign = 0, english = 0;

    for (size_t i = 0; i < record->token_count; i++) {
        struct slice move = record_token(record, i);

        for (size_t k = 0; record->tokens[i].type == TOKEN_MOVE && k < move.len; k++) {
            char c = move.data[k];

            if (c >= 'A' && c <= 'Z' && !strchr("KRBOX", c))
                *(c == 'N' || c == 'Q' ? &english : &foreign) += 1;
        }
    }
    return foreign > 1 || (foreign && !english);
}

bool language_has_cyrillic_piece(const struct record *record)
{
    for (size_t i = 0; i < record->token_count; i++) {
        struct slice move = record_token(record, i);

        if (record->tokens[i].type == TOKEN_MOVE && move.len) {
            uint32_t first = text_next(&move);

            if (first == U'С' || first == U'Л' || first == U'Ф' || first == U'К')
                return true;
        }
    }
    return false;
}

bool language_looks_dutch(const struct record *record)
{
    return count_moves_by(record, "P") && !count_moves_by(record, "NS");
}

bool language_has_only_romance_kings(const struct record *record)
{
    return count_moves_by(record, "R") > 2 && !count_moves_by(record, "KQBN");
}
