# shellcheck shell=bash
# Sheets that are tables of games, as organizers and pairing programs write them.

FAULTS=$ROOT/tests/data/faults

# ranks STATUS EXPECTED ARGUMENT...: the standings as "name|points", with spaces between the rows.
ranks() {
    local status=$1 expected=$2
    shift 2
    run "$status" arbiter standings --to tsv --fields name,points "$@"
    same "$(rows out | paste -sd ' ')" "$expected"
}

write_list() {
    printf '%s\n' 'SNo;Name;Rtg' '1;Arvel;2100' '2;Brisk;2000' '3;Corvin;1900' '4;Dunmore;1800' >list.csv
}

# Round 1 is Arvel – Corvin and Dunmore – Brisk.
write_event() {
    write_list
    run 0 arbiter pairing list.csv --rounds 3 --initial-colour white -o event.trf
}

test_tables_side_by_side_are_both_read() {
    cat >games.csv <<'END'
Round 1,,,,Round 2,,
white,black,result,,white,black,result
Arvel,Corvin,1-0,,Brisk,Arvel,0-1
Dunmore,Brisk,½-½,,Corvin,Dunmore,1-0
END
    ranks 0 'Arvel|2 Corvin|1 Brisk|0.5 Dunmore|0.5' games.csv --tiebreaks BH
    empty err
    ranks 0 'Arvel|1 Brisk|0.5 Dunmore|0.5 Corvin|0' games.csv --round 1
    printf 'white;black;result;;black;result;white\nA;B;1-0;;C;1-0;D\n' >unlike.csv
    run 2 arbiter standings unlike.csv
    has err 'put them under one another'
}

test_ditto_marks_swallow_no_game() {
    ranks 0 'A|1 C|1 F|1 H|1 B|0 D|0 E|0 G|0' "$FAULTS/ditto-marks.csv"
    has err 'ditto-marks.csv:3: note: a ditto mark'
}

test_two_name_columns_are_white_and_black() {
    ranks 0 'Arvel Tomas|1 Brisk Hana|0.5 Dunmore Ida|0.5 Corvin Pavel|0' "$FAULTS/two-name-columns.csv"
}

test_headings_give_the_rounds() {
    ranks 0 'Arvel|1 Brisk|0.5 Corvin|0.5 Dunmore|0' "$FAULTS/round-heading.csv" --round 1
    lacks err warning
}

test_each_side_has_its_rating() {
    run 0 arbiter standings "$FAULTS/side-ratings.csv" --tiebreaks ARO --to tsv --fields name,ARO
    same "$(rows out | paste -sd ' ')" 'Dunmore|2000 Arvel|1900 Corvin|2100 Brisk|1800'
}

test_a_footnote_makes_no_second_player() {
    ranks 0 'Arvel, Tomas|2 Corvin, Pavel|1 Brisk, Hana|0 Dunmore, Ida|0' "$FAULTS/fixed-board-mark.csv"
}

test_games_by_number_need_their_players() {
    local games=$FAULTS/numbered-pairings.txt named='Arvel|1 Brisk|0.5 Dunmore|0.5 Corvin|0'
    ranks 0 '1|1 2|0.5 4|0.5 3|0' "$games"
    has err 'warning: the games have starting numbers but no names; name the event'
    write_event
    ranks 0 "$named" event.trf "$games"
    lacks err warning
    ranks 0 "$named" list.csv "$games"
    lacks err warning
    run 0 arbiter pairing event.trf "$games" -o event.trf
    ranks 0 "$named" event.trf
    cut -d ';' -f 2- list.csv >unnumbered.csv
    ranks 0 "$named" unnumbered.csv "$games"
    has err 'numbered by rating'
}

test_numbers_tell_namesakes_on_a_list_apart() {
    printf '%s\n' 'No.;Name;Rtg' '1;Arvel;2100' '2;Arvel;2000' '3;Corvin;1900' >list.csv
    run 0 arbiter standings list.csv "$FAULTS/numbered-pairings.txt" --to tsv --fields no,name,points
    same "$(rows out | paste -sd ' ')" '1|Arvel|1 2|Arvel|0.5 4|4|0.5 3|Corvin|0'
    has err "'4' is not on the list"
    lacks err ambiguous-player
}

test_the_score_of_a_match_is_never_a_draw() {
    ranks 0 'Arvel|1.5 Corvin|1 Brisk|0.5 Dunmore|0' "$FAULTS/match-score.csv"
    has err "match-score.csv:2: note: '1.5-0.5' is read as the score of a match"
    has err 'match-score.csv:3: warning: 2-0 and 1-1 are read as one game'
    write_event
    run 1 arbiter pairing event.trf "$FAULTS/match-score.csv" --no-pair -o event.trf
    has err "match-score.csv:2: error: Arvel – Brisk: '1.5-0.5' is the score of a match"
    run 2 arbiter pairing event.trf --result 1=1.5-0.5 --no-pair -o event.trf
    has err 'the score of a match'
    printf '[White "A"]\n[Black "B"]\n[Result "1.5-0.5"]\n\n1. e4 e5 1.5-0.5\n' >match.pgn
    ranks 0 'A|0 B|0' match.pgn
    has err 'match.pgn:1: warning: A – B: the Result tag has the score of a match'
    run 0 arbiter adjudicate match.pgn --to tsv --fields result
    same "$(rows out)" '*'
}

test_a_round_beyond_any_event_is_refused() {
    run 1 arbiter standings "$ROOT/docs/examples/club/final.trf" "$FAULTS/round-overflow.csv"
    has err 'the event has no such round'
    run 1 arbiter pairing "$ROOT/docs/examples/club/final.trf" "$FAULTS/round-overflow.csv" --no-pair
    has err 'the event has no such round'
}

test_bye_words_stand_for_the_opponent_or_the_result() {
    cat >byes.csv <<'END'
white;black;result
A;Freilos;1-0
B;;spielfrei
C;Half-point bye;
D;;bye (½)
E;not paired;
F;;absent
END
    ranks 0 'A|1 B|1 C|0.5 D|0.5 E|0 F|0' byes.csv
    empty err
    printf 'white;black;result\nA;B;1-0\nC;bye;ill\n' >ill.csv
    ranks 1 'A|1 B|0' ill.csv
}

test_a_result_in_three_cells_is_read_whole() {
    printf '%s\n' 'Weiß;Schwarz;Ergebnis;;' 'A;B;0;-;0' 'C;D;-;-;+' >games.csv
    ranks 0 'D|1 A|0 B|0 C|0' games.csv
    empty err
}

test_a_pairing_page_has_the_round_of_its_file_name() {
    write_list
    tail -n +2 "$FAULTS/side-ratings.csv" >open_r1.csv
    run 0 arbiter pairing list.csv open_r1.csv --rounds 3 --to tsv --fields round
    same "$(rows out | sort -u)" 2
    has err "taken for round 1, as the file's name says"
    cp "$FAULTS/side-ratings.csv" open_r2.csv
    run 0 arbiter standings open_r2.csv
    has out 'after round 1'
    printf 'white;black;result\nA;B;1-0\n' >typed_r2.csv
    run 0 arbiter standings typed_r2.csv
    lacks out 'after round'
}

test_home_and_away_take_their_colours_from_the_event() {
    write_event
    printf '%s\n' 'Home;Away;Result' 'Arvel;Corvin;1-0' 'Brisk;Dunmore;1-0' >match.csv
    ranks 0 'Arvel|1 Brisk|1 Corvin|0 Dunmore|0' match.csv
    has err 'does not say who had White'
    run 0 arbiter pairing event.trf match.csv --no-pair --to tsv --fields white,result
    same "$(rows out | paste -sd ' ')" 'Arvel|1-0 Dunmore|0-1'
}

test_columns_are_mapped_or_named() {
    printf '%s\n' 'Light;Dark;Won;Lap;Remark' 'Arvel;Corvin;1-0;1;late' 'Dunmore;Brisk;0-1;1;' >games.csv
    local columns=(--column Light=white --column Dark=black --column Won=result)
    run 2 arbiter standings games.csv
    ranks 0 'Arvel|1 Brisk|1 Corvin|0 Dunmore|0' games.csv "${columns[@]}"
    has err "2 columns are not read: 'Lap', 'Remark'"
    ranks 0 'Arvel|1 Brisk|1 Corvin|0 Dunmore|0' games.csv "${columns[@]}" --column D=round \
        --column Remark=ignore --round 1
    empty err
    write_event
    run 0 arbiter pairing event.trf games.csv "${columns[@]}" --no-pair --to tsv --fields result
    same "$(rows out | paste -sd ' ')" '1-0 0-1'
    printf '%s\n' 'White;Pts;Black;Pts' 'A;0;B;1' >scores.csv
    ranks 0 'B|1 A|0' scores.csv --column Pts=white-score --column Pts=black-score
}

test_all_faults_are_reported_at_once() {
    write_event
    cp event.trf before.trf
    cat >games.csv <<'END'
round,white,black,result
1,Arvel,Corvin,01-Feb
1,Dunmore,Brisk,won
1,Nobody,Brisk,1-0
END
    run 1 arbiter pairing event.trf games.csv -o event.trf
    same "$(grep -o '^games.csv:[0-9]*: error' err | cut -d : -f 2 | paste -sd ' ')" '2 3 4'
    has err result-is-date
    cmp event.trf before.trf
    printf '1,Arvel, Tomas,Corvin,1-0\n1,Arvel,Corvin,lost\n' >>games.csv
    run 2 arbiter standings games.csv
    same "$(grep -o '^games.csv:[0-9]*: error' err | cut -d : -f 2 | paste -sd ' ')" '2 3 5 6'
}

test_a_bye_that_differs_from_the_events_is_told() {
    write_list
    echo '5;Eklund;1700' >>list.csv
    run 0 arbiter pairing list.csv --rounds 3 -o event.trf
    printf 'White,Black,Result\nEklund,bye,1/2\n' >games.csv
    run 0 arbiter pairing event.trf games.csv --no-pair --to trf
    has err 'Eklund: the bye gives 0.5 here and 1 in the event'
    printf 'White,Black,Result\nEklund,bye,1-0\n' >games.csv
    run 0 arbiter pairing event.trf games.csv --no-pair --to trf
    lacks err 'the bye gives'
}

test_doubtful_rows_of_games_are_named() {
    printf '%s\n' Round,White,Black,Result 1,,Lu,1-0 1,Ed,vrij,1-0 1,Kim,Default,1-0 ,Al,Bo,X-X >games.csv
    ranks 0 'Ed|1 Kim|1 Al|0.5 Bo|0.5 Default|0 Lu|0' games.csv
    has err "games.csv:2: warning: '1-0' is read as White's score"
    has err "games.csv:4: warning: 'Default' is taken for a player's name"
    has err 'games.csv:5: note: an empty cell gives its game no round'
    printf '%s\n' White,Black,Result Al,Bo,2-0 Cy,Di,1-1 >games.csv
    ranks 0 'Al|1 Cy|0.5 Di|0.5 Bo|0' games.csv
    has err '2-0 and 1-1 are read as a win and a draw in one game'
}

test_a_remark_beside_a_result_is_no_date() {
    printf '%s\n' White,Black,Result 'Al,Bo,1-0 (default)' 'Cy,Di,0-1 (time)' >games.csv
    ranks 1 'Al|1 Bo|0 Cy|0 Di|0' games.csv
    has err "'0-1 (time)' is no result"
}
