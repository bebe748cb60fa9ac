# Prints each place where a file that convert wrote breaks what PDN 3.0 asks of a writer. It
# expects a tag a line. With -v unsound=1 the moves of unsound games, which stay as they were
# written, are not looked at, and only their last token is.

function complain(what) {
    print FILENAME ":" FNR ": " what
}

function check_fen(fen,    side) {
    side = "(K?" square "(,K?" square ")*)?"
    if (fen !~ "^[WB]:W" side ":B" side "$")
        complain("FEN " fen)
}

function check_tags(    scores) {
    if (tags["GameType"] !~ /^[0-9]+(,[WB],[0-9]+,[0-9]+,[ANS][0-3](,[01])?)?$/)
        complain("GameType " tags["GameType"])
    type = tags["GameType"] + 0
    square = (type == 25 || type == 26) && tags["GameType"] !~ /,N/ ? "[a-h][1-8]" : "[1-9][0-9]?"
    move = "^" square "(-" square "|(" (type == 25 ? ":" : "x") square ")+)$"
    scores = type == 20 ? "2-0|0-2|1-1" : "1-0|0-1|1/2-1/2"
    if (!("ResultFormat" in tags) && tags["Result"] !~ "^(" scores "|0-0|[*])$")
        complain("Result " tags["Result"])
    if ("FEN" in tags)
        check_fen(tags["FEN"])
}

function check_body(body,    count, words, i, depth) {
    gsub(/\{[^}]*\}/, " {} ", body)
    while (match(body, /\/FEN "[^"]*"\//)) {
        check_fen(substr(body, RSTART + 6, RLENGTH - 8))
        body = substr(body, 1, RSTART - 1) " {} " substr(body, RSTART + RLENGTH)
    }
    gsub(/[()]/, " & ", body)
    count = split(body, words, " ")
    if (words[count] != "*")
        complain("the last token is " words[count])
    if (unsound && "Unsound" in tags)
        return
    for (i = 1; i < count; i++) {
        depth += (words[i] == "(") - (words[i] == ")")
        if (words[i] ~ /^[0-9]+\.(\.\.)?$/ && words[i + 1] ~ move)
            continue
        if (words[i] == "(" && words[i + 1] != ")" || words[i] == ")" && depth >= 0)
            continue
        if (words[i] !~ move && words[i] != "{}" && words[i] !~ /^\$[0-9]+$/)
            complain("the word " words[i])
    }
    if (depth)
        complain("a variation is left open")
}

function end_game() {
    check_tags()
    check_body(body)
    split("", tags)
    body = ""
    in_body = 0
}

in_body && /^\[Event "/ { end_game() }
in_body { body = body " " $0; next }
$0 == "" { in_body = 1; next }
$0 !~ /^\[[A-Z][A-Za-z0-9_]* "([^"\\]|\\.)*"\]$/ { complain("the tag " $0) }
{ tags[substr($1, 2)] = substr($0, length($1) + 3, length($0) - length($1) - 4) }
END { end_game() }
