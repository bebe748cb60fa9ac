#include "cmd/filter/packed_finding.h"

/* It is followed by the three texts of the subject, and by the message. */
struct packed_head {
    enum finding_code code;
    enum severity severity;
    size_t line, column;
    size_t game;
    uint32_t white_len, black_len, move_len;
};

void packed_finding_add(const struct diagnostic_subject *subject, const struct finding *finding,
                        struct buffer *out)
{
    struct packed_head head = {
        .code = finding->code,
        .severity = finding->severity,
        .line = finding->place.line,
        .column = finding->place.column,
        .game = subject->game,
        .white_len = (uint32_t)subject->white.len,
        .black_len = (uint32_t)subject->black.len,
        .move_len = (uint32_t)subject->move.len,
    };

    buffer_add(out, (struct slice){(const char *)&head, sizeof(head)});
    buffer_add(out, subject->white);
    buffer_add(out, subject->black);
    buffer_add(out, subject->move);
    message_pack(&finding->message, out);
}

static struct slice take_bytes(struct slice *packed, size_t len)
{
    struct slice bytes = slice_take(*packed, len);

    *packed = slice_drop(*packed, len);
    return bytes;
}

bool packed_finding_next(struct slice *packed, struct diagnostic_subject *subject,
                         struct finding *finding)
{
    struct packed_head head;

    if (packed->len == 0)
        return false;
    memcpy(&head, take_bytes(packed, sizeof(head)).data, sizeof(head));
    subject->game = head.game;
    subject->white = take_bytes(packed, head.white_len);
    subject->black = take_bytes(packed, head.black_len);
    subject->move = take_bytes(packed, head.move_len);
    finding->code = head.code;
    finding->severity = head.severity;
    finding->place = (struct place){.line = head.line, .column = head.column};
    message_unpack(packed, &finding->message);
    return true;
}
