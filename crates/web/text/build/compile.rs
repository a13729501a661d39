//! Compiles Fluent source into templates.

use std::collections::BTreeMap;

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey},
    parser,
    unicode::unescape_unicode_to_string,
};

use crate::syntax::{BODY, END, PLURAL_CATEGORIES, SELECT, VARIABLE, VARIANT};

/// An argument's index is stored as one digit.
const MAX_VARIABLE_COUNT: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum VariableType {
    Any,
    /// Selects a variant by plural category or by value.
    Integer,
}

#[derive(Debug)]
pub struct Message {
    pub id: String,
    /// In alphabetical order, which is the order of the arguments.
    pub variables: BTreeMap<String, VariableType>,
    pub template: String,
}

/// Messages by id. Their order defines the message indices.
pub type Catalogue = BTreeMap<String, Message>;

/// What a resource is compiled as.
#[derive(Clone, Copy)]
pub enum Target<'a> {
    English,
    /// English with U+200B round each run of words, which browser tests' matchers ignore.
    PseudoLocale,
    /// A translation, whose messages take the arguments of those in this English catalogue.
    Translation(&'a Catalogue),
}

/// Compiles every message of `source`. An error names the line or the message id.
pub fn compile_resource(source: &str, target: Target) -> Result<Vec<Message>, String> {
    let resource = parser::parse(source).map_err(|(_, errors)| {
        let line = source.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count();
        format!("line {}: {}", line + 1, errors[0])
    })?;
    let mut messages = Vec::new();
    for entry in &resource.body {
        match entry {
            Entry::Message(message) => {
                let id = message.id.name;
                let pattern = message.value.as_ref().filter(|_| message.attributes.is_empty());
                let pattern = pattern.ok_or(format!("{id}: attributes are not supported"))?;
                let compiled = compile_message(id, pattern, target);
                messages.push(compiled.map_err(|error| format!("{id}: {error}"))?);
            }
            Entry::Term(term) => return Err(format!("-{}: terms are not supported", term.id.name)),
            _ => {}
        }
    }
    Ok(messages)
}

fn compile_message(id: &str, pattern: &Pattern<&str>, target: Target) -> Result<Message, String> {
    let is_marked = matches!(target, Target::PseudoLocale);
    let mut compiler = Compiler { variables: BTreeMap::new(), is_marked };
    // An index depends on the whole set of variables, which the first pass collects.
    compiler.compile_pattern(pattern)?;
    if let Target::Translation(english) = target {
        let expected = &english.get(id).ok_or("English has no message with this id")?.variables;
        if let Some(name) = compiler.variables.keys().find(|&name| !expected.contains_key(name)) {
            return Err(format!("the English message has no variable ${name}"));
        }
        compiler.variables = expected.clone();
    }
    let variable_count = compiler.variables.len();
    if variable_count > MAX_VARIABLE_COUNT {
        return Err(format!("{variable_count} variables exceed the limit of {MAX_VARIABLE_COUNT}"));
    }
    let template = compiler.compile_pattern(pattern)?;
    Ok(Message { id: id.to_owned(), variables: compiler.variables, template })
}

struct Compiler {
    variables: BTreeMap<String, VariableType>,
    is_marked: bool,
}

impl Compiler {
    fn compile_pattern(&mut self, pattern: &Pattern<&str>) -> Result<String, String> {
        let compile_element = |element: &PatternElement<&str>| match element {
            PatternElement::TextElement { value } => self.compile_text(value),
            PatternElement::Placeable { expression } => self.compile_expression(expression),
        };
        pattern.elements.iter().map(compile_element).collect()
    }

    fn compile_text(&self, text: &str) -> Result<String, String> {
        match text.chars().find(|&character| character < '\t') {
            Some(control) => Err(format!("text contains the control character {control:?}")),
            None if self.is_marked && text.contains(char::is_alphabetic) => {
                Ok(format!("\u{200b}{text}\u{200b}"))
            }
            None => Ok(text.to_owned()),
        }
    }

    fn compile_expression(&mut self, expression: &Expression<&str>) -> Result<String, String> {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                self.compile_text(&unescape_unicode_to_string(value))
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                Ok(format!("{VARIABLE}{}", self.register_variable(id.name, VariableType::Any)))
            }
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => self.compile_select(id.name, variants),
            _ => Err("a placeable must be a $variable, a string, or a $variable's selector".into()),
        }
    }

    fn compile_select(&mut self, name: &str, variants: &[Variant<&str>]) -> Result<String, String> {
        let is_numeric = |variant: &Variant<&str>| match variant.key {
            VariantKey::Identifier { name } => {
                !variant.default && PLURAL_CATEGORIES.contains(&name)
            }
            VariantKey::NumberLiteral { .. } => true,
        };
        let variable_type =
            if variants.iter().any(is_numeric) { VariableType::Integer } else { VariableType::Any };
        let mut template = format!("{SELECT}{}", self.register_variable(name, variable_type));
        // The formatter takes the first match: exact values, then names, then the default.
        let mut variants: Vec<_> = variants.iter().collect();
        variants.sort_by_key(|it| (it.default, matches!(it.key, VariantKey::Identifier { .. })));
        for variant in variants {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                variant.key;
            let key = if variant.default { "" } else { key };
            template += &format!("{VARIANT}{key}{BODY}{}", self.compile_pattern(&variant.value)?);
        }
        template.push(END);
        Ok(template)
    }

    /// Returns the index of `name` among the variables registered so far.
    fn register_variable(&mut self, name: &str, variable_type: VariableType) -> usize {
        let registered = self.variables.entry(name.to_owned()).or_insert(variable_type);
        *registered = variable_type.max(*registered);
        self.variables.keys().take_while(|&other| other != name).count()
    }
}
