# shellcheck shell=bash
# pairing, for a folder of sections.

# The folder "open". Major has the boards 1 to 3, and Minor 4 to 6.
hall() {
    printf '%s\n' name,rating,section \
        Anna,2400,Major Boris,2300,Major Chen,2200,Major Dora,2100,Major Emil,2000,Major Farah,1900,Major \
        Gleb,1500,Minor Hana,1400,Minor Ivan,1300,Minor Jana,1200,Minor Kim,1100,Minor >entries.csv
    arbiter event open new entries.csv --by section --rounds 3 --initial-colour white -q
}

begin() {
    hall
    arbiter pairing open --save
}

# shown OPTION...: "Major|1|1|Anna|Dora", for each board.
shown() {
    arbiter pairing open "$@" --to tsv --fields section,round,board,white,black | rows -
}

# results ROUND: "Anna-Dora=1-0", for each game that has one.
results() {
    arbiter pairing open --round "$1" --to tsv --fields white,black,result |
        awk -F '\t' 'NR > 1 && $2 && $3 { print $1 "-" $2 "=" $3 }' | paste -sd ' '
}

# white_wins FIELDS: a sheet with those columns for the present round.
white_wins() {
    arbiter pairing open --no-pair --to tsv --fields "$1,black_no" |
        awk -F '\t' -v OFS='\t' '$NF { $NF = NR == 1 ? "result" : "1-0"; print }'
}

ALL_WON='Anna-Dora=1-0 Emil-Boris=1-0 Chen-Farah=1-0 Gleb-Ivan=1-0 Jana-Hana=1-0'

# refused STATUS WORDS OPTION...: no file of the event changes.
refused() {
    cat open/*.trf >before
    run "$1" arbiter pairing open "${@:3}" --save
    has err "$2"
    cat open/*.trf | cmp - before
}

test_every_section_is_paired_and_shown() {
    hall
    run 0 arbiter pairing open/ -o open
    empty out
    empty err
    shown --round 1 >boards
    holds boards <<'EOF'
Major|1|1|Anna|Dora
Major|1|2|Emil|Boris
Major|1|3|Chen|Farah
Minor|1|4|Gleb|Ivan
Minor|1|5|Jana|Hana
Minor|1|6|Kim|
EOF
    run 0 arbiter pairing open --round all --to csv
    same "$(grep -c '^section,round,board,' out)" 1
    run 0 arbiter pairing open --round 1 --by name --to json
    same "$(jq -r 'select(.name == "Hana") | "\(.section) \(.board)"' out)" 'Minor 5'
    run 0 arbiter pairing open --round 1
    same "$(grep Round out | paste -sd '|')" 'Major – Round 1 of 3|Minor – Round 1 of 3'
    run 0 arbiter pairing open --round 1 --to html
    same "$(grep -c '<html' out) $(grep -c '<h1>M[a-z]* – Round 1' out)" '1 2'
    run 0 arbiter pairing open --explain Hana
    has out 'Hana (2) has Black against Jana (4) in round 1'
    run 0 arbiter pairing open --check
    has out '2 rounds of 2 events checked: no differences'
    run 0 arbiter pairing open --check --section minor
    has out '1 round of 1 event'
    run 0 arbiter pairing open --paper slips --section minor
    has out Hana
    lacks out Anna
}

test_nothing_is_saved_unasked() {
    hall
    same "$(shown | wc -l)" 6
    run 2 arbiter pairing open --round 1
    run 2 arbiter pairing open -o all.trf
    has err 'a report file holds one section'
    run 0 arbiter pairing open --section Minor -o minor.trf
    has minor.trf 'section 2 Minor'
    same "$(shown --no-pair)" ''
}

test_one_section_that_cannot_be_paired_stops_all() {
    begin
    refused 1 'because Minor cannot be paired' --result 1=1-0 --result 2=1-0 --result 3=1-0 --result 4=1-0
    has err 'board 5, Jana (4) – Hana (2)'
    run 0 arbiter pairing open --result 1=1-0 --result 2=1-0 --result 3=1-0 --section major --save
    same "$(shown --round 2 | cut -d '|' -f 1 | uniq)" Major
    run 0 arbiter pairing open --check --round 2
    has err 'Minor is passed over'
    run 0 arbiter pairing open --unpair --save
    same "$(shown --round all | cut -d '|' -f 1,2 | uniq | paste -sd ' ')" 'Major|1 Minor|1'
}

test_a_finished_section_is_passed_over() {
    hall
    arbiter pairing open --rounds 2 --no-pair --save
    arbiter pairing open --rounds 1 --section Minor --no-pair --save
    arbiter pairing open --save
    white_wins white,black >round1.tsv
    run 0 arbiter pairing open round1.tsv --save
    has err 'Minor is passed over: round 1 was its last'
    same "$(results 1)" "$ALL_WON"
    white_wins round,white,black >round2.tsv
    run 0 arbiter pairing open round2.tsv --save
    has err 'the event is finished: round 2'
    refused 1 'the event is finished'
}

test_players_and_boards_are_found_in_their_section() {
    begin
    run 0 arbiter pairing open --result 1.5=0-1 --result 2=1/2 --no-pair --save
    same "$(results 1)" 'Emil-Boris=1/2-1/2 Jana-Hana=0-1'
    run 0 arbiter pairing open --result 1=1-0 --result 3=1-0 --result 4=1-0 --withdraw Kim --bye Farah \
        --pair Dora:Chen --forbid Gleb:Hana --save
    shown --round 2 >boards
    has boards 'Dora|Chen'
    lacks boards Kim
    lacks boards Farah
    has open/Minor.trf '260   2 999    1    2'
    lacks open/Major.trf 260
    refused 2 "did you mean 'Gleb'" --withdraw Glep --no-pair
    refused 2 'Anna plays in Major and Hana in Minor' --pair Anna:Hana
    refused 2 "'2' could be Boris (Major:2) or Hana (Minor:2)" --withdraw 2 --no-pair
    refused 2 99 --result 99=1-0 --no-pair
    refused 2 '--add needs --section' --add entries.csv --no-pair
    refused 2 'the event has Major, Minor' --section Junior
}

test_a_board_changed_by_hand_pairs_no_other_section() {
    begin
    run 0 arbiter pairing open --pair Ivan:Gleb --save
    same "$(shown --round all | sed -n '4p; 7p')" 'Minor|1|4|Ivan|Gleb'
    run 0 arbiter pairing open --unpair --pair Anna:Boris --save
    same "$(shown --round all | sed -n '1p; 4p' | paste -sd ' ')" 'Major|1|1|Anna|Boris Minor|1|4|Gleb|Ivan'
}

test_the_halls_results_go_to_their_sections() {
    local fields
    begin
    for fields in white,black round,white_no,white,black_no,black section,white_no,black_no board,white_no,black_no; do
        white_wins $fields >results.tsv
        run 0 arbiter pairing open - --no-pair --save <results.tsv
        empty err
        same "$(results 1)" "$ALL_WON"
        arbiter pairing open --unpair --force --save
        arbiter pairing open --save
    done
}

test_records_come_back_with_or_without_their_tag() {
    begin
    arbiter pairing open --round 1 --to records | sed 's/\*/1-0/' >tagged.pgn
    same "$(grep -c '^.Section "Minor"' tagged.pgn)" 2
    grep -v Section tagged.pgn | sed 's/"Hana"/"H-san"/' >plain.pgn
    same "$(shown tagged.pgn)" "$(shown plain.pgn --alias H-san=Hana)"
    run 0 arbiter pairing open plain.pgn --alias H-san=Hana --section Minor --no-pair --save
    has err '3 games are of other sections'
    same "$(results 1)" 'Gleb-Ivan=1-0 Jana-Hana=1-0'
}

test_one_result_sheet_carries_the_hall() {
    begin
    white_wins white,black >results.tsv
    arbiter pairing open results.tsv --round 1 -o filled.xlsx
    same "$(results 1)" ''
    run 0 arbiter pairing open filled.xlsx --save
    empty err
    same "$(results 1)" "$ALL_WON"
}

test_a_game_that_fits_no_section_or_several_changes_nothing() {
    begin
    printf '%s\n' white,black,result Anna,Dora,1-0 Anna,Hana,1-0 Xaver,Yuki,1-0 Gleb,Ivann,1-0 >bad.csv
    refused 1 'bad.csv:3: error: Anna – Hana: the players are of different sections, Major, Minor' bad.csv --no-pair
    has err 'bad.csv:4: error: Xaver – Yuki: no section has these players'
    has err "did you mean 'Ivan'"
    printf '%s\n' white_no,black_no,result 1,2,1-0 >numbers.csv
    refused 1 'this could be a game of Major or Minor' numbers.csv --no-pair
    printf '%s\n' board,white_no,black_no,result 4,1,4,1-0 >numbers.csv
    refused 1 "a column or tag 'Section' says which" numbers.csv --no-pair
}

test_namesakes_in_two_sections_are_told_apart_by_their_opponents() {
    hall
    sed -i 's/Gleb/Anna/' open/Minor.trf
    arbiter pairing open --save
    printf '%s\n' white,black,result Anna,Ivan,0-1 Anna,Dora,1-0 >results.csv
    run 0 arbiter pairing open results.csv --no-pair --save
    same "$(results 1)" 'Anna-Dora=1-0 Anna-Ivan=0-1'
}

test_first_boards_follow_a_section_that_has_grown() {
    hall
    printf '%s\n' name Lena Mia >late.csv
    arbiter pairing open --section Major --add late.csv --no-pair --save
    arbiter pairing open --save
    same "$(shown --round 1 | cut -d '|' -f 3 | paste -sd ' ')" '1 2 3 4 5 6 7'
}

test_a_rule_for_keeping_apart_passes_over_a_round_robin() {
    hall
    arbiter pairing open --section Major --system round-robin --no-pair --save
    run 0 arbiter pairing open --apart surname --save
    has err 'Major.trf: note: --apart is for a Swiss'
    has open/Minor.trf 'arbiter apart 999 surname'
    refused 2 'everybody meets everybody' --apart surname --section Major --no-pair
}

test_sections_of_teams_share_one_table() {
    printf '%s\n' name,team,section Anna,Rooks,A Boris,Pawns,A Chen,Rooks,B Dora,Kings,B >squads.csv
    arbiter event open new squads.csv --by section --boards 1 --system round-robin --numbers list -q
    arbiter pairing open --save
    run 0 arbiter pairing open --round 1 --teams --to tsv --fields section,white,black
    same "$(rows out | paste -sd ' ')" 'A|Rooks|Pawns B|Rooks|Kings'
    run 0 arbiter pairing open --explain Kings
    has out 'Kings (2)'
    refused 2 'say which section is meant' --withdraw Rooks --no-pair
}

test_any_other_folder_is_no_event() {
    begin
    mkdir reports
    cp open/*.trf reports
    run 0 arbiter pairing --check reports
    has out '2 rounds of 2 events'
    run 2 arbiter pairing reports --save
    has err 'an event or a list is a single file'
    run 2 arbiter pairing reports/Minor.trf --section Minor
    has err '--section is for one folder of sections'
}
