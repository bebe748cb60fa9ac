# shellcheck shell=bash
# Both clocks over real readings, and what a game without times costs.

measure 'clock --to records, bench-clk' arbiter clock -j1 --to records "$CLK"
measure 'clock --to tsv, bench-clk' arbiter clock -j1 --to tsv "$CLK"
measure 'clock --to records, bench-otb (no times)' arbiter clock -j1 --to records "$OTB"
