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
    empty err
    table game.pgn sheet.csv --fields name,games,points
    has cells 'Ann|1|0.5'
    has err '1-0 here, but 1/2-1/2 in sheet.csv:2, which counts'
    game 1 Ann Bob 0-1 | arbiter standings -o event.trf
    table event.trf sheet.csv game.pgn --fields name,games,points
    has cells 'Ann|1|0'
    has err 'but 0-1 in the event'
}

test_two_games_in_one_round_are_one_aloud_unless_the_event_is_hidden() {
    local tags='[Round "1"]\n[White "Ann"]\n[Black "Bob"]\n[Result "1-0"]\n\n'
    printf '%b' "$tags" '1. e4 1-0\n\n' "$tags" '1. d4 d5 1-0\n\n' >games.pgn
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
