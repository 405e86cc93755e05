# shellcheck shell=bash
# Fetches the libraries' sources, inside the root that root.sh enters.

# The root is read-only, so apt keeps its lists in the cache.
apt_sources() {
    mkdir -p /mnt/apt/partial
    sed 's/^deb /deb-src /' /etc/apt/sources.list | sort -u >/mnt/apt.list
    apt-get -o Dir::Etc::SourceList=/mnt/apt.list -o Dir::State::Lists=/mnt/apt \
        -o Dir::Cache=/tmp -o APT::Sandbox::User=root -qq "$@"
}

# unpack_debian_source PACKAGE FOLDER. Qt's base must fit the root's generators, so it is testing's.
# The rest is Debian 13's, which does not move.
unpack_debian_source() {
    local package=$1 folder=$2 release=trixie
    [[ -d $folder ]] && return
    [[ $package == qt6-base ]] && release=testing
    (
        cd /tmp || exit
        apt_sources update
        apt_sources source --download-only --only-source "$package/$release"
    )
    rm -rf "$folder.part"
    mkdir -p "$(dirname "$folder")"
    dpkg-source --no-copy -x "/tmp/$package"_*.dsc "$folder.part"
    mv "$folder.part" "$folder"
}
