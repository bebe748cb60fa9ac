# shellcheck shell=bash
# The arbiter's changes to an event, and the safety of its file.

# shellcheck source=tests/cli/pairing.sh
. "$ROOT/tests/cli/pairing.sh"

test_missing_result_is_refused() {
    begin 6
    refused 1 'round 1, board 2, Emil (5) – Boris (2), has no result' --result 1.1=1-0 --result 1.3=0-1
    change --result 1.1=1-0 --no-pair
    same "$(boards)" '1-4 5-2 3-6'
    has e.trf '### arbiter log round 1, board 1: result 1-0 for Anna (1) against Dora (4)'
}

test_correction_keeps_the_published_boards() {
    begin 8
    next_round
    local published
    published=$(boards 2)
    change --result 1.1=-/+ --no-pair
    same "$(boards 2)" "$published"
    has e.trf 'result -/+ in place of 1-0'
    grep -q '^001    1 .* 5 w -' e.trf
    refused 2 'round 1 has no board 9' --result 1.9=1-0
    refused 2 "'3-x' is none of" --result 1.1=3-x
}

test_adjourned_game_is_a_draw_for_pairing_only() {
    begin 6
    arbiter pairing e.trf --result 1=1/2 --result 2=0-1 --result 3=1-0 --to tsv >drawn
    change --adjourned 1 --result 2=0-1 --result 3=1-0
    arbiter pairing e.trf --round 2 --to tsv | holds drawn
    grep -q '^001    1 .* 0\.0  *4 w  ' e.trf
    change --result 1.1=1-0 --no-pair
    lacks e.trf '### arbiter adjourned'
}

test_late_entry_moves_the_numbers_but_not_this_commands() {
    begin 6
    printf 'name,rating\nLate,2350\n' >late.csv
    next_round --add late.csv --withdraw 6 --bye Late:1:half
    grep -q '^001    2 .*Late.* 0000 - H' e.trf
    has e.trf 'Farah (7) withdraws'
    same "$(boards 1)" '1-5 6-3 4-7'
    lacks <(boards 2) 7
    run 0 change --add late.csv --no-pair
    has err 'is in the event already'
}

test_late_entries_take_their_places_and_namesakes_are_named() {
    begin 4
    printf 'name,rating\nZed,\nánna,2350\nTop,2900\nYan,\nzed,1000\n' >late.csv
    run 0 change --add late.csv --no-pair
    same "$(arbiter standings e.trf --to tsv --fields no,name | sort -n | tail -n +2 | cut -f 2 | xargs)" \
        'Top Anna ánna Boris Chen Dora zed Yan Zed'
    has err 'ánna (3) enters beside Anna (2)'
    has err 'Zed (9) enters beside zed (7)'
    same "$(grep -c 'enters beside' err)" 2
}

test_late_entries_stop_at_the_limit_of_players() {
    { echo name && seq -f 'Player %g' 9998; } >many.csv
    printf 'name\nEve\nFay\n' >late.csv
    run 2 arbiter pairing many.csv --rounds 3 --add late.csv --no-pair --to trf
    has err 'an event has at most 9999 players'
}

test_byes_and_withdrawals() {
    begin 8 --bye Hana:1:full --bye Gleb::zero --bye Farah --withdraw Emil
    same "$(boards)" '1-3 4-2'
    same "$(grep '^001' e.trf | tail -n 4 | cut -c 99 | paste -sd '')" ZHZF
    next_round --rejoin Emil
    has <(boards 2) 5
    refused 2 'already paired in round 2' --bye Anna:2 --no-pair
    refused 2 'there is no round 9' --bye Anna:9 --no-pair
    refused 2 "did you mean 'Boris'" --withdraw Borys --no-pair
    refused 2 '--bye takes' --bye Anna:3:quarter --no-pair
}

test_arbiter_sets_a_board_of_the_next_round() {
    begin 6
    favourites_win
    run 0 change results.csv --pair Dora:Anna
    has err 'repeats a game (C1)'
    has <(boards 2) 4-1
    has e.trf 'round 2: the arbiter pairs Dora (4) against Anna (1)'
}

test_arbiter_changes_an_open_round() {
    begin 7
    change --pair 4:1
    same "$(boards)" '4-1 5-2 3-6 7-'
    change --pair 1:2
    same "$(boards)" '1-2 4-5 3-6 7-'
    change --pair 3:bye
    same "$(boards)" '1-2 4-5 7-6 3-'
    refused 2 'named twice' --pair 1:4 --pair 1:5
    change --result 1=1-0 --no-pair
    refused 2 'already has a result' --pair 1:4
}

test_unpair() {
    begin 6
    next_round
    change --unpair
    same "$(boards)" '1-4 5-2 3-6'
    has e.trf 'round 2: unpaired'
    refused 2 'round 1 has results' --unpair
    change --unpair --force
    run 0 arbiter pairing e.trf --no-pair
    has out '6 players; no round is paired'
}

test_previous_event_is_kept() {
    begin 4
    echo 'ZZZ a record of tomorrow' >>e.trf
    chmod 600 e.trf
    cp e.trf first.trf
    next_round
    cmp first.trf e.trf.bak
    same "$(stat -c %a e.trf e.trf.bak | paste -sd ' ')" '600 600'
    has e.trf 'ZZZ a record of tomorrow'
}

test_every_tool_keeps_earlier_events_in_the_journal() {
    begin 4
    chmod 600 e.trf
    next_round
    arbiter standings e.trf -o e.trf
    echo 'ZZZ typed by hand' | cat - e.trf >typed.trf
    arbiter convert typed.trf -o e.trf
    same "$(grep -ac '^change ' .arbiter-e.trf.journal)" 3
    same "$(stat -c %a .arbiter-e.trf.journal)" 600
    mkdir club
    mv e.trf .arbiter-e.trf.journal club
    run 0 arbiter pairing --check club
    has out 'of 1 event checked'
}

test_event_is_not_overwritten() {
    begin 6
    run 2 arbiter pairing players.csv --rounds 4 --initial-colour black -o e.trf
    next_round
    cp e.trf before.trf
    run 2 arbiter pairing players.csv --rounds 4 -o e.trf
    has err would-lose-event
    run 2 arbiter pairing e.trf.bak --no-pair -o e.trf
    run 2 arbiter pairing e.trf --round 1 --to html -o e.trf
    run 2 arbiter pairing players.csv --rounds 4 -o players.csv
    cmp e.trf before.trf
    arbiter pairing players.csv --rounds 4 --force -o e.trf
    cmp e.trf.bak before.trf
    sed '/^001    2/s/2300/23o0/' before.trf >damaged.trf
    run 2 arbiter pairing before.trf --no-pair -o damaged.trf
    has err 'cannot be read'
}

test_event_under_another_name_stays_an_event() {
    begin 4
    mv e.trf event.txt
    arbiter pairing event.txt --result 1=1-0 --no-pair -o event.txt
    grep -q '^001    1 .* 3 w 1' event.txt
}

# The limit on a file's size stops the program in mid-write.
test_crash_in_mid_write_loses_nothing() {
    local kib
    seq -f 'Player %g' 30 | sed '1i name' >players.csv
    seq -f 'Latecomer %g' 60 | sed '1i name' >late.csv
    arbiter pairing players.csv --rounds 4 -o e.trf
    cp e.trf before.trf
    for kib in 1 5; do
        if (ulimit -f $kib -c 0 && change --add late.csv --no-pair) 2>/dev/null; then
            fail "wrote past $kib KiB"
        fi
        cmp e.trf before.trf
    done
    [ ! -e e.trf.bak ] || fail 'a change that failed has left a backup'
    change --add late.csv --no-pair
    cmp e.trf.bak before.trf
    has e.trf '062 90'
}

test_results_entered_at_once_are_all_kept() {
    local board
    begin 10
    for board in 1 2 3 4 5; do change --result $board=1-0 --no-pair & done
    wait
    same "$(grep -c '^001.* w 1$' e.trf)" 5
}
