#include "formats/sheet/round_heading.h"

#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/event/round.h"

enum {
    MAX_TITLE_BYTES = 400,
    MAX_WORDS = 64,
};

/* All words here are folded: in lower case, and without accents or the breve of й. */
static const char round_words[] =
    "round|rd|rnd|r|runde|ronde|ronda|rodada|runda|tour|тур|тура|раунд|turno|kolo|fordulo|"
    "kierros|spieltag|rond|tur";
static const char plural_words[] = "rounds|runden|rondes|rondas|rodadas|туры|туров";
static const char after_words[] = "after|nach|apres|despues|tras|apos|после";
static const char direction_words[] = "to|from|until|before|auf|vor|на|до";
static const char number_signs[] = "no|nr|n|number|номер";
static const char ordinal_endings[] = "st|nd|rd|th|e|er|re|ere|eme|a|o|ra|da|ta|te|и|ыи|ои|ии|го";
static const char range_words[] = "to|and|bis|und|et|y|по";

/* From 1 up. A star stands for any ending. */
static const char *const number_words[] = {
    "i|one|first|erste*|premier*|primer*|primeir*|перв*",
    "ii|two|second*|zweite*|deuxieme|segund*|втор*",
    "iii|three|third|dritte*|troisieme|tercer*|terceir*|трет*",
    "iv|four|fourth|vierte|vierten|quatrieme|cuarta|quarta|четверты*|четверто*",
    "v|five|fifth|funfte*|cinquieme|quinta|пяты*|пято*",
    "vi|six|sixth|sechste*|sixieme|sexta|шесто*",
    "vii|seven|seventh|siebte*|septieme|septima|setima|седьмо*",
    "viii|eight|eighth|achte|achten|huitieme|octava|oitava|восьмо*",
    "ix|nine|ninth|neunte*|neuvieme|novena|nona|девят*",
    "x|ten|tenth|zehnte*|dixieme|decima|десят*",
    "xi|eleven|eleventh|elfte*|onzieme|undecima|одиннадцат*",
};

/* A title as runs of letters and runs of digits. */
struct title_words {
    struct {
        struct slice text;
        struct slice gap;   /* the spaces and punctuation before it */
    } items[MAX_WORDS + 2]; /* empty ones follow the last */
    size_t count;
};

static bool is_among(struct slice word, const char *choices)
{
    struct slice rest = slice_of(choices), choice;

    while (slice_split(&rest, '|', &choice)) {
        size_t stem = choice.len - 1;

        if (choice.data[stem] == '*' ? slice_equal(slice_take(word, stem), slice_take(choice, stem))
                                     : slice_equal(word, choice))
            return true;
    }
    return false;
}

static bool is_digit(uint32_t c)
{
    return c >= '0' && c <= '9';
}

/* Of folded text, in which the signs of Latin-1 and those from U+2000 on are punctuation. */
static bool is_letter(uint32_t c)
{
    return (c >= 'a' && c <= 'z') || (c >= 0xc0 && c < 0x2000);
}

static bool is_gap(uint32_t c)
{
    return !is_digit(c) && !is_letter(c);
}

static struct slice take_run(struct slice *text, bool (*belongs)(uint32_t))
{
    const char *start = text->data;

    for (struct slice rest = *text; rest.len && belongs(text_next(&rest));)
        *text = rest;
    return slice_between(start, text->data);
}

static void split_words(struct slice text, struct title_words *words)
{
    while (text.len && words->count < MAX_WORDS) {
        struct slice gap = take_run(&text, is_gap);

        if (text.len == 0)
            break;
        words->items[words->count].gap = gap;
        words->items[words->count++].text =
            take_run(&text, ascii_is_digit(text.data[0]) ? is_digit : is_letter);
    }
}

static int number_in_digits(struct slice word)
{
    int64_t number;

    return slice_to_int(word, 1, EVENT_MAX_ROUNDS, &number) ? (int)number : 0;
}

static int number_of(struct slice word)
{
    for (size_t i = 0; i < ARRAY_LEN(number_words); i++) {
        if (is_among(word, number_words[i]))
            return (int)i + 1;
    }
    return number_in_digits(word);
}

/* Whether the number at `at` is only the start of "1-3", "1.2", "1 and 2" or a date. */
static bool number_goes_on(const struct title_words *words, size_t at)
{
    struct slice gap = words->items[at + 1].gap, next = words->items[at + 1].text;

    if (is_among(next, range_words))
        return number_in_digits(words->items[at + 2].text);
    if (!number_in_digits(next) || slice_is(gap, "/"))
        return false;
    if (!slice_find(gap, " "))
        return true;
    return slice_trim(gap).len && at + 2 == words->count;
}

/* "Round 3" and "Тур № 3". Leaves *at on the number. */
static int number_after(const struct title_words *words, size_t *at)
{
    size_t next = *at + 1 + is_among(words->items[*at + 1].text, number_signs);
    struct slice gap = slice_trim(words->items[next].gap), word = words->items[next].text;
    int number = words->items[*at].text.len > 2 ? number_of(word) : number_in_digits(word);

    if (!number || slice_find(gap, ",") || slice_find(gap, "(") || number_goes_on(words, next))
        return 0;
    *at = next;
    return number;
}

/* "3rd round", "3. Runde" and "3 тур", but not "5-round Swiss" or "9 round open". */
static int number_before(const struct title_words *words, size_t at)
{
    struct slice word = words->items[at].text, gap = words->items[at].gap;

    if (at == 0 || slice_is(word, "r") || slice_find(gap, "-") || slice_find(gap, ","))
        return 0;

    size_t first = at - 1;
    bool has_ending = first > 0 && is_among(words->items[first].text, ordinal_endings);
    first -= has_ending;

    struct slice number = words->items[first].text, before = words->items[first].gap;
    bool is_count = slice_is(word, "round") && !has_ending && !slice_find(gap, ".") &&
                    (number_in_digits(number) || number_of(number) > 3) &&
                    !slice_ends(number, "th") && words->count > 2;
    bool ends_date = first > 0 && before.len && !slice_find(before, " ") &&
                     ascii_is_digit(words->items[first - 1].text.data[0]);
    return is_count || ends_date ? 0 : number_of(number);
}

static struct date day_after(const struct title_words *words, size_t at)
{
    struct date day = {0};

    for (size_t i = at + 1; i + 2 < words->count; i++) {
        struct slice text =
            slice_between(words->items[i].text.data, slice_end(words->items[i + 2].text));

        if (ascii_is_digit(text.data[0]) && !slice_find(text, " ") && date_parse_day(text, &day))
            break;
    }
    return day;
}

static bool is_round_word(const struct title_words *words, size_t at)
{
    struct slice word = words->items[at].text;
    bool is_ending = slice_is(word, "rd") && at > 0 && words->items[at].gap.len == 0;

    return is_among(word, round_words) && !is_ending &&
           !slice_is(words->items[at + 1].text, "robin");
}

static struct round_heading read_words(const struct title_words *words)
{
    const struct round_heading unclear = {.speaks_of_round = true};
    struct round_heading heading = {0};
    bool is_after = false;

    for (size_t i = 0; i < words->count; i++) {
        struct slice word = words->items[i].text;
        size_t last = i;

        is_after |= is_among(word, after_words);
        heading.speaks_of_round |= is_among(word, plural_words);
        if (!is_round_word(words, i))
            continue;

        /* In "3. Runde 14 Uhr" and "3 тур 8 августа" the first number is the round. */
        bool leads = i <= 2 && number_in_digits(words->items[0].text);
        int round = leads ? number_before(words, i) : 0;
        round = round ? round : number_after(words, &last);
        round = round ? round : number_before(words, i);

        /* "Moved to round 5" is a remark. */
        bool is_remark = i > 0 && is_among(words->items[i - 1].text, direction_words);
        if (round && (is_after || is_remark || (heading.round && heading.round != round)))
            return unclear;
        heading.speaks_of_round |= round || word.len > 2;
        if (round)
            heading = (struct round_heading){true, round, word.len == 1, day_after(words, last)};
    }
    return heading;
}

struct round_heading round_heading_read(struct slice text)
{
    struct title_words words = {0};
    struct buffer folded = {0};

    text_add_folded(&folded, text_clip(text, MAX_TITLE_BYTES));
    split_words(buffer_slice(&folded), &words);

    struct round_heading heading = read_words(&words);
    buffer_free(&folded);
    return heading;
}

int round_in_file_name(struct slice path)
{
    struct slice name = path;

    while (slice_split(&path, '/', &name))
        continue;
    return round_heading_read(name).round;
}
