# shellcheck shell=bash
# The command lines of JaVaFo and bbpPairings.

# player NUMBER POINTS [ROUNDS]
player() {
    printf '001 %4d      %-33s %4d%28s%4s     %s\n' "$1" "Player $1" $((2500 - $1)) '' "$2" "${3:-}"
}

# Five players after round 1, whose first board has the wrong colours.
event() {
    printf '012 Sample\nXXR 3\nXXC white1\n'
    player 1 1.0 '     3 b 1'
    player 2 0.5 '     4 b ='
    player 3 0.0 '     1 w 0'
    player 4 0.5 '     2 w ='
    player 5 1.0 '  0000 - U'
}

fresh() {
    local number
    printf '012 Fresh\n142 3\n'
    for number in 1 2 3 4; do player $number 0.0; done
}

links() {
    ln -s "$BIN/arbiter" javafo
    ln -s "$BIN/arbiter" bbpPairings.exe
}

# 2 and 4 have met and the bye is for 3, so the two leaders must both float.
test_pairs_to_standard_output() {
    event >event.trf
    run 0 arbiter pairing --dutch event.trf -p
    holds out <<<$'3\n1 4\n2 5\n3 0'
    empty err
}

test_each_program_puts_its_output_where_it_does() {
    links
    mkdir folder
    event >folder/event.trf
    ./bbpPairings.exe --dutch folder/event.trf -p bbp.txt -l
    ./javafo folder/event.trf -p javafo.txt
    cmp folder/bbp.txt javafo.txt
    grep -q '^ *5  *1  *-  *barred  *down' folder/event.list
    run 3 ./javafo folder/event.trf -p folder/event.trf
    event | holds folder/event.trf
}

test_check_lists_the_boards_that_differ() {
    event >event.trf
    run 0 arbiter pairing --dutch event.trf -c
    holds out <<'END'
event: Round #1
  Checker pairings        Tournament pairings
      1 -   3                  3 -   1

END
    run 3 arbiter pairing event.trf -c 2
}

test_only_javafo_draws_an_initial_colour() {
    links
    fresh >event.trf
    run 3 ./bbpPairings.exe --dutch event.trf -p
    has err 'initial colour'
    run 0 ./javafo event.trf -p
    grep -qx '1 3\|3 1' out
    echo '152 W' >>event.trf
    run 0 ./javafo event.trf -b -p
    holds out <<<$'2\n1 2\n3 4'
}

test_exit_statuses() {
    links
    run 0 ./bbpPairings.exe -r
    has out 'Dutch'
    run 5 ./bbpPairings.exe --dutch absent.trf -p
    event >event.trf
    run 5 ./bbpPairings.exe --dutch event.trf -p no/such/folder
    run 3 ./bbpPairings.exe --burstein event.trf -p
    run 3 ./bbpPairings.exe --dutch event.trf
    event | sed 's/ 0\.5 / 2.0 /' >points.trf
    run 3 ./bbpPairings.exe --dutch points.trf -p
    event | sed '/^XXR/d' >endless.trf
    run 3 ./bbpPairings.exe --dutch endless.trf -p
    echo 'XXP 1 2 3 4 5' >>event.trf
    run 1 ./bbpPairings.exe --dutch event.trf -p pairs.txt
    [ ! -e pairs.txt ]
}

test_generated_event_follows_its_settings_and_seed() {
    printf '# a comment\r\nPlayersNumber=21\r\nRoundsNumber = 6\r\nPointsForWin=3\r\nPointsForDraw=1\r\n' >settings
    arbiter pairing --dutch -g settings -o one.trf -s 18446744073709551615
    arbiter pairing --dutch -g settings -o two.trf -s 18446744073709551615
    cmp one.trf two.trf
    has one.trf 'seed 18446744073709551615'
    has one.trf '162  W 3.0    D 1.0'
    run 0 arbiter pairing --check one.trf
    holds out <<<'6 rounds of 1 event checked: no differences'
    arbiter pairing one.trf -g 7 -o like.trf
    same "$(grep -c '^001' like.trf)" 21
    echo 'Players=3' >>settings
    run 3 arbiter pairing --dutch -g settings -o one.trf
    has err "settings:6:1: error: the generator has no setting 'Players'"
}
