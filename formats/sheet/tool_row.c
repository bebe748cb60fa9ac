#include "formats/sheet/tool_row.h"

#include "lib/base/points.h"

/* Without a key, a tool's row does not say whether the record named its kind. */
static void read_kind_without_key(const struct sheet_table *t, const struct sheet_row *row,
                                  struct game_report *game)
{
    game->scoring.is_presumed = game_is_default(game->scoring.game) &&
                                slice_is(header_cell(&t->header, row, ROLE_PLIES), "0");
    if (!game_named(header_cell(&t->header, row, ROLE_KIND)))
        return;
    if (game->source == REPORT_SHEET)
        game->kind = KIND_EVIDENCE_NAMED;
    else
        game->kind = game->scoring.is_presumed ? KIND_EVIDENCE_ASSUMED : KIND_EVIDENCE_GUESSED;
}

void tool_row_read(const struct sheet_table *t, const struct sheet_row *row,
                   struct game_report *game)
{
    const struct sheet_header *h = &t->header;
    struct slice reason = header_cell(h, row, ROLE_REASON);
    struct slice played = header_cell(h, row, ROLE_PLAYED), rules = header_cell(h, row, ROLE_RULES);
    struct game_key key = game_key_parse(game->key = header_cell(h, row, ROLE_GAME_KEY));

    game->unsound = key.unsound || slice_is(reason, "unsound") ||
                    slice_is(header_cell(h, row, ROLE_VALID), "0");
    /* A game that was begun may be lost by forfeit too, and it has been played. */
    game->outcome.forfeit |= played.len ? slice_is(played, "0") : slice_is(reason, "forfeit");
    if (!game->key.len || !header_has(h, ROLE_KIND)) {
        read_kind_without_key(t, row, game);
        return;
    }
    game->kind = key.kind;
    if (key.kind == KIND_EVIDENCE_ASSUMED)
        scoring_assume_kind(&game->scoring, t->target->rules, rules);
    else if (key.kind == KIND_EVIDENCE_NONE)
        game->scoring = scoring_for(t->target->rules, game_default(), rules);
}

bool tool_row_has_usual_points(const struct sheet_table *t, const struct sheet_row *row,
                               const struct game_report *game)
{
    const struct scoring *scoring = &game->scoring;
    struct point_system usual = point_system_make(scoring->win, scoring->draw, scoring->loss);

    if (!game->key.len || !header_has(&t->header, ROLE_KIND))
        return false;
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        struct event_entry entry = {.kind = outcome_entry(game->outcome, colour)};
        event_points points;

        if (points_parse(header_cell(&t->header, row, ROLE_WHITE_POINTS + colour), &points) &&
            points != entry_points(&usual, entry))
            return false;
    }
    return true;
}
