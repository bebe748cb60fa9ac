# shellcheck shell=bash
# Tables in HTML pages, and in the workbooks of other programs.

test_a_page_is_read_by_its_content() {
    echo '<h3>Round 1</h3><table><tr><th>White<th>Result<th>Black
        <tr><td>Arvel<td>0 - 1<td>Brisk</table>' >page.xls
    run 0 arbiter standings page.xls --fields name,points --to tsv
    same "$(rows out)" $'Brisk|1\nArvel|0'
    run 0 arbiter standings --fields name,points --to tsv <page.xls
    same "$(rows out)" $'Brisk|1\nArvel|0'
}

test_a_page_around_records_is_read_as_records() {
    printf '<html><table><tr><td><pre>\n[White "A"]\n[Black "B"]\n\n1. e4 1-0\n\n</pre></table>\n' \
        >page.html
    run 0 arbiter standings page.html --fields name,points --to tsv
    same "$(rows out)" $'A|1\nB|0'
}

test_a_page_takes_in_no_other_file() {
    echo Hidden >other.txt
    echo '<!DOCTYPE html [<!ENTITY x SYSTEM "other.txt">]><table><tr><th>Name<th>Rating
        <tr><td>A &x;<iframe src="other.txt"></iframe><td>1500</table>' >page.html
    run 0 arbiter standings page.html --fields name --to tsv
    same "$(rows out)" 'A &x;'
}

test_the_parts_of_a_workbook_are_found_in_any_letter_case() {
    run 0 arbiter standings "$ROOT/tests/data/faults/part-names.xlsx" --fields name --to tsv
    same "$(rows out)" $'Ivanova, Anna\nMüller Jörg\nTom & <Co>\nD'
}
