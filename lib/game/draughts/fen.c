#include "lib/game/draughts/fen.h"

#include "lib/base/text.h"

MESSAGE(MSG_FEN_NOT_A_PLAYING_SQUARE, "\"{text}\" in the FEN is not a playing square");
MESSAGE(MSG_FEN_SQUARE_TWICE, "the FEN puts two pieces on {square}");
MESSAGE(MSG_FEN_FIELD_WITHOUT_COLOUR, "\"{text}\" in the FEN starts with neither W nor B");
MESSAGE(MSG_FEN_TURN_UNKNOWN, "the FEN does not say who moves; {side} is taken to");
MESSAGE(MSG_FEN_UNCROWNED_MAN, "the FEN has a {colour} man on {square}, where it would be a king");
MESSAGE(MSG_FEN_WITHOUT_TURN, "a draughts FEN starts with W: or B:, the side to move");

enum {
    MAX_MOVE_NUMBER = 1000000
};

/* One item of a list: "a1", "Kc3", "31-50". */
static bool read_pieces(struct draughts *b, enum colour colour, struct slice item,
                        struct finding *why)
{
    struct slice rest = item;
    bool king = slice_skip(&rest, "K") || slice_skip(&rest, "k");
    int first = draughts_read_square(b->rules, &rest);
    int last = slice_skip(&rest, "-") ? draughts_read_square(b->rules, &rest) : first;

    if (first < 0 || last < first || rest.len)
        return finding_set(why, FINDING_BAD_SETUP, MSG_FEN_NOT_A_PLAYING_SQUARE,
                           text_clip(item, 16));

    uint64_t squares = ((bit(last) << 1) - bit(first)) & b->rules->squares;
    uint64_t twice = squares & draughts_occupied(b);
    if (twice)
        return finding_set(why, FINDING_BAD_SETUP, MSG_FEN_SQUARE_TWICE,
                           draughts_name(b->rules, bits_first(twice), b->rules->uses_letters).text);
    b->by_colour[colour] |= squares;
    b->kings |= king ? squares : 0;
    return true;
}

/* Besides the colours, lidraughts writes H, a count of plies, and F, the move number. */
static bool read_field(struct draughts *b, struct slice field, struct finding *why)
{
    char letter = ascii_upper(field.data[0]);
    struct slice rest = slice_drop(field, 1);
    struct slice item;
    int64_t number;

    if ((letter == 'H' || letter == 'F') && slice_to_int(rest, 0, MAX_MOVE_NUMBER, &number)) {
        if (letter == 'F' && number > 0)
            b->plies = b->plies % 2 + 2 * (uint32_t)(number - 1);
        return true;
    }
    if (letter != 'W' && letter != 'B')
        return finding_set(why, FINDING_BAD_SETUP, MSG_FEN_FIELD_WITHOUT_COLOUR,
                           text_clip(field, 16));
    while (slice_split(&rest, ',', &item))
        if (slice_trim(item).len &&
            !read_pieces(b, letter == 'W' ? WHITE : BLACK, slice_trim(item), why))
            return false;
    return true;
}

static void warn_of_doubtful_setup(const struct draughts *b, bool turn_unknown,
                                   const struct sink *sink)
{
    if (turn_unknown)
        sink_report(sink, SEVERITY_WARNING, FINDING_DOUBTFUL_SETUP, (struct place){0},
                    MSG_FEN_TURN_UNKNOWN, colour_word(b->turn));
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        uint64_t uncrowned = b->by_colour[colour] & ~b->kings & b->rules->far_row[colour];

        if (uncrowned)
            sink_report(
                sink, SEVERITY_WARNING, FINDING_DOUBTFUL_SETUP, (struct place){0},
                MSG_FEN_UNCROWNED_MAN, colour_adjective(colour),
                draughts_name(b->rules, bits_first(uncrowned), b->rules->uses_letters).text);
    }
}

bool draughts_read_fen(struct draughts *b, struct slice fen, const struct sink *sink,
                       struct finding *why)
{
    struct slice turn = {0};
    struct slice field;

    fen = slice_trim(fen);
    if (slice_ends(fen, "."))
        fen.len--;
    slice_split(&fen, ':', &turn);
    turn = slice_trim(turn);
    if (!fen.data || turn.len != 1 || !turn.data[0] || !strchr("WBwb?", turn.data[0]))
        return finding_set(why, FINDING_BAD_SETUP, MSG_FEN_WITHOUT_TURN);
    if (turn.data[0] != '?')
        b->turn = ascii_upper(turn.data[0]) == 'W' ? WHITE : BLACK;
    b->plies = b->turn != b->rules->first;

    while (slice_split(&fen, ':', &field))
        if (slice_trim(field).len && !read_field(b, slice_trim(field), why))
            return false;
    warn_of_doubtful_setup(b, turn.data[0] == '?', sink);
    return true;
}

/* Letters go from a1 along the ranks; numbers go up. */
static int nth_square(const struct draughts_rules *rules, int n)
{
    int per_rank = rules->size / 2;
    int rank = n / per_rank;

    if (!rules->uses_letters)
        return draughts_square_numbered(rules, n + 1);
    return draughts_square_at(rules, 2 * (n % per_rank) + rank % 2, rank);
}

void draughts_write_fen(const struct draughts *b, struct buffer *out)
{
    const struct draughts_rules *rules = b->rules;

    buffer_add_char(out, b->turn == WHITE ? 'W' : 'B');
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        const char *separator = "";

        buffer_add_string(out, colour == WHITE ? ":W" : ":B");
        for (int n = 0; n < rules->size * rules->size / 2; n++) {
            int square = nth_square(rules, n);

            if (!(b->by_colour[colour] & bit(square)))
                continue;
            buffer_add_string(out, separator);
            buffer_add_string(out, b->kings & bit(square) ? "K" : "");
            buffer_add_string(out, draughts_name(rules, square, rules->uses_letters).text);
            separator = ",";
        }
    }
}
