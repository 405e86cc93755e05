#!/usr/bin/env bash
# Runs a command in a Debian 13 root, which has MinGW, Qt's generators and Wine in versions that
# fit together. It sees the checkout as /srv, of which only build/ can be written, and a cache as /mnt.
set -euo pipefail

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/perceptron-lab/windows
packages=(
    g++-mingw-w64-x86-64-posix g++ make m4 cmake ninja-build dpkg-dev pkgconf icu-devtools
    libboost-dev libmdds-dev qt6-{base-dev,svg-dev,tools-dev,l10n-tools,translations-l10n}
    fonts-{inter,dejavu-core,wqy-microhei} nsis zip wine wine64
)
root=$cache/root-$(cksum <<<"${packages[*]}" | cut -d' ' -f1)

if [[ ! -d $root ]]; then
    echo "Making a Debian 13 root in $root" >&2
    as_root=()
    ((EUID == 0)) || as_root=(sudo)
    # shellcheck disable=SC2016 # The dollar sign is apt's.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    mkdir -p "$root.part"
    # By way of tar, so that the files belong to the user.
    "${as_root[@]}" unshare --mount mmdebstrap --variant=apt --include="${packages[*]}" \
        trixie - ${mirror:+"deb $mirror trixie main"} | tar -x -C "$root.part" --exclude='./dev/*'
    touch "$root.part"/etc/{hosts,resolv.conf}
    mv "$root.part" "$root"
fi

mkdir -p "$cache/work" "$checkout/build"
exec bwrap --ro-bind "$root" / --dev /dev --proc /proc --perms 1777 --tmpfs /tmp \
    --ro-bind-try /etc/hosts{,} --ro-bind-try /etc/resolv.conf{,} --bind "$cache/work" /mnt \
    --ro-bind "$checkout" /srv --bind "$checkout/build" /srv/build --chdir /srv \
    --unshare-pid --die-with-parent --clearenv --setenv PATH /usr/bin:/usr/sbin \
    --setenv HOME /mnt --setenv LANG C.UTF-8 --setenv http_proxy "${http_proxy-}" "$@"
