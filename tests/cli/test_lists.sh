# shellcheck shell=bash
# Lists of players, as other programs export them and as organizers type them.

faults=$ROOT/tests/data/faults
rating_lists=$ROOT/tests/fuzz/rating_list

# entered FILE [OPTION...]: makes ./out the event of a list, and prints each player's sex, title,
# name, rating, federation, id and birth date, in the order of the starting numbers.
entered() {
    run 0 arbiter pairing "$@" --rounds 1 --no-pair --to trf
    grep ^001 out | cut -c 10-79 | tr -s ' ' | sed 's/^ //; s/ $//' | paste -sd '|'
}

# typed TEXT [OPTION...]: the same for a list that is given with escapes.
typed() {
    printf '%b' "$1" >list.csv
    entered list.csv "${@:2}"
}

test_ratings_under_other_headings() {
    same "$(entered "$faults/rating-heading.csv")" \
        'w Zeller Uta 2210 AUT 1990/02/01|Moser Ben 1980 AUT 1985/04/03|Adler Kai 1700 GER 2001/06/05'
    empty err
    same "$(entered "$faults/fide-headings.csv")" \
        'm GM Zz, Z 2500 ENG 1 1990/00/00|wWFM Aa, A 2100 ENG 2 2000/00/00'
    empty err
    same "$(entered "$faults/portuguese-list.csv")" 'Varela, Rui 1755 BRA 9900011|Amaral, Lia BRA'
    has out '### arbiter club 2 Natal'
    empty err
}

test_titles_without_a_heading() {
    same "$(entered "$faults/title-column.csv" --numbers rating)" \
        'IM Zeller, Uta 2300 AUT 9900011|FM Adler, Kai 2300 GER 9900022|Moser, Ben 2000 AUT 9900033'
}

test_two_ratings_are_kept() {
    same "$(entered "$faults/two-ratings.csv")" 'Dd|Aa|Bb 1800|Cc 1750'
    has err "both ratings are kept: 'FIDE' seeds the players"
    has out '### arbiter national-rating 3 1500'
    has out '### arbiter format 2'
    mv out event.trf
    run 0 arbiter pairing event.trf --to trf
    has out '### arbiter national-rating 1 2100'
    same "$(entered "$faults/two-ratings.csv" --column 'National rating=rating')" \
        'Dd 2100|Aa 1900|Cc 1700|Bb 1500'
    lacks out '### arbiter format'
}

test_unread_columns_are_named() {
    run 0 arbiter pairing "$faults/unread-columns.csv" --rounds 3 --to trf
    has out '### arbiter club 2 Elm'
    has err "warning: the column 'Section' names several sections"
    has err "note: 1 column is not read: 'Bye round'"
    run 0 arbiter pairing "$faults/unread-columns.csv" --rounds 3 --column Section=ignore --column E=ignore
    empty err
}

test_the_user_says_what_a_column_holds() {
    same "$(typed 'Who,Grade,Born\nAa,150,03/04/2010\nBb,180,\n' --column Who=name --column B=rating \
        --column born=born-mdy)" 'Bb 180|Aa 150 2010/03/04'
    empty err
    run 2 arbiter standings list.csv
    has err '--column HEADING=name'
    run 2 arbiter standings list.csv --column Who=name --column Strength=rating
    has err "has a column 'Strength'"
    run 2 arbiter standings list.csv --column Who=nmae
    has err "there is no field 'nmae'"
}

test_lists_side_by_side() {
    same "$(entered "$faults/side-by-side.csv")" 'Anna 2100|Per 1700|Yui 1600|Bo 1500'
    has err '2 lists stand side by side'
    lacks err 'not read'
    same "$(entered "$faults/side-by-side.csv" --column D=ignore)" 'Anna 2100|Per 1700'
    same "$(typed 'SNo;Name;Rtg;SNo;Name;Rtg\n1;Aa;1500;3;Cc;1700\n2;Bb;1600;;;\n')" 'Aa 1500|Bb 1600|Cc 1700'
    same "$(typed 'Name,Rating,,Elo,Name,Fed,Paid\nAa,1500,,1700,Cc,NOR,yes\n,,,1600,Dd,,\n')" \
        'Cc 1700 NOR|Dd 1600|Aa 1500'
    has err "1 column is not read: 'Paid'"
    same "$(typed 'Boys,Girls\nAa,Cc\nBb,\n' --column Boys=name --column Girls=name --numbers list)" 'Aa|Bb|Cc'
}

test_a_second_name_that_starts_no_list() {
    same "$(typed 'Name,Rating,Name,Phone\nAa,1500,Mary,123\nBb,1400,Joe,456\n')" 'Aa 1500|Bb 1400'
    has err "warning: names are not read from 'Name' in column 3"
    same "$(typed 'No,Name,Rating,,No,Name\n1,Aa,1500,,1,Aa\n2,Bb,1400,,2,Bb\n')" 'Aa 1500|Bb 1400'
    same "$(typed 'Name (parent),Name (child)\nMary,Aa\nJoe,Bb\n')" 'Aa|Bb'
    has err "'Name (parent)'"
}

test_fides_list_in_text() {
    local both='w FM Zeller, Uta 2310 AUT 9900011 1990/00/00|m Adler, Kai 1700 AUT 9900022 2001/00/00'

    same "$(entered "$faults/fide-list.txt")" "$both"
    has err "'RRtng'"
    run 0 arbiter standings "$faults/fide-list.txt" --fields name --to tsv
    same "$(rows out | paste -sd '|')" 'Zeller, Uta|Adler, Kai'
    cut -c 1-109,114- "$faults/fide-list.txt" | sed 's/ *$/\r/' | gzip >legacy.gz
    same "$(entered legacy.gz)" "$both"
    cut -c 1-126,153- "$faults/fide-list.txt" | sed '1s/SRtng SGm SK/OCT26 Gms K /' >one-speed.txt
    same "$(entered one-speed.txt)" "$both"
    has out '### arbiter k 1 20'
    same "$(entered "$faults/fide-list.txt" --column BRtng=rating)" \
        'w FM Zeller, Uta 2150 AUT 9900011 1990/00/00|m Adler, Kai AUT 9900022 2001/00/00'
    same "$(entered "$rating_lists/2011.txt")" \
        'wm Zeller, Uta 2310 AUT 9900011 1990/00/00|Adler, Kai 1700 GER 19900022'
}

test_lines_of_fides_list_that_have_moved() {
    local whole
    whole=$(entered "$faults/fide-list.txt")
    sed -E '2s/^(.{94}).{15}/\1IA,IO,FST,FA,SI,/' "$faults/fide-list.txt" >overflow.txt
    same "$(entered overflow.txt)" "$whole"
    sed -E '2s/^(.{94}).{18}/\1IA,IO,FST,FA,SIAGM/' "$faults/fide-list.txt" >full.txt
    same "$(entered full.txt)" "$whole"
    sed '2s/Uta  /Uta/; 3s/Kai/Kai /' "$faults/fide-list.txt" >edited.txt
    same "$(entered edited.txt)" "$whole"
    sed -E '2s/ +/ /g; 3s/Kai {12}/Kai/' "$faults/fide-list.txt" >squeezed.txt
    run 2 arbiter standings squeezed.txt
    has err 'squeezed.txt:2: error: the values do not stand under their headings'
    has err 'squeezed.txt:3: error: the values do not stand under their headings'
}

test_fides_list_in_xml() {
    local both="w FM O'Zeller, Uta 2310 AUT 9900011 1990/00/00|m Adler, Kai GER 9900022"

    same "$(entered "$rating_lists/list.xml")" "$both"
    has err "'rapid_rating'"
    { echo '<?xml version="1.0" encoding="UTF-8"?>' && sed 's/>0<\/rating/>x<\/rating/' "$rating_lists/list.xml"; } >bad.xml
    run 2 arbiter standings bad.xml
    has err "bad.xml:21: error: Adler, Kai: 'x' is no rating"
    head -n 19 "$rating_lists/list.xml" >cut.xml
    run 2 arbiter standings cut.xml
    has err 'the rating list is damaged or cut off'
    echo '<playerslist></playerslist>' >none.xml
    run 2 arbiter pairing none.xml --rounds 1
    has err 'the list has no players'
}

test_a_whole_rating_list_is_refused() {
    { head -n 1 "$faults/fide-list.txt" && yes "$(tail -n 1 "$faults/fide-list.txt")" | head -n 250000; } >all.txt
    run 2 arbiter standings all.txt
    has err 'the rating list is longer than 32 MiB'
    { echo name && seq -f 'P%g' 10000; } >long.csv
    run 2 arbiter pairing long.csv --rounds 1
    has err 'long.csv:10001: error: the list has more than 9999 players'
}

test_parts_of_a_workbook_in_any_letter_case() {
    run 0 arbiter standings "$faults/part-names.xlsx" --fields name --to tsv
    same "$(rows out | paste -sd '|')" 'Ivanova, Anna|Müller Jörg|Tom & <Co>|D'
}

test_spaces_separate_only_where_nothing_else_does() {
    same "$(entered "$faults/comma-and-space.csv")" 'Anna Ivanova 2100|Per Lind 1700'
    has out '### arbiter club 2 Old Town'
    same "$(typed 'Player name\nAnna Ivanova\nPer Olof Lind\n')" 'Anna Ivanova|Per Olof Lind'
    same "$(typed 'Player name; Club name\nAnna Ivanova; Oak\nPer Lind; Elm\n')" 'Anna Ivanova|Per Lind'
    same "$(typed 'name rating\nAa 1500\nBb 1600\n')" 'Bb 1600|Aa 1500'
}

test_a_bye_is_no_player() {
    same "$(entered "$faults/bye-as-a-player.csv")" 'A 2400|B 2300|C 2200'
    has err "'Freilos' is left out"
    same "$(typed 'name,rating\nBYE,0\nspielfrei,\nBye,1500\nAa,1400\n')" 'Bye 1500|Aa 1400'
}

test_all_faults_at_once() {
    run 2 arbiter pairing "$faults/two-bad-ratings.csv" --rounds 1
    has err ":2: error: Aa: '1700 (est)' is no rating"
    has err ":3: error: Bb: 'approx 1800' is no rating"
    printf 'name,rating,id\nAa,high,1\nBb,1500,2\nCc,1400,2\nDd, D,1300,3\n' >list.csv
    run 2 arbiter pairing list.csv --rounds 1
    has err ":2: error: Aa: 'high' is no rating"
    has err ':4: error: Cc has the id 2, and so has Bb'
    has err ':5: error: the row has 4 cells'
}

test_one_id_is_one_player() {
    same "$(entered "$faults/entered-twice.csv")" 'Aa 2000 400001|Bb 1900 400002|Cc 1800 400003'
    has err ':3: warning: Aa is on the list twice with the id 400001'
}

test_the_last_letter_of_an_encoding_that_holds_one_back() {
    run 0 arbiter pairing "$faults/tcvn.csv" --encoding TCVN --rounds 1 --fields white,black --to tsv
    same "$(rows out)" 'Lê Quang Liêm|Z'
}

test_birth_dates() {
    same "$(entered "$faults/birth-dates.csv" | grep -o '[0-9]*/[0-9/]*' | paste -sd ' ')" \
        '1995/01/17 2012/03/25 2011/03/04 2010/05/06 1991/00/00'
    empty err
    same "$(typed 'name,born\nAa,03/04/2010\nBb,25/12/2011\n')" 'Aa 2010/04/03|Bb 2011/12/25'
    same "$(typed 'name,born\nAa,03/04/2010\nBb,12/25/2011\n')" 'Aa 2010/03/04|Bb 2011/12/25'
    same "$(typed 'name,born\nAa,03/04/2010\nBb,05/05/2011\n')" 'Aa 03/04/2010|Bb 2011/05/05'
    has err 'warning: nothing tells day from month in 1 birth date'
    same "$(typed 'name,born\nAa,2010 г.р.\nBb,>2008\nCc,1990-01-17 00:00:00\n')" 'Aa 2010/00/00|Bb|Cc 1990/01/17'
    has err "Bb: the birth date '>2008' is not understood"
}

test_the_questions_of_a_form() {
    cat >form.csv <<'END'
Timestamp,Parent's name,Player's first name,Player’s last name,What is your rating? (if any),Your FIDE ID
3/4/2026 10:11:12,Mary Lind,Per,Lind,900P12,https://ratings.fide.com/profile/9900011
3/4/2026 10:12:12,Joe Bo,Al,Bo,1200,
END
    same "$(entered form.csv)" 'Bo, Al 1200|Lind, Per 900 9900011'
    has err "2 columns are not read: 'Timestamp', 'Parent's name'"
    same "$(typed "Name,Child's name\nMary,Aa\nJoe,Bb\n")" 'Joe|Mary'
    has err "warning: names are not read from 'Child's name' in column 2"
    same "$(entered list.csv --column 2=name)" 'Aa|Bb'
    lacks err warning
}

test_names_in_two_columns() {
    local header
    for header in 'First,Last' 'Name (First),Name (Last)' 'Nombre,Primer apellido' 'Adı,Soyadı' 'Jméno,Příjmení'; do
        same "$(typed "$header\nAnna,Ivanova\nPer,Lind\n")" 'Ivanova, Anna|Lind, Per'
        empty err
    done
    same "$(typed 'Name,First name,Last name\nMary Doe,Anna,Ivanova\nJoe Doe,Per,Lind\n')" 'Ivanova, Anna|Lind, Per'
    has err "names are not read from 'Name'"
}

test_rows_that_are_no_players() {
    cat >list.csv <<'END'
Name,Rating
Open section,
Aa,2100
U1600,
"Gruppe, B.",
#REF!,1800
0,0
TBD,
Average rating,1766
3 players,
* paid in cash,
END
    same "$(entered list.csv)" 'Aa 2100|Gruppe, B.'
    has err ":2: warning: 'Open section' is taken for a heading"
    has err ":9: warning: 'Average rating' names no player"
    same "$(grep -c skipped-row err)" 8
}

test_cells_that_are_unlikely_to_be_meant() {
    cat >list.csv <<'END'
Name,Rating,Country,Club,Status
GM Aa,2500,Austria,Oak,
Bb (1700),#N/A,NOR,",
Player 3,17,,#REF!,Withdrawn
END
    same "$(entered list.csv)" 'GM Aa 2500 Aus|Player 3 17|Bb (1700) NOR'
    has out '### arbiter club 3 Oak'
    has err ":2: warning: 'GM Aa' and others like it, 2 in all"
    has err ":2: warning: the federation 'Austria' is no code"
    has err ":3: warning: Bb (1700): '#N/A' is a failed formula"
    has err ':4: warning: Player 3: the rating 17 is far from all others'
    has err ":4: warning: Player 3: '#REF!' is no club"
    has err ":4: warning: Player 3 is marked 'Withdrawn'"
}

test_small_numbers_under_a_doubtful_heading() {
    typed 'Name,Ranking\nAnna,3\nTom,7\nEd,20\n' >/dev/null
    has err 'the ratings run from 3 to 20'
    typed 'Name,Ranking\nAnna,1300\nTom,70\nEd,90\n' >/dev/null
    lacks err 'the ratings run'
}

test_remarks_and_slipped_rows_in_a_list() {
    same "$(typed 'Name,Club,Rating\nAnna (Ann),Oak,1800/12\nJuniors,,\nTom,1700\nUpdated on Monday,,\n')" \
        'Anna (Ann) 1800|Tom'
    has err "'Juniors' is taken for a heading"
    has err "'Updated on Monday' names no player"
    has err "Tom has no rating, and the club '1700'"
    lacks err 'taken whole'
}

test_games_are_not_taken_for_a_list() {
    printf 'Bord;Naam;Tegenstander;Uitslag\n1;Anna;Tom;1-0\n' >games.csv
    run 2 arbiter standings games.csv
    has err 'players and their opponents'
    printf 'Name,Score,Name,Score\nAnna,1,Tom,0\nEd,0,Kim,1\n' >games.csv
    run 0 arbiter standings games.csv
    has err 'if each row is a game'
}

test_footnotes_struck_text_and_small_tables_of_a_page() {
    cat >list.html <<'END'
<table><tr><th>Name<th>Rating<tr><td>Anna<sup>1</sup><td>1800<tr><td><s>Tom</s><td>1700</table>
<h2>Late entries</h2><table><tr><td>Kim<td>1500</table>
END
    same "$(entered list.html)" 'Anna 1800|Tom 1700'
    has err "'Tom' is struck out"
    has err 'list.html:2: note: a table has no header'
}
