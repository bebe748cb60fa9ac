/* The words for each row of grounds.def. Private to ruling.c. */
#ifndef LIB_JUDGE_GROUND_WORDS_H
#define LIB_JUDGE_GROUND_WORDS_H

#include "lib/base/message.h"

MESSAGE(MSG_GROUND_UNFINISHED, "no result yet");
MESSAGE(MSG_GROUND_UNSOUND, "not judged; the recorded result stands");
MESSAGE(MSG_GROUND_CHECKMATE, "{player} is mated");
MESSAGE(MSG_GROUND_STALEMATE, "{player} has no move and is not in check");
MESSAGE(MSG_GROUND_NO_PIECES, "{player} has no pieces left");
MESSAGE(MSG_GROUND_NO_MOVES, "{player} cannot move");
MESSAGE(MSG_GROUND_DEAD_MATERIAL, "too little material is left");
MESSAGE(MSG_GROUND_DEAD_ANALYSIS, "no legal moves lead to any mate");
PLURAL_MESSAGE(MSG_GROUND_FIVEFOLD, "the same position {count} time",
               "the same position {count} times");
PLURAL_MESSAGE(MSG_GROUND_THREEFOLD, "the same position {count} time",
               "the same position {count} times");
PLURAL_MESSAGE(MSG_GROUND_SEVENTY_FIVE_MOVES, "{count} half-move with no capture or pawn move",
               "{count} half-moves with no capture or pawn move");
PLURAL_MESSAGE(MSG_GROUND_FIFTY_MOVES, "{count} half-move with no capture or pawn move",
               "{count} half-moves with no capture or pawn move");
PLURAL_MESSAGE(MSG_GROUND_QUIET_PLIES, "{count} half-move with no capture or promotion",
               "{count} half-moves with no capture or promotion");
PLURAL_MESSAGE(MSG_GROUND_KINGS_ONLY, "{count} half-move of kings with no capture",
               "{count} half-moves of kings with no capture");
PLURAL_MESSAGE(MSG_GROUND_THREE_KINGS, "a lone king held out for {count} move",
               "a lone king held out for {count} moves");
PLURAL_MESSAGE(MSG_GROUND_BALANCE, "{count} half-move with the same material",
               "{count} half-moves with the same material");
PLURAL_MESSAGE(MSG_GROUND_LONG_DIAGONAL, "a lone king held the long diagonal for {count} move",
               "a lone king held the long diagonal for {count} moves");
PLURAL_MESSAGE(MSG_GROUND_THREE_PIECES, "a lone king held out for {count} move",
               "a lone king held out for {count} moves");
PLURAL_MESSAGE(MSG_GROUND_TWO_PIECES, "a lone king held out for {count} move",
               "a lone king held out for {count} moves");
PLURAL_MESSAGE(MSG_GROUND_SMALL_ENDING,
               "{count} moves each in an ending of two pieces a side at most",
               "{count} moves each in an ending of two pieces a side at most");
MESSAGE(MSG_GROUND_FLAG, "{player} ran out of time");
MESSAGE(MSG_GROUND_FLAG_FORCED_MATE, "{player} ran out of time, and {opponent} can force mate");
MESSAGE(MSG_GROUND_BOTH_FLAGS, "both flags fell in the last period");
MESSAGE(MSG_GROUND_FLAG_NO_MATE, "{player} ran out of time, but {opponent} cannot mate");
MESSAGE(MSG_GROUND_FLAG_BARE_KING, "{player} ran out of time, but {opponent} has a bare king");
MESSAGE(MSG_GROUND_FLAG_ONE_MINOR, "{player} ran out of time, but {opponent} has one minor piece");
MESSAGE(MSG_GROUND_FLAG_TWO_KNIGHTS,
        "{player} ran out of time, but {opponent} has only two knights");
MESSAGE(MSG_GROUND_RESIGNATION, "{player} resigned");
MESSAGE(MSG_GROUND_PRESUMED_RESIGNATION, "{player} lost; a resignation is only presumed");
MESSAGE(MSG_GROUND_PRESUMED_AGREEMENT, "drawn; an agreement is only presumed");
MESSAGE(MSG_GROUND_RESIGNATION_NO_MATE, "{player} resigned, but {opponent} cannot mate");
MESSAGE(MSG_GROUND_AGREEMENT, "the players agreed");
MESSAGE(MSG_GROUND_FORFEIT, "{player} did not play");
MESSAGE(MSG_GROUND_FORFEIT_IN_PLAY, "{player} forfeited the game");
MESSAGE(MSG_GROUND_DOUBLE_NO_SHOW, "neither player came to play");
MESSAGE(MSG_GROUND_DOUBLE_FORFEIT, "both players lost");
MESSAGE(MSG_GROUND_ABANDONED, "{player} abandoned the game");
MESSAGE(MSG_GROUND_INFRACTION, "{player} broke the rules");
MESSAGE(MSG_GROUND_ILLEGAL_MOVE, "{player} lost by an illegal move");
MESSAGE(MSG_GROUND_ILLEGAL_MOVE_NO_MATE,
        "{player} made an illegal move, but {opponent} cannot mate");
MESSAGE(MSG_GROUND_RULING, "an arbiter decided");
MESSAGE(MSG_GROUND_TABLEBASE_WIN, "{opponent} wins with best play");
MESSAGE(MSG_GROUND_TABLEBASE_DRAW, "best play draws");
MESSAGE(MSG_GROUND_TABLEBASE_SLOW, "{opponent} cannot win within the fifty-move rule");

#endif
