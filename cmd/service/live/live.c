#include "cmd/service/live/live.h"

#include "cmd/service/live/live_clock.h"
#include "cmd/service/live/record_append.h"
#include "lib/base/array.h"
#include "lib/base/text.h"

MESSAGE(MSG_LIVE_UNSOUND, "the game cannot be taken up: {fault}");
MESSAGE(MSG_LIVE_OTHER_GAME, "the game in this file is {found}, not {wanted}");
MESSAGE(MSG_LIVE_NO_GAME, "there is no game in this file");
MESSAGE(MSG_LIVE_SEVERAL_GAMES,
        "this file has several games, and a game in progress needs one to itself");
MESSAGE(MSG_LIVE_OPEN_COMMENT, "the game cannot be taken up: its last comment is never closed");
MESSAGE(MSG_LIVE_RECORD_TOO_LONG, "the record would be too long to read");
MESSAGE(MSG_LIVE_UNKNOWN_PLAYER,
        "\"{name}\" does not name one player: say white ({white}) or black ({black})");

static const struct claim_request no_claim = {CLAIM_NONE};

static bool adjudicate(struct live_game *live, struct claim_request claim, struct finding *why)
{
    const struct adjudication_options options = {
        .timing = {.has_now = true, .now_ms = live->now_ms, .is_refereed = true},
        .claim = claim,
        .is_in_play = live_reading(live)->recorded.result == RESULT_NONE,
    };

    if (!live->judge)
        live->judge = judge_new(NULL);
    if (!live->judge ||
        !adjudication_run(&live->adjudication, live->judge, live_reading(live), &options, NULL))
        return finding_out_of_memory(why);
    live->is_over = live->adjudication.ruling.result != RESULT_NONE;
    return true;
}

static bool has_second_game(const struct live_game *live)
{
    struct slice rest =
        slice_between(slice_end(live->single.record.text), slice_end(live_text(live)));
    struct single_record next = {0};

    if (!slice_trim(rest).len)
        return false;
    buffer_add(&next.text, rest);

    bool found = single_record_read(&next, NULL);

    single_record_free(&next);
    return found;
}

static bool refuse_unsound(const struct live_game *live, struct finding *why)
{
    const struct reading *reading = live_reading(live);
    const char *at = reading->fault.place.at;

    finding_set(why, reading->fault.code, MSG_LIVE_UNSOUND, &reading->fault.message);
    if (!at && reading->fault_token < reading->record->token_count)
        at = record_token(reading->record, reading->fault_token).data;
    if (at) {
        struct slice before = slice_between(live_text(live).data, at), line = {0};

        while (slice_split(&before, '\n', &line))
            why->place.line++;
        why->place.column = text_width(line) + 1;
    }
    return false;
}

/* The user may say which game a record is only if it does not say so itself. */
static bool read_kind(struct live_game *live, struct finding *why)
{
    const struct reading *reading = live_reading(live);

    if (!live->game || live->game == reading->game || !reading->game)
        return true;
    if (reading->kind_source == KIND_FROM_TAG)
        return finding_set(why, FINDING_NOT_ALLOWED, MSG_LIVE_OTHER_GAME, reading->game->title,
                           live->game->title);
    return single_record_read(&live->single, &(struct reading_options){live->game}) ||
           finding_out_of_memory(why);
}

static bool read_own_text(struct live_game *live, int64_t now_ms, struct finding *why)
{
    if (!single_record_read(&live->single, NULL))
        return live->single.text.failed ? finding_out_of_memory(why)
                                        : finding_set(why, FINDING_NOT_A_RECORD, MSG_LIVE_NO_GAME);
    if (has_second_game(live))
        return finding_set(why, FINDING_NOT_ALLOWED, MSG_LIVE_SEVERAL_GAMES);
    if (!read_kind(live, why))
        return false;
    if (!live_reading(live)->sound)
        return refuse_unsound(live, why);
    if (live->single.record.has_open_comment)
        return finding_set(why, FINDING_UNBALANCED, MSG_LIVE_OPEN_COMMENT);
    live->now_ms = now_ms;
    if (!adjudicate(live, no_claim, why))
        return false;
    if (live_clock_since_ms(live) <= now_ms)
        return true;
    live->now_ms = live_clock_since_ms(live);
    return adjudicate(live, no_claim, why);
}

bool live_read(struct live_game *live, struct slice text, int64_t now_ms, struct finding *why)
{
    live->single.text.failed = false;
    buffer_clear(&live->single.text);
    buffer_add(&live->single.text, text);
    return read_own_text(live, now_ms, why);
}

bool live_advance(struct live_game *live, int64_t now_ms, struct finding *why)
{
    int64_t deadline_ms = live_clock_deadline_ms(live);
    struct clock_check_options options = {
        .has_now = true, .now_ms = MAX(now_ms, live_clock_since_ms(live)), .is_refereed = true};

    live->now_ms = options.now_ms;
    if (live->is_over || !live_clock_exists(live))
        return true;
    if (deadline_ms != TIME_UNKNOWN && now_ms > deadline_ms)
        return adjudicate(live, no_claim, why);
    return clock_check_run(&live->adjudication.timing, live_reading(live), &options, NULL) ||
           finding_out_of_memory(why);
}

bool live_amend(struct live_game *live, struct edits *edits, struct finding *why)
{
    struct slice whole = live_text(live), own = live->single.record.text;
    struct buffer text = {0};

    buffer_add(&text, slice_between(whole.data, own.data));
    edits_apply(edits, &text);
    buffer_add(&text, slice_between(slice_end(own), slice_end(whole)));
    buffer_free(&live->single.text);
    live->single.text = text;

    bool ok = text.len <= MAX_RECORD_BYTES
                  ? read_own_text(live, live->now_ms, why)
                  : finding_set(why, FINDING_LIMIT, MSG_LIVE_RECORD_TOO_LONG);

    if (!ok)
        why->severity = SEVERITY_FATAL;
    return ok;
}

/* Without a seed, each draw is new from the system: there is no deck on disk to give away. */
static bool choose_seed(const struct live_game *live, uint64_t *seed, struct finding *why)
{
    int64_t recorded;

    *seed = live->seed;
    if (live->has_seed)
        return true;
    if (slice_to_int(record_tag(&live->single.record, SEED_TAG), 0, INT64_MAX, &recorded)) {
        *seed = (uint64_t)recorded;
        return true;
    }
    return random_system(seed, sizeof *seed) ||
           finding_set(why, FINDING_UNREADABLE_FILE, MSG_LIVE_NO_RANDOM_SOURCE);
}

static bool must_draw_card(const struct live_game *live)
{
    struct buffer command = {0};
    bool must_draw =
        live_cards(live) &&
        live_cards(live)->draw(live_position(live), live_reading(live)->rules->deck, 0, &command);

    buffer_free(&command);
    return must_draw;
}

bool live_is_unsettled(const struct live_game *live)
{
    if (live->is_over)
        return live_reading(live)->recorded.result == RESULT_NONE;
    return live_clock_needs_start(live) || must_draw_card(live);
}

bool live_settle(struct live_game *live, struct finding *why)
{
    struct record_append append;
    uint64_t seed = 0;

    if (!live_is_unsettled(live))
        return true;
    if (live->is_over)
        return live_conclude(live, why);
    if (live_cards(live) && !choose_seed(live, &seed, why))
        return false;
    record_append_start(&append, live);
    if (live_clock_needs_start(live))
        live_clock_start(&append);
    if (live_cards(live))
        live_cards(live)->draw(live_position(live), live_reading(live)->rules->deck, seed,
                               &append.commands);
    return record_append_finish(&append, true, why);
}

bool live_conclude(struct live_game *live, struct finding *why)
{
    struct record_append append;

    record_append_start(&append, live);
    adjudication_write_tags(&live->adjudication, live_reading(live), &append.edits);
    /* The referee's ruling is the result as recorded, and overrules none. */
    edits_remove_tag(&append.edits, "RecordedResult");
    edits_remove_tag(&append.edits, OFFER_TAG);
    return record_append_finish(&append, true, why);
}

bool live_claim(struct live_game *live, struct claim_request request, struct finding *why)
{
    const struct reading *reading = live_reading(live);
    struct claim claim;

    return claim_request_resolve(&request, reading, &claim, why) &&
           claim_is_correct(&reading->line, reading->rules, &claim, why) &&
           adjudicate(live, request, why) && live_conclude(live, why);
}

void live_free(struct live_game *live)
{
    single_record_free(&live->single);
    adjudication_free(&live->adjudication);
    judge_free(live->judge);
}

enum due_action live_due(const struct live_game *live)
{
    return live_cards(live) ? live_cards(live)->due_action(live_position(live)) : DUE_MOVE;
}

void live_list_moves(const struct live_game *live, struct buffer *out)
{
    const struct position *position = live_position(live);
    const struct notation notation = {.letters = live_reading(live)->letters};
    struct move moves[MAX_MOVES];

    if (live->is_over)
        return;
    for (size_t i = 0, count = position->game->ops->list_moves(position, moves); i < count; i++) {
        position->game->ops->write_move(position, moves[i], notation, out);
        buffer_add_char(out, '\n');
    }
    if (live_cards(live))
        live_cards(live)->list_choices(position, out);
}

void live_write_numbered_move(const struct position *position, struct move move, struct buffer *out)
{
    position_write_number(position, out);
    buffer_add_char(out, ' ');
    position->game->ops->write_move(position, move, (struct notation){0}, out);
}

struct slice live_player_name(const struct live_game *live, enum colour player)
{
    return record_player_name(&live->single.record, player);
}

struct argument live_player_argument(const struct live_game *live, enum colour player)
{
    struct slice name = live_player_name(live, player);

    return name.len ? argument_slice(name) : argument_code(colour_word(player));
}

/* How well `word` names the player: 3 for the very name, down to 0. */
static int name_match_score(const struct live_game *live, enum colour player, struct slice word)
{
    struct slice name = live_player_name(live, player);
    struct buffer folded = {0}, wanted = {0};
    int score = 0;

    if (!name.len)
        name = slice_of(colour_title(player));
    text_add_folded(&folded, name);
    text_add_folded(&wanted, word);
    if (slice_equal(name, word))
        score = 3;
    else if (slice_is_caseless(word, colour_name(player)))
        score = 2;
    else if (slice_equal(buffer_slice(&folded), buffer_slice(&wanted)))
        score = 1;
    buffer_free(&folded);
    buffer_free(&wanted);
    return score;
}

bool live_find_player(const struct live_game *live, struct slice name, enum colour *out,
                      struct finding *why)
{
    int white = name_match_score(live, WHITE, name), black = name_match_score(live, BLACK, name);

    *out = white > black ? WHITE : BLACK;
    return white != black ||
           finding_set(why, FINDING_BAD_COMMAND, MSG_LIVE_UNKNOWN_PLAYER,
                       text_clip(name, MAX_SHOWN_NAME_BYTES), live_player_argument(live, WHITE),
                       live_player_argument(live, BLACK));
}

bool live_offer(const struct live_game *live, enum colour *player)
{
    struct slice value = record_tag(&live->single.record, OFFER_TAG);

    *player = slice_is_caseless(value, colour_name(BLACK)) ? BLACK : WHITE;
    return !live->is_over && slice_is_caseless(value, colour_name(*player));
}
