# shellcheck shell=bash
# Crosstables as events, as results and as lists.

FAULTS=$ROOT/tests/data/faults

write_swiss() {
    cat >swiss.csv <<'END'
Spring open
No.;;Name;Rtg;1.Rd;2.Rd;Pts.;Rk.;TB1
1;FM;Arvel Tomas;2200;3w1;2b½;1,5;2;7
2;;Brisk Hana;2100;4b1;1w½;1,5;1;9
3;;Corvin Pavel;2000;1b0;5w+;1;4;3
4;;Dunmore Ida;1900;2w0;-0;0;5;1
5;;Eklund Siv;1800;-1;3b-;1;3;4
END
}

write_grid() {
    cat >grid.csv <<'END'
No.;Name;1;2;3;4;Pts.
1;Arvel;*;1;½;+;2,5
2;Brisk;0;*;1;1;2
3;Corvin;½;0;*;0;0,5
4;Dunmore;-;0;1;*;1
END
}

test_a_crosstable_is_no_list() {
    run 0 arbiter standings "$FAULTS/crosstable-as-list.csv" --fields name,points --to tsv
    same "$(rows out)" $'Corvin Pavel|2\nArvel Tomas|1\nBrisk Hana|0.5\nDunmore Ida|0.5'
}

test_published_ranks_stand_until_tiebreaks_are_named() {
    write_swiss
    run 0 arbiter standings swiss.csv --fields rank,no --to tsv
    same "$(rows out)" $'1|2\n2|1\n3|5\n4|3\n5|4'
    has err "keep the crosstable's ranks"
    has err "not read: 'TB1'"
    run 0 arbiter standings swiss.csv --fields no --to tsv --tiebreaks RTNG
    same "$(rows out | tr '\n' ' ')" '1 2 3 5 4 '
    run 0 arbiter standings swiss.csv --to trf
    lacks out PUB
}

test_a_crosstable_becomes_a_report_file() {
    write_swiss
    run 0 arbiter convert swiss.csv --to trf
    has out '012 Spring open'
    same "$(grep '^001' out | cut -c 81-)" "$(
        cat <<'END'
 1.5    2     3 w 1     2 b =
 1.5    1     4 b 1     1 w =
 1.0    4     1 b 0     5 w +
 0.0    5     2 w 0  0000 - Z
 1.0    3  0000 - U     3 b -
END
    )"
}

test_a_crosstable_is_paired_on_like_its_report_file() {
    write_swiss
    arbiter convert swiss.csv -o swiss.trf 2>/dev/null
    arbiter pairing swiss.trf --rounds 4 --to tsv >expected
    run 0 arbiter pairing swiss.csv --rounds 4 --to tsv
    holds out <expected
    same "$(rows out | cut -d '|' -f 1 | uniq -c | tr -d ' ')" 33
    has err 'Dunmore Ida missed round 2'
    cp swiss.csv before.csv
    run 2 arbiter pairing swiss.csv --rounds 4 --to trf -o swiss.csv
    holds swiss.csv <before.csv
}

test_games_go_on_from_a_crosstable() {
    write_swiss
    printf 'round,white,black,result\n3,"Eklund, Siv","Arvel, Tomas",1-0\n' >round3.csv
    run 0 arbiter standings swiss.csv round3.csv --fields no,points --to tsv
    same "$(rows out | head -n 1)" '5|2'
    lacks err "crosstable's ranks"
}

test_a_crosstable_gives_an_event_its_results() {
    write_grid
    printf 'name\nDunmore\nCorvin\nBrisk\nArvel\n' >players.csv
    arbiter pairing players.csv --system round-robin --numbers list --round all -o event.trf
    sed -i 's/^[^;]*;//' grid.csv
    run 0 arbiter standings event.trf grid.csv --fields no,name,points --to tsv
    same "$(rows out)" $'4|Arvel|2.5\n3|Brisk|2\n1|Dunmore|1\n2|Corvin|0.5'
    mv out expected
    run 0 arbiter pairing event.trf grid.csv --no-pair -o event.trf
    arbiter standings event.trf --fields no,name,points --to tsv | holds expected
}

test_a_grid_has_colours_only_where_the_output_needs_them() {
    write_grid
    run 0 arbiter standings grid.csv --fields name,points,SB --to tsv
    same "$(rows out)" $'Arvel|2.5|3.25\nBrisk|2|1.5\nDunmore|1|0.5\nCorvin|0.5|1.25'
    empty err
    run 0 arbiter convert grid.csv --to trf
    has err 'has no rounds and no colours'
    same "$(grep '^001    1' out | cut -c 92-)" '   4 w +     2 w 1     3 b ='
    run 2 arbiter standings grid.csv --round 2
    has err '--round needs the rounds'
    run 2 arbiter standings grid.csv --tiebreaks BPG
    has err 'BPG needs the colours'
}

test_a_swiss_without_colours_is_ranked_but_not_paired() {
    printf '#,Name,R1,Total\n1,Arvel,W3,1\n2,Brisk,D4,.5\n3,Corvin,L1,0\n4,Dunmore,D2,.5\n' >us.csv
    run 0 arbiter standings us.csv --fields no,points --to tsv
    same "$(rows out)" $'1|1\n2|0.5\n4|0.5\n3|0'
    run 2 arbiter convert us.csv --to trf
    has err 'a report file needs the colours'
    run 2 arbiter pairing us.csv --rounds 3
    has err 'needs the colours'
}

test_a_part_of_an_event_is_named_and_only_ranked() {
    write_swiss
    sed -i '$d' swiss.csv
    run 0 arbiter standings swiss.csv --fields no,points --to tsv
    same "$(rows out)" $'2|1.5\n1|1.5\n3|1\n4|0'
    has err 'only a part of an event'
    run 2 arbiter standings swiss.csv --tiebreaks BH
    has err 'BH needs every opponent'
    run 2 arbiter standings swiss.csv --to trf
    run 2 arbiter convert swiss.csv --to trf
    run 2 arbiter pairing swiss.csv --rounds 4
    has err 'only a part of an event'
}

test_a_table_of_absences_is_no_list() {
    printf 'SNo\t\tName\t1.Rd\t2.Rd\n7\tFM\tArvel\t*\t0F\n9\t\tBrisk\t\tbye\n' >absent.tsv
    run 2 arbiter pairing absent.tsv --rounds 3
    has err 'a table of absences'
}

test_all_faults_of_a_crosstable_are_told() {
    write_swiss
    sed -i 's/;1b0;/;1b1;/; s/;-0;/;ill;/; s/;2100;/;strong;/' swiss.csv
    run 2 arbiter standings swiss.csv
    has err "swiss.csv:3: error: Arvel Tomas has '3w1' under '1.Rd', but Corvin Pavel has '1b1'"
    has err "swiss.csv:4: error: Brisk Hana: 'strong' is no rating"
    has err "swiss.csv:6: error: Dunmore Ida: 'ill' under '2.Rd' is not understood"
}

test_a_crosstable_in_a_folder_adds_no_event() {
    mkdir folder
    printf 'round,white,black,result\n1,Arvel,Brisk,1-0\n' >folder/games.csv
    arbiter standings folder/games.csv --crosstable -o folder/cross.csv
    run 0 arbiter standings folder --fields name,games,points --to tsv
    same "$(rows out)" $'Arvel|1|1\nBrisk|1|0'
}

test_a_crosstable_can_be_a_list_of_entries() {
    write_swiss
    run 0 arbiter pairing swiss.csv --column 1.Rd=ignore --rounds 3 --fields round --to tsv
    same "$(rows out | sort -u)" 1
}

# The players of a report file on standard input, as chess-results shows them.
crosstable_of_report() {
    awk -v OFS='\t' 'BEGIN { print "No.", "", "Name", "Rtg", "1.Rd", "2.Rd", "3.Rd", "4.Rd", "5.Rd", "Pts." }
        /^001/ {
            printf "%d\t\t%s\t%d", substr($0, 5, 4), substr($0, 15, 11), substr($0, 49, 4)
            for (at = 92; at < 142; at += 10) {
                opponent = substr($0, at, 4) + 0
                result = substr($0, at + 7, 1)
                if (!opponent)
                    result = result ~ /[UF]/ ? 1 : result == "H" ? "=" : 0
                printf "\t%s%s", opponent ? opponent substr($0, at + 5, 1) : "-", result == "=" ? "½" : result
            }
            print "", substr($0, 81, 4)
        }'
}

# The games and byes of the same, a row each.
sheet_of_report() {
    awk -v OFS=, 'BEGIN { print "round,white,black,result" }
        /^001/ { cards[substr($0, 5, 4) + 0] = $0 }
        END {
            for (round = 1; round <= 5; round++)
                for (i = 1; i in cards; i++) {
                    split(substr(cards[i], 82 + 10 * round, 8), own, " ")
                    other = cards[0 + own[1] ? 0 + own[1] : i]
                    score = own[3] "/" substr(other, 89 + 10 * round, 1)
                    if (own[1] + 0 == 0)
                        print round, substr(other, 15, 11), "bye", own[3] ~ /[UF]/ ? 1 : own[3] == "H" ? 0.5 : 0
                    else if (own[2] == "w")
                        print round, substr(cards[i], 15, 11), substr(other, 15, 11), own[3] ~ /[-+]/ ? score : own[3]
                }
        }'
}

# table_of FILE...
table_of() {
    arbiter standings "$@" --tiebreaks BH/C1,SB,DE,WIN --to tsv \
        --fields name,rank,games,wins,draws,losses,forfeit_wins,points,BH/C1,SB,DE,WIN 2>err | sort
    lacks err error:
}

# own_crosstables_give_the_table EVENT
own_crosstables_give_the_table() {
    local format
    for format in text tsv csv json html xlsx; do
        arbiter standings "$1" --crosstable --to $format -o "own.$format"
        table_of "own.$format" | holds expected
        lacks err warning:
    done
}

test_a_swiss_gives_one_table_in_every_form() {
    local seed
    for seed in 1 2 3 4 5 6; do
        printf '%s\n' PlayersNumber=$((10 + 3 * seed)) RoundsNumber=5 ForfeitRate=9 \
            HalfPointByeRate=12 RetiredRate=40 >config
        arbiter pairing --dutch -g config -o event.trf -s $seed
        table_of event.trf >expected
        same "$(wc -l <expected)" $((11 + 3 * seed))
        sheet_of_report <event.trf >sheet.csv
        table_of sheet.csv | holds expected
        arbiter convert event.trf --to records >games.pgn
        grep -e ^round -e ,bye, sheet.csv >byes.csv
        table_of games.pgn byes.csv | holds expected
        crosstable_of_report <event.trf >cross.tsv
        table_of cross.tsv | holds expected
        empty err
        arbiter convert cross.tsv --to trf >again.trf 2>/dev/null
        table_of again.trf | holds expected
        own_crosstables_give_the_table event.trf
    done
}

test_a_round_robin_gives_one_table_in_every_form() {
    local seed system results=(1-0 0-1 1/2-1/2 1-0 0-1 1/2-1/2 +/- -/+) pairing
    for seed in 1 2 3 4; do
        RANDOM=$seed
        system=$([ $seed -gt 2 ] && echo double-round-robin || echo round-robin)
        { echo name && seq -f 'Player %g' $((3 + seed)); } >players.csv
        arbiter pairing players.csv --system "$system" --seed $seed --round all --to trf >event.trf
        arbiter pairing event.trf --round all --fields round,white,black --to csv | sed '1d; /,$/d' >pairings
        echo round,white,black,result >sheet.csv
        while read -r pairing; do echo "$pairing,${results[RANDOM % 8]}"; done <pairings >>sheet.csv
        arbiter pairing event.trf sheet.csv --no-pair -o event.trf
        table_of event.trf >expected
        same "$(wc -l <expected)" $((4 + seed))
        table_of sheet.csv | holds expected
        arbiter convert event.trf --to records >games.pgn
        table_of games.pgn | holds expected
        own_crosstables_give_the_table event.trf
        arbiter convert own.tsv --to trf >again.trf 2>/dev/null
        table_of again.trf | holds expected
    done
}

# points_of ROW...: the table's standings as "name|points".
points_of() {
    printf '%s\n' "$@" >table.csv
    run 0 arbiter standings table.csv --to tsv --fields name,points
    rows out | sort | paste -sd ' '
}

test_a_grid_is_known_by_its_diagonal() {
    local heading
    for heading in Name,Anna,Tom,Edd Name,AL,TF,ER; do
        same "$(points_of "$heading" Anna,X,1,1 Tom,0,X,1 Ed,0,0,X Total,0,1,2)" 'Anna|2 Ed|0 Tom|1'
    done
    same "$(points_of Name,Paid,Byes Anna,X,1 Tom,X,0 Ed,,0)" 'Anna|0 Ed|0 Tom|0'
    has err "'Paid', 'Byes'"
}

test_dashes_in_a_grid_are_games_to_come() {
    same "$(points_of Name,1,2,3 Anna,X,1,- Tom,0,X,- Ed,-,-,X)" 'Anna|1 Ed|0 Tom|0'
    has err 'still to be played'
    run 0 arbiter standings table.csv
    has out '3 players, 1 game'
}

test_a_grid_of_white_against_black_is_named() {
    printf '%s\n' 'White \ Black,Anna,Tom' Anna,X,1-0 Tom,0-1,X >table.csv
    run 2 arbiter standings table.csv
    has err 'a row for White and a column for Black'
}

test_bare_letters_of_us_chess() {
    same "$(points_of 'No,Name,Rd 1,Rd 2' 1,Anna,W2,D3 2,Tom,L1,U 3,Ed,B,D1)" 'Anna|1.5 Ed|1.5 Tom|0'
}
