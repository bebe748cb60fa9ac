# shellcheck shell=bash
# Reading and checking records: one thread and two, growth with the input, and start-up.

zstd -q "$OTB" -o otb.pgn.zst
measure 'wc -l, bench-otb' wc -l "$OTB"
measure 'zstd -dc, bench-otb' zstd -dc otb.pgn.zst
RUNS=9 measure 'validate -q, bench-otb' arbiter validate -j1 -q "$OTB"
RUNS=9 measure 'validate -q -j2, bench-otb' arbiter validate -j2 -q "$OTB"
measure 'validate --to records, bench-otb' arbiter validate -j1 --to records "$OTB"
measure 'validate -q, bench-otb.zst' arbiter validate -j1 -q otb.pgn.zst
measure 'validate -q -j2, bench-otb.zst' arbiter validate -j2 -q otb.pgn.zst
measure 'validate -q, russian-real-x100' arbiter validate -j1 -q "$RUSSIAN"
measure 'validate -q, bench-clk' arbiter validate -j1 -q "$CLK"
measure 'adjudicate --to records -j2, bench-otb' arbiter adjudicate -j2 --to records "$OTB"
measure 'the main job, bench-otb' bash -c \
    "arbiter validate '$OTB' | arbiter clock | arbiter adjudicate | arbiter standings"

for _ in {1..10}; do cat "$OTB"; done >tenfold.pgn
measure 'validate -q, bench-otb ten times over' arbiter validate -j1 -q tenfold.pgn
rm tenfold.pgn

for plies in 200000 2000000; do
    { echo '1.' && yes 'Nf3 Nf6 Ng1 Ng8' | head -n $((plies / 4)) && echo '*'; } >long.pgn
    measure "validate -q, one game of $plies half-moves" arbiter validate -j1 -q long.pgn
    measure "the library plays a game of $plies half-moves" long_game $plies
done

{ echo '1.' && yes 'Nf3 Nf6 Ng1 Ng8' | head -n $(((1 << 20) - 1)) && echo '*'; } >long.pgn
for tool in validate replay clock adjudicate; do
    RUNS=1 measure "$tool, one game of 16 MiB" arbiter $tool -j1 long.pgn
done

for files in 2000 20000; do
    mkdir "files-$files"
    yes '[Event "Cup"] 1. e4 e5 2. Nf3 Nc6 *' | head -n $files | split -l 1 -a 4 - "files-$files/"
    (cd "files-$files" && bsdtar -acf "../$files.zip" .)
    measure "validate -q, a zip of $files files" arbiter validate -j1 -q "$files.zip"
done

RUNS=50 measure 'validate, one small game' arbiter validate files-2000/aaaa
