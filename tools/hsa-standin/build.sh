#!/bin/sh
# Usage: build.sh [OUT_DIR]
# Builds OUT_DIR/libhsa-runtime64.so.1 and prints its path. Writes nothing beside the sources.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "${1:-${TMPDIR:-/tmp}/hsa-standin}"
out=$(cd "${1:-${TMPDIR:-/tmp}/hsa-standin}" && pwd)
lib=libhsa-runtime64.so.1

cargo build --quiet --release --locked --manifest-path "$here/Cargo.toml" --target-dir "$out/cargo"
"${CC:-cc}" -shared -o "$out/$lib.$$" \
  -Wl,-soname,$lib -Wl,--version-script="$here/exports.map" \
  -Wl,-z,defs -Wl,-z,nodelete -Wl,--gc-sections -Wl,--strip-debug -Wl,--allow-multiple-definition \
  -Wl,--whole-archive "$out/cargo/release/libhsa_standin.a" -Wl,--no-whole-archive \
  -lpthread -ldl -lm
mv "$out/$lib.$$" "$out/$lib"
echo "$out/$lib"
