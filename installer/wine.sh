#!/usr/bin/env bash
# Runs the launcher with Windows' Python under wine, on x86-64 Linux. Its arguments are the launcher's:
#
#   installer/wine.sh test -n0 tests/store
#   installer/wine.sh package windows
#   installer/wine.sh check-package
#   QT_QPA_PLATFORM=windows installer/wine.sh       # the window itself, on your X display
#
# It needs micromamba, pip, and Debian 12's wine, wine64, nsis, binutils-mingw-w64-x86-64 and fonts-dejavu-core.
# All that it sets up is in build/wine.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
here=$root/build/wine
on_windows() { echo "Z:${1//\//\\}"; }

export WINEPREFIX=$here/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=;ucrtbase,mscms=n,b"
export LC_ALL=C.UTF-8
unset WAYLAND_DISPLAY PYTHONDONTWRITEBYTECODE
if [[ ${QT_QPA_PLATFORM-} == windows ]]; then export WINEQT_QPA_PLATFORM=windows; else unset DISPLAY; fi
system=$WINEPREFIX/drive_c/windows/system32

fetch() { micromamba create --quiet --yes --platform win-64 --channel conda-forge --prefix "$here/$1" "${@:2}"; }

# forwarder NAME: a DLL that only passes on the calls that are listed on stdin. One passed to `nothing` returns 0.
forwarder() {
    { echo "LIBRARY $1.dll"; echo EXPORTS; cat; } > "$here/$1.def"
    echo '.globl nothing; nothing: xor %eax, %eax; ret' | x86_64-w64-mingw32-as -o "$here/nothing.o"
    x86_64-w64-mingw32-ld --shared -e 0 -o "$system/$1.dll" "$here/nothing.o" "$here/$1.def"
}

if [[ ! -e $here/ready ]]; then
    rm -rf "$here"
    mkdir -p "$here"
    fetch python python=3.11
    fetch icu icu=78 --no-deps
    WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=" wineboot --init
    wine winecfg -v win10
    wineserver --wait

    # What Windows has and wine 8 lacks: for numpy, for pydantic, and for Qt's text and colour profiles.
    cp "$here/python/ucrtbase.dll" "$system"
    echo ProcessPrng=advapi32.SystemFunction036 | forwarder bcryptprimitives
    cp "$here"/icu/Library/bin/icu{uc,dt}78.dll "$system"
    x86_64-w64-mingw32-objdump -p "$system/icuuc78.dll" | sed -nE 's/.* (ucnv_\w+)_78$/\1=icuuc78.\1_78/p' | forwarder icuuc
    printf '%s=nothing\n' OpenColorProfileW CloseColorProfile GetColorProfileFromHandle WcsCreateIccProfile | forwarder mscms

    # Off screen, Qt has only the fonts of one folder.
    mkdir "$here/fonts"
    fc-list --format '%{file}\n' | grep -E '/DejaVu(Sans|Serif)(-Bold)?\.ttf$' | xargs cp -t "$here/fonts"
    touch "$here/ready"
fi

# Linux fetches the wheels, so that wine needs no network. pip would judge the pins' markers as Linux.
pins=$(cat "$root"/installer/requirements*.txt | grep -v '^ ' | grep -vE "; (python_full_version >= '3.12' .$|sys_platform == 'darwin')|== 'aarch64'" | cut -d' ' -f1 | sort -u)
if [[ $pins != "$(cat "$here/pins" 2> /dev/null)" ]]; then
    xargs python3 -m pip download --quiet --no-deps --only-binary=:all: --platform win_amd64 --python-version 3.11 \
        --dest "$here/wheels" <<< "$pins"
    echo "$pins" > "$here/pins"
fi

unset "${!PIP_@}"
WINEPATH="$(on_windows "$here/python");$(on_windows "$here/python/Library/bin")"
# Wine hides QT_ variables from Windows programs, and passes on WINEQT_ ones in their place.
WINEQT_QPA_FONTDIR=$(on_windows "$here/fonts")
PIP_FIND_LINKS=file:///Z:${here// /%20}/wheels
export WINEPATH WINEQT_QPA_FONTDIR PIP_FIND_LINKS PIP_NO_INDEX=1

# Python cannot start on wine's stand-in for a Linux terminal or file, so it is given a pipe.
launch() { wine "$here/python/python.exe" "$(on_windows "$root/installer/launch.py")" "$@" < /dev/null 2>&1 | cat; }

if [[ $* == "package windows" ]]; then
    launch package windows --no-installer
    # Wine without its 32-bit half cannot run the usual 32-bit installer.
    makensis -V2 -WX "-XTarget amd64-unicode" "$root/build/package/windows/castrum.nsi"
else
    launch "$@"
fi
