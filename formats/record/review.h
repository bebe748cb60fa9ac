/* The warnings about a record: faults that do not make its game unsound. */
#ifndef FORMATS_RECORD_REVIEW_H
#define FORMATS_RECORD_REVIEW_H

#include "formats/record/reading.h"
#include "lib/base/text.h"

/* Mere spelling is looked at only if `checks_spelling`. False when out of memory. */
bool reading_review(const struct reading *reading, bool checks_spelling, const struct sink *sink);

/* Warns if the game has no result because what stands in its place cannot be read. */
void review_unread_result(const struct reading *reading, const struct sink *sink);

/* The start of a word or a value, short enough for a message. */
static inline struct slice review_quote(struct slice text)
{
    return text_clip(text, 40);
}

/* The two halves of reading_review(). */
void review_tags(const struct reading *reading, bool checks_spelling, const struct sink *sink);
bool review_movetext(const struct reading *reading, bool checks_spelling, const struct sink *sink);

#endif
