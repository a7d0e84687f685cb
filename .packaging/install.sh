#!/bin/sh
# Usage: install.sh [PREFIX]
# Installs both programs, the icon, the menu entry and the .peg and .pegs file types. PREFIX
# is ~/.local unless given. The programs also run from bin/ as they are.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "${1:-$HOME/.local}"
prefix=$(cd "${1:-$HOME/.local}" && pwd)
cp -R "$here/bin" "$here/share" "$prefix"
# A desktop's PATH often lacks ~/.local/bin.
for entry in "$here"/share/applications/*.desktop; do
	{
		grep -v '^Exec=' "$entry" | grep .
		printf 'Exec="%s/bin/pegsolitaire" %%f\n' "$prefix"
	} >"$prefix/share/applications/$(basename "$entry")"
done
! command -v update-mime-database >/dev/null || update-mime-database "$prefix/share/mime"
! command -v update-desktop-database >/dev/null || update-desktop-database "$prefix/share/applications"
echo "Installed in $prefix."
