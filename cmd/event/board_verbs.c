/* The verbs that say who sits where. */
#include "cmd/event/verbs.h"
#include "cmd/filter/event_request/result_words.h"
#include "cmd/service/organizer/fixed_board.h"
#include "cmd/service/organizer/swap_players.h"

MESSAGE(MSG_BOARD_VERB_BAD_NUMBER, "a board is a number from 1 to {most}, or 'none', not '{word}'");

bool verb_board(const struct verb_call *call)
{
    struct slice word = slice_of(call->words[1]);
    int64_t board = 0;

    if (!slice_is_caseless(word, "none") && !slice_to_int(word, 1, EVENT_MAX_FIRST_BOARD, &board))
        return run_usage_error(call->run, MSG_BOARD_VERB_BAD_NUMBER, EVENT_MAX_FIRST_BOARD, word);
    return fixed_board_set(call->files, slice_of(call->words[0]), (int)board);
}

bool verb_swap(const struct verb_call *call)
{
    struct slice first = slice_of(call->words[0]), section;
    struct event_change place = {CHANGE_RESULT};

    if (call->count == 2)
        return swap_players(call->files, first, slice_of(call->words[1]));
    if (result_words_section_board(first, &section, &place) && place.names_round && !place.match)
        return swap_colours_at_board(call->files, section, &place);
    return swap_colours_of_player(call->files, first);
}
