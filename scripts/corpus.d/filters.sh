# shellcheck shell=bash
# No filter changes the kind or the ruling of a real game.

rulings() {
    arbiter adjudicate --lenient --to tsv --fields kind,result,reason,end_ply,played "$@" 2>/dev/null
}

games=("$DATA"/pgn/{events,wild,cases}/*.pgn "$DATA"/pdn/*/*.pdn "$DATA/clocks/games.pgn"
    "$DATA/shashki/games.pdn")
rulings "${games[@]}" >before
for filter in validate clock convert 'convert --strip tags' 'convert --strip clocks' \
    'convert --strip all'; do
    # shellcheck disable=SC2086
    agree "filters: kinds and rulings after $filter" before \
        <(arbiter $filter --lenient "${games[@]}" 2>/dev/null | rulings)
done
