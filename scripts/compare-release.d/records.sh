# shellcheck shell=bash
# Every record tool, in each of its forms of output, over the reference games.
needs_data

small=(data/{pgn,pdn}/cases/*.p[gd]n data/adjudicate/*.pgn)
games=("${small[@]}" data/pgn/wild/*.pgn data/pdn/{russian,brazilian,english,international,standard}/*.pdn
    data/{cardchess,clocks,shashki,variants}/*.p[gd]n)

while read -ra command; do
    try "${command[*]}" arbiter "${command[@]}" -j1 "${games[@]}"
done <<'END'
validate
validate --to text
validate --strict --to tsv
validate --drop --rules fmjd --to records
clock
clock --to text
clock --control 90m+30s --to csv
clock --moves --to tsv
adjudicate
adjudicate --to text
adjudicate --to json
adjudicate --rules uscf --to tsv
adjudicate --rules fmjd --to text
adjudicate --rules lichess --set quiet-plies=20 --to text
convert
convert --to json
convert --notation long --letters german --strip comments --width 0
select --unique --to tsv
select --player ^[A-K] --result 1-0 --min-plies 40
select --position rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR --to text
replay --ply last
END

each small validate '--strict --to text' "${small[@]}"
each small validate '--repair' "${small[@]}"
each small adjudicate '--claim threefold --to text' "${small[@]}"
each small adjudicate '--claim fifty-moves --move 10b --to tsv' "${small[@]}"
each small clock '--to svg' "${small[@]}" data/clocks/games.pgn
each small replay '--to tsv' "${small[@]}" data/cardchess/*.pgn
each small replay '--to svg --ply 7 -n 1' "${small[@]}" data/cardchess/*.pgn
each small replay '--to html' "${small[@]}" data/cardchess/*.pgn
each small replay '--color always --flip --move 3b' "${small[@]}"
try 'repairs' arbiter validate -j1 --suggest --to text data/slips/games.pgn data/pdn/czech-as-russian
try 'hints' arbiter validate -j1 -q data/slips/games.pgn
try 'bare positions' arbiter adjudicate -j1 --to tsv --fens data/unwinnable/lichess-timeouts.tsv
try 'tablebases' arbiter adjudicate -j1 --to text --syzygy data/syzygy --fens data/syzygy/expected.tsv
try 'bench-otb' checksum arbiter adjudicate -j1 data/pgn/bench-otb.pgn.xz
try 'bench-clk' checksum arbiter adjudicate -j1 data/pgn/bench-clk.pgn.xz \
    --fields game,result,played,plies,recorded,reason,end_ply,article,white_points,black_points --to tsv
