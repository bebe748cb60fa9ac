# shellcheck shell=bash
# Matches of several games: pairing, results in every form, and standings.

# shellcheck source=tests/cli/matches.sh
. "$ROOT/tests/cli/matches.sh"

# Round 1 is A – C and D – B, and E has the bye.
swiss() {
    begin 'A B C D E' --games 2 --rounds 3 "$@"
}

test_colours_alternate_and_each_game_has_a_column() {
    swiss
    same "$(games 1 board,match_game,white,black)" '1:1:A:C 1:2:C:A 2:1:D:B 2:2:B:D 3::E:'
    change --result 1=1-0,1/2 --result 2/1=0-1 --result 2/2=0-1 --bye A:3
    has e.trf '142 6'
    has e.trf '3 w 1     3 b ='
    has e.trf '0000 - U  0000 - H'
    has e.trf '### arbiter format 2'
    same "$(table name,games,wins,matches,points e.trf --tiebreaks none)" \
        'A:2:1:1:1.5 E:0:0:0:1.5 B:2:1:1:1 D:2:1:1:1 C:2:0:1:0.5'
    run 0 arbiter pairing e.trf --check
    run 0 arbiter pairing e.trf --explain A
    has out 'score      1.5'
    refused 2 'begun with 2 games' --games 3
}

test_the_event_keeps_its_match_points_and_pairs_by_them() {
    swiss --match-points 2,1,0
    change --result 1=1-0,1/2 --result 2=1-0,1-0
    same "$(table name,points,game_points e.trf --tiebreaks none)" 'A:2:1.5 D:2:2 E:2:1.5 B:0:0 C:0:0.5'
    same "$(table name,points e.trf --match-points sum --tiebreaks none | cut -d ' ' -f 1)" D:2
    same "$(games 2 white_score | cut -d ' ' -f 1,2)" '2 2'
    run 0 change --match-points sum --no-pair
    has err 'from 2,1,0 to sum'
    lacks e.trf 'arbiter match-points'
    run 2 arbiter pairing players.csv --rounds 3 --match-points 2,1,0
    has err '--games N'
}

test_tie_breaks_count_an_opponent_once_and_ratings_each_game() {
    begin 'A B' --games 2 --system round-robin
    change --result 1=1-0,1/2 2>err
    same "$(table name,BH,WIN,rated_games e.trf --tiebreaks BH,WIN)" 'A:0.5:1:2 B:1.5:0:2'
    run 0 arbiter standings e.trf --norms --explain A
    has out '2 rated games'
}

test_one_result_is_no_match_unless_it_is_a_forfeit() {
    swiss
    refused 2 'A (1) – C (3): say which game' --result 1=1-0
    refused 2 'there is no game 3' --result 1/3=1-0
    change --result 1/1=1-0 --result 2=-/+ --no-pair
    refused 1 'has games without a result'
    refused 2 'game 1 was played' --result 1=+/-
    refused 2 'already has a result' --pair A:B --no-pair
    change --result 1/2=-/+ --no-pair
    same "$(games 1)" 'A:C:1-0 C:A:-/+ D:B:-/+ B:D:+/- E::'
    same "$(table name,matches,rated_games,points e.trf --tiebreaks none | cut -d ' ' -f 1,2)" 'A:1:1:2 B:0:0:2'
    refused 2 'has results' --unpair
    change --result '1=*' --result '2=*' --no-pair
    change --unpair
    lacks e.trf '3 w'
}

test_a_score_is_kept_without_guessing_its_games() {
    swiss
    refused 2 'A (1) – C (3): a match of 2 games cannot give 2.5-0.5' --result 1=2.5-0.5
    change --score 1=1-1 --result 2=1.5-0.5 --no-pair
    same "$(table name,games,wins,draws,rated_games,points e.trf --tiebreaks none | cut -d ' ' -f 3)" A:2:0:0:0:1
    grep -q '^001    1 .* 3 w       3 b *$' e.trf
    refused 2 'two draws give other points' --points 3,1,0 --no-pair
    refused 2 '0-1 in game 1 does not fit the score of the match, 1.5-0.5' --result 2/1=0-1
    change --result 1/1=0-1 --no-pair
    same "$(games 1)" 'A:C:0-1 C:A:0-1 D:B:(1.5-0.5) B:D:(0.5-1.5) E::'
    refused 2 'the games cannot give 2-0' --score 1=2-0
}

test_an_adjourned_game_is_a_draw_for_pairing() {
    swiss --match-points 2,1,0
    change --result 1/1=1-0 --result 2=1/2,1/2 --adjourned 1
    same "$(games 1 result | cut -d ' ' -f 1,2)" '1-0 adjourned'
    change --result 1.1/2=1-0 --no-pair
    has e.trf 'paired-with 1 2 2'
}

test_a_round_robin_waits_for_second_games_and_forfeits_whole_matches() {
    begin 'A B C D' --games 2 --system round-robin
    change --result 1/1=1-0 --result 2/1=1-0
    lacks e.trf 'boards 2'
    change --result 1/2=1/2 --result 2/2=1/2 --withdraw D
    same "$(games 2)" 'D:C:-/+ C:D:+/- A:B: B:A:'
}

test_sheets_give_games_in_rows_in_one_cell_or_as_a_score() {
    swiss --game russian --points 2,1,0
    cp e.trf start.trf
    sheet round,white,black,result 1,C,A,1-1 1,A,C,2-0 '1,D,B,"0-2, 1-1"'
    change s.csv --no-pair
    same "$(games 1)" 'A:C:1-0 C:A:1/2-1/2 D:B:0-1 B:D:1/2-1/2 E::'
    run 0 change s.csv --no-pair
    empty err
    sheet round,white,black,result 1,A,C,4-0
    refused 1 'the games cannot give 2-0' s.csv
    cp start.trf e.trf
    sheet 'round,white,black,match score' 1,A,C,2-0
    refused 1 "A – C: '2-0' does not say what the games gave" s.csv
    sheet round,white,black,result 1,A,C,5-1
    refused 1 "A – C: a match of 2 games cannot give '5-1'" s.csv
    sheet 'round,white,black,match score' 1,C,A,1-3 1,D,B,+/-
    run 0 change s.csv --no-pair
    same "$(games 1)" 'A:C:(1.5-0.5) C:A:(0.5-1.5) D:B:+/- B:D:-/+ E::'
}

test_an_event_of_single_games_takes_no_match() {
    begin 'A B' --rounds 1
    sheet round,white,black,result '1,A,B,"1-0, 1-0"'
    refused 1 'the event plays one in a round' s.csv
    refused 2 'the score of a match' --result 1=1-0,1-0
}

test_result_sheets_and_blank_records_come_back() {
    begin 'A B' --games 4 --system round-robin
    cp e.trf start.trf
    change --result '1=1-0,1/2,0-1,*' --no-pair
    arbiter pairing e.trf --round 1 -o sheet.xlsx
    arbiter pairing e.trf --round 1 --to records >games.pgn
    for file in sheet.xlsx games.pgn; do
        cp start.trf e.trf
        run 0 change "$file" --no-pair
        lacks err warning
        same "$(games 1 result)" '1-0 1/2-1/2 0-1 '
    done
    run 2 arbiter pairing start.trf --no-pair -o e.trf
    has err would-lose-event
}

test_a_game_that_could_be_old_or_new_is_refused() {
    begin 'A B C D' --games 4 --rounds 1
    change --result 1=1/2,1/2 --no-pair
    record A C 1/2-1/2 Round=1.1 >day.pgn
    refused 1 'it could be game 1 of the board, which has its result, or game 3' day.pgn --no-pair
    { record A C 1-0 Round=1.3 && record D B 0-1 Round=1.3; } >day.pgn
    change day.pgn --no-pair
    same "$(games 1 result)" '1/2-1/2 1/2-1/2 1-0    0-1 '
}

test_the_end_of_a_round_is_a_board() {
    swiss
    { record C A 1-0 Round=1.1 && record D B 1-0 Round=1.2; } >games.pgn
    change games.pgn --no-pair
    same "$(games 1)" 'A:C: C:A:1-0 D:B:1-0 B:D: E::'
}

write_games() {
    record A B 1-0 Round=1.1 && record B A 1/2-1/2 Round=1.1
    record C D 1-0 Round=1.2 && record D C 0-1 Round=1.2
    record A C 1-0 Round=2.1 && record C A 1/2-1/2 Round=2.1
    record B D 1-0 Round=2.2 && record D B 1-0 Round=2.2
}

test_records_alone_are_ranked_both_ways() {
    write_games >games.pgn
    same "$(table name,games,points,BH games.pgn --tiebreaks BH)" 'A:4:3:4 C:4:2.5:4 B:4:1.5:4 D:4:1:4'
    empty err
    same "$(table name,points games.pgn --match-points 2,1,0 --tiebreaks none)" 'A:4 C:2 B:1 D:1'
    run 0 arbiter standings games.pgn --match-points 2,1,0 -o e.trf
    same "$(table name,points e.trf --tiebreaks none)" 'A:4 C:2 B:1 D:1'
    run 0 arbiter standings games.pgn --games 1
    has err round-clash
}

test_a_real_clash_and_a_missing_game_are_told() {
    { write_games && record A D 1-0 Round=1.3; } >games.pgn
    run 0 arbiter standings games.pgn
    has err round-clash
    has err 'round 1, A – D: the match lacks some of its 2 games'
    { write_games && record A B 0-1 Round=1.9; } >games.pgn
    run 0 arbiter standings games.pgn
    has err round-clash
    sheet round,white,black,result 1,A,B,1-0 1,B,A,1-0 1,C,D,1-0
    run 0 arbiter standings s.csv
    has err round-clash
    sheet round,white,black,result 1,A,B,1-0
    run 2 arbiter standings s.csv --match-points 2,1,0
}

test_the_micro_match_tag_joins_games_without_a_round() {
    local site=Site=https://lidraughts.org
    {
        record A B 1-0 "$site/aaaa" MicroMatch=bbbb && record A B 0-1 "$site/cccc" MicroMatch=dddd
        record B A 1/2-1/2 "$site/bbbb" MicroMatch=aaaa && record B A 1-0 "$site/dddd" MicroMatch=cccc
    } >games.pgn
    same "$(table name,matches,points,game_points games.pgn --match-points 2,1,0)" 'A:2:2:1.5 B:2:2:2.5'
    arbiter adjudicate games.pgn --to tsv --fields white,black,result,plies,game_key >rows.tsv
    same "$(table name,points rows.tsv --match-points 2,1,0)" 'A:2 B:2'
    begin 'A B' --games 2 --system double-round-robin
    { record A B 1-0 "$site/aaaa" MicroMatch=bbbb Round=1 && record B A 1-0 "$site/bbbb" MicroMatch=aaaa; } >games.pgn
    change games.pgn --no-pair
    same "$(games 1)" 'A:B:1-0 B:A:1-0'
}

test_a_sheet_alone_is_ranked_with_its_scores_and_byes() {
    sheet 'round,white,black,match score' 1,A,B,1-1 1,C,D,+/- 1,E,bye, 2,A,C,2-0 2,E,B,0.5-1.5
    same "$(table name,wins,points s.csv --tiebreaks none)" 'A:2:3 B:0:2.5 C:0:2 E:0:2 D:0:0'
    has err 'a score does not tell which games were won'
    run 2 arbiter standings s.csv --points 3,1,0
    has err 'A – B: the score does not tell the points'
    record A B 1-0 Round=1 >game.pgn
    same "$(table name,wins,losses,points s.csv game.pgn | cut -d ' ' -f 1)" A:3:1:3
    record E B 1-0 Round=2 >game.pgn
    run 1 arbiter standings s.csv game.pgn
    has err 'round 2, E – B: the games that are reported cannot give 0.5-1.5'
}

test_columns_that_are_no_match_are_refused() {
    begin 'A B C D' --rounds 2
    change --result 1=1-0 --result 2=1-0
    echo '### arbiter games 2' >>e.trf
    run 2 arbiter standings e.trf
    has err 'the columns 1 to 2 are one match'
}

test_a_report_file_has_room_for_every_game() {
    swiss
    refused 2 '500 rounds of 2 are more' --rounds 500 --no-pair
    sed -i 's/^142 6/142 999/' e.trf
    run 2 arbiter standings e.trf
    has err '500 rounds of 2 are more'
}

test_rules_of_later_rounds_count_columns_in_the_file() {
    begin 'A B C D E F' --games 2 --rounds 4 --accelerate 1-2:1-2=1 --bye F:4:zero
    has e.trf '1.0   1   4    1    2'
    has e.trf '240 Z   8    6'
    cp e.trf before.trf
    change --no-pair
    cmp e.trf before.trf
}

test_teams_play_single_games() {
    sheet team,name Oak,A Elm,B
    run 2 arbiter pairing s.csv --boards 1 --rounds 1 --games 2
    has err 'for events of players'
}

test_rows_without_colours_are_each_a_game() {
    sheet 'round,player 1,player 2,result' 1,C,A,1-0 1,C,A,1-0 1,B,D,1-0 1,B,D,0-1
    same "$(table name,points s.csv --games 2)" 'C:2 B:1 D:1 A:0'
}
