# shellcheck shell=bash
# The house rules of Russian draughts, a test for each sentence.

# game FEN MOVES [RESULT [TAG...]]: an empty FEN is the usual start.
game() {
    printf '[GameType "25"]\n[Result "%s"]\n' "${3:-*}"
    [ -z "$1" ] || printf '[FEN "%s"]\n' "$1"
    [ $# -le 3 ] || printf '[%s]\n' "${@:4}"
    printf '\n%s %s\n\n' "$2" "${3:-*}"
}

# leads_to FEN MOVES FINAL_FEN [OPTION...]
leads_to() {
    game "$1" "$2" >game.pdn
    run 0 arbiter validate --to tsv --fields final_fen "${@:4}" game.pdn
    same "$(rows out)" "$3"
}

# refused FEN MOVES
refused() {
    game "$1" "$2" >game.pdn
    run 1 arbiter validate -q game.pdn
    has err '[illegal-move]'
}

# ruled EXPECTED GAME_ARGUMENT...
ruled() {
    game "${@:2}" >game.pdn
    run 0 arbiter adjudicate --to tsv --fields result,reason,end_ply game.pdn
    same "$(rows out)" "$1"
}

# shuffle COUNT: that many half-moves of the kings on c1 and b8.
shuffle() {
    local cycle=(c1-d2 b8-a7 d2-c1 a7-b8) i
    for ((i = 0; i < $1; i++)); do printf '%s ' "${cycle[i % 4]}"; done
}

KINGS='W:WKc1,h2:BKb8,h8'

test_twelve_men_a_side_and_white_starts() {
    game '' '' >game.pdn
    run 0 arbiter validate --to tsv --fields final_fen game.pdn
    same "$(rows out | tr ':,' '\n' | sed 's/^[WB]\(.\)/\1/' | sort | tr '\n' ' ')" \
        "$(printf '%s\n' W {a,c,e,g}{1,3,7} {b,d,f,h}{2,6,8} | sort | tr '\n' ' ')"
    refused '' 'b6-a5'
}

test_sides_are_drawn_at_random() {
    local seed
    for seed in 1 2 3 4 5 6 7 8; do
        run 0 arbiter play "$seed.pdn" --new --game russian --players Ana,Boris --seed "$seed" </dev/null
    done
    same "$(grep -h '^.White ' ./*.pdn | sort -u | tr -d '\n')" '[White "Ana"][White "Boris"]'
}

test_a_man_steps_one_square_forward() {
    leads_to 'W:Wc3:Bh8' 'c3-d4' 'B:Wd4:Bh8'
    refused 'W:Wc3:Bh8' 'c3-b2'
    refused 'W:Wc3:Bh8' 'c3-e5'
}

test_a_man_captures_forward_and_backward() {
    leads_to 'W:Wc3:Bd4,h8' 'c3:e5' 'B:We5:Bh8'
    leads_to 'W:Wc3:Bd2,h8' 'c3:e1' 'B:We1:Bh8'
}

test_a_king_flies_along_a_free_diagonal() {
    leads_to 'W:WKa1:Bb8' 'a1-h8' 'B:WKh8:Bb8'
    refused 'W:WKa1,d4:Bb8' 'a1-h8'
}

test_a_king_lands_on_any_free_square_beyond() {
    local square
    for square in d4 e5 f6 g7 h8; do
        leads_to 'W:WKa1:Bc3,a7' "a1:$square" "B:WK$square:Ba7"
    done
}

test_capturing_is_compulsory() {
    refused 'W:Wc3,h2:Bd4' 'h2-g3'
}

test_the_same_piece_goes_on_while_it_can() {
    refused 'W:Wc3:Bd4,f6,a7' 'c3:e5'
    leads_to 'W:Wc3:Bd4,f6,a7' 'c3:e5:g7' 'B:Wg7:Ba7'
}

test_the_longest_branch_is_not_required() {
    game 'W:Wc3:Bb4,d4,f6' 'c3:a5' >game.pdn
    run 0 arbiter validate -q game.pdn
}

test_a_man_is_crowned_at_once_and_goes_on_as_a_king() {
    leads_to 'W:Wf6:Be7,b6,h8' 'f6:d8:a5' 'B:WKa5:Bh8'
    refused 'W:Wf6:Be7,b6,h8' 'f6:d8'
}

test_taken_pieces_stay_until_the_move_ends() {
    game 'W:WKa1:Bc3,d6,b6,d2' 'a1:e5:c7:a5' >game.pdn
    run 0 arbiter validate -q game.pdn
    refused 'W:WKa1:Bc3,d6,b6,d2' 'a1:e5:c7:a5:e1'
}

test_a_king_must_land_where_it_can_go_on() {
    refused 'W:WKa1:Bc3,f4' 'a1:d4'
    has err 'king-landing=any'
    leads_to 'W:WKa1:Bc3,f4' 'a1:d4' 'B:WKd4:Bf4' --set king-landing=any
}

test_no_pieces_or_no_move_loses() {
    ruled '1-0|no-pieces|1' 'W:Wc3:Bd4' 'c3:e5' 0-1
    ruled '1-0|no-moves|1' 'W:Wb2,c1,h2:Ba3' 'h2-g3'
    ruled '1-0|no-pieces|0' 'W:Wc3:B' ''
}

test_nobody_loses_on_an_empty_board() {
    ruled '1/2-1/2|agreement|0' 'W:W:B' '' 1/2-1/2
}

test_eighty_quiet_half_moves_draw() {
    ruled '*|unfinished|79' "$KINGS" "$(shuffle 79)"
    ruled '1/2-1/2|quiet-plies|80' "$KINGS" "$(shuffle 84)" 1-0
}

test_a_plain_step_does_not_restart_the_count() {
    ruled '1/2-1/2|quiet-plies|80' "$KINGS" "$(shuffle 40) c1-a3 h8-g7 a3-c1 g7-f6 $(shuffle 36)"
}

test_a_capture_restarts_it() {
    ruled '*|unfinished|80' 'B:WKc1,g7:BKb8,h8' "h8:f6 $(shuffle 79)"
    ruled '1/2-1/2|quiet-plies|81' 'B:WKc1,g7:BKb8,h8' "h8:f6 $(shuffle 80)"
}

test_a_promotion_restarts_it() {
    ruled '*|unfinished|80' 'B:WKc1:BKb8,b2' "b2-a1 $(shuffle 79)"
    ruled '1/2-1/2|quiet-plies|81' 'B:WKc1:BKb8,b2' "b2-a1 $(shuffle 80)"
}

test_an_eightieth_half_move_that_leaves_no_move_wins() {
    local moves
    moves=$(printf 'h8-g7 e3-f2 g7-h8 f2-e3 %.0s' {1..18})
    ruled '1-0|no-moves|80' 'B:Wb2,c1,d4,e5,Ke3,Kh4:BKh8,a7' \
        "$moves a7-b6 h4-f6 b6-a5 e3-g5 a5-b4 g5-h6 b4-a3 h6-g7"
}

test_repetition_is_no_draw() {
    ruled '*|unfinished|40' "$KINGS" "$(shuffle 40)"
    run 0 arbiter adjudicate --claim threefold --to tsv --fields result game.pdn
    same "$(rows out)" '*'
    has err 'the shashki rules have no such claim'
}

test_exactly_two_minutes_is_in_time() {
    ruled '*|unfinished|2' '' 'c3-d4 {[%emt 0:02:00]} f6-g5 {[%emt 0:02:00]}'
    ruled '1-0|timeout|1' '' 'c3-d4 {[%emt 0:02:00]} f6-g5 {[%emt 0:02:01]}' 0-1
}

test_nothing_carries_over() {
    ruled '0-1|timeout|2' '' 'c3-d4 {[%emt 0:00:01]} f6-g5 {[%emt 0:00:01]} b2-c3 {[%emt 0:02:01]}'
}

test_a_late_move_loses_whatever_the_material() {
    ruled '0-1|timeout|0' 'W:WKa1,Kc1,Ke1:Bd4' 'a1:h8 {[%emt 0:02:01]}' 1-0
}

test_a_time_control_tag_replaces_the_control() {
    ruled '*|unfinished|1' '' 'c3-d4 {[%emt 0:04:00]}' '*' 'TimeControl "5m"'
    ruled '0-1|timeout|0' '' 'c3-d4 {[%emt 0:01:00]}' '*' 'TimeControl "30s/move"'
}

test_a_reading_above_two_minutes_warns_and_rules_no_flag() {
    ruled '1-0|resignation|3' '' 'c3-d4 {[%clk 0:45:00]} f6-g5 {[%clk 0:44:00]}
        b2-c3 {[%clk 0:40:00] [%emt 0:05:00]}' 1-0
    has err 'warning:'
}

test_a_record_with_no_times_cannot_time_out() {
    ruled '*|unfinished|2' '' 'c3-d4 f6-g5'
}

test_either_player_may_resign_at_any_moment() {
    ruled '1-0|resignation|1' '' 'c3-d4' 1-0
    ruled '0-1|resignation|1' '' 'c3-d4' 0-1
}

test_only_a_winner_gets_points() {
    { game '' c3-d4 1-0 && game '' c3-d4 0-1 && game '' c3-d4 1/2-1/2; } >games.pdn
    run 0 arbiter adjudicate --to tsv --fields white_points,black_points games.pdn
    same "$(rows out | tr '\n' ' ')" '500|0 0|500 0|0 '
}
