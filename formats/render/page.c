#include "formats/render/page.h"

#include "formats/io/escape.h"

static const char base_css[] = {
#include "formats/render/page.css.inc"
};

void page_begin(struct buffer *out, const struct catalogue *catalogue, struct slice title,
                const char *css)
{
    buffer_printf(out, "<!DOCTYPE html>\n<html lang=\"%s\">\n", catalogue->language);
    buffer_add_string(out,
                      "<head>\n<meta charset=\"utf-8\">\n"
                      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                      "<link rel=\"icon\" href=\"data:,\">\n");
    page_element(out, "title", NULL, title);
    buffer_printf(out, "\n<style>\n%s%s</style>\n</head>\n<body>\n", base_css, css ? css : "");
}

void page_end(struct buffer *out, const char *script)
{
    if (script)
        buffer_printf(out, "<script>\n%s</script>\n", script);
    buffer_add_string(out, "</body>\n</html>\n");
}

void page_element(struct buffer *out, const char *name, const char *class_name, struct slice text)
{
    if (class_name)
        buffer_printf(out, "<%s class=\"%s\">", name, class_name);
    else
        buffer_printf(out, "<%s>", name);
    escape_markup(out, text);
    buffer_printf(out, "</%s>", name);
}

void page_message_view(struct buffer *out, const struct catalogue *catalogue, const char *name,
                       const char *class_name, struct message_view message)
{
    struct buffer text = {0};

    message_write_view(&text, catalogue, message);
    page_element(out, name, class_name, buffer_slice(&text));
    out->failed |= text.failed;
    buffer_free(&text);
}

static bool is_in_score(char c)
{
    return ascii_is_digit(c) || c == '.' || c == '/';
}

void page_add_with_halves(struct buffer *out, struct slice scores)
{
    while (scores.len) {
        struct slice score = slice_run(&scores, is_in_score, true);

        if (slice_is(score, "1/2") || slice_is(score, "0.5"))
            buffer_add_string(out, "½");
        else if (slice_ends(score, ".5"))
            buffer_printf(out, "%.*s½", SLICE_ARG(slice_take(score, score.len - strlen(".5"))));
        else
            buffer_add(out, score);
        buffer_add(out, slice_run(&scores, is_in_score, false));
    }
}
