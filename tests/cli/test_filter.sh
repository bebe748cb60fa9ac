# shellcheck shell=bash
# The loop that all record filters share.

# many COUNT: games of every awkward shape, so that the cuts between blocks fall in all of them.
many() {
    awk -v count="$1" 'BEGIN {
        for (i = 1; i <= count; i++) {
            printf "[Event \"Cup\"]\n[Round \"%d\"]\n[White \"P%d\"]\n[Black \"Q%d\"]\n", i, i % 17, i % 13
            if (i % 7 == 0) print "\n1. e4 {quoted:\n\n[Event \"other\"]\n1. d4} e5 0-1\n"
            else if (i % 7 == 1) print "[Date \"soon\"]\n\n1. e4 e5\n"
            else if (i % 7 == 2) print "\n1. c3-d4 f6-e5 1-0\n\nA heading\n"
            else if (i % 7 == 3) print ""
            else if (i % 701 == 4) print "\n1. e4 Ke7 1-0\n"
            else print "\r\n1. f3 e5 2. g4 Qh4# *\r\n"
        }
    }'
}

test_output_is_the_same_for_any_number_of_threads() {
    local tool jobs
    many 12000 >games.pgn
    for tool in validate 'adjudicate --to tsv' 'select --unique' convert; do
        for jobs in 1 2 7; do
            # shellcheck disable=SC2086 # a tool with its options
            run 1 arbiter $tool -j "$jobs" games.pgn
            cat out err >"all.$jobs"
            cmp all.1 "all.$jobs"
        done
    done
}

test_games_keep_their_numbers_and_lines_across_blocks() {
    many 12000 >games.pgn
    run 1 arbiter validate games.pgn --to tsv --fields game,round,line
    grep -n '^\[Event "Cup' games.pgn | awk -F: '{ print NR "|" NR "|" $1 }' >expected
    rows out | holds expected
    run 1 arbiter validate games.pgn
    grep -v '^\[Unsound' out | holds games.pgn
}

test_files_that_end_loosely_do_not_run_together() {
    printf '1. e4 e5' >a.pgn
    printf '1. d4 {cut' >b.pgn
    printf '[White "only tags"]' >c.pgn
    printf '[Black "next"]\n1. c4 *' >d.pgn
    arbiter validate a.pgn b.pgn c.pgn d.pgn 2>/dev/null >all.pgn
    run 0 arbiter validate all.pgn --to tsv --fields white,black,plies
    same "$(rows out)" $'||2\n||1\nonly tags||0\n|next|1'
}

test_a_failure_travels_down_the_pipe() {
    printf '[White "a"][Black "b"] 1. e4 {cut' >a.pgn
    run 2 arbiter validate a.pgn missing.pgn
    same "$(tail -n 1 out)" '%arbiter incomplete'
    mv out cut.pgn
    run 2 arbiter clock cut.pgn
    has err incomplete-input
    same "$(grep -c '%arbiter incomplete' out)" 1
    run 2 arbiter adjudicate cut.pgn --to text
    has out incomplete
    run 2 arbiter standings cut.pgn
    empty out
}

test_a_file_that_is_no_record_gets_one_line() {
    local file
    seq -f 'line %g of 12. a long letter' 100000 >letter.txt
    head -c 100000 "$BIN/arbiter" >program
    seq -f '{"game": %g}' 1000 >rows.json
    for file in letter.txt program rows.json; do
        run 2 arbiter validate "$file"
        same "$(wc -l <err)" 1
        has err "$file: error: this is"
        has err '[not-a-record]'
        same "$(cat out)" '%arbiter incomplete'
    done
}

test_other_files_in_a_folder_are_passed_over() {
    mkdir event
    echo 'Thanks to all who came.' >event/README.txt
    echo '1. e4 *' >event/round1.pgn
    run 0 arbiter validate event
    holds out <event/round1.pgn
    has err 'event/README.txt: warning:'
}

test_empty_input_is_no_games() {
    run 0 arbiter validate --to text
    same "$(tail -n 1 out)" '0 games'
    empty err
    touch round1.pgn
    run 0 arbiter validate round1.pgn
    same "$(cat err)" 'round1.pgn: warning: the file is empty [not-a-record]'
}

test_moves_after_a_result_are_kept_and_named() {
    printf '1. e4 1-0\n2. d4 d5\n' >game.pgn
    run 0 arbiter validate game.pgn
    holds out <game.pgn
    has err 'game.pgn:2:1: warning: these moves belong to no game'
}

test_a_long_game_is_read_and_a_longer_refused() {
    echo '1. d4 *' >first.pgn
    { echo '1.' && yes 'Nf3 Nf6 Ng1 Ng8' | head -n 100000 && echo '*'; } >long.pgn
    run 0 arbiter validate long.pgn --to tsv --fields plies
    same "$(rows out)" 400000
    echo kept >kept.pgn
    { cat first.pgn && printf '1. e4 {' && yes 'and on' | head -c 17000000; } >endless.pgn
    run 2 arbiter validate endless.pgn -o kept.pgn
    same "$(cat err)" 'endless.pgn:2: error: a game is longer than 16 MiB [limit]'
    same "$(cat kept.pgn)" kept
}

test_a_whole_game_is_passed_on_while_input_pauses() {
    local line
    mkfifo in through
    arbiter validate <in >through &
    exec 3>in 4<through
    printf '[White "a"]\n\n1. e4 1-0\n' >&3
    read -r -t 60 line <&4
    same "$line" '[White "a"]'
    exec 3>&-
    wait $!
}
