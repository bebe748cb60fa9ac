# shellcheck shell=bash
# Records whose times or tags could be read in more than one way: nothing is guessed in silence.

FAULTS=$ROOT/tests/data/faults

# ruled EXPECTED ARGUMENT...: `adjudicate` gives these rows of result|reason|article.
ruled() {
    run 0 arbiter adjudicate --to tsv --fields result,reason,article "${@:2}"
    same "$(rows out)" "$1"
}

test_a_control_that_may_mean_days_gives_no_flag() {
    ruled '*|unfinished|' "$FAULTS/days-as-seconds.pgn" --now 2026-09-05T00:00Z
    has err '5+1 names no unit and may mean days'
    has err '5d+1d or 5s+1s'
    ruled '0-1|timeout|6.9' "$FAULTS/days-as-seconds.pgn" --control 5s+1s
    ruled '*|unfinished|' "$FAULTS/days-as-seconds.pgn" --now 2026-09-05T00:00Z --control 5d+1d
    empty err
}

test_a_referee_keeps_to_the_control_that_it_runs() {
    arbiter play a.pgn --new --game chess --control 3+2 --now 2026-01-01T10:00Z <<<e4 >/dev/null
    arbiter play a.pgn --now 2026-01-01T10:01Z </dev/null >/dev/null
    ruled '1-0|timeout|6.9' a.pgn
    empty err
}

test_an_overstep_that_the_match_manager_let_pass_is_a_warning() {
    ruled '1/2-1/2|ruling|8.7' "$FAULTS/engine-margin.pgn"
    has err 'White takes 0:00:00.103 with 0:00:00.1 left, but the match manager let play go on'
    run 0 arbiter clock "$FAULTS/engine-margin.pgn"
    lacks out FlagFall
}

test_an_engines_times_may_be_written_as_a_clock_shows_them() {
    run 0 arbiter clock "$FAULTS/engine-times.pgn" --moves --to tsv --fields spent,left
    same "$(rows out)" $'70|5360\n120|5310'
    empty err
}

test_a_period_may_show_late_after_a_move_with_no_reading() {
    run 0 arbiter clock "$FAULTS/late-period-gap.pgn" --to tsv --fields white_left,black_left
    same "$(rows out)" '1850|2220'
    empty err
}

test_a_control_that_is_half_understood_names_the_cause() {
    run 0 arbiter clock "$FAULTS/control-cause.pgn"
    has err '"gamewith" is no word that we know'
    run 2 arbiter clock --control '90 min + 30 min' "$FAULTS/control-cause.pgn"
    has err 'after how many moves'
    run 2 arbiter clock --control '90 min plus increment' "$FAULTS/control-cause.pgn"
    has err 'how large the increment is'
}

test_a_termination_in_another_language_is_read() {
    ruled '0-1|timeout|6.9' "$FAULTS/termination-language.pgn"
    empty err
}

test_a_termination_that_is_not_understood_leaves_the_reason_presumed() {
    sed 's/a gagné au temps/bested the foe/' "$FAULTS/termination-language.pgn" >a.pgn
    ruled '0-1|resignation|H9' a.pgn
    has err 'its reason, resignation, is only presumed'
    sed 's/a gagné au temps/won by checkmate/' "$FAULTS/termination-language.pgn" >a.pgn
    ruled '0-1|resignation|H9' a.pgn
    has err 'a mate that the moves do not show'
}

test_two_players_who_did_not_come_have_broken_no_rule_of_conduct() {
    ruled $'0-0|forfeit|6.7.1\n1/2-1/2|agreement|5.2.3' "$FAULTS/double-no-show.pgn"
    has err 'only when both players have made a move'
    printf '[Result "0-0"]\n\n1. e4 e5 0-0\n' | ruled '0-0|forfeit|11.8'
}

test_a_count_of_one_is_singular() {
    printf '[GameType "25"]\n\n1. c3-d4 f6-g5 1-0\n' >a.pdn
    run 0 arbiter adjudicate --set quiet-plies=1 a.pdn
    has err '1 half-move with no capture'
}

test_a_result_that_cannot_be_read_is_named() {
    printf '[Result "1.5-0.5"]\n\n1. e4 e5 *\n' | ruled '*|unfinished|'
    has err '"1.5-0.5" is the score of a match'
    printf '1. e4 e5 0.5-1.5\n' | ruled '*|unfinished|'
    has err '"0.5-1.5" is the score of a match'
    printf '[Result "postponed?"]\n\n1. e4 e5 *\n' | ruled '*|unfinished|'
    has err '"postponed?" is no result that we know'
    printf '[Result "*"]\n\n1. e4 e5 *\n' | ruled '*|unfinished|'
    empty err
}
