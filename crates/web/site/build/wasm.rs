//! Compiles the browser's crates with a second cargo, and binds them to JavaScript.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::{progress::report_progress, shrink::shrink_module};

const TARGET: &str = "wasm32-unknown-unknown";

/// Compiles each `crowncap-<name>`, and returns the directory that holds the modules.
pub fn compile(names: &[&str], simd: bool, release: bool) -> Result<PathBuf> {
    ensure_target()?;
    let profile = if release { "web" } else { "web-dev" };
    // OUT_DIR differs between `check`, `build` and `test`. The scratch directory is shared by
    // all three, so the modules are compiled once.
    let target_directory = scratch::path(if simd { "web-simd" } else { "web" });

    let mut cargo = Command::new(env::var("CARGO")?);
    cargo.args(["build", "--locked", "--target", TARGET, "--profile", profile]);
    cargo.arg("--target-dir").arg(&target_directory);
    cargo.args(names.iter().map(|name| format!("--package=crowncap-{name}")));
    // The outer build's flags are for the host. Erasing Leptos's view types halves compile time.
    let flag = if simd { "-Ctarget-feature=+simd128" } else { "--cfg=erase_components" };
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flag);
    for wrapper in ["RUSTC_WRAPPER", "RUSTC_WORKSPACE_WRAPPER", "CARGO_BUILD_BUILD_DIR"] {
        cargo.env_remove(wrapper);
    }
    let mut process = cargo.args(["--color", "never"]).stderr(Stdio::piped()).spawn()?;
    for line in BufReader::new(process.stderr.take().context("cargo has no stderr")?).lines() {
        let line = line?;
        eprintln!("{line}");
        if line.trim_start().starts_with("Compiling ") {
            report_progress(line.trim_start());
        }
    }
    ensure!(process.wait()?.success(), "the web app did not compile");

    let modules = target_directory.join(TARGET).join(profile);
    println!("cargo::rerun-if-changed=../../../Cargo.lock");
    println!("cargo::rerun-if-changed=../../../Cargo.toml");
    for name in names {
        // A makefile rule, whose right side lists every file that went into the module.
        let rule = fs::read_to_string(modules.join(format!("crowncap_{name}.d")))?;
        for source in rule.replace("\\ ", "\0").split_whitespace().skip(1) {
            println!("cargo::rerun-if-changed={}", source.replace('\0', " "));
        }
    }
    Ok(modules)
}

/// A module's JavaScript, which defines `wasm_bindgen`, and its wasm.
pub fn bind(modules: &Path, name: &str, release: bool) -> Result<(String, Vec<u8>)> {
    let mut output = Bindgen::new()
        .input_path(modules.join(format!("crowncap_{name}.wasm")))
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let (script, wasm) = (output.js().to_owned(), output.wasm_mut().emit_wasm());
    if release { shrink_module(script, &wasm) } else { Ok((script, wasm)) }
}

fn ensure_target() -> Result<()> {
    let rustc = Command::new(env::var("RUSTC")?)
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()?;
    let installed = Path::new(String::from_utf8(rustc.stdout)?.trim()).exists();
    let add = || Command::new("rustup").args(["target", "add", TARGET]).status();
    ensure!(
        installed || add().is_ok_and(|status| status.success()),
        "the web app needs Rust's wasm target. Run: rustup target add {TARGET}"
    );
    Ok(())
}
