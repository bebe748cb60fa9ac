# shellcheck shell=bash
# The manual's recipe for many machines, against an sshd of the test's own on loopback.

# Leaves `./ssh`, which logs in to it. A port that is taken makes sshd exit, and the next is tried.
start_sshd() {
    local port
    ssh-keygen -q -t ed25519 -N '' -f host_key
    ssh-keygen -q -t ed25519 -N '' -f user_key
    [ "$(id -u)" != 0 ] || mkdir -p /run/sshd
    for port in $(shuf -i 20000-30000 -n 20); do
        : >sshd.log
        "$(command -v sshd)" -D -f /dev/null -E "$PWD/sshd.log" -h "$PWD/host_key" \
            -o "ListenAddress=127.0.0.1:$port" -o PidFile=none -o StrictModes=no -o UsePAM=yes \
            -o PasswordAuthentication=no -o KbdInteractiveAuthentication=no \
            -o "AuthorizedKeysFile=$PWD/user_key.pub" -o "SetEnv=PATH=$PWD/workers:/usr/bin:/bin" &
        sshd=$!
        while kill -0 "$sshd" 2>/dev/null && ! grep -q listening sshd.log; do sleep 0.05; done
        ! grep -q listening sshd.log || break
    done
    grep -q listening sshd.log || fail "sshd did not start: $(cat sshd.log)"
    trap 'kill "$sshd"' EXIT
    echo "[127.0.0.1]:$port $(cat host_key.pub)" >known_hosts
    printf '#!/bin/sh\nexec ssh -F none -p %s -i %s -o UserKnownHostsFile=%s -o BatchMode=yes "$@"\n' \
        "$port" "$PWD/user_key" "$PWD/known_hosts" >ssh
    chmod +x ssh
}

# The workers' `arbiter` dies once, after half of its rows, if the file `doomed` is there.
make_workers() {
    mkdir workers
    cat >workers/arbiter <<END
#!/bin/sh
if rm "$PWD/doomed" 2>/dev/null; then
    "$BIN/arbiter" "\$@" | head -n 20
    kill -9 \$\$
fi
exec "$BIN/arbiter" "\$@"
END
    chmod +x workers/arbiter
}

# recipe N: the Nth block of shell commands in the manual's part on many machines.
recipe() {
    awk -v wanted="$1" '/^## / { here = /Many machines/ } /^```$/ { inside = 0 } inside; here && /^```sh$/ { inside = ++count == wanted }' \
        "$ROOT/docs/pipelines.md"
}

test_workers_give_the_table_of_a_single_run() {
    local number
    needs parallel sshd ssh
    awk 'BEGIN {
        for (i = 1; i <= 600; i++)
            printf "[Event \"Arena\"]\n[White \"P%d\"]\n[Black \"Q%d\"]\n\n%s\n\n", i % 17, i % 13,
                i % 3 ? "1. f3 e5 2. g4 Qh4# 1-0" : "1. e4 1/2-1/2"
    }' >month.pgn
    mkdir parts
    split -l 1200 --additional-suffix=.pgn month.pgn parts/
    zstd -q --rm parts/*.pgn
    zstd -q month.pgn
    arbiter adjudicate month.pgn 2>/dev/null | arbiter standings >single.txt
    has single.txt P16

    start_sshd
    make_workers
    echo "2/$PWD/ssh 127.0.0.1" >machines.txt
    export PARALLEL_HOME=$PWD/.parallel
    for number in 1 2; do
        touch doomed
        recipe "$number" | sed 's/--block 100M/--block 16k/' >recipe.sh
        run 0 bash -e recipe.sh
        [ ! -e doomed ] || fail "no worker was killed"
        holds out <single.txt
    done
}
