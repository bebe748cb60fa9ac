#include "cmd/service/live/command.h"

#include "lib/base/text.h"

MESSAGE(MSG_COMMAND_USAGE_MOVE, "MOVE");
MESSAGE(MSG_COMMAND_PURPOSE_MOVE, "make a move, written as on a scoresheet");
MESSAGE(MSG_COMMAND_USAGE_CARD, "card NAME");
MESSAGE(MSG_COMMAND_PURPOSE_CARD, "play a card");
MESSAGE(MSG_COMMAND_USAGE_FREEZE, "freeze SQUARE");
MESSAGE(MSG_COMMAND_PURPOSE_FREEZE, "name the piece to freeze");
MESSAGE(MSG_COMMAND_USAGE_MOVES, "moves");
MESSAGE(MSG_COMMAND_PURPOSE_MOVES, "list what can be played now");
MESSAGE(MSG_COMMAND_USAGE_BOARD, "board");
MESSAGE(MSG_COMMAND_PURPOSE_BOARD, "show the board and the clocks");
MESSAGE(MSG_COMMAND_USAGE_HAND, "hand");
MESSAGE(MSG_COMMAND_PURPOSE_HAND, "show your cards");
MESSAGE(MSG_COMMAND_USAGE_RESIGN, "resign [PLAYER]");
MESSAGE(MSG_COMMAND_PURPOSE_RESIGN, "give up, on move or not");
MESSAGE(MSG_COMMAND_USAGE_DRAW, "draw [PLAYER]");
MESSAGE(MSG_COMMAND_PURPOSE_DRAW, "offer a draw, or accept one");
MESSAGE(MSG_COMMAND_USAGE_DECLINE, "decline");
MESSAGE(MSG_COMMAND_PURPOSE_DECLINE, "turn an offer down");
MESSAGE(MSG_COMMAND_USAGE_CLAIM, "claim [MOVE]");
MESSAGE(MSG_COMMAND_PURPOSE_CLAIM, "claim a draw, now or with that move");
MESSAGE(MSG_COMMAND_USAGE_TIME, "time PLAYER ±DURATION");
MESSAGE(MSG_COMMAND_PURPOSE_TIME, "add time or take it: time white +2m");
MESSAGE(MSG_COMMAND_USAGE_LEAVE, "leave PLAYER FROM TO");
MESSAGE(MSG_COMMAND_PURPOSE_LEAVE, "stop a clock for a holiday");
MESSAGE(MSG_COMMAND_USAGE_HELP, "help");
MESSAGE(MSG_COMMAND_PURPOSE_HELP, "show this list");
MESSAGE(MSG_COMMAND_USAGE_QUIT, "quit");
MESSAGE(MSG_COMMAND_PURPOSE_QUIT, "go away; the game is saved and the clock runs on");

enum verb_trait {
    CHANGES = 1 << 0,
    CARDS = 1 << 1,
    ARBITER = 1 << 2,
};

static const struct {
    const char *name;
    const struct message_code *usage, *purpose;
    unsigned traits;
} verbs[VERB_COUNT] = {
    [VERB_MOVE] = {"move", MSG_COMMAND_USAGE_MOVE, MSG_COMMAND_PURPOSE_MOVE, CHANGES},
    [VERB_CARD] = {"card", MSG_COMMAND_USAGE_CARD, MSG_COMMAND_PURPOSE_CARD, CHANGES | CARDS},
    [VERB_FREEZE] = {"freeze", MSG_COMMAND_USAGE_FREEZE, MSG_COMMAND_PURPOSE_FREEZE,
                     CHANGES | CARDS},
    [VERB_MOVES] = {"moves", MSG_COMMAND_USAGE_MOVES, MSG_COMMAND_PURPOSE_MOVES},
    [VERB_BOARD] = {"board", MSG_COMMAND_USAGE_BOARD, MSG_COMMAND_PURPOSE_BOARD},
    [VERB_HAND] = {"hand", MSG_COMMAND_USAGE_HAND, MSG_COMMAND_PURPOSE_HAND, CARDS},
    [VERB_RESIGN] = {"resign", MSG_COMMAND_USAGE_RESIGN, MSG_COMMAND_PURPOSE_RESIGN, CHANGES},
    [VERB_DRAW] = {"draw", MSG_COMMAND_USAGE_DRAW, MSG_COMMAND_PURPOSE_DRAW, CHANGES},
    [VERB_DECLINE] = {"decline", MSG_COMMAND_USAGE_DECLINE, MSG_COMMAND_PURPOSE_DECLINE, CHANGES},
    [VERB_CLAIM] = {"claim", MSG_COMMAND_USAGE_CLAIM, MSG_COMMAND_PURPOSE_CLAIM, CHANGES},
    [VERB_TIME] = {"time", MSG_COMMAND_USAGE_TIME, MSG_COMMAND_PURPOSE_TIME, CHANGES | ARBITER},
    [VERB_LEAVE] = {"leave", MSG_COMMAND_USAGE_LEAVE, MSG_COMMAND_PURPOSE_LEAVE, CHANGES | ARBITER},
    [VERB_HELP] = {"help", MSG_COMMAND_USAGE_HELP, MSG_COMMAND_PURPOSE_HELP},
    [VERB_QUIT] = {"quit", MSG_COMMAND_USAGE_QUIT, MSG_COMMAND_PURPOSE_QUIT},
};

static struct slice trim(struct slice line)
{
    slice_skip(&line, BYTE_ORDER_MARK);
    return slice_trim(line);
}

/* "12... Nf6!?" is Nf6. */
static struct slice bare_move(struct slice text)
{
    size_t digits = 0;

    while (digits < text.len && ascii_is_digit(text.data[digits]))
        digits++;
    if (digits && slice_starts(slice_drop(text, digits), ".")) {
        text = slice_drop(text, digits);
        while (slice_skip(&text, "."))
            continue;
    }
    while (slice_ends(text, "!") || slice_ends(text, "?"))
        text.len--;
    return slice_trim(text);
}

struct command command_parse(struct slice line)
{
    struct command command = {VERB_MOVE, trim(line), line.len > MAX_COMMAND_BYTES};
    struct slice rest = command.rest, word;

    if (slice_word(&rest, &word))
        for (enum verb verb = VERB_MOVE; verb < VERB_COUNT; verb++)
            if (slice_is_caseless(word, verbs[verb].name)) {
                command.verb = verb;
                command.rest = slice_trim(rest);
            }
    if (command.verb == VERB_MOVE || command.verb == VERB_CLAIM)
        command.rest = bare_move(command.rest);
    return command;
}

bool command_is_blank(struct slice line)
{
    return line.len <= MAX_COMMAND_BYTES && trim(line).len == 0;
}

const char *verb_name(enum verb verb)
{
    return verbs[verb].name;
}

bool verb_changes_game(enum verb verb)
{
    return verbs[verb].traits & CHANGES;
}

bool verb_is_for_arbiter(enum verb verb)
{
    return verbs[verb].traits & ARBITER;
}

bool verb_is_for_watcher(enum verb verb)
{
    return !(verbs[verb].traits & (CHANGES | CARDS));
}

const char *verb_nearest(struct slice word)
{
    struct nearest_word nearest = {.word = word};

    for (enum verb verb = VERB_CARD; verb < VERB_COUNT; verb++)
        nearest_offer(&nearest, verbs[verb].name);
    return nearest.name;
}

static bool is_offered(enum verb verb, struct member_role role, bool has_cards)
{
    if (role.kind == ROLE_WATCHER)
        return verb_is_for_watcher(verb);
    return (has_cards || !(verbs[verb].traits & CARDS)) &&
           (role.kind == ROLE_ARBITER || !verb_is_for_arbiter(verb));
}

struct command_help command_help_for(struct member_role role, bool has_cards)
{
    struct command_help help = {0};

    for (enum verb verb = VERB_MOVE; verb < VERB_COUNT; verb++)
        if (is_offered(verb, role, has_cards))
            help.entries[help.count++] =
                (struct command_help_entry){verbs[verb].usage, verbs[verb].purpose};
    return help;
}
