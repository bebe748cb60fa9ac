/* Any record, written anew, is one game with the same moves and result; and it can be shown. */
#include "cmd/service/select/fingerprint.h"
#include "formats/record/export/export.h"
#include "formats/record/export/json.h"
#include "formats/record/single_record.h"
#include "formats/render/board/position_view.h"
#include "formats/web/viewer.h"
#include "tests/fuzz/require.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A control character in a tag is written as a space, after which it may read differently. */
static bool has_control(struct slice text)
{
    for (size_t i = 0; i < text.len; i++)
        if (((unsigned char)text.data[i] < ' ' && !ascii_is_space(text.data[i])) ||
            text.data[i] == 0x7f)
            return true;
    return false;
}

static void require_same_game(const struct reading *a, const struct reading *b)
{
    for (size_t i = 0; i < a->record->tag_count; i++)
        if (has_control(a->record->tags[i].value))
            return;
    require(b->sound && a->game == b->game && a->line.count == b->line.count);
    require(a->game->ops->hash(&a->line.end) == b->game->ops->hash(&b->line.end));
    require(a->recorded.result == b->recorded.result && a->recorded.forfeit == b->recorded.forfeit);
}

static void rewrite(const struct reading *reading, const struct export_style *rendering)
{
    struct single_record again = {0};

    export_record(reading, rendering, EXPORT_WIDTH, NULL, &again.text);
    require(single_record_read(&again, NULL));
    if (reading->sound) {
        require(again.record.text.len == again.text.len);
        require_same_game(reading, &again.reading);
    }
    single_record_free(&again);
}

static void show(const struct reading *reading)
{
    struct buffer out = {0};
    struct position_view shown;

    export_json_members(reading, &(struct export_style){.strip = STRIP_CLOCKS}, NULL, &out);
    viewer_add_game(reading, &(struct timing){0},
                    &(struct view_options){.catalogue = &catalogue_english}, &out);
    fingerprint_write(reading, &out);
    if (reading->has_line) {
        position_view_seek(&shown, reading, reading->line.count);
        position_view_write_text(
            &shown, &(struct view_options){.flipped = true, .catalogue = &catalogue_english}, true,
            &out);
        position_view_write_figure(
            &shown, &(struct view_options){.flipped = false, .catalogue = &catalogue_english},
            &out);
    }
    buffer_free(&out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct notation notation = {size % (STYLE_NUMERIC + 1), size / 4 % LETTERS_COUNT};
    struct single_record single = {0};

    buffer_add(&single.text, (struct slice){(const char *)data, size});
    if (single_record_read(&single, NULL)) {
        rewrite(&single.reading, &(struct export_style){.strip = 0});
        rewrite(&single.reading, &(struct export_style){notation, STRIP_ALL});
        show(&single.reading);
    }
    single_record_free(&single);
    return 0;
}
