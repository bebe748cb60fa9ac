# A service touches no option, terminal or socket. Nor does lib/, which also has no files and no
# time of day.

function forbid(pattern, what,    word) {
    if (!match(" " code " ", "[^A-Za-z0-9_.>](" pattern ")[^A-Za-z0-9_]")) return
    word = substr(" " code " ", RSTART + 1, RLENGTH - 2)
    complain(here(), layer " may not use " what ": " word)
}

function forbid_call(names, what,    word) {
    if (!match(" " code, "[^A-Za-z0-9_.>](" names ")\\(")) return
    word = substr(" " code, RSTART + 1, RLENGTH - 2)
    complain(here(), layer " may not use " what ": " word)
}

FILENAME ~ /^(cmd\/service|lib)\// {
    layer = FILENAME ~ /^lib/ ? "lib" : "a service"
    forbid("struct (run|options|cli_option|tool)|argv|optarg", "options")
    forbid_call("getopt|getopt_long|getenv", "options")
    forbid("stdin|stdout|stderr|STD(IN|OUT|ERR)_FILENO|termios", "a terminal")
    forbid_call("isatty|ioctl|tc[gs]etattr|v?printf|puts|putchar|getchar|perror|_?exit", "a terminal")
    forbid("sys/socket|sys/un|netdb|netinet|arpa/inet|sockaddr[a-z0-9_]*", "a socket")
    forbid_call("socket|socketpair|getaddrinfo|[gs]etsockopt|accept4|sendmsg|recvmsg", "a socket")
}

FILENAME ~ /^lib\// {
    forbid_call("fopen|open|openat|opendir|stat|unlink|rename", "a file")
    forbid_call("clock_gettime|gettimeofday|time|localtime", "the time of day")
}

END { exit failed }
