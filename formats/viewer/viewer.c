#include "formats/viewer/viewer.h"

#include "formats/report/page.h"
#include "formats/report/svg_board.h"

static const char style[] = {
#include "formats/viewer/viewer.css.inc"
};

static const char body[] = {
#include "formats/viewer/viewer.html.inc"
};

static const char script[] = {
#include "formats/viewer/viewer.js.inc"
};

void viewer_begin(struct slice title, struct buffer *out)
{
    page_begin(out, title, style);
    buffer_add_string(out, "<svg class=\"shapes\" aria-hidden=\"true\">");
    svg_add_shapes(out);
    buffer_add_string(out, "</svg>\n");
    buffer_add_string(out, body);
}

void viewer_end(struct buffer *out)
{
    page_end(out, script);
}
