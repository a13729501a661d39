//! Reads the catalogues in `locales`, which has a directory for each language tag.

use std::{error::Error, fs, io, path::Path};

use crate::compile::{Catalogue, Message, Target, compile_resource};

pub const LOCALES_DIRECTORY: &str = "locales";
pub const ENGLISH_TAG: &str = "en";

/// The tag of each language other than English, in alphabetical order.
pub fn list_translation_tags() -> io::Result<Vec<String>> {
    let mut tags = Vec::new();
    for entry in fs::read_dir(LOCALES_DIRECTORY)? {
        let entry = entry?;
        if entry.path().is_dir() && entry.file_name() != ENGLISH_TAG {
            tags.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    tags.sort();
    Ok(tags)
}

/// Compiles every file of the language `tag`.
pub fn load_catalogue(tag: &str, target: Target) -> Result<Catalogue, Box<dyn Error>> {
    let mut messages = Catalogue::new();
    for entry in fs::read_dir(Path::new(LOCALES_DIRECTORY).join(tag))? {
        let path = entry?.path();
        if path.extension().is_none_or(|extension| extension != "ftl") {
            continue;
        }
        let source = fs::read_to_string(&path);
        let source = source.map_err(|error| format!("{}: {error}", path.display()))?;
        let compiled = compile_resource(source.trim_start_matches('\u{feff}'), target);
        for message in compiled.map_err(|error| format!("{}: {error}", path.display()))? {
            if let Some(Message { id, .. }) = messages.insert(message.id.clone(), message) {
                return Err(format!("{}: message {id} is defined twice", path.display()).into());
            }
        }
    }
    Ok(messages)
}
