//! Keeps the page's relocations, by which `web/modules.js` has it cut into parts.

fn main() {
    println!("cargo::rustc-link-arg-bin=app=--emit-relocs");
    println!("cargo::rerun-if-changed=build.rs");
}
