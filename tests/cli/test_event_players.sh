# shellcheck shell=bash disable=SC2119
# Entering, correcting, removing and moving players, and who plays.

# shellcheck source=tests/cli/organizer.sh
. "$ROOT/tests/cli/organizer.sh"

test_a_typed_player_gets_the_number_of_their_rating() {
    one_file
    change add 'Roe,  Jo' rating=2250 title=wim fed=nor born=4.3.2001 sex=f bye=2,4 k=20
    same "$(cat out)" 'Roe, Jo (3) enters, rated 2250, with 2 byes'
    same "$(players no,name,title,federation,born,sex,k,byes | grep -o '3:Roe.*4:half')" '3:Roe, Jo:WIM:NOR:2001/03/04:w:20:2:half 4:half'
    refused 'Roe, Jo (3) is in the event already' add 'Jo Roe'
    refused "rating: 'high' is not a rating" add Zed rating=high
    refused "born: '03/04/2001' is not a year" add Zed born=03/04/2001
    refused "did you mean 'rating'?" add Zed ratng=1500
    refused 'needs quotes' add Zed Smith
    refused 'late.csv' add late.csv
    change add 'Jo Roe' born=1960
}

test_a_sheet_enters_only_its_new_players_each_in_their_section() {
    sections
    change edit Ann rating=2450
    printf '%s\n' Ivy,1450,minor Jon,2350,Open >>p.csv
    change add p.csv
    has out '8 players of the sheet are entered already'
    same "$(players name)" 'Ann Jon Bob Cid Dan Eve Fay Ivy Gil Hal'
    printf '%s\n' name,section Kim,Major Lee, >late.csv
    refused "Kim has the section 'Major', which the event does not have" add late.csv
    has err 'Lee has no section'
    refused 'say which section' add Kim
}

test_numbers_follow_a_corrected_rating_with_every_reference() {
    one_file --forbid Ann:Fay --accelerate 1-2:1-3=1
    change bye Fay 4
    play e.trf 1
    change penalty Fay 0.5
    local before boards
    before=$(points e.trf)
    boards=$(arbiter pairing e.trf --round 1 --to tsv --fields board,white,black,result)
    change edit Fay rating=2350
    has out 'Fay is now number 2; 5 starting numbers have changed'
    same "$(players name,byes)" 'Ann: Fay:4:half Bob: Cid: Dan: Eve:'
    same "$(points e.trf)" "$before"
    same "$(arbiter pairing e.trf --round 1 --to tsv --fields board,white,black,result)" "$boards"
    same "$(grep '^260' e.trf | xargs | cut -d ' ' -f 4-)" '1 2'
    same "$(grep '^250' e.trf | awk '{ print $(NF - 1) "-" $NF }' | xargs)" '1-1 3-3'
}

test_numbers_are_frozen_once_round_4_is_paired() {
    one_file
    printf '%s\n' name U V W X Y Z >late.csv
    change add late.csv
    play e.trf 3
    change edit Eve rating=2250
    same "$(players name)" 'Ann Bob Eve Cid Dan Fay U V W X Y Z'
    play e.trf 1
    change edit Fay rating=2500
    has out 'the starting numbers stay'
    change add Gus rating=2600
    same "$(players name)" 'Ann Bob Eve Cid Dan Fay U V W X Y Z Gus'
}

test_numbers_that_were_drawn_stay() {
    one_file --system round-robin --seed 3
    local before
    before=$(players name)
    change edit Fay rating=2500
    same "$(players name)" "$before"
}

test_edit_says_what_it_changed() {
    one_file
    change edit Bob name='Stone, Bob' club= id=123 class=5A
    holds out <<'END'
Stone, Bob (2): name is Stone, Bob, in place of Bob
Stone, Bob (2): club is empty, in place of Elm
Stone, Bob (2): id is 123
Stone, Bob (2): class is 5A
END
    refused 'Stone, Bob (2) has the id 123 already' edit Ann id=123
    refused "sex: 'x' is not m or w" edit Ann club=Yew sex=x
}

test_a_national_rating_is_corrected_in_its_record() {
    printf '%s\n' name,fide,dwz A,2000,1950 B,1900,1850 >p.csv
    run 0 arbiter event e.trf new p.csv --info federation=GER
    change edit B national-rating=1875
    same "$(players national_rating)" '1950 1875'
    change remove A
    same "$(players no,national_rating)" '1:1875'
}

test_a_mistyped_name_gets_the_nearest_ones_and_changes_nothing() {
    sections
    change edit Eve name='Ivanova, Anna'
    change edit Ann name='Ivanov, Petr'
    refused "did you mean 'Ivanova, Anna' or 'Ivanov, Petr'?" withdraw Ivanovva
    refused "did you mean 'Ivanov, Petr'" withdraw 'Ivanof, Petr'
    refused "'1' could be Ivanov, Petr (Open:1) or Ivanova, Anna (Minor:1)" withdraw 1
    refused "'Nobody' is none of the players" remove Bob Nobody
    change withdraw Minor:1
    has out 'Minor: Ivanova, Anna (1) is withdrawn from round 1 on'
}

test_removing_closes_the_gap_and_drops_what_named_the_player() {
    one_file --forbid Bob:Fay --forbid Cid:Fay
    change bye Bob 2
    change penalty Bob 1
    change remove 2 4
    same "$(players no,name,byes)" '1:Ann: 2:Cid: 3:Eve: 4:Fay:'
    same "$(grep -E '^(260|299)' e.trf | xargs | cut -d ' ' -f 4-)" '2 4'
    play e.trf 1
    refused "Ann (1) is paired in round 1, and so stays on the list; 'withdraw'" remove Ann
}

test_a_player_moves_with_their_byes() {
    sections
    change bye Eve 2
    change move Eve open
    same "$(players section,no,name,byes)" \
        'Open:1:Ann: Open:2:Bob: Open:3:Cid: Open:4:Dan: Open:5:Eve:2:half Minor:1:Fay: Minor:2:Gil: Minor:3:Hal:'
    refused "there is no section 'Major'; the event has Open, Minor" move Fay Major
    change edit Eve section=Minor
    same "$(players name --section Minor)" 'Eve Fay Gil Hal'
}

test_somebody_who_has_played_moves_only_by_force() {
    sections
    play open/Minor.trf 1
    refused 'Eve (1) is paired in round 1; --force withdraws them' move Eve Open
    change move Eve Open --force
    same "$(players name,withdrawn)" 'Ann: Bob: Cid: Dan: Eve: Eve:2 Fay: Gil: Hal:'
    change bye Eve 2
    has out 'Open: Eve (5) has a half-point bye in round 2'
}

test_one_bye_is_cancelled_and_the_others_stay() {
    one_file
    change bye Ann 2 4
    change bye Bob:3:zero
    change bye Cid
    refused 'has several byes booked' bye Ann --cancel
    change bye Ann 2 --cancel
    change bye Cid cancel
    same "$(players name,byes | cut -d ' ' -f 1-3)" 'Ann:4:half Bob:3:zero Cid:'
    refused 'has no bye booked for round 5' bye Ann 5 --cancel
    refused 'there is no round 9' bye Ann 9
    refused 'expected' bye Ann tomorrow
}

test_the_verbs_and_the_options_of_pairing_give_one_file() {
    one_file
    play e.trf 1
    cp e.trf other.trf
    change withdraw Fay
    change bye Ann 3 zero
    arbiter pairing other.trf --withdraw Fay --bye Ann:3:zero --no-pair --save
    cmp e.trf other.trf
    refused "has withdrawn; 'rejoin'" bye Fay 3
    change rejoin Fay
    arbiter pairing other.trf --rejoin Fay --no-pair --save
    cmp e.trf other.trf
}

test_closing_the_check_in_rests_the_absent_until_they_come() {
    one_file
    refused 'nobody has checked in' checkin --close
    change bye Dan 1
    change checkin Ann Bob Cid
    has out '3 of 5 players are checked in for round 1'
    run 0 arbiter pairing e.trf
    has err '2 players have not checked in'
    change checkin --close
    same "$(players name,byes)" 'Ann: Bob: Cid: Dan:1:half Eve:1:zero Fay:1:zero'
    change checkin Eve
    run 0 arbiter pairing e.trf --save
    empty err
    same "$(arbiter pairing e.trf --round 1 --to tsv --fields white,black | tail -n +2 | xargs)" 'Ann Cid Eve Bob'
    lacks e.trf checked-in
}

test_dropping_removes_before_round_1_and_withdraws_later() {
    one_file
    change checkin --all
    change checkin Bob Fay --cancel
    change checkin --drop
    same "$(players no,name)" '1:Ann 2:Cid 3:Dan 4:Eve'
    play e.trf 1
    change checkin Ann Cid Dan
    run 2 arbiter event e.trf checkin close Eve --drop
    change checkin close drop
    same "$(players name,withdrawn)" 'Ann: Cid: Dan: Eve:2'
}

test_a_penalty_takes_points_and_a_plus_gives_them() {
    one_file
    play e.trf 1
    change penalty Ann 0.5 phone rang
    same "$(cat out)" '0.5 taken from Ann (1), who now has 0.5'
    has e.trf 'log round 1: 0.5 is taken from Ann (1): phone rang'
    change penalty Bob -1
    change penalty Dan +½
    same "$(points e.trf)" 'Ann:0.5 Bob:-1 Cid:1 Dan:0.5 Eve:1 Fay:0'
    refused 'in tenths of a point' penalty Ann 0.25
    refused 'round 3 is not paired yet' penalty Ann 1 3
}

test_a_team_is_withdrawn_and_loses_points() {
    printf '%s\n' team,name Oak,A Oak,B Elm,C Elm,D Ash,E Ash,F Yew,G Yew,H >p.csv
    run 0 arbiter event e.trf new p.csv --boards 2 --rounds 3
    arbiter pairing e.trf --save
    arbiter pairing e.trf --score 1=1-1 --score 2=1-1 --no-pair --save
    change penalty Oak 1
    change withdraw Elm
    has out 'Elm is withdrawn from round 2 on'
    arbiter standings e.trf --teams --to tsv --fields name,match_points >table
    has table "$(printf 'Oak\t0')"
}

test_an_edit_changes_only_its_own_field_of_a_national_record() {
    one_file
    printf 'GER    6   GM %-33s 1666 BAY %11s 1991/04/17\n' 'Fay, F' 666 >>e.trf
    change edit Fay name=Faye national-rating=987
    has e.trf "$(printf 'GER    6   GM %-33s  987 BAY %11s 1991/04/17' 'Fay, F' 666)"
    change edit Faye national-id=ID-THAT-IS-TOO-LONG
    same "$(players national_rating,national_id | cut -d ' ' -f 6)" 987:ID-THAT-IS-TOO-LONG
    has e.trf BAY
}

test_each_round_of_a_request_keeps_its_kind_of_bye() {
    one_file
    printf '%s\n' name,byes 'U,"2 (half), 3 (zero)"' 'V,"1 (zero), 2"' 'W,"zero 1, half 2"' X,2.0 >late.csv
    change add late.csv
    same "$(players name,byes | cut -d ' ' -f 7-)" 'U:2:half 3:zero V:1:zero 2:half W:1:zero 2:half X:2:half'
    refused "booked by the verb 'bye'" edit Ann bye=3
    change rejoin X
    has out 'the bye of X (10) in round 2 is cancelled'
}

test_a_penalty_moves_with_its_player() {
    sections
    change penalty Eve +1
    change move Eve Open
    same "$(points open/Open.trf)" 'Ann:0 Bob:0 Cid:0 Dan:0 Eve:1'
    same "$(points open/Minor.trf)" 'Fay:0 Gil:0 Hal:0'
}

test_a_section_that_grows_into_a_fixed_board_is_named() {
    sections
    change board Ann 5
    change add Ivy section=Minor
    has err 'Ann (1) has the fixed board 5, which Minor now uses too'
}

test_a_sheet_with_a_name_that_was_corrected_gets_a_warning() {
    one_file
    change add 'Browne, Robert'
    printf '%s\n' name '"Brown, Robert"' >late.csv
    change add late.csv
    has err 'Brown, Robert enters beside Browne, Robert'
}

test_forbidden_players_are_found_in_their_section() {
    sections
    change set forbid=Fay:Gil
    same "$(grep -l '^260' open/*.trf)" open/Minor.trf
}

test_a_team_is_renamed_and_shown_in_the_status() {
    printf '%s\n' team,name Oak,A Oak,B Elm,C Elm,D Ash,E Ash,F Yew,G Yew,H >p.csv
    run 0 arbiter event e.trf new p.csv --boards 2 --rounds 3 --numbers list --initial-colour white
    change edit Oak name='Old Oaks'
    refused "there is a team 'Elm' already" edit Ash name=elm
    refused "'Ash' is a team" remove Ash
    arbiter pairing e.trf --save
    change bye Elm 2
    change status
    has out 'round 1, match 1: Old Oaks – Ash'
    has out 'Elm: half-point bye'
}

test_the_status_of_a_drawn_knockout_match_points_to_advance() {
    one_file --system knockout --rounds 3
    arbiter pairing e.trf --save
    change result Cid drew
    change result Dan won
    change status
    has out 'arbiter pairing e.trf --advance NAME --save'
}

test_a_player_may_be_given_by_keys_alone_and_needs_a_name() {
    one_file
    change add name='Roe, Jo' rating=2250
    same "$(cat out)" 'Roe, Jo (3) enters, rated 2250'
    change add rating=1000 name=李
    refused "'50' is no name; to enter a player by id, add --list" add 50
    refused "'50' is no name" add id=50
    refused "name: '12-3' is not a name" edit Ann name=12-3
    refused 'NAME' add rating=1500
}

test_half_byes_is_a_known_key() {
    one_file
    change edit Ann half-byes=no
    empty err
    change add Jo half-byes=no
    empty err
    refused 'is barred' bye Jo 2
}

test_somebody_who_moved_stays_one_player_and_wins_only_in_the_new_section() {
    sections
    play open/Minor.trf 1
    play open/Open.trf 1
    change edit Eve club=Oak
    change move Eve Open --force
    change edit Eve rating=1650 id=111
    run 0 arbiter standings open --best 5 --to tsv --fields name,players,points
    same "$(rows out)" 'Oak|1|1'
    printf '%s\n' section,category,place,amount Minor,all,1,100 >prizes.csv
    run 0 arbiter standings open --section Minor --prizes prizes.csv --share equal --to tsv --fields name,amount
    same "$(rows out)" 'Hal|100'
}
