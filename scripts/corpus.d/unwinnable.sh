# shellcheck shell=bash
# Who can still mate: no answer is wrong, and every mating line is replayed.

answers() {
    arbiter adjudicate --fens "$1" --to tsv | replay_proofs
}

# mostly_decided EXPECTED ACTUAL PERCENT
mostly_decided() {
    paste "$1" "$2" | awk -F '\t' -v least="$3" '
        NR > 1 {
            for (i = 2; i <= 3; i++) {
                asked++
                if ($1 == $4 && $(i + 3) == $i) right++
                else if ($1 != $4 || $(i + 3) != "?") { wrong++; print }
            }
        }
        END {
            printf "        %d of %d decided, %d wrong\n", right, asked, wrong
            exit wrong || !asked || 100 * right < least * asked
        }'
}

for name in lichess-sample lichess-timeouts; do
    agree "can mate: $name" "$DATA/unwinnable/$name.tsv" <(answers "$DATA/unwinnable/$name.tsv")
done

answers "$DATA/unwinnable/positions.tsv" >hard.tsv
verdict "can mate: hard positions" mostly_decided "$DATA/unwinnable/positions.tsv" hard.tsv 98.5
