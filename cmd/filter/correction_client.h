/* The options with which a filter corrects records, and the loop that carries them out. */
#ifndef CMD_FILTER_CORRECTION_CLIENT_H
#define CMD_FILTER_CORRECTION_CLIENT_H

#include "cmd/filter/filter.h"
#include "cmd/service/correct/correction.h"

struct correction_options {
    struct correction correction;
    const char *alias_file;
};

/* The `take` functions of the rows below. Their target is a `struct correction`. */
bool cli_set_tag(void *target, const char *value, struct finding *why);
bool cli_remove_tags(void *target, const char *value, struct finding *why);
bool cli_alias(void *target, const char *value, struct finding *why);
bool cli_ruling(void *target, const char *value, struct finding *why);
bool cli_ruled_result(void *target, const char *value, struct finding *why);
bool cli_game_numbers(void *target, const char *value, struct finding *why);
bool cli_game_board(void *target, const char *value, struct finding *why);
bool cli_game_player(void *target, const char *value, struct finding *why);

/* Rows for a tool's table of options; `at` is the offset of its `struct correction_options`. */
/* clang-format off */
#define CORRECTION_OPTIONS(at)                                               \
    {"set-tag", "NAME=VALUE", MSG_HELP_SET_TAG, cli_set_tag, at},            \
    {"remove-tag", "NAME", MSG_HELP_REMOVE_TAG, cli_remove_tags, at},        \
    {"alias", "SPELLING=NAME", MSG_HELP_WRITE_ALIAS, cli_alias, at},         \
    {"aliases", "FILE", MSG_HELP_WRITE_ALIASES, cli_string,                  \
     (at) + offsetof(struct correction_options, alias_file)},                \
    {"ruling", "TEXT", MSG_HELP_RULING, cli_ruling, at},                     \
    {"result", "RESULT", MSG_HELP_RULED_RESULT, cli_ruled_result, at},       \
    {"number", "N", MSG_HELP_CHOSEN_NUMBER, cli_game_numbers, at, 'n'},      \
    {"round", "N", MSG_HELP_CHOSEN_ROUND, cli_string,                        \
     (at) + offsetof(struct correction, choice.round)},                      \
    {"board", "N", MSG_HELP_CHOSEN_BOARD, cli_game_board, at},               \
    {"player", "NAME", MSG_HELP_CHOSEN_PLAYER, cli_game_player, at},         \
    {"all", NULL, MSG_HELP_ALL_CHOSEN, cli_flag,                             \
     (at) + offsetof(struct correction, allows_several)}
/* clang-format on */

static_assert(offsetof(struct correction_options, correction) == 0, "the rows take one for both");

MESSAGE(MSG_HELP_SET_TAG, "set a tag, and leave all else as it is; may be repeated");
MESSAGE(MSG_HELP_REMOVE_TAG, "remove a tag; may be repeated");
MESSAGE(MSG_HELP_WRITE_ALIAS, "write NAME where a player is spelled SPELLING");
MESSAGE(MSG_HELP_WRITE_ALIASES, "take such aliases from FILE, one a line");
MESSAGE(MSG_HELP_RULING, "record your own decision on a game, with its grounds");
MESSAGE(MSG_HELP_RULED_RESULT, "the result of that ruling (default: the recorded one)");
MESSAGE(MSG_HELP_CHOSEN_NUMBER, "choose game N of its file, or several: 3,5-7");
MESSAGE(MSG_HELP_CHOSEN_ROUND, "choose the games of this round");
MESSAGE(MSG_HELP_CHOSEN_BOARD, "choose the games on this board");
MESSAGE(MSG_HELP_CHOSEN_PLAYER, "choose this player's games; twice for a pair");
MESSAGE(MSG_HELP_ALL_CHOSEN, "allow a ruling, a result or a name for several games");
MESSAGE(MSG_CHOICE_WITHOUT_CHANGE,
        "--number, --round, --board, --player and --all choose the games for --set-tag, "
        "--remove-tag, --alias or --ruling; 'arbiter select' picks games out of a file");

/* Whether they ask for a change. */
bool correction_options_change(const struct correction_options *options);

/*
 * Runs over the input like filter_run(), with the games corrected, and says what has changed.
 * `filter` gets the corrected games. If `keeps_records`, records are written without asking it.
 */
bool correction_client_run(struct run *run, struct correction_options *options,
                           const struct filter *filter, bool keeps_records);

#endif
