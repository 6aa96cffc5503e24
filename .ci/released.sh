# What the scripts that check against the release share. Source it from the repository's root.

readonly RELEASE=7490143
mkdir -p "${CARGO_TARGET_DIR:=target}"
CARGO_TARGET_DIR=$(cd "$CARGO_TARGET_DIR" && pwd)
export CARGO_TARGET_DIR

# unpack FOLDER [PATH…]: the release's files, as they were.
unpack() {
    mkdir -p "$1"
    git archive $RELEASE "${@:2}" | tar -x --touch -C "$1"
}
