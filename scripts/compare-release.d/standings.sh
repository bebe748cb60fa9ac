# shellcheck shell=bash
# Standings of the reference events, sheets and records, in each form of output.
needs_data

tar xJf data/swiss-other/teams.tar.xz
mapfile -t teams < <(find . -name '*.trf' ! -path './data/*' | sort | awk 'NR % 15 == 0')
events=(data/trf-wild/*.trf data/tiebreaks/*[15].trf "${teams[@]}" data/shashki/games.pdn)
for games in data/pgn/events/*.pgn; do
    released convert --strip comments,variations "$games" 2>/dev/null | head -n 40000 >"${games##*/}"
    events+=("${games##*/}")
done

each tiebreaks standings '--to tsv' data/tiebreaks/*.trf
each wild standings '' data/pgn/wild/*.pgn data/pdn/*/*.pdn
each managers standings '' data/sheets-wild/managers/*.trf
while read -r options; do each events standings "$options" "${events[@]}"; done <<'END'
--color always
--to json --ratings --norms
--crosstable
--crosstable --to html
--round 3 --to csv --edition 2009 --tiebreaks DE,BH/C1,BH/M1,SB,PS,ARO,WIN,BPG,KS,AOB,TPR
--explain 3 --ratings --norms
--category women --category u2200 --to html
--teams
--teams --crosstable --primary game --to html
--teams --explain 2
--teams --best 3 --to tsv
--by Round --points 3,1,0 --system swiss
--drop-leavers --system round-robin --to tsv
--to trf
END

mkdir workbooks
for event in data/trf-wild/*.trf candidates-2022.pgn; do
    try "workbook ${event##*/}" arbiter standings "$event" --crosstable --ratings -o "workbooks/${event##*/}.xlsx"
done
try workbooks show_files workbooks
released adjudicate --to csv candidates-2022.pgn >rows.csv
try 'rows and records' arbiter standings rows.csv candidates-2022.pgn

printf '%s\n' 'round,white,black,result,white team,black team' 1,Ann,Bob,1-0,North,South \
    1000,Cat,Dan,1-0,North,South >late.csv
try 'a team match in round 1000' arbiter standings late.csv --teams --to trf
