# shellcheck shell=bash
# Title norms, from whole events.

# shellcheck source=tests/cli/standings.sh
. "$ROOT/tests/cli/standings.sh"
faults=$ROOT/tests/data/faults

# norm_of PLAYER ARGUMENT...
norm_of() {
    local player=$1
    shift
    table --fields name,norm "$@"
    sed -n "s/^$player|//p" cells
}

test_fid_is_no_federation() {
    same "$(norm_of Seeker "$faults/norm-fid.trf")" ''
    run 0 arbiter standings "$faults/norm-fid.trf" --norms --explain Seeker
    has out "federations other than the player's: 1, at least 2: not met"
    has out "opponents of the player's federation: 5, at most 5: met"
    has out 'that P9, listed as FID, is not Russian or Belarusian'
    has out 'the rate of play'
}

test_a_table_says_when_no_norm_was_made() {
    run 0 arbiter standings "$faults/norm-fid.trf" --norms
    has out 'Nobody has made a title norm'
    run 0 arbiter standings "$faults/norm-fid.trf"
    lacks out 'title norm'
    run 0 arbiter standings "$faults/norm-8-plus-forfeit.trf" --norms
    lacks out Nobody
}

test_a_game_against_non_does_not_count() {
    same "$(norm_of Seeker "$faults/norm-non.trf")" ''
    same "$(norm_of Seeker "$faults/norm-non.trf" --waive-federations)" ''
    run 0 arbiter standings "$faults/norm-non.trf" --norms --explain Seeker
    has out 'games: 8, at least 9: not met'
    has out 'round 9 against P10: the opponent is of no FIDE federation (NON)'
}

test_eight_games_and_a_forfeit_in_nine_rounds() {
    same "$(norm_of Seeker "$faults/norm-8-plus-forfeit.trf")" 'GM IM'
    run 0 arbiter standings "$faults/norm-8-plus-forfeit.trf" --norms --explain Seeker
    has out 'GM norm: made (8 games, opponents 2550, performance 2743)'
    has out 'points against these opponents: 6, at least 5: met'
    has out 'counts as 10 of the 27 games'
    sed 's/^142 9/142 11/' "$faults/norm-8-plus-forfeit.trf" >longer.trf
    same "$(norm_of Seeker longer.trf)" ''
}

test_a_pairing_bye_counts_in_a_last_round_without_games() {
    sed -E '/Seeker/s/ {5}2 w \+(.*)/\1  0000 - U/; /^001 +([2-9]|10) /s/^(.{89}).{10}(.*)/\1\2  0000 - Z/' \
        "$faults/norm-8-plus-forfeit.trf" >bye.trf
    table bye.trf --fields name,points,norm
    has cells 'Seeker|7|GM IM'
}

test_the_first_nine_rounds_are_no_event_of_nine() {
    arbiter convert "$faults/norm-8-plus-forfeit.trf" --to records >games.pgn
    same "$(norm_of Seeker games.pgn --system swiss)" 'GM? IM?'
    game 10 Seeker P11 0-1 'Event "norm-8-plus-forfeit"' >>games.pgn
    same "$(norm_of Seeker games.pgn --system swiss --round 9)" ''
}

test_championships_are_named_by_an_option() {
    same "$(norm_of Seeker "$faults/norm-fid.trf" --championship national)" 'GM IM'
    same "$(norm_of Seeker "$faults/norm-fid.trf" --championship national --host FRA)" ''
    same "$(norm_of Seeker "$faults/norm-fid.trf" --championship zonal --host FRA)" 'GM IM'
    run 2 arbiter standings "$faults/norm-fid.trf" --host Germany
}

# at_rate CONTROL: the norms of an event that makes them at a slow enough rate.
at_rate() {
    { echo "122 $1" && cat "$faults/norm-8-plus-forfeit.trf"; } >rate.trf
    norm_of Seeker rate.trf
}

test_a_norm_needs_two_hours_for_sixty_moves() {
    local control
    for control in '90 min + 30 sec increment' 90+30 5400+30 '40/2, 20/1' 'as last year' \
        '90 min/40 moves + 30 min + 30 sec/move' "100'x40+15'+30\"" '2h'; do
        same "$control: $(at_rate "$control")" "$control: GM IM"
    done
    for control in '60 min + 30 sec' '15 minutes plus 10 sec per move'; do
        same "$control: $(at_rate "$control")" "$control: "
    done
    run 0 arbiter standings rate.trf --norms --explain Seeker
    has out 'minutes a player for 60 moves: 25, at least 120: not met'
}

test_norms_are_for_chess() {
    same "$(norm_of Seeker "$faults/norm-8-plus-forfeit.trf" --game russian)" ''
}

# open FOREIGNERS: a German meets nine compatriots, while foreign masters draw among themselves.
open() {
    local round board half=$(($1 / 2)) federations=(NOR IND ESP)
    for round in 1 2 3 4 5 6 7 8 9; do
        game $round Ann "Host $round" 1-0 'WhiteFed "GER"' 'BlackFed "GER"' 'BlackElo "2500"' 'BlackTitle "GM"'
        for ((board = 0; board < half; board++)); do
            game $round "Guest $board" "Master $(((board + round) % half))" 1/2-1/2 \
                "WhiteFed \"${federations[board % 3]}\"" 'WhiteElo "2200"' \
                'BlackFed "NOR"' 'BlackElo "2400"' 'BlackTitle "IM"'
        done
    done
}

test_a_large_swiss_is_exempt() {
    open 20 >open.pgn
    same "$(norm_of Ann open.pgn --host GER)" 'GM IM'
    run 0 arbiter standings open.pgn --host GER --explain Ann
    has out 'exemption: a large international Swiss'
    has out 'rated players from outside GER who miss at most one round: 20, at least 20: met'
    same "$(norm_of Ann open.pgn)" ''
    same "$(norm_of Ann open.pgn --host NOR)" ''
    sed 's/"ESP"/"FID"/' open.pgn >flagless.pgn
    same "$(norm_of Ann flagless.pgn --host GER)" ''
    open 18 >smaller.pgn
    same "$(norm_of Ann smaller.pgn --host GER)" ''
}

test_the_certificate_of_a_large_swiss_has_its_three_counts() {
    open 20 >open.pgn
    run 0 arbiter standings open.pgn --host GER --paper norms --player Ann
    has out 'outside the host federation</dt><dd>20<'
    has out 'Their federations</dt><dd>3<'
    has out 'WGMs and WIMs</dt><dd>10<'
    has out 'Of the host federation</dt><dd>9<'
}

test_a_round_robin_leaves_out_the_unrated_who_score_nothing() {
    local round federations=(NOR IND ESP)
    for round in 1 2 3 4 5 6 7 8; do
        game $round Ann "Master $round" 1-0 'WhiteFed "GER"' 'WhiteElo "2400"' 'BlackElo "2500"' \
            'BlackTitle "GM"' "BlackFed \"${federations[round % 3]}\""
    done >games.pgn
    game 9 Ann Novice 1-0 'BlackFed "GER"' >>games.pgn
    same "$(norm_of Ann games.pgn --system swiss)" 'GM IM'
    same "$(norm_of Ann games.pgn --system round-robin)" ''
    game 1 Novice 'Master 2' 1/2-1/2 >>games.pgn
    same "$(norm_of Ann games.pgn --system round-robin)" 'GM IM'
}
