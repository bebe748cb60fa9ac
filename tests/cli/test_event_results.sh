# shellcheck shell=bash
# The verbs result and results.

# shellcheck source=tests/cli/sections.sh
. "$ROOT/tests/cli/sections.sh"

test_a_result_is_echoed_and_a_correction_says_what_it_replaced() {
    nine
    verb result 1.2 1-0
    same "$(cat out)" 'round 1, board 2: F (6) – B (2): 1-0'
    verb result 2 ½-½
    same "$(cat out)" 'round 1, board 2: F (6) – B (2): 1/2-1/2, in place of 1-0'
    verb result 1.2==
    has out '1/2-1/2, as before'
    verb result 2 '*'
    has out 'no result, in place of 1/2-1/2'
    verb result 1.1=0-1 1.3=adjourned
    same "$(games 1 result)" '0-1  adjourned  '
}

test_every_result_of_the_checklist_is_taken() {
    local row
    nine
    for row in '½-0|5 w =|1 b 0' '0-½|5 w 0|1 b =' '0-0|5 w 0|1 b 0' '+/-|5 w +|1 b -' \
        '-/+|5 w -|1 b +' '-/-|5 w -|1 b -' '1-0 unrated|5 w W|1 b L' '1/2U|5 w D|1 b D' \
        'L-W|5 w L|1 b W' '1 - 0|5 w 1|1 b 0'; do
        IFS='|' read -r result white black <<<"$row"
        # shellcheck disable=SC2086 # a result may come as several words
        verb result 1.1 $result
        has e.trf "$white"
        has e.trf "$black"
    done
    has out '1-0, in place of 0-1 unrated'
    verb_refused "'1-½' is none of" result 1.1 1-½
    verb_refused 'is none of' result 1.1 +/- unrated
    verb_refused 'is none of' result 1.1 won
    verb_refused 'expected a board and its result' result 1.1
    verb_refused 'expected a board and its result' result 1.0 1-0
    verb_refused 'is the result of a match' result 1.1 2-1
    verb_refused 'is the bye of I (9)' result 5 1-0
    verb_refused 'round 2 is not paired' result 2.1 1-0
}

test_a_players_result_is_from_their_own_side() {
    nine
    verb result E won
    verb result B lost by forfeit
    verb result 3 drew
    verb result D won-by-forfeit
    same "$(games 1 result)" '0-1 +/- 1/2-1/2 -/+ '
    run 0 arbiter pairing e.trf --save
    verb result A won unrated round 1
    same "$(cat out)" 'round 1, board 1: A (1) – E (5): 1-0 unrated, in place of 0-1'
    verb result G double-forfeit 1
    has out 'C (3) – G (7): -/-'
    verb_refused 'either side' result E 1-0
    verb_refused 'is none of won' result E forfeit
    verb_refused 'I (9) has no game in round 1' result I won 1
    verb_refused 'round 3 is not paired' result A won 3
}

test_the_number_of_a_board_finds_its_section() {
    two_sections
    run 0 arbiter event open result 1.4 0-1
    same "$(cat out)" 'Minor: round 1, board 4: H (4) – F (2): 0-1'
    run 0 arbiter event open result C won
    run 2 arbiter event open result 1.5 1-0
    has err 'no section has a game at board 5 in round 1'
    sed -i '/arbiter board-numbers/d' open/*.trf
    run 2 arbiter event open result 1.1 1-0
    has err "could be that of Major or Minor; say which, as in 'Major:1.1'"
    run 0 arbiter event open result minor:1.1=1/2
    run 0 arbiter event open result 2 1-0 --section Major
    same "$(section Major) $(section Minor)" '1:A:C:0-1 2:D:B:1-0 1:E:G:1/2-1/2 2:H:F:0-1'
}

test_matches_take_games_lists_and_scores() {
    begin 'A B C D' --games 2 --rounds 3
    verb_refused 'has several games' result A won
    verb result 1.1/1 1-0 unrated
    same "$(cat out)" 'round 1, board 1, game 1: A (1) – C (3): 1-0 unrated'
    verb result A won
    same "$(cat out)" 'round 1, board 1, game 2: C (3) – A (1): 0-1'
    verb result 2 1-0,1/2
    holds out <<'END'
round 1, board 2, game 1: D (4) – B (2): 1-0
round 1, board 2, game 2: B (2) – D (4): 1/2-1/2
END
    verb result 2 '*'
    verb results <<<'0 ='
    same "$(games 1 result)" '1-0 0-1 0-1 1/2-1/2'
}

test_teams_take_boards_and_scores() {
    printf '%s\n' name,team {A,B,C},Oak {D,E,F},Elm >squads.csv
    run 0 arbiter pairing squads.csv --boards 3 --system round-robin --numbers list -o e.trf
    verb result 1.1 2.5-0.5
    same "$(cat out)" 'round 1, Oak – Elm: 2.5-0.5'
    verb result 1.1 1-2
    has out '1-2, in place of 2.5-0.5'
    verb result 1.1/1 0-1
    same "$(cat out)" 'round 1, match 1, board 1: A (1) – D (4): 0-1'
    verb_refused line-ups board A 9
}

test_keys_from_a_pipe_go_through_all_sections() {
    two_sections
    run 0 arbiter event open result 2 1/2
    printf '\xef\xbb\xbf1 b\r\n0\r\n s\tF' | run 0 arbiter event open results
    holds out <<'END'
Major: round 1, board 1: A (1) – C (3): 1-0
Major: round 1, board 1: A (1) – C (3): 0-1, in place of 1-0
Minor: round 1, board 4: H (4) – F (2): -/-
1 game still has no result
END
    run 0 arbiter event open results 1 --section Major </dev/null
    same "$(cat out)" 'every game has its result'
    run 0 arbiter event open results <<<'+q1'
    same "$(section Minor)" '3:E:G:+/- 4:H:F:-/-'
}

test_a_bad_key_never_shifts_a_result() {
    nine
    verb_refused 'is a result written out' results <<<'1-0'
    verb_refused 'is a result written out' results <<<'1/2'
    verb_refused 'round 2 is not paired' results 2 <<<1
    run 2 arbiter event e.trf results <<<$'1\nx0'
    has err ":2: error: 'x' is none of the keys"
    has err 'nothing is entered from here on: round 1, board 2'
    same "$(games 1 result)" '1-0    '
    run 2 arbiter event e.trf results <<<'5 - 0 1'
    has err 'more keys than games'
    same "$(games 1 result)" '1-0 1/2-1/2 -/+ 0-1 '
}

test_a_warning_about_the_file_is_given_once() {
    nine
    verb result 1 0-0
    sed -i '/^### arbiter log /d' e.trf
    verb results <<<'1 0'
    same "$(grep -c 'taken as a ruling' err)" 1
}

test_a_typed_ruling_gets_no_warning() {
    nine
    verb result 1.2 1/2-0
    verb result 1.3 1-0
    run 0 arbiter pairing e.trf --result 1.1=0-0 --no-pair -o e.trf
    verb add Z rating=2900
    verb edit F name=Fay
    has out 'Fay (7)'
    verb status
    empty err
    # Another program takes the point from the winner of board 3.
    sed -i -E '/^001/s/ ([wb]) 1/ \1 0/' e.trf
    verb status
    same "$(grep -c 'taken as a ruling' err)" 1
    has err 'players 4 and 8 have the results 0 and 0'
}

test_a_typed_ruling_in_a_match_gets_no_warning() {
    begin 'A B C D' --rounds 2 --games 2
    verb result 1.1/2 0-1/2
    verb status
    empty err
}

# session COMMAND...: runs it with the keys that are written to descriptor 3.
session() {
    mkfifo keys
    "$@" <keys >screen 2>&1 &
    exec 3>keys
}

test_other_commands_run_between_keys_and_a_changed_board_is_left() {
    local status=0
    nine
    session arbiter event e.trf results
    echo 1 >&3
    await grep -q 'board 1' screen
    verb swap F
    echo 1 >&3
    wait $! || status=$?
    same "$status" 2
    has screen 'the key is not entered: round 1, board 2: B (2) – F (6)'
    same "$(games 1 result)" '1-0    '
}

test_a_kill_loses_no_result_that_was_shown() {
    nine
    session arbiter event e.trf results
    echo 10 >&3
    await grep -q 'board 2' screen
    kill -9 $!
    wait $! || true
    verb result 3 1/2
    same "$(games 1 result)" '1-0 0-1 1/2-1/2  '
}

on_terminal() {
    needs script
    session env --default-signal script -qfec \
        "ulimit -c 0; trap : QUIT; stty -g >before; arbiter event e.trf results; stty -g >after" /dev/null
    await grep -q 'board 1' screen
}

test_a_terminal_gives_single_keys_and_asks_again() {
    nine
    on_terminal
    has screen 'space or s skip'
    printf '\033[5~x 0' >&3
    await grep -q 'board 3' screen
    verb result 3 1-0
    printf '=' >&3
    await grep -q 'G (7): 1-0?' screen
    printf ' +' >&3
    wait $!
    same "$(games 1 result)" ' 0-1 1-0 +/- '
    cmp before after
}

test_a_signal_puts_the_terminal_back() {
    nine
    on_terminal
    printf '\034' >&3
    await test -s after
    cmp before after
}
