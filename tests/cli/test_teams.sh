# shellcheck shell=bash
# Events of teams: squads, line-ups, results by board and by score, and what is refused.

# Four players and a reserve for each team. Oak is the strongest, and Oak1 its first board.
write_squads() {
    local team board rating=2200
    echo team,board,name,rating >squads.csv
    for team; do
        for board in 1 2 3 4 R; do
            echo "$team,$board,${team%% *}$board,$((rating -= 10))" >>squads.csv
        done
    done
}

# Round 1 is Oak – Ash and Yew – Elm.
begin() {
    write_squads Oak Elm Ash Yew
    run 0 arbiter pairing squads.csv --boards 4 --rounds 3 --initial-colour white "$@" -o e.trf
}

change() {
    arbiter pairing e.trf "$@" -o e.trf
}

listed() {
    arbiter pairing e.trf --round "$1" --to tsv --fields "$2" "${@:3}" | tail -n +2 | tr '\t' : | paste -sd ' '
}

matches() {
    listed "$1" white,black,result --teams
}

boards() {
    listed "$1" white,black
}

table() {
    arbiter standings e.trf --teams --to tsv --fields name,match_points,game_points | tail -n +2 |
        tr '\t' : | paste -sd ' '
}

# refused TEXT OPTION...: the change fails with that message, and the event is as it was.
refused() {
    cp e.trf before.trf
    run 2 change "${@:2}"
    has err "$1"
    cmp e.trf before.trf
}

test_a_list_of_squads_becomes_an_event() {
    begin
    same "$(listed 1 board,white_no,black_no --teams)" '1:1:3 2:4:2'
    same "$(boards 1)" 'Oak1:Ash1 Ash2:Oak2 Oak3:Ash3 Ash4:Oak4 Yew1:Elm1 Elm2:Yew2 Yew3:Elm3 Elm4:Yew4'
    same "$(listed 1 match,match_board,white_team | cut -d ' ' -f 2,5)" '1:2:Ash 2:1:Yew'
    has e.trf '192 FIDE_TEAM_TYPEA_MP_GP'
    has e.trf '352 WBWB'
    same "$(table)" 'Oak:0:0 Elm:0:0 Ash:0:0 Yew:0:0'
}

test_a_squad_goes_by_its_boards_and_the_team_column_beats_the_club() {
    printf '%s\n' 'Name;Club;Team;Board' 'B;X;Oak;2' 'R;X;Oak;reserve' 'A;X;oak;1' 'C;X;Elm;1' 'D;X;Elm;2' >squads.csv
    run 0 arbiter pairing squads.csv --boards 2 --rounds 1 --initial-colour white -o e.trf
    same "$(boards 1)" 'A:C D:B'
    echo 'E;X;;' >>squads.csv
    run 2 arbiter pairing squads.csv --boards 2 --rounds 1
    has err 'squads.csv:7: error: E has no team'
}

test_long_team_names_are_kept_whole() {
    local long='Oakham and District Chess and Draughts Club'
    write_squads "$long A" "$long B"
    run 0 arbiter pairing squads.csv --boards 4 --rounds 1 --initial-colour white -o e.trf
    same "$(listed 1 white,black --teams)" "$long A:$long B"
}

test_results_by_board_by_score_and_by_forfeit() {
    begin
    run 1 change --result 1/1=1-0
    has err 'round 1, match 1, Oak (1) – Ash (3), is not finished'
    run 0 change --result 1/1=1-0 --result 1/2=1-0 --result 1/3=1/2 --result 1.1/4=-/+ --score 2=1.5-2.5
    same "$(matches 1)" 'Oak:Ash:2.5-1.5 Yew:Elm:1.5-2.5'
    same "$(matches 2)" 'Elm:Oak: Ash:Yew:'
    run 0 change --score 1=+/- --score 2=2-2 --no-pair
    same "$(table)" 'Elm:4:6.5 Oak:2:2.5 Yew:1:3.5 Ash:1:3.5'
    has e.trf '330 +-   2   2   1'
    has e.trf '310   2 Elm                                      2125    4.0    6.5'
    refused 'is forfeited' --result 1/1=1-0 --no-pair
    run 0 change --score '1=*' --no-pair
    same "$(boards 2)" 'Elm1:Oak1 Oak2:Elm2 Elm3:Oak3 Oak4:Elm4'
    run 0 arbiter pairing --check e.trf
}

test_a_score_must_fit_the_games() {
    begin
    refused 'Oak – Ash: 4 boards cannot give the score 3-2' --score 1=3-2 --no-pair
    refused 'cannot give the score 2.5-1' --score 1=2.5-1 --no-pair
    run 0 change --result 1/1=1-0 --result 1/3=1-0 --no-pair
    refused 'the games stand at 2-0 with 2 to come' --score 1=1-3 --no-pair
    refused 'cannot be forfeited' --score 1=-/+ --no-pair
    run 0 change --score 1=3-1 --no-pair
    same "$(table | cut -d ' ' -f 1)" 'Oak:2:3'
    refused 'cannot give the score 3-1' --result 1/2=1-0 --result 1/4=1-0 --no-pair
    run 0 change --result 1/2=1-0 --result 1/4=0-1 --no-pair
    lacks e.trf 'arbiter score'
    same "$(matches 1)" 'Oak:Ash:3-1 Yew:Elm:'
}

test_the_games_of_a_scored_match_can_follow() {
    begin
    run 0 change --score 1=4-0 --no-pair
    same "$(boards 1)" 'Yew1:Elm1 Elm2:Yew2 Yew3:Elm3 Elm4:Yew4'
    run 0 change --result 1/2=0-1 --no-pair
    same "$(boards 1 | cut -d ' ' -f 1,2)" 'Ash2:Oak2 Yew1:Elm1'
    same "$(table | cut -d ' ' -f 1)" 'Oak:2:4'
}

test_a_line_up_with_a_reserve_and_an_empty_board() {
    begin
    run 0 change --lineup Oak=Oak1:Oak3:Oak4:OakR --lineup 'Ash:1=Ash1,Ash2,Ash3,-'
    empty err
    same "$(boards 1 | cut -d ' ' -f 1-3,8)" 'Oak1:Ash1 Ash2:Oak3 Oak4:Ash3 OakR:'
    run 0 change --result 1/1=0-1 --result 1/2=1/2 --result 1/3=1/2 --no-pair
    same "$(matches 1)" 'Oak:Ash:2-2 Yew:Elm:'
    run 0 change --lineup Elm=Elm2:Elm1:Elm3:Elm4
    has err 'Elm2 (7) plays above Elm1 (6), who is ahead in the squad of Elm'
}

test_bad_line_ups_are_refused_by_name() {
    begin
    refused 'ElmR (10) is not in the squad of Oak' --lineup Oak=Oak1:Oak2:Oak3:ElmR
    refused Nobody --lineup Oak=Oak1:Nobody
    refused 'Oak1 (1) would play on two boards' --lineup Oak=Oak1:Oak2:Oak1:Oak4
    refused 'too many for 4 boards' --lineup Oak=Oak1:Oak2:Oak3:Oak4:OakR
    refused 'round 3 is not paired' --lineup Oak:3=Oak1
    run 0 change --result 1/1=1-0 --no-pair
    refused 'board 1 has the result of' --lineup Oak=Oak2:Oak3:Oak4:OakR
    run 0 change --lineup Oak=Oak1:Oak2:Oak3:ElmR --force
    has err 'ElmR (10) plays for Oak, and is not in its squad'
}

test_line_ups_from_a_sheet_and_for_the_round_to_pair() {
    begin
    printf '%s\n' round,team,board,name 1,Oak,1,Oak2 1,Oak,2,Oak3 1,Oak,4,OakR 2,Elm,1,ElmR >lineups.csv
    run 0 change --lineup lineups.csv --result 1/1=1-0 --result 1/2=0-1 --result 1/4=0-1 --score 2=1-3
    same "$(boards 1)" 'Oak2:Ash1 Ash2:Oak3 Ash4:OakR Ash3:'
    same "$(boards 2 | cut -d ' ' -f 1)" 'ElmR:Oak1'
}

test_games_bring_their_line_ups() {
    begin
    printf '%s\n' white,black,result Oak2,Ash1,1-0 Ash2,Oak3,1-0 Oak4,Ash3,1-0 Ash4,OakR,1/2 Yew1,Elm1,0-1 >games.csv
    run 0 change games.csv --no-pair
    has err 'the line-up of Oak is taken from the games'
    same "$(matches 1)" 'Oak:Ash:2.5-1.5 Yew:Elm:'
    printf '[Round "1.2.2"] [White "Elm3"] [Black "Yew2"] [Result "1-0"] 1. e4 e5 1-0\n' >game.pgn
    run 0 change game.pgn --no-pair
    same "$(boards 1 | cut -d ' ' -f 5-)" 'Yew1:Elm1 Elm3:Yew2 Yew3:Elm4 ElmR:Yew4'
}

test_a_player_on_two_boards_of_a_sheet_is_refused() {
    begin
    printf '%s\n' board,white,black,result 1,Oak1,Ash1,1-0 3,Oak1,Ash3,1-0 >games.csv
    refused 'Oak1 (1) would play on two boards' games.csv --no-pair
}

test_match_cards_print_and_come_back() {
    begin
    run 0 arbiter pairing e.trf --round 1 --to html
    has out '<h2>Match 2: Yew – Elm</h2>'
    has out 'Captain of Elm'
    run 0 arbiter pairing e.trf --round 1 -o cards.xlsx
    run 0 change cards.xlsx --no-pair
    empty err
    printf '%s\n' round,match,board,white_team,white,result,black,black_team 1,1,1,Oak,Oak1,1-0,Ash1,Ash \
        1,1,2,Ash,Ash2,0-1,Oak2,Oak 1,1,3,Oak,OakR,1-0,Ash3,Ash 1,1,4,Ash,Ash4,+/-,-,Oak >cards.csv
    run 0 change cards.csv --no-pair
    same "$(matches 1)" 'Oak:Ash:3-1 Yew:Elm:'
    arbiter pairing e.trf --round 1 --teams --to csv --fields round,white,black,result | sed '3s/,\r\?$/,1-3/' >scores.csv
    run 0 change scores.csv --no-pair
    same "$(matches 1)" 'Oak:Ash:3-1 Yew:Elm:1-3'
}

test_records_of_a_round_name_the_teams() {
    begin
    run 0 arbiter pairing e.trf --round 1 --to records
    has out '[WhiteTeam "Oak"]'
    has out '[BlackTeam "Ash"]'
    grep -v '^300\|arbiter match' e.trf >plain.trf
    run 0 arbiter pairing plain.trf --round 1 --to records
    has out '[BlackTeam "Ash"]'
}

test_published_ranks_follow_a_correction() {
    begin
    run 0 change --score 1=3-1 --score 2=2-2 --no-pair
    run 0 arbiter standings e.trf --teams -o e.trf
    run 0 change --score 1=1-3 --no-pair
    same "$(grep ^310 e.trf | cut -c 71 | paste -sd '')" 4212
}

test_byes_withdrawals_and_late_teams() {
    write_squads Oak Elm Ash Yew Fir
    run 0 arbiter pairing squads.csv --boards 4 --rounds 4 --initial-colour white --team-bye 2,3 -o e.trf
    same "$(matches 1)" 'Oak:Ash: Yew:Elm: Fir::'
    printf '%s\n' team,name Box,Box1 Oak,OakLate >late.csv
    run 0 change --score 1=3-1 --score 2=1-3 --withdraw Ash --bye Yew --add late.csv
    same "$(listed 2 white,black --teams)" 'Fir:Oak Elm:Box'
    has e.trf '240 H   2    4'
    has e.trf '240 Z   4    3'
    run 0 change --score 1=2-2 --score 2=4-0 --rejoin Ash --no-pair
    lacks e.trf '240 Z   4    3'
    same "$(table | cut -d ' ' -f 1-3)" 'Elm:4:7 Oak:3:5 Fir:3:5'
    run 0 change --lineup Oak:3=OakLate
}

test_the_rules_of_a_swiss_are_kept() {
    begin --primary game --match-points 3,1,0 --forbid Oak:Ash
    has e.trf '192 FIDE_TEAM_TYPEA_GP_MP'
    has e.trf '362 TW 3.0'
    same "$(listed 1 white,black --teams)" 'Oak:Yew Ash:Elm'
    run 2 arbiter pairing squads.csv --boards 4 --rounds 3 --primary game --baku
    has err 'needs match points as the primary score'
    run 0 arbiter pairing squads.csv --boards 4 --rounds 3 --baku --info code=FIDE_TEAM_TYPEB_MP -o b.trf
    has b.trf '192 FIDE_TEAM_TYPEB_MP_BAKU'
    run 2 arbiter pairing squads.csv --boards 4 --rounds 3 --system dutch
    has err 'for teams it is team-swiss'
}

test_a_round_is_explained_checked_and_taken_back() {
    begin
    run 0 arbiter pairing e.trf --explain Elm
    has out 'Elm (2) has Black against Yew (4) in round 1.'
    has out 'comes later in the order of pairings'
    run 0 change --unpair --pair Oak:Elm
    same "$(listed 1 white,black --teams)" 'Ash:Yew Oak:Elm'
    run 1 arbiter pairing --check e.trf
    has err 'round 1 differs on board 1 (order), board 2 (order)'
    run 0 change --score 1=4-0 --no-pair
    refused 'would be lost' --unpair
}

test_a_new_event_does_not_replace_one_with_scores() {
    begin
    run 0 change --score 1=3-1 --score 2=+/- --no-pair
    run 2 arbiter pairing squads.csv --boards 4 --rounds 3 --initial-colour white -o e.trf
    has err would-lose-event
}

test_a_league_has_its_own_colours() {
    write_squads Oak Elm Ash
    run 0 arbiter pairing squads.csv --colours BWWB --system double-round-robin --numbers list -o e.trf
    has e.trf '192 BERGER_TEAM_DOUBLEROUNDROBIN'
    same "$(boards 1)" 'Ash1:Elm1 Elm2:Ash2 Elm3:Ash3 Ash4:Elm4'
    same "$(matches 4)" 'Ash:Elm: Oak::'
    run 0 change --withdraw Ash --no-pair
    same "$(matches 3)" 'Ash:Oak:-/+ Elm::'
    run 0 change --score 5.1=3-1 --no-pair
    same "$(matches 5)" 'Elm:Oak:3-1 Ash::'
}

test_scheveningen_follows_its_table() {
    write_squads A B
    run 0 arbiter pairing squads.csv --system scheveningen --boards 4 -o e.trf
    same "$(boards 2)" 'B2:A1 B1:A2 A3:B4 A4:B3'
    same "$(boards 4)" 'B4:A1 B3:A2 A3:B2 A4:B1'
    run 0 arbiter pairing squads.csv --system scheveningen --boards 3 --force -o e.trf
    same "$(boards 2)" 'B2:A1 A2:B3 B1:A3'
    write_squads A B C
    run 2 arbiter pairing squads.csv --system scheveningen
    has err 'exactly two teams'
}

test_schiller_follows_its_table() {
    write_squads A B C D
    run 0 arbiter pairing squads.csv --system schiller --boards 3 -o e.trf
    has e.trf '192 FIDE_SCHILLER_4x3'
    same "$(listed all white,black --teams | cut -d ' ' -f 1-12)" 'A:D B:C B:D C:A D:C A:B D:A C:B C:D B:A D:B A:C'
    same "$(boards 4 | cut -d ' ' -f 1-3)" 'D2:A1 D3:A2 D1:A3'
}

test_a_knockout_of_teams() {
    write_squads Oak Elm Ash Yew Fir
    run 0 arbiter pairing squads.csv --boards 4 --system knockout --initial-colour white -o e.trf
    same "$(listed 1 white_no,black_no --teams)" '5:4 1: 2: 3:'
    run 1 change --score 1=2-2
    has err '--advance names it'
    run 0 change --score 1=2-2 --advance Fir
    refused 'Fir plays in round 2' --score 1.1=1-3 --no-pair
    run 0 change --score 1=3-1 --score 2=3-1
    run 0 change --score 1=3-1
    same "$(table | cut -d : -f 1)" "$(listed 3 white --teams)"
    run 0 arbiter standings e.trf --teams
    empty err
    run 0 arbiter pairing e.trf --round 3 --teams
    has out Fir
}

test_board_prizes() {
    begin
    printf '%s\n' white,black,result Oak1,Ash1,1-0 Ash2,Oak2,1/2 Oak3,Ash3,0-1 Ash4,OakR,0-1 Yew1,Elm1,1/2 \
        Elm2,Yew2,+/- Yew3,Elm3,1-0 Elm4,Yew4,1-0 >games.csv
    run 0 change games.csv --no-pair
    run 0 arbiter standings e.trf --board-prizes percentage --to tsv --fields board,rank,name,percent
    same "$(rows out | grep '^[125]' | paste -sd ' ')" \
        '1|1|Oak1|100 1|2|Elm1|50 1|2|Yew1|50 1|4|Ash1|0 2|1|Ash2|50 2|1|Oak2|50 5|1|OakR|100'
    run 0 arbiter standings e.trf --board-prizes performance --to tsv --fields board,name,performance
    same "$(rows out | grep '^3' | head -n 2 | paste -sd ' ')" '3|Ash3|2970 3|Yew3|2920'
    run 0 arbiter standings e.trf --board-prizes percentage --min-games 2
    has out '14 players with fewer than 2 games are left out'
}

test_a_league_stays_in_its_round_until_that_is_complete() {
    begin --system round-robin --numbers list
    printf '%s\n' Date,Home,Away 2026-12-01,Ash,Oak >fixtures.csv
    run 0 change fixtures.csv
    run 0 change --score 1=3-1
    run 0 change --lineup Oak:2=Oak2:Oak3:Oak4:OakR
    run 0 change --score 2=2-2
    run 0 change --result 2/1=1-0
    same "$(matches 1)" 'Oak:Yew:3-1 Elm:Ash:2-2'
    same "$(listed 2 white,black,result | cut -d ' ' -f 5)" 'Oak2:Elm1:1-0'
}

test_an_empty_board_limits_the_score() {
    begin
    refused 'cannot give the score 4-0' --lineup Oak=Oak1:Oak2:Oak3:- --score 1=4-0 --no-pair
    run 0 change --score 1=4-0 --no-pair
    refused 'cannot give the score 4-0' --lineup Oak=Oak1:Oak2:Oak3:-
    run 0 change --lineup Elm=Elm1:Elm2
    has err 'the line-up of Elm names nobody for board 3'
}

test_the_points_of_a_game_are_named_where_they_are_unusual() {
    write_squads Oak Elm
    run 2 arbiter pairing squads.csv --boards 4 --game russian --system round-robin --score 1.1=5-3
    has err 'since a game gives 500, 0 or 0; --points changes that'
}

test_a_team_that_is_written_once_and_a_list_of_teams_alone() {
    printf '%s\n' Team,Board,Name Oak,1,Al ,2,Bo Elm,1,Cy ,2,Di >squads.csv
    run 0 arbiter pairing squads.csv --boards 2 --rounds 1 --initial-colour white -o e.trf
    same "$(boards 1)" 'Al:Cy Di:Bo'
    printf '%s\n' Team Oak Elm >teams.csv
    run 0 arbiter pairing teams.csv --boards 2 --rounds 1 --initial-colour white
    same "$(tail -n 1 out)" 'Match 1: Oak – Elm'
}

test_a_line_up_for_a_round_that_is_not_paired_is_named() {
    begin
    echo '300   2   1   2    1    2    3    4' >>e.trf
    run 1 change --score 1=3-1 --score 2=3-1
    has err 'round 2 has a line-up or a forfeit for the teams 1 and 2'
}
