# shellcheck shell=bash
# Report files as other programs must read them, and as they come from other programs.

# shellcheck source=tests/cli/pairing.sh
. "$ROOT/tests/cli/pairing.sh"

faults=$ROOT/tests/data/faults

# cells N FILE: the player's points and rounds, with single blanks.
cells() {
    grep "^001 *$1 " "$2" | cut -c81-84,90- | tr -s ' ' | sed 's/^ //'
}

# next_pairs FILE: as an engine gives them.
next_pairs() {
    arbiter pairing --dutch "$1" -p | tail -n +2 | paste -sd ,
}

test_a_withdrawal_is_one_cell_and_a_record_for_each_round_left() {
    run 0 arbiter convert "$faults/withdrawn.trf" --to trf
    empty err
    same "$(cells 3 out)" '1.0 8 w 1 0000 - Z 0000 - Z'
    same "$(grep ^240 out | paste -sd ,)" '240 Z   4    3,240 Z   5    3,240 Z   6    3'
    lacks out 'arbiter format'
    same "$(next_pairs out)" "$(next_pairs "$faults/withdrawn.trf")"
    arbiter standings "$faults/withdrawn.trf" --to trf | grep -c ^240 >count
    same "$(cat count)" 3
}

test_a_bye_booked_ahead_becomes_a_cell_when_its_round_is_next() {
    arbiter convert "$faults/bye-booked-ahead.trf" -o e.trf
    same "$(cells 3 e.trf)" '0.5 8 w ='
    has e.trf '240 H   4    3'
    change
    has e.trf '240 H   4    3'
    next_round
    lacks e.trf '240 H'
    same "$(cells 3 e.trf | awk '{ print $1, $(NF - 2), $(NF - 1), $NF }')" '1.0 0000 - H'
    next_round
    same "$(boards | tr -- '- ' '\n' | grep -cx 3)" 0
}

test_nothing_is_booked_after_the_last_round() {
    begin 6 --rounds 5
    next_round --withdraw Anna
    change --rounds 3 --no-pair
    lacks e.trf '240 '
    next_round
    same "$(cells 1 e.trf)" '1.0 4 w 1 0000 - Z 0000 - Z'
}

test_a_pairing_bye_given_in_advance_leaves_its_round_to_pair() {
    run 0 arbiter pairing "$faults/bye-given-ahead.trf" --to tsv --fields round,white_no,black_no
    empty err
    same "$(rows out | paste -sd ' ')" '1|1|4 1|5|2 1|3|'

    arbiter convert "$faults/bye-given-ahead.trf" -o e.trf
    same "$(cells 3 e.trf)" '0.0 0000 - Z'
    has e.trf '### arbiter format 2'
    change
    same "$(boards 1)" '1-4 5-2 3-'
    same "$(cells 3 e.trf)" '1.0 0000 - U'
    lacks e.trf '### arbiter format'

    run 0 arbiter pairing "$faults/bye-given-ahead.trf" --withdraw Eskel
    has err 'Dunmore, Ida (4) has one too'
}

test_virtual_points_of_zero_are_written_as_bbppairings_takes_them() {
    begin 6 --accelerate 1-4:1-2=1 --accelerate 2:2=0
    lacks e.trf '250 '
    has e.trf 'XXA    2  1.0  0.0'
}

test_names_stay_text_in_their_columns() {
    printf 'name,rating,club\nMu\xcc\x88ller,2100,a\xe2\x80\xaeb\nEsc\033[2J,2000,\n' >players.csv
    arbiter pairing players.csv --rounds 1 -o e.trf
    has e.trf '001    1      Müller                            2100'
    same "$(LC_ALL=C grep -c $'\033\\|\xe2\x80\xae' e.trf)" 0

    printf '### a \033[2J comment\n' >>e.trf
    arbiter standings e.trf --to trf | LC_ALL=C grep -c $'\033' >count || true
    same "$(cat count)" 0
}

test_a_list_with_separate_accents_makes_its_event_again() {
    printf 'name,rating\nMu\xcc\x88ller,2100\nBerg,2000\n' >players.csv
    arbiter pairing players.csv --rounds 1 --seed 1 -o e.trf
    run 0 arbiter pairing players.csv --rounds 1 --seed 1 -o e.trf
}

test_every_writer_refuses_what_would_not_read_back() {
    local tool
    { cat "$faults/mid-event.trf" && echo '250 -.25  1.0   2   2    1    2'; } >e.trf
    for tool in convert standings; do
        run 2 arbiter "$tool" e.trf --to trf
        has err 'would not read back'
        empty out
    done
}

test_a_rating_that_has_slipped_left_is_read_whole() {
    run 0 arbiter standings "$faults/slip-left.trf" --to tsv --fields no,rating
    has err 'slip-left.trf:4:48: warning: the rating reaches out of its columns'
    same "$(rows out | paste -sd ' ')" '1|2200 2|2150 3|1900 4|1800'
}

test_a_rating_among_the_blanks_of_a_name_is_no_part_of_it() {
    local slip
    for slip in 's/    2150/2150    /' 's/ *2150/\t2150/'; do
        sed "$slip" "$faults/slip-left.trf" >slipped.trf
        run 0 arbiter standings slipped.trf --to tsv --fields name,rating
        has out $'Brisk, Hana\t2150'
        has err '2150 stands in the columns of the name'
    done
    sed 's/Hana\( *\)  2150/Hana  2150\1/' "$faults/slip-left.trf" >engine.trf
    run 0 arbiter standings engine.trf --to tsv --fields name,rating
    has out $'Brisk, Hana  2150\t'
    empty err
}

test_points_may_leave_out_an_open_round() {
    run 0 arbiter standings "$faults/open-round-points.trf"
    empty err
    sed '/Brisk/s/ 0\.0 / 0.5 /' "$faults/open-round-points.trf" >wrong.trf
    run 0 arbiter standings wrong.trf
    has err points-mismatch
}

test_blank_lines_keep_the_line_numbers() {
    { printf '\n\r\n \r\r\n%.0s' {1..100} && cat "$faults/slip-left.trf"; } >blank.trf
    run 0 arbiter standings blank.trf
    has err 'blank.trf:304:48:'
}

test_a_report_is_found_after_any_number_of_blank_lines() {
    { head -c 2000000 /dev/zero | tr '\0' '\n' && cat "$faults/mid-event.trf"; } >blank.trf
    arbiter standings "$faults/mid-event.trf" >table
    run 0 arbiter standings blank.trf
    holds out <table
}

test_an_empty_report_gives_no_table() {
    local text
    for text in '' $'\n \r\n'; do
        printf %s "$text" >empty.trf
        run 2 arbiter standings empty.trf
        has err 'no player records'
        empty out
    done
}

test_a_stored_day_that_cannot_be_is_a_warning() {
    { echo '042 2026/02/31' && grep -v '^0[45]2' "$faults/mid-event.trf"; } >e.trf
    run 0 arbiter pairing e.trf
    has err "the event's start, 2026/02/31, is no day of the calendar"
    { printf '042 2026/03/05\n052 2026/03/01\n' && grep -v '^0[45]2' "$faults/mid-event.trf"; } >e.trf
    run 0 arbiter standings e.trf
    has err "the event's end, 2026/03/01, is before its start, 2026/03/05"
    refused 2 "'2026-02-31' is no day of the calendar" --info start=2026-02-31
}

test_a_late_entry_leaves_the_numbers_of_teams() {
    {
        cat "$faults/mid-event.trf"
        printf '%s\n' '310   1 North' '310   2 South' '250       1.0   2   2    2    2' \
            '260   1   3    1    2' '299     1.0   1.0    1    2'
    } | sed 's/^192 .*/192 FIDE_TEAM/' >e.trf
    printf 'name,rating\nLate,2350\n' >late.csv
    change --add late.csv --no-pair
    has e.trf '250       1.0   2   2    2    2'
    has e.trf '260   1   3    1    2'
    has e.trf '299     1.0   1.0    1    2'
}

test_a_game_from_beyond_the_last_column_is_moved_for_that_reason() {
    printf 'round,white,black,result\n1,A,B,1-0\n1000,B,A,1-0\n' >games.csv
    run 0 arbiter convert games.csv --to trf
    has err 'is reported in round 2, because its own is beyond the 999 rounds'
}

test_an_engine_gives_a_lone_player_the_bye() {
    run 0 arbiter pairing --dutch "$faults/one-player.trf" -p
    same "$(paste -sd , out)" '1,1 0'
    run 1 arbiter pairing "$faults/one-player.trf"
    has err 'at least two players'
}

test_a_tab_in_a_line_is_read_as_the_blank_that_is_written() {
    local line blank
    for line in '###_arbiter log x' '### arbiter_match x' '###_arbiter format 9' ' 001_x' \
        '###_a_comment' "01_$(sed -n '/^001/{s/^001 //p;q}' "$faults/withdrawn.trf")"; do
        for blank in ' ' $'\t' $'\v' $'\f'; do
            { cat "$faults/withdrawn.trf" && echo "${line//_/$blank}"; } >in.trf
            arbiter convert in.trf --to trf >got 2>&1 || echo refused >>got
            [ "$blank" != ' ' ] || cp got with_blank
            cmp got with_blank
        done
    done
}
