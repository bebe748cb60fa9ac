# shellcheck shell=bash
# The sheets that a league's secretary keeps, alone and beside an event.

write_scores() {
    cat >scores.csv <<'END'
Date,Home,Score,Away,Venue
2026-10-01,Oak,2½-1½,Elm,The Bell
2026-10-02,Ash,1-3,Yew,Library
2026-10-09,Elm,2-2,Ash,Hall
2026-10-20,Yew,4-0 def,Oak,
2026-11-01,Oak,,Ash,The Bell
END
}

write_cards() {
    cat >cards.csv <<'END'
Round,Home team,Away team,Board,Home player,Result,Away player
1,Oak,Elm,1,Ann,1-0,Bob
,,,2,Cy,½-½,Di
1,Ash,Yew,1,Ed,0-1,Flo
,,,2,Gil,1-0,default
2,Elm,Ash,,,1½-½,
2,Yew,Oak,1,Bob,0-1,Cy
,,,2,Flo,0-1,Ann
END
}

table() {
    run 0 arbiter standings --teams --to tsv --fields name,match_points,game_points "$@"
    rows out | paste -sd ' '
}

test_matches_that_are_known_by_their_scores() {
    local expected='Yew|4|7 Oak|2|2.5 Elm|1|3.5 Ash|1|3'
    write_scores
    same "$(table scores.csv)" "$expected"
    empty err
    run 0 arbiter standings scores.csv --teams -o league.trf
    same "$(table league.trf)" "$expected"
    run 0 arbiter pairing league.trf --score 3.1=3-1 -o league.trf
    same "$(table league.trf | cut -d ' ' -f 2)" 'Oak|4|5.5'
    run 1 arbiter standings scores.csv
    has err 'say --teams'
}

test_scores_in_two_columns() {
    printf '%s\n' 'Heim;Gast;Home score;Away score' 'Oak;Elm;4,5;3,5' 'Elm;Oak;4;4' >scores.csv
    same "$(table scores.csv)" 'Oak|3|8.5 Elm|1|7.5'
}

test_a_bad_score_is_named() {
    printf '%s\n' home,away,result Oak,Elm,won Ash,Yew,0-0 Oak,Ash,3-1 >scores.csv
    run 1 arbiter standings scores.csv --teams
    has err "scores.csv:2: error: Oak – Elm: 'won' is no score of a match"
    has err "scores.csv:3: error: Ash – Yew: '0-0' is no score of a match"
}

test_boards_have_the_home_score_first() {
    write_cards
    same "$(table cards.csv)" 'Oak|4|3.5 Elm|2|2 Ash|1|1.5 Yew|1|1'
    same "$(cat err)" 'arbiter standings: warning: Bob has played for Elm in round 1, and for Yew in round 2 [doubtful-event]'
    run 0 arbiter standings cards.csv --to tsv --fields name,points
    same "$(rows out | head -n 2 | paste -sd ' ')" 'Ann|2 Cy|1.5'
}

test_a_total_that_the_boards_do_not_give_is_refused() {
    write_cards
    sed -i '3a ,,,,Total,2-0,' cards.csv
    run 2 arbiter standings cards.csv --teams
    has err 'cards.csv:4: error: round 1, Oak – Elm: the games stand at 1.5-0.5'
}

test_records_tell_of_a_player_in_two_teams() {
    printf '[Round "%s"] [White "%s"] [WhiteTeam "%s"] [Black "%s"] [BlackTeam "%s"] [Result "1-0"] 1. e4 e5 1-0\n' \
        1 Ann Oak Bob Elm 2 Ann Ash Bob Elm >games.pgn
    run 0 arbiter standings games.pgn --teams
    has err 'Ann has played for Oak in round 1, and for Ash in round 2'
}

test_fixtures_are_played_in_any_order() {
    write_scores
    printf '%s\n' name Oak Elm Ash Yew >teams.csv
    run 0 arbiter pairing teams.csv --boards 4 --system round-robin --numbers list -o e.trf
    run 0 arbiter pairing e.trf scores.csv --no-pair -o e.trf
    has err 'scores.csv:5: note: round 1, Yew – Oak: the event had Oak at home'
    run 0 arbiter pairing e.trf --round 3 --teams --to tsv --fields white,black,date,venue
    same "$(rows out | tail -n 1)" 'Oak|Ash|2026-11-01|The Bell'
    same "$(table e.trf)" 'Yew|4|7 Oak|2|2.5 Elm|1|3.5 Ash|1|3'
    run 0 arbiter pairing e.trf scores.csv --no-pair -o e.trf
    empty err
    sed -i 's/2-2/3-1/; s/Ash,1-3/As,1-3/' scores.csv
    run 2 arbiter pairing e.trf scores.csv --no-pair -o e.trf
    has err 'the result is 3-1 here and 2-2 in the event'
    has err "scores.csv:3: error: no team is called 'As'; did you mean Ash?"
}

test_cards_give_an_event_its_line_ups() {
    printf '%s\n' team,name Oak,Ann Oak,Cy Oak,Hal Elm,Bob Elm,Di >squads.csv
    run 0 arbiter pairing squads.csv --boards 2 --system double-round-robin --numbers list -o e.trf
    printf '%s\n' 'home,away,home player,away player,result' Elm,Oak,Bob,Cy,0-1 Elm,Oak,Di,Hal,1/2 >cards.csv
    run 0 arbiter pairing e.trf cards.csv --no-pair -o e.trf
    run 0 arbiter pairing e.trf --round 2 --to tsv --fields white,black,result
    same "$(rows out | paste -sd ' ')" 'Bob|Cy|0-1 Hal|Di|1/2-1/2'
    printf '%s\n' 'home,away,home player,away player,result' Oak,Elm,Ann,Zed,1-0 >cards.csv
    run 2 arbiter pairing e.trf cards.csv --no-pair -o e.trf
    has err Zed
}

test_likely_slips_in_a_league_are_named() {
    printf '%s\n' Home,Score,Away Oakham,3-1,'Elm A' Oakam,25-15,'Elm B' 'Elm A,2-2,Elm B' >scores.csv
    run 0 arbiter standings scores.csv --teams
    has err 'scores.csv:3: warning: Oakam – Elm B: 25-15 adds up to more than most scores'
    has err "'Oakham' and 'Oakam' count as two teams"
    lacks err "'Elm A' and"
    printf '%s\n' 'Home,Away,Board,Colour,Home player,Result,Away player' Oak,Elm,1,B,Al,adj,Bo ,,2,W,Walkover,1-0,Cy >cards.csv
    run 0 arbiter standings cards.csv
    has err 'cards.csv:3: warning: round 1, Oak – Elm: board 2 lacks a player'
    has err "1 column is not read: 'Colour'"
    lacks out Walkover
}

test_a_league_from_sheets_goes_on() {
    printf '%s\n' 'Round,White Team,Black Team,Result' 1,A,B,3-1 1,C,D,2-2 >first.csv
    run 0 arbiter convert first.csv -o league.trf
    printf '%s\n' Home,Score,Away A,3-1,B B,4-0,A C,1-3,A >second.csv
    run 0 arbiter pairing league.trf second.csv -o league.trf
    same "$(table league.trf)" 'A|4|6 B|2|5 C|1|3 D|1|2'
}

test_a_return_match_does_not_turn_a_played_one_round() {
    printf '%s\n' name Oak Elm >teams.csv
    run 0 arbiter pairing teams.csv --boards 2 --system round-robin --numbers list -o e.trf
    printf '%s\n' Home,Score,Away Oak,2-0,Elm Elm,2-0,Oak >scores.csv
    run 0 arbiter pairing e.trf scores.csv --no-pair --teams --to tsv --fields white,black,result
    same "$(rows out)" 'Oak|Elm|2-0'
    has err "the sheet has Elm at home, and the event's match stands"
}

test_teams_without_players_may_have_any_names() {
    printf '%s\n' Home,Score,Away 'Ладьянаша А,3-1,Пешка и конь' 'Королевская пешка,2-2,Ферзевый фланг' >scores.csv
    run 0 arbiter standings scores.csv --teams -o league.trf
    same "$(table league.trf)" "$(table scores.csv)"
}

test_a_match_that_a_sheet_adds_is_found_by_its_later_rows() {
    write_scores
    run 0 arbiter standings scores.csv --teams -o league.trf
    printf '%s\n' Home,Score,Away Ash,,Oak Elm,1-3,Yew Ash,3-1,Oak >more.csv
    same "$(table league.trf more.csv)" 'Yew|6|10 Ash|3|6 Oak|2|3.5 Elm|1|4.5'
}

test_a_record_of_a_match_that_lacks_a_number_is_refused() {
    write_scores
    run 0 arbiter standings scores.csv --teams -o league.trf
    sed -E '0,/^(### arbiter score [0-9]+ [0-9]+) .*/s//\1/' league.trf >no-score.trf
    run 2 arbiter standings no-score.trf --teams
    has err 'expected the points of both teams'
    sed -E '0,/^(### arbiter match [0-9]+ [0-9]+ [0-9]+) .*/s//\1/' league.trf >no-number.trf
    run 2 arbiter standings no-number.trf --teams
    has err 'expected the number of the match'
}
