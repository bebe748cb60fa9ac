/* The repair model of chess: how its moves are written on a scoresheet; see model.h. */
#include "lib/base/array.h"
#include "lib/base/text.h"
#include "lib/game/chess/san.h"
#include "lib/repair/chess/features.h"

static const int16_t weights[CHESS_FEATURE_COUNT] = {
#include "lib/repair/chess/weights.def"
};

/* Makes out what it can of "N?3", "Nf9" or "Ni3". */
static void read_fragments(struct slice text, enum letters letters, struct written_move *out)
{
    out->piece = letters_read(letters, &text);
    while (text.len) {
        char sign = notation_plain_sign(text_next(&text));

        if (sign >= 'a' && sign <= 'h')
            out->to.file = sign - 'a';
        if (sign >= '1' && sign <= '8')
            out->to.rank = sign - '1';
        out->capture_sign |= sign == 'x';
    }
}

static void read_chess(struct slice text, enum letters letters, struct written_move *out)
{
    struct san san;

    if (!san_parse(text, letters, &san) || san.form == SAN_DROP) {
        read_fragments(text, letters, out);
        return;
    }
    out->legible = true;
    out->piece = san.piece;
    out->becomes = san.becomes;
    out->check_sign = san.check_sign || san.mate_sign;
    if (san.form != SAN_STEP) {
        out->castles = san.form == SAN_CASTLE_SHORT ? CASTLES_SHORT : CASTLES_LONG;
        return;
    }
    out->capture_sign = san.capture_sign;
    out->from.file = san.from_file;
    out->from.rank = san.from_rank;
    out->to.file = square_file(san.to);
    out->to.rank = square_rank(san.to);
}

const struct repair_model chess_repair_model = {
    .read = read_chess,
    .list_features = chess_list_features,
    .weights = weights,
    .weight_count = ARRAY_LEN(weights),
    .usual_move = 2.15,
    .other_piece = 4.0,
    .has_signal = true,
};
