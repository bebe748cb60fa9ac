#include "formats/sheet/package.h"

#include <expat.h>
#include <stdlib.h>

#include "formats/io/loader/libarchive.h"
#include "lib/base/array.h"

MESSAGE(MSG_WORKBOOK_BAD_ZIP, "the workbook is damaged or cut off");
MESSAGE(MSG_WORKBOOK_BAD_ZIP_CAUSE, "the workbook is damaged or cut off: {cause}");
MESSAGE(MSG_WORKBOOK_TOO_MANY_PARTS, "the workbook has more than {most} parts");
MESSAGE(MSG_WORKBOOK_TOO_LARGE, "the workbook unpacks to more than 256 MiB");
MESSAGE(MSG_WORKBOOK_BAD_XML, "the workbook is damaged: {cause}");

enum {
    READ_BYTES = 64 * 1024,
    MAX_PARTS = 4096,
};

static bool refuse_zip(struct archive *zip, struct finding *why)
{
    const char *cause = libarchive.error_string(zip);

    if (!cause)
        return finding_set(why, FINDING_UNREADABLE_FILE, MSG_WORKBOOK_BAD_ZIP);
    return finding_set(why, FINDING_UNREADABLE_FILE, MSG_WORKBOOK_BAD_ZIP_CAUSE, cause);
}

static bool unpack_part(struct xlsx_package *p, struct archive *zip, struct slice name,
                        size_t *room, struct finding *why)
{
    size_t known = p->names.count;

    if (known == MAX_PARTS)
        return finding_set(why, FINDING_LIMIT, MSG_WORKBOOK_TOO_MANY_PARTS, MAX_PARTS);
    if (!ARRAY_RESERVE(p->parts, p->capacity, known + 1) || intern_add(&p->names, name) < 0)
        return finding_out_of_memory(why);
    if (p->names.count == known)
        return true;

    struct buffer *part = &p->parts[known];
    for (*part = (struct buffer){0}; buffer_reserve(part, READ_BYTES);) {
        la_ssize_t got = libarchive.read_data(zip, part->data + part->len, READ_BYTES);

        if (got <= 0)
            return got == 0 || refuse_zip(zip, why);
        if ((size_t)got > *room)
            return finding_set(why, FINDING_LIMIT, MSG_WORKBOOK_TOO_LARGE);
        part->len += (size_t)got;
        *room -= (size_t)got;
    }
    return finding_out_of_memory(why);
}

static bool is_slash(char c)
{
    return c == '/' || c == '\\';
}

struct slice package_folder(struct slice name)
{
    while (name.len && name.data[name.len - 1] != '/')
        name.len--;
    return name;
}

static void add_step(struct buffer *name, struct slice step)
{
    while (step.len) {
        if (slice_skip(&step, "%20")) {
            buffer_add_char(name, ' ');
        } else {
            buffer_add_char(name, ascii_lower(step.data[0]));
            step = slice_drop(step, 1);
        }
    }
}

/* Adds a path to `name`, which is a folder or empty, in the one spelling that parts are kept by. */
static void add_path(struct buffer *name, struct slice path)
{
    while (path.len) {
        struct slice step = slice_run(&path, is_slash, false);

        if (step.len == 0) {
            buffer_clear(name);
        } else if (slice_is(step, "..")) {
            name->len -= name->len > 0;
            name->len = package_folder(buffer_slice(name)).len;
        } else if (!slice_is(step, ".")) {
            add_step(name, step);
            if (path.len)
                buffer_add_char(name, '/');
        }
        slice_run(&path, is_slash, true);
    }
}

static bool unpack(struct xlsx_package *p, struct archive *zip, size_t room, struct finding *why)
{
    struct archive_entry *entry;
    struct buffer path = {0};
    bool unpacked = true;
    int status = ARCHIVE_OK;

    while (unpacked && ((status = libarchive.read_next_header(zip, &entry)) == ARCHIVE_OK ||
                        status == ARCHIVE_WARN)) {
        buffer_clear(&path);
        add_path(&path, slice_of(libarchive.entry_pathname(entry)));

        struct slice name = buffer_slice(&path);
        if (path.failed)
            unpacked = finding_out_of_memory(why);
        else if (slice_ends(name, ".xml") || slice_ends(name, ".rels"))
            unpacked = unpack_part(p, zip, name, &room, why);
    }
    buffer_free(&path);
    return unpacked && (status == ARCHIVE_EOF || refuse_zip(zip, why));
}

bool package_open(struct xlsx_package *p, struct slice bytes, size_t limit, struct finding *why)
{
    if (!libarchive_load(why))
        return false;

    struct archive *zip = libarchive.read_new();
    if (!zip)
        return finding_out_of_memory(why);
    libarchive.read_support_format_zip_seekable(zip);

    bool opened = libarchive.read_open_memory(zip, bytes.data, bytes.len) == ARCHIVE_OK
                      ? unpack(p, zip, limit, why)
                      : refuse_zip(zip, why);
    libarchive.read_free(zip);
    return opened;
}

void package_free(struct xlsx_package *p)
{
    for (size_t i = 0; i < p->names.count; i++)
        buffer_free(&p->parts[i]);
    free(p->parts);
    intern_free(&p->names);
}

struct xlsx_part package_part(const struct xlsx_package *p, struct slice folder, struct slice path)
{
    struct buffer name = {0};

    buffer_add(&name, folder);
    add_path(&name, path);

    int number = intern_find(&p->names, buffer_slice(&name));
    buffer_free(&name);
    if (number == INTERN_NONE)
        return (struct xlsx_part){0};
    return (struct xlsx_part){&p->parts[number], p->names.items[number]};
}

const struct buffer *package_relationships(const struct xlsx_package *p, struct slice name)
{
    struct slice folder = package_folder(name);
    struct buffer path = {0};

    buffer_printf(&path, "_rels/%.*s.rels", SLICE_ARG(slice_drop(name, folder.len)));

    struct xlsx_part part = package_part(p, folder, buffer_slice(&path));
    buffer_free(&path);
    return part.xml;
}

static const char *local_name(const char *name)
{
    const char *colon = strchr(name, ':');

    return colon ? colon + 1 : name;
}

struct slice xml_attribute(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2) {
        if (strcmp(local_name(attributes[0]), name) == 0)
            return slice_of(attributes[1]);
    }
    return (struct slice){0};
}

bool xml_flag(const char **attributes, const char *name)
{
    struct slice flag = xml_attribute(attributes, name);

    return slice_is(flag, "1") || slice_is(flag, "true");
}

static const struct xml_visitor *visitor_of(void *parser)
{
    return XML_GetUserData((XML_Parser)parser);
}

static void on_open(void *parser, const char *element, const char **attributes)
{
    const struct xml_visitor *visitor = visitor_of(parser);

    if (visitor->line)
        *visitor->line = XML_GetCurrentLineNumber(parser);
    if (visitor->open)
        visitor->open(visitor->context, local_name(element), attributes);
}

static void on_text(void *parser, const char *text, int len)
{
    const struct xml_visitor *visitor = visitor_of(parser);

    if (visitor->text)
        visitor->text(visitor->context, (struct slice){text, (size_t)len});
}

static void on_close(void *parser, const char *element)
{
    const struct xml_visitor *visitor = visitor_of(parser);

    if (visitor->close)
        visitor->close(visitor->context, local_name(element));
}

static void on_document_type(void *parser, const char *name, const char *system_id,
                             const char *public_id, int has_subset)
{
    (void)name;
    (void)system_id;
    (void)public_id;
    (void)has_subset;
    XML_StopParser(parser, XML_FALSE);
}

struct xml_stream {
    struct xml_visitor visitor;
    XML_Parser parser;
};

struct xml_stream *xml_stream_new(const struct xml_visitor *visitor)
{
    struct xml_stream *stream = malloc(sizeof(*stream));
    XML_Parser parser = stream ? XML_ParserCreate(NULL) : NULL;

    if (!parser) {
        free(stream);
        return NULL;
    }
    *stream = (struct xml_stream){*visitor, parser};
    XML_SetUserData(parser, &stream->visitor);
    XML_UseParserAsHandlerArg(parser);
    XML_SetElementHandler(parser, on_open, on_close);
    XML_SetCharacterDataHandler(parser, on_text);
    XML_SetStartDoctypeDeclHandler(parser, on_document_type);
    return stream;
}

void xml_stream_free(struct xml_stream *stream)
{
    if (stream)
        XML_ParserFree(stream->parser);
    free(stream);
}

bool xml_stream_feed(struct xml_stream *stream, struct slice text, bool is_last, const char **cause)
{
    XML_Parser parser = stream->parser;
    bool parsed;

    do {
        struct slice piece = slice_take(text, 16 * READ_BYTES);

        text = slice_drop(text, piece.len);
        parsed = XML_Parse(parser, piece.data, (int)piece.len, is_last && text.len == 0) ==
                 XML_STATUS_OK;
    } while (parsed && text.len);
    *cause = parsed ? NULL : XML_ErrorString(XML_GetErrorCode(parser));
    if (stream->visitor.line)
        *stream->visitor.line = XML_GetCurrentLineNumber(parser);
    return parsed;
}

bool xml_parse(struct slice text, const struct xml_visitor *visitor, const char **cause)
{
    struct xml_stream *stream = xml_stream_new(visitor);

    *cause = NULL;

    bool parsed = stream && xml_stream_feed(stream, text, true, cause);
    xml_stream_free(stream);
    return parsed;
}

bool xml_visit(const struct buffer *part, const struct xml_visitor *visitor, struct finding *why)
{
    const char *cause;

    if (!part || xml_parse(buffer_slice(part), visitor, &cause))
        return true;
    if (!cause)
        return finding_out_of_memory(why);
    return finding_set(why, FINDING_UNREADABLE_FILE, MSG_WORKBOOK_BAD_XML, cause);
}
