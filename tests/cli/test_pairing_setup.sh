# shellcheck shell=bash
# Which system an event has, which round is meant, and settings that make no sense.

# shellcheck source=tests/cli/pairing.sh
. "$ROOT/tests/cli/pairing.sh"

faults=$ROOT/tests/data/faults

# typed LINE: e.trf of eight players and no rounds, with that line for its type.
typed() {
    players 8 >players.csv
    arbiter pairing players.csv --rounds 5 --initial-colour white --no-pair --to trf |
        sed "s/^192 .*/$1/" >e.trf
}

scores() {
    arbiter pairing e.trf --round "$1" --to tsv --fields white_no,white_score,black_no,black_score
}

test_a_tie_break_in_the_type_makes_no_round_robin() {
    run 0 arbiter pairing "$faults/swiss-with-berger-in-its-name.trf" --initial-colour white -o e.trf
    empty err
    same "$(boards)" '1-5 6-2 3-7 8-4'
}

test_an_event_that_began_as_a_round_robin_goes_on_as_one() {
    arbiter pairing "$faults/swiss-with-berger-in-its-name.trf" --system round-robin --to trf |
        grep -v ^192 >e.trf
    run 0 change
    has err 'by its rounds the event is round-robin'
    same "$(boards 2)" '8-5 6-4 7-3 1-2'
    run 0 change --system round-robin
    empty err
    has e.trf '192 BERGER_ROUNDROBIN'
}

test_an_event_that_began_as_a_swiss_goes_on_as_one() {
    local type
    for type in 'All play all' 'Swiss, then a knockout'; do
        begin 8 --force
        sed -i "s/^192 .*/092 $type/" e.trf
        run 0 next_round
        has err 'by its rounds the event is dutch'
        same "$(boards)" '4-1 2-3 5-8 7-6'
    done
}

test_a_type_with_two_systems_is_not_paired() {
    typed '092 Swiss, then a knockout'
    refused 2 'names two systems; --system'
    change --system dutch
    same "$(boards)" '1-5 6-2 3-7 8-4'
}

test_an_unknown_code_is_named() {
    typed '192 FOO_BAR'
    run 0 change
    has err "'FOO_BAR' is not known, and the system is taken to be dutch"
    run 0 arbiter standings e.trf
    has err "'FOO_BAR' is not known"
    run 0 arbiter pairing players.csv --rounds 5 --info code=FOO_BAR
    has err "'FOO_BAR' is not known"
    typed '192 FOO_BAR'
    run 0 arbiter pairing --dutch e.trf -p
    has err "'FOO_BAR', and the system used is dutch"
}

test_another_swiss_is_not_taken_for_the_dutch() {
    local code
    for code in FIDE_DUBOV FIDE_BURSTEIN_BAKU; do
        typed "192 $code"
        refused 2 "system is $code" --baku
        refused 2 "system is $code" --baku --no-pair
    done
    begin 8
    sed -i 's/^192 .*/192 FIDE_DUBOV/' e.trf
    run 0 arbiter pairing e.trf --explain Anna
    has out 'FIDE_DUBOV, whose rules are not known'
    lacks out Bracket
}

test_a_new_type_does_not_change_the_system() {
    typed '092 Swiss'
    change
    next_round --info 'type=Round robin'
    has e.trf '192 FIDE_DUTCH'
}

test_an_early_game_leaves_the_present_round() {
    cp "$faults/early-game.trf" e.trf
    chmod u+w e.trf
    change "$faults/early-game.csv" --no-pair
    same "$(boards)" '1-4 2-3'
    change --result 1=0-1 --no-pair
    has e.trf 'round 1, board 1: result 0-1'
    change --result 2=1-0
    same "$(boards)" '4-3 1-2'
    change --unpair
    same "$(boards)" '1-4 2-3'
    change --withdraw Brisk
    same "$(boards)" '4-3 1-2'
    grep -q '^001    1 .* 2 w +     3 b 0$' e.trf
    change
    same "$(boards)" '2-4 3-1'
    lacks e.trf '### arbiter format'
    refused 1 'the pairing is finished'
}

test_whole_rounds_of_a_round_robin_move_it_on() {
    printf 'white,black,result\n1,4,1-0\n2,3,1-0\n4,3,1-0\n1,2,1-0\n' >games.csv
    arbiter pairing "$faults/early-game.trf" games.csv --no-pair -o e.trf
    same "$(boards)" '4-3 1-2'
    lacks e.trf '### arbiter format'
}

test_round_never_says_where_a_change_goes() {
    local words='--round 1 only shows that round'
    begin 8
    next_round
    refused 2 "$words" --round 1 --pair Emil:Anna
    refused 2 "$words" --round 1 --result 1=0-1
    refused 2 "$words" --round 1 --adjourned 1
    refused 2 "$words" --round 1 --unpair
    refused 2 "$words" --round 1 --withdraw Anna
    refused 2 "$words" --round 1 --bye Anna
    change --round 2 --result 1=0-1
    has e.trf 'round 2, board 1: result 0-1'
}

test_a_round_keeps_the_scores_that_it_was_paired_by() {
    begin 8
    change --adjourned 2 --result 1=1-0 --result 3=1-0 --result 4=0-1
    scores 2 >published
    cp e.trf paired.trf
    change --result 1.1=0-1 --result 1.2=1-0 --no-pair
    scores 2 | holds published
    has e.trf '### arbiter format 2'

    printf 'name,rating\nLate,2450\n' >late.csv
    change --add late.csv --no-pair
    scores 2 | cut -f2,4 >after
    cut -f2,4 published | holds after

    change --unpair
    lacks e.trf '### arbiter format'

    cp paired.trf e.trf
    printf 'round,white,black,result\n1,Farah,Boris,1-0\n' >games.csv
    change games.csv --no-pair
    scores 2 | holds published
}

test_points_out_of_order_are_refused_by_every_tool() {
    local tool words='none may be more than the one before'
    begin 4
    refused 2 "$words" --points 0,1,3
    printf 'points = 1, 2, 0\n' >odd.rules
    for tool in pairing standings adjudicate; do
        run 2 arbiter "$tool" e.trf --set points=0,1,3
        has err "$words"
        run 2 arbiter "$tool" e.trf --rules odd.rules
        has err "$words"
    done
    run 2 arbiter standings e.trf --points 0,1,3
    has err "$words"
    run 2 arbiter standings e.trf --teams --match-points 0,1,2
    has err "$words"
    run 0 arbiter standings e.trf --points 1,0,-1

    printf '%s\n' '162  W 0.0    D 1.0    L 3.0' '### arbiter rules fide points=0,1,3' >>e.trf
    run 0 arbiter pairing e.trf --round 1
    has err 'a worse result is worth more'
}

test_an_end_before_the_start_is_refused() {
    begin 4 --info start=2026-03-10
    refused 2 'before its start' --info end=2026-03-01 --no-pair
    refused 2 'before its start' --info 'dates=2026-03-05 to 2026-03-01' --no-pair
    change --info end=2026-03-10 --no-pair
}

test_rescoring_is_warned_of_and_logged() {
    run 0 arbiter pairing "$faults/mid-event.trf" --points 3,1,0 --no-pair --to trf
    has err 'its points change from 1,0.5,0 to 3,1,0'
    has out '### arbiter log before round 2: points 3,1,0 in place of 1,0.5,0'
    run 0 arbiter pairing "$faults/mid-event.trf" --game english --no-pair --to trf
    has err 'its game changes from chess to english'
    has out 'log before round 2: game english in place of chess'
    has out 'log before round 2: points 2,1,0'
    run 0 arbiter pairing "$faults/mid-event.trf" --set points=2,1,0 --no-pair --to trf
    has out 'log before round 2: points 2,1,0'
    run 0 arbiter standings "$faults/mid-event.trf" --points 3,1,0 --to trf
    has err 'scored anew'
    has out 'log before round 2: points 3,1,0'
    run 0 arbiter standings "$faults/mid-event.trf" --points 3,1,0
    empty err

    run 0 arbiter pairing "$faults/mid-event.trf" --points 1,0.5,0 --game chess --rules fide --no-pair
    empty err
    begin 4
    run 0 change --points 3,1,0 --no-pair
    empty err
}
