# shellcheck shell=bash
# Event files of the first format, and of a format that is newer than this program.

stored=$ROOT/tests/data/format-1

test_stored_events_open_and_are_written_back_the_same() {
    local event
    for event in "$stored"/*.trf; do
        run 0 arbiter convert "$event" --to trf
        # Its byes ahead stand in cells, which other engines misread.
        if [ "$event" = "$stored/swiss.trf" ]; then
            same "$(diff "$event" out | grep '^[<>]' | cut -c1-10 | paste -sd ,)" \
                '< 001    7,< 001    8,> 001    7,> 001    8,> 240 Z   '
            cmp <(arbiter standings out --crosstable) <(arbiter standings "$event" --crosstable)
        else
            cmp out "$event"
        fi
        run 0 arbiter pairing "$event" --round 1
    done
}

test_stored_events_have_every_record_of_format_1() {
    local key
    sed -n 's/^    {"\([a-z]*\)", 1, OWN_.*/\1/p' "$ROOT/formats/trf/own_record_table.c" >keys
    has keys boards
    cat "$stored"/*.trf >all
    while read -r key; do
        [ "$key" = format ] || has all "### arbiter $key "
    done <keys
}

test_a_change_adds_no_format_line() {
    cp "$stored/swiss.trf" open.trf
    run 0 arbiter pairing open.trf --result 3.1=1-0 --no-pair -o open.trf
    has open.trf 'round 3, board 1: result 1-0'
    lacks open.trf '### arbiter format'
}

test_a_newer_format_is_shown_but_never_rewritten() {
    { cat "$stored/swiss.trf" && echo '### arbiter format 3'; } >open.trf
    cp open.trf before.trf

    arbiter standings "$stored/swiss.trf" --to tsv >table 2>/dev/null
    run 0 arbiter standings open.trf --to tsv
    holds out <table
    run 0 arbiter pairing open.trf --round 2
    has out 'Novak, Eva'

    run 2 arbiter pairing open.trf --result 3.1=1-0 --no-pair --force -o open.trf
    has err 'the event is of format 3'
    run 2 arbiter standings open.trf --to trf -o open.trf
    run 2 arbiter convert open.trf --to trf
    empty out
    cmp open.trf before.trf
}

test_a_newer_format_that_cannot_be_read_is_not_replaced() {
    { cat "$stored/swiss.trf" && printf '### arbiter %s\n' 'seed in a new form' 'format 3'; } >open.trf
    cp open.trf before.trf
    run 2 arbiter pairing "$ROOT/docs/examples/club/players.csv" --rounds 3 --force -o open.trf
    has err 'the event is of format 3'
    cmp open.trf before.trf
}
