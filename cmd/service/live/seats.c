#include "cmd/service/live/seats.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "cmd/service/live/game_store.h"
#include "formats/io/input.h"
#include "formats/io/lock.h"
#include "formats/io/replace.h"
#include "lib/base/array.h"

MESSAGE(MSG_SEATS_NOT_REMOVED, "cannot remove the old codes in {path}: {reason}");

enum {
    MAX_SEATS_BYTES = 4096
};

/* Without i, l, o and u, which are misread. */
static const char alphabet[] = "0123456789abcdefghjkmnpqrstvwxyz";

static const char *path_of(const char *game_path, struct buffer *path)
{
    buffer_printf(path, "%s.seats", game_path);
    return buffer_string(path);
}

/* Codes belong to one game: they must not open the next that is copied to the same name. */
static void write_heading(const struct live_game *live, struct buffer *out)
{
    static const char *const names[] = {"Event", "Round", "White", "Black"};
    uint64_t fingerprint = 0;

    for (size_t i = 0; i < ARRAY_LEN(names); i++) {
        struct slice value = record_tag(&live->single.record, names[i]);

        for (size_t k = 0; k < value.len; k++)
            fingerprint = random_mix(fingerprint + (unsigned char)value.data[k]);
        fingerprint = random_mix(fingerprint + 1);
    }
    buffer_printf(out, "game %016" PRIx64 "\n", fingerprint);
}

static bool parse(struct slice text, const char *heading, struct seats *seats)
{
    struct slice word, code;

    if (!slice_skip(&text, heading))
        return false;
    for (enum colour player = WHITE; player <= BLACK; player++) {
        if (!slice_word(&text, &word) || !slice_is(word, colour_name(player)) ||
            !slice_word(&text, &code) || code.len != SEAT_CODE_LEN)
            return false;
        snprintf(seats->codes[player], sizeof seats->codes[player], "%.*s", SLICE_ARG(code));
        if (strspn(seats->codes[player], alphabet) != SEAT_CODE_LEN)
            return false;
    }
    return true;
}

/* A file that somebody else has put there, or could have read, is not to be trusted. */
static bool read_codes(const char *path, const char *heading, struct seats *seats)
{
    struct buffer text = {0};
    struct finding ignored;
    struct stat status;
    bool ok = lstat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_uid == geteuid() &&
              !(status.st_mode & (S_IRWXG | S_IRWXO)) &&
              input_read_text(path, NULL, MAX_SEATS_BYTES, &text, &ignored) &&
              parse(buffer_slice(&text), heading, seats);

    buffer_free(&text);
    return ok;
}

static bool remove_codes(const char *path, struct finding *why)
{
    return unlink(path) == 0 || errno == ENOENT ||
           finding_set(why, FINDING_WRITE_FAILED, MSG_SEATS_NOT_REMOVED, path, strerror(errno));
}

/* `text` has the heading. */
static bool make_codes(const char *path, struct buffer *text, struct seats *seats,
                       struct finding *why)
{
    *seats = (struct seats){0};
    for (enum colour player = WHITE; player <= BLACK; player++) {
        unsigned char bytes[SEAT_CODE_LEN];

        if (!random_system(bytes, sizeof bytes))
            return finding_set(why, FINDING_UNREADABLE_FILE, MSG_LIVE_NO_RANDOM_SOURCE);
        for (size_t i = 0; i < SEAT_CODE_LEN; i++)
            seats->codes[player][i] = alphabet[bytes[i] % (sizeof alphabet - 1)];
        buffer_printf(text, "%s %s\n", colour_name(player), seats->codes[player]);
    }
    if (text->failed)
        return finding_out_of_memory(why);
    return remove_codes(path, why) && replace_file(path, buffer_slice(text), ACCESS_PRIVATE, why);
}

bool seats_open(struct seats *seats, const struct game_store *store, struct finding *why)
{
    struct buffer name = {0}, text = {0};
    const char *path = path_of(store->path, &name);
    struct lock *lock = lock_take(store->path, store->lock_wait_ms, why);

    write_heading(&store->live, &text);

    bool ok = lock && (read_codes(path, buffer_string(&text), seats) ||
                       make_codes(path, &text, seats, why));

    lock_release(lock);
    buffer_free(&name);
    buffer_free(&text);
    why->severity = SEVERITY_FATAL;
    return ok;
}

bool seats_exist(const char *game_path)
{
    struct buffer name = {0};
    bool exists = access(path_of(game_path, &name), F_OK) == 0;

    buffer_free(&name);
    return exists;
}

bool seats_revoke(const char *game_path, struct finding *why)
{
    struct buffer name = {0};
    bool ok = remove_codes(path_of(game_path, &name), why);

    buffer_free(&name);
    why->severity = SEVERITY_FATAL;
    return ok;
}

bool seats_find(const struct seats *seats, struct slice code, enum colour *player)
{
    bool found = false;

    if (code.len != SEAT_CODE_LEN)
        return false;
    for (enum colour seat = WHITE; seat <= BLACK; seat++) {
        unsigned difference = 0;

        for (size_t i = 0; i < SEAT_CODE_LEN; i++)
            difference |= (unsigned char)(ascii_lower(code.data[i]) ^ seats->codes[seat][i]);
        if (!difference) {
            *player = seat;
            found = true;
        }
    }
    return found;
}
