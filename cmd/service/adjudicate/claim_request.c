#include "cmd/service/adjudicate/claim_request.h"

#include <inttypes.h>

MESSAGE(MSG_CLAIM_TAG_UNREADABLE, "the Claim tag \"{value}\" is not like \"threefold 23b Ng8\"");
MESSAGE(MSG_CLAIM_MOVE_MISSING, "the claim is for a move that the game does not have; its record "
                                "ends with {player} to make move {number}");
MESSAGE(MSG_CLAIM_BAD_ANNOUNCED_MOVE, "{move} cannot be announced: {reason}");

bool claim_request_parse(struct slice text, struct claim_request *out, struct finding *why)
{
    struct slice rest = text, word;

    *out = (struct claim_request){0};
    if (!slice_word(&rest, &word) || !claim_kind_parse(word, &out->kind) ||
        (slice_word(&rest, &word) && !move_label_parse(word, &out->move)))
        return finding_set(why, FINDING_BAD_CLAIM, MSG_CLAIM_TAG_UNREADABLE, text);
    out->announced = slice_trim(rest);
    return true;
}

static bool find_ply(struct move_label move, const struct line *line, size_t *ply,
                     struct finding *why)
{
    struct turn due = position_turn(&line->end);
    size_t made = move.number ? move_label_find(move, line) : 0;

    *ply = made ? made - 1 : line->count;
    if (made || move.number == 0 || move_label_is_due(move, due))
        return true;
    return finding_set(why, FINDING_NO_SUCH_MOVE, MSG_CLAIM_MOVE_MISSING, colour_word(due.colour),
                       due.number);
}

bool claim_request_resolve(const struct claim_request *request, const struct reading *reading,
                           struct claim *out, struct finding *why)
{
    const struct line *line = &reading->line;
    struct line_cursor cursor;
    struct finding fault;

    *out = (struct claim){request->kind};
    if (!find_ply(request->move, line, &out->ply, why))
        return false;
    out->announces = request->announced.len || out->ply < line->count;
    if (request->announced.len == 0) {
        if (out->announces)
            out->move = line->moves[out->ply];
        return true;
    }
    line_seek(&cursor, line, out->ply);
    if (reading->game->ops->read_move(&cursor.position, request->announced, reading->letters,
                                      &out->move, &fault))
        return true;
    return finding_set(why, FINDING_BAD_CLAIM, MSG_CLAIM_BAD_ANNOUNCED_MOVE, request->announced,
                       &fault.message);
}

void claim_request_write(const struct claim *claim, const struct reading *reading,
                         struct buffer *out)
{
    struct line_cursor cursor;

    line_seek(&cursor, &reading->line, claim->ply);

    struct turn turn = position_turn(&cursor.position);
    buffer_printf(out, "%s %" PRIu32 "%c", claim_kind_name(claim->kind), turn.number,
                  turn.colour == WHITE ? 'w' : 'b');
    if (!claim->announces)
        return;
    buffer_add_char(out, ' ');
    reading->game->ops->write_move(&cursor.position, claim->move,
                                   (struct notation){.letters = reading->letters}, out);
}
