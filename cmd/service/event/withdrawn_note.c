#include "cmd/service/event/withdrawn_note.h"

MESSAGE(MSG_WITHDRAWN_NOTE, "withdrawn: {names}; --withdrawn marks them in the table");
MESSAGE(MSG_WITHDRAWN_NAME, "{name} ({number})");
MESSAGE(MSG_WITHDRAWN_SEPARATOR, ", ");
MESSAGE(MSG_WITHDRAWN_MORE, " and {more} more");

enum {
    MAX_NAMED = 5
};

static void note_table(const struct standings_table *table, const struct sink *sink)
{
    const char *label = table->section->label;
    struct message names = {0};
    int count = 0;

    for (int i = 0; i < table->ranking->count; i++) {
        int who = table->ranking->placings[i].who;
        const struct crosstable_row *row = standings_row(table, who);

        if (!standings_withdrawn_from(table, who) || ++count > MAX_NAMED)
            continue;
        if (count > 1)
            message_append(&names, MSG_WITHDRAWN_SEPARATOR);
        message_append(&names, MSG_WITHDRAWN_NAME, row->name, row->number);
    }
    if (count > MAX_NAMED)
        message_append(&names, MSG_WITHDRAWN_MORE, count - MAX_NAMED);
    if (count)
        sink_report(sink, SEVERITY_NOTE, FINDING_WITHDRAWN,
                    (struct place){.file = *label ? label : NULL}, MSG_WITHDRAWN_NOTE, &names);
}

void withdrawn_note_report(const struct standings *standings, const struct sink *sink)
{
    for (size_t i = 0; i < standings->count; i++)
        if (standings->tables[i].owns_ranking && standings->tables[i].section->event)
            note_table(&standings->tables[i], sink);
}
