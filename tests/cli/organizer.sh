# shellcheck shell=bash
# What the tests of the verbs of `event` share. The event is in $event.

event=e.trf

# one_file [OPTION...]: six players from Ann (2400) down to Fay (1900).
one_file() {
    printf '%s\n' name,rating,club Ann,2400,Oak Bob,2300,Elm Cid,2200,Oak Dan,2100,Elm Eve,2000, Fay,1900, >p.csv
    run 0 arbiter event e.trf new p.csv --rounds 5 --initial-colour white "$@"
}

# sections [OPTION...]: Open with Ann to Dan, and Minor with Eve to Hal.
sections() {
    event=open
    printf '%s\n' name,rating,section Eve,1600,Minor Ann,2400,Open Bob,2300,open Cid,2200,Open \
        Dan,2100,'Open ' Fay,1500,Minor Gil,1400,Minor Hal,1300,MINOR >p.csv
    run 0 arbiter event open new p.csv --by section --rounds 3 --initial-colour white "$@"
}

# change VERB WORD...
change() {
    run 0 arbiter event "$event" "$@"
}

# players FIELDS [OPTION...]
players() {
    arbiter event "$event" players --to tsv --fields "$@" | tail -n +2 | tr '\t' : | paste -sd ' '
}

contents() {
    if [ -d "$event" ]; then cat "$event"/*.trf; else cat "$event"; fi
}

# refused TEXT VERB WORD...: it fails with that message, prints nothing, and changes nothing.
refused() {
    contents >before
    run 2 arbiter event "$event" "${@:2}"
    has err "$1"
    empty out
    contents | cmp - before
}

# play FILE ROUNDS: pairs those rounds, and White wins every game.
play() {
    local round
    for ((round = 0; round < $2; round++)); do
        arbiter pairing "$1" --to csv --fields round,white,black 2>/dev/null |
            awk -F , '{ sub(/\r$/, "") } NR == 1 { print $0 ",result" } NR > 1 && $3 { print $0 ",1-0" }' >results.csv
        arbiter pairing "$1" --save 2>/dev/null
        arbiter pairing "$1" results.csv --no-pair --save
    done
}

# points FILE: by name.
points() {
    arbiter standings "$1" --to tsv --fields name,points | tail -n +2 | sort | tr '\t' : | paste -sd ' '
}
