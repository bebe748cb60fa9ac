# shellcheck shell=bash
# Keeping club-mates or a family apart.

# shellcheck source=tests/cli/pairing.sh
. "$ROOT/tests/cli/pairing.sh"

# list HEADING VALUE...: players.csv, with a player for each value.
list() {
    local i=0 value
    echo "name,rating,$1" >players.csv
    for value in "${@:2}"; do
        echo "${NAMES[i]},$((2400 - 100 * i)),$value" >>players.csv
        i=$((i + 1))
    done
}

start() {
    arbiter pairing players.csv --rounds 4 --initial-colour white "$@" -o e.trf
}

forbidden() {
    grep '^260' e.trf | tr -d '\r' | tr -s ' ' | cut -d ' ' -f 2- | paste -sd '|'
}

test_club_mates_do_not_meet_and_the_file_says_so() {
    list club 'SK Köln' '' - 'sk  koln' '' -
    run 0 start --apart club
    empty err
    same "$(boards 1)" '1-5 4-2 3-6'
    same "$(forbidden)" '1 1 1 4'
    run 0 arbiter pairing e.trf --explain Anna
    has out forbidden
    grep -v '^###' e.trf >plain.trf
    run 0 arbiter pairing --check plain.trf e.trf
    grep -v 'apart\|^260' e.trf >bare.trf
    run 1 arbiter pairing --check bare.trf
    run 0 arbiter pairing --check bare.trf --apart club
}

test_the_rule_ends_after_its_last_round() {
    list Family A A '' '' '' ''
    start --keep-apart family:1
    next_round
    same "$(boards 2)" '2-1 4-3 6-5'
    start --apart family:2 --force
    next_round
    same "$(forbidden)" '1 1 1 2|2 2 1 2'
    [[ "$(boards 2)" != *2-1* ]] || fail 'the family meets'
}

test_a_heading_may_be_the_sheets_own_word() {
    list Verein A '' '' A '' ''
    start --apart Verein
    same "$(boards 1)" '1-5 4-2 3-6'
}

test_a_school_is_not_the_club_beside_it() {
    list School,Club S,A ,B ,B S,C ,A ,C
    run 0 start --apart school
    empty err
    same "$(forbidden)" '1 1 1 4'
    start --apart club --force
    same "$(forbidden)" '1 1 1 5|1 1 2 3|1 1 4 6'
}

test_late_entries_follow_the_rule_and_past_rounds_stay() {
    list club A B '' '' '' ''
    start --apart club
    printf 'name,rating,club\nZoe,2350,a\n' >late.csv
    next_round --add late.csv
    same "$(forbidden)" '2 2 1 2'
    run 0 arbiter pairing --check e.trf
}

test_as_few_as_possible_meet_and_are_named() {
    list club A A A A A A B B
    run 0 start --apart club
    same "$(grep -c "though both have the club 'A'" err)" 2
    same "$(boards 1 | tr ' ' '\n' | grep -c '^[1-6]-[1-6]$')" 2
    run 0 arbiter pairing --check e.trf
}

test_one_club_alone_is_paired_as_without_the_rule() {
    list club A A A A A A A A
    run 0 start --apart club
    has err 'round 1: Anna (1) and Emil (5) meet'
    same "$(boards 1)" '1-5 6-2 3-7 8-4'
}

test_a_board_by_hand_goes_before_the_rule() {
    list club A A A '' '' ''
    run 0 start --apart club --pair Anna:Boris
    has err 'Anna (1) and Boris (2) meet as the arbiter has set it'
    same "$(grep -vc manual-pairing err)" 1
}

test_unpair_takes_back_only_what_the_rule_forbade() {
    list club A '' '' A '' ''
    start --forbid 2:6 --games 2
    change --unpair
    echo '260   1   2    3    5' >>e.trf
    change --apart club
    same "$(forbidden)" '1 999 2 6|1 2 3 5|1 2 1 4'
    change --unpair --apart none
    same "$(forbidden)" '1 999 2 6|1 2 3 5'
    lacks e.trf 'arbiter apart'
    lacks e.trf 'kept-apart'
}

test_what_has_no_meaning_is_refused() {
    list Class 5A 5A 5B 5B
    run 2 start --apart club
    has err "no player has anything in a column 'club'; the event has surname, Class"
    run 2 start --apart class:0
    has err '--apart takes COLUMN[:LAST_ROUND]'
    run 2 start --apart class:2-3
    run 2 start --apart class --system round-robin
    has err 'everybody meets everybody'
    run 2 start --apart class --system knockout
    has err 'the bracket decides'
    list team A A B B
    run 2 start --apart team --boards 2
    has err 'here teams are paired'
}

test_a_column_may_be_empty_in_one_section() {
    list section,club X, X, Y,A Y,B Y,A Y,B
    run 0 arbiter event open new players.csv --by section --rounds 3 --apart club
    has open/X.trf 'arbiter apart 999 club'
    run 2 arbiter event other new players.csv --by section --rounds 3 --apart town
}

test_the_rule_is_a_setting_of_the_event_and_follows_an_edit() {
    list club A '' '' B '' ''
    arbiter event e.trf new players.csv --rounds 4 --initial-colour white -q
    run 0 arbiter event e.trf set apart=club:3
    has e.trf 'arbiter apart 3 club'
    run 0 arbiter event e.trf edit Dora club=A
    change
    same "$(forbidden)" '1 1 1 4'
    run 0 arbiter event e.trf set apart=none
    lacks e.trf 'arbiter apart'
    run 0 arbiter pairing --check e.trf
}
