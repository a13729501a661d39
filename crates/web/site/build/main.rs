//! Builds the web app and writes `assets.rs`, which embeds it.
//!
//! Files in `static/` name one another as `{{file}}`, which becomes that file's hashed address.

mod assets;
mod bundles;
mod caps;
mod licenses;
mod progress;
mod shell;
mod shrink;
mod wasm;

use std::{collections::BTreeMap, env, fs, path::PathBuf};

use anyhow::{Result, ensure};
use assets::Assets;
use bundles::{BUNDLES, Bundle, ON_DEMAND_BUNDLES, SHARED_STYLES};
use crowncap_text::{self as text, Language};
use progress::report_progress;
use shell::{format_translations, insert_icons, insert_messages};

const PUZZLES: &str = "../play/puzzles";
const WEIGHTS: &str = "../../engine/weights";
/// The network of the default rule set, which every offline cache holds.
const DEFAULT_NETWORK: &str = "naija";

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let release = env::var("PROFILE")? == "release";
    let read = |name: &str| fs::read_to_string(format!("static/{name}"));
    println!("cargo::rerun-if-changed=static");
    println!("cargo::rerun-if-changed={WEIGHTS}");
    println!("cargo::rerun-if-changed={PUZZLES}");

    let names: Vec<_> =
        BUNDLES.iter().map(|bundle| bundle.name).chain(["worker", "reader"]).collect();
    let modules = wasm::compile(&names, false, release)?;
    let mut assets = Assets::new(&out, release)?;

    for folder in ["static/art", "static/icons"] {
        for file in fs::read_dir(folder)? {
            let file = file?;
            assets.add_hashed(&file.file_name().to_string_lossy(), &fs::read(file.path())?)?;
        }
    }
    caps::add_caps(&mut assets)?;
    let manifest_template = read("manifest.webmanifest")?;
    let format_manifest = |assets: &Assets, language: Language| {
        assets.link(&language.run_scoped(|| insert_messages(&manifest_template, &[]))?)
    };
    assets
        .add("/manifest.webmanifest", format_manifest(&assets, Language::default())?.as_bytes())?;

    let add_module = |assets: &mut Assets, name: &str, bootstrap: &str| -> Result<()> {
        report_progress(&format!("Compressing {name}"));
        let (glue, wasm) = wasm::bind(&modules, name, release)?;
        assets.add_hashed(&format!("{name}.wasm"), &wasm)?;
        let script = glue + &assets.link(bootstrap)?;
        assets.add_hashed(&format!("{name}.js"), shrink::strip_script(&script).as_bytes()).map(drop)
    };
    // Wasm cannot choose its instructions at run time, so the engine is built twice.
    let (glue, plain) = wasm::bind(&modules, "worker", release)?;
    let (simd_glue, simd) =
        wasm::bind(&wasm::compile(&["worker"], true, release)?, "worker", release)?;
    ensure!(glue == simd_glue, "the engine's two builds need different bindings");
    let engines =
        [assets.add_hashed("worker.wasm", &plain)?, assets.add_hashed("worker-simd.wasm", &simd)?];
    let choose_engine = assets.link(&read("engine.js")?)?;
    let mut network_addresses = BTreeMap::new();
    for file in fs::read_dir(WEIGHTS)? {
        let path = file?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let address = assets.add_hashed(&format!("{name}.bin"), &fs::read(path)?)?;
        network_addresses.insert(name, address);
    }
    let (mut networks, mut on_demand_files) = (String::new(), Vec::new());
    for (name, address) in network_addresses {
        let bytes = assets.get_transfer_size(&address)?;
        networks += &format!("{name:?}: {{ file: {address:?}, bytes: {bytes} }},");
        if name != DEFAULT_NETWORK {
            on_demand_files.push(address);
        }
    }
    let engine_files = format!("{choose_engine}const NETWORKS = {{{networks}}};\n");
    let worker = format!("{glue}{engine_files}");
    assets.add_hashed("worker.js", (worker + &read("worker.js")?).as_bytes())?;
    add_module(&mut assets, "reader", &read("reader.js")?)?;

    let mut language_files = BTreeMap::new();
    for language in Language::list_all().skip(1) {
        let name = format!("language-{}.txt", language.get_tag());
        let address = assets.add_hashed(&name, language.get_table().as_bytes())?;
        on_demand_files.push(address.clone());
        language_files.insert(language.get_tag(), address);
    }

    let mut pages = Vec::new();
    for &Bundle { name, segments, styles, title, description } in BUNDLES {
        let own = |file| read(file).map(|it| it.replace("{{bundle.", &format!("{{{{{name}.")));
        let epilogue = match name {
            "invite" => read("prefetch.js")?,
            "coach" => add_puzzle_files(&mut assets)?,
            "solo" => read("home.js")?,
            _ => String::new(),
        };
        let first_home =
            if name == "solo" { insert_icons(&read("home.html")?) } else { String::new() };
        let shell = own("shell.html")?.replace("{{first-home}}", first_home.trim_end());
        let language_script = format!(
            "const LANGUAGE_FILES = {language_files:?};\nconst SHELL_TEXTS = {};\n{}",
            format_translations(&shell)?,
            read("language.js")?
        );
        add_module(&mut assets, name, &(language_script + &own("page.js")? + &epilogue))?;
        let styles =
            SHARED_STYLES.iter().chain(styles).map(|file| read(&format!("css/{file}.css")));
        let styles = assets.link(&styles.collect::<Result<String, _>>()?)?;
        assets.add_hashed(&format!("{name}.css"), shrink::strip_styles(&styles).as_bytes())?;

        let shell = insert_messages(&shell, &[("title", title()), ("description", description())])?;
        assets.add_hashed(&format!("{name}.html"), assets.link(&shell)?.as_bytes())?;
        let files = ["html", "css", "js", "wasm"].map(|kind| format!("{{{{{name}.{kind}}}}}"));
        let files = files.iter().map(|file| assets.link(file)).collect::<Result<Vec<_>>>()?;
        if ON_DEMAND_BUNDLES.contains(&name) {
            on_demand_files.extend(files.clone());
        }
        pages.push((segments, files));
    }

    let page_list: String = pages
        .iter()
        .map(|(segments, files)| format!("{{ segments: {segments:?}, files: {files:?} }},"))
        .collect();
    // A browser keeps only the build of the engine that it runs.
    let mut files: Vec<_> =
        assets.paths().into_iter().filter(|path| !engines.contains(path)).collect();
    files.retain(|path| !on_demand_files.contains(path));
    files.sort_by_key(|path| get_download_rank(path));
    let build = format!("const FILES = {files:?};\nconst PAGES = [{page_list}];\n{engine_files}");
    let build = format!("{build}const LANGUAGE_FILES = {language_files:?};\n");
    let build = format!("{build}const BUILD = {:?};\n", assets::hash(build.as_bytes()));
    let push_handlers = assets.link(&read("push.js")?)?;
    assets.add("/sw.js", (build + &read("sw.js")? + &push_handlers).as_bytes())?;

    // These are fetched only on demand, so they are not in the service worker's list.
    assets.add("/licenses.txt", licenses::get_notices(&names)?.as_bytes())?;
    for language in Language::list_all().skip(1) {
        let address = format!("/locales/{}.webmanifest", language.get_tag());
        assets.add(&address, format_manifest(&assets, language)?.as_bytes())?;
    }
    assets.add("/locales/en-XA.txt", text::PSEUDO_TABLE.as_bytes())?;

    let shells: String =
        pages.iter().map(|(segments, files)| format!("(&{segments:?}, {:?}),", files[0])).collect();
    let pages = format!("static PAGES: &[(&[&str], &str)] = &[{shells}];\n");
    Ok(fs::write(out.join("assets.rs"), assets.into_source()? + &pages)?)
}

/// Adds each rule set's puzzles, and returns the script that gives the page their addresses.
fn add_puzzle_files(assets: &mut Assets) -> Result<String> {
    let mut addresses = BTreeMap::new();
    for file in fs::read_dir(PUZZLES)? {
        let path = file?.path();
        let id = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let address = assets.add_hashed(&format!("puzzles-{id}.txt"), &fs::read(path)?)?;
        addresses.insert(id, address);
    }
    Ok(format!("globalThis.crowncapPuzzleFiles = {addresses:?};\n"))
}

/// Orders the offline download: small files, the default game's network, screens, then the rest.
fn get_download_rank(path: &str) -> u8 {
    match path.rsplit('.').next() {
        Some("html" | "css" | "js" | "svg") => 0,
        Some("bin") => 1,
        Some("wasm") => 2,
        _ => 3,
    }
}
