//! Usage: bindgen MODULE.wasm FOLDER
//!
//! This builds far sooner than wasm-bindgen-cli, and the lock file keeps its version equal to the
//! library's. It is an example because `cargo install --git` refuses a second binary.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder] = &arguments[..] else {
        return Err("usage: bindgen MODULE.wasm FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("engine").web(true)?.typescript(true);
    bindgen.omit_default_module_path(false).remove_name_section(true).generate(folder)?;
    Ok(())
}
