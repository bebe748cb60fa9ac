/* Wall lists as one self-contained page, which prints each round on a sheet of its own. */
#ifndef FORMATS_RENDER_PAIRING_PAIRING_PAGE_H
#define FORMATS_RENDER_PAIRING_PAIRING_PAGE_H

#include "formats/render/pairing/pairing_list.h"

/* The rounds are paired. A knockout gets its bracket too. out->failed tells of a lack of memory. */
void pairing_page_write(const struct event *event, int first_round, int last_round,
                        enum pairing_list_order order, struct buffer *out);

#endif
