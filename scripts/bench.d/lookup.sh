# shellcheck shell=bash
# 200 players in a rating list of two million: at most twice the time of unzipping it, in 32 MiB.

make_rating_list 2000000 1 >players_list_foa.txt
zip -qm players_list.zip players_list_foa.txt

# entries HEADER CELLS: a sheet of 200 of them. CELLS is an expression of awk.
entries() {
    make_rating_list 2000000 10000 | awk -v header="$1" 'NR == 1 { print header; next }
        { id = $1; name = substr($0, 16, 61); sub(/ +$/, "", name); split(name, part, ", "); print '"$2"' }'
}
entries 'name;id' 'name ";" id' >ids.csv
entries 'name' 'part[2] " " part[1]' >names.csv

measure 'unzip -p, a rating list of 2M players' unzip -p players_list.zip
unzip_s=${cpu_s:?}
for kind in ids names; do
    arbiter event $kind.trf new $kind.csv --rounds 9 >/dev/null
    measure "event lookup, 200 players by $kind" sh -c "rm -rf run && mkdir run && cp $kind.trf run &&
        exec arbiter event run/$kind.trf lookup players_list.zip 2>/dev/null"
    awk -v own="$cpu_s" -v unzip="$unzip_s" 'BEGIN { printf "  %.2f times unzip -p\n", own / unzip }'
done
