# shellcheck shell=bash
# Rewriting, selecting, and counting move paths.

measure 'convert, bench-otb' arbiter convert -j1 "$OTB"
measure 'convert --to json, bench-otb' arbiter convert -j1 --to json "$OTB"
measure 'select --player, bench-otb' arbiter select -j1 --player '^Carlsen' "$OTB"
measure 'select --position, bench-otb' \
    arbiter select -j1 --position rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR "$OTB"
measure 'select --unique, bench-otb' arbiter select -j1 --unique "$OTB"
RUNS=1 measure 'replay --fields fen, bench-otb' arbiter replay -j1 --fields fen "$OTB"
measure 'replay --perft 6, chess' arbiter replay --perft 6
measure 'replay --perft 11, Russian draughts' arbiter replay --game russian --perft 11
