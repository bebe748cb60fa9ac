# shellcheck shell=bash
# What the tests of matches and of stages share. The event is e.trf, and A is its strongest player.

# begin PLAYERS OPTION...
begin() {
    local name rating=2400
    echo name,rating >players.csv
    for name in $1; do
        echo "$name,$((rating -= 50))" >>players.csv
    done
    rm -f e.trf
    run 0 arbiter pairing players.csv --numbers list --initial-colour white --seed 1 "${@:2}" -o e.trf
}

change() {
    arbiter pairing e.trf "$@" -o e.trf
}

one_line() {
    tail -n +2 | tr '\t' : | paste -sd ' '
}

# games ROUND [FIELDS]
games() {
    arbiter pairing e.trf --round "$1" --to tsv --fields "${2:-white,black,result}" | one_line
}

# table FIELDS INPUT_AND_OPTIONS...
table() {
    arbiter standings "${@:2}" --to tsv --fields "$1" 2>err | one_line
}

# refused STATUS TEXT OPTION...: the change fails with that message, and the event is as it was.
refused() {
    cp e.trf before.trf
    run "$1" change "${@:3}"
    has err "$2"
    cmp e.trf before.trf
}

# record WHITE BLACK RESULT [TAG=VALUE...]
record() {
    local tag
    printf '[White "%s"]\n[Black "%s"]\n[Result "%s"]\n' "$1" "$2" "$3"
    for tag in "${@:4}"; do
        printf '[%s "%s"]\n' "${tag%%=*}" "${tag#*=}"
    done
    printf '\n%s\n\n' "$3"
}

# sheet HEADER ROW...: writes s.csv.
sheet() {
    printf '%s\n' "$@" >s.csv
}
