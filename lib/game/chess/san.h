/* Chess moves as text. */
#ifndef LIB_GAME_CHESS_SAN_H
#define LIB_GAME_CHESS_SAN_H

#include "lib/base/buffer.h"
#include "lib/base/finding.h"
#include "lib/game/chess/board/board.h"
#include "lib/game/notation.h"

enum san_form {
    SAN_STEP,
    SAN_CASTLE_SHORT,
    SAN_CASTLE_LONG,
    SAN_DROP,
};

/* What a written move says, before any position is looked at. */
struct san {
    enum san_form form;
    enum piece piece;   /* NO_PIECE if a whole origin stands in place of the letter */
    enum piece becomes; /* NO_PIECE without a promotion */
    int from_file;      /* -1 where not written */
    int from_rank;
    int to;
    bool capture_sign;
    bool check_sign;
    bool mate_sign;
};

/* Takes short, long and UCI moves in any usual spelling. */
bool san_parse(struct slice text, enum letters letters, struct san *out);

/* Finds the one legal move that `san` means. `why` may be NULL, which saves the explaining. */
bool san_resolve(const struct chess *b, const struct san *san, struct move *out,
                 struct finding *why);

/* The two together. */
bool san_read(const struct chess *b, struct slice text, enum letters letters, struct move *out,
              struct finding *why);

/* The fast path; see `play_plain` in game.h. */
size_t san_play_plain(struct chess *b, const struct slice *texts, size_t count, struct move *out);

/* With the true check sign, except in UCI. */
void san_write(const struct chess *b, struct move move, struct notation notation,
               struct buffer *out);

#endif
