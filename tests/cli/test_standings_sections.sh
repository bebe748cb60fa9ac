# shellcheck shell=bash
# standings on a folder of sections, and over a season.

# table ARGUMENT...: the rows of the standings, on one line.
table() {
    run 0 arbiter standings --to tsv "$@"
    cells=$(rows out | paste -sd ' ')
}

# Two sections that are not in the order of their names, with one round in ./results.csv.
sections() {
    cat >entries.csv <<'EOF'
name,rating,club,section
Ann Lee,2400,North,Open
Bob,2300,South,Open
Cyd,2200,North,Open
Dan,2100,South,Open
Eve,1600,South,Minor
Ann,1500,South,Minor
Gus,1400,North,Minor
Hal,1300,West,Minor
EOF
    run 0 arbiter event open new entries.csv --rounds 1 --by section
    cat >results.csv <<'EOF'
round,white,black,result
1,Eve,Gus,1-0
1,Ann Lee,Cyd,1-0
1,Hal,Ann,0-1
1,Dan,Bob,1/2
EOF
}

test_a_table_for_each_section() {
    sections
    table open results.csv --fields section,name,points --tiebreaks RTNG
    same "$cells" 'Open|Ann Lee|1 Open|Bob|0.5 Open|Dan|0.5 Open|Cyd|0 Minor|Eve|1 Minor|Ann|1 Minor|Gus|0 Minor|Hal|0'
    table open
    has out section
    run 0 arbiter standings results.csv open/
    same "$(grep -x 'Open\|Minor' out | paste -sd ' ')" 'Open Minor'
    table open results.csv --section minor --fields name --tiebreaks RTNG
    same "$cells" 'Eve Ann Gus Hal'
    run 2 arbiter standings open --section Major
    has err "there is no section 'Major'; the event has Open, Minor"
}

test_a_player_is_explained_in_whichever_section() {
    sections
    run 0 arbiter standings open results.csv --explain Ann
    has out 'Ann: rank'
    lacks out 'Ann Lee'
    run 0 arbiter standings open results.csv --explain Open:2
    has out 'Bob: rank'
    run 0 arbiter standings open results.csv --explain 2 --section Minor
    has out 'Ann: rank'
    run 2 arbiter standings open --explain 2
    has err 'Bob (Open:2) or Ann (Minor:2)'
}

test_a_result_that_fits_several_sections_is_refused() {
    sections
    printf 'round,white,black,result\n1,1,3,1-0\n1,Bob,Hal,1-0\n' >results.csv
    run 1 arbiter standings open results.csv
    has err 'it could be a game of Open or of Minor'
    has err 'they play in different sections, Open and Minor'
    printf 'section,round,white,black,result\nMinor,1,1,3,0-1\n' >results.csv
    table open results.csv --fields name,points
    has out $'Gus\t1'
    has out $'Cyd\t0'
    printf 'round,white,black,result\n1,1,3,0-1\n' >results.csv
    table open results.csv --section Minor --fields name,points
    has out $'Gus\t1'
}

test_the_report_file_of_one_section() {
    sections
    run 2 arbiter standings open --to trf
    has err 'say which with --section'
    run 0 arbiter standings open results.csv --section Minor -o open/Minor.trf
    table open --fields name,points
    has out $'Eve\t1'
    has out $'Ann Lee\t0'
}

test_prizes_for_each_section() {
    sections
    printf '%s\n' section,category,place,amount Open,all,1,100 ,,2,50 minor,all,1,30 \
        all,club=North,1,5 >p.csv
    table open results.csv --prizes p.csv --share equal --fields section,name,amount
    same "$cells" 'Open|Ann Lee|100 Open|Bob|25 Open|Dan|25 Open|Cyd|5 Minor|Eve|15 Minor|Ann|15 Minor|Gus|5'
    run 0 arbiter standings open results.csv --prizes p.csv --share equal
    has out 'In all sections, 190 of 190 is paid'
    table open results.csv --prizes p.csv --explain Gus --fields name,sharing
    same "$cells" 'Gus|5'
    run 0 arbiter standings open --prizes p.csv --section Minor
    has err 'Minor is not finished'
    lacks err 'Open is not finished'
    run 0 arbiter standings open/Minor.trf --prizes p.csv
    has err 'the prizes of other sections than Minor are passed over'
    printf 'section,place,amount\nMajor,1,100\n' >p.csv
    run 2 arbiter standings open --prizes p.csv
    has err "p.csv:2: error: there is no section 'Major'; the event has Open, Minor"
}

test_clubs_over_all_sections() {
    sections
    table open results.csv --best 3 --fields rank,name,points,players
    same "$cells" '1|South|2.5|3 2|North|1|3 3|West|0|1'
    table open --best 3 --fields name,points
    same "$cells" 'North|0 South|0 West|0'
    has err 'Open is not finished'
    table open results.csv --best 3 --section Open --fields name,points
    same "$cells" 'North|1 South|1'
    printf 'place,amount\n1,40\n' >p.csv
    table open results.csv --best 3 --prizes p.csv --fields name,amount
    same "$cells" 'South|40'
}

test_a_player_who_was_moved_counts_once_for_the_club() {
    sections
    run 0 arbiter event open set rounds=2
    run 0 arbiter standings open results.csv --section Minor -o open/Minor.trf
    run 0 arbiter event open move Hal Open --force
    table open --best 3 --fields name,players
    has out $'West\t1'
}

# month NAME LIST GAMES: season/NAME.trf. Both have a slash between their rows.
month() {
    mkdir -p season
    tr / '\n' <<<"$2" >list.csv
    tr / '\n' <<<"round,white,black,result/$3" >games.csv
    run 0 arbiter pairing list.csv --rounds 2 --no-pair -o "$1.trf"
    run 0 arbiter standings "$1.trf" games.csv -o "season/$1.trf"
}

test_players_over_a_season() {
    month 1-jan 'name,id/Ann Lee,1100011/Bob,/Cyd,' '1,Ann Lee,Bob,1-0/2,Cyd,Ann Lee,0-1'
    month 2-feb 'name,id/Ann Smith,1100011/BOB,' '1,BOB,Ann Smith,=/2,Ann Smith,BOB,0-1'
    month 3-mar 'name,id/Ann Smith,1100011/Bob,' '1,Ann Smith,Bob,1-0/2,Bob,Ann Smith,1-0'
    table season/*.trf --best 2 --fields rank,name,points,E1,E2,E3
    same "$cells" '1|Ann Smith|3|2|0.5|1 2|Bob|2.5|0|1.5|1 3|Cyd|0|0||'
    has err "'Ann Lee' is taken for 'Ann Smith', who has the same id"
    table season --season --fields name,points,games
    same "$cells" 'Ann Smith|3.5|6 Bob|2.5|5 Cyd|0|1'
    run 0 arbiter standings season --best 2
    has out 'the best 2 of 3 events'
    has out '(0.5)'
    has out 'E2: season/2-feb.trf'
    run 2 arbiter standings season --season --crosstable
    has err '--season adds up'
}

test_namesakes_in_a_season() {
    month 1 'name,born,club/Lee,1960,North/Kim,1970,North/Max,,North' '1,Lee,Kim,1-0/2,Max,Lee,1-0'
    month 2 'name,born,club/Lee,1995,North/Kim,1970,South/Max,,North' '1,Lee,Kim,1-0/2,Max,Kim,0-1'
    table season --season --fields name,points
    same "$cells" 'Kim|1 Lee|1 Lee|1 Max|1'
    has err 'their years of birth differ'
    has err "'Kim' of season/1.trf and of season/2.trf is taken for one player, though the clubs differ"
    month 3 'name,club/Lee,North/Max,North' '1,Lee,Max,1-0/2,Max,Lee,0-1'
    table season --season --fields name,points
    same "$cells" 'Lee|2 Kim|1 Lee|1 Lee|1 Max|1'
    has err "'Lee' fits more than one player"
}

test_best_still_ranks_the_clubs_of_each_event() {
    month 1 'name,club/Lee,North/Kim,South' '1,Lee,Kim,1-0'
    month 2 'name,club/Lee,North/Kim,South' '1,Lee,Kim,0-1'
    table season --best 1 --fields name,points
    same "$cells" 'North|1 South|0 South|1 North|0'
    has err 'with --season, --best adds up'
    table season --season --best 1 --fields name,points
    same "$cells" 'Kim|1 Lee|1'
}

test_whole_names_decide_the_section_before_a_pairing_does() {
    printf '%s\n' name,rating,section 'Ann Lee,2400,Open' Bob,2300,Open 'Cy Fox,2200,Open' Dan,2100,Open \
        Lee,1600,Minor Fox,1500,Minor Gus,1400,Minor Hal,1300,Minor >entries.csv
    run 0 arbiter event open new entries.csv --rounds 1 --by section --initial-colour white
    run 0 arbiter pairing open --save
    printf 'round,white,black,result\n1,Lee,Fox,1-0\n' >results.csv
    run 1 arbiter standings open results.csv --to tsv --fields name,points
    has out $'Ann Lee\t0'
}

test_an_event_counts_once_in_a_season() {
    month 1 'name,rating/Lee,1900/Kim,1800' '1,Lee,Kim,1-0'
    month 2 'name,rating/Lee,1900/Kim,1800' '1,Lee,Kim,='
    sed 's/\r*$/\r/' season/1.trf >copy.trf
    table season/1.trf season/1.trf copy.trf season/2.trf --season --fields name,points,E1,E2
    same "$cells" 'Lee|1.5|1|0.5 Kim|0.5|0|0.5'
    has err 'copy.trf: note: this is the same event as season/1.trf, and counts once'
    printf '%s\n' name,rating,section A,2000,Open B,1900,Open C,1500,Minor D,1400,Minor >p.csv
    run 0 arbiter event o new p.csv --by section --rounds 1 --initial-colour white
    run 0 arbiter pairing o --save
    run 0 arbiter event o result A won
    table o o/Open.trf --season --fields name,points
    has out "$(printf 'A\t1')"
    has err 'counts once'
    has err 'the season has one event'
}

test_best_without_clubs_takes_a_category() {
    month 1 'name,sex,FIDE rating,DWZ/Lee,m,2000,/Kim,w,,1950' '1,Lee,Kim,0-1'
    month 2 'name,sex/Lee,m/Kim,w' '1,Lee,Kim,='
    table season/1.trf season/2.trf --best 1 --category women --fields name,points
    same "$cells" 'Kim|1'
    table season/1.trf season/2.trf --best 1 --category 1900-1999 --fields name,points
    same "$cells" 'Kim|1'
    run 2 arbiter standings season/1.trf --best 1 --category women
    has err 'not for teams or clubs'
}
