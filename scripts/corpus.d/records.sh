# shellcheck shell=bash
# validate: the verdict, the half-moves and the final position of every game with expected values.

# A draughts FEN's pieces are sets.
sorted_fens() {
    awk -F'\t' -v OFS='\t' '$5 ~ /:/ {
        count = split($5, fields, ":")
        $5 = fields[1]
        for (f = 2; f <= count; f++) {
            n = split(substr(fields[f], 2), squares, ",")
            for (i = 2; i <= n; i++)
                for (k = i; k > 1 && squares[k - 1] "" > squares[k] ""; k--) {
                    kept = squares[k]; squares[k] = squares[k - 1]; squares[k - 1] = kept
                }
            $5 = $5 ":" substr(fields[f], 1, 1)
            for (i = 1; i <= n; i++) $5 = $5 squares[i] ","
        }
    } 1'
}

# check FOLDER [GAME]: GAME is the kind of the files that have no GameType tag.
check() {
    local folder=$DATA/$1 file options
    tail -n +2 "$folder/expected.tsv" | cut -f1-5 | sorted_fens | sort >expected
    for file in $(cut -f1 expected | uniq); do
        options=()
        [ -z "${2:-}" ] || grep -qa GameType "$folder/$file" || options=(--game "$2")
        (cd "$folder" && arbiter validate "${options[@]}" --to tsv \
            --fields file,game,valid,plies,final_fen "$file" 2>/dev/null)
    done | awk -F'\t' 'NR == FNR { listed[$1, $2]; next } ($1, $2) in listed' expected - |
        sorted_fens | sort >actual
    agree "validate $1${2:+ as $2}" expected actual
}

for folder in pgn/cases pgn/wild pgn/events pdn/{cases,russian,brazilian,czech-as-russian,standard}; do
    [ ! -f "$DATA/$folder/expected.tsv" ] || check "$folder"
done
check pdn/english english
check pdn/international international

# The checksums are those of the data's README.
for bench in otb:2b89ef8ef695d8759484e443d428e7bab5a596d53593845928b014c19f9b8944 \
    clk:4eeaea1d59beb78190e572c58da4165fa71988974a68272690f66cda909ae95c; do
    sum=$(arbiter validate "$DATA/pgn/bench-${bench%:*}.pgn.xz" --to tsv --fields final_fen 2>/dev/null |
        tail -n +2 | sha256sum)
    verdict "final positions of bench-${bench%:*}" [ "${sum%% *}" = "${bench#*:}" ]
done

passes_through() {
    local file
    for file in "$DATA"/pgn/{wild,cases}/*.pgn "$DATA"/pdn/*/*.pdn; do
        arbiter validate "$file" >once 2>/dev/null
        arbiter validate <once >twice 2>/dev/null
        cmp -s once twice || { echo "$file changes twice" && return 1; }
        grep -qa '\[Unsound' once || grep -qa $'\xef\xbb\xbf' "$file" ||
            ! iconv -f utf8 -t utf8 "$file" >/dev/null 2>&1 || cmp "$file" once || return 1
    done
}
verdict "sound UTF-8 games pass byte for byte, and a second run changes nothing" passes_through
