# shellcheck shell=bash
# The finer points of tie-breaks, ratings and team byes.

# shellcheck source=tests/cli/standings.sh
. "$ROOT/tests/cli/standings.sh"
faults=$ROOT/tests/data/faults

test_forfeits_as_played_leave_the_adjusted_score_alone() {
    table "$faults/forfeits-as-played.trf" --tiebreaks BH,BH/P --fields no,BH/P
    has cells '1|3.5'
    has cells '2|5.5'
}

test_a_game_of_one_move_scores_and_is_not_rated() {
    arbiter adjudicate "$faults/one-move-rated.pgn" --to tsv >rows.tsv
    for games in "$faults/one-move-rated.pgn" rows.tsv; do
        table "$games" --fields name,points,rated_games,change
        has cells 'Arvel, Tomas|1|0|0'
    done
}

test_stored_points_that_reward_a_loss_are_warned_of() {
    game 1 Ann Bob 1-0 'Rules "fide points=0,1,3"' >stored.pgn
    arbiter adjudicate stored.pgn --to tsv >rows.tsv
    for games in stored.pgn rows.tsv; do
        table $games --fields name,points
        has cells 'Bob|3'
        has err '0 for a win, 1 for a draw and 3 for a loss'
        table $games --fields name,points --points 3,1,0
        has cells 'Ann|3'
        empty err
    done
}

test_a_named_system_has_its_tiebreaks_without_rounds() {
    printf 'white,black,result\nAnn,Bob,1-0\nBob,Cyd,1-0\nCyd,Ann,1/2\n' >games.csv
    run 0 arbiter standings games.csv --system round-robin --to tsv
    same "$(head -n 1 out | cut -f 9- | tr '\t' ,)" DE,WIN,SB,KS
    run 0 arbiter standings games.csv --system round-robin --game russian --rules fmjd --to tsv
    same "$(head -n 1 out | cut -f 9- | tr '\t' ,)" WIN,DE,DSB
}

test_a_team_without_a_match_is_named() {
    table "$faults/team-bye.trf" --teams --fields name,match_points,game_points
    has cells 'West|0|0'
    has err 'West has no match in round 1'
    has err --team-bye
    table "$faults/team-bye.trf" --teams --team-bye 1,1.5 --fields name,match_points,game_points,byes
    has cells 'West|1|1.5|1'
    empty err
    run 2 arbiter standings "$faults/team-bye.trf" --team-bye 1,1
    run 2 arbiter standings "$faults/team-bye.trf" --teams --team-bye 1,-1
}

# bye_by RECORD [OPTION...]: West's match and game points, with that record 320.
bye_by() {
    { cat "$faults/team-bye.trf" && echo "$1"; } >bye.trf
    table bye.trf --teams --fields name,match_points,game_points "${@:2}"
    sed -n 's/^West|//p' cells
}

test_a_recorded_bye_is_worth_what_its_record_says_or_else_a_draw() {
    same "$(bye_by '320  2.0  1.5   3')" '2|1.5'
    same "$(bye_by '320  2.0  1.5   3' --match-points 3,1,0)" '3|1.5'
    same "$(bye_by '320  2.0  1.5   3' --team-bye 0,2)" '0|2'
    same "$(bye_by '320  0.0  0.0   3')" '0|0'
    same "$(bye_by '320  2.0        3')" '2|1'
    same "$(bye_by '320             3')" '1|1'
    arbiter convert bye.trf --to trf >again.trf
    has again.trf '320             3'
    grep -v ^092 bye.trf >untyped.trf
    table untyped.trf --teams --fields name,match_points,game_points
    has cells 'West|1|1'
}

test_a_bye_from_a_sheet_stays_a_win_in_the_report_file() {
    cat >league.csv <<'EOF'
round,white team,white,black team,black,result
1,A,a1,B,b1,1-0
1,A,a2,B,b2,1/2
1,C,c1,,bye,1-0
1,C,c2,,bye,1-0
EOF
    arbiter standings league.csv --teams --to trf >league.trf
    has league.trf '320  2.0  2.0   3'
    sed 's/^320  2.0  2.0/320  0.0  0.0/' league.trf >first-release.trf
    for file in league.csv league.trf first-release.trf; do
        table $file --teams --fields name,match_points,game_points
        has cells 'C|2|2'
    done
    has err 'record 320 gives a team'
}

test_a_team_that_has_left_gets_no_bye() {
    cat >league.csv <<'EOF'
round,white team,white,black team,black,result
1,A,a,B,b,1-0
1,C,c,D,d,1-0
1,E,e,F,f,1-0
2,A,a,C,c,1-0
2,B,b,D,d,1-0
3,A,a,E,e,1-0
3,B,b,C,c,1-0
EOF
    table league.csv --teams --system swiss --team-bye 2,1 --fields name,byes
    same "$(sort cells | paste -sd ' ')" 'A|0 B|0 C|0 D|1 E|1 F|0'
    has err 'F has no match in round 2'
    echo 2,E,e,,bye,1-0 >>league.csv
    table league.csv --teams --system swiss --team-bye 2,1 --fields name,byes
    has cells 'D|0'
}

# A and B draw their match, in which A wins on board 1. B does better on board 1 over all.
two_level_teams() {
    cat <<EOF
round,board,white team,white,black team,black,result
1,1,A,a1,B,b1,1-0
1,2,A,a2,B,b2,0-1
1,1,C,c1,D,d1,1/2
1,2,C,c2,D,d2,1/2
2,1,A,a1,C,c1,1/2
2,2,A,a2,C,c2,1-0
2,1,B,b1,D,d1,1-0
2,2,B,b2,D,d2,1/2
3,1,A,a1,D,d1,0-1
3,2,A,a2,D,d2,1-0
3,1,B,b1,C,c1,1-0
3,2,B,b2,C,c2,0-1
EOF
}

test_the_extended_encounter_reads_the_boards_of_the_teams_own_match() {
    two_level_teams >league.csv
    table league.csv --teams --tiebreaks TBR --fields rank,name
    has cells '1|B'
    for code in EDET EDEB EDEBT EDEBB; do
        table league.csv --teams --tiebreaks $code --fields rank,name
        same "$(head -n 2 cells | paste -sd ' ')" '1|A 2|B'
    done
    two_level_teams | sed 's|b2,D,d2,1/2|b2,D,d2,1-0|' >league.csv
    table league.csv --teams --tiebreaks EDET --fields rank,name
    same "$(head -n 2 cells | paste -sd ' ')" '1|A 1|B'
}

test_one_long_cell_does_not_widen_every_row_of_a_crosstable() {
    { echo round,white,black,result && seq -f '1,Host,Guest %g,1-0' 500; } >simul.csv
    run 0 arbiter standings simul.csv --crosstable
    same "$(awk 'length > 200' out | wc -l)" 1
    has out ' 501w1'
}
