# shellcheck shell=bash
# The numbers of boards, fixed boards, and the verb swap.

# shellcheck source=tests/cli/sections.sh
. "$ROOT/tests/cli/sections.sh"

boards() {
    games "$1" board,white,black
}

first_board() {
    sed -i '/arbiter first-board/d' e.trf
    echo "### arbiter first-board $1" >>e.trf
}

nine_from() {
    nine
    change --unpair
    first_board "$1"
    change
}

test_boards_count_from_the_first_board_everywhere() {
    nine_from 21
    same "$(boards 1)" '21:A:E 22:F:B 23:C:G 24:H:D 25:I:'
    arbiter pairing e.trf --round 1 --to records >blank.pgn
    has blank.pgn '[Board "24"]'
    refused 1 'round 1, board 22, F (6) – B (2), has no result'
    refused 2 'round 1 has no board 1: it has 21 to 24' --result 1=1-0
    change --result 1.22=0-1 --adjourned 23 --no-pair
    same "$(games 1 board,result)" '21: 22:0-1 23:adjourned 24: 25:'
    has e.trf 'log round 1, board 22: result 0-1'
    change --pair E:A --no-pair
    run 1 arbiter pairing e.trf --check
    has err 'differs on board 21'
}

test_a_result_sheet_keeps_the_numbers() {
    nine_from 21
    arbiter pairing e.trf --round 1 -o sheet.xlsx
    unzip -p sheet.xlsx 'xl/worksheets/*' | grep -q '<v>24</v>'
    sheet round,board,white,black,result 1,21,A,E,1-0 1,22,F,B,0-1 1,23,C,G,1-0 1,24,H,D,0-1 \
        2,22,B,C,1-0 2,21,D,A,0-1 3,1,A,B,1-0
    change s.csv --no-pair
    same "$(games 2 board,white)" '21:D 22:B'
    same "$(games 3 board,white)" '21:A'
}

test_published_numbers_stay_when_the_first_board_changes() {
    nine
    lacks e.trf board-numbers
    first_board 21
    change --result 1=1-0 --result 2=0-1 --result 3=1-0 --result 4=0-1
    first_board 31
    change --result 1.1=0-1 --no-pair
    same "$(games 1 board)" '1 2 3 4 5'
    same "$(games 2 board)" '21 22 23 24 25'
    change --unpair
    change
    same "$(games 2 board)" '31 32 33 34 35'
}

test_the_others_close_up_around_fixed_boards() {
    nine
    change --unpair
    verb board A 99
    same "$(cat out)" 'A (1) has the fixed board 99'
    verb board D 2
    verb board I 3
    change
    same "$(boards 1)" '1:F:B 2:H:D 3:C:G 99:A:E 4:I:'
    run 0 arbiter pairing e.trf --check
    refused 2 'it has 1 to 3, 99' --result 5=1-0
    verb players --to tsv --fields name,fixed_board
    same "$(one_line <out)" 'A:99 B: C: D:2 E: F: G: H: I:3'
    verb board A none
    same "$(boards 1)" '1:F:B 2:H:D 3:C:G 99:A:E 4:I:'
    change --unpair
    change
    same "$(boards 1)" '1:A:E 2:H:D 3:F:B 4:C:G 5:I:'
}

test_two_fixed_players_meet_at_the_lower() {
    nine
    verb board A 50
    verb board E 40
    has out 'A (1) has a fixed board too, and they meet at the lower, 40'
    change --unpair
    run 0 change
    has err 'both have a fixed board, and meet at the lower, 40'
    same "$(boards 1)" '1:F:B 2:C:G 3:H:D 40:A:E 4:I:'
    verb board E none
    has out 'move from board 40 to board 50'
}

test_an_open_game_moves_at_once_and_a_finished_one_stays() {
    nine
    verb board H 1
    holds out <<'END'
H (8) has the fixed board 1
round 1: A (1) – E (5) move from board 1 to board 4
round 1: H (8) – D (4) move from board 4 to board 1
END
    verb result 2 1-0
    verb board F 60
    has out 'the game has a result, and stays at board 2'
    same "$(boards 1)" '1:H:D 2:F:B 3:C:G 4:A:E 5:I:'
}

test_a_board_that_is_in_use_is_refused() {
    nine
    verb board A 99
    verb_refused 'board 99 is fixed for A (1) already' board B 99
    verb_refused 'a number from 1 to 9999' board B 0
    change --withdraw A --no-pair
    verb board B 99
    has out 'A (1) no longer has the fixed board 99'
    two_sections
    run 2 arbiter event open board A 3
    has err 'board 3 belongs to the section Minor'
    run 0 arbiter event open board A 5
    run 2 arbiter event open board E 5
    same "$(section Major)" '2:D:B: 5:A:C:'
}

test_a_round_robin_numbers_an_early_round_when_it_is_published() {
    begin 'A B C D' --system round-robin
    verb result A won 2
    verb board A 9
    change --result 1.9=1-0 --result 1.2=1-0
    same "$(boards 2)" '1:D:C 9:A:B'
    same "$(games 2 result)" ' 1-0'
}

test_swapped_players_take_each_others_seat() {
    nine
    verb swap G F
    holds out <<'END'
round 1, board 2: G (7) – B (2), in place of F (6) – B (2)
round 1, board 3: C (3) – F (6), in place of C (3) – G (7)
END
    verb swap A H
    verb swap I D
    has out 'D (4) has the bye, in place of I (9)'
    same "$(boards 1)" '1:H:E 2:G:B 3:C:F 4:A:I 5:D:'
    verb swap E H
    verb swap G
    verb swap 1.3
    same "$(boards 1)" '1:E:H 2:B:G 3:F:C 4:A:I 5:D:'
}

test_a_swapped_player_keeps_a_fixed_board() {
    nine_from 21
    verb board A 99
    verb swap A C
    same "$(boards 1)" '21:C:E 22:F:B 24:H:D 99:A:G 25:I:'
}

test_a_swap_that_cannot_be_is_refused() {
    nine
    verb result 1=1-0 2=adjourned
    verb_refused 'already has a result' swap A C
    verb_refused 'already has a result' swap 1.1
    verb_refused 'is adjourned' swap B
    verb_refused 'named twice' swap C C
    verb_refused 'and so no colour' swap I
    verb_refused 'only the present round' swap 2.3
    begin 'A B C D' --system round-robin
    verb_refused 'only the colours' swap A B
    two_sections
    run 2 arbiter event open swap A E
    has err 'A (1) is in Major, and E (1) in Minor'
    run 0 arbiter event open swap 1.4
    same "$(section Minor)" '3:E:G: 4:F:H:'
}

test_a_swap_that_makes_a_rematch_warns() {
    begin 'A B C D' --rounds 3
    change --result 1=1-0 --result 2=0-1
    verb swap B C
    has err irregular-pair
}
