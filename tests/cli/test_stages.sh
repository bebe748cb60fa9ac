# shellcheck shell=bash
# Knockouts in stages, and play-offs for places.

# shellcheck source=tests/cli/matches.sh
. "$ROOT/tests/cli/matches.sh"

# Round 1 is D – A, which is level, and C – B, which B has won.
knockout() {
    begin 'A B C D' --system knockout --games 2 --stages "${1:-rapid,armageddon}"
    run 0 change --result 1=1/2,1/2 --result 2=0-1,1/2
}

# A and B share first place, and C and D third.
level_event() {
    begin 'A B C D' --system round-robin --tiebreaks SB
    sheet round,white,black,result 1,A,D,1-0 1,B,C,1-0 2,D,C,1/2 2,A,B,1/2 3,B,D,1-0 3,C,A,0-1
    run 0 change s.csv
}

test_a_level_match_goes_through_its_stages() {
    knockout
    has err 'board 1 is level: game 3 is next, rapid'
    refused 1 'the games of its next stage have no result'
    change --result 1=1/2,1/2,1-0,0-1 2>err
    change --pair A:D --no-pair 2>err
    same "$(games 1 match_stage,white,black | cut -d ' ' -f 5)" armageddon:A:D
    change --result 1/5=1/2
    same "$(games 2 white | tr ' ' '\n' | sort | paste -sd ' ')" 'B D'
    same "$(table name,games,rated_games,points e.trf | tr ' ' '\n' | grep D)" D:2:2:1
    run 0 arbiter pairing e.trf --round 1
    has out '1 A  1  1  ½w'
    has out '4 D  1  1  ½b'
    run 0 arbiter pairing e.trf --round 1 --to html
    has out '<span class="made">½b</span>'
    run 0 arbiter pairing e.trf --check
    refused 2 'that changes who plays in round 2' --result 1.1/5=1-0 --no-pair
}

test_sudden_death_goes_on_with_colours_alternating() {
    knockout sudden-death
    change --pair A:D --no-pair 2>err
    change --result 1/3=1/2 --result 1/4=1/2 2>err
    same "$(games 1 white | cut -d ' ' -f 3-5)" 'A D A'
    change --result 1/5=1-0
    has e.trf 'advances 1 1'
}

test_a_correction_never_loses_the_games_of_a_stage() {
    knockout
    change --result 1/3=1-0 2>err
    refused 2 'no place for the rapid games' --result 1/1=1-0
    refused 2 'has results, so --stages must keep it' --stages blitz
    refused 2 'in the middle of a stage' --advance A
    change --result '1/3=*' --result 1/1=1-0 --no-pair
    lacks e.trf play-off
}

test_when_the_stages_run_out_the_arbiter_decides() {
    knockout rapid
    refused 1 'a knockout needs one of the two to advance' --result 1/3=1/2 --result 1/4=1/2
    change --result 1/3=1/2 --result 1/4=1/2 --no-pair
    run 0 change --stages rapid,blitz
    has err 'game 5 is next, blitz'
    change --advance D
    lacks e.trf '? ?'
    has e.trf 'boards 2'
}

test_a_knockout_match_ends_when_it_is_won() {
    begin 'A B' --system knockout --games 4
    run 0 change --result 1=1-0,1-0,1/2
    has err 'the event is finished'
    has e.trf '0000 - Z'
    change --result 1/3=0-1 --no-pair
    same "$(games 1 match_game)" '1 2 3 4'
}

test_one_file_may_bring_every_stage_with_its_own_colours() {
    local first second
    for first in A B; do
        second=$(tr AB BA <<<"$first")
        begin 'A B' --system knockout --games 2 --stages rapid,armageddon
        {
            record "$second" "$first" 1/2-1/2 Round=1 Time=16:00
            record A B 1/2-1/2 Round=1 Time=10:00 && record B A 1/2-1/2 Round=1 Time=12:00
            record "$first" "$second" 1-0 Round=1 Time=14:00 && record "$second" "$first" 1-0 Round=1 Time=15:00
        } >games.pgn
        run 0 change games.pgn
        same "$(table name e.trf)" "$first $second"
    done
}

test_stages_that_make_no_sense_are_refused() {
    begin 'A B' --system knockout
    refused 2 "'bullet' is none of" --stages bullet
    refused 2 'no stage can follow armageddon' --stages armageddon,blitz
    refused 2 '--games gives' --stages classical:2,rapid
}

test_a_play_off_decides_places_and_nothing_else() {
    level_event
    table name,games,points,SB,change e.trf | tr ' ' '\n' | sort >before
    change --play-off A:B --stages blitz,armageddon 2>err
    change --pair B:A 2>err
    same "$(games 4 white,black)" 'B:A A:B'
    same "$(table rank,name e.trf)" '1:A 1:B 3:C 3:D'
    has err 'is not decided'
    sheet round,white,black,result 4,B,A,1-0 4,A,B,1/2
    run 0 change s.csv
    has err 'play-off 1 is decided'
    same "$(table rank,name e.trf)" '1:B 2:A 3:C 3:D'
    table name,games,points,SB,change e.trf | tr ' ' '\n' | sort | holds before
    run 0 arbiter standings e.trf
    has out 'B, blitz 1½'
    run 0 arbiter standings e.trf --explain A
    has out 'Behind B after the play-off'
    same "$(table rank,name e.trf --round 2 | cut -d ' ' -f 1,2)" '1:A 1:B'
    refused 2 '--force allows that' --unpair
    change --unpair --force
    same "$(table rank,name e.trf)" '1:A 1:B 3:C 3:D'
}

test_a_play_off_is_for_level_players_after_the_last_round() {
    begin 'A B C D' --system round-robin --stages blitz
    refused 2 'follows the last round' --play-off A:B
    level_event
    refused 2 'say how a play-off is played' --play-off A:B
    refused 2 'A (1) has 2.5 against the 0.5 of C (3)' --play-off A:C --stages blitz
    change --play-off A:B --play-off C:D --stages blitz 2>err
    same "$(games 4 board)" '1 1 2 2'
    sheet white,black,result A,B,1-0
    refused 1 'one of the play-off, which is round 4' s.csv
    change --result 1=1-0,1-0 --result 2.2=1-0 2>err
    run 0 arbiter standings e.trf
    has err 'decides no places, because its players are not level'
}

test_three_play_each_other_until_each_has_a_place() {
    begin 'A B C' --system round-robin
    sheet white,black,result B,C,1/2 A,B,1/2 C,A,1/2
    run 0 change s.csv --play-off A:B:C --stages blitz:1,armageddon
    sheet round,white,black,result 4,A,B,1/2 4,C,A,1-0 4,B,C,0-1 4,A,B,1/2
    run 0 change s.csv
    same "$(table rank,name e.trf)" '1:C 2:B 3:A'
}

test_a_list_never_overwrites_a_stage_that_is_over() {
    knockout
    refused 2 'as in 1/3=1-0' --result 1=1-0,1/2
    level_event
    change --play-off A:B --stages blitz,rapid 2>err
    change --result 1=1/2,1/2 2>err
    refused 2 'would change game 2' --result 1=1/2,1-0
}

test_ranks_after_a_play_off_count_those_ahead() {
    begin 'A B C D' --system round-robin --tiebreaks SB
    sheet round,white,black,result 1,A,D,1/2 1,B,C,1/2 2,D,C,1/2 2,A,B,1/2 3,B,D,1/2 3,C,A,1/2
    run 0 change s.csv
    change --play-off C:D --stages blitz 2>err
    change --result 1=1-0,1-0 2>err
    same "$(table rank e.trf)" '1 1 1 4'
}

test_games_of_stages_give_no_points_in_records_rows_or_a_sheet() {
    local input
    begin 'A B C D' --system knockout --games 2 --stages rapid,armageddon
    change --result 1=1/2,1/2,1-0,1-0 --result 2=1-0,1-0 --no-pair
    arbiter convert e.trf -o games.pgn
    arbiter adjudicate games.pgn --to tsv >rows.tsv
    arbiter pairing e.trf --round 1 -o sheet.xlsx
    for input in games.pgn rows.tsv sheet.xlsx; do
        same "$(table points,games "$input")" '2:2 1:2 1:2 0:2'
        has err '2 games of tie-break stages give no points'
        lacks err round-clash
    done
}

test_a_stage_that_is_not_played_points_to_advance() {
    begin 'A B C D' --system knockout --games 2 --stages rapid
    change --result 1=1/2,1/2 --result 2=1-0,1-0
    refused 1 '--advance names who goes on' --withdraw D
    run 0 change --withdraw D --advance A
    same "$(games 2 match_game)" '1 2'
}

test_a_game_that_names_its_stage_goes_to_no_other() {
    local header=round,white,black,result,match_stage
    begin 'A B C D' --system knockout --games 2 --stages rapid,armageddon
    sheet $header 1,A,D,1-0,rapid
    refused 1 'no rapid game with these colours is due' s.csv --no-pair
    record A D 1-0 Round=1 MatchGame=1 MatchStage=rapid >games.pgn
    refused 1 'game 1 of the board is no rapid game' games.pgn --no-pair
    change --result 1=1/2,1/2 --no-pair
    sheet $header 1,A,D,1/2,armageddon
    refused 1 'no armageddon game' s.csv --no-pair
    sheet $header 1,A,D,1.5-0.5,rapid
    refused 1 'a stage takes the result of each game' s.csv --no-pair
    same "$(grep -c error: err)" 1
}

test_a_row_for_each_stage_goes_into_the_event() {
    local first
    for first in '"1/2, 1/2"' 1-1; do
        begin 'A B C D' --system knockout --games 2 --stages rapid,armageddon
        sheet round,white,black,result,match_stage '1,A,D,"1-0, 1/2",rapid' "1,A,D,$first,"
        run 0 change s.csv --no-pair
        same "$(games 1 match_stage,white,result | cut -d ' ' -f 3,4)" 'rapid:A:1-0 rapid:D:1/2-1/2'
    done
}

test_an_event_without_stages_takes_no_game_of_one() {
    begin 'A B' --rounds 1
    record A B 1-0 Round=1 MatchStage=blitz >games.pgn
    refused 1 'a game of a tie-break stage' games.pgn --no-pair
}
