# shellcheck shell=bash
# What the packages for Windows and for Linux both hold. Each function starts in the checkout.

version_in() {
    sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$1/CMakeCache.txt"
}

add_fonts_and_translations() {
    local fonts=/usr/share/fonts
    install -D -m 644 -t "$1/fonts" $fonts/opentype/inter/Inter-{Regular,SemiBold,Bold,Italic}.otf \
        $fonts/truetype/dejavu/DejaVuSans{,-Bold}.ttf $fonts/truetype/wqy/wqy-microhei.ttc
    install -D -m 644 -t "$1/translations" /usr/share/qt6/translations/qtbase_{uk,zh_CN}.qm
}

add_manual() {
    cp -r ./*.md LICENSE docs "$1"
}

# add_licences FOLDER PACKAGE...: those of the fonts and translations, and of these Debian packages.
add_licences() {
    local folder=$1/licences package
    shift
    mkdir -p "$folder"
    for package in fonts-{inter,dejavu-core,wqy-microhei} qt6-translations-l10n "$@"; do
        cp "/usr/share/doc/$package/copyright" "$folder/$package.txt"
    done
    # The files above refer to these texts.
    cp -rL /usr/share/common-licenses "$folder"
}
