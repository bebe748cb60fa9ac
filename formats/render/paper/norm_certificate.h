/* The certificate of a title norm, with the fields of FIDE's form IT1. */
#ifndef FORMATS_RENDER_PAPER_NORM_CERTIFICATE_H
#define FORMATS_RENDER_PAPER_NORM_CERTIFICATE_H

#include "lib/base/catalogue.h"
#include "lib/standings/standings.h"

/* A norm that was made, by the player in row `who` of the table. Everything is borrowed. */
struct norm_certificate {
    const struct standings_table *table;
    int who;
    const struct norm *norm;
};

/* Adds a page with a sheet for each; without any, one that says `why_none`. */
void norm_certificates_write(const struct norm_certificate *certificates, size_t count,
                             struct message_view why_none, const struct catalogue *catalogue,
                             struct buffer *out);

#endif
