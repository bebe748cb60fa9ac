# shellcheck shell=bash
# The counts of move paths. Those for draughts are published with DCTL (Rein Halbersma), with the
# captures that differ only in their order counted once; the two Russian positions come from an
# independent generator.

tail -n +2 "$DATA/pgn/perft.tsv" >chess.tsv
while IFS=$'\t' read -r name is_960 fen depth _; do
    game=chess
    [ "$is_960" = 0 ] || game=chess960
    printf '%s\t%s\t%s\t%s\t' "$name" "$is_960" "$fen" "$depth"
    arbiter replay --game "$game" --fen "$fen" --perft "$depth"
done <chess.tsv >counted.tsv
agree 'perft: chess and Chess960' chess.tsv counted.tsv

# counts GAME FEN COUNT...: from depth 1. An empty FEN is the start.
counts() {
    local game=$1 fen=$2 depth
    shift 2
    agree "perft: $game ${fen:-start}" <(printf '%s\n' "$@") <(
        for depth in $(seq $#); do arbiter replay --game "$game" ${fen:+--fen "$fen"} --perft "$depth"; done
    )
}

counts russian '' 7 49 302 1469 7482 37986 190146 929899 4570586 22444032 110917189 544770444
counts brazilian '' 7 49 302 1469 7473 37628 187302 907830 4431766 21560022 105491257 511882477
counts english '' 7 49 302 1469 7361 36768 179740 845931 3963680 18391564 85242128 388617999
counts international '' 9 81 658 4265 27117 167140 1049442 6483961 41022423 258895763
counts international B:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46:BK17,K24 \
    14 55 1168 5432 87195 629010 9041010 86724219
counts international W:W25,27,28,30,32,33,34,35,37,38:B12,13,14,16,18,19,21,23,24,26 \
    6 12 30 73 215 590 1944 6269 22369 88050 377436 1910989 9872645
counts international W:WK31-50:BK1-20 17 79 352 1399 7062 37589 217575 1333217 8558321
counts international W:W6-10:B41-45 9 81 795 7578 86351 936311 11448262
counts russian W:WKa1,Kc1,b6,h4:BKh8,c7,f6,f4,d4,d2,b4,g7 7 16 82 440 2880 16140
counts russian B:WKb8,Kh2,c3,e3,g3,d2,f2:BKa7,b4,d6,f6,e7,h4 8 20 128 492 2351 13427
