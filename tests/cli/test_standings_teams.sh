# shellcheck shell=bash
# Tables of teams and of clubs.

# shellcheck source=tests/cli/standings.sh
. "$ROOT/tests/cli/standings.sh"

league() {
    cat >league.csv <<'EOF'
round,board,white team,white,black team,black,result
1,1,North,N1,South,S1,1-0
1,2,South,S2,North,N2,1-0
1,1,East,E1,West,W1,1-0
1,2,West,W2,East,E2,0-1
2,1,West,W1,North,N1,0-1
2,2,North,N2,West,W2,1/2
2,1,South,S1,East,E1,1/2
2,2,East,E2,South,S2,0-1
3,1,North,N1,East,E1,1/2
3,2,East,E2,North,N2,1/2
3,1,South,S1,West,W1,1/2
3,2,West,W2,South,S2,1/2
EOF
}

test_teams_and_their_tiebreaks() {
    league
    table league.csv --teams --tiebreaks GPTS,EDE,EMMSB,EMGSB,EGMSB,EGGSB/C1,BC,TBR,BBE,SSSC \
        --fields rank,name,matches,games,points,GPTS,EDE,EMMSB,EMGSB,EGMSB,EGGSB/C1,BC,TBR,SSSC
    holds cells <<'EOF'
1|South|3|6|4|3.5|0|11|9.5|12|8.75|6|0|6.17
2|North|3|6|4|3.5|0|9|8.5|10|7|4.5|0|6.17
3|East|3|6|3|3.5|0|6|8|6.5|5.25|5|0|6.5
4|West|3|6|1|1.5|0|4|6|3.5|5.25|2.5|0|5.17
EOF
    table league.csv --teams --tiebreaks EDET --fields name,EDET
    same "$(head -n 2 cells | paste -sd ' ')" 'North|1 South|2'
    table league.csv --teams --tiebreaks GPTS,BC,MPTS --fields name
    same "$(paste -sd ' ' cells)" 'North East South West'
    table league.csv --teams --primary game --match-points 3,1,0 --tiebreaks BC \
        --fields name,points,match_points
    same "$(paste -sd ' ' cells)" 'North|3.5|5 East|3.5|4 South|3.5|5 West|1.5|1'
}

test_teams_survive_the_report_file() {
    league
    sed -i 's/^3,1,South,S1,West,W1/3,1,South,S1,West,N3/; s/^1,1,North,N1/1,1,North,N3/' league.csv
    arbiter standings league.csv --teams --tiebreaks BC,TBR --match-points 3,2,1 -o league.trf
    arbiter standings league.csv --teams --tiebreaks BC,TBR --match-points 3,2,1 --to tsv |
        cut -f 1,3- >direct
    arbiter standings league.trf --teams --to tsv | cut -f 1,3- | holds direct
}

test_a_team_with_two_matches_in_a_round_is_named_and_reported() {
    league
    cat >>league.csv <<'EOF'
4,1,North,N1,South,S1,1-0
4,1,East,E1,West,W1,1-0
5,1,North,N1,East,E1,1-0
5,1,South,S1,West,W1,1-0
5,2,North,N2,Hill,H1,1-0
EOF
    table league.csv --teams --fields name,points
    has cells 'North|10'
    has err 'North has more than one match in a round'
    arbiter standings league.csv --teams -o league.trf
    table league.trf --teams --fields name,points
    has cells 'North|10'
}

test_a_team_match_after_the_last_round_of_a_report_is_refused() {
    local late
    for late in 1000,Cat,Dan,1-0,North,South '1000,Cat,bye,1-0,North,'; do
        printf '%s\n' 'round,white,black,result,white team,black team' \
            1,Ann,Bob,1-0,North,South "$late" >late.csv
        run 2 arbiter standings late.csv --teams --to trf
        empty out
        has err 'North has a match or a bye in round 1000'
        has err '[limit]'
    done
    sed -i s/^1000/999/ late.csv
    run 0 arbiter standings late.csv --teams -o late.trf
    table late.trf --teams --fields name
    has cells North
}

test_clubs_by_their_best_players() {
    swiss
    list
    table list.csv swiss.csv --best 2 --fields rank,name,points,players
    same "$(paste -sd ' ' cells)" '1|North|3.5|2 2|South|3.5|2'
    run 2 arbiter standings swiss.csv --teams
    has err '[no-teams]'
}
