# shellcheck shell=bash
# What convert writes reads back to the same games, and another program takes it.

facts() {
    arbiter convert --lenient --fields kind,result,played,plies,start_fen,final_fen,moves "$@" 2>/dev/null
}

chess=("$DATA"/pgn/{wild,cases,events}/*.pgn* "$DATA/pgn/bench-clk.pgn.xz")
all=("${chess[@]}" "$DATA"/pdn/*/*.pdn "$DATA"/{cardchess,shashki}/*.p[dg]n)

facts "${all[@]}" >before.tsv
arbiter convert --lenient "${all[@]}" >clean.pgn 2>/dev/null
agree 'convert: the same games come back' before.tsv <(facts clean.pgn)
verdict 'convert: a second run changes nothing' cmp clean.pgn <(arbiter convert clean.pgn 2>/dev/null)
for options in '--notation long --letters french' '--notation uci --strip all' \
    '--notation numeric --letters russian --width 0'; do
    # shellcheck disable=SC2086 # these are several options
    agree "convert $options" before.tsv <(arbiter convert $options clean.pgn 2>/dev/null | facts)
done

# A result at odds with the board is the record's own fault, and convert changes no result.
arbiter select --lenient --sound --kind chess --kind chess960 "${chess[@]}" 2>/dev/null |
    arbiter convert >sound.pgn 2>/dev/null
pgn-extract -s --quiet -F -C -N -V -w 1000000 sound.pgn 2>complaints >extracted.pgn
sed '/^Warning: Result of .* is inconsistent with \(checkmate\|stalemate\)/,+2d' complaints >others
verdict 'convert: pgn-extract has no complaint' diff /dev/null others
agree 'convert: pgn-extract reaches the same positions' \
    <(arbiter select --min-plies 1 sound.pgn | arbiter convert --fields final_fen | tail -n +2 | cut -d ' ' -f 1,2) \
    <(sed -n 's/^[0-9].*{ "\([^ ]* .\) .*/\1/p' extracted.pgn)

arbiter select --lenient --unique "${all[@]}" --fields plies 2>/dev/null >unique.tsv
agree 'select --unique: converted copies add no game' unique.tsv \
    <(arbiter select --unique "${all[@]}" clean.pgn --fields plies 2>/dev/null)
