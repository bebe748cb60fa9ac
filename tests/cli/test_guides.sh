# shellcheck shell=bash
# The commands in the manual's ```console blocks print what the manual shows.

# Whether the lines of file $2 are those of file $1, in which `...` stands for any lines.
fits() {
    awk 'function from(e, a) {
            for (; e <= expected_count && expected[e] != "..."; e++)
                if (a > actual_count || actual[a++] != expected[e]) return 0
            if (e > expected_count) return a > actual_count
            for (; a <= actual_count + 1; a++) if (from(e + 1, a)) return 1
            return 0
        }
        { sub(/ +$/, "") }
        FILENAME == ARGV[1] { expected[++expected_count] = $0 ""; next }
        { actual[++actual_count] = $0 "" }
        END { exit !from(1, 1) }' "$1" "$2"
}

test_every_command_prints_what_is_shown() {
    local page command count=0 top=$PWD
    for page in "$ROOT/README.md" "$ROOT"/docs/*.md; do
        rm -rf "$top/steps" "$top/examples"
        mkdir "$top/steps"
        cp -r "$ROOT/docs/examples" "$top/examples"
        awk -v to="$top/steps" -f "$ROOT/tests/cli/manual_commands.awk" "$page"
        for command in "$top"/steps/*.command; do
            [ -e "$command" ] || continue
            (cd "$top/examples" && bash "$command") >"$top/actual" 2>&1 || true
            count=$((count + 1))
            fits "${command%.command}.expected" "$top/actual" && continue
            diff "${command%.command}.expected" "$top/actual" >&2 || true
            fail "${page##*/}: $(cat "$command")"
        done
    done
    [ "$count" -gt 0 ] || fail "no commands were found"
}
