# shellcheck shell=bash
# Card chess: which games are sound and why not, how they end, and that every tool takes them.
games=$DATA/cardchess/games.pgn
expected=$DATA/cardchess/expected.tsv

arbiter validate --to tsv --fields game,valid,code,message "$games" 2>/dev/null | tail -n +2 >checked
agree "cardchess: sound games" <(tail -n +2 "$expected" | cut -f 2,3) <(cut -f 1,2 checked)

awk -F '\t' '$3 == 1 { print $2 "\t" $4 "\t" $5 "\t" $6 }' "$expected" >endings
arbiter adjudicate --to tsv --fields game,plies,result,reason "$games" 2>/dev/null |
    awk -F '\t' 'NR > 1 && $4 != "unsound"' >ruled
agree "cardchess: results" endings ruled

# Each fault, with the words that our refusal must have for it.
awk -F '\t' 'BEGIN {
        words["card-in-check"] = "is in check"
        words["card-not-held"] = "not in the hand"
        words["draw-after-defence"] = "none for the answer"
        words["drop-far"] = "returns on rank"
        words["drop-not-taken"] = "no captured"
        words["freeze-after-check"] = "freeze is lost"
        words["freeze-king"] = "king cannot be frozen"
        words["frozen-moves"] = "is frozen"
        words["move-without-card"] = "must play a card"
        words["series-short"] = "still has"
    }
    NR == FNR { fault[$2] = $7; next }
    $2 == 0 { print $1 "\t" (index($4, words[fault[$1]]) ? fault[$1] : $4) }' "$expected" checked >faults
agree "cardchess: faults" <(awk -F '\t' '$3 == 0 { print $2 "\t" $7 }' "$expected") faults

arbiter validate --drop "$games" 2>/dev/null >sound.pgn
arbiter convert sound.pgn | arbiter select --player . | arbiter clock >piped.pgn
agree "cardchess: through convert, select and clock" <(cut -f 2- endings) \
    <(arbiter adjudicate --to tsv --fields plies,result,reason piped.pgn | tail -n +2)
agree "cardchess: replay" <(awk '{ sum += $2 } END { print sum }' endings) \
    <(arbiter replay --to tsv sound.pgn | tail -n +2 | wc -l)
