#include "formats/record/reading.h"

#include <stdlib.h>

#include "formats/record/kind.h"
#include "formats/record/language.h"
#include "formats/record/main_line.h"
#include "formats/record/rules_cache.h"
#include "lib/base/text.h"

MESSAGE(MSG_USUAL_START_DOES_NOT_FIT,
        "no FEN tag gives the start of this {game} game, and its moves do not fit the usual one");
MESSAGE(MSG_READ_AS_GAME, " (no GameType tag: read as {game})");
MESSAGE(MSG_RULES_TAG_IGNORED, "; the tag is ignored");
MESSAGE(MSG_UNSUPPORTED_GAME_TAG, "{tag} \"{value}\" is a game we do not know");
MESSAGE(MSG_UNSUPPORTED_NAMED_GAME, "{tag} \"{value}\", {game}, is a game we do not know");

enum {
    MAX_QUOTED_BYTES = 40
};

/* One way to read a record. */
struct kind_guess {
    const struct game *game;
    enum letters letters;
};

struct kind_search {
    struct reading *reading;
    const struct reading_options *options;
    struct kind_guess best;
    size_t best_score; /* 0 before the first try */
    bool has_warned;   /* some guess gave a warning, so the best is run again with the sink */
    bool failed;
};

static bool take_rules(struct kind_search *s, const struct game *game)
{
    struct reading *r = s->reading;

    r->cached_rules =
        rules_cache_get(&r->rules_cache, s->options->rules, game, record_tag(r->record, "Rules"));
    s->failed |= !r->cached_rules;
    if (r->cached_rules)
        r->rules = &r->cached_rules->rules;
    return r->cached_rules;
}

static void play(struct kind_search *s, struct kind_guess guess, const struct sink *sink)
{
    s->reading->game = guess.game;
    s->reading->letters = guess.letters;
    if (take_rules(s, guess.game) && !main_line_play(s->reading, sink))
        s->failed = true;
}

static void note_warning(void *context, const struct finding *finding)
{
    (void)finding;
    ((struct kind_search *)context)->has_warned = true;
}

/* The further a guess gets the better; at the same move, it is better to be able to read it. */
static void attempt(struct kind_search *s, struct kind_guess guess)
{
    const struct reading *r = s->reading;

    play(s, guess, &(struct sink){note_warning, s});

    size_t score = r->sound ? SIZE_MAX
                   : r->has_line
                       ? 2 + 2 * r->line.count + (r->fault.code != FINDING_UNREADABLE_MOVE)
                       : 1;
    if (score > s->best_score) {
        s->best = guess;
        s->best_score = score;
    }
}

static bool is_settled(const struct kind_search *s)
{
    return s->failed || s->best_score == SIZE_MAX;
}

static void try_languages(struct kind_search *s, const struct game *game)
{
    const struct reading *r = s->reading;
    struct slice language = record_tag(r->record, "PieceLetters");
    enum letters named;

    if (language.len && letters_parse(language, &named))
        attempt(s, (struct kind_guess){game, named});
    if (is_settled(s))
        return;
    attempt(s, (struct kind_guess){game, LETTERS_ENGLISH});
    if (game->family != FAMILY_CHESS || (r->sound && !r->has_foreign_letter))
        return;

    /* Among Cyrillic letters, a Latin K is likelier a knight than a king. */
    if (language_has_cyrillic_piece(r->record)) {
        s->best_score -= r->sound;
        attempt(s, (struct kind_guess){game, LETTERS_RUSSIAN});
        s->best_score += s->best_score == SIZE_MAX - 1;
    }
    if (!is_settled(s) && language_has_only_romance_kings(r->record))
        attempt(s, (struct kind_guess){game, LETTERS_FRENCH});
    if (is_settled(s) || !language_looks_foreign(r->record))
        return;
    if (language_looks_dutch(r->record))
        attempt(s, (struct kind_guess){game, LETTERS_DUTCH});
    for (enum letters letters = LETTERS_GERMAN; letters < LETTERS_RUSSIAN && !is_settled(s);
         letters++)
        attempt(s, (struct kind_guess){game, letters});
}

/* A record with no moves belongs to the game that its rules are for. */
static const struct game *game_of_rules(const struct kind_search *s)
{
    struct slice tag = record_tag(s->reading->record, "Rules");
    const struct game *implied = ruleset_implied_game(s->options->rules, tag);

    if (implied)
        return implied;
    return s->options->fallback ? s->options->fallback : game_default();
}

static void refuse_unknown_game(struct kind_search *s, const struct tag *tag)
{
    struct reading *r = s->reading;
    const struct message_code *title = kind_unknown_title(tag);
    struct slice value = text_clip(tag->value, MAX_QUOTED_BYTES);

    take_rules(s, game_default());
    r->game = NULL;
    r->letters = LETTERS_ENGLISH;
    r->has_line = r->sound = false;
    r->line.count = r->line.change_count = r->fault_token = 0;
    if (title)
        finding_set(&r->fault, FINDING_UNSUPPORTED_GAME, MSG_UNSUPPORTED_NAMED_GAME, tag->name,
                    value, title);
    else
        finding_set(&r->fault, FINDING_UNSUPPORTED_GAME, MSG_UNSUPPORTED_GAME_TAG, tag->name,
                    value);
    r->fault.place.at = tag->whole.data;
}

/* Where the game or its start was only assumed, the fault says so. */
static void qualify_fault(struct reading *r)
{
    if (r->game->draw_start && !record_fen(r->record).len) {
        finding_set(&r->fault, FINDING_BAD_SETUP, MSG_USUAL_START_DOES_NOT_FIT, r->game->title);
    } else if (r->kind_source == KIND_FROM_MOVES && r->game->family == FAMILY_DRAUGHTS) {
        finding_append(&r->fault, MSG_READ_AS_GAME, r->game->title);
    }
}

static void report_rules_tag(const struct kind_search *s, const struct sink *sink)
{
    struct finding why = s->reading->cached_rules->why;

    why.severity = SEVERITY_WARNING;
    why.place = (struct place){record_find_tag(s->reading->record, SLICE("Rules"))->whole.data};
    finding_append(&why, MSG_RULES_TAG_IGNORED);
    sink_take(sink, &why);
}

static void read_line(struct kind_search *s, const struct game *const *guesses, size_t count,
                      const struct sink *sink)
{
    struct reading *r = s->reading;

    for (size_t i = 0; i < count && !is_settled(s); i++)
        try_languages(s, guesses[i]);

    if ((sink && s->has_warned) || r->game != s->best.game || r->letters != s->best.letters)
        play(s, s->best, sink);
    if (s->failed)
        return;
    if (s->reading->cached_rules->has_bad_tag)
        report_rules_tag(s, sink);
    if (!r->sound)
        qualify_fault(r);
}

/* PDN 3.0 has no result for a forfeit, so convert keeps it in a tag of its own. */
static void read_forfeit_tag(struct reading *r)
{
    struct slice tag = record_tag(r->record, "Forfeit");
    struct outcome tagged;

    if (tag.len && reading_parse_result(r, tag, &tagged) && tagged.result == r->recorded.result)
        r->recorded.forfeit |= tagged.forfeit;
}

static void read_result(struct reading *r)
{
    struct slice tag = record_tag(r->record, "Result");
    struct outcome closing;

    r->black_scores_first = r->game && r->game->black_scores_first && !r->rules->white_scores_first;
    reading_parse_result(r, tag, &r->recorded);
    if (slice_equal(tag, r->record->closing_result))
        return;
    reading_parse_result(r, r->record->closing_result, &closing);
    if (r->recorded.result == RESULT_NONE)
        r->recorded = closing;
    else if (closing.result == r->recorded.result)
        r->recorded.forfeit |= closing.forfeit;
}

bool reading_read(struct reading *r, const struct record *record,
                  const struct reading_options *options, const struct sink *sink)
{
    struct kind_search s = {.reading = r, .options = options};
    const struct game *guesses[MAX_KIND_GUESSES] = {options->game};
    const struct tag *unknown = NULL;
    size_t count = 1;

    r->record = record;
    if (options->game) {
        r->kind_source = KIND_FROM_OPTION;
    } else if (kind_from_tags(record, &guesses[0], &unknown)) {
        r->kind_source = KIND_FROM_TAG;
    } else if ((count = kind_guesses(record, guesses))) {
        r->kind_source = KIND_FROM_MOVES;
    } else {
        r->kind_source = KIND_UNKNOWN;
        guesses[count++] = game_of_rules(&s);
    }

    if (unknown)
        refuse_unknown_game(&s, unknown);
    else
        read_line(&s, guesses, count, sink);
    if (s.failed)
        return false;
    read_result(r);
    read_forfeit_tag(r);
    return true;
}

void reading_free(struct reading *r)
{
    line_free(&r->line);
    free(r->move_tokens);
    rules_cache_free(r->rules_cache);
    *r = (struct reading){0};
}

struct comment_cursor reading_comments(const struct reading *r, size_t ply)
{
    return (struct comment_cursor){r->record, ply ? r->move_tokens[ply - 1] + 1 : 0};
}

bool comment_cursor_next(struct comment_cursor *cursor, struct slice *comment)
{
    const struct record *record = cursor->record;

    for (; cursor->token < record->token_count; cursor->token++) {
        enum token_type type = record->tokens[cursor->token].type;

        if (type == TOKEN_MOVE)
            return false;
        if (type == TOKEN_OPEN)
            cursor->token = record_variation_end(record, cursor->token);
        if (type == TOKEN_COMMENT) {
            *comment = record_comment(record, cursor->token++);
            return true;
        }
    }
    return false;
}

size_t reading_token(const struct reading *r, size_t ply)
{
    return ply <= r->line.count ? r->move_tokens[ply - 1] : r->fault_token;
}

void reading_write_label(const struct reading *r, size_t ply, struct buffer *out)
{
    struct line_cursor cursor;
    size_t token = reading_token(r, ply);

    if (!r->has_line)
        return;
    line_seek(&cursor, &r->line, ply - 1);
    position_write_number(&cursor.position, out);
    if (token < r->record->token_count)
        buffer_add(out, text_clip(record_token(r->record, token), MAX_QUOTED_BYTES));
}
