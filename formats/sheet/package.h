/* Unpacks an XLSX file, which is a zip file of XML parts, and parses those. Private to this folder.
 */
#ifndef FORMATS_SHEET_PACKAGE_H
#define FORMATS_SHEET_PACKAGE_H

#include "lib/base/buffer.h"
#include "lib/base/finding.h"
#include "lib/base/intern.h"

/* All zeros is empty. */
struct xlsx_package {
    struct intern names;
    struct buffer *parts; /* by the number of the name */
    size_t capacity;
};

/* Unpacks the XML parts, `limit` bytes at most. The package is to be freed either way. */
bool package_open(struct xlsx_package *package, struct slice zip, size_t limit,
                  struct finding *why);
void package_free(struct xlsx_package *package);

/* All zeros for a part that is missing. */
struct xlsx_part {
    const struct buffer *xml;
    struct slice name;
};

/* The part at `path`, in any letter case. A path that is not absolute starts in `folder`. */
struct xlsx_part package_part(const struct xlsx_package *package, struct slice folder,
                              struct slice path);

/* Of a part's name: all up to its last slash. */
struct slice package_folder(struct slice name);

/* The relationships of a part, or of the package if `name` is empty. NULL if there are none. */
const struct buffer *package_relationships(const struct xlsx_package *package, struct slice name);

/* Elements are named without their prefixes. Any of the functions may be NULL. */
struct xml_visitor {
    void *context;
    void (*open)(void *context, const char *element, const char **attributes);
    void (*text)(void *context, struct slice text);
    void (*close)(void *context, const char *element);
    size_t *line; /* is set to that of each element that opens, and of a fault; may be NULL */
};

/*
 * A document type is refused, so no entity is ever expanded. On failure *cause is static text, or
 * NULL if memory has run out.
 */
bool xml_parse(struct slice text, const struct xml_visitor *visitor, const char **cause);

/* The same for text that comes in pieces. NULL when out of memory. */
struct xml_stream;
struct xml_stream *xml_stream_new(const struct xml_visitor *visitor);
bool xml_stream_feed(struct xml_stream *stream, struct slice text, bool is_last,
                     const char **cause);
void xml_stream_free(struct xml_stream *stream);

/* As xml_parse(), for a part of a workbook, which may be NULL, for nothing. */
bool xml_visit(const struct buffer *part, const struct xml_visitor *visitor, struct finding *why);

/* By its name without a prefix; empty if it is missing. */
struct slice xml_attribute(const char **attributes, const char *name);

/* Whether an attribute is there, and true. */
bool xml_flag(const char **attributes, const char *name);

#endif
