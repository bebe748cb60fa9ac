# shellcheck shell=bash
# Rounds of each system, their lists, and the checks of them.

# shellcheck source=tests/cli/pairing.sh
. "$ROOT/tests/cli/pairing.sh"

test_first_round_pairs_the_halves() {
    printf 'name,rating,title\nZoe,2000,\nYuri,2000,FM\nXena,,\nWim,2100,\nAbe,2000,\n' >players.csv
    run 0 arbiter pairing players.csv --rounds 3 --initial-colour black --to tsv
    same "$(head -n 1 out)" $'round\tboard\twhite_no\twhite\tblack_no\tblack'
    same "$(rows out)" $'1|1|3|Abe|1|Wim\n1|2|2|Yuri|4|Zoe\n1|3|5|Xena||'
    empty err
}

test_list_with_a_player_called_bye() {
    printf 'name\nAnna\nBYE\nChen\nDora\n' >players.csv
    run 0 arbiter pairing players.csv --rounds 3 --initial-colour white -o e.trf
    has err "'BYE' is left out"
    same "$(boards)" '1-2 3-'
}

test_wall_lists() {
    begin 6 --info name='Club Open' --bye Farah:2
    next_round
    run 0 arbiter pairing e.trf --round 2
    holds out <<'END'
Club Open – Round 2 of 4

Board  No  White  Rating  Pts  No  Black           Rating  Pts
    1   2  Boris    2300    1   1  Anna              2400    1
    2   4  Dora     2100    0   3  Chen              2200    1
        5  Emil     2000    0      bye
        6  Farah    1900    0      half-point bye

2 games, 1 bye, 1 player absent
END
    run 0 arbiter pairing e.trf --round 1 --by name --to csv --fields name,board,colour,opponent,result
    same "$(sed -n 2,3p out | tr -d '\r')" $'Anna,1,white,Dora,1-0\nBoris,2,black,Emil,0-1'
    run 0 arbiter pairing e.trf --round all --to json
    same "$(wc -l <out)" 6
    has out '{"round":2,"board":1,"white_no":2,"white":"Boris","black_no":1,"black":"Anna"}'
    run 2 arbiter pairing e.trf --round 3
    has err 'round 3 is not paired'
}

test_names_stay_text() {
    printf 'name\n<script>x</script>\n=1+1\n\033[2JEve\nZed\n' >players.csv
    arbiter pairing players.csv --system knockout --info 'name=<b>Cup' -o e.trf
    arbiter pairing e.trf --round 1 -o wall.html
    has wall.html '&lt;script&gt;x'
    lacks wall.html '<script'
    lacks wall.html '<b>'
    arbiter pairing e.trf --round 1 >out
    arbiter pairing e.trf --explain 1 >>out
    lacks out $'\033'
}

test_blank_records_come_back_filled_in() {
    begin 5
    arbiter pairing e.trf --round 1 -o round1.pgn
    same "$(grep -c '^\[White ' round1.pgn)" 2
    sed -i 's|\*|1/2-1/2|' round1.pgn
    change round1.pgn
    same "$(arbiter pairing e.trf --round 1 --to tsv --fields result | grep -c 1/2-1/2)" 2
    has e.trf '### arbiter boards 2 '
}

test_finished_event_says_so() {
    begin 4 --rounds 1
    favourites_win
    run 0 change results.csv
    has err 'the event is finished'
    grep -q '^001    1 .* 3 w 1' e.trf
    refused 1 'the event is finished: round 1 was its last'
}

test_no_legal_pairing_names_the_players() {
    begin 4
    next_round
    next_round
    favourites_win
    refused 1 'round 4 has no legal pairing' results.csv
    has err 'Anna (1) can meet nobody'
}

test_acceleration_and_forbidden_pairs() {
    begin 8 --baku
    same "$(boards)" '1-3 4-2 5-7 8-6'
    has e.trf '192 FIDE_DUTCH_BAKU'
    next_round --rounds 9
    has e.trf '250       0.5   2   2    1    4'
    run 0 arbiter pairing e.trf --check
    rm e.trf
    begin 8 --accelerate 1-4:1=1 --forbid Anna:Chen
    same "$(boards)" '1-4 3-2 5-7 8-6'
    refused 2 'too large for the columns' --accelerate 1-2:2=123456 --no-pair
    run 2 arbiter pairing players.csv --rounds 4 --baku --points 3,1,0
    has err 'a win worth two draws'
}

test_event_keeps_its_setup() {
    begin 4 --points 3,1,0,1 --tiebreaks BH/C1,SB --info 'dates=2026-03-01/2026-03-05' \
        --info arbiter='Rui Silva' --info deputy=A --info deputy=B
    next_round
    grep -v '^001\|^###' e.trf >out
    holds out <<<$'012 \n042 2026/03/01\n052 2026/03/05\n062 4\n072 4\n102 Rui Silva\n112 A\n112 B
142 4\n152 W\n162  W 3.0    D 1.0    L 0.0    P 1.0\n192 FIDE_DUTCH\n202 BH/C1,SB'
    refused 2 'as YYYY-MM-DD' --info start=03/04/2026 --no-pair
    refused 2 "no key 'colour'" --info colour=red --no-pair
    refused 2 XYZ --tiebreaks XYZ --no-pair
    refused 2 'another system' --system knockout --no-pair
    refused 2 'from 2 to 999' --rounds 1 --no-pair
}

test_shashki_draws_the_sides_from_the_seed() {
    local seed
    players 8 >players.csv
    for seed in 1 2 3 4 5 6 1; do
        arbiter pairing players.csv --rounds 3 --rules shashki --seed $seed --force -o e.trf
        boards >>draws
    done
    same "$(head -n 1 draws)" "$(tail -n 1 draws)"
    [ "$(sort -u draws | wc -l)" -gt 2 ]
    next_round
    has e.trf '### arbiter seed 1'
    has e.trf '### arbiter game russian'
    has <(arbiter pairing e.trf --round 2) 500
    has <(arbiter pairing e.trf --round 2 --to records) '[GameType "25'
    run 0 arbiter pairing e.trf --check
}

test_round_robin_needs_no_results() {
    players 4 >players.csv
    arbiter pairing players.csv --system double-round-robin --numbers rating -o e.trf
    same "$(boards all)" '1-4 2-3 4-3 1-2 2-4 3-1 4-1 3-2 3-4 2-1 4-2 1-3'
    change
    same "$(boards)" '4-3 1-2'
    change --withdraw Dora
    grep -q '^001    2 .* 4 w +' e.trf
    run 0 arbiter pairing e.trf --check
}

test_round_robin_takes_a_game_that_was_played_ahead() {
    players 6 >players.csv
    arbiter pairing players.csv --system round-robin --numbers list -o e.trf
    printf 'white,black,result\nChen,Anna,0-1\n' >ahead.csv
    change ahead.csv --no-pair
    same "$(boards 2)" '6-4 5-3 1-2'
    same "$(boards 3)" '2-6 3-1 4-5'
    same "$(boards)" '1-6 2-5 3-4'
    grep -q '^001    1 .* 3 b 1$' e.trf
}

test_day_of_rest_is_no_board_of_a_swiss() {
    players 3 >players.csv
    arbiter pairing players.csv --system round-robin --numbers list -o e.trf
    run 0 arbiter pairing --check e.trf --system dutch
    has out 'no differences'
}

test_round_robin_numbers_are_drawn() {
    players 10 >players.csv
    arbiter pairing players.csv --system round-robin --seed 1 --to trf >one
    arbiter pairing players.csv --system round-robin --seed 1 --to trf | holds one
    arbiter pairing players.csv --system round-robin --seed 2 --to trf >two
    [ "$(grep ^001 one)" != "$(grep ^001 two)" ]
    has one '142 9'
}

test_knockout() {
    players 3 >players.csv
    arbiter pairing players.csv --system knockout --initial-colour white -o e.trf
    same "$(boards)" '3-2 1-'
    refused 1 'needs one of the two to advance' --result 1=1/2
    change --result 1=1/2 --advance Chen
    next_round --no-pair
    arbiter pairing e.trf --round 2 | head -n 7 >out
    holds out <<'END'
1 Anna ──┐
         ├─ 1 Anna ──┐
bye ─────┘           │
                     ├─ 1 Anna
2 Boris ─┐           │
         ├─ 3 Chen ──┘
3 Chen ──┘
END
    refused 2 'changes who plays in round 2' --result 1.1=0-1 --no-pair
    refused 1 finished
}

test_explain() {
    begin 6
    next_round
    run 0 arbiter pairing e.trf --explain Chen
    has out 'Bracket of score 1'
    has out 'Floats down'
    grep -q 'Farah (6) *C1 *repeats a game of round 1' out
    has out 'strong preference for Black'
    same "$(tail -n 1 out)" 'Chen (3) has Black against Dora (4) in round 2.'
    change --pair 3:4
    has <(arbiter pairing e.trf --explain Chen) 'the event has another'
}

test_check_names_boards_and_rules() {
    begin 6
    next_round
    cp e.trf sound.trf
    run 0 arbiter pairing --check sound.trf
    holds out <<<'2 rounds of 1 event checked: no differences'
    change --pair 1:3 --info start=2025-06-01
    run 1 arbiter pairing --check sound.trf e.trf --to tsv --fields file,round,board,expected,rule
    same "$(rows out)" $'e.trf|2|1|2-1 4-3|C12\ne.trf|2|2|2-1 4-3|C12'
    has err 'e.trf: error: round 2 differs on board 1 (C12), board 2 (C12)'
    has err 'have changed since this event'
    run 0 arbiter pairing --check e.trf --round 1
    run 2 arbiter pairing --check players.csv
    run 2 arbiter pairing --check absent.trf
    has err unreadable-file
}

test_bad_event_names_line_and_column() {
    begin 4
    sed -i '/^001    2/s/2300/23o0/' e.trf
    refused 2 "e.trf:$(grep -n 23o0 e.trf | cut -d: -f1):49: error: the rating is \"23o0\""
    : >e.trf
    refused 2 'no player records'
}

test_older_edition_is_not_passed_over_in_silence() {
    run 0 begin 4 --info code=FIDE_DUTCH_2017
    has err 'paired by those of 2026'
}

test_half_a_point_may_be_written_as_a_fraction() {
    printf 'name\nOrlen\nQuist\n' >players.csv
    run 0 arbiter pairing players.csv --rounds 1 --points 2,1/2,0 -o event.trf
    run 0 arbiter pairing event.trf --result 1.1=1/2-1/2 --no-pair -o event.trf
    run 0 arbiter standings event.trf --to tsv --fields points
    same "$(rows out)" $'0.5\n0.5'
}
