#include "formats/render/table/document.h"

#include "formats/render/table/backend.h"

void document_begin(struct document *document)
{
    const struct table_backend *backend = backend_for(document->format);

    if (backend->begin_document)
        backend->begin_document(document);
}

void document_start_sheet_view(struct document *document, struct message_view name)
{
    const struct table_backend *backend = backend_for(document->format);

    if (!backend->start_sheet)
        return;
    message_write_view(&document->caption, document->catalogue, name);
    backend->start_sheet(document, buffer_string(&document->caption));
    buffer_clear(&document->caption);
}

struct table_layout document_table_layout(struct document *document, const struct column *columns,
                                          size_t column_count)
{
    return (struct table_layout){
        .format = document->format,
        .colour = document->colour,
        .columns = columns,
        .column_count = column_count,
        .catalogue = document->catalogue,
        .document = document,
    };
}

void document_append_item_view(struct document *document, struct message_view clause)
{
    document_append(document, message_list_code(LIST_COMMAS, document->caption.len ? 1 : 0, 2),
                    clause);
}

void document_end_caption(struct document *document, enum caption_kind kind)
{
    const struct table_backend *backend = backend_for(document->format);

    if (document->caption.len && backend->write_caption) {
        backend->write_caption(document, kind, buffer_slice(&document->caption));
        document->last_caption = kind;
        document->has_captions = true;
    }
    buffer_clear(&document->caption);
}

void document_add_caption_view(struct document *document, enum caption_kind kind,
                               struct message_view message)
{
    message_write_view(&document->caption, document->catalogue, message);
    document_end_caption(document, kind);
}

bool document_end(struct document *document, struct finding *why)
{
    const struct table_backend *backend = backend_for(document->format);

    document->out->failed |= document->caption.failed;
    buffer_free(&document->caption);
    return !backend->end_document || backend->end_document(document, why);
}
