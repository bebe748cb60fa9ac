# shellcheck shell=bash
# --suggest and --repair on the slips of the reference data, and on fresh ones in games that the
# weights were not fitted to. SLIPS_EVERY=40 makes the larger sets of docs/repairs.md.

every=${SLIPS_EVERY:-1200}
miswritten=which-piece-unsaid,other-piece,rank-mirrored,rank-off-by-one,file-misread,wrong-letter
miswritten+=,illegible,columns-swapped

# score NAME FILE FIRST TOP_THREE RIGHT: the least shares, in percent, of games whose true moves come
# first, of those with them in the top three, and of right repairs.
score() {
    arbiter validate "$2" --lenient --suggest --fields game,rank,moves,Played >suggested 2>/dev/null
    arbiter validate "$2" --lenient --repair --fields game,valid >repaired 2>/dev/null
    figures=$(awk -F '\t' -v first="$3" -v three="$4" -v right="$5" '
        FNR == 1 { next }
        NR == FNR { gsub(/[+#]/, ""); if ($3 == $4) rank[$1] = $2; next }
        { games++; best += rank[$1] == 1; top += rank[$1] >= 1 && rank[$1] <= 3 }
        $2 { mended++; wrong += rank[$1] != 1 }
        END {
            printf "%d games, %.1f%% first, %.1f%% in three, %.1f%% mended, %d of %d wrongly",
                games, 100 * best / games, 100 * top / games, 100 * mended / games, wrong, mended
            exit 100 * best < first * games || 100 * top < three * games ||
                100 * (mended - wrong) < right * mended
        }' suggested repaired)
    verdict "$1: $figures" test $? = 0
}

awk -F '\t' 'NR == FNR { played[$2] = $5; next }
    { print }
    /^\[Result / { print "[Played \"" played[++game] "\"]" }' \
    "$DATA/slips/expected.tsv" "$DATA/slips/games.pgn" >given.pgn
score slips given.pgn 93 99 99

otb=$DATA/pgn/bench-otb.pgn.xz
make_slips "3/$every" bare "$miswritten" "$otb" >fresh.pgn
score 'fresh slips' fresh.pgn 93 98 99

make_slips 1/2 signed "$miswritten,move-left-out,pair-left-out,move-doubled,pair-doubled" \
    "$DATA/pdn/russian/ussr1947.pdn" "$DATA"/pdn/international/*.pdn "$DATA/pdn/english/tinsley.pdn" >fresh.pdn
score 'fresh slips in draughts' fresh.pdn 93 98 99

if [ -n "${SLIPS_EVERY:-}" ]; then
    for kinds in move-doubled,pair-doubled move-left-out pair-left-out any+any any+any+any unrelated; do
        make_slips "7/$((every * 16))" signed "$kinds" "$otb" >fresh.pgn
        score "$kinds" fresh.pgn 0 0 0
    done
fi

arbiter validate "$DATA/pgn/wild/opens--138956-excerpt.pgn" --lenient --suggest --fields rank,edit \
    >signals 2>/dev/null
verdict "an electronic board's signal explains 21 games" \
    test "$(grep -c $'^1\t[^;]*signal' signals)" = 21
