# shellcheck shell=bash
# Pairing, checking and explaining the reference events, and reading them as they are found.
needs_data

tar xJf data/swiss/dutch.tar.xz
for archive in data/swiss-other/*.tar.xz; do
    mkdir -p "other/${archive##*/}" && tar xJf "$archive" -C "other/${archive##*/}"
done
mapfile -t other < <(find other -name '*.trf' | sort | awk 'NR % 25 == 0')
mapfile -t sample < <(printf '%s\n' dutch/*.trf rare/*.trf impossible/*.trf | awk 'NR % 20 == 0')
events=("${sample[@]}" "${other[@]}" data/{trf-wild,sheets-wild/managers}/*.trf data/tiebreaks/*1.trf)

try 'check the Dutch corpus' arbiter pairing --check dutch
each impossible pairing '' impossible/*.trf
while read -r options; do each events pairing "$options" "${events[@]}"; done <<'END'
--seed 1 --to trf
--no-pair --to trf
--check
--check --to json
--round all
--round all --to tsv
--round 2 --by name --color always
--round 1 --to html
--round 2 --to records
--round 3 --explain 4
--unpair --seed 1 --withdraw 2 --bye 3 --to trf
--unpair --seed 1 --pair 1:2 --baku --forbid 3:4 --to trf
--no-pair --result 1.1=0-1 --info city=Omsk --to trf
END
each events convert '--to records' "${events[@]}"
each events convert '--to trf' "${events[@]}"

as_engine() {
    local event
    for event in "${@:2}"; do
        # shellcheck disable=SC2086 # these are several arguments
        arbiter pairing --dutch "$event" $1
        echo "== $event: exit status $?"
    done
}
for task in -p -c '-p -l /dev/stdout'; do try "engine $task" as_engine "$task" "${events[@]}"; done
printf 'PlayersNumber=41\nRoundsNumber=7\n' >settings
try 'engine -g' arbiter pairing --dutch -g settings -o /dev/stdout -s 5

sheets=(data/faults/eight.csv "$RELEASE"/docs/examples/*/*.csv)
each sheets pairing '--rounds 5 --seed 1 --to trf' "${sheets[@]}"
each sheets pairing '--system knockout --seed 1' "${sheets[@]}"
