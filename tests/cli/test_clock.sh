# shellcheck shell=bash
# `arbiter clock` from the command line: its options, its output and its exit statuses.

EXAMPLE=$ROOT/docs/examples/clocks.pgn

# game TAG...: four half-moves that take 10, 20, 30 and 50 seconds.
game() {
    printf '%s\n' '[White "Ada"]' '[Black "Boris"]' '[Result "*"]' "$@" '' \
        '1. e4 {[%emt 10]} e5 {[%emt 20]} 2. Nf3 {[%emt 30]} Nc6 {[%emt 50]} *' ''
}

test_the_table_has_its_columns() {
    run 0 arbiter clock --to tsv "$EXAMPLE"
    empty err
    same "$(head -n 1 out | tr '\t' ' ')" \
        'file game line kind round white black result played plies control white_left black_left flag flag_ply'
    cut -f 11- out >own
    same "$(rows own)" '3 min + 2 sec|157|24|black|10
90+30|5470|5042||
5d+1d,cap|345600|432000||'
}

test_json_has_numbers() {
    game '[TimeControl "60.5"]' | run 0 arbiter clock --to json --fields white_left,flag,flag_ply
    same "$(cat out)" '{"white_left":20.5,"flag":"black","flag_ply":4}'
}

test_the_report_names_the_class_and_ends_in_a_summary() {
    run 0 arbiter clock --to text "$EXAMPLE"
    has out blitz
    has out standard
    has out correspondence
    has out 'Black, move 5'
    same "$(tail -n 1 out)" '3 games under fide: 1 flag fell'
}

test_moves_make_a_table_also_in_a_pipe() {
    game '[TimeControl "60"]' >game.pgn
    run 0 arbiter clock --moves --to tsv --fields ply,move,spent,left game.pgn
    same "$(rows out)" '1|e4|10|50
2|e5|20|40
3|Nf3|30|20
4|Nc6|50|0'
    run 0 arbiter clock --moves game.pgn
    has out '2...Nc6  0:00:50  0:00:00  late'
    run 2 arbiter clock --moves game.pgn -o game.pgn
    has err 'makes a table'
}

test_a_flag_is_written_and_the_result_left_alone() {
    game '[TimeControl "60"]' '[Termination "normal"]' | run 0 arbiter clock
    game '[TimeControl "60"]' '[Termination "time forfeit"]' '[FlagFall "black 4"]' \
        '[RecordedTermination "normal"]' | holds out
}

test_a_game_in_time_passes_byte_for_byte() {
    game '[TimeControl "600"]' | sed 's/$/\r/' >game.pgn
    run 0 arbiter clock game.pgn
    cmp game.pgn out
}

test_a_second_run_changes_nothing() {
    { cat "$EXAMPLE" && echo && game '[Termination "Time forfeit"]'; } >games.pgn
    for options in '' '--control 1m' '--now 2027-01-01' '--rules chessandmail --control 5+1'; do
        # shellcheck disable=SC2086
        arbiter clock $options games.pgn >once 2>/dev/null
        # shellcheck disable=SC2086
        arbiter clock $options once 2>/dev/null | holds once
        arbiter clock once 2>/dev/null | holds once
    done
}

test_the_option_is_over_the_tag_and_the_tag_over_the_rules() {
    game | run 0 arbiter clock --set control=100 --to tsv --fields control
    same "$(rows out)" 100
    game '[TimeControl "200"]' | run 0 arbiter clock --set control=100 --to tsv --fields control
    same "$(rows out)" 200
    game '[WhiteTimeControl "200"]' | run 0 arbiter clock --control 5m --to tsv --fields control
    same "$(rows out)" 5m
}

test_the_control_holds_down_the_pipe() {
    game '[TimeControl "600"]' '[BlackTimeControl "900"]' | arbiter validate --control 1m >game.pgn
    has game.pgn '[RecordedTimeControl "600"]'
    has game.pgn '[RecordedBlackTimeControl "900"]'
    arbiter clock game.pgn | run 0 arbiter adjudicate --to tsv --fields result,reason,end_ply
    same "$(rows out)" '1-0|timeout|3'
}

test_a_longer_control_takes_the_flag_back() {
    for termination in '[Annotator "?"]' '[Termination "normal"]'; do
        game '[TimeControl "600"]' "$termination" >game.pgn
        arbiter clock --control 1m game.pgn | run 0 arbiter clock --control 600
        holds out <game.pgn
    done
    arbiter adjudicate --control 1m game.pgn | arbiter clock --control 600 2>/dev/null |
        run 0 arbiter adjudicate --to tsv --fields result,reason
    same "$(rows out)" '*|unfinished'
}

test_no_clock_takes_the_flag_back() {
    game | arbiter clock --control 1m | run 0 arbiter clock --control -
    lacks out FlagFall
    lacks out Termination
}

test_now_shows_the_clock_that_runs() {
    local fields=running,running_left,deadline,flag,flag_ply
    run 0 arbiter clock --now 2026-07-12T00:00Z --to tsv --fields $fields "$EXAMPLE"
    same "$(rows out | tail -n 1)" 'black|291600|2026-07-15T09:00:00.000Z||'
    run 0 arbiter clock --now 2026-07-15T11:00:01+02:00 --to tsv --fields $fields "$EXAMPLE"
    same "$(rows out | tail -n 1)" 'black|0|2026-07-15T09:00:00.000Z|black|2'
    run 2 arbiter clock --now tomorrow "$EXAMPLE"
    has err '2026-09-12T14:30:00Z'
}

test_a_mistyped_control_is_refused() {
    run 2 arbiter clock --control 5d+1d,cpa "$EXAMPLE"
    has err 'is not understood'
}

test_a_control_that_is_not_understood_is_a_warning_with_its_place() {
    game '[TimeControl "as agreed"]' >game.pgn
    run 0 arbiter clock game.pgn
    cmp game.pgn out
    has err 'game.pgn:4:15: warning: game 1 (Ada – Boris): the time control "as agreed"'
}

test_an_unsound_game_goes_on_without_a_flag() {
    game '[TimeControl "5"]' | sed 's/Nc6/Nc5/' >game.pgn
    run 1 arbiter clock --to tsv --fields plies,flag game.pgn
    same "$(rows out)" '3|'
}

test_clocks_follow_the_players_in_card_chess() {
    printf '%s\n' '[Variant "Card chess"]' '[TimeControl "60"]' '' \
        '{[%card 2]} 1. e4 {[%emt 1]} -- 2. Bc4 {[%emt 2] [%card 1]} a6 {[%emt 4] [%card swap]}' \
        '{[%card 1]} 3. Qh5 {[%emt 8]} *' |
        run 0 arbiter clock --to tsv --fields white_left,black_left
    same "$(rows out)" '57|48'
}

test_the_plot_is_one_picture_and_keeps_text_as_text() {
    needs xmllint
    sed 's/Orlen, Mira/<script>\&/' "$EXAMPLE" >games.pgn
    run 0 arbiter clock games.pgn -o clocks.svg
    xmllint --noout clocks.svg
    same "$(grep -c 'class="title"' clocks.svg)" 3
    has clocks.svg '&lt;script&gt;&amp;'
    has clocks.svg 'flag: Black, move 5'
}

test_the_plot_says_what_it_cannot_show() {
    echo '1. e4 *' | run 0 arbiter clock --to svg
    has err 'no game has times to plot'
    for _ in $(seq 201); do game; done >games.pgn
    run 2 arbiter clock --control 10m games.pgn -o clocks.svg
    has err 'at most 200'
    [ ! -e clocks.svg ]
}

# timed EXPECTED [OPTION...]: the record on standard input has this white_left|black_left|flag.
timed() {
    run 0 arbiter clock --to tsv --fields white_left,black_left,flag "${@:2}"
    same "$(rows out)" "$1"
}

test_any_reading_above_two_minutes_shows_another_control() {
    local late='f6-g5 {[%emt 0:03:00]} 2. g3-h4 {[%emt 1]} g7-f6 {[%emt 0:03:00]} *' start
    for start in '1. c3-d4 {[%clock w0:01:10 B0:05:00]}' '{[%clk 0:10:00]} 1. c3-d4' \
        $'[WhiteClock "0:08:31"]\n\n1. c3-d4'; do
        printf '[GameType "25"]\n%s %s\n' "$start" "$late" | timed '120|120|'
        has err 'allows at most 0:02:00'
    done
    printf '[GameType "25"]\n\n1. c3-d4 {[%%clock w0:02:00 B0:02:00]} %s\n' "$late" |
        timed '120|120|black'
}

test_a_first_move_that_adds_up_shows_when_increments_come() {
    printf '%s\n' '1. e4 {[%clk 0:00:55] [%emt 10]} e5 {[%clk 0:00:55] [%emt 10]}' \
        '2. Nf3 {[%clk 0:00:00] [%emt 56]} *' | timed '55|55|white' --control 60+5
}

test_a_unit_of_days_after_the_increment_is_the_bases_too() {
    echo '1. e4 {[%emt 48:00:00]} *' >game.pgn
    timed '1296000|1382400|' --control '15+1 days' <game.pgn
    timed '1209600|1296000|' --control '15+1d,cap' <game.pgn
    timed '1209600|1296000|' --control '15+1d' --rules chessandmail <game.pgn
    timed '1296000|1382400|' --control '15+1d' <game.pgn
    has err 'may mean days'
}

test_the_time_of_a_swap_is_gone_from_the_clock() {
    printf '%s\n' '[Variant "Card chess"]' '' '{[%timestamp 2026-01-04T10:00:00Z] [%card 1]}' \
        '1. e4 {[%timestamp 2026-01-04T10:00:05Z] [%adjust white +7s]}' \
        '{[%card swap] [%press black 2026-01-04T10:00:30Z]}' \
        '{[%card 2]} e5 {[%timestamp 2026-01-04T10:00:40Z]}' \
        'd5 {[%timestamp 2026-01-04T10:00:41Z]} *' >game.pgn
    timed '51|35|' --control 1m <game.pgn
    timed '76|51|' --control '*2m' <game.pgn
    timed '22|20|black' --control 20s <game.pgn
}

test_a_running_clock_outweighs_a_termination_on_every_run() {
    printf '%s\n' '[Termination "time forfeit"]' '' '1. e4 {[%timestamp 2026-01-01T00:00Z]} *' |
        timed '259200|259200|' --control 3d/move --now 2026-01-02T00:00Z
}

test_a_unix_time_is_not_years_spent_on_a_move() {
    echo '1. e4 {[%timestamp 1767225600]} *' | timed '259200|259200|' --control 3d/move
    empty err
}

test_an_unnamed_control_as_an_option_leaves_the_rule_sets() {
    printf '%s\n' '[TimeControl "600"]' '' '1. c3-d4 {[%emt 200]} *' |
        timed '120|120|white' --control '?'
}

test_no_flag_falls_after_a_mate() {
    printf '%s\n' '[FlagFall "black 5"]' '' '1. f3 e5 2. g4 Qh4# 0-1' | timed '||'
    has err 'ended the game on the board'
}
