/*
 * usage: make_slips OFFSET/EVERY bare|signed KIND[+KIND...][,KIND...] FILE...
 * Writes real games with slips put in at random, so that they are unsound. The games take the kinds
 * in turn, and a `+` puts several slips into one game. The tag Slip names the kind, and the tag
 * Played holds the true moves. `bare` leaves out check signs and the result.
 */
#include <stdlib.h>

#include "lib/base/array.h"
#include "lib/game/game.h"
#include "tests/tools/sampled_games.h"

enum {
    MIN_PLIES = 30,
    MAX_PLIES = 300,
    WORD_SIZE = 64,
    MAX_KINDS_AT_ONCE = 4,
    ATTEMPTS = 300,
};

struct word {
    char text[WORD_SIZE];
};

struct sheet {
    struct word words[MAX_PLIES + 2 * MAX_KINDS_AT_ONCE];
    size_t count;
};

/* One attempt at a slip, at word `ply` of a sheet that is still true up to there. */
struct slip_attempt {
    struct sheet *sheet;
    const struct line *line;
    size_t ply;
    char *text;
    struct random *chance;
    bool bare;
};

struct slip_generator {
    struct random chance;
    bool bare;
    const char *kinds;
    struct slice kinds_left;
};

static struct word spell(const struct position *pos, struct move move, bool bare)
{
    struct buffer text = {0};
    struct word word;

    pos->game->ops->write_move(pos, move, (struct notation){0}, &text);
    snprintf(word.text, sizeof(word.text), "%s", buffer_string(&text));
    if (bare)
        word.text[strcspn(word.text, "+#")] = '\0';
    buffer_free(&text);
    return word;
}

static char pick(struct slip_attempt *slip, const char *choices)
{
    return choices[random_below(slip->chance, strlen(choices))];
}

/* In chess the target's sign; in draughts that of any square. NULL if there is none. */
static char *find_sign(struct slip_attempt *slip, const char *signs)
{
    bool any = slip->line->start.game->family == FAMILY_DRAUGHTS;
    char *found = NULL;
    uint64_t seen = 0;

    for (char *c = slip->text; *c; c++)
        if (strchr(signs, *c) && (!any || random_below(slip->chance, ++seen) == 0))
            found = c;
    return found;
}

static bool rank_off_by_one(struct slip_attempt *slip)
{
    bool numbered = slip->line->start.game->numbered_squares;
    char *digit = find_sign(slip, "0123456789");

    if (!digit)
        return false;
    *digit = (char)(*digit + (pick(slip, "+-") == '+' ? 1 : -1));
    return numbered ? ascii_is_digit(*digit) : *digit >= '1' && *digit <= '8';
}

static bool rank_mirrored(struct slip_attempt *slip)
{
    char *digit = slip->line->start.game->numbered_squares ? NULL : find_sign(slip, "12345678");

    if (digit)
        *digit = (char)('1' + '8' - *digit);
    return digit;
}

static bool file_misread(struct slip_attempt *slip)
{
    static const char *const mistaken_for[] = {"bdg", "acdh", "bde", "abce",
                                               "cdf", "eg",   "afh", "bg"};
    char *file = find_sign(slip, "abcdefgh");

    if (file)
        *file = pick(slip, mistaken_for[*file - 'a']);
    return file;
}

static bool wrong_letter(struct slip_attempt *slip)
{
    if (!strchr("KQRBN", slip->text[0]))
        return false;
    slip->text[0] = pick(slip, "KQRBN");
    return true;
}

static bool which_piece_unsaid(struct slip_attempt *slip)
{
    char *target = find_sign(slip, "abcdefgh");

    if (!target || !strchr("QRBN", slip->text[0]))
        return false;
    target -= target[-1] == 'x';
    memmove(slip->text + 1, target, strlen(target) + 1);
    return true;
}

static bool write_other_move(struct slip_attempt *slip, bool to_same_square)
{
    struct move played = slip->line->moves[slip->ply];
    struct move moves[MAX_MOVES];
    struct line_cursor cursor;
    size_t others = 0;

    line_seek(&cursor, slip->line, slip->ply);

    size_t count = cursor.position.game->ops->list_moves(&cursor.position, moves);
    for (size_t i = 0; i < count; i++)
        if (moves[i].from != played.from &&
            (!to_same_square || (moves[i].to == played.to && moves[i].piece == played.piece)))
            moves[others++] = moves[i];
    if (others)
        slip->sheet->words[slip->ply] =
            spell(&cursor.position, moves[random_below(slip->chance, others)], slip->bare);
    return others;
}

static bool other_piece(struct slip_attempt *slip)
{
    return write_other_move(slip, true);
}

static bool unrelated(struct slip_attempt *slip)
{
    return write_other_move(slip, false);
}

static bool illegible(struct slip_attempt *slip)
{
    slip->sheet->words[slip->ply] = (struct word){"???"};
    return true;
}

static bool columns_swapped(struct slip_attempt *slip)
{
    struct word *row = &slip->sheet->words[slip->ply];
    struct word first = row[0];

    row[0] = row[1];
    row[1] = first;
    return slip->ply % 2 == 0;
}

/* Moves the words from `ply + from` on to `ply + to`. */
static bool shift(struct slip_attempt *slip, size_t from, size_t to)
{
    struct sheet *sheet = slip->sheet;
    struct word *at = sheet->words + slip->ply;

    memmove(at + to, at + from, (sheet->count - slip->ply - from) * sizeof(*at));
    sheet->count = sheet->count + to - from;
    return from + to == 1 || slip->ply % 2 == 0;
}

static bool move_left_out(struct slip_attempt *slip)
{
    return shift(slip, 1, 0);
}

static bool pair_left_out(struct slip_attempt *slip)
{
    return shift(slip, 2, 0);
}

static bool move_doubled(struct slip_attempt *slip)
{
    return shift(slip, 0, 1);
}

static bool pair_doubled(struct slip_attempt *slip)
{
    return shift(slip, 0, 2);
}

static const struct {
    const char *name;
    bool (*make)(struct slip_attempt *slip);
} kinds[] = {
    {"which-piece-unsaid", which_piece_unsaid},
    {"other-piece", other_piece},
    {"rank-mirrored", rank_mirrored},
    {"rank-off-by-one", rank_off_by_one},
    {"file-misread", file_misread},
    {"wrong-letter", wrong_letter},
    {"illegible", illegible},
    {"columns-swapped", columns_swapped},
    {"move-left-out", move_left_out},
    {"pair-left-out", pair_left_out},
    {"move-doubled", move_doubled},
    {"pair-doubled", pair_doubled},
    {"unrelated", unrelated},
};

enum {
    MISWRITING_KINDS = 8 /* the first so many are what `any` picks from */
};

static size_t kind_named(struct slice name, struct random *chance)
{
    if (slice_is(name, "any"))
        return random_below(chance, MISWRITING_KINDS);
    for (size_t i = 0; i < ARRAY_LEN(kinds); i++)
        if (slice_is(name, kinds[i].name))
            return i;
    fprintf(stderr, "make_slips: unknown kind %.*s\n", SLICE_ARG(name));
    exit(2);
}

static bool is_legal(const struct sheet *sheet, struct position pos)
{
    for (size_t i = 0; i < sheet->count; i++) {
        struct move move;

        if (!pos.game->ops->read_move(&pos, slice_of(sheet->words[i].text), LETTERS_ENGLISH, &move,
                                      NULL))
            return false;
        position_play(&pos, move);
    }
    return true;
}

/* Puts a slip before *limit, one that would make the game unsound by itself, and lowers *limit. */
static bool add_slip(struct slip_generator *generator, size_t kind, const struct line *line,
                     const struct sheet *truth, struct sheet *sheet, size_t *limit)
{
    for (int attempt = 0; attempt<ATTEMPTS && * limit> 4; attempt++) {
        size_t ply = 2 + random_below(&generator->chance, *limit - 4);
        struct sheet alone = *truth;
        struct random replay = generator->chance;
        struct slip_attempt slip = {
            &alone, line, ply, alone.words[ply].text, &generator->chance, generator->bare};

        if (!kinds[kind].make(&slip) || is_legal(&alone, line->start))
            continue;
        slip = (struct slip_attempt){sheet,   line,           ply, sheet->words[ply].text,
                                     &replay, generator->bare};
        *limit = ply;
        return kinds[kind].make(&slip);
    }
    return false;
}

static void print_game(const struct reading *game, struct slice kind, const struct sheet *sheet,
                       bool bare)
{
    const char *result = bare ? "*" : reading_spell_result(game, game->recorded.result);
    struct position pos = game->line.start;

    if (game->game->family == FAMILY_DRAUGHTS)
        printf("[GameType \"%s\"]\n", game->game->tag_value);
    printf("[Result \"%s\"]\n[Slip \"%.*s\"]\n[Played \"", result, SLICE_ARG(kind));
    for (size_t i = 0; i < game->line.count; i++) {
        printf("%s%s", i ? " " : "", spell(&pos, game->line.moves[i], false).text);
        position_play(&pos, game->line.moves[i]);
    }
    printf("\"]\n\n");
    for (size_t i = 0; i < sheet->count; i++) {
        if (i % 2 == 0)
            printf("%zu. ", i / 2 + 1);
        printf("%s%c", sheet->words[i].text, i % 10 == 9 ? '\n' : ' ');
    }
    printf("%s\n\n", result);
}

static void spoil_game(void *context, const struct reading *game)
{
    struct slip_generator *generator = context;
    struct position pos = game->line.start;
    struct sheet truth = {.count = game->line.count};
    struct slice kind;
    struct slice name;

    if (truth.count < MIN_PLIES || truth.count > MAX_PLIES)
        return;
    for (size_t i = 0; i < truth.count; i++) {
        truth.words[i] = spell(&pos, game->line.moves[i], generator->bare);
        position_play(&pos, game->line.moves[i]);
    }
    if (!generator->kinds_left.len)
        generator->kinds_left = slice_of(generator->kinds);
    if (!slice_split(&generator->kinds_left, ',', &kind))
        return;

    struct sheet sheet = truth;
    struct slice rest = kind;
    size_t limit = truth.count;
    for (int i = 0; i < MAX_KINDS_AT_ONCE && slice_split(&rest, '+', &name); i++)
        if (!add_slip(generator, kind_named(name, &generator->chance), &game->line, &truth, &sheet,
                      &limit))
            return;
    if (!is_legal(&sheet, game->line.start))
        print_game(game, kind, &sheet, generator->bare);
}

int main(int argc, char **argv)
{
    struct sample sample;

    if (argc < 5 || !sample_parse(argv[1], &sample)) {
        fputs("usage: make_slips OFFSET/EVERY bare|signed KINDS FILE...\n", stderr);
        return 2;
    }

    struct slip_generator generator = {
        {(uint64_t)sample.offset}, strcmp(argv[2], "bare") == 0, argv[3]};
    for (int i = 4; i < argc; i++)
        if (!sample_visit(argv[i], sample, spoil_game, &generator))
            return 2;
    return 0;
}
