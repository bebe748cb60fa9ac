# shellcheck shell=bash
# Whatever is in a name stays text, in every form of output and in diagnostics.

# shellcheck source=tests/cli/forms.sh
. "$ROOT/tests/cli/forms.sh"

# ESC, BEL, DEL, CSI, U+202E, U+2066, U+200F, U+061C, U+2028, U+FFFE and U+FFFF
CONTROLS=('\x1b' '\x07' '\x7f' '\xc2\x9b' '\xe2\x80\xae' '\xe2\x81\xa6' '\xe2\x80\x8f' '\xd8\x9c'
    '\xe2\x80\xa8' '\xef\xbf\xbe' '\xef\xbf\xbf')

game() {
    printf '[Event "%b"]\n[Round "1"]\n[White "%b"]\n[Black "B"]\n[Result "1-0"]\n\n' "$1" "$1"
    printf '1. e4 {%b} %s 1-0\n\n' "$1" "${2:-e5}"
}

has_no_control() {
    local IFS='|'
    ! LC_ALL=C grep -naP "${CONTROLS[*]}" "$1" >&2 || fail "$2 shows a control"
}

test_no_form_of_output_has_a_control() {
    local name tool form
    needs unzip xmllint
    name=$(printf 'a%s' "${CONTROLS[@]}")b
    game "$name" | cat - "$ROOT/tests/data/faults/escape-in-a-name.pgn" | sed '0,/"1"/s//"2"/' >a.pgn
    for tool in validate replay clock adjudicate select convert standings; do
        for form in $(forms_of $tool); do
            # Records lose nothing.
            [ "$form" != records ] || continue
            run 0 arbiter $tool a.pgn --to "$form"
            case $form in
            svg) xmllint --noout out ;;
            xlsx) unzip -p out xl/sharedStrings.xml >shared.xml && mv shared.xml out && xmllint --noout out ;;
            esac
            has_no_control out "$tool --to $form"
            has_no_control err "$tool --to $form"
        done
    done
}

test_a_report_file_keeps_its_columns() {
    local name
    for name in 'Le\xcc\x82 Quang Lie\xcc\x82m' 'L\xe2\x80\x8f\xc3\xaa Quang Li\xc3\xaam'; do
        game "$name" | arbiter standings --to trf >out
        same "$(sed -n 's/^001    2 .\{5\}\(.\{13\}\).\{53\}\(.\{4\}\).*/\1|\2/p' out)" 'Lê Quang Liêm| 1.0'
    done
}

test_no_diagnostic_has_a_control() {
    local name
    name=$(printf '%b' "${CONTROLS[@]/#/a}")
    game "$name" Ke2 >"$name.pgn"
    run 1 arbiter validate "$name.pgn"
    has_no_control err validate
    run 2 arbiter validate "--$name"
    has_no_control err 'an option'
    run 2 arbiter "$name"
    has_no_control err 'a tool'
}

test_a_workbook_keeps_what_looks_like_its_own_markup() {
    needs unzip
    { game '_x0041_' && game '<r><t>x</t></r>' | sed 's/"B"/"=1+1"/'; } >a.pgn
    arbiter standings a.pgn -o t.xlsx
    unzip -p t.xlsx 'xl/*.xml' >parts
    has parts '>_x005F_x0041_<'
    has parts '>&lt;r&gt;&lt;t&gt;x&lt;/t&gt;&lt;/r&gt;<'
    has parts '<t>=1+1</t>'
}

test_a_formula_in_csv_is_text_behind_any_invisible_mark() {
    game '\xe2\x80\x8e=1+1' | arbiter validate --to csv --fields white >out
    has out "'=1+1"
}

test_a_long_argument_is_cut_between_characters() {
    local word
    word=x$(printf 'я%.0s' {1..900})
    for words in "$word" "validate --to $word" "validate --game $word" "validate $word" \
        "validate --control $word" "validate --set $word" "standings --tiebreaks $word"; do
        # shellcheck disable=SC2086
        run 2 arbiter $words </dev/null
        has err xяя
        lacks err $'\xef\xbf\xbd'
    done
}
