# shellcheck shell=bash
# Pairing 200 teams on four boards, whose matches end by a fixed rule that mixes the scores.
awk 'BEGIN { print "team,name,rating"; for (i = 0; i < 1000; i++) print "Team " int(i / 5) ",Player " i "," 2600 - i }' >squads.csv
arbiter pairing squads.csv --boards 4 --rounds 11 --no-pair --info code=FIDE_TEAM_TYPEB_MP_GP -o teams.trf
for round in 1 2 3 4 5 6 7 8 9; do
    [[ $round != [129] ]] || measure "pairing, 200 teams, round $round" arbiter pairing teams.trf --teams --to tsv
    arbiter pairing teams.trf -o teams.trf
    arbiter pairing teams.trf --round $round --to csv --fields round,white_no,black_no |
        awk -F , 'BEGIN { split("1-0 0-1 1/2", results, " ") }
            { sub(/\r$/, ""); print $0 "," (NR == 1 ? "result" : results[($2 * 7 + $3 * 13 + NR) % 11 % 3 + 1]) }' >results.csv
    arbiter pairing teams.trf results.csv --no-pair -o teams.trf
done
