#include "formats/render/standings/footer.h"

#include "lib/base/points.h"

MESSAGE(MSG_FOOTER_UNSOUND, "Unsound records, whose results count as signed");
MESSAGE(MSG_FOOTER_UNFINISHED, "Games without a result");
MESSAGE(MSG_FOOTER_SELF_PAIRED, "Games with one name on both sides, which do not count");
MESSAGE(MSG_FOOTER_GAME, "{white} – {black}");
MESSAGE(MSG_FOOTER_GAME_IN_ROUND, "round {round}, {white} – {black}");
MESSAGE(MSG_FOOTER_GAME_RESULT, ": {result}");
PLURAL_MESSAGE(MSG_FOOTER_MORE_GAMES, "and {count} more", "and {count:,} more");

PLURAL_MESSAGE(MSG_FOOTER_TABLES, "{count} table", "{count:,} tables");
PLURAL_MESSAGE(MSG_FOOTER_PLAYERS, "{count} player", "{count:,} players");
PLURAL_MESSAGE(MSG_FOOTER_TEAMS, "{count} team", "{count:,} teams");
PLURAL_MESSAGE(MSG_FOOTER_CLUBS, "{count} club", "{count:,} clubs");
PLURAL_MESSAGE(MSG_FOOTER_GAMES, "{count} game", "{count:,} games");
PLURAL_MESSAGE(MSG_FOOTER_UNSOUND_COUNT, "{count} unsound", "{count:,} unsound");
PLURAL_MESSAGE(MSG_FOOTER_UNFINISHED_COUNT, "{count} unfinished", "{count:,} unfinished");
PLURAL_MESSAGE(MSG_FOOTER_SELF_PAIRED_COUNT, "{count} not counted", "{count:,} not counted");
PLURAL_MESSAGE(MSG_FOOTER_NAMELESS_COUNT, "{count} with a name missing",
               "{count:,} with a name missing");
PLURAL_MESSAGE(MSG_FOOTER_DUPLICATES, "{count} duplicate left out",
               "{count:,} duplicates left out");

PLURAL_MESSAGE(MSG_FOOTER_FIRST, "; first: {leaders} with {count} point",
               "; first: {leaders} with {count} points");
MESSAGE(MSG_FOOTER_TWO_LEADERS, "{first} and {second}");
MESSAGE(MSG_FOOTER_THREE_LEADERS, "{first} and {second} and {third}");
PLURAL_MESSAGE(MSG_FOOTER_MANY_LEADERS, "{count} level", "{count:,} level");

static const struct {
    const struct message_code *heading, *count;
} problem_words[PROBLEM_COUNT] = {
    [PROBLEM_UNSOUND] = {MSG_FOOTER_UNSOUND, MSG_FOOTER_UNSOUND_COUNT},
    [PROBLEM_UNFINISHED] = {MSG_FOOTER_UNFINISHED, MSG_FOOTER_UNFINISHED_COUNT},
    [PROBLEM_SELF_PAIRED] = {MSG_FOOTER_SELF_PAIRED, MSG_FOOTER_SELF_PAIRED_COUNT},
};

static void list_games(struct document *document, const struct problem_games *list,
                       enum game_problem problem)
{
    if (list->count + list->unlisted)
        document_add_caption(document, CAPTION_HEADING, problem_words[problem].heading);
    for (size_t i = 0; i < list->count; i++) {
        const struct problem_game *game = &list->items[i];

        if (game->round)
            document_append(document, MSG_FOOTER_GAME_IN_ROUND, game->round, game->white,
                            game->black);
        else
            document_append(document, MSG_FOOTER_GAME, game->white, game->black);
        if (problem != PROBLEM_UNFINISHED)
            document_append(document, MSG_FOOTER_GAME_RESULT, game->result);
        document_end_caption(document, CAPTION_ITEM);
    }
    if (list->unlisted)
        document_add_caption(document, CAPTION_ITEM, MSG_FOOTER_MORE_GAMES, list->unlisted);
}

static const char *name_at(const struct standings_table *table, int position)
{
    return standings_row(table, table->placings[position].who)->name;
}

static void append_first_place(struct document *document, const struct standings_table *table,
                               struct message_view leaders)
{
    event_points points = standings_row(table, table->placings->who)->points;

    document_append(document, MSG_FOOTER_FIRST, leaders, DECIMAL(points, POINTS_DECIMALS));
}

static void append_leaders(struct document *document, const struct standings_table *table,
                           int count)
{
    if (count == 1)
        append_first_place(document, table, MESSAGE_OF(MSG_VERBATIM, name_at(table, 0)));
    else if (count == 2)
        append_first_place(
            document, table,
            MESSAGE_OF(MSG_FOOTER_TWO_LEADERS, name_at(table, 0), name_at(table, 1)));
    else if (count == 3)
        append_first_place(document, table,
                           MESSAGE_OF(MSG_FOOTER_THREE_LEADERS, name_at(table, 0),
                                      name_at(table, 1), name_at(table, 2)));
    else if (count)
        append_first_place(document, table, MESSAGE_OF(MSG_FOOTER_MANY_LEADERS, count));
}

static void append_unless_zero(struct document *document, const struct message_code *words,
                               size_t count)
{
    if (count)
        document_append_item(document, words, count);
}

void footer_write(struct document *document, const struct standings *standings,
                  const struct standings_summary *summary)
{
    static const struct message_code *const ranked_words[] = {
        [STANDING_PLAYERS] = MSG_FOOTER_PLAYERS,
        [STANDING_TEAMS] = MSG_FOOTER_TEAMS,
        [STANDING_CLUBS] = MSG_FOOTER_CLUBS,
    };

    for (enum game_problem problem = 0; problem < PROBLEM_COUNT; problem++)
        list_games(document, &summary->problems[problem], problem);

    if (standings->count > 1)
        document_append_item(document, MSG_FOOTER_TABLES, standings->count);
    document_append_item(document, ranked_words[standings->tables->kind], summary->ranked);
    document_append_item(document, MSG_FOOTER_GAMES, summary->games);
    for (enum game_problem problem = 0; problem < PROBLEM_COUNT; problem++) {
        const struct problem_games *list = &summary->problems[problem];

        append_unless_zero(document, problem_words[problem].count, list->count + list->unlisted);
    }
    append_unless_zero(document, MSG_FOOTER_NAMELESS_COUNT, summary->nameless);
    append_unless_zero(document, MSG_FOOTER_DUPLICATES, summary->duplicates);
    append_leaders(document, standings->tables, summary->leaders);
    document_end_caption(document, CAPTION_SUMMARY);
}
