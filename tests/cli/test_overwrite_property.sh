# shellcheck shell=bash
# -o is tried on every kind of input of every tool, in every form of output.

# shellcheck source=tests/cli/forms.sh
. "$ROOT/tests/cli/forms.sh"

make_inputs() {
    local game='[Round "1"]\n[White "%s"]\n[Black "%s"]\n[Result "1-0"]\n\n1. e4 e5 1-0\n\n'
    mkdir -p inputs/folder
    cd inputs || exit
    printf 'name\nArvel\nCorvin\nBrisk\nDunmore\n' >list.csv
    arbiter pairing list.csv --rounds 3 --initial-colour white -o event.trf
    # shellcheck disable=SC2059
    printf "$game" Arvel Brisk Dunmore Corvin >games.pgn
    cp games.pgn games.txt
    cp games.pgn folder/1.pgn
    sed '/Round/s/1/2/' games.pgn >folder/2.pgn
    gzip -k games.pgn
    zip -q one.zip games.pgn
    zip -q mixed.zip games.pgn event.trf
    tar -cf two.tar folder
    printf 'round,white,black,result\n1,Arvel,Brisk,1-0\n1,Dunmore,Corvin,1-0\n' >sheet.csv
    cp sheet.csv folder/sheet.csv
    arbiter pairing event.trf --round 1 -o sheet.xlsx
    printf 'No,Name,R1\n1,Arvel,3w1\n2,Corvin,4b0\n3,Brisk,1b0\n4,Dunmore,2w1\n' >crosstable.csv
    { echo '<html><table>' && sed 's/^/<tr><td>/; s/,/<td>/g' crosstable.csv; } >crosstable.html
    { echo '<html><table>' && sed 's/^/<tr><td>/; s/,/<td>/g' sheet.csv; } >sheet.html
    cp sheet.html folder/sheet.html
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
        for input in games.pgn games.txt games.pgn.gz one.zip mixed.zip two.tar event.trf sheet.csv; do
            echo "$input $tool @"
        done
        echo "folder/2.pgn $tool folder"
        echo "folder/sheet.csv $tool folder"
        echo "folder/sheet.html $tool folder"
        echo "club.rules $tool games.pgn --rules @"
    done
    for tool in standings 'pairing --no-pair'; do
        for input in games.pgn one.zip sheet.{csv,xlsx,html} rows.json; do
            echo "$input $tool event.trf @"
        done
        echo "aliases.txt $tool event.trf games.pgn --aliases @"
    done
    for tool in standings convert 'pairing --rounds 3'; do
        for input in list.csv crosstable.{csv,html}; do echo "$input $tool @"; done
    done
    cat <<'END'
event.trf pairing @ games.pgn
event.trf pairing @ --check
late.csv pairing event.trf games.pgn --add @
club.rules pairing list.csv --rounds 3 --rules @
club.rules rules @
fens.txt adjudicate --fens @
END
}

# The games of a file of records, or of an event; nothing for another kind of content.
games_of() {
    if [ "$2" = event.trf ]; then
        grep -aq '^001 ' "$1" && arbiter pairing "$1" --round 1 --to tsv --fields white,black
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

test_no_input_is_lost_to_any_output() {
    local input words forms form path status replaced=0 refused=0
    needs zip
    make_inputs
    cp -r inputs work
    cd work || exit
    RANDOM=${SEED:-1}
    while read -r -u 3 input words; do
        forms=$(forms_of "${words%% *}")
        for form in '' $forms; do
            spell "$input"
            status=0
            # shellcheck disable=SC2086
            arbiter ${words/@/$input} ${form:+--to $form} -o "$path" >../out 2>../err || status=$?
            if [ $status = 2 ]; then
                refused=$((refused + 1))
                cmp "$input" "../inputs/$input" || fail "$words --to $form failed, and wrote"
            else
                replaced=$((replaced + 1))
                survives "$input" "$path" || fail "$words --to $form -o $path has lost $input"
                rm -f ./*.bak folder/*.bak
                cp "../inputs/$input" "$input"
            fi
        done
    done 3< <(commands)
    ((replaced > 50 && refused > 300)) || fail "$replaced replaced, and $refused refused"
}
