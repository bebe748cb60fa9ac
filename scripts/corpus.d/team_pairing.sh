# shellcheck shell=bash
# FIDE's team Swiss against the reference pairings.
tar xJf "$DATA/swiss-other/teams.tar.xz"

# Cuts each finished event into a file a round, as it stood before that round.
mkdir before
awk 'function before(line, round) {
        if (line ~ /^001/)
            return substr(line, 1, 80) "    " substr(line, 85, 5 + 10 * (round - 1))
        if (line ~ /^320/)
            return substr(line, 1, 13 + 4 * (round - 1))
        if (line ~ /^300/)
            return substr(line, 5, 3) + 0 < round ? line : ""
        if (line ~ /^330/)
            return substr(line, 8, 3) + 0 < round ? line : ""
        return line !~ /^240/ || substr(line, 7, 3) + 0 <= round ? line : ""
    }
    function cut(    round, i, file) {
        for (round = 1; round <= rounds; round++) {
            file = sprintf("before/%s-%02d.trf", name, round)
            for (i = 1; i <= count; i++)
                print before(lines[i], round) >file
            close(file)
        }
        count = rounds = 0
    }
    FNR == 1 { cut(); name = substr(FILENAME, 7, length(FILENAME) - 10) }
    { lines[++count] = $0 }
    /^001/ && int((length($0) - 89) / 10) > rounds { rounds = int((length($0) - 89) / 10) }
    END { cut() }' teams/*.trf

# The next round of each event, in the engines' format.
pair_teams() {
    local event
    for event; do
        arbiter pairing "$event" --teams --to tsv --fields white_no,black_no |
            awk 'NR > 1 { rows = rows $1 " " $2 + 0 "\n" } END { printf "%d\n%s", NR - 1, rows }'
    done
}

rounds=(before/*.trf)
agree "teams: pairs, colours, bye and order of ${#rounds[@]} rounds" \
    <(cat teams/*.boards) <(pair_teams "${rounds[@]}")
agree 'teams: the next round' <(cat teams-next/*.out) <(pair_teams teams-next/*.trf)
agree 'teams: --check' <(echo '711 rounds of 104 events checked: no differences') \
    <(arbiter pairing --check teams)

mkdir paired
for event in teams-next/*.trf; do arbiter pairing "$event" -o "paired/${event##*/}"; done
verdict 'teams: the rounds that we pair pass --check' arbiter pairing --check paired -q
