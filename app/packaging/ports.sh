# shellcheck shell=bash
# Sourced by ./run, after prerequisites.sh. It fetches what the ports need into the build folder.
: "${root:?must name the top folder}"

# The preset "web" in CMakePresets.json has this in the path of its toolchain.
emscripten_version=4.0.9
# Emscripten starts Python for every file, and is to use the one that came with it.
export EMSDK_PYTHON=$root/build/emscripten/bin/python3

# Unpacks Debian 12's source packages into build/sources. apt is given a list of its own, with the
# system's mirror, so this changes nothing outside that folder and needs no privileges.
provide_sources() {
    local folder=$root/build/sources versions=$root/cmake/source_libraries/versions.txt
    local package version mirror
    cmp -s "$versions" "$folder/versions.txt" && return
    say "fetching the libraries' source packages"
    rm -rf "$folder"
    mkdir -p "$folder/apt/partial"
    # The dollar is apt's own.
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    if [[ ! $mirror ]]; then
        say "the ports are built from Debian's source packages, and apt has no mirror of Debian"
        exit 1
    fi
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror bookworm main" \
        >"$folder/sources.list"
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$folder/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$folder/apt" -o "Dir::Cache=$folder/apt" -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update >&2
    while read -r package version; do
        (cd "$folder/apt" && "${apt[@]}" source --download-only "$package" >/dev/null </dev/null)
        if ! compgen -G "$folder/apt/${package}_${version}[-+]*.dsc" >/dev/null; then
            say "Debian 12 does not offer $package $version, which $versions names"
            exit 1
        fi
        # apt has already checked the files against the archive's signature.
        dpkg-source -q --no-check --no-copy -x "$folder/apt/${package}_"*.dsc "$folder/$package" >&2
    done <"$versions"
    rm -r "$folder/apt"
    cp "$versions" "$folder/versions.txt"
}

# Debian's own Emscripten is too old for C++20's threads.
provide_emscripten() {
    local folder=$root/build/emscripten
    if [[ ! -x $folder/bin/emcmake ]]; then
        if ! has micromamba; then
            say "the browser's build needs micromamba, to install Emscripten from conda-forge"
            exit 1
        fi
        say "installing Emscripten $emscripten_version into $folder"
        micromamba create -y -q -p "$folder" -c conda-forge "emscripten=$emscripten_version" >&2
    fi
}
