# shellcheck shell=bash
# standings --prizes: who gets what, the sheet of prizes, and the list.

# field NAME,POINTS,RATING,SEX,BORN,CLASS...: players who have made those points against Z.
field() {
    local name points rest player
    printf 'name,rating,sex,born,class\nZ,2999,m,1900,\n' >list.csv
    echo white,black,result >games.csv
    for player; do
        IFS=, read -r name points rest <<<"$player"
        echo "$name,$rest" >>list.csv
        for ((; points > 0; points--)); do echo "$name,Z,1-0"; done >>games.csv
    done
}

# A wins; B, C, D and E tie in that order; F is next. D and F are juniors, C and G women.
tie_of_four() {
    local junior=$(($(date +%Y) - 15))
    field A,5,2400,m,1980,5A B,4,2300,m,1980,5B C,4,2200,w,1980,5A "D,4,2100,m,$junior,5B" \
        E,4,2000,m,1980,5B "F,3,1900,m,$junior,5a" G,2,1700,w,1980,6A
}

# offer ROW...: the sheet of prizes.
offer() {
    printf '%s\n' category,place,amount "$@" >prizes.csv
}

main_prizes_and() {
    offer all,1,1000 all,2,600 all,3,300 all,4,100 "$@"
}

prizes() {
    run 0 arbiter standings list.csv games.csv --tiebreaks RTNG --prizes prizes.csv "$@"
}

# pays EXPECTED OPTION...: each winner's name and amount.
pays() {
    prizes --to tsv --fields name,amount "${@:2}"
    same "$(rows out | paste -sd ' ')" "$1"
}

# refused TEXT OPTION...
refused() {
    run 2 arbiter standings list.csv games.csv --prizes prizes.csv "${@:2}"
    has err "$1"
    empty out
}

test_a_tie_by_each_method() {
    tie_of_four
    main_prizes_and
    pays 'A|1000 B|600 C|300 D|100' --share tiebreak
    lacks err 'by tie-break'
    pays 'A|1000 B|250 C|250 D|250 E|250' --share equal
    pays 'A|1000 B|425 C|275 D|175 E|125' --share hort
    pays 'A|1000 B|250 C|250 D|250 E|250' --share uscf
    pays 'A|1000 B|600 C|300 D|100'
    has err 'get their prizes by tie-break; --share'
}

test_a_least_share_drops_the_last_of_the_tie() {
    tie_of_four
    main_prizes_and
    pays 'A|1000 B|333.33 C|333.33 D|333.33' --share equal --least-share 300
    has err '1999.99 of 2000 is paid; 0.01 is left over from rounding [prize-left]'
    pays 'A|1000 B|466.66 C|316.66 D|216.66' --share hort --least-share 300
    pays 'A|1000 B|465 C|315 D|215' --share hort --least-share 300 --prize-unit 5
    has err '; 5 is left over'
}

test_a_category_prize_goes_to_whoever_holds_less() {
    tie_of_four
    main_prizes_and juniors,1,200
    pays 'A|1000 B|250 C|250 D|250 E|250 F|200' --share equal
    main_prizes_and juniors,1,250
    pays 'A|1000 B|250 C|250 D|250 E|250 F|250' --share equal
    main_prizes_and juniors,1,280
    pays 'A|1000 B|333.33 C|333.33 D|280 E|333.33' --share equal
    pays 'A|1000 B|600 C|300 D|280 E|100' --share tiebreak
}

test_whoever_moves_up_keeps_the_better_prize() {
    field A,5,2400,m,1980, B,4,2300,m,1980,x C,3,2200,w,1980, D,2,2100,w,1980, E,1,2000,m,1980,
    offer all,1,1000 all,2,100 women,1,200 class=x,1,150
    pays 'A|1000 B|150 C|200 D|100'
    # B gives up 150; C holds more than that, and is passed over for D.
    offer all,1,1000 all,2,150 women,1,160 class=x,1,155
    pays 'A|1000 B|155 C|160 D|150'
}

test_us_chess_pools_class_prizes() {
    tie_of_four
    main_prizes_and juniors,1,280
    pays 'A|1000 B|320 C|320 D|320 E|320' --share uscf
    main_prizes_and juniors,1,400
    pays 'A|1000 B|333.33 C|333.33 D|400 E|333.33' --share uscf
    field A,4,2300,m,1980, B,4,1900,m,1980, C,4,1800,m,1980, D,4,1700,m,1980,
    offer all,1,536 all,2,306 u2000,1,1379 u2000,2,766
    pays 'A|536 B|817 C|817 D|817' --share uscf
}

test_us_chess_pools_one_prize_for_each_player() {
    field A,4,2300,m,1980, B,4,1700,w,1980, C,3,1600,w,1980, D,2,1500,m,1980,
    offer all,1,500 women,1,200 u1800,1,200 u1800,2,50
    pays 'A|350 B|350 C|200 D|50' --share uscf
    prizes --share uscf --to tsv --fields name,category
    same "$(rows out | paste -sd ' ')" 'A|all + u1800 B|all + u1800 C|women D|u1800'
}

test_us_chess_gives_the_withdrawn_nothing() {
    printf 'name,rating\nA,2400\nB,2300\nC,2200\nD,2100\n' >list.csv
    run 0 arbiter pairing list.csv --rounds 2 --initial-colour white -o e.trf
    run 0 arbiter pairing e.trf --result 1.1=1-0 --result 1.2=0-1 --withdraw A -o e.trf
    run 0 arbiter pairing e.trf --no-pair --result 2.1=1/2 -o e.trf
    offer all,1,100 all,2,50
    run 0 arbiter standings e.trf --prizes prizes.csv --share uscf --tiebreaks RTNG --explain
    has out "A in 'all', for having withdrawn"
    run 0 arbiter standings e.trf --prizes prizes.csv --share uscf --to tsv --fields name,amount
    same "$(rows out | paste -sd ' ')" 'B|100 D|50'
    run 0 arbiter standings e.trf --prizes prizes.csv --share equal --tiebreaks RTNG --to tsv --fields name,amount
    same "$(rows out | paste -sd ' ')" 'B|100 A|25 D|25'
    run 0 arbiter standings e.trf --prizes prizes.csv --round 1
    has err 'the event is not finished: this is the state after round 1 of 2'
    has out 'provisional'
}

test_us_chess_names_a_winner_who_may_have_withdrawn() {
    printf 'round,white,black,result\n1,A,B,1-0\n1,C,D,1/2\n2,B,C,1/2\n' >games.csv
    offer all,1,100
    run 0 arbiter standings games.csv --prizes prizes.csv --share uscf
    has err 'A was absent from the last round'
    lacks err 'C was absent'
}

test_groups_add_up_and_trophies_go_by_the_table() {
    tie_of_four
    cat >prizes.csv <<'EOF'
category,place,amount,trophy,group
all,1,1000,Cup,
all,2,600,Plate,
women,1,100,Vase,
class=5A,1,Book,,
1800-2100,1,40,,rating
EOF
    prizes --share equal --to tsv --fields name,amount,trophy,category,place
    rows out >cells
    holds cells <<'EOF'
A|1000|Cup|all|1
B|150|Plate|all|2
C|150|Vase|all; women|2; 1
D|190||all; 1800-2100|2; 1
E|150||all|2
F||Book|class=5A|1
G|100||women|1
EOF
}

test_players_who_are_level_on_everything() {
    field A,4,2000,m,1980, B,4,2000,m,1980, C,4,1900,m,1980, D,2,1800,w,1980, E,2,1800,w,1980,
    offer all,1,600 all,2,300 women,1,51 all,1,Cup 'all,4-5,Medal'
    pays 'A|450 B|450 D|25.50 E|25.50'
    has err "prizes.csv:5: warning: 'Cup' is not awarded, because A and B are level on everything"
    lacks err Medal
    pays 'A|375 B|375 C|150 D|25.50 E|25.50' --share hort
}

test_an_order_that_decides_among_the_level_is_named() {
    field A,2,1800,w,1980,x B,2,1800,w,1980, C,2,1800,m,1980,x
    offer women,1,100 class=x,1,50
    prizes
    has err "A and B are level on everything, and only their order in the table gives 'women'"
}

test_a_play_off_orders_the_tied() {
    printf 'name,rating\nA,2400\nB,2300\n' >list.csv
    run 0 arbiter pairing list.csv --system round-robin -o e.trf
    run 0 arbiter pairing e.trf --no-pair --result 1.1=1/2 -o e.trf
    run 0 arbiter pairing e.trf --stages blitz:1 --play-off A:B -o e.trf
    printf 'round,white,black,result\n2,A,B,0-1\n' >off.csv
    offer 'all,1,100 + Cup' all,2,60
    run 0 arbiter standings e.trf off.csv --prizes prizes.csv --to tsv --fields name,amount,trophy
    same "$(rows out | paste -sd ' ')" 'B|100|Cup A|60|'
    run 0 arbiter standings e.trf off.csv --prizes prizes.csv --share equal --to tsv \
        --fields name,amount,trophy
    same "$(rows out | paste -sd ' ')" 'B|80|Cup A|80|'
}

test_nobody_wins_without_a_game_or_a_point() {
    field A,2,2000,m,1980, B,0,,w,1980,
    offer all,1,100 unrated,1,30
    pays 'A|100'
    has err "not awarded: 30 for place 1 of 'unrated': nobody is left for it"
    has err '100 of 130 is paid; 30 is not awarded'
}

test_the_sharing_is_explained() {
    tie_of_four
    main_prizes_and juniors,1,200 s65,2,Clock
    prizes --explain --share hort
    holds out <<'EOF'
Prizes
Ties share by the Hort system

Rank  Name  Points  Category  Place   Amount  Sharing
   1  A          5  all       1      1000.00  1000
   2  B          4  all       2–4     466.66  600 / 2 + (600 + 300 + 100) / 6
   3  C          4  all       2–4     316.66  300 / 2 + (600 + 300 + 100) / 6
   4  D          4  juniors   1       200.00  200, in place of 175 from the main prizes
   5  E          4  all       2–4     216.66  100 / 2 + (600 + 300 + 100) / 6

Not awarded:
  Clock for place 2 of 's65': nobody is left for it

2199.98 of 2200.00 is paid; 0.02 is left over from rounding
EOF
    cp out first
    prizes --share hort --explain
    holds out <first
    prizes --share equal --explain D --fields name,sharing
    has out 'E     (600 + 300 + 100) / 4'
    has out "D in 'juniors', for having 250 from other prizes"
    lacks out 1000
    prizes --explain G
    has out 'G has rank 7, and wins no prize'
    offer all,1,5
    run 0 arbiter standings --prizes prizes.csv --explain games.csv --to tsv --fields name,sharing
    same "$(rows out)" 'A|5'
}

test_a_sheet_as_people_save_it() {
    tie_of_four
    printf '%s\r\n' 'Preise 2026;;;' '' 'Kategorie;Platz;Betrag (€);Notiz' 'all;1.;2.000,50 €;bar' \
        ';2nd;"600,-";' ';3.-4.;EUR 100;' ';;;' 'Women ;Best;1 250;' 'Summe;;4050,50;' >prizes.csv
    pays 'A|2000.50 B|600 C|1250 D|100 E|100'
    has err "the column 'Notiz' is not read"
    has err 'prizes.csv:9: note: the row is a total'
    prizes
    has out 'amounts in €'
    # shellcheck disable=SC2016
    printf 'Place\tPrize\n1st\t$1,379\nSecond\t$20.5\n' >prizes.csv
    pays 'A|1379 B|20.50'
    printf 'category,place,amount\nwomen,,\n,1,9\n,2,8\n' >prizes.csv
    pays 'C|9 G|8'
    printf '{"category":"women","place":1,"amount":12.5}\n' >prizes.csv
    pays 'C|12.50'
    printf '<html><table><tr><th>Place<th>Amount<tr><td>1<td>75</table></html>\n' >prizes.csv
    pays 'A|75'
}

test_a_workbook_of_prizes() {
    tie_of_four
    offer all,1,1000.5 women,1,70
    prizes --fields category,place,amount -o prizes.xlsx
    run 0 arbiter standings list.csv games.csv --tiebreaks RTNG --prizes prizes.xlsx --to tsv \
        --fields name,amount
    same "$(rows out | paste -sd ' ')" 'A|1000.50 C|70'
}

test_an_unclear_sheet_is_refused() {
    local text lines cause
    tie_of_four
    while IFS='|' read -r text cause; do
        IFS=/ read -ra lines <<<"$text"
        offer "${lines[@]}"
        refused "$cause"
    done <<'EOF'
all,1,333.333|prizes.csv:2: error: in '333.333' the '.' may stand before thousands or before decimals
all,1,1.000/all,2,2.50|in '1.000' the '.'
all,1,$1,000|'000' seems to be the rest of a cell
women,u14,1,50|'50' seems to be the rest of a cell
all,1,1O0|'1O0' is no clear amount
all,1,NaN|'NaN' is no clear amount
all,1,１２|'１２' is no clear amount
all,1,-50|'-50' is no clear amount
all,1,10%|'10%' is no clear amount
all,1,voucher 20|put it in a column 'trophy'
all,1,#REF!|'#REF!' is no clear amount
all,1,$5/all,2,4 €|prizes.csv:3: error: this amount is in € and an earlier one in $
all,last,5|'last' is no place
all,0,5|'0' is no place
kings,1,5|unknown category 'kings'
klass=5A,1,5|prizes.csv:2: error: 'klass=5A': no player has anything in a column 'klass'
all,1,5/Overall,1st,6|place 1 of 'Overall' has an amount in line 2 already
women,2,5|'women' has place 2, but nothing for the place before
women,1,5/,1,9|the category is empty
all,1-2000,5|at most 1,000 prizes
section=Open,1,5|these standings have no sections
all,1,|the sheet has no prizes
EOF
    echo 'name,rating' >prizes.csv
    refused 'needs a header with the columns category, place and amount'
    rm prizes.csv
    refused 'prizes.csv'
}

test_options_that_do_not_go_together() {
    tie_of_four
    main_prizes_and
    refused '--least-share goes with --share equal' --least-share 5
    refused 'makes a table of its own' --category women
    refused "did you mean 'hort'" --share hart
    refused 'expected an amount above 0' --prize-unit 0
    refused 'prizes.csv' -o prizes.csv
    run 2 arbiter standings games.csv --share equal
    has err 'go with --prizes FILE'
    run 2 arbiter standings games.csv --explain
    has err '--explain needs a value: PLAYER'
}

test_the_paper_has_room_to_sign() {
    field '<b>Щ,2,2000,m,1980,'
    offer 'all,1,100 + <i>Cup'
    prizes --to html
    has out '<th class="signature">Signature</th>'
    has out '&lt;b&gt;Щ'
    has out '&lt;i&gt;Cup'
    prizes --to json
    same "$(answers '.name, .amount + 1')" '<b>Щ 101'
}

test_categories_by_rating_band_and_column() {
    local category expected
    tie_of_four
    while IFS='|' read -r category expected; do
        run 0 arbiter standings list.csv games.csv --tiebreaks RTNG --category "$category" \
            --to tsv --fields name
        same "$(rows out | paste -sd ' ')" "$expected"
        [[ $category != class* ]] || empty err
    done <<'EOF'
1900-2100|D E F
2100 – 1901|D E
2300+|A B Z
rating=0-1899|G
10-16|D F
class=5A|A C F
Class = 5a,women|C
class=5B,2000-2200,u2100|E
sex=f|C G
Best woman|C G
EOF
    run 2 arbiter standings list.csv games.csv --category form=5A
    has err "no player has anything in a column 'form'"
}

test_a_national_rating_counts_for_a_category() {
    printf '%s\n' 'name,FIDE rating,DWZ' A,,1950 B,1500,1700 C,,1400 D,, >list.csv
    printf '%s\n' white,black,result A,D,1-0 A,C,1-0 A,B,1-0 B,C,1-0 B,D,1-0 C,D,1-0 >games.csv
    offer u1600,1,30 1800-2100,1,20 unrated,1,10
    pays 'A|20 B|30 D|10'
    run 0 arbiter standings list.csv games.csv --category u1600 --to tsv --fields name
    same "$(rows out | paste -sd ' ')" 'B C D'
}

test_an_explained_paper_can_still_be_signed() {
    tie_of_four
    main_prizes_and
    prizes --share hort --explain --to html
    has out '>Signature<'
    has out '<td class="sharing">'
}

test_a_prize_under_an_unknown_heading_or_with_a_bare_dot_is_refused() {
    tie_of_four
    offer all,1,100 all,2,60 Veterans,, ,,50
    run 2 arbiter standings list.csv games.csv --prizes prizes.csv
    has err 'prizes.csv:5: error'
    offer 'all,1,$.50'
    run 2 arbiter standings list.csv games.csv --prizes prizes.csv
    has err 'prizes.csv:2: error'
}
