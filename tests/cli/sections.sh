# shellcheck shell=bash
# What the tests of boards and results share, beside matches.sh.

# shellcheck source=tests/cli/matches.sh
. "$ROOT/tests/cli/matches.sh"

# Round 1 is A – E, F – B, C – G and H – D, and I has the bye.
nine() {
    begin 'A B C D E F G H I' --rounds 3
}

# The folder `open`. Major has A – C and D – B on boards 1 and 2, Minor E – G and H – F on 3 and 4.
two_sections() {
    local name rating=2400 file
    echo name,rating,section >players.csv
    for name in {A,B,C,D}:Major {E,F,G,H}:Minor; do
        echo "${name%:*},$((rating -= 50)),${name#*:}" >>players.csv
    done
    run 0 arbiter event open new players.csv --rounds 3 --by section --initial-colour white
    for file in open/*.trf; do
        run 0 arbiter pairing "$file" -o "$file"
    done
}

# section NAME: the boards and results of its first round.
section() {
    arbiter pairing "$(grep -l "arbiter section . $1" open/*.trf)" --round 1 --to tsv \
        --fields board,white,black,result | one_line
}

# verb WORD...: changes e.trf, and leaves what it said in ./out.
verb() {
    run 0 arbiter event e.trf "$@"
}

# verb_refused TEXT WORD...
verb_refused() {
    cp e.trf before.trf
    run 2 arbiter event e.trf "${@:2}"
    has err "$1"
    empty out
    cmp e.trf before.trf
}
