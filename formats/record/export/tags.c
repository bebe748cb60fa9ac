#include "formats/record/export/tags.h"

#include <stdlib.h>

#include "formats/record/export/tag_name.h"
#include "formats/record/kind.h"
#include "lib/base/array.h"
#include "lib/base/date.h"
#include "lib/game/cards.h"

MESSAGE(MSG_TAG_VALUE_LEFT_OUT,
        "the tag {tag} comes again later, so its value \"{value}\" is left out");

/* The tags that the writer spells itself. The roster of seven comes first. */
enum known_tag {
    TAG_EVENT,
    TAG_SITE,
    TAG_DATE,
    TAG_ROUND,
    TAG_WHITE,
    TAG_BLACK,
    TAG_RESULT,
    ROSTER_SIZE,
    TAG_FEN = ROSTER_SIZE,
    TAG_SET_UP,
    TAG_VARIANT,
    TAG_GAME_TYPE,
    TAG_PIECE_LETTERS,
    TAG_RULES,
    TAG_RULING,
    TAG_TERMINATION,
    TAG_UNSOUND,
    TAG_FORFEIT,
    TAG_RESULT_FORMAT,
    KNOWN_TAG_COUNT,
};

static const char *const known_names[KNOWN_TAG_COUNT] = {
    "Event",  "Site",   "Date",        "Round",   "White",    "Black",
    "Result", "FEN",    "SetUp",       "Variant", "GameType", "PieceLetters",
    "Rules",  "Ruling", "Termination", "Unsound", "Forfeit",  "ResultFormat",
};

struct tag_pair {
    struct slice name;
    struct slice value;
    const char *written_at;
};

struct tag_list {
    struct tag_pair known[KNOWN_TAG_COUNT]; /* an empty value is a missing tag */
    struct tag_pair *others;
    size_t other_count;
    struct buffer date, fen, game_type, name, pdn3_names;
};

const char *export_spell_result(const struct reading *reading, enum result result)
{
    if (!reading->game)
        return reading_spell_result(reading, result);
    if (reading->black_scores_first)
        result = result_reversed(result);
    return reading->game->scores_two_points ? result_name_doubled(result) : result_name(result);
}

static void report_repeat(const struct tag_pair *earlier, const struct tag_pair *later,
                          const struct sink *sink)
{
    if (earlier->value.len && !slice_equal(earlier->value, later->value))
        sink_report(sink, SEVERITY_WARNING, FINDING_DUPLICATE_TAG, (struct place){0},
                    MSG_TAG_VALUE_LEFT_OUT, earlier->name, earlier->value);
}

/* The deal decides which cards may be played. */
static bool is_hand(const struct game *game, struct slice name)
{
    const struct card_ops *cards = game ? game->ops->cards : NULL;

    return cards && (slice_is_caseless(name, cards->hand_tags[WHITE]) ||
                     slice_is_caseless(name, cards->hand_tags[BLACK]));
}

static void gather(struct tag_list *list, const struct reading *reading, unsigned strip,
                   const struct sink *sink)
{
    const struct record *record = reading->record;

    for (size_t i = 0; i < record->tag_count; i++) {
        const struct tag *tag = &record->tags[i];
        struct tag_pair pair = {tag->name, tag->value, tag->whole.data};
        size_t known = 0;

        while (known < KNOWN_TAG_COUNT && !slice_is_caseless(tag->name, known_names[known]))
            known++;
        if (known < KNOWN_TAG_COUNT) {
            report_repeat(&list->known[known], &pair, sink);
            list->known[known] = pair;
        } else if (tag->name.len &&
                   (strip_keeps_tag(strip, tag->name) || is_hand(reading->game, tag->name))) {
            list->others[list->other_count++] = pair;
        }
    }
}

static void spell_roster(struct tag_list *list)
{
    struct date date;

    if (date_parse_exact(list->known[TAG_DATE].value, &date)) {
        date_write_tag(date, &list->date);
        list->known[TAG_DATE].value = buffer_slice(&list->date);
    }
    for (size_t i = 0; i < ROSTER_SIZE; i++)
        if (slice_trim(list->known[i].value).len == 0)
            list->known[i].value = SLICE("?");
}

static struct slice forfeit_spelling(const struct reading *reading)
{
    enum result result = reading->recorded.result;

    return slice_of(
        result_name_forfeited(reading->black_scores_first ? result_reversed(result) : result));
}

/* A spelling that we cannot read stays, and so does one that says more than the score. */
static struct slice spell_result_tag(const struct reading *reading)
{
    struct slice written = record_tag(reading->record, "Result");
    enum result result = reading->recorded.result;
    struct outcome outcome;

    if (!written.len && !reading->game)
        written = reading->record->closing_result;
    if (!reading->game || !result_parse(written, &outcome) || result_is_weighted_draw(written))
        return written.len ? written : SLICE("*");
    return reading->recorded.forfeit ? forfeit_spelling(reading)
                                     : slice_of(export_spell_result(reading, result));
}

/*
 * PDN 3.0 has only scores for results. Other programs learn of a forfeit from Termination, which
 * alone would not tell us that the game was not played.
 */
static void spell_pdn3_result(struct tag_list *list, const struct reading *reading)
{
    struct tag_pair *known = list->known;
    struct slice written = record_tag(reading->record, "Result");
    struct outcome outcome;

    known[TAG_RESULT].value = written;
    if (result_is_weighted_draw(written)) {
        if (!known[TAG_RESULT_FORMAT].value.len)
            known[TAG_RESULT_FORMAT].value =
                slice_of(slice_find(written, "+") ? "Plus draw" : "Delfts");
    } else if (reading->recorded.result != RESULT_NONE || result_parse(written, &outcome)) {
        known[TAG_RESULT].value = slice_of(export_spell_result(reading, reading->recorded.result));
    }
    if (!reading->recorded.forfeit)
        return;
    known[TAG_FORFEIT].value = forfeit_spelling(reading);
    if (!slice_trim(known[TAG_TERMINATION].value).len)
        known[TAG_TERMINATION].value = SLICE("forfeit");
}

static void spell_kind(struct tag_list *list, const struct reading *reading,
                       struct notation notation)
{
    const struct game *game = reading->game;

    if (game->family == FAMILY_DRAUGHTS) {
        buffer_add_string(&list->game_type, game->tag_value);
        if (notation.style == STYLE_NUMERIC && !game->numbered_squares && reading->sound)
            buffer_printf(&list->game_type, ",W,%d,%d,N2,0", game->board_size, game->board_size);
        list->known[TAG_GAME_TYPE].value = buffer_slice(&list->game_type);
    } else if (game->tag_value) {
        list->known[TAG_VARIANT].value = slice_of(game->tag_value);
    }
}

static void spell_setup(struct tag_list *list, const struct reading *reading,
                        const struct export_style *style)
{
    if (!list->known[TAG_FEN].value.len) {
        list->known[TAG_SET_UP].value = (struct slice){0};
        return;
    }
    export_write_fen(&reading->line.start, reading->sound ? style : &(struct export_style){0},
                     &list->fen);
    list->known[TAG_FEN].value = buffer_slice(&list->fen);
    list->known[TAG_SET_UP].value = slice_of(kind_needs_setup_tag(reading->game) ? "1" : NULL);
}

static void spell(struct tag_list *list, const struct reading *reading,
                  const struct export_style *style)
{
    struct notation notation = style->notation;

    spell_roster(list);
    if (style->is_pdn3)
        spell_pdn3_result(list, reading);
    else
        list->known[TAG_RESULT].value = spell_result_tag(reading);
    if (reading->game)
        spell_kind(list, reading, notation);
    if (reading->has_line)
        spell_setup(list, reading, style);
    /* One letter is the king in one language and the rook in another: leave no room to guess. */
    if (reading->sound) {
        bool foreign = reading->game->family == FAMILY_CHESS &&
                       notation.letters != LETTERS_ENGLISH && notation.style != STYLE_UCI;

        list->known[TAG_PIECE_LETTERS].value =
            slice_of(foreign ? letters_name(notation.letters) : NULL);
    }
    for (size_t i = 0; i < KNOWN_TAG_COUNT; i++) {
        list->known[i].name = slice_of(known_names[i]);
        if (i >= ROSTER_SIZE && list->known[i].value.len)
            list->others[list->other_count++] = list->known[i];
    }
}

static int compare_pairs(const void *left, const void *right)
{
    const struct tag_pair *a = left, *b = right;
    int order = memcmp(a->name.data, b->name.data, MIN(a->name.len, b->name.len));

    if (order)
        return order;
    if (a->name.len != b->name.len)
        return a->name.len < b->name.len ? -1 : 1;
    return (a->written_at > b->written_at) - (a->written_at < b->written_at);
}

/* The standard allows letters, digits and the underscore. */
static struct slice standard_name(struct tag_list *list, struct slice name)
{
    buffer_clear(&list->name);
    for (size_t i = 0; i < name.len; i++) {
        char c = name.data[i];

        if (!ascii_is_letter(c) && !ascii_is_digit(c) && (unsigned char)c < 0x80)
            c = '_';
        buffer_add_char(&list->name, c);
    }
    return buffer_slice(&list->name);
}

static void spell_pdn3_names(struct tag_list *list)
{
    const char *next;

    for (size_t i = 0; i < list->other_count; i++) {
        size_t start = list->pdn3_names.len;

        tag_name_write_pdn3(list->others[i].name, &list->pdn3_names);
        list->others[i].name.len = list->pdn3_names.len - start;
    }
    /* The buffer has stopped growing, so its bytes stay where they are. */
    next = buffer_slice(&list->pdn3_names).data;
    for (size_t i = 0; i < list->other_count; i++) {
        list->others[i].name.data = next;
        next += list->others[i].name.len;
    }
}

static bool tag_list_free(struct tag_list *list)
{
    struct buffer *buffers[] = {&list->date, &list->fen, &list->game_type, &list->name,
                                &list->pdn3_names};
    bool ok = true;

    for (size_t i = 0; i < ARRAY_LEN(buffers); i++) {
        ok = ok && !buffers[i]->failed;
        buffer_free(buffers[i]);
    }
    free(list->others);
    return ok;
}

bool export_tags(const struct reading *reading, const struct export_style *rendering,
                 const struct sink *sink,
                 void (*visit)(void *context, struct slice name, struct slice value), void *context)
{
    struct tag_list list = {0};

    list.others = malloc((reading->record->tag_count + KNOWN_TAG_COUNT) * sizeof(*list.others));
    if (!list.others)
        return false;
    gather(&list, reading, rendering->strip, sink);
    if (rendering->is_pdn3)
        spell_pdn3_names(&list);
    spell(&list, reading, rendering);
    qsort(list.others, list.other_count, sizeof(*list.others), compare_pairs);
    for (size_t i = 0; i < ROSTER_SIZE; i++)
        visit(context, list.known[i].name, list.known[i].value);
    for (size_t i = 0; i < list.other_count; i++) {
        const struct tag_pair *pair = &list.others[i];

        if (i + 1 < list.other_count && slice_equal(pair->name, pair[1].name))
            report_repeat(pair, &pair[1], sink);
        else
            visit(context, standard_name(&list, pair->name), pair->value);
    }
    return tag_list_free(&list);
}
