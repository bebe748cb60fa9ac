# shellcheck shell=bash
# scripts/check-structure, on small trees that break one rule each.

# put FILE LINE...
put() {
    mkdir -p "tree/$(dirname "$1")"
    printf '%s\n' "${@:2}" >"tree/$1"
}

check() {
    run "$1" "$ROOT/scripts/check-structure" tree
}

test_a_sound_tree_passes() {
    put cmd/clock/clock.c '#include "cmd/cli/run.h"' '#include "cmd/service/live/room.h"'
    put cmd/service/live/room.c '#include "formats/io/lock.h"' '/* no socket(), no stdin */' \
        'const char *name = "stdin";' 'int a = room->socket(1);'
    put formats/io/lock.c '#include "lib/base/slice.h"' 'struct lock {'
    check 0
    empty out
}

test_an_include_may_not_go_back() {
    put lib/game/game.c '#include "formats/io/lock.h"'
    put cmd/service/event/load.c '#include "cmd/cli/run.h"'
    put cmd/api/event.c '#include "cmd/pairing/options.h"'
    check 1
    has out 'lib/game/game.c:1: lib may not include formats/io/lock.h'
    has out 'cmd/service/event/load.c:1: cmd/service may not include cmd/cli/run.h'
    has out 'cmd/api may not include cmd/pairing/options.h'
}

test_two_folders_may_not_include_each_other() {
    put lib/game/game.h '#include "lib/game/chess/board.h"'
    put lib/game/chess/chess.c '#include "lib/game/game.h"'
    check 1
    has out 'folders include each other'
    has out 'lib/game/chess/chess.c:1 includes from lib/game'
}

test_a_cycle_through_subfolders_is_found() {
    put lib/a/one/x.c '#include "lib/b/y.h"'
    put lib/b/y.h '#include "lib/c/z.h"'
    put lib/c/z.h '#include "lib/a/two/w.h"'
    check 1
    has out 'lib/c/z.h:1 includes from lib/a'
}

test_a_service_has_no_options_terminal_or_socket() {
    put cmd/service/live/room.c 'void f(struct run *run);' 'bool b = isatty(1);' \
        '#include <sys/socket.h>' 'fputs("x", stderr);'
    check 1
    holds out <<'END'
cmd/service/live/room.c:1: a service may not use options: struct run
cmd/service/live/room.c:2: a service may not use a terminal: isatty
cmd/service/live/room.c:3: a service may not use a socket: sys/socket
cmd/service/live/room.c:4: a service may not use a terminal: stderr
END
}

test_a_tag_is_defined_once() {
    put lib/a/x.c 'struct search {'
    put tests/y.c 'enum search {'
    check 1
    holds out <<<'tests/y.c:1: the tag search is also defined at lib/a/x.c:1'
}

test_a_message_gets_its_arguments() {
    # shellcheck disable=SC1003 # the backslash continues a line of C
    put lib/a/x.c '#define fail(why, ...) \' '    fail_view(why, MESSAGE_OF(__VA_ARGS__))' \
        'MESSAGE(MSG_TWO, "{a} and {b}, "' '        "then {a} {{again}}");' 'MESSAGE(MSG_IDLE, "idle");' \
        'fail(why, MSG_TWO, f(1, 2), ",");' 'fail(why, MSG_TWO, 1);'
    check 1
    holds out <<'END'
lib/a/x.c:7: MSG_TWO takes 2 arguments, not 1
lib/a/x.c:5: MSG_IDLE is not used
END
}
