# shellcheck shell=bash
# The shared libraries that the Linux packages bring. Each function starts in the checkout.

# libraries_of FILE... lists what those files load, all but the C library, which is the system's.
libraries_of() {
    ldd "$@" | awk '$2 == "=>" { print $3 }' | grep -vE '/lib(c|m|dl|rt|pthread|resolv)\.so' |
        sort -u
}

# The Debian package that a file belongs to. It fails if there is none.
owner_of() {
    local file
    file=$(readlink -f "$1")
    # Debian 12 lists some files of /usr/lib under /lib.
    { dpkg-query --search "$file" || dpkg-query --search "${file#/usr}"; } 2>/dev/null | cut -d: -f1
}

# add_library LIBRARY DESTINATION FOLDER copies it, and credits it in that folder.
add_library() {
    local library=$1 folder=$3 owner
    install -D -s -m 644 -t "$2" "$library"
    if owner=$(owner_of "$library"); then
        [[ -f $folder/licences/$owner.txt ]] || credit_packages "$folder" "$owner"
    elif [[ $library =~ /lib(stdc\+\+|gcc_s|gomp)\.so ]]; then
        # GCC came from elsewhere. Its runtime's licence is the one that Debian states for its own.
        install -D -m 644 /usr/share/doc/libstdc++6/copyright "$folder/licences/gcc.txt"
        name_source "$folder" "${library##*/}" "$(compiler_release)"
    else
        echo "$library is not Debian's, so the package could not name its source." >&2
        return 1
    fi
}

# Such as "GCC 16.2.0, built as conda-forge gcc 16.2.0-7". `./run` notes it when it configures.
compiler_release() {
    sed -nE '1s/.*\((.*)\) ([0-9.]+).*/GCC \2, built as \1/p' build/release/toolchain
}
