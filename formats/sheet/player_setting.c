#include "formats/sheet/player_setting.h"

#include "formats/sheet/header.h"
#include "formats/sheet/list_cells.h"
#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/event/player_details.h"
#include "lib/event_edit/listed_details.h"
#include "lib/players/name.h"
#include "lib/players/player_field.h"

MESSAGE(MSG_SETTING_BAD, "{key}: '{value}' is not {expected}");
MESSAGE(MSG_SETTING_NAME, "a name");
MESSAGE(MSG_SETTING_RATING, "a rating, such as 1850; leave it empty for none");
MESSAGE(MSG_SETTING_ID, "a FIDE id, which has only digits; national-id takes others");
MESSAGE(MSG_SETTING_TITLE, "a title, such as GM, IM or WFM");
MESSAGE(MSG_SETTING_FEDERATION, "a federation's code, such as NOR");
MESSAGE(MSG_SETTING_SEX, "m or w");
MESSAGE(MSG_SETTING_BORN, "a year, or a day such as 2012-03-04");
MESSAGE(MSG_SETTING_K_FACTOR, "a K factor, such as 20");
MESSAGE(MSG_SETTING_TEXT, "text in UTF-8, of a few words");

enum {
    MAX_VALUE_BYTES = 200,
    FEDERATION_LETTERS = 3,
    FIRST_BIRTH_YEAR = 1850,
    HIGHEST_RATING = 4000,
};

enum player_detail {
    DETAIL_NAME,
    DETAIL_RATING,
    DETAIL_NATIONAL_RATING,
    DETAIL_ID,
    DETAIL_NATIONAL_ID,
    DETAIL_TITLE,
    DETAIL_FEDERATION,
    DETAIL_SEX,
    DETAIL_BORN,
    DETAIL_CLUB,
    DETAIL_K_FACTOR,
    DETAIL_FIELD,
};

static const struct {
    const char *key, *other_keys;
    const struct message_code *expected;
} details[] = {
    [DETAIL_NAME] = {"name", "full name", MSG_SETTING_NAME},
    [DETAIL_RATING] = {"rating", "elo|rtg|fide rating", MSG_SETTING_RATING},
    [DETAIL_NATIONAL_RATING] = {"national-rating", "national|dwz", MSG_SETTING_RATING},
    [DETAIL_ID] = {"id", "fide id|fide|fmjd id", MSG_SETTING_ID},
    [DETAIL_NATIONAL_ID] = {"national-id", "national id", MSG_SETTING_TEXT},
    [DETAIL_TITLE] = {"title", "fide title", MSG_SETTING_TITLE},
    [DETAIL_FEDERATION] = {"federation", "fed|country", MSG_SETTING_FEDERATION},
    [DETAIL_SEX] = {"sex", "gender", MSG_SETTING_SEX},
    [DETAIL_BORN] = {"born", "birth|birthday|birth year|birth date|year|dob", MSG_SETTING_BORN},
    [DETAIL_CLUB] = {"club", "team|school", MSG_SETTING_TEXT},
    [DETAIL_K_FACTOR] = {"k", "k factor", MSG_SETTING_K_FACTOR},
    [DETAIL_FIELD] = {"", "", MSG_SETTING_TEXT},
};

static enum player_detail detail_of(struct slice key)
{
    enum player_detail detail = 0;

    while (detail < DETAIL_FIELD && !heading_is_one_of(key, details[detail].key) &&
           !heading_is_one_of(key, details[detail].other_keys))
        detail++;
    return detail;
}

/* A sheet with both a club and a school has kept the second as a field. */
static enum player_detail detail_for(const struct player *player, struct slice key)
{
    return player_has_field(player, key) ? DETAIL_FIELD : detail_of(key);
}

bool player_setting_is_detail(struct slice key)
{
    return detail_of(key) != DETAIL_FIELD;
}

const char *player_setting_nearest(struct slice key)
{
    struct nearest_word nearest = {key};

    for (enum player_detail detail = 0; detail < DETAIL_K_FACTOR; detail++)
        nearest_offer(&nearest, details[detail].key);
    return nearest.name;
}

/* With single spaces between its words. */
static const char *keep_text(struct event *event, struct slice text, bool in_capitals)
{
    struct buffer words = {0};

    for (struct slice word; slice_word(&text, &word);) {
        if (words.len)
            buffer_add_char(&words, ' ');
        text_add_printable(&words, word);
    }
    for (size_t i = 0; in_capitals && i < words.len; i++)
        words.data[i] = ascii_upper(words.data[i]);

    const char *kept = event_text(event, buffer_string(&words), words.len);
    event->failed |= words.failed;
    buffer_free(&words);
    return kept;
}

static bool has_only(struct slice text, bool (*is_kind)(char))
{
    slice_run(&text, is_kind, true);
    return text.len == 0;
}

static bool set_rating(struct slice value, int *out)
{
    int rating;

    if (cell_is_formula_error(value) || !cell_to_rating(value, &rating) || rating > HIGHEST_RATING)
        return false;
    *out = rating;
    return true;
}

static bool set_born(struct event *event, struct player *player, struct slice value)
{
    struct date day;

    if (value.len && (!date_parse(value, &day) || date_is_ambiguous(value, DATE_ORDER_UNKNOWN) ||
                      !date_is_in_calendar(day) || day.year < FIRST_BIRTH_YEAR))
        return false;
    player->born = keep_text(event, value, false);
    player_details_respell_birth(event, player);
    return true;
}

static bool set_if(bool is_valid, const char **detail, const char *text)
{
    if (is_valid)
        *detail = text;
    return is_valid;
}

static bool set_detail(struct event *event, struct player *player, enum player_detail detail,
                       struct slice value)
{
    const char *text =
        keep_text(event, value, detail == DETAIL_TITLE || detail == DETAIL_FEDERATION);
    int64_t number = 0;

    switch (detail) {
    case DETAIL_NAME:
        return set_if(!name_is_unknown(value) && name_has_letter(value), &player->name, text);
    case DETAIL_RATING:
        return set_rating(value, &player->rating);
    case DETAIL_NATIONAL_RATING:
        return set_rating(value, &player->national_rating);
    case DETAIL_ID:
        return set_if(has_only(value, ascii_is_digit), &player->id, text + strspn(text, "0"));
    case DETAIL_NATIONAL_ID:
        return set_if(true, &player->national_id, value.len ? text : NULL);
    case DETAIL_TITLE:
        return set_if(!value.len || cell_title_kind(value) == TITLE_KIND_CHESS, &player->title,
                      text);
    case DETAIL_FEDERATION:
        return set_if(!value.len ||
                          (value.len == FEDERATION_LETTERS && has_only(value, ascii_is_letter)),
                      &player->federation, text);
    case DETAIL_SEX:
        if (value.len && !cell_to_sex(value, SEX_LETTERS_USUAL))
            return false;
        player->sex = (char)(value.len ? cell_to_sex(value, SEX_LETTERS_USUAL) : 0);
        return true;
    case DETAIL_BORN:
        return set_born(event, player, value);
    case DETAIL_K_FACTOR:
        if (value.len && !slice_to_int(value, 0, EVENT_MAX_K_FACTOR, &number))
            return false;
        player->k_factor = (int)number;
        return true;
    default:
        return set_if(true, &player->club, text);
    }
}

bool player_setting_apply(struct event *event, struct player *player, struct player_setting setting,
                          struct finding *why)
{
    enum player_detail detail = detail_for(player, setting.key);
    struct slice value = name_trim(setting.value);
    int rating = player->rating, national_rating = player->national_rating;

    if (value.len > MAX_VALUE_BYTES || !text_is_utf8(value))
        return finding_set(why, FINDING_USAGE, MSG_SETTING_BAD, setting.key,
                           text_clip(value, MAX_VALUE_BYTES), MSG_SETTING_TEXT);
    if (detail == DETAIL_FIELD)
        player_details_set_field(event, player, setting.key, value);
    else if (!set_detail(event, player, detail, value))
        return finding_set(why, FINDING_USAGE, MSG_SETTING_BAD, setting.key, value,
                           details[detail].expected);

    if (player->rating != rating)
        player_details_set_field(event, player, SLICE(RATING_SOURCE_FIELD), SLICE(""));
    if (player->national_rating != national_rating)
        player_details_set_field(event, player, SLICE(NATIONAL_RATING_SOURCE_FIELD), SLICE(""));
    return true;
}

void player_setting_add_value(const struct player *player, struct slice key, struct buffer *out)
{
    const char *const texts[DETAIL_FIELD] = {
        [DETAIL_NAME] = player->name,   [DETAIL_ID] = player->id,
        [DETAIL_TITLE] = player->title, [DETAIL_NATIONAL_ID] = player->national_id,
        [DETAIL_BORN] = player->born,   [DETAIL_FEDERATION] = player->federation,
        [DETAIL_CLUB] = player->club};
    const int numbers[DETAIL_FIELD] = {[DETAIL_RATING] = player->rating,
                                       [DETAIL_NATIONAL_RATING] = player->national_rating,
                                       [DETAIL_K_FACTOR] = player->k_factor};
    enum player_detail detail = detail_for(player, key);

    if (detail == DETAIL_FIELD || detail == DETAIL_SEX)
        buffer_add(out, player_column(player, detail == DETAIL_SEX ? SLICE("sex") : key));
    else if (numbers[detail])
        buffer_add_int(out, numbers[detail]);
    else
        buffer_add(out, slice_of(texts[detail]));
}
