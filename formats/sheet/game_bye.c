/* A row of games that has one player: the words for a bye, as the opponent or as the result. */
#include "formats/sheet/table.h"
#include "lib/base/array.h"
#include "lib/base/bye.h"

MESSAGE(MSG_SHEET_SCORE_OF_BYE,
        "'{text}' is read as White's score, so it is the bye's and not that of {name}; put the "
        "player under White, or write 0-1 for a point");

MESSAGE(MSG_SHEET_NO_OPPONENTS_NAME,
        "'{text}' is taken for a player's name; write 'bye' where there was no opponent, and +/- "
        "for a win by forfeit");

static bool is_nobody(const struct reported_player *player)
{
    return player->number == 0 &&
           (bye_is_dashes(player->name) || bye_word_of(player->name) != BYE_WORD_NONE);
}

bool game_is_bye(const struct game_report *game)
{
    return is_nobody(&game->players[WHITE]) != is_nobody(&game->players[BLACK]);
}

enum colour game_bye_player(const struct game_report *game)
{
    return is_nobody(&game->players[WHITE]) ? BLACK : WHITE;
}

static struct outcome outcome_of_bye(enum bye_share share, enum colour player)
{
    if (share == BYE_SHARE_HALF)
        return (struct outcome){RESULT_DRAW, false};
    return (struct outcome){result_win_for(share == BYE_SHARE_FULL ? player : colour_other(player)),
                            false};
}

/* For "half-point bye" in place of a name. A result beside it counts for more. */
static void read_phrase_for_name(struct game_report *game, enum colour colour, bool has_result)
{
    enum bye_share share;

    if (!bye_phrase_parse(game->players[colour].name, &share))
        return;
    game->players[colour] = (struct reported_player){.name = SLICE("bye")};
    if (has_result && game->outcome.result == RESULT_NONE)
        game->outcome = outcome_of_bye(share, colour_other(colour));
}

static bool read_word_for_result(struct slice text, struct game_report *game)
{
    enum bye_word word = bye_word_of(text);
    enum bye_share share = word == BYE_WORD_ABSENCE ? BYE_SHARE_ZERO : BYE_SHARE_FULL;

    if (word == BYE_WORD_NONE && !bye_phrase_parse(text, &share))
        return false;
    game->outcome = outcome_of_bye(share, game_bye_player(game));
    return true;
}

static void warn_of_word_for_name(struct sheet_table *t, const struct sheet_row *row,
                                  struct slice name)
{
    static const char *const words[] = {"default", "forfeit", "forfait", "walkover",
                                        "no show", "no-show", "nobody",  "none",
                                        "n/a",     "tbd",     "tba",     "kampflos"};

    for (size_t i = 0; i < ARRAY_LEN(words); i++) {
        if (slice_is_caseless(name, words[i]))
            sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_SHEET, row->line,
                               MSG_SHEET_NO_OPPONENTS_NAME, name);
    }
}

bool game_bye_read(struct sheet_table *t, const struct sheet_row *row, bool has_result,
                   struct game_report *game)
{
    struct slice text = header_cell(&t->header, row, ROLE_RESULT);
    enum result result = game->outcome.result;

    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        read_phrase_for_name(game, colour, has_result);
        warn_of_word_for_name(t, row, game->players[colour].name);
    }
    if (!game_is_bye(game))
        return has_result;
    if (!has_result)
        return read_word_for_result(text, game);
    if (is_nobody(&game->players[WHITE]) && result != RESULT_NONE && result != RESULT_DRAW &&
        (result == RESULT_WHITE_WINS || game_result_is_lone_score(t, row)))
        sheet_table_report(t, SEVERITY_WARNING, FINDING_BAD_RESULT, row->line,
                           MSG_SHEET_SCORE_OF_BYE, text, game->players[BLACK].name);
    return true;
}
