# shellcheck shell=bash
# For the suites that try every form of output.

# forms_of TOOL: the words that its --to takes.
forms_of() {
    arbiter "$1" --to '?' 2>&1 >/dev/null | sed -n 's/.*: expected \(.*\) \[usage\]/\1/p' |
        sed 's/,//g; s/ or / /' | grep .
}
