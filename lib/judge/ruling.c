#include "lib/judge/ruling.h"

#include "lib/judge/ground_words.h"

MESSAGE(MSG_RULING_FIRST_COLOUR, "the player who began as {colour}");

static const struct {
    const char *name, *house_article;
} reasons[REASON_COUNT] = {
    [REASON_UNFINISHED] = {"unfinished", ""},
    [REASON_CHECKMATE] = {"checkmate", "H1"},
    [REASON_STALEMATE] = {"stalemate", "H2"},
    [REASON_DEAD_POSITION] = {"dead-position", "H3"},
    [REASON_FIVEFOLD] = {"fivefold", "H4"},
    [REASON_SEVENTY_FIVE_MOVES] = {"seventy-five-moves", "H5"},
    [REASON_THREEFOLD] = {"threefold", "H4"},
    [REASON_FIFTY_MOVES] = {"fifty-moves", "H5"},
    [REASON_NO_PIECES] = {"no-pieces", "H1"},
    [REASON_NO_MOVES] = {"no-moves", "H1"},
    [REASON_QUIET_PLIES] = {"quiet-plies", "H6"},
    [REASON_ENDGAME_LIMIT] = {"endgame-limit", "H7"},
    [REASON_TIMEOUT] = {"timeout", "H8"},
    [REASON_TIMEOUT_UNWINNABLE] = {"timeout-unwinnable", "H8"},
    [REASON_RESIGNATION] = {"resignation", "H9"},
    [REASON_RESIGNATION_UNWINNABLE] = {"resignation-unwinnable", "H9"},
    [REASON_AGREEMENT] = {"agreement", "H10"},
    [REASON_FORFEIT] = {"forfeit", "H11"},
    [REASON_RULING] = {"ruling", "H12"},
    [REASON_TABLEBASE] = {"tablebase", "H13"},
    [REASON_UNSOUND] = {"unsound", ""},
};

/* What a ground's words name. */
enum ground_arguments {
    NAMES_NOTHING,
    NAMES_PLAYER,
    NAMES_OPPONENT,
    NAMES_BOTH, /* the player, then the opponent */
    NAMES_COUNT,
};

static const struct ground_entry {
    enum reason reason;
    enum ground_arguments arguments;
    const struct message_code *words;
    const char *fide, *uscf, *fmjd_64, *fmjd_100, *wcdf;
} grounds[] = {
#define GROUND(name, reason, arguments, ...) {REASON_##reason, NAMES_##arguments, __VA_ARGS__},
#include "lib/judge/grounds.def"
#undef GROUND
};

static const char *article_in(const struct ground_entry *ground, enum rule_book book,
                              const struct game *game)
{
    switch (book) {
    case BOOK_FIDE:
        return ground->fide;
    case BOOK_USCF:
        return ground->uscf;
    case BOOK_FMJD:
        return !game || game->board_size == 8 ? ground->fmjd_64 : ground->fmjd_100;
    case BOOK_WCDF:
        return ground->wcdf;
    default:
        return NULL;
    }
}

void ruling_cite(struct ruling *ruling, const struct ruleset *rules, const struct game *game)
{
    const struct ground_entry *ground = &grounds[ruling->ground];
    const char *article = article_in(ground, rules->book, game);

    ruling->reason = ground->reason;
    ruling->article = article ? article : reasons[ground->reason].house_article;
}

/* After a swap, "White" could be either player. `described` may hold the words. */
static struct argument player_argument(const struct ruling *ruling, enum colour player,
                                       struct message *described)
{
    if (!ruling->is_swapped)
        return argument_code(colour_word(player));
    if (ruling->names[player].len)
        return argument_slice(ruling->names[player]);
    message_set(described, MSG_RULING_FIRST_COLOUR, colour_word(player));
    return ARGUMENT(described);
}

void ruling_grounds(const struct ruling *ruling, struct message *out)
{
    const struct ground_entry *ground = &grounds[ruling->ground];
    struct message described[COLOUR_COUNT];
    struct argument player = player_argument(ruling, ruling->player, &described[0]);
    struct argument opponent = player_argument(ruling, colour_other(ruling->player), &described[1]);

    switch (ground->arguments) {
    case NAMES_NOTHING:
        message_set(out, ground->words);
        break;
    case NAMES_PLAYER:
        message_set(out, ground->words, player);
        break;
    case NAMES_OPPONENT:
        message_set(out, ground->words, opponent);
        break;
    case NAMES_BOTH:
        message_set(out, ground->words, player, opponent);
        break;
    case NAMES_COUNT:
        message_set(out, ground->words, ruling->count);
        break;
    }
}

const char *reason_name(enum reason reason)
{
    return reasons[reason].name;
}

bool reason_parse(struct slice name, enum reason *out)
{
    for (enum reason reason = 0; name.len && reason < REASON_COUNT; reason++) {
        if (slice_is(name, reasons[reason].name)) {
            *out = reason;
            return true;
        }
    }
    return false;
}
