# shellcheck shell=bash
# The pairing pages of chess-results.com and Swiss-Manager's exported games, against
# sheets-wild/README.md and the crosstables of the same events.

wild=$DATA/sheets-wild
british=$wild/tsv/british2026_champ

# table FIELDS FILE...: the rows of the standings. Diagnostics go to ./said.
table() {
    arbiter standings --to tsv --fields "$@" 2>said | tail -n +2
}

is_quiet() {
    ! grep -e warning: -e error: said
}

# Players, games with a result, forfeits, and all the points.
sums() {
    table games,forfeit_wins,points "$@" |
        awk -F '\t' '{ played += $1; forfeits += $2; points += $3 }
            END { print NR, played / 2 + forfeits, forfeits, points }'
}

# Games, those without a result, and forfeits, in the rounds that pairing has taken in.
boards() {
    arbiter pairing "$@" --rounds 9 --no-pair --to trf 2>said >taken.trf
    arbiter pairing taken.trf --round all --to tsv --fields black_no,result 2>/dev/null |
        awk -F '\t' 'NR > 1 && $1 { games++; open += $2 == "" || $2 == "*"; forfeits += $2 ~ /^[-+]/ }
            END { print games + 0, open + 0, forfeits + 0 }'
}

# page FILE PLAYERS GAMES OPEN FORFEITS POINTS_OF_BYES
page() {
    local file=$1 players=$2 games=$3 open=$4 forfeits=$5 byes=$6
    local list=$wild/${file%%_r[0-9]*}_startingrank.${file##*.}
    local counts="$((games - open)) $forfeits $((games - open + byes))"

    [[ $file != *roundrobin* ]] || list=$wild/tsv/ussa2026_roundrobin_startingrank.tsv
    agree "$file: players, results, forfeits and points" <(echo "$players $counts") \
        <(sums "$wild/$file")
    verdict "$file: no warning" is_quiet
    if [ ! -e "$list" ]; then
        list=list.tsv
        { printf 'number\tname\trating\n' && table no,name,rating "$wild/$file"; } >$list
    fi
    table no "$list" >listed
    agree "$file: the same beside its list" <(echo "$(wc -l <listed) $counts") \
        <(sums "$list" "$wild/$file")
    verdict "$file: no warning beside its list" is_quiet
    agree "$file: the boards of its event" <(echo "$games $open $forfeits") \
        <(boards "$list" "$wild/$file")
}

for round in 1 2 3 4; do
    page tsv/british2026_champ_r$round.tsv 108 53 0 0 0
done
page tsv/british2026_champ_r5.tsv 108 52 0 0 1
page tsv/british2026_champ_r6_finished.tsv 108 52 0 0 1
page tsv/british2026_champ_r6_midround.tsv 108 52 6 0 1
page tsv/british2026_champ_r7_finished.tsv 108 51 0 0 1
page tsv/british2026_champ_r7_midround.tsv 108 51 51 0 1
page tsv/british2026_champ_r8.tsv 108 51 0 1 1
page html/british2026_champ_r8.html 108 51 0 1 1
page tsv/british2026_champ_r8_unpaired_only.tsv 5 0 0 0 0
page tsv/british2026_champ_r9.tsv 108 50 47 1 0
page tsv/frome2026_open_r1.tsv 38 13 0 0 6
page html/frome2026_open_r1.html 38 13 0 0 6
page tsv/frome2026_standard_r1.tsv 31 12 0 0 4
page tsv/jeddah2026_r1.tsv 32 15 0 2 1
page tsv/jeddah2026_r2_live.tsv 32 16 7 2 0
page tsv/ussa2026_roundrobin_pairings.tsv 9 36 0 1 0
page html/ussa2026_roundrobin_pairings.html 9 36 0 1 0

for name in british2026_champ_r8 frome2026_open_r1 ussa2026_roundrobin_pairings; do
    agree "$name: the page gives the table of its text" \
        <(table rank,name,rating,points,BH "$wild/tsv/$name.tsv" --tiebreaks BH) \
        <(table rank,name,rating,points,BH "$wild/html/$name.html" --tiebreaks BH)
done
agree "the round robin's pairings give the totals of its crosstable" \
    <(table no,points "$wild/tsv/ussa2026_roundrobin_crosstable.tsv" | sort -n) \
    <(table no,points "$wild/tsv/ussa2026_roundrobin_pairings.tsv" | sort -n)

seven=("$british"_r{1,2,3,4,5,6_finished,7_finished}.tsv)
agree "eight British rounds: players, and the top" \
    <(printf '%s\n' 108 'Grieve, Harry:6.5' 'Royal, Shreyas:6.5' 'Williams, Simon K:6.5') \
    <(table name,points "${seven[@]}" "${british}_r8.tsv" | tr '\t' : >ranked &&
        wc -l <ranked && head -n 3 ranked | sort)
agree "seven British rounds give the points and the Buchholz of the crosstable" \
    <(table no,points,BH "${british}_crosstable.tsv" --tiebreaks BH | sort -n) \
    <(table no,points,BH "${british}_startingrank.tsv" "${seven[@]}" --tiebreaks BH | sort -n)
agree "pages saved during a round change nothing" <(table name,points "${seven[@]}") \
    <(table name,points "$british"_r{6,7}_midround.tsv "${seven[@]}")
agree "the list, seven rounds and the absences give the real eighth round" \
    <(awk -F '\t' 'NR > 1 && $10 != "not paired" { print $4 "\t" ($10 == "bye" ? "" : $10) }' \
        "${british}_r8.tsv" | sed 's/ \*)//' | sort) \
    <(arbiter pairing "${british}_startingrank.tsv" "${seven[@]}" "${british}_r8_unpaired_only.tsv" \
        --rounds 9 --to tsv --fields white,black 2>said | tail -n +2 | sort)

exported=("$wild"/managers/sm_pairings_rounds{1-2,3-4}.txt)
for event in '' sm_round4_paired.trf vega_after_round3.trf; do
    agree "Swiss-Manager's games ${event:+beside $event }give the top" \
        <(printf '%s\n' 1:3 3:2.5 4:3 9:2.5) \
        <(table no,points ${event:+"$wild/managers/$event"} "${exported[@]}" | head -n 4 | tr '\t' : | sort)
    [ -z "$event" ] || verdict "$event: no warning" is_quiet
    [ -n "$event" ] || verdict "alone, they ask for their event" grep -q 'name the event' said
done
table no,name,rating "$wild/managers/sm_round4_paired.trf" | sed '1i number\tname\trating' >list.tsv
agree "Swiss-Manager's games are the same beside a list" <(table no,points "${exported[@]}" | sort -n) \
    <(table no,points list.tsv "${exported[@]}" | sort -n)
agree "Swiss-Manager's games fill an event" <(echo 16 0 4) <(boards list.tsv "${exported[@]}")
agree "a round without results has only its bye" <(echo 9 0 0 1) \
    <(sums "$wild/managers/sm_pairings_round3_unplayed.txt")
agree "a round without results is paired" <(echo 4 4 0) \
    <(boards list.tsv "$wild/managers/sm_pairings_round3_unplayed.txt")
