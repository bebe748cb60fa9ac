/* The options of the tools that write moves anew. */
#ifndef CMD_CLI_NOTATION_OPTIONS_H
#define CMD_CLI_NOTATION_OPTIONS_H

#include "cmd/cli/tool.h"
#include "lib/game/notation.h"

bool cli_move_style(void *target, const char *value, struct finding *why); /* enum move_style */
bool cli_letters(void *target, const char *value, struct finding *why);    /* enum letters */

MESSAGE(MSG_HELP_NOTATION, "write Nf3, Ng1-f3, g1f3, or numbered squares");
MESSAGE(MSG_HELP_LETTERS, "write the piece letters of a language, or figurines");

/* Two rows of a table of options, for a struct notation at `offset`. */
// clang-format off
#define NOTATION_OPTIONS(offset)                                                 \
    {"notation", "standard|long|uci|numeric", MSG_HELP_NOTATION, cli_move_style, \
     (offset) + offsetof(struct notation, style)},                               \
    {"letters", "LANGUAGE", MSG_HELP_LETTERS, cli_letters,                       \
     (offset) + offsetof(struct notation, letters)}
// clang-format on

#endif
