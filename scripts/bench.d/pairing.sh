# shellcheck shell=bash
# Pairing large events. In the first rounds, one score group holds much of the field.

# before ROUND EVENT: the event as it stood then.
before() {
    awk -v round="$1" '/^001/ { $0 = substr($0, 1, 80) "    " substr($0, 85, 5 + 10 * (round - 1)) } 1' "$2"
}

# white_wins EVENT: the event with its next round, in which White wins every game.
white_wins() {
    arbiter pairing "$1" --to trf |
        sed -E '/^001/ { s/^(.{80}).{4}/\1    /; s/ w  $/ w 1/; s/ b  $/ b 0/; }'
}

for round in 1 2 3 9; do
    before $round "$DATA/swiss/large/large-2000.trf" >event.trf
    measure "pairing, 2,000 players, round $round" arbiter pairing event.trf --to tsv
done

printf 'PlayersNumber=9999\nRoundsNumber=9\n' >settings
arbiter pairing --dutch -g settings -o largest.trf -s 1
for round in 1 2 9; do
    before $round largest.trf >event.trf
    RUNS=1 measure "pairing, 9,999 players, round $round" arbiter pairing event.trf --to tsv
done

# A hard case: nobody in the top group may meet, so that all of it moves down.
before 1 largest.trf >round1.trf
white_wins round1.trf >round2.trf
white_wins round2.trf >round3.trf
RUNS=1 measure 'pairing, 9,999 players, round 3, White has won all' arbiter pairing round3.trf --to tsv

# one_club PLAYERS MEMBERS: a list in which so many, spread evenly, are of one club.
one_club() {
    awk -v n="$1" -v members="$2" 'BEGIN {
        print "name,rating,club"
        for (i = 0; i < n; i++) print "Player " i "," 2600 - int(i / 2) "," (i * members % n < members ? "Big" : "")
    }'
}

for field in 500:200 2000:1800; do
    one_club "${field%:*}" "${field#*:}" >club.csv
    measure "pairing, ${field%:*} players, ${field#*:} of one club apart, round 1" \
        arbiter pairing club.csv --rounds 9 --apart club --to tsv
done

{ cat round1.trf && head -c 100000000 /dev/zero | tr '\0' '\n'; } >blank.trf
RUNS=1 measure 'standings, an event with 100 million blank lines' arbiter standings blank.trf
