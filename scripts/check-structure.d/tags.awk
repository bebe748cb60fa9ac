# No struct, enum or union tag is defined twice, so that a search for one finds one.

match(" " code, /[^A-Za-z0-9_](struct|enum|union) [A-Za-z0-9_]+ \{/) {
    split(substr(code, RSTART, RLENGTH - 1), words, " ")
    if (words[2] in defined_at)
        complain(here(), "the tag " words[2] " is also defined at " defined_at[words[2]])
    else
        defined_at[words[2]] = here()
}

END { exit failed }
