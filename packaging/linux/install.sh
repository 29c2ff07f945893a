#!/bin/sh
# Usage: install.sh [--uninstall]
# Installs the game beside this script for one user, in ~/.local or $PREFIX.
# Uninstalling leaves settings, records and levels alone.
set -eu
from=$(dirname "$0")

fail() {
	echo "install: $*" >&2
	exit 1
}

if [ -n "${PREFIX-}" ]; then
	bin=$PREFIX/bin share=$PREFIX/share
else
	bin=$HOME/.local/bin share=${XDG_DATA_HOME:-$HOME/.local/share}
fi
case $bin in
*[\"\`\$\\%=]*) fail "a menu entry cannot start a program in $bin. Set PREFIX to a plainer path." ;;
/*) ;;
*) fail "PREFIX must be a full path." ;;
esac

add() {
	[ -f "$from/bin/snake-game" ] || fail "the game is not beside this script. In the source, run: make install"
	mkdir -p "$bin" "$share"
	install -m 755 "$from/bin/snake-game" "$bin"
	cp -R "$from/share/." "$share"
	# The desktop's PATH may lack this folder.
	while IFS= read -r line; do
		case $line in
		TryExec=*) line="TryExec=$bin/snake-game" ;;
		Exec=*) line="${line%snake-game*}\"$bin/snake-game\"${line##*snake-game}" ;;
		esac
		printf '%s\n' "$line"
	done <"$from/share/applications/snake-game.desktop" >"$share/applications/snake-game.desktop"
	echo "Snake is in the menu, and at $bin/snake-game"
}

remove() {
	rm -f "$bin/snake-game" "$share/applications/snake-game.desktop" "$share/mime/packages/snake-game.xml" \
		"$share/metainfo/local.snake_game.snake.metainfo.xml" "$share/man/man6/snake-game.6.gz" \
		"$share"/icons/hicolor/*/apps/snake-game.png
	rm -rf "$share/doc/snake-game"
	echo "Snake is not in $bin now. Settings, records and levels are kept."
}

case ${1-} in
"") add ;;
--uninstall) remove ;;
*) echo "usage: install.sh [--uninstall]" >&2 && exit 2 ;;
esac

# A desktop without these commands has no caches to refresh.
update-mime-database "$share/mime" >/dev/null 2>&1 || true
update-desktop-database -q "$share/applications" 2>/dev/null || true
touch -c "$share/icons/hicolor"
