# Sourced by the scripts that make release builds. docs/platforms.md lists the variables they read.

cross_rustc=${CROSS_TOOLCHAIN:+$CROSS_TOOLCHAIN/}rustc
read -ra windows_flags <<<"${WINDOWS_CARGO_FLAGS:-}"
windows=x86_64-pc-windows-gnu
mingw='x86_64-w64-mingw32'
# SDL is compiled into the program, which then needs nothing but Windows.
windows_features=sdl2/bundled,sdl2/static-link

# On the PATH, since cargo takes rustc from there and not from beside itself.
cross_cargo() {
    PATH=${CROSS_TOOLCHAIN:+$CROSS_TOOLCHAIN:}$PATH cargo "$@"
}

# Usage: target_folder CARGO
target_folder() {
    "$1" metadata --no-deps --format-version 1 | jq -r .target_directory
}

# Usage: has_target TRIPLE
has_target() {
    [ -d "$("$cross_rustc" --print sysroot)/lib/rustlib/$1" ]
}

# Sets $linux_binary.
build_linux() {
    announce_and_run cargo build --release --locked
    linux_binary=$(target_folder cargo)/release/flipstack
}

# Sets $windows_binary.
build_windows() {
    local folder version resources
    folder=$(target_folder cross_cargo)/$windows/release
    version=$(package_version)
    # Named by its sources, since cargo links again only when its arguments change.
    resources=$folder/resources-$(cat packaging/flipstack.* <(echo "$version") | cksum | cut -d' ' -f1).o
    mkdir -p "$folder"
    sed "s/@VERSION@/$version/; s/@NUMBERS@/$(tr . , <<<"${version%%-*}"),0/" packaging/flipstack.rc |
        $mingw-windres --include-dir packaging --input-format rc --output "$resources"
    # CMake 4 refuses SDL 2.26 without the policy.
    CMAKE_POLICY_VERSION_MINIMUM=3.5 announce_and_run cross_cargo rustc --release --locked --bin flipstack \
        --target $windows --features $windows_features "${windows_flags[@]}" -- -C "link-arg=$resources"
    windows_binary=$folder/flipstack.exe
}

package_version() {
    sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml
}
