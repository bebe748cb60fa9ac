# shellcheck shell=bash
# -o is tried on every kind of input of every tool, in every form of output.

# shellcheck source=tests/cli/forms.sh
. "$ROOT/tests/cli/forms.sh"

page_of() {
    echo '<html><table>' && sed 's/^/<tr><td>/; s/,/<td>/g' "$1" && echo '</table></html>'
}

make_inputs() {
    local game='[Round "1"]\n[White "%s"]\n[Black "%s"]\n[Result "1-0"]\n\n1. %s 1-0\n\n' name
    mkdir -p inputs/folder
    cd inputs || exit
    printf 'name,rating\nArvel,2400\nBrisk,2300\nCorvin,2200\nDunmore,2100\n' >list.csv
    arbiter pairing list.csv --rounds 3 --initial-colour white -o event.trf
    # shellcheck disable=SC2059
    printf "$game" Arvel Corvin 'e4 e5' Dunmore Brisk d4 >games.pgn
    # shellcheck disable=SC2059
    printf "$game" Arvel Corvin c3-d4 Dunmore Brisk c3-b4 >games.pdn
    cp games.pgn games.txt
    cp games.pgn folder/1.pgn
    sed '/Round/s/1/2/' games.pgn >folder/2.pgn
    gzip -k games.pgn event.trf
    zip -q one.zip games.pgn
    zip -q mixed.zip games.pgn event.trf
    tar -cf two.tar folder
    printf 'round,white,black,result\n1,Arvel,Corvin,1-0\n1,Dunmore,Brisk,1-0\n' >sheet.csv
    printf 'No,Name,R1\n1,Arvel,3w1\n2,Brisk,4b0\n3,Corvin,1b0\n4,Dunmore,2w1\n' >crosstable.csv
    for name in list sheet crosstable; do page_of $name.csv >$name.html; done
    cp sheet.csv sheet.html folder
    arbiter pairing event.trf games.pgn --no-pair -o played.trf
    arbiter pairing played.trf --round 1 -o sheet.xlsx
    arbiter standings played.trf --crosstable -o crosstable.xlsx
    arbiter standings event.trf --fields name,rating -o list.xlsx
    arbiter adjudicate games.pgn -o rows.json
    printf 'name\nEve\nFay\n' >late.csv
    { echo '# ours' && arbiter rules fide; } >club.rules
    echo 'Arwel=Arvel' >aliases.txt
    echo '8/8/8/8/8/1k6/8/K7 w - - 0 1' >fens.txt
    cd ..
}

# A line for each: the input, and a command in which @ stands for it.
commands() {
    local tool input
    for tool in validate replay clock adjudicate 'select --player Arvel' convert standings; do
        for input in games.{pgn,pdn,txt,pgn.gz} one.zip mixed.zip two.tar; do
            echo "$input $tool @"
        done
        for input in 2.pgn sheet.{csv,html}; do echo "folder/$input $tool folder"; done
        echo "club.rules $tool games.pgn --rules @"
    done
    for tool in standings 'pairing --no-pair'; do
        for input in games.pgn one.zip sheet.{csv,xlsx,html} rows.json; do
            echo "$input $tool event.trf @"
        done
        echo "aliases.txt $tool event.trf games.pgn --aliases @"
    done
    for tool in standings 'pairing --rounds 3'; do
        for input in {list,crosstable}.{csv,xlsx,html}; do echo "$input $tool @"; done
    done
    for input in event.trf{,.gz}; do
        for tool in standings convert pairing; do echo "$input $tool @ games.pgn"; done
    done
    cat <<'END'
event.trf pairing @ --check
crosstable.html convert --to trf @
late.csv pairing event.trf games.pgn --add @
club.rules pairing list.csv --rounds 3 --rules @
club.rules rules @
fens.txt adjudicate --fens @
END
}

# The games of a file of records, or of an event; nothing for another kind of content.
games_of() {
    if [[ $2 = event.trf* ]]; then
        gzip -cdf "$1" | grep -aq '^001 ' && arbiter pairing "$1" --round 1 --to tsv --fields white,black
    elif ! arbiter validate "$1" 2>&1 >/dev/null | grep -q .; then
        arbiter validate "$1" --to tsv --fields round,white,black,plies | tail -n +2
    fi
}

# survives INPUT NAME: it is unchanged, or in the backup of the NAME that -o gave it, or has all of its games.
survives() {
    local games
    if cmp -s "$1" "../inputs/$1" || cmp -s "$2.bak" "../inputs/$1"; then return 0; fi
    games=$(games_of "../inputs/$1" "$1") && [ -n "$games" ] &&
        [ "$(games_of "$1" "$1")" = "$games" ]
}

# Sets `path` to one of the ways to name the input.
spell() {
    case $((RANDOM % 3)) in
    0) path=$1 ;;
    1) path=$PWD/folder/../$1 ;;
    2) path=link-${1##*/} && ln -sf "$1" "$path" ;;
    esac
}

# try_every_output GREP_ARGUMENT...: with those of the commands that match.
try_every_output() {
    local input words forms form force path status replaced=0 refused=0
    needs zip
    make_inputs
    cp -r inputs work
    cd work || exit
    RANDOM=${SEED:-1}
    while read -r -u 3 input words; do
        # shellcheck disable=SC2086
        arbiter ${words/@/$input} >../out 2>../err || fail "$words does not read $input"
        forms=$(forms_of "${words%% *}")
        for form in '' $forms; do
            spell "$input"
            status=0 force=
            ((RANDOM % 4)) || force=--force
            # shellcheck disable=SC2086
            arbiter ${words/@/$input} ${form:+--to $form} $force -o "$path" >../out 2>../err ||
                status=$?
            if [ $status = 2 ]; then
                refused=$((refused + 1))
                cmp "$input" "../inputs/$input" || fail "$words --to $form failed, and wrote"
            else
                replaced=$((replaced + 1))
                survives "$input" "$path" || fail "$words --to $form $force -o $path has lost $input"
                rm -f ./*.bak folder/*.bak
                cp "../inputs/$input" "$input"
            fi
        done
    done 3< <(commands | grep "$@")
    ((replaced > 50 && refused > 100)) || fail "$replaced replaced, and $refused refused"
}

test_no_input_is_lost_to_any_output() {
    try_every_output -v -e standings -e pairing
}

test_no_input_of_an_event_is_lost_to_any_output() {
    try_every_output -e standings -e pairing
}
