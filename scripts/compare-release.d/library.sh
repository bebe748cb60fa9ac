# shellcheck shell=bash
# A program that was built against the release's arbiter.h, run with each build's shared library.

library_of() {
    find "$1/build/release" -maxdepth 1 -name 'libarbiter.so.*' | head -n 1
}

exported() {
    nm -D --defined-only "$(library_of "$1")" | awk '{ print $3 }' | sort
}

cc -I"$RELEASE/cmd/api" "$RELEASE/docs/examples/referee.c" "$(library_of "$RELEASE")" -o referee || exit
ln -s "$(library_of "$TREE")" "$(readelf -d referee | grep -o 'libarbiter[^]]*')"
cp -r "$RELEASE/docs/examples" .
for file in examples/*.pgn examples/event/* missing.pgn; do
    try "referee $file" env LD_LIBRARY_PATH=. ./referee "$file"
done
try 'functions that have gone' comm -23 <(exported "$RELEASE") <(exported "$TREE")
