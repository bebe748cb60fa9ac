#include "formats/record/kind.h"

#include "formats/record/reading.h"
#include "formats/record/word.h"
#include "lib/base/array.h"

MESSAGE(MSG_GAME_CHINESE_CHESS, "Chinese chess");
MESSAGE(MSG_GAME_ITALIAN_DRAUGHTS, "Italian draughts");
MESSAGE(MSG_GAME_POOL_CHECKERS, "pool checkers");
MESSAGE(MSG_GAME_SPANISH_DRAUGHTS, "Spanish draughts");
MESSAGE(MSG_GAME_CANADIAN_DRAUGHTS, "Canadian draughts");
MESSAGE(MSG_GAME_PORTUGUESE_DRAUGHTS, "Portuguese draughts");
MESSAGE(MSG_GAME_CZECH_DRAUGHTS, "Czech draughts");
MESSAGE(MSG_GAME_TURKISH_DRAUGHTS, "Turkish draughts");
MESSAGE(MSG_GAME_THAI_DRAUGHTS, "Thai draughts");
MESSAGE(MSG_GAME_FRISIAN_DRAUGHTS, "Frisian draughts");
MESSAGE(MSG_GAME_SPANTSIRETTI, "Spantsiretti");
MESSAGE(MSG_GAME_OTHELLO, "Othello");

#define UNKNOWN_TYPE "unknown"

enum {
    MOVES_TO_LOOK_AT = 8,
    SQUARES_OF_SMALL_BOARD = 32,
};

static const struct {
    int number;
    const struct message_code *title;
} unknown_types[] = {
    {1, MSG_GAME_CHINESE_CHESS},      {22, MSG_GAME_ITALIAN_DRAUGHTS},
    {23, MSG_GAME_POOL_CHECKERS},     {24, MSG_GAME_SPANISH_DRAUGHTS},
    {27, MSG_GAME_CANADIAN_DRAUGHTS}, {28, MSG_GAME_PORTUGUESE_DRAUGHTS},
    {29, MSG_GAME_CZECH_DRAUGHTS},    {30, MSG_GAME_TURKISH_DRAUGHTS},
    {31, MSG_GAME_THAI_DRAUGHTS},     {40, MSG_GAME_FRISIAN_DRAUGHTS},
    {41, MSG_GAME_SPANTSIRETTI},      {50, MSG_GAME_OTHELLO},
};

static bool is_spelled(struct slice text, const char *name)
{
    for (size_t i = 0; i < text.len; i++) {
        if (text.data[i] == ' ' || text.data[i] == '-' || text.data[i] == '_')
            continue;
        name = skip_spaces(name);
        if (!*name || ascii_lower(text.data[i]) != ascii_lower(*name++))
            return false;
    }
    return !*name;
}

static bool is_name_of(struct slice name, const struct game *game)
{
    for (const char *const *other = game->other_names; other && *other; other++)
        if (is_spelled(name, *other))
            return true;
    return is_spelled(name, game->name);
}

static const struct game *game_called(struct slice name)
{
    for (const struct game *const *game = games; *game; game++)
        if (is_name_of(name, *game))
            return *game;
    return NULL;
}

static bool type_number(struct slice value, int64_t *out)
{
    struct slice first = {0};

    slice_split(&value, ',', &first);
    return slice_to_int(slice_trim(first), 0, INT32_MAX, out);
}

static const struct game *game_of_type(struct slice value)
{
    int64_t number, known;

    if (!type_number(value, &number))
        return game_called(value);
    for (const struct game *const *game = games; *game; game++)
        if (type_number(slice_of((*game)->tag_value), &known) && known == number)
            return *game;
    return number == 0 ? game_default() : NULL;
}

bool kind_from_tags(const struct record *record, const struct game **game, const struct tag **tag)
{
    struct slice type = record_tag(record, "GameType");
    struct slice variant = record_tag(record, "Variant");
    const struct game *typed = type.len ? game_of_type(type) : NULL;
    int64_t number;

    *game = NULL;
    if (type.len && !typed && type_number(type, &number)) {
        *tag = record_find_tag(record, SLICE("GameType"));
        return true;
    }
    if (variant.len && tag_value_is_given(slice_trim(variant)) && !(*game = game_called(variant))) {
        *tag = record_find_tag(record, SLICE("Variant"));
        return true;
    }
    if (typed && (!*game || !game_is_default(typed)))
        *game = typed;
    return *game;
}

const struct message_code *kind_unknown_title(const struct tag *tag)
{
    int64_t number;

    if (tag_is(tag, SLICE("GameType")) && type_number(tag->value, &number))
        for (size_t i = 0; i < ARRAY_LEN(unknown_types); i++)
            if (unknown_types[i].number == number)
                return unknown_types[i].title;
    return NULL;
}

/* What the FEN and the first moves look like. */
struct move_clues {
    int moves;
    int numeric;  /* 32-28 */
    int diagonal; /* c3-d4, between dark squares */
    bool has_cards;
};

static bool read_dark_square(struct slice *text, int *file)
{
    if (text->len < 2)
        return false;
    *file = ascii_lower(text->data[0]) - 'a';

    int rank = text->data[1] - '1';
    *text = slice_drop(*text, 2);
    return *file >= 0 && *file < 8 && rank >= 0 && rank < 8 && (*file + rank) % 2 == 0;
}

static bool is_between_dark_squares(struct slice move)
{
    int from, to;

    if (!read_dark_square(&move, &from))
        return false;
    while (move.len && !ascii_is_letter(move.data[0]))
        move = slice_drop(move, 1);
    slice_skip(&move, "x");
    return read_dark_square(&move, &to) && from != to;
}

static bool names_card(struct slice comment)
{
    struct slice name, value;

    while (comment_next_command(&comment, &name, &value))
        if (slice_is(name, "card"))
            return true;
    return false;
}

static struct move_clues look_at_moves(const struct record *record)
{
    struct move_clues clues = {0};

    for (size_t i = 0; i < record->token_count && clues.moves < MOVES_TO_LOOK_AT; i++) {
        struct slice text = record_token(record, i);

        if (record->tokens[i].type == TOKEN_COMMENT && clues.moves == 0)
            clues.has_cards |= names_card(text);
        if (record->tokens[i].type == TOKEN_OPEN)
            i = record_variation_end(record, i);
        if (record->tokens[i].type != TOKEN_MOVE)
            continue;
        clues.moves++;
        clues.numeric += ascii_is_digit(text.data[0]) && !slice_starts(text, "0-0");
        clues.diagonal += text.len > 3 && is_between_dark_squares(text);
        /* Nothing but chess opens with "e4" or "Nf3". */
        if (clues.moves == 1 && text.len == 2U + (text.data[0] == 'N') && !clues.numeric)
            break;
    }
    return clues;
}

static bool has_large_number(struct slice text)
{
    for (size_t i = 0; i + 1 < text.len; i++)
        if (ascii_is_digit(text.data[i]) && ascii_is_digit(text.data[i + 1]) &&
            (text.data[i] - '0') * 10 + text.data[i + 1] - '0' > SQUARES_OF_SMALL_BOARD &&
            (i == 0 || (!ascii_is_digit(text.data[i - 1]) && !strchr("HF", text.data[i - 1]))))
            return true;
    return false;
}

static bool names_squares_by_letter(struct slice fen)
{
    for (size_t i = 0; i + 1 < fen.len; i++)
        if (fen.data[i] >= 'a' && fen.data[i] <= 'h' && ascii_is_digit(fen.data[i + 1]))
            return true;
    return false;
}

static enum record_clue clue_of_numbers(const struct record *record, struct slice fen)
{
    bool is_large = has_large_number(fen);

    for (size_t i = 0; i < record->token_count && !is_large; i++)
        is_large =
            record->tokens[i].type == TOKEN_MOVE && has_large_number(record_token(record, i));
    return is_large ? CLUE_LARGE_NUMBERS : CLUE_SMALL_NUMBERS;
}

/* The likeliest first. Games that are as likely as each other come in the order of games[]. */
static size_t games_with_clue(enum record_clue clue, const struct game *out[MAX_KIND_GUESSES])
{
    size_t count = 0;

    for (enum likelihood wanted = LIKELIHOOD_HIGH; wanted > LIKELIHOOD_NONE; wanted--)
        for (const struct game *const *game = games; *game; game++)
            if ((*game)->likelihoods[clue] == wanted && count < MAX_KIND_GUESSES)
                out[count++] = *game;
    return count;
}

static struct slice starting_fen(const struct record *record)
{
    if (record->token_count && record->tokens[0].type == TOKEN_SETUP)
        return record_setup(record, 0);
    return record_fen(record);
}

size_t kind_guesses(const struct record *record, const struct game *out[MAX_KIND_GUESSES])
{
    struct slice fen = starting_fen(record);
    struct move_clues clues = look_at_moves(record);
    bool is_numeric = clues.numeric * 2 > clues.moves;

    if (fen.len && family_of_fen(fen) == FAMILY_DRAUGHTS) {
        bool is_lettered = names_squares_by_letter(fen) || (clues.moves && !is_numeric);

        return games_with_clue(is_lettered ? CLUE_LETTERED_PDN_FEN : clue_of_numbers(record, fen),
                               out);
    }
    if (clues.has_cards)
        return games_with_clue(CLUE_CARD_COMMAND, out);
    if (fen.len) {
        out[0] = game_of_fen(fen);
        out[1] = game_default();
        return out[0] == out[1] ? 1 : 2;
    }
    if (!clues.moves)
        return 0;
    if (is_numeric)
        return games_with_clue(clue_of_numbers(record, fen), out);
    return games_with_clue(
        clues.diagonal * 2 > clues.moves ? CLUE_DIAGONAL_MOVES : CLUE_PIECE_MOVES, out);
}

/* Small numbers may be squares of any board, and only playing the moves tells which. */
static const struct game *kind_by_playing(const struct record *record)
{
    struct reading reading = {0};
    bool is_read = reading_read(&reading, record, &(struct reading_options){0}, NULL);
    const struct game *game = is_read ? reading.game : NULL;

    reading_free(&reading);
    return game;
}

bool kind_remember(const struct record *record, struct previous_kind *out)
{
    const struct game *guesses[MAX_KIND_GUESSES];
    const struct tag *unknown;

    if (!kind_from_tags(record, &guesses[0], &unknown)) {
        if (!kind_guesses(record, guesses))
            return false;
        /* A wrong guess of such a game would turn the next result round. */
        if (guesses[0]->black_scores_first)
            guesses[0] = kind_by_playing(record);
    }
    /* A game whose start is drawn by lot needs a FEN. */
    *out = (struct previous_kind){guesses[0] && guesses[0]->draw_start ? NULL : guesses[0],
                                  slice_hash(record_tag(record, "Event"))};
    return true;
}

const struct game *kind_from_previous(const struct record *record,
                                      struct previous_kind previous_kind)
{
    if (slice_is(record_tag(record, "GameType"), UNKNOWN_TYPE))
        return NULL;
    return previous_kind.event_hash == slice_hash(record_tag(record, "Event")) ? previous_kind.game
                                                                               : NULL;
}

static void keep_as_recorded(struct edits *edits, const char *name, const char *recorded_name)
{
    struct slice value = record_tag(edits->record, name);

    if (value.len && !record_tag(edits->record, recorded_name).len)
        edits_set_tag(edits, recorded_name, value);
    edits_remove_tag(edits, name);
}

void kind_write_tags(const struct game *game, struct edits *edits)
{
    const struct record *record = edits->record;
    const struct game *guesses[MAX_KIND_GUESSES];
    const struct game *tagged;
    const struct tag *unknown;

    if (kind_from_tags(record, &tagged, &unknown)) {
        if (tagged == game)
            return;
        keep_as_recorded(edits, "GameType", "RecordedGameType");
        keep_as_recorded(edits, "Variant", "RecordedVariant");
    } else if (!game->tag_value && kind_guesses(record, guesses) && guesses[0] == game) {
        return;
    }
    edits_set_tag(edits, kind_tag(game), slice_of(kind_tag_value(game)));
}

void kind_write_assumed(const struct game *game, struct edits *edits)
{
    if (game_is_default(game))
        edits_set_tag(edits, "GameType", SLICE(UNKNOWN_TYPE));
    else
        kind_write_tags(game, edits);
}
