#include "formats/syzygy/syzygy.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <tbprobe.h>
#include <unistd.h>

#include "lib/base/array.h"

MESSAGE(MSG_TABLES_UNREADABLE, "cannot read the tablebases in {folder}: {reason}");
MESSAGE(MSG_TABLE_IS_DAMAGED, "{folder}/{file} is unreadable, cut short or no Syzygy table");
MESSAGE(MSG_NO_TABLES_FOUND, "there are no Syzygy tables (*.rtbw) in {folders}");

enum {
    MAGIC_BYTES = 4,
    BLOCK_BYTES = 64,
    CHECKSUM_BYTES = 16, /* after a whole number of blocks */
    FIFTY_MOVES_PLIES = 100,
    FEW_MEN = 4,
    FEW_MEN_PLIES = 70, /* no win with so few needs more; bishop and knight take 33 moves */
};

static const struct {
    const char *extension;
    unsigned char magic[MAGIC_BYTES];
} kinds[] = {
    {".rtbw", {0x71, 0xe8, 0x23, 0x5d}},
    {".rtbz", {0xd7, 0x66, 0x0c, 0xa5}},
};

/* Fathom's probe with the move counter is not safe for threads. */
static pthread_mutex_t fathom_lock = PTHREAD_MUTEX_INITIALIZER;

/* Fathom exits, or reads out of bounds, on a file that a download has cut short. */
static bool looks_whole(int folder, const char *name, const unsigned char magic[MAGIC_BYTES])
{
    int fd = openat(folder, name, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    unsigned char head[MAGIC_BYTES];
    struct stat status;

    if (fd < 0)
        return false;

    bool whole = fstat(fd, &status) == 0 && status.st_size % BLOCK_BYTES == CHECKSUM_BYTES &&
                 read(fd, head, sizeof(head)) == sizeof(head) &&
                 memcmp(head, magic, sizeof(head)) == 0;
    close(fd);
    return whole;
}

static bool check_folder(const char *path, struct finding *why)
{
    DIR *folder = opendir(path);
    bool sound = true;

    if (!folder)
        return finding_set(why, FINDING_TABLEBASE, MSG_TABLES_UNREADABLE, path, strerror(errno));
    for (struct dirent *entry; sound && (entry = readdir(folder));)
        for (size_t i = 0; i < ARRAY_LEN(kinds); i++)
            if (slice_ends(slice_of(entry->d_name), kinds[i].extension) &&
                !looks_whole(dirfd(folder), entry->d_name, kinds[i].magic))
                sound =
                    finding_set(why, FINDING_TABLEBASE, MSG_TABLE_IS_DAMAGED, path, entry->d_name);
    closedir(folder);
    return sound;
}

static bool check_folders(const char *folders, struct finding *why)
{
    struct slice rest = slice_of(folders), part;
    bool sound = true;

    while (sound && slice_split(&rest, ':', &part)) {
        char *path = slice_copy(part);

        sound = path ? check_folder(path, why) : finding_out_of_memory(why);
        free(path);
    }
    return sound;
}

static unsigned probe_fathom(const struct tablebase_query *query)
{
    uint64_t sides[COLOUR_COUNT] = {0}, pieces[KING + 1] = {0};
    unsigned en_passant = query->en_passant == NO_EN_PASSANT ? 0 : (unsigned)query->en_passant;

    for (size_t i = 0; i < query->piece_count; i++) {
        sides[query->pieces[i].colour] |= bit(query->pieces[i].square);
        pieces[query->pieces[i].piece] |= bit(query->pieces[i].square);
    }

    unsigned value = tb_probe_wdl(sides[WHITE], sides[BLACK], pieces[KING], pieces[QUEEN],
                                  pieces[ROOK], pieces[BISHOP], pieces[KNIGHT], pieces[PAWN], 0, 0,
                                  en_passant, query->turn == WHITE);

    if ((value != TB_WIN && value != TB_LOSS) || query->reversible_plies == 0)
        return value;
    if (query->piece_count <= FEW_MEN &&
        query->reversible_plies < FIFTY_MOVES_PLIES - FEW_MEN_PLIES)
        return value;
    if (query->reversible_plies >= FIFTY_MOVES_PLIES)
        return value == TB_WIN ? TB_CURSED_WIN : TB_BLESSED_LOSS;

    /* The count has begun, so only the distance tables can say whether the win comes in time. */
    unsigned root =
        tb_probe_root(sides[WHITE], sides[BLACK], pieces[KING], pieces[QUEEN], pieces[ROOK],
                      pieces[BISHOP], pieces[KNIGHT], pieces[PAWN], query->reversible_plies, 0,
                      en_passant, query->turn == WHITE, NULL);
    if (root == TB_RESULT_CHECKMATE)
        return TB_LOSS;
    return root == TB_RESULT_FAILED ? root : TB_GET_WDL(root);
}

static enum tablebase_value probe(void *context, const struct tablebase_query *query)
{
    (void)context;
    if (query->may_castle || query->piece_count > TB_LARGEST || !query->is_reachable)
        return TABLEBASE_UNKNOWN;
    pthread_mutex_lock(&fathom_lock);

    unsigned value = probe_fathom(query);
    pthread_mutex_unlock(&fathom_lock);
    return value <= TB_WIN ? (enum tablebase_value)(TABLEBASE_LOSS + value) : TABLEBASE_UNKNOWN;
}

bool syzygy_open(const char *folders, struct tablebase *out, struct finding *why)
{
    if (check_folders(folders, why)) {
        if (tb_init(folders) && TB_LARGEST > 0) {
            *out = (struct tablebase){probe};
            return true;
        }
        finding_set(why, FINDING_TABLEBASE, MSG_NO_TABLES_FOUND, folders);
    }
    if (why)
        why->severity = SEVERITY_FATAL;
    return false;
}
