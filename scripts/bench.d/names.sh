# shellcheck shell=bash
# Names, aliases and duplicates: time should follow their number, so the larger case of each pair
# should take about four times as long.

# lines COUNT PROGRAM: runs a piece of awk for each i below n. name(i) is a different name for each.
lines() {
    awk -v n="$1" 'function word(k,    text) {
            for (text = ""; length(text) < 6; k = int(k / 26)) text = text sprintf("%c", 97 + k % 26)
            return text
        }
        function name(k) { return word(k * 7919) ", " word(k % 50) }
        BEGIN { for (i = 0; i < n; i++) { '"$2"' } }'
}

# sheet COUNT WHITE BLACK: a table of games in round 1; the names are expressions of awk.
sheet() {
    printf 'round\twhite\tblack\tresult\n'
    lines "$1" 'print 1 "\t" '"$2"' "\t" '"$3"' "\t1-0"'
}

for players in 2000 8000; do
    { echo name && lines $players 'print "\"" name(i) "\""'; } >players.csv
    arbiter pairing players.csv --rounds 5 --force -o event.trf
    sheet $((players / 4)) 'name(n * 9 + i) "x"' 'name(i) "son"' >unknown.tsv
    measure "standings, $((players / 2)) unknown names beside an event of $players" \
        arbiter standings event.trf unknown.tsv --to tsv --lenient
    { echo name && lines $((players / 5)) 'print "\"" name(n * 9 + i) "\""'; } >late.csv
    measure "pairing, $((players / 5)) late entries to that event" \
        arbiter pairing event.trf --add late.csv --no-pair --to trf
done

for count in 40000 160000; do
    lines $count 'print "alias " name(i) " = " name(i)' >aliases.txt
    lines $count 'print "alias " name(i) " = alias " name(i + 1)' >chain.txt
    sheet $((count / 2)) '"alias " name(i)' '"alias " name(n + i)' >aliased.tsv
    sheet $((count / 2)) '"alias " name(i)' 'name(n + i)' >chained.tsv
    measure "standings, $count aliases" arbiter standings aliased.tsv --aliases aliases.txt --to tsv
    measure "standings, a chain of $count aliases" \
        arbiter standings chained.tsv --aliases chain.txt --to tsv
    {
        printf 'round\twhite\twhite id\tblack\tresult\tevent\n'
        lines $count 'print "1\tLi Wei\t" i + 1 "\t" name(i) "\t1-0\t" word(i)'
    } >namesakes.tsv
    measure "standings, $count namesakes" arbiter standings namesakes.tsv --to tsv
    measure "standings, $count sections" arbiter standings namesakes.tsv --by event --to tsv
    lines $count 'print "[Round \"1\"] [White \"new\"] [Black \"base\"] [GameId \"" i "\"] e4 e5 Nf3 Nc6 1-0"' >match.pgn
    measure "standings, a match of $count games in one round, twice" \
        arbiter standings match.pgn match.pgn --to tsv
    measure "select --unique, the same" arbiter select --unique match.pgn match.pgn
done
