# shellcheck shell=bash
# Dates, points, results and bye words, through each tool that reads them. The cases at the end
# differ from the first release, which had several readers of each.

# dated DATE...: a game for each date.
dated() {
    local date
    for date; do printf '[Date "%s"]\n[White "A"]\n[Black "B"]\n[Round "1"]\n\n1. e4 e5 1-0\n\n' "$date"; done
}

printf 'name\nAnn\nBob\nCat\nDan\n' >list.csv
dates=('2024.12.13' '2024.12.??' '????.??.??' '198?.??.??' '2023.02.29' '2024-12-13' '1950.' '?' ''
    '28. 07. 2005' '03.04.2020' '03/04/2020' '03-04-2020' '09/24/2010' 'May 29, 2020' '05.2020'
    '0.0.0' '2020..05' '2020.??.05' '20.05.03' '1987?' '?,-?-0999' '?x.1.2020')
dated "${dates[@]}" >dates.pgn
try 'dates: validate' arbiter validate --strict dates.pgn
try 'dates: convert' arbiter convert dates.pgn
for date in "${dates[@]}"; do
    dated "$date" >one.pgn
    try "dates: standings '$date'" arbiter standings one.pgn --to trf
    try "dates: --info '$date'" arbiter pairing list.csv --rounds 3 --info "start=$date" --to trf
done

for points in 3,1,0 '1, ½, 0' 1,.5,0 1.,0.50,-1 1,0.125,0 1,0,5,0 3,1,0,-1 2,1 ''; do
    try "points: rules '$points'" arbiter rules fide --set "points=$points"
    try "points: standings '$points'" arbiter standings one.pgn --points "$points"
    try "points: pairing '$points'" arbiter pairing list.csv --rounds 3 --points "$points" --to trf
done

{
    echo 'white;black;result'
    for result in 1 0,0 0.50 + Remis ничья bye 1-1 '+/-' '1-0 ff' won; do echo "Ann;Bob;$result"; done
    for word in BYE '(bye)' libre Свободен 'not paired' -; do echo "Cat;$word;"; done
} >results.csv
try 'results and byes' arbiter standings results.csv
try 'results and byes of draughts' arbiter standings results.csv --game international

dated '2024 12 13' >spaces.pgn
dated $'2024\t12\t13' >tabs.pgn
padded=$(printf '2024%40s12 13' '')
dated "$padded" >padded.pgn
printf 'name\nAnn\nBob\nCat\nLibre\nspielfrei\n' >byes.csv
try 'bye words in a list' arbiter pairing byes.csv --rounds 3 --to trf
try 'a date with spaces' arbiter convert spaces.pgn
try 'a date with tabs' arbiter validate tabs.pgn
try 'a padded date in a tag' arbiter standings padded.pgn --to trf
try 'a padded date in an option' arbiter pairing list.csv --rounds 3 --info "start=$padded" --to trf
try 'points with a sign or more zeros' arbiter rules fide --set points=+1,0.500,0
try 'minus a half' arbiter standings one.pgn --points 1,0,-1/2
try 'points just over a million' arbiter standings one.pgn --points 1000000.5,1,0 --tiebreaks none
