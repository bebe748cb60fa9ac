# shellcheck shell=bash
# Records, result sheets and rule sets that the first release wrote.

stored=$ROOT/tests/data/format-1/records

test_records_with_our_tags_keep_their_rulings() {
    run 0 arbiter adjudicate "$stored/ruled.pgn" --to tsv --fields "$(head -n 1 "$stored/ruled.tsv" | tr '\t' ,)"
    holds out <"$stored/ruled.tsv"
    run 0 arbiter adjudicate "$stored/ruled.pgn"
    holds out <"$stored/ruled.pgn"
}

test_a_result_sheet_is_read_whole() {
    run 0 arbiter standings "$stored/round1.xlsx" --to tsv --fields no,points
    same "$(rows out | sort -n | xargs)" '1|1 2|1 3|0.5 4|1 5|0 6|0 7|0.5 8|0 10|1'
}

test_a_printed_rule_set_is_taken_back() {
    run 0 arbiter adjudicate --rules "$stored/three-points.rules" --to tsv \
        --fields reason,white_points,black_points <<<'1. f3 e5 2. g4 Qh4# *'
    same "$(rows out)" 'checkmate|0|3'
}
