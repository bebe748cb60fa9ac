# shellcheck shell=bash
# The draughts records that convert writes are PDN 3.0, and mean what the originals meant.

files=("$DATA"/pdn/*/*.pdn "$DATA"/shashki/*.pdn)

rulings() {
    arbiter adjudicate --lenient --fields kind,result,played,plies,reason,article,white_points,black_points "$@" 2>/dev/null
}

tables() {
    for file; do arbiter standings --lenient --to tsv "$file" 2>/dev/null; done
}

# Two games of delfts.pdn have a score, such as 4-6, for which the standard has no spelling.
printf 'Result %s\n' 1-9 4-6 >known
rulings "${files[@]}" >before.tsv
for notation in standard numeric; do
    arbiter validate --lenient "${files[@]}" 2>/dev/null |
        arbiter convert --lenient --notation $notation >clean.pdn 2>/dev/null
    agree "pdn3, $notation: the grammar for writers" known \
        <(awk -v unsound=1 -f "$ROOT/tests/cli/pdn3_grammar.awk" clean.pdn | cut -d ' ' -f 2- | sort)
    agree "pdn3, $notation: the same kinds and rulings" before.tsv <(rulings clean.pdn)
done

converted=()
for file in "${files[@]}"; do
    converted+=("${#converted[@]}.pdn")
    arbiter convert --lenient "$file" >"${converted[-1]}" 2>/dev/null
done
agree 'pdn3: the same standings' <(tables "${files[@]}") <(tables "${converted[@]}")
