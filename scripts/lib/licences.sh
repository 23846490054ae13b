# Sourced by scripts/package. It prints the notices of everything that is compiled into the program.

heading() {
    printf '\n\n==== %s ====\n' "$*"
}

# Most crates carry the same few texts, so each is printed once.
declare -A printed_under
print_licence() {
    local owner=$1 file=$2 sum
    sum=$(tr -d '[:space:]' <"$file" | sha256sum)
    if [ -n "${printed_under[$sum]:-}" ]; then
        printf '\n%s: as under %s.\n' "${file##*/}" "${printed_under[$sum]}"
    else
        printed_under[$sum]=$owner
        printf '\n%s:\n\n' "${file##*/}"
        tr -d '\r' <"$file"
    fi
}

# Usage: crates TRIPLE    A line for each: name and version, licence, authors, folder.
crates() {
    local used
    used=$(cargo tree --locked --target "$1" --edges normal,no-proc-macro --prefix none | cut -d' ' -f1,2)
    cargo metadata --locked --format-version 1 --filter-platform "$1" | jq -r --arg used "$used" '
        .packages[] | select(.source) | "\(.name) v\(.version)" as $crate | select($used | split("\n") | index([$crate]))
        | [$crate, .license // "see its files", (.authors | join(", ") | sub("^$"; "its authors")),
            (.manifest_path | rtrimstr("/Cargo.toml"))] | @tsv'
}

# Usage: third_party_licences TRIPLE
third_party_licences() {
    local list crate licence authors folder file sdl
    printed_under=()
    list=$(crates "$1")
    echo "Flipstack is under the MIT licence. It includes the following, each under its own terms."
    heading Credits
    sed -n '/^credits =/,/^#/s/^    //p' src/host/text/en.ftl
    heading "The Rust standard library (MIT OR Apache-2.0)"
    echo "By the Rust Project Developers. Its notices are in RUST-LIBRARY.html."
    while IFS=$'\t' read -r crate licence authors folder; do
        heading "$crate ($licence)"
        echo "By $authors."
        while read -r file; do
            print_licence "$crate" "$file"
        done < <(find "$folder" -maxdepth 1 -type f -iregex '.*/\(\(un\)?licen[cs]e\|copying\|copyright\|notice\)[^/]*' | sort)
        [[ $crate != sdl2-sys\ * ]] || sdl=$folder/SDL
    done <<<"$list"

    # On Linux the program uses the system's SDL, whose package has the notices.
    heading "SDL (Zlib)"
    print_licence SDL "$sdl/LICENSE.txt"
    [ "$1" = "$windows" ] || return 0
    heading "HIDAPI, in SDL"
    print_licence HIDAPI "$sdl/src/hidapi/LICENSE-orig.txt"
    heading "yuv2rgb, in SDL"
    print_licence yuv2rgb "$sdl/src/video/yuv2rgb/LICENSE"
    heading "The MinGW-w64 runtime"
    file=$(find /usr/share/{doc/mingw-w64-common,licenses/mingw64-crt,licenses/mingw-w64-crt} \
        -name copyright -o -name 'COPYING*' 2>/dev/null | sort | tail -n 1) || true
    print_licence MinGW-w64 "${file:?the licence of MinGW-w64 was not found}"
}
