# A message's code is defined once and is used, and a call that names it gives it as many arguments
# as its text has. See lib/base/message.h.

BEGIN {
    # Takers of a message: the macros that hand their last arguments to MESSAGE_OF(), or to another.
    takes_message["MESSAGE_OF"]
}

function count_placeholders(text,    names, count, name) {
    gsub(/\{\{/, "", text)
    for (count = 0; match(text, /\{[a-z_0-9]+[:}]/); text = substr(text, RSTART + RLENGTH)) {
        name = substr(text, RSTART + 1, RLENGTH - 2)
        if (!(name in names)) count++
        names[name]
    }
    return count
}

function define(text,    name) {
    match(text, /MSG_[A-Z0-9_]+/)
    name = substr(text, RSTART, RLENGTH)
    if (name in defined_at) complain(here(), name " is also defined at " defined_at[name])
    defined_at[name] = here()
    arity[name] = count_placeholders(text)
    if (text ~ /^PLURAL/ && text !~ /\{count[:}]/) complain(here(), name " has no {count}")
}

# Follows the brackets of the source. At each depth, `codes` are those in the argument at hand, or
# in an earlier one; `after` counts the arguments that have come since.
function read_token(token) {
    if (token ~ /^[({[]$/) {
        depth++
        callee[depth] = token == "(" ? last_word : ""
        codes[depth] = ""
        after[depth] = 0
    } else if (token ~ /^[])}]$/ && depth > 0) {
        if (codes[depth] != "") calls[++call_count] = callee[depth] " " after[depth] " " here() codes[depth]
        depth--
    } else if (token == "," && codes[depth] != "") {
        after[depth]++
    } else if (token ~ /^MSG_[A-Z0-9_]+$/) {
        used[token]
        if (after[depth] == 0) codes[depth] = codes[depth] " " token
    }
    last_word = token ~ /^[A-Za-z_]/ ? token : ""
}

function read_macro(text,    name, inner) {
    match(text, /[A-Za-z_0-9]+\(/)
    name = substr(text, RSTART, RLENGTH - 1)
    for (text = substr(text, RSTART + RLENGTH); match(text, /[A-Za-z_0-9]+\([^()]*__VA_ARGS__/);) {
        inner = substr(text, RSTART, RLENGTH)
        forwards[name] = forwards[name] " " substr(inner, 1, index(inner, "(") - 1)
        text = substr(text, RSTART + RLENGTH)
    }
}

function is_taker(name,    inner, count, i) {
    if (name in takes_message) return 1
    count = name in forwards ? split(forwards[name], inner, " ") : 0
    for (i = 1; i <= count; i++) if (inner[i] != name && is_taker(inner[i])) return 1
    return 0
}

FNR == 1 { depth = 0 }

definition != "" || /^(PLURAL_)?MESSAGE\(/ {
    definition = definition $0
    if (code ~ /\); *$/) { define(definition); definition = "" }
    next
}

macro != "" || code ~ /^#define [A-Za-z_0-9]+\(.*\.\.\.\)/ {
    macro = macro code
    if (code !~ /\\$/) { read_macro(macro); macro = "" }
    next
}

{
    for (rest = code; match(rest, /[A-Za-z_][A-Za-z_0-9]*|[][(){},]/); rest = substr(rest, after_token)) {
        after_token = RSTART + RLENGTH
        read_token(substr(rest, RSTART, RLENGTH))
    }
}

END {
    for (i = 1; i <= call_count; i++) {
        count = split(calls[i], call, " ")
        for (k = 4; is_taker(call[1]) && k <= count; k++)
            if (call[k] in arity && arity[call[k]] != call[2])
                complain(call[3], call[k] " takes " arity[call[k]] " arguments, not " call[2])
    }
    for (name in defined_at) if (!(name in used)) complain(defined_at[name], name " is not used")
    exit failed
}
