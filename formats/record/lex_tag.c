/* Tags: as the standard writes them, and as people do. */
#include "formats/record/lexer.h"

#include "lib/base/array.h"
#include "lib/base/bits.h"

/* Typed or typeset in place of the straight quote. The last two are a code page's. */
static const char *const quotes[] = {"\"", "“", "”", "„", "«", "»", "'", "\x93", "\x94"};

static size_t quote_length(const char *text)
{
    for (size_t i = 0; i < ARRAY_LEN(quotes); i++)
        if (text_starts(text, quotes[i]))
            return strlen(quotes[i]);
    return 0;
}

static struct slice name_after(const char *bracket)
{
    const char *name = skip_white_space(bracket + 1 + (bracket[1] == '['));
    size_t len = 0;

    if (!ascii_is_letter(*name) && (unsigned char)*name < 0x80)
        return (struct slice){name, 0};
    while (len < MAX_TAG_NAME_BYTES && (unsigned char)name[len] > ' ' &&
           !strchr("[]{}()", name[len]) && !quote_length(name + len))
        len++;
    return (struct slice){name, len};
}

static bool is_usual_name(struct slice name)
{
    static const char *const names[] = {"Event",    "Site",     "Date",     "Round",      "White",
                                        "Black",    "Result",   "FEN",      "SetUp",      "Variant",
                                        "GameType", "WhiteElo", "BlackElo", "TimeControl"};

    for (size_t i = 0; i < ARRAY_LEN(names); i++)
        if (slice_is_caseless(name, names[i]))
            return true;
    return false;
}

bool lex_starts_tag(const char *at, const char *end)
{
    if (*at != '[')
        return false;

    const char *letters_end = at + 1;
    while (ascii_is_letter(*letters_end))
        letters_end++;
    if (letters_end > at + 1 && letters_end - at < MAX_TAG_NAME_BYTES && letters_end[0] == ' ' &&
        letters_end[1] == '"')
        return true;

    struct slice name = name_after(at);
    const char *value = skip_white_space(slice_end(name));
    if (name.len == 0 || *value == '"')
        return name.len > 0;
    if (!is_usual_name(name))
        return false;

    /* "[White resigns]" among the moves has no line to itself. */
    const char *close = value;
    while (close < end && close - value < MAX_TAG_NAME_BYTES && !ascii_is_line_end(*close) &&
           *close != ']')
        close++;
    if (*close != ']')
        return false;
    close = skip_spaces(close + 1);
    return quote_length(value) || (ascii_is_line_end(*close) && *value != ']');
}

bool lex_may_become_tag(const char *at, const char *end)
{
    return *at == '[' && skip_white_space(slice_end(name_after(at))) >= end;
}

/* `[Name "value"]` with no escapes, within one window. */
static bool read_plain(const struct lexer *lx, const char *at, struct tag *out)
{
    struct tag_window w = lx->bytes->tag(at);
    int name_end = bits_first((~w.letters & ~UINT64_C(1)) | bit(WINDOW_BYTES - 3));
    uint64_t stops = w.stops >> name_end >> 2;

    if (name_end == 1 || at[name_end] != ' ' || at[name_end + 1] != '"' || !stops)
        return false;

    const char *value = at + name_end + 2;
    const char *close = value + bits_first(stops);
    *out = (struct tag){
        {at + 1, (size_t)name_end - 1}, slice_between(value, close), slice_between(at, close + 2)};
    return close[0] == '"' && close[1] == ']';
}

static bool is_escape(const char *text)
{
    return text[0] == '\\' && (text[1] == '"' || text[1] == '\\');
}

/* The quote that the standard's reading ends the value with; NULL if no bracket follows it. */
static const char *strict_close(const char *value, const char *end)
{
    while (value < end && *value != '"' && !ascii_is_line_end(*value))
        value += is_escape(value) ? 2 : 1;
    return *value == '"' && *skip_white_space(value + 1) == ']' ? value : NULL;
}

/* The bracket that ends the line or comes before another tag; else the last after a quote. */
static const char *loose_bracket(const char *value, const char *end)
{
    const char *last = NULL;

    for (const char *p = value; p < end && !ascii_is_line_end(*p) && !lex_starts_event(p); p++) {
        if (*p != ']')
            continue;

        const char *next = skip_spaces(p + 1);
        if (next >= end || ascii_is_line_end(*next) || lex_starts_tag(next, end))
            return p;
        if (p[-1] == '"')
            last = p;
    }
    return last;
}

static const char *line_end_or_event(const char *at, const char *end)
{
    while (at < end && !ascii_is_line_end(*at) && !lex_starts_event(at))
        at++;
    return at;
}

/* Mail and editors fold a long value. Returns the bracket on the next line, or NULL. */
static const char *folded_bracket(const char *line_end, const char *end)
{
    const char *next = line_end + (line_end[0] == '\r' && line_end[1] == '\n') + (line_end < end);
    const char *stop = next + strcspn(next, "\"[\r\n");

    return stop[0] == '"' && stop[1] == ']' ? stop + 1 : NULL;
}

static struct slice without_last_quote(struct slice value)
{
    while (value.len && ascii_is_space(value.data[value.len - 1]))
        value.len--;
    for (size_t i = 0; i < ARRAY_LEN(quotes); i++) {
        bool is_inside_character = quotes[i][1] == '\0' && (unsigned char)quotes[i][0] > 0x7f &&
                                   value.len > 1 && (unsigned char)value.data[value.len - 2] > 0x7f;

        if (slice_ends(value, quotes[i]) && !is_inside_character)
            return slice_take(value, value.len - strlen(quotes[i]));
    }
    return value;
}

static struct slice unescaped(struct lexer *lx, struct slice value)
{
    if (!slice_find(value, "\\") && !slice_find(value, "\n") && !slice_find(value, "\r"))
        return value;

    char *copy = arena_take(&lx->texts, value.len);
    size_t len = 0;
    if (!copy) {
        lexer_out_of_memory(lx);
        return value;
    }
    for (size_t i = 0; i < value.len; i++) {
        bool is_pair = is_escape(value.data + i) || text_starts(value.data + i, "\r\n");

        i += is_pair && i + 1 < value.len;
        copy[len++] = (char)(ascii_is_line_end(value.data[i]) ? ' ' : value.data[i]);
    }
    return (struct slice){copy, len};
}

bool lex_tag(struct lexer *lx, const char *at, struct tag *out, bool *is_loose)
{
    *is_loose = false;
    if (read_plain(lx, at, out))
        return true;
    if (!lex_starts_tag(at, lx->end))
        return false;
    out->name = name_after(at);

    const char *quote = skip_white_space(slice_end(out->name));
    const char *value = quote + quote_length(quote);
    const char *close = *quote == '"' ? strict_close(value, lx->end) : NULL;
    if (close) {
        *is_loose = at[1] == '[';
        out->value = unescaped(lx, slice_between(value, close));
        out->whole = slice_between(at, skip_white_space(close + 1) + 1);
        return true;
    }

    const char *bracket = loose_bracket(value, lx->end);
    close = bracket ? bracket : line_end_or_event(value, lx->end);
    if (!bracket && !lex_starts_event(close) && (bracket = folded_bracket(close, lx->end)))
        close = bracket;
    *is_loose = true;
    out->value = unescaped(lx, without_last_quote(slice_between(value, close)));
    out->whole = slice_between(at, bracket ? bracket + 1 : close);
    return true;
}

/* The standard name of a tag that is named in another language, or NULL. */
static const char *standard_name(struct slice name)
{
    static const struct {
        const char *standard, *others;
    } names[] = {
        {"White", "Bianco|Белые|белые|БЕЛЫЕ|Білі|Weiss|Weiß|Wit|Blancs|Blancas"},
        {"Black",
         "Nero|Чёрные|чёрные|ЧЁРНЫЕ|Черные|черные|ЧЕРНЫЕ|Чорні|Schwarz|Zwart|Noirs|Negras"},
        {"Result", "Risultato|Результат|результат|РЕЗУЛЬТАТ|Ergebnis|Uitslag|Résultat|Resultado"},
        {"Event", "Evento|Турнир|турнир|ТУРНИР|Событие|Соревнование|Мероприятие|Турнір|Turnier|"
                  "Toernooi|Tournoi|Torneo"},
        {"Site", "Luogo|Место|место|МЕСТО|Город|Місце|Ort|Plaats|Lieu|Lugar"},
        {"Date", "Data|Дата|дата|ДАТА|Datum|Fecha"},
        {"Round", "Turno|Тур|тур|ТУР|Раунд|Runde|Ronde|Ronda"},
    };
    char text[2 * sizeof("Соревнование")] = "";

    if (name.len == 0 || name.len >= sizeof(text))
        return NULL;
    memcpy(text, name.data, name.len);
    for (size_t i = 0; i < ARRAY_LEN(names); i++)
        for (struct slice rest = slice_of(names[i].others), other; slice_split(&rest, '|', &other);)
            if (slice_is_caseless(other, text))
                return names[i].standard;
    return NULL;
}

static bool names_white_otherwise(const struct record *record)
{
    for (size_t i = 0; i < record->tag_count; i++)
        if (slice_is(slice_of(standard_name(record->tags[i].name)), "White"))
            return true;
    return false;
}

void lex_translate_tags(struct lexer *lx)
{
    struct record record = lexer_record(lx);

    if (!names_white_otherwise(&record))
        return;
    for (size_t i = record.tag_count; i--;) {
        struct slice name = slice_of(standard_name(record.tags[i].name));

        record = lexer_record(lx);
        if (!name.len || record_find_tag(&record, name))
            continue;

        unsigned hash = tag_name_hash(name);
        lx->tags[lx->first_tag + i].name = name;
        lx->record.tag_names[hash / 64] |= bit((int)hash);
    }
}
