#include "cmd/service/live/command.h"

#include "lib/base/text.h"

enum verb_trait {
    CHANGES = 1 << 0,
    CARDS = 1 << 1,
    ARBITER = 1 << 2,
};

static const struct {
    const char *name;
    const char *usage;
    const char *help;
    unsigned traits;
} verbs[VERB_COUNT] = {
    [VERB_MOVE] = {"move", "MOVE", "make a move, written as on a scoresheet", CHANGES},
    [VERB_CARD] = {"card", "card NAME", "play a card", CHANGES | CARDS},
    [VERB_FREEZE] = {"freeze", "freeze SQUARE", "name the piece to freeze", CHANGES | CARDS},
    [VERB_MOVES] = {"moves", "moves", "list what can be played now"},
    [VERB_BOARD] = {"board", "board", "show the board and the clocks"},
    [VERB_HAND] = {"hand", "hand", "show your cards", CARDS},
    [VERB_RESIGN] = {"resign", "resign [PLAYER]", "give up, on move or not", CHANGES},
    [VERB_DRAW] = {"draw", "draw [PLAYER]", "offer a draw, or accept one", CHANGES},
    [VERB_DECLINE] = {"decline", "decline", "turn an offer down", CHANGES},
    [VERB_CLAIM] = {"claim", "claim [MOVE]", "claim a draw, now or with that move", CHANGES},
    [VERB_TIME] = {"time", "time PLAYER ±DURATION", "add time or take it: time white +2m",
                   CHANGES | ARBITER},
    [VERB_LEAVE] = {"leave", "leave PLAYER FROM TO", "stop a clock for a holiday",
                    CHANGES | ARBITER},
    [VERB_HELP] = {"help", "help", "show this list"},
    [VERB_QUIT] = {"quit", "quit", "go away; the game is saved and the clock runs on"},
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

const char *verb_nearest(struct slice word)
{
    struct nearest nearest = {.word = word};

    for (enum verb verb = VERB_CARD; verb < VERB_COUNT; verb++)
        nearest_offer(&nearest, verbs[verb].name);
    return nearest.name;
}

void command_write_help(struct speaker speaker, bool has_cards, struct buffer *out)
{
    enum {
        USAGE_WIDTH = 24
    };
    unsigned hidden = (has_cards ? 0 : CARDS) | (speaker.is_seated ? ARBITER : 0);

    for (enum verb verb = VERB_MOVE; verb < VERB_COUNT; verb++) {
        if (verbs[verb].traits & hidden)
            continue;
        buffer_add_string(out, verbs[verb].usage);
        buffer_add_repeated(out, ' ', USAGE_WIDTH - text_width(slice_of(verbs[verb].usage)));
        buffer_printf(out, "%s\n", verbs[verb].help);
    }
}
