# shellcheck shell=bash
# Files as other programs pack and encode them.

game() {
    printf '[White "%s"]\n[Black "B"]\n[Result "1-0"]\n\n1. e4 e5 1-0\n\n' "$1"
}

whites() {
    run "$1" arbiter validate --to tsv --fields file,white "${@:2}"
    rows out | xargs -d '\n'
}

test_compressions_are_found_by_content() {
    local packer
    needs gzip bzip2 xz zstd
    for packer in gzip bzip2 xz zstd; do
        { game A | $packer && game C | $packer; } >games.pgn
        same "$(whites 0 games.pgn)" 'games.pgn|A games.pgn|C'
        same "$(whites 0 < <(cat games.pgn))" '<stdin>|A <stdin>|C'
    done
}

test_archives_are_read_from_files_and_pipes() {
    local archive
    needs zip bsdtar
    mkdir -p in/__MACOSX
    game A >in/Тур.pgn
    game Junk | tee in/._Тур.pgn >in/__MACOSX/x.pgn
    zip -qr a.zip in
    zip -qr0 - in | cat >streamed.zip
    tar -czf a.tgz in
    tar --format=v7 -cf old.tar in
    bsdtar -acf a.7z in
    for archive in a.zip streamed.zip a.tgz old.tar a.7z; do
        same "$(LC_ALL=C whites 0 $archive)" "$archive/in/Тур.pgn|A"
        same "$(whites 0 - < <(cat $archive))" '<stdin>/in/Тур.pgn|A'
    done
}

test_a_zip_made_from_a_pipe_is_read() {
    needs zip
    game A | zip -q a.zip -
    same "$(whites 0 a.zip)" 'a.zip/-|A'
}

test_names_in_a_code_page_are_recoded() {
    needs zip
    mkdir in
    game A >"in/$(printf 'Турнир.pgn' | iconv -t cp866)"
    LC_ALL=C zip -qr a.zip in
    same "$(whites 0 a.zip in)" 'a.zip/in/Турнир.pgn|A in/Турнир.pgn|A'
}

test_each_game_has_its_own_code_page() {
    {
        game Петров | iconv -t cp1251
        game Müller | iconv -t cp1252
        game Петров | iconv -t cp866
        game Петров | iconv -t koi8-r
        game 王皓
    } >a
    same "$(whites 0 a)" 'a|Петров a|Müller a|Петров a|Петров a|王皓'
    game Čáp | iconv -t cp1250 >a
    same "$(whites 0 a --encoding cp1250)" 'a|Čáp'
}

test_wide_text_and_marks_come_out_as_plain_utf8() {
    local encoding
    game Петров >plain
    for encoding in utf-16 utf-16le utf-16be utf-32; do
        iconv -t $encoding plain | gzip | arbiter validate | holds plain
    done
    printf '\xef\xbb\xbf' | cat - plain | arbiter validate | holds plain
}

test_a_cut_file_fails_the_whole_pipeline() {
    game A | gzip | head -c -5 >cut.gz
    game C >whole.pgn
    run 2 arbiter validate cut.gz whole.pgn
    has err 'cut.gz: error: the gzip data is truncated'
    has out '[White "C"]'
    same "$(tail -n 1 out)" '%arbiter incomplete'
    mv out piped
    run 2 arbiter standings <piped
    empty out
}

test_a_password_is_named() {
    needs zip
    game A >a.pgn
    zip -q -P secret a.zip a.pgn
    run 2 arbiter validate a.zip
    has err 'a.zip/a.pgn: error: it is locked with a password'
}

test_other_files_in_a_folder_do_no_harm() {
    mkdir in
    game A >in/1.pgn
    printf '\x89PNG\r\n\x1a\n\0\0\0\rIHDR' >in/photo.png
    same "$(whites 0 in)" 'in/1.pgn|A'
    run 2 arbiter validate in/photo.png
    has err '[not-a-record]'
}

test_a_tool_never_reads_its_own_output() {
    mkdir in
    game A >in/1.pgn
    arbiter validate in >in/all.pgn
    game A | holds in/all.pgn
    run 2 sh -c 'arbiter validate in/1.pgn >>in/1.pgn'
    has err 'use -o'
}

test_a_game_is_passed_on_while_the_pipe_is_open() {
    local line
    mkfifo live checked
    arbiter validate <live >checked &
    exec 3>live 4<checked
    game A >&3
    read -r -t 60 line <&4
    same "$line" '[White "A"]'
    exec 3>&-
    wait $!
}

test_plain_text_loads_no_archive_library() {
    game A >a.pgn
    LD_DEBUG=files arbiter validate -q a.pgn 2>loaded
    lacks loaded libarchive
    lacks loaded libxlsxwriter
}

test_a_7z_that_asks_for_terabytes_is_called_damaged() {
    base64 -d >a.7z <<'END'
N3q8ryccAAMbDaE9EwAAAAAAAABaAAAAAK8AAADH5QwAGIuAJnAd2S8Ho9rf//9qFAAAAQQGAAEJEwAHCwEAASMD
AQH7XQEAYRAAAUQJAACAXR6U3QETCgEAEheyXR6U3QEVBgEAIICkgQAA
END
    ASAN_OPTIONS=$ASAN_OPTIONS:allocator_may_return_null=1 run 2 arbiter validate a.7z
    has err 'a.7z: error: the 7z data is'
}
