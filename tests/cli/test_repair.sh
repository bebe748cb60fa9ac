# shellcheck shell=bash
# validate's hint, --suggest and --repair.

# Morphy's game at the opera, 1858.
OPERA='[White "Morphy"]
[Black "Allies"]
[Result "1-0"]

1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6
7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5 10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8
13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0
'

# opera SED_SCRIPT: the game with a slip, in ./a.pgn.
opera() {
    sed "$1" <<<"$OPERA" >a.pgn
}

final_fen() {
    arbiter validate --fields final_fen "$@"
}

# mends_to TEXT: --repair gives the true game, with TEXT in it, and that is the end of the matter.
mends_to() {
    run 0 arbiter validate --repair a.pgn -o mended.pgn
    has err '[repaired]'
    has mended.pgn "$1"
    has mended.pgn '[Repaired "'
    same "$(final_fen mended.pgn)" "$(final_fen <<<"$OPERA")"
    run 0 arbiter validate --repair mended.pgn
    holds out <mended.pgn
    empty err
    arbiter validate -q --strict mended.pgn 2>err || lacks err '[move-number]'
}

test_the_diagnostic_names_a_slip_many_moves_back() {
    opera 's/Nc3 c6/Nc3 c5/'
    run 1 arbiter validate a.pgn
    has err '10...cxb5: '
    has err '; 8...c5 was probably c6 [illegal-move]'
    has out 'Nc3 c5'
}

test_suggest_lists_the_best_first() {
    opera 's/Nbd7/Nd7/'
    echo "$OPERA" >>a.pgn
    run 1 arbiter validate --suggest a.pgn --fields game,rank,edit,moves
    same "$(rows out | head -n 1)" "1|1|11...Nd7 was probably Nbd7|$(sed '/^\[/d; s/[0-9]*\. //g; s/1-0//' <<<"$OPERA" | xargs)"
    same "$(rows out | cut -d'|' -f1 | uniq)" 1
    run 1 arbiter validate --suggest a.pgn
    same "$(head -n 1 out | cut -f 2,11-)" $'game\trank\tedit\tmoves\tchance'
    run 1 arbiter validate --suggest a.pgn --to text
    has out '2 games: 1 sound, 1 unsound; 1 has suggestions'
}

test_suggest_replaces_no_games() {
    opera 's/Nbd7/Nd7/'
    cp a.pgn before
    run 2 arbiter validate --suggest a.pgn --to tsv -o a.pgn
    run 2 arbiter validate --suggest a.pgn -o b.pgn
    run 2 arbiter validate --suggest --repair a.pgn
    holds a.pgn <before
}

test_repair_keeps_what_was_written() {
    opera 's/Qb3 Qe7/Qb6! {sharp} (7. Nc3 c6) 7... Qe7/; 1i [Unsound "illegal-move"]'
    mends_to '7. Qb3! {written: Qb6} {sharp} (7. Nc3 c6) 7... Qe7'
    has mended.pgn '[Repaired "7.Qb6 was Qb3"]'
    lacks mended.pgn Unsound
    run 0 arbiter validate --repair a.pgn --fields valid,plies,code
    same "$(rows out)" '1|33|'
}

test_repair_swaps_columns() {
    opera 's/Nc3 c6/c6 Nc3/'
    mends_to '8. Nc3 {written: c6} c6 {written: Nc3} 9. Bg5'
}

test_repair_puts_in_what_was_left_out() {
    opera 's/Nc3 c6/Nc3/'
    mends_to '8. Nc3 c6 {not written} 9. Bg5'
    opera 's/12. O-O-O Rd8//'
    mends_to '12. O-O-O {not written} Rd8 {not written} 13. Rxd7'
    opera 's/Nc3 c6/Nc3 --/'
    mends_to '8. Nc3 c6 {written: --} 9. Bg5'
}

test_repair_takes_out_and_renumbers() {
    opera 's/16. Qb8+ Nxb8 17./16. Bxd7+ Nxd7 17. Qb8+ Nxb8 18./; 1i [PlyCount "35"]'
    mends_to '{also written: 16. Bxd7+} {also written: Nxd7} 16. Qb8+ Nxb8 17. Rd8#'
    has mended.pgn '[PlyCount "33"]'
}

test_a_signal_takes_its_clock_reading_along() {
    opera 's/Rd8# /& {[%clk 0:10:00]} 17... Kd5 {[%clk 0:00:00]} /'
    mends_to '{[%clk 0:10:00]} {also written: 17... Kd5 ((%clk 0:00:00))} 1-0'
}

test_repair_writes_as_the_sheet_does() {
    opera 's/Qb3/Qb6/; /^[0-9]/y/NBRQ/SLTD/'
    run 0 arbiter validate --repair a.pgn
    has out '7. Db3 {written: Db6} De7'
    printf '[GameType "21"]\n\n1. 11-15 23-19 2. 8-11 22-17 3. 4-9 17-13 4. 15-18 24-20\n5. 11-15 28-24 6. 8-11 26-23 *\n' >a.pdn
    run 0 arbiter validate --repair a.pdn
    has out '3. 4-8 {written: 4-9} 17-13'
}

test_a_doubtful_game_stays_unsound_with_its_candidates() {
    printf '[Result "*"]\n\n1. d4 d5 2. ??? *\n' >a.pgn
    run 1 arbiter validate --repair a.pgn -o once.pgn
    has err ', or 2.??? was perhaps'
    has once.pgn '[Unsound "unreadable-move"]'
    has once.pgn '[Suggested "2.??? was perhaps '
    has once.pgn '1. d4 d5 2. ??? *'
    run 1 arbiter validate --repair once.pgn
    holds out <once.pgn
    sed 's/2\. ???/2. c4/' once.pgn | arbiter validate >out
    lacks out Suggested
}

test_a_hopeless_game_says_so() {
    echo '1. Qh8 Qh1 2. Qa8 Qa1 3. Qh7 Qh2 4. Qb8 Qb1 5. Qg8 Qg1 6. Qc8 Qc1 *' >a.pgn
    run 1 arbiter validate --suggest a.pgn
    has err 'no small edit was found'
    same "$(rows out)" ''
}

test_a_sound_game_is_never_touched() {
    opera 's/Qb3/Qxb3+/'
    run 0 arbiter validate --repair a.pgn
    holds out <a.pgn
}

test_only_doubtful_games_are_rejected() {
    opera 's/Qb3/Qb6/'
    printf '[White "Ada"]\n\n1. d4 d5 2. ??? *\n' >>a.pgn
    run 1 arbiter validate --repair --rejects doubtful.pgn a.pgn
    has out Morphy
    lacks out Ada
    has doubtful.pgn Ada
    lacks doubtful.pgn Morphy
}

test_a_move_that_fits_either_way_is_not_guessed() {
    echo '1. d4 d5 2. c4 Nf6 3. Nc3 e6 4. Nf3 Nd7 *' >a.pgn
    run 1 arbiter validate a.pgn
    has err 'Nbd7 or Nfd7; nothing in the rest of the game decides which [ambiguous-move]'
    run 1 arbiter validate --repair a.pgn
    lacks out probably
    lacks out Repaired
    sed -i 's/\*/5. e3 Ne4 */' a.pgn
    run 1 arbiter validate a.pgn
    has err '4...Nd7 was probably Nbd7'
}

# is_not_mended TEXT: a.pdn stays as it is, and its diagnostic has TEXT.
is_not_mended() {
    run 1 arbiter validate --repair a.pdn
    has err "$1"
    lacks err probably
    lacks out Repaired
    lacks out Suggested
}

test_a_sound_game_of_another_kind_is_named_and_not_mended() {
    printf '[GameType "26"]\n[FEN "W:Wa1,e1:Bb2,f2,f4,h8"]\n\n1. a1xc3 h8-g7 *\n' >a.pdn
    is_not_mended 'legal as Russian draughts: try --game russian'
    printf '[GameType "20"]\n\n1. 11-15 23-19 2. 8-11 22-17 *\n' >a.pdn
    is_not_mended 'try --game english'
    printf '[GameType "25"]\n[FEN "W:WKa1:Bc3,f4"]\n\n1. a1:d4 f4-g3 *\n' >a.pdn
    is_not_mended 'legal under --set king-landing=any'
    printf '[FEN "W:Wd4,Kh2:Bc3,h8"]\n\n1. h2-b8 c3-b2 *\n' >a.pdn
    is_not_mended 'fits Czech draughts, which we do not referee'
}
