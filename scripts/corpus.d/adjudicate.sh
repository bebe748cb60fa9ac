# shellcheck shell=bash
# Rulings: the expected ones, none on real games that their own records do not bear out, and the
# same again on a second run.

# ruled FOLDER FIELDS FILE...
ruled() {
    (cd "$DATA/$1" && arbiter adjudicate --to tsv --fields "$2" "${@:3}" 2>/dev/null)
}

mapfile -t files < <(tail -n +2 "$DATA/adjudicate/expected.tsv" | cut -f 1)
agree "adjudicate: known faults" "$DATA/adjudicate/expected.tsv" \
    <(ruled adjudicate file,game,result,reason "${files[@]}")

agree "adjudicate: shashki" <(cut -f 1,2,4- "$DATA/shashki/expected.tsv") \
    <(ruled shashki file,game,result,reason,end_ply games.pdn | sed 's/\t[^\t]*\tunsound\t.*/\t\t\t/')

agree "adjudicate: clocks" <(cut -f 1,2,7,8 "$DATA/clocks/expected.tsv") \
    <(ruled clocks file,game,result,reason games.pgn)

agree "adjudicate: tablebases" <(cut -f 1,4 "$DATA/syzygy/expected.tsv") \
    <(ruled syzygy fen,result --syzygy . --fens expected.tsv)

# A rook needs more than two moves here, so the fifty-move rule spoils the win.
agree "adjudicate: tablebases and the move counter" \
    <(printf 'result\treason\n%s\ttablebase\n%s\ttablebase\n%s\ttablebase\n' 1-0 1-0 1/2-1/2) \
    <(printf '[FEN "8/8/8/3k4/8/8/R7/K7 w - - %s 90"]\n\nRa3 *\n\n' 0 60 95 |
        ruled syzygy result,reason --syzygy .)

mkdir wdl
cp "$DATA/syzygy/KRvK.rtbw" wdl
agree "adjudicate: a win without distance tables, and no noise" <(printf 'result\n1-0\n') \
    <(arbiter adjudicate --syzygy wdl --fields result --fen '8/8/8/3k4/8/8/R7/K7 w - - 9 90' 2>&1)

# A real result may give way only to a draw on the board, or to a flag that the record itself names.
only_sound_overrulings() {
    ruled pgn overruled,reason,Termination,file,game "$1" | awk -F '\t' '
        NR > 1 && $1 != "" && $2 !~ /^(fivefold|seventy-five-moves|dead-position|resignation-unwinnable)$/ &&
            !($2 == "timeout-unwinnable" && tolower($3) ~ /time/) && !($2 == "timeout" && $3 ~ /timeout/) { wrong = 1; print }
        END { exit wrong || NR < 2 }'
}

verdict "adjudicate: no result of a real event is overruled" \
    arbiter adjudicate --check -q "$DATA"/pgn/events/*.pgn 2>/dev/null
verdict "adjudicate: no false flag in bench-clk" only_sound_overrulings bench-clk.pgn.xz

inputs=("$DATA"/adjudicate/*.pgn "$DATA"/shashki/games.pdn "$DATA"/clocks/games.pgn "$DATA"/pgn/wild/*.pgn)
arbiter adjudicate "${inputs[@]}" >once 2>/dev/null
verdict "adjudicate: a second run changes nothing" cmp once <(arbiter adjudicate once 2>/dev/null)
agree "adjudicate: other rules start from the recorded results" \
    <(arbiter adjudicate --rules chesscom --to tsv --fields recorded,result,reason "${inputs[@]}" 2>/dev/null) \
    <(arbiter adjudicate --rules chesscom --to tsv --fields recorded,result,reason once 2>/dev/null)
