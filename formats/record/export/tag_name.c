#include "formats/record/export/tag_name.h"

#include "formats/record/record.h"
#include "lib/base/array.h"
#include "lib/base/text.h"

/* The names of PGN and PDN that have more than one capital. */
static const char *const standard_names[] = {
    "BlackElo",  "BlackFideId",      "BlackFmjdId",      "BlackNA",         "BlackRating",
    "BlackTeam", "BlackTime",        "BlackTitle",       "BlackType",       "ECO",
    "EventDate", "EventSponsor",     "PlyCount",         "PublicationDate", "TimeControl",
    "UTCDate",   "UTCTime",          "WhiteElo",         "WhiteFideId",     "WhiteFmjdId",
    "WhiteNA",   "WhiteRating",      "WhiteTeam",        "WhiteTime",       "WhiteTitle",
    "WhiteType", "TimeControlBlack", "TimeControlWhite",
};

void tag_name_write_pdn3(struct slice name, struct buffer *out)
{
    size_t start = out->len;

    for (size_t i = 0; i < ARRAY_LEN(standard_names); i++) {
        if (ascii_upper(name.data[0]) == standard_names[i][0] &&
            slice_is_caseless(name, standard_names[i])) {
            buffer_add_string(out, standard_names[i]);
            return;
        }
    }
    if (ascii_is_letter(name.data[0])) {
        buffer_add_char(out, ascii_upper(name.data[0]));
        name = slice_drop(name, 1);
    } else if ((unsigned char)name.data[0] < 0x80) {
        buffer_add_char(out, 'X');
    }
    while (name.len && out->len - start < MAX_TAG_NAME_BYTES) {
        uint32_t c = text_next(&name);

        if (c >= 0x80)
            buffer_printf(out, "U%04X", (unsigned)c);
        else if (ascii_is_letter((char)c) || ascii_is_digit((char)c))
            buffer_add_char(out, (char)c);
        else
            buffer_add_char(out, '_');
    }
    if (out->len - start > MAX_TAG_NAME_BYTES)
        out->len = start + MAX_TAG_NAME_BYTES;
}
