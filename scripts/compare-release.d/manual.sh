# shellcheck shell=bash
# The commands that the release's manual shows, the files that they write, and the help.

for page in "$RELEASE/README.md" "$RELEASE"/docs/*.md; do
    name=$(basename "$page")
    mkdir -p "$name/steps"
    cp -r "$RELEASE/docs/examples" "$name/examples"
    awk -v to="$name/steps" -f "$ROOT/tests/cli/manual_commands.awk" "$page"
    (
        cd "$name/examples" || exit
        for command in ../steps/*.command; do
            [ ! -e "$command" ] || try "$name $(basename "$command" .command)" bash "$command"
        done
        try "$name files" show_files ./*
    )
done

# still_offered ARGUMENT...: the release's options and choices, as far as this build names them too.
still_offered() {
    local word='(--|-l )?[a-z][a-z0-9-]*' choice='(--|-l )[a-z][a-z0-9-]*|[a-z0-9-]+\|'
    grep -xFf <(arbiter "$@" | grep -oE -- "$word") <(released "$@" | grep -oE -- "$choice" | tr -d '|')
}

try "list of tools" arbiter --help
try "no tool" arbiter
try "rules --keys" arbiter rules --keys
for tool in $(released --help | sed -n '/^Tools:/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
    try "$tool --help" still_offered "$tool" --help
    try "$tool --bad" arbiter "$tool" --colour=red --to nothing
    try "$tool missing file" arbiter "$tool" missing.pgn
done
for shell in bash zsh fish; do try "completions $shell" still_offered completions $shell; done
for name in '' $(released rules --to tsv --fields name | tail -n +2); do
    for format in text tsv json; do try "rules $name $format" arbiter rules ${name:+"$name"} --to $format; done
done
