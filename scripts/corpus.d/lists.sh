# shellcheck shell=bash
# The starting ranks and rankings of chess-results.com and Swiss-Manager, against
# sheets-wild/README.md and the files' own cells.

wild=$DATA/sheets-wild

# entered FILE: number, title, name, rating and id of each player of its event. Diagnostics go to
# ./said. Letters beyond ASCII are one column each, so they are replaced before cutting.
entered() {
    arbiter pairing "$wild/$1" --rounds 1 --no-pair --to trf 2>said | grep ^001 | plain |
        awk -v OFS='|' '{ print substr($0, 5, 4), substr($0, 11, 3), substr($0, 15, 33),
                                substr($0, 49, 4), substr($0, 58, 11) }' | sed 's/ *| */|/g; s/^ *//'
}

plain() {
    tr -d '\200-\277' | tr '\300-\377' '?'
}

# published FILE: the same from the cells of a starting rank.
published() {
    plain <"$wild/$1" | awk -F '\t' -v OFS='|' '
        NR == 1 { for (i = NF; i > 0; i--) column[$i] = i; next }
        { name = $column["Name"]; sub(/,$/, "", name); name = substr(name, 1, 33); sub(/ $/, "", name)
          rating = $column["RtgI" in column ? "RtgI" : "Rtg"]; id = $column["FideID"]
          print $1, $(column["Name"] - 1), name, rating + 0 ? rating : "", id + 0 ? id : "" }' | sort -n
}

while read -r name players; do
    file=tsv/$name.tsv
    entered "$file" >"$name"
    agree "$name: every number, title, name, rating and id" <(published "$file") "$name"
    verdict "$name: $players players" test "$(wc -l <"$name")" = "$players"
    if [ "$players" = 150 ]; then
        verdict "$name: named as cut off" grep -q 'warning: the list has exactly 150 players' said
    else
        verdict "$name: no warning" test "$(grep -c -e warning: -e error: said)" = 0
    fi
done <<'END'
arad2026_a_startingrank 209
arad2026_a_startingrank_paginated 150
british2026_champ_startingrank 108
jeddah2026_startingrank 32
ussa2026_roundrobin_startingrank 9
warsaw2026_notstarted_startingrank 6
END

verdict "Arad: Kovalenko is first" grep -q '^1|GM|Kovalenko, Igor|2669|' arad2026_a_startingrank
verdict "British: Mcshane is first" grep -qx '1|GM|Mcshane, Luke J|2597|404853' british2026_champ_startingrank
verdict "Jeddah: number 32 is rated 2127" grep -q '^32|.*|2127|' jeddah2026_startingrank
agree "British: the page gives the list of its text" british2026_champ_startingrank \
    <(entered html/british2026_champ_startingrank.html)
agree "Warsaw: the Polish letters" <(tail -n +2 "$wild/tsv/warsaw2026_notstarted_startingrank.tsv" | cut -f 4) \
    <(arbiter standings "$wild/tsv/warsaw2026_notstarted_startingrank.tsv" --to tsv --fields name | tail -n +2)

india=exports/india_final_ranking.csv
arbiter standings "$wild/$india" --to tsv --fields name,points 2>said | tail -n +2 | tr '\t' : >ranked
agree "$india: players, and the top" <(printf '%s\n' 150 'Abhinessh S:8' 'Rathneesh R:8' 'Rohith Krishna S:7.5') \
    <(wc -l <ranked && head -n 3 ranked)
verdict "$india: named as cut off" grep -q 'warning: the list has exactly 150 players' said
agree "$india: every starting number and total" \
    <(tr -d '"' <"$wild/$india" | awk -F , -v OFS='\t' 'NR > 1 { print $3, $9 }') \
    <(arbiter standings "$wild/$india" --to tsv --fields no,points 2>/dev/null | tail -n +2)

manager=managers/sm_players_first4.txt
agree "$manager: the points" <(printf '%s\n' 'Brunner 1' 'Graf 1' 'Dubois 0' 'Bachmann 0' | sort) \
    <(arbiter standings "$wild/$manager" --to tsv --fields name,points 2>/dev/null |
        awk -F '[,\t]' 'NR > 1 { print $1, $NF }' | sort)
verdict "$manager: Brunner's title and rating" grep -qx '1|WGM|Brunner, Livia|2447|' <(entered $manager)
