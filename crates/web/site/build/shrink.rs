//! Rewrites the built files so that they compress better. Their behaviour does not change.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    mem::discriminant,
};

use anyhow::Result;
use walrus::{
    FunctionId, Module, ModuleConfig,
    ir::{Instr, InstrLocId, Visitor, dfs_in_order},
};

/// Returns the new `script` and `wasm`.
pub fn shrink_module(mut script: String, wasm: &[u8]) -> Result<(String, Vec<u8>)> {
    let mut config = ModuleConfig::new();
    // This puts the instances of one generic function next to each other.
    config.generate_producers_section(false).function_order(|module, functions| {
        functions.sort_by_cached_key(|function| list_opcodes(module, function.id()));
    });
    let mut module = config.parse(wasm)?;

    // Each import's name ends in a hash, which does not compress and is in both files.
    let mut names: Vec<_> = module.imports.iter_mut().map(|import| &mut import.name).collect();
    names.sort();
    for (index, name) in names.into_iter().enumerate() {
        let (key, short_name) = (format!("{name}: "), format!("_{index}"));
        if script.matches(&key).count() == 1 {
            script = script.replace(&key, &format!("{short_name}: "));
            *name = short_name;
        }
    }
    Ok((script, module.emit_wasm()))
}

/// `css` without comments or indentation. It must have no `/*` inside a string.
pub fn strip_styles(css: &str) -> String {
    let parts = css.split("*/").map(|part| part.split_once("/*").map_or(part, |(code, _)| code));
    parts.collect::<String>().lines().map(str::trim).collect::<Vec<_>>().join(" ")
}

/// `script` without indentation or lines of comment. It must have no string of several lines.
pub fn strip_script(script: &str) -> String {
    let is_comment = |line: &str| {
        line.starts_with("//")
            || line.starts_with("* ")
            || ["*", "*/", "/**"].contains(&line)
            || (line.starts_with("/**") && line.ends_with("*/"))
    };
    let lines = script.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line));
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// A hash of the kind of each instruction of `function`, without its operands.
fn list_opcodes(module: &Module, function: FunctionId) -> Vec<u64> {
    struct Opcodes(Vec<u64>);
    impl Visitor<'_> for Opcodes {
        fn visit_instr(&mut self, instruction: &Instr, _: &InstrLocId) {
            self.0.push(
                BuildHasherDefault::<DefaultHasher>::new().hash_one(discriminant(instruction)),
            );
        }
    }
    let (body, mut opcodes) = (module.funcs.get(function).kind.unwrap_local(), Opcodes(Vec::new()));
    dfs_in_order(&mut opcodes, body, body.entry_block());
    opcodes.0
}
