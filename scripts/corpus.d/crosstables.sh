# shellcheck shell=bash
# The crosstables of chess-results.com and the report files of Swiss-Manager and Vega, against
# sheets-wild/README.md and the files' own totals.

wild=$DATA/sheets-wild

# table FIELDS FILE...: the rows of the standings. Diagnostics go to ./said.
table() {
    arbiter standings --to tsv --fields "$@" 2>said | tail -n +2
}

# top FILE PLAYERS NAME:POINTS...
top() {
    local file=$1 players=$2
    shift 2
    table name,points "$wild/$file" | tr '\t' : >ranked
    agree "$file: players, and the top" <(printf '%s\n' "$players" "$@") \
        <(wc -l <ranked && head -n $# ranked)
}

# says FILE TEXT STATUS COMMAND...: the command, given the file, ends so and says that.
says() {
    local file=$1 text=$2 expected=$3 status=0
    shift 3
    "$@" "$wild/$file" >/dev/null 2>said || status=$?
    [ $status = "$expected" ] && grep -qF -- "$text" said
}

# The starting number, rank and total of each row of a crosstable.
published() {
    awk -F '\t' -v OFS='\t' 'NR == 1 { for (i = NF; i > 0; i--) column[$i] = i; next }
        { total = $column["Pts." in column ? "Pts." : "TB1"]; sub(",", ".", total)
          print $1, $column["Rk."], total }' "$1"
}

top tsv/arad2026_a_crosstable.tsv 209 'Bronstein Or:7.5' 'Magold Filip:7' 'Santos Latasa Jaime:7'
top tsv/british2026_champ_crosstable.tsv 108 'Royal Shreyas:6' 'Adams Michael:5.5' 'Grieve Harry:5.5'
top tsv/british2026_champ_crosstable_final.tsv 108 'Royal Shreyas:6.5' 'Grieve Harry:6.5' \
    'Williams Simon K:6.5'
top tsv/frome2026_open_crosstable.tsv 38 'Murawski Jan:4.5' 'Nelson Leon:4' 'Jones Steven A:4'
top tsv/frome2026_standard_crosstable.tsv 31 'Simpson Hamish:5' 'Didyk Matthew:4' 'Gelder Joe:4'
top tsv/jeddah2026_crosstable.tsv 32 'Hesham Abdelrahman:1' 'Al Jabri Mohammed Ali:1' \
    'Yousef Abdullah.:1'
top tsv/ussa2026_roundrobin_crosstable.tsv 9 'Brander, Waylon:6.5' 'Phokela, Osia:5.5' 'Shoba, Lundi:5'

for file in "$wild"/tsv/*crosstable*.tsv; do
    name=${file##*/}
    agree "$name: every rank and total" <(published "$file") <(table no,rank,points "$file" | sort -n)
    verdict "$name: no warning" test "$(grep -c -e warning: -e error: said)" = 0
    arbiter convert "$file" --to trf >"$name.trf" 2>/dev/null
    agree "$name: the totals of its report file" <(published "$file" | cut -f 1,3) \
        <(table no,points "$name.trf" | sort -n)
done
for page in "$wild"/html/*crosstable.html; do
    name=$(basename "$page" .html)
    agree "$name: the page gives the event of its text" <(grep ^001 "$name.tsv.trf") \
        <(arbiter convert "$page" --to trf 2>/dev/null | grep ^001)
done
verdict "the last British round has 47 games open" test 47 = \
    "$(arbiter convert british2026_champ_crosstable_final.tsv.trf --to records | grep -c '^\[Result "\*')"

# After seven rounds, with those left out whom the real eighth did not pair.
mapfile -t absent < <(awk -F '\t' 'NR > 1 && $14 ~ /^-(0|½)/ { print "--bye=" $1 ":8:zero" }' \
    "$wild/tsv/british2026_champ_crosstable_final.tsv")
agree "the British crosstable is paired on as round 8 was" \
    <(awk -F '\t' 'NR > 1 && $14 ~ /w/ { print $1 "\t" $14 + 0 } $14 == "-1" { print $1 "\t" }' \
        "$wild/tsv/british2026_champ_crosstable_final.tsv") \
    <(arbiter pairing "$wild/tsv/british2026_champ_crosstable.tsv" --rounds 9 "${absent[@]}" \
        --fields white_no,black_no --to tsv 2>/dev/null | tail -n +2 | sort -n)

part=exports/open_final_crosstable.xlsx
table rank,name,points "$wild/$part" >ranked
agree "$part: players, and the top" \
    <(printf '%s\n' 150 '1 Carlsen 9' '2 Maghsoodloo 7' '3 Esipenko 7' '3 Svane 7') \
    <(wc -l <ranked && head -n 4 ranked | awk '{ sub(",", "", $2); print $1, $2, $NF }' | sort)
verdict "$part: named as a part" says $part 'only a part of an event' 0 arbiter standings
verdict "$part: not paired on" says $part 'only a part of an event' 2 arbiter pairing --rounds 11
for file in "$wild"/tsv/*notpaired*; do
    verdict "${file##*/}: named as absences" says "tsv/${file##*/}" 'table of absences' 2 arbiter standings
done

crete=managers/sm_crete2024_teams.trf
top $crete 129 'Vertoudou,Syllia Eleftheria:7' 'Saklampanaki,Eleni:6'
verdict "$crete: Chasouraki shares third" grep -qx '3.Chasouraki,Chrysi.5.5' \
    <(table rank,name,points "$wild/$crete")
verdict "$crete: the points of number 41" says $crete 'player 41 has 1 point' 0 arbiter standings
for file in managers/sm_round4_paired.trf managers/vega_after_round3.trf; do
    agree "$file: the totals after round 3" \
        <(awk '/^001/ { print substr($0, 5, 4) + 0 "\t" substr($0, 81, 4) + 0 }' "$wild/$file") \
        <(table no,points "$wild/$file" | sort -n)
    verdict "$file: no warning" test ! -s said
done
agree "Vega's file is paired on as Swiss-Manager paired it" \
    <(arbiter pairing "$wild/managers/sm_round4_paired.trf" --round 4 --fields white_no,black_no --to tsv) \
    <(arbiter pairing "$wild/managers/vega_after_round3.trf" --fields white_no,black_no --to tsv)
