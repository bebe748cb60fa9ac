# shellcheck shell=bash
# Tables from records, rows and report files.

# game ROUND WHITE BLACK RESULT [TAG...]: a record without moves; each TAG is NAME "VALUE".
game() {
    printf '[Round "%s"]\n[White "%s"]\n[Black "%s"]\n[Result "%s"]\n' "${@:1:4}"
    [ $# -le 4 ] || printf '[%s]\n' "${@:5}"
    printf '\n%s\n\n' "$4"
}

# table ARGUMENT...: the rows of the standings, in ./cells.
table() {
    run 0 arbiter standings --to tsv "$@"
    rows out >cells
}

# Five players in three rounds of a Swiss, with byes, an absence and a forfeit.
swiss() {
    cat >swiss.csv <<'EOF'
round,white,black,result
1,Ann,Bob,1-0
1,Cyd,Dan,1-0
1,Eve,bye,
2,Cyd,Ann,1/2
2,Dan,Eve,1-0
2,Bob,bye,
3,Ann,Dan,1-0
3,Bob,Eve,+/-
EOF
}

round_robin() {
    cat >all.csv <<'EOF'
round,white,black,result
1,Ann,王小明,1-0
1,Юля,Dan,+/-
2,Юля,Ann,1/2
2,王小明,Dan,1-0
3,Ann,Dan,0-1
3,Юля,王小明,0-1
EOF
}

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

test_spellings_are_merged_aloud_and_aliases_do_the_rest() {
    {
        game 1 'Müller, Jörg' Bob 1-0
        game 2 'JORG  MULLER' Cyd 1-0
        game 3 'Mueller, J.' Dan 1-0
    } >games.pgn
    table games.pgn --fields name,points
    has cells 'Müller, Jörg|2'
    has cells 'Mueller, J.|1'
    has err "'JORG  MULLER' is taken for 'Müller, Jörg'"
    printf '# typed at the board\nMueller, J. = Müller, Jörg\n' >names.txt
    table games.pgn --fields name,points --aliases names.txt
    has cells 'Müller, Jörg|3'
    table games.pgn --fields name,points --alias 'mueller j=Müller, Jörg'
    has cells 'Müller, Jörg|3'
}

test_an_event_beats_a_sheet_which_beats_a_record() {
    game 1 Ann Bob 1-0 >game.pgn
    printf 'round;white;black;result\n1;Ann;Bob;0,5\n' >sheet.csv
    table game.pgn game.pgn --fields name,games,points
    has cells 'Ann|1|1'
    empty err
    table game.pgn sheet.csv --fields name,games,points
    has cells 'Ann|1|0.5'
    has err '1-0 here, but 1/2-1/2 in sheet.csv:2, which counts'
    game 1 Ann Bob 0-1 | arbiter standings -o event.trf
    table event.trf sheet.csv game.pgn --fields name,games,points
    has cells 'Ann|1|0'
    has err 'but 0-1 in the event'
}

test_two_games_in_one_round_are_one_aloud_unless_the_event_is_hidden() {
    local tags='[Round "1"]\n[White "Ann"]\n[Black "Bob"]\n[Result "1-0"]\n\n'
    printf '%b' "$tags" '1. e4 1-0\n\n' "$tags" '1. d4 d5 1-0\n\n' >games.pgn
    table games.pgn --fields name,games
    has cells 'Ann|1'
    has err 'although the moves differ'
    printf 'round,white,black,result,plies\n1,A,B,1-0,9\n1,A,B,1-0,9\n1,A,B,1-0,7\n1,A,B,0-1,9\n' >rows.csv
    table rows.csv --fields name,games
    has cells 'A|3'
}

test_an_id_joins_names_under_the_fullest() {
    {
        game 1 'Duda,J' Bob 1-0 'WhiteFideId "7"'
        game 2 'Duda,J' Cyd 1-0 'WhiteFideId "7"'
        game 3 'Duda, Jan' Dan 1-0 'WhiteFideId "7"'
    } >games.pgn
    table games.pgn --fields name,points
    has cells 'Duda, Jan|3'
}

test_an_older_kind_of_spreadsheet_is_named() {
    printf '\320\317\021\340\241\261\032\341\0\0\0\0' >results.xls
    run 2 arbiter standings results.xls
    has err 'save it as XLSX or CSV'
    run 2 arbiter pairing results.xls --rounds 3
    has err 'save it as XLSX or CSV'
}

test_a_result_that_became_a_date_is_named() {
    printf 'white;black;result\nAnn;Bob;01.Feb\nAnn;Cyd;1-0\n' >sheet.csv
    run 1 arbiter standings sheet.csv
    has err 'sheet.csv:2'
    has err '[result-is-date]'
    has out '1 unfinished'
}

test_rows_of_slices_give_the_table_of_one_run() {
    local form slice fields=Event,round,white,black,result,played,kind,reason,white_points,black_points
    { game 1 Ann Bob 1/2-1/2 'GameType "25"' && game 1 Cyd Dan '+/-' 'GameType "25"'; } >1.pdn
    { game 2 Bob Cyd 1-0 'GameType "25"' && game 2 Dan Ann '*' 'GameType "25"'; } >2.pdn
    arbiter adjudicate 1.pdn 2.pdn | arbiter standings >whole
    has whole 500
    for form in tsv csv json; do
        for slice in 2.pdn 1.pdn 2.pdn; do
            arbiter adjudicate "$slice" --to "$form"
        done | arbiter standings | sed 's/, 2 duplicates left out//' | holds whole
        for slice in 1.pdn 2.pdn; do
            arbiter adjudicate "$slice" --to "$form" --fields "$fields"
        done | arbiter standings | holds whole
    done
}

test_rows_keep_their_points() {
    { game 1 Ann Bob 1-0 && game 2 Bob Ann 1/2-1/2; } >games.pgn
    arbiter adjudicate games.pgn --set points=3,1,0 --to tsv >rows.tsv
    table rows.tsv --fields name,points
    same "$(paste -sd ' ' cells)" 'Ann|4 Bob|1'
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

list() {
    cat >list.csv <<'EOF'
name,rating,sex,born,club
Ann,2100,w,1980,North
Bob,1900,m,2012,South
Cyd,1700,w,2013,South
Dan,1500,m,,North
Eve,,w,1950,North
EOF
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

league() {
    cat >league.csv <<'EOF'
round,board,white team,white,black team,black,result
1,1,North,N1,South,S1,1-0
1,2,South,S2,North,N2,1-0
1,1,East,E1,West,W1,1-0
1,2,West,W2,East,E2,0-1
2,1,West,W1,North,N1,0-1
2,2,North,N2,West,W2,1/2
2,1,South,S1,East,E1,1/2
2,2,East,E2,South,S2,0-1
3,1,North,N1,East,E1,1/2
3,2,East,E2,North,N2,1/2
3,1,South,S1,West,W1,1/2
3,2,West,W2,South,S2,1/2
EOF
}

test_teams_and_their_tiebreaks() {
    league
    table league.csv --teams --tiebreaks GPTS,EDE,EMMSB,EMGSB,EGMSB,EGGSB/C1,BC,TBR,BBE,SSSC \
        --fields rank,name,matches,games,points,GPTS,EDE,EMMSB,EMGSB,EGMSB,EGGSB/C1,BC,TBR,SSSC
    holds cells <<'EOF'
1|South|3|6|4|3.5|0|11|9.5|12|8.75|6|0|6.1667
2|North|3|6|4|3.5|0|9|8.5|10|7|4.5|0|6.1667
3|East|3|6|3|3.5|0|6|8|6.5|5.25|5|0|6.5
4|West|3|6|1|1.5|0|4|6|3.5|5.25|2.5|0|5.1667
EOF
    table league.csv --teams --tiebreaks EDET --fields name,EDET
    same "$(head -n 2 cells | paste -sd ' ')" 'North|1 South|2'
    table league.csv --teams --tiebreaks GPTS,BC,MPTS --fields name
    same "$(paste -sd ' ' cells)" 'North East South West'
    table league.csv --teams --primary game --match-points 3,1,0 --tiebreaks BC \
        --fields name,points,match_points
    same "$(paste -sd ' ' cells)" 'North|3.5|5 East|3.5|4 South|3.5|5 West|1.5|1'
}

test_teams_survive_the_report_file() {
    league
    sed -i 's/^3,1,South,S1,West,W1/3,1,South,S1,West,N3/; s/^1,1,North,N1/1,1,North,N3/' league.csv
    arbiter standings league.csv --teams --tiebreaks BC,TBR --match-points 3,2,1 -o league.trf
    arbiter standings league.csv --teams --tiebreaks BC,TBR --match-points 3,2,1 --to tsv |
        cut -f 1,3- >direct
    arbiter standings league.trf --teams --to tsv | cut -f 1,3- | holds direct
}

test_a_team_with_two_matches_in_a_round_is_named_and_reported() {
    league
    cat >>league.csv <<'EOF'
4,1,North,N1,South,S1,1-0
4,1,East,E1,West,W1,1-0
5,1,North,N1,East,E1,1-0
5,1,South,S1,West,W1,1-0
5,2,North,N2,Hill,H1,1-0
EOF
    table league.csv --teams --fields name,points
    has cells 'North|10'
    has err 'North has more than one match in a round'
    arbiter standings league.csv --teams -o league.trf
    table league.trf --teams --fields name,points
    has cells 'North|10'
}

test_clubs_by_their_best_players() {
    swiss
    list
    table list.csv swiss.csv --best 2 --fields rank,name,points,players
    same "$(paste -sd ' ' cells)" '1|North|3.5|2 2|South|3.5|2'
    run 2 arbiter standings swiss.csv --teams
    has err '[no-teams]'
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
