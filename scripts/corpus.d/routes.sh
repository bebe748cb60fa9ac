# shellcheck shell=bash
# Every file of records gives the same standings as the rows that `adjudicate` writes of it.

# What standings writes of $1 with the further arguments, and its status, after the file's name.
tables() {
    echo "== $name: ${*:2}"
    arbiter standings --lenient "$@" 2>/dev/null
    echo "status $?"
}

forms=(tsv csv json)
count=0
while IFS= read -r -d '' file; do
    name=${file#"$DATA"/}
    form=${forms[count++ % 3]}
    arbiter adjudicate "$file" --lenient >games.pgn 2>/dev/null || continue
    arbiter adjudicate "$file" --lenient --to "$form" >"rows.$form" 2>/dev/null
    views=('--ratings --norms --crosstable')
    ! grep -qa '^\[WhiteTeam' games.pgn || views+=(--teams)
    [ "$(grep -ac '^\[Event ' games.pgn)" -lt 2 ] || views+=('--by Event')
    for view in "${views[@]}"; do
        read -ra options <<<"$view"
        tables games.pgn "${options[@]}" >>from-records
        tables "rows.$form" "${options[@]}" >>from-rows
    done
done < <(find "$DATA" -name '*.p[gd]n' -print0 | sort -z)
agree "standings of records and of their rows" from-records from-rows
