# shellcheck shell=bash
# What every tool shares: dispatch, options, output, colour and exit statuses.

SOUND=$'[White "Ada"]\n[Black "Boris"]\n[Result "1-0"]\n\n1. e4 e5 1-0\n\n'
UNSOUND=$'[White "Ada"]\n[Black "Boris"]\n[Result "1-0"]\n\n1. e4 Qh4 1-0\n\n'

# on_terminal COMMAND_LINE: leaves what the terminal shows in ./out.
on_terminal() {
    needs script
    TERM=xterm script -qec "$1" /dev/null >out
}

test_every_tool_has_help_and_a_version() {
    run 0 arbiter --help
    sed -n '/^Tools:/,/^$/s/^  \([a-z]*\) .*/\1/p' out >tools
    has tools rules
    while read -r tool; do
        run 0 arbiter help "$tool"
        has out "Usage: arbiter $tool"
        has out 'Examples:'
        "$BIN/$tool" --nonesuch --help | holds out
        same "$(arbiter "$tool" --version)" "$(arbiter --version)"
    done <tools
}

test_a_link_names_its_tool() {
    ln -s "$BIN/arbiter" arbiter-rules
    run 0 ./arbiter-rules fide
    has out 'base = fide'
}

test_no_tool_is_a_usage_error() {
    run 2 arbiter
    has err 'Usage: arbiter TOOL'
    empty out
}

test_a_mistyped_name_gets_the_nearest() {
    run 2 arbiter rulse
    has err "unknown tool 'rulse'; did you mean 'rules'?"
    run 2 arbiter help valdate
    has err "did you mean 'validate'?"
    run 2 arbiter rules --feilds=name
    has err "unknown option '--feilds'; did you mean '--fields'?"
    run 2 arbiter rules --fields nmae
    has err "did you mean 'name'?"
    run 2 arbiter rules --to jsno
    has err "did you mean 'json'?"
    run 2 arbiter rules --game rusian
    has err "did you mean 'russian'?"
}

test_bad_options_are_refused() {
    run 2 arbiter rules --to
    has err '--to needs a value'
    run 2 arbiter rules --quiet=yes
    has err '--quiet takes no value'
    run 2 arbiter rules -output list
    has err "did you mean '--output'?"
    run 2 arbiter validate -j many
    has err "bad value 'many' for --jobs"
    run 2 arbiter validate --control soon
    has err "bad value 'soon' for --control"
    run 2 arbiter validate --encoding nonesuch
    has err 'for --encoding'
    run 2 arbiter validate --to records --fields white
    has err 'not of records'
}

test_options_take_every_usual_form() {
    printf %s "$SOUND" >./-a.pgn
    run 0 arbiter validate -qj2 -oa.tsv --fields=white -- -a.pgn
    same "$(rows a.tsv)" Ada
    run 0 arbiter validate ./-a.pgn -o - --fields black
    same "$(rows out)" Boris
    run 0 arbiter validate -q ./-a.pgn
    empty out
}

test_the_extension_gives_format_and_compression() {
    run 0 arbiter rules --fields name -o sets.CSV.gz
    same "$(gzip -dc sets.CSV.gz | head -n 2 | xargs)" 'name fide'
    run 0 arbiter rules --fields name --to json -o sets.csv
    has sets.csv '{"name":"fide"}'
    run 2 arbiter rules -o sets.html
    [ ! -e sets.html ] || fail 'a refused run wrote its file'
}

test_games_in_a_text_file_are_not_replaced_by_their_report() {
    printf %s "$SOUND" >games.txt
    run 0 arbiter validate games.txt -o games.txt
    printf %s "$SOUND" | holds games.txt
}

test_lenient_forgives_only_errors_in_the_input() {
    printf %s "$UNSOUND" >a.pgn
    run 1 arbiter validate a.pgn
    run 0 arbiter validate a.pgn --lenient
    has err '[illegal-move]'
    run 2 arbiter validate a.pgn missing.pgn --lenient
}

test_a_failed_run_marks_its_output_and_keeps_its_file() {
    printf %s "$SOUND" >a.pgn
    for format in records tsv; do
        run 2 arbiter validate a.pgn missing.pgn --to $format
        same "$(tail -n 1 out)" '%arbiter incomplete'
    done
    run 2 arbiter validate a.pgn --rules nonesuch
    holds out <<<'%arbiter incomplete'
    echo before >kept.pgn
    run 2 arbiter validate a.pgn missing.pgn -o kept.pgn
    holds kept.pgn <<<before
    empty out
    same "$(find . -type f | sort | xargs)" './a.pgn ./err ./kept.pgn ./out'
}

test_a_failed_write_is_trouble() {
    for command in --help rules 'rules --help'; do
        run 2 sh -c "arbiter $command >/dev/full"
        has err '[write-failed]'
    done
    run 2 sh -c 'arbiter rules >&-'
    run 2 sh -c 'ulimit -f 1; arbiter rules fide -o big.rules'
    has err '[write-failed]'
    [ ! -e big.rules ] || fail 'half a file was left'
}

test_a_closed_pipe_ends_quietly() {
    yes "$SOUND" | head -n 200000 >many.pgn
    arbiter validate many.pgn 2>err | head -n 1 >out
    empty err
    (trap '' PIPE && arbiter validate many.pgn 2>err | head -n 1 >out)
    empty err
    holds out <<<'[White "Ada"]'
}

test_many_warnings_are_summed_up() {
    for _ in {1..13}; do printf '[Date "soon"]\n%s' "$SOUND"; done >dates.pgn
    run 0 arbiter validate -q dates.pgn
    same "$(wc -l <err)" 11
    has err '3 more warnings of this kind are not shown [bad-date]'
}

test_colour_is_for_terminals() {
    local escape=$'\033['
    run 0 arbiter rules
    lacks out "$escape"
    NO_COLOR=1 run 0 arbiter rules --color always
    has out "$escape"
    run 0 arbiter rules --color always --to tsv
    lacks out "$escape"
    on_terminal 'arbiter rules'
    has out "$escape"
    on_terminal 'NO_COLOR=1 arbiter rules'
    lacks out "$escape"
    on_terminal 'arbiter rules --colour never'
    lacks out "$escape"
}

test_a_terminal_gets_the_usage_in_place_of_waiting() {
    on_terminal 'arbiter validate; echo status $?'
    has out 'Usage: arbiter validate'
    has out 'status 2'
}

test_no_control_sequence_reaches_a_report() {
    printf %s "${UNSOUND/Ada/$'\033[2JAda'}" >$'\033]0;a.pgn'
    run 1 arbiter validate --to text ./*a.pgn
    has out Ada
    lacks out $'\033'
    lacks err $'\033'
}
