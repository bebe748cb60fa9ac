# shellcheck shell=bash disable=SC2119
# Making an event and its sections, setting it up, and looking at it.

# shellcheck source=tests/cli/organizer.sh
. "$ROOT/tests/cli/organizer.sh"

test_a_new_event_pairs_nothing_and_pairs_like_its_list() {
    one_file
    has out '6 players, 5 rounds'
    same "$(arbiter pairing e.trf --to trf)" "$(arbiter pairing p.csv --rounds 5 --initial-colour white --to trf)"
}

test_sections_go_from_the_strongest_down_with_boards_that_follow_on() {
    sections
    holds out <<'END'
Open: 4 players, 3 rounds, boards 1 to 2
Minor: 4 players, 3 rounds, boards 3 to 4
open is made, and no round is paired yet
END
    empty err
    same "$(echo open/*)" 'open/Minor.trf open/Open.trf'
    same "$(players section,no,name --section minor)" 'Minor:1:Eve Minor:2:Fay Minor:3:Gil Minor:4:Hal'
}

test_sections_of_a_series_go_by_name() {
    printf '%s\n' name,rating,group A,2000,U12 B,1900,U12 C,900,U8 D,800,U8 E,1000,U10 F,950,U10 >p.csv
    run 0 arbiter event kids new p.csv --by group
    same "$(cut -d : -f 1 out | head -n 3 | xargs)" 'U8 U10 U12'
}

test_the_name_of_a_section_cannot_lead_out_of_the_folder() {
    printf '%s\n' name,part A,../x B,../x 'C,<1800' 'D,<1800' 'E,>1800' 'F,>1800' >p.csv
    run 0 arbiter event open new p.csv --by part
    same "$(echo open/*)" 'open/1800-2.trf open/1800.trf open/x.trf'
}

test_a_player_without_a_section_is_named_and_nothing_is_made() {
    printf '%s\n' name,section A,Open B, C,Open D, >p.csv
    run 2 arbiter event open new p.csv --by section
    has err "p.csv:3: error: B has nothing under 'section'"
    has err "p.csv:5: error: D has nothing under 'section'"
    run 2 arbiter event open new p.csv --by class
    has err "no column 'class'"
    [ ! -e open ]
}

test_new_replaces_nothing_unasked() {
    one_file
    refused 'this event exists' new p.csv
    run 2 arbiter event p.csv new p.csv --force
    has err 'holds no event'
    sections
    refused 'holds an event already' new p.csv --by section --force
}

test_byes_on_the_entry_sheet_are_booked() {
    printf '%s\n' 'name,Half-point byes,Bye R1' A,3, 'B,"R2 & R4",no' C,1-2, 'D,3 (zero),x' E,Saturday, F,9, G,none, >p.csv
    run 0 arbiter event e.trf new p.csv --rounds 5
    has err "p.csv:6: warning: E: 'Saturday' under 'Half-point byes' names no rounds"
    has err 'p.csv:7: warning: F asks for a bye in round 9'
    lacks err unread-column
    same "$(players name,byes)" 'A:3:half B:2:half 4:half C:1:half 2:half D:1:half 3:zero E: F: G:'
}

test_other_columns_are_kept_but_for_private_ones() {
    printf '%s\n' name,Class,E-mail,Emergency,Parent A,5A,a@example.org,0123456789,Mum B,5B,,, >p.csv
    run 0 arbiter event e.trf new p.csv
    same "$(grep ' field ' e.trf | cut -d ' ' -f 4- | xargs)" '1 Class=5A 2 Class=5B'
    has err "the column 'Class' is kept only as text"
    has err "3 columns are not read: 'E-mail', 'Emergency', 'Parent'"
    same "$(players name,class)" 'A:5A B:5B'
}

test_set_changes_the_header_rounds_and_tie_breaks_of_every_section() {
    sections
    change set name='Spring Open' rounds=4 tiebreaks=BH,SB arbiter='Roe, Jo'
    has out 'set: rounds=4'
    same "$(cat open/*.trf | grep -cE '^(012 Spring Open|142 4|102 Roe, Jo|2[01]2 .*BH,SB)$')" 8
    change set rounds=3 --section Minor
    same "$(grep -h '^142' open/Open.trf open/Minor.trf | xargs)" '142 4 142 3'
    refused "did you mean 'rounds'?" set roudns=3
    refused "system: bad value 'swis'" set system=swis
    refused 'KEY=VALUE' set rounds
}

test_the_schedule_is_kept_and_written_as_record_132() {
    one_file
    change set schedule='2027-03-06 10:00, 15:00, 7.3.2027 9:30'
    change set round2=15:30
    same "$(grep ' start ' e.trf | cut -d ' ' -f 4- | paste -sd ,)" '1 2027-03-06 10:00,2 2027-03-06 15:30,3 2027-03-07 09:30'
    same "$(grep '^132' e.trf | cut -c 92-)" '27/03/06  27/03/06  27/03/07'
    refused "'noon' is no day and time" set round4=noon
    refused 'there is no round 6' set round6=2027-03-08
    change set round4=2027-03-01
    has err 'round 4 is to begin before round 3'
    change status
    has out 'Round 1 begins on 2027-03-06 10:00.'
    run 0 arbiter pairing e.trf --to records
    has out '[Date "2027.03.06"]'
}

first_boards() {
    arbiter event open status --to tsv --fields first_board | tail -n +2 | xargs
}

test_first_boards_follow_on_until_one_is_chosen() {
    sections
    change add Ivy rating=2000 section=Open
    same "$(first_boards)" '1 4'
    change set first-board=21 --section Minor
    change remove Ivy
    same "$(first_boards)" '1 21'
    change set first-board=2 --section Minor
    has err 'Open and Minor both have board 2'
    refused 'say which section' set first-board=5
}

test_status_names_the_next_command() {
    printf '%s\n' name A B C D >p.csv
    run 0 arbiter event 'my open.trf' new p.csv --initial-colour white
    event='my open.trf'
    change status
    has out "arbiter event 'my open.trf' set rounds=N"
    change set rounds=1
    change checkin A
    change status
    has out 'checkin --close'
    change checkin --all
    change status
    has out "Next, pair round 1: arbiter pairing 'my open.trf' --save"
    arbiter pairing "$event" --save
    arbiter pairing "$event" --result 1=1-0 --no-pair --save
    change status
    has out 'round 1, board 2: D (4) – B (2)'
    lacks out 'board 1'
    has out "arbiter event 'my open.trf' results"
    arbiter pairing "$event" --result 2=1-0 --no-pair --save
    change status --to tsv --fields paired,missing,next
    same "$(rows out)" '1|0|standings'
}

test_slips_on_the_command_line_are_explained() {
    one_file
    refused "did you mean 'withdraw'?" withdrow Ann
    refused "'remove' does not take --rounds" remove Ann --rounds 3
    refused 'changes the event in place' remove Ann -o other.csv
    run 2 arbiter event status
    has err 'the event comes before the verb'
    run 2 arbiter event p.csv status
    has err 'this file holds no event'
    run 2 arbiter event . status
    has err 'this folder is no event'
}
