#include "cmd/service/live/game_store.h"

#include <errno.h>

#include "cmd/service/live/live_clock.h"
#include "formats/io/input.h"
#include "formats/io/lock.h"
#include "formats/io/replace.h"

MESSAGE(MSG_GAME_FILE_MISSING, "there is no such game: start one with --new --game KIND");
MESSAGE(MSG_GAME_FILE_NOT_REGULAR, "a game is kept in an ordinary file");
MESSAGE(MSG_GAME_FILE_EXISTS,
        "the file exists, and --new would lose it: leave --new out to take the "
        "game up, or name another file");
MESSAGE(MSG_GAME_TIME_TOO_EARLY, "--now is too early: the clock has been running since {instant}");

static bool fatal(struct finding *why)
{
    why->severity = SEVERITY_FATAL;
    return false;
}

static int64_t game_time_ms(const struct game_store *store, int64_t now_ms)
{
    return store->has_fixed_time ? store->fixed_time_ms : now_ms;
}

/* Goes back to the game that is on disk. */
static void revert(struct game_store *store)
{
    struct finding ignored;

    if (store->saved.len)
        live_read(&store->live, buffer_slice(&store->saved), store->live.now_ms, &ignored);
}

static bool has_flag_down(const struct live_game *live)
{
    enum reason reason = live->adjudication.ruling.reason;

    return live->is_over && (reason == REASON_TIMEOUT || reason == REASON_TIMEOUT_UNWINNABLE);
}

static bool read_file(struct game_store *store, struct buffer *text, struct finding *why)
{
    if (stat(store->path, &store->seen) != 0)
        return errno == ENOENT
                   ? finding_set(why, FINDING_UNREADABLE_FILE, MSG_GAME_FILE_MISSING)
                   : finding_set(why, FINDING_UNREADABLE_FILE, MSG_VERBATIM, strerror(errno));
    if (!S_ISREG(store->seen.st_mode))
        return finding_set(why, FINDING_UNREADABLE_FILE, MSG_GAME_FILE_NOT_REGULAR);
    return input_read_text(store->path, NULL, MAX_RECORD_BYTES, text, why);
}

static bool take_text(struct game_store *store, struct slice text, int64_t at_ms,
                      struct finding *why)
{
    bool had_game = store->saved.len > 0;
    bool was_settled = store->live.is_over && !live_is_unsettled(&store->live);

    if (had_game && slice_equal(text, buffer_slice(&store->saved)))
        return live_advance(&store->live, at_ms, why);
    if (!live_read(&store->live, text, at_ms, why)) {
        revert(store);
        return false;
    }
    buffer_clear(&store->saved);
    buffer_add(&store->saved, text);
    if (had_game && store->change != GAME_CHANGE_FLAG)
        store->change =
            !was_settled && has_flag_down(&store->live) ? GAME_CHANGE_FLAG : GAME_CHANGE_UPDATE;
    return !store->saved.failed || finding_out_of_memory(why);
}

/* The file is replaced whole, so reading it takes no lock. */
static bool load(struct game_store *store, int64_t at_ms, struct finding *why)
{
    struct buffer text = {0};
    bool ok = read_file(store, &text, why) && take_text(store, buffer_slice(&text), at_ms, why);

    buffer_free(&text);
    return ok || fatal(why);
}

/* With the lock held, writes what `live` has that the file lacks. */
static bool save(struct game_store *store, struct finding *why)
{
    struct slice text = live_text(&store->live);

    if (slice_equal(text, buffer_slice(&store->saved)))
        return true;
    if (!buffer_reserve(&store->saved, text.len))
        return finding_out_of_memory(why);
    if (!replace_file(store->path, text, live_cards(&store->live) ? ACCESS_PRIVATE : ACCESS_USUAL,
                      why))
        return false;
    buffer_clear(&store->saved);
    buffer_add(&store->saved, text);
    return true;
}

/* Settles and saves, or goes back. */
static bool commit(struct game_store *store, struct finding *why)
{
    if (live_settle(&store->live, why) && save(store, why))
        return true;
    revert(store);
    return fatal(why);
}

/* With the lock held, brings us up to the file, and the file up to the clock. */
static bool catch_up(struct game_store *store, int64_t at_ms, struct finding *why)
{
    if (!load(store, at_ms, why))
        return false;
    if (!live_is_unsettled(&store->live))
        return true;
    if (!commit(store, why))
        return false;
    if (has_flag_down(&store->live))
        store->change = GAME_CHANGE_FLAG;
    return true;
}

/* Writes what follows by itself, such as a flag fall. */
static bool settle(struct game_store *store, int64_t at_ms, struct finding *why)
{
    if (!live_is_unsettled(&store->live))
        return true;

    struct lock *lock = lock_take(store->path, store->lock_wait_ms, why);
    bool ok = lock && catch_up(store, at_ms, why);

    lock_release(lock);
    return ok;
}

static bool is_unused(const char *path, struct finding *why)
{
    struct stat status;

    return stat(path, &status) != 0 || (S_ISREG(status.st_mode) && status.st_size == 0) ||
           finding_set(why, FINDING_USAGE, MSG_GAME_FILE_EXISTS);
}

bool game_store_create(struct game_store *store, const struct new_game *new_game, int64_t now_ms,
                       struct finding *why)
{
    int64_t at_ms = game_time_ms(store, now_ms);

    if (!new_game_start(&store->live, new_game, at_ms, why))
        return fatal(why);

    struct lock *lock = lock_take(store->path, store->lock_wait_ms, why);
    bool ok = lock && is_unused(store->path, why) && commit(store, why);

    lock_release(lock);
    return ok || fatal(why);
}

bool game_store_open(struct game_store *store, const struct game_terms *terms, int64_t now_ms,
                     struct finding *why)
{
    int64_t at_ms = game_time_ms(store, now_ms);

    if (!load(store, at_ms, why))
        return false;
    /* A record with hands in it is made private at once. That fails for a file of another owner. */
    if (live_cards(&store->live) && !store->live.is_over)
        (void)chmod(store->path, store->seen.st_mode & S_IRWXU);
    if (!terms->game && !terms->rules && !terms->control)
        return settle(store, at_ms, why);

    struct lock *lock = lock_take(store->path, store->lock_wait_ms, why);
    bool ok = lock && load(store, at_ms, why) && new_game_apply_terms(&store->live, terms, why);

    if (ok && live_is_unsettled(&store->live) && has_flag_down(&store->live))
        store->change = GAME_CHANGE_FLAG;
    ok = ok && commit(store, why);
    lock_release(lock);
    return ok || fatal(why);
}

static bool looks_unchanged(const struct game_store *store)
{
    const struct stat *seen = &store->seen;
    struct stat now;

    return stat(store->path, &now) == 0 && now.st_ino == seen->st_ino &&
           now.st_size == seen->st_size && now.st_ctim.tv_sec == seen->st_ctim.tv_sec &&
           now.st_ctim.tv_nsec == seen->st_ctim.tv_nsec;
}

bool game_store_refresh(struct game_store *store, int64_t now_ms, struct finding *why)
{
    int64_t at_ms = game_time_ms(store, now_ms);
    bool ok =
        looks_unchanged(store) ? live_advance(&store->live, at_ms, why) : load(store, at_ms, why);

    return (ok && settle(store, at_ms, why)) || fatal(why);
}

/* The system's clock may be set back a little; a time that the user gives must make sense. */
static bool check_fixed_time(const struct game_store *store, struct finding *why)
{
    struct buffer since = {0};

    if (!store->has_fixed_time || store->live.is_over || store->live.now_ms == store->fixed_time_ms)
        return true;
    instant_write(store->live.now_ms, &since);
    finding_set(why, FINDING_BAD_CLOCK, MSG_GAME_TIME_TOO_EARLY, buffer_string(&since));
    buffer_free(&since);
    return false;
}

static bool execute_change(struct game_store *store, const struct command *command,
                           struct member_role sender, int64_t at_ms, struct command_result *result)
{
    struct finding *why = &result->refusal;
    struct lock *lock = lock_take(store->path, store->lock_wait_ms, why);
    bool ok = lock && catch_up(store, at_ms, why) && check_fixed_time(store, why);

    if (ok) {
        referee_execute(&store->live, command, sender, result);
        if (result->is_refused && why->severity == SEVERITY_FATAL)
            revert(store);
        /* Whoever enters a move without a seat has the players there. */
        if (command_result_is_play(result) && sender.kind == ROLE_ARBITER)
            store->live.awaits_players = false;
        ok = !result->is_refused && commit(store, why);
        if (ok && has_flag_down(&store->live))
            store->change = GAME_CHANGE_FLAG;
    }
    lock_release(lock);
    return ok;
}

void game_store_execute(struct game_store *store, struct slice line, struct member_role sender,
                        int64_t arrived_ms, struct command_result *result)
{
    int64_t at_ms = game_time_ms(store, arrived_ms);
    struct command command = command_parse(line);
    struct finding *why = &result->refusal;

    command_result_start(result, command.verb);
    if (verb_changes_game(command.verb) && sender.kind != ROLE_WATCHER)
        result->is_refused = !execute_change(store, &command, sender, at_ms, result);
    else if (command.verb == VERB_QUIT || (load(store, at_ms, why) && settle(store, at_ms, why)))
        referee_execute(&store->live, &command, sender, result);
    else
        result->is_refused = true;
}

enum game_change game_store_take_change(struct game_store *store)
{
    enum game_change change = store->change;

    store->change = GAME_CHANGE_NONE;
    return change;
}

int64_t game_store_deadline_ms(const struct game_store *store)
{
    return store->has_fixed_time ? TIME_UNKNOWN : live_clock_deadline_ms(&store->live);
}

void game_store_free(struct game_store *store)
{
    live_free(&store->live);
    buffer_free(&store->saved);
}
