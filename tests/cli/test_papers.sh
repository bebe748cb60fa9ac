# shellcheck shell=bash
# Result slips, place cards and norm certificates, and the layout of the other printed pages.

faults=$ROOT/tests/data/faults

# items PATTERN: the text of each part of ./out from a line that matches to the end of its article,
# a line each, with | between the elements.
items() {
    awk -v start="$1" '$0 ~ start { inside = 1 } inside { printf "%s", $0 }
        inside && /<\/article>/ { inside = 0; print "" }' out |
        sed -E 's/<[^>]*>/|/g; s/\|+/|/g; s/^\||\|$//g'
}

slips() {
    items 'class="slip"' | sed 's/|[^|]*|White wins.*//'
}

cards() {
    items 'class="front"'
}

# Leaves the certificates' fields in ./fields as LABEL=VALUE, and their rows in ./games.
certify() {
    run 0 arbiter standings "$@" --paper norms
    sed -nE 's|.*<dt>(.*)</dt><dd>(.*)</dd>.*|\1=\2|p' out | sed "s/&#39;/'/g" >fields
    sed -nE '/^<tr/{s|</td><td>|;|g; s/<[^>]*>//gp}' out >games
}

# filled LABEL=VALUE...
filled() {
    local field
    for field; do
        grep -qxF -- "$field" fields || fail "no field [$field]: $(cat fields)"
    done
}

players() {
    printf '%s\n' name,rating,title,federation,club,group '"Иванова, Анна",2400,wg,RUS,Ладья,Open' \
        Dorn,2300,,GER,,Open Corvin,2200,FM,,Oakham,Minor Brisk,2100,,,,Minor Arvel,,,,,Minor >p.csv
}

# begin OPTION...: pairs round 1 of five players.
begin() {
    players
    arbiter pairing p.csv --initial-colour white --info name=Spring "$@" -o e.trf 2>/dev/null
}

league() {
    printf '%s\n' team,board,name,rating Oak,1,Oak1,2000 Oak,2,Oak2,1900 Ash,1,Ash1,1800 Ash,2,Ash2,1700 >t.csv
    arbiter pairing t.csv --boards 2 --system round-robin --numbers list --info name=League -o e.trf
}

test_a_slip_for_each_game_and_nothing_changes() {
    begin --rounds 3
    cp e.trf before.trf
    run 0 arbiter pairing e.trf --paper slips
    slips >got
    holds got <<'END'
Spring|Round 1|Board 1|White · No 1 · Rating 2400|Иванова, Анна|Black · No 3 · Rating 2200|Corvin
Spring|Round 1|Board 2|White · No 4 · Rating 2100|Brisk|Black · No 2 · Rating 2300|Dorn
END
    has <(items 'class="slip"') '|1-0|White wins|½-½|Draw|0-1|Black wins|By forfeit|+/-|-/+|-/-|White'
    run 0 arbiter pairing e.trf --round 1 --paper slips -o slips.html
    arbiter pairing e.trf --paper slips | holds slips.html
    holds e.trf <before.trf
}

test_the_boxes_have_the_points_of_the_game() {
    begin --rounds 3 --game international
    run 0 arbiter pairing e.trf --paper slips
    has <(items 'class="slip"') '|2-0|White wins|1-1|Draw|0-2|Black wins|'
    rm e.trf
    begin --rounds 3 --points 3,1,0
    run 0 arbiter pairing e.trf --paper slips
    has <(items 'class="slip"') '|1-0|White wins|½-½|Draw|0-1|Black wins|'
}

test_a_match_has_a_slip_for_each_game_and_a_card_for_each_player() {
    printf '%s\n' name A B >p.csv
    arbiter pairing p.csv --system knockout --games 2 --stages armageddon --initial-colour white -o e.trf
    arbiter pairing e.trf --result 1.1/1=1/2 --result 1.1/2=1/2 -o e.trf
    run 0 arbiter pairing e.trf --paper slips
    same "$(slips | cut -d'|' -f2,3 | paste -sd ';')" 'Board 1|Game 1;Board 1|Game 2;Board 1|Game 3, armageddon'
    same "$(slips | head -2 | cut -d'|' -f5,7 | paste -sd ' ')" 'A|B B|A'
    run 0 arbiter pairing e.trf --paper cards --round 1
    same "$(cards)" $'Round 1|Board 1|A\nRound 1|Board 1|B'
}

test_a_round_robin_prints_rounds_to_come() {
    begin --system round-robin
    run 0 arbiter pairing e.trf --paper slips --round all
    same "$(slips | cut -d'|' -f2 | uniq -c | xargs)" '2 Round 1 2 Round 2 2 Round 3 2 Round 4 2 Round 5'
    run 2 arbiter pairing e.trf --paper slips --round 6
}

test_papers_of_teams_name_the_match_and_the_teams() {
    league
    run 0 arbiter pairing e.trf --paper slips
    same "$(slips | tail -1)" \
        'League|Round 1|Match 1, board 2|White · No 4 · Rating 1700 · Ash|Ash2|Black · No 2 · Rating 1900 · Oak|Oak2'
    run 0 arbiter pairing e.trf --paper cards
    same "$(cards | tail -1)" 'League|Ash2|1700|Ash'
}

test_cards_need_no_round() {
    players
    run 0 arbiter pairing p.csv --paper cards --column group=ignore
    cards >got
    holds got <<'END'
Иванова, Анна|WGM|2400|RUS|Ладья
Dorn|2300|GER
Corvin|FM|2200|Oakham
Brisk|2100
Arvel
END
    same "$(grep -c 'class="back"' out)" 5
    run 2 arbiter pairing p.csv --paper slips
    has err 'no round is paired'
}

test_cards_go_by_name_or_by_board() {
    begin --rounds 3
    arbiter pairing e.trf --withdraw Arvel --no-pair -o e.trf
    run 0 arbiter pairing e.trf --paper cards --by name
    same "$(cards | cut -d'|' -f2 | paste -sd ';')" 'Brisk;Corvin;Dorn;Иванова, Анна'
    run 0 arbiter pairing e.trf --paper cards --by board
    same "$(cards | cut -d'|' -f3-5 | paste -sd ';')" \
        'Board 1|White|Иванова, Анна;Board 1|Black|Corvin;Board 2|White|Brisk;Board 2|Black|Dorn'
}

test_a_long_name_gets_smaller_letters() {
    printf '%s\n' name,rating '"Li, Bo",2000' '"Константинопольский-Преображенский, Александр",1900' >p.csv
    run 0 arbiter pairing p.csv --paper cards
    has out '44pt"><b class="name">Li, Bo<'
    has out '24pt"><b class="name">Константинопольский-Преображенский, Александр<'
}

test_a_folder_prints_every_section_with_its_own_boards() {
    players
    arbiter event open new p.csv --by group --rounds 1 --info name=Spring
    run 0 arbiter pairing open --paper cards
    same "$(cards | cut -d'|' -f1 | uniq -c | xargs)" '2 Spring – Open 3 Spring – Minor'
    arbiter pairing open/Open.trf --save
    run 0 arbiter pairing open --paper slips
    has err 'the section Minor is left out: no round is paired'
    arbiter pairing open/Minor.trf --save
    run 0 arbiter pairing open --paper slips -o slips.html
    cp slips.html out
    same "$(slips | cut -d'|' -f1,3)" $'Spring – Open|Board 1\nSpring – Minor|Board 2'
}

test_names_stay_text_on_every_paper() {
    local paper
    printf '%s\n' name,club,federation,title '"<q>&""",<q>c,<q>,<q>' B,,, >p.csv
    arbiter pairing p.csv --rounds 1 --info 'name=<q>e' -o e.trf
    for paper in slips cards; do
        run 0 arbiter pairing e.trf --paper $paper
        has out '&lt;q&gt;&amp;&quot;'
        lacks out '<q'
    done
    sed 's/Seeker/<q>\&"x/; s/P3 /<q>/; s/^012 /012 <q>/; 2a102 <q>' "$faults/norm-8-plus-forfeit.trf" >n.trf
    certify n.trf
    filled 'Name=&lt;q&gt;&amp;&quot;x' 'Chief arbiter=&lt;q&gt;'
    lacks out '<q'
}

test_a_paper_changes_nothing_and_is_always_a_page() {
    begin --rounds 3
    cp e.trf before.trf
    run 2 arbiter pairing e.trf --paper slips --result 1=1-0
    has err 'pairs and changes nothing'
    run 2 arbiter pairing e.trf --paper slips --save
    run 2 arbiter pairing e.trf --paper slips --round 2
    has err 'round 2 is not paired'
    run 2 arbiter pairing e.trf --paper slips -o slips.pdf
    has err 'print that from a browser'
    run 2 arbiter pairing e.trf --paper slips -o e.trf
    run 2 arbiter pairing e.trf --paper slips --to html -o e.trf
    run 2 arbiter pairing e.trf --paper slips --by name
    run 2 arbiter pairing e.trf --paper slips --check
    run 2 arbiter pairing e.trf --paper tickets
    run 2 arbiter standings e.trf --paper norms --to csv
    run 2 arbiter standings e.trf --paper norms --crosstable
    run 2 arbiter standings e.trf --player Dorn
    holds e.trf <before.trf
}

test_a_certificate_has_the_figures_of_its_norm() {
    sed 's/Seeker      /Seeker, Anna/; s/2550 AUT/1900 GER/; 2a102 IA Judge\n122 90m+30s' \
        "$faults/norm-8-plus-forfeit.trf" >n.trf
    certify n.trf
    same "$(grep -o '[A-Z]* norm</h1>' out | xargs)" 'GM norm</h1> IM norm</h1>'
    filled Name=Seeker 'First name=Anna' Federation=GER 'First day=2026/06/01' 'Chief arbiter=IA Judge' \
        'Rate of play=90m+30s' Games=8 Federations=8 "Not of the player's federation=7" \
        'Of the host federation=1' Rated=8 Titled=8 GM=8 FM=0 "Opponents' mean rating=2506" \
        Performance=2699 'Score required=5' 'Score made=6' Excess=1
    filled 'FIDE id=' 'Last day=' "Arbiter's FIDE id="
    same "$(sed -n '1,2p; 9p; 18p' games)" \
        $'1;P2;;FRA;2300;left out;FM;+\n2;P3;;FRA;2550;2550;GM;1\n9;P10;;GER;1900;2200;GM;½\n9;P10;;GER;1900;2050;GM;½'
    has out 'Eight games in nine rounds'
    has out 'Left out, as marked above: round 1<'
}

test_a_certificate_marks_a_bye_that_is_left_out() {
    sed -E 's/^142 9/142 10/; /Seeker/s/$/  0000 - H/; /Seeker/s/w \+/w 1/; /P2 /s/b -/b 0/; /P[23] /s/$/  0000 - Z/' \
        "$faults/norm-8-plus-forfeit.trf" | sed -E '/P9 /s/$/    10 w =/; /P10 /s/$/     9 b =/' >n.trf
    certify n.trf
    filled Games=9 'Score made=7'
    same "$(sed -n 10p games)" '10;;;;;left out;;='
}

test_a_norm_that_is_missed_or_unsure_gets_no_certificate() {
    echo old >norms.html
    run 0 arbiter standings "$faults/norm-fid.trf" --paper norms -o norms.html
    has err 'nobody is known to have made a title norm'
    has norms.html 'there is no certificate'
    lacks norms.html '<article'
    sed 's/2550 AUT/2550    /' "$faults/norm-8-plus-forfeit.trf" >n.trf
    certify n.trf
    has err 'Seeker gets no certificate for the GM norm'
    lacks out '<article'
}

test_an_exemption_is_named_and_unknown_counts_stay_blank() {
    sed 's/2550 AUT/2550    /' "$faults/norm-8-plus-forfeit.trf" >n.trf
    certify n.trf --championship zonal
    has out 'Exempt from the mix of federations: a zonal'
    filled Federations= "Not of the player's federation=" 'Of the host federation=' Rated=8
}

test_certificates_for_one_player() {
    certify "$faults/norm-8-plus-forfeit.trf" --player seeker
    same "$(grep -c '<article' out)" 2
    certify "$faults/norm-8-plus-forfeit.trf" --player P2
    has err 'P2 is not known to have made a title norm'
    lacks out '<article'
    run 2 arbiter standings "$faults/norm-8-plus-forfeit.trf" --paper norms --player Nobody
}

test_a_page_writes_halves_and_keeps_stage_scores_together() {
    printf '%s\n' name A B >p.csv
    arbiter pairing p.csv --system knockout --games 2 --stages armageddon -o e.trf
    arbiter pairing e.trf --result 1.1/1=1/2 --result 1.1/2=1/2 -o e.trf
    arbiter pairing e.trf --result 1.1/3=1-0 --no-pair -o e.trf
    run 0 arbiter pairing e.trf --round 1 --to html
    has out '>½-½<'
    lacks out 1/2-1/2
    has out '<span class="scores"><span class="made">1</span><span class="made">1w</span></span>'
}

test_a_match_card_has_a_column_for_each_team() {
    league
    arbiter pairing e.trf --result 1/1=1/2 --result 1/2=0-1 --no-pair -o e.trf
    run 0 arbiter pairing e.trf --round 1 --to html
    has out '<p class="event">League – Round 1 of 1</p><h2>Match 1: Oak – Ash, 1½-½</h2>'
    grep '<tr>' out | sed -E 's/<[^>]*>/|/g; s/\|+/|/g' >got
    holds got <<'END'
|Board|Oak|Result|Ash|
|1|W|Oak1|2000|½|½|B|Ash1|1800|
|2|B|Oak2|1900|1|0|W|Ash2|1700|
|Score|1½|½|
END
}

test_papers_have_the_number_of_a_fixed_board() {
    players
    arbiter pairing p.csv --rounds 3 --initial-colour white --no-pair -o e.trf
    echo '### arbiter fixed-board 2 17' >>e.trf
    arbiter pairing e.trf --save
    run 0 arbiter pairing e.trf --paper slips
    same "$(slips | cut -d'|' -f2,6)" $'Board 1|Corvin\nBoard 17|Dorn'
    run 0 arbiter pairing e.trf --paper cards --round 1
    same "$(cards | tail -1)" 'Round 1|Board 17|Black|Dorn|2300|GER'
}

test_certificates_cover_a_folder_of_sections() {
    local section place=0
    players
    arbiter event open new p.csv --by group --rounds 1
    for section in Open Minor; do
        {
            sed "s/Seeker     /$(printf '%-11s' "In$section")/; s/^012 .*/012 Spring/" "$faults/norm-8-plus-forfeit.trf"
            printf '### arbiter %s\n' 'format 2' "section $((++place)) $section"
        } >"open/$section.trf"
    done
    certify open
    same "$(grep '^Name=' fields | uniq | xargs)" 'Name=InOpen Name=InMinor'
    certify open --player InMinor
    same "$(grep '^Event=' fields | uniq)" 'Event=Spring – Minor'
}
