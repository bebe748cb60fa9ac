# shellcheck shell=bash
# Sheets that have a row for each match.

# shellcheck source=tests/cli/matches.sh
. "$ROOT/tests/cli/matches.sh"

# Round 1 is A – C and D – B, and E has the bye.
swiss() {
    begin 'A B C D E' --games 2 --rounds 3 "$@"
}

test_two_nil_is_a_match_where_a_win_gives_one_point() {
    swiss
    sheet round,white,black,result 1,A,C,2-0 1,D,B,1-1
    run 0 change s.csv --no-pair
    same "$(games 1)" 'A:C:1-0 C:A:0-1 D:B:(1-1) B:D:(1-1) E::'
}

test_two_nil_is_one_game_where_a_win_gives_two_points() {
    swiss --points 2,1,0
    sheet round,white,black,result 1,A,C,2-0 1,D,B,1.5-0.5
    run 0 change s.csv --no-pair
    has err "head the column 'match score'"
    same "$(games 1 result | cut -d ' ' -f 1,2)" '1-0 '
}

test_a_bye_keeps_the_score_that_is_written() {
    local score
    for score in 2-0 1.5-0.5 1-1 0-2; do
        sheet 'round,white,black,match score' 1,A,B,0.5-1.5 "1,E,bye,$score"
        table name,points s.csv | tr ' ' '\n' >rows
        has rows "E:${score%-*}"
    done
    sheet round,white,black,result 1,A,B,3-1 1,E,bye,4-0 '2,A,E,3-1' '2,B,bye,"2-0, 2-0"'
    same "$(table name,points s.csv --game russian --points 2,1,0)" 'A:6 B:5 E:5'
}

test_a_score_that_no_bye_gives_is_refused() {
    sheet 'round,white,black,match score' 1,A,B,2-0 1,E,bye,0.5-1.5
    run 1 arbiter standings s.csv
    has err 'E – bye: no bye gives that score'
}

test_a_bye_that_differs_from_the_events_is_named() {
    swiss
    sheet 'round,white,black,match score' 1,A,C,2-0 1,E,bye,2-0
    run 0 change s.csv --no-pair
    has err 'conflicting-result'
    sheet 'round,white,black,match score' 1,E,bye,1.5-0.5
    run 0 change s.csv --no-pair
    lacks err 'conflicting-result'
}

test_a_bye_in_a_row_for_each_game_is_named() {
    sheet round,white,black,result 1,A,B,1-0 1,B,A,1-0 1,E,bye,1-0 1,E,bye,1-0
    same "$(table name,points s.csv)" 'E:1.5 A:1 B:1'
    has err 'the bye of E is for the whole match, and its rows are not added up'
}

test_a_forfeit_among_rows_of_matches_is_of_the_whole_match() {
    swiss
    sheet round,white,black,result 1,A,C,+/- '1,D,B,"1-0, 1/2"'
    same "$(table name,points s.csv)" 'A:2 D:1.5 B:0.5 C:0'
    run 0 change s.csv --no-pair
    same "$(games 1)" 'A:C:+/- C:A:-/+ D:B:1-0 B:D:1/2-1/2 E::'
}

test_a_forfeit_among_rows_of_games_is_of_one_game() {
    swiss
    sheet round,white,black,result 1,A,C,+/- 1,D,B,1-0
    run 0 change s.csv --no-pair
    same "$(games 1)" 'A:C:+/- C:A: D:B:1-0 B:D: E::'
}

test_every_layout_of_two_results_gives_the_same_games() {
    local layout header first second
    while IFS='|' read -r header first second; do
        layout="$header $first"
        swiss --game russian --points 2,1,0
        sheet "round,white,black,$header" "1,A,C,$first" "1,D,B,$second"
        run 0 change s.csv --no-pair
        same "$layout $(games 1)" "$layout A:C:1-0 C:A:1/2-1/2 D:B:0-1 B:D:1-0 E::"
        same "$layout $(table name,points s.csv --game russian --points 2,1,0)" "$layout B:4 A:3 C:1 D:0"
    done <<'LAYOUTS'
result|2-0/1-1|0-2/0-2
result|"3-1 (2-0, 1-1)"|"0-4 (0-2, 0-2)"
Game 1,Game 2|2-0,1-1|0-2,0-2
Result 1,Result 2|2:0,1:1|0:2,0:2
Партия 1,Партия 2,Результат|2-0,1-1,3-1|0-2,0-2,0-2
LAYOUTS
}

test_columns_for_four_games() {
    sheet 'round,white,black,Game 1,Game 2,Game 3,Game 4' 1,A,B,1,½,0,1 1,C,D,0,0,½,½
    same "$(table name,points,games s.csv)" 'D:3:4 A:2.5:4 B:1.5:4 C:1:4'
    lacks err unread
}

test_a_total_that_the_games_do_not_give_is_refused() {
    swiss --game russian --points 2,1,0
    sheet 'round,white,black,Game 1,Game 2,Result' 1,A,C,2-0,1-1,4-0 1,D,B,2-0,x,
    refused 1 "A – C: the games of the row do not add up to '4-0'" s.csv
    has err "D – B: 'x' is no clear result of a game"
    sheet round,white,black,result '1,A,C,"4-0 (2-0, 1-1)"'
    refused 1 'bad-result' s.csv
}

test_a_score_in_two_cells() {
    swiss
    sheet 'round,white,black,white score,black score' 1,A,C,1.5,0.5 1,D,B,0,2
    run 0 change s.csv --no-pair
    same "$(games 1)" 'A:C:(1.5-0.5) C:A:(0.5-1.5) D:B:0-1 B:D:1-0 E::'
}

test_a_row_that_names_the_second_player_first_gets_one_error() {
    swiss
    sheet round,white,black,result '1,C,A,"1-0, 1/2"'
    refused 1 'A (1) has White in game 1, and so comes first in the row' s.csv
    same "$(grep -c error: err)" 1
}

test_records_of_a_match_that_has_only_a_score_come_with_a_warning() {
    swiss
    change --score 1=1.5-0.5 --no-pair
    run 0 arbiter convert e.trf --to pgn
    has err 'round 1, A (1) – C (3): only the score of the match is known, 1.5-0.5'
}

test_a_knockout_match_may_end_early_by_its_score() {
    begin 'A B C D' --system knockout --games 4
    refused 2 'a match of 4 games cannot give 2-1' --score 1=2-1
    change --score 1=3-0 --score 2=2.5-0.5 --no-pair
    same "$(table name,points e.trf | cut -d ' ' -f 1)" 'A:3'
    refused 2 'does not fit the score' --result 2/4=1-0
    run 0 change --result 2/1=1/2 --no-pair
    run 0 change
    same "$(games 2 match_game)" '1 2 3 4'

    begin 'A B C D' --system knockout --games 4
    sheet round,white,black,result 1,A,D,2.5-0.5 1,B,C,2.5-1.5
    run 0 change s.csv
    same "$(table name,points s.csv)" 'B:2.5 A:2.5 C:1.5 D:0.5'
    lacks err 'lacks some'
    lacks err round-clash
}

test_a_swiss_match_is_played_to_its_end() {
    begin 'A B C D' --games 4 --rounds 2
    refused 2 'a match of 4 games cannot give 3-0' --score 1=3-0
}

test_a_lone_one_in_the_column_of_a_game_goes_by_what_a_win_gives() {
    sheet 'round,white,black,Game 1,Game 2' 1,A,C,1,1 1,D,B,0,1 2,A,B,2,1
    same "$(table name,points s.csv --game russian --points 2,1,0 --round 1)" 'B:3 A:2 C:2 D:1'
    run 1 arbiter standings s.csv --game russian
    has err "s.csv:2: error: A – C: '1' is no clear result of a game"
    lacks err 's.csv:4'
}

test_a_column_of_totals_is_checked() {
    sheet 'round,white,black,Game 1,Game 2,Total' 1,A,C,1,1,0-2
    run 1 arbiter standings s.csv
    has err "do not add up to '0-2'"
}

test_two_nil_beside_a_bye_is_a_full_bye_among_rows_of_matches() {
    sheet round,white,black,result '1,A,C,"1-0, 1/2"' 1,E,bye,2-0
    same "$(table name,points s.csv)" 'E:2 A:1.5 C:0.5'
}

test_two_nil_is_a_match_when_standings_is_told_of_two_games() {
    sheet round,white,black,result 1,A,C,2-0 1,D,B,1-1
    same "$(table name,points s.csv --games 2)" 'A:2 B:1 D:1 C:0'
}

test_nil_nil_as_a_match_score_is_a_double_forfeit() {
    swiss
    sheet 'round,white,black,match score' 1,A,C,2-0 1,D,B,0-0
    same "$(table name,games s.csv)" 'A:2 C:2 B:0 D:0'
    run 0 change s.csv --no-pair
    same "$(games 1 result)" '1-0 0-1 -/- -/- '
}

test_one_game_beside_the_score_of_a_draughts_match_is_named() {
    swiss --game russian --points 2,1,0
    sheet round,white,black,result 1,A,C,3-1 1,D,B,2-0
    run 0 change s.csv --no-pair
    has err 's.csv:3: warning: 2-0 and 1-1 are read as one game'
}
