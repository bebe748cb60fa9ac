#include "cmd/service/overwrite/overwrite_loss.h"

#include "cmd/service/overwrite/file_survey.h"
#include "cmd/service/overwrite/lost_games.h"
#include "formats/io/input.h"

MESSAGE(MSG_LOSS_OTHER_KIND, "this file is an input, and the output is another kind of content");
MESSAGE(MSG_LOSS_OTHER_KIND_IN_FOLDER,
        "this file lies among the inputs, and the output is another kind of content");
MESSAGE(MSG_LOSS_EVENT, "this file holds an event, and the output is none");
MESSAGE(MSG_LOSS_REAL_EVENT, "this file holds an event that no generator has made");
MESSAGE(MSG_LOSS_NO_GAME, "the input has no game, and this file has some");
MESSAGE(MSG_LOSS_NO_GAME_IN_FOLDER,
        "an output in a folder is not read, and no other file has a game");
MESSAGE(MSG_LOSS_MEMBER, "this archive has {member}, which the output lacks");
MESSAGE(MSG_LOSS_OTHER_MEMBERS, "this archive has other members than records");
MESSAGE(MSG_LOSS_MERGED_MEMBERS, "the games of this archive go into other members");
MESSAGE(MSG_LOSS_REWRITTEN, "this file is written anew");
PLURAL_MESSAGE(MSG_LOSS_DROPPED, "{count} game is left out", "{count:,} games are left out");
PLURAL_MESSAGE(MSG_LOSS_GAMES, "the output lacks {count} game of this file",
               "the output lacks {count:,} games of this file");
PLURAL_MESSAGE(MSG_LOSS_GAMES_IN_FOLDER,
               "an output in a folder is not read, and the new one lacks {count} game of it",
               "an output in a folder is not read, and the new one lacks {count:,} games of it");
MESSAGE(MSG_LOSS_RESULTS, "this file has results of games, and the output is another table");
MESSAGE(MSG_LOSS_MAYBE_GAMES, "the output may lack games of this file");

struct replaced_file {
    const struct overwrite_request *request;
    const char *path, *new_path;
    enum input_role role;
    struct file_survey old, fresh;
    struct message *reason;
};

/* because(file, LOSS, CODE, arguments…) sets the reason, and is that loss. */
#define because(f, loss, ...) (message_set((f)->reason, __VA_ARGS__), (loss))

static bool has_only(const struct file_survey *survey, enum content_kind kind)
{
    return !(survey->kinds & ~(CONTENT_BIT(kind) | CONTENT_BIT(CONTENT_EMPTY)));
}

static bool is_same_kind(const struct replaced_file *f)
{
    return f->old.kind == f->fresh.kind && f->old.heading == f->fresh.heading &&
           (f->fresh.has_games || !f->old.has_games);
}

static enum overwrite_loss loss_of_games(const struct replaced_file *f)
{
    struct lost_games games;

    if (!lost_games_count(f->path, f->new_path, &games))
        return because(f, LOSS_NEEDS_BACKUP, MSG_LOSS_MAYBE_GAMES);
    /* The blank records of one round give way to those of the next. */
    if (!games.lost || (f->request->relation == OUTPUT_IS_NEW && games.blank == games.total))
        return LOSS_NONE;
    if (f->role == ROLE_IN_FOLDER)
        return because(f, LOSS_NEEDS_BACKUP, MSG_LOSS_GAMES_IN_FOLDER, games.lost);
    return because(f, LOSS_NEEDS_BACKUP, MSG_LOSS_GAMES, games.lost);
}

/* The one member of an archive stands for the whole, whatever its name. */
static enum overwrite_loss loss_of_members(const struct replaced_file *f)
{
    const struct intern *members = &f->old.members;

    if (f->old.has_skipped_work || f->old.kinds & CONTENT_BIT(CONTENT_UNREADABLE))
        return because(f, LOSS_NEEDS_FORCE, MSG_LOSS_UNREAD_MEMBERS);
    if (members->count == 1 && f->old.kind == f->fresh.kind)
        return LOSS_NONE;
    for (size_t i = 0; i < members->count; i++)
        if (intern_find(&f->fresh.members, members->items[i]) == INTERN_NONE)
            return because(f, LOSS_NEEDS_FORCE, MSG_LOSS_MEMBER, members->items[i]);
    return LOSS_NONE;
}

/* A filter has read all of the file. Only `convert` reads an event as records. */
static enum overwrite_loss loss_of_filtered_input(const struct replaced_file *f)
{
    size_t dropped = f->request->games.dropped;

    if (f->old.kind == CONTENT_EVENT && f->old.members.count <= 1)
        return because(f, LOSS_NEEDS_FORCE, MSG_LOSS_OTHER_KIND);
    if (f->old.has_skipped_work)
        return because(f, LOSS_NEEDS_FORCE, MSG_LOSS_UNREAD_MEMBERS);
    if (f->old.is_archive && !has_only(&f->old, CONTENT_RECORDS))
        return because(f, LOSS_NEEDS_FORCE, MSG_LOSS_OTHER_MEMBERS);
    if (dropped)
        return because(f, LOSS_NEEDS_BACKUP, MSG_LOSS_DROPPED, dropped);
    if (f->old.members.count > 1)
        return because(f, LOSS_NEEDS_BACKUP, MSG_LOSS_MERGED_MEMBERS);
    return f->request->keeps_old_games ? loss_of_games(f) : LOSS_NONE;
}

static enum overwrite_loss loss_of_named_input(const struct replaced_file *f)
{
    enum output_relation relation = f->request->relation;

    if (relation == OUTPUT_IS_RECORDS && f->role == ROLE_OPERAND)
        return loss_of_filtered_input(f);
    if (relation == OUTPUT_IS_RULE_SET)
        return because(f, LOSS_NEEDS_BACKUP, MSG_LOSS_REWRITTEN);
    return because(f, LOSS_NEEDS_FORCE, MSG_LOSS_OTHER_KIND);
}

/* The file was not read. It may be the output of an earlier run, or be meant as an input. */
static enum overwrite_loss loss_in_folder(const struct replaced_file *f)
{
    bool is_emptied = f->request->relation == OUTPUT_IS_RECORDS && f->fresh.kind == CONTENT_EMPTY;

    if (f->old.kind == CONTENT_OTHER)
        return LOSS_NONE;
    if (f->old.kind == CONTENT_RECORDS && (is_same_kind(f) || is_emptied)) {
        enum overwrite_loss loss = loss_of_games(f);

        return loss == LOSS_NEEDS_BACKUP && f->request->drops_unsound ? LOSS_NEEDS_FORCE : loss;
    }
    if (!is_same_kind(f))
        return because(f, LOSS_NEEDS_FORCE, MSG_LOSS_OTHER_KIND_IN_FOLDER);
    return f->request->has_own_columns && f->old.has_games
               ? because(f, LOSS_NEEDS_BACKUP, MSG_LOSS_MAYBE_GAMES)
               : LOSS_NONE;
}

/* As in `cat FILE | arbiter select -o FILE`, which only the count of its games gives away. */
static bool may_have_been_piped(const struct replaced_file *f)
{
    const struct overwrite_request *request = f->request;
    struct lost_games games;

    return request->games.dropped && request->inputs.operand_count == 1 &&
           input_is_standard(request->inputs.operands[0]) &&
           lost_games_count(f->path, f->new_path, &games) && games.total == request->games.read;
}

static enum overwrite_loss loss_of_other_file(const struct replaced_file *f)
{
    if (f->old.kind == CONTENT_EVENT && f->fresh.kind != CONTENT_EVENT)
        return because(f, LOSS_NEEDS_FORCE, MSG_LOSS_EVENT);
    if (f->old.kind == CONTENT_EVENT && f->request->relation == OUTPUT_IS_RANDOM_EVENT &&
        !f->old.is_random)
        return because(f, LOSS_NEEDS_FORCE, MSG_LOSS_REAL_EVENT);
    if (f->old.kind == CONTENT_RECORDS && (f->request->keeps_old_games || may_have_been_piped(f)))
        return loss_of_games(f);
    if (f->old.kind == CONTENT_TABLE && f->old.has_games && f->request->keeps_old_games &&
        !is_same_kind(f))
        return because(f, LOSS_NEEDS_BACKUP, MSG_LOSS_RESULTS);
    return LOSS_NONE;
}

static enum overwrite_loss find_loss(const struct replaced_file *f)
{
    const struct game_counts *games = &f->request->games;
    bool is_archive = f->old.is_archive || f->old.has_skipped_work ||
                      (f->old.kind == CONTENT_UNREADABLE && output_is_archive(f->path));

    if (f->old.kind == CONTENT_EMPTY && !is_archive)
        return LOSS_NONE;
    if (games->is_counted && games->read == 0 &&
        (f->old.has_games || f->old.kind == CONTENT_UNREADABLE))
        return because(f, LOSS_NEEDS_FORCE,
                       f->role == ROLE_IN_FOLDER ? MSG_LOSS_NO_GAME_IN_FOLDER : MSG_LOSS_NO_GAME);
    if (f->role == ROLE_OPERAND || f->role == ROLE_SIDE_FILE)
        return loss_of_named_input(f);
    if (is_archive && loss_of_members(f) == LOSS_NEEDS_FORCE)
        return LOSS_NEEDS_FORCE;
    return f->role == ROLE_IN_FOLDER ? loss_in_folder(f) : loss_of_other_file(f);
}

enum overwrite_loss overwrite_loss_find(const struct overwrite_request *request, const char *path,
                                        const char *new_path, struct message *reason)
{
    struct replaced_file f = {request, path, new_path, input_role_of(&request->inputs, path),
                              .reason = reason};
    enum overwrite_loss loss = LOSS_OUT_OF_MEMORY;

    if (file_survey_take(path, request->encoding, &f.old) &&
        file_survey_take(new_path, NULL, &f.fresh))
        loss = find_loss(&f);
    file_survey_free(&f.old);
    file_survey_free(&f.fresh);
    return loss;
}
