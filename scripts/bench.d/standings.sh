# shellcheck shell=bash
# Result rows: time should follow the rows, and memory the players unless the games have rounds.

# results ROWS PLAYERS [rounds]: in each round everybody has one game, against a new opponent.
results() {
    awk -v rows="$1" -v players="$2" -v rounds="${3:-}" 'BEGIN {
        srand(1)
        split("1-0 0-1 1/2-1/2", results, " ")
        boards = players / 2
        print (rounds ? "round\t" : "") "white\tblack\tresult"
        for (i = 0; i < rows; i++) {
            round = int(i / boards) + 1
            printf "%sPlayer %d\tPlayer %d\t%s\n", rounds ? round "\t" : "", i % boards,
                boards + (i + 997 * round) % boards, results[int(rand() * 3) + 1]
        }
    }'
}

results 1000000 100000 >million.tsv
results 4000000 100000 >more-rows.tsv
results 1000000 10000 >fewer-players.tsv
results 1000000 100000 rounds >rounds.tsv
measure 'standings, 1M rows of 100,000 players' arbiter standings million.tsv --to tsv
measure 'standings, 4M rows of 100,000 players' arbiter standings more-rows.tsv --to tsv
measure 'standings, 1M rows of 10,000 players' arbiter standings fewer-players.tsv --to tsv
measure 'standings, 1M rows in 20 rounds, with tie-breaks' arbiter standings rounds.tsv --to tsv

# One player has a game against each of the others, all in one round.
{ echo round,white,black,result && seq -f '1,Host,Guest %g,1-0' 10000; } >simul.csv
measure 'standings, the crosstable of a simul on 10,000 boards' arbiter standings simul.csv --crosstable
measure 'standings, direct encounter in that simul, explained' \
    arbiter standings simul.csv --tiebreaks DE --explain Host
