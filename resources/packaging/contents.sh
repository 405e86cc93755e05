# shellcheck shell=bash
# What the packages hold besides the program. Each function starts in the checkout.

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

# The licence requires that whoever hands on the program can hand on its source too.
add_source() {
    tar -czf "$1/perceptron-lab-source.tar.gz" --owner=0 --group=0 --exclude=__pycache__ \
        --transform='s|^|perceptron-lab/|' .ci .clang-{format,tidy} .git{attributes,ignore} \
        CMakeLists.txt CMakePresets.json {CHANGELOG,README}.md LICENSE run \
        app core docs resources tests ui
    cp resources/packaging/SOURCES.txt "$1"
}

# name_source FOLDER WHAT SOURCE adds a line to the list that `add_source` began.
name_source() {
    printf '%-32s %s\n' "$2" "$3" >>"$1/SOURCES.txt"
}

# credit_packages FOLDER PACKAGE... names the source of each installed Debian package, and copies
# its licence.
credit_packages() {
    local folder=$1 package
    shift
    mkdir -p "$folder/licences"
    for package in "$@"; do
        cp "/usr/share/doc/$package/copyright" "$folder/licences/$package.txt"
        name_source "$folder" "$package" \
            "$(dpkg-query -W -f='Debian ${source:Package}=${source:Version}\n' "$package" | uniq)"
    done
}

# For a package that is used away from Debian, and so brings its fonts and translations.
credit_fonts_and_translations() {
    credit_packages "$1" fonts-{inter,dejavu-core,wqy-microhei} qt6-translations-l10n
    # Debian's copyright files refer to these texts.
    cp -rL /usr/share/common-licenses "$1/licences"
}
