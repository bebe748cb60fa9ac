# shellcheck shell=bash
# Rooms, with real clients. Every room listens on loopback, on a port that the system gives it.

# open_room ARGUMENT...: sets $room (its process), $address, $white and $black.
open_room() {
    rm -f log
    arbiter play game --listen 0 "$@" >log 2>log.err <"${console:-/dev/null}" &
    room=$!
    # shellcheck disable=SC2064 # this very process
    trap "kill -9 $room 2>/dev/null || true" EXIT
    await grep -q '^Black.*--seat .\{26\}' log
    address=$(sed -n 's/^White.*--join \([^ ]*\) .*/\1/p' log)
    white=$(sed -n 's/^White.*--seat //p' log)
    black=$(sed -n 's/^Black.*--seat //p' log)
}

close_room() {
    kill "$room"
    wait "$room" || fail "the room failed: $(cat log.err)"
}

# say STATUS CODE COMMAND...: one visit, with the answers in ./out.
say() {
    printf '%s\n' "${@:3}" >commands
    run "$1" arbiter play --join "$address" --seat "$2" --to json <commands
}

# dial: opens a bare connection to our room as $line.
dial() {
    exec {line}<>"/dev/tcp/127.0.0.1/${address##*:}"
}

# hear FD: the next line, in ./out.
hear() {
    local text
    read -r -t 120 -u "$1" text || fail "nothing was heard"
    printf '%s\n' "$text" >out
}

# hear_event FD NAME: passes over what comes before.
hear_event() {
    hear "$1"
    until [ "$(answers .event)" = "$2" ]; do hear "$1"; done
}

# The room hangs up, having said nothing.
hear_nothing() {
    same "$(timeout 120 cat <&"$1" 2>/dev/null || [ $? != 124 ] || echo still open)" ""
}

test_a_whole_game_with_a_visit_for_each_move() {
    open_room --new --game chess --players Ada,Boris
    same "${address%:*}" 127.0.0.1
    say 0 "$white" f3
    say 0 "$black" e5
    say 0 "$white" g4
    say 0 "$black" Qh4
    same "$(answers .ok,.result,.reason,.seat)" "true 0-1 checkmate black"
    say 1 "$white" a3
    same "$(answers .code,.result)" "game-over 0-1"
    close_room
    has log 'plays 2... Qh4#'
    run 0 arbiter validate --strict -q game
}

test_random_games_between_two_clients() {
    for kind in cardchess russian; do
        rm -f game
        open_room --new --game $kind --seed 3 --control 9h
        random_player 3 100 0 "exec arbiter play --join $address --seat $white --to json" \
            "ARBITER_SEAT=$black exec arbiter play --join $address --to json" >played
        close_room
        run 0 arbiter validate --strict -q game
        run 0 arbiter adjudicate game --to tsv --fields result,reason,plies
        same "$(rows out)" "$(tail -n 1 played | jq -r '"\(.result)|\(.reason)|\(.plies)"')"
    done
}

test_a_seat_acts_only_for_itself() {
    open_room --new --game chess --control 1h --white Ada --black Boris
    cp game before
    say 1 "$black" e4 e5 claim 'resign white' 'resign Ada' 'draw white' 'time black +1h' \
        'leave black 2030-01-01 2030-02-01'
    same "$(answers .code)" "out-of-turn|out-of-turn|out-of-turn$(printf '|not-allowed%.0s' 1 2 3 4 5)"
    cmp game before
    say 1 "$white" e4 e5
    same "$(answers .ok)" "true|false"
    say 1 "$black" e5 draw draw decline
    same "$(answers .ok,.result)" "true *|true *|false *|false *"
    say 0 "$black" resign
    same "$(answers .result,.reason)" "1-0 resignation"
    close_room
}

test_a_seat_sees_only_its_own_hand() {
    printf '%s\n' '[Variant "Card chess"]' '[WhiteHand "1 2 2 scout"]' '[Rules "cardchess"]' \
        '[BlackHand "freeze freeze swap swap"]' '[Seed "987654321"]' '' '*' >game
    open_room
    same "$(stat -c %a game game.seats | paste -sd ' ')" "600 600"
    dial
    echo "seat $black" >&"$line"
    hear_event "$line" start
    same "$(answers .hand)" '["swap","swap","freeze","freeze"]'
    say 1 "$black" hand moves board 'card 3'
    lacks out scout
    lacks out '"2"'
    lacks out 'card 2'
    say 1 "$white" hand moves 'card 3' 'card scout'
    lacks out freeze
    lacks out '"swap"'
    lacks out 987654321
    say 0 "$white" e4
    same "$(answers .scouted)" '["swap","swap","freeze","freeze"]'
    say 0 "$black" board 'card swap' board
    same "$(answers .scouted)" "null|null|null"
    say 0 "$white" board
    same "$(answers .scouted)" null
    lacks log freeze
    # The arbiter spoils the file, and the words for the fault would list a hand.
    cp game sound
    sed -i 's/card swap/card 3/' game
    await grep -q 'which holds' log.err
    say 2 "$white" board
    lacks out freeze
    mv sound game
    say 0 "$white" board
    close_room
}

test_a_wrong_code_gets_nothing() {
    open_room --new --game chess
    cp game before
    local lines=() text
    for text in "seat ${white%?}" "seat ${white}0" seat e4 "$white" "$(printf '%9999s' x)"; do
        dial
        # A second try on one connection is not looked at.
        printf '%s\nseat %s\ne4\n' "$text" "$white" >&"$line"
        lines+=("$line")
    done
    say 2 00000000000000000000000000 e4
    empty out
    has err 'check the code'
    for line in "${lines[@]}"; do hear_nothing "$line"; done
    cmp game before
    say 0 "${white^^}" e4
    close_room
}

test_codes_owe_nothing_to_the_seed_and_die_with_their_game() {
    open_room --new --game chess --seed 1
    local first=$white
    [ "$white" != "$black" ] || fail "one code for two seats"
    lacks game "$white"
    close_room
    rm game
    open_room --new --game chess --seed 1
    [ "$white" != "$first" ] || fail "the code is the same again"
    first=$white
    close_room
    sed -i 's/^\[Round .*/[Round "2"]/' game
    open_room
    [ "$white" != "$first" ] || fail "the code opens another game"
    first=$white
    close_room
    chmod 644 game.seats
    open_room
    [ "$white" != "$first" ] || fail "a code that all could read still holds"
    close_room
}

test_a_seat_outlasts_a_dropped_connection_and_a_killed_room() {
    open_room --new --game russian --control 9h
    local codes="$white $black"
    dial
    # Half a command is none.
    printf 'seat %s\nc3-d4\nresign' "$white" >&"$line"
    hear_event "$line" null
    exec {line}>&-
    await grep -q 'has left' log
    say 0 "$black" f6-e5
    kill -9 "$room"
    wait "$room" || true
    open_room
    same "$white $black" "$codes"
    say 0 "$white" d4:f6
    same "$(answers .plies,.result)" "3 *"
    close_room
}

test_a_client_says_when_it_has_lost_its_room_or_its_seat() {
    open_room --new --game chess
    local first second status=0
    arbiter play --join "$address" --seat "$white" --follow >first 2>first.err &
    first=$!
    await grep -q 'to move' first
    [ ! -r /proc/$first/cmdline ] || lacks /proc/$first/cmdline "$white"
    arbiter play --join "$address" --seat "$white" --follow >second 2>second.err &
    second=$!
    wait $first || status=$?
    same $status 2
    has first.err 'from somewhere else'
    await grep -q 'to move' second
    close_room
    wait $second || status=$((status + $?))
    same $status 4
    has second.err 'join again'
}

test_a_flag_falls_in_a_silent_room() {
    mkfifo console
    exec {arbiter}<>console
    console=console open_room --new --game chess --control 1h
    arbiter play --join "$address" --seat "$black" --follow --to json >followed &
    local follower=$!
    await grep -q 'has joined' log
    echo 'time black -59m59s' >&"$arbiter"
    await grep -q 'loses 59m59s' log
    say 0 "$white" e4
    wait $follower
    cp followed out
    same "$(answers 'select(.event == "played" or .event == "flag") | .command,.result' | tr -s '|')" \
        "|time *|move *|null 1-0"
    has game '[FlagFall "black 2"]'
    echo quit >&"$arbiter"
    wait "$room"
}

test_a_room_sees_what_the_arbiter_does_to_the_file() {
    open_room --new --game chess --control 1h
    dial
    echo "seat $black" >&"$line"
    hear_event "$line" start
    echo 'time black +2m' | arbiter play game -q
    hear_event "$line" update
    same "$(answers .black_left)" 3720
    close_room
}

test_silent_and_flooding_clients_stall_nobody() {
    open_room --new --game chess --control 1h
    local i flood
    for ((i = 0; i < 50; i++)); do dial; done
    dial
    # It never reads its answers.
    { echo "seat $black" && exec yes moves; } 1>&"$line" 2>/dev/null &
    flood=$!
    await grep -q 'has joined' log
    say 1 "$white" "$(printf '%100000s' e4)" e4
    same "$(answers .code,.plies)" "limit 0|null 1"
    echo 'time black -59m59s' | arbiter play game -q
    await grep -q FlagFall game
    close_room
    wait $flood || true
}

test_a_room_that_cannot_open_starts_no_game() {
    open_room --new --game chess
    run 2 arbiter play other --new --game chess --listen "$address"
    has err 'cannot listen on'
    run 2 arbiter play other --new --game chess --listen 70000
    has err 'PORT or HOST:PORT'
    [ ! -e other ] || fail "a game was started"
    run 2 arbiter play --join "$address"
    has err 'needs the invitation code'
    close_room
}

# take_up_stored FILE: opens a room on a game of the first release, whose seats keep their codes.
take_up_stored() {
    local stored=$ROOT/tests/data/format-1/games/$1
    cp "$stored" game
    install -m 600 "$stored.seats" game.seats
    open_room --now 2026-03-01T10:01:00Z
    same "white $white black $black" "$(sed 1d "$stored.seats" | paste -sd ' ')"
}

test_chess_of_the_first_release_goes_on() {
    take_up_stored chess.pgn
    say 0 "$black" board Nc6
    same "$(answers .plies,.white_left,.black_left,.offer)" "3 395.5 274.5 white|4 395.5 276.5 null"
    close_room
    has game '[BlackLeave "2026-03-05/2026-03-06"]'
    run 0 arbiter validate --strict -q game
}

test_russian_draughts_of_the_first_release_goes_on() {
    take_up_stored russian.pdn
    say 1 "$white" a3-b4 d4:f6
    same "$(answers .ok,.white,.plies,.white_left)" "false Анна 2 105|true Анна 3 120"
    close_room
    run 0 arbiter validate --strict -q game
}

test_card_chess_of_the_first_release_goes_on() {
    take_up_stored cardchess.pgn
    say 0 "$white" d5
    same "$(answers .swapped,.plies,.white_left,.black_left)" "true 4 555 585"
    same "$(answers .hand)" '["1","swap","scout"]'
    close_room
    run 0 arbiter validate --strict -q game
}

test_the_clock_starts_when_both_are_seated() {
    open_room --new --game russian --players A,B
    for now in 2090-01-01T00:00Z 2090-01-02T00:00Z; do
        run 0 arbiter play game --now $now --to json
        same "$(answers .result,.white_left)" "* 120"
    done
    dial
    echo "seat $black" >&"$line"
    hear_event "$line" start
    has out 'The clock starts when both players are seated.'
    lacks game timestamp
    say 0 "$white" board
    lacks out 'The clock starts'
    close_room
    run 0 arbiter play game --now 2090-01-01T00:00Z --to json
    same "$(answers .result,.reason)" "0-1 timeout"
}

test_a_move_before_the_other_is_seated_costs_no_time() {
    open_room --new --control 9h
    say 0 "$white" e4
    same "$(answers .white_left,.black_left)" "32400 32400"
    lacks game '[%'
    say 0 "$black" board
    close_room
    run 0 arbiter adjudicate game --now 2090-01-01T00:00Z --to tsv --fields result,reason
    same "$(rows out)" "1-0|timeout"
}

test_a_move_that_the_arbiter_enters_starts_the_clock() {
    open_room --new --control 1m
    close_room
    echo e4 | run 0 arbiter play game --now 2090-01-01T00:00Z -q
    echo e5 | run 0 arbiter play game --now 2090-01-01T00:00:10Z --to json
    same "$(answers .white_left,.black_left)" "60 50"
}

test_a_seat_is_taken_behind_a_crowd_of_wrong_codes() {
    open_room --new
    for _ in {1..300}; do
        dial
        echo 'seat 00000000000000000000000000' >&"$line"
    done
    say 0 "$white" e4
    close_room
}
