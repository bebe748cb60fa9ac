# shellcheck shell=bash
# Who is who, and which game is which, when reports come from several sources.

# shellcheck source=tests/cli/standings.sh
. "$ROOT/tests/cli/standings.sh"

test_spellings_are_merged_aloud_and_aliases_do_the_rest() {
    {
        game 1 'Müller, Jörg' Bob 1-0
        game 2 'JORG  MULLER' Cyd 1-0
        game 3 'Mueller, J.' Dan 1-0
    } >games.pgn
    table games.pgn --fields name,points
    has cells 'Müller, Jörg|2'
    has cells 'Mueller, J.|1'
    has err "'JORG  MULLER' is taken for 'Müller, Jörg'"
    printf '# typed at the board\nMueller, J. = Müller, Jörg\n' >names.txt
    table games.pgn --fields name,points --aliases names.txt
    has cells 'Müller, Jörg|3'
    table games.pgn --fields name,points --alias 'mueller j=Müller, Jörg'
    has cells 'Müller, Jörg|3'
}

test_an_event_beats_a_sheet_which_beats_a_record() {
    game 1 Ann Bob 1-0 >game.pgn
    printf 'round;white;black;result\n1;Ann;Bob;0,5\n' >sheet.csv
    table game.pgn game.pgn --fields name,games,points
    has cells 'Ann|1|1'
    lacks err warning
    table game.pgn sheet.csv --fields name,games,points
    has cells 'Ann|1|0.5'
    has err '1-0 here, but 1/2-1/2 in sheet.csv:2, which counts'
    game 1 Ann Bob 0-1 | arbiter standings -o event.trf
    table event.trf sheet.csv game.pgn --fields name,games,points
    has cells 'Ann|1|0'
    has err 'but 0-1 in the event'
}

test_games_of_two_lengths_are_one_aloud_unless_the_event_is_hidden() {
    local tags='[Round "1"]\n[White "Ann"]\n[Black "Bob"]\n[Result "1-0"]\n\n'
    printf '%b' "$tags" '1. e4 1-0\n\n' "$tags" '1. e4 d5 1-0\n\n' >games.pgn
    table games.pgn --fields name,games
    has cells 'Ann|1'
    has err 'although the moves differ'
    printf 'round,white,black,result,plies\n1,A,B,1-0,9\n1,A,B,1-0,9\n1,A,B,1-0,7\n1,A,B,0-1,9\n' >rows.csv
    table rows.csv --fields name,games
    has cells 'A|3'
}

test_an_id_joins_names_under_the_fullest() {
    {
        game 1 'Duda,J' Bob 1-0 'WhiteFideId "7"'
        game 2 'Duda,J' Cyd 1-0 'WhiteFideId "7"'
        game 3 'Duda, Jan' Dan 1-0 'WhiteFideId "7"'
    } >games.pgn
    table games.pgn --fields name,points
    has cells 'Duda, Jan|3'
}

test_an_older_kind_of_spreadsheet_is_named() {
    printf '\320\317\021\340\241\261\032\341\0\0\0\0' >results.xls
    run 2 arbiter standings results.xls
    has err 'save it as XLSX or CSV'
    run 2 arbiter pairing results.xls --rounds 3
    has err 'save it as XLSX or CSV'
}

test_a_result_that_became_a_date_is_named() {
    printf 'white;black;result\nAnn;Bob;01.Feb\nAnn;Cyd;1-0\n' >sheet.csv
    run 1 arbiter standings sheet.csv
    has err 'sheet.csv:2'
    has err '[result-is-date]'
    has out '1 unfinished'
}

test_rows_of_slices_give_the_table_of_one_run() {
    local form slice fields=Event,round,white,black,result,played,kind,reason,white_points,black_points
    { game 1 Ann Bob 1/2-1/2 'GameType "25"' && game 1 Cyd Dan '+/-' 'GameType "25"'; } >1.pdn
    { game 2 Bob Cyd 1-0 'GameType "25"' && game 2 Dan Ann '*' 'GameType "25"'; } >2.pdn
    arbiter adjudicate 1.pdn 2.pdn | arbiter standings >whole
    has whole 500
    for form in tsv csv json; do
        for slice in 2.pdn 1.pdn 2.pdn; do
            arbiter adjudicate "$slice" --to "$form"
        done | arbiter standings | sed 's/, 2 duplicates left out//' | holds whole
        for slice in 1.pdn 2.pdn; do
            arbiter adjudicate "$slice" --to "$form" --fields "$fields"
        done | arbiter standings | holds whole
    done
}

test_rows_keep_their_points() {
    { game 1 Ann Bob 1-0 && game 2 Bob Ann 1/2-1/2; } >games.pgn
    arbiter adjudicate games.pgn --set points=3,1,0 --to tsv >rows.tsv
    table rows.tsv --fields name,points
    same "$(paste -sd ' ' cells)" 'Ann|4 Bob|1'
}

test_ratings_and_teams_part_spellings_only_within_an_event() {
    {
        game 1 'Vale-Roy, Max' Bob 1-0 'Event "Juniors"' 'WhiteElo "1700"' 'WhiteTeam "Lyon"'
        game 1 'Vale Roy,Max' Cyd 1-0 'Event "Masters"' 'WhiteElo "2600"' 'WhiteTeam "FRA"'
        game 2 'Thomas, Martin' Bob 1-0 'Event "Juniors"' 'WhiteTeam "Lyon"'
        game 2 'Martin, Thomas' Cyd 1-0 'Event "Masters"' 'WhiteTeam "GER"'
        game 3 'Berg, Ola' Cyd 1-0 'Event "Masters"' 'WhiteElo "2600"'
        game 4 'Berg,Ola' Cyd 1-0 'Event "Masters"' 'WhiteElo "1500"'
    } >games.pgn
    table games.pgn --fields points --tiebreaks none
    same "$(paste -sd ' ' cells)" '2 1 1 1 1 0 0'
    has err "'Vale-Roy, Max' is taken for 'Vale Roy,Max'"
    has err "'Martin, Thomas' and 'Thomas, Martin' are taken for two players: their teams differ"
    has err "'Berg, Ola' and 'Berg,Ola' are taken for two players: their ratings are far apart"
}

test_a_draughts_event_may_open_with_records_that_have_no_moves() {
    local round setting win tool
    for round in 1 '?'; do
        {
            game "$round" Ann Bob 1-0 'Event "Cup"' 'Termination "forfeit"'
            game "$round" Eve Cyd 1-0 'Event "Cup"'
            played "${round/1/2}" Cyd Ann 0-1 Cup '1. c3-d4 f6-e5'
        } >games.pdn
        for setting in quiet-plies=60:500 points=3,1,0:3; do
            win=${setting#*:}
            table games.pdn --set "${setting%:*}"
            cp out expected
            same "$(cut -d '|' -f 3,8 cells | head -2 | paste -sd ' ')" "Ann|$((2 * win)) Eve|$win"
            for tool in 'adjudicate --to records' 'adjudicate --to tsv' 'adjudicate --to json'; do
                # shellcheck disable=SC2086
                arbiter $tool games.pdn --set "${setting%:*}" | table
                holds out <expected
            done
        done
    done
}

test_a_forfeit_goes_with_its_event_though_its_players_play_chess_too() {
    {
        game 1 Ann Bob 1-0 'Event "Draughts"' 'Termination "forfeit"'
        played 1 Cyd Dan 1-0 Draughts '1. c3-d4 f6-e5'
        played 1 Ann Bob 0-1 Chess '1. e4 e5'
        played 2 Bob Ann 0-1 Chess '1. e4 e5'
    } >games.pgn
    table games.pgn --fields name,points --tiebreaks none
    same "$(paste -sd ' ' cells)" 'Ann|1 Bob|1 Ann|500 Cyd|500 Bob|0 Dan|0'
    cp out expected
    arbiter adjudicate games.pgn --to tsv | table --fields name,points --tiebreaks none
    holds out <expected
}

test_namesakes_in_draughts_records_are_parted_by_id_or_named() {
    printf 'name,id\nIvan,11\nIvan,12\nOlga,13\nYuri,14\n' >players.csv
    arbiter pairing players.csv --game russian --rounds 3 --to records | sed 's/\*/1-1/' >games.pdn
    table games.pdn --fields name,games
    same "$(paste -sd ' ' cells)" 'Ivan|1 Ivan|1 Olga|1 Yuri|1'
    cp out expected
    arbiter adjudicate games.pdn --to tsv | table --fields name,games
    holds out <expected
    grep -v FmjdId games.pdn | table
    has err 'Ivan has more than one game in a round'
}

test_words_for_no_opponent_are_no_players() {
    printf '%s\n' 'white;black;result' 'Ann;—;' 'Bob;БЕЗ ПАРЫ;1-0' 'Cyd;not paired;½' 'Dan;Not paired;' >games.csv
    table games.csv --fields name,games,points
    same "$(paste -sd ' ' cells)" 'Ann|0|1 Bob|0|1 Cyd|0|0.5 Dan|0|0'
}

test_a_half_that_a_comma_has_split_is_no_loss() {
    printf '%s\n' white,black,result,remark Ann,Bob,0,5 Cyd,Dan,500-0, >games.csv
    run 1 arbiter standings games.csv
    has err 'Ann – Bob: 0,5 may be a draw'
    has err "'500-0' is the score of a match"
    printf '%s\n' white,black,result,round Ann,Bob,0,5 Cyd,Dan,1, Eve,Fay,1, >games.csv
    table games.csv --fields name,points
    has cells 'Bob|1'
    has err 'some games have no round'
}

test_a_forfeit_that_may_be_of_english_draughts_is_doubted() {
    {
        game 1 Ann Bob 1-0 'Event "Cup"' 'Termination "forfeit"'
        played 1 Cyd Ann 1-0 Masters '1. 11-15 23-19 2. 8-11'
        played 1 Eve Fay 1-0 Chess '1. e4 e5'
    } >games.pdn
    table games.pdn
    has err "Ann – Bob has no moves, so White's score was read first"
}

test_a_forfeit_takes_its_order_of_scores_from_the_moves_around_it() {
    game 1 Ann Bob 1-0 'Event "Cup"' >forfeit
    played 1 Cyd Dan 1-0 Cup '1. 11-15 23-19' | cat forfeit - >english.pdn
    run 0 arbiter adjudicate english.pdn --fields kind,result
    same "$(rows out | xargs)" 'english|0-1 english|0-1'
    played 1 Cyd Dan 1-0 Cup '1. 32-28 19-23' | cat forfeit - forfeit >international.pdn
    run 0 arbiter adjudicate international.pdn --fields result
    same "$(rows out | xargs)" '1-0 1-0 1-0'
}
