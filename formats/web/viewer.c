#include "formats/web/viewer.h"

#include "formats/render/board/svg_board.h"
#include "formats/render/page.h"

static const char style[] = {
#include "formats/web/viewer.css.inc"
};

static const char body[] = {
#include "formats/web/viewer.html.inc"
};

static const char script[] = {
#include "formats/web/viewer.js.inc"
};

void viewer_begin(struct slice title, const struct catalogue *catalogue, struct buffer *out)
{
    page_begin(out, catalogue, title, style);
    buffer_add_string(out, "<svg class=\"shapes\" aria-hidden=\"true\">");
    svg_add_shapes(out);
    buffer_add_string(out, "</svg>\n");
    buffer_add_string(out, body);
}

void viewer_end(struct buffer *out)
{
    page_end(out, script);
}
