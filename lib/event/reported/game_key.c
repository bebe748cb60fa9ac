#include "lib/event/reported/game_key.h"

#include "lib/base/array.h"
#include "lib/base/date.h"
#include "lib/base/random.h"
#include "lib/clock/time.h"
#include "lib/event/match_rules.h"
#include "lib/players/name.h"

enum {
    DIGIT_BITS = 6,
    TEXT_HASH_BITS = 45,
    MAX_TIME_BYTES = 48,
};

enum key_part {
    PART_UNSOUND = 'x',
    PART_START = 's',
    PART_LINE = 'h',
    PART_MOVES = 'm',
    PART_UNREAD = 'u',
    PART_MATCH = 'q',
    PART_MATCH_GAME = 'g',
    PART_STAGE = 't',
    PART_FIRST_STAMP = 'A',
};

/* The low bits of a stamp say what the rest of it is. */
enum stamp_form {
    FORM_TEXT = 1, /* a hash */
    FORM_ADDRESS,  /* a hash of the host, below one of the path */
    FORM_MINUTES,  /* these three are in milliseconds, and were given so exactly */
    FORM_SECONDS,
    FORM_MILLISECONDS,
    FORM_BITS = 3,
    HOST_BITS = 15,
};

/* The first part of every key. */
static const char *const kind_words[] = {
    [KIND_EVIDENCE_NONE] = "k",
    [KIND_EVIDENCE_ASSUMED] = "ka",
    [KIND_EVIDENCE_GUESSED] = "kg",
    [KIND_EVIDENCE_NAMED] = "kn",
};

static uint64_t low_bits(uint64_t value, int count)
{
    return value & ((UINT64_C(1) << count) - 1);
}

static uint64_t stamp_of(enum stamp_form form, uint64_t value)
{
    return value << FORM_BITS | form;
}

static uint64_t text_stamp(struct slice text)
{
    return stamp_of(FORM_TEXT, low_bits(slice_hash(text), TEXT_HASH_BITS));
}

static uint64_t address_stamp(struct slice text)
{
    const char *scheme_end = slice_find(text, "://");
    struct slice host;

    if (!scheme_end)
        return 0;
    text = slice_between(scheme_end + strlen("://"), slice_end(text));
    text.len -= slice_ends(text, "/");
    slice_skip(&text, "www.");
    slice_split(&text, '/', &host);
    return stamp_of(FORM_ADDRESS, low_bits(slice_hash(text), 42) << HOST_BITS |
                                      low_bits(slice_hash(host), HOST_BITS));
}

/* Match managers put a space before the zone: "2026-10-01T10:00:00 +0000". */
static bool read_instant(struct slice text, int64_t *out_ms)
{
    char joined[MAX_TIME_BYTES];
    size_t len = 0;

    if (text.len > sizeof(joined))
        return false;
    for (size_t i = 0; i < text.len; i++)
        if (text.data[i] != ' ' || i + 1 == text.len || ascii_is_digit(text.data[i + 1]))
            joined[len++] = text.data[i];
    return instant_parse((struct slice){joined, len}, out_ms);
}

static uint64_t time_stamp(struct slice text)
{
    struct clock_display shown;
    int64_t ms;

    if (!clock_display_parse(text, &shown) || shown.fields < 2) {
        if (!read_instant(text, &ms))
            return text_stamp(text);
        return stamp_of(ms % SECOND_MS ? FORM_MILLISECONDS : FORM_SECONDS, (uint64_t)ms);
    }
    if (shown.fields == 2)
        return stamp_of(FORM_MINUTES, (uint64_t)shown.ms * 60);
    return stamp_of(shown.precision_ms < SECOND_MS ? FORM_MILLISECONDS : FORM_SECONDS,
                    (uint64_t)shown.ms);
}

static bool is_digit_pair(struct slice text, int64_t most, int64_t *out)
{
    return text.len == 2 && slice_to_int(text, 0, most, out);
}

/* A time of day without colons: "9.30", "09.30.15" or "9h30". Else 0. */
static uint64_t dotted_time_stamp(struct slice text)
{
    int64_t hours, minutes, seconds;

    if (!slice_to_int(slice_run(&text, ascii_is_digit, true), 0, 23, &hours) ||
        (!slice_skip(&text, ".") && !slice_skip(&text, "h")) ||
        !is_digit_pair(slice_run(&text, ascii_is_digit, true), 59, &minutes))
        return 0;

    int64_t ms = hours * HOUR_MS + minutes * MINUTE_MS;
    if (text.len == 0)
        return stamp_of(FORM_MINUTES, (uint64_t)ms);
    if (!slice_skip(&text, ".") || !is_digit_pair(text, 59, &seconds))
        return 0;
    return stamp_of(FORM_SECONDS, (uint64_t)(ms + seconds * SECOND_MS));
}

static uint64_t day_stamp(struct slice text)
{
    struct date date;

    return date_parse_day(text, &date) ? stamp_of(FORM_TEXT, (uint64_t)date_days_since_1970(date))
                                       : 0;
}

/* The three numbers of a date in which day and month cannot be told apart; else 0. */
static uint64_t date_text_stamp(struct slice text)
{
    struct date date;
    uint64_t hash = 0;
    size_t count = 0;
    int64_t number;

    if (date_parse_exact(text, &date) || date_parse_day(text, &date))
        return 0;
    while (text.len) {
        slice_run(&text, ascii_is_digit, false);
        if (slice_to_int(slice_run(&text, ascii_is_digit, true), 1, INT32_MAX, &number)) {
            hash = random_mix(hash + (uint64_t)number);
            count++;
        }
    }
    return count < 3 ? 0 : stamp_of(FORM_TEXT, low_bits(hash, TEXT_HASH_BITS));
}

uint64_t game_stamp_parse(enum game_stamp stamp, struct slice text)
{
    if (!text.len)
        return 0;
    text = name_trim(text);
    if (name_is_unknown(text) || text.data[0] == '?')
        return 0;
    if (stamp == STAMP_UTC_DATE)
        return day_stamp(text);
    if (stamp == STAMP_DATE_TEXT)
        return date_text_stamp(text);
    if (stamp <= STAMP_SHEET_TIME)
        return slice_find(text, ":") ? time_stamp(text) : dotted_time_stamp(text);

    uint64_t address = address_stamp(text);
    return address || stamp == STAMP_SITE_URL ? address : text_stamp(text);
}

bool game_stamp_is_time(uint64_t stamp)
{
    uint64_t form = low_bits(stamp, FORM_BITS);

    return stamp && (form == FORM_MINUTES || form == FORM_SECONDS || form == FORM_MILLISECONDS);
}

bool game_stamps_differ(uint64_t a, uint64_t b)
{
    if (a == b || !a || !b)
        return false;

    uint64_t first = low_bits(a, FORM_BITS), second = low_bits(b, FORM_BITS);
    a >>= FORM_BITS;
    b >>= FORM_BITS;
    /* Two servers that show one game each give it an address of their own. */
    if (first == FORM_ADDRESS && second == FORM_ADDRESS)
        return low_bits(a, HOST_BITS) == low_bits(b, HOST_BITS);
    if (MIN(first, second) == FORM_MINUTES)
        return a / MINUTE_MS != b / MINUTE_MS;
    return MIN(first, second) != FORM_SECONDS || a / SECOND_MS != b / SECOND_MS;
}

static void write_part(int letter, struct slice text, struct buffer *out)
{
    buffer_add_char(out, '.');
    buffer_add_char(out, (char)letter);
    buffer_add(out, text);
}

/* The lowest digit comes first. */
static void write_number(int letter, uint64_t number, struct buffer *out)
{
    if (number)
        write_part(letter, (struct slice){0}, out);
    for (; number; number >>= DIGIT_BITS)
        buffer_add_char(out, game_key_digit(number));
}

void game_key_write(const struct game_key *key, struct buffer *out)
{
    buffer_add_string(out, kind_words[key->kind]);
    if (key->unsound)
        write_part(PART_UNSOUND, (struct slice){0}, out);
    for (int i = 0; i < STAMP_COUNT; i++)
        write_number(PART_FIRST_STAMP + i, key->stamps[i], out);
    write_number(PART_MATCH, key->match, out);
    write_number(PART_MATCH_GAME, (uint64_t)key->match_game, out);
    write_number(PART_STAGE, (uint64_t)key->stage, out);
    write_number(PART_START, key->start_hash, out);
    write_number(PART_LINE, key->line_hash, out);
    if (key->moves.len)
        write_part(PART_MOVES, key->moves, out);
    if (key->unread.len)
        write_part(PART_UNREAD, key->unread, out);
}

static uint64_t read_number(struct slice text)
{
    const char *digits = GAME_KEY_DIGITS;
    uint64_t number = 0;

    while (text.len) {
        const char *digit = memchr(digits, text.data[--text.len], 1U << DIGIT_BITS);

        if (!digit)
            return 0;
        number = number << DIGIT_BITS | (uint64_t)(digit - digits);
    }
    return number;
}

static void read_part(struct game_key *key, char letter, struct slice text)
{
    if (letter == PART_UNSOUND)
        key->unsound = true;
    else if (letter == PART_START)
        key->start_hash = (uint32_t)read_number(text);
    else if (letter == PART_LINE)
        key->line_hash = (uint32_t)read_number(text);
    else if (letter == PART_MATCH)
        key->match = read_number(text);
    else if (letter == PART_MATCH_GAME)
        key->match_game = (int)MIN(read_number(text), (uint64_t)GAME_KEY_MAX_MATCH_GAME);
    else if (letter == PART_STAGE)
        key->stage = (int)MIN(read_number(text), (uint64_t)STAGE_KIND_COUNT);
    else if (letter == PART_MOVES)
        key->moves = text;
    else if (letter == PART_UNREAD)
        key->unread = text;
    else if (letter >= PART_FIRST_STAMP && letter < PART_FIRST_STAMP + STAMP_COUNT)
        key->stamps[letter - PART_FIRST_STAMP] = read_number(text);
}

struct game_key game_key_parse(struct slice text)
{
    struct game_key key = {0};
    struct slice part = {0};
    size_t kind = 0;

    slice_split(&text, '.', &part);
    while (kind < ARRAY_LEN(kind_words) && !slice_is(part, kind_words[kind]))
        kind++;
    if (kind == ARRAY_LEN(kind_words))
        return key;
    key.kind = (enum kind_evidence)kind;
    while (slice_split(&text, '.', &part))
        if (part.len)
            read_part(&key, part.data[0], slice_drop(part, 1));
    return key;
}

bool game_key_names_match(struct slice text)
{
    return slice_find(text, (const char[]){'.', PART_MATCH, '\0'}) != NULL;
}

int game_key_stage(struct slice text)
{
    return slice_find(text, (const char[]){'.', PART_STAGE, '\0'}) ? game_key_parse(text).stage : 0;
}

int game_key_stage_named(struct slice text)
{
    enum stage_kind kind = text.len ? stage_kind_named(text) : STAGE_KIND_COUNT;

    return kind == STAGE_KIND_COUNT ? 0 : (int)kind + 1;
}
