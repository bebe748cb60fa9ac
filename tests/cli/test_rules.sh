# shellcheck shell=bash
# `arbiter rules` from the command line: its options, its output and its exit statuses.

test_lists_the_built_in_sets() {
    run 0 arbiter rules --to tsv --fields name,default_for,points
    rows out >sets
    holds sets <<'END'
fide|chess,chess960|1,0.5,0
uscf||1,0.5,0
lichess||1,0.5,0
chesscom||1,0.5,0
chessandmail||1,0.5,0
shashki|russian|500,0,0
fmjd|brazilian,international|2,1,0
wcdf|english|2,1,0
cardchess|cardchess|1,0.5,0
END
}

test_a_printed_set_reads_back() {
    run 0 arbiter rules shashki --set quiet-plies=60 -o club.rules
    has club.rules 'quiet-plies = 60'
    has club.rules 'control = 2m/move'
    run 0 arbiter rules club.rules
    holds out <club.rules
    iconv -t UTF-16 club.rules >wide.rules
    run 0 arbiter rules wide.rules
    holds out <club.rules
}

test_a_game_names_its_default() {
    run 0 arbiter rules --game english --to json --fields key,value
    has out '{"key":"base","value":"wcdf"}'
}

test_a_file_without_a_base_is_shown_over_its_game() {
    printf 'games = english\nquiet-plies = 7\n' >few.rules
    run 0 arbiter rules few.rules
    has out 'base = wcdf'
    has out 'quiet-plies = 7'
}

test_the_manual_has_every_key() {
    run 0 arbiter rules --keys --to tsv --fields key
    has out quiet-plies
    rows out | while read -r key; do has "$ROOT/docs/rule-sets.md" "| \`$key\` |"; done
}

test_faults_name_the_line_and_the_nearest() {
    printf 'base = fide\n\nquiet-plys = 3\n' >bad.rules
    run 2 arbiter rules bad.rules
    holds err <<'END'
bad.rules:3: error: unknown key 'quiet-plys'; the nearest is 'quiet-plies' [bad-rules]
END
    empty out
    run 2 arbiter rules shaski
    has err "did you mean 'shashki'?"
    run 2 arbiter rules missing.rules
    has err 'missing.rules: error: cannot open'
    run 2 arbiter rules fide uscf
    has err 'one rule set at a time'
}
