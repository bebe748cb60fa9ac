# shellcheck shell=bash
# An event in e.trf, for the tests of pairing.

NAMES=(Anna Boris Chen Dora Emil Farah Gleb Hana Ivan Jana)

# players N: a list of that many, whose ratings fall from 2400.
players() {
    local i
    echo name,rating
    for ((i = 0; i < $1; i++)); do echo "${NAMES[i]},$((2400 - 100 * i))"; done
}

# begin N [OPTION...]: e.trf, a Swiss of four rounds with the first one paired.
begin() {
    players "$1" >players.csv
    arbiter pairing players.csv --rounds 4 --initial-colour white "${@:2}" -o e.trf
}

# change OPTION...: works on e.trf in place.
change() {
    arbiter pairing e.trf "$@" -o e.trf
}

# boards [ROUND]: "1-4 5-2 3-", by default of the last round.
boards() {
    local which=(--no-pair)
    [ $# = 0 ] || which=(--round "$1")
    arbiter pairing e.trf "${which[@]}" --to tsv --fields white_no,black_no |
        tail -n +2 | tr '\t' - | paste -sd ' '
}

# favourites_win: results.csv for the last round, in which the lower number wins.
favourites_win() {
    echo round,white,black,result >results.csv
    arbiter pairing e.trf --no-pair --to tsv |
        awk -F '\t' 'NR > 1 && $5 { print $1 "," $4 "," $6 "," ($3 < $5 ? "1-0" : "0-1") }' >>results.csv
}

next_round() {
    favourites_win
    change results.csv "$@"
}

# refused STATUS WORDS OPTION...: the change fails with these words, and e.trf is untouched.
refused() {
    cp e.trf before.trf
    run "$1" change "${@:3}"
    has err "$2"
    cmp e.trf before.trf
}
