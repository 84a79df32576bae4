# shellcheck shell=bash
# Sourced by ./run. It knows what each command needs, checks the versions, and installs with apt.

declare -A packages=(
    [apt build]="g++ cmake ninja-build pkgconf libsdl2-dev libsdl2-ttf-dev libsdl2-mixer-dev
        libsdl2-image-dev libcli11-dev nlohmann-json3-dev libfmt-dev libicu-dev libzstd-dev
        libfontconfig-dev"
    # Without it, SDL gives the window no title bar or border under Wayland.
    [apt play]="libdecor-0-plugin-1-cairo"
    [apt test]="libgtest-dev libgmock-dev xvfb xdotool fonts-dejavu-core"
    [apt check]="libbenchmark-dev libx11-dev x11-utils weston ffmpeg shellcheck git ccache gettext
        clang-22 clang-format-22 clang-tidy-22 libclang-rt-22-dev llvm-22
        dpkg-dev file lintian appstream desktop-file-utils shared-mime-info man-db
        python3-dev python3-numpy python3-pybind11 pybind11-dev python3-pytest python3-pip
        python3-venv python3-setuptools python3-wheel mypy flake8 python3-polib"
    [apt ports]="cmake ninja-build dpkg-dev debian-archive-keyring icu-devtools xz-utils"
    [apt windows]="g++-mingw-w64-x86-64-posix nsis librsvg2-bin icoutils"
    [apt arm]="g++-aarch64-linux-gnu qemu-user"
    [apt port_tests]="wine wine64 chromium chromium-driver python3-selenium python3-pil
        python3-pytest clang-22 lld-22 llvm-22"
    [dnf build]="gcc-c++ cmake ninja-build pkgconf SDL2-devel SDL2_ttf-devel SDL2_mixer-devel
        SDL2_image-devel cli11-devel json-devel fmt-devel libicu-devel libzstd-devel
        fontconfig-devel"
    [dnf test]="gtest-devel gmock-devel xorg-x11-server-Xvfb xdotool"
    [pacman build]="gcc cmake ninja pkgconf sdl2 sdl2_ttf sdl2_mixer sdl2_image cli11 nlohmann-json
        fmt icu zstd fontconfig"
    [pacman test]="gtest xorg-server-xvfb xdotool"
)

# Standard output belongs to parlor, so that "./run engine" can be piped.
say() { echo "run: $*" >&2; }

has() { command -v "$1" >/dev/null; }

# Prints one manager's packages for some groups, on one line.
packages_of() {
    local group
    for group in $2; do
        echo "${packages[$1 $group]-}"
    done | xargs
}

refuse_for_lack_of() {
    if has dnf; then
        say "install what Parlor needs with: sudo dnf install $(packages_of dnf "$1")"
    elif has pacman; then
        say "install what Parlor needs with: sudo pacman -S --needed $(packages_of pacman "$1")"
    elif ! has apt-get; then
        say "Parlor needs your system's equivalents of: $(packages_of apt "$1")"
    fi
    exit 1
}

# Prints the version of a package that is installed, or else of the one that apt would install.
apt_version() {
    has apt-get || return 0
    LC_ALL=C apt-cache policy "$1" | sed -En 's/^ *(Installed|Candidate): ([0-9]+:)?([0-9][0-9.]*).*/\3/p' |
        sed -n 1p
}

# Prints the version that a command reports or, if that is not there, the version of a package.
version_of() {
    local package=$1
    shift
    { "$@" 2>/dev/null || apt_version "$package"; } | grep -Eo '[0-9]+(\.[0-9]+)*' | sed -n 1p || true
}

# Takes a name, the least version, the version found, and advice. What is absent is not too old.
is_new_enough() {
    if [[ $3 ]] && ! printf '%s\n' "$2" "$3" | sort --version-sort --check=quiet; then
        say "Parlor needs $1 $2 or later, and this system has $3. $4"
        return 1
    fi
}

check_versions() {
    local compiler=${CXX:-c++} name=GCC least=12 status=0
    local library="Install a newer one, and name its folder in CMAKE_PREFIX_PATH and PKG_CONFIG_PATH."
    if [[ $($compiler --version 2>/dev/null) == *clang* ]]; then
        name=Clang least=16
    fi
    # CXX may hold flags too.
    # shellcheck disable=SC2086
    is_new_enough "$name" "$least" "$(version_of g++ $compiler -dumpversion)" \
        "Install a newer one and name it, as in: CXX=g++-12 ./run" || status=1
    is_new_enough CMake 3.25 "$(version_of cmake cmake --version)" \
        "Put a newer one first on the PATH; cmake.org has it ready built." || status=1
    is_new_enough SDL 2.0.22 "$(version_of libsdl2-dev pkg-config --modversion sdl2)" "$library" ||
        status=1
    is_new_enough SDL_ttf 2.20 "$(version_of libsdl2-ttf-dev pkg-config --modversion SDL2_ttf)" \
        "$library" || status=1
    is_new_enough fmt 9 "$(version_of libfmt-dev pkg-config --modversion fmt)" "$library" || status=1
    if ((status != 0)); then
        say "nothing was installed. Debian 12 and later have all of these new enough."
        exit 1
    fi
}

install_with_apt() {
    local package missing=() unknown=() as_root=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    if ((${#missing[@]} == 0)); then
        check_versions
        return
    fi
    if ((EUID != 0)); then
        if ! has sudo; then
            check_versions
            say "there is no sudo here. As root, run: apt-get install ${missing[*]}"
            exit 1
        fi
        as_root=(sudo)
    fi
    say "asking ${as_root[*]:+sudo }apt-get for its lists, to install: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq </dev/null >&2 || say "going on with the old package lists"
    check_versions
    for package in "${missing[@]}"; do
        [[ $(apt_version "$package") ]] || unknown+=("$package")
    done
    if ((${#unknown[@]} > 0)); then
        say "nothing was installed, because apt does not offer: ${unknown[*]}"
        say "add a source that does. Debian 12 and 13 have them all, with their security updates."
        exit 1
    fi
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

# Sees to the packages of some groups, such as "build test". Only apt is asked to install them.
provide() {
    local wanted
    if has apt-get; then
        read -ra wanted <<<"$(packages_of apt "$1")"
        install_with_apt "${wanted[@]}"
    elif [[ $1 == *ports ]]; then
        say "the ports are built from Debian's source packages, so they need a system with apt"
        exit 1
    elif [[ $1 == *check ]]; then
        say "./run check builds Debian packages, so it needs a system with apt. ./run test does not."
        exit 1
    else
        check_versions
        has cmake || refuse_for_lack_of "$1"
    fi
}
