# shellcheck shell=bash
# What a CLI test may use. A test is a function named test_* in tests/cli/test_NAME.sh. It runs
# under `set -eu`, in an empty folder, with `arbiter` and the programs of tests/tools on its PATH.
# $ROOT is the checkout and $BIN the folder of the tools.

fail() {
    printf '%s\n' "$*" >&2
    exit 1
}

# run STATUS COMMAND...: leaves standard output in ./out and standard error in ./err.
run() {
    local expected=$1 status=0
    shift
    "$@" >out 2>err || status=$?
    [ "$status" = "$expected" ] || fail "$*: exit status $status, not $expected: $(cat err)"
}

# same ACTUAL EXPECTED
same() {
    [ "$1" = "$2" ] || fail "got [$1], not [$2]"
}

# holds FILE: the file is exactly standard input.
holds() {
    diff -u - "$1" >&2 || fail "$1 differs"
}

# has FILE TEXT and lacks FILE TEXT look for fixed text.
has() {
    grep -qaF -- "$2" "$1" || fail "$1 lacks [$2]: $(head -c 2000 "$1")"
}

lacks() {
    ! grep -qaF -- "$2" "$1" || fail "$1 has [$2]: $(head -c 2000 "$1")"
}

empty() {
    [ ! -s "$1" ] || fail "$1 is not empty: $(head -c 2000 "$1")"
}

# rows FILE: a TSV table without its header, with | between the cells.
rows() {
    tail -n +2 "$1" | tr '\t' '|'
}

# needs PROGRAM...: skips the test on a machine that lacks one. Under CI it fails instead.
needs() {
    local program
    for program; do
        command -v "$program" >/dev/null && continue
        [ -z "${CI:-}" ] || fail "needs $program"
        echo "needs $program"
        exit 77
    done
}

# await COMMAND...: tries until it succeeds. The limit only guards against hanging.
await() {
    local limit=$((SECONDS + 120))
    until "$@" 2>/dev/null; do
        [ $SECONDS -lt $limit ] || fail "never came true: $*"
        sleep 0.02
    done
}

# answers JQ_VALUES: of each JSON line in ./out, with | between the lines.
answers() {
    jq -r "[$1] | map(tostring) | join(\" \")" out | paste -sd '|'
}
