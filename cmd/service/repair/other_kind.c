#include "cmd/service/repair/other_kind.h"

#include "formats/record/main_line.h"
#include "lib/game/relatives.h"

MESSAGE(MSG_FITS_RULE, "; the whole game is legal under --set king-landing=any");
MESSAGE(MSG_FITS_GAME, "; the whole game is legal as {game}: try --game {name}");
MESSAGE(MSG_FITS_RELATIVE, "; the whole game fits {game}, which we do not referee");

/* Takes `game` if the record's moves are legal in it. False when out of memory. */
static bool try_game(struct other_kind *other, const struct game *game, enum other_kind_fit fit)
{
    if (other->fit != FITS_NOTHING)
        return true;
    other->trial.game = game;
    if (!main_line_play(&other->trial, NULL))
        return false;
    if (other->trial.sound) {
        other->fit = fit;
        other->game = game;
    }
    return true;
}

bool other_kind_find(struct other_kind *other, const struct reading *reading)
{
    struct ruleset rules = *reading->rules;
    bool ok = true;

    other->fit = FITS_NOTHING;
    other->trial.record = reading->record;
    other->trial.letters = reading->letters;
    other->trial.rules = &rules;
    for (const struct game *const *game = games; ok && *game; game++)
        ok = *game == reading->game || try_game(other, *game, FITS_GAME);
    if (ok && reading->game->rule_keys & RULE_KEYS_DRAUGHTS && !rules.king_lands_anywhere) {
        rules.king_lands_anywhere = true;
        ok = try_game(other, reading->game, FITS_RULE);
        rules.king_lands_anywhere = false;
    }
    for (const struct game *const *game = game_relatives; ok && *game; game++)
        ok = try_game(other, *game, FITS_RELATIVE);
    other->trial.rules = NULL;
    return ok;
}

void other_kind_explain(const struct other_kind *other, struct finding *fault)
{
    if (other->fit == FITS_RULE)
        finding_append(fault, MSG_FITS_RULE);
    else if (other->fit == FITS_GAME)
        finding_append(fault, MSG_FITS_GAME, other->game->title, other->game->name);
    else if (other->fit == FITS_RELATIVE)
        finding_append(fault, MSG_FITS_RELATIVE, other->game->title);
}

void other_kind_free(struct other_kind *other)
{
    reading_free(&other->trial);
}
