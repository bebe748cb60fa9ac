#include "cmd/service/overwrite/overwrite.h"

#include <stdlib.h>
#include <unistd.h>

#include "cmd/service/overwrite/file_survey.h"
#include "cmd/service/overwrite/lost_games.h"
#include "cmd/service/overwrite/overwrite_loss.h"
#include "formats/io/backup.h"
#include "formats/io/path.h"

MESSAGE(MSG_OVERWRITE_KEPT, "{reason}, so the old file is kept as {backup}");
MESSAGE(MSG_OVERWRITE_OLDER_KEPT, ", and the one before it as {backup}");

static bool refuse(const char *path, const struct message *reason, const struct sink *sink)
{
    sink_report(sink, SEVERITY_FATAL, FINDING_WOULD_LOSE_FILE, (struct place){.file = path},
                MSG_OVERWRITE_NEEDS_FORCE, reason);
    return false;
}

bool overwrite_check_members(const struct overwrite_request *request, const char *path,
                             const struct sink *sink)
{
    struct file_survey survey = {0};
    struct message reason;
    bool ok = request->force || file_survey_take(path, NULL, &survey) || sink_out_of_memory(sink);

    message_set(&reason, MSG_LOSS_UNREAD_MEMBERS);
    ok = ok && (!survey.has_skipped_work || refuse(path, &reason, sink));
    file_survey_free(&survey);
    return ok;
}

bool overwrite_prepare(const struct overwrite_request *request, struct output *output,
                       struct overwrite_plan *out, const struct sink *sink)
{
    const char *path = output_path(output);
    struct finding why;

    out->output = output;
    out->needs_backup = false;
    if (!output_prepare(output, &why))
        return sink_fail(sink, path, &why);

    const char *new_path = output_temporary(output);
    if (!new_path || access(path, F_OK) != 0 || path_has_same_bytes(path, new_path))
        return true;

    enum overwrite_loss loss = overwrite_loss_find(request, path, new_path, &out->reason);
    if (loss == LOSS_OUT_OF_MEMORY)
        return sink_out_of_memory(sink);
    if (loss == LOSS_NEEDS_FORCE && !request->force)
        return refuse(path, &out->reason, sink);
    out->needs_backup = loss != LOSS_NONE;
    return true;
}

/* Whether the backup that is there already has nothing that the file lacks. */
static bool is_backup_needless(const char *backup, const char *path)
{
    struct file_survey survey = {0};
    struct lost_games games;
    struct stat status;

    if (lstat(backup, &status) != 0 || path_has_same_bytes(backup, path))
        return true;

    bool is_needless = S_ISREG(status.st_mode) && file_survey_take(backup, NULL, &survey) &&
                       survey.kind == CONTENT_RECORDS && !survey.is_archive &&
                       lost_games_count(backup, path, &games) && games.lost == 0;
    file_survey_free(&survey);
    return is_needless;
}

/* Leaves in *note what the user is to be told once the file is replaced. */
static bool keep_backup(const struct overwrite_plan *plan, struct finding *note,
                        const struct sink *sink)
{
    const char *path = output_path(plan->output);
    char *backup = backup_path(path);
    bool keeps_older = backup && !is_backup_needless(backup, path);
    char *older = keeps_older ? backup_unused_path(path) : NULL;
    struct finding why;
    bool ok = false;

    if (!backup || (keeps_older && !older))
        sink_out_of_memory(sink);
    else
        ok = backup_keep(path, older, &why) || sink_fail(sink, backup, &why);
    if (ok)
        finding_set(note, FINDING_BACKUP, MSG_OVERWRITE_KEPT, &plan->reason, backup);
    if (ok && older)
        finding_append(note, MSG_OVERWRITE_OLDER_KEPT, older);
    free(backup);
    free(older);
    return ok;
}

bool overwrite_commit(const struct overwrite_plan *plan, const struct sink *sink)
{
    const char *path = output_path(plan->output);
    struct finding note, why;

    if (plan->needs_backup && !keep_backup(plan, &note, sink))
        return false;
    if (!output_commit(plan->output, &why))
        return sink_fail(sink, path, &why);
    if (plan->needs_backup)
        sink_report(sink, SEVERITY_NOTE, note.code, (struct place){.file = path}, &note.message);
    return true;
}

bool overwrite_file(const struct overwrite_request *request, const char *path, struct slice bytes,
                    const struct sink *sink)
{
    struct overwrite_plan plan;
    struct finding why;
    struct output *output = output_open(path, &why);
    bool ok = ((output && output_write(output, bytes, &why)) || sink_fail(sink, path, &why)) &&
              overwrite_prepare(request, output, &plan, sink) && overwrite_commit(&plan, sink);

    output_free(output);
    return ok;
}
