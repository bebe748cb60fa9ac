# shellcheck shell=bash
# `event lookup` and `event add --list`: FIDE's rating lists and a federation's sheets.

front='ID Number      Name                                                         Fed Sex Tit  WTit OTit           '
combined_header="${front}FOA SRtng SGm SK RRtng RGm Rk BRtng BGm BK B-day Flag"
anna='99000002       Example, Anna                                                NOR F   FM   WIM  FA,NI              2304  9   20 2251  0   20 0     0   0  1998  w   '

# combined ROW...: FIDE's combined list, with Anna Example. A row is
# ID|NAME|FED|SEX|TITLE|WOMEN'S|OTHER|ONLINE|STANDARD|K|RAPID|K|BLITZ|K|BORN|FLAG.
combined() {
    printf '%s\r\n' "$combined_header" "$anna"
    [ $# = 0 ] || printf '%s\n' "$@" | awk -F '|' '{
        printf "%-15s%-61s%-4s%-4s%-5s%-5s%-15s%-4s%-6s0   %-3s%-6s0   %-3s%-6s0   %-3s%-6s%-4s\r\n",
            $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16 }'
}

# man ID NAME FED RATING BORN: a row for combined.
man() {
    echo "$1|$2|$3|M|||||$4|20|0|0|0|0|$5|"
}

# one_speed RATING K: a list of one speed, with Anna Example.
one_speed() {
    printf '%s\r\n' "${front}FOA OCT26 Gms K  B-day Flag" "$(printf '%s%-6s9   %-3s1998  w   ' "${anna:0:113}" "$1" "$2")"
}

# enter SHEET [OPTION...]: makes open.trf anew from a sheet that is given with escapes.
enter() {
    rm -rf open.trf* .open.trf*
    printf '%b\n' "$1" >entries.csv
    arbiter event open.trf new entries.csv --rounds 5 "${@:2}" >/dev/null 2>&1
}

look() {
    run 0 arbiter event open.trf lookup "$@"
}

# players [FIELDS [EVENT]]: in the order of the starting numbers, with ; between the players.
players() {
    arbiter event "${2:-open.trf}" players --to tsv --fields "${1:-name,rating,id}" | tail -n +2 |
        tr '\t' '|' | paste -sd ';'
}

k_factors() {
    sed -n 's/^### arbiter k [0-9]* //p' open.trf | paste -sd ' '
}

has_annas_details() {
    same "$(players name,title,federation,rating,id,sex,born)" "$1|FM|NOR|2304|99000002|w|1998/00/00"
    same "$(k_factors)" 20
}

# settle PATTERN: runs the command that ./out offers on the line with PATTERN.
settle() {
    eval "$(grep -F -- "$1" out | sed -n 's/.*): arbiter /arbiter /p')" >/dev/null
}

test_the_combined_list_as_downloaded() {
    needs zip
    combined >players_list_foa.txt
    same "$(awk '{ print length($0) - 1 }' players_list_foa.txt | uniq)" 162
    zip -qm players_list.zip players_list_foa.txt
    enter 'name\nAnna Example'
    look players_list.zip
    holds out <<'END'
taking standard ratings, as the event has no time control; --speed chooses others
Anna Example, by name alone: rating 2304, K 20, title FM, id 99000002, federation NOR, sex w, born 1998; the list has 'Example, Anna'
1 found, 1 changed, 0 doubtful, 0 not found
END
    empty err
    has_annas_details 'Anna Example'
    same "$(players rating_source)" 'FIDE standard'
    has open.trf 'lookup of standard ratings in players_list_foa.txt changed 1 of 1 players'

    cp open.trf before.trf
    look - <players_list.zip
    has out 'Anna Example, by id: no change'
    cmp open.trf before.trf
    run 0 arbiter event open.trf undo
    same "$(players)" 'Anna Example||'
}

test_columns_are_taken_from_the_header() {
    combined | cut -c 1-109,114- >players_list.txt
    combined | sed 's/ *\r$//' >trimmed.txt
    combined | tr -d '\n' >returns.txt
    combined | sed -E '2s/FA,NI {10}/IA,IO,FST,FA,SI,/' >overflow.txt
    for list in players_list.txt trimmed.txt returns.txt overflow.txt; do
        enter 'name;id\nExample, Anna;99000002'
        look $list
        empty err
        has_annas_details 'Example, Anna'
        look $list --speed rapid
        same "$(players rating)" 2251
    done
}

test_the_list_of_2011() {
    enter 'name;id\nZeller, Uta;9900011\nKai Adler;'
    look "$ROOT/tests/fuzz/rating_list/2011.txt"
    empty err
    same "$(players title,rating,id,federation,sex,born)" 'WIM|2310|9900011|AUT|w|1990/00/00;|1700|19900022|GER||'
    has out inactive
    has open.trf 'rating source=FIDE standard Mar11'
}

test_titles_flags_and_values_that_are_not_known() {
    combined '11|Online, Olga|POL|F|||IA|AIM|0|0|0|0|0|0|0|wi' '12|Higher, Hana|CZE|F|FM|WGM|||2350|10|||||2001|w' \
        '13|Blank, Bo|SWE|M||||||||||||i' '14||IND|M|||||1500|40|||||2010|' \
        '15|Kumar Raj|IND|M|||||1600|40|||||2011|' >list.txt
    enter 'name;id\nOnline, Olga;\nHigher, Hana;\nBlank, Bo;\nNameless, Ned;14\nKumar, Raj;'
    look list.txt
    same "$(players name,title,rating,id,born)" \
        'Higher, Hana|WGM|2350|12|2001/00/00;Kumar, Raj||1600|15|2011/00/00;Nameless, Ned||1500|14|2010/00/00;Blank, Bo|||13|;Online, Olga|||11|'
    has out 'Online, Olga, by name alone: id 11, federation POL, sex w; unrated, inactive'
}

xml_player() {
    printf '<player>\n<fideid>99000002</fideid>\n<name>O&apos;Example, Anna &#77;</name>\n<country>NOR</country>\n<sex>F</sex>\n<title>FM</title>\n<w_title>WIM</w_title>\n<o_title>FA,NI</o_title>\n<foa_title></foa_title>\n<rating>2304</rating>\n<games>9</games>\n<k>20</k>\n%s<birthday>1998</birthday>\n<flag>w</flag>\n</player>\n' "$1"
}

test_lists_in_xml() {
    needs zip
    {
        echo '<playerslist>'
        xml_player '<rapid_rating>2251</rapid_rating><rapid_games>0</rapid_games><rapid_k>40</rapid_k><blitz_rating></blitz_rating><blitz_games></blitz_games><blitz_k></blitz_k>'
        echo '</playerslist>'
    } >players_list_xml_foa.xml
    zip -q players_list_xml.zip players_list_xml_foa.xml
    enter "name\nAnna M. O'Example"
    look players_list_xml.zip
    empty err
    has_annas_details "Anna M. O'Example"
    look players_list_xml.zip --speed rapid
    same "$(players rating) $(k_factors)" '2251 40'
    look players_list_xml.zip --speed blitz
    same "$(players rating) $(k_factors)" '2304 20'

    { echo '<playerslist>' && xml_player '' && echo '</playerslist>'; } >blitz_sep26frl_xml.xml
    look blitz_sep26frl_xml.xml --speed blitz
    has open.trf 'rating source=FIDE blitz'
    run 2 arbiter event open.trf lookup blitz_sep26frl_xml.xml --speed standard
}

test_lists_longer_than_a_list_of_players_may_be() {
    { make_rating_list 220000 1 && echo "$anna"; } >list.txt
    enter 'name\nAnna Example'
    look list.txt
    has_annas_details 'Anna Example'

    {
        printf '<playerslist>'
        seq -f '<player><fideid>%g</fideid><name>Иванов, Иван</name><rating>1500</rating></player>' 30000
        printf '<player><fideid>77777</fideid><name>Last, Lea</name><rating>1777</rating></player></playerslist>'
    } | tr -d '\n' >standard.xml
    { echo 'id,name,rating' && seq -f '%g,Other Otto,1500' 30000 && echo '77777,Last Lea,1777'; } >sheet.csv
    for list in standard.xml sheet.csv; do
        enter 'name\nLea Last'
        look $list
        same "$(players)" 'Lea Last|1777|77777'
    done
}

test_the_time_control_chooses_the_rating() {
    local control rating
    combined | sed '2s/0   20 0     0   0 /0   40 2188  0   10/' >list.txt
    while IFS='|' read -r control rating; do
        enter 'name\nAnna Example' --info "control=$control"
        look list.txt
        same "$control: $(players rating) $(k_factors)" "$control: $rating"
        has out "ratings, for the time control $control"
    done <<'END'
90m+30s|2304 20
90+30|2304 20
45m+15s|2304 20
45m+14s|2251 40
15+10|2251 40
900+10|2251 40
10m+1s|2251 40
5m+5s|2188 10
3+2|2188 10
180+2|2188 10
END
    look list.txt --speed standard
    has out 'taking standard ratings, as --speed says'
    has out 'rating 2304 (was 2188), K 20 (was 10)'

    enter 'name\nAnna Example' --set control=25m+10s
    look list.txt
    has out "taking rapid ratings, for the rule set's time control"
    run 2 arbiter event open.trf lookup list.txt --speed slow

    enter 'name\nAnna Example' --info 'control=as agreed'
    run 2 arbiter event open.trf lookup list.txt
    has err "the time control 'as agreed' is not understood; say --speed"
    echo '222 900+10' >>open.trf
    look list.txt
    has out 'taking rapid ratings, for the time control 900+10'
}

test_blitz_falls_back_on_the_standard_rating() {
    combined >list.txt
    enter 'name\nAnna Example' --info control=3m+2s
    look list.txt
    has out 'no blitz rating, so the standard one counts'
    has_annas_details 'Anna Example'
    has open.trf 'rating source=FIDE standard'
}

test_only_the_name_tells_the_speed_of_a_list() {
    needs zip
    mkdir blitz
    one_speed 2304 20 >blitz/standard_rating_list.txt
    one_speed 2251 40 >rapid_sep26frl.txt
    same "$(awk '{ print length($0) - 1 }' rapid_sep26frl.txt | uniq)" 136
    zip -qm download.zip rapid_sep26frl.txt

    enter 'name\nAnna Example' --info control=90m+30s
    cp open.trf before.trf
    run 2 arbiter event open.trf lookup download.zip
    has err 'rapid_sep26frl.txt has rapid ratings, but the event takes standard ones'
    cmp open.trf before.trf
    look blitz/standard_rating_list.txt download.zip
    has err 'the rapid ones of rapid_sep26frl.txt are not used'
    has_annas_details 'Anna Example'

    enter 'name\nAnna Example' --info control=15m+10s
    look blitz/standard_rating_list.txt
    has err 'has only standard ones, which stand in for them'
    same "$(players rating)" 2304
    look blitz/standard_rating_list.txt download.zip
    empty err
    same "$(players rating) $(k_factors)" '2251 40'
    has open.trf 'rating source=FIDE rapid OCT26'
    look blitz/standard_rating_list.txt
    same "$(players rating)" 2251

    one_speed 2100 20 >list.txt
    look list.txt
    has err 'its name does not say which; it is taken for rapid'
    same "$(players rating)" 2100

    enter 'name\nAnna Example'
    look download.zip
    has err 'takes rapid ratings because rapid_sep26frl.txt has only those'
    same "$(players rating)" 2251
}

test_names_as_people_type_them() {
    local typed id
    combined "$(man 21 'Mueller, Joerg' GER 2000 1970)" "$(man 22 'Nunez Garcia, Jose' ESP 2000 1970)" \
        "$(man 23 'Sorensen, Bjoern' DEN 2000 1970)" "$(man 24 "O'Brien, Sean" IRL 2000 1970)" \
        "$(man 25 'Li, Xiaoming' CHN 2000 1970)" "$(man 26 'Djordjevic, Milos' SRB 2000 1970)" \
        "$(man 27 'Strauss, Lukasz' POL 2000 1970)" >list.txt
    while IFS='|' read -r typed id; do
        enter "name;club\n$typed;A"
        look list.txt
        same "$typed: $(players id)" "$typed: $id"
    done <<END
EXAMPLE Anna|99000002
example,anna|99000002
Jörg Müller|21
$(printf 'Mu\314\210ller, Jo\314\210rg')|21
José Núñez-García|22
Bjørn Sørensen|23
Seán O’Brien|24
Xiao Ming Li|25
Miloš Đorđević|26
Łukasz Strauß|27
END
}

test_similar_names_are_only_offered() {
    local typed
    combined "$(man 21 'Mueller, Joerg Peter' GER 2000 1970)" "$(man 22 'Petrov, Sergei' RUS 2000 1970)" \
        "$(man 23 'Rao, P.' IND 2000 1970)" >list.txt
    for typed in 'Example, A.' Example "Anna D'Arc Example" 'Anna Exmaple' 'Jorg Muller' 'Петров Сергей' 'Prakash Rao'; do
        enter "name;club\n$typed;A"
        look list.txt
        has out "$typed is doubtful: nobody in the list fits exactly"
        same "$(players id)" ''
        settle ' edit '
        look list.txt
        has out "$typed, by id: rating 2"
    done
}

test_federation_and_birth_year_tell_namesakes_apart() {
    combined "$(man 31 'Li, Wei' CHN 2100 1990)" "$(man 32 'Li, Wei' CHN 1800 2005)" \
        "$(man 33 'Li, Wei' SGP 1600 2005)" >list.txt
    enter 'name;fed;born\nLi, Wei;CHN;2005-03-04\nWei Li;SGP;\nNobody, Ned;NOR;\nExample, Anna;SWE;1998'
    look list.txt
    same "$(players name,id,born)" 'Li, Wei|32|2005/03/04;Wei Li|33|2005/00/00;Example, Anna||1998/00/00;Nobody, Ned||'
    has out 'Nobody, Ned is not found'
    has out 'Example, Anna is doubtful: nobody in the list fits exactly'
    has out '2 found, 2 changed, 1 doubtful, 1 not found'

    enter 'name;fed\nLi, Wei;CHN'
    cp open.trf before.trf
    look list.txt
    tail -n +2 out >doubts
    holds doubts <<'END'
Li, Wei is doubtful: several players in the list fit
  Li, Wei (CHN, born 1990, rated 2100, id 31): arbiter event open.trf edit 'Li, Wei' id=31
  Li, Wei (CHN, born 2005, rated 1800, id 32): arbiter event open.trf edit 'Li, Wei' id=32
0 found, 0 changed, 1 doubtful, 0 not found
END
    has err '1 player is doubtful'
    cmp open.trf before.trf
    settle 'id 32'
    look list.txt
    same "$(players)" 'Li, Wei|1800|32'
}

test_more_namesakes_than_are_shown() {
    local rows=() id
    for id in $(seq 40); do rows+=("$(man "$id" 'Li, Wei' CHN 1500 $((1960 + id)))"); done
    combined "${rows[@]}" >list.txt
    enter 'name;born\nLi, Wei;'
    look list.txt
    same "$(grep -c ' edit ' out)" 12
    has out 'and more'
    enter 'name;born\nLi, Wei;2000'
    look list.txt
    same "$(players id)" 40
}

test_a_namesake_in_any_list_makes_a_doubt() {
    one_speed 2251 20 >rapid.txt
    one_speed 2304 20 | sed '2{p; s/99000002/99000003/}' >standard.txt
    enter 'name\nAnna Example' --info control=15m+10s
    look rapid.txt standard.txt
    same "$(grep -c ' edit ' out) $(players id)" '2 '
}

test_two_players_do_not_share_a_line() {
    combined >list.txt
    enter 'name;club\nExample, Anna;A\nExample, Anna;B'
    look list.txt
    same "$(grep -c 'another player of the event fits the same line' out)" 2
    settle 'edit 2 id='
    look list.txt
    same "$(players club,rating)" 'B|2304;A|'
}

test_an_id_that_is_another_persons() {
    combined "$(man 99000003 'Example, Ben' NOR 1500 2001)" "$(man 41 'Other, Otto' GER 1700 1960)" \
        "$(man 42 'Other, Otto' GER 1400 1990)" >list.txt
    for id in 99000003 41; do
        enter "name;id\nExample, Anna;$id"
        look list.txt
        has out "Example, Anna is doubtful: the id seems to be another person's"
        same "$(players)" "Example, Anna||$id"
        settle 'id 99000002'
        look list.txt
        has_annas_details 'Example, Anna'
    done

    enter 'name;id;born\nExample, Anna;99000020;\nOther, Otto;41;1990\nGone, Gil;5;'
    look list.txt
    has out 'Example, Anna is doubtful: the list has the name with another id'
    has out "Other, Otto is doubtful: the id seems to be another person's"
    has out 'Gone, Gil is not found, nor is the id 5'

    enter 'name;id;born\nMarried, Anna;99000002;1998\n王伟;41;\nБен Экзампл;99000003;'
    look list.txt
    same "$(players name,rating)" 'Married, Anna|2304;王伟|1700;Бен Экзампл|1500'
}

test_what_was_entered_and_the_list_lacks_is_kept() {
    combined '51|New, Nora|NOR|F|||||0|0|1900|20|0|0|2012|w' "$(man 52 'Petrov, Ivan' FID 2100 1990)" \
        "$(man 53 'Stateless, Sam' NON 1800 1990)" >list.txt
    enter 'name;rating;title;fed;born;id\nNew, Nora;1200;WFM;;2011-05-06;51\nPetrov, Ivan;;;RUS;;\nStateless, Sam;;;GER;1989;53'
    look list.txt
    same "$(players rating,title,federation,born)" '2100||RUS|1990/00/00;1800||NON|1990/00/00;1200|WFM|NOR|2011/05/06'
    has out 'keeps the rating 1200, which the list does not have, keeps the title WFM'
    has out 'keeps 2011/05/06, though the list has 2012'
    has out 'keeps RUS, though the list has FID'

    look list.txt --speed rapid
    look list.txt
    has out 'New, Nora, by id: unrated (was 1900)'
}

test_a_federations_sheet() {
    printf 'Stand: Oktober\nID;Nachname;Vorname;Verein;Geburtsjahr;DWZ\nC01-17;Müller;Jörg;SK Ost;1960;1820-80\nC01-18;Example;Anna;SK Ost;1998;2210-31\n' |
        iconv -f UTF-8 -t CP1252 >dwz.csv
    combined >list.txt
    enter 'name\nJoerg Mueller\nAnna Example' --info federation=GER
    look dwz.csv list.txt
    same "$(players name,rating,id,national_rating,national_id)" \
        'Anna Example|2304|99000002|2210|C01-18;Joerg Mueller|||1820|C01-17'
    has open.trf 'national rating source=dwz.csv'
    sed -i 's/1820/1835/' dwz.csv
    look dwz.csv
    has out 'Joerg Mueller, by id: national rating 1835 (was 1820)'
    same "$(players national_rating)" '2210;1835'

    printf 'id,name,rating,rapid,k\n7,Anna Example,1900,1850,30\n' >club.csv
    look club.csv
    has out 'the list has the name with another id'
    look club.csv --column id=national-id --column rating=national-rating
    same "$(players rating,id)" '2304|99000002;|'
    enter 'name\nAnna Example'
    look club.csv
    same "$(players) $(k_factors)" 'Anna Example|1900|7 30'
    look club.csv --speed rapid
    same "$(players rating)" 1850

    printf 'Name,ID,FIDE ID,Rating,FIDE rating\nAnna Example,7,99000002,2210,2304\n' >both.csv
    look both.csv
    same "$(players rating,id,national_rating,national_id)" '2304|99000002|2210|7'
}

test_a_sheet_without_ids_or_ratings() {
    printf 'name;born;grade\nLi, Wei;1990;2100\nLi, Wei;2005;1800\n' >sheet.csv
    enter 'name\nWei Li'
    look sheet.csv
    has err 'no column of ratings is found'
    settle 'born 2005'
    look sheet.csv --column grade=rating
    same "$(players rating)" 1800
}

test_birth_dates_in_a_sheet() {
    printf 'name;born;rating\nAa;14.02.1990;1900\nBb;32918;1800\nCc;19900214;1700\nDd;0000;1600\nEe;spring;1500\n' >sheet.csv
    enter 'name;born\nAa;1990\nBb;\nCc;\nDd;\nEe;'
    look sheet.csv
    same "$(players born)" '1990/02/14;1990/02/14;1990/02/14;;'
    same "$(cut -d ' ' -f 1-7 err)" "sheet.csv:6: warning: Ee: the birth date 'spring'"
}

test_damaged_lists_change_nobody_wrongly() {
    needs zip
    enter 'name\nAnna Example'
    cp open.trf before.trf
    combined | head -c 280 >cut.txt
    combined | sed -E '2s/ +/ /g' >squeezed.txt
    combined | sed 's/2304/23x4/' >typo.txt
    for list in cut.txt squeezed.txt typo.txt; do
        look $list
        has err "$list:2: warning:"
        has out 'Anna Example is doubtful'
    done

    { combined && make_rating_list 5000 1 | tail -n +2; } >list.txt
    zip -q whole.zip list.txt
    head -c 40000 whole.zip >cut.zip
    { echo '<playerslist>' && xml_player ''; } >cut.xml
    echo 'Dear arbiter' >letter.txt
    : >empty.txt
    for list in cut.zip cut.xml letter.txt empty.txt missing.zip; do
        run 2 arbiter event open.trf lookup list.txt $list
        has err "$list"
        empty out
    done
    cmp open.trf before.trf
}

test_sections_are_looked_up_and_renumbered_together() {
    combined "$(man 31 'Li, Wei' CHN 2100 1990)" "$(man 32 'Berg, Ola' NOR 1400 2005)" >list.txt
    printf 'name;rating;section\nLi, Wei;2200;Major\nExample, Anna;;Major\nAas, Per;1300;Minor\nBerg, Ola;;Minor\n' >entries.csv
    arbiter event open new entries.csv --rounds 3 --by section >/dev/null
    echo 'Notes' >open/notes.trf
    run 0 arbiter event open lookup list.txt --section Minor
    same "$(grep -c 'is no section' err)" 1
    rm open/notes.trf
    lacks out Major
    run 0 arbiter event open lookup - <list.txt
    has out 'Major: Li, Wei, by name alone: rating 2100 (was 2200)'
    has out 'Major: 2 players have new starting numbers'
    same "$(players no,name open)" '1|Example, Anna;2|Li, Wei;1|Berg, Ola;2|Aas, Per'
    run 0 arbiter event open remove Berg
    run 0 arbiter event open add 32 section=Major --list list.txt
    same "$(players no,name open)" '1|Example, Anna;2|Li, Wei;3|Berg, Ola;1|Aas, Per'
}

test_a_rating_that_changes_after_the_start() {
    combined >list.txt
    enter 'name;rating\nExample, Anna;2250\nBerg, Ola;1400'
    arbiter pairing open.trf -o open.trf
    look list.txt
    has err '1 rating has changed after the start'
    has open.trf 'rating of Example, Anna (1) changed from 2250 to 2304 after the start'
}

test_the_event_is_not_locked_while_the_list_is_read() {
    enter 'name\nAnna Example'
    mkfifo list.txt
    arbiter event open.trf lookup list.txt >looked &
    exec 3>list.txt
    arbiter event open.trf add 'Berg, Ola' rating=1400 >/dev/null 3>&-
    combined >&3
    exec 3>&-
    wait $!
    has looked 'Berg, Ola was entered or changed while the list was read'
    same "$(players name,rating)" 'Anna Example|2304;Berg, Ola|1400'
}

test_a_typed_rating_loses_its_source() {
    combined >list.txt
    enter 'name\nAnna Example'
    look list.txt
    run 0 arbiter event open.trf edit Example rating=2000
    lacks open.trf 'rating source='
}

test_add_takes_a_player_from_the_list() {
    local words
    combined "$(man 31 'Li, Wei' CHN 2100 1990)" "$(man 32 'Li, Wei' CHN 1800 2005)" >list.txt
    for words in '99000002 --list list.txt' '99000002 list=list.txt' '99000002 --from list.txt'; do
        enter 'name\nBerg, Ola'
        # shellcheck disable=SC2086
        run 0 arbiter event open.trf add $words
        same "$(players name,title,rating,id) $(k_factors)" 'Example, Anna|FM|2304|99000002;Berg, Ola||| 20'
    done

    enter 'name\nBerg, Ola' --info control=15m+10s
    run 0 arbiter event open.trf add 'Anna Example' club=Oslo title=IM --list list.txt
    has out 'taking rapid ratings'
    has open.trf 'rating source=FIDE rapid'
    run 0 arbiter event open.trf add 'Wei Li' born=2005 rating=1850 --list list.txt
    same "$(players name,title,rating,id,club)" 'Example, Anna|IM|2251|99000002|Oslo;Li, Wei||1850|32|;Berg, Ola||||'
}

test_add_refuses_what_is_doubtful() {
    combined "$(man 31 'Li, Wei' CHN 2100 1990)" "$(man 32 'Li, Wei' CHN 1800 2005)" >list.txt
    enter 'name;id\nExample, Anna;99000002'
    cp open.trf before.trf
    run 2 arbiter event open.trf add 'Li, Wei' --list list.txt
    has err 'several players in the list fit'
    has err 'Li, Wei (CHN, born 1990, rated 2100, id 31)'
    has err 'Li, Wei (CHN, born 2005, rated 1800, id 32)'
    run 2 arbiter event open.trf add 77 --list list.txt
    has err "'77' is not in the list"
    run 2 arbiter event open.trf add 99000002 --list list.txt
    has err 'is in the event already'
    run 2 arbiter event open.trf add entries.csv --list list.txt
    run 2 arbiter event open.trf add 'Berg, Ola' --speed rapid
    cmp open.trf before.trf
}

test_a_plain_rating_is_national_beside_one_from_fides_list() {
    local fields=rating,national_rating,rating_source
    combined >fide.txt
    printf '%s\n' Name,Rating 'Anna Example,2100' Bob,1500 >club.csv
    enter 'name\nAnna Example\nBob'
    look fide.txt
    look club.csv
    same "$(players $fields)" '2304|2100|FIDE standard;1500||club.csv'
    enter 'name\nAnna Example\nBob'
    look club.csv fide.txt
    same "$(players $fields)" '2304|2100|FIDE standard;1500||club.csv'
    look club.csv --column Rating=rating
    same "$(players rating)" '2100;1500'
}

test_plain_ids_get_a_warning() {
    printf '%s\n' ID,Name,Rating 17,Ann,1600 18,Bob,1500 >club.csv
    enter 'name\nAnn\nBob'
    look club.csv
    has err '2 plain ids of club.csv are taken for FIDE ids'
    has err '--column ID=national-id'
    enter 'name\nAnn\nBob'
    look club.csv --column ID=national-id
    empty err
    same "$(players id,national_id)" '|17;|18'
}

test_the_id_of_another_can_be_cleared_or_made_national() {
    combined >fide.txt
    enter 'name,id\nBob Stone,99000002\nCid,'
    look fide.txt
    has out "if the id is wrong: arbiter event open.trf edit 'Bob Stone' id="
    eval "$(sed -n 's/.*if it is a national id: //p' out)" >/dev/null
    same "$(players name,id,national_id)" 'Bob Stone||99000002;Cid||'
}

test_a_surname_is_no_given_name() {
    combined "$(man 31 'Thomas, Martin' GER 2100 1990)" "$(man 32 'Lopez Garcia, Juan' ESP 2000 1990)" \
        "$(man 33 'Mueller, Jan' GER 1900 1990)" >fide.txt
    enter 'name\n"Martin, Thomas"\n"Garcia Lopez, Juan"\n"Müller, Jan"'
    look fide.txt
    has out 'Martin, Thomas is doubtful'
    has out 'Garcia Lopez, Juan is doubtful'
    has out "; the list has 'Mueller, Jan'"
    settle 'id 31'
    look fide.txt
    same "$(players)" 'Martin, Thomas|2100|31;Müller, Jan|1900|33;Garcia Lopez, Juan||'
}

test_add_takes_the_id_as_a_key() {
    combined >fide.txt
    enter 'name\nAnn\nBob'
    run 0 arbiter event open.trf add id=99000002 --list fide.txt
    same "$(players)" 'Example, Anna|2304|99000002;Ann||;Bob||'
}

test_fides_list_for_draughts_gets_a_warning() {
    combined >fide.txt
    enter 'name\nAnna Example\nBob' --game international
    look fide.txt
    has err "fide.txt is FIDE's list of chess players, and this event is of draughts"
}

test_a_column_headed_fide_has_ratings_or_ids() {
    printf '%s\n' Name,FIDE,Rating Bob,,1500 Ann,1950,1800 >club.csv
    enter 'name\nAnn\nBob'
    look club.csv
    same "$(players rating,national_rating,id)" '1950|1800|;|1500|'
    printf '%s\n' Name,FIDE,Rating Bob,,1500 Ann,4100018,1800 >club.csv
    enter 'name\nAnn\nBob'
    look club.csv
    same "$(players rating,national_rating,id)" '1800||4100018;1500||'
    { echo Name,FIDE && seq -f 'P%g,1400' 10005 && echo Ann,1950; } >long.csv
    look long.csv
    same "$(players rating)" '1950;1500'
}
