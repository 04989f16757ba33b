#!/usr/bin/env bash
# Draws library.jpg: every built-in brush, pressed into snow. It needs ImageMagick.
set -euo pipefail
images=$(dirname "${BASH_SOURCE[0]}")
imprint=$images/../../build/bin/imprint
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

"$imprint" new "$scratch/snow.imprint" --flat 1x1 >/dev/null
"$imprint" preset "$scratch/snow.imprint" --load fresh-snow
tiles=()
for name in $("$imprint" brushes | awk 'NR > 1 { print $1 }'); do
    "$imprint" render "$scratch/snow.imprint" --brush "$name" --size 480x480 --out "$scratch/$name.png" >/dev/null
    tiles+=(-label "$name" "$scratch/$name.png")
done
montage -font DejaVu-Sans -pointsize 15 -fill '#dde1e7' "${tiles[@]}" -background '#22252a' -tile 7x \
    -geometry 220x220+3+3 -quality 88 "$images/library.jpg"
