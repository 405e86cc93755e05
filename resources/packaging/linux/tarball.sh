#!/usr/bin/env bash
# Packs build/release/perceptron-lab with every library that it loads but the C library.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/../../.."
source resources/packaging/contents.sh
source resources/packaging/linux/libraries.sh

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

add_source "$folder"
for library in $(libraries_of "$folder"/bin/perceptron-lab "$folder"/plugins/*/*.so); do
    add_library "$library" "$folder/lib" "$folder"
done
# Unlike a RUNPATH, an RPATH also holds for the libraries and plug-ins that the program loads.
patchelf --force-rpath --set-rpath "\$ORIGIN/../lib" "$folder/bin/perceptron-lab"

add_fonts_and_translations "$folder"
add_manual "$folder"
credit_fonts_and_translations "$folder"
credit_packages "$folder" libeigen3-dev qt6-{qpa-plugins,wayland}

tar -czf "$folder.tar.gz" --owner=0 --group=0 -C build/packages "$name"
rm -r "$folder"
