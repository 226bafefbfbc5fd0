# Every check runs, even after one has failed.
failed=

check() {
    echo "== $*"
    "$@" || failed="$failed
    $*"
}

report() {
    [ -z "$failed" ] || { echo "Failed:$failed" >&2; exit 1; }
}
