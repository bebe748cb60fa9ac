# shellcheck shell=bash
# Clocks: the expected flag falls, and none in real games that their own records do not state.

# clocked FIELDS FILE...
clocked() {
    arbiter clock --to tsv --fields "$@" 2>/dev/null | tail -n +2
}

agree "clock: capped and per-game controls" <(tail -n +2 "$DATA/clocks/expected.tsv" | cut -f 2-6) \
    <(clocked game,white_left,black_left,flag,flag_ply "$DATA/clocks/games.pgn")

# A flag after the end of the game is the judge's to set aside.
clocked game,flag_ply "$DATA/shashki/games.pdn" | paste <(tail -n +2 "$DATA/shashki/expected.tsv") - >both
agree "clock: two minutes a move" <(awk -F '\t' '$5 == "timeout" { print $2, $6 + 1 }' both) \
    <(awk -F '\t' '$8 != "" && $8 <= $6 + 1 { print $7, $8 }' both)

xz -dc "$DATA/pgn/bench-clk.pgn.xz" >bench-clk.pgn
real=(bench-clk.pgn "$DATA"/pgn/{events,wild,cases}/*.pgn "$DATA"/pdn/{russian,brazilian,international,english}/*.pdn)
clocked evidence,control,read_as,class "${real[@]}" >real.tsv
verdict "clock: no flag from the times in $(wc -l <real.tsv) real games" \
    test "$(grep -c '^times' real.tsv)" = 0 -a -s real.tsv
agree "clock: every real control is understood" <(echo 0) \
    <(awk -F '\t' '$2 != "" && $2 != "?" && $3 == "" { n++ } END { print n + 0 }' real.tsv)
clocked result,flag,Termination bench-clk.pgn | grep '^\(1-0\|0-1\)' >decisive
agree "clock: the losers on time that bench-clk states" \
    <(awk -F '\t' '$3 ~ /Time forfeit|on time/ { print NR, $1 == "1-0" ? "black" : "white" }' decisive) \
    <(awk -F '\t' '$2 != "" { print NR, $2 }' decisive)

cat bench-clk.pgn "$DATA/clocks/games.pgn" "$DATA/shashki/games.pdn" | arbiter clock >once 2>/dev/null
verdict "clock: a second run changes nothing" cmp -s once <(arbiter clock once 2>/dev/null)
