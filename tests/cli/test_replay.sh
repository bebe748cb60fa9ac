# shellcheck shell=bash
# `arbiter replay` from the command line: its options, its output and its exit statuses.

CARDS='[Variant "Card chess"] {[%card 2]} e4 Bc4 {[%card freeze]} a6 {[%freeze c4]} {[%card 1]} Nf3 *'

test_a_row_a_half_move() {
    printf '1. e4 c5 *\n[Result "+/-"] +/-\n[Variant "Atomic"] 1. e4 *\n[White "B"] 1. d4 Ke6 2. c4 *\n' >in.pgn
    run 1 arbiter replay in.pgn --to tsv
    same "$(head -n 1 out | tr '\t' ' ')" 'file game line kind round white black result played plies ply move fen'
    cut -f 2,11- out >short
    same "$(rows short)" '1|1|e4|rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1
1|2|c5|rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2
2|0||rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
3|||
4|1|d4|rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1'
}

# picked EXPECTED OPTION...
picked() {
    local expected=$1
    shift
    run 0 arbiter replay in.pgn --to tsv --fields ply,move "$@"
    same "$(rows out | xargs)" "$expected"
}

test_one_position_is_picked() {
    echo '1. e4 e5 2. Nf3 Nc6 *' >in.pgn
    picked '0|' --ply 0
    picked '3|Nf3' --ply 3
    picked '4|Nc6' --ply last
    picked '3|Sf3' --move 2w --letters german
    picked '2|e7e5' --move 1b --notation uci
    echo '[FEN "4k3/8/8/8/8/8/8/4K2R b - - 0 23"] 23... Kd7 24. Rh2 *' >in.pgn
    picked '1|Kd7' --move 23b
    echo '[GameType "21"] 1. 11-15 22-18 *' >in.pgn
    picked '1|11-15' --move 1b
    picked '2|22-18' --move 1w
    echo '1. c3-d4 *' >>in.pgn
    picked '1|c3-d4' --number 2
}

test_a_position_that_is_not_there_is_reported() {
    printf '1. e4 *\n1. e4 e5 *\n' >in.pgn
    picked '| 2|e5' --ply 2
    has err 'there is no half-move 2: the game has 1 legal half-move [no-such-move]'
    run 1 arbiter replay in.pgn --move 9b
    run 2 arbiter replay in.pgn --move 9b -o board.svg
    [ ! -e board.svg ] || fail 'an empty picture was written'
    run 2 arbiter replay in.pgn --number 3
    run 2 arbiter replay in.pgn --ply 1 --move 1w
    run 2 arbiter replay in.pgn --move b
    run 2 arbiter replay in.pgn --ply -1
}

test_a_text_board_shows_the_move_the_comment_and_the_fault() {
    printf '[White "A\033"] [Black "B"] 1. c3-d4 f6-e5 2. d4:f6 {A [%%clk 0:01:00] man.} h6-g5 0-1\n' >in.pdn
    run 1 arbiter replay in.pdn --ply last
    holds out <<'END'
in.pdn, game 1: A� – B, Russian draughts, 0-1

   2. d4:f6, Black to move
   +------------------------+
 8 |    b     b     b     b |
 7 | b     b     b     b    |
 6 |    b     b    [w]    b |
 5 | .     .     x     .    |
 4 |    .    [.]    .     . |
 3 | w     .     w     w    |
 2 |    w     w     w     w |
 1 | w     w     w     w    |
   +------------------------+
     a  b  c  d  e  f  g  h
   B:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,e3,g3,f6:Bb6,d6,h6,a7,c7,e7,g7,b8,d8,f8,h8
   A man.

   2... h6-g5: a capture is compulsory: e7:g5 or g7:e5 (no GameType tag: read as Russian draughts)

1 position of 1 game
END
    run 1 arbiter replay in.pdn --flip
    has out '     h  g  f  e  d  c  b  a'
    same "$(tail -n 1 out)" '4 positions of 1 game'
}

test_cards_and_ice_are_shown() {
    echo "$CARDS" >in.pgn
    run 0 arbiter replay in.pgn --ply 3
    has out '*B*'
    has out 'card 1, 1 move to make; frozen c4'
    run 0 arbiter replay in.pgn --ply 3 --to svg
    has out 'href="#ice" x="200" y="400"'
}

test_a_fen_is_shown_without_a_record() {
    run 0 arbiter replay --fen '7k/5Q2/8/8/8/8/8/K7 b'
    has out 'Black is stalemated'
    run 0 arbiter replay --fen 'W:W29:BK1' --game russian --to tsv
    same "$(rows out)" 'russian|W:Wa1:BKb8'
    run 0 arbiter replay --fen 'W:Wa1:BKb8' --to svg
    has out 'href="#crowned" x="100" y="0"'
    run 2 arbiter replay --fen '8/8/8/8/8/8/8/K7 w'
    has err 'Black has no king'
    run 2 arbiter replay --fen 'W:Wa1:Bb8' games.pgn
}

test_perft() {
    same "$(arbiter replay --perft 0)" 1
    same "$(arbiter replay --perft 3)" 8902
    same "$(arbiter replay --perft 6 --game english)" 36768
    same "$(arbiter replay --perft 3 --fen 'W:W6-10:B41-45')" 795
    same "$(arbiter replay --perft 2 --fen 'b1q1rrkb/pppppppp/3nn3/8/P7/1PPP4/4PPPP/BQNNRKRB w GE - 0 9')" 479
    same "$(arbiter replay --perft 1 --fen 'W:WKa1:Bc3,f4')" 2
    same "$(arbiter replay --perft 1 --fen 'W:WKa1:Bc3,f4' --set king-landing=any)" 6
    run 0 arbiter replay --perft 2 --divide --fen 'W:Wa1:Bd8' --to tsv
    same "$(rows out)" 'russian|W:Wa1:Bd8|a1-b2|2|2'
    run 2 arbiter replay --perft 1 --game cardchess
    run 2 arbiter replay --perft 99
    run 2 arbiter replay --divide
}

test_a_picture_has_a_diagram_a_game_and_only_text_from_the_record() {
    printf '[White "<script>&"] [Black "B"] 1. e4 d5 2. exd5 *\n1. 32-28 *\n' >in.pgn
    run 0 arbiter replay in.pgn -o boards.svg
    has boards.svg '&lt;script&gt;&amp; – B'
    lacks boards.svg '<script'
    same "$(grep -c 'href="#pawn"' boards.svg) $(grep -c 'href="#man"' boards.svg)" '15 40'
    has boards.svg 'href="#pawn" x="300" y="300" fill="#fffdf7"'
    run 0 arbiter replay in.pgn --to svg --flip
    has out 'href="#pawn" x="400" y="400" fill="#fffdf7"'
    for _ in {1..1001}; do echo '1. e4 *'; done >many.pgn
    run 2 arbiter replay many.pgn --to svg
    has err 'at most 1000 diagrams'
    empty out
}

test_a_page_keeps_the_secrets_of_a_game_in_progress() {
    local game='[Variant "Card chess"] [WhiteHand "1 1 2 swap"] [BlackHand "1 1 2 2"] {[%card 1]} e4 {[%draw scout]}'
    echo "$game *" | arbiter replay --to html >page.html
    lacks page.html scout
    lacks page.html '1 1 2 2'
    echo "$game 1-0" | arbiter replay --to html >page.html
    has page.html 'draw scout'
    has page.html '1 1 2 2'
}

# browse PAGE: runs tests/cli/viewer_checks.js on the page in a frame as wide as a phone.
browse() {
    local flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-sync
        --disable-background-networking --disable-component-update "--user-data-dir=$PWD/profile"
        --allow-file-access-from-files)
    [ "$(id -u)" != 0 ] || flags+=(--no-sandbox)
    printf '<meta charset="utf-8"><iframe src="%s" width="340" height="640"></iframe><pre></pre><script src="%s"></script>' \
        "$1" "file://$ROOT/tests/cli/viewer_checks.js" >frame.html
    chromium "${flags[@]}" --dump-dom "file://$PWD/frame.html" 2>browser.log | sed -n 's/.*<pre>\(.*\)<\/pre>.*/\1/p'
}

test_the_viewer_works_in_a_browser() {
    needs chromium
    cat >in.pgn <<END
[White "</script><img src=x onerror=alert(1)>"] [Black "B"] [TimeControl "300"]
1. d4 {[%clk 0:04:58]} e6 {[%clk 0:04:50]} 2. Nc3! {<b>Bold</b> [%clk 0:04:40]} (2. c4 d5) Bb4 {[%clk 0:04:30]} 3. Ne4 d5 1-0
[GameType "20"] [FEN "W:WK28:B19,1"] 1. 28x14 *
$CARDS
[Variant "Atomic"] 1. e4 e5 *
[TimeControl "60"] 1. e4 {[%emt 0:00:01]} e5 {[%emt 0:01:01]} 1-0
END
    run 1 arbiter replay in.pgn -o page.html
    same "$(grep -c 'https\?:\|<script src\|url(' page.html)" 0
    same "$(browse page.html)" passed
}

knight_moves() {
    echo "1. $(yes 'Nf3 Nf6 Ng1 Ng8' | head -n $(($1 / 4))) *"
}

test_a_long_game_is_written_in_parts_and_in_order() {
    { echo '1. e4 e4 *' && knight_moves 160000 && echo '1. d4 d4 *' && knight_moves 80000; } >in.pgn
    run 1 arbiter replay -j2 in.pgn --fields game,ply,fen --to tsv
    same "$(sed 1d out | cut -f1 | uniq -c | xargs)" '1 1 160000 2 1 3 80000 4'
    same "$(awk -F '\t' '$1 == 2 && $2 != ++ply' out)" ''
    same "$(grep -o 'game [0-9]' err | xargs)" 'game 1 game 3'
}

test_a_page_refuses_a_game_of_too_many_moves() {
    knight_moves 200004 >in.pgn
    run 2 arbiter replay in.pgn -o page.html
    has err 'at most 200,000 half-moves'
    same "$(echo page.*)" 'page.*'
}
