# shellcheck shell=bash
# play on a file: from a pipe, from a program, and at a terminal. Rooms are in test_room.sh.

KINDS="chess chess960 cardchess russian brazilian international english"
DAY=2026-09-12T

new() {
    arbiter play game --new --now "${DAY}12:00:00Z" -q "$@"
}

# say STATUS TIME COMMAND...: one call at that time of day, with the answers in ./out.
say() {
    printf '%s\n' "${@:3}" >commands
    run "$1" arbiter play game --to json --now "$DAY$2Z" <commands
}

# ruled ROW: the record is faultless, and adjudicate gives it this result|reason.
ruled() {
    run 0 arbiter validate --strict -q game
    run 0 arbiter adjudicate game --check --to tsv --fields result,reason
    empty err
    same "$(rows out)" "$1"
}

# Thousands of synced writes are slow on a busy disk, and a kill does not tell the difference.
move_into_memory() {
    local folder
    folder=$(mktemp -d -p /dev/shm 2>/dev/null) || return 0
    # shellcheck disable=SC2064 # this very folder
    trap "rm -rf $folder" EXIT
    cd "$folder" || exit
}

# The file has the moves that random_player made, and ends as its last answer says.
agrees_with_player() {
    ruled "$(tail -n 1 played | jq -r '"\(.result)|\(.reason)"')"
    run 0 arbiter replay game --to tsv --fields move
    same "$(rows out)" "$(sed '$d' played)"
}

test_random_games_of_every_kind() {
    local kind seed=0
    move_into_memory
    for kind in $KINDS $KINDS; do
        rm -f game
        random_player $((++seed)) 300 0 "exec arbiter play game --new --game $kind --seed $seed \
            --players Ada,Boris --control ${seed}h+${seed}s --to json" >played
        agrees_with_player
    done
}

test_kills_lose_no_confirmed_move() {
    local seed=0 kinds=(cardchess chess international)
    move_into_memory
    : >kills
    while [ "$(wc -l <kills)" -lt 300 ]; do
        rm -f game
        arbiter play game --new --game "${kinds[seed++ % 3]}" --seed $seed --control 9h -q
        random_player $seed 100 100 "exec arbiter play game --to json" >played 2>>kills ||
            fail "$(tail -n 2 kills)"
        agrees_with_player
    done
    has kills confirmed
}

test_a_full_disk_confirms_nothing_that_it_has_not_kept() {
    new --control 1h
    printf '%s\n' e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7 >commands
    (
        ulimit -f 1
        arbiter play game --to json --now "${DAY}12:00:01Z" <commands 2>&1 && echo status 0 || echo status $?
    ) | cat >all
    has all 'status 2'
    has all '[write-failed]'
    grep '^{' all >out
    local confirmed
    confirmed=$(jq -s 'map(select(.ok)) | length' out)
    same "$(tail -n 1 out | jq -r '"\(.ok) \(.plies)"')" "false $confirmed"
    same "$(wc -l <all)" $((confirmed + 3))
    same "$(find . -name '*game*')" ./game
    say 0 12:00:02 "$(sed -n "$((confirmed + 1))p" commands)"
    same "$(answers .plies)" $((confirmed + 1))
}

test_two_plays_on_one_file_lose_nothing() {
    new --control 1h
    local i
    for i in 1 2 3 4; do
        { yes 'time white +1s' | head -n 10 && echo e4; } |
            arbiter play game --to json --now "${DAY}12:00:00Z" >"answers$i" 2>/dev/null &
    done
    wait
    same "$(cat answers? | jq -s 'map(select(.ok and .command == "move")) | length')" 1
    say 0 12:00:00 board
    same "$(answers .plies,.white_left)" "1 3640"
}

test_new_never_replaces_a_file() {
    new
    say 0 12:00:00 e4
    cp game before
    run 2 arbiter play game --new --game russian
    has err 'would lose it'
    cmp game before
}

test_sides_are_drawn_and_a_seed_repeats_the_game() {
    local i
    move_into_memory
    for ((i = 0; i < 16; i++)); do
        arbiter play "seeded$i" --new --players 'Ivanova, Ada; Boris' --seed $i -q
        arbiter play "free$i" --new --game cardchess -q
    done
    same "$(grep -h '^\[White ' seeded* | sort -u | paste -sd ' ')" '[White "Boris"] [White "Ivanova, Ada"]'
    [ "$(grep -h WhiteHand free* | sort -u | wc -l)" -gt 1 ] || fail "every deal is the same"
    lacks free0 Seed
    for i in a b; do
        arbiter play $i --new --game cardchess --seed 7 --now "${DAY}12:00:00Z" -q
        random_player 1 40 0 "exec arbiter play $i --to json" >/dev/null
    done
    cmp a b
    same "$(stat -c %a a)" 600
}

test_a_refusal_says_why_and_changes_nothing() {
    new --game russian
    say 0 12:00:01 c3-d4 f6-e5
    cp game before
    say 1 12:00:02 a3-b4 resing 'card 1' 'resign nobody' 'time white 5m' claim decline 'board now' '' moves
    same "$(answers .ok | tr -d '|')" "$(printf 'false%.0s' 1 2 3 4 5 6 7 8)true"
    has out 'did you mean the command resign?'
    has err '<stdin>:1:1: error: '
    has err 'd4:f6'
    same "$(tail -n 1 out | jq -c .moves)" '["d4:f6"]'
    cmp game before
    run 0 arbiter play game --lenient --now "${DAY}12:00:02Z" <commands
}

test_two_minutes_a_move() {
    new --game russian
    say 0 12:02:00 c3-d4
    say 0 12:03:59 board
    same "$(answers .white_left,.black_left,.result)" "120 1 *"
    say 1 12:04:00.001 f6-e5
    same "$(answers .code,.result,.reason,.white_points,.black_points)" "game-over 1-0 timeout 500 0"
    has game '[FlagFall "black 2"]'
    ruled "1-0|timeout"
}

test_the_clock_tool_reads_the_same_clocks() {
    new --control 5m+2s
    say 0 12:00:10.5 e4
    say 0 12:00:30 e5 'time white +2m' 'time Black -30s'
    say 0 12:01:00 Nf3
    same "$(answers .white_left,.black_left)" "385.5 254.5"
    say 0 12:01:04.5 Nc6
    run 0 arbiter clock game --to tsv --fields white_left,black_left
    empty err
    same "$(rows out)" "385.5|252"
    say 1 12:00:00 Bb5
    has err 'too early'
    run 0 arbiter adjudicate game --now "${DAY}13:00:00Z" --to tsv --fields result,reason
    same "$(rows out)" "0-1|timeout"
}

test_the_time_of_a_swap_is_the_swappers() {
    printf '%s\n' '[Variant "Card chess"]' '[TimeControl "5m"]' '' '*' >game
    say 0 12:00:00 board
    say 0 12:01:00 'card swap'
    say 0 12:01:10 'card 1' e4
    say 0 12:01:15 'card 1' e5
    run 0 arbiter clock game --to tsv --fields white_left,black_left
    same "$(rows out)" "235|290"
    sed -i 's/press white 2026-09-12T12:01/press white 2026-09-12T12:06/; s/T12:01:1/T12:06:1/' game
    run 0 arbiter clock game --to tsv --fields flag,flag_ply
    same "$(rows out)" "white|1"
}

test_correspondence_with_leave() {
    new --rules chessandmail --control 5+1
    say 0 12:00:00 e4 'leave black 2026-09-13T12:00:00Z 2026-09-23T12:00:00Z'
    has game '[BlackLeave "2026-09-13T12:00:00Z/2026-09-23T12:00:00Z"]'
    DAY=2026-09-25T say 0 12:00:00 e5
    same "$(answers '.white_left / 86400,.black_left / 86400')" "5 3"
    DAY=2026-10-01T say 0 12:00:00 board
    ruled "0-1|timeout"
}

test_a_flag_falls_unprompted() {
    arbiter play game --new --control 1h -q
    mkfifo input
    arbiter play game --to json <input >answers &
    exec {input}>input
    printf 'time black -59m59s\ne4\n' >&"$input"
    await grep -q '"event":"flag"' answers
    has game '[Result "1-0"]'
    exec {input}>&-
    wait $!
    ruled "1-0|timeout"
}

test_a_flag_or_a_resignation_against_a_bare_king_draws() {
    new --fen '4k3/8/8/8/8/8/8/Q3K3 w - - 0 1' --control 1m
    cp game before
    say 0 12:05:00 board
    ruled "1/2-1/2|timeout-unwinnable"
    cp before game
    say 0 12:00:00 resign
    ruled "1/2-1/2|resignation-unwinnable"
}

test_a_record_from_elsewhere_is_taken_up_whole() {
    printf '%s\r\n' '[Event "Club"]' '[White "Ada"]' '' '1. e4 {best (by test)} e5 (1... c5) ; so far' >game
    cp game before
    say 0 12:00:00 '2. Nf3!' 'resign Ada'
    same "$(grep -vxFf game before)" ""
    run 0 arbiter adjudicate game --to tsv --fields plies,result
    same "$(rows out)" "3|0-1"
}

test_what_cannot_be_taken_up() {
    run 2 arbiter play game
    has err 'no such game'
    printf '[Event "?"]\n\n1. e4 e4 *\n' >game
    run 2 arbiter play game
    has err 'game:3:7: error: the game cannot be taken up'
    printf '[Event "1"]\n\n1. e4 *\n\n[Event "2"]\n\n1. d4 *\n' >game
    run 2 arbiter play game
    has err 'several games'
    run 2 arbiter play game.pgn.gz --new
    run 2 arbiter play other --new --players Ada
    run 2 arbiter play other --new --game russian --rules fide
    run 2 arbiter play other --new --fen nonsense
    run 2 arbiter play other --new --tag Result=1-0
    [ ! -e other ] || fail "a game was started"
}

test_terms_may_be_repeated_but_not_changed() {
    new --game russian --rules fmjd --control 10m --tag Round=3
    say 0 12:00:00 c3-d4
    cp game before
    run 0 arbiter play game --game russian --rules fmjd --control 10m --now "${DAY}12:00:00Z"
    run 2 arbiter play game --control 20m --now "${DAY}12:00:00Z"
    has err 'has begun under other'
    run 2 arbiter play game --game brazilian --now "${DAY}12:00:00Z"
    has err 'is Russian draughts, not Brazilian'
    cmp game before
    has game '[Round "3"]'
}

test_the_transcript_draws_the_board_and_keeps_hands_back() {
    printf '%s\n' '[White "Ada"]' "[Black \"B$(printf '\033')[2J\"]" '[Variant "Card chess"]' \
        '[WhiteHand "1 2 2 scout"]' '[BlackHand "3 3 swap swap"]' '' '*' >game
    printf 'card 1\ne4\n' | arbiter play game >out
    has out '[P]'
    has out 'Ada plays 1. e4'
    lacks out swap
    lacks out "$(printf '\033')"
    echo hand | arbiter play game >out
    has out 'Hand: 3 3 swap swap'
}

shows() {
    tmux -S socket capture-pane -p -S - >screen && grep -qF -- "$1" screen
}

# type_and_see LINE TEXT
type_and_see() {
    tmux -S socket send-keys "$1" Enter
    await shows "$2"
}

test_card_chess_at_one_terminal() {
    needs tmux
    printf '%s\n' '[White "Ada"]' '[Black "Boris"]' '[Variant "Card chess"]' '[TimeControl "1h"]' \
        '[WhiteHand "1 2 2 scout"]' '[BlackHand "3 3 freeze freeze"]' '' '*' >game
    trap 'tmux -S socket kill-server' EXIT
    tmux -S socket -f /dev/null new-session -d -x 80 -y 24 'arbiter play game; echo "status $?"; cat'
    await shows 'Pass the device to Ada'
    type_and_see moves 'press Enter by itself first'
    lacks screen scout
    type_and_see '' 'Your hand: 1 2 2 scout'
    type_and_see 'card scout' 'Your hand: 1 2 2'
    type_and_see e4 'The scout sees: 3 3 freeze freeze'
    type_and_see '' 'Pass the device to Boris'
    lacks screen freeze
    lacks screen '1 2 2'
    type_and_see '' 'Your hand: 3 3 freeze freeze'
    type_and_see 'time Boris -59m58s' 'Press Enter to leave'
    type_and_see '' 'status 0'
    has screen 'Points: Ada 1, Boris 0.'
    lacks screen freeze
}

test_commands_may_end_in_a_bare_return() {
    new
    printf 'e4\re5\r\nKe3\r' | run 1 arbiter play game --to json -j 1
    same "$(answers .ok,.plies)" 'true 1|true 2|false 2'
    has err '<stdin>:3:'
}

test_a_clock_under_which_no_flag_can_fall_gets_a_warning() {
    printf '%s\n' '[TimeControl "5m"]' '' '1. e4 {[%clk 0:07:00]} *' >game
    say 0 12:00:00 e5
    has err 'no flag is ruled'
    printf '%s\n' '[TimeControl "fast"]' '' '*' >game
    say 0 12:00:00 e4
    has err '[unknown-control]'
}

test_the_refusal_of_a_card_does_not_show_the_hand() {
    printf '%s\n' '[Variant "Card chess"]' '[WhiteHand "1 2 swap scout"]' \
        '[BlackHand "1 1 1 1"]' '' '*' >game
    echo 'card 3' | run 1 arbiter play game
    same "$(cat err)" '<stdin>:1:1: error: the card 3 is not in the hand [illegal-card]'
    lacks out scout
}

test_after_a_swap_the_grounds_name_the_player() {
    local deal='[Variant "Card chess"][WhiteHand "1 2 2 swap"][BlackHand "1 1 3 3"]'
    printf '[White "Ada"][Black "Bo"]%s\n\n*\n' "$deal" >named.pgn
    printf '%s\n\n*\n' "$deal" >unnamed.pgn
    printf 'card swap\nresign white\n' >commands
    run 0 arbiter play named.pgn <commands
    has out '0-1: Ada resigned.'
    run 0 arbiter adjudicate named.pgn --fields grounds --to tsv
    same "$(rows out)" "Ada resigned"
    run 0 arbiter play unnamed.pgn <commands
    has out '0-1: the player who began as White resigned.'
}

test_a_set_up_in_check_is_said() {
    run 0 arbiter play game.pgn --new --fen '4k3/8/8/8/8/8/4r3/4K3 w - - 0 1'
    has out 'White to move, in check.'
}
