//! Generates a function for each English message, and a table of templates for each other language.

mod catalogue;
mod compile;
#[path = "../src/syntax.rs"]
mod syntax;

use std::{env, error::Error, fs, path::PathBuf};

use catalogue::{ENGLISH_TAG, LOCALES_DIRECTORY, list_translation_tags, load_catalogue};
use compile::{Catalogue, Message, Target, VariableType};

/// The message that holds a language's name for itself.
const LANGUAGE_NAME_ID: &str = "language-name";

fn main() {
    println!("cargo::rerun-if-changed={LOCALES_DIRECTORY}");
    if let Err(error) = generate_files() {
        println!("cargo::error={error}");
    }
}

fn generate_files() -> Result<(), Box<dyn Error>> {
    let output_directory = PathBuf::from(env::var("OUT_DIR")?);
    let english = load_catalogue(ENGLISH_TAG, Target::English)?;
    let functions: String = english.values().enumerate().map(generate_function).collect();
    fs::write(output_directory.join("messages.rs"), functions)?;

    let pseudo_locale = load_catalogue(ENGLISH_TAG, Target::PseudoLocale)?;
    fs::write(output_directory.join("pseudo.txt"), format_table(&english, &pseudo_locale))?;

    let mut languages = vec![(ENGLISH_TAG.to_owned(), english[LANGUAGE_NAME_ID].template.clone())];
    let mut tables = vec![String::new()];
    for tag in list_translation_tags()? {
        let translation = load_catalogue(&tag, Target::Translation(&english))?;
        let name = translation.get(LANGUAGE_NAME_ID).map_or(&tag, |message| &message.template);
        languages.push((tag.clone(), name.clone()));
        tables.push(format_table(&english, &translation));
    }
    fs::write(output_directory.join("languages.rs"), format!("&{languages:?}"))?;
    Ok(fs::write(output_directory.join("tables.rs"), format!("&{tables:?}"))?)
}

/// A message that `translation` lacks has an empty template, and is shown in English.
fn format_table(english: &Catalogue, translation: &Catalogue) -> String {
    let get_template = |id| translation.get(id).map_or("", |message| message.template.as_str());
    let templates: Vec<_> = english.keys().map(get_template).collect();
    templates.join(&syntax::TABLE_SEPARATOR.to_string())
}

fn generate_function((index, message): (usize, &Message)) -> String {
    let to_identifier = |name: &str| format!("r#{}", name.replace('-', "_"));
    let (name, template) = (to_identifier(&message.id), &message.template);
    if message.variables.is_empty() {
        let body = format!("get_template({index}, {template:?})");
        return format!("pub fn {name}() -> &'static str {{ {body} }}\n");
    }
    let (mut parameters, mut arguments) = (String::new(), String::new());
    for (variable, variable_type) in &message.variables {
        let bound = match variable_type {
            VariableType::Any => "ToArgument",
            VariableType::Integer => "Integer",
        };
        parameters += &format!("{}: impl {bound}, ", to_identifier(variable));
        arguments += &format!("{}.to_argument(), ", to_identifier(variable));
    }
    let body = format!("format_message({index}, {template:?}, &[{arguments}])");
    format!("pub fn {name}({parameters}) -> String {{ {body} }}\n")
}
