#include "lib/judge/ruling.h"

static const struct {
    const char *name, *house_article, *phrase;
} reasons[REASON_COUNT] = {
    [REASON_UNFINISHED] = {"unfinished", "", "the game is not finished"},
    [REASON_CHECKMATE] = {"checkmate", "H1", "checkmate"},
    [REASON_STALEMATE] = {"stalemate", "H2", "stalemate"},
    [REASON_DEAD_POSITION] = {"dead-position", "H3", "neither side can mate"},
    [REASON_FIVEFOLD] = {"fivefold", "H4", "fivefold repetition"},
    [REASON_SEVENTY_FIVE_MOVES] = {"seventy-five-moves", "H5", "the 75-move rule"},
    [REASON_THREEFOLD] = {"threefold", "H4", "threefold repetition"},
    [REASON_FIFTY_MOVES] = {"fifty-moves", "H5", "the fifty-move rule"},
    [REASON_NO_PIECES] = {"no-pieces", "H1", "no pieces left"},
    [REASON_NO_MOVES] = {"no-moves", "H1", "no move left"},
    [REASON_QUIET_PLIES] = {"quiet-plies", "H6", "too long without a capture or a promotion"},
    [REASON_ENDGAME_LIMIT] = {"endgame-limit", "H7", "the endgame's moves ran out"},
    [REASON_TIMEOUT] = {"timeout", "H8", "time ran out"},
    [REASON_TIMEOUT_UNWINNABLE] = {"timeout-unwinnable", "H8",
                                   "time ran out, but the opponent cannot mate"},
    [REASON_RESIGNATION] = {"resignation", "H9", "resignation"},
    [REASON_RESIGNATION_UNWINNABLE] = {"resignation-unwinnable", "H9",
                                       "resignation, but the opponent cannot mate"},
    [REASON_AGREEMENT] = {"agreement", "H10", "agreement"},
    [REASON_FORFEIT] = {"forfeit", "H11", "forfeit"},
    [REASON_RULING] = {"ruling", "H12", "an arbiter's ruling"},
    [REASON_TABLEBASE] = {"tablebase", "H13", "best play, by the tablebases"},
    [REASON_UNSOUND] = {"unsound", "", "the record is not sound"},
};

static const struct ground_entry {
    enum reason reason;
    const char *words;
    const char *fide, *uscf, *fmjd_64, *fmjd_100, *wcdf;
} grounds[] = {
#define GROUND(name, reason, ...) {REASON_##reason, __VA_ARGS__},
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
        return game->board_size == 8 ? ground->fmjd_64 : ground->fmjd_100;
    case BOOK_WCDF:
        return ground->wcdf;
    default:
        return NULL;
    }
}

void ruling_cite(struct ruling *ruling, const struct ruleset *rules, const struct game *game)
{
    const struct ground_entry *ground = &grounds[ruling->ground];
    const char *article = article_in(ground, rules->book, game ? game : &chess_game);

    ruling->reason = ground->reason;
    ruling->article = article ? article : reasons[ground->reason].house_article;
}

void ruling_write_grounds(const struct ruling *ruling, struct buffer *out)
{
    for (const char *c = grounds[ruling->ground].words; *c; c++) {
        if (*c == '@')
            buffer_add_string(out, colour_title(ruling->player));
        else if (*c == '&')
            buffer_add_string(out, colour_title(colour_other(ruling->player)));
        else if (*c == '#')
            buffer_add_int(out, ruling->count);
        else
            buffer_add_char(out, *c);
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

const char *reason_phrase(enum reason reason)
{
    return reasons[reason].phrase;
}
