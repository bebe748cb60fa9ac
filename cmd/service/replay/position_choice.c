#include "cmd/service/replay/position_choice.h"

PLURAL_MESSAGE(MSG_CHOICE_NO_MOVE, "there is no move {move}: the game has {count} legal half-move",
               "there is no move {move}: the game has {count} legal half-moves");
PLURAL_MESSAGE(MSG_CHOICE_NO_PLY,
               "there is no half-move {ply}: the game has {count} legal half-move",
               "there is no half-move {ply}: the game has {count} legal half-moves");

static bool find_in_line(const struct position_choice *choice, const struct line *line, size_t *ply)
{
    if (choice->kind == CHOICE_MOVE) {
        *ply = move_label_find(choice->move, line);
        return *ply > 0;
    }
    *ply = choice->kind == CHOICE_PLY ? (size_t)choice->ply : line->count;
    return *ply <= line->count;
}

bool position_choice_find(const struct position_choice *choice, const struct reading *reading,
                          size_t *ply, const struct sink *sink)
{
    if (reading->has_line && find_in_line(choice, &reading->line, ply))
        return true;
    *ply = reading->line.count;
    if (reading->has_line)
        sink_report(sink, SEVERITY_WARNING, FINDING_NO_SUCH_MOVE, (struct place){0},
                    choice->kind == CHOICE_MOVE ? MSG_CHOICE_NO_MOVE : MSG_CHOICE_NO_PLY,
                    choice->text, reading->line.count);
    return false;
}
