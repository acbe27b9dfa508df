//! The specs and templates are embedded, so a change to them has to rebuild the binary.

fn main() {
    println!("cargo::rerun-if-changed=specs");
    println!("cargo::rerun-if-changed=templates");
}
