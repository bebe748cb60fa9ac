#include "cmd/play/keeper.h"

#include <errno.h>

#include "formats/input/input.h"
#include "formats/input/now.h"
#include "formats/live/stamp.h"
#include "formats/output/lock.h"
#include "formats/output/replace.h"
#include "lib/base/array.h"

enum {
    LEAST_WAIT_MS = 20
};

static bool fatal(struct finding *why)
{
    why->severity = SEVERITY_FATAL;
    return false;
}

static int64_t now_ms(const struct keeper *keeper)
{
    return keeper->is_frozen ? keeper->frozen_ms : now_real_ms();
}

/* Goes back to the game that is on disk. */
static void revert(struct keeper *keeper)
{
    struct finding ignored;

    if (keeper->saved.len)
        live_read(&keeper->live, buffer_slice(&keeper->saved), keeper->live.now_ms, &ignored);
}

static bool has_flag_down(const struct live *live)
{
    enum reason reason = live->adjudication.ruling.reason;

    return live->is_over && (reason == REASON_TIMEOUT || reason == REASON_TIMEOUT_UNWINNABLE);
}

static bool read_file(struct keeper *keeper, struct buffer *text, struct finding *why)
{
    if (stat(keeper->path, &keeper->seen) != 0)
        return errno == ENOENT
                   ? legacy_finding_set(why, FINDING_UNREADABLE_FILE,
                                        "there is no such game: start one with --new --game KIND")
                   : legacy_finding_set(why, FINDING_UNREADABLE_FILE, "%s", strerror(errno));
    if (!S_ISREG(keeper->seen.st_mode))
        return legacy_finding_set(why, FINDING_UNREADABLE_FILE,
                                  "a game is kept in an ordinary file");
    return input_read_text(keeper->path, NULL, MAX_RECORD_BYTES, text, why);
}

static bool take_text(struct keeper *keeper, struct slice text, int64_t at_ms, struct finding *why)
{
    bool had_game = keeper->saved.len > 0;
    bool was_settled = keeper->live.is_over && !live_is_unsettled(&keeper->live);

    if (had_game && slice_equal(text, buffer_slice(&keeper->saved)))
        return live_advance(&keeper->live, at_ms, why);
    if (!live_read(&keeper->live, text, at_ms, why)) {
        revert(keeper);
        return false;
    }
    buffer_clear(&keeper->saved);
    buffer_add(&keeper->saved, text);
    if (had_game && keeper->news != NEWS_FLAG)
        keeper->news = !was_settled && has_flag_down(&keeper->live) ? NEWS_FLAG : NEWS_UPDATE;
    return !keeper->saved.failed || finding_out_of_memory(why);
}

/* The file is replaced whole, so reading it takes no lock. */
static bool load(struct keeper *keeper, int64_t at_ms, struct finding *why)
{
    struct buffer text = {0};
    bool ok = read_file(keeper, &text, why) && take_text(keeper, buffer_slice(&text), at_ms, why);

    buffer_free(&text);
    return ok || fatal(why);
}

/* With the lock held, writes what `live` has that the file lacks. */
static bool save(struct keeper *keeper, struct finding *why)
{
    struct slice text = live_text(&keeper->live);

    if (slice_equal(text, buffer_slice(&keeper->saved)))
        return true;
    if (!buffer_reserve(&keeper->saved, text.len))
        return finding_out_of_memory(why);
    if (!replace_file(keeper->path, text, live_cards(&keeper->live) ? ACCESS_PRIVATE : ACCESS_USUAL,
                      why))
        return false;
    buffer_clear(&keeper->saved);
    buffer_add(&keeper->saved, text);
    return true;
}

/* Settles and saves, or goes back. */
static bool commit(struct keeper *keeper, struct finding *why)
{
    if (live_settle(&keeper->live, why) && save(keeper, why))
        return true;
    revert(keeper);
    return fatal(why);
}

/* With the lock held, brings us up to the file, and the file up to the clock. */
static bool catch_up(struct keeper *keeper, int64_t at_ms, struct finding *why)
{
    if (!load(keeper, at_ms, why))
        return false;
    if (!live_is_unsettled(&keeper->live))
        return true;
    if (!commit(keeper, why))
        return false;
    if (has_flag_down(&keeper->live))
        keeper->news = NEWS_FLAG;
    return true;
}

static bool settle(struct keeper *keeper, struct finding *why)
{
    if (!live_is_unsettled(&keeper->live))
        return true;

    struct lock *lock = lock_take(keeper->path, keeper->patience_ms, why);
    bool ok = lock && catch_up(keeper, now_ms(keeper), why);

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

bool keeper_create(struct keeper *keeper, const struct opening *opening, struct finding *why)
{
    if (!opening_start(&keeper->live, opening, now_ms(keeper), why))
        return fatal(why);

    struct lock *lock = lock_take(keeper->path, keeper->patience_ms, why);
    bool ok = lock && is_free(keeper->path, why) && commit(keeper, why);

    lock_release(lock);
    return ok || fatal(why);
}

bool keeper_open(struct keeper *keeper, const struct terms *terms, struct finding *why)
{
    if (!load(keeper, now_ms(keeper), why))
        return false;
    /* A game from elsewhere is not to lie open until its next move. If it is not ours, so be it. */
    if (live_cards(&keeper->live) && !keeper->live.is_over)
        (void)chmod(keeper->path, keeper->seen.st_mode & S_IRWXU);
    if (!terms->game && !terms->rules && !terms->control)
        return settle(keeper, why);

    struct lock *lock = lock_take(keeper->path, keeper->patience_ms, why);
    bool ok =
        lock && load(keeper, now_ms(keeper), why) && opening_impose(&keeper->live, terms, why);

    if (ok && live_is_unsettled(&keeper->live) && has_flag_down(&keeper->live))
        keeper->news = NEWS_FLAG;
    ok = ok && commit(keeper, why);
    lock_release(lock);
    return ok || fatal(why);
}

static bool looks_unchanged(const struct keeper *keeper)
{
    const struct stat *seen = &keeper->seen;
    struct stat now;

    return stat(keeper->path, &now) == 0 && now.st_ino == seen->st_ino &&
           now.st_size == seen->st_size && now.st_ctim.tv_sec == seen->st_ctim.tv_sec &&
           now.st_ctim.tv_nsec == seen->st_ctim.tv_nsec;
}

bool keeper_watch(struct keeper *keeper, struct finding *why)
{
    bool ok = looks_unchanged(keeper) ? live_advance(&keeper->live, now_ms(keeper), why)
                                      : load(keeper, now_ms(keeper), why);

    return (ok && settle(keeper, why)) || fatal(why);
}

/* The system's clock may be set back a little; a time that the user gives must make sense. */
static bool is_in_order(const struct keeper *keeper, struct finding *why)
{
    struct buffer since = {0};

    if (!keeper->is_frozen || keeper->live.is_over || keeper->live.now_ms == keeper->frozen_ms)
        return true;
    instant_write(keeper->live.now_ms, &since);
    legacy_finding_set(why, FINDING_BAD_CLOCK,
                       "--now is too early: the clock has been running since %s",
                       buffer_string(&since));
    buffer_free(&since);
    return false;
}

static bool change(struct keeper *keeper, const struct request *request, struct speaker speaker,
                   struct deed *deed)
{
    /* Waiting for the lock is not the player's time. */
    int64_t at_ms = now_ms(keeper);
    struct finding *why = &deed->refusal;
    struct lock *lock = lock_take(keeper->path, keeper->patience_ms, why);
    bool ok = lock && catch_up(keeper, at_ms, why) && is_in_order(keeper, why);

    if (ok) {
        referee_obey(&keeper->live, request, speaker, deed);
        if (deed->is_refused && why->severity == SEVERITY_FATAL)
            revert(keeper);
        ok = !deed->is_refused && commit(keeper, why);
        if (ok && has_flag_down(&keeper->live))
            keeper->news = NEWS_FLAG;
    }
    lock_release(lock);
    return ok;
}

void keeper_obey(struct keeper *keeper, struct slice line, struct speaker speaker,
                 struct deed *deed)
{
    struct request request = request_parse(line);
    struct finding *why = &deed->refusal;

    deed_start(deed, request.verb);
    if (verb_changes_game(request.verb))
        deed->is_refused = !change(keeper, &request, speaker, deed);
    else if (request.verb == VERB_QUIT ||
             (load(keeper, now_ms(keeper), why) && settle(keeper, why)))
        referee_obey(&keeper->live, &request, speaker, deed);
    else
        deed->is_refused = true;
}

int64_t keeper_wait_ms(const struct keeper *keeper)
{
    int64_t deadline_ms = stamp_deadline_ms(&keeper->live);

    if (keeper->is_frozen || deadline_ms == TIME_UNKNOWN)
        return INT64_MAX;
    /* The flag may fall later, if the record began with readings that were rounded. */
    return MAX(deadline_ms + 1 - now_real_ms(), LEAST_WAIT_MS);
}

void keeper_free(struct keeper *keeper)
{
    live_free(&keeper->live);
    buffer_free(&keeper->saved);
}
