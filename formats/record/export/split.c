#include "formats/record/export/split.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <utf8proc.h>

#include "formats/io/file_stream.h"
#include "lib/base/array.h"
#include "lib/base/intern.h"
#include "lib/base/text.h"
#include "lib/event/reported/game_report.h"

MESSAGE(MSG_SPLIT_KEY_EXPECTED, "expected round, event, kind, or a tag such as ECO");
MESSAGE(MSG_SPLIT_TOO_MANY_KEYS, "expected at most {most} of them");
MESSAGE(MSG_SPLIT_NO_TEMPORARY_FILE, "cannot keep the games in a temporary file: {cause}");

enum {
    MAX_KEYS = 3,
    MAX_WORD_BYTES = 76, /* so that a name stays under the usual limit of 255 */
    PIECE_BYTES = 1 << 16,
};

struct spool_range {
    off_t offset;
    size_t len;
};

struct split_part {
    char *name;
    struct spool_range *extents;
    size_t count, capacity;
};

struct split_parts {
    FILE *spool;
    off_t size;
    struct intern keys;
    struct split_part *items;
    size_t count, capacity;
    struct buffer scratch;
};

bool split_keys_check(struct slice keys, struct finding *why)
{
    struct slice key;

    for (int count = 1; slice_split(&keys, ',', &key); count++) {
        bool is_tag = key.len && ascii_lower(key.data[0]) != key.data[0];

        if (!is_tag && !slice_is(key, "round") && !slice_is(key, "event") && !slice_is(key, "kind"))
            return finding_set(why, FINDING_USAGE, MSG_SPLIT_KEY_EXPECTED);
        if (count > MAX_KEYS)
            return finding_set(why, FINDING_USAGE, MSG_SPLIT_TOO_MANY_KEYS, MAX_KEYS);
    }
    return true;
}

static bool is_letter_or_digit(uint32_t character)
{
    utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)character);

    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

/* Only letters and digits, with a dash for whatever stands between them. */
static void add_words(struct slice text, struct buffer *out)
{
    size_t start = out->len;
    bool apart = false;

    for (text = text_clip(slice_trim(text), MAX_WORD_BYTES); text.len;) {
        uint32_t character = text_next(&text);
        bool is_kept = is_letter_or_digit(character);

        if (is_kept && apart && out->len > start)
            buffer_add_char(out, '-');
        if (is_kept)
            text_add_character(out, character);
        apart = !is_kept;
    }
    if (out->len == start)
        buffer_add_string(out, "unknown");
}

static void add_key(const struct reading *reading, struct slice key, struct buffer *out)
{
    const struct tag *tag = record_find_tag(reading->record, key);
    struct slice value = tag ? tag->value : (struct slice){0};

    if (slice_is(key, "kind"))
        value = slice_of(reading->game ? reading->game->name : NULL);
    if (slice_is(key, "round"))
        buffer_add_string(out, "round-");
    if (slice_is(key, "round") && round_label_parse(value).number)
        buffer_add_int(out, round_label_parse(value).number);
    else
        add_words(value, out);
}

void split_name(const struct reading *reading, struct slice keys, const char *extension,
                struct buffer *out)
{
    bool is_draughts = reading->game ? reading->game->family == FAMILY_DRAUGHTS
                                     : record_tag(reading->record, "GameType").len > 0;
    struct slice key;

    while (slice_split(&keys, ',', &key)) {
        add_key(reading, key, out);
        buffer_add_char(out, keys.data ? '_' : '.');
    }
    buffer_add_string(out, extension ? extension : is_draughts ? "pdn" : "pgn");
}

static bool fail_spool(struct finding *why)
{
    return finding_set(why, FINDING_WRITE_FAILED, MSG_SPLIT_NO_TEMPORARY_FILE, strerror(errno));
}

struct split_parts *split_parts_new(struct finding *why)
{
    struct split_parts *parts = calloc(1, sizeof(*parts));

    if (parts)
        parts->spool = file_fopen_scratch();
    if (parts && parts->spool)
        return parts;
    fail_spool(why);
    free(parts);
    return NULL;
}

void split_parts_free(struct split_parts *parts)
{
    if (!parts)
        return;
    for (size_t i = 0; i < parts->count; i++) {
        free(parts->items[i].name);
        free(parts->items[i].extents);
    }
    (void)fclose(parts->spool);
    intern_free(&parts->keys);
    buffer_free(&parts->scratch);
    free(parts->items);
    free(parts);
}

/* NULL when out of memory. */
static struct split_part *find_part(struct split_parts *parts, struct slice name)
{
    int index;

    buffer_clear(&parts->scratch);
    for (size_t i = 0; i < name.len; i++)
        buffer_add_char(&parts->scratch, ascii_lower(name.data[i]));
    if (parts->scratch.failed || !ARRAY_RESERVE(parts->items, parts->capacity, parts->count + 1))
        return NULL;
    index = intern_add(&parts->keys, buffer_slice(&parts->scratch));
    if (index == INTERN_NONE)
        return NULL;
    if ((size_t)index == parts->count)
        parts->items[parts->count++] = (struct split_part){slice_copy(name)};
    return parts->items[index].name ? &parts->items[index] : NULL;
}

static bool extend(struct split_part *part, struct spool_range more)
{
    struct spool_range *last = part->extents ? &part->extents[part->count - 1] : NULL;

    if (last && last->offset + (off_t)last->len == more.offset) {
        last->len += more.len;
        return true;
    }
    if (!ARRAY_RESERVE(part->extents, part->capacity, part->count + 1) || !part->extents)
        return false;
    part->extents[part->count++] = more;
    return true;
}

bool split_parts_add(struct split_parts *parts, struct slice name, struct slice game,
                     struct finding *why)
{
    struct split_part *part = find_part(parts, name);

    if (!part || !extend(part, (struct spool_range){parts->size, game.len}))
        return finding_out_of_memory(why);
    if (fwrite(game.data, 1, game.len, parts->spool) != game.len)
        return fail_spool(why);
    parts->size += (off_t)game.len;
    return true;
}

size_t split_parts_count(const struct split_parts *parts)
{
    return parts->count;
}

const char *split_parts_name(const struct split_parts *parts, size_t part)
{
    return parts->items[part].name;
}

bool split_parts_read(struct split_parts *parts, size_t part,
                      bool (*take)(void *context, struct slice bytes, struct finding *why),
                      void *context, struct finding *why)
{
    char piece[PIECE_BYTES];

    for (size_t i = 0; i < parts->items[part].count; i++) {
        struct spool_range extent = parts->items[part].extents[i];

        if (fseeko(parts->spool, extent.offset, SEEK_SET) != 0)
            return fail_spool(why);
        for (size_t len; extent.len; extent.len -= len) {
            len = MIN(extent.len, sizeof(piece));
            if (fread(piece, 1, len, parts->spool) != len)
                return fail_spool(why);
            if (!take(context, (struct slice){piece, len}, why))
                return false;
        }
    }
    return true;
}
