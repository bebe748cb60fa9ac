# shellcheck shell=bash
# Compressed and archived input as other programs leave it, and input that comes slowly.

FAULTS=$ROOT/tests/data/faults

game() {
    printf '[White "%s"]\n[Black "B"]\n[Result "1-0"]\n\n1. e4 e5 1-0\n\n' "$1"
}

whites() {
    run "$1" arbiter validate --to tsv --fields file,white "${@:2}"
    rows out | xargs -d '\n'
}

test_a_hard_link_stands_for_a_member_that_is_passed_over() {
    tar -xf "$FAULTS/hard-link.tar"
    arbiter validate d/g.pgn >expected
    has expected '[White '
    arbiter validate "$FAULTS/hard-link.tar" | holds expected
    gzip <"$FAULTS/hard-link.tar" | arbiter validate | holds expected
}

test_a_file_with_several_names_in_a_tar_is_read_once() {
    game A >a.pgn.bak
    game C >c.pgn
    ln a.pgn.bak a.pgn
    ln a.pgn.bak b.pgn
    ln c.pgn d.pgn
    tar -cf all.tar a.pgn.bak c.pgn a.pgn b.pgn d.pgn
    same "$(whites 0 all.tar)" 'all.tar/c.pgn|C all.tar/a.pgn|A'
}

test_a_hard_link_whose_contents_are_gone_is_named() {
    game A >'a.pgn~'
    game C >c.pgn
    ln 'a.pgn~' a.pgn
    tar -cf all.tar 'a.pgn~' a.pgn c.pgn
    tar --delete -f all.tar 'a.pgn~'
    run 2 arbiter validate all.tar
    has err 'all.tar/a.pgn: error: it is a hard link to a.pgn~'
    has out '[White "C"]'
}

test_skippable_frames_of_zstd_are_passed_over() {
    needs zstd
    zstd -dc "$FAULTS/skippable-frame.pgn.zst" | arbiter validate >expected
    has expected '[White '
    arbiter validate "$FAULTS/skippable-frame.pgn.zst" | holds expected
    for digit in 0 7 f; do
        printf '%b' "\\x5$digit\\x2a\\x4d\\x18\\x02\\0\\0\\0hi" >frame
        { cat frame frame && game A | zstd && cat frame && game C | zstd && cat frame; } >a
        same "$(whites 0 a)" 'a|A a|C'
    done
}

test_a_cut_or_an_appendix_is_reported_in_every_compression() {
    local packer
    needs bzip2 xz zstd
    for packer in gzip bzip2 xz zstd; do
        { game A | $packer && game C | $packer | head -c 20; } >a
        run 2 arbiter validate a
        has err '[truncated-file]'
        has out '[White "A"]'
        { game A | $packer && game C; } >a
        run 2 arbiter validate a
        has err 'other bytes after its end'
    done
}

test_the_last_letter_of_a_stateful_encoding_is_kept() {
    run 0 arbiter pairing "$FAULTS/tcvn.csv" --encoding TCVN --rounds 1 --to tsv
    has out 'Lê Quang Liêm'
    printf '1. e4 e5 1-0 ;Liêm' | iconv -t TCVN | arbiter validate --encoding TCVN >out
    has out ';Liêm'
}

# passes_on FILE: the game in FILE comes out while the pipe stays open.
passes_on() {
    local line
    rm -f live checked
    mkfifo live checked
    arbiter validate <live >checked &
    exec 3>live 4<checked
    cat "$1" >&3
    read -r -t 60 line <&4
    same "$line" '[White "A"]'
    exec 3>&-
    cat <&4 >/dev/null
    wait $! || true
}

test_compressed_games_are_passed_on_while_the_pipe_is_open() {
    local packer
    needs bzip2 xz zstd
    for packer in gzip bzip2 xz zstd; do
        game A | $packer >whole
        passes_on whole
        head -c -4 whole >unfinished
        passes_on unfinished
    done
}

test_the_games_of_a_tar_are_passed_on_while_the_pipe_is_open() {
    for _ in {1..100}; do game A; done >a.pgn
    tar -cf - a.pgn | head -c 2000 >part
    passes_on part
    gzip part
    passes_on part.gz
}

test_backups_are_read_only_when_named() {
    mkdir -p in/old.bak
    game A >in/a.pgn
    game Old >in/a.pgn.bak
    game C >in/old.bak/c.pgn
    tar --sort=name -cf in.tar in
    same "$(whites 0 in)" 'in/a.pgn|A in/old.bak/c.pgn|C'
    same "$(whites 0 in.tar)" 'in.tar/in/a.pgn|A in.tar/in/old.bak/c.pgn|C'
    same "$(whites 0 in/a.pgn.bak)" 'in/a.pgn.bak|Old'
}
