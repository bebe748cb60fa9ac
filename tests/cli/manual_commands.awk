# Writes N.command and N.expected into the folder `to`, for each `$ command` in the console blocks
# of a page of the manual. A backslash or a bar at the end of a line continues a command.
/^```console$/ { inside = 1; next }
/^```/ { inside = 0 }
!inside { next }
/^\$ / {
    name = sprintf("%s/%03d", to, ++count)
    printf "" >(name ".expected")
    sub(/^\$ /, "")
    more = 1
}
more { print >(name ".command"); more = /[\\|]$/; next }
{ print >(name ".expected") }
