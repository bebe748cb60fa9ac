# shellcheck shell=bash disable=SC2016 # the backquotes are Markdown's
# The manual's links, and its look-up pages against the source.

# The anchors of a page's headings, as the usual renderers make them.
anchors() {
    sed -n '/^```/,/^```/d; s/^##* //p' "$1" | sed 's/.*/\L&/; s/[^[:alnum:] _-]//g; s/ /-/g'
}

# names PAGE WORD
names() {
    grep -qF -- "\`$2\`" "$ROOT/docs/$1.md" || fail "$1.md does not name $2"
}

test_every_link_resolves() {
    local page link target count=0
    for page in "$ROOT/README.md" "$ROOT"/docs/*.md; do
        while read -r link; do
            target=${page%/*}/${link%%#*}
            [[ $link != '#'* ]] || target=$page
            [ -e "$target" ] || fail "${page##*/}: $link leads nowhere"
            [[ $link != *'#'* ]] || anchors "$target" | grep -qxF -- "${link#*#}" ||
                fail "${page##*/}: $link names no heading"
            count=$((count + 1))
        done < <(grep -oP '\]\(\K(?!https?:)[^) ]+(?=\))' "$page")
    done
    [ "$count" -gt 0 ] || fail "no links were found"
}

test_the_readme_leads_to_every_page() {
    local page
    for page in "$ROOT"/docs/*.md; do
        has "$ROOT/README.md" "(docs/${page##*/}"
    done
}

test_every_path_that_is_named_is_in_the_tree() {
    local path
    grep -ohP '`\K(cmd|docs|formats|lib|scripts|tests)/[a-z_./-]*(?=[` ])' \
        "$ROOT/README.md" "$ROOT"/docs/*.md >paths
    while read -r path; do
        [ -e "$ROOT/$path" ] || fail "there is no $path"
    done <paths
}

test_the_architecture_names_every_folder_of_the_library_and_the_formats() {
    local folder
    for folder in "$ROOT"/{lib,formats}/*/; do
        names architecture "${folder#"$ROOT"/}"
    done
}

test_the_diagnostic_codes_are_those_of_the_source() {
    grep -oP '^CODE\(\w+, "\K[^"]+' "$ROOT/lib/base/finding_codes.def" | sort >codes
    grep -oP '^\| `\K[^`]+' "$ROOT/docs/diagnostics.md" | sort | holds codes
}

test_every_tag_that_is_written_is_described() {
    local tag standard=' FEN PlyCount Result SetUp Termination TimeControl '
    grep -rohP --include='*.[ch]' \
        '(edits_(set|remove)_tag\([^,]+, |#define \w+_TAG )"\K\w+|"\KRecorded[A-Z]\w+' \
        "$ROOT/cmd" "$ROOT/formats" | sort -u >written
    has written FlagFall
    while read -r tag; do
        [[ $standard == *" $tag "* ]] || names tags "$tag"
    done <written
}
