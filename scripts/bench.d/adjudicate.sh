# shellcheck shell=bash
# Rulings on whole games, and can_mate on bare positions.

measure 'adjudicate -q, bench-otb' arbiter adjudicate -j1 -q "$OTB"
measure 'adjudicate --to records, bench-otb' arbiter adjudicate -j1 --to records "$OTB"
measure 'adjudicate --to tsv, bench-otb' arbiter adjudicate -j1 --to tsv "$OTB"
measure 'adjudicate --to records, bench-clk' arbiter adjudicate -j1 --to records "$CLK"

measure 'adjudicate --fens, lichess-sample (20,000 questions)' \
    arbiter adjudicate -j1 --to tsv --fens "$DATA/unwinnable/lichess-sample.tsv"
measure 'adjudicate --fens, lichess-timeouts (4,870 questions)' \
    arbiter adjudicate -j1 --to tsv --fens "$DATA/unwinnable/lichess-timeouts.tsv"
RUNS=1 measure 'adjudicate --fens, positions (4,552 questions)' \
    arbiter adjudicate -j1 --to tsv --fens "$DATA/unwinnable/positions.tsv"
