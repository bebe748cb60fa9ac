#include "cmd/convert/options.h"

#include "cmd/cli/notation_options.h"
#include "cmd/service/convert/split_folder.h"
#include "formats/io/output.h"

MESSAGE(MSG_CONVERT_SPLIT_IS_NO_TABLE, "--split writes records or JSON, not a table");
MESSAGE(MSG_CONVERT_SPLIT_NEEDS_FOLDER,
        "--split needs -o with a folder or an archive, such as rounds/ or rounds.zip");

MESSAGE(MSG_CONVERT_CORRECTS_RECORDS,
        "--set-tag, --remove-tag, --alias and --ruling change records, not a report file");

static bool take_strip(void *target, const char *value, struct finding *why)
{
    return strip_parse(slice_of(value), target, why);
}

static bool take_split(void *target, const char *value, struct finding *why)
{
    return split_keys_check(slice_of(value), why) && cli_string(target, value, why);
}

#define AT(member) offsetof(struct convert_options, member)

MESSAGE(MSG_HELP_CONVERT_STRIP,
        "leave out comments, prose, clocks, variations, glyphs, tags or all");
MESSAGE(MSG_HELP_CONVERT_WIDTH, "the length of a line of moves (default: 79); 0 for one line");
MESSAGE(MSG_HELP_CONVERT_SPLIT,
        "a file for each round, event, kind or Tag, in -o's folder or archive");

const struct cli_option convert_option_table[] = {
    NOTATION_OPTIONS(AT(style.notation)),
    {"strip", "LIST", MSG_HELP_CONVERT_STRIP, take_strip, AT(style.strip)},
    {"width", "N", MSG_HELP_CONVERT_WIDTH, cli_number, AT(width)},
    {"split", "LIST", MSG_HELP_CONVERT_SPLIT, take_split, AT(split)},
    CORRECTION_OPTIONS(AT(correcting)),
    {0},
};

bool convert_options_ask_for_form(const struct convert_options *own)
{
    const struct export_style *style = &own->style;

    return style->notation.style != STYLE_STANDARD || style->notation.letters != LETTERS_ENGLISH ||
           style->strip || own->width >= 0 || own->split;
}

bool convert_options_check(const struct convert_options *own, struct run *run)
{
    const struct options *options = &run->options;
    const char *path = options->output;
    const struct correction *correction = &own->correcting.correction;
    bool corrects = correction_options_change(&own->correcting);

    if (!corrects && (record_choice_is_given(&correction->choice) || correction->allows_several))
        return run_usage_error(run, MSG_CHOICE_WITHOUT_CHANGE);
    if (corrects && options->format == FORMAT_TRF)
        return run_usage_error(run, MSG_CONVERT_CORRECTS_RECORDS);
    if (!own->split)
        return true;
    if (options->format != FORMAT_RECORDS && (options->format != FORMAT_JSON || options->fields) &&
        path)
        return run_usage_error(run, MSG_CONVERT_SPLIT_IS_NO_TABLE);
    if (path &&
        (output_is_archive(path) || split_folder_exists(path) || !output_extension(path).len))
        return true;
    return run_usage_error(run, MSG_CONVERT_SPLIT_NEEDS_FOLDER);
}
