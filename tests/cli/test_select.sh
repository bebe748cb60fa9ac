# shellcheck shell=bash
# `arbiter select` from the command line: its options, its output and its exit statuses.

write_games() {
    cat >games.pgn <<'END'
[White "Ørsted, Åsa"] [Black "Иванов, Пётр"] [Result "1-0"] [ECO "B20"]
1.e4   c5 {kept as it is} 1-0

[White "Ivanov (RUS)"] [Black "Ørsted, Åsa"] [Result "½-½"]
1. Nf3 c5 2. e4 d6 ½-½

[White "Quist"] [Black "Dovan"] [Result "+/-"]
+/-

[White "Dovan"] [Black "Quist"] [Result "0-2"] [GameType "25"]
1. c3-d4 f6-e5 0-2

END
}

# picks EXPECTED OPTION...: the numbers of the games of games.pgn that are selected.
picks() {
    local expected=$1
    shift
    run 0 arbiter select games.pgn --lenient --fields game "$@"
    same "$(rows out | xargs)" "$expected"
}

test_games_pass_byte_for_byte() {
    write_games
    run 0 arbiter select games.pgn
    holds out <games.pgn
    run 0 arbiter select games.pgn --tag ECO=B
    head -n 3 games.pgn | holds out
    run 0 arbiter select games.pgn --player Nobody -o none.pgn
    empty none.pgn
    [ -f none.pgn ] || fail 'no file was written'
}

test_tags_and_players() {
    write_games
    picks '1' --tag 'White=^Ørsted'
    picks '1 2' --player Ørsted
    picks '2' --player Ørsted --player Ivanov
    picks '4' --tag white=Dovan --tag 'Result=0-2'
    picks '2 3 4' --tag 'ECO=^$'
    picks '3 4' -v --player Ørsted
    picks '2' -F --player '(RUS)'
}

test_patterns_know_unicode() {
    write_games
    picks '1' --tag 'Black=^\w+, \w{4}$'
    picks '' --player иванов
    picks '1' --player иванов -i
    picks '1' --player '(?i)ИВАНОВ'
    picks '1 2' --player $'A\u030asa'
    printf '[White "Mu\xcc\x88ller"] *\n' >games.pgn
    picks '1' --player 'Müller'
    printf '[White "M\xfcller"] *\n' >games.pgn
    picks '1' --player '^M.ller$'
}

test_results_kinds_and_lengths() {
    write_games
    picks '1 3' --result 1-0
    picks '3' --result +/-
    picks '2 4' --result 1/2-1/2 --result 0-1
    picks '4' --kind russian
    picks '1 4' --min-plies 1 --max-plies 2
    picks '3' --max-plies 0
    echo '1. Ke2 *' >>games.pgn
    picks '5' -v --sound
}

test_a_position_is_found_by_the_fields_that_are_given() {
    local board=rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R
    write_games
    picks '2' --position "$board"
    picks '2' --position "$board b KQkq e3 7 70"
    picks '' --position "$board w"
    picks '' --position "$board b kq"
    picks '1' --position 'rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq c6 0 2'
    picks '1 2 3' --position rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR
    picks '4' --position 'B:W18,21,23-32:B1-12'
    picks '' --position 'W:W18,21,23-32:B1-12'
}

test_bad_conditions_are_refused() {
    write_games
    run 2 arbiter select games.pgn --player 'a(b'
    has err 'missing closing parenthesis [bad-pattern]'
    run 2 arbiter select games.pgn --tag White
    has err 'expected NAME=PATTERN'
    run 2 arbiter select games.pgn --result 3-0
    run 2 arbiter select games.pgn --kind go
    run 2 arbiter select games.pgn --position 8/8
    has err 'fewer than 8 ranks'
}

test_the_match_limit_stops_the_run() {
    for _ in {1..50}; do printf '[White "%s!"] *\n' "$(printf 'a%.0s' {1..60})"; done >games.pgn
    echo before >kept.pgn
    run 2 arbiter select games.pgn --player '^(a|aa)+$' -o kept.pgn
    has err 'games.pgn:1:1: error: game 1'
    has err 'match limit'
    same "$(wc -l <err)" 1
    same "$(cat kept.pgn)" before
}

# game TAGS [MOVES]: TAGS take the place of those of a usual game.
game() {
    local tag
    for tag in 'Event "Cup"' 'Date "2026.03.14"' 'Round "1"' 'White "Orlen, Mira"' 'Black "Tavish, Bram"'; do
        [[ $1 == *"[${tag%% *} "* ]] || echo "[$tag]"
    done
    echo "$1"
    echo "${2:-1. e4 e5 2. Nf3 1/2-1/2}"
}

test_unique_sees_through_spelling() {
    {
        game ''
        game '' '1.e2e4 {so} e7-e5 (1...c5) 2.Sf3!? ½–½'
        game '[White "Mira ORLÉN"] [Black "Tavish,B"] [Date "14.03.2026"] [Round "1.4"]'
        game '[Event "The Harbour Cup"]'
        game '[FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"]'
        echo '1. e4 e5 2. Nf3 *'
        game '[GameType "25"]' '1. c3-d4 f6-e5 2. d4:f6 1-0'
        game '[GameType "25"]' '1. 22-18 11-15 2. 18x11 2-0'
    } >games.pgn
    picks '1 7' --unique
    picks '2 3 4 5 6 8' --unique -v
    picks '7' --unique -v --result 1/2-1/2 --result '*'
    run 0 arbiter select games.pgn --unique --to text
    same "$(tail -n 1 out)" '8 games: 2 selected, 6 duplicates dropped'
}

test_unique_keeps_every_different_game() {
    {
        echo '1. e4 e5 2. Nf3 1/2-1/2'
        game '[UTCTime "10:00:00"] [Site "https://example.org/1"]'
        game '[UTCTime "10:05:00"]'
        game '[UTCTime "10:00:00"] [Site "https://example.org/2"]'
        game '[White "Orlen, Max"]'
        game '[White "Tavish, Bram"] [Black "Orlen, Mira"]'
        game '[Round "2"]'
        game '[Date "2026.03.15"]'
        game '[Date "2027"]'
        game '[Date "2027"] [Event "Cup B"]'
        game '' '1. e4 e5 2. Nf3 1-0'
        game '' '1. Nf3 e5 2. e4 1/2-1/2'
        game '' '1. e4 e5 2. Nf3 Nc6 1/2-1/2'
        game '' '1. e4 e5 2. Nf3 Ke6 1/2-1/2'
        game '' '1. e4 e5 2. Nf3 Ke6 3. d4 1/2-1/2'
        game '[Variant "Atomic"]'
        game '[Variant "Horde"]'
        game '[GameType "25"]' '1. c3-d4 *'
        game '[GameType "26"]' '1. c3-d4 *'
        game '[Variant "Card chess"]' '{[%card 1]} e4 *'
        game '[Variant "Card chess"]' '{[%card scout]} e4 *'
        game '' '1-0'
        game '[Result "+/-"]' '+/-'
        game '[Round "?"]' '1-0'
        game '[Event "Blitz"]' '1-0'
    } >games.pgn
    picks "$(seq 25 | xargs)" --unique
    run 1 arbiter select --unique games.pgn games.pgn --fields game
    same "$(rows out | xargs)" "$(seq 25 | xargs)"
}

test_a_long_game_is_the_same_under_another_event_s_name() {
    local moves
    moves=$(printf 'Nf3 Nf6 Ng1 Ng8 %.0s' {1..10})
    {
        game '[Date "2026"]' "$moves *"
        game '[Event "Harbour"]' "$moves *"
        game '[Black "Quist, Ilse"]' "$moves *"
    } >games.pgn
    picks '1 3' --unique
}

test_copies_are_found_among_many_games_with_the_same_moves() {
    for i in {1..3000}; do echo "[White \"Player $i\"] [Black \"B\"] 1. e4 1-0"; done >games.pgn
    run 0 arbiter select --unique -j 3 games.pgn games.pgn
    holds out <games.pgn
}
