# Includes go one way: tests, cmd, formats, lib. A service includes no client, and no client
# includes a tool. No folders include each other, directly or through others; that holds for single
# folders, and for folders taken together with all that is below them.

BEGIN { rank["lib"] = 1; rank["formats"] = 2; rank["cmd"] = 3; rank["tests"] = 4 }

function add_edge(from, to) {
    if (from == to || (from, to) in example) return
    example[from, to] = here()
    targets[from] = targets[from] " " to
}

function folder_of(path) {
    sub(/\/[^\/]*$/, "", path)
    return path
}

# Returns the rest of a way from `folder` to `goal`, or "" if there is none.
function way(folder, goal,    next_folders, count, i, rest) {
    if (folder in seen) return ""
    seen[folder]
    count = split(targets[folder], next_folders, " ")
    for (i = 1; i <= count; i++) {
        rest = next_folders[i] == goal ? "\n" : way(next_folders[i], goal)
        if (rest == "") continue
        in_cycle[folder]
        return "\n    " example[folder, next_folders[i]] " includes from " next_folders[i] rest
    }
    return ""
}

included != "" {
    own_depth = split(FILENAME, own, "/")
    other_depth = split(included, other, "/")
    if (included ~ /\.\./ || (other[1] in rank && rank[other[1]] > rank[own[1]]))
        complain(here(), own[1] " may not include " included)
    if (own[1] == "tests" || !(other[1] in rank)) next
    if (own[1] == "cmd" && other[1] == "cmd" && own[2] != other[2] && own_depth > 2) {
        is_shared = other[2] == "service" || (other[2] ~ /^(cli|filter|transport)$/ && own[2] !~ /^(service|api)$/)
        if (!is_shared) complain(here(), "cmd/" own[2] " may not include " included)
    }
    add_edge(folder_of(FILENAME), folder_of(included))
    shared = ""
    for (i = 1; i < own_depth && i < other_depth && own[i] == other[i]; i++) shared = shared own[i] "/"
    if (i < own_depth && i < other_depth) add_edge(shared own[i], shared other[i])
}

END {
    for (start in targets) starts[start]
    for (start in starts) {
        if (start in in_cycle) continue
        split("", seen)
        cycle = way(start, start)
        sub(/\n$/, "", cycle)
        if (cycle != "") complain(start, "folders include each other:" cycle)
    }
    exit failed
}
