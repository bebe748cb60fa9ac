#include "cmd/service/live/game_store.h"

#include <errno.h>

#include "cmd/service/live/live_clock.h"
#include "formats/io/input.h"
#include "formats/io/lock.h"
#include "formats/io/replace.h"
#include "formats/io/system_clock.h"
#include "lib/base/array.h"

enum {
    LEAST_WAIT_MS = 20
};

static bool fatal(struct finding *why)
{
    why->severity = SEVERITY_FATAL;
    return false;
}

static int64_t now_ms(const struct game_store *store)
{
    return store->has_fixed_time ? store->fixed_time_ms : system_clock_now_ms();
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
                   ? legacy_finding_set(why, FINDING_UNREADABLE_FILE,
                                        "there is no such game: start one with --new --game KIND")
                   : legacy_finding_set(why, FINDING_UNREADABLE_FILE, "%s", strerror(errno));
    if (!S_ISREG(store->seen.st_mode))
        return legacy_finding_set(why, FINDING_UNREADABLE_FILE,
                                  "a game is kept in an ordinary file");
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

static bool settle(struct game_store *store, struct finding *why)
{
    if (!live_is_unsettled(&store->live))
        return true;

    struct lock *lock = lock_take(store->path, store->patience_ms, why);
    bool ok = lock && catch_up(store, now_ms(store), why);

    lock_release(lock);
    return ok;
}

static bool is_free(const char *path, struct finding *why)
{
    struct stat status;

    return stat(path, &status) != 0 || (S_ISREG(status.st_mode) && status.st_size == 0) ||
           legacy_finding_set(
               why, FINDING_USAGE,
               "the file exists, and --new would lose it: leave --new out to take the "
               "game up, or name another file");
}

bool game_store_create(struct game_store *store, const struct new_game *new_game,
                       struct finding *why)
{
    if (!new_game_start(&store->live, new_game, now_ms(store), why))
        return fatal(why);

    struct lock *lock = lock_take(store->path, store->patience_ms, why);
    bool ok = lock && is_free(store->path, why) && commit(store, why);

    lock_release(lock);
    return ok || fatal(why);
}

bool game_store_open(struct game_store *store, const struct game_terms *terms, struct finding *why)
{
    if (!load(store, now_ms(store), why))
        return false;
    /* A game from elsewhere is not to lie open until its next move. If it is not ours, so be it. */
    if (live_cards(&store->live) && !store->live.is_over)
        (void)chmod(store->path, store->seen.st_mode & S_IRWXU);
    if (!terms->game && !terms->rules && !terms->control)
        return settle(store, why);

    struct lock *lock = lock_take(store->path, store->patience_ms, why);
    bool ok =
        lock && load(store, now_ms(store), why) && new_game_apply_terms(&store->live, terms, why);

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

bool game_store_refresh(struct game_store *store, struct finding *why)
{
    bool ok = looks_unchanged(store) ? live_advance(&store->live, now_ms(store), why)
                                     : load(store, now_ms(store), why);

    return (ok && settle(store, why)) || fatal(why);
}

/* The system's clock may be set back a little; a time that the user gives must make sense. */
static bool check_fixed_time(const struct game_store *store, struct finding *why)
{
    struct buffer since = {0};

    if (!store->has_fixed_time || store->live.is_over || store->live.now_ms == store->fixed_time_ms)
        return true;
    instant_write(store->live.now_ms, &since);
    legacy_finding_set(why, FINDING_BAD_CLOCK,
                       "--now is too early: the clock has been running since %s",
                       buffer_string(&since));
    buffer_free(&since);
    return false;
}

static bool execute_change(struct game_store *store, const struct command *command,
                           struct speaker speaker, struct command_result *result)
{
    /* Waiting for the lock is not the player's time. */
    int64_t at_ms = now_ms(store);
    struct finding *why = &result->refusal;
    struct lock *lock = lock_take(store->path, store->patience_ms, why);
    bool ok = lock && catch_up(store, at_ms, why) && check_fixed_time(store, why);

    if (ok) {
        referee_execute(&store->live, command, speaker, result);
        if (result->is_refused && why->severity == SEVERITY_FATAL)
            revert(store);
        ok = !result->is_refused && commit(store, why);
        if (ok && has_flag_down(&store->live))
            store->change = GAME_CHANGE_FLAG;
    }
    lock_release(lock);
    return ok;
}

void game_store_execute(struct game_store *store, struct slice line, struct speaker speaker,
                        struct command_result *result)
{
    struct command command = command_parse(line);
    struct finding *why = &result->refusal;

    command_result_start(result, command.verb);
    if (verb_changes_game(command.verb))
        result->is_refused = !execute_change(store, &command, speaker, result);
    else if (command.verb == VERB_QUIT || (load(store, now_ms(store), why) && settle(store, why)))
        referee_execute(&store->live, &command, speaker, result);
    else
        result->is_refused = true;
}

int64_t game_store_wait_ms(const struct game_store *store)
{
    int64_t deadline_ms = live_clock_deadline_ms(&store->live);

    if (store->has_fixed_time || deadline_ms == TIME_UNKNOWN)
        return INT64_MAX;
    /* The flag may fall later, if the record began with readings that were rounded. */
    return MAX(deadline_ms + 1 - system_clock_now_ms(), LEAST_WAIT_MS);
}

void game_store_free(struct game_store *store)
{
    live_free(&store->live);
    buffer_free(&store->saved);
}
