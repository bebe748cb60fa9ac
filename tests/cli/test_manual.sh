# shellcheck shell=bash
# The man pages and the completions against the option tables.

tool_names() {
    arbiter --help | sed -n '/^Tools:/,/^$/s/^  \([a-z]*\) .*/\1/p'
}

# options_under TOOL HEADING: each long and short option in that part of --help.
options_under() {
    arbiter "$1" --help | sed -n "/^$2:/,/^\$/p" | grep -oP '^ {2,6}\K(-\w, )?--[\w-]+' | tr -d ,
}

# described PAGE OPTION...: each has an entry, which is a line that starts with an option.
described() {
    local page=$ROOT/docs/man/$1.1.scd option
    shift
    grep '^\*-' "$page" | sed 's/[*\]//g' >entries || true
    for option; do
        grep -qP -- "(^|[ ,])$option(?![\\w-])" entries || fail "$page lacks $option"
    done
}

test_every_option_is_in_its_man_page() {
    local tool own shared
    same "$(tool_names | wc -l)" 11
    for tool in $(tool_names); do
        read -ra own < <(options_under "$tool" Options | xargs)
        read -ra shared < <(options_under "$tool" 'Shared options' | xargs)
        [ ${#shared[@]} -gt 2 ] || fail "no options found for $tool"
        described "arbiter-$tool" "${own[@]}"
        described arbiter "${shared[@]}"
        has "$ROOT/docs/man/arbiter.1.scd" "*arbiter-$tool*(1)"
    done
}

test_every_man_page_builds() {
    local page
    needs scdoc
    for page in "$ROOT"/docs/man/*.scd; do
        scdoc <"$page" >roff || fail "$page does not build"
        has roff '.SH SYNOPSIS'
    done
}

# bash_offers WORD...: the last word is the one that is being typed.
bash_offers() {
    # shellcheck disable=SC2016 # the inner shell expands these
    bash -c '. <(arbiter completions bash); COMP_WORDS=(arbiter "$@") COMP_CWORD=$#
        _arbiter; echo "${COMPREPLY[*]}"' - "$@"
}

test_bash_completes() {
    touch games.pgn fine.rules
    same "$(bash_offers adj)" adjudicate
    same "$(bash_offers help st)" standings
    same "$(bash_offers validate --stri)" --strict
    same "$(bash_offers validate ga)" games.pgn
    same "$(bash_offers validate -o ga)" games.pgn
    same "$(bash_offers validate --game = ru)" russian
    same "$(bash_offers validate --color =)" 'auto always never'
    same "$(bash_offers validate --to j)" json
    same "$(bash_offers validate -j '')" ''
    same "$(bash_offers adjudicate --rules 'fi')" 'fide fine.rules'
    same "$(bash_offers adjudicate --set king-landing = a)" any
}

test_bash_offers_every_option() {
    local tool
    for tool in $(tool_names); do
        options_under "$tool" '\(Shared o\|O\)ptions' | grep -o -- '--.*' | xargs >expected
        bash_offers "$tool" -- | holds expected
    done
}

test_fish_completes() {
    needs fish
    fish_offers() {
        HOME=$PWD fish --no-config -c "arbiter completions fish | source; complete -C 'arbiter $1'" |
            cut -f 1
    }
    same "$(fish_offers adj)" adjudicate
    same "$(fish_offers 'validate --stri')" --strict
    same "$(fish_offers 'validate --game ru')" russian
}

# zsh completes only in a terminal, so this types into one and reads the finished line.
test_zsh_completes() {
    needs zsh
    arbiter completions zsh >_arbiter
    cat >.zshrc <<'END'
fpath=($PWD $fpath)
autoload compinit && compinit -uD
arbiter() { echo "$@" >>lines; }
END
    cat >drive <<'END'
zmodload zsh/zpty
zpty shell "ZDOTDIR=$PWD TERM=vt100 zsh -di"
zpty -w shell $'arbiter adj\t--ga\tru\t--rules sha\t-o dri\t'
zpty -w shell exit
zpty -r shell >/dev/null
END
    timeout 60 zsh -f drive || true
    same "$(cat lines)" 'adjudicate --game=russian --rules shashki -o drive'
}

test_completions_name_their_shells() {
    run 2 arbiter completions csh
    has err 'bash, zsh or fish'
}
