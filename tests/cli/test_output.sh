# shellcheck shell=bash
# What -o and standard output promise.

games() {
    awk -v count="$1" 'BEGIN { while (count--) print "[White \"A\"]\n[Result \"*\"]\n\n1. e4 *\n" }'
}

test_other_programs_unpack_what_is_written() {
    needs bzip2 xz zstd unzip bsdtar
    games 2 >a.pgn
    for name in pgn.gz pgn.bz2 pgn.xz pgn.zst zip tar.gz 7z; do
        arbiter validate a.pgn -o "Тур.$name"
    done
    gzip -dc Тур.pgn.gz | holds a.pgn
    bzip2 -dc Тур.pgn.bz2 | holds a.pgn
    xz -dc Тур.pgn.xz | holds a.pgn
    zstd -dc Тур.pgn.zst | holds a.pgn
    unzip -p Тур.zip | holds a.pgn
    tar -xOf Тур.tar.gz Тур.pgn | holds a.pgn
    bsdtar -xOf Тур.7z Тур.pgn | holds a.pgn
}

test_the_name_gives_format_and_compression() {
    games 1 | arbiter validate --fields white,valid -o table.csv.gz
    same "$(gzip -dc table.csv.gz | tr -d '\r' | xargs)" 'white,valid A,1'
}

test_the_output_may_be_an_input() {
    printf '[Result "*"]\n\n1. e5 *\n' | gzip >a.pgn.gz
    chmod 640 a.pgn.gz
    run 1 arbiter validate a.pgn.gz -o a.pgn.gz
    gzip -dc a.pgn.gz >text
    has text '[Unsound "illegal-move"]'
    same "$(stat -c %a a.pgn.gz)" 640
}

test_a_failed_run_leaves_the_file() {
    mkdir to
    games 5000 >a.pgn
    echo old >to/b.pgn
    run 2 arbiter validate a.pgn missing.pgn -o to/b.pgn
    (ulimit -f 8 && run 2 arbiter validate a.pgn -o to/b.pgn)
    has err 'cannot write to/b.pgn: file too large'
    same "$(ls -A to) $(cat to/b.pgn)" 'b.pgn old'
}

test_a_signal_leaves_the_file() {
    mkdir to
    mkfifo live
    echo old >to/b.pgn
    arbiter validate -o to/b.pgn <live &
    exec 3>live
    games 1 >&3
    until [ "$(find to -type f | wc -l)" = 2 ]; do sleep 0.02; done
    kill $!
    wait $! || true
    same "$(ls -A to) $(cat to/b.pgn)" 'b.pgn old'
}

test_a_full_disk_is_reported() {
    games 1 >a.pgn
    run 2 sh -c 'arbiter validate a.pgn >/dev/full'
    has err 'no space left on device [write-failed]'
}

test_a_closed_pipe_ends_quietly() {
    games 100000 >a.pgn
    arbiter validate a.pgn 2>err | head -n 1 >out
    empty err
    (trap '' PIPE && arbiter validate a.pgn 2>err | head -n 1 >out)
    empty err
}

test_dev_stdout_is_written_in_place() {
    echo first >log
    games 1 | arbiter validate -o /dev/stdout >>log
    { echo first && games 1; } | holds log
}
