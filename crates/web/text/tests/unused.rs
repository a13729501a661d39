//! Every message in the catalogue is used, so that nobody translates a dead one.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use fluent_syntax::{ast::Entry, parser};

/// The files under `directory` whose names end in `.extension`.
fn list_files(directory: &Path, extension: &str) -> Vec<PathBuf> {
    let list_entry = |path: PathBuf| match path.is_dir() {
        true if path.ends_with("tests") => Vec::new(),
        true => list_files(&path, extension),
        false => {
            path.extension().is_some_and(|it| it == extension).then_some(path).into_iter().collect()
        }
    };
    fs::read_dir(directory).unwrap().flat_map(|entry| list_entry(entry.unwrap().path())).collect()
}

#[test]
fn every_message_is_called() {
    let manifest_directory = Path::new(env!("CARGO_MANIFEST_DIR"));
    // The build script reads this one itself.
    let mut called = HashSet::from(["language_name".to_owned()]);
    for path in list_files(&manifest_directory.join("../.."), "rs") {
        for rest in fs::read_to_string(path).unwrap().split("text::").skip(1) {
            let mut words = rest.split(|it: char| !it.is_alphanumeric() && it != '_');
            called.extend(words.next().map(str::to_owned));
        }
    }
    let mut unused = Vec::new();
    for path in list_files(&manifest_directory.join("locales/en"), "ftl") {
        for entry in parser::parse(fs::read_to_string(path).unwrap()).unwrap().body {
            if let Entry::Message(message) = entry
                && !called.contains(&message.id.name.replace('-', "_"))
            {
                unused.push(message.id.name);
            }
        }
    }
    assert!(unused.is_empty(), "no code calls these messages as `text::name`: {unused:?}");
}
