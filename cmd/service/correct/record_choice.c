#include "cmd/service/correct/record_choice.h"

#include "lib/event/reported/game_report.h"
#include "lib/players/name.h"

MESSAGE(MSG_CHOICE_EXPECTED_NUMBERS, "expected a game's number, or several such as 3,5-7");
MESSAGE(MSG_CHOICE_TOO_MANY_RANGES, "at most {limit} numbers or ranges can be given");
MESSAGE(MSG_CHOICE_EXPECTED_PLAYER, "expected a name or an id");
MESSAGE(MSG_CHOICE_THIRD_PLAYER, "a game has only two players");
MESSAGE(MSG_CHOICE_NUMBER, "number {number}");
MESSAGE(MSG_CHOICE_RANGE, "numbers {first} to {last}");
MESSAGE(MSG_CHOICE_ROUND, "round {round}");
MESSAGE(MSG_CHOICE_BOARD, "board {board}");
MESSAGE(MSG_CHOICE_PLAYER, "player '{player}'");

bool record_choice_add_numbers(struct record_choice *choice, struct slice text, struct finding *why)
{
    choice->has_list |= slice_find(text, ",") != NULL;
    for (struct slice last, first; slice_split(&text, ',', &last);) {
        struct number_range range;

        slice_split(&last, '-', &first);
        if (!slice_to_int(slice_trim(first), 0, INT64_MAX, &range.first) ||
            !slice_to_int(slice_trim(last.data ? last : first), range.first, INT64_MAX,
                          &range.last))
            return finding_set(why, FINDING_USAGE, MSG_CHOICE_EXPECTED_NUMBERS);
        if (choice->range_count == MAX_CHOSEN_RANGES)
            return finding_set(why, FINDING_USAGE, MSG_CHOICE_TOO_MANY_RANGES, MAX_CHOSEN_RANGES);
        choice->numbers[choice->range_count++] = range;
    }
    return true;
}

bool record_choice_add_player(struct record_choice *choice, const char *player, struct finding *why)
{
    if (name_trim(slice_of(player)).len == 0)
        return finding_set(why, FINDING_USAGE, MSG_CHOICE_EXPECTED_PLAYER);
    if (choice->player_count == COLOUR_COUNT)
        return finding_set(why, FINDING_USAGE, MSG_CHOICE_THIRD_PLAYER);
    choice->players[choice->player_count++] = player;
    return true;
}

bool record_choice_is_given(const struct record_choice *choice)
{
    return choice->range_count || choice->round || choice->board || choice->player_count;
}

uint64_t record_choice_ranges_of(const struct record_choice *choice, size_t number)
{
    uint64_t ranges = 0;

    for (size_t i = 0; i < choice->range_count; i++)
        if ((int64_t)number >= choice->numbers[i].first &&
            (int64_t)number <= choice->numbers[i].last)
            ranges |= UINT64_C(1) << i;
    return ranges;
}

/* The Board tag, or else the last number of a Round tag such as "3.2". 0 if there is neither. */
static int64_t board_of(const struct record *record)
{
    struct round_label label = round_label_parse(record_tag(record, "Round"));
    int64_t board;

    if (slice_to_int(slice_trim(record_tag(record, "Board")), 1, INT32_MAX, &board))
        return board;
    return label.board ? (int64_t)label.board : (int64_t)label.part;
}

static bool is_of_round(const struct record *record, const char *round)
{
    struct slice tag = slice_trim(record_tag(record, "Round"));
    struct round_label wanted = round_label_parse(slice_of(round)), label = round_label_parse(tag);

    if (!wanted.number)
        return slice_is_caseless(tag, round);
    return wanted.number == label.number &&
           (!wanted.part || wanted.part == (label.part ? label.part : board_of(record)));
}

/* A whole name must not choose a longer one: "Li, Wei" is not "Li, Weiming". */
static bool is_short_name(struct slice text)
{
    return slice_find(text, ".") || (!slice_find(text, " ") && !slice_find(text, ","));
}

static bool has_player(const struct record *record, enum colour colour, const char *player)
{
    static const char *const id_tags[COLOUR_COUNT][2] = {{"WhiteFideId", "WhiteFmjdId"},
                                                         {"BlackFideId", "BlackFmjdId"}};
    struct slice text = name_trim(slice_of(player)), id = id_trim(text);
    struct slice name = name_trim(record_tag(record, colour_title(colour)));

    if (id.len && (slice_equal(id, id_trim(record_tag(record, id_tags[colour][0]))) ||
                   slice_equal(id, id_trim(record_tag(record, id_tags[colour][1])))))
        return true;

    struct name_keys wanted = name_keys(text), found = name_keys(name);
    return names_alike(&wanted, &found) || (is_short_name(text) && name_abbreviates(text, name));
}

static bool has_players(const struct record_choice *choice, const struct record *record,
                        unsigned colours[COLOUR_COUNT])
{
    colours[0] = colours[1] = 0;
    for (enum colour first = WHITE; first <= BLACK; first++) {
        enum colour second = colour_other(first);

        if ((choice->player_count < 1 || has_player(record, first, choice->players[0])) &&
            (choice->player_count < 2 || has_player(record, second, choice->players[1]))) {
            colours[0] |= 1U << first;
            colours[1] |= 1U << second;
        }
    }
    return colours[0] != 0;
}

bool record_choice_fits(const struct record_choice *choice, const struct record *record,
                        size_t number, unsigned colours[COLOUR_COUNT])
{
    return (!choice->range_count || record_choice_ranges_of(choice, number)) &&
           (!choice->round || is_of_round(record, choice->round)) &&
           (!choice->board || board_of(record) == choice->board) &&
           has_players(choice, record, colours);
}

static void add_part(struct message *out, struct message_view part)
{
    message_append_item(out, LIST_COMMAS, !message_is_empty(out), SIZE_MAX, part);
}

void record_choice_describe(const struct record_choice *choice, uint64_t ranges,
                            struct message *out)
{
    message_clear(out);
    for (size_t i = 0; i < choice->range_count; i++) {
        struct number_range range = choice->numbers[i];

        if (ranges >> i & 1)
            add_part(out, range.first == range.last
                              ? MESSAGE_OF(MSG_CHOICE_NUMBER, range.first)
                              : MESSAGE_OF(MSG_CHOICE_RANGE, range.first, range.last));
    }
    if (choice->round)
        add_part(out, MESSAGE_OF(MSG_CHOICE_ROUND, choice->round));
    if (choice->board)
        add_part(out, MESSAGE_OF(MSG_CHOICE_BOARD, choice->board));
    for (size_t i = 0; i < choice->player_count; i++)
        add_part(out, MESSAGE_OF(MSG_CHOICE_PLAYER, choice->players[i]));
}
