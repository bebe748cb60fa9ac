# What the rules share. For each line, `code` is the line without its comments, and with every
# string and character constant emptied. `included` is the path of a line's #include "…", or "".

function complain(place, text) {
    print place ": " text
    failed = 1
}

function here() {
    return FILENAME ":" FNR
}

function strip(line,    kept, opening) {
    kept = ""
    while (line != "") {
        if (in_comment) {
            if (!index(line, "*/")) return kept
            line = substr(line, index(line, "*/") + 2)
            in_comment = 0
        }
        if (!match(line, /\/\*|\/\/|"([^"\\]|\\.)*"|'([^'\\]|\\.)*'/)) return kept line
        opening = substr(line, RSTART, 2)
        kept = kept substr(line, 1, RSTART - 1)
        if (opening == "//") return kept
        in_comment = opening == "/*"
        kept = kept (in_comment ? " " : "\"\"")
        line = substr(line, RSTART + RLENGTH)
    }
    return kept
}

{
    code = strip($0)
    included = /^#include "/ ? substr($2, 2, length($2) - 2) : ""
}
