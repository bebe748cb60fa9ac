# shellcheck shell=bash
# What an unsound game costs: with the hint of the ordinary diagnostic, and with a full search.

make_slips 7/1200 signed any+any+any+any "$OTB" >hopeless.pgn

# per_game NAME FILE OPTION...
per_game() {
    local name=$1 file=$2 games
    shift 2
    games=$(grep -c '^\[Result ' "$file")
    measure "$name ($games games)" arbiter validate -j1 "$file" "$@" 2>/dev/null
    # shellcheck disable=SC2154 # measure sets it
    awk -v s="$cpu_s" -v n="$games" 'BEGIN { printf "    %.1f ms a game\n", 1000 * s / n }'
}

per_game 'validate, slips' "$DATA/slips/games.pgn"
per_game 'validate --repair, slips' "$DATA/slips/games.pgn" --repair
per_game 'validate --repair, four slips a game' hopeless.pgn --repair
