# shellcheck shell=bash
# The Dutch system against the reference pairings, and report files from other programs.
tar xJf "$DATA/swiss/dutch.tar.xz"

# Cuts each finished event into a file a round, as it stood before that round: the earlier rounds,
# the byes that were booked for it, and no points.
mkdir before
awk 'function cut(    round, i, line, cell, file) {
        for (round = 1; round <= rounds; round++) {
            file = sprintf("before/%s-%02d.trf", name, round)
            if (!announced)
                print "142 " rounds >file
            for (i = 1; i <= count; i++) {
                line = lines[i]
                if (line ~ /^001/) {
                    cell = substr(line, 80 + 10 * round, 10)
                    line = substr(line, 1, 80) "    " substr(line, 85, 5 + 10 * (round - 1))
                    if (cell ~ /[ZHF]$/)
                        line = line cell
                }
                print line >file
            }
            close(file)
        }
        count = rounds = announced = 0
    }
    FNR == 1 { cut(); name = substr(FILENAME, 7, length(FILENAME) - 10) }
    { lines[++count] = $0 }
    /^(142|XXR)/ { announced = 1 }
    /^001/ && int((length($0) - 89) / 10) > rounds { rounds = int((length($0) - 89) / 10) }
    END { cut() }' dutch/*.trf

pair_each() {
    local event
    for event; do arbiter pairing --dutch "$event" -p; done
}

rounds=(before/*.trf)
agree "dutch: pairs, colours, bye and board order of ${#rounds[@]} rounds" \
    <(cat dutch/*.boards) <(pair_each "${rounds[@]}")
agree 'dutch: --check' <(echo '4,480 rounds of 600 events checked: no differences') \
    <(arbiter pairing --check dutch)
agree 'rare criteria' <(cat rare/*.out) <(pair_each rare/*.trf)
agree 'large events' <(cat "$DATA"/swiss/large/*.out) <(pair_each "$DATA"/swiss/large/*.trf)

is_refused() {
    local event
    for event; do
        arbiter pairing "$event" -o refused.trf 2>err
        [ $? = 1 ] && grep -q 'cannot be paired' err && [ ! -e refused.trf ] || return
    done
}
verdict 'impossible rounds are refused' is_refused impossible/*.trf

# The players, and whether a second rewriting changes anything.
rewrite_each() {
    local event
    for event; do
        arbiter pairing "$event" --no-pair --to trf >once.trf 2>/dev/null &&
            arbiter pairing once.trf --no-pair --to trf 2>/dev/null | cmp - once.trf &&
            grep -c '^001' once.trf
    done
}
agree 'trf-wild: read and rewritten' <(printf '%s\n' 249 249 284 52 13 9) \
    <(rewrite_each "$DATA"/trf-wild/*.trf)

differing_rounds() {
    local event
    for event; do
        arbiter pairing --check "$event" --to tsv --fields round 2>/dev/null | tail -n +2 | uniq |
            paste -sd ' '
    done
}
agree 'trf-wild: the rounds that differ for bbpPairings' \
    <(printf '%s\n' '1 2 3 4 6 7' '2 4' '1 2 3 4 6' '1 2 3 7') \
    <(differing_rounds "$DATA"/trf-wild/{frankfurt,gros,lichess}*.trf)
