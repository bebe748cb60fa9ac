# shellcheck shell=bash
# Tables from records, rows and report files.

# shellcheck source=tests/cli/standings.sh
. "$ROOT/tests/cli/standings.sh"

test_the_columns_and_the_usual_tiebreaks_of_a_swiss() {
    swiss
    run 0 arbiter standings swiss.csv --to csv
    tr -d '\r' <out >lines
    holds lines <<'EOF'
rank,no,name,games,wins,draws,losses,points,BH/C1,BH,SB
1,,Ann,3,2,1,0,2.5,4,5,4
2,,Bob,1,0,0,1,2,4,5,2.5
3,,Cyd,2,1,1,0,1.5,3.5,5,2.25
4,,Dan,3,1,0,2,1,4.5,5.5,1
5,,Eve,1,0,0,1,1,2,3,1
EOF
    empty err
}

test_json_has_numbers_as_numbers() {
    swiss
    run 0 arbiter standings swiss.csv --to json --fields name,points,BH/C1
    same "$(head -n 1 out | tr -d ' ')" '{"name":"Ann","points":2.5,"BH/C1":4}'
}

test_level_players_share_a_rank() {
    printf 'white,black,result\nB,A,1/2\nC,D,1-0\nA,B,1/2\n' >games.csv
    table games.csv
    holds cells <<'EOF'
1||A|2|0|2|0|1
1||B|2|0|2|0|1
1||C|1|1|0|0|1
4||D|1|0|0|1|0
EOF
}

test_the_edition_follows_the_date_or_the_option() {
    swiss
    sed '1s/$/,date/; 2,$s/$/,2025-05-01/' swiss.csv >dated.csv
    table dated.csv --fields name,BH
    has cells 'Bob|6.5'
    table dated.csv --fields name,BH --edition 2026
    has cells 'Bob|5'
    table swiss.csv --fields name,BH --edition 2009
    has cells 'Bob|4'
}

test_after_a_round_and_with_other_points() {
    swiss
    table swiss.csv --round 2 --points 3,1,0 --fields name,points --tiebreaks none
    same "$(paste -sd ' ' cells)" 'Ann|4 Cyd|4 Bob|3 Dan|3 Eve|3'
    table swiss.csv --round 7 --fields points
    has err 'these are the standings after round 3'
    cut -d , -f 2- swiss.csv >plain.csv
    run 2 arbiter standings plain.csv --round 1
    has err 'needs the round of every game'
}

test_a_game_without_a_round_turns_the_usual_tiebreaks_off_aloud() {
    swiss
    sed -i 's/^3,Ann/,Ann/' swiss.csv
    table swiss.csv
    has cells '1||Ann|3|2|1|0|2.5'
    lacks out BH
    has err 'some games have no round'
}

test_a_repeated_tiebreak_has_a_name_of_its_own() {
    swiss
    table swiss.csv --tiebreaks DE,WIN,DE
    same "$(head -n 1 out | cut -f 9-)" "$(printf 'DE\tWIN\tDE.2')"
}

test_a_text_report_lists_unsound_and_unfinished_games() {
    {
        printf '[White "Ann"]\n[Black "Bob"]\n[Result "1-0"]\n\n1. e4 e5 2. Ke3 1-0\n\n'
        game 2 Bob Cyd '*'
    } | arbiter validate --lenient >games.pgn 2>/dev/null
    run 0 arbiter standings games.pgn
    has out 'Ann – Bob: 1-0'
    has out 'round 2, Bob – Cyd'
    same "$(tail -n 1 out)" '3 players, 1 game, 1 unsound, 1 unfinished; first: Ann with 1 point'
}

test_each_point_system_gets_a_table() {
    {
        game 1 Ann Bob 1-0 'Variant "Standard"' 'Event "Chess cup"'
        game 1 Иван Пётр 0-1 'GameType "25"' 'Event "Draughts cup"'
    } >mixed.pgn
    table mixed.pgn --fields scoring,rank,name,points
    holds cells <<'EOF'
1,0.5,0|1|Ann|1
1,0.5,0|2|Bob|0
500,0,0|1|Пётр|500
500,0,0|2|Иван|0
EOF
    run 0 arbiter standings mixed.pgn
    has out 'shashki rules'
    has out 'Draughts cup'
    has out '2 tables, 4 players, 2 games'
}

test_a_folder_holds_one_event_beside_its_backup() {
    mkdir club
    game 1 Ann Bob 1-0 | arbiter standings -o club/open.trf
    cp club/open.trf club/open.trf.bak
    table club --fields name,points
    same "$(paste -sd ' ' cells)" 'Ann|1 Bob|0'
}

test_a_table_for_each_section() {
    {
        game 1 Ann Bob 1-0 'Event "Group 10"'
        game 1 Cyd Dan 0-1 'Event "Group 9"'
    } >games.pgn
    table games.pgn --by Event --fields section,rank,name
    same "$(paste -sd ' ' cells)" 'Group 9|1|Dan Group 9|2|Cyd Group 10|1|Ann Group 10|2|Bob'
    table games.pgn --by Section
    has err "no game has the tag or column 'Section'"
}

test_no_table_follows_incomplete_or_missing_input() {
    { game 1 Ann Bob 1-0 && echo '%arbiter incomplete'; } >cut.pgn
    printf 'white\tblack\tresult\nAnn\tBob\t1-0\n%%arbiter incomplete\n' >cut.tsv
    printf '{"white":"Ann","black":"Bob","result":"1-0"}\n%%arbiter incomplete\n' >cut.json
    echo '%arbiter incomplete' >nothing.txt
    for file in cut.pgn cut.tsv cut.json nothing.txt; do
        run 2 arbiter standings <"$file"
        lacks out Ann
        has err '[incomplete-input]'
    done
    swiss
    echo old >table.txt
    run 2 arbiter standings swiss.csv missing.pgn -o table.txt
    holds table.txt <<<old
}

test_a_round_robin_crosstable_aligns_in_any_script() {
    round_robin
    run 0 arbiter standings all.csv --crosstable --tiebreaks SB
    sed -n '/^Rank/,/^$/p' out | grep -v '^[-─ ]*$' >grid
    holds grid <<'EOF'
Rank  Name    1  2  3  4  Points   SB
   1  王小明  ×  0  1  1     2.0  2.50
   2  Ann     1  ×  ½  0     1.5  2.75
   3  Юля     0  ½  ×  +     1.5  1.75
   4  Dan     0  1  -  ×     1.0  1.50
EOF
}

test_a_swiss_crosstable_goes_by_round() {
    swiss
    table swiss.csv --crosstable --fields row,name,R1,R2,R3
    holds cells <<'EOF'
1|Ann|2w1|3b½|4w1
2|Bob|1b0|bye 1|5w+
3|Cyd|4w1|1w½|
4|Dan|3b0|5w1|1b0
5|Eve|bye 1|4b0|2b-
EOF
}

test_explain_shows_parts_cuts_and_neighbours() {
    swiss
    table swiss.csv --explain dan
    holds cells <<'EOF'
1|Cyd|black|loss|0|1.5|2|2|0|score adjusted to 2
2|Eve|white|win|1|1|1|1|1|cut from BH/C1
3|Ann|black|loss|0|2.5|2.5|2.5|0|
EOF
    run 0 arbiter standings swiss.csv --explain Dan
    has out 'Dan: rank 4 of 5'
    has out 'Behind Cyd on points: 1 against 1.5'
    has out 'Ahead of Eve on BH/C1: 4.5 against 2; level on points'
    table swiss.csv --explain Dan --tiebreaks DE --fields opponent,DE
    same "$(paste -sd ' ' cells)" 'Cyd| Eve|1 Ann|'
    run 2 arbiter standings swiss.csv --explain Zoe
    has err '[unknown-player]'
}

test_categories() {
    swiss
    list
    sed -i '1s/$/,date/; 2,$s/$/,2026-05-01/' swiss.csv
    table list.csv swiss.csv --category women --category u14 --category u1800,women \
        --category s65 --fields category,rank,name
    same "$(paste -sd ' ' cells)" "women|1|Ann women|2|Cyd women|3|Eve u14|1|Bob u14|2|Cyd \
u1800,women|1|Cyd u1800,women|2|Eve s65|1|Eve"
    has err "'u14' leaves out 1 player"
}

test_somebody_who_is_not_on_the_list_is_named() {
    swiss
    list
    sed -i 's/^3,Ann/3,Anne/' swiss.csv
    table list.csv swiss.csv
    has err "swiss.csv:8"
    has err "'Anne' is not on the list"
}

test_ratings() {
    swiss
    list
    table list.csv swiss.csv --fields name,rated_games,performance,k,change,new_rating
    has cells 'Ann|3|1973|20|-2|2098'
    has cells 'Eve|1|700|||'
    table list.csv swiss.csv --k-factor 40
    has cells '|2100|3|1973|40|-4|2096'
}

test_norms() {
    local round=0 result federations=(NOR IND ESP)
    for result in 1-0 1-0 1-0 1/2-1/2 1/2-1/2 1/2-1/2 1/2-1/2 1/2-1/2 1/2-1/2; do
        game $((++round)) Ann "Master $round" "$result" 'WhiteElo "2300"' 'WhiteFed "GER"' \
            'BlackElo "2400"' 'BlackTitle "GM"' "BlackFed \"${federations[round % 3]}\""
    done >games.pgn
    table games.pgn --fields name,norm
    has cells 'Ann|IM'
    run 0 arbiter standings games.pgn --norms --explain Ann
    has out 'GM norm: the performance is too low (9 games, opponents 2400, performance 2525)'
    grep -v Fed games.pgn >stateless.pgn
    table stateless.pgn --fields name,norm
    has cells 'Ann|IM?'
    table stateless.pgn --fields name,norm --waive-federations
    lacks cells '?'
}

test_a_leaver_is_out_of_the_table_but_not_out_of_the_report() {
    cat >games.csv <<'EOF'
round,white,black,result,white elo,black elo
1,Ann,Dan,0-1,2000,2000
1,Bob,Cyd,1/2,2000,2000
2,Cyd,Ann,0-1
2,Dan,Bob,-/+
3,Ann,Bob,1/2
3,Cyd,Dan,+/-
EOF
    table games.csv --drop-leavers --fields name,games,points,rated_games
    same "$(paste -sd ' ' cells)" 'Ann|2|1.5|3 Bob|2|1|2 Cyd|2|0.5|2'
    run 0 arbiter standings games.csv --drop-leavers
    has out 'Dan: 1 game, 1 point'
    arbiter standings games.csv --drop-leavers -o report.trf
    grep -q 'Dan .* 1 b 1     2 w -     3 b -' report.trf || fail "$(cat report.trf)"
}

test_a_report_file_from_records_gives_the_same_table() {
    swiss
    list
    arbiter standings list.csv swiss.csv -o report.trf
    grep -q 'Bob .* 2\.0    2     1 b 0  0000 - U     5 w +' report.trf || fail "$(cat report.trf)"
    arbiter standings list.csv swiss.csv --to tsv >direct
    arbiter standings report.trf --to tsv | holds direct
    table report.trf --set points=3,1,0 --fields name,points
    has cells 'Ann|7'
}

test_names_stay_text_in_every_form() {
    printf 'white\tblack\tresult\n<b>A&B</b>\t=1+1\033[2J\t1-0\n' >games.tsv
    run 0 arbiter standings games.tsv --crosstable --to html
    has out '&lt;b&gt;A&amp;B&lt;/b&gt;'
    lacks out '<b>'
    lacks out 'http'
    run 0 arbiter standings games.tsv --to csv
    has out "'=1+1"
    run 0 arbiter standings games.tsv
    lacks out $'\033'
}

test_a_workbook_has_a_sheet_for_each_table() {
    needs bsdtar
    swiss
    list
    arbiter standings list.csv swiss.csv --category all --category women -o table.xlsx
    bsdtar -xf table.xlsx
    has xl/workbook.xml 'name="women"'
    has xl/sharedStrings.xml '<t>Ann</t>'
    has xl/worksheets/sheet1.xml '<v>2.25</v>'
}

test_bad_requests_are_refused_before_any_output() {
    swiss
    while IFS='|' read -r options message; do
        # shellcheck disable=SC2086
        run 2 arbiter standings swiss.csv $options
        has err "$message"
        lacks out Ann
    done <<'EOF'
--tiebreaks BH,XY|unknown tie-break 'XY'
--tiebreaks EMMSB|for team matches
--points 3,1|three numbers
--round 0|from 1 to 999
--category kings|unknown category 'kings'
--teams --ratings|are for players
--explain Ann --to html|--explain writes
--round 2 --to trf|the whole event
--fields name,pints --to html|pints
--alias Ann|SPELLING=NAME
EOF
}

test_an_event_is_not_written_over() {
    swiss
    run 0 arbiter standings swiss.csv -o event.trf
    cp event.trf before
    head -4 swiss.csv >first.csv
    run 2 arbiter standings first.csv -o event.trf
    has err would-lose-event
    run 2 arbiter standings event.trf --to html -o event.trf
    run 2 arbiter convert first.csv -o event.trf
    has err would-lose-event
    run 2 arbiter validate first.csv -o event.trf
    has err 'asks for trf, which validate does not write'
    holds event.trf <before
    run 0 arbiter standings event.trf -o event.trf
    run 0 arbiter standings first.csv -o event.trf --force
    has event.trf.bak Eve
    run 0 arbiter standings swiss.csv -o event.trf
    holds event.trf <before
}

test_a_knockout_is_ranked_by_how_far_each_got() {
    printf 'name,rating\nAnn,2000\nBob,1900\nCyd,1800\n' >players.csv
    arbiter pairing players.csv --system knockout -o cup.trf
    arbiter pairing cup.trf --result 1=1/2 --advance Cyd -o cup.trf
    run 1 arbiter pairing cup.trf
    has err 'results are still out'
    arbiter pairing cup.trf --result 1=1/2 --advance Cyd --no-pair -o cup.trf
    table cup.trf --fields rank,name,points,KO
    same "$(paste -sd ' ' cells)" '1|Cyd|1|2 2|Ann|1.5|1 3|Bob|0.5|0'
}

test_a_row_of_the_largest_round_number_is_refused() {
    printf 'round,white,black,result\n2147483647,"Ivanova, Anna","Okafor, Chidi",1-0\n' >late.csv
    run 1 arbiter standings "$ROOT/docs/examples/club/final.trf" late.csv
    has err 'late.csv:2: error: round 2147483647, Ivanova, Anna – Okafor, Chidi: the event has no such round'
}
