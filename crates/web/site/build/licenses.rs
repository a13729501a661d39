//! Collects the licence notices of every crate that is linked into the binary or the web app.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use walkdir::WalkDir;

const PREAMBLE: &str = "Third-party licence notices

Crowncap is under MIT OR Apache-2.0, as is the Rust standard library that it includes
(copyright The Rust Project Developers). It may also include code from each library below.
";
/// The font that the server embeds, and its licence.
const FONT_NOTICE: (&str, &str) = ("Noto Sans", include_str!("../../../raster/font/OFL.txt"));
const NOTICE_FILE_PREFIXES: [&str; 5] = ["licen", "unlicen", "copying", "copyright", "notice"];
/// Deep enough for vendored C code, such as `c_src/mimalloc/v3/LICENSE`.
const MAX_SEARCH_DEPTH: usize = 4;

/// The fields of `cargo metadata` that are used here.
#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
    resolve: Resolve,
}

#[derive(Deserialize)]
struct Package {
    id: String,
    name: String,
    /// `None` for a member of this workspace.
    source: Option<String>,
    license: Option<String>,
    repository: Option<String>,
    authors: Vec<String>,
    manifest_path: PathBuf,
    targets: Vec<Target>,
}

#[derive(Deserialize)]
struct Target {
    kind: Vec<String>,
}

#[derive(Deserialize)]
struct Resolve {
    nodes: Vec<Node>,
}

#[derive(Deserialize)]
struct Node {
    id: String,
    deps: Vec<Dependency>,
}

#[derive(Deserialize)]
struct Dependency {
    pkg: String,
    dep_kinds: Vec<DependencyKind>,
}

#[derive(Deserialize)]
struct DependencyKind {
    /// `None` for a normal dependency.
    kind: Option<String>,
}

/// Returns the notices for the binary and for each `crowncap-<name>` of `module_names`. They are
/// cached, since the build script runs again after every change to the web app.
pub fn get_notices(module_names: &[&str]) -> Result<String> {
    let mut inputs = fs::read("../../../Cargo.lock")?;
    inputs.extend(format!("{module_names:?}{}", include_str!("licenses.rs")).bytes());
    let file_name = format!("licenses-{:x}.txt", xxhash_rust::xxh3::xxh3_64(&inputs));
    let cache = Path::new(&env::var("OUT_DIR")?).join(file_name);
    if !cache.exists() {
        let partial = cache.with_extension("partial");
        fs::write(&partial, generate_notices(module_names)?)?;
        fs::rename(partial, &cache)?;
    }
    Ok(fs::read_to_string(cache)?)
}

/// A text that several crates share appears once.
fn generate_notices(module_names: &[&str]) -> Result<String> {
    let metadata = read_metadata()?;
    let modules = module_names.iter().map(|name| format!("crowncap-{name}"));
    let roots: Vec<_> = modules.chain(["crowncap".to_owned()]).collect();
    let mut summaries = BTreeSet::new();
    // By the text with its whitespace collapsed.
    let mut notices = BTreeMap::<String, (String, BTreeSet<&str>)>::new();
    for package in list_linked_packages(&metadata, &roots) {
        let Package { name, license, repository, authors, manifest_path, .. } = package;
        let texts = read_notice_files(manifest_path.parent().context("a manifest has no parent")?)?;
        ensure!(license.is_some() || !texts.is_empty(), "the crate {name} states no licence");
        let license = license.as_deref().unwrap_or("see its notice");
        let mut summary = format!("{name}: {license}. {}", repository.as_deref().unwrap_or(""));
        if texts.is_empty() && !authors.is_empty() {
            summary += &format!("\n  Copyright {}", authors.join(", "));
        }
        summaries.insert(summary);
        for text in texts {
            let key = text.split_whitespace().collect::<Vec<_>>().join(" ");
            notices.entry(key).or_insert((text, BTreeSet::new())).1.insert(name);
        }
    }
    let mut sections: Vec<_> = notices.into_values().collect();
    sections.push((FONT_NOTICE.1.to_owned(), BTreeSet::from([FONT_NOTICE.0])));
    sections.sort_by(|a, b| a.1.cmp(&b.1));
    let mut output = format!("{PREAMBLE}\n{}\n", Vec::from_iter(summaries).join("\n"));
    for (text, names) in sections {
        let (rule, names) = ("=".repeat(72), Vec::from_iter(names).join(", "));
        output += &format!("\n{rule}\n{names}\n{rule}\n\n{}\n", text.trim_matches(['\r', '\n']));
    }
    Ok(output)
}

fn read_metadata() -> Result<Metadata> {
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo.args(["metadata", "--locked", "--format-version=1"]);
    for platform in [env::var("TARGET")?.as_str(), "wasm32-unknown-unknown"] {
        cargo.args(["--filter-platform", platform]);
    }
    let output = cargo.output()?;
    ensure!(
        output.status.success(),
        "cargo metadata failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(serde_json::from_slice(&output.stdout)?)
}

/// Follows normal dependencies from the packages named `roots`. Procedural macros are not linked.
fn list_linked_packages<'a>(metadata: &'a Metadata, roots: &[String]) -> Vec<&'a Package> {
    let packages: HashMap<_, _> = metadata.packages.iter().map(|it| (&it.id, it)).collect();
    let mut unvisited: HashMap<_, _> =
        metadata.resolve.nodes.iter().map(|it| (&it.id, it)).collect();
    let mut pending: Vec<_> =
        metadata.packages.iter().filter(|it| roots.contains(&it.name)).collect();
    let mut linked = Vec::new();
    while let Some(package) = pending.pop() {
        let is_macro = package.targets.iter().flat_map(|it| &it.kind).any(|it| it == "proc-macro");
        let Some(node) = unvisited.remove(&package.id).filter(|_| !is_macro) else { continue };
        let is_normal = |it: &&Dependency| it.dep_kinds.iter().any(|it| it.kind.is_none());
        pending.extend(node.deps.iter().filter(is_normal).map(|it| packages[&it.pkg]));
        linked.extend(package.source.is_some().then_some(package));
    }
    linked
}

fn read_notice_files(directory: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in WalkDir::new(directory).max_depth(MAX_SEARCH_DEPTH).sort_by_file_name() {
        let entry = entry?;
        let relative_path = entry.path().strip_prefix(directory)?.to_string_lossy().to_lowercase();
        // The prefix may be that of a directory, as in `LICENSES/MIT.txt`.
        let is_notice =
            |part: &str| NOTICE_FILE_PREFIXES.iter().any(|prefix| part.starts_with(prefix));
        if entry.file_type().is_file()
            && !relative_path.ends_with(".rs")
            && relative_path.split(['/', '\\']).any(is_notice)
        {
            texts.push(String::from_utf8_lossy(&fs::read(entry.path())?).into_owned());
        }
    }
    Ok(texts)
}
