# shellcheck shell=bash
# Records as people type and paste them.

# reads TEXT FIELDS ROW...: sound, and without a word. TEXT may have backslash escapes.
reads() {
    printf %b "$1" >games.pgn
    run 0 arbiter validate games.pgn --fields "$2"
    empty err
    shift 2
    same "$(rows out)" "$(printf '%s\n' "$@")"
}

test_move_one_starts_another_game() {
    reads '1. e4 e5 2. Nf3 Nc6\n\n1. d4 d5 2. c4\n1.c4 e5 0-1\n' plies,result '4|*' '3|*' '2|0-1'
    reads '[Result "1-0"]\r\n1. e4\r\n\r\n1. d4 0-1\r\n' plies,result '1|1-0' '1|0-1'
    reads '1. 32-28 19-23 0-0\n1. 32-28 2-0\n' plies,result '2|0-0' '1|1-0'
    reads '[Result "+/-"]\n+/-\n1. e4 e5 0-1\n' plies,played '0|0' '2|1'
}

test_a_stray_number_one_starts_no_game() {
    reads '1. e4\n1. e5\n2. Nf3 *\n' plies 3
    reads '1. e4\n\n1. ... e5 2. Nf3 *\n' plies 3
    reads '1. e4 e5\n1. Nf3 Nc6 3. Bb5 *\n' plies 5
    reads '1. e4 e5 (\n\n1... c5) (1... e6 2. d4) *\n' plies 2
    reads '1. e4 {a} (\n\n1. d4 d5 2. c4) e5 *\n' plies 2
}

test_an_open_variation_does_not_swallow_the_next_game() {
    printf '1. e4 e5 (1... c5 2. Nf3 1-0\n\n1. d4 0-1\n' >games.pgn
    run 0 arbiter validate games.pgn --fields plies,result
    same "$(rows out)" $'2|1-0\n1|0-1'
    has err '[unbalanced]'
}

test_games_with_only_tags_keep_their_own_tags() {
    local a='[White "A"]\n[Black "B"]\n'
    reads "[Event \"E\"]\n[Round \"1\"]\n$a\n[Round \"2\"]\n[White \"C\"]\n" round,white '1|A' '2|C'
    reads "$a\n[Black \"D\"]\n[White \"C\"]\n" white,black 'A|B' 'C|D'
    reads "$a\n[Event \"E\"]\n[White \"C\"]\n1. e4 *\n" Event,white '|A' 'E|C'
    reads "[Event \"E\"]\n\n${a}[Event \"F\"]\n\n[White \"C\"]\n" Event,white 'E|A' 'F|C'
}

test_games_with_no_tags_start_in_any_spelling() {
    reads '1) 11-15 23-19 *\n1 32-28 19-23 *\n' kind,plies 'english|2' 'international|2'
    reads 'e4 e5 *\nSf3 d5 g3 *\nC3-D4 F6-E5 D4:F6 *\nе4, е5, Кf3 *\n' plies 2 3 3 3
    reads '1. 32\x9628 19\x9623 2-0\n1.\xa0e4\xa0e5\xa00-1\n1.\xa0d4 *\n' plies,result '2|1-0' '2|0-1' '1|*'
}

test_cyrillic_capture_signs_tell_the_code_page() {
    local page
    for page in cp1251 cp866 koi8-r; do
        printf '[White "Иванов"]\n%s *\n' '1. c3-d4 f6-e5 2. d4хf6 g7хe5 3. e3-f4 e7-f6 4. a3-b4 f8-g7' \
            '1. 32-28 19-23 2. 28х19 14х23' | iconv -f utf-8 -t $page >games.pdn
        run 0 arbiter validate games.pdn --fields white,plies
        same "$(rows out)" $'Иванов|8\nИванов|4'
    done
}

test_results_that_touch_or_look_like_numbers() {
    reads '1. f3 e5 2. g4 Qh4#0-1\n1. e4 e51-0\n1. d4 d5 0.5-0.5\n' plies,result '4|0-1' '2|1-0' '2|1/2-1/2'
}

test_a_last_verdict_of_equality_is_no_draw() {
    reads '[White "A"]\n1. e4 e5 =\n[Result "*"]\n1. e4 =\n[Result "="]\n1. e4 =\n' result '*' '*' 1/2-1/2
}

test_spaced_castling_novelties_and_promotions() {
    reads '1. e4 e5 2. Nf3N Nf6 3. Bc4!N Bc5 4. O - O O - O 5. d3N *\n' plies 9
    reads '[FEN "8/PP5k/8/8/8/8/8/K7 w - - 0 1"]\n1. a8(♘) ♔h6 2. b8N *\n' final_fen \
        'NN6/8/7k/8/8/8/8/K7 b - - 0 2'
}

test_letters_that_two_languages_share() {
    reads '1. Pf3 Pf6 *\n' final_fen 'rnbqkb1r/pppppppp/5n2/8/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 2 2'
    reads '1. Pf3 Nf6 2. Ph3 *\n' final_fen 'rnbqkb1r/pppppppp/5n2/8/8/5P1P/PPPPP1P1/RNBQKBNR b KQkq - 0 2'
    reads '[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"]\n1. Rd2 Rd7 2. Rd3 *\n' plies 3
}

test_moves_that_a_comment_has_swallowed_get_a_warning() {
    printf '1. e4 e5 {open 2. Nf3 Nc6 {shut} 3. Bc4 Bc5 4. d3 1-0\n' >game.pgn
    run 0 arbiter validate game.pgn
    has err 'game.pgn:1:37: warning: game 1, 2.Bc4: this move is numbered 3, and the numbers go on'
    printf '1. e4 e5; 2. Nf3 Nc6; 1-0\n' >game.pgn
    run 0 arbiter validate game.pgn
    has err 'game.pgn:1:9: warning: game 1: this ; makes a comment of the rest of its line'
    reads '1. e4 e5 2. Nf3 Nc6 4. Bc4 *\n1. e4 2. e5 3. Nf3 4. Nc6 5. Bc4 *\n' plies 5 5
}

test_convert_tells_of_moves_that_it_leaves_out() {
    printf '1. e4 1-0\n\nOrlen - Quist 1. d4 d5 0-1\n' >games.pgn
    run 0 arbiter convert games.pgn
    has err 'games.pgn:3:1: warning: these moves belong to no game'
}

test_a_table_does_not_replace_the_games_that_it_is_made_from() {
    echo '1. e4 *' >game.pgn
    run 2 arbiter validate game.pgn --to tsv -o game.pgn
    has err '--to tsv would replace the games of game.pgn'
    run 2 arbiter replay game.pgn -o game.pgn
    has err 'asks for records, which replay does not write'
    echo '1. e4 *' | holds game.pgn
}

test_a_game_cut_in_a_tag_or_a_line_comment_leaves_the_next_whole() {
    printf '[Event "%s[Event "b"]\n[White "C"]\n1. d4 0-1\n' 'a"]
[White "Orl' 'a' 'a"]
1. e4 ; a no' >games.pgn
    run 0 arbiter validate games.pgn --fields Event,white,plies
    same "$(rows out | paste -sd ' ')" 'a|Orl|0 b|C|1 a||0 b|C|1 a||1 b|C|1'
    reads '[Event "a"]\n; [Event "b"]\n1. e4 *\n' Event a
}

test_the_first_move_tells_whose_turn_a_fen_has_left_open() {
    reads '[FEN "?:Wa1:Bh8"]\n1... h8-g7 *\n' final_fen 'W:Wa1:Bg7'
    reads '[FEN "4k3/8/8/8/8/8/8/4K2R"]\n1... Kd7 *\n' final_fen '8/3k4/8/8/8/8/8/4K2R w - - 1 2'
}

test_rare_forms_of_draughts_records() {
    reads '[Bianco "A"]\n[Nero "B"]\n[Risultato "2-0"]\n1. 32-28 *\n' white,black,result 'A|B|1-0'
    reads '1. e4 *\n1. 3228 1923 2. 2819 *\n' plies 1 3
    printf '[Result "1.01-0.99"]\n1.32-28 19-23 1.01-0.99\n' >game.pdn
    run 0 arbiter validate game.pdn --fields plies,valid
    same "$(rows out)" '2|1'
}

test_marks_of_writing_direction_are_spaces() {
    reads '1. \xe2\x80\x8ee4\xe2\x80\x8f e5\xe2\x80\xac *\n' plies 2
}

test_columns_of_games_that_share_a_line() {
    printf '\xef\xbb\xbf1. e5 * 1. e4 * 1. é5 * 1. e6 *\n1. e4 * 1. e7 *\n' >games.pgn
    run 1 arbiter validate games.pgn
    same "$(cut -d: -f2,3 err | paste -sd ' ')" '1:4 1:20 1:28 2:12'
}
