# shellcheck shell=bash
# Sourced by the tests here. Each is given the build folder, and starts in an empty folder with an
# empty home and no display.
set -euo pipefail
source_tree=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build_tree=$(cd "$1" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/home" "$scratch/elsewhere"
cd "$scratch/elsewhere" || exit
export HOME=$scratch/home LANGUAGE=en
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER "${!XDG_@}"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

skip() {
    echo "skipped: $*"
    exit 77
}

need() {
    for tool; do
        command -v "$tool" >/dev/null || skip "there is no $tool here"
    done
}

need_isolation() {
    unshare --map-root-user --mount true || skip "this system allows no private mounts"
    ! isolated test -e "$build_tree/parlor" || fail "the build tree is still in reach"
}

# Runs a command that sees empty folders in place of the source and build trees.
isolated() {
    # shellcheck disable=SC2016
    unshare --map-root-user --mount sh -ec \
        'mount -t tmpfs none "$1"; mount -t tmpfs none "$2"; shift 2; exec "$@"' \
        sh "$build_tree" "$source_tree" "$@"
}

# Plays a move against the computer, then checks the saved game and draws it.
play_a_move() {
    echo 11-15 | isolated "$1" checkers --terminal --seats human,computer --save game.pdn \
        >/dev/null
    grep -E '^1\. 11-15 [0-9]+-[0-9]+' game.pdn || fail "the computer did not reply"
    isolated "$1" replay game.pdn | grep -x 'games=1 legal=1 plies=2' || fail "the game is faulty"
    isolated "$1" convert game.pdn game.png
    [[ $(head -c 4 game.png) == *PNG ]] || fail "there is no picture"
}
