# Sourced by the scripts that lay out a prefix.

# Usage: fill_share BINARY PREFIX COMMAND    The desktop entry will run COMMAND.
fill_share() {
    local binary=$1 share=$2/share entry
    put() {
        mkdir -p "$(dirname "$share/$1")"
        cat >"$share/$1"
    }
    "$binary" completions bash | put bash-completion/completions/flipstack
    "$binary" completions zsh | put zsh/site-functions/_flipstack
    "$binary" completions fish | put fish/vendor_completions.d/flipstack.fish
    "$binary" manual | put man/man6/flipstack.6
    put icons/hicolor/scalable/apps/flipstack.svg <assets/flipstack.svg
    entry=$(<assets/flipstack.desktop)
    echo "${entry%Exec=flipstack}Exec=$3" | put applications/flipstack.desktop
}

# Usage: desktop_command PATH    Prints the value of an Exec key that runs the program at PATH.
desktop_command() {
    local text=$1 reserved backslash=\\
    # An argument is quoted first, and the whole value is then escaped as any string is.
    for reserved in "$backslash" '"' '`' '$'; do
        text=${text//"$reserved"/"$backslash$reserved"}
    done
    text=${text//"$backslash"/"$backslash$backslash"}
    text=${text//$'\n'/"${backslash}n"}
    text=${text//$'\t'/"${backslash}t"}
    text=${text//$'\r'/"${backslash}r"}
    # The specification allows no = in the program's path, and GLib looks for the program before it
    # turns %% into %. Such a path is passed as an argument.
    [[ $1 != *[=%]* ]] || printf '%s' 'sh -c "exec \\"\\$0\\"" '
    printf '"%s"\n' "${text//%/%%}"
}

# Usage: write_archive FILE PARENT NAME    Packs the prefix PARENT/NAME.
# It lists no folders, since tar would put them, with their modes, in place of the user's own.
write_archive() {
    (cd "$2" && find "$3" ! -type d -print0) | LC_ALL=C sort -z |
        tar --create --gzip --owner=0 --group=0 --mode=u=rwX,go=rX --file "$1" -C "$2" --null --files-from -
}
