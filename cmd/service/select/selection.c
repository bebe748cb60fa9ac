#include "cmd/service/select/selection.h"

MESSAGE(MSG_SELECTION_GAVE_UP, "game {number}: {reason}");
PLURAL_MESSAGE(MSG_SELECTION_DUPLICATES, "{count} duplicate is left out; --unique -v shows it",
               "{count:,} duplicates are left out; --unique -v shows them");

/* The first byte of a note. A game that does not match mostly leaves none. */
enum selection_note {
    NOTE_MATCH = '+',   /* its fingerprint follows, if that is needed */
    NOTE_GAVE_UP = '!', /* a packed message follows */
    NOTE_MISS = '-',    /* the bits of criteria_tags_of() follow */
};

bool selection_keeps_duplicates(const struct selection *s)
{
    return s->inverts && s->unique && criteria_are_empty(&s->criteria);
}

/* Only a thread's first miss needs a note, and one that has a tag which none had before. */
static void note_miss(const struct selection *s, struct selection_tester *tester,
                      const struct record *record, struct buffer *note)
{
    uint64_t tags = criteria_tags_of(&s->criteria, record);

    if (tester->has_missed && !(tags & ~tester->tags_met))
        return;
    tester->has_missed = true;
    tester->tags_met |= tags;
    buffer_add_char(note, NOTE_MISS);
    buffer_add(note, (struct slice){(const char *)&tags, sizeof(tags)});
}

bool selection_test(const struct selection *s, struct selection_tester *tester,
                    const struct reading *reading, struct buffer *note)
{
    struct finding why;

    if (!tester->matcher && !(tester->matcher = pattern_matcher_new()))
        note->failed = true;
    if (!tester->matcher || tester->has_given_up)
        return false;

    enum pattern_match match =
        criteria_match(&s->criteria, reading, tester->matcher, &tester->scratch, &why);

    note->failed |= tester->scratch.failed;
    if (match == MATCH_GAVE_UP) {
        tester->has_given_up = true;
        buffer_add_char(note, NOTE_GAVE_UP);
        message_pack(&why.message, note);
    }
    if (match == MATCH_NO && !s->inverts)
        note_miss(s, tester, reading->record, note);
    if (match != (s->inverts && !selection_keeps_duplicates(s) ? MATCH_NO : MATCH_YES))
        return false;
    buffer_add_char(note, NOTE_MATCH);
    if (s->unique)
        fingerprint_write(reading, note);
    return true;
}

static void report_limit(struct slice packed, size_t number, const struct place *place,
                         const struct sink *sink)
{
    struct message reason;

    message_unpack(&packed, &reason);
    sink_report(sink, SEVERITY_FATAL, FINDING_LIMIT, *place, MSG_SELECTION_GAVE_UP, number,
                &reason);
}

bool selection_keep(struct selection *s, struct slice note, size_t number,
                    const struct place *place, const struct sink *sink)
{
    if (note.len == 0 || s->has_failed)
        return false;
    if (note.data[0] == NOTE_GAVE_UP) {
        report_limit(slice_drop(note, 1), number, place, sink);
        s->has_failed = true;
        return false;
    }
    if (note.data[0] == NOTE_MISS) {
        uint64_t tags;

        memcpy(&tags, note.data + 1, sizeof(tags));
        s->tags_met |= tags;
        s->has_missed = true;
        return false;
    }
    if (s->unique) {
        struct fingerprint fingerprint = fingerprint_read(slice_drop(note, 1));
        enum duplicate_status status = duplicates_add(&s->seen, &fingerprint);

        if (status == DUPLICATE_FAILED)
            return sink_out_of_memory(sink);
        s->duplicate_count += status == DUPLICATE_YES;
        if ((status == DUPLICATE_YES) != selection_keeps_duplicates(s))
            return false;
    }
    s->kept_count++;
    return true;
}

void selection_report(const struct selection *s, const struct sink *sink)
{
    if (s->has_missed && s->kept_count == 0)
        criteria_note_slips(&s->criteria, s->tags_met, sink);
    if (s->duplicate_count && !selection_keeps_duplicates(s))
        sink_report(sink, SEVERITY_NOTE, FINDING_LEFT_OUT, (struct place){0},
                    MSG_SELECTION_DUPLICATES, s->duplicate_count);
}

void selection_tester_free(struct selection_tester *tester)
{
    pattern_matcher_free(tester->matcher);
    buffer_free(&tester->scratch);
}

void selection_free(struct selection *s)
{
    criteria_free(&s->criteria);
    duplicates_free(&s->seen);
}
