#!/usr/bin/env bash
# Packs build/release/perceptron-lab with this system's libraries, all but the C and C++ runtimes.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/../../.."
source resources/packaging/contents.sh

name=perceptron-lab-$(version_in build/release)-linux-$(uname -m)
folder=build/packages/$name
rm -rf "$folder"
mkdir -p "$folder"/{bin,lib,plugins}
install resources/packaging/linux/perceptron-lab "$folder"
install -s build/release/perceptron-lab "$folder/bin"
cp resources/packaging/linux/fonts.conf "$folder"
printf '[Paths]\nPrefix = ..\n' >"$folder/bin/qt.conf"

# None of these uses OpenGL, so the system's graphics drivers never meet the packed libraries.
plugins=(
    platforms/libq{xcb,offscreen,wayland-generic}.so
    platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so
    wayland-shell-integration/libxdg-shell.so wayland-decoration-client/libbradient.so
)
env -C "$(qtpaths6 --query QT_INSTALL_PLUGINS)" cp --parents "${plugins[@]}" "$PWD/$folder/plugins"

mapfile -t libraries < <(
    ldd "$folder"/bin/perceptron-lab "$folder"/plugins/*/*.so | awk '$2 == "=>" { print $3 }' |
        grep -vE '/lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+)\.so' | sort -u
)
cp "${libraries[@]}" "$folder/lib"
# Unlike a RUNPATH, an RPATH also holds for the libraries and plug-ins that the program loads.
patchelf --force-rpath --set-rpath "\$ORIGIN/../lib" "$folder/bin/perceptron-lab"

add_fonts_and_translations "$folder"
add_manual "$folder"
mapfile -t owners < <(dpkg-query --search "${libraries[@]/#*\//*/}" | cut -d: -f1 | sort -u)
add_licences "$folder" libeigen3-dev "${owners[@]}"

tar -czf "$folder.tar.gz" --owner=0 --group=0 -C build/packages "$name"
rm -r "$folder"
