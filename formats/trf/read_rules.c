/* The records that say how an event is paired and scored. */
#include "formats/trf/layout.h"
#include "formats/trf/reader.h"

MESSAGE(MSG_TRF_BYE_BUT_PAIRED, "player {number} has a bye here, but was paired in round {round}");
MESSAGE(MSG_TRF_THE_ROUND_COUNT, "the number of rounds");
MESSAGE(MSG_TRF_THE_VIRTUAL_POINTS, "the virtual points");
MESSAGE(MSG_TRF_A_POINT_VALUE, "a point value");
MESSAGE(MSG_TRF_BAD_XXC, "expected white1, black1 or rank");
MESSAGE(MSG_TRF_BAD_INITIAL_COLOUR, "expected W or B");
MESSAGE(MSG_TRF_BAD_POINT_LETTER, "expected one of W, D, L, A, P and X, and its points");
MESSAGE(MSG_TRF_POINT_VALUE_MISSING, "the point value is missing");
MESSAGE(MSG_TRF_BAD_POINT_KEY, "expected a key and its points, such as W=3 or PAB=1");
MESSAGE(MSG_TRF_BAD_BYE_KIND, "the kind of bye must be F, H or Z");
MESSAGE(MSG_TRF_REVERSED_RANGE, "a range ends before it starts");
MESSAGE(MSG_TRF_BAD_ADJUSTMENT, "expected one of W D L F H Z + -, or a blank");

static bool is_javafo_record(const struct trf_line *line)
{
    return slice_starts(line->text, "XX");
}

void trf_read_rounds(struct trf_reader *r, struct trf_line *line)
{
    int rounds =
        line_number(line, line_field(line, 4, LINE_END), EVENT_MAX_ROUNDS, MSG_TRF_THE_ROUND_COUNT);

    r->source->javafo_records |= is_javafo_record(line);
    if (rounds) {
        r->event->planned_rounds = rounds;
        r->planned_rounds_line = line->number;
    }
}

void trf_read_start(struct trf_reader *r, struct trf_line *line)
{
    struct slice words = line_from(line, 4), word;

    r->source->javafo_records |= is_javafo_record(line);
    while (slice_word(&words, &word)) {
        if (slice_is_caseless(word, "W") || slice_is_caseless(word, "white1"))
            r->event->initial_seat = SEAT_WHITE;
        else if (slice_is_caseless(word, "B") || slice_is_caseless(word, "black1"))
            r->event->initial_seat = SEAT_BLACK;
        else if (slice_is_caseless(word, "rank"))
            r->event->ranked_as_listed = true;
        else
            line_fail(line, word.data,
                      is_javafo_record(line) ? MSG_TRF_BAD_XXC : MSG_TRF_BAD_INITIAL_COLOUR);
    }
}

static void set_win(struct point_system *p, event_points value)
{
    p->win = p->black_win = p->forfeit_win = p->full_bye = value;
}

static void set_draw(struct point_system *p, event_points value)
{
    if (p->pending == p->draw)
        p->pending = value;
    p->draw = p->black_draw = p->half_bye = value;
}

/* The letters of the 162 record, and of bbpPairings' own. False for any other. */
static bool set_value(struct trf_reader *r, char letter, event_points value)
{
    struct point_system *p = &r->event->points;

    switch (letter) {
    case 'W':
        set_win(p, value);
        if (!r->bye_value_given)
            p->pairing_bye = value;
        break;
    case 'D':
        set_draw(p, value);
        break;
    case 'L':
        p->loss = p->black_loss = value;
        break;
    case 'A':
        p->zero_bye = p->forfeit_loss = value;
        break;
    case 'Z':
        p->zero_bye = value;
        break;
    case 'F':
        p->forfeit_loss = value;
        break;
    case 'P':
    case 'U':
        p->pairing_bye = value;
        r->bye_value_given = true;
        break;
    case 'X':
        p->pending = value;
        break;
    default:
        return false;
    }
    r->event->points_declared = true;
    return true;
}

void trf_read_points(struct trf_reader *r, struct trf_line *line)
{
    struct slice words = line_from(line, 4), word;

    while (!line->faulty && slice_word(&words, &word)) {
        struct slice value = word.len > 1 ? slice_drop(word, 1) : line_word(&words);
        char letter = ascii_upper(word.data[0]);

        if (letter == 'Z') /* bbpPairings' letter for A */
            letter = 'A';
        if (!set_value(r, letter, line_points(line, value, MSG_TRF_A_POINT_VALUE)) ||
            value.len == 0)
            line_fail(line, word.data, MSG_TRF_BAD_POINT_LETTER);
    }
}

void trf_read_one_value(struct trf_reader *r, struct trf_line *line)
{
    struct slice value = line_field(line, 4, LINE_END);

    if (value.len == 0)
        line_fail(line, value.data, MSG_TRF_POINT_VALUE_MISSING);
    set_value(r, line_letter(line, 3), line_points(line, value, MSG_TRF_A_POINT_VALUE));
}

static bool set_keyed(struct point_system *points, struct slice key, event_points value)
{
    for (size_t i = 0; i < TRF_POINT_KEY_COUNT; i++) {
        if (slice_is_caseless(key, trf_point_keys[i].key)) {
            if (slice_is_caseless(key, "WD") && points->pending == points->draw)
                points->pending = value;
            trf_point_set(points, &trf_point_keys[i], value);
            return true;
        }
    }
    if (slice_is_caseless(key, "W"))
        set_win(points, value);
    else if (slice_is_caseless(key, "D"))
        set_draw(points, value);
    else if (slice_is_caseless(key, "L"))
        points->loss = points->black_loss = value;
    else
        return false;
    return true;
}

void trf_read_point_keys(struct trf_line *line, struct slice words, struct point_system *points)
{
    struct slice word, key;

    while (slice_word(&words, &word)) {
        slice_split(&word, '=', &key);
        if (word.len == 0 ||
            !set_keyed(points, key, line_points(line, word, MSG_TRF_A_POINT_VALUE)))
            line_fail(line, key.data, MSG_TRF_BAD_POINT_KEY);
    }
}

void trf_read_keyed_points(struct trf_reader *r, struct trf_line *line)
{
    trf_read_point_keys(line, line_from(line, 4), &r->event->points);
    r->event->points_declared = true;
}

static void book_byes(struct trf_reader *r, struct trf_line *line, struct slice words, int round,
                      enum entry_kind kind)
{
    struct slice word;

    while (!line->faulty && slice_word(&words, &word)) {
        const struct player *player = reader_player(r, line, word);

        if (!player)
            return;

        struct trf_cell cell = reader_cell(r, player->number, round);
        if (trf_cell_was_paired(cell) && round <= r->paired_rounds)
            line_fail(line, word.data, MSG_TRF_BYE_BUT_PAIRED, player->number, round);
        else if (cell.kind == ENTRY_BLANK)
            reader_set_cell(r, player->number, round, (struct trf_cell){.kind = (uint8_t)kind});
    }
}

void trf_read_byes(struct trf_reader *r, struct trf_line *line)
{
    struct slice words = line_from(line, 4), letter = line_word(&words), word;
    enum entry_kind kind = ENTRY_ZERO_BYE;

    if (letter.len == 0)
        return;
    if (slice_is_caseless(letter, "F"))
        kind = ENTRY_FULL_BYE;
    else if (slice_is_caseless(letter, "H"))
        kind = ENTRY_HALF_BYE;
    else if (!slice_is_caseless(letter, "Z"))
        line_fail(line, letter.data, MSG_TRF_BAD_BYE_KIND);

    int round = line_round(line, line_word(&words));
    if (!event_is_for_teams(r->event)) {
        book_byes(r, line, words, round, kind);
        return;
    }
    while (slice_word(&words, &word))
        event_add_team_bye(r->event, round, (struct bye){line_starting_number(line, word), kind});
}

void trf_read_absent(struct trf_reader *r, struct trf_line *line)
{
    if (r->paired_rounds < EVENT_MAX_ROUNDS)
        book_byes(r, line, line_from(line, 4), r->paired_rounds + 1, ENTRY_ZERO_BYE);
}

static void add_acceleration(struct trf_reader *r, struct acceleration acceleration)
{
    struct acceleration *added = event_add_acceleration(r->event);

    if (added)
        *added = acceleration;
}

void trf_read_acceleration(struct trf_reader *r, struct trf_line *line)
{
    struct acceleration a = {0};
    struct slice words = line_from(line, 14);

    if (line_is_blank(line, 4, LINE_END))
        return;
    a.match_points = line_points(line, line_field(line, 5, 8), MSG_TRF_THE_MATCH_POINTS);
    a.points = line_points(line, line_field(line, 9, 13), MSG_TRF_THE_VIRTUAL_POINTS);
    if (line_letter(line, 13))
        line_expect_blank(line, line_field(line, 14, 14));
    a.first_round = line_round(line, line_word(&words));
    a.last_round = line_round(line, line_word(&words));
    a.first_player = line_starting_number(line, line_word(&words));
    a.last_player = line_starting_number(line, line_word(&words));
    if (a.first_round > a.last_round || a.first_player > a.last_player)
        line_fail(line, line_field(line, 14, LINE_END).data, MSG_TRF_REVERSED_RANGE);
    add_acceleration(r, a);
}

void trf_read_virtual_points(struct trf_reader *r, struct trf_line *line)
{
    struct event *event = r->event;
    const struct player *player = reader_player(r, line, line_field(line, 5, 8));
    struct trf_line cell = {.text = line_from(line, 9)};
    size_t first = event->acceleration_count;

    for (int round = 1; player && round <= EVENT_MAX_ROUNDS && slice_trim(cell.text).len; round++) {
        event_points points =
            line_points(line, line_field(&cell, 1, 5), MSG_TRF_THE_VIRTUAL_POINTS);
        size_t count = event->acceleration_count;

        line_expect_end(line, &cell, 5, 10);
        if (count > first && event->accelerations[count - 1].points == points)
            event->accelerations[count - 1].last_round = round;
        else
            add_acceleration(
                r, (struct acceleration){round, round, player->number, player->number, points});
        cell.text = line_from(&cell, 6);
    }
}

void trf_read_forbidden(struct trf_reader *r, struct trf_line *line)
{
    struct slice words = line_from(line, 4);
    struct forbidden_group *group = slice_trim(words).len ? event_add_forbidden(r->event) : NULL;

    if (!group)
        return;
    group->first_round = is_javafo_record(line) ? 1 : line_round(line, line_word(&words));
    group->last_round =
        is_javafo_record(line) ? EVENT_MAX_ROUNDS : line_round(line, line_word(&words));
    reader_numbers(r, line, words, &group->players);
    for (struct slice word; slice_word(&words, &word);)
        reader_player(r, line, word);
}

void trf_read_adjustment(struct trf_reader *r, struct trf_line *line)
{
    /* The last column of the match points, the points and the round; the draft's were narrower. */
    static const int final[] = {11, 17, 22}, draft[] = {10, 15, 19};
    const int *ends = line_is_blank(line, 12, 13) && !line_letter(line, 19) ? final : draft;
    struct point_adjustment *a =
        line_is_blank(line, 4, LINE_END) ? NULL : event_add_adjustment(r->event);

    if (!a)
        return;
    a->is_bonus = !line_letter(line, 5);
    a->kind = trf_letter_kind(ascii_upper(line_letter(line, 5)));
    if (!a->is_bonus && a->kind == ENTRY_BLANK)
        line_fail(line, line_from(line, 5).data, MSG_TRF_BAD_ADJUSTMENT);
    line_expect_end(line, line, ends[1], ends[2]);
    a->match_points = line_points(line, line_field(line, 6, ends[0]), MSG_TRF_THE_MATCH_POINTS);
    a->points = line_points(line, line_field(line, ends[0] + 1, ends[1]), MSG_TRF_THE_POINTS);
    a->round = line_number(line, line_field(line, ends[1] + 1, ends[2]), EVENT_MAX_ROUNDS,
                           MSG_TRF_THE_ROUND);
    reader_numbers(r, line, line_from(line, ends[2] + 1), &a->who);
    if (a->who.count == 1 && a->who.numbers[0] == 0)
        a->who.count = 0;
}
